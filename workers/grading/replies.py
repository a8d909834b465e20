"""What grading says, as plain data."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Self

from curriculum.catalogue import say
from curriculum.course import DiagnosisCode
from workers.program.program import Site
from workers.refusal import Reply


@dataclass(frozen=True)
class Finding:
    code: DiagnosisCode
    message: str
    site: Site | None = None
    lead: str = ""  # Said before the line is named.
    also: tuple[Site, ...] = ()  # Other statements that the message blames.

    def text(self) -> str:
        message = say("mistake-at-line", line=self.site.line, message=self.message) if self.site else self.message
        return f"{self.lead}\n{message}".strip()

    def led_by(self, sentence: str) -> Self:
        return replace(self, lead=f"{sentence}\n{self.lead}".strip())

    def followed_by(self, sentence: str) -> Self:
        return replace(self, message=f"{self.message}\n{sentence}".strip())

    def sparing(self, given: Container[Site]) -> Self:
        """A message may name a statement of the starter as a landmark, but it is not the line to blame."""
        also = tuple(site for site in self.also if site not in given)
        return replace(self, site=None if self.site in given else self.site, also=also)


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
