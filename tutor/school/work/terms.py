"""What an assignment asks, and when."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from curriculum.course import course_of
from tutor.domain.rules import ModuleKey

# `usual` is as for a learner on their own; `deadline` is each student's own.
Release = Literal["usual", "deadline", "never"] | AwareDatetime


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    kind: Literal["exercise", "question", "test"]
    id: str  # As in `advanced/2-1-a`, `core/1-1/predict` and, for a test, `core/2`.
    points: Annotated[float, Field(ge=0, le=1000)] = 1

    @property
    def course(self) -> str:
        return course_of(self.id) if self.kind == "exercise" else self.id.partition("/")[0]

    @property
    def tested_module(self) -> ModuleKey:
        return self.course, int(self.id.partition("/")[2])


class Terms(BaseModel):
    """Stored: a field keeps its name, and a new one has a default."""

    model_config = ConfigDict(frozen=True)

    title: str
    items: tuple[Item, ...]
    modules: tuple[ModuleKey, ...]  # Those that the items are in.
    opens: AwareDatetime
    deadline: AwareDatetime
    hints: Release
    solutions: Release

    @property
    def points(self) -> float:
        return sum(item.points for item in self.items)

    def ids(self, kind: str) -> list[str]:
        return [item.id for item in self.items if item.kind == kind]

    def extended(self, deadline: datetime | None) -> Self:
        """As they hold for one student: what would open after the deadline waits for theirs."""
        if deadline is None or deadline <= self.deadline:
            return self

        def postponed(release: Release) -> Release:
            return max(release, deadline) if isinstance(release, datetime) and release >= self.deadline else release

        changes = {"deadline": deadline, "hints": postponed(self.hints), "solutions": postponed(self.solutions)}
        return self.model_copy(update=changes)

    def time_of(self, release: Release) -> datetime | None:
        """Nothing opens before the assignment does."""
        if isinstance(release, datetime):
            return max(release, self.opens)
        return {"usual": self.opens, "deadline": self.deadline, "never": None}[release]
