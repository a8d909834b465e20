"""Random answers get the verdict that Qiskit's states and operators give them."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from qiskit import qasm3
from qiskit.quantum_info import Operator, SparsePauliOp, Statevector, process_fidelity, state_fidelity

from tests.workers.grading.answers import HEADER, code

WIDTHS = {"h": 1, "x": 1, "y": 1, "s": 1, "t": 1, "sx": 1, "cx": 2, "cz": 2, "swap": 2, "ch": 2, "ccx": 3}
WIDTHS |= {"ry(0.7)": 1, "rz(pi/3)": 1, "crx(2)": 2, "cp(pi/2)": 2, "inv @ s": 1, "pow(3) @ t": 1, "negctrl @ y": 2}


@st.composite
def gates(draw):
    name = draw(st.sampled_from(list(WIDTHS)))
    return f"{name} {', '.join(f'q[{qubit}]' for qubit in draw(st.permutations(range(3)))[: WIDTHS[name]])};"


@st.composite
def neighbours(draw):
    """A circuit, and one so like it that it is often just as right."""
    reference = draw(st.lists(gates(), min_size=2, max_size=6))
    at, extra = draw(st.integers(0, len(reference) - 2)), draw(gates())
    one, other = reference[at : at + 2]
    middle = draw(st.sampled_from([[other, one], [one, extra, other], [one, extra, f"inv @ {extra}", other]]))
    return " ".join(reference), " ".join(reference[:at] + middle + reference[at + 2 :])


def circuit(statements):
    return qasm3.loads(f"{HEADER} qubit[3] q; {statements}")


def passes(answer, criteria):
    return code(f"qubit[3] q; bit[3] c; {answer} c = measure q;", {"qubits": 3} | criteria) == "pass"


@settings(max_examples=30)
@given(neighbours())
def test_operators_states_and_distributions(pair):
    reference, answer = pair
    wanted, obtained = Statevector(circuit(reference)), Statevector(circuit(answer))
    same_operator = process_fidelity(Operator(circuit(answer)), Operator(circuit(reference))) > 1 - 1e-6
    amplitudes = [[each.real, each.imag] for each in wanted.data]
    chances = {str(bits): min(chance, 1) for bits, chance in wanted.probabilities_dict().items()}

    assert passes(answer, {"unitary": reference}) == same_operator
    assert passes(answer, {"statevector_check": amplitudes}) == (state_fidelity(wanted, obtained) > 1 - 1e-6)
    assert passes(answer, {"distribution": chances}) == (
        np.abs(wanted.probabilities() - obtained.probabilities()).max() <= 0.005
    )


@settings(max_examples=15)
@given(st.lists(gates(), min_size=3, max_size=8), st.text("IXYZ", min_size=3, max_size=3))
def test_expectation_values(statements, letters):
    answer, observable = " ".join(statements), {"XZI": -0.5} | {letters: 1.5}
    value = Statevector(circuit(answer)).expectation_value(SparsePauliOp.from_list(observable.items())).real

    assert passes(answer, {"expectations": [{"observable": observable, "minimum": value, "maximum": value}]})
    assert not passes(answer, {"expectations": [{"observable": observable, "minimum": value + 1e-4}]})


@settings(max_examples=15)
@given(st.lists(st.lists(gates(), min_size=1, max_size=3), min_size=2, max_size=3), gates())
def test_hidden_bodies_under_modifiers(bodies, gate):
    """`inv @ box; gate; box` is `gate` only if every hidden body commutes with it, up to a phase."""
    own = Operator(circuit(gate))
    boxes = [Operator(circuit(" ".join(body))) for body in bodies]
    criteria = {
        "unitary": gate,
        "boxes": [{"name": "hidden", "arguments": ["q0", "q1", "q2"], "modifiers": True}],
        "cases": [{"bodies": {"hidden": " ".join(body).replace("[", "").replace("]", "")}} for body in bodies],
    }
    answer = f"gate hidden a, b, d {{ }} inv @ hidden q[0], q[1], q[2]; {gate} hidden q[0], q[1], q[2];"

    assert passes(answer, criteria) == all(box.dot(own).dot(box.adjoint()).equiv(own) for box in boxes)
