"""What is found wrong with an answer, before it is told."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Self

from curriculum.catalogue import say
from curriculum.fields import DiagnosisCode
from workers.program.program import Site


@dataclass(frozen=True)
class Finding:
    code: DiagnosisCode
    message: str
    site: Site | None = None
    lead: str = ""  # Said before the line is named.
    also: tuple[Site, ...] = ()  # Other statements that the message blames.
    symptom: str = ""  # What is true of the results, whatever the cause. It is said first.

    def text(self) -> str:
        message = say("mistake-at-line", line=self.site.line, message=self.message) if self.site else self.message
        return "\n".join(filter(None, (self.symptom, self.lead, message)))

    def led_by(self, sentence: str) -> Self:
        return replace(self, lead=f"{sentence}\n{self.lead}".strip())

    def followed_by(self, sentence: str) -> Self:
        return replace(self, message=f"{self.message}\n{sentence}".strip())

    def sparing(self, given: Container[Site]) -> Self:
        """A message may name a statement of the starter as a landmark, but it is not the line to blame."""
        return replace(self, site=None) if self.site in given else self
