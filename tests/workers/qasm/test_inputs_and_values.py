import math

import pytest

from tests.workers.qasm.circuits import HEADER, refusal_of
from workers.messages.circuits import Simulate, Validate
from workers.messages.teaching import Draw
from workers.qasm.loading import load
from workers.tasks.circuits import run, validate
from workers.tasks.teaching import picture


def ran(body):
    return run(Simulate(circuit=HEADER + body, backend="local", shots=1000, seed=1))


@pytest.mark.parametrize(
    ("type", "text", "use", "angle"),
    [
        ("float[64]", "pi/3", "v", math.pi / 3),
        ("float", "0,5", "v", 0.5),
        ("angle[4]", "-90°", "v", 1.5 * math.pi),
        ("int[8]", "-3", "v", -3),
        ("uint", str(2**64 - 1), "v % 10", 5),
        ("bool", "True", "v", 1),
        ("bit[3]", "110", "uint(v)", 6),
        ("complex", "1 - 2i", "imag(v)", -2),
        ("array[float, 2, 2]", '[[1, 2], ["pi", 4]]', "v[1, 0]", math.pi),
    ],
)
def test_an_input_takes_its_value(type, text, use, angle):
    program = load(f"{HEADER}input {type} v; qubit q; rx({use}) q;", inputs={"v": text})
    assert program.ops[-1].params == pytest.approx((angle,))


@pytest.mark.parametrize(
    ("type", "inputs"),
    [
        ("float", {}),
        ("float", {"v": "1", "w": "2"}),
        ("float", {"v": "i"}),
        ("float", {"v": "theta"}),
        ("float", {"v": "1/0"}),
        ("float[16]", {"v": "1e30"}),
        ("int", {"v": "0.5"}),
        ("uint[2]", {"v": "4"}),
        ("uint", {"v": "-1"}),
        ("bit[3]", {"v": "10"}),
        ("bool", {"v": "2"}),
        ("array[float, 2]", {"v": "[1, 2, 3]"}),
    ],
)
def test_a_value_that_is_missing_or_does_not_fit_is_refused_by_name(type, inputs):
    refusal = refusal_of(f"{HEADER}input {type} v; qubit q;", inputs=inputs)
    assert refusal.code == "invalid_argument" and "`v`" in refusal.message


def test_without_values_a_circuit_is_valid_and_can_be_drawn():
    circuit = HEADER + "input float theta; input int n; qubit q; for int i in [1:n] ry(theta / 2) q;"
    report = validate(Validate(circuit=circuit))
    assert (report.valid, report.inputs) == (True, ["theta", "n"])
    assert "ry(theta / 2)" in picture(Draw(circuit=circuit, view="circuit", format="text")).picture.drawing
    given = Draw(circuit=circuit, view="circuit", format="text", inputs={"theta": "pi", "n": "2"})
    assert picture(given).picture.drawing.count("Ry(π/2)") == 2


@pytest.mark.parametrize(
    ("body", "values"),
    [
        ("qubit[2] q; h q[0]; x q[1]; uint[2] n = measure q; int fixed = 3;", {"n": {"2": 0.5, "3": 0.5}}),
        ("qubit q; ry(pi/3) q; angle[2] a; measure q -> a[1];", {"a": {"0": 0.75, "3.14159265359": 0.25}}),
        ("qubit q; x q; bool b = measure q;", {"b": {"true": 1}}),
        ("qubit q; array[int, 2] a; h q; a[1] = measure q;", {"a": {"[0, 0]": 0.5, "[0, 1]": 0.5}}),
        (
            "output bit[2] c; bit d; output int k; qubit[3] q; k = 7; h q[0]; x q[1:2]; d = measure q[2];"
            "c = measure q[0:1];",
            {"c": {"10": 0.5, "11": 0.5}, "k": {"7": 1}},
        ),
        (
            "output int n; qubit q; h q; n = 1; bool b = measure q; if (b) end; n = 2;",
            {"n": {"1": 0.5, "2": 0.5}},
        ),
        (
            "qubit[40] q; h q[0]; for int i in [1:39] cx q[0], q[i]; uint[40] n = measure q;",
            {"n": {"0": 0.5, str(2**40 - 1): 0.5}},
        ),
        ("qubit q; bit c; h q; c = measure q; int n = c;", None),
    ],
)
def test_values(body, values):
    reply = ran(body)
    assert (reply.values, reply.warnings) == (values, [])


def test_values_with_too_many_branches_are_estimated_and_cut():
    reply = ran("qubit q; uint[20] n; for int i in [0:19] { h q; n[i] = measure q; }")
    assert [warning.code for warning in reply.warnings] == ["estimated", "shortened"]
    assert len(reply.values["n"]) == 256
