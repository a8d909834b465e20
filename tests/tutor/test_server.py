"""Round trips over real stdio."""

import base64
import json
import subprocess
import sys

import jsonschema
import psutil
import pytest
from mcp import Client, StdioServerParameters

from tests.computer import BELL, COMMAND, HEADER, RIGHT, WRONG, Computer, circuit
from tutor.tools import TOOLS


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("shared")) as computer:
        yield computer, computer.serve(lang="en")


@pytest.fixture
def server(shared):
    return shared[1]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_sdk_client_lists_and_calls_on_both_protocol_generations(computer, mode):
    parameters = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "serve"], env=computer.env())
    async with Client(parameters, mode=mode) as client:
        assert (client.protocol_version >= "2026") is (mode == "auto")
        assert [tool.name for tool in (await client.list_tools()).tools] == list(TOOLS)
        verdict = await client.call_tool("check_exercise", {"exercise_id": "1-1-a", "circuit": RIGHT["1-1-a"]})
        assert verdict.structured_content["passed"] and verdict.structured_content["feedback"].startswith("Bravo")
        locked = await client.call_tool("get_lesson", {"module_id": 2})
        assert locked.is_error and json.loads(locked.content[0].text)["code"] == "module_locked"
        for prompt in (await client.list_prompts()).prompts:
            told = await client.get_prompt(prompt.name, {"circuit": "x q; // {mine}"})
            assert ("{mine}" in told.messages[0].content.text) is (
                "circuit" in [each.name for each in prompt.arguments]
            )
        pages = [
            (await client.read_resource(each.uri)).contents[0].text
            for each in (await client.list_resources()).resources
        ]
        assert "measure" in pages[0] and "`ccx`" in pages[2] and json.loads(pages[4])["solved"] == ["1-1-a"]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_all_72_exercises_are_solved_through_the_tools_alone(computer, language):
    server = computer.serve(lang=language)
    schemas = {
        tool["name"]: jsonschema.Draft202012Validator(tool["outputSchema"])
        for tool in server.request("tools/list")["tools"]
    }

    def call(tool, **arguments):
        result = server.call(tool, **arguments)
        schemas[tool].validate(result)
        return result

    badges = []
    for course, size in (("core", 18), ("advanced", 54)):
        for solved in range(size):
            progress = call("get_progress", course=course)
            assert progress["total_exercises_solved"] == solved
            exercise = call("get_lesson", module_id=progress["current_module"], course=course)["exercise"]
            hints = [call("get_hint", exercise_id=exercise["id"])["hint"] for _ in range(3)]
            failure = call("check_exercise", exercise_id=exercise["id"], circuit=exercise["starter"])
            assert (failure["passed"], failure["progress_updated"], failure["hint"]) == (False, False, hints[2])
            solution = call("get_solution", exercise_id=exercise["id"])["circuit"]
            verdict = call("check_exercise", exercise_id=exercise["id"], circuit=solution)
            assert verdict["passed"] and verdict["progress_updated"] and verdict["warnings"] == []
            badges += [(exercise["id"], badge) for badge in verdict["new_badges"]]
    assert badges == [
        ("2-1-a", "first_superposition"),
        ("4-1-a", "first_entanglement"),
        ("7-2-a", "course_completed:core"),
        ("advanced/9-6-a", "course_completed:advanced"),
    ]
    assert computer.saved_progress() == {"format_version": 1, **call("get_progress")}
    assert call("get_lesson", module_id=1)["next_module"] == 2


def test_schemas_are_flat_and_annotations_honest(server):
    tools = {tool["name"]: tool for tool in server.request("tools/list")["tools"]}
    text = json.dumps([(tool["inputSchema"], tool["outputSchema"]) for tool in tools.values()])
    assert not any(word in text for word in ('"$ref"', '"anyOf"', '"null"', "prefixItems"))
    assert tools["run_circuit"]["inputSchema"]["properties"]["shots"] == {
        "type": "integer",
        "minimum": 1,
        "maximum": 100_000,
        "default": 1024,
    }
    writers = {name for name, tool in tools.items() if not tool["annotations"]["readOnlyHint"]}
    assert writers == {
        "check_exercise",
        "get_hint",
        "get_solution",
        "run_circuit",
        "run_on_hardware",
        "cancel_job",
        "get_question",
        "answer_question",
    }
    assert len(json.dumps(list(tools.values()), separators=(",", ":"))) < 40_000
    assert (
        tools["run_on_hardware"]["annotations"]["destructiveHint"]
        and "quota" in tools["run_on_hardware"]["description"]
    )


@pytest.mark.parametrize(
    ("code", "tool", "arguments", "said"),
    [
        ("invalid_argument", "run_circuit", {"circuit": BELL, "shots": 0}, "100,000"),
        ("invalid_argument", "run_circuit", {"circuit": BELL, "shots": True}, "whole number"),
        ("invalid_argument", "run_circuit", {"circuit": BELL, "shot": 5}, "`shots`"),
        ("invalid_argument", "run_circuit", {"circuit": BELL, "seed": -1}, "seed"),
        ("invalid_argument", "run_circuit", {"circuit": BELL, "backend": "ibm_fez"}, "run_on_hardware"),
        ("invalid_argument", "run_circuit", {}, "`circuit` is missing"),
        ("invalid_argument", "explain_result", {"circuit": BELL, "counts": [1, 2]}, "each outcome"),
        ("invalid_argument", "explain_result", {"circuit": BELL, "counts": "{oops"}, "each outcome"),
        ("invalid_argument", "explain_result", {"circuit": BELL, "counts": {"000": 5}}, "2"),
        ("invalid_argument", "visualize", {"circuit": BELL, "view": "state", "format": "svg"}, "circuit"),
        ("invalid_argument", "visualize", {"circuit": BELL, "view": "city"}, "histogram"),
        ("unknown_lesson", "get_lesson", {"module_id": 10**30}, "1, 2, 3"),
        ("unknown_lesson", "get_lesson", {"module_id": 1, "lesson_id": 3}, "1, 2"),
        ("unknown_lesson", "get_progress", {"course": "x" * 100_000}, "core, advanced"),
        ("unknown_exercise", "get_hint", {"exercise_id": "1-2-A"}, "`1-2-a`"),
        ("unknown_job", "cancel_job", {"job_id": "' OR 1=1 --"}, "List your jobs"),
        ("module_locked", "get_hint", {"exercise_id": "2-1-a"}, "2 more exercises of module 1"),
        ("module_locked", "check_exercise", {"exercise_id": "advanced/2-1-a", "circuit": BELL}, "4 more"),
        ("solution_locked", "get_solution", {"exercise_id": "1-2-a"}, "3 left"),
        ("invalid_circuit", "check_exercise", {"exercise_id": "1-1-a", "circuit": ""}, "1"),
        ("invalid_circuit", "explain_result", {"circuit": BELL.replace("cx", "cxx")}, "`cx`"),
        ("limit_exceeded", "validate_circuit", {"circuit": "é" * 140_000}, "256 KiB"),
        ("limit_exceeded", "validate_circuit", {"circuit": HEADER + "qubit[25] q; t q;"}, "24"),
        ("limit_exceeded", "run_circuit", {"circuit": circuit("h q;", 13), "backend": "noisy"}, "12"),
        ("backend_unavailable", "run_on_hardware", {"circuit": BELL}, "noisy"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_what_to_do_and_changes_nothing(server, code, tool, arguments, said):
    message = server.refused(code, tool, **arguments)["message"]
    assert said in message and len(message) < 1000
    assert server.call("get_progress")["solved"] == []


def test_numbers_and_objects_may_come_as_text_and_null_is_absence(server):
    run = server.call("run_circuit", circuit=BELL, shots="100", seed="7", return_statevector="true", backend=None)
    assert run["counts"] == server.call("run_circuit", circuit=BELL, shots=100, seed=7)["counts"]
    told = server.call(
        "explain_result", circuit=BELL, counts=json.dumps(run["counts"]), statevector=json.dumps(run["statevector"])
    )
    assert told["counts_match_circuit"] and told["statevector_matches_circuit"]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (HEADER + "qubit q; h q;", "no_measurement"),
        (circuit("h q;", 9), "statevector_too_large"),
        (circuit("h q[0]; cx q[0], q[1]; reset q[0];", 2), "no_single_state"),
        (HEADER + "qubit q; bit[30] c; for int i in [0:29] { h q; c[i] = measure q; }", "estimated"),
    ],
)
def test_a_run_says_what_it_cannot_give(server, source, code):
    run = server.call("run_circuit", circuit=source, return_statevector=True)
    assert code in [warning["code"] for warning in run["warnings"]]
    assert ("statevector" in run, not run["counts"]) == (code == "no_measurement",) * 2


def test_the_widest_results_fit_a_reply_and_account_for_every_shot(server):
    source = HEADER + "qubit[12] q; bit[256] c; h q; c[0:11] = measure q;"
    reply = server.request("tools/call", name="run_circuit", arguments={"circuit": source, "shots": 100_000})
    run = reply["structuredContent"]
    assert len(reply["content"][0]["text"]) <= 60_000
    assert sum(run["counts"].values()) + run["other_shots"] == 100_000
    assert sum(run["probabilities"].values()) + run["other_probability"] == pytest.approx(1)


def test_validation_describes_a_circuit_or_places_its_error(server):
    valid = server.call("validate_circuit", circuit=BELL)
    assert [valid[key] for key in ("valid", "num_qubits", "num_bits", "depth", "gate_counts")] == [
        True,
        2,
        2,
        3,
        {"h": 1, "cx": 1},
    ]
    (error,) = server.call("validate_circuit", circuit=BELL.replace("cx", "cxx"))["errors"]
    assert (error["line"], error["column"], error["suggestion"]) == (6, 1, "cx")


def test_a_picture_travels_as_an_image_and_not_in_the_result(server):
    reply = server.request("tools/call", name="visualize", arguments={"circuit": BELL, "view": "bloch"})
    assert base64.b64decode(reply["content"][1]["data"]).startswith(b"\x89PNG")
    assert reply["structuredContent"]["vectors"] == [[0, 0, 0]] * 2 and "png" not in reply["structuredContent"]


def test_noise_shows_in_the_counts_and_never_in_the_verdict(computer):
    server = computer.serve(unlock_all="1")
    verdicts = [server.call("check_exercise", exercise_id="4-1-a", circuit=BELL, backend="noisy") for _ in range(3)]
    assert all(verdict["passed"] for verdict in verdicts) and any("01" in verdict["counts"] for verdict in verdicts)
    assert server.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"], backend="noisy")[
        "counts_meet_criteria"
    ]


def test_each_submission_leaves_its_request_and_one_outcome(computer):
    server = computer.serve()
    server.call("check_exercise", exercise_id="1-1-a", circuit=WRONG)
    server.refused("invalid_circuit", "check_exercise", exercise_id="1-1-a", circuit="nope")
    verdict = server.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    log = computer.events()
    assert [event["type"] for event in log[1::2]] == ["ExerciseFailed", "SubmissionRejected", "ExercisePassed"]
    assert [event["data"]["job_id"] for event in log[::2]] == [event["data"]["job_id"] for event in log[1::2]]
    assert list(log[0]) == ["id", "position", "stream", "version", "type", "schema_version", "time", "data"]
    assert log[-1]["data"]["counts"] == {"1": 1024} and {"seed", "backend", "criteria_hash"} <= log[-1]["data"].keys()
    assert server.call("get_job", job_id=verdict["job_id"])["result"] == verdict


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's mapped files")
def test_the_server_itself_loads_no_heavy_library(server):
    server.call("explain_result", circuit=BELL)
    mapped = " ".join(each.path for each in psutil.Process(server.process.pid).memory_maps())
    assert "pydantic_core" in mapped and not any(name in mapped for name in ("numpy", "qiskit", "matplotlib"))


def test_a_line_that_is_not_json_does_not_end_the_server(computer):
    process = computer.start("serve", stdin=subprocess.PIPE)
    process.stdin.write('garbage\n{"jsonrpc": "2.0", "id": 7, "method": "ping"}\n')
    process.stdin.flush()
    assert 7 in (json.loads(line).get("id") for line in process.stdout)


def test_a_server_started_without_a_standard_error_answers_and_ends_well(computer):
    ping = '{"jsonrpc": "2.0", "id": 7, "method": "ping"}\n'
    command = ["sh", "-c", 'exec "$@" 2>&-', "sh", *COMMAND, "serve"]
    ended = subprocess.run(command, input=ping, capture_output=True, text=True, env=computer.env(), timeout=60)
    assert (ended.returncode, json.loads(ended.stdout)["id"]) == (0, 7)
