"""What the front end's tests share."""

import pytest

from workers.program.program import Gate
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.matrices import unitary
from workers.simulation.outcomes import simulate

HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'
HEADER_2 = 'OPENQASM 2.0;\ninclude "qelib1.inc";\n'
TWO = HEADER + "qubit[2] q;\nbit[2] c;\n"


def outcomes(source):
    return {bits: p for bits, p in simulate(load(source)).distribution.top(256).items() if p > 1e-9}


def operator_of(source):
    program = load(source)
    return unitary([op for op in program.ops if isinstance(op, Gate)], program.num_qubits)


def refusal_of(source, **options):
    with pytest.raises(Refusal) as raised:
        load(source, **options)
    return raised.value


def meaning(ops):
    """Operations without their places in the text."""
    return [
        (op.name, op.qubits, op.params, op.controls, op.powers) if isinstance(op, Gate) else (type(op), op.site.text)
        for op in ops
    ]
