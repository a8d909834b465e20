"""OpenQASM to Qiskit Python, statement for statement: loops, names and comments stay."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from openqasm3 import ast

from workers.converting.expressions import NUMPY_NAMES, Scope, UntranslatableError, python_name
from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.signatures import METHODS
from workers.qasm.errors import QasmError, Report, extent
from workers.qasm.signatures import ACCEPTED
from workers.qasm.syntax import parsing
from workers.qasm.syntax.dialect import read_dialect
from workers.qasm.syntax.survey import declared_name
from workers.qasm.text.cleaning import COMMENT
from workers.qasm.text.source import Source

INDENT = "    "

_TODAY = {"u1": "p", "cu1": "cp", "u3": "u", "U": "u"}
_PHASED = ("U", "u2", "u3")  # Version 3 gives them another phase than Qiskit does, which a modifier can show.
_DECLARATIONS = (ast.QubitDeclaration, ast.ClassicalDeclaration)
_MODULES = {
    "qiskit": ("ClassicalRegister", "QuantumCircuit", "QuantumRegister"),
    "qiskit.circuit": ("Parameter",),
    "qiskit.circuit.classical": ("expr",),
}


class Line(NamedTuple):
    origin: int  # The line of the OpenQASM.
    depth: int
    text: str


class Translation:
    """Raises `UntranslatableError`. With `gates`, the text is a fragment, which may call those and declare nothing."""

    def __init__(self, text: str, gates: dict[str, tuple[str, ...]] | None = None, receiver: str = "qc") -> None:
        self._report = report = Report(Source(text))
        try:
            self._version = read_dialect(report).version
            self.statements = list(parsing.statements(report))
        except (QasmError, RecursionError):
            raise UntranslatableError from None
        self.scope = Scope(is_fragment=gates is not None, version=self._version)
        self._gates = dict(gates or {})
        self._receiver = receiver
        self._has_modifiers = any(token.kind in ("ctrl", "negctrl", "pow") for token in report.tokens)
        self._globals = set(map(declared_name, self.statements))
        self._waiting: list[str] = []  # Registers that the circuit does not hold yet.
        self._has_circuit = gates is not None

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for node, after in zip(self.statements, [*self.statements[1:], None], strict=True):
            lines += self._statement(node, 0)
            if self._waiting and not isinstance(after, _DECLARATIONS):
                call = "qc.add_register" if self._has_circuit else f"qc = {self.scope.use('QuantumCircuit')}"
                if not self.scope.is_fragment:
                    lines.append(Line(lines[-1].origin, 0, f"{call}({', '.join(self._waiting)})"))
                self._waiting, self._has_circuit = [], True
        if not self._has_circuit:
            lines.append(Line(lines[-1].origin if lines else 2, 0, f"qc = {self.scope.use('QuantumCircuit')}()"))
        return lines

    def imports(self) -> list[str]:
        """Of what `lines` used."""
        used = sorted(self.scope.imports)
        groups = {"numpy": NUMPY_NAMES, **_MODULES, "qiskit.circuit.library": [n for n in used if n.endswith("Gate")]}
        found = {module: [name for name in used if name in names] for module, names in groups.items()}
        return [f"from {module} import {', '.join(names)}" for module, names in found.items() if names]

    def comments(self) -> dict[int, str]:
        text, comments = self._report.source.text, {}
        for match in COMMENT.finditer(text):
            first = self._report.source.site(match.start(), match.start()).line
            for line, words in enumerate(re.sub(r"^/[/*]+|\*/$", "", match[0]).split("\n"), first):
                comments[line] = f"# {words.strip()}".rstrip()
        return comments

    def _block(self, nodes: Sequence[ast.QASMNode], depth: int, origin: int) -> list[Line]:
        return [line for node in nodes for line in self._statement(node, depth)] or [Line(origin, depth, "pass")]

    def _statement(self, node: ast.QASMNode, depth: int) -> Iterator[Line]:
        origin = self._report.line(node)
        match node:
            case ast.QuantumGateDefinition():
                yield from self._definition(node, origin)
            case ast.ForInLoop(type=ast.IntType(size=None) | ast.UintType(size=None)):
                name, outer = node.identifier.name, dict(self.scope.numbers)
                if name in outer or name in self._globals:
                    raise UntranslatableError  # Python's loops have no scope of their own.
                yield Line(origin, depth, f"for {python_name(name)} in {self._values(node.set_declaration)}:")
                self.scope.numbers[name] = True
                yield from self._block(node.block, depth + 1, origin)
                self.scope.numbers = outer
            case ast.BranchingStatement():
                yield from self._branches(node, depth, origin)
            case ast.WhileLoop() if self.scope.reads_bits(node.while_condition):
                yield Line(origin, depth, f"with qc.while_loop({self.scope.condition(node.while_condition)}):")
                yield from self._block(node.block, depth + 1, origin)
            case _ if depth and isinstance(node, (*_DECLARATIONS, ast.ConstantDeclaration)):
                raise UntranslatableError
            case _:
                yield from (Line(origin, depth, text) for text in self._simple(node))

    def _values(self, node: ast.QASMNode) -> str:
        if isinstance(node, ast.DiscreteSet):
            return f"[{', '.join(self.scope.number(each).text for each in node.values)}]"
        if isinstance(node, ast.RangeDefinition):
            return self.scope.span(node)
        raise UntranslatableError

    def _branches(self, node: ast.BranchingStatement, depth: int, origin: int) -> Iterator[Line]:
        if self.scope.reads_bits(node.condition):
            name = f"else_{depth}" if depth else "else_"
            head = f"with qc.if_test({self.scope.condition(node.condition)}){f' as {name}' if node.else_block else ''}:"
            otherwise = f"with {name}:"
        else:
            head, otherwise = f"if {self.scope.test(node.condition)}:", "else:"
        yield Line(origin, depth, head)
        yield from self._block(node.if_block, depth + 1, origin)
        if node.else_block:
            tokens = self._report.tokens
            word = next(each for each in tokens[extent(node.else_block[0])[0] :: -1] if each.kind == "else")
            yield Line(self._report.line(word), depth, otherwise)
            yield from self._block(node.else_block, depth + 1, origin)

    def _definition(self, node: ast.QuantumGateDefinition, origin: int) -> Iterator[Line]:
        """A named circuit; with angles, a function that returns one."""
        scope, name = self.scope, python_name(node.name.name)
        angles, depth = [each.name for each in node.arguments], 1 if node.arguments else 0
        if self._report.tokens[extent(node)[0]].text == "opaque":
            raise UntranslatableError
        self._receiver, outer = "gate" if angles else name, dict(scope.numbers)
        scope.numbers |= dict.fromkeys(angles, False)
        scope.arguments = {q.name: python_name(q.name) + "_" * (q.name in self._globals) for q in node.qubits}
        if angles:
            yield Line(origin, 0, f"def {name}({', '.join(map(python_name, angles))}):")
        made = f'{scope.use("QuantumCircuit")}({len(node.qubits)}, name="{node.name.name}")'
        yield Line(origin, depth, f"{self._receiver} = {made}")
        qubits = f"{self._receiver}.qubits{'[0]' if len(node.qubits) == 1 else ''}"
        yield Line(origin, depth, f"{', '.join(scope.arguments.values())} = {qubits}")
        for statement in node.body:
            if isinstance(statement, ast.QuantumReset | ast.ConstantDeclaration):
                raise UntranslatableError
            if not isinstance(statement, ast.QuantumBarrier):
                yield from self._statement(statement, depth)
        if angles:
            yield Line(self._report.line(self._report.tokens[extent(node)[1]]), depth, "return gate.to_gate()")
        self._gates[node.name.name] = tuple(scope.arguments)
        self._receiver, scope.numbers, scope.arguments = "qc", outer, {}

    def _simple(self, node: ast.QASMNode) -> list[str]:
        scope, circuit = self.scope, self._receiver
        match node:
            case ast.Include():
                return []
            case ast.QubitDeclaration(qubit=ast.Identifier(name=name), size=size):
                return [self._register("QuantumRegister", name, size)]
            case ast.ClassicalDeclaration(type=ast.BitType(size=size), identifier=ast.Identifier(name=name)):
                scope.classical.add(name)
                if node.init_expression is None:
                    return [self._register("ClassicalRegister", name, size)]
            case ast.ConstantDeclaration(type=ast.IntType(size=None) | ast.FloatType(size=None) as kind):
                value, is_whole = scope.number(node.init_expression), isinstance(kind, ast.IntType)
                scope.numbers[node.identifier.name] = is_whole
                if value.is_whole or not is_whole:
                    return [f"{python_name(node.identifier.name)} = {value.text}"]
            case ast.IODeclaration(type=ast.FloatType() | ast.AngleType()) if node.io_identifier.name == "input":
                scope.numbers[name := node.identifier.name] = False
                return [f'{python_name(name)} = {scope.use("Parameter")}("{name}")']
            case ast.QuantumMeasurementStatement(measure=ast.QuantumMeasurement(qubit=qubit), target=target) if target:
                return [f"qc.measure({scope.operand(qubit)[0]}, {scope.operand(target)[0]})"]
            case ast.QuantumReset():
                return [f"qc.reset({scope.operand(node.qubits)[0]})"]
            case ast.QuantumBarrier():
                return [f"qc.barrier({', '.join(scope.operand(each)[0] for each in node.qubits)})"]
            case ast.QuantumPhase(modifiers=[]) if self._has_circuit or circuit != "qc":
                return [f"{circuit}.append({self.gate_object(node)}, [])"]
            case ast.QuantumGate() | ast.QuantumPhase() if node.qubits:
                return [f"{circuit}.{self._call(node)}"]
        raise UntranslatableError

    def _register(self, kind: str, name: str, size: ast.Expression | None) -> str:
        self.scope.registers[name] = size is not None
        self._waiting.append(python_name(name))
        return f'{python_name(name)} = {self.scope.use(kind)}({self.scope.number(size).text if size else 1}, "{name}")'

    def _call(self, node: ast.QuantumGate | ast.QuantumPhase) -> str:
        located = [self.scope.operand(each) for each in node.qubits]
        operands = [text for text, _ in located]
        if len(located) > 2 and len({is_single for _, is_single in located}) > 1:
            raise UntranslatableError  # Qiskit repeats a lone qubit for two operands only.
        if isinstance(node, ast.QuantumGate) and node.name.name not in self._gates:
            name, angles = self._standard(node)
            if name in METHODS and not node.modifiers:
                return f"{name}({', '.join(angles + operands)})"
            if name == "x" and all(each.modifier.name == "ctrl" for each in node.modifiers) and located[0][1]:
                return f"mcx([{', '.join(operands[:-1])}], {operands[-1]})"
        return f"append({self.gate_object(node)}, [{', '.join(operands)}])"

    def _standard(self, node: ast.QuantumGate) -> tuple[str, list[str]]:
        written = node.name.name
        signature = ACCEPTED.get("u" if written == "U" else written)
        is_exposed = self._version == 3 and self._has_modifiers and (node.modifiers or self.scope.arguments)
        if signature is None or signature.num_controls or (written in _PHASED and is_exposed):
            raise UntranslatableError
        name = _TODAY.get(signature.name, signature.name)
        if name not in STANDARD_GATES:
            raise UntranslatableError
        return name, [self.scope.number(each).text for each in node.arguments]

    def gate_object(self, node: ast.QuantumGate | ast.QuantumPhase) -> str:
        scope, is_scaled = self.scope, True
        if isinstance(node, ast.QuantumPhase):
            text = f"{scope.use('GlobalPhaseGate')}({scope.number(node.argument).text})"
        elif node.name.name in self._gates:
            angles = [scope.number(each).text for each in node.arguments]
            text, is_scaled = (
                python_name(node.name.name) + (f"({', '.join(angles)})" if angles else ".to_gate()"),
                False,
            )
        else:
            name, angles = self._standard(node)
            text, is_scaled = f"{scope.use(STANDARD_GATES[name].class_name)}({', '.join(angles)})", bool(angles)
        states = ""
        for modifier in reversed(node.modifiers):
            kind, argument = modifier.modifier.name, modifier.argument
            if kind in ("ctrl", "negctrl"):
                if argument is not None and not isinstance(argument, ast.IntegerLiteral):
                    raise UntranslatableError
                states += ("1" if kind == "ctrl" else "0") * (argument.value if argument else 1)
            elif argument is None:
                text += ".inverse()"
            elif (power := scope.number(argument)).is_whole or not is_scaled:
                text += f".power({power.text})"
            else:
                raise UntranslatableError  # Qiskit scales the angle, where OpenQASM takes the principal root.
        if "0" in states:
            return f'{text}.control({len(states)}, ctrl_state="{states}")'
        return f"{text}.control({len(states)})" if states else text
