## A refusal as a whole

qasm-refused = Ligne { $line }, `{ $code }` : { $text }
qasm-refused-blank = Ligne { $line } : { $text }
qasm-more-errors =
    { $count ->
        [1] Une autre erreur est signalée à sa suite.
       *[other] { $count } autres erreurs sont signalées à sa suite.
    }
qasm-did-you-mean = Voulais-tu écrire `{ $suggestion }` ?

## The text

qasm-empty = Le circuit est vide. Commence par `OPENQASM 3.0;` et `include "stdgates.inc";`, puis déclare un qubit : `qubit[1] q;`.
qasm-encoding = Ce texte a été enregistré dans un autre encodage, et des caractères sont illisibles. Enregistre le fichier en UTF-8, puis réessaie.
qasm-not-plain-text = Ceci est un document mis en forme. Enregistre le circuit en texte brut (UTF-8), ou colle seulement ses lignes.
qasm-not-qasm = Cela ne ressemble pas à de l'OpenQASM. Donne le texte même du circuit : il commence par `OPENQASM 3.0;`, et chaque instruction se termine par `;`.
qasm-quirk = Ceci est un circuit de Quirk, dont le format n'est pas lu ici. Écris-le en OpenQASM, colonne par colonne : le fil du haut de Quirk est `q[0]`, et un `•` au-dessus d'un `X` donne `cx q[0], q[1];`.
qasm-python = Cette ligne est en Python, dans un circuit lu comme de l'OpenQASM. Garde un seul langage : `qc.h(0)` devient `h q[0];`, ou bien envoie tout le circuit en Python.
qasm-several-blocks = Un deuxième bloc de code commence ici. Envoie un seul circuit, en un seul bloc.
qasm-prose-ignored = Le texte situé hors du bloc de code a été ignoré.
qasm-text-before-header = Seuls des commentaires peuvent précéder `OPENQASM`. Supprime ce texte, ou commence sa ligne par `//`.
qasm-line-prefix = Chaque ligne commence par un numéro ou un signe, ici `{ $word }`, copié avec le code. Supprime-le au début de chaque ligne.
qasm-one-line = Tout le texte tient sur une seule ligne : ce qui suit ce `//` est donc un commentaire et ne s'exécute pas. Remets les retours à la ligne.
qasm-sentence = Ceci ressemble à une phrase, pas à une instruction. Si c'est un commentaire, fais-le commencer par `//`.
qasm-comment-form = En OpenQASM, un commentaire commence par `//`, pas par `{ $character }`.
qasm-backslash = `\` n'a pas de sens en OpenQASM. Mets de vrais retours à la ligne au lieu de `\n`, `"` au lieu de `\"`, et `pi` au lieu de `\pi`.
qasm-html-entity = `{ $word }` est le code d'un caractère dans une page web. Écris le caractère lui-même : `>` pour `&gt;`, `<` pour `&lt;`, `"` pour `&quot;`, `&` pour `&amp;`.
qasm-stray-character = Le caractère `{ $character }` ({ $code }) n'a pas de sens ici. Supprime-le, ou mets-le dans un commentaire, après `//`.
qasm-degrees = Les angles sont en radians, pas en degrés : 180° s'écrit `pi`, et 90° s'écrit `pi/2`.
qasm-like-degrees = Les angles sont en radians : celui-ci vaut donc { $value } radians. Si tu pensais à { $value }°, écris `{ $suggestion }`.
qasm-other-spelling = En OpenQASM, on écrit `{ $suggestion }`, pas `{ $word }`.
qasm-decimal-comma = La virgule sépare deux valeurs : `{ $written }` n'est donc pas un seul nombre. Écris les décimales avec un point : `{ $suggestion }`.

## Header and includes

qasm-missing-header = Il manque l'en-tête. La forme standard commence par `{ $suggestion }`.
qasm-header-form = L'en-tête s'écrit `{ $suggestion }`.
qasm-header-not-first = L'en-tête `OPENQASM` s'écrit une seule fois, avant toute autre instruction. Remonte-le tout en haut, ou supprime celui-ci si c'est un doublon.
qasm-unknown-version = La version { $version } n'est pas de celles qui sont lues ici : 2.0, 3.0 et 3.1. Écris `{ $suggestion }`.
qasm-version-3-syntax = `{ $word }` appartient à la version 3, et ce circuit est en version 2. Il fonctionne ici ; d'autres outils demandent `{ $suggestion }` et `include "stdgates.inc";`.
qasm-missing-include = Les portes standard sont utilisées sans leur inclusion. La forme standard place `{ $suggestion }` juste après l'en-tête.
qasm-other-include = `{ $name }` appartient à l'autre version d'OpenQASM. La forme standard est ici `{ $suggestion }`.
qasm-unknown-include = Impossible d'inclure `{ $name }` : aucun fichier n'est jamais lu. Les portes standard viennent de `{ $suggestion }` ; colle tes propres définitions dans le circuit.
qasm-include-form = Une inclusion s'écrit `{ $suggestion }`, avec ses guillemets.
qasm-letter-case = `{ $name }` est accepté, mais les majuscules comptent en OpenQASM : la forme standard est `{ $suggestion }`.
qasm-other-name = `{ $name }` est accepté, mais son nom standard est `{ $suggestion }`.
qasm-identity = La porte `{ $name }` ne fait rien : c'est l'identité, dont le nom standard est `{ $suggestion }`. Pour multiplier l'amplitude de |1⟩ par le nombre i, utilise `s`.
qasm-non-standard-gate = La porte `{ $name }` est acceptée, mais elle n'est pas dans `{ $file }` : d'autres outils peuvent demander sa définition.

## Syntax

qasm-missing-semicolon = Il manque un `{ $suggestion }` à la fin de cette instruction.
qasm-missing-comma = Les qubits d'une porte sont séparés par des virgules : `{ $suggestion }`.
qasm-two-gates = Une instruction n'applique qu'une porte. Écris-en une par porte, dans l'ordre où elles agissent : `{ $suggestion }`.
qasm-missing-operator = Il manque un opérateur ici. Même un produit s'écrit en entier : `{ $suggestion }`.
qasm-missing-value = Il manque une valeur après `{ $word }`.
qasm-missing-body = Rien ne suit cette condition ou cette boucle. Mets ses instructions juste après, entre `{"{"}` et `{"}"}`, sans `;` avant elles.
qasm-colon-for-braces = En OpenQASM, un bloc ne s'ouvre pas avec `:`. Mets ses instructions entre `{"{"}` et `{"}"}`.
qasm-unclosed = Ce `{ $opener }` n'est jamais refermé. Ajoute le `{ $suggestion }` qui lui correspond.
qasm-unopened = Ce `{ $closer }` ne referme rien. Supprime-le, ou ajoute le signe ouvrant.
qasm-unclosed-comment = Ce commentaire n'est jamais refermé. Ajoute `*/` là où il se termine.
qasm-unclosed-quote = Ce guillemet n'est jamais refermé. Ajoute le second, sur la même ligne.
qasm-unfinished = Le texte s'arrête au milieu de cette instruction. Termine-la, ou vérifie que tout le circuit a été copié.
qasm-unexpected = `{ $word }` ne peut pas se trouver ici. Compare cette instruction à un exemple comme `cx q[0], q[1];` ou `c = measure q;`.
qasm-unknown-word = `{ $name }` n'est pas un mot d'OpenQASM.
qasm-declaration-form = Cette déclaration s'écrit `{ $suggestion }`.
qasm-one-declaration = Une déclaration ne nomme qu'une seule chose. Écris-en une par nom, ou un registre comme `qubit[2] q;`.
qasm-const-form = Une constante a un type, un nom et une valeur : `const int n = 3;`.
qasm-type-form = Ce type ne peut pas servir ici. Un tableau contient des nombres ou des booléens, en 7 dimensions au plus, et un `complex` est fait de `float`.
qasm-bitstring-form = Entre guillemets, on ne peut écrire que des 0 et des 1, comme dans `"0110"`.
qasm-square-brackets = Un indice s'écrit entre crochets : `{ $suggestion }`.
qasm-qubit-by-number = Un qubit se désigne par son registre et son indice : `{ $suggestion }`.
qasm-gate-call-form = Une porte est suivie de ses qubits, sans parenthèses autour d'eux : `{ $suggestion }`.
qasm-angle-in-parentheses = L'angle d'une porte s'écrit entre parenthèses, avant ses qubits : `{ $suggestion }`.
qasm-modifier-form = Un modificateur est relié à sa porte par `@` : `ctrl @ x q[0], q[1];`, `inv @ s q[0];` ou `pow(2) @ t q[0];`.
qasm-gphase-form = `gphase` prend un seul angle, entre parenthèses : `gphase(pi/2);`.
qasm-measure-form = Une mesure lit un qubit ou un registre et range le résultat dans des bits : `c[0] = measure q[0];`, `c = measure q;` ou `measure q -> c;`.
qasm-reset-form = `reset` prend un seul qubit ou un seul registre, sans parenthèses : `reset q[0];`.
qasm-delay-form = Une attente s'écrit `delay[100ns] q[0];`.
qasm-gate-form = Une définition donne de simples noms à ses angles et à ses qubits, puis son corps : `gate tourne(theta) a, b {"{"} ry(theta) a; cx a, b; {"}"}`.
qasm-def-form = Un sous-programme donne son type à chaque paramètre : `def lire(qubit a) -> bit {"{"} return measure a; {"}"}`.
qasm-for-form = Une boucle s'écrit `for int i in [0:2] {"{"} h q[i]; {"}"}`. Les deux bornes sont comprises : ici 0, 1 et 2. Pour une liste de valeurs, écris `{"{"}0, 2{"}"}`.
qasm-switch-form = Un choix s'écrit `switch (n) {"{"} case 0, 1 {"{"} … {"}"} default {"{"} … {"}"} {"}"}`, sans `:` ni `break`, avec un seul `default` au plus, en dernier.
qasm-sizeof-form = `sizeof` prend un `array` et, au besoin, le numéro d'une de ses dimensions. Pour un registre, garde sa taille dans un `const int`.
qasm-condition-form = La condition de `{ $word }` s'écrit entre parenthèses : `{ $word } (c[0] == 1) {"{"} x q[1]; {"}"}`.
qasm-assignment-in-condition = `=` donne une valeur à une variable. Pour comparer deux valeurs, écris `{ $suggestion }`.
qasm-measure-in-condition = Une condition lit un bit. Mesure d'abord, `c[0] = measure q[0];`, puis teste `c[0]`.
qasm-else-without-if = Ce `else` ne suit aucun `if`. Si le `if` a plusieurs instructions, mets-les entre `{"{"}` et `{"}"}`.

## What cannot be run

qasm-unsupported = `{ $word }` ne peut pas être exécuté ici. Supprime-le, ou exprime la même chose avec des portes.
qasm-opaque = `{ $name }` est déclarée `opaque` : rien ne dit ce qu'elle fait. Définis-la avec `gate`.
qasm-unitary-form = Ce `unitary` est illisible. Il lui faut une matrice unitaire, puis autant de qubits déclarés et différents que la matrice en demande, { $limit } au plus.
qasm-result-pragma = Ce résultat Braket n'est pas calculé. Les résultats viennent de `measure`.
qasm-device-duration = Cette valeur dépend des durées d'une machine (`dt`, `stretch` ou `durationof`), qu'une simulation ne connaît pas. Utilise des durées en `ns`.
qasm-needs-known-value = `{ $code }` dépend d'une mesure, or cette valeur doit être connue avant l'exécution du circuit. Distingue les cas avec `if`.

## Names

qasm-unknown-gate = Aucune porte ne s'appelle `{ $name }`. Utilise une porte standard, ou définis-la d'abord avec `gate`.
qasm-unknown-name = `{ $name }` n'est pas déclaré. Déclare les qubits et les bits avant de t'en servir, comme `qubit[2] q;` et `bit[2] c;`, et les variables comme `float theta = pi/2;`.
qasm-unknown-function = Aucune fonction ne s'appelle `{ $name }`.
qasm-declared-later = `{ $name }` est utilisé avant sa déclaration, ligne { $line }. Remonte cette déclaration au-dessus de cette instruction.
qasm-out-of-scope = `{ $name }` n'existe que dans le bloc qui le déclare, ligne { $line }. Déclare-le hors de ce bloc pour t'en servir ici.
qasm-outside-gate = `{ $name }` ne peut pas servir dans une porte. Son corps ne voit que les constantes et les noms de sa première ligne : `gate inverse a {"{"} x a; {"}"}`.
qasm-outside-subroutine = `{ $name }` est invisible dans un sous-programme, qui ne voit que les constantes et ses propres paramètres. Passe-le en paramètre.
qasm-name-taken = Le nom `{ $name }` est déjà pris, ligne { $line }. Choisis-en un autre, ou supprime l'une des deux déclarations.
qasm-name-of-gate = `{ $name }` est déjà le nom d'une porte standard. Choisis-en un autre, par exemple `{ $suggestion }`.
qasm-reserved-name = `{ $name }` est un mot réservé d'OpenQASM. Choisis un autre nom.
qasm-recursive-gate = La porte `{ $name }` ne peut pas s'utiliser elle-même : sa définition ne finirait jamais. Construis-la avec des portes définies plus haut.
qasm-not-a-gate = `{ $name }` n'est pas une porte. La porte vient en premier, puis ses qubits : `h q[0];`.
qasm-gate-as-value = `{ $name }` est une porte ou un sous-programme, pas un qubit ni une valeur. Applique cette opération dans une instruction à part.
qasm-not-a-qubit = `{ $name }` n'est pas un qubit. Les portes, `measure` et `reset` agissent sur ce que déclare `qubit`.
qasm-qubit-as-value = `{ $name }` est quantique : il n'a pas de valeur à lire. Pour n'agir que lorsqu'il vaut 1, fais-en un contrôle, comme dans `cx q[0], q[1];`. Si tu as le droit de le mesurer, tu peux aussi tester le bit obtenu par `c[0] = measure q[0];`.
qasm-assigned-qubit = `{ $name }` est quantique : on ne peut pas lui donner de valeur. Un qubit démarre à 0 : `x` l'inverse, et `reset` le ramène à 0.
qasm-assigned-constant = `{ $name }` est une constante ou est en lecture seule : sa valeur ne peut pas changer. Déclare une variable sans `const`.
qasm-top-level-only = `{ $code }` ne peut pas se trouver dans un bloc. Sors cette instruction du bloc, ou vérifie qu'il ne manque pas un `{"}"}` plus haut.
qasm-not-in-gate = `{ $code }` ne peut pas se trouver dans une porte, qui ne contient que des portes et des boucles `for`. Sors cette instruction, ou utilise un sous-programme `def`.
qasm-gate-not-unitary = Avec ces valeurs, le corps de `{ $name }` n'est pas une simple suite de portes. Fais-en un sous-programme `def`.
qasm-no-qubits = Ce circuit n'a aucun qubit. Déclares-en un avec `{ $suggestion }`.
qasm-physical-and-declared = Un qubit noté `$n` est celui d'une machine : ce n'est aucun des qubits déclarés, et il est numéroté avant eux. Pour un qubit déclaré, écris `q[0]`.

## Gates and their operands

qasm-too-few-operands =
    `{ $name }` agit sur { $wanted ->
        [1] un seul qubit
       *[other] { $wanted } qubits
    }, et en reçoit ici { $given }. Nomme chacun d'eux, en les séparant par des virgules : `{ $example }`.
qasm-too-many-operands =
    `{ $name }` agit sur { $wanted ->
        [1] un seul qubit
       *[other] { $wanted } qubits
    }, et en reçoit ici { $given }. Écris-la comme `{ $example }`. Pour l'appliquer plusieurs fois, répète l'instruction ou donne-lui un registre entier.
qasm-controlled-operand-count =
    Avec { $controls ->
        [1] son contrôle
       *[other] ses { $controls } contrôles
    }, `{ $name }` demande { $wanted ->
        [1] un qubit
       *[other] { $wanted } qubits
    }, et en reçoit ici { $given }. Les contrôles viennent en premier.
qasm-parameter-count =
    `{ $name }` { $wanted ->
        [0] ne prend aucun angle
        [1] prend un angle
       *[other] prend { $wanted } angles
    }, et { $given ->
        [0] n'en reçoit aucun
        [1] en reçoit un
       *[other] en reçoit { $given }
    } ici. Écris-la comme `{ $example }`.
qasm-control-count = Cette porte ne peut pas avoir { $count } contrôles : il en faut au moins un, et un qubit pour chacun, comme dans `ctrl(2) @ x q[0], q[1], q[2];`.
qasm-qubit-twice = `{ $name }` sert deux fois dans cette opération. Ses qubits doivent tous être différents : un même qubit ne peut pas être à la fois contrôle et cible.
qasm-register-sizes-differ = Ces registres n'ont pas la même taille ({ $sizes }) : leurs qubits ne peuvent pas aller par paires. Prends des registres de même taille, ou des qubits seuls comme `q[0]`.
qasm-measure-sizes-differ =
    Tu mesures { $qubits ->
        [1] un qubit
       *[other] { $qubits } qubits
    } dans { $bits ->
        [0] aucun bit
        [1] un bit
       *[other] { $bits } bits
    }, or il faut exactement un bit par qubit. Prends des registres de même taille, ou mesure un qubit à la fois : `c[0] = measure q[0];`.
qasm-measure-not-stored = Le résultat de cette mesure n'est rangé nulle part, et ne peut donc pas apparaître dans les tirs. Range-le dans des bits : `{ $suggestion }`.
qasm-phase-of-u = Sous ce modificateur, la phase globale de `U` compte, et les outils ne s'accordent pas sur elle. C'est ici le `U` de la spécification, soit celui de Qiskit multiplié par e^(iθ/2). Pour celui de Qiskit, écris `u`.
qasm-phase-of-u3 = Sous ce modificateur, la phase globale de `u2` ou de `u3` compte, et les outils ne s'accordent pas sur elle. C'est ici la porte de `stdgates.inc`, soit celle de Qiskit multipliée par e^(−i(φ+λ)/2). Pour celle de Qiskit, écris `u`, ou `cu` avec un seul contrôle.

## Indices and sizes

qasm-index-out-of-range =
    `{ $name }` n'a pas d'indice { $index }. On compte à partir de 0 : { $size ->
        [0] il est vide
        [1] son seul indice est 0
       *[other] avec une taille de { $size }, ses indices vont de 0 à { $last }
    }.
qasm-range-out-of-range = Cet intervalle atteint { $index }, or les indices de `{ $name }` vont de 0 à { $last }. Un intervalle comprend ses deux bornes.
qasm-empty-selection = Cela ne sélectionne rien dans `{ $name }`. Pour compter à rebours, donne un pas de -1 au milieu : `[2:-1:0]`.
qasm-empty-loop = L'intervalle `[{ $code }]` est vide : cette boucle ne tourne jamais. Un intervalle s'écrit `[début:fin]` ou `[début:pas:fin]`, comme `[2:-1:0]`.
qasm-zero-step = Un intervalle ne peut pas avoir un pas de 0. Le pas est le nombre du milieu : `[début:pas:fin]`.
qasm-too-many-indices = `{ $name }` reçoit trop d'indices. Nomme chaque qubit ou bit en entier, en les séparant par des virgules, ou choisis-en plusieurs avec `{ $suggestion }`.
qasm-not-indexable = `{ $name }` désigne ici un seul qubit ou une seule valeur, et ne prend donc pas d'indice. Retire l'indice, ou déclare un registre comme `qubit[2] q;`.
qasm-size-not-positive = Une taille est un nombre d'éléments, 1 ou plus : `qubit[1] q;` déclare un qubit, qui est `q[0]`.
qasm-size-not-constant = Une taille devrait être une constante. Celle-ci est acceptée, mais d'autres outils demandent `const` dans la déclaration de `{ $name }`.
qasm-bit-sizes-differ =
    Les tailles diffèrent : { $given ->
        [0] aucun bit
        [1] un bit
       *[other] { $given } bits
    } là où il en faut { $wanted }. Choisis les bits voulus, comme dans `c[0]` ou `c[0:1]`.
qasm-array-shape = Ceci n'a pas le type et les dimensions du tableau attendu. Donne une valeur par élément, comme dans `array[int, 2] a = {"{"}1, 2{"}"};`.
qasm-array-as-value = `{ $name }` est un tableau, or il faut ici une seule valeur. Donne-lui un indice par dimension.
qasm-list-as-value = Une liste entre accolades remplit un `array`. Un registre de bits prend une chaîne, avec le bit 0 à droite : `bit[2] c = "01";`.
qasm-alias-form = `let` nomme des qubits ou des bits qui existent déjà, tous de même nature : `let paire = q[0:1];`. Pour un nombre, écris `const int n = 3;`.
qasm-join-form = `++` met bout à bout deux registres de qubits, deux registres de bits ou deux tableaux de même type, chacun donné par son nom : `a ++ b[0:1]`.
qasm-alias-repeats = Cet alias contient deux fois le même qubit ou le même bit. Ne garde chacun qu'une fois.

## Values

qasm-integer-division = En version 3, `{ $code }` divise deux entiers et perd le reste : `1/2` vaut 0. Pour garder la fraction, écris `{ $suggestion }` ; pour l'abandonner, mets la division dans `int(…)`.
qasm-caret = En version 3, `^` n'est pas une puissance mais un « ou exclusif », bit à bit. Pour une puissance, écris `{ $suggestion }` ; pour un « ou exclusif » d'entiers dans un angle, mets-le dans `int(…)`.
qasm-division-by-zero = Ce calcul divise par zéro. Vérifie la valeur du diviseur.
qasm-not-finite = Ce calcul n'a pas de valeur réelle finie. Cherche un nombre trop grand, ou une fonction hors de son domaine, comme `sqrt(-1)` ou `arccos(2)`.
qasm-number-too-large = Ce nombre a trop de chiffres pour être manipulé. Prends-en un plus petit.
qasm-not-whole = Il faut ici un nombre entier, et ceci vaut { $value }. Arrondis-le avec `floor(…)` ou `int(…)`.
qasm-negative-exponent = Ce calcul élève un entier à une puissance négative. Écris la base avec un point décimal, comme dans `2.0**k`.
qasm-negative-shift = On ne peut pas décaler des bits d'un nombre négatif. Décale plutôt dans l'autre sens.
qasm-does-not-fit = { $value } ne tient pas dans un `{ $type }`. Des bits s'écrivent entre guillemets, comme `"10"`.
qasm-never-equal = `{ $code }` est de type `{ $type }`, et ne peut jamais valoir { $value }. Des bits s'écrivent entre guillemets, comme `"10"`, et `uint` les lit sans signe.
qasm-unsigned-comparison = `{ $code }` compare un `int` négatif à un `uint`. Comme en C, le nombre négatif devient alors un très grand nombre positif. Pour comparer leurs valeurs, mets le `uint` dans `int(…)`.
qasm-wrong-type = Cette valeur est de type `{ $given }`, et ne peut pas tenir lieu du `{ $wanted }` qu'il faut ici.
qasm-wrong-operands = `{ $symbol }` ne s'applique pas à ces types : `{ $types }`. Convertis d'abord, par exemple avec `int(…)` ou `float(…)`.
qasm-comparison-grouping = `{ $code }` ne teste pas ce qu'on croit y lire : OpenQASM applique ses opérateurs un par un, par ordre de priorité. Tu veux sans doute dire `{ $suggestion }`.
qasm-no-effect = `{ $code }` est calculé, puis rien n'en est fait. Pour donner une valeur à une variable, écris `=`.

## Subroutines and control flow

qasm-argument-count =
    `{ $name }` { $wanted ->
        [0] ne prend aucun argument
        [1] prend un argument
       *[other] prend { $wanted } arguments
    }, et { $given ->
        [0] n'en reçoit aucun
        [1] en reçoit un
       *[other] en reçoit { $given }
    } ici.
qasm-argument-size =
    Le paramètre `{ $name }` prend { $wanted ->
        [1] un seul qubit
       *[other] { $wanted } qubits
    }, et en reçoit ici { $given }.
qasm-subroutine-as-gate = `{ $name }` est un sous-programme, appelé ici comme une porte. La forme standard est `{ $suggestion }`.
qasm-modified-subroutine = `{ $name }` est un sous-programme, or seule une porte accepte `ctrl`, `inv` ou `pow`. Définis-le avec `gate`.
qasm-no-value = `{ $name }` ne renvoie aucune valeur. Appelle-le dans une instruction à part, ou donne-lui un type de résultat comme `-> bit`.
qasm-missing-return = `{ $name }` doit renvoyer un `{ $type }`, mais peut se terminer sans le faire. Termine chacun de ses chemins par `return` et une valeur.
qasm-unexpected-return-value = `{ $name }` n'a pas de type de résultat, et ne peut donc pas renvoyer de valeur. Ajoutes-en un après ses paramètres, comme `-> bit`.
qasm-return-outside = `return` n'a de sens que dans un sous-programme `def`. Pour arrêter le circuit, écris `end;`.
qasm-jump-outside = `{ $word }` n'a de sens que dans une boucle `for` ou `while`. Supprime-le, ou place-le dans une boucle.
qasm-outside-block = Cette instruction est en retrait, mais elle est hors de la condition ou de la boucle du dessus, qui n'en contient qu'une. Pour l'y inclure, mets les deux entre `{"{"}` et `{"}"}`.
qasm-case-twice = La valeur { $value } a déjà son `case`. Ne garde chaque valeur qu'une fois.

## Limits

qasm-source-too-long = Le texte dépasse la limite de { $limit } Kio. Raccourcis-le : les boucles et les définitions `gate` évitent de répéter des lignes.
qasm-too-many-qubits = Le circuit dépasse ici la limite de { $limit } qubits. Utilises-en moins.
qasm-too-many-bits = Le circuit dépasse ici la limite de { $limit } bits classiques. Utilises-en moins : un bit peut recevoir une nouvelle mesure.
qasm-too-many-steps = Une fois ses boucles, ses portes et ses sous-programmes développés, le circuit dépasse ici la limite de { $limit } étapes. Réduis le nombre de tours ou de portes.
qasm-too-much-calculation = Développer le circuit dépasse ici la limite de { $limit } opérations. Vérifie que chaque boucle se termine, et raccourcis les calculs qu'elle contient.
qasm-endless-loop = Cette boucle ne finit jamais, et dépasse donc la limite de { $limit } étapes. Fais en sorte que sa condition devienne fausse, ou sors-en avec `break`.
qasm-too-deep = Des expressions, des blocs ou des définitions sont imbriqués ici au-delà de la limite de { $limit } niveaux. Simplifie-les, et vérifie qu'aucun sous-programme ne s'appelle sans fin.
qasm-long-expression = Cette expression dépasse la limite de { $limit } opérateurs. Découpe-la avec une variable ou une boucle.
qasm-type-too-wide = Ce type dépasse la limite de { $limit } bits de large. Choisis une largeur plus petite.
qasm-fractional-power = Une puissance fractionnaire se calcule sur des portes dans la limite de { $limit } qubits. Prends une puissance entière, ou une porte plus petite.
