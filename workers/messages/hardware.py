"""The steps of a run on a real device."""

from typing import ClassVar

from curriculum.criteria import Criteria
from workers.messages.base import CircuitMessage, Done, Message
from workers.messages.circuits import Shots
from workers.messages.devices import Device, Placement, PreparedJob, RemoteAccount, RemoteState
from workers.refusal import Reply


class AccountPresence(Reply):
    found: bool


class Devices(Reply):
    devices: list[Device]


class RemoteIds(Reply):
    ids: list[str]


class Compared(Shots):
    explanation: str
    bit_order: str | None = None
    probabilities: dict[str, float] | None = None
    other_probability: float | None = None
    fidelity: float | None = None


class HasAccount(Message):
    task: ClassVar[str] = "hardware.has_account"
    reply: ClassVar = AccountPresence


class ReadAccount(Message):
    task: ClassVar[str] = "hardware.account"
    reply: ClassVar = RemoteAccount


class ListDevices(Message):
    task: ClassVar[str] = "hardware.devices"
    reply: ClassVar = Devices


class Vet(CircuitMessage):
    """Refuses what can be refused without asking IBM."""

    task: ClassVar[str] = "device_results.vet"
    reply: ClassVar = Done


class Prepare(CircuitMessage):
    task: ClassVar[str] = "hardware.prepare"
    reply: ClassVar = PreparedJob

    device: str | None
    shots: int
    allow_paid: bool


class Submit(Message):
    task: ClassVar[str] = "hardware.submit"
    reply: ClassVar = RemoteIds

    prepared: PreparedJob
    tag: str
    shots: int


class Find(Message):
    task: ClassVar[str] = "hardware.find"
    reply: ClassVar = RemoteIds

    instance: str
    tag: str


class Poll(Message):
    task: ClassVar[str] = "hardware.poll"
    reply: ClassVar = RemoteState

    placement: Placement
    remote_job_id: str
    started: bool


class Cancel(Message):
    task: ClassVar[str] = "hardware.cancel"
    reply: ClassVar = Done

    instance: str
    remote_job_id: str


class Compare(CircuitMessage):
    task: ClassVar[str] = "device_results.compare_with_ideal"
    reply: ClassVar = Compared

    counts: dict[str, int]
    criteria: Criteria | None
