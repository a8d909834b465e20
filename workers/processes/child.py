"""A child process: reads one call a line, writes one answer a line, and ends with its parent."""

import ctypes
import faulthandler
import json
import logging
import os
import signal
import sys
import threading
import traceback
from importlib import import_module
from queue import SimpleQueue
from typing import BinaryIO, get_type_hints

from curriculum.catalogue import speaking
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.messages.base import Answer, Call
from workers.refusal import Refusal

_PR_SET_PDEATHSIG = 1
_GRACE_SECONDS = 10

# A first call pays for imports and for the parser's tables.
_SAMPLE = 'OPENQASM 3.0; include "stdgates.inc"; qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;'
_SAMPLE_CHECK = {"circuit": _SAMPLE, "criteria": {"forbidden_outcomes": ["01"]}, "backend": "local", "seed": 0}
_WARM_UPS = {
    "local": Call(task="checking.check", language="fr", seconds=0, request=_SAMPLE_CHECK),
    "ibm": Call(task="hardware.has_account", language="fr", seconds=0, request={}),
}


def _answer(call: Call) -> Answer:
    # A task's module is imported when first needed.
    module, function = call.task.split(".")
    task = getattr(import_module(f"workers.tasks.{module}"), function)
    try:
        with speaking(call.language):
            request = get_type_hints(task)["request"].model_validate(call.request)
            return Answer(kind="reply", content=task(request).plain())
    except Refusal as refusal:
        return Answer(kind="refusal", content=refusal.plain())
    except NotSent as error:
        return Answer(kind="not_sent", message=error.message)
    except Unreachable as error:
        return Answer(kind="unreachable", message=error.message)
    except MemoryError:
        return Answer(kind="out_of_memory")


def _own_streams() -> tuple[BinaryIO, BinaryIO]:
    """The pipes to the parent, moved away from descriptors 0 and 1.

    A library may print. And on Windows, a DLL looks at descriptor 0 as it loads, and hangs if that is being read.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(lines: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    for line in lines:
        calls.put(line)
    os._exit(0)


def main(role: str) -> None:
    # Aer holds the GIL, so the thread that sees input end may not get to run. Linux can kill us instead;
    # elsewhere the deadline below is what ends a child that was busy in Aer.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    lines, answers = _own_streams()
    faulthandler.enable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable()
    # Threads cost more than they give on the small products done here. Aer has its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _answer(_WARM_UPS[role])
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines, calls), daemon=True).start()
    answer = Answer(kind="ready", content={"pid": os.getpid()})
    while True:
        answers.write(json.dumps(dict(answer)).encode() + b"\n")
        answers.flush()
        faulthandler.cancel_dump_traceback_later()
        call = Call(**json.loads(calls.get()))
        faulthandler.dump_traceback_later(call.seconds + _GRACE_SECONDS, exit=True)
        answer = _answer(call)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except BaseException as error:  # noqa: BLE001
        if sys.argv[1] == "ibm":
            # The words of IBM's client may quote the key, and this goes to the log.
            print("Traceback:\n", *traceback.format_tb(error.__traceback__), type(error).__name__, file=sys.stderr)
        else:
            traceback.print_exception(error)
        sys.stderr.flush()
        # An ordinary exit would wait for the thread that reads input.
        os._exit(1)
