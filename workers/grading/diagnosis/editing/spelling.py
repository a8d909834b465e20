"""A right answer in the learner's own idiom, so that a way of writing a gate is not taken for a mistake."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from workers.grading.diagnosis.layout import moved_onto
from workers.program.program import Gate, Op


def in_the_idiom_of(gates: Iterable[Gate], ops: Sequence[Op]) -> tuple[Op, ...]:
    """Without `negctrl` if the learner's `gates` have none, and with H, Toffoli, H if that is all they have for Z."""
    wide = [gate for gate in gates if gate.body is None and len(gate.operands) > 2]
    if all(value for gate in wide for _, value in gate.controls):
        ops = [each for op in ops for each in _without_negctrl(op)]
    if wide and not any(gate.name.endswith("z") for gate in wide):
        ops = [each for op in ops for each in _without_wide_z(op, wide)]
    return tuple(ops)


def _without_negctrl(op: Op) -> Iterator[Op]:
    if not isinstance(op, Gate):
        yield op
        return
    flips = [Gate("x", (qubit,), (), op.site) for qubit, value in op.controls if not value]
    yield from (*flips, replace(op, controls=tuple((qubit, True) for qubit, _ in op.controls)), *flips)


def _without_wide_z(op: Op, written: Sequence[Gate]) -> Iterator[Op]:
    if not (isinstance(op, Gate) and op.name == "z" and len(op.controls) > 1):
        yield op
        return
    # Any of its qubits may be the target: take the learner's.
    operands = next((gate.operands for gate in written if {*gate.operands} == {*op.operands}), op.operands)
    turn = Gate("h", operands[-1:], (), op.site)
    yield from (turn, moved_onto(replace(op, name="x"), operands), turn)
