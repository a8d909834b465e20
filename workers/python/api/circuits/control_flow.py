"""The `with` blocks of a circuit: `if_test` and its `else`, `while_loop`, `for_loop` and `switch`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from workers.python.api.circuits.wiring import Wiring
from workers.python.api.conditions import EXPR, Condition, equal, lift
from workers.python.api.operations import Step, bound_steps
from workers.python.api.parameters import Parameter, angle
from workers.python.api.session import session
from workers.python.api.values import Function, Value, exposed, sequence
from workers.python.errors import PythonError


class Block(Value):
    """Gathers the steps of a `with` block, and hands them to `close`. `given` is what `as` names."""

    def __init__(self, circuit: Wiring, close: Callable[[list[Step]], None], given: object = None) -> None:
        self._circuit, self._close, self.given = circuit, close, given
        self._site = session().here()
        self._unused = PythonError("python-with-missing", self._site)
        session().unfinished.append(self._unused)

    def describe(self) -> str:
        return "with"

    def optional(self) -> Block:
        session().unfinished.remove(self._unused)
        return self

    def operate(self, operator: str, *others: Any) -> object:
        if operator == "enter":
            if self._unused in session().unfinished:
                self.optional()
            self._circuit.blocks.append([])
            return self.given
        if operator == "exit":
            session().site = self._site
            self._close(self._circuit.blocks.pop())
            return False
        return super().operate(operator, *others)


class ControlFlow(Wiring):
    @exposed
    def if_test(self, condition: object, *, label: object = None) -> Block:
        test = self.condition(condition)
        made: list[Step] = []

        def close(body: list[Step]) -> None:
            made.append(self.block("if", test, body))
            self.add_step(made[-1])

        def close_else(otherwise: list[Step]) -> None:
            steps = self.open_steps()
            if not made or not steps or steps[-1] is not made[-1]:
                raise PythonError("python-else-apart")
            self.add_step(self.block("if", test, steps.pop().operation.body or (), otherwise))

        return Block(self, close, Block(self, close_else).optional())

    @exposed
    def while_loop(self, condition: object, *, label: object = None) -> Block:
        test = self.condition(condition)
        return Block(self, lambda body: self.add_step(self.block("while", test, body)))

    @exposed
    def for_loop(self, indexset: object, *, label: object = None) -> Block:
        counter = Parameter("_loop_i")

        def close(body: list[Step]) -> None:
            for value in sequence(indexset):
                for step in bound_steps(body, {counter: angle(value)}):
                    self.add_step(step)

        return Block(self, close, counter)

    @exposed
    def switch(self, target: object, *, label: object = None) -> Block:
        selector = lift(self.classical.bits[self.classical.find(target)[0]] if isinstance(target, int) else target)
        cases: list[tuple[Condition, list[Step]]] = []

        def case(*values: object) -> Block:
            test = lift(0)
            for value in values:
                test = EXPR["logic_or"].function(test, 1 if value == "default" else equal(selector, value))  # type: ignore[assignment]
            return Block(self, lambda body: cases.append((test, body)))

        def close(stray: list[Step]) -> None:
            if stray:
                raise PythonError("python-with-missing", stray[0].site)
            rest: list[Step] = []
            for test, body in reversed(cases):
                rest = [self.block("if", test, body, rest)]
            for step in rest:
                self.add_step(step)

        return Block(self, close, Function("case", case, DEFAULT="default"))
