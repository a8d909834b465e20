"""A child process: reads one request a line, answers one reply a line, and ends with its parent."""

import ctypes
import faulthandler
import gc
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from queue import SimpleQueue

from curriculum.catalogue import speaking
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.backends.protocol import Backend, RemoteBackend
from workers.refusal import Json, Refusal

_PR_SET_PDEATHSIG = 1
_GRACE_SECONDS = 10

# A first call pays for imports and for the parser's tables.
_SAMPLE = 'OPENQASM 3.0; include "stdgates.inc"; qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;'
_WARM_UPS: dict[str, Json] = {
    "local": {"task": "circuits.run", "arguments": {"circuit": _SAMPLE, "backend": "local", "shots": 1, "seed": 0}},
    "ibm": {"task": "hardware.has_account", "arguments": {"backend": "ibm"}},
}


@cache
def _backend(name: str) -> Backend | RemoteBackend:
    if name == "ibm":
        from workers.backends.ibm.backend import IbmBackend

        return IbmBackend()
    if name == "noisy":
        from workers.backends.noisy import NoisyBackend

        return NoisyBackend()
    from workers.backends.local import LocalBackend

    return LocalBackend()


def _task(name: str) -> Callable[..., Json]:
    """`circuits.run` is `run` in `workers/tasks/circuits.py`. A module is imported when first needed."""
    module, function = name.split(".")
    task: Callable[..., Json] = getattr(import_module(f"workers.tasks.{module}"), function)
    return task


def _answer(request: Json) -> Json:
    arguments = request["arguments"]
    try:
        with speaking(request["language"]):
            if "backend" in arguments:
                arguments["backend"] = _backend(arguments["backend"])
            return {"result": _task(request["task"])(**arguments)}
    except Refusal as refusal:
        return {"refusal": refusal.plain()}
    except NotSent as error:
        return {"not_sent": str(error)}
    except Unreachable as error:
        return {"unreachable": str(error)}
    except MemoryError:
        return {"failure": "memory"}


def _listen(requests: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)


def main(role: str) -> None:
    # Aer holds the GIL, so the thread that sees input end may not get to run. Linux can kill us instead;
    # elsewhere the deadline below is what ends a child that was busy in Aer.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    logging.disable()
    # Threads cost more than they give on the small products done here. Aer has its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What the warm-up imports lives for good: the collector need never go over it.
    gc.disable()
    _answer(_WARM_UPS[role] | {"language": "fr"})
    gc.freeze()
    gc.enable()
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    reply: Json = {}
    while True:
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()
        faulthandler.cancel_dump_traceback_later()
        request = json.loads(requests.get())
        faulthandler.dump_traceback_later(request["seconds"] + _GRACE_SECONDS, exit=True)
        reply = _answer(request)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except BaseException:  # noqa: BLE001
        sys.excepthook(*sys.exc_info())
        # An ordinary exit would wait for the thread that reads input.
        os._exit(1)
