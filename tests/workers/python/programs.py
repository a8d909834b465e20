"""Seeded random Qiskit programs, which run as they are in real Qiskit too."""

from random import Random

from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.signatures import METHODS

IMPORTS = """import math
import numpy as np
from qiskit import *
from qiskit.circuit import Parameter
from qiskit.circuit.classical import expr
from qiskit.circuit.library import *
"""


class Writer:
    def __init__(self, seed):
        self.chance = Random(seed)
        self.lines = []

    def angle(self):
        return self.chance.choice(
            [f"{self.chance.uniform(-7, 7):.3f}", f"np.pi / {self.chance.randint(1, 9)}", "math.acos(-1 / 3)", "2"]
        )

    def qubits(self, count, width):
        return self.chance.sample(range(width), count)

    def gate_object(self, width, made):
        """Its text and its width."""
        pick = self.chance.choice
        name = pick([name for name, gate in STANDARD_GATES.items() if len(gate.qubits) <= width])
        gate = STANDARD_GATES[name]
        arguments = [self.angle() for _ in gate.angles] + (["ctrl_state=0"] if gate.base and pick([0, 1]) else [])
        options = [(f"{gate.class_name}({', '.join(arguments)})", len(gate.qubits))] * 3
        options += [(f"{each}.to_gate()", size) for each, size in made if size <= width]
        text, size = pick(options)
        for _ in range(pick([0, 1, 2])):
            step = pick(["inverse", "power", "control"])
            if step == "control" and size < width:
                count = self.chance.randint(1, min(2, width - size))
                text, size = f"{text}.control({count}, ctrl_state={self.chance.randrange(2**count)})", size + count
            elif step == "power" and "control" not in text and not text.startswith(("CSGate", "CSdgGate")):
                text += f".power({pick([2, 3, -1] if '.power' in text else [2, 0.5, -0.3])})"
            elif step == "inverse":
                text += ".inverse()"
        return text, size

    def statement(self, circuit, width, made):
        pick, qubits = self.chance.choice, lambda count: self.qubits(count, width)
        kind = pick(["method"] * 4 + ["append"] * 3 + ["lists", "loop", "many", "compose", "phase", "library"])
        if kind == "method":
            name = pick(sorted(name for name in METHODS if len(STANDARD_GATES[name].qubits) <= width))
            gate = STANDARD_GATES[name]
            on = [pick([f"{q}", f"{q - width}", f"{circuit}.qubits[{q}]"]) for q in qubits(len(gate.qubits))]
            values = [self.angle() for _ in gate.angles] + on
            if pick([0, 0, 1]):
                values = [f"{key}={value}" for key, value in zip(gate.angles + gate.qubits, values, strict=True)][::-1]
            return f"{circuit}.{name}({', '.join(values)})"
        if kind == "append":
            text, size = self.gate_object(width, made)
            return f"{circuit}.append({text}, {qubits(size)})"
        if kind == "lists":
            first, *rest = qubits(width)
            return circuit + pick(
                [f".cx({first}, {rest})", f".cp(1, {rest}, {first})", f".h(range(1, {width}))", ".t(slice(1))"]
            )
        if kind == "loop":
            return f"for k in reversed(range({width - 1})):\n    {circuit}.cry(np.pi / 2**k, k, k + 1)"
        if kind == "many":
            target, *controls = qubits(self.chance.randint(2, width))
            state = f"ctrl_state='{self.chance.getrandbits(len(controls)):0{len(controls)}b}'"
            return circuit + pick(
                [f".mcx({controls}, {target}, {state})", f".mcp({self.angle()}, {controls}, {target}, {state})"]
                + [f".mcr{axis}({self.angle()}, {controls}, {target})" for axis in "xyz"]
            )
        if kind == "compose" and (fitting := [(name, size) for name, size in made if size <= width]):
            name, size = pick(fitting)
            other = name + pick(["", ".inverse()", ".reverse_bits()", ".copy()", ".power(2)"])
            return f"{circuit} = {circuit}.compose({other}, {qubits(size)}, front={pick([True, False])})"
        if kind == "library" and circuit == "qc":
            size = self.chance.randint(2, 3)
            entries = f"np.exp(1j * np.arange({2**size}) ** 2)"
            text = pick(
                [
                    f"QFTGate({size})",
                    f"QFT({size}, inverse={pick([True, False])}, do_swaps={pick([True, False])})",
                    f"DiagonalGate({entries})",
                    f"UnitaryGate(np.kron(np.diag([1, 1j]), np.eye({2 ** (size - 1)})[::-1]))",
                    f"StatePreparation({entries} / np.sqrt({2**size}))",
                    f"PermutationGate({self.qubits(size, size)})",
                    f"MCMTGate(HGate(), 1, {size - 1})",
                    f"PauliGate('{'XYZ'[:size]}')",
                    f"real_amplitudes({size}, reps=1).assign_parameters(list(range({2 * size})))",
                ]
            )
            return f"qc.append({text}, {qubits(size)})"
        return f"{circuit}.global_phase += {self.angle()}"

    def unitary(self):
        made = []
        for number in range(2):
            name, width = f"part{number}", self.chance.randint(2, 3)
            self.lines.append(f"{name} = QuantumCircuit({width}{self.chance.choice(['', f', name={name!r}'])})")
            self.lines += [self.statement(name, width, made) for _ in range(3)]
            made.append((name, width))
        self.lines.append("qc = QuantumCircuit(QuantumRegister(1, 'a'), QuantumRegister(3, 'b'))")
        self.lines += [self.statement("qc", 4, made) for _ in range(8)]
        return IMPORTS + "\n".join([*self.lines, "qc"])

    def dynamic(self):
        pick = self.chance.choice
        self.lines += ["c, d = ClassicalRegister(2, 'c'), ClassicalRegister(1, 'd')"]
        self.lines += ["qc = QuantumCircuit(QuantumRegister(3), c, d)", "qc.h([0, 1])"]
        conditions = ["(c, 2)", "(c[1], 0)", "(d, 1)", "(0, True)", "expr.less(c, 2)", "expr.bit_xor(c[0], d[0])"]
        for _ in range(4):
            one, other = self.qubits(2, 3)
            self.lines += [f"qc.ry({self.angle()}, {one})", f"qc.cx({one}, {other})"]
            self.lines.append(pick([f"qc.reset({one})", f"qc.initialize([0.6, 0.8j], {one})", "qc.barrier()"]))
            self.lines.append(f"qc.measure({other}, {pick(['c[0]', 'c[1]', 'd', '2'])})")
            self.lines.append(f"with qc.if_test({pick(conditions)}) as otherwise:\n    qc.rx({self.angle()}, {one})")
            self.lines.append(pick(["", f"with otherwise:\n    qc.x({other})"]))
        return IMPORTS + "\n".join([*self.lines, "qc.measure([0, 1], c[::-1])"])
