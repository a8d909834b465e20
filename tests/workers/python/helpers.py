import warnings

import numpy as np
import pytest
from qiskit_aer import AerSimulator

from curriculum.catalogue import speaking
from workers.backends.choice import simulator
from workers.program.program import Gate
from workers.reading import read
from workers.refusal import Refusal
from workers.simulation.matrices import unitary


def distribution(program):
    found = simulator("local").run(program, 1, 0).ideal.distribution.top(4096)
    return {bits: chance for bits, chance in found.items() if chance > 1e-9}


def operator(program):
    return unitary([op for op in program.ops if isinstance(op, Gate)], program.num_qubits)


def in_real_qiskit(source):
    """Only for programs that the tests wrote, or that the converter did."""
    names = {}
    with warnings.catch_warnings(action="ignore"):
        exec(source, names)
    return names["qc"]


def same_up_to_phase(left, right):
    return abs(abs(np.vdot(left, right)) - len(left)) < 1e-6


def refusal_of(source, **options):
    with speaking("en"), pytest.raises(Refusal) as refused:
        read(source, **options)
    return refused.value


def assert_aer_agrees(circuit, exact, shots=4000):
    simulator = AerSimulator(seed_simulator=1, max_parallel_threads=1)
    counts = simulator.run(circuit, shots=shots).result().get_counts()
    seen = {bits.replace(" ", ""): count / shots for bits, count in counts.items()}
    assert seen.keys() <= exact.keys()
    assert all(abs(seen.get(bits, 0) - p) < 5 * (p / shots) ** 0.5 + 1e-3 for bits, p in exact.items())
