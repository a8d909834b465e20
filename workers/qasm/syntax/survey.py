"""What a piece of code may do, as far as its text alone tells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from openqasm3 import ast

_JUMPS: dict[type, str] = {
    ast.BreakStatement: "break",
    ast.ContinueStatement: "continue",
    ast.ReturnStatement: "return",
    ast.EndStatement: "end",
}


@dataclass(slots=True)
class Survey:
    read: set[str] = field(default_factory=set)  # Names in expressions: not those of gates or of their operands.
    assigned: set[str] = field(default_factory=set)  # With those that an alias may let it assign.
    passed: set[str] = field(default_factory=set)  # Given to a function, which may change an array.
    called: set[str] = field(default_factory=set)
    jumps: set[str] = field(default_factory=set)  # Those that leave this code.


def survey(nodes: Sequence[ast.QASMNode]) -> Survey:
    found = Survey()
    _walk(nodes, found)
    return found


def base_name(node: ast.QASMNode) -> str | None:
    """`c` for `c`, `c[0]` or `c[0:3][1]`."""
    while isinstance(node, ast.IndexExpression):
        node = node.collection
    if isinstance(node, ast.IndexedIdentifier):
        node = node.name
    return node.name if isinstance(node, ast.Identifier) else None


def declared_name(node: ast.QASMNode) -> str | None:
    match node:
        case ast.ClassicalDeclaration() | ast.ConstantDeclaration() | ast.IODeclaration():
            return node.identifier.name
        case ast.QubitDeclaration(qubit=name) | ast.AliasStatement(target=name) | ast.QuantumGateDefinition(name=name):
            return name.name
    return None


def _walk(node: Any, found: Survey) -> None:
    if isinstance(node, list | tuple):
        for item in node:
            _walk(item, found)
    elif isinstance(node, ast.QASMNode):
        _walk_node(node, found)


def _walk_node(node: ast.QASMNode, found: Survey) -> None:
    match node:
        case ast.Identifier():
            found.read.add(node.name)
        case ast.IntegerLiteral() | ast.FloatLiteral():
            pass
        case ast.QuantumGate() | ast.QuantumCallExpression():
            found.called.add(node.name.name)
            found.passed.update(filter(None, map(base_name, node.arguments)))
            _walk([getattr(node, "modifiers", ()), node.arguments, *map(_indices, node.qubits)], found)
        case ast.FunctionCall():
            found.called.add(node.name.name)
            found.passed.update(filter(None, map(base_name, node.arguments)))
            _walk(node.arguments, found)
        case ast.QuantumMeasurement():
            _walk(_indices(node.qubit), found)
        case (
            ast.ClassicalAssignment(lvalue=target, rvalue=source)
            | ast.QuantumMeasurementStatement(target=target, measure=source)
        ):
            found.assigned |= set() if target is None else _aliased(target)
            _walk([source, _indices(target)], found)
        case ast.AliasStatement():
            found.assigned |= _aliased(node.value)
            _walk(node.value, found)
        case ast.ForInLoop() | ast.WhileLoop():
            outer_jumps = set(found.jumps)
            _walk(list(vars(node).values()), found)
            found.jumps = outer_jumps | (found.jumps & {"return", "end"})
        case _:
            if type(node) in _JUMPS:
                found.jumps.add(_JUMPS[type(node)])
            _walk(list(vars(node).values()), found)


def _indices(operand: ast.QASMNode | None) -> Any:
    return operand.indices if isinstance(operand, ast.IndexedIdentifier) else ()


def _aliased(node: ast.QASMNode) -> set[str]:
    if isinstance(node, ast.Concatenation | ast.BinaryExpression):
        return _aliased(node.lhs) | _aliased(node.rhs)
    return set(filter(None, [base_name(node)]))
