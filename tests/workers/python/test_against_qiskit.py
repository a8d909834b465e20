"""The same text gives the same operator or distribution here and in real Qiskit."""

import inspect

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import Operator

from tests.workers.python.helpers import assert_aer_agrees, distribution, in_real_qiskit, operator
from tests.workers.python.programs import IMPORTS, Writer
from workers.program.program import Measure
from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.signatures import METHODS
from workers.reading import read


def test_the_table_of_gates_is_qiskit_s():
    real = get_standard_gate_name_mapping()
    assert real.keys() - STANDARD_GATES.keys() == {"global_phase", "delay", "reset", "measure"}
    assert {name for name in STANDARD_GATES if hasattr(QuantumCircuit, name)} == METHODS
    for name, gate in STANDARD_GATES.items():
        base = getattr(real[name], "base_gate", None)
        assert (gate.class_name, len(gate.qubits)) == (real[name].base_class.__name__, real[name].num_qubits)
        assert gate.base == (base and base.name)
        function = getattr(QuantumCircuit, name, real[name].base_class.__init__)
        needed = gate.angles + gate.qubits * (name in METHODS)
        assert tuple(inspect.signature(function).parameters)[1 : len(needed) + 1] == needed


@pytest.mark.parametrize("seed", range(80))
def test_a_random_program_has_the_same_operator_phase_included(seed):
    source = Writer(seed).unitary()
    assert np.allclose(operator(read(source)), Operator(in_real_qiskit(source)).data, atol=1e-6), source


@pytest.mark.parametrize("seed", range(15))
def test_a_random_dynamic_program_has_the_same_distribution(seed):
    source = Writer(seed).dynamic()
    assert_aer_agrees(in_real_qiskit(source), distribution(read(source)))


@pytest.mark.parametrize(
    "lines",
    [
        "qc = a.tensor(b)",
        "qc = a ^ b",
        "qc = b & b; qc &= a",
        "qc = b.control(2, ctrl_state='01')",
        "qc = b.power(0.5)",
        "qc = b.repeat(3).inverse()",
        "qc = GroverOperator(b)",
        "qc = grover_operator(b, b.inverse(), reflection_qubits=[1])",
        "qc = QFT(4, approximation_degree=1).inverse()",
        "qc = MCMT('ch', 2, 2)",
        "qc = QuantumCircuit(6); qc.mcx([0, 1, 2, 3], 4, [5], mode='recursion')",
        "qc = QuantumCircuit(5); qc.mcx([0, 1, 2], 4, [3], mode='v-chain')",
        "qc = QuantumCircuit(3); qc.rv(0.1, 0.2, 0.3, [0, 2]); qc.pauli('XZ', [2, 1]); qc.delay(3, 0)",
        "qc = QuantumCircuit(3); qc.prepare_state('+l1'); qc.prepare_state(2, [2, 0])",
        "qc = efficient_su2(2, reps=1); qc.assign_parameters(np.linspace(0, 3, 8), inplace=True)",
        "qc = zz_feature_map(3).assign_parameters([0.1, 0.7, 2])",
        "from qiskit.quantum_info import Operator; qc = QuantumCircuit(1); qc.append(Operator([[0, 1j], [1, 0]]), [0])",
        "m = np.kron(np.matrix([[0, 1], [1j, 0]]), np.eye(2)); qc = QuantumCircuit(2); qc.unitary(m * m, [0, 1])",
        "qc = z_feature_map(2).assign_parameters([0.1, 0.7])",
        "x, y = Parameter('b'), Parameter('a'); a.rz(x / 2 - y, 0); a.ry(-x, 0); qc = a.assign_parameters([1, 2])",
        "qc = CDKMRippleCarryAdder(1)",
        "qc = QuantumCircuit(4); qc.append(HalfAdderGate(1), [3, 1, 0]); qc.append(C3XGate(ctrl_state=5), range(4))",
    ],
)
def test_circuits_made_from_others(lines):
    source = f"{IMPORTS}a = QuantumCircuit(1); a.ry(1, 0)\nb = QuantumCircuit(2); b.h(0); b.cp(2, 0, 1)\n{lines}\nqc"
    assert np.allclose(operator(read(source)), Operator(in_real_qiskit(source)).data, atol=1e-6)


@pytest.mark.parametrize(
    "lines",
    [
        "qc.measure_all()",
        "qc.measure_active()",
        "qc.measure(0, d); qc.measure_all(); qc.measure_all()",
        "qc.measure(0, c); qc.measure(1, d); qc.x(1); qc.remove_final_measurements(); qc.measure_all()",
        "qc.measure(0, c[0]); qc.remove_final_measurements(); qc.measure_all()",
        "qc.measure([0, 1], c); qc = qc.reverse_bits()",
        "end = QuantumCircuit(2); end.measure_all(); qc = QuantumCircuit(3).compose(end, [2, 0])",
        "end = QuantumCircuit(1, 2); end.measure(0, 1); qc.append(end, [2], [d[0], 0]); qc = qc.decompose()",
    ],
)
def test_measurements_go_to_the_same_bits(lines):
    registers = "c, d = ClassicalRegister(2), ClassicalRegister(1)\nqc = QuantumCircuit(QuantumRegister(3), c, d)"
    source = f"{IMPORTS}{registers}\nqc.h([0, 2])\n{lines}\nqc"
    real, program = in_real_qiskit(source), read(source)
    measured = [
        (real.find_bit(each.qubits[0]).index, real.find_bit(each.clbits[0]).index)
        for each in real.data
        if each.name == "measure"
    ]
    assert program.num_bits == real.num_clbits
    assert sorted((op.qubit, op.slot) for op in program.ops if isinstance(op, Measure)) == sorted(measured)
