"""The exact walk and Aer, each against Qiskit's own mathematics."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from qiskit import QuantumCircuit
from qiskit.circuit.library import HGate, get_standard_gate_name_mapping
from qiskit.quantum_info import DensityMatrix, Operator, Statevector

from tests.computer import HEADER
from workers.backends import local
from workers.backends.local import LocalBackend
from workers.program.plan import plan_of
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.branches import Branches
from workers.simulation.outcomes import flow_of, simulate
from workers.simulation.walk import Walk, act_ideally

GATES = get_standard_gate_name_mapping()
NAMES = [
    "h",
    "x",
    "y",
    "s",
    "t",
    "sx",
    "rx",
    "ry",
    "rz",
    "p",
    "u3",
    "cx",
    "cy",
    "ch",
    "crx",
    "cu",
    "swap",
    "ccx",
    "cswap",
]
LOCAL = LocalBackend()


@st.composite
def gates(draw, qubits, modifiers=True):
    """As source, and as Qiskit's operation with its operands."""
    name = draw(st.sampled_from(NAMES))
    angles = [draw(st.integers(-40, 40)) / 8 for _ in GATES[name].params]
    matrix = Operator(GATES[name].base_class(*angles)).data
    text = name + (f"({', '.join(map(str, angles))})" if angles else "")
    drawn = draw(st.lists(st.sampled_from(["inv", "pow(3)", "ctrl", "negctrl"]), max_size=2 * modifiers))
    if name in ("u2", "u3") and {"ctrl", "negctrl"} & set(drawn):
        matrix = matrix * np.exp(-0.5j * (angles[-2] + angles[-1]))  # As stdgates.inc defines them.
    for modifier in drawn:
        if modifier in ("inv", "pow(3)"):
            matrix = np.linalg.matrix_power(matrix, -1 if modifier == "inv" else 3)
        elif len(matrix) < 2**qubits:
            on = np.diag([0, 1] if modifier == "ctrl" else [1, 0])
            matrix = np.kron(matrix, on) + np.kron(np.eye(len(matrix)), np.eye(2) - on)
        else:
            continue
        text = f"{modifier} @ {text}"
    operands = draw(st.permutations(range(qubits)))[: len(matrix).bit_length() - 1]
    return f"{text} {', '.join(f'q[{each}]' for each in operands)};", Operator(matrix), operands


def chances(body, qubits=1, bits=1):
    return simulate(load(f"{HEADER}qubit[{qubits}] q; bit[{bits}] c; {body}")).distribution.top(256)


@settings(max_examples=80)
@given(st.lists(gates(4), max_size=12))
def test_both_engines_give_qiskits_state_with_its_phase(drawn):
    expected = Statevector.from_label("0000")
    for qubit in range(4):
        expected = expected.evolve(HGate(), [qubit])
    for _, operator, operands in drawn:
        expected = expected.evolve(operator, operands)
    program = load(f"{HEADER}qubit[4] q; h q; {' '.join(text for text, _, _ in drawn)}")
    assert np.allclose(simulate(program).state, expected.data)
    with pytest.MonkeyPatch.context() as always_aer:
        always_aer.setattr(local, "_FEW_QUBITS", 0)
        always_aer.setattr(local, "_FEW_AMPLITUDES", 0)
        assert np.allclose(LOCAL.run(program, 1, 0).ideal.state, expected.data)


STEPS = st.one_of(
    st.tuples(st.just("gate"), gates(3, modifiers=False)),
    st.tuples(st.just("measure"), st.tuples(st.integers(0, 2), st.integers(0, 1))),
    st.tuples(st.just("reset"), st.integers(0, 2)),
    st.tuples(st.just("if"), st.tuples(st.integers(0, 1), gates(3, modifiers=False))),
)


@settings(max_examples=80)
@given(st.lists(STEPS, min_size=4, max_size=16))
def test_dynamic_circuits_agree_with_density_matrices(steps):
    start = QuantumCircuit(3)
    start.ry(1.0, range(3))
    by_bits, lines = {0: DensityMatrix(start)}, ["ry(1.0) q;"]
    for kind, detail in [*steps, ("measure", (2, 2))]:
        if kind == "gate":
            lines.append(detail[0])
            by_bits = {bits: state.evolve(*detail[1:]) for bits, state in by_bits.items()}
        elif kind == "reset":
            lines.append(f"reset q[{detail}];")
            by_bits = {bits: state.reset([detail]) for bits, state in by_bits.items()}
        elif kind == "if":
            bit, (text, *operation) = detail
            lines.append(f"if (c[{bit}]) {text}")
            by_bits = {bits: state.evolve(*operation) if bits >> bit & 1 else state for bits, state in by_bits.items()}
        else:
            qubit, bit = detail
            lines.append(f"c[{bit}] = measure q[{qubit}];")
            before, by_bits = by_bits, {}
            for bits, state in before.items():
                for value in (0, 1):
                    part, key = (
                        state.evolve(Operator(np.diag([1 - value, value])), [qubit]),
                        bits & ~(1 << bit) | value << bit,
                    )
                    by_bits[key] = by_bits[key] + part if key in by_bits else part
    found = chances(" ".join(lines), 3, 3)
    for bits in range(8):
        expected = by_bits[bits].trace().real if bits in by_bits else 0
        assert found.get(f"{bits:03b}", 0) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("gate", "one"),
    [("pow(0.5) @ x", 0.5), ("pow(0.5) @ x q; sx", 1), ("pow(-0.5) @ x q; sx", 0), ("pow(1.0/3) @ rx(pi)", 0.25)],
)
def test_fractional_powers_take_the_principal_branch(gate, one):
    assert chances(f"{gate} q; c = measure q;").get("1", 0) == pytest.approx(one)


def test_a_mixture_that_never_repeats_stays_exact():
    # Each round shrinks the X component by cos(0.1).
    found = chances("h q[0]; for int i in [1:300] { cry(0.2) q[0], q[1]; reset q[1]; } h q[0]; c[0] = measure q[0];", 2)
    assert found["0"] == pytest.approx((1 + np.cos(0.1) ** 300) / 2)


def test_a_loop_on_a_measured_bit_is_followed_to_its_limit():
    # The chance of an odd number of turns, at 1/4 a turn, is (1/4) / (1 - (3/4)²).
    loop = "while (c[0] == 0) { reset q[0]; ry(pi/3) q[0]; c[0] = measure q[0]; x q[1]; } c[1] = measure q[1];"
    assert chances(loop, 2, 2) == pytest.approx({"11": 4 / 7, "01": 3 / 7})


@pytest.mark.parametrize("turn", ["", "n += 1;", "rx(1.0) q[1];"])
def test_a_loop_that_cannot_end_is_refused_on_its_line(turn):
    with pytest.raises(Refusal) as refusal:
        chances(f"int n = 0;\nwhile (c[0] == 0) {{ {turn} c[0] = measure q[0]; }}", 2)
    assert (refusal.value.code, refusal.value.errors[0].line) == ("limit_exceeded", 4)


@pytest.mark.parametrize(
    ("qubits", "loop"),
    [
        (16, "c[0] = measure q[0]; while (c[0] == 0) { h q; }"),
        (16, "while (c[0] == 0) { rx(0.3) q[1:15]; c[0] = measure q[0]; }"),
        (6, "while (c < 64) { h q; c = measure q; }"),
        (6, "while (c[0] == 0) { rx(0.0001) q[0]; rx(1.0) q[1]; c[0] = measure q[0]; }"),
    ],
)
def test_a_loop_that_will_outlast_the_limit_is_refused_after_a_few_turns(qubits, loop):
    gates = []
    flow = flow_of(plan_of(program := load(f"{HEADER}qubit[{qubits}] q; bit[6] c;\n{loop}")))
    with pytest.raises(Refusal) as refusal:
        Walk(flow, lambda *given: gates.append(act_ideally(*given))).run(Branches.start(qubits, program.num_slots))
    assert (refusal.value.code, refusal.value.errors[0].line) == ("limit_exceeded", 4)
    assert 0 < len(gates) <= 8 * qubits


def test_a_loop_that_seldom_ends_is_summed_as_a_series():
    # Turn by turn, this would pass the limit on steps.
    chance = np.sin(0.01) ** 2
    loop = "while (c[0] == 0) { ry(0.02) q[0]; c[0] = measure q[0]; x q[1]; } c[1] = measure q[1];"
    assert chances(loop, 2, 2) == pytest.approx({"11": 1 / (2 - chance), "01": (1 - chance) / (2 - chance)}, abs=1e-11)


@settings(max_examples=15)
@given(st.lists(gates(3, modifiers=False), max_size=4), st.integers(12, 20), st.booleans())
def test_a_loop_agrees_with_its_density_matrix_followed_turn_by_turn(drawn, tenths, resets):
    turn = "reset q[3]; " + " ".join(text for text, _, _ in drawn) + f" ry({tenths / 10}) q[3]; cry(0.5) q[0], q[3];"
    one_turn = QuantumCircuit(4)
    for _, operator, operands in drawn:
        one_turn.append(operator, operands)
    one_turn.ry(tenths / 10, 3)
    one_turn.cry(0.5, 0, 3)
    operator, inside, left = Operator(one_turn).data[:, :8], np.full((8, 8), 1 / 8), np.zeros(8)
    for _ in range(100):
        inside = operator @ inside @ operator.conj().T
        left, inside = left + np.diag(inside)[8:].real, inside[:8, :8]
        if resets:
            inside = np.kron([[1, 0], [0, 0]], inside[:4, :4] + inside[4:, 4:])
    loop = f"while (!c[3]) {{ {turn} c[3] = measure q[3]; if (c[3]) break; {'reset q[2];' * resets} }}"
    found = chances(f"h q[0:2]; {loop} c[0:2] = measure q[0:2];", 4, 4)
    assert [found.get(f"1{bits:03b}", 0) for bits in range(8)] == pytest.approx(left, abs=1e-10)


def test_a_loop_that_ends_only_after_many_idle_turns_is_followed():
    count = "ctrl(2) @ x q[0], q[1], q[2]; cx q[0], q[1]; x q[0];"
    assert chances(f"while (c[0] == 0) {{ {count} c[0] = measure q[2]; }}", 3) == pytest.approx({"1": 1})


def test_past_the_branch_budget_shots_are_sampled_with_the_right_bias():
    rounds = "for int i in [0:23] { reset q; ry(pi/3) q; c[i] = measure q[0]; } x q;"
    run = simulate(load(f"{HEADER}qubit[1] q; bit[24] c; {rounds}"), shots=2000, seed=1)
    assert not run.exact and sum(run.counts.values()) == 2000
    ones = sum(bits.count("1") * count for bits, count in run.counts.items()) / (24 * 2000)
    assert ones == pytest.approx(0.25, abs=0.01)


def test_no_single_state_is_claimed_for_a_mixture():
    assert simulate(load(f"{HEADER}qubit[2] q; h q[0]; cx q[0], q[1]; reset q[0];")).state is None
    mended = simulate(load(f"{HEADER}qubit q; bit c; h q; c = measure q; if (c) x q;")).state
    assert np.allclose(mended, [1, 0])


def test_many_controls_stay_native_on_aer(monkeypatch):
    monkeypatch.setattr(local, "_FEW_AMPLITUDES", 0)
    operands = ", ".join(f"q[{each}]" for each in range(18))
    program = load(f"{HEADER}qubit[18] q; bit c; x q[0:16]; ctrl(17) @ ry(pi/3) {operands}; c = measure q[17];")
    assert LOCAL.run(program, 10, 0).ideal.distribution.top(2) == pytest.approx({"0": 0.75, "1": 0.25})
