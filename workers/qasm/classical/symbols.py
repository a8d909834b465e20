"""What a name can stand for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from openqasm3 import ast

from workers.program.program import Gate, Op
from workers.qasm.classical.memory import Cell
from workers.qasm.classical.values import Type, Value


class Qubits(NamedTuple):
    indices: tuple[int, ...]
    single: bool


@dataclass(frozen=True, slots=True)
class Variable:
    """A register has a cell for each bit. An array has a `shape`, and a cell for each element, row by row."""

    type: Type
    cells: tuple[Cell, ...]
    shape: tuple[int, ...] = ()
    read_only: bool = False


class Expansion(NamedTuple):
    body: tuple[Gate, ...]
    steps: int
    phase_of_u: ast.QASMNode | None  # A `U` inside whose phase would matter under a modifier.


@dataclass(slots=True)
class DefinedGate:
    node: ast.QuantumGateDefinition
    opaque: bool
    resets: bool
    least_steps: int
    depth: int
    expansions: dict[object, Expansion] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.node.name.name

    @property
    def num_params(self) -> int:
        return len(self.node.arguments)

    @property
    def num_qubits(self) -> int:
        return len(self.node.qubits)


class Inlining(NamedTuple):
    """What a call gave, when no measurement had a part in it."""

    ops: list[Op]
    steps: int
    result: list[object]


@dataclass(slots=True)
class Subroutine:
    node: ast.SubroutineDefinition
    result: Type | None
    least_steps: int = 1
    inlinings: dict[object, Inlining] = field(default_factory=dict)


# A bare `Value` cannot be assigned: a constant, a gate's parameter, or a loop variable that its loop leaves alone.
Symbol = Qubits | Variable | Value | DefinedGate | Subroutine


class Scope:
    """The scope of a gate's or a subroutine's body has no parent: the global variables are hidden from it."""

    __slots__ = ("cells", "declarations", "names", "parent")

    def __init__(self, parent: Scope | None) -> None:
        self.parent = parent
        self.names: dict[str, Symbol] = {}
        self.declarations: dict[str, ast.Identifier] = {}
        self.cells: list[Cell] = []

    def chain(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def find(self, name: str) -> Symbol | None:
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.parent
        return None


def new_variable(type: Type, shape: tuple[int, ...] = (), count: int = 1) -> Variable:
    """A variable of `count` elements, all zero."""
    zero = {"float": 0.0, "complex": 0j, "duration": 0j}.get(type.kind, 0)
    return Variable(type, tuple([Cell(zero) for _ in range(type.size if type.kind == "bits" else count)]), shape)
