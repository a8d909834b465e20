"""The one way in for a circuit, in any syntax."""

import re

from workers import limits
from workers.program.inputs import Inputs
from workers.program.program import Program
from workers.qasm import loading

_LINE_START = r"""(?:^|(?<=\r))[^\S\n]*+[\ufeff\u200b]?(?:`+(?:python\ )?|>>>|[^\W\d]*\ ?\[[\d\ *]*\]\ ?:)?[^\S\n]*+"""
_FIRST_SIGN = re.compile(
    rf"""/\*.*?(?:\*/|\Z) | {_LINE_START}(?:
        (?P<openqasm> OPENQASM\ +\d | include\ *" | (?:qubit|bit)\ *\[\d+\]\ *\w | [qc]reg\ +\w )
        | (?P<python>
            from\ +[\w.]+\ +import\b | import\ +[\w.]+ | print\ *\( | [%!]pip\b | %matplotlib\b
            | (?:def|class|with|for)\ [^\n;{{]*:\ *\r?$
            | (?:[\w,\ ]++=\ *)?
              (?:[^\W\d]\w*\.[^\W\d][\w.]*|(?i:Quantum_?(?:Circuit|Register))|ClassicalRegister)\ *[(\[]
        )
    )""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def is_python(circuit: str) -> bool:
    """The first line that could only be of one language decides."""
    signs = (match.lastgroup for match in _FIRST_SIGN.finditer(circuit[: limits.SOURCE_BYTES]))
    return next(filter(None, signs), None) == "python"


def read(
    circuit: str,
    max_qubits: int = limits.SIMULATED_QUBITS,
    inputs: Inputs | None = None,
    *,
    allow_missing_inputs: bool = False,
) -> Program:
    """As `workers.qasm.loading.load`, for Qiskit Python too."""
    if not is_python(circuit):
        return loading.load(circuit, max_qubits, inputs, allow_missing_inputs=allow_missing_inputs)
    # Imported late: those who write OpenQASM never pay for the sandbox.
    from workers.python.loading import load

    return load(circuit, max_qubits, inputs, allow_missing_inputs=allow_missing_inputs)
