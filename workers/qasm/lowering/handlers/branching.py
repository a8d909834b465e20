"""`if`, `switch`, and the statements that jump."""

from collections.abc import Sequence
from functools import partial

from openqasm3 import ast

from workers.program.program import Expr
from workers.qasm.errors import QasmError, QasmValueError
from workers.qasm.lowering import locations, paths
from workers.qasm.lowering.context import Context, Handlers, JumpTarget, Leave
from workers.qasm.lowering.handlers.expressions import truth
from workers.qasm.lowering.handlers.statements import assign

_Block = Sequence[ast.Statement]


def _action(context: Context, block: _Block) -> paths.Action:
    return partial(context.run, block) if block else paths.nothing


def _rehearse_all(context: Context, blocks: Sequence[_Block]) -> None:
    """Any of them may run, so what they assign is unknown afterwards."""
    for block in blocks:
        context.rehearse(partial(context.run, block))
    for block in blocks:
        context.memory.forget(context.changed_by(block))


def _take(context: Context, taken: _Block, blocks: Sequence[_Block]) -> None:
    """Lowers the block that is taken and checks the others, in the order of the text."""
    leave = None
    for block in blocks:
        if block is not taken:
            context.rehearse_once(block)
        elif block:
            try:
                context.run(block)
            except Leave as jump:
                leave = jump
    if leave:
        raise leave


def _if(context: Context, node: ast.BranchingStatement) -> None:
    condition, blocks = truth(context, node.condition), (node.if_block, node.else_block)
    if context.memory.rehearsing:
        _rehearse_all(context, blocks)
    elif isinstance(condition, Expr):
        paths.fork(context, condition, _action(context, node.if_block), _action(context, node.else_block))
    else:
        _take(context, node.if_block if condition else node.else_block, blocks)


def _switch(context: Context, node: ast.SwitchStatement) -> None:
    if not node.cases and node.default is None:
        raise QasmError("qasm-switch-form")
    selector = locations.integer(context, node.target)
    cases: list[tuple[frozenset[int], _Block]] = []
    seen: set[int] = set()
    for labels, body in node.cases:
        numbers = [locations.known_integer(context, label) for label in labels]
        for number, label in zip(numbers, labels, strict=True):
            if number in seen:
                raise QasmValueError("qasm-case-twice", label, value=str(number))
            seen.add(number)
        cases.append((frozenset(numbers), body.statements))
    default = [] if node.default is None else node.default.statements
    blocks = [*(block for _, block in cases), default]
    if context.memory.rehearsing:
        _rehearse_all(context, blocks)
    elif isinstance(selector, Expr):
        actions = [(numbers, _action(context, block)) for numbers, block in cases]
        paths.choose(context, selector, actions, _action(context, default))
    else:
        _take(context, next((block for numbers, block in cases if selector in numbers), default), blocks)


def _target(context: Context, kind: str) -> JumpTarget:
    for target in reversed(context.targets):
        if target.kind == kind:
            return target
    if kind == "return":
        raise QasmError("qasm-return-outside")
    raise QasmError("qasm-jump-outside", word=kind)


def _jump(kind: str, context: Context, node: ast.Statement) -> None:
    target = _target(context, kind)
    if not context.memory.rehearsing:
        target.site = context.site()
        raise Leave(target)


def _return(context: Context, node: ast.ReturnStatement) -> None:
    result = _target(context, "return").result
    name = context.definitions[-1].name.name
    if node.expression is not None:
        if result is None:
            raise QasmError("qasm-unexpected-return-value", name=name)
        assign(context, result, node.expression)
    elif result is not None:
        raise QasmError("qasm-missing-return", name=name, type=str(result.type))
    _jump("return", context, node)


HANDLERS: Handlers = {
    ast.BranchingStatement: _if,
    ast.SwitchStatement: _switch,
    ast.BreakStatement: partial(_jump, "break"),
    ast.ContinueStatement: partial(_jump, "continue"),
    ast.EndStatement: partial(_jump, "end"),
    ast.ReturnStatement: _return,
}
