"""Which language a circuit is in, told without parsing it."""

import re
from typing import Literal

from workers import limits

Syntax = Literal["openqasm2", "openqasm3", "qiskit"]
CourseSyntax = Literal["openqasm", "qiskit"]

_LINE_START = r"""(?:^|(?<=\r))[^\S\n]*+[\ufeff\u200b]?(?:`+(?:python\ )?|>>>|[^\W\d]*\ ?\[[\d\ *]*\]\ ?:)?[^\S\n]*+"""
_FIRST_SIGN = re.compile(
    rf"""/\*.*?(?:\*/|\Z) | {_LINE_START}(?:
        (?P<openqasm> OPENQASM\ +\d | include\ *" | (?:qubit|bit)\ *\[\d+\]\ *\w | [qc]reg\ +\w )
        | (?P<python>
            from\ +[\w.]+\ +import\b | import\ +[\w.]+ | print\ *\( | [%!]pip\b | %matplotlib\b
            | for\ \w+\ in\ range\( | (?:with\ |\[)qc\.
            | (?:def|class|with|for)\ [^\n;{{]*:\ *\r?$
            | \w++\ *=\ *(?:[A-Z]\w+|real_amplitudes|efficient_su2|zz?_feature_map)\([^\n;]*+$
            | (?:[\w,\ ]++=\ *)?
              (?:[^\W\d]\w*\.[^\W\d][\w.]*|(?i:Quantum_?(?:Circuit|Register))|ClassicalRegister)\ *[(\[]
        )
    )""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_MAKES_CIRCUIT = re.compile(r"\bqc *=")


def is_python(circuit: str) -> bool:
    """The first line that could only be of one language decides."""
    signs = (match.lastgroup for match in _FIRST_SIGN.finditer(circuit[: limits.SOURCE_BYTES]))
    return next(filter(None, signs), None) == "python"


def is_python_gates(answer: str) -> bool:
    """Whether it adds to a circuit `qc` that it does not make, as in a chat."""
    return is_python(answer) and re.search(r"\bqc\.", answer) is not None and not _MAKES_CIRCUIT.search(answer)
