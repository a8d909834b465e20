"""A translation as text, with the comments and blank lines of its source."""

from collections.abc import Callable
from itertools import groupby

from workers.converting.expressions import UntranslatableError
from workers.converting.translating import INDENT, Line, Translation


def laid_out(source: str, translation: Translation, reword: Callable[[str], str] = str) -> str:
    """`reword` is applied to each comment."""
    by_origin: dict[int, list[Line]] = {}
    for line in translation.lines():
        by_origin.setdefault(max(line.origin, next(reversed(by_origin), 0)), []).append(line)
    comments, written = translation.comments(), source.splitlines()
    body: list[str] = []
    waiting: list[str] = []  # Comments and blank lines, which take the depth of what follows them.
    for number in range(1, max([len(written), *by_origin]) + 1):
        comment = reword(comments.get(number, ""))
        if lines := by_origin.get(number):
            body += [INDENT * lines[0].depth + each if each else "" for each in waiting]
            texts = [INDENT * line.depth + line.text for line in lines]
            texts[0] += f"  {comment}" if comment else ""
            body += texts
            waiting = []
        elif comment or not "".join(written[number - 1 : number]).strip():
            waiting.append(comment)
    text = "\n".join([*body, *waiting]).lstrip("\n")
    return f"{text}\n" if translation.scope.is_fragment else "\n".join([*translation.imports(), "", text, ""])


def on_the_same_lines(source: str, translation: Translation) -> str:
    """For a question about a line's number. Raises `UntranslatableError` where Python cannot keep them."""
    rows = [""] * len(source.splitlines())
    for origin, group in groupby(translation.lines(), lambda line: line.origin):
        lines = list(group)
        if rows[origin - 1]:
            raise UntranslatableError
        if lines[-1].text.startswith("qc = ") and len(lines) > 1 and not "".join(source.splitlines()[origin:][:1]):
            rows[origin : origin + 1] = [lines.pop().text]
        rows[origin - 1] = INDENT * lines[0].depth + on_one_line(lines)
    imports = translation.imports()
    if any(rows[:2]):
        raise UntranslatableError
    rows[:2] = [imports[0], "; ".join(imports[1:])]
    for number, comment in translation.comments().items():
        rows[number - 1] = f"{rows[number - 1]}  {comment}" if rows[number - 1] else comment
    return "".join(f"{row}\n" for row in rows)


def on_one_line(lines: list[Line]) -> str:
    first, *rest = lines
    is_block = first.text.endswith(":")
    if any(line.text.endswith(":") or line.depth != first.depth + is_block for line in rest):
        raise UntranslatableError
    return first.text + (" " if is_block else "; ") * bool(rest) + "; ".join(line.text for line in rest)
