"""Putting questions one after another, and reading the answers from the keyboard or from a pipe."""

import re
import sys
from typing import Any

import anyio.to_thread
from prompt_toolkit import PromptSession
from rich.console import Console

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.cli.calling import called
from tutor.cli.display.render import show_refusal, tell
from tutor.cli.keys import has_keyboard
from tutor.cli.questions.render import show
from tutor.replies import QuestionResult
from tutor.usecases.questions.answer import answer_question
from tutor.usecases.services import Services
from workers.refusal import Refusal


class Stopped(Exception):
    """The learner has quit, or the input has ended."""


class Quiz:
    def __init__(self, services: Services, caller: Caller, out: Console) -> None:
        self._services, self._caller, self._out = services, caller, out
        self._keyboard = PromptSession[str]() if has_keyboard() and sys.stdout.isatty() else None
        self.last_feedback = ""

    async def run(self, **wish: Any) -> QuestionResult:
        """Until there is none left, or one is put off with an empty line. Gives what came last."""
        while not (question := await self.fetch(**wish)).done and await self.put(question):
            pass
        return question

    async def fetch(self, **wish: Any) -> QuestionResult:
        question = await called(self._services, self._caller, "get_question", **wish)
        assert isinstance(question, QuestionResult)
        return question

    async def put(self, question: QuestionResult) -> bool:
        """Whether it was answered."""
        assert question.question_id
        show(question, self._out)
        tell(self._out, say("quiz-keys-circuit" if question.kind == "circuit" else "quiz-keys"), style="dim")
        while answer := await (self._circuit() if question.kind == "circuit" else self.line()):
            try:
                verdict = await answer_question(self._services, self._caller, question.question_id, answer)
            except Refusal as refusal:
                if refusal.code not in ("invalid_argument", "limit_exceeded"):
                    raise
                show_refusal(self._out, refusal)
            else:
                show(verdict, self._out)
                self.last_feedback = verdict.feedback
                return True
        return False

    async def pause(self) -> None:
        if self._keyboard:
            self._out.print()
            tell(self._out, say("quiz-read-on"), style="dim")
            await self.line("")

    async def line(self, lead: str = "> ") -> str:
        try:
            if self._keyboard:
                text = await self._keyboard.prompt_async(lead, handle_sigint=False)
            else:
                text = await anyio.to_thread.run_sync(input, abandon_on_cancel=True)
        except (EOFError, KeyboardInterrupt):
            raise Stopped from None
        if text.strip().lower() == "q":
            raise Stopped
        return text.rstrip()

    async def _circuit(self) -> str:
        """Ends at an empty line. A whole program has empty lines of its own, so it takes two, unless it is pasted."""
        text = await self.line()
        if text in ("", "?") or "\n" in text:
            return text
        ending = "\n\n" if re.match(r"\s*(OPENQASM|include|qubit|qreg|from|import)\b", text) else "\n"
        while not text.endswith(ending):
            try:
                text += "\n" + await self.line("… ")
            except Stopped:
                # The end of a pipe ends the circuit too.
                if self._keyboard:
                    raise
                break
        return text
