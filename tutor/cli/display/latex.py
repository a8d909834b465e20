"""LaTeX on one line of text.

pylatexenc alone drops the grouping, and so changes the meaning: it gives a+b/2 for \\frac{a+b}{2}.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

_SUPERSCRIPTS = dict(zip("0123456789+-nki†*⊗T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏⁱ†*⊗ᵀ", strict=True))
_SUBSCRIPTS = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_ONE_FACTOR = re.compile(r"√?(?:[\d.,]+|[^\W\d])[⁰¹²³⁴-⁹ⁿ₀-₉]*|\([^()]*\)|\|[^|⟩]*⟩")

# Marks for where a fraction starts and ends, and where a root or a power ends: what touches them needs setting apart.
_START, _END, _STOP = "\x02", "\x03", "\x04"
_FRACTION = re.compile(f"{_START}([^{_START}{_END}]*){_END}")
_LOOSE = "=≠≈<>≤≥+-−±→,;:"


def _grouped(text: str) -> str:
    return text if _ONE_FACTOR.fullmatch(text.replace(_STOP, "")) else f"({text})"


def _fraction(above: str, below: str) -> str:
    return f"{_START}{above if above.isalnum() else _grouped(above)}/{_grouped(below)}{_END}"


def _script(sign: str, small: dict[str, str]) -> Callable[[str], str]:
    def write(text: str) -> str:
        if text and set(text) <= small.keys() and (text[0] != "⊗"):
            return "".join(small[each] for each in text)
        return "°" if text == "∘" else sign + _grouped(text) + _STOP

    return write


def _same(text: str) -> str:
    return text


# Each with the number of its arguments.
_MACROS: dict[str, tuple[int, Callable[..., str]]] = {
    **dict.fromkeys(("frac", "tfrac", "dfrac"), (2, _fraction)),
    **dict.fromkeys(("operatorname", "mathrm", "mathbf", "mathsf", "boldsymbol"), (1, _same)),
    **dict.fromkeys(("bar", "overline"), (1, lambda text: f"{text}\u0304" if len(text) == 1 else f"conj({text})")),
    **dict.fromkeys(("lvert", "rvert", "vert", "mid"), (0, lambda: "|")),
    **dict.fromkeys(("lVert", "rVert", "Vert", "|"), (0, lambda: "‖")),
    **dict.fromkeys(("left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr", "displaystyle"), (0, lambda: "")),
    **{name: (0, f" {name} ".__str__) for name in ("cos", "sin", "tan", "exp", "log", "ln", "det", "arg", "bmod")},
    "superscript": (1, _script("^", _SUPERSCRIPTS)),
    "subscript": (1, _script("_", _SUBSCRIPTS)),
    "\\": (0, lambda: "; "),
    "binom": (2, "C({}, {})".format),
    "pmod": (1, " (mod {})".format),
    "braket": (1, "⟨{}⟩".format),
}


def latex_to_text(formula: str) -> str:
    """A formula with a command that is not known is given as it was written."""
    syntax, meanings = _contexts()
    marked = re.sub(r"(?<!\\)[_^]", lambda sign: r"\superscript " if sign[0] == "^" else r"\subscript ", formula)
    marked = re.sub(r"\\(?:left|right)\.", "", re.sub(r"(?<!\\)%", r"\\%", marked))
    if any(meanings.get_macro_spec(name) is None for name in re.findall(r"\\(?!begin|end)([A-Za-z]+)", marked)):
        return formula
    try:
        nodes, _, _ = latexwalker.LatexWalker(marked, syntax, tolerant_parsing=False).get_latex_nodes()
        text = latex2text.LatexNodes2Text(meanings, strict_latex_spaces="based-on-source").nodelist_to_text(nodes)
    # pylatexenc fails in several ways on a command that lacks an argument.
    except (latexwalker.LatexWalkerError, AttributeError, IndexError, TypeError, ValueError, RecursionError):
        return formula
    while fraction := _FRACTION.search(text):
        before, after = text[: fraction.start()].rstrip(), text[fraction.end() :].lstrip()
        if before[-1:] in _LOOSE + "([" and after[:1] in _LOOSE + ")].":
            text = text[: fraction.start()] + fraction[1] + text[fraction.end() :]
        else:
            text = f"{text[: fraction.start()]}({fraction[1]}){text[fraction.end() :]}"
    text = re.sub(rf"(?<!\)){_STOP}(?=[0-9A-Za-zΑ-ω])", "·", text)
    text = " ".join(text.replace(_STOP, "").split())
    return re.sub(r"(?<=[⟨(]) |(?<=cos|sin|tan|exp|log|det|arg) (?=[(⁰¹²³])| (?=[⟩)])", "", text)


@cache
def _contexts() -> tuple[Any, Any]:
    def meaning(name: str, write: Callable[..., str]) -> Any:
        def replace(node: Any, l2tobj: Any) -> str:
            arguments = node.nodeargd.argnlist if node.nodeargd else []
            return write(*(l2tobj.nodelist_to_text([each]).strip() for each in arguments))

        return latex2text.MacroTextSpec(name, replace)

    def root(node: Any, l2tobj: Any) -> str:
        index, inside = (
            l2tobj.nodelist_to_text([each] if each else []).strip("[] ") for each in node.nodeargd.argnlist
        )
        return f"{_grouped(inside)}^(1/{index})" if index else f"√{_grouped(inside)}{_STOP}"

    def matrix(node: Any, l2tobj: Any) -> str:
        rows: list[list[list[Any]]] = [[[]]]
        for each in node.nodelist:
            if getattr(each, "macroname", None) == "\\":
                rows.append([[]])
            elif getattr(each, "specials_chars", None) == "&":
                rows[-1].append([])
            else:
                rows[-1][-1].append(each)
        texts = (", ".join(l2tobj.nodelist_to_text(cell).strip() for cell in row) for row in rows)
        return f"{'det' * (node.environmentname == 'vmatrix')}[{'; '.join(filter(None, texts))}]"

    syntax, meanings = latexwalker.get_default_latex_context_db(), latex2text.get_default_latex_context_db()
    arguments = [macrospec.MacroSpec(name, "{" * count) for name, (count, _) in _MACROS.items()]
    syntax.add_context_category("tutor", macros=arguments, prepend=True)
    meanings.add_context_category(
        "tutor",
        macros=[
            *(meaning(name, write) for name, (_, write) in _MACROS.items()),
            latex2text.MacroTextSpec("sqrt", root),
        ],
        environments=[latex2text.EnvironmentTextSpec(f"{kind}matrix", matrix) for kind in ("", "p", "b", "v", "small")],
        prepend=True,
    )
    return syntax, meanings
