"""The real client against the stand-in."""

import logging
import socket
import traceback

import pytest

from curriculum.catalogue import speaking
from tests.ibm_stand_in import INSTANCE, KEY, Device, StandIn
from workers.backends.ibm import wire
from workers.backends.ibm.backend import IbmBackend
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.backends.ibm.presence import may_have_account
from workers.messages.devices import PreparedJob
from workers.qasm.loading import load
from workers.refusal import Refusal

HEAD = 'OPENQASM 3.0; include "stdgates.inc";\n'
LOPSIDED = "qubit[3] q; bit[2] low; bit[2] high; x q[0]; cx q[0], q[2]; low = measure q[0:1]; high[0] = measure q[2];"
FEED_FORWARD = """qubit[3] q; bit[3] c; x q[0]; c[0] = measure q[0]; c[1] = measure q[1];
    if (c[0] == 1) { if (c[1] == 0) { x q[2]; } else { x q[1]; } } c[2] = measure q[2];"""
OTHER = INSTANCE.replace(":inst:", ":other:")


@pytest.fixture
def ibm(monkeypatch):
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **options):
        if host != "127.0.0.1":
            pytest.fail(f"The client looked for {host}")
        return resolve(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    with StandIn() as stand_in, speaking("en"):
        use(monkeypatch, stand_in.env())
        yield stand_in


@pytest.fixture
def backend(ibm):
    return IbmBackend()


def use(monkeypatch, environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)


def prepare(backend, source=LOPSIDED, device=None, shots=20, allow_paid=False):
    return backend.prepare(load(HEAD + source, max_qubits=200), device, shots, allow_paid)


def sent(backend):
    prepared = prepare(backend)
    return prepared, backend.submit(prepared, "tag", 20)


def raised(kind, function, *args, **options):
    with pytest.raises(kind) as caught:
        function(*args, **options)
    assert KEY not in "".join(traceback.format_exception(caught.value))
    return caught.value


def test_a_job_goes_through_three_separate_backends_in_our_bit_order(ibm):
    prepared = PreparedJob.model_validate_json(prepare(IbmBackend()).model_dump_json())
    assert ibm.submissions == 0
    job_id = IbmBackend().submit(prepared, "tag", 20)
    assert "circuit" not in prepared.placement().plain()
    assert IbmBackend().poll(prepared.placement(), job_id).plain() == {"status": "done", "counts": {"0101": 20}}
    (job,) = ibm.jobs
    assert (job.device, job.tags, job.shots, job.max_execution_time) == ("ibm_lima", ["tag"], 20, 30)


def test_nested_conditions_go_to_the_least_busy_device_that_has_control_flow(backend):
    prepared = prepare(backend, FEED_FORWARD)
    assert prepared.device == "ibm_manila"
    assert backend.poll(prepared, backend.submit(prepared, "tag", 20)).counts == {"101": 20}


def test_device_choice(ibm, backend):
    assert prepare(backend, device="ibm_nairobi").device == "ibm_nairobi"
    assert prepare(backend, "qubit[6] q; bit[6] c; c = measure q;").device == "ibm_nairobi"
    assert prepare(backend, shots=10_000).device == "ibm_manila"
    ibm.devices["ibm_lima"].online = False
    assert prepare(backend).device == "ibm_manila"
    assert "out of service" in raised(Refusal, prepare, backend, device="ibm_lima").message


def test_account_and_devices(ibm, backend):
    ibm.devices["ibm_manila"].online = False
    assert backend.account().plain() == {
        "instance": INSTANCE,
        "plan": "open",
        "paid": False,
        "seconds_used": 42,
        "seconds_limit": 600,
        "exhausted": False,
    }
    assert [device.plain() for device in backend.devices()] == [
        {"name": "ibm_lima", "qubits": 5, "pending_jobs": 1, "operational": True},
        {"name": "ibm_manila", "qubits": 5, "pending_jobs": 4, "operational": False},
        {"name": "ibm_nairobi", "qubits": 7, "pending_jobs": 9, "operational": True},
    ]


@pytest.mark.parametrize(
    ("source", "device", "code", "words"),
    [
        ("qubit q; bit c; h q;", None, "invalid_circuit", "no measurement"),
        ("qubit[8] q; bit[8] c; c = measure q;", None, "limit_exceeded", "8 qubits"),
        ("qubit[6] q; bit[6] c; c = measure q;", "ibm_lima", "limit_exceeded", "`ibm_lima` is 5"),
        (FEED_FORWARD, "ibm_lima", "backend_unavailable", "`ibm_lima` cannot do"),
        (LOPSIDED, "ibm_nowhere", "invalid_argument", "`ibm_lima`, `ibm_manila`, `ibm_nairobi`"),
    ],
)
def test_a_circuit_that_does_not_fit_is_refused(ibm, backend, source, device, code, words):
    refusal = raised(Refusal, prepare, backend, source, device)
    assert (refusal.code, ibm.submissions) == (code, 0)
    assert words in refusal.message


@pytest.mark.parametrize(
    "rest",
    [
        "if (c[0]) {\nc[1] = measure q[1]; }",
        "if (c[0]) { x q[1]; } else {\nreset q[1]; } c[1] = measure q[1];",
        "for int i in [0:1] { if (c[0]) { break; }\nc[1] = measure q[1]; }",
        "def f(qubit a, bit b) -> bit { if (b) { return 0; }\nreturn measure a; } c[1] = f(q[1], c[0]);",
    ],
)
def test_a_measurement_or_reset_that_depends_on_a_measurement_is_not_sent(ibm, backend, rest):
    refusal = raised(Refusal, prepare, backend, f"qubit[2] q; bit[2] c; h q; c[0] = measure q[0]; {rest}")
    assert (refusal.code, [error.line for error in refusal.errors]) == ("backend_unavailable", [3])
    assert "inside an `if`" in refusal.message


def test_a_measurement_under_a_condition_that_is_known_beforehand_is_sent(backend):
    prepared = prepare(backend, "qubit q; bit c; x q; int n = 1; if (n == 1) { c = measure q; }")
    assert backend.poll(prepared, backend.submit(prepared, "tag", 20)).counts == {"1": 20}


def test_the_time_allowed_covers_the_devices_own_pause_between_shots(ibm, backend):
    ibm.devices = {"ibm_berlin": Device("berlin", queue=0)}  # A Nighthawk, which waits 4 ms.
    assert 80 < prepare(backend, shots=20_000).max_execution_time < 4 * 80


def test_the_time_allowed_covers_slow_operations(backend):
    # Each of this device's measurements lasts 5.35 microseconds.
    source = "qubit q; bit c; for int i in [1:400] { h q; c = measure q; }"
    assert prepare(backend, source, "ibm_manila", shots=100_000).max_execution_time > 400 * 5.35e-6 * 100_000


@pytest.mark.parametrize("limit", ["usage_limit_ru", "usage_allocation_ru"])
def test_a_quota_in_resource_units(ibm, backend, limit):
    ibm.usage = {"usage_consumed_ru": 2.5, limit: 10}
    account = backend.account()
    assert (account.units_used, account.units_limit, account.seconds_limit, account.exhausted) == (2.5, 10, None, False)
    ibm.usage["usage_consumed_ru"] = 10.01
    assert raised(Refusal, prepare, backend).code == "quota_exhausted"


def test_the_stand_in_refuses_what_is_not_native(ibm, backend):
    prepared = prepare(backend, FEED_FORWARD).model_copy(update={"device": "ibm_lima"})
    assert "Not native" in raised(Refusal, backend.submit, prepared, "tag", 20).message
    assert ibm.jobs == []


def test_no_account(ibm, backend, monkeypatch):
    use(monkeypatch, ibm.env(account=False))
    assert not may_have_account()
    assert not backend.has_account()
    refusal = raised(Refusal, prepare, backend)
    assert refusal.code == "backend_unavailable"
    assert "quantum.cloud.ibm.com" in refusal.message
    assert "`noisy`" in refusal.message
    assert ibm.requests == list(ibm.home.iterdir()) == []
    ibm.save_account().write_text("{}")
    assert not backend.has_account()


@pytest.mark.parametrize(
    "content", [f'{{"default": {{"token": "{KEY}', "", "[1]", f'{{"default-ibm-cloud": {{"token": ["{KEY}"]}}}}']
)
def test_a_damaged_account_file_is_named(ibm, backend, monkeypatch, content):
    use(monkeypatch, ibm.env(account=False))
    path = ibm.save_account()
    path.write_text(content)
    assert str(path) in raised(Refusal, backend.has_account).message


def test_the_service_is_kept_until_the_saved_account_changes(ibm, backend, monkeypatch):
    use(monkeypatch, ibm.env(account=False))
    ibm.save_account(instance="inst")
    assert backend.has_account()
    assert backend.find(INSTANCE, "tag") == []
    ibm.requests.clear()
    backend.find(INSTANCE, "tag")
    assert ibm.requests == [("GET", "/jobs")]
    ibm.save_account(token="another-made-up-key")
    raised(Unreachable, backend.find, INSTANCE, "tag")


@pytest.mark.parametrize("switch", ["reject_key", "login_down"])
def test_a_failed_login_names_both_causes_and_can_be_mended(ibm, backend, switch):
    setattr(ibm, switch, True)
    for call in (backend.account, backend.devices, lambda: prepare(backend)):
        message = raised(Refusal, call).message
        assert "rejects your key" in message
        assert "login service is down" in message
    setattr(ibm, switch, False)
    assert not backend.account().exhausted


def test_a_key_saved_in_the_wrong_way(backend, monkeypatch):
    monkeypatch.setenv("QISKIT_IBM_INSTANCE", KEY)
    assert "no access to the instance `***`" in raised(Refusal, backend.account).message
    monkeypatch.setenv("QISKIT_IBM_TOKEN", f'"{KEY}"')
    assert "quotation marks" in raised(Refusal, backend.account).message


def test_a_spent_quota_sends_nothing(ibm, backend):
    prepared = prepare(backend)
    ibm.quota_spent = True
    assert backend.account().exhausted
    assert raised(Refusal, prepare, backend).code == "quota_exhausted"
    assert raised(Refusal, backend.submit, prepared, "tag", 20).code == "quota_exhausted"
    assert ibm.submissions == 0


@pytest.mark.parametrize("pricing", ["paygo", None])
def test_an_instance_not_known_to_be_free_needs_permission(ibm, backend, pricing):
    ibm.pricing = pricing
    assert backend.account().paid
    assert "QUANTUM_TUTOR_ALLOW_PAID" in raised(Refusal, prepare, backend).message
    assert prepare(backend, allow_paid=True).paid


def test_the_free_instance_comes_first_and_a_job_stays_with_its_instance(ibm, backend, monkeypatch):
    monkeypatch.setenv("QISKIT_IBM_INSTANCE", "")
    ibm.other_instances = {OTHER: "paygo"}
    assert prepare(backend, allow_paid=True).instance == INSTANCE
    ibm.quota_spent = True
    assert raised(Refusal, prepare, backend).code == "quota_exhausted"
    job_id = backend.submit(prepare(backend, allow_paid=True), "tag", 20)
    assert (backend.find(OTHER, "tag"), backend.find(INSTANCE, "tag")) == ([job_id], [])


@pytest.mark.parametrize("status", [504, 500, 503, 408, 307, 0])
def test_an_unclear_answer_makes_one_job_which_its_tag_finds(ibm, backend, status):
    prepared = prepare(backend)
    ibm.submission_status, ibm.search_misses = status, 1
    raised(Unreachable, backend.submit, prepared, "tag", 20)
    assert ibm.submissions == len(ibm.jobs) == 1
    assert [backend.find(INSTANCE, tag) for tag in ("tag", "tag", "other")] == [[], [ibm.jobs[0].id], []]


def test_a_submission_left_unanswered_times_out(ibm, backend, monkeypatch):
    monkeypatch.setattr(wire, "SUBMISSION_SECONDS", 0.3)
    prepared = prepare(backend)
    ibm.hold_submission = True
    raised(Unreachable, backend.submit, prepared, "tag", 20)
    assert backend.find(INSTANCE, "tag") == ["job1"]
    assert ibm.submissions == 1


@pytest.mark.parametrize(
    ("status", "code"), [(409, "quota_exhausted"), (400, "backend_unavailable"), (401, "backend_unavailable")]
)
def test_a_refused_submission_quotes_ibm_without_the_key(ibm, backend, status, code):
    ibm.refuse_submission = status
    refusal = raised(Refusal, sent, backend)
    assert (refusal.code, ibm.submissions) == (code, 1)
    assert "Refused for the key ***. Ask your administrator" in refusal.message


@pytest.mark.parametrize(
    ("switch", "value", "submissions"), [("refuse_submission", 429, 1), ("down", 500, 0), ("reject_key", True, 0)]
)
def test_a_submission_that_certainly_failed_may_be_tried_again(ibm, backend, switch, value, submissions):
    prepared, usual = prepare(backend), getattr(ibm, switch)
    setattr(ibm, switch, value)
    raised(NotSent, backend.submit, prepared, "tag", 20)
    assert (ibm.submissions, ibm.jobs) == (submissions, [])
    setattr(ibm, switch, usual)
    assert backend.submit(prepared, "tag", 20) == "job1"


@pytest.mark.parametrize("outage", ["errors", "slow", "no network"])
def test_an_outage_is_never_an_empty_answer(ibm, backend, monkeypatch, outage):
    job = sent(backend)
    if outage == "errors":
        ibm.down = 429
    elif outage == "slow":
        monkeypatch.setattr(wire, "ANSWER_SECONDS", 0.05)
        ibm.delay = 60
    else:
        ibm.stop()
    raised(Unreachable, backend.find, INSTANCE, "tag")
    raised(Unreachable, backend.poll, *job)
    raised(Unreachable, backend.cancel, INSTANCE, job[1])
    raised(Unreachable, backend.devices)
    raised(Unreachable, prepare, backend)
    raised(NotSent, backend.submit, job[0], "tag", 20)


def test_a_job_outlives_every_kind_of_failed_poll(ibm, backend, monkeypatch):
    ibm.hold_jobs = True
    job = sent(backend)
    ibm.poll_failures = [429, 500, 503, 0, 401, 403]
    for left in reversed(range(6)):
        raised(Unreachable, backend.poll, *job)
        assert len(ibm.poll_failures) == left
    ibm.login_down = True
    raised(Unreachable, backend.poll, *job)
    ibm.login_down = False
    use(monkeypatch, ibm.env(account=False))
    raised(Unreachable, backend.poll, *job)
    use(monkeypatch, ibm.env())
    assert backend.poll(*job).plain() == {"status": "queued"}
    ibm.release()
    ibm.late_results = 1
    assert backend.poll(*job).plain() == {"status": "running"}
    assert backend.poll(*job).counts == {"0101": 20}


def test_what_ibm_says_of_a_job(ibm, backend):
    job = sent(backend)
    ibm.fail_jobs = f"Too warm for {KEY}"
    assert backend.poll(*job).plain() == {"status": "failed", "reason": "Too warm for *** (1517)"}
    for state, expected in [
        ({"status": "Validating"}, {"status": "running"}),
        ({"status": "Cancelled"}, {"status": "cancelled"}),
        ({"status": "Failed"}, {"status": "failed", "reason": "IBM gave no reason."}),
        (
            {"status": "Failed", "reason": "Hot.", "reason_code": 1517, "reason_solution": f"Resend, {KEY}"},
            {"status": "failed", "reason": "Hot. Resend, *** (1517)"},
        ),
        (
            {"status": "Cancelled", "reason": "Retired", "reason_solution": "Choose another."},
            {"status": "cancelled", "reason": "Retired. Choose another."},
        ),
        ({"status": "Cancelled", "reason": "Long", "reason_code": 1305}, {"status": "failed", "reason": "Long (1305)"}),
    ]:
        ibm.jobs[0].state = state
        assert backend.poll(*job).plain() == expected
    assert raised(Refusal, backend.poll, job[0], "job9").code == "unknown_job"


def test_cancelling_stops_a_queued_job_and_keeps_a_result_that_came_first(ibm, backend):
    ibm.hold_jobs = True
    queued, finished = sent(backend), sent(backend)
    assert backend.find(INSTANCE, "tag") == [queued[1], finished[1]]
    backend.cancel(INSTANCE, queued[1])
    ibm.release()
    backend.cancel(INSTANCE, finished[1])
    assert [backend.poll(*job).status for job in (queued, finished)] == ["cancelled", "done"]


def test_the_key_reaches_no_log_warning_or_stream(ibm, backend, caplog, capfd, recwarn):
    client = logging.getLogger("qiskit_ibm_runtime")
    client.addHandler(caplog.handler)
    try:
        with caplog.at_level(logging.DEBUG), caplog.at_level(logging.DEBUG, client.name):
            job = sent(backend)
            ibm.fail_jobs = KEY
            backend.poll(*job)
            ibm.reject_key = True
            raised(Unreachable, backend.poll, *job)
            raised(Refusal, backend.account)
    finally:
        client.removeHandler(caplog.handler)
    assert KEY not in caplog.text + "".join(capfd.readouterr()) + "".join(str(each.message) for each in recwarn)
