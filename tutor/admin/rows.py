"""The job table as the log determines it."""

from dataclasses import replace

from eventstore.records import Job
from tutor.domain import events


class JobRows:
    """Follows events in order. It holds only the jobs still open, so it stays small on any log."""

    def __init__(self) -> None:
        self.open: dict[str, Job] = {}

    def is_orphan(self, event: events.Event) -> bool:
        """Whether it is about a job that was never opened, or is closed already."""
        return (
            isinstance(event, events.JobEvent)
            and not isinstance(event, events.Request)
            and event.job_id not in self.open
        )

    def follow(self, learner: str, event: events.Event) -> Job | None:
        """The finished job, when `event` closes one."""
        if isinstance(event, events.Request):
            self.open[event.job_id] = Job(event.job_id, learner, event.kind, event.backend, {})
        elif isinstance(event, events.HardwareJobSubmitted) and event.job_id in self.open:
            self.open[event.job_id] = replace(
                self.open[event.job_id], backend=event.device, remote_id=event.remote_job_id
            )
        elif isinstance(event, events.Outcome) and event.job_id in self.open:
            return replace(self.open.pop(event.job_id), status=event.closes_as)
        return None
