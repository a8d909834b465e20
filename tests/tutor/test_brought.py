"""Arguments and answers in the forms that people bring, from the tools' side."""

import json

import pytest

from curriculum.completion import completion_of
from curriculum.loading import BUILT_IN, CourseSource
from tests.computer import BELL, HEADER, Computer, circuit
from tutor.arguments import counts_from_text

TURN = HEADER + "input float theta; qubit[1] q; bit[1] c; ry(theta) q; c = measure q;"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("brought")) as computer:
        yield computer.serve(lang="en", unlock_all="1")


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ('{"00": 5, "11": 7}', {"00": 5, "11": 7}),
        ("Counts: {‘0 0’: 5, ‘1 1’: 7,}", {"0 0": 5, "1 1": 7}),
        ("{np.str_('00'): np.float64(0.25), np.str_('11'): np.float64(7.5e-1)}", {"00": 0.25, "11": 0.75}),
        ("SamplerResult(quasi_dists=[{0: 1.01, 3: -0.01}], metadata=[{'shots': 9}])", {"0": 1.01, "3": -0.01}),
        ("Counter({(0, 1): 5, (1, 1): 7})", {"(0, 1)": 5, "(1, 1)": 7}),
        ("00 : 0,125\n11 : 0,875", {"00": 0.125, "11": 0.875}),
        ("00 : 12,5 % ; 11 : 87,5 %", {"00": 0.125, "11": 0.875}),
        ("{0:5,3:6}", {"0": 5, "3": 6}),
        ("00: 25 %\r\n11: 75 %\r\n", {"00": 0.25, "11": 0.75}),
        ("{}", {}),
    ],
)
def test_counts_as_text(text, counts):
    assert counts_from_text(text) == counts


@pytest.mark.parametrize(
    "text",
    ["[" * 1000, "{" * 100_000, "[{0: 1}, {1: 1}]", "00: 0,5, 11: 0,5", "{'00': 1e999}", "{'00': True}"],
    ids=len,
)
@pytest.mark.parametrize("name", ["counts", "statevector", "inputs"])
def test_text_that_cannot_be_read_is_refused(server, name, text):
    assert name in server.refused("invalid_argument", "explain_result", circuit=BELL, **{name: text})["message"]


def test_every_tool_that_simulates_takes_inputs(server):
    given = {"circuit": TURN, "inputs": {"theta": 3.141592653589793}}
    assert server.call("run_circuit", **given)["counts"] == {"1": 1024}
    assert server.call("check_exercise", exercise_id="1-1-a", **given)["passed"]
    assert server.call("explain_result", **given)["dominant_outcomes"] == ["1"]
    assert server.call("visualize", view="histogram", format="text", **given)["probabilities"] == {"1": 1}
    assert server.call("compare_circuits", other=circuit("y q;"), **given)["equivalent"]
    assert "theta" in server.refused("invalid_argument", "run_circuit", circuit=TURN)["message"]


@pytest.mark.parametrize("gates", ["x q[0];", "```qasm\nx q;\n```", "x q[0];\nc[0] = measure q[0]; // done"])
def test_gates_alone_go_into_the_starter(server, gates):
    verdict = server.call("check_exercise", exercise_id="1-1-a", circuit=gates)
    assert verdict["passed"] and [warning["code"] for warning in verdict["warnings"]] == ["gates_alone"]
    assert server.call("validate_circuit", circuit=verdict["completed_circuit"])["num_measurements"] == 1


def test_places_count_in_the_gates_that_were_typed(server):
    def first_error(gates):
        error = server.refused("invalid_circuit", "check_exercise", exercise_id="1-1-a", circuit=gates)["errors"][0]
        return error["code"], error["line"], error["column"], error["source_line"]

    assert first_error("h q; x q[3];") == ("index_out_of_range", 1, 8, "h q; x q[3];")
    assert first_error("h q;\nx q[0]") == ("missing_semicolon", 2, 7, "x q[0]")
    wrong = server.call("check_exercise", exercise_id="4-1-a", circuit="h q[0];\ncx q[1], q[0];")
    assert (wrong["passed"], wrong["diagnosis"]["line"]) == (False, 2)


def test_an_answer_that_declares_a_whole_device_gets_a_verdict(server):
    verdict = server.call("check_exercise", exercise_id="4-1-a", circuit=circuit("h q[0]; cx q[0], q[1];", 127, 2))
    assert verdict["diagnosis"]["code"] == "register_size"


def code_lines(text):
    return [code for line in text.splitlines() if (code := line.partition("//")[0].strip())]


@pytest.mark.parametrize("course", ["core", "advanced"])
def test_what_a_solution_adds_to_its_starter_gives_that_solution_back(course):
    completed = 0
    for _, _, exercise in CourseSource(BUILT_IN[course]).load("en").places():
        around, solution = completion_of("id q;", exercise.starter, exercise.solution), code_lines(exercise.solution)
        added = "\n".join(solution[len(code_lines(around.head)) : len(solution) - len(code_lines(around.tail))])
        if completion := completion_of(added, exercise.starter, exercise.solution):
            assert code_lines(completion.circuit) == solution, exercise.id
            completed += 1
    assert completed > 15


@pytest.mark.parametrize("answer", ["", "I do not know", "qc.h(0); qc.x(0)", "qubit q; x q;", "x $0;", BELL])
def test_anything_else_is_left_as_it_is(answer):
    assert completion_of(answer, circuit(""), circuit("x q;")) is None


def test_the_commands(computer):
    (computer.folder / "turn.qasm").write_text(TURN)
    (computer.folder / "kept.qasm").write_text(HEADER + "qubit[1] q; x q; int total = measure q[0];")
    said = computer.command("compare", "turn.qasm", "kept.qasm", "--input", "theta=pi", lang="en")
    assert "From |1⟩" in said or "From (|0⟩ + |1⟩)/√2" in said
    assert "total" in computer.command("run", "kept.qasm")
    told = computer.command("explain", "kept.qasm", "--initial-state", "|1>", "--json")
    assert json.loads(told)["final_state"] == "|0⟩"
    assert "--input" in computer.command("run", "turn.qasm", "--input", "pi", status=2)
