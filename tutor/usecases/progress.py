"""Looking at one's progress."""

from curriculum.course import CORE
from tutor.caller import Caller
from tutor.domain.history import History
from tutor.replies import AssignmentView, Progress
from tutor.usecases.services import Services


async def get_progress(services: Services, caller: Caller, course: str = CORE) -> Progress:
    storage, history = services.storage, await published_history(services, caller)
    progress, now = storage.progress(history, course), storage.histories.clock()
    # Added here, since the progress file holds nothing that depends on the clock.
    progress.reviews_due = sum(due <= now for due in storage.schedule(history).values()) or None
    progress.assignments = [
        AssignmentView(
            id=each.id,
            title=each.title,
            deadline=each.deadline.isoformat(),
            unsolved=[exercise for exercise in each.exercises if not history.passed(exercise)],
            has_questions=bool(each.questions or each.tests),
        )
        for each in caller.rules.assignments
        if each.is_open and now <= each.deadline
    ] or None
    if storage.progress_files:
        progress.warning = storage.progress_files.known_loss(caller.learner, history)
    return progress


async def lost_progress(services: Services, caller: Caller) -> str | None:
    """What to say if the database has lost some."""
    files = services.storage.progress_files
    return files.known_loss(caller.learner, await published_history(services, caller)) if files else None


async def published_history(services: Services, caller: Caller) -> History:
    """Looking also creates the progress file, or mends it."""
    histories = services.storage.histories
    history = await histories.read(caller.learner)
    await histories.publish(caller.learner, history)
    return history
