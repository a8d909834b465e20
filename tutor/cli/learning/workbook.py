"""One exercise's files. They are the learner's: written once, and never again."""

from dataclasses import dataclass, field
from pathlib import Path

from curriculum.catalogue import say
from tutor.cli.files import read_circuit
from tutor.files import write_whole
from tutor.replies import ExerciseView, LessonResult
from workers.messages.diagnoses import Diagnosis
from workers.refusal import Refusal
from workers.syntax import is_python


@dataclass
class Workbook:
    lesson: LessonResult
    exercise: ExerciseView
    folder: Path
    readings: list[LessonResult] = field(default_factory=list)
    """The lessons with no exercise that lead up to this one."""
    diagnosis: Diagnosis | None = None
    """Of the last check."""
    _seen: dict[Path, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Ids hold no separator but the one after their course.
        name = self.exercise.id.replace("/", "+")
        suffix = "py" if is_python(self.exercise.starter) else "qasm"
        self.answer, self.example = self.folder / f"{name}.{suffix}", self.folder / f"{name}.example.{suffix}"
        self.focus = self.answer  # The file that the keys run, explain and draw.
        self.read(self.answer)
        # Work done while we were away is checked, unless it has earned its pass already.
        if not self.exercise.solved:
            self._seen[self.answer] = self.exercise.starter
        if self.example.exists():
            self.read(self.example)

    def read(self, file: Path) -> str:
        """Writes the starter, or the example, if the file is not there."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                text = self.exercise.starter if file == self.answer else self.lesson.example_circuit or ""
                write_whole(file, text.encode())
        except OSError as error:
            raise Refusal(
                "storage_error", say("learn-cannot-write", path=str(file), cause=error.strerror or "")
            ) from None
        self._seen[file] = read_circuit(file)
        return self._seen[file]

    def was_saved(self, file: Path) -> bool:
        """A file that is missing or empty may be halfway through a save."""
        try:
            return read_circuit(file) not in ("", self._seen.get(file))
        except Refusal:
            return False
