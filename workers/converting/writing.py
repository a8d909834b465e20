"""Any `Program` as OpenQASM 3, operation by operation: its loops are already unrolled."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby, product
from typing import Any

from curriculum.catalogue import say
from workers.converting.translating import INDENT
from workers.program.program import Barrier, Expr, Gate, If, Measure, Op, Program, Register, Reset, Site, While
from workers.program.standard_gates import STANDARD_GATES
from workers.qasm.errors import refusal
from workers.qasm.signatures import ACCEPTED, STDGATES
from workers.qasm.text.tokens import KEYWORDS
from workers.refusal import Refusal
from workers.simulation.matrices import whole_power

_TESTED_BITS = 12
_BUILT_IN = "U gphase pi tau euler sin cos tan arcsin arccos arctan exp log sqrt mod OPENQASM pragma im"
_SAME = {"u1": "p", "cu1": "cp", "u3": "u"}
# As p and ry, and not as U, whose phase differs from one tool to the next.
_U = "gate u(p0, p1, p2) a { p(p2) a; ry(p0) a; p(p1) a; }"


def written(program: Program, *, is_portable: bool = True) -> str:
    """A portable text defines each gate that `stdgates.inc` lacks."""
    return _Writer(program, is_portable).text()


def number_text(value: float) -> str:
    turns = Fraction(value / math.pi).limit_denominator(1024)
    if turns and abs(turns) <= 64 and abs(float(turns) * math.pi - value) < 1e-14:
        factor = {1: "", -1: "-"}.get(turns.numerator, f"{turns.numerator}*")
        return f"{factor}pi" + f"/{turns.denominator}" * (turns.denominator > 1)
    return repr(value) if value else "0"


class _Writer:
    def __init__(self, program: Program, is_portable: bool) -> None:
        self._program, self._is_portable = program, is_portable
        self._taken = {*KEYWORDS, *ACCEPTED, *_BUILT_IN.split()}
        self._definitions: dict[object, tuple[str, str]] = {}  # The name and the text of each.
        self._inputs = {name: self._free(name) for name in program.missing_inputs}
        self._quantum = [replace(each, name=self._free(each.name, "q")) for each in program.qubit_registers]
        self._classical = [replace(each, name=self._free(each.name, "c")) for each in program.bit_registers]
        self._qubits, self._bits = _members(self._quantum), _members(self._classical)

    def text(self) -> str:
        body = list(self._ops(self._program.ops))
        declarations = [f"input float {name};" for name in self._inputs.values()]
        declarations += [f"qubit[{len(each.indices)}] {each.name};" for each in self._quantum]
        declarations += [f"bit[{len(each.indices)}] {each.name};" for each in self._classical]
        header = ["OPENQASM 3.0;", 'include "stdgates.inc";']
        parts = [header, *([text] for _, text in self._definitions.values()), declarations, body]
        return "\n\n".join("\n".join(part) for part in parts if part) + "\n"

    def _free(self, wanted: str, otherwise: str = "g") -> str:
        base = re.sub(r"\W+", "_", wanted).strip("_")
        base = (
            base
            if base[:1].isalpha() and base.isidentifier()
            else f"{otherwise}{base}".encode().decode("ascii", "ignore")
        )
        names = (f"{base}_{number}" if number > 1 else base for number in range(1, len(self._taken) + 3))
        self._taken.add(name := next(each for each in names if each not in self._taken))
        return name

    def _ops(self, ops: Sequence[Op]) -> Iterator[str]:
        for op in ops:
            match op:
                case Gate():
                    yield self._gate(op, self._qubits)
                case Measure(slot=int(slot)) if slot < len(self._bits):
                    yield f"{self._bits[slot]} = measure {self._qubits[op.qubit]};"
                case Reset():
                    yield f"reset {self._qubits[op.qubit]};"
                case Barrier():
                    is_whole = len(op.qubits) == len(self._qubits)
                    names = [each.name for each in self._quantum] if is_whole else [self._qubits[q] for q in op.qubits]
                    yield f"barrier {', '.join(names)};"
                case If() | While():
                    yield f"{'if' if isinstance(op, If) else 'while'} ({self._condition(op.condition, op.site)}) {{"
                    yield from (INDENT + line for line in self._ops(op.body))
                    if isinstance(op, If) and op.otherwise:
                        yield "} else {"
                        yield from (INDENT + line for line in self._ops(op.otherwise))
                    yield "}"
                case _:
                    raise not_convertible(op.site)

    def _condition(self, condition: Expr, site: Site) -> str:
        """From its truth table."""
        slots = sorted(condition.reads)
        if len(slots) > _TESTED_BITS or not self._bits or any(slot >= len(self._bits) for slot in slots):
            raise not_convertible(site)
        slots = slots or [0]
        memory = [0] * self._program.num_slots
        rows: dict[bool, list[tuple[int, ...]]] = {True: [], False: []}
        for values in product((0, 1), repeat=len(slots)):
            for slot, value in zip(slots, values, strict=True):
                memory[slot] = value
            rows[bool(condition.evaluate(tuple(memory)))].append(values)
        if not rows[True] or not rows[False]:
            return f"{self._bits[slots[0]]} {'||' if rows[True] else '&&'} !{self._bits[slots[0]]}"
        register = next((each for each in self._classical if list(each.indices) == slots and len(slots) > 1), None)
        holds = len(rows[True]) <= len(rows[False])
        if len(rows[holds]) > 64:
            raise not_convertible(site)
        if register:
            numbers = sorted(sum(value << rank for rank, value in enumerate(row)) for row in rows[holds])
            return (" || " if holds else " && ").join(f"{register.name} {'==' if holds else '!='} {n}" for n in numbers)
        terms = [
            " && ".join("!" * (not v) + self._bits[s] for s, v in zip(slots, row, strict=True)) for row in rows[holds]
        ]
        return " || ".join(terms) if holds else f"!({' || '.join(terms)})"

    def _gate(self, gate: Gate, qubits: Sequence[str] | dict[int, str], is_inner: bool = False) -> str:
        modifiers = []
        for value, run in groupby(value for _, value in gate.controls):
            count = len(list(run))
            modifiers.append(("ctrl" if value else "negctrl") + f"({count})" * (count > 1))
        for power in reversed(gate.powers):
            if isinstance(power, Expr):
                raise not_convertible(gate.site)
            modifiers.append("inv" if power == -1 else f"pow({int(power) if power.is_integer() else power})")
        operands = ", ".join(qubits[each] for each in gate.operands)
        return f"{' @ '.join([*modifiers, self._head(gate, is_inner or bool(modifiers))])} {operands}".rstrip() + ";"

    def _head(self, gate: Gate, phase_counts: bool) -> str:
        bare = replace(gate, controls=(), powers=())
        if gate.body is not None:
            return self._defined(gate.name, gate.qubits, gate.body)
        if gate.name == "U" and phase_counts:
            if isinstance(theta := gate.params[0], Expr):
                raise not_convertible(gate.site)
            return self._defined(
                "phased_u", gate.qubits, [replace(bare, name="u"), Gate("gphase", (), (theta / 2,), gate.site)]
            )
        if gate.params and gate.qubits and not self._is_portable and whole_power(gate) is None:
            # Qiskit would scale the angle of a bare rotation.
            return self._defined(f"whole_{gate.name}", gate.qubits, [bare])
        name, angles = _SAME.get(gate.name, gate.name), [self._angle(each, gate.site) for each in gate.params]
        if name == "u2":
            name, angles = "u", ["pi/2", *angles]
        elif name == "cu3":
            name, angles = "cu", [*angles, "0"]
        if self._is_portable:
            name = "U" if name == "u" and not phase_counts else self._portable(name)
        return f"{name}({', '.join(angles)})" if angles else name

    def _portable(self, name: str) -> str:
        if name in STDGATES or name in ("U", "gphase"):
            return name
        if name == "sxdg":
            return "inv @ sx"
        if base := STANDARD_GATES[name].base:
            count = STANDARD_GATES[name].num_ctrl_qubits
            return f"ctrl{f'({count})' * (count > 1)} @ {base}"
        if name not in self._definitions:
            self._definitions[name] = name, _U if name == "u" else self._from_qiskit(name)
        return name

    def _from_qiskit(self, name: str) -> str:
        from qiskit.circuit import Parameter, library

        gate = STANDARD_GATES[name]
        # Qiskit's own importer binds a gate's parameters in alphabetical order.
        parameters = [f"p{rank}" for rank in range(len(gate.angles))]
        made: Any = getattr(library, gate.class_name)(*map(Parameter, parameters)).definition
        lines = [f"gphase({made.global_phase});"] if made.global_phase else []
        for each in made.data:
            angles = [number_text(angle) if isinstance(angle, float) else str(angle) for angle in each.params]
            head = self._portable(each.name) + f"({', '.join(angles)})" * bool(angles)
            lines.append(f"{head} {', '.join('abcd'[made.find_bit(qubit).index] for qubit in each.qubits)};")
        head = name + f"({', '.join(parameters)})" * bool(parameters)
        return f"gate {head} {', '.join('abcd'[: len(gate.qubits)])} {{ {' '.join(lines)} }}"

    def _defined(self, name: str, qubits: Sequence[int], body: Sequence[Gate]) -> str:
        """Calls with the same body share a definition. The inputs that it reads become its parameters."""
        arguments = {qubit: f"a{rank}" for rank, qubit in enumerate(qubits)}
        lines = tuple(self._gate(each, arguments, is_inner=True) for each in body)
        words = set(re.findall(r"\w+", " ".join(lines)))
        inputs = [each for each in self._inputs.values() if each in words]
        parameters = f"({', '.join(inputs)})" * bool(inputs)
        if (key := (name, len(qubits), lines)) not in self._definitions:
            free = self._free(name)
            head = f"gate {free}{parameters} {', '.join(arguments.values())} {{"
            self._definitions[key] = free, "\n".join([head, *(INDENT + line for line in lines), "}"])
        return self._definitions[key][0] + parameters

    def _angle(self, angle: float | Expr, site: Site) -> str:
        if not isinstance(angle, Expr):
            return number_text(angle)
        if not hasattr(angle.evaluate, "formula"):
            raise not_convertible(site)
        return self._formula(angle.evaluate.formula, is_outermost=True)

    def _formula(self, formula: Any, is_outermost: bool = False) -> str:
        """Of `workers.python.api.parameters`."""
        if isinstance(formula, float):
            text = number_text(formula) if formula else "0.0"
        elif hasattr(formula, "name"):
            text = self._inputs[formula.name]
        elif formula.function.isalpha():
            return f"{formula.function}({self._formula(formula.operands[0], is_outermost=True)})"
        else:
            text = f" {formula.function} ".join(map(self._formula, formula.operands))
        return text if is_outermost or re.fullmatch(r"[\w.]+", text) else f"({text})"


def _members(registers: Sequence[Register]) -> list[str]:
    return [f"{each.name}[{rank}]" for each in registers for rank in range(len(each.indices))]


def not_convertible(site: Site) -> Refusal:
    return refusal([site.notice("not_convertible", say("convert-not-convertible"))])
