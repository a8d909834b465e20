"""The limits that users may rely on."""

SOURCE_BYTES = 256 * 1024
SIMULATED_QUBITS = 24
CLIFFORD_QUBITS = 256
MATRIX_QUBITS = 4
NOISY_QUBITS = 12
BITS = 256
STEPS = 200_000
NESTING = 64
CALCULATION = 5_000_000  # Statements run and values worked out while a circuit is expanded.
CHAINED_OPERATORS = 512  # `a + b + c` is flat to read, but as deep as it is long once parsed.
NUMBER_BITS = 512
FRACTIONAL_POWER_QUBITS = 8  # A fractional power needs the gate's whole matrix.
DECLARED_QUBITS = 2_000  # Only bounds what is read. The other limits count the qubits in use.
SHOTS = 100_000
STATEVECTOR_QUBITS = 8
LISTED_OUTCOMES = 256
REPLY_CHARACTERS = 60_000
JOB_SECONDS = 120
JOB_BYTES = 4 * 1024**3
WAIT_SECONDS = 50
PYTHON_SECONDS = 3  # Of a learner's Python, in its sandbox.
PYTHON_BYTES = 256 * 1024**2
PYTHON_CALLS = 10_000  # From the sandbox to Qiskit's or NumPy's names. Plain gates go in batches, and do not count.
