"""What a diagnosis may cost. Work is counted and never timed, so the same answer always gets the same diagnosis."""

AMPLITUDE = 3  # One amplitude through one gate.
CALL = 16_000  # One gate or so, however few the amplitudes.
EDIT = 6_000  # Listing and filing one edit.
INSERTION = 1_500  # The same, for each gate that it puts in.

# A failure may cost ten times a pass, whose cost grows with the length of the answer.
_BASE = 18_000_000
_PER_OPERATION = 700_000
_PER_HARDER_OPERATION = 1_000_000  # On four qubits, or with measurements along the way.
_COUNTED_OPERATIONS = 16
_COUNTED_ON_TWO_QUBITS = 10  # Tasks on so few need no more gates.
_LARGE_BUDGET = 120_000_000  # On five qubits or more.


class Exhausted(Exception):
    """The budget is spent: whatever was being tried proves nothing."""


class Work:
    def __init__(self, num_qubits: int, operations: int, is_dynamic: bool) -> None:
        each = _PER_HARDER_OPERATION if num_qubits == 4 or is_dynamic else _PER_OPERATION
        counted = _COUNTED_OPERATIONS if num_qubits > 2 or is_dynamic else _COUNTED_ON_TWO_QUBITS
        small = _BASE + each * min(operations, counted)
        self.left = _LARGE_BUDGET if num_qubits > 4 else small

    def step(self, amplitudes: int, calls: int = 1) -> None:
        self.left -= amplitudes * AMPLITUDE + calls * CALL
        if self.left < 0:
            raise Exhausted
