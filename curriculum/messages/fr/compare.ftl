compare-sides =
    Attendu : { $expected }
    Obtenu : { $obtained }
compare-hidden-case = Voici un cas caché qui échoue. Si ta définition est différente, colle-le à sa place pour l'essayer :
compare-trace = Ton circuit dans ce cas, à partir de { $state } :
compare-trace-step = - ligne { $line }, `{ $gate }` : { $state }
compare-trace-more = `explain_result` le suit jusqu'au bout.
compare-initial-state = Pour le voir, pars de { $state } : donne cet état comme `initial_state` à `explain_result` ou à `visualize`, sans ajouter de porte d'essai à ta réponse.
compare-separator = { " ; " }
compare-stray-error = Voici un cas caché qui échoue. Une erreur `{ $error }` frappe { $qubit }, qui est en service même s'il n'est pas passé à `{ $box }`. Pour l'essayer, ajoute `{ $error } { $qubit };` après cet appel et colle ceci à la place de tes définitions :
compare-outcome = `{ $bits }` à { $chance }
compare-required = `{ $bits }` entre { $least } et { $most }
compare-possible = `{ $bits }` au moins de temps en temps
compare-always = { $count ->
        [one] toujours { $bits }
       *[other] toujours un résultat parmi { $bits }
    }
compare-at-least = { $count ->
        [one] { $bits }
       *[other] un résultat parmi { $bits }
    } à { $least } au moins
compare-never = jamais { $bits }
compare-on-qubits = { $state } sur { $qubits }
compare-mixture = un état qui change d'un tir à l'autre, et qui correspond à { $fidelity } en moyenne
compare-no-own-state = un état qui dépend d'autres qubits ou d'une mesure, et n'est donc pas toujours celui attendu (il y correspond à { $fidelity } en moyenne)
compare-close = { $state }, très proche mais pas exact : si tu as arrondi un angle, écris-le plutôt par une expression exacte
compare-first-term = (première différence : |{ $bits }⟩ a { $obtained } là où on attend { $expected })
compare-first-term-turned = (première différence, une fois les phases globales alignées : |{ $bits }⟩ a { $obtained } là où on attend { $expected })
compare-reversible = une opération réversible, juste pour toutes les entrées
compare-irreversible = une opération qu'une mesure ou une remise à zéro rend irréversible
compare-phase-by-input = (cette phase n'est pas la même pour toutes les entrées, elle n'est donc pas globale : une superposition d'entrées la révèle)
compare-phase-aside = (à une phase globale près)
