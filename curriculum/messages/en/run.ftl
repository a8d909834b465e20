run-power-too-large = Line { $line }: this power is past the limit of { $limit }, where rounding would falsify the result. Use a smaller one.
run-endless-loop = The loop on line { $line } does not end within the limit of { $limit } steps. Check that each turn can change the bit that it tests.
run-no-measurement = This circuit stores no measurement, so there is nothing to count. Declare bits and end with `c = measure q;`, or ask for the state (`return_statevector`).
run-estimated = The measurements of this circuit can go too many ways to follow them all: `probabilities` are estimates, taken from the shots.
run-gates-alone = You sent gates alone, so they were put into the exercise's starter, which has the declarations. The whole circuit is in `completed_circuit`.
run-gates-alone-refused = Your gates were read inside the exercise's starter; you may also send the whole circuit.
run-values-cut = `values` is cut short: it lists the likeliest values of the first variables.
run-values-estimated = The measurements of this circuit can go too many ways to follow them all: `values` are estimates, taken from simulated shots.
run-state-too-large = The state is given for { $limit } qubits at most. Read the probabilities instead, or try a smaller version of the circuit.
run-no-single-state = A measurement or a reset along the way leaves a different state from one shot to the next, so there is no single state to give. `explain_result` shows each case.
run-bit-order = Read each result from the right: { $first } is the rightmost digit, { $last } the leftmost.
run-counts-noisy = These counts carry the noise of a real device. The verdict comes from your circuit's exact result, never from them.
run-counts-within = Despite the noise, these counts stay within the exercise's margins. The verdict comes from your circuit's exact result, never from them.
run-counts-outside = Noise and chance push these counts outside the exercise's margins, and your circuit is right all the same: the verdict comes from its exact result.
run-counts-beside-ideal = The counts carry the noise of a real device. The probabilities, and any state, are those of the ideal circuit: the gap between them is the noise.
run-counts-skipped = No shots are shown, since this circuit is long to simulate. The verdict does not depend on them: run the circuit if you want to see some.
run-counts-not-noisy = These counts are the ideal circuit's: this one is too large to run with noise at once. The verdict does not depend on them.
run-unknown-backend = There is no simulator “{ $name }” here. Choose `local` or `noisy`.
