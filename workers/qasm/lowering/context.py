"""The state of a lowering, and the running of statements and expressions through tables of handlers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.program.inputs import Inputs
from workers.program.program import Site
from workers.qasm.classical.functions import CONSTANTS
from workers.qasm.classical.memory import Cell, CellMemory
from workers.qasm.classical.symbols import DefinedGate, Qubits, Scope, Subroutine, Symbol, Variable, new_variable
from workers.qasm.classical.values import Type, Value
from workers.qasm.errors import NUMERIC_ERRORS, LimitError, QasmError, QasmValueError, Report, numeric_error
from workers.qasm.signatures import BUILT_IN, QDK_MEASUREMENT, Signature
from workers.qasm.syntax.dialect import Dialect
from workers.qasm.syntax.survey import Survey, survey

DECLARATIONS = (
    ast.AliasStatement,
    ast.ClassicalDeclaration,
    ast.ConstantDeclaration,
    ast.IODeclaration,
    ast.Include,
    ast.QuantumGateDefinition,
    ast.QubitDeclaration,
    ast.SubroutineDefinition,
)


@dataclass(slots=True)
class JumpTarget:
    """Where a jump of that kind lands. `cells` gives those that may differ between the paths that land there."""

    kind: str
    cells: Callable[[], Sequence[Cell]]
    result: Variable | None = None
    label: int = 0
    exits: int = 0  # Jumps to it that a measurement decides.
    site: Site | None = None  # Of the jump on its way.


class Leave(Exception):
    """A jump that is certain on the path at hand. With no target, every branch of that path has already jumped."""

    def __init__(self, target: JumpTarget | None) -> None:
        self.target = target


class UnknownValueError(QasmValueError):
    """A value is needed that only a measurement gives."""


Handlers = Mapping[type, Callable[["Context", Any], Any]]


class Context:
    def __init__(
        self, report: Report, dialect: Dialect, handlers: Handlers, max_qubits: int, inputs: Inputs, reserved: int
    ) -> None:
        self.report = report
        self.dialect = dialect
        self.max_qubits = max_qubits
        self.inputs = inputs
        self.memory = CellMemory(reserved, self.site)
        self.globals = self.scope = Scope(None)
        self.gates: dict[str, Signature | DefinedGate] = dict(BUILT_IN[dialect.version])
        self.includes: list[str] = []
        self.physical = {number: index for index, number in enumerate(sorted(dialect.physical_qubits))}
        self.qubit_names = [f"${number}" for number in self.physical]
        self.bit_names: list[str] = []
        self.declared_inputs: list[str] = []
        self.declared_outputs: list[str] = []
        self.variables: list[str] = []  # The others of the top level.
        self.start: Site | None = None
        self.statement: ast.QASMNode = ast.QASMNode()
        self.definitions: list[ast.QuantumGateDefinition | ast.SubroutineDefinition] = []  # Those being run.
        self.targets: list[JumpTarget] = []
        self.temporaries: list[Cell] = []
        self.steps = 0
        self.labels = 0
        self.pending_exits = 0
        self.path_depth = 0
        self.deepest_gate = 0
        self.phase_of_u: ast.QASMNode | None = None
        self.uses_u3 = False
        self.has_computed_sizes = False
        self.unstored_measurement: ast.QASMNode | None = None
        self.operations: dict[int, ast.BinaryExpression] = {}  # `a + b`, for each `a += b` met so far.
        self.loops: dict[int, ast.QASMNode] = {}  # Those met so far, by id.
        self.counted_loops: set[int] = set()
        self._handlers = handlers
        self._work = 0
        self._surveys: dict[tuple[int, int], Survey] = {}
        self._rehearsed: set[int] = set()

    def site(self) -> Site:
        return self.report.site(self.statement)

    def expect(self, steps: int) -> None:
        """Refuses at once if that many more steps would pass the limit."""
        if self.steps + steps > limits.STEPS and not self.memory.rehearsing:
            raise LimitError("qasm-too-many-steps", limit=limits.STEPS)

    def spend(self, steps: int) -> None:
        self.expect(steps)
        self.steps += steps

    def charge(self, operations: int) -> None:
        """Counts work, which unlike steps includes the calculations that leave nothing in the circuit."""
        self._work += operations
        if self._work > limits.CALCULATION:
            raise LimitError("qasm-too-much-calculation", limit=limits.CALCULATION)

    def check_qubits(self, count: int) -> None:
        if count > self.max_qubits:
            raise LimitError("qasm-too-many-qubits", limit=self.max_qubits)

    def value(self, node: ast.QASMNode) -> Value:
        self.charge(1)
        try:
            value: Value = self._handlers[type(node)](self, node)
        except QasmError as error:
            error.at = error.at or node
            raise
        except NUMERIC_ERRORS as error:
            raise numeric_error(error, node) from None
        return value

    def execute(self, statement: ast.QASMNode) -> None:
        outer, self.statement, held = self.statement, statement, len(self.temporaries)
        try:
            self.charge(1)
            self._handlers[type(statement)](self, statement)
        except QasmError as error:
            error.at = error.at or statement
            raise
        except NUMERIC_ERRORS as error:
            raise numeric_error(error, statement) from None
        finally:
            self.statement = outer
            if len(self.temporaries) > held:
                self.memory.release(self.temporaries[held:])
                del self.temporaries[held:]

    def run(self, statements: Sequence[ast.QASMNode], scope: Scope | None = None) -> None:
        """Lowers a block. Each of its statements counts for one step at least, and so does an empty block."""
        outer, self.scope = self.scope, scope or Scope(self.scope)
        try:
            if self.memory.rehearsing:
                self._check(statements)
                return
            if not statements:
                self.spend(1)
            for position, statement in enumerate(statements):
                steps = self.steps
                try:
                    self.execute(statement)
                except Leave:
                    self.rehearse_once(statements[position + 1 :])
                    raise
                finally:
                    self.steps += self.steps == steps
                self.expect(0)
        finally:
            if self.scope.cells:
                self.memory.release(self.scope.cells)
            self.scope = outer

    def rehearse(self, action: Callable[[], object]) -> int:
        """Checks code without running it, and gives the least number of steps that running it would take."""
        steps, was_rehearsing, self.memory.rehearsing = self.steps, self.memory.rehearsing, True
        phase_of_u = self.phase_of_u
        try:
            self.memory.aside(action)
            return max(1, self.steps - steps)
        finally:
            self.steps, self.memory.rehearsing, self.phase_of_u = steps, was_rehearsing, phase_of_u

    def rehearse_once(self, statements: Sequence[ast.QASMNode], action: Callable[[], object] | None = None) -> None:
        """For code that this run does not reach."""
        if statements and id(statements[0]) not in self._rehearsed:
            self._rehearsed.add(id(statements[0]))
            self.rehearse(action or (lambda: self.run(statements)))

    def _check(self, statements: Sequence[ast.QASMNode]) -> None:
        before = self.steps
        for statement in statements:
            steps = self.steps
            try:
                self.execute(statement)
            except QasmValueError as error:
                if not isinstance(error, UnknownValueError) and self._has_fixed_values(statement):
                    raise
                if isinstance(statement, DECLARATIONS):
                    break
                self.memory.forget(self.changed_by([statement]))
            self.steps += self.steps == steps
        if self.survey(statements[:-1]).jumps or self.may_end_in_call(statements[:-1]):
            self.steps = before + 1

    def _has_fixed_values(self, statement: ast.QASMNode) -> bool:
        found = self.survey([statement])
        names = found.read - CONSTANTS.keys()
        if isinstance(statement, ast.ClassicalAssignment):
            names |= found.assigned
        return not self.has_computed_sizes and all(isinstance(self.find(name), Qubits) for name in names)

    def survey(self, nodes: Sequence[ast.QASMNode]) -> Survey:
        key = (id(nodes[0]) if nodes else 0, len(nodes))
        if key not in self._surveys:
            self._surveys[key] = survey(nodes)
        return self._surveys[key]

    def calls_subroutine(self, nodes: Sequence[ast.QASMNode]) -> bool:
        called = self.survey(nodes).called
        return QDK_MEASUREMENT in called or any(isinstance(self.globals.names.get(name), Subroutine) for name in called)

    def may_end_in_call(self, nodes: Sequence[ast.QASMNode]) -> bool:
        return self.dialect.has_end and self.calls_subroutine(nodes)

    def changed_by(self, nodes: Sequence[ast.QASMNode], scope: Scope | None = None) -> list[Cell]:
        """The cells that this code may change, among those of the variables in scope."""
        found = self.survey(nodes)
        cells: dict[Cell, None] = {}
        for name in sorted(found.assigned | found.passed):
            variable = (scope or self.scope).find(name)
            if isinstance(variable, Variable) and not variable.read_only and (name in found.assigned or variable.shape):
                cells.update(dict.fromkeys(variable.cells))
        return list(cells)

    def find(self, name: str) -> Symbol | None:
        symbol = self.scope.find(name)
        if symbol is None and self.definitions:
            symbol = self.globals.names.get(name)
            if isinstance(symbol, Qubits | Variable):
                return None
        return CONSTANTS.get(name) if symbol is None else symbol

    def temporary(self, type: Type) -> Variable:
        """A variable that lasts until the end of the statement at hand."""
        variable = new_variable(type)
        self.temporaries += variable.cells
        return variable

    @contextmanager
    def inside(self, definition: ast.QuantumGateDefinition | ast.SubroutineDefinition) -> Iterator[None]:
        if len(self.definitions) >= limits.NESTING:
            raise LimitError("qasm-too-deep", limit=limits.NESTING)
        targets, self.targets = self.targets, self.targets[:1]
        self.definitions.append(definition)
        try:
            yield
        finally:
            self.definitions.pop()
            self.targets = targets
