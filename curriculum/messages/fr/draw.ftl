## Refus

draw-svg-circuit-only = Seule la vue `circuit` existe en SVG. Pour cette vue, demande `png` ou `text`.
draw-no-qubit = Il n'y a rien à dessiner : le circuit n'a aucun qubit. Déclares-en, par exemple avec `qubit[1] q;`.
draw-too-wide = Un schéma reste lisible jusqu'à { $limit } qubits. Dessine une partie plus petite du circuit.
draw-matrix-too-large = Une matrice est montrée dans la limite de { $limit } qubits, et ce circuit en a { $qubits }. Pour voir une de ses colonnes, demande la vue `state` avec un `initial_state`.
draw-too-costly = Avec { $qubits } qubits, ce circuit a trop d'étapes pour être simulé le temps d'un dessin. Réduis le nombre de qubits ou d'étapes, demande la vue `circuit`, ou lance-le avec `run_circuit`.
draw-too-many-branches = Les mesures ou les remises à zéro de ce circuit ont trop d'issues pour que cette vue les montre. Demande la vue `bloch`, ou retire une partie de celles qui ont lieu avant la fin.

## Ce qui est omis

draw-cut-circuit = Seuls les { $shown } premiers éléments sur { $total } sont dessinés, pour que le schéma reste lisible. Dessine la suite à part.
draw-cut-spheres = Seuls les { $limit } premiers qubits ont une sphère. Le format `text` les montre tous.
draw-cut-outcomes = Seuls les { $limit } résultats les plus probables sont montrés. Les autres totalisent { $rest }.
draw-cut-amplitudes = Seules les { $limit } plus grandes amplitudes d'un état sont montrées.
draw-rest = … tous les autres : { $rest }
draw-estimated = Ces valeurs sont estimées sur { $shots } tirs simulés : les mesures ont trop d'issues pour qu'on les suive toutes.
draw-unmeasured = Le circuit ne mesure rien : voici ce que donnerait la mesure de tous les qubits.
draw-initial-ignored = Cette vue est la même pour toute entrée : `initial_state` n'y change rien. La vue `state` montre ce qu'il devient.
draw-mixture = Des mesures ou des remises à zéro laissent un état qui change d'un tir à l'autre. { $more ->
    [0] Chacune de ses { $count } branches est montrée.
   *[other] Les { $shown } plus probables de ses { $count } branches sont montrées.
}

## Étiquettes

draw-percent = { $value } %
draw-outcome = Résultat
draw-probability = Probabilité
draw-basis-state = État de base
draw-amplitude = Amplitude
draw-size = Taille
draw-phase = Phase
draw-qubit = Qubit
draw-length = Longueur
draw-own-state = État
draw-measure = mesure
draw-histogram-title = Probabilité de chaque résultat
draw-state-title = Les amplitudes et leurs phases
draw-matrix-title = Matrice du circuit
draw-bloch-state = état : { $state }
draw-bloch-length = longueur { $length }
draw-bloch-cause = { $cause ->
    [entanglement] intriqué
    [measurement] change d'un tir à l'autre
    [both] intriqué, et change selon le tir
   *[undetermined] pas d'état à lui
}

## Légendes

draw-circuit-caption = Lis de gauche à droite. Chaque ligne est un qubit, qui part de |0⟩, et chaque boîte est une porte. Les boucles au nombre de tours fixe sont déroulées.
draw-circuit-controls = Une marque pleine sur une ligne est un contrôle : la porte qui lui est reliée (⊕ désigne X) n'agit que là où ce qubit vaut 1. Deux de ces marques reliées entre elles sont un Z contrôlé, ou une phase contrôlée si un angle est indiqué.
draw-circuit-negative-controls = Une marque creuse est un contrôle qui doit valoir 0.
draw-circuit-own-gates = Une porte définie est une boîte à son nom ; sur plusieurs qubits, les numéros qu'elle contient donnent l'ordre de ses opérandes.
draw-circuit-powers = † marque l'inverse d'une porte, et ^ une puissance.
draw-circuit-measurements = Une mesure (un cadran, ou M) écrit sur la ligne double de son registre, dans le bit dont le numéro est indiqué.
draw-circuit-conditions = Ce qui se trouve entre un repère terminé par `{"{"}` et son `{"}"}` dépend d'une mesure : cela ne s'exécute que si la condition est vraie ou, pour une boucle, tant qu'elle l'est.
draw-circuit-exits = Un repère comme `break ▸1` saute au repère `▸1`.
draw-circuit-global-phase = `gphase` n'agit sur aucun qubit, et n'est donc pas dessiné.
draw-histogram-caption = Chaque barre est la probabilité exacte d'un résultat. Les vrais tirs se dispersent autour de ces valeurs, et plus ils sont nombreux, plus leurs proportions s'en approchent. Les phases ne se voient pas ici : regarde la vue `state`.
draw-histogram-caption-estimated = Chaque barre est la part des tirs simulés qui ont donné un résultat, ce qui estime sa probabilité.
draw-state-caption-png = Chaque ligne est un état de base. La barre est la taille de son amplitude, à l'échelle de la plus grande ; le cadran et la couleur donnent sa phase.
draw-state-caption-text = Chaque ligne est un état de base. La barre est la taille de son amplitude, et la flèche donne sa phase.
draw-state-caption = Une flèche vers la droite est une amplitude positive, vers la gauche une amplitude négative, vers le haut un multiple de i. La probabilité est le carré de la taille ; seules les différences de phase entre les lignes peuvent changer un résultat par la suite. L'état est pris avant les mesures finales.
draw-matrix-caption = Chaque colonne est ce que le circuit fait de l'état de base écrit au-dessus d'elle, et chaque ligne donne l'amplitude de l'état de base écrit à sa gauche. Les mesures finales sont laissées de côté.
draw-initial = Les qubits partent de { $state }.
draw-bloch-caption = Chaque qubit est une flèche (x, y, z) dans une sphère, prise avant les mesures finales. Tout en haut (z = 1) c'est |0⟩, tout en bas |1⟩ : plus la pointe est haute, plus 0 est probable. Sur l'équateur, les deux sont également probables, et la direction donne la phase : |+⟩ selon x, |+i⟩ selon y. Une longueur de 1 signifie que le qubit a un état à lui.
draw-bloch-why = { $count ->
    [one] La flèche de { $qubits } mesure
   *[other] Les flèches de { $qubits } mesurent
} moins de 1 { $cause ->
    [entanglement] à cause de l'intrication : un qubit intriqué n'a pas d'état à lui, et ce qui manque ici se trouve dans ses corrélations avec les autres. À la longueur 0, il ne reste qu'un point au centre.
    [measurement] à cause d'une mesure ou d'une remise à zéro, et non d'une intrication : à chaque tir, un tel qubit a un état à lui, mais pas toujours le même, et la flèche en est la moyenne.
    [both] pour deux raisons : une intrication avec d'autres qubits, et une mesure ou une remise à zéro dont le résultat change d'un tir à l'autre.
   *[undetermined] parce qu'un tel qubit n'a pas d'état à lui. Des mesures ou des remises à zéro ont laissé un mélange, et le tuteur ne sait pas dire quelle part y prend l'intrication.
}
