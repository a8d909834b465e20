"""The tools and commands, for a learner who writes Python."""

import subprocess

from tests.computer import eventually
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.settings import Settings
from tutor.usecases.check import check_exercise
from workers.messages.conversions import ConvertReply
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool

BELL = "qc = QuantumCircuit(2, 2)\nqc.h(0)\nqc.cx(0, 1)\nqc.measure([0, 1], [0, 1])\n"


def test_a_course_in_python(computer):
    server = computer.serve(syntax="qiskit", lang="en", unlock_all="1")
    lesson = server.call("get_lesson", module_id=3, lesson_id=3)
    assert 'mystery = QuantumCircuit(1, name="mystery")' in lesson["exercise"]["starter"]
    assert server.call("validate_circuit", circuit=lesson["example_circuit"])["syntax"] == "qiskit"
    assert server.call("get_lesson", module_id=1, syntax="openqasm")["example_circuit"].startswith("OPENQASM")

    wrong = server.call("check_exercise", exercise_id="3-3-a", circuit=lesson["exercise"]["starter"])
    case = wrong["diagnosis"]["failing_case"]
    assert not wrong["passed"] and case.startswith("mystery = QuantumCircuit(") and case in wrong["feedback"]
    assert case in wrong["diagnosis"]["failing_circuit"]
    assert server.call("run_circuit", circuit=wrong["diagnosis"]["failing_circuit"])["counts"]
    assert [server.call("get_hint", exercise_id="1-1-a")["hint"] for _ in range(3)][-1].count("`qc.x(q[0])`") == 1
    assert not server.call("check_exercise", exercise_id="1-1-a", circuit="qc.z(0)")["passed"]
    solution = server.call("get_solution", exercise_id="1-1-a")
    assert "`qc.measure(q, c)`" in solution["explanation"]
    assert server.call("check_exercise", exercise_id="1-1-a", circuit=solution["circuit"])["passed"]

    swapped = server.call("check_exercise", exercise_id="4-1-a", circuit=BELL.replace("cx(0, 1)", "cx(1, 0)"))
    assert (swapped["diagnosis"]["code"], swapped["diagnosis"]["line"]) == ("control_target", 3)
    assert "`qc.cx(1, 0)`" in swapped["feedback"]
    error = server.refused("invalid_circuit", "check_exercise", exercise_id="4-1-a", circuit="qc.h(0)\nqc.cx(0, 2)")
    assert (error["errors"][0]["line"], error["errors"][0]["source_line"]) == (2, "qc.cx(0, 2)")

    steps = server.call("explain_result", circuit=BELL)["gate_breakdown"]
    assert [(step["line"], step["gate"]) for step in steps] == list(enumerate(BELL.splitlines(), 1))[1:]
    unmeasured = server.call("run_circuit", circuit="qc = QuantumCircuit(1)")["warnings"]
    assert "`qc.measure(q, c)`" in unmeasured[0]["message"]
    question = server.call("get_question", module_id=1, lesson_id=1)
    assert "OPENQASM" not in str(question)


def test_convert_prints_the_other_syntax(computer):
    openqasm = computer.command("convert", "-", stdin=BELL)
    assert openqasm.startswith("OPENQASM 3.0;") and "cx q[0], q[1];" in openqasm
    assert "qc.cx(q[0], q[1])\n" in computer.command("convert", "-", stdin=openqasm)
    assert "QUANTUM_TUTOR_SYNTAX" in computer.command("progress", "--json", "--syntax", "cirq", status=2)


def test_learn_checks_a_python_file_at_each_save(computer, tmp_path):
    learn = computer.start("learn", "--syntax", "qiskit", "--folder", str(tmp_path / "work"), stdin=subprocess.PIPE)
    answer = tmp_path / "work" / "1-1-a.py"
    starter = eventually(lambda: answer.exists() and answer.read_text(encoding="utf-8"))
    answer.write_text(starter.replace("qc.measure", "qc.x(0)\nqc.measure"), encoding="utf-8")
    assert eventually(lambda: (tmp_path / "work" / "1-2-a.py").exists()) and learn.poll() is None


async def test_a_verdict_is_told_though_its_rewording_in_python_fails(tmp_path, monkeypatch):
    call = Pool.call

    async def failing(pool, request, *seconds):
        if isinstance(request, ConvertReply):
            raise ChildFailed("killed")
        return await call(pool, request, *seconds)

    monkeypatch.setattr(Pool, "call", failing)
    async with open_services(personal_storage(Settings(home=tmp_path))) as services:
        verdict = await check_exercise(services, Caller("default", "en"), "1-1-a", "qc.z(0)")
    assert verdict.passed is False and verdict.diagnosis
