## Kets et listes

explain-more-terms = … [{ $count } { $count ->
    [one] autre terme
   *[other] autres termes
}]
explain-list = { $items } et { $last }
explain-list-cut = { $items } et { $count } autres
explain-others = { $count } { $count ->
    [one] autre
   *[other] autres
}
explain-order = Les kets et les résultats se lisent depuis la droite : `{ $first }` est le chiffre le plus à droite, `{ $last }` le plus à gauche.
explain-order-single = Avec moins de deux qubits, il n'y a pas d'ordre à retenir.
explain-register = `{ $name }` ({ $size ->
    [one] 1 chiffre
   *[other] { $size } chiffres
})
explain-registers = De gauche à droite, les registres sont { $registers }.
explain-branch = Si { $values } ({ $share })
explain-branch-unnamed = Dans { $share } des tirs
explain-branch-state = { $title } : { $state }
explain-more-branches = … [{ $count } { $count ->
    [one] autre branche
   *[other] autres branches
}]

## Instructions

explain-plain-gate = La porte `{ $name }`.
explain-modified-gate = La porte `{ $name }`, modifiée.
explain-own-gate = Ta porte `{ $name }`, définie à la ligne { $line }{ $count ->
    [0] {""}, est vide : elle ne fait rien.
   *[other] {""}, équivaut à { $body }.
}
explain-angles = { $count ->
    [one] Angle
   *[other] Angles
} en radians : { $angles }.
explain-inverse = Ici, elle est inversée : elle défait ce qu'elle ferait sinon.
explain-power = Ici, elle est élevée à la puissance { $power }.
explain-more-powers = D'autres puissances ou inversions s'y ajoutent.
explain-measured-angle = Son angle ou sa puissance dépend d'une valeur mesurée.
explain-control = le contrôle `{ $qubit }` vaut { $value }
explain-controlled = { $count ->
    [0] La phase ne s'applique
    [one] Elle n'agit sur la cible { $targets }
   *[other] Elle n'agit sur les cibles { $targets }
} que là où { $tests }.
explain-broadcast = Elle s'applique tour à tour à { $operands }.
explain-broadcast-controls = { $count ->
    [one] Chaque fois, le premier qubit est le contrôle et doit valoir { $values }.
   *[other] Chaque fois, les { $count } premiers qubits sont les contrôles et doivent valoir { $values }.
}
explain-effect-on-zero = Transforme |0⟩ en { $state }
explain-measure = Lit { $qubits } et écrit le résultat dans { $bits }.
explain-measure-aside = Lit { $qubits }, sans écrire directement dans les bits des comptages.
explain-reset = Remet le qubit à |0⟩, quel que soit son état.
explain-barrier = Un repère qui ne change pas l'état.
explain-assign = Une affectation classique : elle change des bits, pas des qubits.
explain-loop = Une boucle : elle se répète tant que sa condition est vraie, ce qui dépend des mesures. Ses instructions suivent, listées une seule fois ; l'état donné ici est celui d'après la boucle.
explain-exit = Quitte aussitôt le tour, la boucle, le sous-programme ou le programme en cours.
explain-if = Cette instruction ne s'exécute que si le test de `{ $head }` réussit.
explain-else = Cette instruction ne s'exécute que si le test de `{ $head }` échoue.
explain-in-loop = Cette instruction est dans la boucle `{ $head }`.
explain-more-guards = Plusieurs conditions ou boucles l'entourent ; voici les deux dernières.
explain-runs = Elle s'exécute dans { $share } des tirs.
explain-never-runs = Aucun tir n'arrive ici : elle ne s'exécute jamais.

## Interférence et intrication

explain-cancelled = Interférence destructive : les amplitudes qui arrivent sur { $outcomes } s'annulent, donc { $count ->
    [one] ce résultat est impossible
   *[other] ces résultats sont impossibles
} à ce stade.
explain-cancelled-parts = |{ $outcome }⟩ reçoit { $first } et { $second }, dont la somme est 0.
explain-reinforced = Interférence : les amplitudes qui arrivent sur |{ $outcome }⟩ se renforcent. Sa probabilité est de { $actual }, là où additionner des probabilités donnerait { $classical }.
explain-entangled = { $qubits } sont intriqués.
explain-entangled-by-branch = { $qubits } sont intriqués, pour au moins un résultat des mesures précédentes.
explain-entangled-meaning = Un qubit intriqué n'a pas d'état à lui : seul son groupe en a un.
explain-not-entangled = Aucun qubit n'est intriqué à la fin du circuit, avant les éventuelles mesures finales.
explain-entanglement-unknown = Des mesures ou des remises à zéro ont laissé un mélange d'états, et le tuteur ne sait pas dire s'il y reste de l'intrication.

## Concepts

explain-concept = { $concept ->
   *[basis_state] état de base
    [superposition] superposition
    [phase] phase
    [interference] interférence
    [entanglement] intrication
    [feed_forward] porte conditionnelle
}
explain-concept-meaning = { $concept ->
   *[basis_state] Les qubits passent d'un état de base à un autre, comme des bits ordinaires : rien n'est laissé au hasard.
    [superposition] Plusieurs résultats reçoivent une amplitude. La mesure n'en donne qu'un, avec une probabilité égale au carré de la taille de son amplitude.
    [phase] Des amplitudes diffèrent par leur signe ou leur phase. Mesurer aussitôt ne le montrerait pas, mais une porte placée ensuite peut en faire une différence de probabilités.
    [interference] Les amplitudes qui arrivent sur un même résultat s'additionnent : de même phase elles se renforcent, de phases opposées elles s'annulent.
    [entanglement] Le circuit atteint un état qu'on ne peut pas décrire qubit par qubit : chacun des qubits intriqués est lié aux autres de son groupe.
    [feed_forward] Le résultat d'une mesure décide, pendant le tir, de ce qui est fait ensuite.
}

## Résultats

explain-outcomes-counts = D'après tes comptages : les résultats dominants sont les plus fréquents, et les absents ne sont jamais sortis, ce qui ne prouve pas qu'ils sont impossibles.
explain-outcomes-partial = D'après tes comptages : les résultats dominants sont les plus fréquents. Les comptages ont pu être tronqués, donc aucun résultat n'est donné comme absent.
explain-outcomes-exact = D'après les probabilités exactes : les résultats dominants sont les plus probables, et les absents sont impossibles.
explain-outcomes-state = Le circuit ne mesure rien, voici donc ce que donnerait la mesure de tous les qubits : les résultats dominants sont les plus probables, et les absents sont impossibles.
explain-outcomes-sampled = Estimation sur { $shots } tirs simulés : les résultats dominants sont les plus fréquents. Un échantillon ne prouve pas qu'un résultat est impossible, donc aucun n'est donné comme absent.
explain-outcomes-unknown = Il n'y a pas de probabilités d'où tirer des résultats. Si le circuit mesure des qubits, donne les comptages de `run_circuit`.

## Comptages

explain-counts-fit = Ces comptages correspondent au circuit{ $outcomes ->
    [1] {""} : il n'a qu'un résultat possible.
   *[other] {""} : sur { $shots } { $shots ->
        [one] tir
       *[other] tirs
    }, le hasard suffit à expliquer tout écart avec les probabilités exactes.
}
explain-counts-impossible = Ces comptages ne correspondent pas au circuit idéal : { $share } des tirs ont donné un résultat qu'il ne donne jamais, comme `{ $outcome }`.
explain-counts-gap = Ces comptages s'écartent du circuit idéal plus que le hasard ne l'explique : `{ $outcome }`, par exemple, fait { $seen } des tirs pour une probabilité de { $expected }.
explain-counts-noise = Le bruit d'une vraie machine expliquerait un écart de cette taille, car ses portes et ses mesures se trompent parfois. Si les comptages viennent du simulateur idéal, vérifie que ce sont bien ceux de ce circuit.
explain-counts-reversed = Ils correspondent si on lit chaque résultat à l'envers : l'ordre des bits semble inversé.
explain-counts-reversed-noise = Lus à l'envers, ils sont assez proches pour que le bruit d'une vraie machine explique le reste : l'ordre des bits semble inversé.
explain-counts-mismatch = Le bruit habituel d'une machine ne l'expliquerait pas non plus. Ils viennent sans doute d'un autre circuit, ou d'une autre version de celui-ci : relance-le avec `run_circuit`.
explain-counts-partial = Chacun de ces résultats est possible, mais on ne peut pas juger leurs fréquences : il y en a exactement { $limit }, c'est donc peut-être une liste plus longue, réduite à ses résultats les plus fréquents. Mesure moins de qubits pour avoir des comptages complets.
explain-counts-sampled = Ces comptages n'ont pu être comparés qu'à { $shots } tirs simulés. Aucune différence certaine n'en ressort, mais cela ne prouve pas que chacun de leurs résultats est possible.
explain-counts-unlike-sample = Ces comptages s'écartent de { $shots } tirs simulés du circuit idéal plus que le hasard ne l'explique. Soit ils viennent d'un autre circuit, soit le bruit d'une vraie machine les a altérés.
explain-counts-unknown = Le circuit est trop grand pour être simulé ici : les comptages n'ont pas été vérifiés.
explain-counts-unmeasured = Ce circuit ne mesure rien dans ses bits, il n'a donc pas de comptages. Retire `counts`, ou envoie le circuit qui les a donnés, avec son `measure`.
explain-counts-key = `{ $key }` n'est pas un résultat de ce circuit. Chaque clé de `counts` doit avoir { $width } { $width ->
    [one] chiffre
   *[other] chiffres
}, un 0 ou un 1 par bit déclaré, comme `{ $like }`.
explain-counts-value = La valeur de `{ $key }` doit être un nombre de tirs ou une probabilité, 0 ou plus.
explain-counts-total = Le total de `counts` doit être compris entre 1 et { $limit } tirs. Envoie ceux de `run_circuit`, ou retire-les.
explain-initial-too-wide = `initial_state` a une limite de { $limit } qubits. Prépare plutôt l'entrée avec des portes, au début du circuit.
explain-initial-normalised = Les probabilités de `initial_state` n'avaient pas pour somme 1 : il a été ramené à { $state }.
explain-initial-zero = `initial_state` n'est pas un état : la somme des carrés de ses amplitudes doit valoir 1. Essaie `(|0> + |1>)/sqrt(2)`.
explain-initial-size = `initial_state` doit avoir un chiffre par qubit du circuit, soit { $count } en tout, le premier qubit à droite : `{ $like }`, par exemple.
explain-initial-unreadable = `initial_state` est illisible. { $cause }
explain-counts-read-negative = Les valeurs négatives, que l'atténuation d'erreurs laisse dans des quasi-probabilités, comptent pour 0.
explain-counts-read-rounded = Les valeurs ont été arrondies à des nombres entiers de tirs.
explain-counts-read-probabilities = Les valeurs ont été lues comme des probabilités, et jugées comme si elles venaient de { $shots } tirs. Pour un verdict plus sûr, envoie les comptages eux-mêmes.
explain-counts-read-keys = Les clés ont été lues comme { $kind ->
    [prefixed] des nombres dans la base qu'indique leur préfixe
    [tuple] des listes de bits, le premier bit en tête
    [unpadded] des bits sans leurs zéros de gauche
   *[decimal] des nombres décimaux
} : `{ $key }` est le résultat `{ $bits }`.
explain-counts-two-ways = La clé `{ $key }` est-elle un nombre décimal, soit le résultat `{ $decimal }`, ou des bits, soit le résultat `{ $binary }` ? Écris chaque clé avec tous ses bits, ou en hexadécimal, comme `0xa`.
explain-counts-sum = Ces valeurs ne sont pas des nombres entiers de tirs, et comme probabilités leur somme vaut { $total } au lieu de 1. Envoie tous les résultats, ou les comptages eux-mêmes.

## Vecteur d'état

explain-statevector-same = Le vecteur d'état fourni est bien l'état de ce circuit avant les mesures finales, à une phase globale près, qu'aucune mesure ne peut voir.
explain-statevector-other = Le vecteur d'état fourni, { $given }, n'est pas l'état de ce circuit : leur fidélité est de { $overlap }.
explain-statevector-reversed = Il le serait avec ses qubits dans l'ordre inverse.
explain-statevector-phases = Il a les bonnes probabilités, mais d'autres phases relatives.
explain-statevector-mixture = Ce circuit n'a pas d'état unique auquel comparer le vecteur : ses mesures ou ses remises à zéro laissent un état qui change d'un tir à l'autre.
explain-statevector-unknown = L'état exact du circuit est hors de portée ici : le vecteur d'état n'a pas été vérifié.
explain-statevector-length = Avec { $qubits } { $qubits ->
    [one] qubit
   *[other] qubits
}, `statevector` doit être de longueur { $expected }, et non { $given } : une paire `[re, im]` par amplitude. Envoie celui de `run_circuit`, ou retire-le.
explain-statevector-pair = L'amplitude { $index } de `statevector` doit être une paire `[re, im]` de nombres finis entre -1 et 1, comme `[0.7071, 0]`.
explain-statevector-norm = Les probabilités de `statevector` (re² + im² pour chaque amplitude) doivent avoir pour somme 1, et non { $total }. Envoie celui de `run_circuit`, ou retire-le.

## Ce qui est omis

explain-cut-steps = Seules les { $shown } premières étapes sur { $total } sont listées. Pour voir les suivantes, fais expliquer un circuit plus court.
explain-cut-states = À partir de la ligne { $line }, l'état est trop grand ou a trop de branches pour être suivi pas à pas. Le concept clé peut manquer ce qui se passe entre cette ligne et la fin.
explain-cut-outcomes = Chaque liste s'arrête à { $limit } résultats.
explain-cut-amplitudes = Chaque liste de `statevector_summary` s'arrête à { $limit } amplitudes.
explain-cut-warnings = { $count } { $count ->
    [one] autre avertissement est omis
   *[other] autres avertissements sont omis
} : vois `validate_circuit`.
explain-sampled = Les mesures de ce circuit ont trop d'issues pour qu'on les suive toutes : son état final est omis, et au plus { $shots } tirs simulés en tiennent lieu.
explain-not-simulated = Ce circuit est trop grand pour être simulé ici jusqu'au bout : son état final et ses probabilités sont omis. Essaie avec moins de qubits ou d'étapes, ou lance-le avec `run_circuit`.
explain-mixture = Des mesures ou des remises à zéro laissent un état qui change d'un tir à l'autre : il est donc donné branche par branche. Les amplitudes nulles du circuit sont celles qui le sont dans toutes les branches.
