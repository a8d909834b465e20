"""A `Program` as a circuit that a device can run: gates, measurements, and `if` with no nesting.

A device does no arithmetic, so each classical value is followed here as a table over the bits measured so far.
Conditions and angles come from those tables, and so do the learner's bits once the shots are back.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import eq, itemgetter, or_
from typing import NamedTuple, cast

from qiskit import ClassicalRegister, QuantumCircuit, QuantumRegister, circuit
from qiskit.transpiler import PassManager, Target, generate_preset_pass_manager

from curriculum.catalogue import say
from workers.backends.qiskit_gates import cost, instructions
from workers.backends.truth_tables import ALWAYS, NEVER, Table, bits_of, combine, condition
from workers.messages.devices import Readout
from workers.program.program import (
    Assign,
    Barrier,
    Block,
    Exit,
    Gate,
    If,
    Measure,
    Memory,
    Op,
    Program,
    Reset,
    Site,
    While,
    nested,
    reads,
)
from workers.refusal import Refusal, RefusalCode
from workers.simulation.matrices import bind, expand

REGISTER = "c"
_MAX_GATES = 20_000  # Far past the point where a device returns pure noise.
_MAX_TABLE_BITS = 16
_MAX_CELLS = 4_000_000


class DeviceCircuit(NamedTuple):
    """A plainly measured bit keeps its place in the circuit's one register; `read_counts` gives the others."""

    circuit: QuantumCircuit
    readout: Readout


class NeedsProcessor(Refusal):
    """The circuit's classical part is more than a device's `if` can express."""

    def __init__(self, code: RefusalCode, message: str, site: Site) -> None:
        super().__init__(code, message, [site.notice(code, message)])


def to_qiskit(program: Program, gates_only_in_if: bool = False) -> DeviceCircuit:
    """`gates_only_in_if` refuses a measurement or a reset that depends on a measurement, as IBM's devices do."""
    translator = _Translator(program, gates_only_in_if)
    translator.block(program.ops)
    return translator.finish()


def check_size(program: Program) -> None:
    """The limit on gates alone, for a circuit that `to_qiskit` cannot take. A loop counts as one turn."""
    gates = 0
    for op in nested(program.ops):
        for leaf in expand(op) if isinstance(op, Gate) else ():
            gates += cost(leaf)
            _check_gates(gates, op.site)


def read_counts(readout: Readout, counts: Mapping[int, int]) -> dict[str, int]:
    """From the values of the circuit's register to our bitstrings."""
    found: Counter[str] = Counter()
    for outcome, count in counts.items():
        bits = [values[sum((outcome >> bit & 1) << k for k, bit in enumerate(wires))] for wires, values in readout]
        found["".join(map(str, reversed(bits)))] += count
    return dict(sorted(found.items()))


def transpiler_for(target: Target) -> PassManager:
    """Qiskit's default level, seeded so that a circuit always lands on the same qubits."""
    return generate_preset_pass_manager(2, target=target, seed_transpiler=0, qubits_initially_zero=False)


def operations(whole: QuantumCircuit, qubits: Sequence[int]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The name and place of each native operation, inside conditions too. The circuit sits on `qubits`."""
    place = dict(zip(whole.qubits, qubits, strict=True))
    for step in whole.data:
        where = tuple(place[qubit] for qubit in step.qubits)
        if step.is_control_flow():
            for block in step.operation.blocks:
                yield from operations(block, where)
        elif step.name != "barrier":
            yield step.name, where


class _Step(NamedTuple):
    guard: Table
    operation: circuit.Instruction
    qubits: tuple[int, ...]
    clbits: tuple[int, ...] = ()


class _Translator:
    def __init__(self, program: Program, gates_only_in_if: bool) -> None:
        self._program = program
        self._gates_only_in_if = gates_only_in_if
        self._site = program.start
        self._steps: list[_Step] = []
        self._slots: dict[int, Table] = {}  # Those written so far.
        self._guard = ALWAYS  # When the current operation runs.
        self._parked: dict[Hashable, Table] = {}  # The guards that wait for an `else` or the end of a block.
        self._written: set[int] = set()
        self._width = program.num_bits
        self._gates = self._cells = 0

    def block(self, ops: Sequence[Op]) -> None:
        for op in ops:
            if self._guard == NEVER:
                return
            self._site = op.site
            if self._gates_only_in_if and self._guard != ALWAYS and isinstance(op, Measure | Reset):
                message = say("ibm-measurement-in-if", line=str(op.site.line))
                raise NeedsProcessor("backend_unavailable", message, op.site)
            match op:
                case Gate():
                    self._gate(op)
                case Measure():
                    self._measure(op)
                case Reset():
                    self._add(circuit.Reset(), (op.qubit,))
                case Barrier() if op.qubits:
                    qubits = tuple(dict.fromkeys(op.qubits))
                    self._add(circuit.Barrier(len(qubits)), qubits)
                case Assign():
                    values = [self._evaluate(value.evaluate, value.reads) for value in op.values]
                    for slot, value in zip(op.slots, values, strict=True):
                        self._store(slot, value)
                case If():
                    self._branch(op)
                case While():
                    self._loop(op)
                case Block():
                    self.block(op.body)
                    self._rejoin(op.label)
                case Exit():
                    self._rejoin(op.label)
                    self._parked[op.label], self._guard = self._guard, NEVER

    def finish(self) -> DeviceCircuit:
        whole = QuantumCircuit(QuantumRegister(self._program.num_qubits, "q"), name="circuit")
        if self._width:
            whole.add_register(ClassicalRegister(self._width, REGISTER))
        for guard, group in groupby(self._steps, itemgetter(0)):
            if guard == ALWAYS:
                _append(whole, list(group))
            else:
                with whole.if_test(condition(guard, whole.clbits)):
                    _append(whole, list(group))
        tables = map(self._value, range(self._program.num_bits))
        return DeviceCircuit(whole, [[list(each.bits), [int(bool(value)) for value in each.values]] for each in tables])

    def _gate(self, gate: Gate) -> None:
        slots = reads(gate)
        if not slots:
            self._known_gate(gate, self._guard)
            return
        versions = self._evaluate(partial(bind, gate), slots)
        for version in dict.fromkeys(versions.values):
            if version is not None:
                self._known_gate(cast(Gate, version), self._combine(partial(eq, version), versions))

    def _known_gate(self, gate: Gate, guard: Table) -> None:
        for leaf in expand(gate):
            self._spend(cost(leaf))
            self._steps += [_Step(guard, operation, qubits) for operation, qubits in instructions(leaf)]

    def _measure(self, op: Measure) -> None:
        bit = self._bit_for(op.slot)
        if op.slot is not None:
            if bit in self._written or self._value(op.slot) == Table.constant(0):
                self._slots[op.slot] = Table.of_bit(bit)  # Where the measurement is skipped, the bit is right already.
            else:
                self._store(op.slot, Table.of_bit(bit))
        self._written.add(bit)
        self._add(circuit.Measure(), (op.qubit,), (bit,))

    def _bit_for(self, slot: int | None) -> int:
        """The slot's own bit, unless something still needs what that holds."""
        if slot is not None:
            if slot < self._program.num_bits and slot not in self._written:
                return slot
            held = self._value(slot)
            others = [self._guard, *self._parked.values(), *(each for k, each in self._slots.items() if k != slot)]
            if held.bits and held == Table.of_bit(held.bits[0]) and held.bits[0] not in bits_of(others):
                return held.bits[0]
        self._width += 1
        return self._width - 1

    def _branch(self, op: If) -> None:
        holds, key = self._holds(op), object()
        self._parked[key] = self._combine(lambda runs, held: runs and not held, self._guard, holds)
        self._guard = holds
        self.block(op.body)
        self._guard, self._parked[key] = self._parked[key], self._guard
        self.block(op.otherwise)
        self._rejoin(key)

    def _loop(self, op: While) -> None:
        """Unrolled, which ends only if the number of turns has a bound whatever is measured."""
        key = object()
        for _ in range(_MAX_TABLE_BITS + 1):
            holds = self._holds(op)
            if holds == NEVER:
                self._rejoin(key)
                return
            left = self._parked.get(key, NEVER)
            self._parked[key] = self._combine(lambda a, runs, held: a or (runs and not held), left, self._guard, holds)
            self._guard = holds
            try:
                self.block(op.body)
            except NeedsProcessor:
                break
        raise NeedsProcessor("backend_unavailable", say("ibm-loop", line=str(op.site.line)), op.site)

    def _holds(self, op: If | While) -> Table:
        return self._combine(bool, self._evaluate(op.condition.evaluate, op.condition.reads))

    def _rejoin(self, key: Hashable) -> None:
        self._guard = self._combine(or_, self._guard, self._parked.pop(key, NEVER))

    def _value(self, slot: int) -> Table:
        return self._slots.get(slot, Table.constant(0))

    def _store(self, slot: int, value: Table) -> None:
        if self._guard != ALWAYS:
            value = self._combine(lambda runs, new, old: new if runs else old, self._guard, value, self._value(slot))
        self._slots[slot] = value

    def _evaluate(self, function: Callable[[Memory], Hashable], slots: frozenset[int]) -> Table:
        """None where the operation does not run: there it might well divide by zero."""
        memory: list[Hashable] = [0] * self._program.num_slots
        read = [slot for slot in slots if slot in self._slots]

        def row(runs: bool, *values: Hashable) -> Hashable:
            for slot, value in zip(read, values, strict=True):
                memory[slot] = value
            return function(tuple(memory)) if runs else None

        return self._combine(row, self._guard, *map(self._value, read))

    def _combine(self, function: Callable[..., Hashable], *tables: Table) -> Table:
        width = len(bits_of(tables))
        self._cells += (len(tables) + 2) << width
        if width > _MAX_TABLE_BITS or self._cells > _MAX_CELLS:
            message = say("ibm-too-much-logic", line=str(self._site.line), limit=_MAX_TABLE_BITS)
            raise NeedsProcessor("limit_exceeded", message, self._site)
        return combine(function, tables)

    def _add(self, operation: circuit.Instruction, qubits: tuple[int, ...], clbits: tuple[int, ...] = ()) -> None:
        self._spend(1)
        self._steps.append(_Step(self._guard, operation, qubits, clbits))

    def _spend(self, gates: int) -> None:
        self._gates += gates
        _check_gates(self._gates, self._site)


def _check_gates(count: int, site: Site) -> None:
    if count > _MAX_GATES:
        raise site.past_limit(say("noisy-too-many-gates", line=str(site.line), limit=_MAX_GATES))


def _append(whole: QuantumCircuit, steps: list[_Step]) -> None:
    for _, operation, qubits, clbits in steps:
        whole.append(operation, qubits, clbits, copy=False)
