"""Child processes that do the heavy work: started when first needed, kept warm, and killed when they must stop."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

import anyio
from anyio.abc import Process, TaskGroup
from anyio.streams.buffered import BufferedByteReceiveStream

from curriculum.catalogue import current_language
from workers import limits
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.messages.base import Answer, Call, Request, Result
from workers.processes.crashes import ChildFailed, Reason, reason_of, write_down
from workers.processes.launching import launch
from workers.refusal import Refusal

IDLE_SECONDS = 900

_WATCH_SECONDS = 0.25
_SPARE_AFTER_SECONDS = 1
_START_SECONDS = 90
_LONGEST_REPLY = 2**28
_LAST_WORDS_BYTES = 16_000
_ENDING_SECONDS = 2


class _Gone(Exception):
    """The child no longer listens or answers."""


class _Child:
    def __init__(self, process: Process) -> None:
        assert process.stdout
        self.process = process
        self.interpreter = process.pid  # In a venv on Windows, `process` is only a launcher. The child will say.
        self.idle_since = 0.0
        self._errors, self._errors_ended = b"", anyio.Event()
        self._replies = BufferedByteReceiveStream(process.stdout)

    async def send(self, call: Call) -> None:
        assert self.process.stdin
        try:
            await self.process.stdin.send(json.dumps(dict(call)).encode() + b"\n")
        except (anyio.BrokenResourceError, anyio.ClosedResourceError, OSError):
            raise _Gone from None

    async def receive(self) -> Answer:
        try:
            line = await self._replies.receive_until(b"\n", _LONGEST_REPLY)
        except (anyio.IncompleteRead, anyio.DelimiterNotFound, anyio.ClosedResourceError):
            raise _Gone from None
        return Answer(**json.loads(line))

    async def keep_errors(self) -> None:
        assert self.process.stderr
        with suppress(anyio.ClosedResourceError, anyio.BrokenResourceError):
            async for chunk in self.process.stderr:
                self._errors = (self._errors + chunk)[-_LAST_WORDS_BYTES:]
        self._errors_ended.set()

    async def last_words(self) -> str:
        with anyio.move_on_after(_ENDING_SECONDS):
            await self._errors_ended.wait()
            await self.process.wait()
        return self._errors.decode(errors="replace")

    def memory(self) -> int:
        import psutil

        with suppress(psutil.Error):
            return psutil.Process(self.interpreter).memory_info().rss
        return 0

    async def end(self) -> None:
        with anyio.CancelScope(shield=True), suppress(OSError, anyio.BrokenResourceError):
            if self.interpreter != self.process.pid and self.process.returncode is None:
                with suppress(OSError):
                    os.kill(self.interpreter, signal.SIGTERM)
            with suppress(ProcessLookupError):
                self.process.kill()
            await self.process.aclose()


class Pool:
    """Its children end when `tasks` is cancelled. `role` tells a child what to import before it says it is ready."""

    def __init__(
        self, tasks: TaskGroup, role: str, size: int, memory: int = limits.JOB_BYTES, log: Path | None = None
    ) -> None:
        self._tasks, self._role, self._size, self._memory, self._log = tasks, role, size, memory, log
        self._children: set[_Child] = set()
        self._idle: list[_Child] = []
        self._starting = False
        self._failed_starts = 0
        self._start_failure = ChildFailed("unstartable")
        self._changed = anyio.Event()

    def warm(self, launched: Process | None = None) -> None:
        """Makes sure that a child is idle, or on its way. A new pool may be given one that was launched for it."""
        if not self._idle and not self._starting and len(self._children) < self._size:
            self._starting = True
            self._tasks.start_soon(self._keep_child, launched)

    async def call(self, request: Request[Result], seconds: float = limits.JOB_SECONDS) -> Result:
        """In the current language. Cancelling the call kills the child: nothing else stops Aer."""
        call = Call(task=request.task, language=current_language(), seconds=seconds, request=request.data())
        child, answer = await self._take(), None
        try:
            await child.send(call)
            answer = await self._watched(child, seconds)
        except _Gone:
            words = await child.last_words()
            raise self._failure(reason_of(child.process.returncode, words), call.task, child, words) from None
        finally:
            if answer is None:
                await child.end()
        self._rest(child)
        match answer.kind:
            case "refusal":
                raise Refusal.from_plain(answer.content)
            case "not_sent":
                raise NotSent(answer.message)
            case "unreachable":
                raise Unreachable(answer.message)
            case "out_of_memory":
                raise ChildFailed("exhausted")
        return request.reply.model_validate(answer.content)

    async def _take(self) -> _Child:
        failed_before = self._failed_starts
        while True:
            while self._idle:
                if (child := self._idle.pop()).process.returncode is None:
                    return child
            if self._failed_starts > failed_before + 1:
                raise self._start_failure
            # A busy child is usually free again sooner than a new one starts; a slow one calls for a spare itself.
            if not self._children:
                self.warm()
            with anyio.move_on_after(_WATCH_SECONDS) as waiting:
                await self._changed.wait()
            if waiting.cancelled_caught:
                self.warm()

    async def _watched(self, child: _Child, seconds: float) -> Answer:
        deadline = anyio.current_time() + seconds
        while True:
            with anyio.move_on_after(_WATCH_SECONDS):
                return await child.receive()
            if anyio.current_time() > deadline:
                raise ChildFailed("deadline")
            if child.memory() > self._memory:
                raise ChildFailed("memory")
            if anyio.current_time() > deadline - seconds + _SPARE_AFTER_SECONDS:
                self.warm()

    async def _keep_child(self, launched: Process | None) -> None:
        child = None
        try:
            child = _Child(launched or await launch(self._role))
            self._tasks.start_soon(child.keep_errors)
            self._children.add(child)
            with anyio.fail_after(_START_SECONDS):
                child.interpreter = (await child.receive()).content["pid"]
        except (_Gone, OSError) as error:
            words = await child.last_words() if child else ""
            self._start_failure = self._failure("unstartable", "start", child, words or repr(error))
            self._failed_starts += 1
        else:
            self._starting = False
            self._rest(child)
            await self._until_spent(child)
            return
        finally:
            if child:
                self._children.discard(child)
                self._idle = [each for each in self._idle if each is not child]
                await child.end()
        self._starting = False
        self._announce()

    async def _until_spent(self, child: _Child) -> None:
        while child not in self._idle or anyio.current_time() < child.idle_since + IDLE_SECONDS:
            with anyio.move_on_after(IDLE_SECONDS / 10):
                await child.process.wait()
                return

    def _failure(self, reason: Reason, task: str, child: _Child | None, words: str) -> ChildFailed:
        heading = f"{self._role} child, {task}: {reason}, status {child and child.process.returncode}"
        return ChildFailed(reason, write_down(self._log, heading, words))

    def _rest(self, child: _Child) -> None:
        child.idle_since = anyio.current_time()
        self._idle.append(child)
        self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = anyio.Event()
