bench-palette = Portes : fais-en glisser une sur un fil, ou active-la pour l'ajouter
bench-gate-h = H, porte de Hadamard
bench-gate-x = X, échange 0 et 1
bench-gate-y = Y, échange 0 et 1 avec une phase
bench-gate-z = Z, un demi-tour de phase
bench-gate-s = S, un quart de tour de phase
bench-gate-sdg = S†, défait S
bench-gate-t = T, un huitième de tour de phase
bench-gate-tdg = T†, défait T
bench-gate-p = P, une phase au choix
bench-gate-rx = RX, rotation autour de x
bench-gate-ry = RY, rotation autour de y
bench-gate-rz = RZ, rotation autour de z
bench-gate-cx = CX, NON contrôlé
bench-gate-cz = CZ, Z contrôlé
bench-gate-ccx = CCX, porte de Toffoli
bench-gate-swap = SWAP, échange deux qubits
bench-gate-measure = Mesure
bench-gate-reset = Remise à |0⟩
bench-control = { $value ->
    [0] Contrôle à 0
   *[1] Contrôle
  }

bench-diagram = { $count ->
    [one] Circuit à un qubit
   *[other] Circuit à { $count } qubits
  }
bench-keys = Les flèches vont de porte en porte. Entrée en choisit une, Maj avec une flèche la déplace, Suppr l'efface.
bench-invitation = Glisse une porte ici
bench-operation = { $name } sur { $qubits }
bench-operation-control = si { $qubit } vaut { $value }
bench-line = ligne { $line }
bench-blamed = (à revoir)
bench-mend-first = Le circuit sera dessiné dès que son code sera corrigé.
bench-more-operations = Opérations qui ne sont pas dessinées : { $count }.
bench-starts-from = Le circuit part de { $state }.
bench-start-from-zero = Repartir de zéro

bench-inspector = Porte choisie
bench-inspector-idle = Choisis une porte pour la régler. Glisse-la hors du circuit pour l'enlever.
bench-in-text = Cette opération se modifie dans le code.
bench-go-to-line = Aller à la ligne { $line }
bench-qubit = Qubit
bench-target = Cible
bench-bit = Bit
bench-remove-control = Enlever ce contrôle
bench-angle = Angle
bench-angle-code = Angle, en radians
bench-condition = Quand
bench-always = toujours
bench-if-bit = si { $bit } vaut 1
bench-earlier = Déplacer plus tôt
bench-later = Déplacer plus tard
bench-delete = Effacer
bench-add-qubit = Ajouter un qubit
bench-remove-qubit = Enlever le dernier qubit
bench-undo = Défaire
bench-redo = Refaire
bench-restart = Revenir au circuit de départ

bench-step = Étape
bench-step-back = Étape précédente
bench-step-on = Étape suivante
bench-play = Dérouler le circuit
bench-pause = Pause
bench-start = Au départ
bench-after = Après
bench-code = Code du circuit
bench-syntax = Langage
