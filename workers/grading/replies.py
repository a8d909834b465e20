"""What grading says, as plain data."""

from dataclasses import dataclass

from curriculum.course import DiagnosisCode
from workers.program.program import Site
from workers.refusal import Reply


@dataclass(frozen=True)
class Finding:
    code: DiagnosisCode
    message: str
    site: Site | None = None
    lead: str = ""  # Said before the line is named.


class Diagnosis(Reply):
    code: DiagnosisCode
    message: str
    line: int | None = None
    expected: str | None = None
    obtained: str | None = None
    failing_case: str | None = None  # Definitions of the boxes, to paste and run.
