"""A course in one language: modules, lessons and exercises."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from curriculum.catalogue import Language
from curriculum.circuits import HEADER, without_comments
from curriculum.criteria import Criteria, Data
from curriculum.fields import Circuit, DiagnosisCode, Outline, Slug, Text, Translated
from curriculum.quantities import Amplitudes, Probability
from curriculum.questions import EXAMPLE, Question, QuestionOutline, Skill, SkillOutline

CORE = "core"
FORMAT_VERSION = 2


class GateDescription(Translated):
    short: Text
    effect_on_zero: Text | None = None
    effect_on_one: Text | None = None


class ExerciseOutline(Outline):
    id: Slug


class LessonOutline(Outline):
    id: int = Field(ge=1)
    title: Text
    new_gates: Sequence[str] = []
    """The gates that it introduces. In a course that lists them, no diagnosis relies on one that is still to come."""
    exercises: Sequence[ExerciseOutline] = []
    skills: Sequence[SkillOutline] = []
    questions: Sequence[QuestionOutline] = []

    def skill_of(self, question: QuestionOutline) -> str | None:
        return question.skill or next((skill.id for skill in self.skills), None)


class ModuleOutline(Outline):
    id: int = Field(ge=1)
    title: Text
    summary: Text | None = None
    lessons: Sequence[LessonOutline]

    @property
    def exercises(self) -> Sequence[ExerciseOutline]:
        return [exercise for lesson in self.lessons for exercise in lesson.exercises]


class CourseOutline(Outline):
    id: Slug | None = None
    """Names the course in exercise ids and in learners' history. Left out, the folder's name."""
    title: Text | None = None
    unlocked: bool = False
    """Every module is open from the start."""
    modules: Sequence[ModuleOutline] = []

    @property
    def name(self) -> str:
        assert self.id, "the loader names every course"
        return self.id

    def full_id(self, exercise: ExerciseOutline) -> str:
        return exercise.id if self.name == CORE else f"{self.name}/{exercise.id}"

    def lessons(self) -> list[tuple[ModuleOutline, LessonOutline]]:
        return [(module, lesson) for module in self.modules for lesson in module.lessons]

    @cached_property
    def ids(self) -> dict[int, list[str]]:
        """The full ids of each module's exercises, by module id."""
        return {module.id: [self.full_id(exercise) for exercise in module.exercises] for module in self.modules}


class WrongAnswer(Translated):
    circuit: Circuit
    diagnosis: DiagnosisCode | None = None
    """The diagnosis that it must get."""
    misconception: Slug | None = None
    """A short name for the belief behind it, such as `amplitude-is-probability`."""
    message: Text | None = None
    """Said to a learner whose answer does the same: what is wrong with the idea, without giving the answer."""
    note: str = ""
    """For authors: the mistake or the cheat that it stands for."""


class Exercise(ExerciseOutline, Translated):
    prompt: Text
    """The task, with every rule that can fail an answer."""
    hint: Text | None = None
    """A free reminder, shown with the lesson and after a failure. Left out, the first of `hints`."""
    hints: list[Text] = Field(default=[], max_length=100)
    """Given one at a time on request: a question, the idea, nearly the answer."""
    starter: Circuit = HEADER
    """What the learner starts from. A line that begins with `___` is a blank."""
    solution: Circuit | None = None
    """The lines that fill the starter's blank, or a whole circuit that begins with `OPENQASM 3.0;`."""
    explanation: Text | None = None
    """Walks through `solution`."""
    why_it_works: Text | None = None
    """Said after a pass, so true of every right answer."""
    other_solutions: list[Circuit] = []
    wrong_answers: list[WrongAnswer] = []
    criteria: Criteria

    @property
    def ladder(self) -> list[str]:
        return self.hints or ([self.hint] if self.hint else [])


class Promises(Data):
    """The numbers that a lesson gives for its example."""

    probabilities: dict[Annotated[str, StringConstraints(pattern=r"^[01?]+$")], Probability] = {}
    """By outcome, to within 0.005. A `?` stands for either value of a bit."""
    state: Amplitudes | None = None
    """Before the final measurements. Global phase and norm are free."""


class Lesson(LessonOutline, Translated):
    concept: Text
    """Markdown, with `$LaTeX$`, `![what it shows](images/file.png)` and `[links](lesson:maths/1-2)`."""
    example_circuit: Circuit | None = None
    what_to_observe: Text | None = None
    figure: Literal["phase_dial", "interference", "clock_hands", "reflections"] | None = None
    """The live picture that the page draws of the example, beside its usual views."""
    promises: Promises = Promises()
    explore: Text | None = None
    exercises: list[Exercise] = []
    skills: list[Skill] = []
    """What this lesson is the first to teach."""
    questions: list[Question] = []

    @property
    def standalone_questions(self) -> list[Question]:
        """Each with its skill and its circuit, so that it can be drawn without its lesson."""
        example = self.example_circuit and without_comments(self.example_circuit)
        return [
            question.model_copy(
                update={
                    "skill": self.skill_of(question),
                    "circuit": example if question.circuit == EXAMPLE else question.circuit,
                }
            )
            for question in self.questions
        ]


class Module(ModuleOutline, Translated):
    lessons: list[Lesson] = Field(min_length=1)

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for lesson in self.lessons for exercise in lesson.exercises]


class Course(CourseOutline, Translated):
    version: str = "1.0"
    """The author's own version of the content."""
    format_version: int = 1
    language: Language = "fr"
    """The language of the fields outside `fr` and `en`."""
    gate_descriptions: dict[str, GateDescription] = {}
    modules: list[Module] = []
    """Followed by those under `modules/`, in the order of their ids."""

    def places(self) -> Iterator[tuple[Module, Lesson, Exercise]]:
        for module in self.modules:
            for lesson in module.lessons:
                for exercise in lesson.exercises:
                    yield module, lesson, exercise


def course_of(exercise_id: str) -> str:
    return exercise_id.rpartition("/")[0] or CORE
