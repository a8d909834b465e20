criteria-register-without-read = `read_register` needs `read`, the bits of that register that are judged, such as `read: [0, 1]`.
criteria-gate-alias = Rules count `{ $name }` under the name `{ $plain }`: write that.
criteria-gate-unknown = No gate is counted under the name `{ $name }`, so this rule would never apply to it. Use a standard name, such as `h`, `cx` or `ccx`. Gates that an answer defines count as what they contain, and a box has `max_calls`.
criteria-matrix-size = A matrix must be square, with 2, 4, 8… rows, { $most } at most.
criteria-real-number = `{ $value }` has an imaginary part, and a real number is needed here.
criteria-matrix-unitary = This matrix is not unitary, even up to a common factor: no circuit could match it. Its columns must be orthogonal, and of the same length.
