"""Starting a child process. This imports little, so that a command can start one before it loads the rest."""

import subprocess
import sys

import anyio
from anyio.abc import Process

if sys.platform == "win32":
    # What a session of its own is elsewhere: Ctrl-C stays with us. Nor does a window open.
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
else:
    _CREATION_FLAGS = 0


async def launch(role: str) -> Process:
    # -P keeps a learner's own queue.py from shadowing a module; a session of its own keeps Ctrl-C for us.
    command = [sys.executable, "-P", "-m", "workers.processes.child", role]
    return await anyio.open_process(command, start_new_session=True, creationflags=_CREATION_FLAGS)
