"""The job table as the log determines it."""

from dataclasses import replace

from eventstore.records import Job
from tutor.domain import events


class JobRows:
    """Follows facts in order. It holds only the jobs still open, so it stays small on any log."""

    def __init__(self) -> None:
        self.open: dict[str, Job] = {}

    def is_orphan(self, fact: events.Fact) -> bool:
        """Whether it is about a job that was never opened, or is closed already."""
        return (
            isinstance(fact, events.JobFact) and not isinstance(fact, events.Request) and fact.job_id not in self.open
        )

    def follow(self, learner: str, fact: events.Fact) -> Job | None:
        """The finished job, when `fact` closes one."""
        if isinstance(fact, events.Request):
            self.open[fact.job_id] = Job(fact.job_id, learner, fact.kind, fact.backend, {})
        elif isinstance(fact, events.HardwareJobSubmitted) and fact.job_id in self.open:
            self.open[fact.job_id] = replace(self.open[fact.job_id], backend=fact.device, remote_id=fact.remote_job_id)
        elif isinstance(fact, events.Outcome) and fact.job_id in self.open:
            return replace(self.open.pop(fact.job_id), status=fact.closes_as)
        return None
