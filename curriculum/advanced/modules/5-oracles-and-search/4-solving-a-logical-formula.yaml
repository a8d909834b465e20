# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Résoudre une formule logique
concept: |
  Pour écrire un oracle, ne faut-il pas déjà connaître la réponse ? Non : il suffit de savoir la **vérifier**.

  Prenons trois invités possibles, et un bit par invité, à 1 s'il vient. Il y a des contraintes : « x0 ou x1 doit venir », « x0 ne vient pas, ou alors x2 vient aussi »… Une telle contrainte, un OU de bits ou de leurs contraires, s'appelle une **clause**. Trouver des valeurs qui satisfont toutes les clauses à la fois, c'est le problème **SAT**. Vérifier une proposition est facile ; en trouver une bonne peut être très long.

  Chaque clause devient un petit circuit réversible, comme ton OU du module précédent, qui écrit son verdict dans un auxiliaire. L'oracle de phase doit changer le signe des propositions que **toutes** les clauses acceptent, et ne laisser aucune autre trace.

  Car si les auxiliaires retenaient quelles clauses chaque proposition satisfait, la diffusion ne pourrait plus faire interférer toutes les amplitudes.

  L'exemple construit un tel oracle, et s'arrête là. Pour en faire une recherche, demande-toi quels qubits décrivent ce que l'on cherche, et lesquels ne sont que du brouillon.

  Pour n variables et une seule solution, il faut de l'ordre de √(2ⁿ) tours, contre 2ⁿ essais à l'aveugle. **Ce gain ne vaut que face à la recherche aveugle.** Les bons programmes classiques exploitent la forme des clauses, et font souvent bien mieux que ce circuit : si chaque clause n'a que deux variables, ils concluent même en un temps proportionnel à la longueur de la formule. Le coût de Grover, lui, reste exponentiel : il ne rend pas SAT facile.
example_circuit: |
  // fr: x0 OU x1
  // en: x0 OR x1
  gate clause_a x0, x1, out { negctrl(2) @ x x0, x1, out; x out; }
  // fr: (NON x0) OU (NON x1)
  // en: (NOT x0) OR (NOT x1)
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

    Each clause becomes a small reversible circuit, like your OR from the last module, that writes its verdict into an ancilla. The phase oracle must change the sign of the candidates that **all** the clauses accept, and leave no other trace.

    For if the ancillas remembered which clauses each candidate satisfies, the diffusion could no longer make all the amplitudes interfere.

    The example builds such an oracle, and stops there. To make a search of it, ask yourself which qubits describe what we are looking for, and which are only rough work.

    For n variables and a single solution, it takes on the order of √(2ⁿ) rounds, against 2ⁿ blind tries. **That gain is only over blind guessing.** Good classical programs exploit the shape of the clauses, and often do far better than this circuit: if each clause has only two variables, they even finish in a time proportional to the formula's length. Grover's cost is still exponential: it does not make SAT easy.
  what_to_observe: |
    Run the example and ask for the state vector. This is the oracle alone, for two variables and two clauses: "at least one of the two" and "not both". The solutions |0001⟩ and |0010⟩ have amplitude −1/2, while |0000⟩ and |0011⟩ keep 1/2. The two ancillas, on the left, are at 0. Nowhere does the circuit name the solutions.
  explore: |
    Delete the last two calls and read, in the ancillas, which clause rejects `00` and which rejects `11`. Put them back, then replace the body of `clause_b` with `cx x0, out;`: what are the new solutions?
exercises:
  - id: 5-4-a
    prompt: |
      Les boîtes `clause_a`, `clause_b` et `clause_c` prennent chacune `x0, x1, x2, out`, et inversent `out` quand leur clause est satisfaite. Exactement **2 des 8 propositions** satisfont les trois clauses. Lis l'une ou l'autre avec une probabilité totale d'au moins 99 %.

      Utilise 6 qubits, et lis x0, x1 et x2 dans c[0], c[1] et c[2] ; tu peux déclarer d'autres bits. Appelle chaque boîte une ou deux fois, sans modificateur. Garde leurs définitions : leur contenu sera remplacé par 14 jeux de clauses, et c'est pour chacun qu'il faut atteindre ce seuil.
    hint: |
      Le circuit de départ calcule déjà les clauses. Que manque-t-il pour finir l'oracle, puis pour finir un tour de Grover ?
    hints:
      - |
        Combien de tours de Grover faut-il pour 2 éléments parmi 8 ? Et combien d'appels de chaque clause pour un tour ?
      - |
        Un seul tour suffit. Son oracle calcule les clauses dans q[3], q[4] et q[5], change le signe quand les trois valent 1, puis les efface.
      - |
        Après les trois appels, écris `ctrl(2) @ z q[3], q[4], q[5];` et répète-les. Termine par la diffusion sur q[0], q[1] et q[2], soit `h`, `x`, `ctrl(2) @ z`, `x`, `h`.
    starter: |
      // fr: x0 OU x1
      // en: x0 OR x1
      gate clause_a x0, x1, x2, out { negctrl(2) @ x x0, x1, out; x out; }
      // fr: (NON x0) OU x2
      // en: (NOT x0) OR x2
      gate clause_b x0, x1, x2, out { ctrl @ negctrl @ x x0, x2, out; x out; }
      // fr: (NON x1) OU (NON x2)
      // en: (NOT x1) OR (NOT x2)
      gate clause_c x0, x1, x2, out { ccx x1, x2, out; x out; }
      qubit[6] q;
      bit[3] c;
      for int i in [0:2] { h q[i]; }
      clause_a q[0], q[1], q[2], q[3];
      clause_b q[0], q[1], q[2], q[4];
      clause_c q[0], q[1], q[2], q[5];
      ___ // fr: À toi de continuer. // en: Carry on from here.
      for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
      ctrl(2) @ z q[3], q[4], q[5];
      clause_c q[0], q[1], q[2], q[5];
      clause_b q[0], q[1], q[2], q[4];
      clause_a q[0], q[1], q[2], q[3];

      for int i in [0:2] { h q[i]; x q[i]; }
      ctrl(2) @ z q[0], q[1], q[2];
      for int i in [0:2] { x q[i]; h q[i]; }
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
        diagnosis: missing_gate
        misconception: ancillas-can-be-left
        message: |
          Tes probabilités sont celles d'une diffusion faite alors que les qubits auxiliaires gardent la valeur des clauses. Ils restent intriqués avec les candidats, qui ne peuvent plus tous interférer.
        en:
          message: |
            These probabilities come up when the diffusion runs while the ancillas still hold the clauses' values. They stay entangled with the candidates, which can no longer all interfere.
        circuit: |
          ctrl(2) @ z q[3], q[4], q[5];
          for int i in [0:2] { h q[i]; x q[i]; }
          ctrl(2) @ z q[0], q[1], q[2];
          for int i in [0:2] { x q[i]; h q[i]; }
      - note: Flips an ancilla where a sign was needed.
        diagnosis: wrong_gate
        circuit: |
          ccx q[3], q[4], q[5];
          clause_c q[0], q[1], q[2], q[5];
          clause_b q[0], q[1], q[2], q[4];
          clause_a q[0], q[1], q[2], q[3];
          for int i in [0:2] { h q[i]; x q[i]; }
          ctrl(2) @ z q[0], q[1], q[2];
          for int i in [0:2] { x q[i]; h q[i]; }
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
      read_register: c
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
        - bodies:
            clause_a: "cx x0, out;"
            clause_b: "cx x1, out;"
            clause_c: "negctrl(2) @ x x0, x2, out; x out;"
          accepted_outcomes: {bitstrings: ["011", "111"], min_probability: 0.99}
        - bodies:
            clause_a: "negctrl(2) @ x x1, x0, out; x out;"
            clause_b: "cx x1, out;"
            clause_c: "cx x2, out;"
          accepted_outcomes: {bitstrings: ["110", "111"], min_probability: 0.99}
        - bodies:
            clause_a: "cx x0, out;"
            clause_b: "negctrl(2) @ x x2, x1, out; x out;"
            clause_c: "cx x2, out;"
          accepted_outcomes: {bitstrings: ["101", "111"], min_probability: 0.99}
        - bodies:
            clause_a: "negctrl(2) @ x x0, x1, out; x out;"
            clause_b: "ccx x0, x1, out; x out;"
            clause_c: "cx x2, out; x out;"
          accepted_outcomes: {bitstrings: ["001", "010"], min_probability: 0.99}
    en:
      prompt: |
        The boxes `clause_a`, `clause_b` and `clause_c` each take `x0, x1, x2, out`, and flip `out` when their clause is satisfied. Exactly **2 of the 8 candidates** satisfy all three clauses. Read one or the other with a total probability of at least 99%.

        Use 6 qubits, and read x0, x1 and x2 into c[0], c[1] and c[2]; you may declare more bits. Call each box once or twice, with no modifier. Keep their definitions: their bodies will be replaced with 14 sets of clauses, and you must reach that threshold for each.
      hint: |
        The starter already computes the clauses. What is missing to finish the oracle, and then to finish a Grover round?
      hints:
        - |
          How many Grover rounds do 2 items out of 8 need? And how many calls of each clause does one round take?
        - |
          One round is enough. Its oracle computes the clauses into q[3], q[4] and q[5], changes the sign when all three are 1, then erases them.
        - |
          After the three calls, write `ctrl(2) @ z q[3], q[4], q[5];` and repeat them. Finish with the diffusion on q[0], q[1] and q[2], that is `h`, `x`, `ctrl(2) @ z`, `x`, `h`.
      explanation: |
        The three ancillas are all 1 for the solutions, and for them alone: `ctrl(2) @ z` changes their sign. The second calls return the ancillas to 0, then the diffusion acts on the variables. With 2 solutions out of 8, θ = 30° and this single round is certain to succeed. For the starter's clauses you read `010` or `101`.
      why_it_works: |
        Your circuit does not know the solutions: it can only recognise them, clause by clause. Interference turns that checker into a finder, and the same construction works for any problem whose answers you can check.
skills:
  - id: sat-oracle
    title: Faire d'une formule logique un oracle
    en:
      title: Making an oracle of a logical formula
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: |
      `clause_a` teste « x0 ou x1 », et `clause_b` « pas les deux à la fois ». Dans quel état ce circuit laisse-t-il les quatre qubits ?
    explanation: |
      Seules les propositions `01` et `10` satisfont les deux clauses : `cz` change leur signe. Les deux auxiliaires, à gauche, sont ensuite ramenés à 0.
    en:
      prompt: |
        `clause_a` tests "x0 or x1", and `clause_b` "not both together". What state does this circuit leave the four qubits in?
      explanation: Only the candidates `01` and `10` satisfy both clauses, so `cz` changes their sign. The two ancillas, on the left, are then taken back to 0.
  - id: how-many-signs
    kind: number
    draw:
      first: [{a0: x0, na0: 0}, {a0: ¬x0, na0: 1}]
      second: [{a1: x1, na1: 0}, {a1: ¬x1, na1: 1}]
      third: [{b1: x1, nb1: 0}, {b1: ¬x1, nb1: 1}]
      fourth: [{b2: x2, nb2: 0}, {b2: ¬x2, nb2: 1}]
      fifth: [{c0: x0, nc0: 0}, {c0: ¬x0, nc0: 1}]
      sixth: [{c2: x2, nc2: 0}, {c2: ¬x2, nc2: 1}]
    let:
      by_a: na0 + 2*na1
      by_b: 2*nb1 + 4*nb2
      by_c: nc0 + 4*nc2
      overlaps: 3 - xor(na0, nc0) - xor(na1, nb1) - xor(nb2, nc2)
    key: 2 + min(overlaps, 2)
    prompt: |
      Un oracle de phase teste trois clauses, où ¬ veut dire « non » : (<<a0>> ou <<a1>>), (<<b1>> ou <<b2>>) et (<<c0>> ou <<c2>>). Combien des huit propositions changent de signe ?
    explanation: Avec x0 à droite, la première clause rejette `<<by_a:bits3>>` et `<<by_a + 4:bits3>>`, la deuxième `<<by_b:bits3>>` et `<<by_b + 1:bits3>>`, la troisième `<<by_c:bits3>>` et `<<by_c + 2:bits3>>`. Les <<key>> propositions qu'aucune clause ne rejette changent de signe.
    slips:
      - answer: 8 - key
        belief: marks_the_rejected
        why: C'est le nombre de propositions rejetées. L'oracle marque celles qui satisfont tout.
        en:
          why: That is the number of candidates rejected. The oracle marks those that satisfy everything.
    en:
      prompt: |
        A phase oracle tests three clauses, where ¬ means "not": (<<a0>> or <<a1>>), (<<b1>> or <<b2>>) and (<<c0>> or <<c2>>). How many of the eight candidates change sign?
      explanation: With x0 on the right, the first clause rejects `<<by_a:bits3>>` and `<<by_a + 4:bits3>>`, the second `<<by_b:bits3>>` and `<<by_b + 1:bits3>>`, and the third `<<by_c:bits3>>` and `<<by_c + 2:bits3>>`. The <<key>> candidates that no clause rejects change sign.
  - id: what-is-gained
    kind: choice
    prompt: Une formule à 60 variables n'a qu'une solution. Grover la trouve en environ 2³⁰ tours. Que peux-tu en conclure ?
    explanation: Il faut de l'ordre de 2⁶⁰ essais à l'aveugle, et Grover ramène ce nombre à sa racine carrée. Un programme classique qui exploite la forme des clauses peut pourtant aller plus vite encore.
    options:
      - text: Il demande moins d'essais qu'une recherche aveugle
        right: true
        en:
          text: It needs fewer tries than blind guessing
      - text: Il bat tous les programmes classiques sur cette formule
        belief: grover_beats_every_method
        why: Un programme classique peut lire les clauses et en déduire des valeurs, sans tout essayer.
        en:
          text: It beats every classical program on this formula
          why: A classical program can read the clauses and deduce values from them, without trying everything.
      - text: Il lit le verdict de chaque proposition à chaque tour
        belief: tries_every_answer
        why: "Rien n'est lu avant la fin : chaque tour ne fait que déplacer un peu les amplitudes."
        en:
          text: It reads every candidate's verdict in each round
          why: "Nothing is read before the end: each round only shifts the amplitudes a little."
    en:
      prompt: A formula with 60 variables has just one solution. Grover finds it in about 2³⁰ rounds. What can you conclude?
      explanation: Blind guessing takes on the order of 2⁶⁰ tries, and Grover brings that down to its square root. Yet a classical program that exploits the shape of the clauses may be faster still.
