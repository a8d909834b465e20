# yaml-language-server: $schema=../../module.schema.json
id: 5
title: Oracles et recherche
summary: |
  Tu sais changer un calcul en signe, faire apparaître la symétrie cachée d'une fonction avec l'algorithme de Simon, régler le nombre de tours de Grover, résoudre une formule logique et amplifier le succès d'un circuit quelconque. Le module suivant apporte l'outil qui révèle les périodes : la transformée de Fourier.
en:
  title: Oracles and search
  summary: |
    You can turn a calculation into a sign, bring out a function's hidden symmetry with Simon's algorithm, set the number of Grover rounds, solve a logical formula and amplify the success of any circuit. The next module brings the tool that reveals periods: the Fourier transform.
lessons:
- id: 1
  title: Du bit au signe
  concept: |
    Tu as rencontré deux sortes de boîtes noires, ou *oracles*, pour une même fonction f :

    - l'**oracle à bit** inverse une cible quand f(x) = 1, comme les circuits du module précédent ;
    - l'**oracle de phase** n'a pas de cible : il change |x⟩ en −|x⟩ quand f(x) = 1, comme celui de Grover.

    Le premier est celui que l'on sait construire. Le second est celui dont une recherche a besoin, car ce sont les signes qui font interférer les amplitudes. Il faut donc savoir passer de l'un à l'autre, sans ouvrir la boîte.

    La recette du décalcul y parvient. Appelle la boîte avec un auxiliaire à 0 pour cible : il reçoit f(x). Applique-lui `z`, qui change le signe des termes où il vaut 1. Rappelle la boîte pour l'effacer :

    |x⟩|0⟩ → |x⟩|f(x)⟩ → ±|x⟩|f(x)⟩ → ±|x⟩|0⟩

    L'auxiliaire est revenu à 0, mais le signe est resté. Un signe n'appartient pas à un qubit en particulier : il multiplie le terme tout entier.

    Cette méthode coûte **deux appels**. Or la boîte est presque toujours la partie la plus chère d'un algorithme, et l'on peut faire deux fois mieux. Souviens-toi du retour de phase (*kickback*) de Deutsch-Jozsa : il existe un état de la cible que l'inversion ne modifie pas, à un signe près. Une cible dans cet état n'apprend rien sur x. Il n'y a donc rien à décalculer.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    gate oracle x0, x1, out { ccx x0, x1, out; }
    qubit[3] q;
    h q[0];
    h q[1];
    // Calculer f, changer le signe, décalculer
    oracle q[0], q[1], q[2];
    z q[2];
    oracle q[0], q[1], q[2];
  what_to_observe: |
    Lance l'exemple en demandant le vecteur d'état. Ici, f est le ET. Les états |000⟩, |001⟩ et |010⟩ ont l'amplitude 1/2, et |011⟩ a l'amplitude −1/2 : seule l'entrée où f vaut 1 a changé de signe. L'auxiliaire, à gauche, vaut 0 partout.
  promises:
    state: {"000": 1, "001": 1, "010": 1, "011": -1}
  explore: |
    Mets ton circuit du OU dans la boîte et prévois les quatre signes. Remplace ensuite `z` par `s` : la méthode à deux appels sait poser n'importe quelle phase, pas seulement −1.
  en:
    title: From bit to sign
    concept: |
      You have met two kinds of black box, or *oracle*, for one and the same function f:

      - the **bit-flip oracle** flips a target when f(x) = 1, like the circuits of the last module;
      - the **phase oracle** has no target: it turns |x⟩ into −|x⟩ when f(x) = 1, like Grover's.

      The first is the one we know how to build. The second is the one a search needs, because signs are what make amplitudes interfere. So we must be able to go from one to the other without opening the box.

      The uncomputing recipe does it. Call the box with an ancilla at 0 as its target: the ancilla receives f(x). Apply `z` to it, which changes the sign of the terms where it is 1. Call the box again to erase it:

      |x⟩|0⟩ → |x⟩|f(x)⟩ → ±|x⟩|f(x)⟩ → ±|x⟩|0⟩

      The ancilla is back at 0, but the sign has stayed. A sign does not belong to any one qubit: it multiplies the whole term.

      This method costs **two calls**. Yet the box is nearly always the most expensive part of an algorithm, and we can do twice as well. Remember the phase kickback of Deutsch-Jozsa: there is a state of the target that a flip leaves unchanged, except for a sign. A target in that state learns nothing about x. So there is nothing to uncompute.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, out { ccx x0, x1, out; }
      qubit[3] q;
      h q[0];
      h q[1];
      // Compute f, change the sign, uncompute
      oracle q[0], q[1], q[2];
      z q[2];
      oracle q[0], q[1], q[2];
    what_to_observe: |
      Run the example and ask for the statevector. Here f is AND. The states |000⟩, |001⟩ and |010⟩ have amplitude 1/2, and |011⟩ has amplitude −1/2: only the input where f is 1 has changed sign. The ancilla, on the left, is 0 throughout.
    explore: |
      Put your OR circuit in the box and predict the four signs. Then replace `z` with `s`: the two-call method can apply any phase, not only −1.
  exercises:
  - id: 5-1-a
    prompt: |
      La boîte `oracle x0, x1, out` inverse `out` quand une fonction cachée f vaut 1. Fais-en un oracle de phase, en **un seul appel**.

      Sur 3 qubits, ton circuit doit changer le signe de |x⟩ quand f(x) = 1 et ne rien changer d'autre, avec x0 = q[0] et x1 = q[1]. L'auxiliaire q[2] part de 0 et doit revenir à 0. Ne prépare pas q[0] et q[1] : ils sont essayés dans tous les états. Ni mesure ni `reset` en cours de route. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé par chacune des 16 fonctions possibles.
    hint: Prépare l'auxiliaire avant l'appel, et défais cette préparation après.
    hints:
    - Que devient (|0⟩ − |1⟩)/√2 quand on échange |0⟩ et |1⟩ ?
    - Inverser une cible dans |−⟩ multiplie le terme par −1, et la cible reste dans |−⟩. Il suffit ensuite de la ramener à |0⟩.
    - Applique `x` puis `h` à q[2], appelle la boîte, et termine par les deux mêmes portes dans l'ordre inverse.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, out { ccx x0, x1, out; }
      qubit[3] q;
      // Entrées : q[0] et q[1]. Auxiliaire : q[2].
      oracle q[0], q[1], q[2];
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, out { ccx x0, x1, out; }
      qubit[3] q;
      x q[2];
      h q[2];
      oracle q[0], q[1], q[2];
      h q[2];
      x q[2];
    explanation: |
      `x` puis `h` mettent l'auxiliaire dans |−⟩. Quand f(x) = 1, la boîte l'inverse, ce qui donne −|−⟩ : le terme change de signe. Dans tous les cas, l'auxiliaire reste dans |−⟩, sans intrication avec les entrées. `h` puis `x` le ramènent donc à |0⟩.
    why_it_works: |
      Une cible dans |−⟩ transforme chaque inversion en un signe, sans rien retenir de l'entrée. Tout circuit réversible qui répond par oui ou par non devient ainsi un oracle de phase, pour le prix d'un seul appel.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, out { ccx x0, x1, out; }
      qubit[3] q;
      ry(-pi / 2) q[2];
      oracle q[0], q[1], q[2];
      ry(pi / 2) q[2];
    wrong_answers:
    - note: The target is in |+⟩, which a flip leaves alone.
      diagnosis: kickback
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, out { ccx x0, x1, out; }
        qubit[3] q;
        h q[2];
        oracle q[0], q[1], q[2];
        h q[2];
    - note: The ancilla ends at 1.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, out { ccx x0, x1, out; }
        qubit[3] q;
        x q[2];
        h q[2];
        oracle q[0], q[1], q[2];
        h q[2];
    - note: The two calls of the example.
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, out { ccx x0, x1, out; }
        qubit[3] q;
        oracle q[0], q[1], q[2];
        z q[2];
        oracle q[0], q[1], q[2];
    - note: "Cheat: writes in the starter's sign and calls the box where it does nothing."
      diagnosis: relative_phase
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, out { ccx x0, x1, out; }
        qubit[3] q;
        cz q[0], q[1];
        h q[2];
        oracle q[0], q[1], q[2];
        h q[2];
    criteria:
      qubits: 3
      ancillas: [2]
      boxes:
      - {name: oracle, arguments: [x0, x1, out], max_calls: 1}
      cases:
      - bodies: {oracle: "ccx x0, x1, out;"}
        unitary: "cz q[0], q[1];"
      - bodies: {oracle: "cx x1, out;"}
        unitary: "z q[1];"
      - bodies: {oracle: "cx x0, out;"}
        unitary: "z q[0];"
      - bodies: {oracle: "cx x1, out; ccx x0, x1, out;"}
        unitary: "z q[1]; cz q[0], q[1];"
      - bodies: {oracle: "cx x0, out; ccx x0, x1, out;"}
        unitary: "z q[0]; cz q[0], q[1];"
      - bodies: {oracle: "cx x0, out; cx x1, out;"}
        unitary: "z q[0]; z q[1];"
      - bodies: {oracle: "x out; cx x0, out;"}
        unitary: "z q[0];"
      - bodies: {oracle: "x out; cx x1, out;"}
        unitary: "z q[1];"
      - bodies: {oracle: "x out; ccx x0, x1, out;"}
        unitary: "cz q[0], q[1];"
      - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x1, out;"}
        unitary: "z q[0]; z q[1]; cz q[0], q[1];"
      - bodies: {oracle: "x out; cx x0, out; cx x1, out;"}
        unitary: "z q[0]; z q[1];"
      - bodies: {oracle: "x out; cx x0, out; ccx x0, x1, out;"}
        unitary: "z q[0]; cz q[0], q[1];"
      - bodies: {oracle: "x out; cx x1, out; ccx x0, x1, out;"}
        unitary: "z q[1]; cz q[0], q[1];"
      - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x0, x1, out;"}
        unitary: "z q[0]; z q[1]; cz q[0], q[1];"
      - bodies: {oracle: ""}
        unitary: "id q[0];"
      - bodies: {oracle: "x out;"}
        unitary: "id q[0];"
    en:
      prompt: |
        The box `oracle x0, x1, out` flips `out` when a hidden function f is 1. Turn it into a phase oracle, with **a single call**.

        On 3 qubits, your circuit must change the sign of |x⟩ when f(x) = 1 and change nothing else, with x0 = q[0] and x1 = q[1]. The ancilla q[2] starts at 0 and must return to 0. Do not prepare q[0] and q[1]: they are tried in every state. No measurement or `reset` along the way. Keep the definition of the box and call it with no modifier: its body will be replaced with each of the 16 possible functions.
      hint: Prepare the ancilla before the call, and undo that preparation after it.
      hints:
      - What becomes of (|0⟩ − |1⟩)/√2 when |0⟩ and |1⟩ are exchanged?
      - Flipping a target in |−⟩ multiplies the term by −1, and the target stays in |−⟩. You then only have to bring it back to |0⟩.
      - Apply `x` then `h` to q[2], call the box, and finish with the same two gates in reverse order.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, out { ccx x0, x1, out; }
        qubit[3] q;
        // Inputs: q[0] and q[1]. Ancilla: q[2].
        oracle q[0], q[1], q[2];
      explanation: |
        `x` then `h` put the ancilla in |−⟩. When f(x) = 1 the box flips it, which gives −|−⟩: the term changes sign. In every case the ancilla stays in |−⟩, not entangled with the inputs. So `h` then `x` bring it back to |0⟩.
      why_it_works: |
        A target in |−⟩ turns every flip into a sign, and remembers nothing of the input. Any reversible circuit that answers yes or no thus becomes a phase oracle, for the price of a single call.

- id: 2
  title: L'algorithme de Simon
  concept: |
    Voici une fonction dont le résultat compte plusieurs bits. Elle cache un secret s, une suite de bits non nulle : **les entrées x et x ⊕ s donnent le même résultat**, et aucune autre ne le donne. Le ⊕ se fait bit par bit. Comment trouver s ?

    Classiquement, il faut tomber sur deux entrées jumelles. Avec 100 bits, cela demande environ un million de milliards d'appels. L'algorithme de Simon se contente d'une centaine.

    Mets les entrées en superposition uniforme, laisse les qubits de sortie à 0, et appelle la boîte. Entrées et sorties sont maintenant intriquées. Si tu mesurais les sorties, il ne resterait que les deux entrées compatibles avec la valeur lue :

    (|x⟩ + |x ⊕ s⟩)/√2

    Inutile de faire cette mesure : des termes dont les sorties diffèrent n'interfèrent de toute façon plus.

    Lire les entrées maintenant donnerait un seul jumeau, au hasard. Applique-leur plutôt des `h`. Chaque résultat possible, noté y, reçoit alors deux contributions, une par jumeau. Elles s'annulent si y et s ont un nombre impair de 1 aux mêmes places. **Seuls sortent les y qui ont un nombre pair de 1 en commun avec s**, quel que soit x.

    Chaque tir fournit donc une contrainte sur s. Sur trois bits, lire `001` montre que le bit de droite de s vaut 0. Lire `110` montre que les deux autres sont égaux. Comme s n'est pas nul, s = `110`. Avec n bits, à peine plus de n tirs suffisent en général.

    Le circuit produit des contraintes, et un calcul classique conclut : l'algorithme de Shor reprendra ce plan.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[3] q;
    bit[3] c;
    // Deux jumeaux pour s = 110, préparés à la main : 001 et 111
    x q[0];
    h q[1];
    cx q[1], q[2];
    // Les faire interférer
    h q;
    c = measure q;
  what_to_observe: |
    Lance l'exemple, qui montre la fin de l'algorithme sur une seule paire de jumeaux. Seuls `000`, `001`, `110` et `111` sortent, à 25 % chacun : ils ont zéro ou deux 1 en commun avec s = `110`. Les quatre autres résultats se sont annulés. Sans crochets, `h q;` agit sur tous les qubits du registre. Attention dans l'exercice : `q` y contient aussi les sorties, qui doivent rester à 0 jusqu'à l'appel.
  promises:
    probabilities: {"000": 0.25, "001": 0.25, "110": 0.25, "111": 0.25}
  explore: |
    Supprime `x q[0];` : les jumeaux deviennent `000` et `110`. Les résultats changent-ils ? Ajoute ensuite `cx q[1], q[0];` avant `h q;`, et retrouve le nouveau secret à partir des seuls résultats.
  en:
    title: Simon's algorithm
    concept: |
      Here is a function whose result has several bits. It hides a secret s, a string of bits that are not all 0: **the inputs x and x ⊕ s give the same result**, and no other input gives it. The ⊕ is taken bit by bit. How can we find s?

      Classically, you have to stumble on two twin inputs. With 100 bits, that takes about a million billion calls. Simon's algorithm makes do with about a hundred.

      Put the inputs in uniform superposition, leave the output qubits at 0, and call the box. Inputs and outputs are now entangled. If you measured the outputs, only the two inputs that fit the value you read would remain:

      (|x⟩ + |x ⊕ s⟩)/√2

      There is no need to make that measurement: terms whose outputs differ no longer interfere anyway.

      Reading the inputs now would give a single twin, at random. Apply `h` to them instead. Each outcome y then receives two contributions, one from each twin. They cancel if y and s have an odd number of 1s in the same places. **The only y that come up share an even number of 1s with s**, whatever x is.

      So each shot gives a constraint on s. On three bits, reading `001` shows that the right-hand bit of s is 0. Reading `110` shows that the other two are equal. As s is not zero, s = `110`. With n bits, little more than n shots is usually enough.

      The circuit produces constraints, and a classical calculation concludes: Shor's algorithm will follow the same plan.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      bit[3] c;
      // Two twins for s = 110, prepared by hand: 001 and 111
      x q[0];
      h q[1];
      cx q[1], q[2];
      // Make them interfere
      h q;
      c = measure q;
    what_to_observe: |
      Run the example, which shows the end of the algorithm on a single pair of twins. Only `000`, `001`, `110` and `111` come up, at 25% each: they share zero or two 1s with s = `110`. The other four outcomes have cancelled. Without square brackets, `h q;` acts on every qubit of the register. Take care in the exercise: there, `q` also holds the outputs, which must stay at 0 until the call.
    explore: |
      Delete `x q[0];`: the twins become `000` and `110`. Do the outcomes change? Then add `cx q[1], q[0];` before `h q;`, and work out the new secret from the outcomes alone.
  exercises:
  - id: 5-2-a
    prompt: |
      La boîte `oracle x0, x1, x2, out0, out1` ajoute f(x), par ou exclusif, à ses deux derniers qubits. f cache un secret s de trois bits, comme dans la leçon.

      Sur 5 qubits et en **un seul appel**, produis une contrainte sur s : les quatre y qui ont un nombre pair de 1 en commun avec s doivent sortir avec la même probabilité, et les autres jamais. Lis le résultat y dans tes trois premiers bits : c[0] correspond à x0, c[1] à x1 et c[2] à x2. Les mesures viennent en dernier. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé, pour chacun des sept secrets.
    hint: Les sorties partent de 0, et ce sont les entrées que l'on fait interférer puis que l'on mesure.
    hints:
    - L'exemple prépare les jumeaux à la main. Dans quel état mettre les entrées pour que la boîte le fasse à ta place ?
    - Il faut une couche de `h` sur les entrées avant l'appel, et une autre après. Pas de |−⟩ ici, car les sorties doivent retenir f(x).
    - Applique `h` à q[0], q[1] et q[2], appelle la boîte sur les cinq qubits dans l'ordre, applique de nouveau ces trois `h`, puis mesure ces trois qubits.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 {
        cx x0, out0;
        cx x1, out0;
        cx x2, out1;
      }
      qubit[5] q;
      bit[3] c;
      // Entrées : q[0] à q[2]. Sorties : q[3] et q[4]. Ici, s = 011.
      oracle q[0], q[1], q[2], q[3], q[4];
      for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 {
        cx x0, out0;
        cx x1, out0;
        cx x2, out1;
      }
      qubit[5] q;
      bit[3] c;
      for int i in [0:2] { h q[i]; }
      oracle q[0], q[1], q[2], q[3], q[4];
      for int i in [0:2] { h q[i]; }
      for int i in [0:2] { c[i] = measure q[i]; }
    explanation: |
      Les premiers `h` donnent la même amplitude aux huit entrées. La boîte les regroupe en quatre paires de jumeaux, une par valeur de f. Les seconds `h` font interférer les deux termes de chaque paire, et toutes les paires éliminent les mêmes y. Avec la boîte de départ, tu lis `000`, `011`, `100` ou `111` : le seul secret qui convient est `011`.
    why_it_works: |
      Deux entrées jumelles laissent les sorties dans le même état : elles seules peuvent interférer. Leurs contributions s'annulent pour tout y qui a un nombre impair de 1 en commun avec s. Deux résultats non nuls et différents suffisent alors à déterminer s.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 {
        cx x0, out0;
        cx x1, out0;
        cx x2, out1;
      }
      qubit[5] q;
      bit[5] c;
      for int i in [2:4] { ry(pi / 2) q[i]; }
      oracle q[2], q[3], q[4], q[0], q[1];
      for int i in [0:1] { c[i + 3] = measure q[i]; }
      for int i in [2:4] { ry(-pi / 2) q[i]; }
      for int i in [0:2] { c[i] = measure q[i + 2]; }
    wrong_answers:
    - note: The twins are read before they interfere.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 {
          cx x0, out0;
          cx x1, out0;
          cx x2, out1;
        }
        qubit[5] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        oracle q[0], q[1], q[2], q[3], q[4];
        for int i in [0:2] { c[i] = measure q[i]; }
    - note: The result is read backwards.
      diagnosis: bit_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 {
          cx x0, out0;
          cx x1, out0;
          cx x2, out1;
        }
        qubit[5] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        oracle q[0], q[1], q[2], q[3], q[4];
        for int i in [0:2] { h q[i]; }
        for int i in [0:2] { c[2 - i] = measure q[i]; }
    - note: "Cheat: writes in the results for the starter's secret."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 {
          cx x0, out0;
          cx x1, out0;
          cx x2, out1;
        }
        qubit[5] q;
        bit[3] c;
        oracle q[0], q[1], q[2], q[3], q[4];
        h q[0];
        cx q[0], q[1];
        h q[2];
        for int i in [0:2] { c[i] = measure q[i]; }
    criteria:
      qubits: 5
      read: [0, 1, 2]
      boxes:
      - {name: oracle, arguments: [x0, x1, x2, out0, out1], max_calls: 1}
      cases:
      - bodies: {oracle: "cx x0, out0; cx x1, out0; cx x2, out1;"}
        distribution: {"000": 0.25, "011": 0.25, "100": 0.25, "111": 0.25}
      - bodies: {oracle: "cx x1, out0; cx x2, out1;"}
        distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
      - bodies: {oracle: "cx x2, out0; cx x0, out1;"}
        distribution: {"000": 0.25, "001": 0.25, "100": 0.25, "101": 0.25}
      - bodies: {oracle: "x out0; cx x0, out0; cx x1, out1;"}
        distribution: {"000": 0.25, "001": 0.25, "010": 0.25, "011": 0.25}
      - bodies: {oracle: "cx x0, out0; cx x2, out0; cx x1, out1;"}
        distribution: {"000": 0.25, "010": 0.25, "101": 0.25, "111": 0.25}
      - bodies: {oracle: "cx x1, out0; cx x2, out0; x out1; cx x0, out1;"}
        distribution: {"000": 0.25, "001": 0.25, "110": 0.25, "111": 0.25}
      - bodies: {oracle: "cx x0, out0; cx x2, out0; cx x1, out1; cx x2, out1;"}
        distribution: {"000": 0.25, "011": 0.25, "101": 0.25, "110": 0.25}
      - bodies: {oracle: "x out0; cx x2, out0; cx x0, out1; cx x1, out1; cx x2, out1;"}
        distribution: {"000": 0.25, "011": 0.25, "100": 0.25, "111": 0.25}
    en:
      prompt: |
        The box `oracle x0, x1, x2, out0, out1` adds f(x), by exclusive or, to its last two qubits. f hides a three-bit secret s, as in the lesson.

        On 5 qubits and with **a single call**, produce a constraint on s: the four y that share an even number of 1s with s must come up with equal probability, and the others never. Read y into your first three bits: c[0] goes with x0, c[1] with x1 and c[2] with x2. Measurements come last. Keep the definition of the box and call it with no modifier: its body will be replaced, for each of the seven secrets.
      hint: The outputs start at 0, and it is the inputs that you make interfere and then measure.
      hints:
      - The example prepares the twins by hand. What state should the inputs be in for the box to do that for you?
      - You need one layer of `h` on the inputs before the call, and another after it. No |−⟩ here, because the outputs must remember f(x).
      - Apply `h` to q[0], q[1] and q[2], call the box on the five qubits in order, apply those three `h` gates again, then measure those three qubits.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 {
          cx x0, out0;
          cx x1, out0;
          cx x2, out1;
        }
        qubit[5] q;
        bit[3] c;
        // Inputs: q[0] to q[2]. Outputs: q[3] and q[4]. Here, s = 011.
        oracle q[0], q[1], q[2], q[3], q[4];
        for int i in [0:2] { c[i] = measure q[i]; }
      explanation: |
        The first `h` gates give all eight inputs the same amplitude. The box groups them into four pairs of twins, one for each value of f. The second `h` gates make the two terms of each pair interfere, and every pair rules out the same y. With the starter's box you read `000`, `011`, `100` or `111`: the only secret that fits is `011`.
      why_it_works: |
        Two twin inputs leave the outputs in the same state, so they alone can interfere. Their contributions cancel for every y that shares an odd number of 1s with s. Two different non-zero outcomes are then enough to fix s.

- id: 3
  title: Plusieurs bonnes réponses
  concept: |
    Que devient l'algorithme de Grover quand l'oracle marque M éléments parmi N, au lieu d'un seul ? Le circuit reste le même. On part de la superposition uniforme, puis on répète un *tour* : l'oracle, suivi de la diffusion. Seul le **nombre de tours** change.

    Pour le trouver, représente l'état par une flèche dans un plan. L'axe horizontal est la superposition des éléments non marqués, l'axe vertical celle des éléments marqués. Si la flèche fait un angle α avec l'horizontale, tu lis un élément marqué avec la probabilité sin²α.

    Au départ, cette probabilité vaut M/N. La flèche part donc de l'angle θ tel que

    sin θ = √(M/N)

    **Chaque tour la fait pivoter de 2θ.** Après k tours, elle est à l'angle (2k + 1)θ. Il faut s'arrêter le plus près possible de 90°.

    Avec un élément marqué parmi 8, θ ≈ 20,7° : deux tours mènent à 103,5°, soit 94,5 % de réussite. Avec deux éléments parmi 8, θ = 30° : un seul tour mène exactement à 90°. Un deuxième pousserait la flèche jusqu'à 150°, et la réussite retomberait à 25 %.

    Plus il y a de bonnes réponses, moins il faut de tours, et **en faire trop dégrade le résultat**. Seule la proportion M/N compte. Quant aux éléments marqués, l'algorithme les traite à égalité : chaque tir réussi en donne un, au hasard.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    // Marque 011 et 110
    gate oracle x0, x1, x2 {
      negctrl @ ctrl @ z x2, x1, x0;
      negctrl @ ctrl @ z x0, x1, x2;
    }
    qubit[3] q;
    bit[3] c;
    h q;
    for int k in [1:1] {
      oracle q[0], q[1], q[2];
      // Diffusion
      h q;
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      h q;
    }
    c = measure q;
  what_to_observe: |
    Lance l'exemple : deux éléments marqués parmi huit, un seul tour. Tu lis `011` ou `110`, à 50 % chacun, et jamais rien d'autre. La flèche est exactement verticale.
  promises:
    probabilities: {"011": 0.5, "110": 0.5}
  explore: |
    Remplace `[1:1]` par `[1:2]`, `[1:3]` puis `[1:4]`, en prévoyant chaque fois l'angle de la flèche. Remplace ensuite le contenu de l'oracle par `z x0;`, qui marque la moitié des éléments : un nombre de tours fait-il mieux que le hasard ?
  en:
    title: Several right answers
    concept: |
      What becomes of Grover's algorithm when the oracle marks M items out of N, instead of just one? The circuit stays the same. Start from the uniform superposition, then repeat a *round*: the oracle, followed by the diffusion. Only the **number of rounds** changes.

      To find it, picture the state as an arrow in a plane. The horizontal axis is the superposition of the unmarked items, the vertical axis that of the marked ones. If the arrow makes an angle α with the horizontal, you read a marked item with probability sin²α.

      At the start, that probability is M/N. So the arrow sets off from the angle θ for which

      sin θ = √(M/N)

      **Each round turns it by 2θ.** After k rounds it is at the angle (2k + 1)θ. You should stop as close as possible to 90°.

      With one marked item out of 8, θ ≈ 20.7°: two rounds lead to 103.5°, which is 94.5% success. With two items out of 8, θ = 30°: a single round leads to exactly 90°. A second would push the arrow on to 150°, and success would fall back to 25%.

      The more right answers there are, the fewer rounds you need, and **doing too many spoils the result**. Only the proportion M/N matters. As for the marked items, the algorithm treats them alike: each successful shot gives one of them, at random.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      // Marks 011 and 110
      gate oracle x0, x1, x2 {
        negctrl @ ctrl @ z x2, x1, x0;
        negctrl @ ctrl @ z x0, x1, x2;
      }
      qubit[3] q;
      bit[3] c;
      h q;
      for int k in [1:1] {
        oracle q[0], q[1], q[2];
        // Diffusion
        h q;
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q;
        h q;
      }
      c = measure q;
    what_to_observe: |
      Run the example: two marked items out of eight, a single round. You read `011` or `110`, at 50% each, and never anything else. The arrow is exactly vertical.
    explore: |
      Replace `[1:1]` with `[1:2]`, `[1:3]` and then `[1:4]`, predicting the angle of the arrow each time. Then replace the body of the oracle with `z x0;`, which marks half the items: does any number of rounds beat chance?
  exercises:
  - id: 5-3-a
    prompt: |
      L'oracle de phase `oracle x0, x1, x2, x3` marque **2 éléments parmi 16**. Lis l'un ou l'autre avec une probabilité totale d'au moins 94 %.

      Utilise 4 qubits et 4 bits, c[0] correspondant à x0 et c[3] à x3. Appelle la boîte de 1 à 4 fois, sans modificateur : à toi de voir combien de tours il faut. Garde sa définition : son contenu sera remplacé par d'autres paires d'éléments.
    hint: Calcule θ, puis cherche le k qui amène (2k + 1)θ le plus près de 90°.
    hints:
    - Que vaut M/N ? As-tu déjà rencontré cette proportion dans la leçon ?
    - 2 parmi 16, c'est 1 parmi 8, donc θ ≈ 20,7°. La diffusion doit maintenant porter sur quatre qubits.
    - Après `h q;`, fais deux tours. Dans la diffusion, la porte centrale devient `ctrl(3) @ z q[0], q[1], q[2], q[3];`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, x3 {
        negctrl(2) @ ctrl @ z x2, x3, x0, x1;
        negctrl @ ctrl(2) @ z x1, x0, x2, x3;
      }
      qubit[4] q;
      bit[4] c;
      // Ici, la boîte marque 0011 et 1101.
      h q;
      oracle q[0], q[1], q[2], q[3];
      c = measure q;
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, x3 {
        negctrl(2) @ ctrl @ z x2, x3, x0, x1;
        negctrl @ ctrl(2) @ z x1, x0, x2, x3;
      }
      qubit[4] q;
      bit[4] c;
      h q;
      for int k in [1:2] {
        oracle q[0], q[1], q[2], q[3];
        h q;
        x q;
        ctrl(3) @ z q[0], q[1], q[2], q[3];
        x q;
        h q;
      }
      c = measure q;
    explanation: |
      sin θ = √(2/16) donne θ ≈ 20,7°. Un tour mène à 62,1°, soit 78,1 % de réussite ; deux tours à 103,5°, soit 94,5 %. Trois tours, le bon choix pour un seul élément parmi 16, mèneraient à 144,9°, soit 33 % seulement.
    why_it_works: |
      La vitesse à laquelle l'état pivote vers les éléments marqués dépend de leur proportion, pas de leur identité. Chercher 2 éléments parmi 16 n'est donc pas plus long que d'en chercher 1 parmi 8.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, x3 {
        negctrl(2) @ ctrl @ z x2, x3, x0, x1;
        negctrl @ ctrl(2) @ z x1, x0, x2, x3;
      }
      gate step x0, x1, x2, x3 {
        oracle x0, x1, x2, x3;
        z x3;
        h x0; h x1; h x2;
        negctrl(3) @ x x0, x1, x2, x3;
        h x0; h x1; h x2;
        z x3;
      }
      qubit[4] q;
      bit[4] c;
      ry(pi / 2) q;
      step q[0], q[1], q[2], q[3];
      step q[0], q[1], q[2], q[3];
      c = measure q;
    wrong_answers:
    - note: Three rounds, as for a single item among 16.
      diagnosis: iterations
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, x3 {
          negctrl(2) @ ctrl @ z x2, x3, x0, x1;
          negctrl @ ctrl(2) @ z x1, x0, x2, x3;
        }
        qubit[4] q;
        bit[4] c;
        h q;
        for int k in [1:3] {
          oracle q[0], q[1], q[2], q[3];
          h q; x q; ctrl(3) @ z q[0], q[1], q[2], q[3]; x q; h q;
        }
        c = measure q;
    - note: One round, as in the example.
      diagnosis: iterations
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, x3 {
          negctrl(2) @ ctrl @ z x2, x3, x0, x1;
          negctrl @ ctrl(2) @ z x1, x0, x2, x3;
        }
        qubit[4] q;
        bit[4] c;
        h q;
        oracle q[0], q[1], q[2], q[3];
        h q; x q; ctrl(3) @ z q[0], q[1], q[2], q[3]; x q; h q;
        c = measure q;
    - note: "Cheat: writes in one of the starter's items."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, x3 {
          negctrl(2) @ ctrl @ z x2, x3, x0, x1;
          negctrl @ ctrl(2) @ z x1, x0, x2, x3;
        }
        qubit[4] q;
        bit[4] c;
        x q[0];
        x q[1];
        oracle q[0], q[1], q[2], q[3];
        c = measure q;
    criteria:
      qubits: 4
      boxes:
      - {name: oracle, arguments: [x0, x1, x2, x3], max_calls: 4}
      cases:
      - bodies: {oracle: "negctrl(2) @ ctrl @ z x2, x3, x0, x1; negctrl @ ctrl(2) @ z x1, x0, x2, x3;"}
        accepted_outcomes: {bitstrings: ["0011", "1101"], min_probability: 0.94}
      - bodies: {oracle: "negctrl @ ctrl(2) @ z x0, x1, x2, x3; ctrl(3) @ z x0, x1, x2, x3;"}
        accepted_outcomes: {bitstrings: ["1110", "1111"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(3) @ z x1, x2, x3, x0; negctrl(3) @ z x0, x2, x3, x1;"}
        accepted_outcomes: {bitstrings: ["0001", "0010"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(3) @ z x0, x1, x3, x2; negctrl(2) @ ctrl @ z x0, x3, x1, x2;"}
        accepted_outcomes: {bitstrings: ["0100", "0110"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(2) @ ctrl @ z x1, x3, x0, x2; negctrl(2) @ ctrl @ z x0, x2, x1, x3;"}
        accepted_outcomes: {bitstrings: ["0101", "1010"], min_probability: 0.94}
      - bodies: {oracle: "negctrl @ ctrl(2) @ z x3, x0, x1, x2; negctrl(3) @ z x0, x1, x2, x3;"}
        accepted_outcomes: {bitstrings: ["0111", "1000"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(2) @ ctrl @ z x1, x2, x0, x3; negctrl @ ctrl(2) @ z x2, x0, x1, x3;"}
        accepted_outcomes: {bitstrings: ["1001", "1011"], min_probability: 0.94}
      - bodies: {oracle: "x x3; negctrl(3) @ z x0, x1, x2, x3; x x3; negctrl(2) @ ctrl @ z x0, x1, x2, x3;"}
        accepted_outcomes: {bitstrings: ["0000", "1100"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(2) @ ctrl @ z x0, x3, x1, x2; negctrl(2) @ ctrl @ z x1, x2, x0, x3;"}
        accepted_outcomes: {bitstrings: ["0110", "1001"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(3) @ z x0, x2, x3, x1; negctrl @ ctrl(2) @ z x1, x0, x2, x3;"}
        accepted_outcomes: {bitstrings: ["0010", "1101"], min_probability: 0.94}
      - bodies: {oracle: "negctrl(3) @ z x1, x2, x3, x0; negctrl @ ctrl(2) @ z x3, x0, x1, x2;"}
        accepted_outcomes: {bitstrings: ["0001", "0111"], min_probability: 0.94}
      - bodies: {oracle: "x x3; negctrl(3) @ z x0, x1, x2, x3; x x3; ctrl(3) @ z x0, x1, x2, x3;"}
        accepted_outcomes: {bitstrings: ["0000", "1111"], min_probability: 0.94}
    en:
      prompt: |
        The phase oracle `oracle x0, x1, x2, x3` marks **2 items out of 16**. Read one or the other with a total probability of at least 94%.

        Use 4 qubits and 4 bits, with c[0] going with x0 and c[3] with x3. Call the box 1 to 4 times, with no modifier: it is for you to work out how many rounds you need. Keep its definition: its body will be replaced with other pairs of items.
      hint: Work out θ, then look for the k that brings (2k + 1)θ closest to 90°.
      hints:
      - What is M/N? Have you already met that proportion in the lesson?
      - 2 out of 16 is 1 out of 8, so θ ≈ 20.7°. The diffusion must now cover four qubits.
      - After `h q;`, do two rounds. In the diffusion, the middle gate becomes `ctrl(3) @ z q[0], q[1], q[2], q[3];`.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, x3 {
          negctrl(2) @ ctrl @ z x2, x3, x0, x1;
          negctrl @ ctrl(2) @ z x1, x0, x2, x3;
        }
        qubit[4] q;
        bit[4] c;
        // Here the box marks 0011 and 1101.
        h q;
        oracle q[0], q[1], q[2], q[3];
        c = measure q;
      explanation: |
        sin θ = √(2/16) gives θ ≈ 20.7°. One round leads to 62.1°, which is 78.1% success; two rounds to 103.5°, which is 94.5%. Three rounds, the right choice for a single item out of 16, would lead to 144.9°, which is only 33%.
      why_it_works: |
        How fast the state turns towards the marked items depends on their proportion, not on which they are. So looking for 2 items out of 16 takes no longer than looking for 1 out of 8.

- id: 4
  title: Résoudre une formule logique
  concept: |
    Pour écrire un oracle, ne faut-il pas déjà connaître la réponse ? Non : il suffit de savoir la **vérifier**.

    Prenons trois invités possibles, et un bit par invité, à 1 s'il vient. Il y a des contraintes : « x0 ou x1 doit venir », « x0 ne vient pas, ou alors x2 vient aussi »… Une telle contrainte, un OU de bits ou de leurs contraires, s'appelle une **clause**. Trouver des valeurs qui satisfont toutes les clauses à la fois, c'est le problème **SAT**. Vérifier une proposition est facile ; en trouver une bonne peut être très long.

    Chaque clause devient un petit circuit réversible, comme ton OU du module précédent. L'oracle de phase les assemble en trois temps :

    1. calcule chaque clause dans son propre auxiliaire ;
    2. change le signe si **tous** ces auxiliaires valent 1 : `cz` pour deux clauses, `ctrl(2) @ z` pour trois ;
    3. décalcule les clauses, en les appelant une seconde fois.

    Sans la troisième étape, les auxiliaires retiendraient quelles clauses chaque proposition satisfait, et la diffusion ne pourrait plus faire interférer toutes les amplitudes.

    Le reste est l'algorithme de Grover habituel. Les `h` du début et la diffusion ne portent que sur les **variables** : les auxiliaires ne font pas partie de ce que l'on cherche.

    Pour n variables et une seule solution, il faut de l'ordre de √(2ⁿ) tours, contre 2ⁿ essais à l'aveugle. Le gain est réel, mais le coût reste exponentiel : Grover ne rend pas SAT facile.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    // x0 OU x1
    gate clause_a x0, x1, out { negctrl(2) @ x x0, x1, out; x out; }
    // (NON x0) OU (NON x1)
    gate clause_b x0, x1, out { ccx x0, x1, out; x out; }
    qubit[4] q;
    h q[0];
    h q[1];
    clause_a q[0], q[1], q[2];
    clause_b q[0], q[1], q[3];
    cz q[2], q[3];
    clause_b q[0], q[1], q[3];
    clause_a q[0], q[1], q[2];
  what_to_observe: |
    Lance l'exemple en demandant le vecteur d'état. C'est l'oracle seul, pour deux variables et deux clauses : « au moins un des deux » et « pas les deux ». Les solutions |0001⟩ et |0010⟩ ont l'amplitude −1/2, tandis que |0000⟩ et |0011⟩ gardent 1/2. Les deux auxiliaires, à gauche, sont à 0. Nulle part le circuit ne nomme les solutions.
  promises:
    state: {"0000": 1, "0001": -1, "0010": -1, "0011": 1}
  explore: |
    Supprime les deux derniers appels et lis, dans les auxiliaires, quelle clause rejette `00` et laquelle rejette `11`. Remets-les, puis remplace le contenu de `clause_b` par `cx x0, out;` : quelles sont les nouvelles solutions ?
  en:
    title: Solving a logical formula
    concept: |
      To write an oracle, must you not know the answer already? No: it is enough to be able to **check** it.

      Take three possible guests, with one bit each, set to 1 if that guest comes. There are constraints: "x0 or x1 must come", "x0 stays away, or else x2 comes too"… Such a constraint, an OR of bits or their opposites, is called a **clause**. Finding values that satisfy all the clauses together is the **SAT** problem. Checking a candidate is easy; finding a good one can take very long.

      Each clause becomes a small reversible circuit, like your OR from the last module. The phase oracle puts them together in three steps:

      1. compute each clause into an ancilla of its own;
      2. change the sign if **all** those ancillas are 1: `cz` for two clauses, `ctrl(2) @ z` for three;
      3. uncompute the clauses, by calling them a second time.

      Without the third step, the ancillas would remember which clauses each candidate satisfies, and the diffusion could no longer make all the amplitudes interfere.

      The rest is Grover's algorithm as usual. The opening `h` gates and the diffusion act on the **variables** only: the ancillas are no part of what we are looking for.

      For n variables and a single solution, it takes on the order of √(2ⁿ) rounds, against 2ⁿ blind tries. The gain is real, but the cost is still exponential: Grover does not make SAT easy.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      // x0 OR x1
      gate clause_a x0, x1, out { negctrl(2) @ x x0, x1, out; x out; }
      // (NOT x0) OR (NOT x1)
      gate clause_b x0, x1, out { ccx x0, x1, out; x out; }
      qubit[4] q;
      h q[0];
      h q[1];
      clause_a q[0], q[1], q[2];
      clause_b q[0], q[1], q[3];
      cz q[2], q[3];
      clause_b q[0], q[1], q[3];
      clause_a q[0], q[1], q[2];
    what_to_observe: |
      Run the example and ask for the statevector. This is the oracle alone, for two variables and two clauses: "at least one of the two" and "not both". The solutions |0001⟩ and |0010⟩ have amplitude −1/2, while |0000⟩ and |0011⟩ keep 1/2. The two ancillas, on the left, are at 0. Nowhere does the circuit name the solutions.
    explore: |
      Delete the last two calls and read, in the ancillas, which clause rejects `00` and which rejects `11`. Put them back, then replace the body of `clause_b` with `cx x0, out;`: what are the new solutions?
  exercises:
  - id: 5-4-a
    prompt: |
      Les boîtes `clause_a`, `clause_b` et `clause_c` prennent chacune `x0, x1, x2, out`, et inversent `out` quand leur clause est satisfaite. Exactement **2 des 8 propositions** satisfont les trois clauses. Lis l'une ou l'autre avec une probabilité totale d'au moins 99 %.

      Utilise 6 qubits, et lis x0, x1 et x2 dans tes trois premiers bits c[0], c[1] et c[2]. Appelle chaque boîte une ou deux fois, sans modificateur. Garde leurs définitions : leur contenu sera remplacé par d'autres clauses.
    hint: Calcule les clauses, change le signe, décalcule, puis diffuse sur les variables seulement.
    hints:
    - Combien de tours de Grover faut-il pour 2 éléments parmi 8 ? Et combien d'appels de chaque clause pour un tour ?
    - Un seul tour suffit. Son oracle calcule les clauses dans q[3], q[4] et q[5], change le signe quand les trois valent 1, puis les efface.
    - Après les trois appels, écris `ctrl(2) @ z q[3], q[4], q[5];` et répète-les. Termine par la diffusion sur q[0], q[1] et q[2], soit `h`, `x`, `ctrl(2) @ z`, `x`, `h`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      // x0 OU x1
      gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
      // (NON x0) OU x2
      gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
      // (NON x1) OU (NON x2)
      gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
      qubit[6] q;
      bit[3] c;
      for int i in [0:2] { h q[i]; }
      clause_a q[0], q[1], q[2], q[3];
      clause_b q[0], q[1], q[2], q[4];
      clause_c q[0], q[1], q[2], q[5];
      // À toi de continuer.
      for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
      gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
      gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
      qubit[6] q;
      bit[3] c;
      for int i in [0:2] { h q[i]; }

      clause_a q[0], q[1], q[2], q[3];
      clause_b q[0], q[1], q[2], q[4];
      clause_c q[0], q[1], q[2], q[5];
      ctrl(2) @ z q[3], q[4], q[5];
      clause_c q[0], q[1], q[2], q[5];
      clause_b q[0], q[1], q[2], q[4];
      clause_a q[0], q[1], q[2], q[3];

      for int i in [0:2] { h q[i]; x q[i]; }
      ctrl(2) @ z q[0], q[1], q[2];
      for int i in [0:2] { x q[i]; h q[i]; }

      for int i in [0:2] { c[i] = measure q[i]; }
    explanation: |
      Les trois auxiliaires valent tous 1 pour les solutions, et pour elles seules : `ctrl(2) @ z` change leur signe. Les seconds appels remettent les auxiliaires à 0, puis la diffusion agit sur les variables. Avec 2 solutions parmi 8, θ = 30° et ce seul tour réussit à coup sûr. Pour les clauses de départ, tu lis `010` ou `101`.
    why_it_works: |
      Ton circuit ne connaît pas les solutions : il sait seulement les reconnaître, clause par clause. L'interférence transforme ce vérificateur en chercheur, et la même construction vaut pour tout problème dont on sait vérifier les réponses.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
      gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
      gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
      qubit[6] q;
      bit[6] c;
      for int i in [0:2] { h q[i]; }
      clause_a q[0], q[1], q[2], q[3];
      clause_b q[0], q[1], q[2], q[4];
      ccx q[3], q[4], q[5];
      h q[5];
      clause_c q[0], q[1], q[2], q[5];
      h q[5];
      ccx q[3], q[4], q[5];
      clause_b q[0], q[1], q[2], q[4];
      clause_a q[0], q[1], q[2], q[3];
      for int i in [0:2] { ry(pi / 2) q[i]; }
      ctrl(2) @ z q[0], q[1], q[2];
      for int i in [0:2] { ry(-pi / 2) q[i]; }
      c = measure q;
    wrong_answers:
    - note: The clauses are not uncomputed.
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
        gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
        gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
        qubit[6] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        clause_a q[0], q[1], q[2], q[3];
        clause_b q[0], q[1], q[2], q[4];
        clause_c q[0], q[1], q[2], q[5];
        ctrl(2) @ z q[3], q[4], q[5];
        for int i in [0:2] { h q[i]; x q[i]; }
        ctrl(2) @ z q[0], q[1], q[2];
        for int i in [0:2] { x q[i]; h q[i]; }
        for int i in [0:2] { c[i] = measure q[i]; }
    - note: Flips an ancilla where a sign was needed.
      diagnosis: wrong_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
        gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
        gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
        qubit[6] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        clause_a q[0], q[1], q[2], q[3];
        clause_b q[0], q[1], q[2], q[4];
        clause_c q[0], q[1], q[2], q[5];
        ccx q[3], q[4], q[5];
        clause_c q[0], q[1], q[2], q[5];
        clause_b q[0], q[1], q[2], q[4];
        clause_a q[0], q[1], q[2], q[3];
        for int i in [0:2] { h q[i]; x q[i]; }
        ctrl(2) @ z q[0], q[1], q[2];
        for int i in [0:2] { x q[i]; h q[i]; }
        for int i in [0:2] { c[i] = measure q[i]; }
    - note: "Cheat: solves the starter's formula by hand and writes a solution in."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
        gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
        gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
        qubit[6] q;
        bit[3] c;
        x q[1];
        clause_a q[0], q[1], q[2], q[3];
        clause_b q[0], q[1], q[2], q[4];
        clause_c q[0], q[1], q[2], q[5];
        for int i in [0:2] { c[i] = measure q[i]; }
    criteria:
      qubits: 6
      read: [0, 1, 2]
      boxes:
      - {name: clause_a, arguments: [x0, x1, x2, out], max_calls: 2}
      - {name: clause_b, arguments: [x0, x1, x2, out], max_calls: 2}
      - {name: clause_c, arguments: [x0, x1, x2, out], max_calls: 2}
      cases:
      - bodies:
          clause_a: "negctrl(2) @ x x0, x1, out; x out;"
          clause_b: "ctrl @ negctrl @ x x0, x2, out; x out;"
          clause_c: "ccx x1, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["010", "101"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl @ negctrl @ x x1, x0, out; x out;"
          clause_b: "ccx x0, x2, out; x out;"
          clause_c: "negctrl(2) @ x x1, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["011", "100"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl @ negctrl @ x x2, x0, out; x out;"
          clause_b: "ctrl @ negctrl @ x x0, x1, out; x out;"
          clause_c: "ctrl @ negctrl @ x x1, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["000", "111"], min_probability: 0.99}
      - bodies:
          clause_a: "ccx x0, x1, out; x out;"
          clause_b: "ctrl @ negctrl @ x x2, x1, out; x out;"
          clause_c: "negctrl(2) @ x x0, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["001", "110"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl @ negctrl(2) @ x x0, x1, x2, out; x out;"
          clause_b: "ctrl @ negctrl @ x x2, x0, out; x out;"
          clause_c: "cx x1, out; x out;"
        accepted_outcomes: {bitstrings: ["000", "101"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl(2) @ negctrl @ x x1, x2, x0, out; x out;"
          clause_b: "negctrl(2) @ x x1, x2, out; x out;"
          clause_c: "cx x0, out; x out;"
        accepted_outcomes: {bitstrings: ["010", "100"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl @ negctrl @ x x0, x1, out; x out;"
          clause_b: "ctrl(2) @ negctrl @ x x1, x2, x0, out; x out;"
          clause_c: "cx x2, out;"
        accepted_outcomes: {bitstrings: ["100", "111"], min_probability: 0.99}
      - bodies:
          clause_a: "negctrl(2) @ x x1, x2, out; x out;"
          clause_b: "cx x0, out;"
          clause_c: "ccx x1, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["011", "101"], min_probability: 0.99}
      - bodies:
          clause_a: "negctrl(2) @ x x0, x1, out; x out;"
          clause_b: "ctrl @ negctrl @ x x0, x1, out; x out;"
          clause_c: "ctrl @ negctrl @ x x1, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["110", "111"], min_probability: 0.99}
      - bodies:
          clause_a: "ctrl @ negctrl @ x x2, x0, out; x out;"
          clause_b: "ctrl @ negctrl @ x x0, x2, out; x out;"
          clause_c: "ccx x0, x2, out; x out;"
        accepted_outcomes: {bitstrings: ["000", "010"], min_probability: 0.99}
    en:
      prompt: |
        The boxes `clause_a`, `clause_b` and `clause_c` each take `x0, x1, x2, out`, and flip `out` when their clause is satisfied. Exactly **2 of the 8 candidates** satisfy all three clauses. Read one or the other with a total probability of at least 99%.

        Use 6 qubits, and read x0, x1 and x2 into your first three bits c[0], c[1] and c[2]. Call each box once or twice, with no modifier. Keep their definitions: their bodies will be replaced with other clauses.
      hint: Compute the clauses, change the sign, uncompute, then diffuse on the variables only.
      hints:
      - How many Grover rounds do 2 items out of 8 need? And how many calls of each clause does one round take?
      - One round is enough. Its oracle computes the clauses into q[3], q[4] and q[5], changes the sign when all three are 1, then erases them.
      - After the three calls, write `ctrl(2) @ z q[3], q[4], q[5];` and repeat them. Finish with the diffusion on q[0], q[1] and q[2], that is `h`, `x`, `ctrl(2) @ z`, `x`, `h`.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        // x0 OR x1
        gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
        // (NOT x0) OR x2
        gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
        // (NOT x1) OR (NOT x2)
        gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
        qubit[6] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        clause_a q[0], q[1], q[2], q[3];
        clause_b q[0], q[1], q[2], q[4];
        clause_c q[0], q[1], q[2], q[5];
        // Carry on from here.
        for int i in [0:2] { c[i] = measure q[i]; }
      explanation: |
        The three ancillas are all 1 for the solutions, and for them alone: `ctrl(2) @ z` changes their sign. The second calls return the ancillas to 0, then the diffusion acts on the variables. With 2 solutions out of 8, θ = 30° and this single round is certain to succeed. For the starter's clauses you read `010` or `101`.
      why_it_works: |
        Your circuit does not know the solutions: it can only recognise them, clause by clause. Interference turns that checker into a finder, and the same construction works for any problem whose answers you can check.

- id: 5
  title: Un miroir pour chaque état
  concept: |
    Pourquoi la diffusion s'écrit-elle `h`, `x`, un `z` contrôlé, `x`, `h` ? Regardons-la de l'intérieur vers l'extérieur.

    Au centre, le `z` contrôlé change le signe de |11…1⟩. Entouré de `x`, il change le signe de |00…0⟩, et de lui seul. Les `h`, enfin, font l'aller-retour entre la superposition uniforme et |00…0⟩. Au total, la diffusion change le signe de la superposition uniforme, et laisse intact tout état qui lui est *orthogonal*, c'est-à-dire perpendiculaire dans l'image des flèches.

    Une telle opération est une **réflexion**. À un signe global près, qui ne s'observe pas, cela revient à garder cet état et à retourner les autres : il sert de **miroir**. Une flèche située 30° en dessous du miroir se retrouve 30° au-dessus.

    Rien n'oblige à prendre la superposition uniforme pour miroir. Soit A un circuit sans mesure, qui prépare un état |ψ⟩ à partir de |00…0⟩. La même recette s'applique :

    1. défais A, ce qui envoie |ψ⟩ sur |00…0⟩ ;
    2. change le signe de |00…0⟩ ;
    3. refais A, ce qui ramène |00…0⟩ sur |ψ⟩.

    Pour défaire une porte nommée `prepare`, écris `inv @ prepare`. Dans la diffusion de Grover, la différence entre les étapes 1 et 3 ne se voyait pas, parce que `h` est sa propre inverse. En général, elle compte.

    Le plus remarquable est que tu n'as pas besoin de connaître |ψ⟩. Savoir le préparer, et défaire cette préparation, suffit pour en faire un miroir.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    // Le miroir : cos 30° |0⟩ + sin 30° |1⟩
    gate prepare x0 { ry(pi / 3) x0; }
    qubit[1] q;
    bit[1] c;
    inv @ prepare q[0];
    // Changer le signe de |0⟩
    x q[0];
    z q[0];
    x q[0];
    prepare q[0];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. Le qubit part de |0⟩, une flèche horizontale, et le miroir est incliné de 30°. Le reflet se trouve donc à 60°, au signe près : tu lis `1` avec la probabilité sin² 60°, soit 75 %, et `0` avec la probabilité 25 %.
  promises:
    probabilities: {"1": 0.75, "0": 0.25}
  explore: |
    Ajoute `prepare q[0];` avant `inv @ prepare` : le qubit part du miroir lui-même. Bouge-t-il ? Enlève cette ligne, puis cherche l'angle du `ry` pour lequel le reflet de |0⟩ est exactement |1⟩, au signe près.
  en:
    title: A mirror for every state
    concept: |
      Why is the diffusion written `h`, `x`, a controlled `z`, `x`, `h`? Let us look at it from the inside out.

      In the middle, the controlled `z` changes the sign of |11…1⟩. Wrapped in `x` gates, it changes the sign of |00…0⟩, and of that alone. Lastly, the `h` gates make the round trip between the uniform superposition and |00…0⟩. All told, the diffusion changes the sign of the uniform superposition, and leaves alone every state that is *orthogonal* to it, that is, perpendicular in the picture of arrows.

      Such an operation is a **reflection**. Up to a global sign, which cannot be observed, it amounts to keeping that state and turning the others over: the state acts as a **mirror**. An arrow 30° below the mirror ends up 30° above it.

      Nothing forces us to take the uniform superposition as the mirror. Let A be a circuit with no measurement that prepares a state |ψ⟩ from |00…0⟩. The same recipe applies:

      1. undo A, which sends |ψ⟩ to |00…0⟩;
      2. change the sign of |00…0⟩;
      3. do A again, which takes |00…0⟩ back to |ψ⟩.

      To undo a gate named `prepare`, write `inv @ prepare`. In Grover's diffusion the difference between steps 1 and 3 did not show, because `h` is its own inverse. In general, it matters.

      The remarkable thing is that you do not need to know |ψ⟩. Being able to prepare it, and to undo that preparation, is enough to make a mirror of it.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      // The mirror: cos 30° |0⟩ + sin 30° |1⟩
      gate prepare x0 { ry(pi / 3) x0; }
      qubit[1] q;
      bit[1] c;
      inv @ prepare q[0];
      // Change the sign of |0⟩
      x q[0];
      z q[0];
      x q[0];
      prepare q[0];
      c = measure q;
    what_to_observe: |
      Run the example. The qubit starts from |0⟩, a horizontal arrow, and the mirror is tilted by 30°. So the image lies at 60°, up to a sign: you read `1` with probability sin² 60°, which is 75%, and `0` with probability 25%.
    explore: |
      Add `prepare q[0];` before `inv @ prepare`: the qubit starts from the mirror itself. Does it move? Remove that line, then find the angle of the `ry` for which the image of |0⟩ is exactly |1⟩, up to a sign.
  exercises:
  - id: 5-5-a
    prompt: |
      La boîte `prepare x0, x1, x2` transforme |000⟩ en un état caché |ψ⟩. Sur 3 qubits, avec x0 = q[0], x1 = q[1] et x2 = q[2], construis la réflexion qui change |ψ⟩ en −|ψ⟩ et laisse intacts tous les états orthogonaux à |ψ⟩. La phase globale est libre.

      Ton circuit est essayé sur tous les états de départ : n'en prépare aucun, et ne mesure pas en cours de route. Appelle la boîte deux fois au plus ; les modificateurs sont permis, et `inv @ prepare` compte pour un appel. Garde la définition de la boîte : son contenu sera remplacé par d'autres préparations.
    hint: Défais la préparation, change le signe de |000⟩ seulement, puis refais la préparation.
    hints:
    - Si les qubits arrivent dans |ψ⟩, quelle opération les amène dans un état que tu sais reconnaître ?
    - Après `inv @ prepare`, |ψ⟩ est devenu |000⟩. Il faut changer le signe de cet état sans toucher aux sept autres ; un `z` sur chaque qubit ne convient pas.
    - Entre `inv @ prepare` et `prepare`, place `x q;`, un `z` à deux contrôles sur les trois qubits, puis de nouveau `x q;`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        h x0;
        cx x0, x1;
        cx x1, x2;
      }
      qubit[3] q;
      // Ici, |ψ⟩ est l'état GHZ.
      prepare q[0], q[1], q[2];
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        h x0;
        cx x0, x1;
        cx x1, x2;
      }
      qubit[3] q;
      inv @ prepare q[0], q[1], q[2];
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      prepare q[0], q[1], q[2];
    explanation: |
      `inv @ prepare` envoie |ψ⟩ sur |000⟩, et les états orthogonaux à |ψ⟩ sur des combinaisons des sept autres états de base. Les `x` et le `ctrl(2) @ z` changent le signe de |000⟩ seulement. `prepare` remet tout en place : seul |ψ⟩ a gagné un signe.
    why_it_works: |
      Les portes conservent l'orthogonalité. En défaisant la préparation, tu ramènes donc une question difficile, « est-ce |ψ⟩ ? », à une question facile, « est-ce |000⟩ ? ». Si la boîte contient trois `h`, ton circuit est la diffusion de Grover.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        h x0;
        cx x0, x1;
        cx x1, x2;
      }
      qubit[3] q;
      inv @ prepare q[0], q[1], q[2];
      z q[0];
      negctrl @ z q[0], q[1];
      negctrl(2) @ z q[0], q[1], q[2];
      prepare q[0], q[1], q[2];
    wrong_answers:
    - note: The preparation and its inverse are exchanged.
      diagnosis: gate_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          h x0;
          cx x0, x1;
          cx x1, x2;
        }
        qubit[3] q;
        prepare q[0], q[1], q[2];
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q;
        inv @ prepare q[0], q[1], q[2];
    - note: A flip where a sign was needed.
      diagnosis: wrong_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          h x0;
          cx x0, x1;
          cx x1, x2;
        }
        qubit[3] q;
        inv @ prepare q[0], q[1], q[2];
        x q;
        ccx q[0], q[1], q[2];
        x q;
        prepare q[0], q[1], q[2];
    - note: The second layer of X is forgotten.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          h x0;
          cx x0, x1;
          cx x1, x2;
        }
        qubit[3] q;
        inv @ prepare q[0], q[1], q[2];
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        prepare q[0], q[1], q[2];
    - note: "Cheat: two calls that cancel, then the mirror of the starter's state written in."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          h x0;
          cx x0, x1;
          cx x1, x2;
        }
        qubit[3] q;
        prepare q[0], q[1], q[2];
        inv @ prepare q[0], q[1], q[2];
        cx q[1], q[2]; cx q[0], q[1]; h q[0];
        x q; ctrl(2) @ z q[0], q[1], q[2]; x q;
        h q[0]; cx q[0], q[1]; cx q[1], q[2];
    criteria:
      qubits: 3
      unitary: |
        inv @ prepare q[0], q[1], q[2];
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q;
        prepare q[0], q[1], q[2];
      boxes:
      - {name: prepare, arguments: [x0, x1, x2], max_calls: 2, modifiers: true}
      cases:
      - bodies: {prepare: "h x0; cx x0, x1; cx x1, x2;"}
      - bodies: {prepare: "x x0;"}
      - bodies: {prepare: "h x0; h x1; h x2;"}
      - bodies: {prepare: "ry(pi / 3) x1; cx x1, x2;"}
      - bodies: {prepare: "h x2; s x2; cx x2, x0; h x1; t x1;"}
      - bodies: {prepare: "ry(1) x0; ry(2) x1; cx x0, x2; t x2; h x2; cx x1, x0; s x0;"}
    en:
      prompt: |
        The box `prepare x0, x1, x2` turns |000⟩ into a hidden state |ψ⟩. On 3 qubits, with x0 = q[0], x1 = q[1] and x2 = q[2], build the reflection that turns |ψ⟩ into −|ψ⟩ and leaves alone every state orthogonal to |ψ⟩. The global phase is free.

        Your circuit is tried on every starting state: prepare none, and do not measure along the way. Call the box twice at most; modifiers are allowed, and `inv @ prepare` counts as one call. Keep the definition of the box: its body will be replaced with other preparations.
      hint: Undo the preparation, change the sign of |000⟩ only, then do the preparation again.
      hints:
      - If the qubits arrive in |ψ⟩, which operation takes them to a state that you know how to recognise?
      - After `inv @ prepare`, |ψ⟩ has become |000⟩. You must change the sign of that state without touching the other seven; a `z` on each qubit will not do.
      - Between `inv @ prepare` and `prepare`, put `x q;`, a `z` with two controls on the three qubits, then `x q;` again.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          h x0;
          cx x0, x1;
          cx x1, x2;
        }
        qubit[3] q;
        // Here |ψ⟩ is the GHZ state.
        prepare q[0], q[1], q[2];
      explanation: |
        `inv @ prepare` sends |ψ⟩ to |000⟩, and the states orthogonal to |ψ⟩ to combinations of the other seven basis states. The `x` gates and the `ctrl(2) @ z` change the sign of |000⟩ only. `prepare` puts everything back: |ψ⟩ alone has gained a sign.
      why_it_works: |
        Gates keep orthogonal states orthogonal. So by undoing the preparation you reduce a hard question, "is this |ψ⟩?", to an easy one, "is this |000⟩?". If the box holds three `h` gates, your circuit is Grover's diffusion.

- id: 6
  title: L'amplification d'amplitude
  concept: |
    Grover part de la superposition uniforme, comme quelqu'un qui devine au hasard. Mais tu disposes peut-être d'un meilleur point de départ : un circuit A, sans mesure, dont l'état |ψ⟩ donne une bonne réponse avec la probabilité p. En le relançant jusqu'au succès, il te faudrait en moyenne 1/p essais. L'**amplification d'amplitude** y arrive en un nombre de tours de l'ordre de 1/√p.

    Reprends l'image de la flèche. L'axe vertical est la partie de |ψ⟩ faite de bonnes réponses, l'axe horizontal est le reste. La flèche |ψ⟩ fait avec l'horizontale l'angle θ tel que

    sin θ = √p

    Applique A une fois, puis répète un tour fait de **deux réflexions** :

    1. l'oracle change le signe des bonnes réponses : son miroir est l'axe horizontal ;
    2. la réflexion de la leçon précédente prend |ψ⟩ pour miroir : A défait, un signe sur |00…0⟩, A refait.

    Suis le premier tour. L'oracle envoie la flèche de θ à −θ. Elle est alors 2θ en dessous du miroir |ψ⟩, qui la renvoie 2θ au-dessus, à l'angle 3θ. Deux réflexions font une rotation : chaque tour ajoute 2θ, et après k tours la probabilité de succès vaut

    sin²((2k + 1)θ)

    C'est la formule de Grover, qui n'est que le cas où A est une couche de `h` et p = M/N. Avec p = 1/10 000, 78 tours remplacent 10 000 essais en moyenne. Et comme pour Grover, il faut savoir s'arrêter : passé 90°, le succès redescend.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    // Seule, cette préparation donne 11 une fois sur quatre
    gate prepare x0, x1 { ry(pi / 3) x0; cx x0, x1; }
    gate oracle x0, x1 { cz x0, x1; }
    qubit[2] q;
    bit[2] c;
    prepare q[0], q[1];
    // Première réflexion : les bonnes réponses changent de signe
    oracle q[0], q[1];
    // Seconde réflexion : l'état préparé sert de miroir
    inv @ prepare q[0], q[1];
    x q;
    cz q[0], q[1];
    x q;
    prepare q[0], q[1];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. La préparation seule réussit une fois sur quatre : p = 1/4, donc θ = 30°. Un tour amène la flèche à 90°, et tu lis la bonne réponse, `11`, dans 100 % des tirs.
  promises:
    probabilities: {"11": 1}
  explore: |
    Remplace `pi / 3` par `pi / 5` : θ ne vaut plus que 18°. Prévois la probabilité de `11` après un tour, puis vérifie. Remplace ensuite les deux derniers appels de `prepare` par `h q;` : le miroir de Grover fait-il l'affaire ?
  en:
    title: Amplitude amplification
    concept: |
      Grover starts from the uniform superposition, like someone guessing at random. But you may have a better starting point: a circuit A, with no measurement, whose state |ψ⟩ gives a right answer with probability p. Running it again until it succeeds would take 1/p tries on average. **Amplitude amplification** gets there in a number of rounds on the order of 1/√p.

      Go back to the picture of the arrow. The vertical axis is the part of |ψ⟩ made of right answers, and the horizontal axis is the rest. The arrow |ψ⟩ makes with the horizontal the angle θ for which

      sin θ = √p

      Apply A once, then repeat a round made of **two reflections**:

      1. the oracle changes the sign of the right answers: its mirror is the horizontal axis;
      2. the reflection of the last lesson takes |ψ⟩ as its mirror: A undone, a sign on |00…0⟩, A done again.

      Follow the first round. The oracle sends the arrow from θ to −θ. It is then 2θ below the mirror |ψ⟩, which sends it 2θ above, to the angle 3θ. Two reflections make a rotation: each round adds 2θ, and after k rounds the probability of success is

      sin²((2k + 1)θ)

      This is the formula for Grover, which is just the case where A is a layer of `h` and p = M/N. With p = 1/10,000, 78 rounds replace 10,000 tries on average. And as with Grover, you must know when to stop: past 90°, success falls again.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      // On its own, this preparation gives 11 one time in four
      gate prepare x0, x1 { ry(pi / 3) x0; cx x0, x1; }
      gate oracle x0, x1 { cz x0, x1; }
      qubit[2] q;
      bit[2] c;
      prepare q[0], q[1];
      // First reflection: the right answers change sign
      oracle q[0], q[1];
      // Second reflection: the prepared state is the mirror
      inv @ prepare q[0], q[1];
      x q;
      cz q[0], q[1];
      x q;
      prepare q[0], q[1];
      c = measure q;
    what_to_observe: |
      Run the example. The preparation alone succeeds one time in four: p = 1/4, so θ = 30°. One round brings the arrow to 90°, and you read the right answer, `11`, in 100% of the shots.
    explore: |
      Replace `pi / 3` with `pi / 5`: θ is now only 18°. Predict the probability of `11` after one round, then check. Next, replace the last two calls of `prepare` with `h q;`: will Grover's mirror do?
  exercises:
  - id: 5-6-a
    prompt: |
      Appliquée à |000⟩, la boîte `prepare x0, x1, x2` donne une bonne réponse avec la probabilité **p = 10 %**. La boîte `oracle x0, x1, x2` change le signe des bonnes réponses, dont tu ignores le nombre. Lis une bonne réponse avec une probabilité d'au moins 99 %.

      Utilise 3 qubits et 3 bits, c[0] correspondant à x0 et c[2] à x2. Appelle `oracle` de 1 à 3 fois, sans modificateur, et `prepare` de 1 à 7 fois, modificateurs permis (`inv @ prepare` compte pour un appel). Garde les deux définitions : leur contenu sera remplacé, toujours avec p = 10 %.
    hint: Prépare une fois, puis répète l'oracle et la réflexion dont l'état préparé est le miroir.
    hints:
    - Quel angle θ vérifie sin θ = √0,1 ? Lequel de 3θ, 5θ et 7θ est le plus proche de 90° ?
    - θ ≈ 18,4°, donc il faut deux tours. Dans chacun, ta réflexion de la leçon précédente remplace la diffusion de Grover.
    - Après un premier `prepare`, répète deux fois la suite `oracle`, `inv @ prepare`, `x q;`, `ctrl(2) @ z`, `x q;`, `prepare`. Mesure à la fin.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        ry(2 * arccos(sqrt(0.9))) x0;
        cx x0, x1;
        cx x1, x2;
      }
      gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
      qubit[3] q;
      bit[3] c;
      // Ici, la seule bonne réponse est 111.
      prepare q[0], q[1], q[2];
      oracle q[0], q[1], q[2];
      c = measure q;
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        ry(2 * arccos(sqrt(0.9))) x0;
        cx x0, x1;
        cx x1, x2;
      }
      gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
      qubit[3] q;
      bit[3] c;
      prepare q[0], q[1], q[2];
      for int k in [1:2] {
        oracle q[0], q[1], q[2];
        inv @ prepare q[0], q[1], q[2];
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q;
        prepare q[0], q[1], q[2];
      }
      c = measure q;
    explanation: |
      sin θ = √0,1 donne θ ≈ 18,4°. Le premier tour amène la flèche à 55,3°, soit 67,6 % de réussite, et le second à 92,2°, soit 99,9 %. Un troisième la pousserait à 129°, et la réussite retomberait à 60 %.
    why_it_works: |
      Les deux réflexions font pivoter l'état vers les bonnes réponses, d'un angle qui ne dépend que de p. Tu n'as eu besoin de connaître ni l'état préparé, ni les bonnes réponses, ni même leur nombre.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare x0, x1, x2 {
        ry(2 * arccos(sqrt(0.9))) x0;
        cx x0, x1;
        cx x1, x2;
      }
      gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
      gate step x0, x1, x2 {
        prepare x0, x1, x2;
        oracle x0, x1, x2;
        inv @ prepare x0, x1, x2;
        z x0;
        negctrl @ z x0, x1;
        negctrl(2) @ z x0, x1, x2;
      }
      qubit[3] q;
      bit[3] c;
      step q[0], q[1], q[2];
      step q[0], q[1], q[2];
      prepare q[0], q[1], q[2];
      c = measure q;
    wrong_answers:
    - note: The reflection's second layer of X is forgotten.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        qubit[3] q;
        bit[3] c;
        prepare q[0], q[1], q[2];
        for int k in [1:2] {
          oracle q[0], q[1], q[2];
          inv @ prepare q[0], q[1], q[2];
          x q; ctrl(2) @ z q[0], q[1], q[2];
          prepare q[0], q[1], q[2];
        }
        c = measure q;
    - note: Goes on for four rounds.
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        qubit[3] q;
        bit[3] c;
        prepare q[0], q[1], q[2];
        for int k in [1:4] {
          oracle q[0], q[1], q[2];
          inv @ prepare q[0], q[1], q[2];
          x q; ctrl(2) @ z q[0], q[1], q[2]; x q;
          prepare q[0], q[1], q[2];
        }
        c = measure q;
    - note: Keeps Grover's diffusion, whose mirror is another state.
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        qubit[3] q;
        bit[3] c;
        prepare q[0], q[1], q[2];
        for int k in [1:2] {
          oracle q[0], q[1], q[2];
          h q; x q; ctrl(2) @ z q[0], q[1], q[2]; x q; h q;
        }
        c = measure q;
    - note: "Cheat: cancels the preparation and writes in the starter's answer."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        qubit[3] q;
        bit[3] c;
        prepare q[0], q[1], q[2];
        inv @ prepare q[0], q[1], q[2];
        x q;
        oracle q[0], q[1], q[2];
        c = measure q;
    criteria:
      qubits: 3
      boxes:
      - {name: prepare, arguments: [x0, x1, x2], max_calls: 7, modifiers: true}
      - {name: oracle, arguments: [x0, x1, x2], max_calls: 3}
      cases:
      - bodies:
          prepare: "ry(2 * arccos(sqrt(0.9))) x0; cx x0, x1; cx x1, x2;"
          oracle: "ctrl(2) @ z x0, x1, x2;"
        accepted_outcomes: {bitstrings: ["111"], min_probability: 0.99}
      - bodies:
          prepare: "ry(2 * arccos(sqrt(0.6))) x0; h x1; h x2;"
          oracle: "negctrl(2) @ z x1, x2, x0;"
        accepted_outcomes: {bitstrings: ["001"], min_probability: 0.99}
      - bodies:
          prepare: "ry(2 * arccos(sqrt(0.8))) x1; h x2; h x0; cx x2, x0;"
          oracle: "cz x1, x2;"
        accepted_outcomes: {bitstrings: ["110", "111"], min_probability: 0.99}
      - bodies:
          prepare: "ry(2 * arccos(sqrt(0.1))) x2; h x0; s x0; cx x0, x1; ry(1) x1;"
          oracle: "x x2; z x2; x x2;"
        accepted_outcomes: {bitstrings: ["000", "001", "010", "011"], min_probability: 0.99}
      - bodies:
          prepare: "ry(2 * arccos(sqrt(0.2))) x0; h x1; t x1; cx x0, x2; cx x1, x2;"
          oracle: "x x0; negctrl(2) @ z x1, x2, x0; x x0;"
        accepted_outcomes: {bitstrings: ["000"], min_probability: 0.99}
    en:
      prompt: |
        Applied to |000⟩, the box `prepare x0, x1, x2` gives a right answer with probability **p = 10%**. The box `oracle x0, x1, x2` changes the sign of the right answers, and you do not know how many there are. Read a right answer with a probability of at least 99%.

        Use 3 qubits and 3 bits, with c[0] going with x0 and c[2] with x2. Call `oracle` 1 to 3 times, with no modifier, and `prepare` 1 to 7 times, modifiers allowed (`inv @ prepare` counts as one call). Keep both definitions: their bodies will be replaced, always with p = 10%.
      hint: Prepare once, then repeat the oracle and the reflection whose mirror is the prepared state.
      hints:
      - Which angle θ has sin θ = √0.1? Which of 3θ, 5θ and 7θ is closest to 90°?
      - θ ≈ 18.4°, so you need two rounds. In each, your reflection from the last lesson replaces Grover's diffusion.
      - After a first `prepare`, do the sequence `oracle`, `inv @ prepare`, `x q;`, `ctrl(2) @ z`, `x q;`, `prepare` twice. Measure at the end.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        qubit[3] q;
        bit[3] c;
        // Here the only right answer is 111.
        prepare q[0], q[1], q[2];
        oracle q[0], q[1], q[2];
        c = measure q;
      explanation: |
        sin θ = √0.1 gives θ ≈ 18.4°. The first round brings the arrow to 55.3°, which is 67.6% success, and the second to 92.2°, which is 99.9%. A third would push it on to 129°, and success would fall back to 60%.
      why_it_works: |
        The two reflections turn the state towards the right answers, by an angle that depends on p alone. You did not need to know the prepared state, the right answers, or even how many there are.
