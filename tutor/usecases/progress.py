"""Looking at one's progress."""

from curriculum.course import CORE
from tutor.caller import Caller
from tutor.domain.history import History
from tutor.replies import Progress
from tutor.usecases.services import Services


async def get_progress(services: Services, caller: Caller, course: str = CORE) -> Progress:
    return services.storage.progress(await published_history(services, caller), course)


async def published_history(services: Services, caller: Caller) -> History:
    """Looking also creates the progress file, or mends it."""
    histories = services.storage.histories
    history = await histories.read(caller.learner)
    await histories.publish(caller.learner, history)
    return history
