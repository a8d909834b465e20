"""Python as people paste it, to a syntax tree whose places count in the text as it was sent.

Parsing runs nothing. Most repairs wait for the parser to stop at a line, so that none touches a string.
"""

import ast
import re
import warnings

from workers import limits
from workers.program.program import Position, Site
from workers.python.errors import PythonError, PythonLimitError
from workers.qasm.text.cleaning import INVISIBLE, LINE_END, plain_characters
from workers.qasm.text.source import clipped

_REPAIRS = 100
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})\s*([\w+-]*)\s*$")
_ONE_LINE_FENCE = re.compile(r"\s*(`+)(?:python |py )?([^`]+)\1\s*$")
_PYTHON_FENCES = ("", "python", "python3", "py", "ipython", "ipython3", "pycon", "qiskit")
_PROMPT = re.compile(r"\s*(?:>>>|(?:In|Entrée)?\s?\[[\d *]*\]\s?:)(?: |$)")
_CONTINUATION = re.compile(r"\s*\.\.\.:?(?: |$)")
_OUTPUT = re.compile(r"\s*Out\s?\[[\d *]*\]\s?:")
_DRAWING = re.compile(r"[^#'\"]*[\u2500-\u257f■«»][^'\"]*$")
_BIT_NUMBERS = re.compile(r"[\d\s«»]*$")  # Under a drawing.
_CODE = re.compile(
    r"\s*(?:[A-Za-z_][\w.\[\]]*\(.*|[A-Za-z_][\w.\[\], ]*[-+*/]?=[^=].*|(?:for|if|while|with|def|else)\b.*:)\s*$"
)
_TIMED = re.compile(r"(\s*)%time\s+")
_MAGIC_THAT_RUNS = re.compile(r"\s*(%%?(?:run|load|store|timeit|recall|rerun|macro))\b")
_MAGIC = re.compile(r"\s*(?:%%?[a-z]|!\s*\w|\$ |(?:python3? -m |uv )?(?:pip3?|conda) install\b|[\w.]+\?\??\s*$)")
_PRINTED_TEXT = re.compile(r"""(\s*)print\(f["'](?:[^(]|\.(?:get|items|keys|values)\(|\b(?:len|round)\()*\)\s*$""")


class Source:
    def __init__(self, sent: str, given_lines: int = 0) -> None:
        self._given_lines = given_lines
        self._sent = LINE_END.split(sent)
        self._lines = [INVISIBLE.sub("", line) for line in self._sent]
        self._shifts = [0] * len(self._lines)  # How many characters each line has lost at its start.
        self.warnings: list[PythonError] = []

    def parse(self) -> ast.Module:
        self._drop_fences()
        self._drop_prompts()
        for _ in range(_REPAIRS):
            try:
                with warnings.catch_warnings(action="ignore"):
                    return ast.parse("\n".join(self._lines))
            except (RecursionError, MemoryError):
                raise PythonLimitError("qasm-too-deep", self.line_site(1), limit=limits.NESTING) from None
            except (SyntaxError, ValueError) as error:
                last = error
                if not isinstance(error, SyntaxError) or not error.lineno or not self._repair(error):
                    break
        raise self._explained(last)

    def span(self, block: ast.stmt) -> tuple[Position, Position]:
        """From the start of its first line to that of the line after it."""
        last = block.end_lineno or block.lineno
        return (block.lineno - self._given_lines, 0), (last + 1 - self._given_lines, 0)

    def site(self, node: ast.stmt | ast.expr) -> Site:
        """For a block, the text is its head."""
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = self._lines[first].encode()
        if isinstance(node, ast.stmt) and hasattr(node, "body"):
            text = line[node.col_offset :].decode().partition("#")[0].rstrip().removesuffix(":")
        elif first == last:
            text = line[node.col_offset : node.end_col_offset].decode()
        else:
            text = ast.unparse(node).partition("\n")[0]
        column = len(line[: node.col_offset].decode()) + self._shifts[first] + 1
        return Site(max(1, node.lineno - self._given_lines), column, clipped(text), clipped(self._sent[first]))

    def line_site(self, line: int, column: int = 1) -> Site:
        index = min(line, len(self._lines)) - 1
        sent = clipped(self._sent[index])
        return Site(max(1, index + 1 - self._given_lines), max(1, column + self._shifts[index]), sent.strip(), sent)

    def _cut(self, index: int, count: int) -> None:
        self._lines[index] = self._lines[index][count:]
        self._shifts[index] += count

    def _drop_fences(self) -> None:
        """Each Python block is a cell. The sentences around go, but not a line that looks like code."""
        fences = {index: match[1].lower() for index, line in enumerate(self._lines) if (match := _FENCE.match(line))}
        is_python = len(fences) == 1
        is_inside = False
        for index, line in enumerate(self._lines):
            if index in fences:
                is_inside = not is_inside
                is_python = len(fences) == 1 or (is_inside and fences[index] in _PYTHON_FENCES)
                self._lines[index] = ""
            elif match := _ONE_LINE_FENCE.match(line):
                self._lines[index] = line[: match.end(2)]
                self._cut(index, match.start(2))
            elif fences and not is_python and not _CODE.match(line):
                self._lines[index] = ""

    def _drop_prompts(self) -> None:
        """In a transcript, what follows no prompt is output."""
        if not any(_PROMPT.match(line) or _OUTPUT.match(line) for line in self._lines):
            return
        is_output = False
        for index, line in enumerate(self._lines):
            if prompt := _PROMPT.match(line):
                self._cut(index, prompt.end())
                is_output = ">>>" in prompt[0]
            elif more := _CONTINUATION.match(line):
                self._cut(index, more.end())
            elif _OUTPUT.match(line):
                self._lines[index], is_output = "", True
            elif is_output and _CODE.match(line) and not re.match(r"\s*(?:[A-Z]\w*|array)\(", line):
                is_output = False
            elif is_output:
                self._lines[index] = ""

    def _repair(self, error: SyntaxError) -> bool:
        index = min(error.lineno or 1, len(self._lines)) - 1
        line = self._lines[index]
        if magic := _MAGIC_THAT_RUNS.match(line):
            raise PythonError("python-unsupported", self.line_site(index + 1), name=magic[1])
        if timed := _TIMED.match(line):
            self._lines[index] = timed[1] + line[timed.end() :]
            self._shifts[index] += timed.end() - len(timed[1])
        elif _MAGIC.match(line):
            self._lines[index] = line[: _indent(line)] + "pass"
        elif _DRAWING.match(line) and not _CODE.match(line):
            for each in range(index, len(self._lines)):
                drawn = self._lines[each]
                if not (_DRAWING.match(drawn) or _BIT_NUMBERS.match(drawn)) or _CODE.match(drawn):
                    break
                self._lines[each] = ""
        elif error.msg == "unexpected indent":
            self._unindent(index)
        elif plain_characters(line) != line:
            self._lines[index] = plain_characters(line)
            # Spaces of another kind seldom come alone.
            self._lines = [plain_characters(each[: _indent(each)]) + each.lstrip() for each in self._lines]
        elif "f-string" in error.msg and (printed := _PRINTED_TEXT.match(line)):
            # Python 3.12 lets a string's own quotes nest inside it, and an older parser does not.
            self._lines[index] = f"{printed[1]}print()"
        return self._lines[index] != line

    def _unindent(self, index: int) -> None:
        """Brings an indented run of lines that opens no block back to the level of the statement above."""
        try:
            above = [node for node in ast.walk(ast.parse("\n".join(self._lines[:index]))) if isinstance(node, ast.stmt)]
        except SyntaxError:
            return
        level = _indent(self._lines[max(node.lineno for node in above) - 1]) if above else 0
        indent = _indent(self._lines[index])
        if above:
            self.warnings.append(PythonError("python-stray-indent", self.line_site(index + 1)))
        for each in range(index, len(self._lines)):
            line = self._lines[each]
            if _indent(line) >= indent > level:
                self._cut(each, indent - level)
            elif line.strip() and not line.lstrip().startswith("#"):
                break

    def _explained(self, error: SyntaxError | ValueError) -> PythonError:
        if not isinstance(error, SyntaxError) or not error.lineno:
            return PythonError("qasm-encoding", self.line_site(1))
        site = self.line_site(error.lineno, error.offset or 1)
        if "too many" in error.msg:
            return PythonLimitError("qasm-too-deep", site, limit=limits.NESTING)
        if re.match(r"(?:OPENQASM|include|qubit|qreg|\w+(?:\(.*\))? \w+\[\d+\]).*;", site.text):
            return PythonError("python-openqasm-line", site)
        for words, key in _SYNTAX_ERRORS.items():
            if words in error.msg:
                return PythonError(key, site)
        return PythonError("python-comment" if "//" in site.text else "python-syntax", site)


_SYNTAX_ERRORS = {
    "expected an indented block": "python-indent-missing",
    "indent": "python-indent",
    "expected ':'": "python-colon",
    "was never closed": "python-unclosed",
    "unmatched": "python-unopened",
    "does not match opening": "python-unopened",
    "unterminated": "python-unclosed-string",
    "forgot a comma": "python-comma",
    "invalid decimal literal": "python-times",
    "'=='": "python-equals",
}


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
