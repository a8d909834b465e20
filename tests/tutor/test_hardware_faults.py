"""The real tools and IBM's real client against a stand-in that misbehaves. In process, so that pauses can be short."""

import math
import time
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from eventstore.records import Job
from tests.computer import RIGHT, eventually
from tests.ibm_stand_in import KEY, StandIn
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.domain.rules import Rules
from tutor.handlers import hardware as hardware_job
from tutor.handlers.hardware import pause_after
from tutor.settings import Settings
from tutor.tools import TOOLS
from tutor.usecases.devices import backends, hardware
from tutor.usecases.devices.backends import account
from tutor.usecases.jobs import look_afresh
from workers.backends.ibm.wire import ANSWER_SECONDS
from workers.processes import runner
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.refusal import Refusal

SEARCH, POLL = ("GET", "/jobs"), ("GET", "/jobs/job1")
COUNTS = {"01": 20}
CALLER = Caller("default", "en")


class Tutor:
    def __init__(self, portal, services):
        self.portal, self.services = portal, services

    def call(self, tool, **arguments):
        reply = self.portal.call(TOOLS[tool].call, self.services, CALLER, arguments).plain()
        assert KEY not in str(reply)
        return reply

    def send(self):
        self.job_id = self.call("run_on_hardware", circuit=RIGHT["1-2-a"], shots=20)["job_id"]

    def job(self, wait=0):
        return self.call("get_job", job_id=self.job_id, wait_seconds=wait)

    def says(self, words):
        return eventually(lambda: words in (job := self.job()).get("message", "") and job)

    def cancel(self):
        return self.call("cancel_job", job_id=self.job_id)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    settings = Settings(home=tmp_path_factory.mktemp("faults"), lang="en")
    with StandIn() as ibm, pytest.MonkeyPatch.context() as patch, start_blocking_portal() as portal:
        for name, value in ibm.env().items():
            patch.setenv(name, value)
        patch.setattr(runner, "POLL_SECONDS", 0.02)
        patch.setattr(hardware_job, "pause_after", lambda _: 0.02)
        patch.setattr(hardware_job, "LEAST_LOOKS", 4)
        patch.setattr("tutor.usecases.jobs._CANCEL_SECONDS", 0)
        with portal.wrap_async_context_manager(open_services(personal_storage(settings))) as services:
            yield ibm, Tutor(portal, services)
    assert KEY.encode() not in settings.database.read_bytes()


@pytest.fixture
def ibm(shared):
    shared[0].reset()
    return shared[0]


@pytest.fixture
def tutor(shared, ibm):
    return shared[1]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(hardware_job, "DOUBT_SECONDS", 0)


@pytest.fixture
def queued(tutor, ibm):
    ibm.hold_jobs = True
    tutor.send()
    eventually(lambda: POLL in ibm.requests)


def meddle(monkeypatch, task, action):
    """Runs `action` before each call of one of the children's tasks."""
    call = Pool.call

    async def meddled(pool, request, *seconds):
        if request.task == task:
            action(request)
        return await call(pool, request, *seconds)

    monkeypatch.setattr(Pool, "call", meddled)


def fail(error, _):
    raise error


@pytest.mark.parametrize("status", [504, 500, 0])
def test_an_unconfirmed_job_is_found_by_its_tag_though_searches_miss_it(ibm, tutor, status):
    ibm.submission_status, ibm.search_misses = status, 6
    tutor.send()
    assert tutor.job(45)["result"]["counts"] == COUNTS
    assert (ibm.submissions, ibm.requests.count(SEARCH)) == (1, 7)


def test_a_submission_that_stays_unknown_says_so(ibm, tutor, impatient):
    ibm.refuse_submission = 503
    tutor.send()
    job = tutor.job(45)
    assert (job["status"], job["error"]["code"]) == ("failed", "submission_unknown")
    assert f"quantum-tutor-{tutor.job_id}" in job["error"]["message"]
    assert (ibm.submissions, ibm.requests.count(SEARCH)) == (1, 4)


@pytest.mark.parametrize(("status", "counts"), [(503, True), (400, False)])
def test_a_failed_run_counts_against_a_student_s_share_if_ibm_may_have_it(ibm, tutor, impatient, status, counts):
    student = Caller(f"student-{status}", "en", rules=Rules(hardware_runs=1))

    def call(tool, arguments):
        return tutor.portal.call(TOOLS[tool].call, tutor.services, student, arguments)

    ibm.refuse_submission = status
    sent = call("run_on_hardware", {"circuit": RIGHT["1-2-a"]})
    assert call("get_job", {"job_id": sent.job_id, "wait_seconds": 45}).status == "failed"
    assert tutor.portal.call(account, tutor.services, student).usable is not counts
    if counts:
        with pytest.raises(Refusal) as refused:
            call("run_on_hardware", {"circuit": RIGHT["1-2-a"]})
        assert (refused.value.code, ibm.submissions) == ("quota_exhausted", 1)


def test_a_search_that_fails_is_not_a_miss(ibm, tutor, impatient):
    ibm.submission_status, ibm.hold_submission = 504, True
    tutor.send()
    eventually(lambda: ibm.jobs)
    ibm.down = 503
    ibm.release()
    eventually(lambda: ibm.requests.count(SEARCH) > 6)
    assert "unknown whether it exists" in tutor.says("HTTP 503")["message"]
    ibm.down = None
    assert (tutor.job(45)["status"], ibm.submissions) == ("done", 1)


def test_a_submission_turned_away_as_too_frequent_is_made_again(ibm, tutor):
    ibm.refuse_submission = 429
    tutor.send()
    tutor.says("HTTP 429")
    ibm.refuse_submission = None
    assert (tutor.job(45)["status"], len(ibm.jobs)) == ("done", 1)


def test_tries_to_send_outlast_the_minute_over_which_ibm_counts_them(ibm, tutor, monkeypatch):
    pauses, postpone = [], hardware_job._Update.postpone

    def hurried(update, seconds, *rest):
        pauses.append(seconds)
        postpone(update, 0, *rest)

    monkeypatch.setattr(hardware_job._Update, "postpone", hurried)
    ibm.refuse_submission = 429
    tutor.send()
    assert "HTTP 429" in tutor.job(45)["error"]["message"]
    assert max(pauses) > 60 and ibm.jobs == []


def test_a_quota_in_resource_units_is_told(ibm, tutor):
    ibm.usage = {"usage_consumed_ru": 5.376124, "usage_limit_ru": 10}
    account = tutor.portal.call(backends.account, tutor.services, CALLER)
    assert (account.usable, account.units_left) == (True, 4.624) and "4,624 sur 10" in account.message


def test_a_worker_that_slept_past_the_search_sends_nothing(ibm, tutor, monkeypatch):
    def oversleep(request):
        request.prepared.send_by -= hardware_job.DOUBT_SECONDS

    meddle(monkeypatch, "hardware.submit", oversleep)
    monkeypatch.setattr(hardware_job, "MOST_TRIES_TO_SEND", 1)
    tutor.send()
    assert "could not be sent" in tutor.job(45)["error"]["message"]
    assert ibm.submissions == 0


def test_twins_are_cancelled_even_if_that_fails_at_first(ibm, tutor):
    ibm.submission_status, ibm.twins, ibm.hold_jobs, ibm.refuse_cancel = 504, 2, True, 500
    tutor.send()
    assert tutor.says("has not worked yet")["remote_job_id"] == "job1"
    ibm.refuse_cancel = None
    eventually(lambda: [ibm.status(job) for job in ibm.jobs] == ["Queued", "Cancelled", "Cancelled"])
    ibm.release()
    assert "copy" not in tutor.job(45)["result"].get("message", "")


def test_a_twin_that_cannot_be_cancelled_is_named_and_hides_no_result(ibm, tutor):
    ibm.submission_status, ibm.twins, ibm.refuse_cancel = 504, 1, 403
    tutor.send()
    result = tutor.job(45)["result"]
    assert result["counts"] == COUNTS
    assert "`job1-twin0`" in result["message"]


def test_a_job_outlives_failed_polls_and_logins(ibm, tutor, queued):
    ibm.poll_failures = [429, 500, 503, 0, 404, 401, 404, 403]
    eventually(lambda: not ibm.poll_failures)
    ibm.down = 0
    assert tutor.says("did not answer")["status"] == "queued"
    ibm.reject_key, ibm.down = True, None
    assert "do not send it a second time" in tutor.says("rejects your key")["message"]
    ibm.reject_key, ibm.late_results = False, 2
    ibm.release()
    assert (tutor.job(45)["result"]["counts"], ibm.submissions) == (COUNTS, 1)


def test_a_job_deleted_at_ibm_ends(ibm, tutor, queued, impatient):
    ibm.jobs = []
    assert "does not know the job `job1`" in tutor.job(45)["error"]["message"]


@pytest.mark.parametrize("results", [(200, {"schema_version": "v99"}), (200, "<html>"), (204, None), (404, None)])
def test_a_result_that_can_never_be_read_ends_the_job(ibm, tutor, impatient, results):
    ibm.results = results
    tutor.send()
    job = tutor.job(45)
    assert (job["status"], job["error"]["code"], ibm.submissions) == ("failed", "result_unreadable", 1)
    assert "`job1`" in job["error"]["message"]


def test_an_outage_of_results_is_waited_out_for_longer(ibm, tutor, impatient, monkeypatch):
    ibm.results = (500, None)
    tutor.send()
    eventually(lambda: ibm.requests.count(POLL) > 6)
    assert tutor.says("cannot be read yet")["status"] == "running"
    monkeypatch.setattr(hardware_job, "OUTAGE_SECONDS", 0)
    assert tutor.job(45)["error"]["code"] == "result_unreadable"


@pytest.mark.parametrize("error", [ChildFailed("memory"), RuntimeError("a fault of ours")])
def test_counts_survive_a_comparison_that_fails(tutor, monkeypatch, error):
    meddle(monkeypatch, "device_results.compare_with_ideal", partial(fail, error))
    tutor.send()
    result = tutor.job(45)["result"]
    assert result["counts"] == COUNTS
    assert "fidelity" not in result and "no fidelity" in result["warnings"][0]["message"]


def test_a_fault_of_ours_while_polling_is_said_and_loses_nothing(ibm, tutor, queued, monkeypatch):
    meddle(monkeypatch, "hardware.poll", partial(fail, RuntimeError("a fault of ours")))
    tutor.says("keeps being interrupted")
    monkeypatch.undo()
    ibm.release()
    assert tutor.job(45)["result"]["counts"] == COUNTS


def test_another_account_is_never_spent_for_a_job(ibm, tutor, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(hardware, "account_mark", lambda: "another")
        patch.setattr(hardware_job, "POLL_SECONDS", 0)
        tutor.send()
        assert tutor.says("no running Quantum Tutor has the IBM account")["status"] == "queued"
    assert (tutor.cancel()["status"], ibm.requests) == ("cancelled", [])


def test_a_cancel_during_the_submission_reaches_ibm(ibm, tutor):
    ibm.hold_submission = ibm.hold_jobs = True
    tutor.send()
    eventually(lambda: ibm.jobs)
    assert "cancellation is under way" in tutor.cancel()["message"]
    ibm.hold_submission = False
    assert (tutor.job(45)["status"], ibm.status(ibm.jobs[0])) == ("cancelled", "Cancelled")


def test_a_cancel_of_an_unconfirmed_job_waits_until_it_is_found(ibm, tutor):
    ibm.submission_status, ibm.search_misses, ibm.hold_jobs = 504, math.inf, True
    tutor.send()
    tutor.says("unknown whether it exists")
    assert "as soon as it is found" in tutor.cancel()["message"]
    ibm.search_misses = 0
    assert (tutor.job(45)["status"], ibm.status(ibm.jobs[0]), ibm.submissions) == ("cancelled", "Cancelled", 1)


def test_a_cancel_during_a_submission_that_is_turned_away_sends_no_other(ibm, tutor):
    ibm.hold_submission, ibm.refuse_submission = True, 429
    tutor.send()
    eventually(lambda: ibm.submissions)
    tutor.cancel()
    ibm.release()
    assert (tutor.job(45)["status"], ibm.submissions) == ("cancelled", 1)


@pytest.mark.parametrize("state", ["Queued", "Running"])
def test_a_cancel_at_ibm_is_repeated_until_it_works(ibm, tutor, queued, state):
    ibm.jobs[0].state, ibm.refuse_cancel = {"status": state}, 503
    tutor.cancel()
    tutor.says("has not worked yet")
    ibm.refuse_cancel = None
    assert (tutor.job(45)["status"], ibm.status(ibm.jobs[0])) == ("cancelled", "Cancelled")


def test_a_result_that_came_before_the_cancel_is_kept(ibm, tutor, queued):
    ibm.down = 503
    tutor.says("HTTP 503")
    ibm.release()
    tutor.cancel()
    ibm.down = None
    assert tutor.job(45)["result"]["counts"] == COUNTS
    assert tutor.cancel()["result"]["counts"] == COUNTS


def test_pauses_grow_and_leave_room_under_15_seconds_for_five_minutes():
    pauses = [pause_after(age) for age in range(100_000)]
    assert pauses == sorted(pauses) and pauses[0] < pauses[300] < pauses[-1]
    assert max(pauses[300], ANSWER_SECONDS) + 1 < 15


def test_a_slow_or_failed_poll_adds_neither_a_pause_nor_a_login(ibm, tutor, queued, monkeypatch):
    pauses, postponed = [], Job.postponed

    def recorded(job, until, status):
        pauses.append(max(0, until - time.time()))
        return postponed(job, until, status)

    ibm.delay, ibm.down = 0.2, 503
    tutor.says("HTTP 503")
    ibm.requests.clear()
    monkeypatch.setattr(hardware_job, "pause_after", lambda _: 0.2)
    monkeypatch.setattr(Job, "postponed", recorded)
    eventually(lambda: len(pauses) > 2)
    assert (pauses[1:3], set(ibm.requests)) == ([0, 0], {POLL})
    ibm.delay, ibm.down = 0, None
    ibm.release()
    assert tutor.job(45)["status"] == "done"


def test_a_fresh_look_does_not_wait_for_the_next_poll_and_old_news_says_its_age(ibm, tutor, monkeypatch):
    monkeypatch.setattr(hardware_job, "pause_after", lambda _: 3000)
    ibm.hold_jobs = True
    tutor.send()
    tutor.says("waiting its turn")
    look = partial(tutor.portal.call, look_afresh, tutor.services, CALLER, tutor.job_id, 45)
    assert look().status == "queued"
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", partial(float, time.time() + 630))
        assert "10 minutes ago" in tutor.job()["message"]
    ibm.release()
    assert look().result["counts"] == COUNTS


def test_a_list_of_devices_that_comes_late_serves_the_next_call(ibm, tutor, monkeypatch):
    monkeypatch.setattr(backends, "_LISTING_SECONDS", 0.01)
    ibm.delay = 0.1
    eventually(lambda: tutor.call("list_backends")["backends"][-1]["name"] == "ibm_nairobi")
    assert ibm.requests.count(("GET", "/backends")) == 1


def test_a_cancel_before_the_submission_sends_nothing(ibm, tutor):
    ibm.delay = math.inf
    tutor.send()
    eventually(lambda: ibm.requests)
    assert tutor.cancel()["status"] == "cancelled"
    cancelled, ibm.delay = tutor.job_id, 0
    tutor.send()
    assert tutor.job(45)["status"] == "done"
    assert [job.tags for job in ibm.jobs] == [[f"quantum-tutor-{tutor.job_id}"]]
    assert tutor.call("get_job", job_id=cancelled)["status"] == "cancelled"
