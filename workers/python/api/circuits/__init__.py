"""`QuantumCircuit` and the gates that it takes."""
