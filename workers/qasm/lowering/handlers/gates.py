"""Gate definitions and gate calls."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul

from openqasm3 import ast

from workers import limits
from workers.program.program import Expr, Gate, Site
from workers.qasm.classical.symbols import DefinedGate, Expansion, Qubits, Scope, Subroutine
from workers.qasm.classical.values import FLOAT, INTEGERS, REALS, UNKNOWN, Value, converted, lifted
from workers.qasm.errors import LimitError, QasmError, QasmValueError, extent, sealed
from workers.qasm.lowering import locations, names
from workers.qasm.lowering.context import Context, Handlers, UnknownValueError
from workers.qasm.lowering.handlers import subroutines
from workers.qasm.lowering.variables import undoubted
from workers.qasm.signatures import GPHASE, RECIPES, Signature
from workers.qasm.syntax.surroundings import decimal_comma

_DEGREES = {30: "pi/6", 45: "pi/4", 60: "pi/3", 90: "pi/2", 120: "2*pi/3", 180: "pi", 270: "3*pi/2", 360: "2*pi"}

_Angles = tuple[float | Expr, ...]
_Call = ast.QuantumGate | ast.QuantumPhase
_ALLOWED_IN_GATE = (
    ast.QuantumGate,
    ast.QuantumPhase,
    ast.QuantumBarrier,
    ast.QuantumNop,
    ast.DelayInstruction,
    ast.AliasStatement,
    ast.ConstantDeclaration,
    ast.ExpressionStatement,
)


def _define(context: Context, node: ast.QuantumGateDefinition) -> None:
    names.check_top_level(context)
    names.check_free(context, node.name, context.globals)
    # Qiskit exports its `initialize` as a gate that resets its qubits.
    may_reset = node.name.name.startswith("initialize") and context.dialect.version == 2
    unitary = [statement for statement in node.body if not (may_reset and isinstance(statement, ast.QuantumReset))]
    _check_body(context, unitary)
    context.deepest_gate = 0
    scope = _bound(context, node, (UNKNOWN,) * len(node.arguments), range(len(node.qubits)))
    with context.inside(node):
        least_steps = context.rehearse(lambda: context.run(node.body, scope))
    if context.deepest_gate >= limits.NESTING:
        raise LimitError("qasm-too-deep", limit=limits.NESTING)
    opaque = context.report.tokens[extent(node)[0]].text == "opaque"
    gate = DefinedGate(node, opaque, len(unitary) < len(node.body), least_steps, context.deepest_gate + 1)
    names.declare(context, node.name, gate)
    context.gates[gate.name] = gate


def _check_body(context: Context, body: Sequence[ast.Statement]) -> None:
    for statement in body:
        if isinstance(statement, ast.ForInLoop):
            _check_body(context, statement.block)
        elif isinstance(statement, ast.CompoundStatement | ast.Box):
            _check_body(context, statement.body if isinstance(statement, ast.Box) else statement.statements)
        elif not isinstance(statement, _ALLOWED_IN_GATE):
            raise QasmError("qasm-not-in-gate", statement, code=context.report.site(statement).text)


def _bound(context: Context, node: ast.QuantumGateDefinition, angles: _Angles, qubits: Sequence[int]) -> Scope:
    scope = Scope(None)
    for name, angle in zip(node.arguments, angles, strict=True):
        names.declare(context, name, Value(FLOAT, _shared(angle) if isinstance(angle, Expr) else angle), scope)
    for name, qubit in zip(node.qubits, qubits, strict=True):
        names.declare(context, name, Qubits((qubit,), single=True), scope)
    return scope


def _shared(angle: Expr) -> Expr:
    """Worked out once for all its uses: a chain of gates that each pass on `a + a` would double the work each time."""
    return Expr(angle.reads, lru_cache(maxsize=1)(angle.evaluate), angle.copy_of)


def _call(context: Context, node: _Call) -> None:
    gate: Signature | DefinedGate | Subroutine
    if isinstance(node, ast.QuantumPhase):
        gate, name, arguments = GPHASE, "gphase", [node.argument]
    else:
        gate, name, arguments = names.find_gate(context, node.name), node.name.name, node.arguments
        if isinstance(gate, Subroutine):
            subroutines.call_as_gate(context, gate, node)
            return
        if node.duration is not None and context.value(node.duration).type.kind != "duration":
            if gate.num_params:
                raise QasmError("qasm-angle-in-parentheses", node.duration, suggestion=f"{name}(pi/2) q[0];")
            raise QasmError("qasm-gate-call-form", suggestion=names.example(name, gate))
    if arguments or gate.num_params:
        _check_parameters(context, name, gate, arguments)
    angles = tuple([_parameter(context, gate, rank, argument) for rank, argument in enumerate(arguments)])
    states, powers = _modifiers(context, node, gate) if node.modifiers else ((), ())
    expected = len(states) + gate.num_qubits
    if len(node.qubits) != expected and not (gate is GPHASE and len(node.qubits) > expected):
        key = "qasm-too-few-operands" if len(node.qubits) < expected else "qasm-too-many-operands"
        key = "qasm-controlled-operand-count" if states else key
        example = names.example(name, gate)
        raise QasmError(key, name=name, wanted=expected, given=len(node.qubits), controls=len(states), example=example)

    def apply(located: Sequence[locations.Location]) -> None:
        rows = _broadcast(context, node, located)
        for row in rows if gate is not GPHASE or states else [()]:
            controls = tuple(zip(row, states, strict=False)) if states else ()
            _emit(context, node, gate, row[len(states) : expected], angles, controls, powers)

    locations.each_case(context, [locations.locate(context, operand) for operand in node.qubits], apply)


def _check_parameters(
    context: Context, name: str, gate: Signature | DefinedGate, arguments: Sequence[ast.Expression]
) -> None:
    if len(arguments) > 1:
        comma = decimal_comma(context.report.tokens[extent(arguments[0])[0] : extent(arguments[-1])[1] + 1])
        # With the right count, only a leading zero tells `1,05` from two angles.
        fraction = str(comma.values["written"]).partition(",")[2] if comma else ""
        if comma and (len(arguments) > gate.num_params > 0 or (fraction.startswith("0") and fraction != "0")):
            raise comma
    if len(arguments) != gate.num_params:
        example = names.example(name, gate)
        raise QasmError(
            "qasm-parameter-count", name=name, wanted=gate.num_params, given=len(arguments), example=example
        )


def _parameter(context: Context, gate: Signature | DefinedGate, rank: int, node: ast.Expression) -> float | Expr:
    """Qiskit's exports pass amplitudes and Pauli strings to definitions that never read them."""
    unread = isinstance(gate, DefinedGate) and gate.node.arguments[rank].name not in context.survey(gate.node.body).read
    if unread and isinstance(node, ast.Identifier) and not node.name.strip("IXYZ"):
        return 0.0
    if type(node) is ast.IntegerLiteral and node.value in _DEGREES and isinstance(gate, Signature):
        context.report.warn(
            QasmError("qasm-like-degrees", node, value=str(node.value), suggestion=_DEGREES[node.value])
        )
    value = context.value(node)
    return 0.0 if unread and value.type.kind == "complex" else _angle(context, value, node)


def _angle(context: Context, value: Value, node: ast.Expression) -> float | Expr:
    if value.type.kind not in REALS:
        raise QasmError("qasm-wrong-type", node, given=str(value.type), wanted="float")
    data = converted(value, FLOAT).data
    if value.doubts:
        data = undoubted(context, data, value.doubts)
    if isinstance(data, Expr):
        return sealed(lifted(_finite, data), context.site())
    if not math.isfinite(data):
        raise QasmValueError("qasm-not-finite", node)
    return float(data)


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise QasmValueError("qasm-not-finite")
    return number


def _modifiers(context: Context, node: _Call, gate: Signature | DefinedGate) -> tuple[tuple[bool, ...], _Angles]:
    states: list[bool] = []
    powers: list[float | Expr] = []
    for modifier in node.modifiers:
        kind, argument = modifier.modifier.name, modifier.argument
        if kind in ("ctrl", "negctrl"):
            count = 1 if argument is None else locations.known_integer(context, argument)
            if not 1 <= count <= len(node.qubits) and argument is not None:
                raise QasmValueError("qasm-control-count", argument, count=str(count))
            states += [kind == "ctrl"] * count
        elif argument is None:
            powers.append(-1.0)
        else:
            value = context.value(argument)
            powers.append(power := _angle(context, value, argument))
            whole = value.type.kind in INTEGERS or (isinstance(power, float) and power.is_integer())
            if not whole and gate.num_qubits > limits.FRACTIONAL_POWER_QUBITS and not context.memory.rehearsing:
                raise LimitError("qasm-fractional-power", argument, limit=limits.FRACTIONAL_POWER_QUBITS)
    return tuple(states), tuple(reversed(powers))


def _broadcast(context: Context, node: _Call, located: Sequence[locations.Location]) -> list[tuple[int, ...]]:
    qubits = tuple([location.indices[0] for location in located if type(location) is Qubits and location.single])
    if len(set(qubits)) == len(located):
        return [qubits]
    operands = [
        locations.qubits_at(context, location, operand) for location, operand in zip(located, node.qubits, strict=True)
    ]
    sizes = [len(operand.indices) for operand in operands if not operand.single]
    if not sizes:
        rows = [tuple([operand.indices[0] for operand in operands])]
    elif min(sizes) != max(sizes):
        raise QasmValueError("qasm-register-sizes-differ", sizes=", ".join(map(str, sizes)))
    else:
        rows = [tuple([operand.indices[0 if operand.single else k] for operand in operands]) for k in range(sizes[0])]
    for row in rows if len(operands) > 1 else ():
        if len(set(row)) < len(row):
            second = next(rank for rank, qubit in enumerate(row) if qubit in row[:rank])
            repeated = node.qubits[second]
            name = context.report.quote(repeated) if context.definitions else context.qubit_names[row[second]]
            raise QasmValueError("qasm-qubit-twice", repeated, name=name)
    return rows


def _emit(
    context: Context,
    node: _Call,
    gate: Signature | DefinedGate,
    qubits: tuple[int, ...],
    angles: _Angles,
    controls: tuple[tuple[int, bool], ...],
    powers: _Angles,
) -> None:
    site, body = context.site(), None
    phase_of_u: ast.QASMNode | None = None
    if isinstance(gate, DefinedGate):
        if gate.opaque:
            if gate.name != "delay":
                raise QasmError("qasm-opaque", name=gate.name)
            return
        repeats = math.prod(max(1, abs(int(power))) for power in powers if isinstance(power, float))
        context.deepest_gate = max(context.deepest_gate, gate.depth)
        if context.memory.rehearsing:
            context.spend(repeats * gate.least_steps)
            return
        context.expect(repeats * gate.least_steps)
        if gate.resets and not node.modifiers:
            with context.inside(gate.node):
                context.run(gate.node.body, _bound(context, gate.node, angles, qubits))
            return
        body, steps, phase_of_u = _expanded(context, gate, angles, qubits)
        context.spend(repeats * steps)
    else:
        context.spend(1)
        if gate.num_controls:
            controls += tuple((qubit, True) for qubit in qubits[: gate.num_controls])
            qubits = qubits[gate.num_controls :]
        elif gate.name in RECIPES:
            body = _from_recipe(gate.name, qubits, angles, site)
        elif gate.name == "U" and angles[0] != 0:
            phase_of_u = node
        elif gate.name in ("u2", "u3") and context.dialect.version == 3 and "qelib1.inc" not in context.includes:
            context.uses_u3 = True
    emitted = Gate(gate.name, qubits, angles, site, controls, powers, body)
    context.phase_of_u = phase_of_u or context.phase_of_u
    if controls or (powers and any(isinstance(power, Expr) or not power.is_integer() for power in powers)):
        if phase_of_u is not None:
            context.report.warn(QasmError("qasm-phase-of-u", node))
        if context.uses_u3 and (phased := _with_phase_of_u3(emitted)) != emitted:
            context.report.warn(QasmError("qasm-phase-of-u3", node))
            emitted = phased
    context.memory.ops.append(emitted)


def _with_phase_of_u3(gate: Gate) -> Gate:
    """In `stdgates.inc`, `u2` and `u3` are Qiskit's times e^(-i(φ+λ)/2), which a modifier can make observable."""
    if gate.body is not None:
        return replace(gate, body=tuple(map(_with_phase_of_u3, gate.body)))
    if gate.name not in ("u2", "u3"):
        return gate
    angles = gate.params if gate.name == "u3" else (math.pi / 2, *gate.params)
    phase = lifted(lambda phi, lam: -(phi + lam) / 2, *angles[1:])
    if phase == 0:
        return gate
    return replace(gate, body=(Gate("u", gate.qubits, angles, gate.site), Gate("gphase", (), (phase,), gate.site)))


def _from_recipe(name: str, qubits: tuple[int, ...], angles: _Angles, site: Site) -> tuple[Gate, ...]:
    return tuple(
        Gate(
            step.name,
            tuple(qubits[operand] for operand in step.operands),
            tuple(float(factor) if k is None else lifted(mul, factor, angles[k]) for factor, k in step.angles),
            site,
        )
        for step in RECIPES[name]
    )


def _expanded(context: Context, gate: DefinedGate, angles: _Angles, qubits: tuple[int, ...]) -> Expansion:
    """Calls that are alike share one body. The steps are left for the caller to count."""
    if expansion := gate.expansions.get((angles, qubits)):
        return expansion
    memory, steps, phase_of_u = context.memory, context.steps, context.phase_of_u
    begin, context.phase_of_u = len(memory.ops), None
    with context.inside(gate.node):
        context.run(gate.node.body, _bound(context, gate.node, angles, qubits))
    body = tuple([op for op in memory.ops[begin:] if isinstance(op, Gate)])
    if begin + len(body) < len(memory.ops):
        raise UnknownValueError("qasm-gate-not-unitary", name=gate.name)
    del memory.ops[begin:]
    expansion = gate.expansions[angles, qubits] = Expansion(body, context.steps - steps, context.phase_of_u)
    context.steps, context.phase_of_u = steps, phase_of_u
    return expansion


HANDLERS: Handlers = {ast.QuantumGateDefinition: _define, ast.QuantumGate: _call, ast.QuantumPhase: _call}
