bench-palette = Gates: drag one onto a wire, or press it to add it
bench-gate-h = H, Hadamard gate
bench-gate-x = X, exchanges 0 and 1
bench-gate-y = Y, exchanges 0 and 1 with a phase
bench-gate-z = Z, half a turn of phase
bench-gate-s = S, a quarter turn of phase
bench-gate-sdg = S†, undoes S
bench-gate-t = T, an eighth of a turn of phase
bench-gate-tdg = T†, undoes T
bench-gate-p = P, a phase of your choice
bench-gate-rx = RX, rotation about x
bench-gate-ry = RY, rotation about y
bench-gate-rz = RZ, rotation about z
bench-gate-cx = CX, controlled NOT
bench-gate-cz = CZ, controlled Z
bench-gate-ccx = CCX, Toffoli gate
bench-gate-swap = SWAP, exchanges two qubits
bench-gate-measure = Measure
bench-gate-reset = Reset to |0⟩
bench-control = { $value ->
    [0] Control on 0
   *[1] Control
  }

bench-diagram = { $count ->
    [one] Circuit of one qubit
   *[other] Circuit of { $count } qubits
  }
bench-keys = Arrows go from gate to gate. Enter selects one, Shift with an arrow moves it, Delete removes it.
bench-invitation = Drag a gate here
bench-operation = { $name } on { $qubits }
bench-operation-control = if { $qubit } is { $value }
bench-line = line { $line }
bench-blamed = (look at this again)
bench-mend-first = The circuit will be drawn once its code is mended.
bench-more-operations = Operations that are not drawn: { $count }.
bench-starts-from = The circuit starts from { $state }.
bench-start-from-zero = Start from zero again

bench-inspector = Selected gate
bench-inspector-idle = Select a gate to adjust it. Drag it off the circuit to remove it.
bench-in-text = This operation is edited in the code.
bench-go-to-line = Go to line { $line }
bench-qubit = Qubit
bench-target = Target
bench-bit = Bit
bench-remove-control = Remove this control
bench-angle = Angle
bench-angle-code = Angle, in radians
bench-condition = When
bench-always = always
bench-if-bit = if { $bit } is 1
bench-earlier = Move earlier
bench-later = Move later
bench-delete = Delete
bench-add-qubit = Add a qubit
bench-remove-qubit = Remove the last qubit
bench-undo = Undo
bench-redo = Redo
bench-restart = Go back to the starting circuit

bench-step = Step
bench-step-back = Previous step
bench-step-on = Next step
bench-play = Play the circuit
bench-pause = Pause
bench-start = At the start
bench-after = After
bench-code = The circuit's code
bench-syntax = Language
