"""Drives one Monty session. It is given no file, no module and no function but the host's."""

import ast
import atexit
import re
import sys
from functools import cache, lru_cache
from pathlib import Path

from pydantic_monty import (
    CollectString,
    FunctionSnapshot,
    Monty,
    MontyComplete,
    MontyCrashedError,
    MontyError,
    MontyRuntimeError,
    MontySession,
    MontySyntaxError,
    NameLookupSnapshot,
    ResourceLimits,
)

from workers import limits
from workers.program.program import Site
from workers.python.errors import PythonError, PythonLimitError
from workers.python.sandbox.host import Host
from workers.python.sandbox.rewriting import Rewritten

# The prelude shares its globals with the learner, who may well name a variable `list`: it uses aliases.
_BUILTINS = (
    "abs all any bool dict float getattr int isinstance iter len list range set setattr slice str tuple type zip"
)
_BUILTIN = re.compile(rf"""(?<![\w."])({_BUILTINS.replace(" ", "|")})(?![\w"])""")
_OUR_NAME = re.compile(r"_qt_\w+")
_LIMITS: ResourceLimits = {
    "max_feed_duration_secs": limits.PYTHON_SECONDS,
    "max_memory": limits.PYTHON_BYTES,
    "max_recursion_depth": 400,
    "max_suspensions": 2 * limits.PYTHON_CALLS,  # The host counts, and stops first.
}


@cache
def _pool() -> Monty:
    # On Linux the limit is on processor time, so that a busy machine refuses no sound program.
    clock = "cpu" if sys.platform == "linux" else "wall"
    pool = Monty(max_processes=1, request_timeout=limits.JOB_SECONDS, execution_clock=clock)  # type: ignore[arg-type]
    atexit.register(pool.__exit__, None, None, None)
    return pool.__enter__()


@lru_cache(maxsize=64)
def _prelude_for(names: frozenset[str]) -> str:
    """Less the functions that are not needed: compiling the prelude is most of a small program's time."""
    text = _BUILTIN.sub(r"_qt_\1", Path(__file__).with_name("prelude.monty").read_text(encoding="utf-8"))
    parts = [f"_qt_{name} = {name}" for name in _BUILTINS.split()] + text.split("\n\n\n")
    while True:
        kept = [part for part in parts if not (made := re.match(r"(?:def )?(_qt_\w+)", part)) or made[1] in names]
        if (used := frozenset(_OUR_NAME.findall("\n".join(kept)))) <= names:
            return "\n".join(kept)
        names |= used


def run(program: Rewritten, host: Host, may_retry: bool = True) -> None:
    has_started = False
    try:
        with _pool().checkout(limits=_LIMITS, os_policy={"sleep": "zero"}) as session:
            _prepare(session, program, host)
            has_started = True
            _feed(session, program, host)
    except MontyCrashedError as crash:
        if has_started:
            raise _limit("TimeoutError" if crash.timed_out else "MemoryError") from None
        if not may_retry:
            raise  # The sandbox cannot start, through no fault of the learner's.
        run(program, host, may_retry=False)  # An idle one may have been ended from outside.
    except MontyError as error:
        frames = error.traceback() if isinstance(error, MontyRuntimeError | MontySyntaxError) else []
        places = (program.statement_at(frame.line) for frame in frames if frame.filename == "<python-input-1>")
        site = next((host.source.site(place) for place in places if place), None)
        kind = type(error.exception()).__name__
        found = _limit(kind) if kind in ("TimeoutError", "MemoryError") else host.uncaught(kind, str(error.exception()))
        found.site = found.site or site or _first_loop(program, host)
        raise found from None


def _prepare(session: MontySession, program: Rewritten, host: Host) -> None:
    inputs = {
        "_qt_methods": sorted(program.methods),
        "_qt_queued": program.queued,
        "_qt_strings": program.strings,
        "_qt_constants": host.encoded(program.constants),
        "_qt_steps": limits.STEPS,
    }
    session.feed_run(_prelude_for(frozenset(_OUR_NAME.findall(program.code))), inputs=inputs)


def _feed(session: MontySession, program: Rewritten, host: Host) -> None:
    snapshot = session.feed_start(program.code, print_callback=CollectString(max_bytes=limits.SOURCE_BYTES))
    while not isinstance(snapshot, MontyComplete):
        if isinstance(snapshot, NameLookupSnapshot):
            snapshot = snapshot.resume()
        elif not isinstance(snapshot, FunctionSnapshot):
            raise PythonError("python-unsupported", name="await")
        elif snapshot.is_os_function:
            host.forbid(snapshot.function_name)
            snapshot = snapshot.resume({"exception": RuntimeError()})
        elif snapshot.function_name == "_qt_host":
            snapshot = snapshot.resume({"return_value": host.answer(snapshot.args)})
        else:
            snapshot = snapshot.resume({"exception": NameError(f"name '{snapshot.function_name}' is not defined")})


def _first_loop(program: Rewritten, host: Host) -> Site | None:
    """A time-out comes with no traceback."""
    loops = [node for kind in (ast.While, ast.For) for node in program.places if isinstance(node, kind)]
    return host.source.site(loops[0]) if loops else None


def _limit(kind: str) -> PythonLimitError:
    if kind == "TimeoutError":
        return PythonLimitError("python-too-long", limit=limits.PYTHON_SECONDS)
    return PythonLimitError("python-too-large")
