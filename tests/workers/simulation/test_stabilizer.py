"""Wide circuits. Where a statevector is possible too, the two simulators must agree."""

import random
import sys

import pytest

from tests.workers.qasm.circuits import HEADER, HEADER_2
from workers.messages.circuits import Simulate, Validate
from workers.program.plan import plan_of
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.outcomes import simulate
from workers.simulation.stabilizer import simulate_clifford
from workers.tasks.circuits import run, validate

ONE_QUBIT = ["h", "h", "h", "x", "y", "s", "sdg", "sx", "rz(pi/2)", "ry(-pi/2)", "pow(2) @ t", "inv @ sx", "reset"]
TWO_QUBITS = ["cx", "cx", "cy", "cz", "swap", "negctrl @ y", "iswap", "cp(pi)", "echo", "inv @ echo"]
ECHO = "gate echo a, b { rzx(pi/4) a, b; x a; rzx(-pi/4) a, b; }\n"


def ran(body, header=HEADER, backend="local", **options):
    return run(Simulate(circuit=header + body, backend=backend, **{"shots": 1024, "seed": 1} | options))


def codes(reply):
    return [warning.code for warning in reply.warnings]


def random_clifford(chance):
    def statement():
        a, b = chance.sample(range(5), 2)
        gate = chance.choice([f"{chance.choice(ONE_QUBIT)} q[{a}];", f"{chance.choice(TWO_QUBITS)} q[{a}], q[{b}];"])
        return chance.choice([gate] * 8 + [f"m[{a % 2}] = measure q[{b}];", f"if (m == {a % 4}) {gate}"])

    body = "\n".join(statement() for _ in range(30))
    return f"{HEADER}{ECHO}qubit[5] q; bit[2] m; bit[4] c;\n{body}\nc = measure q[{{3, 0, 4, 1}}];"


@pytest.mark.parametrize("seed", range(40))
def test_a_random_circuit_has_the_distribution_that_the_statevector_gives(seed):
    program = load(random_clifford(random.Random(seed)))
    plan = plan_of(program)
    found, expected = simulate_clifford(plan, plan.sources, 100, seed), simulate(program).distribution.top(64)
    assert found.exact and found.distribution.top(64) == pytest.approx(expected)
    assert sum(found.counts.values()) == 100 and found.counts.keys() <= expected.keys()


def test_a_ghz_state_of_256():
    reply = ran("qubit[256] q; bit[256] c; h q[0]; for int i in [1:255] cx q[i - 1], q[i]; c = measure q;")
    assert reply.probabilities == {"0" * 256: 0.5, "1" * 256: 0.5} and 440 < reply.counts["0" * 256] < 584


def test_bernstein_vazirani_on_30():
    secret = "110100100011110000101101011001"
    oracle = "".join(f"cx q[{k}], a;" for k, bit in enumerate(reversed(secret)) if bit == "1")
    assert ran(f"qubit[30] q; qubit a; bit[30] c; x a; h a; h q; {oracle} h q; c = measure q;").counts == {secret: 1024}


def test_a_repetition_code_mends_a_random_flip():
    reply = ran("""qubit[21] d; qubit[20] a; qubit coin; bit[20] m; bit[21] c;
        x d; h coin; cx coin, d[7];
        for int i in [0:19] { cx d[i], a[i]; cx d[i + 1], a[i]; }
        m = measure a; reset a;
        for int i in [1:19] if (m[i - 1] && m[i]) x d[i];
        c = measure d;""")
    assert reply.probabilities == {"1" * 21 + "0" * 20: 0.5, "1" * 21 + f"{3 << 6:020b}": 0.5}


def test_too_many_outcomes_are_described_and_the_seed_fixes_the_counts():
    body = "qubit[30] q; bit[30] c; h q[0:19]; c = measure q;"
    reply = ran(body)
    assert list(reply.probabilities.values()) == pytest.approx([2**-20] * 256, rel=1e-5)
    assert "2^20" in reply.warnings[0].message and reply.counts == ran(body).counts != ran(body, seed=2).counts
    wider = ran("qubit[100] q; bit[100] c; h q; c = measure q;")
    assert (wider.probabilities, wider.other_probability) == ({}, 1)


def test_too_many_branches_are_sampled():
    reply = ran("qubit[30] q; bit c; z q; for int i in [1:12] { h q[i]; c = measure q[i]; reset q[i]; }")
    assert codes(reply) == ["estimated"] and 440 < reply.counts["1"] < 584


def test_loops_on_a_measurement():
    start = "qubit[30] q; bit c; z q; int n; "
    assert ran(start + "while (!c) { h q[0]; c = measure q[0]; }").probabilities == {"1": 1}
    with pytest.raises(Refusal, match="boucle"):
        ran(start + "c = measure q[0]; while (!c) { x q[1]; }")


@pytest.mark.parametrize("gate", ["t q[3]", "rx(0.0001) q[3]", "rz(1.5708) q[3]", "ccx q[0], q[1], q[2]", "rx(c) q[3]"])
def test_a_gate_that_is_not_clifford_is_named(gate):
    source = f"{HEADER}qubit[25] q; bit c; h q; c = measure q[0];\n{gate};"
    for attempt in (lambda: ran(source, header=""), lambda: validate(Validate(circuit=source))):
        with pytest.raises(Refusal) as raised:
            attempt()
        assert (raised.value.code, raised.value.errors[0].line) == ("limit_exceeded", 4)
        assert gate in raised.value.message


def test_without_stim_a_wide_circuit_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "stim", None)
    with pytest.raises(Refusal, match="stim"):
        ran("qubit[25] q; h q;")


def test_257_qubits_in_use_are_too_many():
    with pytest.raises(Refusal, match="256"):
        ran("qubit[257] q; h q;")


@pytest.mark.parametrize("backend", ["local", "noisy"])
def test_only_the_qubits_in_use_count(backend):
    body = "qreg q[127]; creg c[2]; ry(pi/3) q[60]; barrier q; cx q[60],q[5]; measure q[5]->c[1]; measure q[60]->c[0];"
    reply = ran(body, HEADER_2, backend, return_statevector=True)
    assert reply.probabilities == pytest.approx({"00": 0.75, "11": 0.25})
    assert (reply.num_qubits, reply.statevector, codes(reply)) == (127, None, ["statevector_too_large"])
    report = validate(Validate(circuit=HEADER_2 + body))
    assert (report.num_qubits, report.num_qubits_in_use, report.depth) == (127, 2, 3)
