"""Questions, skills and past answers as a person reads them."""

from datetime import UTC, datetime
from functools import singledispatch

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from curriculum.catalogue import say
from tutor import replies
from tutor.cli.display.prose import spelt_out
from tutor.cli.display.render import literal, prose, sentence, table, tell
from tutor.usecases.questions.wording import date_text
from workers.refusal import Reply

_LEVEL_STYLES = {"new": "dim", "learning": "", "mastered": "green"}


@singledispatch
def show(reply: Reply, out: Console) -> None:
    raise NotImplementedError(type(reply))


@show.register
def _question(reply: replies.QuestionResult, out: Console) -> None:
    if reply.done:
        tell(out, reply.message, style="bold")
        return
    place = f"{reply.module_id}-{reply.lesson_id}"
    title = say("quiz-heading-prediction" if reply.before else "quiz-heading", course=reply.course or "", place=place)
    if reply.test:
        title = say("quiz-heading-test", number=reply.test.answered + 1, size=reply.test.size)
    out.print()
    out.rule(literal(title, "bold"), align="left")
    out.print(prose(reply.prompt or ""))
    if reply.circuit:
        _circuit(out, reply.circuit, numbered=reply.kind == "line")
    if reply.options:
        out.print(
            Padding(
                table(["", ""], [(f"{each.id})", _inline(each.text)) for each in reply.options]),
                (1, 0, 1, 2),
                expand=False,
            )
        )
    tell(out, reply.answer_format, style="dim")


@show.register
def _verdict(reply: replies.AnswerResult, out: Console) -> None:
    # The first sentence is the verdict.
    verdict = say("quiz-right" if reply.correct else "quiz-wrong")
    tell(out, f"{'✔' if reply.correct else '✘'} {verdict}", style="bold green" if reply.correct else "bold red")
    out.print(prose(reply.feedback.removeprefix(verdict).strip().replace("\n", "  \n")))


@show.register
def _skills(reply: replies.SkillList, out: Console) -> None:
    rows = [
        (
            f"{skill.course} {skill.module_id}-{skill.lesson_id}",
            _inline(skill.title),
            literal(say("quiz-level", level=skill.level), _LEVEL_STYLES[skill.level]),
            skill.due and _when(skill.due),
        )
        for skill in reply.skills
    ]
    if rows:
        out.print(table([say(f"quiz-column-{name}") for name in ("lesson", "skill", "level", "due")], rows), "")
    if reply.reviews_due:
        tell(out, say("quiz-due", count=reply.reviews_due), style="yellow")
    else:
        due = reply.next_review
        tell(out, say("quiz-nothing-due", date=_when(due)) if due else say("quiz-nothing-yet"))


@show.register
def _attempts(reply: replies.AttemptList, out: Console) -> None:
    for attempt in reply.attempts:
        time = datetime.fromisoformat(attempt.time).astimezone()
        heading = f"{'✔' if attempt.passed else '✘'} {time:%Y-%m-%d %H:%M}  {attempt.exercise_id or attempt.skill}"
        tell(out, heading, style="bold green" if attempt.passed else "bold red")
        if attempt.prompt:
            out.print(prose(attempt.prompt))
        if attempt.circuit:
            _circuit(out, attempt.circuit, numbered=True)
        if "\n" in attempt.answer.strip():
            _circuit(out, attempt.answer, numbered=True)
        else:
            out.print(literal(say("quiz-your-answer", answer=attempt.answer.strip()), "cyan"))
        tell(out, spelt_out(attempt.diagnosis["message"]) if attempt.diagnosis else None)
        out.print()
    tell(out, None if reply.attempts else say("quiz-no-attempts"))
    tell(out, reply.next_cursor and say("quiz-more-attempts", cursor=reply.next_cursor), style="dim")


@show.register
def _matches(reply: replies.SearchResult, out: Console) -> None:
    for match in reply.matches:
        tell(out, f"{match.course} {match.module_id}-{match.lesson_id}  {spelt_out(match.title)}", style="bold")
        out.print(Padding(_inline(match.excerpt), (0, 0, 1, 2), expand=False))
    tell(out, reply.message or say("quiz-how-to-read"), style="dim")


def _circuit(out: Console, circuit: str, numbered: bool) -> None:
    lines = circuit.rstrip().split("\n")
    shown = [f"{at:>2} │ {line}" if numbered else line for at, line in enumerate(lines, 1)]
    out.print(Padding(literal("\n".join(shown), "cyan"), (1, 0, 1, 4), expand=False))


def _inline(text: str) -> Text:
    return sentence(spelt_out(text))


def _when(moment: str) -> str:
    time = datetime.fromisoformat(moment)
    return say("quiz-now") if time <= datetime.now(UTC) else date_text(time)
