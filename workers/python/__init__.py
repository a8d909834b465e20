"""Qiskit Python to a `Program`. The Python runs in a sandbox, against the part of Qiskit that `api` allows."""
