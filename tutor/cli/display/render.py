"""Replies as a person reads them. Whatever came from a learner or a course is shown as text, never as markup."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial, singledispatch

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from curriculum.catalogue import percent, say
from eventstore.records import OPEN
from tutor import replies
from tutor.cli.display.prose import spelt_out
from workers.messages.circuits import Validation
from workers.messages.conversions import Conversion
from workers.messages.explanations import Comparison, Explanation
from workers.refusal import Notice, Refusal, Reply

_WIDEST = 100
_BAR = 30
_MOST_BARS = 32
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_RESULTS: dict[str, type[Reply]] = {
    "check": replies.CheckResult,
    "run": replies.RunResult,
    "hardware": replies.HardwareResult,
}


def console(*, stderr: bool = False) -> Console:
    out = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    out.width = min(out.width, _WIDEST)
    return out


def literal(text: object, style: str = "") -> Text:
    return Text(_CONTROL.sub("�", str(text)), style=style)


def sentence(text: str, style: str = "") -> Text:
    """What stands between backticks is code."""
    parts = re.split(r"`([^`\n]+)`", literal(text).plain)
    return Text.assemble(*((part, "cyan" if index % 2 else "") for index, part in enumerate(parts)), style=style)


def prose(text: str) -> RenderableType:
    # A verdict holds no Markdown, and its parser is slow to import.
    from tutor.cli.display.markdown import markdown

    return markdown(_CONTROL.sub("�", text))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    grid = Table(box=None, pad_edge=False, show_header=any(headings))
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else literal("" if cell is None else cell) for cell in row))
    return grid


def tell(out: Console, *texts: str | None, style: str = "") -> None:
    """Left for the terminal to wrap, so that a path or a line of code can be copied whole."""
    for text in filter(None, texts):
        out.print(sentence(text, style), soft_wrap=not out.is_terminal)


def show_refusal(out: Console, refusal: Refusal) -> None:
    tell(out, refusal.message, style="red")
    for index, error in enumerate(refusal.errors):
        # The message quotes the first error already.
        _notice(out, error, "red", worded=index > 0 or error.message not in refusal.message)


@singledispatch
def show(reply: Reply, out: Console) -> None:
    tell(out, reply.plain()["message"])


@show.register
def _lesson(reply: replies.LessonResult, out: Console) -> None:
    if reply.module_completed:
        out.rule(literal(say("cli-module-done", id=reply.module_id, title=reply.title), "bold green"))
        out.print(prose(reply.summary or ""))
        tell(out, reply.next_step)
        return
    idea, *pages = lesson_pages(reply, reply.exercises or [], out)
    idea()
    if reply.questions_left:
        command = f"quantum-tutor question {reply.module_id} {reply.lesson_id} --course {reply.course}"
        out.print()
        tell(out, say("quiz-predict-first" if reply.predict_first else "quiz-left", command=command), style="yellow")
    for page in pages:
        page()
    show_exploration(reply, out)
    out.print()
    tell(out, say("cli-how-to-answer", id=reply.exercise.id) if reply.exercise else reply.next_step, style="dim")


def lesson_pages(
    lesson: replies.LessonResult, exercises: Sequence[replies.ExerciseView], out: Console
) -> list[Callable[[], None]]:
    """The idea, the example and each task: each about a screenful."""

    def idea() -> None:
        heading = say("cli-lesson", module=lesson.module_id, lesson=lesson.lesson_id or 0, title=lesson.title)
        out.rule(literal(spelt_out(heading), "bold"))
        out.print(prose(lesson.concept or ""))

    def example() -> None:
        _section(out, say("cli-example"), _code(lesson.example_circuit or ""), prose(lesson.what_to_observe or ""))

    def task(exercise: replies.ExerciseView) -> None:
        title = say("cli-exercise-solved" if exercise.solved else "cli-exercise", id=exercise.id)
        _section(
            out, title, prose(exercise.prompt), _code(exercise.starter), prose(say("cli-reminder", hint=exercise.hint))
        )

    examples = [example] if lesson.example_circuit or lesson.what_to_observe else []
    return [idea, *examples, *(partial(task, exercise) for exercise in exercises)]


def show_exploration(lesson: replies.LessonResult, out: Console) -> None:
    if lesson.explore:
        _section(out, say("cli-explore"), prose(lesson.explore))


@show.register
def _progress(reply: replies.Progress, out: Console) -> None:
    tell(out, reply.warning, style="yellow")
    marks = {"completed": ("✔", "green"), "in_progress": ("▸", ""), "locked": ("·", "dim")}
    rows = []
    for module in reply.modules:
        mark, style = marks[module.status]
        solved, total = module.exercises_solved, module.total_exercises
        score, bar = (f"{solved}/{total}", _bar(solved / total, 12)) if total else ("", literal(""))
        locked = say("cli-locked") if module.status == "locked" else ""
        rows.append([literal(f"{mark} {module.id}. {module.title}", style), bar, score, literal(locked, "dim")])
    out.print(table([""] * 4, rows), "")
    share = percent(reply.percent_complete / 100)
    tell(
        out,
        say("cli-total", solved=reply.total_exercises_solved, total=reply.total_exercises, share=share),
        style="bold",
    )
    if reply.percent_complete < 100:
        tell(out, say("cli-current", module=reply.current_module, lesson=reply.current_lesson))
    tell(out, say("quiz-due", count=reply.reviews_due) if reply.reviews_due else None, style="yellow")
    tell(out, *(f"★ {title}" for title in reply.badge_titles.values()), style="yellow")
    for course in (each for each in reply.courses if each.id != reply.course):
        other = say(
            "cli-other-course",
            id=course.id,
            title=course.title,
            solved=course.exercises_solved,
            total=course.total_exercises,
        )
        tell(out, f"{course.id} — {course.error}" if course.error else other, style="red" if course.error else "dim")


@show.register
def _hint(reply: replies.HintResult, out: Console) -> None:
    _section(out, say("cli-hint", level=reply.level, levels=reply.levels), prose(reply.hint))
    tell(out, reply.next_step, style="dim")


@show.register
def _solution(reply: replies.SolutionResult, out: Console) -> None:
    _section(out, say("cli-solution", id=reply.exercise_id), _code(reply.circuit), prose(reply.explanation))


@show.register
def _check(reply: replies.CheckResult, out: Console) -> None:
    if reply.passed is None:
        _unfinished(reply, out)
        return
    _warnings(out, reply.warnings)
    if reply.completed_circuit:
        out.print(_code(reply.completed_circuit))
    tell(
        out,
        say("cli-passed" if reply.passed else "cli-failed", id=reply.exercise_id or ""),
        style="bold green" if reply.passed else "bold red",
    )
    tell(out, reply.feedback and spelt_out(reply.feedback))
    _counts(out, reply)
    tell(
        out,
        reply.counts_note,
        reply.hint and say("cli-reminder", hint=spelt_out(reply.hint)),
        reply.next_step,
        style="dim",
    )


@show.register
def _measured(reply: replies.Measured, out: Console) -> None:
    if isinstance(reply, replies.HardwareResult) and reply.check:
        show(reply.check.model_copy(update={"counts": None, "next_step": None}), out)
    if reply.counts is None:
        _unfinished(reply, out)
        return
    _warnings(out, reply.warnings)
    tell(out, reply.device and say("cli-device", name=reply.device), style="bold")
    _counts(out, reply, reply.probabilities)
    tell(out, reply.bit_order, reply.counts_note, style="dim")
    if isinstance(reply, replies.HardwareResult):
        tell(out, reply.explanation, reply.message)
    if isinstance(reply, replies.RunResult):
        for name, chances in (reply.values or {}).items():
            bars = [(value, _bar(chance, _BAR), percent(chance)) for value, chance in chances.items()]
            _section(out, name, table([""] * 3, bars[:_MOST_BARS]))
    if isinstance(reply, replies.RunResult) and reply.statevector:
        amplitudes = (
            (f"|{index:0{reply.num_qubits}b}⟩", complex(*pair)) for index, pair in enumerate(reply.statevector)
        )
        rows = [(ket, f"{value.real:+.4f} {value.imag:+.4f}i") for ket, value in amplitudes if abs(value) > 1e-9]
        _section(out, say("cli-state"), table(["", ""], rows))


@show.register
def _job(reply: replies.JobView, out: Console) -> None:
    if reply.result:
        show(_RESULTS[reply.kind](**reply.result), out)
    else:
        _unfinished(reply, out)


@show.register
def _jobs(reply: replies.JobList, out: Console) -> None:
    rows = [
        (job.job_id, say(f"cli-kind-{job.kind}"), say(f"cli-status-{job.status}"), job.backend) for job in reply.jobs
    ]
    out.print(table(say("cli-job-columns").split("|"), rows) if rows else say("cli-no-jobs"))


@show.register
def _backends(reply: replies.BackendList, out: Console) -> None:
    def note(backend: replies.BackendView) -> str:
        return backend.reason or backend.description or say("cli-queue", count=backend.pending_jobs or 0)

    rows = [
        (f"{'✔' if each.available else '✘'} {each.name}", each.max_qubits or None, note(each))
        for each in reply.backends
    ]
    out.print(table(["", "qubits", ""], rows))


@show.register
def _conversion(reply: Conversion, out: Console) -> None:
    """The circuit alone goes to the output, unwrapped, so that it can be sent to a file."""
    _warnings(console(stderr=True), reply.warnings)
    out.file.write(reply.circuit)


@show.register
def _validation(reply: Validation, out: Console) -> None:
    for error in reply.errors:
        _notice(out, error, "red")
    _warnings(out, reply.warnings)
    if reply.valid:
        tell(out, say("cli-valid", qubits=reply.num_qubits, bits=reply.num_bits, depth=reply.depth), style="green")
        tell(out, ", ".join(f"{count} × `{name}`" for name, count in reply.gate_counts.items()))
    if reply.inputs:
        tell(out, say("cli-inputs", names=", ".join(f"`{name}`" for name in reply.inputs)))


@show.register
def _explanation(reply: Explanation, out: Console) -> None:
    _warnings(out, reply.warnings)
    for step in reply.gate_breakdown:
        out.print(literal(f"{step.line:>3}  {step.gate}", "bold cyan"))
        for text in filter(None, (step.description, step.state_after and f"→ {step.state_after}", step.interference)):
            out.print(Padding(sentence(text), (0, 0, 0, 5), expand=False))
    out.print()
    tell(out, reply.key_concept and say("cli-concept", name=reply.key_concept), style="bold")
    tell(out, reply.concept_explanation, reply.entanglement, reply.counts_reading, reply.counts_explanation)


@show.register
def _comparison(reply: Comparison, out: Console) -> None:
    _warnings(out, [*reply.warnings, *reply.other_warnings])
    tell(out, reply.explanation, style="green" if reply.equivalent else "")


@show.register
def _drawing(reply: replies.Drawing, out: Console) -> None:
    out.print(literal(reply.drawing or ""), soft_wrap=True)
    if reply.format != "svg":
        _warnings(out, reply.warnings)
        tell(out, reply.caption, style="dim")


def _unfinished(reply: replies.JobReply, out: Console) -> None:
    tell(out, say("cli-job", id=reply.job_id, status=say(f"cli-status-{reply.status}")), style="bold")
    tell(out, reply.error.message if reply.error else reply.message)
    if reply.status in OPEN:
        tell(out, say("cli-job-goes-on", id=reply.job_id), style="dim")


def _counts(out: Console, reply: replies.Counted, ideal: Mapping[str, float] | None = None) -> None:
    if not (counts := reply.counts):
        return
    shots = sum(counts.values()) + (reply.other_shots or 0)
    listed = sorted(sorted({*counts, *(ideal or ())}, key=lambda bits: (-counts.get(bits, 0), bits))[:_MOST_BARS])
    rows: list[list[object]] = []
    for bits in listed:
        count = counts.get(bits, 0)
        rows.append(
            [bits, _bar(count / shots, _BAR), count, percent(count / shots), ideal and percent(ideal.get(bits, 0))]
        )
    if rest := shots - sum(counts.get(bits, 0) for bits in listed):
        rows.append([say("cli-others"), _bar(rest / shots, _BAR), rest, percent(rest / shots), None])
    out.print(table(["", "", say("cli-shots"), "", say("cli-exact") if ideal else ""], rows))


def _bar(share: float, width: int) -> Text:
    filled = max(round(share * width), share > 0)
    return Text.assemble(("█" * filled, "cyan"), ("░" * (width - filled), "dim"))


def _code(source: str) -> RenderableType:
    return Padding(literal(source.strip("\n"), "cyan"), (1, 0, 1, 4), expand=False)


def _section(out: Console, title: str, *parts: RenderableType) -> None:
    out.print()
    out.print(literal(title, "bold"), *parts, sep="\n")


def _warnings(out: Console, warnings: Sequence[Notice] | None) -> None:
    for warning in warnings or ():
        tell(out, say("cli-warning", line=str(warning.line), message=warning.message), style="yellow")


def _notice(out: Console, notice: Notice, style: str, worded: bool = True) -> None:
    if worded:
        tell(out, say("cli-error", line=str(notice.line), message=notice.message), style=style)
    margin, line = f"{notice.line:>4} │ ", notice.source_line.replace("\t", " ")
    out.print(literal(margin + line), soft_wrap=True)
    if notice.column <= len(line) + 1:
        out.print(literal(" " * (len(margin) + notice.column - 1) + "^", style), soft_wrap=True)
