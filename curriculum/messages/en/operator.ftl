operator-none = This circuit has no matrix: `{ $code }`, on line { $line }, measures, resets or depends on a measurement before the end. Keep only the gates and the final measurements, or look at its results with `run_circuit`.
operator-reset-ignored = A `reset` before any gate only prepares |0⟩, so it is left aside here.
operator-in-first = In the first circuit (`circuit`): { $message }
operator-in-second = In the second circuit (`other`): { $message }
operator-sizes-differ = The first circuit has { $first ->
    [one] one qubit
   *[other] { $first } qubits
} and the second { $second }, so they are not the same operator. Here is how they compare once the smaller one is given idle qubits.
operator-same = The two circuits have the same matrix, final measurements aside: they do the same thing to every state.
operator-same-up-to-phase = The two circuits do the same thing to every state, final measurements aside. The second one's matrix is the first one's with a global phase of { $angle }, which no measurement can see. It would only matter under a control.
operator-same-clifford = The two circuits do the same thing to every state, final measurements and a global phase aside.
operator-differ = The two circuits differ, even when every qubit starts at 0.
operator-same-from-zero = The two circuits give the same state when every qubit starts at 0, but not from every input: one cannot replace the other inside a larger circuit.
operator-outputs = From { $input }, the first gives { $output } and the second { $other }.
operator-wide-outputs = They give different states from { $input }. On so many qubits, those states are not written out.
operator-phases = Only relative phases differ: measuring at once would not show it, but later gates would.
operator-tiny = The gap is tiny: an angle may have been rounded, such as 1.5708 for `pi/2`.
