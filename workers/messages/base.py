"""The shape of a request to a child, and of its answer."""

from typing import ClassVar, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from curriculum.catalogue import Language
from workers.refusal import Json, Reply

Result = TypeVar("Result", bound=Reply, covariant=True)


class Message(BaseModel):
    model_config = ConfigDict(defer_build=True)

    def data(self) -> Json:
        return self.model_dump(mode="json", exclude_unset=True)


class CircuitMessage(Message):
    circuit: str
    inputs: dict[str, str] | None = None


class Request(Protocol[Result]):
    """A `Message` that names its task and its reply. `circuits.run` is `run` in `workers/tasks/circuits.py`."""

    task: ClassVar[str]

    @property
    def reply(self) -> type[Result]: ...

    def data(self) -> Json: ...


class Call(Message):
    """One line to a child."""

    task: str
    language: Language
    seconds: float
    request: Json


class Answer(Message):
    """One line back: the task's reply, a `Refusal`, or one of the other ways in which it may end."""

    kind: Literal["ready", "reply", "refusal", "not_sent", "unreachable", "out_of_memory"]
    content: Json = {}
    message: str = ""


class Done(Reply):
    """The reply of a task that has nothing to say."""
