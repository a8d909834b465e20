"""The objects that a learner's Python holds. It reaches only the members that they mark as `exposed`."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, TypeVar

from workers.program.program import Site
from workers.python.api.session import session
from workers.python.api.signatures import GATE_METHODS
from workers.python.errors import PythonError, PythonLimitError

Member = TypeVar("Member", bound=Callable[..., Any])
Reason = Literal["result", "random", "input", "unsupported"]

_LIST_CHANGES = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")
_ARGUMENT_CHANGES = ("shuffle", "fill_diagonal", "put", "place", "putmask", "copyto")
_RUNS = ("run", "execute", "assemble")
_OLD_RUNNERS = {
    "execute": "backend.run(transpile(qc, backend))",
    "assemble": "backend.run(qc)",
    "Aer": "from qiskit_aer import AerSimulator",
    "BasicAer": "from qiskit.providers.basic_provider import BasicSimulator",
    "IBMQ": "from qiskit_ibm_runtime import QiskitRuntimeService",
}


def exposed(member: Member) -> Member:
    member.is_exposed = True  # type: ignore[attr-defined]
    return member


class Value:
    kind = "object"  # Tells the prelude what it may do without asking.
    exposed_fields: tuple[str, ...] = ()

    def describe(self) -> str:
        return type(self).__name__

    def items(self) -> Sequence[object] | None:
        """For a sequence that never changes: the sandbox keeps a copy."""
        return None

    def elements(self) -> Sequence[object] | None:
        """For any sequence, what it holds now."""
        return self.items()

    def note_run(self) -> None:
        """It was given to a backend or a sampler."""

    def attribute(self, name: str) -> object:
        kind: type = type(self)
        if name not in members(kind) and name not in self.exposed_fields:
            return self.missing(name)
        found = getattr(self, name)
        return Function(name, found) if inspect.ismethod(found) else found

    def missing(self, name: str) -> object:
        raise PythonError("python-unsupported", name=f"{self.describe()}.{name}")

    def assign(self, name: str, value: object) -> None:
        raise PythonError("python-unsupported", name=f"{self.describe()}.{name} = …")

    def method(self, name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        found = self.attribute(name)
        if not isinstance(found, Value):
            raise PythonError("python-not-callable", name=name)
        return found.call(args, keywords)

    def call(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        raise PythonError("python-not-callable", name=self.describe())

    def operate(self, operator: str, *others: Any) -> object:
        """`operator` is the name of Python's special method, less its underscores."""
        for unknown in unknowns(others):
            raise UnknownValueError(unknown)
        match operator:
            case "bool":
                return True
            case "eq":
                return self == others[0]
        raise PythonError("python-operator", name=self.describe())


@cache
def members(kind: type) -> frozenset[str]:
    return frozenset(name for name, each in inspect.getmembers_static(kind) if hasattr(each, "is_exposed"))


class Function(Value):
    """A function, a bound method, or a class: then `makes` is the type of its instances."""

    def __init__(self, name: str, function: Callable[..., object], makes: type | None = None, **attributes: object):
        self.name, self.function, self.makes, self._attributes = name, function, makes, attributes

    def describe(self) -> str:
        return self.name

    def missing(self, name: str) -> object:
        return self._attributes[name] if name in self._attributes else super().missing(name)

    def call(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        try:
            return self.function(*args, **keywords)
        except TypeError:
            signature = inspect.signature(self.function)
            try:
                signature.bind(*args, **keywords)
            except TypeError:
                needed = (name for name, each in signature.parameters.items() if each.default is each.empty)
                raise PythonError(
                    "python-arguments", name=self.name, form=f"{self.name}({', '.join(needed)})"
                ) from None
            for unknown in unknowns((args, keywords)):
                raise unknown.refusal() from None
            raise


class Unknown(Value):
    """What is never worked out: a backend, a result, a picture, a random draw. It must not reach a circuit."""

    kind = "unknown"

    def __init__(self, origin: str, reason: Reason = "result", *, is_circuit_data: bool = False) -> None:
        self.origin, self.reason, self._is_circuit_data = origin, reason, is_circuit_data
        self._member = origin  # The last name that led here.
        self.may_be_function = False  # One of the learner's, which could add gates: it was picked among several.

    def refusal(self, site: Site | None = None) -> PythonError:
        return PythonError(f"python-depends-on-{self.reason}", site, name=self.origin)

    def missing(self, name: str) -> "Unknown":
        found = Unknown(self.origin, self.reason, is_circuit_data=self._is_circuit_data)
        found._member = name
        session().last_unknown = found
        return found

    def assign(self, name: str, value: object) -> None:
        self._check_unchanged()
        session().pass_over()

    def call(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        name = self._member.rpartition(".")[2]
        if self.may_be_function or self._member in GATE_METHODS or name in _ARGUMENT_CHANGES:
            raise self.refusal()
        if self._member in _LIST_CHANGES:
            self._check_unchanged()
        if self.origin in _OLD_RUNNERS:
            session().warn_old(self.origin, _OLD_RUNNERS[self.origin])
        for value in values_in(args[:1] or keywords) if self._member in _RUNS else ():
            value.note_run()
        session().pass_over()
        return self._computed()

    def operate(self, operator: str, *others: Any) -> object:
        if operator in ("bool", "eq", "len", "iter"):
            raise UnknownValueError(self)
        if operator == "setitem":
            self._check_unchanged()
        return False if operator == "exit" else self._computed()

    def _computed(self) -> "Unknown":
        found = self.missing("")
        found.may_be_function = self.may_be_function or self.reason == "random"
        return found

    def _check_unchanged(self) -> None:
        if self._is_circuit_data:
            raise PythonError("python-unsupported", name=self.origin)


class UnknownValueError(Exception):
    """A statement needs the value: it is passed over if it can change no circuit."""

    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class Refused(Value):
    """A name that may be imported, and is refused where it is used."""

    def __init__(self, name: str, key: str = "python-unsupported") -> None:
        self._name, self._key = name, key

    def missing(self, name: str) -> object:
        raise PythonError(self._key, name=self._name)

    def call(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        return self.missing("")

    def operate(self, operator: str, *others: Any) -> object:
        return self.missing("")


def values_in(given: object) -> Iterator[Value]:
    if isinstance(given, Value):
        yield given
    elif isinstance(given, list | tuple | dict):
        for each in given.values() if isinstance(given, dict) else given:
            yield from values_in(each)


def unknowns(given: object) -> Iterator[Unknown]:
    return (value for value in values_in(given) if isinstance(value, Unknown))


def wrong(key: str, given: object, **values: str | int) -> PythonError:
    """The error for an argument that will not do."""
    for unknown in unknowns(given):
        return unknown.refusal()
    shown = given.describe() if isinstance(given, Value) else "[…]" if any(values_in(given)) else repr(given)
    return PythonError(key, near=None, given=shown, **values)


def flag(given: object) -> bool:
    if isinstance(given, Value):
        raise wrong("python-wrong-value", given)
    return bool(given)


def whole(given: object, least: int, most: int) -> int:
    if not isinstance(given, int) or given < least:
        raise wrong("python-count", given, least=least)
    if given > most:
        raise PythonLimitError("python-count-too-large", limit=most)
    return given


def sequence(given: object) -> list[Any]:
    """A list's items, or a lone value in a list."""
    if isinstance(given, list | tuple):
        return list(given)
    items = given.elements() if isinstance(given, Value) else None
    return [given] if items is None else list(items)
