"""How any part says no, and points at a place in a circuit."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]

RefusalCode = Literal[
    "invalid_circuit",
    "limit_exceeded",
    "invalid_argument",
    "unknown_exercise",
    "unknown_lesson",
    "unknown_job",
    "unknown_question",
    "module_locked",
    "solution_locked",
    "backend_unavailable",
    "quota_exhausted",
    "storage_error",
    # A school's own.
    "unauthorized",
    "forbidden",
    "not_found",
    "too_many_tries",
]


class Reply(BaseModel):
    """Plain data that reaches a client. A field that is None is left out."""

    model_config = ConfigDict(defer_build=True)

    def plain(self) -> Json:
        return self.model_dump(mode="json", exclude_none=True)


class Notice(Reply):
    """An error or a warning. Lines and columns start at 1 and count in the text as it was sent."""

    code: str
    message: str
    line: int
    column: int
    source_line: str
    suggestion: str | None = None


class Refusal(Exception):
    """A request that cannot be met. The message says what to do next."""

    def __init__(self, code: RefusalCode, message: str, errors: Sequence[Notice] = ()) -> None:
        super().__init__(message)
        self.code: RefusalCode = code
        self.message = message
        self.errors = list(errors)

    def plain(self) -> Json:
        return {"code": self.code, "message": self.message, "errors": [error.plain() for error in self.errors]}

    @classmethod
    def from_plain(cls, data: Json) -> Self:
        return cls(data["code"], data["message"], [Notice(**error) for error in data.get("errors", [])])


def quoted(text: object, longest: int = 80) -> str:
    """Someone's text, short and printable enough to repeat in a message."""
    shown = "".join(
        character if character.isprintable() or character in "\u00a0\u202f" else "�"
        for character in str(text)[: longest + 1]
    )
    return shown if len(shown) <= longest else shown[: longest - 1] + "…"
