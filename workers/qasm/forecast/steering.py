"""The names whose values may change how many steps a circuit takes. A name stands for all that bear it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from workers.qasm.syntax.survey import base_name, survey

_COUNT = ""
# The fields that decide, wherever they stand, what runs and on how many qubits.
_DECIDING = frozenset(
    {"condition", "while_condition", "set_declaration", "modifiers", "index", "indices", "size", "dimensions"}
)


def steering_names(statements: Sequence[ast.QASMNode]) -> set[str]:
    dependencies = _Dependencies()
    dependencies.visit(statements)
    found, pending = set(), [_COUNT]
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += dependencies.sources[name]
    return found


def parameter_name(parameter: Any) -> str:
    return str(parameter.name if isinstance(parameter, ast.Identifier) else parameter.name.name)


class _Dependencies:
    def __init__(self) -> None:
        self.sources: dict[str | None, set[str]] = defaultdict(set)
        self._parameters: dict[str, Sequence[Any]] = {}
        self._routine = _COUNT

    def visit(self, node: Any) -> None:
        if isinstance(node, list | tuple):
            for item in node:
                self.visit(item)
        elif isinstance(node, ast.QASMNode) and type(node) not in (ast.Identifier, ast.IntegerLiteral):
            self._note(node)
            for field, child in vars(node).items():
                if child and field in _DECIDING:
                    self._feed(_COUNT, child)
                self.visit(child)

    def _feed(self, name: str | None, expression: Any) -> None:
        found = survey([expression])
        self.sources[name] |= found.read | found.called

    def _note(self, node: ast.QASMNode) -> None:
        match node:
            case ast.QuantumGate() | ast.QuantumCallExpression() | ast.FunctionCall():
                for parameter, argument in zip(self._parameters.get(node.name.name, ()), node.arguments, strict=False):
                    self._feed(name := parameter_name(parameter), argument)
                    if getattr(parameter, "access", None) is ast.AccessControl.mutable:
                        self.sources[base_name(argument)].add(name)
            case ast.BinaryExpression() if node.op.name in ("&&", "||") and survey([node.rhs]).called:
                self._feed(_COUNT, node.lhs)
            case ast.SwitchStatement():
                self._feed(_COUNT, node.target)
            case ast.ClassicalAssignment():
                self._feed(base_name(node.lvalue), node.rvalue)
            case ast.QuantumMeasurementStatement() if node.target:
                self._feed(base_name(node.target), node.measure)
            case ast.ClassicalDeclaration() | ast.ConstantDeclaration():
                self._feed(node.identifier.name, node.init_expression)
            case ast.AliasStatement():
                self._feed(node.target.name, node.value)
                for name in survey([node]).aliased:
                    self.sources[name].add(node.target.name)
            case ast.QuantumGateDefinition() | ast.SubroutineDefinition():
                self._routine = node.name.name
                self._parameters[self._routine] = node.arguments
            case ast.ReturnStatement():
                self._feed(self._routine, node.expression)
