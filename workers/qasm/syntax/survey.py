"""What a piece of code may do, as far as its text alone tells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from openqasm3 import ast

JUMPS: dict[type, str] = {
    ast.BreakStatement: "break",
    ast.ContinueStatement: "continue",
    ast.ReturnStatement: "return",
    ast.EndStatement: "end",
}


@dataclass(slots=True)
class Survey:
    read: set[str] = field(default_factory=set)  # Names in expressions: not those of gates or of their operands.
    assigned: set[str] = field(default_factory=set)  # With those that an alias may let it assign.
    aliased: set[str] = field(default_factory=set)
    passed: set[str] = field(default_factory=set)  # Given to a function, which may change an array.
    called: set[str] = field(default_factory=set)
    jumps: set[str] = field(default_factory=set)  # Those that leave this code.

    def add(self, other: "Survey") -> None:
        for name in self.__slots__:
            getattr(self, name).update(getattr(other, name))


def survey(nodes: Sequence[ast.QASMNode]) -> Survey:
    found = Survey()
    _walk(nodes, found, None)
    return found


class Surveyor:
    """Surveys a statement once, however many of those around it are asked about."""

    def __init__(self) -> None:
        self._known: dict[int, Survey] = {}

    def __call__(self, node: ast.QASMNode) -> Survey:
        found = self._known.get(id(node))
        if found is None:
            found = self._known[id(node)] = Survey()
            _walk_node(node, found, self)
        return found


def base_name(node: ast.QASMNode) -> str | None:
    """`c` for `c`, `c[0]` or `c[0:3][1]`."""
    while isinstance(node, ast.IndexExpression):
        node = node.collection
    if isinstance(node, ast.IndexedIdentifier):
        node = node.name
    return node.name if isinstance(node, ast.Identifier) else None


def _walk(node: Any, found: Survey, surveyor: Surveyor | None) -> None:
    if isinstance(node, list | tuple):
        for item in node:
            _walk(item, found, surveyor)
    elif surveyor and isinstance(node, ast.Statement):
        found.add(surveyor(node))
    elif isinstance(node, ast.QASMNode):
        _walk_node(node, found, surveyor)


def _walk_node(node: ast.QASMNode, found: Survey, surveyor: Surveyor | None) -> None:
    match node:
        case ast.Identifier():
            found.read.add(node.name)
        case ast.IntegerLiteral() | ast.FloatLiteral():
            pass
        case ast.QuantumGate() | ast.QuantumCallExpression():
            found.called.add(node.name.name)
            found.passed.update(filter(None, map(base_name, node.arguments)))
            _walk([getattr(node, "modifiers", ()), node.arguments, *map(_indices, node.qubits)], found, surveyor)
        case ast.FunctionCall():
            found.called.add(node.name.name)
            found.passed.update(filter(None, map(base_name, node.arguments)))
            _walk(node.arguments, found, surveyor)
        case ast.QuantumMeasurement():
            _walk(_indices(node.qubit), found, surveyor)
        case (
            ast.ClassicalAssignment(lvalue=target, rvalue=source)
            | ast.QuantumMeasurementStatement(target=target, measure=source)
        ):
            found.assigned |= set() if target is None else _aliased(target)
            _walk([source, _indices(target)], found, surveyor)
        case ast.AliasStatement():
            found.aliased |= _aliased(node.value)
            found.assigned |= _aliased(node.value)
            _walk(node.value, found, surveyor)
        case ast.ForInLoop() | ast.WhileLoop():
            outer_jumps = set(found.jumps)
            _walk(list(vars(node).values()), found, surveyor)
            found.jumps = outer_jumps | (found.jumps & {"return", "end"})
        case _:
            if type(node) in JUMPS:
                found.jumps.add(JUMPS[type(node)])
            _walk(list(vars(node).values()), found, surveyor)


def _indices(operand: ast.QASMNode | None) -> Any:
    return operand.indices if isinstance(operand, ast.IndexedIdentifier) else ()


def _aliased(node: ast.QASMNode) -> set[str]:
    if isinstance(node, ast.Concatenation | ast.BinaryExpression):
        return _aliased(node.lhs) | _aliased(node.rhs)
    return set(filter(None, [base_name(node)]))
