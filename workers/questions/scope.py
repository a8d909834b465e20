"""One variant's parameters, and the expressions and texts that use them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import UnreadableError, Value
from curriculum.arithmetic.expressions import PRODUCTS, Function, Products, evaluate
from curriculum.catalogue import percent, say
from curriculum.documents import Trail
from curriculum.questions import Question
from workers.qasm.loading import load
from workers.questions.circuits import Run, completed
from workers.questions.functions import GATES, NAMES
from workers.questions.writing import code_text, decimal_text, kets_text, polar_text, value_text
from workers.refusal import Refusal

_PLACEHOLDER = re.compile(r"<<(?! )(.+?)(?::([\w%]+))?>>")
_BY_BITS = re.compile(r"\b(prob|amp|binary)\(\s*([01?]+)\s*\)")
_OF_CIRCUIT = ("state", "unitary", "chances")


class FaultyQuestion(Exception):
    """An author's mistake, with its place in the question."""

    def __init__(self, trail: Trail, message: str) -> None:
        super().__init__(message)
        self.trail, self.message = trail, message


@contextmanager
def reading(*trail: str | int) -> Iterator[None]:
    """Blames that field for whatever cannot be read or run."""
    try:
        yield
    except UnreadableError as error:
        unknown = error.key == "answer-word"
        raise FaultyQuestion(trail, say("question-fault-unknown", **error.values) if unknown else str(error)) from None
    except Refusal as refusal:
        raise FaultyQuestion(trail, say("sound-invalid", cause=refusal.message)) from None


@dataclass
class Scope(Mapping[str, Value | Function]):
    """Values by name, each worked out when first needed."""

    question: Question
    parameters: dict[str, str]
    products: Products = field(default_factory=lambda: PRODUCTS)
    known_run: Run | None = None
    key: Value | None = None
    right_answer: str | None = None
    _values: dict[str, Value] = field(default_factory=dict, init=False)
    _open: set[str] = field(default_factory=set, init=False)

    def __iter__(self) -> Iterator[str]:
        yield from {*NAMES, *self.parameters, *self.question.let, *_OF_CIRCUIT, *["key"] * (self.key is not None)}

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, name: object) -> bool:
        return name in NAMES or name in self.parameters or name in set(self)

    def __getitem__(self, name: str) -> Value | Function:
        if name == "key" and self.key is not None:
            return self.key
        if name in _OF_CIRCUIT:
            numbers = getattr(self.run, name)
            return algebra.matrix(numbers) if name == "unitary" else algebra.column(numbers)
        if name not in self.parameters and name not in self.question.let:
            return NAMES[name]
        if name not in self._values:
            with self._opened(name):
                written = self.parameters.get(name)
                gate = GATES.get("I" if written == "id" else (written or "").upper()) if written != "i" else None
                self._values[name] = gate or self.value(self.question.let[name] if written is None else written)
        return self._values[name]

    @property
    def circuit(self) -> str | None:
        question = self.question
        if question.circuit is None:
            return None
        with reading("circuit"):
            return completed(self.code(question.circuit), question.qubits, question.kind == "probabilities")

    @property
    def run(self) -> Run:
        if self.known_run is None:
            with self._opened("circuit"):
                circuit = self.circuit
            if circuit is None:
                raise UnreadableError("question-fault-no-key")
            with reading("circuit"):
                self.known_run = Run(load(circuit))
        return self.known_run

    def misreadings(self) -> Iterator[tuple[str, Scope]]:
        """The same variant as each belief sees it."""
        if self.known_run:
            yield from ((belief, replace(self, known_run=run)) for belief, run in self.known_run.misreadings())
            return
        yield "matrix_order", replace(self, products={**PRODUCTS, "*": _multiplied_backwards})
        yield "tensor_order", replace(self, products={**PRODUCTS, "⊗": lambda left, right: algebra.tensor(right, left)})

    def value(self, expression: str) -> Value:
        # A placeholder may stand for bits, as in `prob(<<outcome>>)`, so it is filled in first.
        filled = _PLACEHOLDER.sub(lambda found: self._written(found, "code"), expression)
        return evaluate(_BY_BITS.sub(self._by_bits, filled), self, self.products)

    def holds(self, condition: str) -> bool:
        return algebra.holds(self.value(condition))

    def text(self, template: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self._written(found, "exact"), template)

    def code(self, template: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self._written(found, "code"), template)

    def _written(self, placeholder: re.Match[str], usual: str) -> str:
        expression, style = placeholder.groups()
        if expression in self.parameters and style in (None, "upper"):
            with self._opened(f"<<{expression}>>"):
                written = _PLACEHOLDER.sub(lambda found: self._written(found, usual), self.parameters[expression])
            return written.upper() if style else written
        if expression == "key" and self.right_answer and not style:
            return self.right_answer
        return _styled(self.value(expression), style or usual)

    def _by_bits(self, call: re.Match[str]) -> str:
        function, pattern = call.groups()
        if function == "binary" and "?" not in pattern:
            return f"({int(pattern, 2)})"
        numbers = self.run.chances if function == "prob" else self.run.state
        width = len(numbers).bit_length() - 1
        if len(pattern) != width or (function != "prob" and "?" in pattern):
            raise UnreadableError("question-fault-bits", text=call.group(), count=width)
        fitting = [at for at in range(len(numbers)) if re.fullmatch(pattern.replace("?", "."), f"{at:0{width}b}")]
        total = complex(numbers[fitting].sum())
        return f"({total.real!r} + {total.imag!r}*i)"

    @contextmanager
    def _opened(self, name: str) -> Iterator[None]:
        if name in self._open:
            raise UnreadableError("question-fault-circular", name=name)
        self._open.add(name)
        try:
            yield
        finally:
            self._open.remove(name)


def _styled(value: Value, style: str) -> str:
    if bits := re.fullmatch(r"bits(\d\d?)", style):
        return f"{algebra.whole(value) % (1 << int(bits[1])):0{bits[1]}b}"
    if style == "%":
        return percent(algebra.real(value))
    writers = {"exact": value_text, "code": code_text, "ket": kets_text, "decimal": decimal_text, "polar": polar_text}
    if style not in writers:
        raise UnreadableError("question-fault-style", style=style)
    return writers[style](value)


def _multiplied_backwards(left: Value, right: Value) -> Value:
    rows, columns = algebra.shape(left)
    both_square = rows == columns and algebra.shape(right) == (rows, columns)
    return algebra.multiply(right, left) if both_square else algebra.multiply(left, right)
