preview-too-wide = The state is drawn for up to { $limit } qubits. Run the circuit to see its results.
preview-too-long = At this step, the state takes too much work to follow live. Run the circuit to see its results.
preview-inputs = Give a value, such as pi/3, to: { $names }. The state will then be drawn.
