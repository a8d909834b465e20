"""The tools: their arguments, their use cases and their results. Every face goes through this table."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema
from pydantic_core import ErrorDetails

from curriculum.catalogue import say, speaking
from curriculum.course import CORE
from eventstore.records import Status
from tutor import replies
from tutor.arguments import counts_from_text, decoded, inputs_as_text
from tutor.caller import Caller
from tutor.domain.events import Mode
from tutor.failures import storage_refusals
from tutor.usecases import attempts, check, circuits, hints, jobs, progress
from tutor.usecases.devices import backends, hardware
from tutor.usecases.preview import preview_circuit
from tutor.usecases.questions import answer, ask, skills
from tutor.usecases.reading import lessons, search
from tutor.usecases.services import Services
from workers import limits
from workers.messages.circuits import Validation
from workers.messages.conversions import Conversion, TargetSyntax
from workers.messages.explanations import Comparison, Explanation
from workers.messages.pictures import Format, View
from workers.messages.previews import Preview
from workers.refusal import Json, Refusal, Reply, quoted
from workers.syntax import CourseSyntax


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(value)
    return value


def _as_text(value: Any) -> Any:
    """Some clients send an answer such as `7` or `{"00": 0.5}` as the JSON that it looks like."""
    is_json = isinstance(value, int | float | list | dict) and not isinstance(value, bool)
    return json.dumps(value, ensure_ascii=False).replace('"', "") if is_json else value


def _as_time(value: Any) -> Any:
    return datetime.fromisoformat(str(value).strip())


Whole = Annotated[int, BeforeValidator(_not_boolean)]
Number = Annotated[float, BeforeValidator(_not_boolean)]
Circuit = Annotated[str, Field(description="OpenQASM 3 or 2, or Qiskit Python, exactly as the learner wrote it.")]
ExerciseId = Annotated[str, Field(description="From get_lesson, such as 1-1-a or advanced/2-1-a.")]
CourseId = Annotated[str, Field(description="An id from get_progress's `courses`.")]
JobId = Annotated[str, Field(description="From the tool that opened the job, or from list_jobs.")]
Shots = Annotated[int, Field(ge=1, le=limits.SHOTS), BeforeValidator(_not_boolean)]
Seconds = Annotated[
    float, Field(ge=0, description=f"How long to wait for the result; never over {limits.WAIT_SECONDS}.")
]
Simulator = Annotated[Literal["local", "noisy"], Field(description="`noisy` adds the noise of a real device.")]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class SyntaxArguments(Arguments):
    syntax: CourseSyntax | None = Field(default=None, description="Of the code shown. Left out, the learner's setting.")


class LessonArguments(SyntaxArguments):
    module_id: Whole
    lesson_id: Whole | None = Field(default=None, description="Left out, the first unsolved lesson.")
    course: CourseId = CORE


class ProgressArguments(Arguments):
    course: CourseId = CORE


class ExerciseArguments(Arguments):
    exercise_id: ExerciseId


class HelpArguments(SyntaxArguments, ExerciseArguments):
    pass


class CircuitArguments(Arguments):
    circuit: Circuit


class ConvertArguments(CircuitArguments):
    to: TargetSyntax


class SimulationArguments(CircuitArguments):
    inputs: Annotated[dict[str, str], BeforeValidator(inputs_as_text)] | None = Field(
        default=None, description='A value for each `input` or Parameter, such as {"theta": "pi/3"}.'
    )


class StateArguments(SimulationArguments):
    initial_state: Annotated[str, Field(max_length=10_000)] | None = Field(
        default=None, description="A ket to start from, such as |10> or (|0> + i|1>)/sqrt(2)."
    )


class CompareArguments(SimulationArguments):
    other: Circuit


class CheckArguments(SimulationArguments, ExerciseArguments):
    backend: Simulator = "local"


class RunArguments(SimulationArguments):
    shots: Shots = 1024
    return_statevector: bool = False
    backend: Simulator = "local"
    seed: Annotated[int, Field(ge=0, le=2**63 - 1), BeforeValidator(_not_boolean)] | None = None
    wait_seconds: Seconds = 20


class ExplainArguments(StateArguments):
    counts: Annotated[dict[str, Number], BeforeValidator(counts_from_text)] | None = Field(
        default=None,
        description='Shots or probabilities by outcome, such as {"00": 510, "11": 514}. Keys may be hex or integers.',
    )
    statevector: Annotated[list[list[float]], BeforeValidator(decoded)] | None = Field(
        default=None, description="Amplitudes as [re, im] pairs, from run_circuit."
    )


class PreviewArguments(StateArguments):
    step: Annotated[int, Field(ge=0), BeforeValidator(_not_boolean)] | None = None
    details: bool = False


class VisualizeArguments(StateArguments):
    view: View
    format: Format = Field(default="png", description="`svg` is for the circuit only.")


class HardwareArguments(SimulationArguments):
    backend: str | None = Field(default=None, description="A device from list_backends. Left out, the least busy.")
    shots: Shots = 1024
    exercise_id: ExerciseId | None = None


class JobArguments(Arguments):
    job_id: JobId


class WaitArguments(JobArguments):
    wait_seconds: Seconds = 0


class ListArguments(Arguments):
    status: Status | None = None
    limit: Annotated[int, Field(ge=1, description="At most 100 are given."), BeforeValidator(_not_boolean)] = 20


class QuestionArguments(Arguments):
    mode: Mode = "lesson"
    course: CourseId | None = None
    module_id: Whole | None = Field(default=None, description="Left out, the current one.")
    lesson_id: Whole | None = None
    assignment_id: str | None = None


class AnswerArguments(Arguments):
    question_id: str
    answer: Annotated[str, BeforeValidator(_as_text)] = Field(description="The learner's own words; `?` for no idea.")


class SkillArguments(Arguments):
    course: CourseId | None = None


class AttemptArguments(SkillArguments):
    exercise_id: ExerciseId | None = None
    since: Annotated[datetime, BeforeValidator(_as_time), WithJsonSchema({"type": "string"})] | None = Field(
        default=None, description="An ISO date or time."
    )
    passed: bool | None = None
    limit: Annotated[int, Field(ge=1, description="At most 100 are given."), BeforeValidator(_not_boolean)] = 20
    cursor: str | None = Field(default=None, description="The `next_cursor` of the page before.")


class SearchArguments(Arguments):
    query: str = Field(max_length=200)


Effect = Literal["reads", "records", "cancels", "spends"]


@dataclass(frozen=True)
class Tool:
    name: str
    arguments: type[Arguments]
    result: type[Reply]
    use_case: Callable[..., Awaitable[Reply]]  # Takes the services, the caller, then the arguments by name.
    effect: Effect
    description: str
    reaches_ibm: bool = False

    async def call(self, services: Services, caller: Caller, given: Json) -> Reply:
        """Raises nothing but `Refusal`."""
        with speaking(caller.language), storage_refusals(services.storage.settings.store_file):
            try:
                return await self.use_case(services.seen_by(caller), caller, **dict(self._checked(given)))
            except Refusal as refusal:
                # The true cause of a lock may be that the passes which opened it are gone.
                if refusal.code == "module_locked" and (loss := await progress.lost_progress(services, caller)):
                    raise Refusal(refusal.code, f"{refusal.message} {loss}") from None
                raise

    def _checked(self, given: Json) -> Arguments:
        """A null stands for an argument left out."""
        try:
            return self.arguments.model_validate({name: value for name, value in given.items() if value is not None})
        except ValidationError as invalid:
            messages = dict.fromkeys(self._reworded(error) for error in invalid.errors()[:5])
            raise Refusal("invalid_argument", " ".join(messages)) from None

    def _reworded(self, error: ErrorDetails) -> str:
        name = quoted(error["loc"][0])
        if error["type"] == "missing":
            return say("argument-missing", name=name)
        if error["type"] == "extra_forbidden":
            names = ", ".join(f"`{each}`" for each in self.arguments.model_fields)
            return say("argument-unknown" if names else "argument-none", name=name, names=names, tool=self.name)
        wanted = say(f"argument-wants-{name.replace('_', '-')}", shots=limits.SHOTS)
        return say("argument-invalid", name=name, value=quoted(error["input"]), wanted=wanted)


TOOLS = {
    tool.name: tool
    for tool in (
        Tool(
            "get_progress", ProgressArguments, replies.Progress, progress.get_progress, "reads",
            "Where the learner stands: current module and lesson, what is solved or locked, badges, and the courses "
            "on offer. Call it first.",
        ),
        Tool(
            "get_lesson", LessonArguments, replies.LessonResult, lessons.get_lesson, "reads",
            "A lesson: its idea, an example to run, what to observe, the exercise with its starter, and something to "
            "explore. For a finished module, its summary. Never a solution.",
        ),
        Tool(
            "check_exercise", CheckArguments, replies.CheckResult, check.check_exercise, "records",
            "Grades the learner's circuit exactly and records the verdict. A failure names the mistake, with what was "
            "expected beside what was obtained. `backend` only decides where the counts shown come from.",
        ),
        Tool(
            "get_hint", HelpArguments, replies.HintResult, hints.get_hint, "records",
            "The next hint for an exercise, one step further at each call. It is recorded: call it only when the "
            "learner wants one.",
        ),
        Tool(
            "get_solution", HelpArguments, replies.SolutionResult, hints.get_solution, "records",
            "An explained solution. It opens after a pass, or after every hint and one try.",
        ),
        Tool(
            "get_question", QuestionArguments, replies.QuestionResult, ask.get_question, "records",
            "A question for the learner, the same one until it is answered. `lesson`: those of a lesson. `practice`: a "
            "fresh one on the weakest skill, without end. `review`: what is due. `test`: a module's test, even a "
            "locked one's; 80% opens it and the next. `assignment`: those that a teacher set. Do not "
            "answer it or run its circuit: wait for the learner.",
        ),
        Tool(
            "answer_question", AnswerArguments, replies.AnswerResult, answer.answer_question, "records",
            "Grades the learner's answer, once, and says why. One that cannot be read is refused at no cost.",
        ),
        Tool(
            "get_skills", SkillArguments, replies.SkillList, skills.get_skills, "reads",
            "Each skill's level and when it is due for review.",
        ),
        Tool(
            "list_attempts", AttemptArguments, replies.AttemptList, attempts.list_attempts, "reads",
            "Past answers to exercises and questions, newest first, each with its diagnosis.",
        ),
        Tool(
            "search_lessons", SearchArguments, replies.SearchResult, search.search_lessons, "reads",
            "The lessons of every course that speak of a few keywords, in the learner's language.",
        ),
        Tool(
            "run_circuit", RunArguments, replies.RunResult, circuits.run_circuit, "records",
            "Simulates a circuit, for free: counts, exact probabilities and, on request, the state before the final "
            "measurements. The first declared bit is the rightmost. A long run answers with a job_id for get_job.",
        ),
        Tool(
            "validate_circuit", CircuitArguments, Validation, circuits.validate_circuit, "reads",
            "Reads a circuit without running it: errors and warnings with their lines, size, depth and gate counts.",
        ),
        Tool(
            "convert_circuit", ConvertArguments, Conversion, circuits.convert_circuit, "reads",
            "The same circuit in OpenQASM 3, or as Python that runs in Qiskit.",
        ),
        Tool(
            "explain_result", ExplainArguments, Explanation, circuits.explain_result, "reads",
            "The facts behind a result, for you to tell: the state after each gate, interference, entanglement, and "
            "whether given counts fit the circuit.",
        ),
        Tool(
            "compare_circuits", CompareArguments, Comparison, circuits.compare_circuits, "reads",
            "Whether two circuits are the same operator, global phase and final measurements aside. If not, an input "
            "that shows it, with both outputs.",
        ),
        Tool(
            "visualize", VisualizeArguments, replies.Drawing, circuits.visualize, "reads",
            "Draws the circuit, each qubit's Bloch sphere, the histogram of outcomes, the state's amplitudes and "
            "phases, or the matrix, with the numbers behind the picture. Where images are not shown, give the learner "
            "`path`, or use format `text`.",
        ),
        Tool(
            "preview_circuit", PreviewArguments, Preview, preview_circuit, "reads",
            "For the workbench view only: errors, operations with their lines, and the state after each.",
        ),
        Tool(
            "list_backends", Arguments, replies.BackendList, backends.list_backends, "reads",
            "Where circuits can run: the ideal and noisy simulators, and IBM's devices with their queues, or why "
            "those are unavailable.",
            reaches_ibm=True,
        ),
        Tool(
            "run_on_hardware", HardwareArguments, replies.HardwareResult, hardware.run_on_hardware, "spends",
            "Sends a circuit to a real IBM device. This SPENDS the learner's small monthly quota: ask them first, and "
            "call it once. It answers with a job_id; get_job has the result, minutes or hours later. With "
            "exercise_id the answer is graded first, and a wrong one is not sent.",
            reaches_ibm=True,
        ),
        Tool(
            "get_job", WaitArguments, replies.JobView, jobs.get_job, "reads",
            "A job's status and, once it is done, its result. Jobs go on across restarts.",
        ),
        Tool(
            "list_jobs", ListArguments, replies.JobList, jobs.list_jobs, "reads",
            "The learner's jobs, newest first. Use it to find a hardware run from an earlier conversation.",
        ),
        Tool(
            "cancel_job", JobArguments, replies.JobView, jobs.cancel_job, "cancels",
            "Stops a job, at IBM too. A result that came first is kept.",
            reaches_ibm=True,
        ),
    )
}  # fmt: skip
