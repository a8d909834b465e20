"""Conditions and loops that are valid, but do not do what they look like."""

from collections.abc import Sequence

from openqasm3 import ast

from workers.qasm.classical.operators import COMPARISONS
from workers.qasm.errors import QasmError, Report, extent

_ORDERS = ("<", "<=", ">", ">=")


def warn(report: Report, block: Sequence[ast.QASMNode]) -> None:
    for node in block:
        match node:
            case ast.QuantumGate():
                pass
            case ast.BranchingStatement():
                _check_condition(report, node.condition)
                _check_indentation(report, node, node.else_block or node.if_block)
                warn(report, [*node.if_block, *node.else_block])
            case ast.WhileLoop() | ast.ForInLoop():
                if isinstance(node, ast.WhileLoop):
                    _check_condition(report, node.while_condition)
                _check_indentation(report, node, node.block)
                warn(report, node.block)
            case ast.SubroutineDefinition(body=body) | ast.QuantumGateDefinition(body=body) | ast.Box(body=body):
                warn(report, body)
            case ast.CompoundStatement():
                warn(report, node.statements)
            case ast.SwitchStatement():
                warn(report, [*(body for _, body in node.cases), *filter(None, [node.default])])


def _check_indentation(report: Report, node: ast.Statement, body: Sequence[ast.Statement]) -> None:
    """With no braces, only the first of the indented statements belongs to the block."""
    last = extent(node)[1]
    following = report.tokens[last + 1]
    if not body or report.tokens[last].kind != ";" or following.kind in ("eof", "}", "else"):
        return
    head, inside, after = (report.place(at) for at in (node, body[0], following))
    if head.line < inside.line < after.line and head.column < inside.column == after.column:
        report.warn(QasmError("qasm-outside-block", following))


def _check_condition(report: Report, node: ast.Expression) -> None:
    if not isinstance(node, ast.BinaryExpression):
        return
    if form := _as_meant(report, node):
        report.warn(QasmError("qasm-comparison-grouping", node, code=report.quote(node), suggestion=form))
    if node.op.name in ("&&", "||"):
        _check_condition(report, node.lhs)
        _check_condition(report, node.rhs)


def _as_meant(report: Report, node: ast.BinaryExpression) -> str | None:
    """For `0 < c < 3`, `c == 1 || 2` and `c & 1 == 0`. A comparison in parentheses is there on purpose."""
    symbol, left, right, quote = node.op.name, node.lhs, node.rhs, report.quote
    if isinstance(left, ast.BinaryExpression) and report.tokens[extent(left)[0]].kind != "(":
        if symbol in _ORDERS and left.op.name in _ORDERS:
            return f"{quote(left)} && {quote(left.rhs)} {symbol} {quote(right)}"
        if symbol == "||" and left.op.name == "==" and isinstance(right, ast.IntegerLiteral | ast.BitstringLiteral):
            return f"{quote(left)} || {quote(left.lhs)} == {quote(right)}"
    if symbol == "&" and isinstance(right, ast.BinaryExpression) and right.op.name in COMPARISONS:
        masks = isinstance(right.lhs, ast.IntegerLiteral) and isinstance(right.rhs, ast.IntegerLiteral)
        return f"({quote(left)} & {quote(right.lhs)}) {right.op.name} {quote(right.rhs)}" if masks else None
    return None
