wide-too-many = Ce circuit utilise { $count } qubits et dépasse la limite de { $limit }, ou de { $clifford } s'il n'a que des portes de Clifford. Utilises-en moins.
wide-not-clifford = Ce circuit utilise { $count } qubits et dépasse la limite de { $limit }. On peut en simuler jusqu'à { $clifford } avec seulement des portes de Clifford (`h`, `s`, `x`, `y`, `z`, `cx`, `cz`, `swap`, rotations d'un multiple exact de `pi/2`), mais `{ $gate }`, ligne { $line }, n'en est pas une. Utilise moins de qubits, ou seulement de telles portes.
wide-no-stim = Ce circuit utilise { $count } qubits et dépasse la limite de { $limit }. Les circuits plus larges, faits de portes de Clifford, demandent le paquet Python `stim`, qui n'est pas installé ici. Utilise moins de qubits, ou installe-le.
wide-idle = { $count ->
    [one] Un qubit déclaré ne sert jamais, et n'est pas montré.
   *[other] { $count } qubits déclarés ne servent jamais, et ne sont pas montrés.
} Il reste { $qubits }.
wide-no-state = Au-delà de { $limit } qubits, un circuit de portes de Clifford est simulé sans ses amplitudes : ses résultats sont connus, mais son état final n'est pas montré. Pour suivre l'état, essaie le même circuit sur quelques qubits.
wide-no-picture = Cette vue a besoin de l'état, et { $count } qubits dépassent sa limite de { $limit }. Demande la vue `histogram`, ou essaie le même circuit sur quelques qubits.
wide-equally-likely = Ce circuit a 2^{ $bits } résultats possibles, trop pour en faire la liste. Chacun a exactement la même probabilité, 1 sur 2^{ $bits }.
wide-answer = Une réponse est corrigée sur ses premiers qubits, dans la limite de { $limit }, et celle-ci utilise `{ $qubit }`. Ne déclare que les qubits dont l'exercice a besoin.
