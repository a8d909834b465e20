# yaml-language-server: $schema=../../module.schema.json
id: 4
title: Logique réversible
summary: |
  Tu sais faire calculer un circuit quantique : écrire une fonction dans une cible sans perdre les entrées, voter à la majorité, additionner, comparer, et remettre à 0 chaque qubit auxiliaire. Voilà de quoi sont faites les boîtes noires. Le module suivant s'en sert pour chercher.
en:
  title: Reversible logic
  summary: |
    You can make a quantum circuit calculate: write a function into a target without losing the inputs, take a majority vote, add, compare, and return every ancilla to 0. This is what black boxes are made of. The next module uses them to search.
lessons:
- id: 1
  title: Calculer sans rien effacer
  concept: |
    Jusqu'ici, les boîtes noires t'étaient fournies. Dans ce module, tu apprends à les fabriquer.

    Un obstacle se présente tout de suite. Le ET de deux bits vaut 0 pour les entrées 00, 01 et 10 : le résultat ne permet pas de retrouver l'entrée. Or toute porte quantique est **réversible** : on peut la défaire. Aucune ne peut donc remplacer deux bits par leur ET.

    La parade consiste à **garder les entrées** et à écrire le résultat dans un qubit de plus, la cible. On inverse la cible quand la fonction f vaut 1 :

    |x⟩|y⟩ → |x⟩|y ⊕ f(x)⟩

    Le signe ⊕ est le « ou exclusif » : 0 ⊕ 0 = 0, 0 ⊕ 1 = 1 ⊕ 0 = 1 et 1 ⊕ 1 = 0. Si la cible part de 0, elle reçoit f(x). Et rien n'est perdu : appliquer le circuit une seconde fois ramène au point de départ.

    Tu connais déjà trois circuits de cette forme. Avec des entrées a et b :

    - `x` inverse toujours la cible : elle devient y ⊕ 1 ;
    - `cx` l'inverse si a vaut 1 : elle devient y ⊕ a ;
    - `ccx` l'inverse si a ET b valent 1 : elle devient y ⊕ ab, car le ET de deux bits est leur produit.

    Quand plusieurs de ces portes visent la même cible, leurs effets se cumulent, et **deux inversions s'annulent**. Pour vérifier un circuit, dresse donc sa *table de vérité* : pour chaque entrée, compte les portes qui se déclenchent. Un nombre impair inverse la cible ; un nombre pair la laisse intacte.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[3] q;
    bit[3] c;
    // Des entrées au hasard
    h q[0];
    h q[1];
    // q[2] reçoit q[0] ET q[1]
    ccx q[0], q[1], q[2];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. Chaque tir donne une ligne de la table de vérité du ET : les deux bits de droite sont les entrées, celui de gauche est le résultat. `000`, `001`, `010` et `111` sortent chacun avec une probabilité de 25 %. Le résultat ne vaut 1 que si les deux entrées valent 1, et celles-ci sont toujours là.
  promises:
    probabilities: {"000": 0.25, "001": 0.25, "010": 0.25, "111": 0.25}
  explore: |
    Ajoute `x q[2];` avant le `ccx` : quelle table obtiens-tu ? Cette fonction, le NON-ET, suffit à construire tout ordinateur classique. Écris ensuite le `ccx` deux fois de suite.
  en:
    title: Computing without erasing
    concept: |
      Until now, black boxes were handed to you. In this module you learn to build them.

      There is an obstacle straight away. The AND of two bits is 0 for the inputs 00, 01 and 10: the result does not tell you the input. But every quantum gate is **reversible**: it can be undone. So no gate can replace two bits with their AND.

      The way round is to **keep the inputs** and write the result into one more qubit, the target. We flip the target when the function f is 1:

      |x⟩|y⟩ → |x⟩|y ⊕ f(x)⟩

      The sign ⊕ is "exclusive or": 0 ⊕ 0 = 0, 0 ⊕ 1 = 1 ⊕ 0 = 1 and 1 ⊕ 1 = 0. If the target starts at 0, it receives f(x). And nothing is lost: applying the circuit a second time takes you back to the start.

      You already know three circuits of this form. With inputs a and b:

      - `x` always flips the target: it becomes y ⊕ 1;
      - `cx` flips it if a is 1: it becomes y ⊕ a;
      - `ccx` flips it if a AND b are 1: it becomes y ⊕ ab, since the AND of two bits is their product.

      When several of these gates aim at the same target, their effects pile up, and **two flips cancel**. So to check a circuit, draw up its *truth table*: for each input, count the gates that fire. An odd number flips the target; an even number leaves it alone.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      bit[3] c;
      // Random inputs
      h q[0];
      h q[1];
      // q[2] receives q[0] AND q[1]
      ccx q[0], q[1], q[2];
      c = measure q;
    what_to_observe: |
      Run the example. Each shot gives one row of the truth table of AND: the two bits on the right are the inputs, the one on the left is the result. `000`, `001`, `010` and `111` each come up with probability 25%. The result is 1 only if both inputs are 1, and the inputs are still there.
    explore: |
      Add `x q[2];` before the `ccx`: which table do you get? This function, NAND, is enough to build any classical computer. Then write the `ccx` twice in a row.
  exercises:
  - id: 4-1-a
    prompt: |
      Construis le OU. Sur 3 qubits, inverse q[2] quand q[0] vaut 1, quand q[1] vaut 1, ou quand les deux valent 1. q[0] et q[1] doivent finir comme ils ont commencé.

      Ne prépare pas les entrées : ton circuit est essayé sur toutes les valeurs de départ des trois qubits, superpositions comprises. Il ne doit donc ni mesurer en cours de route, ni ajouter de phase relative.
    hint: Pour chacune des quatre entrées, compte combien de fois la cible est inversée.
    hints:
    - Avec un `cx` depuis chaque entrée vers la cible, quelle ligne de la table de vérité est fausse ?
    - Pour l'entrée 11, les deux inversions s'annulent. Il en faut une troisième, qui ne se déclenche que dans ce cas.
    - a OU b = a ⊕ b ⊕ ab. Écris une porte par terme, chacune avec q[2] pour cible.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      // Entrées : q[0] et q[1]. Cible : q[2].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      cx q[0], q[2];
      cx q[1], q[2];
      ccx q[0], q[1], q[2];
    explanation: |
      Pour 00, aucune porte ne se déclenche. Pour 01 et 10, un seul `cx` inverse la cible. Pour 11, les trois portes se déclenchent, et trois inversions en valent une. Les entrées ne servent que de contrôles : leurs valeurs ne changent pas.
    why_it_works: |
      Le OU seul perdrait de l'information, puisque trois entrées donnent 1. En gardant les entrées et en inversant une cible, tu en as fait une opération réversible, qui est même sa propre inverse.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      negctrl(2) @ x q[0], q[1], q[2];
      x q[2];
    wrong_answers:
    - note: Exclusive or, which is wrong on 11.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        cx q[0], q[2];
        cx q[1], q[2];
    - note: De Morgan's law without the last negation, which gives NOR.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        negctrl(2) @ x q[0], q[1], q[2];
    - note: "Cheat: measures the inputs and decides classically."
      diagnosis: early_measurement
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        bit[2] c;
        c[0] = measure q[0];
        c[1] = measure q[1];
        if (c != 0) { x q[2]; }
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1, 2]
        outputs: [2]
        rows: {
          "000": "0", "001": "1", "010": "1", "011": "1",
          "100": "1", "101": "0", "110": "0", "111": "0",
        }
    en:
      prompt: |
        Build OR. On 3 qubits, flip q[2] when q[0] is 1, when q[1] is 1, or when both are. q[0] and q[1] must end as they started.

        Do not prepare the inputs: your circuit is tried on every starting value of the three qubits, superpositions included. So it must neither measure along the way nor add a relative phase.
      hint: For each of the four inputs, count how many times the target is flipped.
      hints:
      - With a `cx` from each input to the target, which row of the truth table is wrong?
      - For the input 11, the two flips cancel. You need a third one that fires in that case only.
      - a OR b = a ⊕ b ⊕ ab. Write one gate for each term, each with q[2] as its target.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        // Inputs: q[0] and q[1]. Target: q[2].
      explanation: |
        For 00, no gate fires. For 01 and 10, a single `cx` flips the target. For 11, all three gates fire, and three flips amount to one. The inputs serve only as controls, so their values do not change.
      why_it_works: |
        OR alone would lose information, since three inputs give 1. By keeping the inputs and flipping a target, you have made it a reversible operation, one that is even its own inverse.

- id: 2
  title: De la table au circuit
  concept: |
    Comment trouver le circuit d'une fonction dont on ne connaît que la table de vérité ? Il existe une méthode qui réussit à tous les coups : **corriger les lignes une à une, en commençant par celles qui contiennent le moins de 1**.

    Pars du circuit vide. À chaque ligne, compte les portes déjà posées qui se déclenchent. Si la cible est juste, passe à la suivante. Sinon, ajoute une inversion de la cible, contrôlée par les entrées qui valent 1 sur cette ligne. Cette porte ne dérange aucune ligne déjà traitée : il leur manque toujours au moins un de ses contrôles.

    Essayons sur un aiguillage à trois entrées : f vaut a si s = 0, et b si s = 1.

    - Tout à 0 : f = 0, rien à faire.
    - a seul à 1 : f = 1. On ajoute un `cx` contrôlé par a.
    - b seul, ou s seul : f = 0, c'est déjà juste.
    - a et b : f = 1, et le `cx` s'en charge.
    - a et s : f = 0, mais le `cx` se déclenche. On l'annule par un `ccx` contrôlé par a et s.
    - b et s : f = 1, et rien ne se déclenche. On ajoute un `ccx` contrôlé par b et s.
    - Tout à 1 : f = 1, et trois portes se déclenchent. C'est juste.

    Le circuit se lit comme une formule, un terme par porte : f = a ⊕ as ⊕ bs. Toute fonction de bits s'écrit ainsi, comme un **ou exclusif de produits**.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[4] q;
    bit[4] c;
    // a = q[0], b = q[1], s = q[2]
    h q[0];
    h q[1];
    h q[2];
    // q[3] reçoit a ⊕ as ⊕ bs
    cx q[0], q[3];
    ccx q[0], q[2], q[3];
    ccx q[1], q[2], q[3];
    c = measure q;
  what_to_observe: |
    Lance l'exemple : les huit lignes de la table sortent, à 12,5 % chacune. De gauche à droite, tu lis f, s, b, a. Dans `1001`, s vaut 0 et f recopie a. Dans `0101`, a vaut encore 1, mais s vaut 1 et f recopie b.
  promises:
    probabilities: {"0000": 0.125, "1001": 0.125, "0010": 0.125, "1011": 0.125, "0100": 0.125, "0101": 0.125, "1110": 0.125, "1111": 0.125}
  explore: |
    Applique la méthode à la fonction « exactement une des trois entrées vaut 1 ». La dernière ligne te demandera une porte à trois contrôles, `ctrl(3) @ x`.
  en:
    title: From table to circuit
    concept: |
      How do you find the circuit for a function when all you have is its truth table? There is a method that works every time: **fix the rows one by one, starting with those that hold the fewest 1s**.

      Start from the empty circuit. On each row, count the gates already placed that fire. If the target is right, move on. If not, add a flip of the target, controlled by the inputs that are 1 on that row. This gate disturbs none of the rows already done: each of them lacks at least one of its controls.

      Let us try it on a selector with three inputs: f is a if s = 0, and b if s = 1.

      - All at 0: f = 0, nothing to do.
      - Only a at 1: f = 1. Add a `cx` controlled by a.
      - Only b, or only s: f = 0, already right.
      - a and b: f = 1, and the `cx` sees to it.
      - a and s: f = 0, but the `cx` fires. Cancel it with a `ccx` controlled by a and s.
      - b and s: f = 1, and nothing fires. Add a `ccx` controlled by b and s.
      - All at 1: f = 1, and three gates fire. That is right.

      The circuit reads as a formula, one term for each gate: f = a ⊕ as ⊕ bs. Every function of bits can be written this way, as an **exclusive or of products**.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      bit[4] c;
      // a = q[0], b = q[1], s = q[2]
      h q[0];
      h q[1];
      h q[2];
      // q[3] receives a ⊕ as ⊕ bs
      cx q[0], q[3];
      ccx q[0], q[2], q[3];
      ccx q[1], q[2], q[3];
      c = measure q;
    what_to_observe: |
      Run the example: all eight rows of the table come up, at 12.5% each. From left to right you read f, s, b, a. In `1001`, s is 0 and f copies a. In `0101`, a is still 1, but s is 1 and f copies b.
    explore: |
      Apply the method to the function "exactly one of the three inputs is 1". The last row will call for a gate with three controls, `ctrl(3) @ x`.
  exercises:
  - id: 4-2-a
    prompt: |
      Organise un vote à la majorité. Sur 4 qubits, inverse q[3] quand au moins deux des qubits q[0], q[1] et q[2] valent 1. Ces trois qubits doivent finir comme ils ont commencé. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris.

      Ton circuit est essayé sur toutes les valeurs de départ des quatre qubits, superpositions comprises : pas de mesure en cours de route, pas de phase relative.
    hint: Traite les lignes à un seul 1, puis celles à deux 1, puis `111`.
    hints:
    - Quelles sont les premières lignes de la table pour lesquelles le circuit vide se trompe ?
    - Chaque paire de votants suffit à faire une majorité. Pose une porte par paire, puis compte celles qui se déclenchent pour `111`.
    - La majorité de a, b et c vaut ab ⊕ ac ⊕ bc. Chaque produit est un `ccx` de cible q[3].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      // Votes : q[0], q[1] et q[2]. Cible : q[3].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      ccx q[0], q[1], q[3];
      ccx q[0], q[2], q[3];
      ccx q[1], q[2], q[3];
    explanation: |
      Il y a un `ccx` par paire de votants. Avec moins de deux 1, aucun ne se déclenche. Avec deux 1, un seul se déclenche. Avec trois 1, les trois se déclenchent, ce qui inverse bien la cible : la dernière ligne est juste sans porte supplémentaire.
    why_it_works: |
      Ton circuit ajoute ab ⊕ ac ⊕ bc à la cible : c'est la majorité de trois bits. Retiens-la : elle donne la retenue d'une addition, et c'est aussi par un vote que l'on corrige les erreurs.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      cx q[0], q[1];
      cx q[0], q[2];
      ccx q[1], q[2], q[3];
      cx q[0], q[3];
      cx q[0], q[2];
      cx q[0], q[1];
    wrong_answers:
    - note: One pair is forgotten.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        ccx q[0], q[1], q[3];
        ccx q[1], q[2], q[3];
    - note: The last operand is taken for a control.
      diagnosis: control_target
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        ccx q[0], q[1], q[3];
        ccx q[0], q[2], q[3];
        ccx q[3], q[1], q[2];
    - note: "Cheat: copies the table, one wide gate for each row."
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        negctrl @ ctrl(2) @ x q[0], q[1], q[2], q[3];
        negctrl @ ctrl(2) @ x q[1], q[0], q[2], q[3];
        negctrl @ ctrl(2) @ x q[2], q[0], q[1], q[3];
        ctrl(3) @ x q[0], q[1], q[2], q[3];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [3]
        rows: {
          "0000": "0", "0001": "0", "0010": "0", "0011": "1",
          "0100": "0", "0101": "1", "0110": "1", "0111": "1",
          "1000": "1", "1001": "1", "1010": "1", "1011": "0",
          "1100": "1", "1101": "0", "1110": "0", "1111": "0",
        }
      rules: {max_gate_qubits: 3}
    en:
      prompt: |
        Hold a majority vote. On 4 qubits, flip q[3] when at least two of q[0], q[1] and q[2] are 1. Those three qubits must end as they started. No gate may act on more than 3 qubits, controls included.

        Your circuit is tried on every starting value of the four qubits, superpositions included: no measurement along the way, no relative phase.
      hint: Deal with the rows that hold a single 1, then those with two, then `111`.
      hints:
      - Which are the first rows of the table that the empty circuit gets wrong?
      - Any pair of voters makes a majority. Place one gate for each pair, then count those that fire for `111`.
      - The majority of a, b and c is ab ⊕ ac ⊕ bc. Each product is a `ccx` with target q[3].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        // Votes: q[0], q[1] and q[2]. Target: q[3].
      explanation: |
        There is one `ccx` for each pair of voters. With fewer than two 1s, none fires. With two 1s, exactly one fires. With three 1s, all three fire, which does flip the target: the last row is right with no further gate.
      why_it_works: |
        Your circuit adds ab ⊕ ac ⊕ bc to the target: the majority of three bits. Remember it: it gives the carry of an addition, and a vote is also how errors get corrected.

- id: 3
  title: Effacer son brouillon
  concept: |
    Un long calcul demande un brouillon. Pour obtenir le ET de trois bits avec des `ccx`, on range d'abord le ET des deux premiers dans un **qubit auxiliaire**, qui part de 0. Un second `ccx` combine ce résultat avec le troisième bit.

    Un ordinateur classique s'arrêterait là. Ici, ce serait une faute. Si les entrées sont en superposition, l'auxiliaire reste **intriqué** avec elles : il garde une trace de leur valeur. Or deux amplitudes ne peuvent s'additionner ou s'annuler que si elles aboutissent au même état de *tous* les qubits. Un brouillon qui vaut 0 d'un côté et 1 de l'autre empêche l'interférence, même si personne ne le lit. Et sans interférence, plus d'algorithme quantique.

    Remettre l'auxiliaire à 0 de force, avec l'instruction `reset`, ne répare rien : cela revient à le mesurer. Il faut **décalculer**, c'est-à-dire défaire le calcul avec des portes :

    1. calcule les résultats intermédiaires dans les auxiliaires ;
    2. inverse la cible d'après ces résultats ;
    3. défais l'étape 1, de sa dernière porte à sa première.

    Comme `x`, `cx` et `ccx` sont leurs propres inverses, l'étape 3 est l'étape 1 recopiée à l'envers. L'ordre compte : pour effacer un résultat, il faut que les valeurs qui ont servi à le calculer soient encore là.

    À la fin, la cible garde la réponse, et les auxiliaires valent 0 quelle que soit l'entrée. Ils ne trahissent plus rien et peuvent resservir.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[5] q;
    bit[1] c;
    // Entrées : q[0] dans |+⟩, q[1] et q[2] à 1
    h q[0];
    x q[1];
    x q[2];
    // Cible dans |−⟩ : l'inverser change le signe
    x q[3];
    h q[3];
    // Calculer dans l'auxiliaire q[4], utiliser, décalculer
    ccx q[0], q[1], q[4];
    ccx q[4], q[2], q[3];
    ccx q[0], q[1], q[4];
    h q[0];
    c[0] = measure q[0];
  what_to_observe: |
    Lance l'exemple. Le ET des trois entrées vaut 1 quand q[0] vaut 1. La cible étant dans |−⟩, ce terme change de signe : q[0] passe de |+⟩ à |−⟩. Le dernier `h` fait interférer ses deux amplitudes, et tu lis `1` dans 100 % des tirs.
  promises:
    probabilities: {"1": 1}
  explore: |
    Supprime le dernier `ccx`, qui ne change pourtant que l'auxiliaire : q[0] donne maintenant 0 ou 1 à pile ou face. Mets `reset q[4];` à sa place : l'interférence revient-elle ?
  en:
    title: Rubbing out the rough work
    concept: |
      A long calculation needs rough paper. To get the AND of three bits from `ccx` gates, we first store the AND of the first two in an **ancilla**, a spare qubit that starts at 0. A second `ccx` combines that result with the third bit.

      A classical computer would stop there. Here that would be a mistake. If the inputs are in superposition, the ancilla stays **entangled** with them: it keeps a trace of their value. But two amplitudes can add up or cancel only if they end on the same state of *all* the qubits. Rough work that is 0 on one side and 1 on the other prevents interference, even if nobody reads it. And without interference there is no quantum algorithm.

      Forcing the ancilla back to 0 with the `reset` instruction mends nothing: it amounts to measuring it. You have to **uncompute**, that is, undo the calculation with gates:

      1. compute the intermediate results into the ancillas;
      2. flip the target according to those results;
      3. undo step 1, from its last gate to its first.

      As `x`, `cx` and `ccx` are their own inverses, step 3 is step 1 copied backwards. The order matters: to erase a result, the values it was computed from must still be there.

      In the end the target keeps the answer, and the ancillas are 0 whatever the input. They no longer give anything away, and can be used again.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[5] q;
      bit[1] c;
      // Inputs: q[0] in |+⟩, q[1] and q[2] at 1
      h q[0];
      x q[1];
      x q[2];
      // Target in |−⟩: flipping it changes the sign
      x q[3];
      h q[3];
      // Compute into the ancilla q[4], use, uncompute
      ccx q[0], q[1], q[4];
      ccx q[4], q[2], q[3];
      ccx q[0], q[1], q[4];
      h q[0];
      c[0] = measure q[0];
    what_to_observe: |
      Run the example. The AND of the three inputs is 1 when q[0] is 1. As the target is in |−⟩, that term changes sign: q[0] goes from |+⟩ to |−⟩. The last `h` makes its two amplitudes interfere, and you read `1` in 100% of the shots.
    explore: |
      Delete the last `ccx`, though all it changes is the ancilla: q[0] now gives 0 or 1 like a coin toss. Put `reset q[4];` in its place: does the interference come back?
  exercises:
  - id: 4-3-a
    prompt: |
      Construis le ET de quatre bits. Sur 7 qubits, inverse q[4] quand q[0], q[1], q[2] et q[3] valent tous 1 ; ces quatre entrées doivent finir comme elles ont commencé. Les auxiliaires q[5] et q[6] partent de 0 et doivent revenir à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris.

      Ton circuit est essayé sur toutes les valeurs de départ de q[0] à q[4], superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.
    hint: Calcule, inverse la cible, puis décalcule dans l'ordre inverse.
    hints:
    - Un `ccx` ne combine que deux bits. Quels résultats intermédiaires ranger dans q[5] et q[6] ?
    - Range le ET de q[0] et q[1] dans q[5], puis le ET de q[5] et q[2] dans q[6]. Il ne reste alors que deux bits à combiner.
    - Il faut cinq `ccx`. Le troisième est `ccx q[6], q[3], q[4];`. Les deux derniers répètent les deux premiers, en effaçant q[6] avant q[5].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[7] q;
      // Entrées : q[0] à q[3]. Cible : q[4]. Auxiliaires : q[5] et q[6].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[7] q;
      ccx q[0], q[1], q[5];
      ccx q[5], q[2], q[6];
      ccx q[6], q[3], q[4];
      ccx q[5], q[2], q[6];
      ccx q[0], q[1], q[5];
    explanation: |
      q[5] reçoit le ET des deux premières entrées, puis q[6] celui des trois premières. Le `ccx` central y joint q[3] et inverse la cible. On efface ensuite q[6], tant que q[5] contient encore la valeur qui a servi à le calculer, et enfin q[5].
    why_it_works: |
      Les auxiliaires finissent à 0 pour toutes les entrées : ils n'en gardent aucune trace. Vu de l'extérieur, ton circuit est exactement un `ctrl(4) @ x`, et il laisse les amplitudes libres d'interférer.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[7] q;
      gate pairs x0, x1, x2, x3, low, high {
        ccx x0, x1, low;
        ccx x2, x3, high;
      }
      pairs q[0], q[1], q[2], q[3], q[5], q[6];
      ccx q[5], q[6], q[4];
      pairs q[0], q[1], q[2], q[3], q[5], q[6];
    wrong_answers:
    - note: Uncomputes in the order of the computation.
      diagnosis: gate_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[7] q;
        ccx q[0], q[1], q[5];
        ccx q[5], q[2], q[6];
        ccx q[6], q[3], q[4];
        ccx q[0], q[1], q[5];
        ccx q[5], q[2], q[6];
    - note: One ancilla is left dirty.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[7] q;
        ccx q[0], q[1], q[5];
        ccx q[5], q[2], q[6];
        ccx q[6], q[3], q[4];
        ccx q[5], q[2], q[6];
    - note: "Cheat: one built-in gate does it all."
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[7] q;
        ctrl(4) @ x q[0], q[1], q[2], q[3], q[4];
    - note: "Cheat: resets the ancillas."
      diagnosis: early_measurement
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[7] q;
        ccx q[0], q[1], q[5];
        ccx q[5], q[2], q[6];
        ccx q[6], q[3], q[4];
        reset q[5];
        reset q[6];
    criteria:
      qubits: 7
      ancillas: [5, 6]
      truth_table:
        inputs: [0, 1, 2, 3, 4]
        outputs: [4]
        rows: {
          "00000": "0", "00001": "0", "00010": "0", "00011": "0",
          "00100": "0", "00101": "0", "00110": "0", "00111": "0",
          "01000": "0", "01001": "0", "01010": "0", "01011": "0",
          "01100": "0", "01101": "0", "01110": "0", "01111": "1",
          "10000": "1", "10001": "1", "10010": "1", "10011": "1",
          "10100": "1", "10101": "1", "10110": "1", "10111": "1",
          "11000": "1", "11001": "1", "11010": "1", "11011": "1",
          "11100": "1", "11101": "1", "11110": "1", "11111": "0",
        }
      rules: {max_gate_qubits: 3}
    en:
      prompt: |
        Build the AND of four bits. On 7 qubits, flip q[4] when q[0], q[1], q[2] and q[3] are all 1; those four inputs must end as they started. The ancillas q[5] and q[6] start at 0 and must return to 0. No gate may act on more than 3 qubits, controls included.

        Your circuit is tried on every starting value of q[0] to q[4], superpositions included: no measurement or `reset` along the way, no relative phase.
      hint: Compute, flip the target, then uncompute in reverse order.
      hints:
      - A `ccx` combines only two bits. Which intermediate results could you store in q[5] and q[6]?
      - Store the AND of q[0] and q[1] in q[5], then the AND of q[5] and q[2] in q[6]. That leaves only two bits to combine.
      - You need five `ccx` gates. The third is `ccx q[6], q[3], q[4];`. The last two repeat the first two, erasing q[6] before q[5].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[7] q;
        // Inputs: q[0] to q[3]. Target: q[4]. Ancillas: q[5] and q[6].
      explanation: |
        q[5] receives the AND of the first two inputs, then q[6] that of the first three. The middle `ccx` brings in q[3] and flips the target. We then erase q[6], while q[5] still holds the value it was computed from, and finally q[5].
      why_it_works: |
        The ancillas end at 0 for every input, so they keep no trace of it. Seen from outside, your circuit is exactly a `ctrl(4) @ x`, and it leaves the amplitudes free to interfere.

- id: 4
  title: Je pose et je retiens
  concept: |
    En binaire, on additionne comme à l'école, colonne par colonne, mais la table est bien plus courte : 0 + 0 = 0, 0 + 1 = 1 + 0 = 1, et 1 + 1 = 2, qui s'écrit `10`. Dans ce dernier cas, « je pose 0 et je retiens 1 ».

    Additionner deux bits a et b donne donc deux bits :

    - le **bit de somme**, celui que l'on pose, vaut a ⊕ b ;
    - la **retenue** vaut ab.

    Ce petit circuit s'appelle un *demi-additionneur*. La retenue demande un qubit neuf et un `ccx`. Le bit de somme, lui, peut s'écrire **sur place** : un `cx` de a vers b remplace b par a ⊕ b. Rien n'est perdu, car a est toujours là, et un second `cx` rendrait b.

    Calculer sur place économise des qubits, mais impose un ordre. Après le `cx`, l'ancienne valeur de b n'est plus à disposition. Il faut donc **calculer la retenue d'abord**, et poser la somme ensuite.

    Pourquoi « demi » ? Parce que, dans une vraie addition, une colonne reçoit aussi la retenue de la colonne précédente. Il y a alors trois bits à additionner, et le total va de 0 à 3 : `00`, `01`, `10` ou `11`. Deux bits suffisent encore à l'écrire. Le circuit qui fait cela est l'*additionneur complet*, la brique de base de l'arithmétique des ordinateurs. Tu en as déjà construit la moitié sans le savoir.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[3] q;
    bit[3] c;
    // a = q[0], b = q[1]
    h q[0];
    h q[1];
    // La retenue dans q[2], puis la somme à la place de b
    ccx q[0], q[1], q[2];
    cx q[0], q[1];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. Les deux bits de gauche écrivent a + b en binaire, et celui de droite est a. Quatre résultats sortent, à 25 % chacun : `000` pour 0 + 0, `010` pour 0 + 1, `011` pour 1 + 0 et `101` pour 1 + 1.
  promises:
    probabilities: {"000": 0.25, "010": 0.25, "011": 0.25, "101": 0.25}
  explore: |
    Échange le `ccx` et le `cx`. Combien font 1 + 0 pour ce circuit ? Et 1 + 1 ? Explique ces deux erreurs.
  en:
    title: Write one down, carry one
    concept: |
      In binary you add as you did at school, column by column, but the table is far shorter: 0 + 0 = 0, 0 + 1 = 1 + 0 = 1, and 1 + 1 = 2, which is written `10`. In that last case, "write down 0 and carry 1".

      So adding two bits a and b gives two bits:

      - the **sum bit**, the one you write down, is a ⊕ b;
      - the **carry** is ab.

      This little circuit is called a *half adder*. The carry needs a fresh qubit and a `ccx`. The sum bit can be written **in place**: a `cx` from a to b replaces b with a ⊕ b. Nothing is lost, because a is still there, and a second `cx` would give b back.

      Computing in place saves qubits, but it imposes an order. After the `cx`, the old value of b is no longer to hand. So you must **compute the carry first**, and write the sum afterwards.

      Why "half"? Because in a real addition a column also receives the carry from the column before. There are then three bits to add, and the total runs from 0 to 3: `00`, `01`, `10` or `11`. Two bits are still enough to write it. The circuit that does this is the *full adder*, the basic brick of computer arithmetic. You have already built half of it without knowing.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      bit[3] c;
      // a = q[0], b = q[1]
      h q[0];
      h q[1];
      // The carry into q[2], then the sum in place of b
      ccx q[0], q[1], q[2];
      cx q[0], q[1];
      c = measure q;
    what_to_observe: |
      Run the example. The two bits on the left spell a + b in binary, and the one on the right is a. Four outcomes come up, at 25% each: `000` for 0 + 0, `010` for 0 + 1, `011` for 1 + 0 and `101` for 1 + 1.
    explore: |
      Exchange the `ccx` and the `cx`. What does this circuit make of 1 + 0? And of 1 + 1? Explain both errors.
  exercises:
  - id: 4-4-a
    prompt: |
      Construis un additionneur complet sur 4 qubits. Au départ, q[0], q[1] et q[2] portent les trois bits à additionner, et q[3] vaut 0. À la fin, q[2] porte le bit de somme et q[3] la retenue ; q[0] et q[1] sont comme au départ. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris.

      Ton circuit est essayé sur toutes les valeurs des trois bits, superpositions comprises : pas de mesure en cours de route, pas de phase relative.
    hint: La retenue d'abord, tant que les trois bits sont intacts ; la somme ensuite.
    hints:
    - Combien de bits doivent valoir 1 pour qu'il y ait une retenue ? Et pour que le bit de somme vaille 1 ?
    - Il y a une retenue dès que deux bits valent 1. C'est la majorité. Le bit de somme est le ou exclusif des trois bits.
    - Écris la majorité dans q[3] avec trois `ccx`, un par paire. Ajoute ensuite q[0] et q[1] à q[2] avec deux `cx`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      // q[0] + q[1] + q[2] : la somme dans q[2], la retenue dans q[3].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      ccx q[0], q[1], q[3];
      ccx q[0], q[2], q[3];
      ccx q[1], q[2], q[3];
      cx q[0], q[2];
      cx q[1], q[2];
    explanation: |
      Le total atteint 2 quand au moins deux bits valent 1 : les trois `ccx` écrivent cette majorité dans q[3]. Le bit de somme dit si le total est impair : les deux `cx` ajoutent q[0] et q[1] à q[2]. Ils viennent en dernier, car la majorité a besoin de l'ancienne valeur de q[2].
    why_it_works: |
      La retenue est la majorité des trois bits, et le bit de somme est leur ou exclusif. Lus ensemble, q[3] et q[2] écrivent en binaire le nombre de 1 reçus. Comme q[0] et q[1] sont conservés, on peut toujours revenir en arrière.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      ccx q[0], q[2], q[3];
      cx q[0], q[2];
      ccx q[1], q[2], q[3];
      cx q[1], q[2];
    wrong_answers:
    - note: Part of the sum is written before the carry is finished.
      diagnosis: gate_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        ccx q[0], q[1], q[3];
        ccx q[1], q[2], q[3];
        cx q[0], q[2];
        ccx q[0], q[2], q[3];
        cx q[1], q[2];
    - note: Two half adders that leave a partial sum in q[1].
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        ccx q[0], q[1], q[3];
        cx q[0], q[1];
        ccx q[1], q[2], q[3];
        cx q[1], q[2];
    - note: "Cheat: a half adder, right only when no carry comes in."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        ccx q[0], q[1], q[3];
        cx q[0], q[2];
        cx q[1], q[2];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2]
        outputs: [2, 3]
        rows: {
          "000": "00", "001": "01", "010": "01", "011": "10",
          "100": "01", "101": "10", "110": "10", "111": "11",
        }
      rules: {max_gate_qubits: 3}
    en:
      prompt: |
        Build a full adder on 4 qubits. At the start, q[0], q[1] and q[2] hold the three bits to add, and q[3] is 0. At the end, q[2] holds the sum bit and q[3] the carry; q[0] and q[1] are as they started. No gate may act on more than 3 qubits, controls included.

        Your circuit is tried on every value of the three bits, superpositions included: no measurement along the way, no relative phase.
      hint: The carry first, while the three bits are intact; then the sum.
      hints:
      - How many bits must be 1 for there to be a carry? And for the sum bit to be 1?
      - There is a carry as soon as two bits are 1. That is the majority. The sum bit is the exclusive or of the three bits.
      - Write the majority into q[3] with three `ccx` gates, one for each pair. Then add q[0] and q[1] to q[2] with two `cx` gates.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        // q[0] + q[1] + q[2]: the sum in q[2], the carry in q[3].
      explanation: |
        The total reaches 2 when at least two bits are 1: the three `ccx` gates write that majority into q[3]. The sum bit says whether the total is odd: the two `cx` gates add q[0] and q[1] to q[2]. They come last, because the majority needs the old value of q[2].
      why_it_works: |
        The carry is the majority of the three bits, and the sum bit is their exclusive or. Read together, q[3] and q[2] spell in binary how many 1s came in. As q[0] and q[1] are kept, you can always go back.

- id: 5
  title: La retenue se propage
  concept: |
    Plusieurs qubits écrivent un nombre. Avec deux bits, a = 2a₁ + a₀ va de 0 à 3 : a₀ est le bit de **poids faible**, celui des unités, et a₁ le bit de **poids fort**. Nous rangerons toujours le poids faible dans le qubit de plus petit numéro, pour que les résultats se lisent comme des nombres binaires ordinaires.

    Pour remplacer un nombre b par a + b, on enchaîne les colonnes. Celle des unités produit une retenue, que la suivante additionne à ses propres bits, et ainsi de suite. La toute dernière retenue fait partie du résultat : 3 + 3 = 6 s'écrit `110`, sur trois bits.

    Les retenues intermédiaires, elles, ne sont que du brouillon. Elles vivent dans des qubits auxiliaires, qu'il faut décalculer. Et voici le piège : la retenue a₀b₀ ne s'efface, en répétant son `ccx`, que si b₀ a encore sa valeur de départ. Si tu as déjà posé la somme à sa place, il est trop tard.

    Le circuit fait donc un **aller-retour** :

    1. à l'aller, du poids faible au poids fort, calcule toutes les retenues sans toucher à b ;
    2. pose la somme de la colonne la plus haute ;
    3. au retour, dans chaque colonne plus basse, efface la retenue qu'elle a produite, puis pose sa somme.

    C'est l'*additionneur à propagation de retenue*. Chaque colonne coûte le même petit nombre de portes : des nombres deux fois plus longs demandent un circuit à peu près deux fois plus long.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[5] q;
    bit[5] c;
    // a = q[0] vaut 0 ou 1 ; b = 3, dans q[1] et q[2]
    h q[0];
    x q[1];
    x q[2];
    // Aller : une retenue dans l'auxiliaire q[4], la dernière dans q[3]
    ccx q[0], q[1], q[4];
    ccx q[4], q[2], q[3];
    // Somme de la colonne haute
    cx q[4], q[2];
    // Retour : effacer la retenue, puis poser les unités
    ccx q[0], q[1], q[4];
    cx q[0], q[1];
    c = measure q;
  what_to_observe: |
    Lance l'exemple, qui ajoute un seul bit a au nombre b = 3. Tu lis `00110` ou `01001`, à 50 % chacun. Le bit de droite est a. Les trois du milieu donnent le total : `011` pour 0 + 3, `100` pour 1 + 3. Celui de gauche est l'auxiliaire, revenu à 0 dans les deux cas.
  promises:
    probabilities: {"00110": 0.5, "01001": 0.5}
  explore: |
    Échange les deux dernières portes et surveille le bit de gauche. Remets-les en ordre, puis remplace les deux `x` par des `h` pour vérifier les huit additions possibles.
  en:
    title: The carry ripples
    concept: |
      Several qubits spell a number. With two bits, a = 2a₁ + a₀ runs from 0 to 3: a₀ is the **low bit**, the units, and a₁ is the **high bit**. We shall always keep the low bit in the lowest-numbered qubit, so that outcomes read as ordinary binary numbers.

      To replace a number b with a + b, we chain the columns. The units column produces a carry, which the next column adds to its own bits, and so on. The very last carry is part of the result: 3 + 3 = 6 is written `110`, on three bits.

      The carries in between are only rough work. They live in ancillas, which have to be uncomputed. And here is the trap: repeating its `ccx` erases the carry a₀b₀ only if b₀ still has its starting value. If you have already written the sum in its place, it is too late.

      So the circuit makes a **round trip**:

      1. going up, from the low bit to the high bit, compute all the carries without changing b;
      2. write the sum of the top column;
      3. coming down, in each lower column, erase the carry that it produced, then write its sum.

      This is the *ripple-carry adder*. Each column costs the same small number of gates: numbers twice as long need a circuit about twice as long.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[5] q;
      bit[5] c;
      // a = q[0] is 0 or 1; b = 3, in q[1] and q[2]
      h q[0];
      x q[1];
      x q[2];
      // Going up: a carry into the ancilla q[4], the last one into q[3]
      ccx q[0], q[1], q[4];
      ccx q[4], q[2], q[3];
      // Sum of the top column
      cx q[4], q[2];
      // Coming down: erase the carry, then write the units
      ccx q[0], q[1], q[4];
      cx q[0], q[1];
      c = measure q;
    what_to_observe: |
      Run the example, which adds a single bit a to the number b = 3. You read `00110` or `01001`, at 50% each. The bit on the right is a. The middle three give the total: `011` for 0 + 3, `100` for 1 + 3. The one on the left is the ancilla, back at 0 in both cases.
    explore: |
      Exchange the last two gates and watch the bit on the left. Put them back, then replace both `x` gates with `h` to check all eight possible additions.
  exercises:
  - id: 4-5-a
    prompt: |
      Additionne deux nombres de deux bits, sur 6 qubits. Au départ, a est dans q[0] et q[1], b dans q[2] et q[3], poids faible en premier ; q[4] et q[5] valent 0. À la fin, q[2], q[3] et q[4] portent a + b, poids faible dans q[2] ; a est inchangé, et l'auxiliaire q[5] est revenu à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris.

      Ton circuit est essayé sur tous les a et tous les b, superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.
    hint: Les retenues à l'aller, les sommes au retour. Efface la retenue des unités avant de modifier q[2].
    hints:
    - Quels sont les trois bits à additionner dans la colonne de poids fort ?
    - Range la retenue des unités dans q[5]. La colonne haute est alors un additionneur complet sur q[5], q[1] et q[3], dont la retenue va dans q[4].
    - Commence par `ccx q[0], q[2], q[5];`. Écris la majorité de q[5], q[1] et q[3] dans q[4], puis ajoute q[5] et q[1] à q[3]. Répète la première porte, et pose enfin les unités dans q[2].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      // a : q[0], q[1]. b : q[2], q[3]. Dernière retenue : q[4]. Auxiliaire : q[5].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      ccx q[0], q[2], q[5];

      ccx q[5], q[1], q[4];
      ccx q[5], q[3], q[4];
      ccx q[1], q[3], q[4];
      cx q[5], q[3];
      cx q[1], q[3];

      ccx q[0], q[2], q[5];
      cx q[0], q[2];
    explanation: |
      Le premier `ccx` range la retenue des unités dans q[5]. Les cinq portes suivantes sont l'additionneur complet de la colonne haute : la majorité va dans q[4], la somme dans q[3]. Comme q[0] et q[2] n'ont pas changé, répéter le premier `ccx` efface q[5]. Il ne reste qu'à poser les unités dans q[2].
    why_it_works: |
      Ton circuit remplace b par a + b, conserve a et ne laisse aucune retenue dans l'auxiliaire. Il est donc utilisable au milieu d'un algorithme quantique. Parcouru à l'envers, il retranche a.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      gate up carry, b, a { cx a, b; cx a, carry; ccx carry, b, a; }
      gate down carry, b, a { ccx carry, b, a; cx a, carry; cx carry, b; }
      up q[5], q[2], q[0];
      up q[0], q[3], q[1];
      cx q[1], q[4];
      down q[0], q[3], q[1];
      down q[5], q[2], q[0];
    wrong_answers:
    - note: Writes the units before erasing their carry.
      diagnosis: gate_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ccx q[0], q[2], q[5];
        ccx q[5], q[1], q[4];
        ccx q[5], q[3], q[4];
        ccx q[1], q[3], q[4];
        cx q[5], q[3];
        cx q[1], q[3];
        cx q[0], q[2];
        ccx q[0], q[2], q[5];
    - note: The carry is never added to the top column's sum.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ccx q[0], q[2], q[5];
        ccx q[5], q[1], q[4];
        ccx q[5], q[3], q[4];
        ccx q[1], q[3], q[4];
        cx q[1], q[3];
        ccx q[0], q[2], q[5];
        cx q[0], q[2];
    - note: "Cheat: the right sum, with the carry left in the ancilla."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ccx q[0], q[2], q[5];
        cx q[0], q[2];
        ccx q[5], q[1], q[4];
        ccx q[5], q[3], q[4];
        ccx q[1], q[3], q[4];
        cx q[5], q[3];
        cx q[1], q[3];
    criteria:
      qubits: 6
      ancillas: [5]
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [2, 3, 4]
        rows: {
          "0000": "000", "0001": "001", "0010": "010", "0011": "011",
          "0100": "001", "0101": "010", "0110": "011", "0111": "100",
          "1000": "010", "1001": "011", "1010": "100", "1011": "101",
          "1100": "011", "1101": "100", "1110": "101", "1111": "110",
        }
      rules: {max_gate_qubits: 3}
    en:
      prompt: |
        Add two two-bit numbers, on 6 qubits. At the start, a is in q[0] and q[1], b in q[2] and q[3], low bit first; q[4] and q[5] are 0. At the end, q[2], q[3] and q[4] hold a + b, low bit in q[2]; a is unchanged, and the ancilla q[5] is back at 0. No gate may act on more than 3 qubits, controls included.

        Your circuit is tried on every a and every b, superpositions included: no measurement or `reset` along the way, no relative phase.
      hint: Carries going up, sums coming down. Erase the carry of the units before you change q[2].
      hints:
      - Which three bits have to be added in the high column?
      - Store the carry of the units in q[5]. The top column is then a full adder on q[5], q[1] and q[3], whose carry goes into q[4].
      - Begin with `ccx q[0], q[2], q[5];`. Write the majority of q[5], q[1] and q[3] into q[4], then add q[5] and q[1] to q[3]. Repeat the first gate, and finally write the units into q[2].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        // a: q[0], q[1]. b: q[2], q[3]. Last carry: q[4]. Ancilla: q[5].
      explanation: |
        The first `ccx` stores the carry of the units in q[5]. The next five gates are the full adder of the top column: the majority goes into q[4], the sum into q[3]. As q[0] and q[2] have not changed, repeating the first `ccx` erases q[5]. All that remains is to write the units into q[2].
      why_it_works: |
        Your circuit replaces b with a + b, keeps a and leaves no carry in the ancilla. So it can be used in the middle of a quantum algorithm. Run backwards, it subtracts a.

- id: 6
  title: Comparer deux nombres
  concept: |
    Beaucoup de recherches posent une question de comparaison : ce trajet est-il plus court que celui-là ? Il faut alors un circuit qui réponde par un seul bit, et qui rende les deux nombres intacts.

    Commençons par l'égalité. Deux bits sont égaux quand leur ou exclusif vaut 0. Un `cx` de a₀ vers b₀ écrit ce ou exclusif à la place de b₀ ; un autre fait de même dans la colonne de poids fort. Les nombres sont égaux si les deux résultats valent 0, ce que teste `negctrl(2) @ x` : `negctrl` est un contrôle qui se déclenche sur 0, et il y en a ici deux. On répète enfin les `cx` pour retrouver b. Tu reconnais « calculer, utiliser, décalculer », mais cette fois **les entrées elles-mêmes servent de brouillon**. C'est permis, pourvu qu'on les rende comme on les a reçues.

    Pour savoir quel nombre est le plus grand, on procède comme dans un dictionnaire : **la première différence décide**, en partant du poids fort. Avec deux bits, a > b dans deux cas :

    - a₁ = 1 et b₁ = 0, quels que soient les autres bits ;
    - a₁ = b₁, avec a₀ = 1 et b₀ = 0.

    Ces deux cas ne se produisent jamais ensemble. Chacun peut donc inverser la cible de son côté, sans risque que les deux inversions s'annulent. Découper une condition en cas qui s'excluent est souvent le plus court chemin vers son circuit.

    Tu as maintenant tous les outils : des contrôles sur 0 ou sur 1, un auxiliaire pour un résultat intermédiaire, et le décalcul pour tout remettre en place.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[5] q;
    bit[5] c;
    // a au hasard dans q[0] et q[1] ; b = 2 dans q[2] et q[3]
    h q[0];
    h q[1];
    x q[3];
    // Les différences, à la place de b
    cx q[0], q[2];
    cx q[1], q[3];
    // Aucune différence : a = b
    negctrl(2) @ x q[2], q[3], q[4];
    // Retrouver b
    cx q[1], q[3];
    cx q[0], q[2];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. De gauche à droite, tu lis la réponse, les deux bits de b, puis les deux bits de a. `01000`, `01001`, `01011` et `11010` sortent à 25 % chacun. b vaut toujours `10` : il a bien été rendu. La réponse ne vaut 1 que lorsque a vaut aussi `10`.
  promises:
    probabilities: {"01000": 0.25, "01001": 0.25, "01011": 0.25, "11010": 0.25}
  explore: |
    Supprime les deux derniers `cx` : que lis-tu à la place de b ? Remets-les, puis transforme le test « a = b » en « a ≠ b » avec une seule porte de plus.
  en:
    title: Comparing two numbers
    concept: |
      Many searches ask for a comparison: is this route shorter than that one? We then need a circuit that answers with a single bit, and hands both numbers back intact.

      Start with equality. Two bits are equal when their exclusive or is 0. A `cx` from a₀ to b₀ writes that exclusive or in place of b₀; another does the same in the high column. The numbers are equal if both results are 0, which `negctrl(2) @ x` tests: `negctrl` is a control that fires on 0, and here there are two. Finally we repeat the `cx` gates to get b back. You will recognise "compute, use, uncompute", but this time **the inputs themselves are the rough paper**. That is allowed, provided you return them as you found them.

      To learn which number is larger, proceed as a dictionary does: **the first difference decides**, starting from the high bit. With two bits, a > b in two cases:

      - a₁ = 1 and b₁ = 0, whatever the other bits;
      - a₁ = b₁, with a₀ = 1 and b₀ = 0.

      These two cases never happen together. So each can flip the target on its own, with no risk of the two flips cancelling. Splitting a condition into cases that exclude each other is often the shortest way to its circuit.

      You now have all the tools: controls on 0 or on 1, an ancilla for an intermediate result, and uncomputing to put everything back.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[5] q;
      bit[5] c;
      // A random a in q[0] and q[1]; b = 2 in q[2] and q[3]
      h q[0];
      h q[1];
      x q[3];
      // The differences, in place of b
      cx q[0], q[2];
      cx q[1], q[3];
      // No difference: a = b
      negctrl(2) @ x q[2], q[3], q[4];
      // Get b back
      cx q[1], q[3];
      cx q[0], q[2];
      c = measure q;
    what_to_observe: |
      Run the example. From left to right you read the answer, the two bits of b, then the two bits of a. `01000`, `01001`, `01011` and `11010` come up at 25% each. b is always `10`: it has been handed back. The answer is 1 only when a is `10` too.
    explore: |
      Delete the last two `cx` gates: what do you read in place of b? Put them back, then turn the test "a = b" into "a ≠ b" with just one more gate.
  exercises:
  - id: 4-6-a
    prompt: |
      Construis un comparateur sur 6 qubits. a est dans q[0] et q[1], b dans q[2] et q[3], poids faible en premier. Inverse q[4] quand a est strictement plus grand que b. Les deux nombres doivent finir comme ils ont commencé ; l'auxiliaire q[5] part de 0 et doit revenir à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris.

      Ton circuit est essayé sur toutes les valeurs de départ de q[0] à q[4], superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.
    hint: "`ctrl @ negctrl @ x` inverse son troisième qubit quand le premier vaut 1 et le deuxième 0."
    hints:
    - Le premier cas de la leçon tient en une porte. Le second réunit trop de conditions pour une seule. Lesquelles peux-tu résumer dans q[5] ?
    - Range « a₀ = 1 et b₀ = 0 » dans q[5]. Après `cx q[1], q[3];`, q[3] vaut 0 exactement quand les bits de poids fort sont égaux.
    - Inverse q[4] si q[1] = 1 et q[3] = 0. Calcule ensuite q[5], applique `cx q[1], q[3];`, et inverse q[4] si q[5] = 1 et q[3] = 0. Défais enfin le `cx` et le calcul de q[5].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      // a : q[0], q[1]. b : q[2], q[3]. Cible : q[4]. Auxiliaire : q[5].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      ctrl @ negctrl @ x q[1], q[3], q[4];

      ctrl @ negctrl @ x q[0], q[2], q[5];
      cx q[1], q[3];
      ctrl @ negctrl @ x q[5], q[3], q[4];
      cx q[1], q[3];
      ctrl @ negctrl @ x q[0], q[2], q[5];
    explanation: |
      La première porte traite le cas où le poids fort décide. Pour l'autre cas, q[5] note si a l'emporte sur les unités, et le `cx` met q[3] à 0 si les bits de poids fort sont égaux. La cible est inversée quand ces deux conditions sont réunies. Les deux dernières portes rendent b et effacent q[5].
    why_it_works: |
      Ton circuit inverse la cible pour les six couples où a > b, et ne laisse aucune autre trace. C'est une vraie boîte noire, de la même forme que celles de Deutsch-Jozsa, et tu sais maintenant ce qu'il y a dedans.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      x q[2];
      x q[3];
      ccx q[0], q[2], q[5];
      ccx q[5], q[1], q[4];
      ccx q[5], q[3], q[4];
      ccx q[1], q[3], q[4];
      ccx q[0], q[2], q[5];
      x q[2];
      x q[3];
    wrong_answers:
    - note: b is not handed back.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ctrl @ negctrl @ x q[1], q[3], q[4];
        ctrl @ negctrl @ x q[0], q[2], q[5];
        cx q[1], q[3];
        ctrl @ negctrl @ x q[5], q[3], q[4];
        ctrl @ negctrl @ x q[0], q[2], q[5];
    - note: The second case needs more controls than a gate may have.
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ctrl @ negctrl @ x q[1], q[3], q[4];
        cx q[1], q[3];
        ctrl @ negctrl(2) @ x q[0], q[2], q[3], q[4];
        cx q[1], q[3];
    - note: "Cheat: compares the high bits only, which is right for 14 pairs of 16."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ctrl @ negctrl @ x q[1], q[3], q[4];
    criteria:
      qubits: 6
      ancillas: [5]
      truth_table:
        inputs: [0, 1, 2, 3, 4]
        outputs: [4]
        rows: {
          "00000": "0", "00001": "1", "00010": "1", "00011": "1",
          "00100": "0", "00101": "0", "00110": "1", "00111": "1",
          "01000": "0", "01001": "0", "01010": "0", "01011": "1",
          "01100": "0", "01101": "0", "01110": "0", "01111": "0",
          "10000": "1", "10001": "0", "10010": "0", "10011": "0",
          "10100": "1", "10101": "1", "10110": "0", "10111": "0",
          "11000": "1", "11001": "1", "11010": "1", "11011": "0",
          "11100": "1", "11101": "1", "11110": "1", "11111": "1",
        }
      rules: {max_gate_qubits: 3}
    en:
      prompt: |
        Build a comparator on 6 qubits. a is in q[0] and q[1], b in q[2] and q[3], low bit first. Flip q[4] when a is strictly greater than b. Both numbers must end as they started; the ancilla q[5] starts at 0 and must return to 0. No gate may act on more than 3 qubits, controls included.

        Your circuit is tried on every starting value of q[0] to q[4], superpositions included: no measurement or `reset` along the way, no relative phase.
      hint: "`ctrl @ negctrl @ x` flips its third qubit when the first is 1 and the second is 0."
      hints:
      - The lesson's first case fits in one gate. The second has too many conditions for one. Which of them could you sum up in q[5]?
      - Store "a₀ = 1 and b₀ = 0" in q[5]. After `cx q[1], q[3];`, q[3] is 0 exactly when the high bits are equal.
      - Flip q[4] if q[1] = 1 and q[3] = 0. Then compute q[5], apply `cx q[1], q[3];`, and flip q[4] if q[5] = 1 and q[3] = 0. Finally undo the `cx` and the computation of q[5].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        // a: q[0], q[1]. b: q[2], q[3]. Target: q[4]. Ancilla: q[5].
      explanation: |
        The first gate deals with the case where the high bit decides. For the other case, q[5] notes whether a wins on the units, and the `cx` sets q[3] to 0 if the high bits are equal. The target is flipped when both conditions hold. The last two gates restore b and erase q[5].
      why_it_works: |
        Your circuit flips the target for the six pairs where a > b, and leaves no other trace. It is a real black box, of the same form as those of Deutsch-Jozsa, and now you know what is inside.
