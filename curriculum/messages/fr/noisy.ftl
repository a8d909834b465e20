noisy-too-many-qubits = Ce circuit a { $count } qubits, et la limite avec du bruit est de { $limit }. Prends moins de qubits, ou lance-le sans bruit sur `local`.
noisy-too-many-gates = Ligne { $line } : traduit dans les portes d'une vraie machine, ce circuit dépasserait la limite d'environ { $limit } opérations, et il ne resterait que du bruit. Raccourcis-le, mets moins de contrôles, ou lance-le sans bruit sur `local`.
noisy-too-long = Sur la machine, ce circuit devient { $gates } opérations sur { $qubits } qubits. Simuler leur bruit pour { $shots } { $shots ->
        [one] tir
       *[other] tirs
    } dépasserait la limite de temps d'une tâche. Demande moins de tirs, raccourcis le circuit, ou lance-le sans bruit sur `local`.
