question-outcome-separator = { " ; " }
question-starter = // Tes portes ici
question-unreadable = { $cause } Cela ne compte pas comme un essai.
question-not-known = Mieux vaut le dire que deviner.
question-options-missing = Ce que tu as choisi est juste, mais ce n'est pas tout.
question-other-line = Changer la ligne { $line } répare bien le circuit. On peut aussi changer la ligne { $usual }, comme suit.
question-line-mend = La ligne { $line } devrait être `{ $mend }`.
question-line-extra = La ligne { $line } est de trop.

question-format-number = { $quantity ->
        [probability] Une probabilité : fraction, nombre décimal ou pourcentage.
        [phase] Un angle : en radians, avec `pi`, ou en degrés, avec `°`.
        [degrees] Un angle, en degrés.
       *[any] Un nombre. Tu peux utiliser des fractions, `sqrt(…)`, `pi` et `i`.
    } Si tu arrondis, garde au moins deux chiffres significatifs.
question-format-probabilities = Chaque résultat avec sa probabilité, en fraction, en décimal ou en pourcentage : `{ $first }: … ; { $last }: …`. Omets ceux qui ne sortent jamais.
question-format-state = Un vecteur de { $size } valeurs : une liste `[…, …]`, ou une somme de kets comme `a|…> + b|…>`. Tu peux utiliser `sqrt(…)` et `i`. { $freedom ->
        [phase] La phase globale est libre.
        [factor] Tout multiple non nul convient.
       *[nothing] Chaque signe et chaque phase comptent, la phase globale aussi.
    }
question-format-matrix = Une matrice de { $rows } lignes et { $columns } colonnes, ligne par ligne : `[[a, b], [c, d]]` ou `a b; c d`. Un facteur peut précéder les crochets. { $freedom ->
        [phase] La phase globale est libre.
        [factor] Tout multiple non nul convient.
       *[nothing] Chaque signe et chaque phase comptent, la phase globale aussi.
    }
question-format-choice = La lettre d'une option.
question-format-choices = Les lettres de toutes les options justes, séparées par des virgules. Il peut y en avoir une ou plusieurs.
question-format-line = Le numéro de la ligne fautive. La première ligne du circuit est la 1, et les lignes vides comptent.
question-format-circuit = Un circuit entier, ou seulement ses instructions sur `q`.

question-slip-amplitude-as-probability = C'est une amplitude, pas une probabilité. La probabilité est le carré du module de l'amplitude.
question-slip-probability-as-amplitude = C'est une probabilité, pas une amplitude. Le module d'une amplitude est la racine carrée de la probabilité, et elle a un signe ou une phase.
question-slip-bit-order = Ce serait juste en lisant les bits dans l'autre sens. Ici, `q[0]` et `c[0]` sont à droite.
question-slip-hidden-coin = C'est ce qu'on obtiendrait si chaque porte tirait à pile ou face. Or les amplitudes s'additionnent, avec leurs signes, avant tout calcul de probabilité, et elles peuvent s'annuler.
question-slip-control-target = Ce serait juste en échangeant le contrôle et la cible. Dans `cx`, le premier qubit contrôle et le second bascule.
question-slip-matrix-order = C'est ce qu'on obtient avec les opérations dans l'ordre inverse. Un circuit se lit de haut en bas, et dans un produit la matrice de droite agit en premier.
question-slip-tensor-order = C'est le produit tensoriel dans l'ordre inverse. Dans A ⊗ B, chaque coefficient de A multiplie une copie entière de B.
question-slip-lost-sign = La taille est juste, mais pas un signe ou une phase. Suis-les à chaque étape.
question-slip-conjugate = C'est le conjugué de la bonne réponse : `i` a le mauvais signe. Rappelle-toi que i² = −1, et vérifie ce qu'il faut conjuguer.
question-slip-transposed = Les lignes et les colonnes sont échangées. Chaque colonne est ce que la matrice fait d'un état de base.
question-slip-other-outcome = C'est la probabilité de l'événement contraire.
question-slip-global-phase = C'est juste à un signe ou une phase près sur l'ensemble, et ici cela compte.
question-slip-not-normalised = Les proportions sont justes, mais dans un état la somme des carrés des modules vaut 1. Divise par la norme.
question-slip-missing-factor = Les proportions sont justes, mais pas le facteur d'ensemble.
question-slip-total = La somme de tes probabilités ne vaut pas 1, alors que l'un des résultats sort toujours.
question-slip-rounding = Tu n'es pas loin. Donne la valeur exacte, ou arrondis-la à deux chiffres significatifs au moins.

question-fault-with = Avec { $parameters } : { $message }
question-fault-needs = Une question de type `{ $kind }` a besoin de `{ $field }`.
question-fault-no-use = Une question de type `{ $kind }` n'utilise pas `{ $field }`.
question-fault-no-key = Donne un `circuit`, ou une `key` qui s'en passe.
question-fault-option = Une option qui peut être fausse a besoin de son `belief` et de son `why`.
question-fault-combinations = Les paramètres ont plus de { $limit } combinaisons. Réduis un intervalle.
question-fault-name = Le nom `{ $name }` est déjà pris. Choisis-en un autre.
question-fault-range = `{ $name }` doit être une liste, ou un intervalle comme `1..9`.
question-fault-rows = `{ $name }` a besoin de valeurs, et toutes ses lignes des mêmes noms. Entre accolades, mets entre guillemets une valeur qui contient une virgule ou un crochet.
question-fault-unknown = `{ $text }` n'est ni un paramètre ni un nom connu.
question-fault-circular = `{ $name }` est défini à partir de lui-même.
question-fault-style = Le style `{ $style }` n'existe pas. Utilise `exact`, `decimal`, `%`, `ket`, `polar`, `bits3`, `code` ou `upper`.
question-fault-placeholder = Il reste un `<<` dans ce texte. Referme-le par `>>` sur la même ligne, sans espace après `<<`.
question-fault-bits = `{ $text }` demande ici { $count } bits, et seul `prob` accepte `?`.
question-fault-too-wide = Une réponse se calcule pour { $limit } qubits ou bits au plus.
question-fault-mixture = Les mesures de ce circuit ne laissent pas un état unique.
question-fault-no-matrix = Seul un circuit de portes, sur { $limit } qubits au plus, a ici une matrice.
question-fault-slip-shape = Cette erreur type n'a pas la forme de la bonne réponse.
question-fault-probability = Cette réponse n'est pas comprise entre 0 et 1.
question-fault-vector = Cette réponse n'est pas un vecteur.
question-fault-norm = Cette réponse n'est pas un état de norme 1. Entoure-la de `unit(…)`, ou mets `up_to: nothing`.
question-fault-matrix = Cette réponse n'est pas une matrice de 2 à 8 lignes et colonnes.
question-fault-distribution = Cette réponse n'est pas une liste de 2, 4, 8… probabilités de somme 1.
question-fault-right = Sur { $count } options différentes, { $right } sont justes. Il faut au moins deux options, dont une juste, ou davantage avec `several: true`.
question-fault-letter = Une option réduite à une lettre peut se confondre avec la lettre d'une autre. Ajoute-lui un mot.
question-fault-lines = { $count } lignes sont marquées `fautive => réparée`. Marques-en exactement une.
question-fault-harmless = Le circuit fait la même chose une fois cette ligne réparée. Choisis une autre faute, ou un autre `goal`.
question-fault-starter-passes = Le circuit fourni réussit déjà. Écarte cette variante avec `where`.
question-fault-no-variant = Cette condition ne garde aucune variante.
question-fault-hidden-parameter = Deux variantes se présentent de la même façon et n'ont pas la même réponse. Montre chaque paramètre qui compte.
question-fault-skill = Aucune leçon jusqu'à celle-ci ne nomme la compétence `{ $id }`. Ajoute-la sous `skills`.
question-fault-no-skill = Cette question n'a pas de compétence. Donne des `skills` à la leçon, ou un `skill` à la question.
question-fault-no-example = Cette leçon n'a pas d'exemple.
question-broken = La question { $id } ne peut pas être posée : { $cause } Son auteur trouvera le défaut avec `quantum-tutor course check`.

question-preview-head = { $id } ({ $kind }, { $skill }) : { $count } { $count ->
        [one] variante différente
       *[other] variantes différentes
    } sur { $proved } vérifiées
question-preview-key = Réponse : { $key }
question-preview-slip = Erreur type ({ $belief }) : { $value }
question-preview-also = Accepté aussi : { $lines }
question-preview-longest = L'option la plus longue est la bonne dans { $longest } de ces variantes ; le hasard donnerait { $chance }.
question-preview-none = Aucune leçon ici n'a de questions.
question-preview-sound = Aucun défaut.
question-preview-no-course = { $path } n'est ni un fichier ni un dossier d'un cours.
