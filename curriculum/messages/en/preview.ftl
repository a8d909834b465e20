preview-too-wide = The state is drawn for up to { $limit } qubits. Run the circuit to see its results.
preview-too-long = At this step, the state takes too much work to follow live. Run the circuit to see its results.
