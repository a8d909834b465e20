"""The ideal simulator: the exact walk, Aer for static circuits that are large, and Stim for those that are wide."""

import numpy as np

from workers import limits
from workers.backends.protocol import Run
from workers.program.plan import Plan, plan_of
from workers.program.program import Assign, Gate, Program
from workers.simulation.branches import Branches
from workers.simulation.flow import flatten
from workers.simulation.matrices import Action, action, expand
from workers.simulation.outcomes import Distribution, Simulation, simulate
from workers.simulation.walk import Walk
from workers.simulation.width import require_simulable

# Up to either, the walk has ended before Qiskit would be imported.
_FEW_QUBITS = 12
_FEW_AMPLITUDES = 2**25  # Over all gates.


class LocalBackend:
    def run(self, program: Program, shots: int, seed: int) -> Run:
        plan = plan_of(program)
        if program.num_qubits > limits.SIMULATED_QUBITS:
            ideal = _run_on_stim(plan, shots, seed)
        elif actions := _actions_for_aer(plan):
            from workers.backends.aer import final_state

            constants = flatten([op for op in plan.body if isinstance(op, Assign)], results=())
            memories = Walk(constants).run(Branches.start(0, program.num_slots)).memories
            branches = Branches(final_state(actions, program.num_qubits)[None, None], memories)
            ideal = Simulation.of(plan, branches, shots, np.random.default_rng(seed))
        else:
            ideal = simulate(program, shots, seed)
        return Run(ideal.counts, ideal)


def _run_on_stim(plan: Plan, shots: int, seed: int) -> Simulation:
    require_simulable(plan.program)
    from workers.simulation.stabilizer import simulate_clifford

    if not plan.measures:
        return Simulation(Distribution(plan.program.num_bits, [], {}), {}, None)
    return simulate_clifford(plan, plan.sources, shots, seed)


def _actions_for_aer(plan: Plan) -> list[Action] | None:
    """None where the walk is quicker, or the only way."""
    num_qubits = plan.program.num_qubits
    if num_qubits <= _FEW_QUBITS or not plan.is_static:
        return None
    actions = [action(leaf) for op in plan.body if isinstance(op, Gate) for leaf in expand(op)]
    if len(actions) * 2**num_qubits <= _FEW_AMPLITUDES:
        return None
    # Aer keeps controls native on one target only, and has none on a bare phase.
    return None if any(each.controls and len(each.targets) != 1 for each in actions) else actions
