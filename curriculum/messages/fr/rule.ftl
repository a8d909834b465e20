## Black boxes

rule-box-undefined = Cet exercice se vérifie en changeant le contenu de la boîte noire `{ $name }`, et ton circuit ne la définit pas. Recopie sa définition (`{ $head } …`) depuis le code de départ, puis appelle-la.
rule-box-signature = La boîte noire doit garder la forme `{ $head }`, sans paramètre. Tu peux changer ce qui est entre ses accolades, mais pas ses arguments.
rule-box-uncalled = La boîte noire `{ $name }` est définie mais jamais appelée : ton résultat ne peut donc pas dépendre de ce qu'elle cache. Appelle-la comme n'importe quelle porte.
rule-box-modifier = `{ $name }` est sous un modificateur (`ctrl`, `inv`, `pow`…) que cet exercice n'autorise pas sur la boîte noire. Appelle-la telle quelle.
rule-box-qubits = Cet exercice demande d'appeler `{ $name }` sur { $qubits }, dans cet ordre.
rule-box-calls = C'est un appel de trop à `{ $name }` : l'exercice { $most ->
        [1] n'en autorise qu'un
       *[other] en autorise { $most } au plus
    }, y compris ceux qui viennent des boucles, des modificateurs et de tes propres portes. Un intervalle inclut sa fin, donc `[0:2]` fait trois tours.
rule-box-conditional = `{ $name }` doit être appelée exactement une fois, quel que soit le résultat des mesures. Sors-la de la condition ou de la boucle.
rule-box-first = `{ $name }` prépare son entrée à partir de |0⟩ : ce doit être la première opération sur { $qubit }. Place-la avant les autres.
rule-box-order = `{ $name }` doit venir après `{ $first }` : les erreurs frappent une fois qu'il y a quelque chose à protéger.

## Gates

rule-gate-forbidden = Cette ligne utilise la porte `{ $name }` (ou revient au même), et l'exercice n'autorise que { $allowed }. Si elle ne servait qu'à essayer ton circuit, retire-la. Sinon, cherche comment obtenir son effet avec celles-là.
rule-gate-wide = Cette porte agit sur { $count } qubits, contrôles compris, et l'exercice en autorise { $most } au plus. En as-tu besoin ? Si oui, construis-la avec des portes plus petites.
rule-gate-most = { $most ->
        [0] Cet exercice n'autorise pas la porte `{ $name }`. Cherche un autre moyen d'obtenir son effet.
       *[other] C'est une porte `{ $name }` de trop : l'exercice en autorise { $most } au plus, y compris celles qui viennent des boucles, des modificateurs et de tes propres portes.
    }
rule-gate-total = Avec cette porte, le circuit dépasse le maximum de { $most } fixé par l'exercice, y compris celles qui viennent des boucles, des modificateurs et de tes propres portes. Cherche des portes qui s'annulent, ou un chemin plus court.
rule-gate-least-in-a-run = L'exercice demande { $least } × `{ $name }`, et ton circuit n'en exécute jamais autant, quoi que donnent les mesures. Une porte sous condition ne compte que lorsqu'elle est exécutée.
rule-gate-least = L'exercice demande { $least } × `{ $name }`, et ton circuit en a { $count }. Construis ta réponse autour de cette porte.

## Places

rule-measured-only = { $qubit } est mesuré ou remis à zéro ici, et l'exercice ne le permet que sur { $allowed } : le mesurer perturberait ce qu'il faut préserver.
rule-measured-none = { $qubit } est mesuré ou remis à zéro ici, et cet exercice ne permet ni l'un ni l'autre. N'utilise que des portes.
rule-coupling = { $qubits } ne sont pas voisins dans cet exercice : ils ne peuvent pas partager une porte. Passe par les qubits qui les séparent.
rule-coupling-no-path = { $qubits } ne peuvent pas partager une porte dans cet exercice, ni directement ni par d'autres qubits. Tiens-t'en aux paires que l'énoncé autorise.
rule-isolate-direct = { $source } et { $target } partagent ici une porte, alors que dans cet exercice ils sont loin l'un de l'autre. Seuls des bits mesurés peuvent voyager entre eux.
rule-isolate-through = { $target } partage une porte avec { $through }, que { $source } a déjà atteint par des portes précédentes. À partir de là, seuls des bits mesurés peuvent voyager vers { $target } : ce qu'ils partagent doit être préparé avant.
rule-separation-gate = Cette porte relie { $qubits }, qui appartiennent à des camps différents. Après l'appel de `{ $box }`, ils sont séparés : chacun n'agit que sur ses propres qubits, et ce qu'ils partagent doit être préparé avant.
rule-separation-bit = Ce qui arrive ici à { $qubits } dépend d'un bit mesuré par un autre camp. Après l'appel de `{ $box }`, chaque camp ne peut lire que ses propres bits.
rule-separation-answer = La réponse dans { $bit } dépend d'une mesure d'un autre camp. Chaque camp doit répondre à partir de ses propres qubits.
rule-untouched = Cette ligne agit sur { $qubit }, et l'exercice demande de laisser ce qubit tranquille : seule sa boîte noire peut y toucher.

## Measurements

rule-measure-last = Ton résultat est juste, mais { $qubit } est mesuré en cours de route : une ligne agit ensuite sur lui, ou bien une porte ou une mesure dépend de son résultat. Cet exercice ne permet cette mesure qu'à la fin. Place-la après les portes, et arrive au même résultat avec des portes seulement.
rule-no-reset = Ton résultat est juste, mais { $qubit } est remis à zéro en cours de route, et cet exercice ne le permet pas. Pour ramener un qubit à |0⟩, défais avec des portes ce que tu lui as fait.
rule-direct-readout = Le résultat est juste, mais { $bit } est calculé à partir d'autres bits, ou lit le même qubit qu'un autre bit. Dans cet exercice, chaque bit doit contenir la mesure de son propre qubit, telle quelle : laisse les portes faire le travail.
rule-register-unnamed = Cet exercice lit le registre `{ $name }`, et ton circuit n'en a aucun de ce nom avec { $size ->
        [one] un bit
       *[other] { $size } bits
    }. Ce sont donc les premiers bits déclarés ({ $bits }) qui ont été lus, et ils ne donnent pas ce qui est demandé. Déclare `bit[{ $size }] { $name };` et ranges-y ton résultat.
