wide-too-many = This circuit uses { $count } qubits, past the limit of { $limit }, or { $clifford } with Clifford gates alone. Use fewer.
wide-not-clifford = This circuit uses { $count } qubits, past the limit of { $limit }. Up to { $clifford } can be simulated with Clifford gates alone (`h`, `s`, `x`, `y`, `z`, `cx`, `cz`, `swap`, rotations by exact multiples of `pi/2`), but `{ $gate }` on line { $line } is not one. Use fewer qubits, or only such gates.
wide-no-stim = This circuit uses { $count } qubits, past the limit of { $limit }. Wider circuits of Clifford gates need the Python package `stim`, which is not installed here. Use fewer qubits, or install it.
wide-idle = { $count ->
    [one] One declared qubit is never used, and is left out.
   *[other] { $count } declared qubits are never used, and are left out.
} Shown here: { $qubits }.
wide-no-state = Past { $limit } qubits, a circuit of Clifford gates is simulated without its amplitudes: its outcomes are known, but its final state is not shown. To follow the state, try the same circuit on a few qubits.
wide-no-picture = This view needs the state, and { $count } qubits are past its limit of { $limit }. Ask for the `histogram` view, or try the same circuit on a few qubits.
wide-equally-likely = This circuit has 2^{ $bits } possible outcomes, too many to list. Each has exactly the same probability, 1 in 2^{ $bits }.
wide-answer = An answer is graded on its first qubits, up to the limit of { $limit }, and this one uses `{ $qubit }`. Declare only the qubits that the exercise needs.
