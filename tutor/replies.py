"""What the tools answer. Fields may be added, never renamed or dropped."""

from typing import Any, Literal

from pydantic import Field

from curriculum.questions import Kind
from eventstore.records import Status
from workers.messages.diagnoses import Diagnosis
from workers.messages.pictures import Picture
from workers.refusal import Notice, Reply


class ExerciseView(Reply):
    id: str
    prompt: str
    hint: str
    starter: str
    solved: bool
    hints_given: list[str] | None = None


class ImageView(Reply):
    path: str
    description: str


class LinkView(Reply):
    course: str
    module_id: int
    lesson_id: int


class LessonResult(Reply):
    """A lesson or, for a finished module, its summary."""

    course: str
    module_id: int
    module_title: str
    title: str
    lesson_id: int | None = None
    concept: str | None = None
    example_circuit: str | None = None
    what_to_observe: str | None = None
    figure: str | None = None
    exercise: ExerciseView | None = None
    exercises: list[ExerciseView] | None = None
    explore: str | None = None
    images: list[ImageView] | None = None
    links: list[LinkView] | None = None
    questions_left: int | None = None
    predict_first: bool | None = None  # A question must be put before the example is run.
    module_completed: bool = False
    summary: str | None = None
    next_module: int | None = None
    next_step: str | None = None


class ModuleProgress(Reply):
    id: int
    title: str
    status: Literal["completed", "in_progress", "locked"]
    exercises_solved: int
    total_exercises: int
    test_passed: bool | None = None


class CourseProgress(Reply):
    id: str
    title: str
    exercises_solved: int
    total_exercises: int
    error: str | None = None


class AssignmentView(Reply):
    id: str
    title: str
    deadline: str
    unsolved: list[str]
    has_questions: bool


class Progress(Reply):
    course: str
    current_module: int
    current_lesson: int
    modules: list[ModuleProgress]
    total_exercises_solved: int
    total_exercises: int
    percent_complete: int
    solved: list[str]
    solved_with_solution: list[str]
    questions_answered: int | None = None  # In every course, each counted once.
    reviews_due: int | None = None
    assignments: list[AssignmentView] | None = None
    badges: list[str]
    badge_titles: dict[str, str]
    courses: list[CourseProgress]
    warning: str | None = None  # That the database has lost progress, and what to do.


class HintResult(Reply):
    exercise_id: str
    hint: str
    level: int
    levels: int
    next_step: str | None = None


class SolutionResult(Reply):
    exercise_id: str
    circuit: str
    explanation: str


class OptionView(Reply):
    id: str
    text: str


class ModuleTestScore(Reply):
    size: int
    answered: int
    right: int
    passed: bool | None = None


class QuestionResult(Reply):
    """A question or, with `done`, why there is none."""

    done: bool
    mode: str
    question_id: str | None = None
    course: str | None = None
    module_id: int | None = None
    lesson_id: int | None = None
    kind: Kind | None = None
    skill: str | None = None
    before: bool | None = None
    prompt: str | None = None
    answer_format: str | None = None
    circuit: str | None = None
    options: list[OptionView] | None = None
    several: bool | None = None
    test: ModuleTestScore | None = None
    message: str | None = None
    next_review: str | None = None


class AnswerResult(Reply):
    question_id: str
    correct: bool
    feedback: str
    right_answer: str
    misconception: str | None = None
    diagnosis: dict[str, Any] | None = None  # Of a circuit, as `check_exercise` gives it.
    skill: str
    level: Literal["new", "learning", "mastered"] | None = None
    next_review: str | None = None
    test: ModuleTestScore | None = None
    new_badges: list[str] | None = None


class SkillView(Reply):
    id: str
    title: str
    level: Literal["new", "learning", "mastered"]
    due: str | None = None
    course: str
    module_id: int
    lesson_id: int


class SkillList(Reply):
    skills: list[SkillView]
    reviews_due: int
    next_review: str | None = None


class Attempt(Reply):
    time: str
    course: str
    exercise_id: str | None = None
    question_id: str | None = None
    skill: str | None = None
    prompt: str | None = None
    circuit: str | None = None
    passed: bool
    answer: str
    answer_cut: bool | None = None
    right_answer: str | None = None
    diagnosis: dict[str, Any] | None = None


class AttemptList(Reply):
    attempts: list[Attempt]
    next_cursor: str | None = None


class LessonMatch(Reply):
    course: str
    module_id: int
    lesson_id: int
    title: str
    excerpt: str


class SearchResult(Reply):
    matches: list[LessonMatch]
    message: str | None = None


class JobError(Reply):
    code: str
    message: str
    errors: list[Notice] | None = None


class JobReply(Reply):
    """Until the job is done, there is only this much."""

    job_id: str
    status: Status
    message: str | None = None
    error: JobError | None = None


class Counted(JobReply):
    backend: str | None = None
    device: str | None = None
    counts: dict[str, int] | None = None
    other_shots: int | None = None
    counts_note: str | None = None
    warnings: list[Notice] | None = None


class CheckResult(Counted):
    passed: bool | None = None
    exercise_id: str | None = None
    feedback: str | None = None
    progress_updated: bool | None = None
    hint: str | None = None
    diagnosis: Diagnosis | None = None
    completed_circuit: str | None = None
    new_badges: list[str] | None = None
    next_step: str | None = None
    counts_meet_criteria: bool | None = None


class Measured(Counted):
    shots: int | None = None
    probabilities: dict[str, float] | None = None
    other_probability: float | None = None
    bit_order: str | None = None


class RunResult(Measured):
    seed: int | None = None
    num_qubits: int | None = None
    statevector: list[list[float]] | None = None
    values: dict[str, dict[str, float]] | None = None


class HardwareResult(Measured):
    check: CheckResult | None = None
    remote_job_id: str | None = None
    fidelity: float | None = None
    explanation: str | None = None
    new_badges: list[str] | None = None
    counts_meet_criteria: bool | None = None


class JobView(JobReply):
    kind: str
    backend: str
    remote_job_id: str | None = None
    result: dict[str, Any] | None = None


class JobList(Reply):
    """Newest first, without results: `get_job` has those."""

    jobs: list[JobView]


class Drawing(Picture):
    png: str | None = Field(default=None, exclude=True)  # Base64. It travels as an image block.
    path: str | None = None  # Where it is saved, on the learner's own computer.


class BackendView(Reply):
    name: str
    kind: Literal["simulator", "noisy", "hardware"]
    available: bool
    max_qubits: int
    description: str | None = None
    pending_jobs: int | None = None
    reason: str | None = None


class BackendList(Reply):
    backends: list[BackendView]


class Account(Reply):
    usable: bool
    message: str
    plan: str | None = None
    paid: bool | None = None
    seconds_used: float | None = None
    seconds_limit: float | None = None
    seconds_left: float | None = None
    units_used: float | None = None
    units_limit: float | None = None
    units_left: float | None = None
