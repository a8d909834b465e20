"""Answers the sandbox. Only plain data and the numbers of our objects cross, and no request is trusted."""

import ast
import re
from collections.abc import Iterator
from time import process_time
from typing import Any

from workers import limits
from workers.program.program import Site
from workers.python.api import modules
from workers.python.api.arrays import Array, numbers
from workers.python.api.bits import Register
from workers.python.api.circuits.circuit import Circuit
from workers.python.api.session import Session
from workers.python.api.values import Function, Unknown, UnknownValueError, Value
from workers.python.errors import PythonError, PythonLimitError
from workers.python.sandbox.rewriting import Rewritten
from workers.python.source import Source
from workers.qasm.errors import nearest

_HOST_SECONDS = 20  # Of processor time: building a library gate or a large circuit is work on our side.
_CALLS_BETWEEN_CLOCKS = 8
_MARK = "_qt_Unknown"  # The sandbox's class for an unknown value, which its own errors name.
# The sandbox is not quite Python: these may be its own, so the learner's `except` must not hide them.
_NEVER_CAUGHT = ("AttributeError", "NameError", "TypeError", "NotImplementedError", "RecursionError", "MemoryError")
_CUT_OFF = "<deeply nested>"  # What Monty sends for a value when its stack is nearly full.
_PLAIN = (int, float, complex, str, bool, type(None))


class Host:
    def __init__(self, program: Rewritten, source: Source, session: Session) -> None:
        self.source = source
        self._program, self._session = program, session
        self._objects: list[Value] = []
        self._numbers: dict[Value, int] = {}
        self._sites: dict[int, Site] = {}
        self._calls = 0
        self._deadline: float | None = None
        self._pending: PythonError | None = None  # An error that waits to learn its statement.
        self._raised: PythonError | None = None  # One that the learner's `except` may still catch.

    def answer(self, args: tuple[Any, ...]) -> object:
        """A dict tells the prelude to raise an error, which the statement at hand then deals with."""
        self._calls += 1
        self._session.site = None
        try:
            queue, request, operands = args
            for entry in queue or ():
                if _CUT_OFF in (entry, *entry):
                    raise RecursionError
                self._dequeue(*entry)
            self._session.site = None
            if request != "failed" and self._is_over_budget():
                raise PythonLimitError("python-too-many-calls", limit=limits.PYTHON_CALLS)
            return self.encoded(self._serve(request, *self._decoded(operands)))
        except UnknownValueError as error:
            return {"error": f"{_MARK} {self._number(error.unknown)}"}
        except PythonError as error:
            failure = error
        except RecursionError:
            failure = PythonLimitError("python-recursion")
        except (OverflowError, MemoryError):
            failure = PythonLimitError("python-too-large")
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            failure = self._explained(type(error).__name__, str(error))
        failure.site = failure.site or self._session.site
        if failure.site or self._pending:
            raise failure
        self._pending = failure
        return {"error": ""}

    def _is_over_budget(self) -> bool:
        if self._calls % _CALLS_BETWEEN_CLOCKS:
            return False
        self._deadline = self._deadline or process_time() + _HOST_SECONDS
        return self._calls > limits.PYTHON_CALLS or process_time() > self._deadline

    def forbid(self, function: str) -> None:
        self._pending = PythonError("python-forbidden", name=function)

    def uncaught(self, kind: str, message: str) -> PythonError:
        return self._pending or self._raised or self._explained(kind, message)

    def encoded(self, value: object) -> object:
        if isinstance(value, Value):
            return (..., self._number(value), value.kind, self.encoded(value.items()))
        if isinstance(value, list | tuple):
            return type(value)(map(self.encoded, value))
        if type(value) not in _PLAIN:
            raise TypeError(type(value).__name__)
        return value

    def _number(self, value: Value) -> int:
        if value not in self._numbers:
            self._numbers[value] = len(self._objects)
            self._objects.append(value)
        return self._numbers[value]

    def _decoded(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            if value == _CUT_OFF:
                raise RecursionError
            if _length(value) > limits.SOURCE_BYTES:
                raise PythonLimitError("python-too-large")
            return value
        if isinstance(value, tuple) and value and value[0] is ...:
            return self._objects[value[1]] if len(value) == 2 else slice(*value[1:])
        if isinstance(value, list | tuple):
            self._session.spend(len(value))
            items = [self._decoded(each) for each in value]
            return items if isinstance(value, list) else tuple(items)
        if isinstance(value, dict):
            return {self._decoded(key): self._decoded(each) for key, each in value.items()}
        if value in (int, float, complex):
            return value.__name__
        # The learner's own functions and objects stay in the sandbox.
        return Unknown(getattr(value, "name", type(value).__name__))

    def _site(self, place: int) -> Site:
        if place not in self._sites:
            self._sites[place] = self.source.site(self._program.places[place])
        return self._sites[place]

    def _dequeue(self, place: int | None, number: int, args: Any, keywords: Any) -> None:
        target = self._objects[number]
        if place is not None:
            self._session.site = self._site(place)
            self._call(place, target, self._decoded(args), self._decoded(keywords) or {})
        elif isinstance(target, Circuit):
            target.variable = target.variable or str(args)
        elif isinstance(target, Register):
            self._session.register_variables.setdefault(target, str(args))

    def _serve(self, request: str, *args: Any) -> object:
        match request, args:
            case "call", (int(place), Value() as target, tuple(given), dict(keywords)):
                return self._call(place, target, given, keywords)
            case "call", (Value() as target, *given):
                return target.call(tuple(given), {})
            case "get", (place, Value() as target, str(name)):
                self._session.site = None if place is None else self._site(place)
                return target.attribute(name)
            case "set", (int(place), Value() as target, str(name), value):
                self._session.site = self._site(place)
                target.assign(name, value)
                return None
            case "plain", _:
                raise PythonError("python-unsupported", name="hasattr, setattr")
            case "order", (list(items),):
                # The order of a set is CPython's own, and may be that of the gates.
                return list(set(items)) if all(isinstance(each, int | tuple) for each in items) else items
            case "isinstance", (value, kind):
                if isinstance(value, Unknown) or not isinstance(kind, Function) or kind.makes is None:
                    raise UnknownValueError(value if isinstance(value, Unknown) else Unknown("isinstance"))
                return isinstance(value, kind.makes)
            case "overflow", (int(place),):
                raise PythonLimitError("qasm-too-many-steps", self._site(place), limit=limits.STEPS)
            case "failed", (int(place), str(kind), str(message), tuple(values)):
                return self._failed(place, kind, message, values)
            case "finish", (shown,):
                self._session.named_last = shown
                return None
            case "truediv", (list(items), divisor):
                return Array(numbers(items)).operate(request, divisor)
            case _, (Value() as target, *others):
                return target.operate(request, *others)
        raise TypeError(request)

    def _call(self, place: int, target: Value, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        self._session.site = self._site(place)
        node = self._program.places[place]
        called = node.func if isinstance(node, ast.Call) else None
        if isinstance(called, ast.Attribute):
            return target.method(called.attr, args, keywords)
        return target.call(args, keywords)

    def _failed(self, place: int, kind: str, message: str, values: tuple[object, ...]) -> Unknown | None:
        """The value for what the statement would have set, if it is passed over. With None, the error goes on."""
        site, effects = self._site(place), self._program.effects[place]
        if self._pending:
            self._pending.site = site
            raise self._pending
        if not (cause := self._not_known(message, site)):
            error = self._explained(kind, message)
            error.site = site
            if kind in _NEVER_CAUGHT or not self._program.catches:
                raise error
            if self._raised is None or (self._raised.key, self._raised.values) != (error.key, error.values):
                self._raised = error
            return None
        if effects.gated or any(_circuits(values)) or (effects.builds and effects.assigned and not self._has_run()):
            raise cause.refusal(site)
        if effects.jumps:
            return None
        self._session.pass_over(site)
        unknown = Unknown(cause.origin, cause.reason)
        unknown.may_be_function = True
        return unknown

    def _not_known(self, message: str, site: Site) -> Unknown | None:
        """What an error of the sandbox lacked, if it is a value that is never worked out."""
        if "real number, not _qt_Object" in message and any(each.kind == "parameter" for each in self._objects):
            raise PythonError("python-parameter-as-number", site)
        if numbered := re.search(rf"{_MARK} (\d+)", message):
            value = self._objects[int(numbered[1])]
            return value if isinstance(value, Unknown) else Unknown(site.text, "unsupported")
        if _MARK in message:
            return self._session.last_unknown or Unknown(site.text)
        is_sandbox_limit = "cannot suspend" in message or "_qt_Object" in message
        return Unknown(site.text, "unsupported") if is_sandbox_limit else None

    def _has_run(self) -> bool:
        return any(isinstance(circuit, Circuit) and circuit.run_at for circuit in self._session.circuits)

    def _explained(self, kind: str, message: str) -> PythonError:
        names = re.findall(r"'(\w+)'", message)
        if kind in ("NameError", "UnboundLocalError") and names:
            return self._unknown_name(names[0])
        if kind == "RecursionError":
            return PythonLimitError("python-recursion")
        if kind in ("MemoryError", "OverflowError"):
            return PythonLimitError("python-too-large")
        if kind == "AttributeError" and names:
            return PythonError("python-none" if "NoneType" in names else "python-no-attribute", name=names[-1])
        if "'float' object cannot be interpreted as an integer" in message:
            return PythonError("python-whole-number")
        if "for ^" in message:
            return PythonError("python-caret")
        key = {"ZeroDivisionError": "zero-division", "IndexError": "index", "TypeError": "type"}.get(kind, "failed")
        return PythonError(f"python-{key}", detail=re.sub(r"_qt_\w+", "object", f"{kind}: {message}"))

    def _unknown_name(self, name: str) -> PythonError:
        if name in ("qc", "circuit", "circ") and not self._session.circuits:
            return PythonError("python-circuit-missing", name=name, suggestion=f"{name} = QuantumCircuit(2, 2)")
        if name == "q" and name not in self._program.names:
            return PythonError("python-register-missing", suggestion="qc.h(0)")
        near = nearest(name, (self._program.names | modules.COMMON_NAMES) - {name})
        return PythonError("python-unknown-name", name=name, near=near)


def _length(value: object) -> int:
    return value.bit_length() if isinstance(value, int) else len(value) if isinstance(value, str) else 0


def _circuits(values: object) -> Iterator[Circuit]:
    if isinstance(values, Circuit):
        yield values
    elif isinstance(values, tuple):
        for each in values:
            yield from _circuits(each)
