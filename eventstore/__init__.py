"""An append-only log and a queue of jobs. Neither knows of lessons or qubits."""
