"""What a learner is told of a wrong answer."""

from curriculum.fields import DiagnosisCode
from workers.refusal import Reply


class Diagnosis(Reply):
    code: DiagnosisCode
    message: str
    misconception: str | None = None  # The course's name for it.
    line: int | None = None
    column: int | None = None
    lines: list[int] | None = None  # All that are blamed, where there are several.
    expected: str | None = None
    obtained: str | None = None
    expected_probabilities: dict[str, float] | None = None
    obtained_probabilities: dict[str, float] | None = None
    expected_amplitudes: dict[str, list[float]] | None = None
    obtained_amplitudes: dict[str, list[float]] | None = None
    initial_state: str | None = None  # The simplest input that shows the fault, as a ket.
    failing_case: str | None = None  # Definitions of the boxes, to paste and run.
    failing_circuit: str | None = None  # The whole answer with those definitions.
