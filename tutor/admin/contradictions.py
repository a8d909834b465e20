"""Events that the product could not have written. This finds a careless edit; only a regrade finds a careful one."""

from curriculum.course import course_of
from tutor.domain import events

_CLOSES = {
    events.ExercisePassed: events.ExerciseSubmitted,
    events.ExerciseFailed: events.ExerciseSubmitted,
    events.SubmissionRejected: events.ExerciseSubmitted,
    events.RunCompleted: events.RunRequested,
    events.HardwareRunCompleted: events.HardwareRunRequested,
}


class Contradictions:
    """Follows events in order."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[str, events.Request]] = {}

    def found_in(self, stream: str, event: events.Event) -> bool:
        """Whether it contradicts itself, or the request that it answers."""
        if isinstance(event, events.Request):
            self._open[event.job_id] = stream, event
        elif isinstance(event, events.Outcome) and event.job_id in self._open:
            asker, request = self._open.pop(event.job_id)
            if asker != stream or not _answers(event, request):
                return True
        return _contradicts_itself(event)


def _answers(outcome: events.Outcome, request: events.Request) -> bool:
    if isinstance(outcome, events.Verdict) and isinstance(request, events.ExerciseSubmitted):
        return outcome.exercise_id == request.exercise_id
    return isinstance(request, _CLOSES.get(type(outcome), events.Request))


def _contradicts_itself(event: events.Event) -> bool:
    if isinstance(event, events.ExerciseEvent) and course_of(event.exercise_id) != event.course:
        return True
    if isinstance(event, events.Verdict):
        passed, told = isinstance(event, events.ExercisePassed), event.result
        is_of_another = told.data().get("exercise_id", event.exercise_id) != event.exercise_id
        return is_of_another or told.passed not in (passed, None) or (passed and told.diagnosis is not None)
    if isinstance(event, events.QuestionAnswered):
        blames = event.result.misconception or event.result.diagnosis
        return event.result.data().get("correct", event.correct) != event.correct or bool(event.correct and blames)
    return False
