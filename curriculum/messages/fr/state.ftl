state-view = Vue de l'état
state-view-amplitudes = Amplitudes
state-view-bloch = Bloch
state-view-histogram = Histogramme
state-view-matrix = Matrice
state-view-phase-dial = Cadran
state-view-clock-hands = Aiguilles
state-view-interference = Interférence
state-view-reflections = Réflexions
state-legend-amplitudes = L'aire du disque est la probabilité ; l'aiguille, la phase.
state-legend-bloch = Fais glisser pour tourner les sphères.
state-legend-short = Une flèche courte : ce qubit est intriqué, ou a été mesuré.
state-legend-matrix = Chaque colonne est ce que devient l'état écrit au-dessus.
state-legend-phase-dial = L'aiguille est la phase de |1⟩ par rapport à |0⟩. Avance d'une étape pour la voir tourner.
state-legend-clock-hands = Une aiguille par qubit : sa phase, comptée en tours.
state-legend-interference = En couleur, ce que chaque amplitude apporte à cette étape. Dessous, leur somme.
state-legend-reflections = L'oracle retourne un signe ; la diffusion réfléchit tout par rapport aux pointillés, au signe global près.
state-phase = phase
state-spheres = Sphères de Bloch. Les flèches du clavier les font tourner.
state-length = longueur { $length }
state-outcome = Résultat
state-bits-read = Ce que liront les bits
state-qubits-read = Si l'on mesurait tous les qubits ici
state-likeliest = Les { $count } résultats les plus probables
state-branches = { $others ->
    [0] { $count } branches
   *[other] Les { $count } branches les plus probables
  } : bits lus, probabilité, état
state-no-matrix = La matrice est dessinée jusqu'à 4 qubits, avant toute mesure.
state-no-paths = Choisis une étape qui applique une porte, sur 3 qubits au plus.
state-paths = { $effect ->
    [cancel] s'annulent
    [add] se renforcent
   *[partly] s'annulent en partie
  }
state-turn = { $share } tour
state-no-phase = pas de phase propre
state-no-reflections = Cette figure demande des amplitudes réelles, sur 5 qubits au plus, avant toute mesure.
state-mean = Moyenne : { $mean }
state-marked = marqués
state-others = autres
state-success = Lire un élément marqué : { $chance }
