run-power-too-large = Ligne { $line } : cette puissance dépasse la limite de { $limit }, au-delà de laquelle les arrondis fausseraient le résultat. Prends-en une plus petite.
run-endless-loop = La boucle de la ligne { $line } ne se termine pas dans la limite de { $limit } étapes. Vérifie que chaque tour peut changer le bit qu'elle teste.
run-no-measurement = Ce circuit n'enregistre aucune mesure : il n'y a donc rien à compter. Déclare des bits et termine par `c = measure q;`, ou demande l'état (`return_statevector`).
run-estimated = Les mesures de ce circuit ouvrent trop de cas pour les suivre tous : les `probabilities` sont des estimations, tirées des comptages.
run-gates-alone = Tu as envoyé des portes seules : elles ont été placées dans le circuit de départ de l'exercice, qui contient les déclarations. Le circuit entier est dans `completed_circuit`.
run-gates-alone-refused = Tes portes ont été lues dans le circuit de départ de l'exercice ; tu peux aussi envoyer le circuit entier.
run-values-cut = `values` est abrégé : il donne les valeurs les plus probables des premières variables.
run-values-estimated = Les mesures de ce circuit ont trop d'issues pour les suivre toutes : `values` donne des estimations, faites sur des tirs simulés.
run-state-too-large = L'état n'est donné que pour { $limit } qubits au plus. Lis plutôt les probabilités, ou essaie une version plus petite du circuit.
run-no-single-state = Une mesure ou une remise à zéro en cours de route laisse un état différent d'un tir à l'autre : il n'y a donc pas un seul état à donner. `explain_result` montre chaque cas.
run-bit-order = Lis chaque résultat depuis la droite : { $first } est le chiffre le plus à droite, { $last } le plus à gauche.
run-counts-noisy = Ces comptages portent le bruit d'une vraie machine. Le verdict vient du résultat exact de ton circuit, jamais d'eux.
run-counts-within = Malgré le bruit, ces comptages restent dans les marges de l'exercice. Le verdict vient du résultat exact de ton circuit, jamais d'eux.
run-counts-outside = Le bruit et le hasard font sortir ces comptages des marges de l'exercice, et ton circuit est juste quand même : le verdict vient de son résultat exact.
run-counts-beside-ideal = Les comptages portent le bruit d'une vraie machine. Les probabilités, et l'état s'il est donné, sont ceux du circuit idéal : l'écart entre les deux, c'est le bruit.
run-counts-skipped = Aucun tir n'est montré, car ce circuit est long à simuler. Le verdict n'en dépend pas : lance le circuit si tu veux en voir.
run-counts-not-noisy = Ces comptages sont ceux du circuit idéal : celui-ci est trop grand pour tourner tout de suite avec du bruit. Le verdict n'en dépend pas.
run-unknown-backend = Il n'y a pas de simulateur « { $name } » ici. Choisis `local` ou `noisy`.
