"""OpenQASM's expressions, operands and conditions in Python, where they are sure to mean the same."""

import keyword
from typing import NamedTuple

from openqasm3 import ast

_CONSTANTS = {"pi": "pi", "π": "pi", "euler": "e", "ℇ": "e"}
_FUNCTIONS = ("sqrt", "sin", "cos", "tan", "arcsin", "arccos", "arctan", "exp", "log")
_RESERVED = ("qc", "expr", "range", "int", "else_", *_FUNCTIONS, *_CONSTANTS.values())
_COMPARISONS = {
    "==": "equal",
    "!=": "not_equal",
    "<": "less",
    "<=": "less_equal",
    ">": "greater",
    ">=": "greater_equal",
}
_LOGIC = {"&&": "logic_and", "||": "logic_or", "^": "bit_xor", "&": "bit_and", "|": "bit_or"}
_RANKS = {"+": 1, "-": 1, "*": 2, "/": 2, "**": 4}
_NEGATION, _ATOM = 3, 5

NUMPY_NAMES = frozenset([*_CONSTANTS.values(), *_FUNCTIONS])


class UntranslatableError(Exception):
    """This has no counterpart, statement for statement."""


class Number(NamedTuple):
    text: str
    is_whole: bool
    rank: int = _ATOM

    def within(self, rank: int) -> str:
        return f"({self.text})" if self.rank < rank else self.text


def python_name(name: str) -> str:
    is_taken = keyword.iskeyword(name) or name in _RESERVED or name.endswith(("Gate", "Register", "Circuit"))
    return f"{name}_" if is_taken else name


class Scope:
    """What each name stands for. A fragment's names are declared nowhere, and are taken as they come."""

    def __init__(self, is_fragment: bool, version: int) -> None:
        self._has_integers = version == 3  # In version 2, `1/2` is a half.
        self.is_fragment = is_fragment
        self.imports: set[str] = set()
        self.numbers: dict[str, bool] = {}  # Whether each is whole.
        self.registers: dict[str, bool] = {}  # Whether each was declared with a size.
        self.classical: set[str] = set()
        self.arguments: dict[str, str] = {}  # The qubits of the gate being defined, by their Python names.

    def use(self, name: str) -> str:
        self.imports.add(name)
        return name

    def number(self, node: ast.QASMNode) -> Number:
        match node:
            case ast.IntegerLiteral(value=value) | ast.FloatLiteral(value=value):
                return Number(repr(value), isinstance(value, int))
            case ast.Identifier(name=name) if name in self.numbers:
                return Number(python_name(name), self.numbers[name])
            case ast.Identifier(name=name) if name in _CONSTANTS:
                return Number(self.use(_CONSTANTS[name]), False)
            case ast.Identifier(name="tau" | "τ"):
                return Number(f"2 * {self.use('pi')}", False, _RANKS["*"] - 1)
            case ast.Identifier(name=name) if self.is_fragment:
                return Number(name, name in "ijkn")
            case ast.FunctionCall(name=ast.Identifier(name=name), arguments=[argument]) if name in _FUNCTIONS:
                return Number(f"{self.use(name)}({self.number(argument).text})", False)
            case ast.UnaryExpression(op=op, expression=inner) if op.name == "-":
                operand = self.number(inner)
                return Number(f"-{operand.within(_NEGATION)}", operand.is_whole, _NEGATION)
            case ast.BinaryExpression(op=op, lhs=lhs, rhs=rhs) if op.name in _RANKS:
                return _calculation(op.name, self.number(lhs), self.number(rhs), self._has_integers)
        raise UntranslatableError

    def span(self, node: ast.RangeDefinition) -> str:
        """OpenQASM's ranges include their end."""
        step = 1 if node.step is None else _literal(node.step)
        if node.start is None or node.end is None or not step:
            raise UntranslatableError
        start, past = self.number(node.start).text, self._shifted(node.end, 1 if step > 0 else -1)
        if step != 1:
            return f"range({start}, {past}, {step})"
        return f"range({past})" if start == "0" else f"range({start}, {past})"

    def _shifted(self, node: ast.Expression, by: int) -> str:
        if (value := _literal(node)) is not None:
            return str(value + by)
        if isinstance(node, ast.BinaryExpression) and node.op.name == "-" and _literal(node.rhs) == by:
            return self.number(node.lhs).text
        return f"{self.number(node).within(1)} {'+' if by > 0 else '-'} 1"

    def operand(self, node: ast.QASMNode) -> tuple[str, bool]:
        """Its text, and whether it is one qubit or bit."""
        match node:
            case ast.Identifier(name=name) if name in self.arguments:
                return self.arguments[name], True
            case ast.Identifier(name=name) if name in self.registers:
                return (python_name(name), False) if self.registers[name] else (f"{python_name(name)}[0]", True)
            case ast.Identifier(name=name) if self.is_fragment:
                return name, False
            case (
                ast.IndexedIdentifier(name=ast.Identifier(name=name), indices=[index])
                | ast.IndexExpression(collection=ast.Identifier(name=name), index=index)
            ) if self.is_fragment or name in self.registers:
                return self._indexed(python_name(name), index)
        raise UntranslatableError

    def _indexed(self, name: str, index: object) -> tuple[str, bool]:
        match index:
            case ast.DiscreteSet(values=values):
                return f"[{', '.join(f'{name}[{self.number(each).text}]' for each in values)}]", False
            case [ast.RangeDefinition(start=ast.Expression() as start, end=ast.Expression() as end, step=None)]:
                first, last = _literal(start), _literal(end)
                if first is not None and last is not None and 0 <= first <= last:
                    return f"{name}[{first}:{last + 1}]", False
            case [ast.Expression() as position]:
                return f"{name}[{self.number(position).text}]", True
        raise UntranslatableError

    def reads_bits(self, node: ast.QASMNode) -> bool:
        match node:
            case ast.Identifier(name=name):
                return name in self.classical or (self.is_fragment and name not in "ijkn")
            case ast.BinaryExpression():
                return self.reads_bits(node.lhs) or self.reads_bits(node.rhs)
            case ast.UnaryExpression():
                return self.reads_bits(node.expression)
        return isinstance(node, ast.IndexExpression)

    def test(self, node: ast.Expression) -> str:
        """A comparison of numbers that are known as the circuit is built."""
        if isinstance(node, ast.BinaryExpression) and node.op.name in _COMPARISONS:
            return f"{self.number(node.lhs).text} {node.op.name} {self.number(node.rhs).text}"
        raise UntranslatableError

    def condition(self, node: ast.Expression) -> str:
        """The argument of `if_test`: a pair where one will do."""
        pair = self._pair(node)
        return f"({pair[0]}, {pair[1]})" if pair else self._classical(node)

    def _pair(self, node: ast.Expression) -> tuple[str, int] | None:
        match node:
            case ast.Identifier() | ast.IndexExpression():
                text, is_bit = self.operand(node)
                return (text, 1) if is_bit else None
            case ast.UnaryExpression(op=op, expression=ast.Identifier() | ast.IndexExpression()) if op.name == "!":
                return self.operand(node.expression)[0], 0
            case ast.BinaryExpression(op=op, lhs=ast.Identifier() | ast.IndexExpression()) if op.name in ("==", "!="):
                (text, is_bit), value = self.operand(node.lhs), _literal(node.rhs)
                if value is None or value < 0 or (is_bit and value > 1) or ("[" in text and not is_bit):
                    return None
                return (text, value) if op.name == "==" else (text, 1 - value) if is_bit else None
        return None

    def _classical(self, node: ast.Expression) -> str:
        """A truth value, in `expr`, which converts no type by itself."""
        self.use("expr")
        if (pair := self._pair(node)) and "[" in pair[0]:
            return f"expr.lift({pair[0]})" if pair[1] else f"expr.logic_not({pair[0]})"
        match node:
            case ast.Identifier(name=name):
                return f"expr.not_equal({python_name(name)}, 0)"
            case ast.UnaryExpression(op=op, expression=inner) if op.name == "!":
                return f"expr.logic_not({self._classical(inner)})"
            case ast.BinaryExpression(op=op, lhs=lhs, rhs=rhs) if op.name in ("&&", "||"):
                return f"expr.{_LOGIC[op.name]}({self._classical(lhs)}, {self._classical(rhs)})"
            case ast.BinaryExpression(op=op, lhs=ast.Identifier(name=name), rhs=rhs) if op.name in _COMPARISONS:
                if self.registers.get(name, True) and (value := _literal(rhs)) is not None and value >= 0:
                    return f"expr.{_COMPARISONS[op.name]}({python_name(name)}, {value})"
            case ast.BinaryExpression(op=op, lhs=lhs, rhs=rhs) if op.name in ("^", "&", "|", "==", "!="):
                (left, is_left_bit), (right, is_right_bit) = self.operand(lhs), self.operand(rhs)
                if is_left_bit and is_right_bit:
                    return f"expr.{(_LOGIC | _COMPARISONS)[op.name]}({left}, {right})"
        raise UntranslatableError


def _calculation(sign: str, left: Number, right: Number, has_integers: bool) -> Number:
    rank, is_whole = _RANKS[sign], has_integers and left.is_whole and right.is_whole
    if sign == "**":
        if is_whole and right.text.startswith("-"):
            raise UntranslatableError
        return Number(f"{left.within(rank + 1)}**{right.within(rank)}", is_whole, rank)
    text = f"{left.within(rank)} {sign} {right.within(rank + 1)}"
    # OpenQASM drops the remainder of two integers.
    return Number(f"int({text})", True) if sign == "/" and is_whole else Number(text, is_whole, rank)


def _literal(node: ast.QASMNode) -> int | None:
    match node:
        case ast.IntegerLiteral(value=value) | ast.BooleanLiteral(value=value) | ast.BitstringLiteral(value=value):
            return int(value)
        case ast.UnaryExpression(op=op, expression=ast.IntegerLiteral(value=value)) if op.name == "-":
            return -value
    return None
