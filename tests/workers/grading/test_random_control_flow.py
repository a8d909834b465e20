"""What is read off a circuit's text must hold when it runs, however its conditions, loops and exits are nested."""

from random import Random

import numpy as np
import pytest

from curriculum.criteria import Criteria
from tests.workers.grading.answers import HEADER
from workers.grading.judge import Judge
from workers.program.plan import plan_of
from workers.qasm.loading import load
from workers.simulation.branches import Branches
from workers.simulation.flow import flatten
from workers.simulation.outcomes import simulate
from workers.simulation.walk import Walk

DECLARED = "def pick(bit b) -> int { if (b) { return 2; } return 1; } qubit[3] q; bit[3] c; int n = 0; "


def statements(chance, count, qubits=range(3), depth=0, in_loop=False):
    def one():
        qubit, bit, other = f"q[{chance.choice(qubits)}]", f"c[{chance.randrange(3)}]", f"c[{chance.randrange(3)}]"
        test = chance.choice([bit, f"!{bit}", "n == 1", f"{bit} == {other}", "(c & 2) == 2"])
        plain = [f"ry(1.1) {qubit};", f"ry(n) {qubit};", f"reset {qubit};", *[f"{bit} = measure {qubit};"] * 3]
        plain += [f"{bit} = {other};", f"{bit} ^= {other};", f"{bit} = 0;", "n = 1;", f"n = pick({bit});"]
        plain += [f"if ({test}) {chance.choice(['break', 'continue'])};"] * 3 if in_loop else [f"if ({test}) end;"]
        if depth > 1 or chance.random() < 0.7:
            return chance.choice(plain)
        first, second = (statements(chance, 2, qubits, depth + 1, in_loop) for _ in range(2))
        turn = statements(chance, 3, qubits, depth + 1, in_loop=True)
        return chance.choice(
            [
                f"if ({test}) {{ {first} }} else {{ {second} }}",
                f"for int k{depth} in [0:1] {{ {turn} }}",
                f"if (true) {{ int k{depth} = int({bit}); while (k{depth} < 2) {{ k{depth} += 1; {turn} }} }}",
            ]
        )

    return " ".join(one() for _ in range(count))


def populations(ops, program):
    end = Walk(flatten(ops, ())).run(Branches.start(program.num_qubits, program.num_slots))
    return (np.abs(end.states[:, 0]) ** 2).sum(axis=0)


def test_leaving_out_the_final_measurements_changes_no_qubit_s_chances():
    shortened = 0
    for seed in range(120):
        text = f"{HEADER}{DECLARED} ry(1) q; cx q[0], q[1]; c[0] = measure q[2]; {statements(Random(seed), 5)}"
        plan = plan_of(program := load(text))
        shortened += plan.preparation is not plan.body
        assert populations(plan.preparation, program) == pytest.approx(populations(program.ops, program)), text
    assert shortened > 15


def guarded_statement(chance, depth=0, in_loop=False):
    """Measurements that steer nothing, under tests that often exclude each other, and in loops that a coin ends."""
    qubit, bit, other = f"q[{chance.randrange(3)}]", f"c[{chance.randrange(2)}]", f"c[{chance.randrange(2)}]"
    if depth > 2 or chance.random() < (0.7 if depth else 0.2):
        writes = ["break;"] if in_loop else [f"{bit} = measure {qubit};", f"{bit} = !{other};", f"{bit} = 1;"]
        return chance.choice([f"h {qubit};"] * 3 + [f"r = measure {qubit};"] * 4 + writes)
    test = chance.choice([bit, f"!{bit}", f"{bit} == {other}", f"c == {chance.randrange(4)}"])
    is_loop = not in_loop and chance.random() < 0.25
    body = " ".join(guarded_statement(chance, depth + 1, in_loop or is_loop) for _ in range(2))
    if is_loop:
        return f"while ({bit}) {{ reset {qubit}; h {qubit}; {bit} = measure {qubit}; {body} }}"
    return f"if ({test}) {{ {body} }}"


def test_a_measurement_is_left_out_only_where_no_later_test_lets_a_gate_follow_it():
    shortened = 0
    for seed in range(150):
        chance = Random(seed)
        text = f"{HEADER} qubit[3] q; bit[2] c; bit r; h q; c = measure q[0:1]; ry(1) q; "
        text += " ".join(guarded_statement(chance) for _ in range(4))
        plan = plan_of(program := load(text))
        shortened += plan.preparation is not plan.body
        assert populations(plan.preparation, program) == pytest.approx(populations(program.ops, program), abs=1e-6), (
            text
        )
    assert shortened > 50


def test_parties_that_keep_the_rule_of_separation_learn_nothing_of_each_other():
    criteria = Criteria.model_validate(
        {
            "qubits": 3,
            "read": [1],
            "forbidden_outcomes": ["1"],
            "boxes": [{"name": "ask", "arguments": ["a"], "role": "input"}],
            "cases": [{"bodies": {"ask": ""}}, {"bodies": {"ask": "x a;"}}],
            "rules": {"separation": {"after": "ask", "parties": [{"qubits": [0]}, {"qubits": [1], "bits": [1]}]}},
        }
    )
    kept = 0
    for seed in range(120):
        start = "ask q[0]; ry(1) q[1]; c[0] = measure q[0]; c[1] = measure q[1];"
        text = f"{HEADER}gate ask a {{ }} {DECLARED} {start} {statements(Random(seed), 3, range(2))}"
        judge = Judge(load(text), criteria)
        if not judge.formal_fault(judge.plan):
            kept += 1
            asked_zero, asked_one = judge.run(judge.plan).outcomes
            assert asked_zero == pytest.approx(asked_one), text
    assert kept > 15


def test_a_run_shows_the_state_before_measurements_that_only_arithmetic_follows():
    run = simulate(load(f"{HEADER} qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q; c[1] ^= c[0];"))
    assert run.state == pytest.approx([0.5**0.5, 0, 0, 0.5**0.5])
    assert run.distribution.top(4) == pytest.approx({"00": 0.5, "01": 0.5})
