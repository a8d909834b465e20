"""One real server, with IBM's real client, against the stand-in."""

import json
import math

import pytest
from qiskit.quantum_info import hellinger_fidelity

from tests.computer import BELL, HEADER, RIGHT, WRONG, Computer, circuit, eventually
from tests.ibm_stand_in import KEY, StandIn

LOPSIDED = f"""{HEADER}qubit[3] q; bit[2] low; bit[2] high;
x q[0]; cx q[0], q[2]; low = measure q[0:1]; high[0] = measure q[2];"""
FEED_FORWARD = circuit("x q[0]; c[0] = measure q[0]; if (c[0] == 1) { x q[1]; }", 2)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with StandIn() as ibm, Computer(tmp_path_factory.mktemp("hardware")) as computer:
        server, replies = computer.serve(lang="en", **ibm.env()), []
        request = server.request

        def recorded(method, **params):
            replies.append(request(method, **params))
            return replies[-1]

        server.request = recorded
        yield ibm, computer, server, replies


@pytest.fixture
def ibm(shared):
    """After each test, the key is in no reply, no byte of the database or of any other file, and not on stderr."""
    ibm, computer, _, replies = shared
    ibm.reset()
    yield ibm
    assert KEY not in json.dumps(replies)
    for path in (computer.database, computer.progress_file, computer.folder / "stderr.log"):
        assert not path.exists() or KEY.encode() not in path.read_bytes()
    assert "Traceback" not in (computer.folder / "stderr.log").read_text()


@pytest.fixture
def server(shared, ibm):
    return shared[2]


def finished(server, source=BELL, **arguments):
    job_id = server.call("run_on_hardware", circuit=source, **arguments)["job_id"]
    return server.call("get_job", job_id=job_id, wait_seconds=45)


def test_a_first_run_from_request_to_badge(shared, ibm, server):
    ibm.delay, ibm.hold_jobs = math.inf, True
    accepted = server.call("run_on_hardware", circuit=LOPSIDED, shots=50)
    job_id = accepted["job_id"]
    assert (accepted["status"], ibm.submissions) == ("queued", 0)
    ibm.delay = 0
    eventually(lambda: "remote_job_id" in server.call("get_job", job_id=job_id))
    waiting = server.call("get_job", job_id=job_id)
    assert (waiting["status"], waiting["backend"], waiting["remote_job_id"]) == ("queued", "ibm_lima", "job1")
    assert "hardware_run" not in server.call("get_progress")["badges"]

    ibm.jobs[0].state = {"status": "Running"}
    eventually(lambda: server.call("get_job", job_id=job_id)["status"] == "running")
    ibm.jobs[0].state = {"status": "Completed"}
    result = server.call("get_job", job_id=job_id, wait_seconds=45)["result"]
    assert (result["device"], result["counts"]) == ("ibm_lima", {"0101": 50})
    assert result["probabilities"] == pytest.approx({"0101": 1})
    assert result["fidelity"] == pytest.approx(1)
    assert result["new_badges"] == server.call("get_progress")["badges"] == ["hardware_run"]
    assert ibm.submissions == 1
    assert 0 < ibm.jobs[0].max_execution_time <= 60
    assert [event["type"] for event in shared[1].events() if event["data"].get("job_id") == job_id] == [
        "HardwareRunRequested",
        "HardwareSubmissionStarted",
        "HardwareJobSubmitted",
        "HardwareJobStarted",
        "HardwareRunCompleted",
    ]


def test_clients_are_told_that_it_spends_quota(server):
    (tool,) = (each for each in server.request("tools/list")["tools"] if each["name"] == "run_on_hardware")
    assert "quota" in tool["description"]
    assert not tool["annotations"]["readOnlyHint"] and not tool["annotations"].get("idempotentHint")


def test_a_named_device_and_the_fidelity_of_its_noisy_counts(ibm, server):
    ibm.misread = 100
    result = finished(server, circuit("ry(pi / 3) q[0];", 2), backend="ibm_nairobi", shots=1000)["result"]
    ideal = {"00": 0.75, "01": 0.25}
    assert result["device"] == ibm.jobs[0].device == "ibm_nairobi"
    assert result["probabilities"] == pytest.approx(ideal)
    assert result["counts"]["10"] + result["counts"]["11"] == 100
    assert result["fidelity"] == pytest.approx(hellinger_fidelity(ideal, result["counts"]))
    assert "100 shots" in result["explanation"] and "noise" in result["explanation"]


def test_a_wrong_answer_is_not_sent(ibm, server):
    reply = server.call("run_on_hardware", circuit=WRONG, exercise_id="1-1-a")
    assert (reply["check"]["passed"], reply["job_id"], reply["status"]) == (False, reply["check"]["job_id"], "done")
    assert server.call("list_jobs", limit=1)["jobs"][0]["kind"] == "check"
    assert ibm.requests == []


def test_inputs_and_gates_alone_reach_the_device(ibm, server):
    export = f"{HEADER}input float turn; qubit[200] q; bit c; rx(turn) q[199]; c = measure q[199];"
    for job in (finished(server, export, inputs={"turn": "pi"}), finished(server, "x q[0];", exercise_id="1-1-a")):
        assert job["result"]["probabilities"] == {"1": 1} and job["result"]["fidelity"] > 0.8


def test_noise_never_fails_a_right_answer(ibm, server):
    ibm.misread = 900
    job = finished(server, RIGHT["1-1-a"], exercise_id="1-1-a")
    assert (job["status"], job["result"]["counts"]) == ("done", {"0": 900, "1": 124})
    assert job["result"]["check"]["passed"]
    assert "1-1-a" in server.call("get_progress")["solved"]


def test_the_devices_and_their_queues_are_listed(ibm, server):
    ibm.devices["ibm_manila"].online = False
    listed = [each for each in server.call("list_backends")["backends"] if each["kind"] == "hardware"]
    assert [(each["name"], each["available"], each["max_qubits"], each["pending_jobs"]) for each in listed] == [
        ("ibm_lima", True, 5, 1),
        ("ibm_manila", False, 5, 4),
        ("ibm_nairobi", True, 7, 9),
    ]
    ibm.down = 500
    local, noisy, hardware = server.call("list_backends")["backends"]
    assert (local["available"], noisy["available"], hardware["available"]) == (True, True, False)
    assert "down" in hardware["reason"]


@pytest.mark.parametrize(
    ("switch", "value", "code", "words"),
    [
        ("reject_key", True, "backend_unavailable", ["rejects your key", "login service is down"]),
        ("login_down", True, "backend_unavailable", ["rejects your key", "login service is down"]),
        ("quota_spent", True, "quota_exhausted", ["nothing was sent", "`noisy`"]),
        ("pricing", "paygo", "backend_unavailable", ["nothing was sent", "QUANTUM_TUTOR_ALLOW_PAID"]),
    ],
)
def test_an_account_that_cannot_be_used_sends_nothing(ibm, server, switch, value, code, words):
    setattr(ibm, switch, value)
    job = finished(server)
    assert (job["status"], job["error"]["code"], ibm.submissions) == ("failed", code, 0)
    assert all(each in job["error"]["message"] for each in words)


def test_a_circuit_with_no_measurement_is_refused_at_once(ibm, server):
    refusal = server.refused("invalid_circuit", "run_on_hardware", circuit=f"{HEADER}qubit q; h q;")
    assert "no measurement" in refusal["message"]
    assert ibm.requests == []


@pytest.mark.parametrize(
    ("source", "device", "words"),
    [
        (circuit("h q;", 8), None, "has 8 qubits"),
        (FEED_FORWARD, "ibm_lima", "`ibm_lima` cannot do"),
        (circuit("h q[0]; c[0] = measure q[0]; while (c[0]) { h q[0]; c[0] = measure q[0]; }"), None, "loop"),
        (BELL, "ibm_nowhere", "Choose among `ibm_lima`"),
    ],
    ids=["qubits", "if", "while", "device"],
)
def test_a_circuit_that_does_not_fit_sends_nothing(ibm, server, source, device, words):
    job = finished(server, source, backend=device)
    assert (job["status"], ibm.submissions) == ("failed", 0)
    assert words in job["error"]["message"]


def test_a_refused_submission_quotes_ibm(ibm, server):
    ibm.refuse_submission = 400
    assert "Refused for the key ***" in finished(server)["error"]["message"]
    assert ibm.submissions == 1


def test_a_job_that_fails_at_ibm(ibm, server):
    ibm.fail_jobs = f"The fridge is too warm for {KEY}"
    job = finished(server)
    assert (job["status"], job["remote_job_id"]) == ("failed", "job1")
    assert "The fridge is too warm" in job["error"]["message"]


def test_a_job_cancelled_on_ibm_s_side(ibm, server):
    ibm.cancel_jobs = True
    job = finished(server)
    assert (job["status"], ibm.submissions) == ("cancelled", 1)
    assert "IBM's side" in job["message"]
