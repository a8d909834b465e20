"""Names the mistake in a wrong answer, only where it is proved, taking the one that teaches most."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from curriculum.catalogue import say
from workers.explaining.entanglement import is_product
from workers.grading import algorithms, wiring
from workers.grading.edits import Edits
from workers.grading.judge import Judge
from workers.grading.layout import Edit, Layout
from workers.grading.replies import Mistake
from workers.grading.rules import leaves, qubit_list
from workers.grading.search import Search
from workers.grading.targets import Ending, OperatorTarget, StateTarget, Target
from workers.simulation.matrices import Complexes

Misses = list[tuple[Target, list[int]]]

_MOST_OPERATIONS = 120
_MOST_AMPLITUDES = 2**19


def name_mistake(judge: Judge, ending: Ending, misses: Misses) -> Mistake:
    states = list(_wanted_and_obtained(ending, misses))
    fact = _fact_about_states(judge, misses, states)
    too_long = next(islice(leaves(judge.plan.body, judge.cases.boxes), _MOST_OPERATIONS, None), None)
    if too_long or ending.branches.states.size > _MOST_AMPLITUDES:
        return fact or _mismatch(judge, misses)
    layout = Layout(judge.plan, judge.cases.boxes)
    search = Search(judge, layout, int(ending.cases[misses[0][1][0]]), len(ending.branches))
    edits, target = Edits(layout, judge.criteria.rules), misses[0][0]
    partial = isinstance(target, StateTarget) and len(target.qubits) < judge.program.num_qubits
    mixture = not partial and any(obtained is None for _, obtained in states)

    def worded(edit: Edit | None) -> Mistake | None:
        return edit and _worded(edit, layout)

    mistake = (
        wiring.measured_too_soon(judge, search, mixture)
        or algorithms.kickback(judge, layout, search)
        or (algorithms.correction(judge, target) if isinstance(target, StateTarget) and len(misses) == 1 else None)
        or algorithms.iterations(judge, layout, search)
        or wiring.bit_order(judge, layout, search)
        or worded(search.first_mend(chain(edits.control_target(), edits.gate_order()), share=0.3))
        or worded(search.first_mend(edits.angle(), share=0.2))
    )
    if mistake:
        return mistake
    mistake = (
        worded(search.first_mend(chain(edits.wrong_qubit(), edits.extra_gate()), share=0.3))
        or worded(search.first_mend_with_any_angle(edits.any_angle()))
        or worded(search.first_mend(edits.missing_gate(), share=0.7))
        or worded(search.first_mend(edits.wrong_gate(), share=0.7))
    )
    if fact:
        # The fact teaches most; the edit, if there is one, says where to look.
        return Mistake(fact.code, mistake.message, mistake.site, lead=fact.message) if mistake else fact
    return (
        mistake
        or wiring.wrong_wire(judge, layout, search)
        or worded(search.first_mend_with_any_angle(chain(edits.any_rotation_instead(), edits.any_rotation_more())))
        or _mismatch(judge, misses)
    )


def _wanted_and_obtained(ending: Ending, misses: Misses) -> Iterator[tuple[Complexes, Complexes | None]]:
    """For the first few failing rows of each state or operator."""
    for target, rows in misses:
        for row in rows[:8]:
            if isinstance(target, StateTarget):
                yield target.states[ending.cases[row]], target.obtained(ending, row)
            elif isinstance(target, OperatorTarget):
                yield target.images[ending.cases[row]], target.obtained(ending, row)


def _fact_about_states(
    judge: Judge, misses: Misses, states: list[tuple[Complexes, Complexes | None]]
) -> Mistake | None:
    pure = [(wanted, obtained) for wanted, obtained in states if obtained is not None]
    if (
        not pure
        or len(pure) < len(states)
        or not all(isinstance(each, StateTarget | OperatorTarget) for each, _ in misses)
    ):
        return None
    if all(wanted.ndim == 1 and is_product(obtained) and not is_product(wanted) for wanted, obtained in pure):
        return Mistake("not_entangled", say("mistake-not-entangled"))
    if all(np.allclose(np.abs(wanted), np.abs(obtained), atol=1e-4) for wanted, obtained in pure):
        return Mistake(
            "relative_phase", say("mistake-operator-phase" if judge.cases.operator else "mistake-relative-phase")
        )
    return None


def _mismatch(judge: Judge, misses: Misses) -> Mistake:
    if all(isinstance(target, StateTarget) and target.is_ancillas for target, _ in misses):
        return Mistake("mismatch", say("mistake-ancillas", qubits=qubit_list(judge.program, judge.criteria.ancillas)))
    return Mistake("mismatch", say("mistake-mismatch"))


def _worded(edit: Edit, layout: Layout) -> Mistake:
    program = layout.plan.program
    if edit.code != "missing_gate":
        site = layout.gates[edit.place].site
        return Mistake(edit.code, say(edit.key, gate=site.text), site)
    qubits = qubit_list(program, sorted({qubit for _, gate in edit.inserted for qubit in gate.operands}))
    missing = say(edit.key, qubits=qubits)
    block = next(block for block in layout.blocks if edit.place in block)
    before = layout.ops[block[block.index(edit.place) - 1]] if edit.place != block[0] else None
    if before:
        return Mistake(edit.code, f"{missing} {say('mistake-after', gate=before.site.text)}", before.site)
    if after := layout.ops[edit.place] or next(iter(layout.plan.finals), None):
        return Mistake(edit.code, f"{missing} {say('mistake-before', gate=after.site.text)}", after.site)
    return Mistake(edit.code, missing)
