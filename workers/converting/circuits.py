"""A whole circuit in the other syntax."""

from collections.abc import Callable
from typing import Literal

from workers import limits
from workers.converting.expressions import UntranslatableError
from workers.converting.layout import laid_out
from workers.converting.translating import Translation
from workers.converting.writing import not_convertible, written
from workers.program.program import Program
from workers.reading import read


def converted(circuit: str, to: Literal["openqasm3", "qiskit"]) -> tuple[str, Program]:
    """With the circuit as it was read."""
    program = read(circuit, limits.DECLARED_QUBITS, allow_missing_inputs=True)
    if to == "openqasm3":
        return circuit if program.syntax == to else written(program), program
    return to_qiskit(circuit, program), program


def to_qiskit(circuit: str, program: Program | None = None, reword: Callable[[str], str] = str) -> str:
    """Statement for statement where that can be done, else from the operations that the circuit comes to."""
    try:
        if program is None or program.syntax != "qiskit":
            return laid_out(circuit, Translation(circuit), reword)
    except UntranslatableError:
        pass
    program = program or read(circuit, limits.DECLARED_QUBITS, allow_missing_inputs=True)
    unrolled = written(program, is_portable=False)
    try:
        return laid_out(unrolled, Translation(unrolled))
    except UntranslatableError:
        raise not_convertible(program.start) from None
