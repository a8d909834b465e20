preview-too-wide = L'état est dessiné jusqu'à { $limit } qubits. Lance le circuit pour voir ses résultats.
preview-too-long = À cette étape, l'état demande trop de calcul pour être suivi en direct. Lance le circuit pour voir ses résultats.
preview-inputs = Donne une valeur, comme pi/3, à : { $names }. L'état sera alors dessiné.
