"""Lowers a source's statements to a `Program`, and gathers its errors."""

from collections.abc import Iterable, Sequence
from functools import partial

from openqasm3 import ast

from workers.program.inputs import Inputs, check_inputs
from workers.program.program import Definition, Measure, Program, nested
from workers.qasm.classical.symbols import DefinedGate
from workers.qasm.errors import LimitError, QasmError, Report, refusal
from workers.qasm.lowering import interface, lookalikes, paths
from workers.qasm.lowering.context import DECLARATIONS, Context, JumpTarget, Leave
from workers.qasm.lowering.handlers import (
    branching,
    declarations,
    expressions,
    gates,
    loops,
    pragmas,
    statements,
    subroutines,
)
from workers.qasm.syntax.dialect import Dialect
from workers.refusal import Notice

_ERRORS = 10
_HANDLERS = {
    node: handler
    for module in (branching, declarations, expressions, gates, loops, pragmas, statements, subroutines)
    for node, handler in module.HANDLERS.items()
}


def lower(
    report: Report,
    dialect: Dialect,
    parsed: Iterable[ast.QASMNode],
    max_qubits: int,
    inputs: Inputs,
    allow_missing_inputs: bool,
) -> Program:
    kept: list[ast.QASMNode] = []
    unreadable = None
    try:
        kept.extend(parsed)
    except QasmError as error:
        unreadable = error  # The errors above it come first.
    context = _lowered(Context(report, dialect, _HANDLERS, max_qubits, inputs, reserved=0), kept, unreadable)
    if context.memory.bits_came_late:
        # The bits must have the first slots, and expressions already hold theirs: start again, knowing how many.
        context = _lowered(Context(report, dialect, _HANDLERS, max_qubits, inputs, context.memory.num_bits), kept, None)
    lookalikes.warn(report, kept)
    if not context.qubit_names:
        report.warn(QasmError("qasm-no-qubits", kept[0] if kept else None, suggestion="qubit[1] q;"))
    if context.unstored_measurement and not any(
        isinstance(op, Measure) and op.slot is not None for op in nested(context.memory.ops)
    ):
        report.warn(QasmError("qasm-measure-not-stored", context.unstored_measurement, suggestion="c = measure q;"))
    return Program(
        ops=tuple(context.memory.ops),
        qubit_names=tuple(context.qubit_names),
        bit_names=tuple(context.bit_names),
        num_slots=context.memory.num_slots,
        start=context.start or (report.site(kept[0]) if kept else report.source.site(0, 0)),
        definitions={
            name: Definition(gate.num_params, gate.num_qubits, report.site(gate.node))
            for name, gate in context.gates.items()
            if isinstance(gate, DefinedGate) and not (gate.opaque or gate.resets)
        },
        warnings=report.warnings(),
        syntax="openqasm2" if dialect.version == 2 else "openqasm3",
        missing_inputs=check_inputs(context.declared_inputs, inputs, allow_missing_inputs),
        outputs=interface.outputs(context),
        loops=tuple(map(report.span, context.loops.values())),
    )


def _lowered(context: Context, parsed: Sequence[ast.QASMNode], unreadable: QasmError | None) -> Context:
    errors: dict[str, Notice] = {}
    try:
        if len(context.physical) > context.max_qubits:
            first_too_many = list(context.dialect.physical_qubits.values())[context.max_qubits]
            raise LimitError("qasm-too-many-qubits", first_too_many, limit=context.max_qubits)
        paths.landing(
            context,
            JumpTarget("end", partial(interface.cells_to_report, context)),
            partial(_run_all, context, parsed, errors),
        )
        if unreadable:
            raise unreadable
    except QasmError as error:
        notice = context.report.notice(error)
        if isinstance(error, LimitError) and not errors:
            raise refusal([notice], excess=True) from None
        errors.setdefault(notice.message, notice)
    if errors:
        raise refusal(list(errors.values()))
    return context


def _run_all(context: Context, parsed: Iterable[ast.QASMNode], errors: dict[str, Notice]) -> None:
    """Goes on after an error, unless it leaves a name undeclared: the next errors would only be its echo."""
    ended, failures = False, 0
    for statement in parsed:
        context.statement = statement
        declares = isinstance(statement, DECLARATIONS)
        try:
            if not ended:
                context.execute(statement)
            elif declares:
                # After `end`, a declaration still gives the circuit its qubits and bits, but does nothing.
                context.memory.aside(partial(context.execute, statement))
            else:
                context.rehearse_once([statement])
        except Leave:
            ended = True
        except QasmError as error:
            if error.key in ("qasm-too-many-steps", "qasm-too-much-calculation"):
                error.at = statement
            failures += 1
            if declares or isinstance(error, LimitError) or failures == _ERRORS:
                raise
            notice = context.report.notice(error)
            errors.setdefault(notice.message, notice)
