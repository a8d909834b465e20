noisy-too-many-qubits = This circuit has { $count } qubits, and the limit with noise is { $limit }. Use fewer qubits, or run it without noise on `local`.
noisy-too-many-gates = Line { $line }: in a device's own gates, this circuit would pass the limit of about { $limit } operations, and only noise would be left. Shorten it, use fewer controls, or run it without noise on `local`.
noisy-too-long = On the device this circuit becomes { $gates } operations on { $qubits } qubits. Simulating their noise for { $shots } { $shots ->
        [one] shot
       *[other] shots
    } would pass the time limit of a job. Ask for fewer shots, shorten the circuit, or run it without noise on `local`.
