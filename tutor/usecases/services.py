"""What use cases work with. Nothing here is bound to a learner or a language."""

from dataclasses import dataclass, field, replace

import anyio
from anyio.abc import TaskGroup

from tutor.caller import Caller
from tutor.failures import child_failure
from tutor.storage.storage import Storage
from tutor.usecases.device_list import DeviceList
from workers import limits
from workers.messages.base import Request, Result
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.processes.runner import Runner
from workers.processes.turns import Turns


@dataclass(frozen=True)
class Services:
    storage: Storage
    runner: Runner
    children: Pool
    ibm_children: Pool
    tasks: TaskGroup
    long_lived: bool
    turns: Turns
    devices: DeviceList = field(default_factory=DeviceList)

    def seen_by(self, caller: Caller) -> "Services":
        return replace(self, storage=self.storage.under(caller.rules))

    async def ask_child(self, caller: Caller, request: Request[Result]) -> Result:
        """A query has no job to come back for, so it ends with the caller's own wait."""
        seconds = min(caller.longest_wait, limits.JOB_SECONDS)
        try:
            with anyio.move_on_after(caller.longest_wait):
                async with self.turns.taken(caller.learner):
                    return await self.children.call(request, seconds)
            raise ChildFailed("deadline")
        except ChildFailed as failure:
            raise child_failure(failure, seconds) from None
