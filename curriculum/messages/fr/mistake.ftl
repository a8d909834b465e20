mistake-at-line = Ligne { $line }. { $message }
mistake-likeliest = La cause la plus probable :
mistake-several = Il semble y avoir { $count } choses à corriger.
mistake-one-of-several = Il semble y avoir plusieurs choses à corriger. Commence par celle-ci.
mistake-same-slip = { $count ->
        [one] La ligne { $lines } a le même défaut.
       *[other] Les lignes { $lines } ont le même défaut.
    }
mistake-order-too = { $count ->
        [one] Regarde aussi la place de la ligne { $lines }.
       *[other] Regarde aussi la place des lignes { $lines }.
    }

## What is declared and measured

mistake-qubit-count = Ton circuit déclare { $count } { $count ->
        [one] qubit
       *[other] qubits
    }, et l'exercice en demande { $wanted }. Tout qubit déclaré compte, même inutilisé.
mistake-bit-count = Ton circuit déclare { $count } { $count ->
        [one] bit
       *[other] bits
    }, et l'exercice en lit { $wanted }. Chaque bit déclaré est un chiffre du résultat : change la taille dans ta déclaration `bit`.
mistake-no-measurement = Ton circuit n'enregistre aucune mesure : il n'y a donc pas de résultat à lire. Un qubit ne dit rien tant qu'on ne le mesure pas : termine par une mesure dans chaque bit, avec une ligne comme `{ $example }`.
mistake-no-bits = Ton circuit n'enregistre aucune mesure : il n'y a donc pas de résultat à lire. Déclare où ranger le résultat, avec `bit[{ $wanted }] c;`, et termine en y mesurant, comme dans `{ $example }`.
mistake-bit-unmeasured = { $bit } ne reçoit jamais de mesure : sa valeur ne dit rien de tes qubits. Mesure un qubit dans chaque bit.
mistake-missing-measurement = Il manque une mesure sur { $qubits } : il faut sa valeur dans un bit.
mistake-measurement-not-last = Cette mesure de { $qubit } n'est pas la fin de l'histoire : des lignes suivantes touchent ce qubit ou son bit. Dans cet exercice, les mesures viennent en dernier.
mistake-gate-after-measurement = `{ $gate }` agit sur { $qubit } après sa mesure de la ligne { $measured }. Les lignes s'exécutent de haut en bas, et une porte ne peut pas changer un résultat déjà lu. Mesure après les portes.
mistake-measured-halfway = `{ $gate }` agit sur { $qubit } après une première mesure, à la ligne { $measured }. Celle-ci fixe déjà le qubit sur 0 ou 1 : toute superposition a disparu, et mesurer de nouveau plus loin ne la ramène pas. As-tu besoin de cette première mesure ?
mistake-early-measurement = { $qubit } est mesuré ici alors qu'il reste des portes à venir. Une mesure fixe le qubit sur 0 ou 1 au hasard : la superposition dont ces portes avaient besoin a disparu. Mesure plus tard, ou pas du tout.
mistake-measured-to-steer = { $qubit } est mesuré ici, et la suite dépend du bit lu. Une mesure fixe le qubit sur 0 ou 1 au hasard : l'état final change donc d'un tir à l'autre, alors que l'exercice en demande un seul. Confie ce travail à une porte sur plusieurs qubits, sans mesure.
mistake-irreversible = { $qubit } est mesuré ou remis à zéro ici, alors que sa valeur dépend de l'entrée ou du hasard. De l'information est perdue pour de bon, or l'exercice demande une opération réversible, juste aussi sur les superpositions. Utilise des portes : elles, on peut les défaire.
mistake-nothing-to-send = Les portes sont en place, mais le résultat dépend encore de la valeur de { $qubits }, et aucun bit ne la contient. Mesure, puis sers-toi des bits pour choisir une correction.
mistake-missing-reset = Après `{ $gate }`, le qubit garde la valeur lue, et les portes suivantes s'en servent comme s'il était revenu à |0⟩. Remets-le à |0⟩ avant chaque nouvel usage.
mistake-overwritten = `{ $gate }` écrit dans un bit qui contient déjà un résultat, et l'efface donc. Un bit ne garde que sa dernière mesure.

## Algorithms

mistake-kickback = Au moment de l'appel, le qubit de sortie de l'oracle, { $qubit }, n'est pas dans l'état qui change une bascule en signe : la réponse de l'oracle ne revient donc pas en phase sur les entrées. Quel état la porte X multiplie-t-elle par −1 ?
mistake-kickback-ancilla = Ce qubit est un auxiliaire : ce qui le prépare doit être défait après l'appel.
mistake-correction = Tes lignes `if` ne corrigent pas tous les cas. Avant elles, tout va bien : le bon état se trouve sur { $qubits }, sauf que, selon les bits lus, { $flips }. Prends chaque valeur des bits tour à tour : quelles lignes s'appliquent, sur quel qubit, et que reste-t-il à rectifier ?
mistake-no-correction = Jusqu'aux mesures, tout va bien : le bon état se trouve sur { $qubits }, sauf que, selon les bits lus, { $flips }. Rien n'annule encore cet écart. Sers-toi des bits mesurés, avec `if`, pour le corriger.
mistake-flips-x = 0 et 1 peuvent être échangés
mistake-flips-z = un signe peut avoir changé
mistake-flips-xyz = 0 et 1 peuvent être échangés, un signe peut avoir changé, ou les deux
mistake-missing-correction = Il manque une correction sur { $qubits } : ce qui doit s'y passer dépend d'un bit mesuré plus tôt. Prends chaque valeur de ces bits tour à tour : que reste-t-il à rectifier ?
mistake-unconditional = `{ $gate }` s'applique à chaque fois, alors qu'il ne le faut que pour certaines valeurs des bits lus.
mistake-too-few-rounds = Ton tour (l'oracle, puis ce qui le suit) est juste, mais il n'a lieu { $count ->
        [one] qu'une fois
       *[other] que { $count } fois
    }. Chaque tour ne fait parcourir à l'état qu'une partie du chemin vers l'élément marqué.
mistake-too-many-rounds = Ton tour (l'oracle, puis ce qui le suit) est juste, mais il a lieu { $count } fois, et c'est trop : passé le meilleur moment, chaque tour fait redescendre la probabilité.
mistake-missing-round = Il n'y a pas assez de tours (l'oracle, puis ce qui le suit). Chacun ne fait parcourir à l'état qu'une partie du chemin vers l'élément marqué.
mistake-extra-round = Il y a trop de tours (l'oracle, puis ce qui le suit) : passé le meilleur moment, chacun fait redescendre la probabilité.

## Single edits

mistake-bit-order = Ton circuit est l'image en miroir d'un circuit juste. Dans un résultat ou un ket, { $first } est le chiffre le plus à droite et { $last } le plus à gauche : relis l'énoncé de droite à gauche.
mistake-control-target = Dans `{ $gate }`, le contrôle et la cible sont inversés. Les contrôles s'écrivent en premier et ne font que décider ; c'est sur le dernier qubit que la porte agit.
mistake-gate-order = L'ordre des portes est en cause : regarde la place de `{ $gate }`. Chaque porte agit sur ce qu'ont laissé les précédentes.
mistake-order-of-a-part = `{ $gate }` agit sur plusieurs qubits à la même étape, or au moins l'un d'eux a besoin de cette porte à une autre étape. Suis chaque qubit tour à tour : quand en a-t-il besoin ?
mistake-order-and-angle = `{ $gate }` n'est pas au bon endroit : quel doit être l'état quand cette porte agit ? Une fois la porte déplacée, vérifie aussi son angle.
mistake-idle-gate = À cet endroit, `{ $gate }` ne change rien au résultat. À quel moment cette porte aurait-elle un effet ? Une fois la porte déplacée, vérifie que c'est bien celle qu'il te faut.
mistake-other-reading = Ou bien laisse cette ligne telle quelle, et regarde la ligne { $line }. { $message }
mistake-or-missing = Ou bien cette ligne est juste, et le défaut est ailleurs. { $message }
mistake-or-line = Ou bien regarde la ligne { $line }. { $message }
mistake-angle-degrees = L'angle de `{ $gate }` est en degrés, alors que les portes attendent des radians : un demi-tour s'écrit `pi`, pas 180.
mistake-degrees-too = Son angle semble aussi être en degrés, alors que les portes attendent des radians. Un demi-tour vaut `pi`, et non 180.
mistake-place-too = Vérifie aussi sa place.
mistake-value-too = Vérifie aussi sa valeur.
mistake-angle-sign = `{ $gate }` tourne de la bonne quantité, mais dans le mauvais sens.
mistake-angle-half = `{ $gate }` ne tourne que de la moitié de ce qu'il faut. Cherche où intervient un facteur 2.
mistake-angle-double = `{ $gate }` tourne deux fois trop. Cherche où intervient un facteur 2.
mistake-half-angle = `{ $name }(θ)` divise son angle par deux dans les amplitudes, qui valent cos(θ/2) et sin(θ/2).
mistake-angle-exchanged = L'angle de `{ $gate }` échange les probabilités de 0 et de 1. À partir de |0⟩, cette porte donne 0 avec la probabilité cos²(θ/2), et 1 avec la probabilité sin²(θ/2).
mistake-angle-amplitude = L'angle de `{ $gate }` donne une amplitude égale à la probabilité que tu voulais. Or une probabilité est le carré d'une amplitude.
mistake-angle-maybe-amplitude = `{ $gate }` est la bonne porte au bon endroit, mais son angle n'est pas le bon. Recalcule-le à partir du résultat voulu, sans oublier qu'une probabilité est le carré d'une amplitude.
mistake-angle-rounded = L'angle de `{ $gate }` est proche, mais pas assez. Écris-le avec plus de décimales ou, mieux, par une expression exacte.
mistake-angle-other = L'angle de `{ $gate }` n'est pas le bon. Recalcule-le à partir du résultat voulu.
mistake-wrong-qubit = `{ $gate }` est la bonne porte, mais elle n'agit pas sur les bons qubits.
mistake-operand-order = `{ $gate }` est la bonne porte sur les bons qubits, mais ils sont donnés dans le mauvais ordre. Quel rôle chacun y joue-t-il ?
mistake-wrong-reading = `{ $gate }` ne range pas le bon qubit dans le bon bit.
mistake-wrong-condition = `{ $gate }` ne fait pas le bon test. De quelles mesures cette étape doit-elle dépendre, et pour lesquelles de leurs valeurs ?
mistake-extra-gate = Ton circuit fait une chose de trop. Suis l'état pas à pas : que change `{ $gate }`, et en as-tu besoin ?
mistake-extra-gates = Ton circuit en fait plus qu'il ne faut. Suis l'état pas à pas : que changent `{ $gate }` et les portes qui vont avec, et en as-tu besoin ?
mistake-every-turn = `{ $gate }` s'applique à chaque tour de la boucle, alors qu'il ne le faut qu'une fois. Sa place est-elle dans la boucle ?
mistake-too-many-turns = `{ $gate }` s'applique à trop de tours de la boucle, et refait donc la même chose. Vérifie les bornes de la boucle.
mistake-extra-qubits = `{ $gate }` agit sur plus de qubits qu'il ne faut. Lesquels en ont besoin ?
mistake-whole-register = Sans numéro entre crochets, `{ $gate }` agit sur tous les qubits du registre.
mistake-is-it-meant = Est-ce bien ce que tu veux ?
mistake-which-qubits = C'est plus qu'il ne faut : lesquels en ont besoin ?
mistake-missing-gate = Il manque une porte sur { $qubits }.
mistake-missing-joint-gate = Il manque une porte, qui agisse sur { $qubits } à la fois.
mistake-missing-call = Il manque un appel à `{ $name }`.
mistake-missing-in-definition = Il y manque quelque chose.
mistake-never-called = La porte `{ $name }` est définie, mais jamais appelée. Une définition ne fait rien à elle seule : elle n'agit que là où une ligne la nomme, avec ses qubits.
mistake-no-gate = Ton circuit n'a pas encore de porte à toi. Écris les tiennes là où le circuit de départ leur laisse la place, puis renvoie-le.
mistake-missing-layer = Il manque la même porte sur chacun des qubits { $qubits }.
mistake-missing-gates = Il manque plusieurs portes du même genre sur { $qubits }.
mistake-missing-again = Commence par là, avec les qubits qui en ont besoin : il manque aussi quelque chose plus loin.
mistake-missing-steps = Il manque plusieurs portes sur { $qubits }, peut-être pas toutes au même endroit.
mistake-not-undone = Ce que fait `{ $gate }` ne sert qu'un moment, et rien ne le défait ensuite. Défais-le dès qu'il a servi. S'il y a plusieurs choses à défaire, commence par la dernière.
mistake-not-undone-others = Il faut aussi défaire l'effet d'autres lignes.
mistake-after = Regarde l'état juste après `{ $gate }`.
mistake-after-a-turn = Regarde la boucle qui contient `{ $gate }` : vérifie ses bornes, et ce qui se trouve dedans et dehors.
mistake-before = Regarde l'état juste avant `{ $gate }`.
mistake-before-the-loop = Regarde l'état juste avant la boucle qui contient `{ $gate }`.
mistake-after-the-loop = Regarde l'état à la sortie de la boucle qui contient `{ $gate }`, après son dernier tour.
mistake-wrong-gate = `{ $gate }` n'est pas la porte qu'il faut ici. Compare ce qu'elle fait à ce qui doit se passer à cette étape.
mistake-wrong-part = `{ $gate }` fait la même chose à plusieurs qubits, alors que cette porte ne leur convient pas à tous. Que doit-il arriver à chacun à cette étape ?
mistake-wrong-passage = L'étape qui commence par `{ $gate }` ne fait pas ce qu'il faut ici. Calcule l'état juste avant elle, et ce que cet état doit devenir.
mistake-inverse = `{ $gate }` va dans le mauvais sens. À cette étape, faut-il faire cette opération, ou la défaire ?
mistake-power = `{ $gate }` est au bon endroit, mais n'applique pas sa porte le bon nombre de fois.
mistake-too-few-controls = `{ $gate }` a trop peu de contrôles : la porte agit dans trop de cas. Quels qubits doivent avoir leur mot à dire, et pour quelle valeur de chacun ?
mistake-too-many-controls = `{ $gate }` a trop de contrôles : la porte agit dans trop peu de cas. Quels qubits doivent y prendre part, et lesquels n'ont rien à y faire ?
mistake-control-value = Dans `{ $gate }`, au moins un contrôle attend la mauvaise valeur : `ctrl` agit quand son qubit vaut 1, `negctrl` quand il vaut 0. Vérifie-les un par un.
mistake-control-on-one = `{ $gate }` agit quand tous ses contrôles valent 1, or ici au moins l'un d'eux doit la déclencher quand il vaut 0. Lequel, et comment l'obtenir ?
mistake-in-definition = Regarde dans la définition de `{ $name }`, appelée à la ligne { $line }.

## Facts about the state

mistake-not-entangled = Tes qubits finissent indépendants, chacun avec son propre état, alors que l'état demandé est intriqué. Il faut pour cela une porte à plusieurs qubits, avec son contrôle en superposition et sa cible dans un état qu'elle change vraiment.
mistake-relative-phase = Les probabilités sont justes, mais { $kind ->
        [signs] pas les signes des amplitudes
       *[phases] pas les phases : certaines amplitudes diffèrent d'un signe ou d'une rotation
    }. Les comptages ne peuvent pas le montrer ; compare les deux états terme à terme.
mistake-operator-phase = Chaque entrée mène aux bons résultats, mais { $kind ->
        [signs] pas toujours avec les bons signes
       *[phases] pas avec les bonnes phases : certaines amplitudes diffèrent d'un signe ou d'une rotation
    }. Les comptages ne peuvent pas le montrer ; compare les deux lignes ci-dessous.
mistake-ancillas = Le résultat est juste, mais il faut retrouver |0⟩ sur { $qubits } à la fin. Défais, dans l'ordre inverse, ce que tu y as calculé.
mistake-dirty-ancillas = Ton circuit ne ramène pas toujours { $qubits } à |0⟩. Un qubit auxiliaire doit finir comme il a commencé : défais, dans l'ordre inverse, ce que tu lui as fait.
mistake-mismatch = Ton circuit ne fait pas encore ce qui est demandé. Compare l'attendu et l'obtenu, puis suis l'état porte par porte pour trouver où il s'égare.

## No verdict

mistake-too-many-branches = Cette réponse mesure si souvent en cours de route qu'on ne peut pas suivre tous ses cas (la limite est de { $limit }, moins avec beaucoup de qubits), et un verdict ne se devine pas. Fais moins de mesures avant la fin.
mistake-faulty-exercise = C'est cet exercice qui est défectueux, pas ta réponse : { $cause } Préviens l'auteur du cours, qui peut lancer `quantum-tutor course check`.
mistake-faulty-table = une table de vérité doit envoyer des entrées différentes sur des sorties différentes, et avoir les mêmes entrées dans tous les cas.
mistake-faulty-reference = un circuit de référence ne peut contenir que des portes.
mistake-faulty-size = ses cas cachés dépassent ensemble la limite de { $limit } amplitudes.
