"""What is said of a verdict, of a test and of a date."""

from datetime import datetime

from curriculum.catalogue import say
from curriculum.course import ModuleOutline
from tutor.domain.answers import ModuleTest
from tutor.domain.progress import CourseStatus
from tutor.replies import ModuleTestScore
from workers.messages.questions import Marking, Variant


def date_text(time: datetime) -> str:
    """In this computer's time zone."""
    local = time.astimezone()
    return say("quiz-date", day=local.day, month=local.month, year=str(local.year))


def feedback(variant: Variant, marking: Marking) -> str:
    if marking.correct:
        verdict = [say("quiz-right"), marking.reason]
    elif variant.kind == "circuit":
        # A diagnosis may end on a line of its own, such as what was obtained.
        right = say("quiz-right-circuit", circuit=variant.right_answer.strip())
        verdict = [say("quiz-wrong"), f"{marking.reason}\n\n{right}"]
    else:
        options = [f"{option.id}) {option.text}" for option in variant.options or () if option.right]
        right = " ; ".join(options) or f"`{variant.right_answer}`"
        # What is said of a line names the right one already.
        verdict = [
            say("quiz-wrong"),
            marking.reason,
            None if variant.kind == "line" and marking.reason else say("quiz-right-answer", answer=right),
        ]
    return " ".join(filter(None, verdict)) + f"\n\n{variant.explanation}"


def score_of(test: ModuleTest) -> ModuleTestScore:
    return ModuleTestScore(
        size=test.size, answered=test.answered, right=test.right, passed=test.passed if test.finished else None
    )


def outcome_of_test(status: CourseStatus, module: ModuleOutline, test: ModuleTest) -> str:
    if not test.passed:
        return say("quiz-test-failed", id=module.id, right=test.right, size=test.size)
    opened = status.after(module)
    parts = [say("quiz-test-passed", id=module.id, right=test.right, size=test.size)]
    parts += [say("study-module-opened", id=opened.id, title=opened.title)] if opened else []
    return " ".join(parts)
