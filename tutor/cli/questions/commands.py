"""The commands about questions, skills and past answers."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import click

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.cli.calling import called
from tutor.cli.files import read_circuit
from tutor.cli.frame import DONE, FAILED, Command, option, print_json, wants_json, with_services
from tutor.replies import AnswerResult, QuestionResult
from tutor.usecases.services import Services

T = TypeVar("T", bound=Callable[..., Any])


def _placed(command: T) -> T:
    command = option("--course")(command)
    command = click.argument("lesson_id", metavar="[LESSON]", required=False)(command)
    return click.argument("module_id", metavar="[MODULE]", required=False)(command)


def _place(module_id: str | None, lesson_id: str | None, course: str | None) -> dict[str, str | None]:
    # As a heading writes it.
    if lesson_id is None and (both := re.fullmatch(r"(\d+)[-.](\d+)", module_id or "")):
        module_id, lesson_id = both.groups()
    return {"module_id": module_id, "lesson_id": lesson_id, "course": course}


def _run(tool: str, **arguments: Any) -> int:
    reply = with_services(lambda services, caller: called(services, caller, tool, **arguments))
    if wants_json():
        print_json(reply.plain())
    else:
        from tutor.cli.display.render import console, tell
        from tutor.cli.questions.render import show

        show(reply, console())
        if isinstance(reply, QuestionResult) and reply.question_id:
            tell(console(), say("quiz-how-to-answer", id=reply.question_id), style="dim")
    return FAILED if isinstance(reply, AnswerResult) and not reply.correct else DONE


def _quiz(**wish: Any) -> int:
    if wants_json():
        return _run("get_question", **wish)
    from tutor.cli.display.render import console, tell
    from tutor.cli.questions.quiz import Quiz, Stopped

    async def asked(services: Services, caller: Caller) -> int:
        out = console()
        quiz = Quiz(services, caller, out)
        with suppress(Stopped):
            last = await quiz.run(**wish)
            if last.done:
                # A test's last verdict has given its result.
                if last.message and last.message not in quiz.last_feedback:
                    tell(out, f"\n{last.message}", style="bold")
                return FAILED if last.test and not last.test.passed else DONE
        tell(out, say("quiz-goodbye"), style="dim")
        return DONE

    return with_services(asked)


@click.command(cls=Command)
@option("--course")
def review(course: str | None) -> int:
    return _quiz(mode="review", course=course)


@click.command(cls=Command)
@_placed
def practice(**place: str | None) -> int:
    return _quiz(mode="practice", **_place(**place))


@click.command(cls=Command)
@click.argument("module_id", metavar="[MODULE]", required=False)
@option("--course")
def test(**place: str | None) -> int:
    return _quiz(mode="test", **place)


@click.command(cls=Command)
@_placed
@option("--mode", metavar="lesson|practice|review|test")
def question(mode: str | None, **place: str | None) -> int:
    return _run("get_question", mode=mode, **_place(**place))


# An answer may start with a minus sign.
@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("question_id", metavar="QUESTION")
@click.argument("words", metavar="ANSWER", nargs=-1, required=True)
def answer(question_id: str, words: tuple[str, ...]) -> int:
    return _run(
        "answer_question", question_id=question_id, answer=read_circuit("-") if words == ("-",) else " ".join(words)
    )


@click.command(cls=Command)
@option("--course")
def skills(course: str | None) -> int:
    return _run("get_skills", course=course)


@click.command(cls=Command)
@click.argument("exercise_id", metavar="[EXERCISE]", required=False)
@option("--course")
@option("--since", metavar="DATE")
@option("--passed/--failed", default=None)
@option("--limit", metavar="N")
@option("--cursor")
def attempts(**arguments: Any) -> int:
    return _run("list_attempts", **arguments)


@click.command(cls=Command)
@click.argument("words", metavar="WORDS", nargs=-1, required=True)
def search(words: tuple[str, ...]) -> int:
    return _run("search_lessons", query=" ".join(words))


COMMANDS: list[click.Command] = [review, practice, test, question, answer, skills, attempts, search]
