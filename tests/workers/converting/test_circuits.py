"""A converted circuit does what the original does, here and in real Qiskit."""

import re

import numpy as np
import pytest
from qiskit import qasm3
from qiskit.quantum_info import Operator

from curriculum.catalogue import LANGUAGES
from curriculum.loading import CURRICULUM_FOLDER
from tests.workers.python.helpers import assert_aer_agrees, distribution, in_real_qiskit, operator, same_up_to_phase
from tests.workers.python.programs import IMPORTS, Writer
from workers.converting.circuits import converted
from workers.program.standard_gates import STANDARD_GATES
from workers.qasm.signatures import ACCEPTED
from workers.reading import read
from workers.refusal import Refusal

HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'


def python_of(source):
    return converted(source, "qiskit")[0]


def test_names_loops_and_comments_stay():
    body = "const int n = 2;\nqubit[n] data;\nbit[n] c;\n\nfor int i in [0:n - 1] {\n  // Each one.\n"
    body += "  ry(pi/2**i) data[i];\n}\n"
    assert python_of(f"{HEADER}\n{body}c = measure data; // Read.\n") == (
        "from numpy import pi\nfrom qiskit import ClassicalRegister, QuantumCircuit, QuantumRegister\n\n"
        'n = 2\ndata = QuantumRegister(n, "data")\nc = ClassicalRegister(n, "c")\nqc = QuantumCircuit(data, c)\n\n'
        "for i in range(n):\n    # Each one.\n    qc.ry(pi / 2**i, data[i])\nqc.measure(data, c)  # Read.\n"
    )


@pytest.mark.parametrize(
    "body",
    [
        "ry(4/2*pi) q[7/3]; rx(2**-1) q[1]; p(tau/3 - (1 - 2) / (3.0 * 4)) q[2]; rz(-2**2) q[-1];",
        "pow(0.5) @ p(5) q[0]; pow(0.5) @ rx(9) q[1]; inv @ pow(0.5) @ z q[2]; pow(0.5) @ inv @ x q[0];",
        "negctrl @ ctrl @ inv @ s q[0], q[1], q[2]; ctrl @ negctrl @ x q[2], q[0], q[1]; ctrl(2) @ x q[1], q[2], q[0];",
        "gate g(t) a, b { U(t, 1, 2) a; u3(1, 2, t) b; gphase(t); } ctrl @ g(0.3) q[0], q[1], q[2]; U(1, 2, 3) q[0];",
        "ctrl @ gphase(1) q[0]; ctrl @ u2(1, 2) q[0], q[1]; u1(1) q; gphase(2);",
        "gate lambda(is) q, qc { rx(is) q; cx q, qc; barrier q; } lambda(1) q[0], q[1]; gate None a { h a; } None q;",
        "h q[0:1]; cx q[0], q[{2, 1}]; for int k in [2:-1:1] { if (k == 2) { t q[k]; } else { sx q[k]; } }",
        "def f(qubit a, int n) { for int i in [1:n] { t a; } } h q; f(q[1], 3); let r = q[1:2]; x r;",
        "qubit a; h a; qubit b; ccx a, b, q; for int i in {0, 2} { for int i in [0:1] { h q[i]; } x q[i]; }",
        "for float x in {0.5, 1} { rx(x / 2) q[0]; } const float n = 3; ry(n / 2) q[1]; rx(7 % -4) q[2];",
        "gate g a, b { cx a, b; h a; } g q[0], q[1:2]; pow(-2) @ g q[1], q[0]; pow(0) @ g q[1], q[2];",
    ],
)
def test_openqasm_to_python_keeps_the_operator(body):
    source = f"{HEADER}qubit[3] q; {body}"
    python, wanted = python_of(source), operator(read(source))
    assert same_up_to_phase(Operator(in_real_qiskit(python)).data, wanted), python
    assert same_up_to_phase(operator(read(python)), wanted), python


def test_every_gate_that_openqasm_accepts():
    for name, gate in ACCEPTED.items():
        angles = f"({', '.join(['0.3', '1.1', '2.3', '0.7'][: gate.num_params])})" * bool(gate.num_params)
        call = f"{name}{angles} {', '.join(f'q[{k}]' for k in range(gate.num_qubits))};"
        source = f"{HEADER}qubit[5] q; {call}"
        assert same_up_to_phase(Operator(in_real_qiskit(python_of(source))).data, operator(read(source))), call


def test_version_2():
    source = 'OPENQASM 2.0; include "qelib1.inc"; qreg q[2]; creg c[2]; ry(1/2 + 2^2) q[0]; '
    source += "measure q -> c; if (c==1) x q[1];"
    source += "measure q[1] -> c[1];"
    for to in ("qiskit", "openqasm3"):
        program = read(converted(source, to)[0])
        assert program.syntax == to and distribution(program) == pytest.approx(distribution(read(source)))


@pytest.mark.parametrize(
    "test", ["c != 2", "!c[0]", "c[0] && !c[1]", "c[0] != c[1]", "c > 1 || c[0] == 1", 'c == "10"', "int[2](c) == 1"]
)
def test_conditions_run_in_aer(test):
    source = f"{HEADER}qubit[2] q; bit[2] c; ry(1) q; c = measure q; if ({test}) x q[0]; else h q[1]; c = measure q;"
    exact = distribution(read(source))
    assert distribution(read(python_of(source))) == pytest.approx(exact)
    assert_aer_agrees(in_real_qiskit(python_of(source)), exact)


@pytest.mark.parametrize("seed", range(25))
def test_python_to_openqasm_and_back(seed):
    source = Writer(seed).unitary()
    wanted, openqasm = operator(read(source)), converted(source, "openqasm3")[0]
    assert same_up_to_phase(operator(read(openqasm)), wanted), openqasm
    assert same_up_to_phase(operator(read(python_of(openqasm))), wanted)
    if seed < 6:
        assert same_up_to_phase(Operator(in_real_qiskit(python_of(source))).data, wanted)


@pytest.mark.parametrize("seed", range(8))
def test_dynamic_python_to_openqasm_and_to_python(seed):
    source = Writer(seed).dynamic()
    for to in ("openqasm3", "qiskit"):
        assert distribution(read(converted(source, to)[0])) == pytest.approx(distribution(read(source)))


@pytest.mark.parametrize("name", STANDARD_GATES)
def test_another_importer_reads_the_openqasm_of_each_gate(name):
    gate = STANDARD_GATES[name]
    made = f"{gate.class_name}({', '.join(['0.3', '1.1', '2.3', '0.7'][: len(gate.angles)])})"
    source = f"{IMPORTS}qc = QuantumCircuit({len(gate.qubits)})\nqc.append({made}, qc.qubits)"
    imported = qasm3.loads(converted(source, "openqasm3")[0])
    assert same_up_to_phase(Operator(imported).data, Operator(in_real_qiskit(source)).data)


def test_parameters_become_inputs_and_back():
    source = f"{IMPORTS}t = Parameter('x0')\ng = QuantumCircuit(1)\ng.ry(1 - t / 2, 0)\n"
    source += "qc = QuantumCircuit(1)\nqc.append(g, [0])"
    openqasm = converted(source + "\nqc.rz(-t, 0)", "openqasm3")[0]
    real = in_real_qiskit(python_of(openqasm)).assign_parameters([0.4])
    assert np.allclose(operator(read(openqasm, inputs={"x0": "0.4"})), Operator(real).data)
    assert np.allclose(operator(read(source + "\nqc.rz(-t, 0)", inputs={"x0": "0.4"})), Operator(real).data)


def test_what_python_cannot_say_is_refused_on_its_line():
    with pytest.raises(Refusal) as refused:
        python_of(f"{HEADER}qubit q; bit c; h q; c = measure q;\nrx(pi * int(c)) q;")
    assert (refused.value.errors[0].code, refused.value.errors[0].line) == ("not_convertible", 4)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_two_columns_of_the_reference_page_agree(language):
    page = (CURRICULUM_FOLDER / "reference" / language / "qiskit.md").read_text(encoding="utf-8")
    python, openqasm = ("".join(re.findall(rf"```{tag}\n(.*?)```", page, re.DOTALL)) for tag in ("python", "qasm"))
    rows = re.findall(r"\| `(.*)` \| `(.*)` \|", page)
    assert len(rows) == 20
    for left, right in rows:
        ours = f"{python}qc.u(1, 2, 3, q); qc.measure(q[2], c[0])\n{left}\nqc.rx(1, q); qc.measure(q[:2], c[1:])\nqc"
        theirs = f"{openqasm}u(1, 2, 3) q; c[0] = measure q[2]; {right} rx(1) q; c[1:2] = measure q[0:1];"
        assert in_real_qiskit(ours) and distribution(read(ours)) == pytest.approx(distribution(read(theirs))), left
