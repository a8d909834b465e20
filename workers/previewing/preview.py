"""A program walked one step at a time, within an effort that lets it follow each key stroke."""

from collections.abc import Sequence
from itertools import islice

from curriculum.catalogue import say
from workers.explaining.given import read_initial_state
from workers.explaining.simulated import Effort, MeteredWalk, TooCostly, start_of, stepped
from workers.messages.previews import DefinedGate, Preview
from workers.previewing.operations import is_drawn, operations_of, steps_of
from workers.previewing.states import details_of, state_of
from workers.program.plan import plan_of
from workers.program.program import Assign, Barrier, Measure, Op, Program, nested
from workers.refusal import Refusal
from workers.simulation.flow import flatten
from workers.simulation.matrices import Complexes
from workers.simulation.outcomes import Distribution, flow_of
from workers.simulation.walk import TooManyBranches

_QUBITS = 12
_OPERATIONS = 600
_STATES = 64
_OUTCOMES = 64
_WARNINGS = 20
_EFFORT = 2**25


def preview(
    program: Program, step: int | None = None, details: bool = False, initial_state: str | None = None
) -> Preview:
    """`step` is the one that matters most: by default, the last before the final measurements."""
    steps = steps_of(program)
    operations = (each for number, ops in enumerate(steps, 1) for each in operations_of(ops, program, number))
    result = Preview(
        valid=True,
        syntax=program.syntax,
        warnings=list(program.warnings[:_WARNINGS]),
        qubits=list(program.qubit_names),
        idle_qubits=len(program.idle_qubits),
        bits=list(program.bit_names),
        gates=[
            DefinedGate(name=name, num_params=gate.num_params, num_qubits=gate.num_qubits)
            for name, gate in program.definitions.items()
        ],
        operations=list(islice(operations, _OPERATIONS)),
        num_steps=len(steps),
        unmeasured_step=_unmeasured_step(steps),
    )
    result.other_operations = sum(map(is_drawn, nested(program.ops))) - len(result.operations)
    if program.missing_inputs:
        result.note = say("preview-inputs", names=", ".join(program.missing_inputs[:_WARNINGS]))
    elif program.num_qubits > _QUBITS:
        result.note = say("preview-too-wide", limit=_QUBITS)
    elif program.num_qubits:
        wanted = result.unmeasured_step if step is None else min(step, len(steps))
        start, _ = read_initial_state(initial_state, program)
        try:
            _add_states(result, program, steps, start, wanted, details)
        except (TooCostly, TooManyBranches):
            result.note = say("preview-too-long")
        except Refusal as refusal:
            result.errors, result.note = refusal.errors, refusal.message
    return result


def _add_states(
    result: Preview,
    program: Program,
    steps: Sequence[Sequence[Op]],
    start: Complexes | None,
    wanted: int,
    details: bool,
) -> None:
    first = max(0, min(wanted - _STATES // 2, len(steps) + 1 - _STATES))
    effort, before, branches = Effort(_EFFORT), None, start_of(program, start)
    for number in range(min(first + _STATES, len(steps) + 1)):
        if number:
            before, branches = branches, stepped(flatten(steps[number - 1], range(program.num_slots)), branches, effort)
        if number >= first:
            result.states.append(state_of(branches, program, number))
        if details and number == wanted:
            result.details = details_of(steps, number, before, program.num_qubits)
        if number == result.unmeasured_step:
            result.probabilities = _outcomes(program, start)


def _outcomes(program: Program, start: Complexes | None) -> dict[str, float] | None:
    """Read off the state, since walking the final measurements of a wide circuit makes too many branches."""
    plan = plan_of(program, () if start is None else range(program.num_qubits))
    if not plan.measures:
        return None
    end = MeteredWalk(flow_of(plan), Effort(_EFFORT)).run(start_of(program, start))
    return Distribution.of(end, plan.sources).top(_OUTCOMES)


def _unmeasured_step(steps: Sequence[Sequence[Op]]) -> int:
    count = len(steps)
    while count and all(isinstance(op, Measure | Barrier | Assign) for op in steps[count - 1]):
        count -= 1
    return count
