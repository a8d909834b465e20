"""OpenQASM text to a `Program`: the core of the language."""

import math
import operator as o
from typing import Any

from antlr4 import CommonTokenStream, InputStream, PredictionMode
from antlr4.error.ErrorListener import ErrorListener
from openqasm3 import ast
from openqasm3.parser import QASM3ParsingError, QASMNodeVisitor, qasm3Lexer, qasm3Parser

from curriculum.catalogue import say
from workers import limits
from workers.qasm.program import Barrier, Definition, Expr, Gate, If, Measure, Program, Reset, Site
from workers.qasm.signatures import STDGATES, Signature
from workers.refusal import Refusal

_OPS = {"+": o.add, "-": o.sub, "*": o.mul, "/": o.truediv, "**": o.pow, "%": o.mod, "==": o.eq, "!=": o.ne,
        "<": o.lt, ">": o.gt, "<=": o.le, ">=": o.ge, "^": o.xor, "&": o.and_, "|": o.or_, "<<": o.lshift,
        ">>": o.rshift, "&&": lambda a, b: a and b, "||": lambda a, b: a or b, "!": o.not_}  # fmt: skip
_FUNCTIONS = {"sqrt": math.sqrt, "sin": math.sin, "cos": math.cos, "arccos": math.acos, "arcsin": math.asin,
              "arctan": math.atan, "exp": math.exp}  # fmt: skip


def _refuse(site: Site, code: Any = "invalid_circuit") -> Refusal:
    text = say("qasm-unreadable")
    return Refusal(code, say("qasm-refused", line=str(site.line), text=text), [site.notice("syntax", text)])


class _Listener(ErrorListener):
    def syntaxError(self, recognizer, symbol, line, column, message, error):
        raise _refuse(Site(line, column + 1, "", ""))


def _apply(function, *values):
    if not any(isinstance(value, Expr) for value in values):
        return function(*values)
    reads = frozenset().union(*(value.reads for value in values if isinstance(value, Expr)))
    return Expr(reads, lambda m: function(*(v.evaluate(m) if isinstance(v, Expr) else v for v in values)))


class _Lowering:
    def __init__(self, source, version, max_qubits):
        self.lines = source.split("\n")
        self.max_qubits = max_qubits
        self.qubits, self.bits, self.definitions, self.start = [], [], {}, None
        self.gates = {**STDGATES, "U": Signature("u" if version.startswith("2") else "U", 3, 1)}
        self.gates |= {"cu1": Signature("cu1", 1, 2), "ccz": Signature("ccz", 0, 3), "u": Signature("u", 3, 1)}
        self.globals = {"pi": math.pi, "π": math.pi, "tau": math.tau}

    def site(self, node):
        span = node.span
        line = self.lines[span.start_line - 1]
        stop = span.end_column if span.end_line == span.start_line else len(line)
        return Site(span.start_line, span.start_column + 1, line[span.start_column : stop].split("{")[0].strip(), line)

    def value(self, node, env):
        match node:
            case ast.Identifier() | ast.IndexExpression():
                found = self.cells(node, env)
                if isinstance(found, list):
                    return Expr(frozenset(found), lambda m: sum(m[slot] << k for k, slot in enumerate(found)))
                return found
            case ast.BinaryExpression():
                return _apply(_OPS[node.op.name], self.value(node.lhs, env), self.value(node.rhs, env))
            case ast.UnaryExpression():
                return _apply(o.neg if node.op.name == "-" else o.not_, self.value(node.expression, env))
            case ast.FunctionCall():
                return _apply(_FUNCTIONS[node.name.name], self.value(node.arguments[0], env))
        return node.value

    def range(self, node, env):
        if isinstance(node, ast.DiscreteSet):
            return [self.value(item, env) for item in node.values]
        if isinstance(node, ast.RangeDefinition):
            step = self.value(node.step, env) if node.step else 1
            return range(self.value(node.start, env), self.value(node.end, env) + (1 if step > 0 else -1), step)
        return self.range(node[0], env) if isinstance(node, list) else [int(self.value(node, env))]

    def cells(self, node, env):
        if isinstance(node, ast.Identifier):
            return env[node.name]
        whole, index = (node.name, node.indices[0]) if hasattr(node, "indices") else (node.collection, node.index)
        return [env[whole.name][k] for k in self.range(index, env)]

    def block(self, nodes, env):
        ops = []
        for node in nodes:
            try:
                ops += self.statement(node, env, self.site(node))
            except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError) as error:
                raise _refuse(self.site(node)) from error
        return tuple(ops)

    def declare(self, names, name, size, env, site, limit):
        count = self.value(size, env) if size else 1
        if len(names) + count > limit:
            raise _refuse(site, "limit_exceeded")
        env[name] = list(range(len(names), len(names) + count))
        names += [f"{name}[{k}]" for k in range(count)] if size else [name]

    def statement(self, node, env, site):
        match node:
            case ast.Include():
                pass
            case ast.QubitDeclaration():
                self.start = self.start or site
                self.declare(self.qubits, node.qubit.name, node.size, env, site, self.max_qubits)
            case ast.ClassicalDeclaration(type=ast.BitType(), init_expression=None):
                self.declare(self.bits, node.identifier.name, node.type.size, env, site, limits.BITS)
            case ast.ConstantDeclaration():
                env[node.identifier.name] = self.value(node.init_expression, env)
            case ast.QuantumGateDefinition():
                self.gates[node.name.name] = node
                self.definitions[node.name.name] = Definition(len(node.arguments), len(node.qubits), site)
            case ast.QuantumGate() | ast.QuantumPhase():
                return self.call(node, env, site)
            case ast.QuantumMeasurementStatement():
                qubits = self.cells(node.measure.qubit, env)
                slots = self.cells(node.target, env) if node.target else [None] * len(qubits)
                return [Measure(qubit, slot, site) for qubit, slot in zip(qubits, slots, strict=True)]
            case ast.QuantumReset():
                return [Reset(qubit, site) for qubit in self.cells(node.qubits, env)]
            case ast.QuantumBarrier():
                qubits = [qubit for operand in node.qubits for qubit in self.cells(operand, env)]
                return [Barrier(tuple(qubits or range(len(self.qubits))), site)]
            case ast.ForInLoop():
                turns = self.range(node.set_declaration, env)
                if len(turns) > limits.STEPS:
                    raise _refuse(site, "limit_exceeded")
                return [op for k in turns for op in self.block(node.block, {**env, node.identifier.name: k})]
            case ast.BranchingStatement():
                condition = self.value(node.condition, env)
                if not isinstance(condition, Expr):
                    return self.block(node.if_block if condition else node.else_block, dict(env))
                return [If(condition, self.block(node.if_block, dict(env)), self.block(node.else_block, dict(env)), site)]
            case _:
                raise _refuse(site)
        return []

    def call(self, node, env, site):
        is_phase = isinstance(node, ast.QuantumPhase)
        gate = Signature("gphase", 1, 0) if is_phase else self.gates[node.name.name]
        params = tuple(_apply(float, self.value(a, env)) for a in ([node.argument] if is_phase else node.arguments))
        states, powers = [], []
        for modifier in node.modifiers:
            argument = self.value(modifier.argument, env) if modifier.argument else 1
            if modifier.modifier.name.endswith("ctrl"):
                states += [modifier.modifier.name == "ctrl"] * argument
            else:
                powers.insert(0, -1.0 if modifier.modifier.name == "inv" else float(argument))
        operands = [self.cells(operand, env) for operand in node.qubits]
        for k in range(max(map(len, operands), default=1)):
            row = [operand[k if len(operand) > 1 else 0] for operand in operands]
            controls, qubits, body = tuple(zip(row, states, strict=False)), tuple(row[len(states) :]), None
            if len(set(row)) < len(row):
                raise _refuse(site)
            if not isinstance(gate, Signature):
                inner = {**self.globals, **{a.name: p for a, p in zip(gate.arguments, params, strict=True)}}
                body = self.block(gate.body, inner | {a.name: [q] for a, q in zip(gate.qubits, qubits, strict=True)})
            elif (gate.num_params, gate.num_qubits) != (len(params), len(qubits)):
                raise _refuse(site)
            name = gate.name if body is None else gate.name.name
            yield Gate(name, qubits, params, site, controls, tuple(powers), body)


def load(source: str, max_qubits: int = limits.SIMULATED_QUBITS) -> Program:
    lexer = qasm3Lexer(InputStream(source))
    parser = qasm3Parser(CommonTokenStream(lexer))
    for recogniser in (lexer, parser):
        recogniser.removeErrorListeners()
        recogniser.addErrorListener(_Listener())
    parser._interp.predictionMode = PredictionMode.SLL
    try:
        tree = QASMNodeVisitor().visitProgram(parser.program())
    except (QASM3ParsingError, AttributeError) as error:
        raise _refuse(Site(1, 1, "", "")) from error
    lowering = _Lowering(source, tree.version or "3", max_qubits)
    ops = lowering.block(tree.statements, lowering.globals)
    start = lowering.start or Site(1, 1, "", "")
    return Program(ops, tuple(lowering.qubits), tuple(lowering.bits), len(lowering.bits), start, lowering.definitions)
