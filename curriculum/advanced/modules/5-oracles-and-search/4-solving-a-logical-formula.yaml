# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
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

    Each clause becomes a small reversible circuit, like your OR from the last module. The phase oracle puts them together in three steps:

    1. compute each clause into an ancilla of its own;
    2. change the sign if **all** those ancillas are 1: `cz` for two clauses, `ctrl(2) @ z` for three;
    3. uncompute the clauses, by calling them a second time.

    Without the third step, the ancillas would remember which clauses each candidate satisfies, and the diffusion could no longer make all the amplitudes interfere.

    The rest is Grover's algorithm as usual. The opening `h` gates and the diffusion act on the **variables** only: the ancillas are no part of what we are looking for.

    For n variables and a single solution, it takes on the order of √(2ⁿ) rounds, against 2ⁿ blind tries. The gain is real, but the cost is still exponential: Grover does not make SAT easy.
  what_to_observe: |
    Run the example and ask for the statevector. This is the oracle alone, for two variables and two clauses: "at least one of the two" and "not both". The solutions |0001⟩ and |0010⟩ have amplitude −1/2, while |0000⟩ and |0011⟩ keep 1/2. The two ancillas, on the left, are at 0. Nowhere does the circuit name the solutions.
  explore: |
    Delete the last two calls and read, in the ancillas, which clause rejects `00` and which rejects `11`. Put them back, then replace the body of `clause_b` with `cx x0, out;`: what are the new solutions?
exercises:
  - id: 5-4-a
    prompt: |
      Les boîtes `clause_a`, `clause_b` et `clause_c` prennent chacune `x0, x1, x2, out`, et inversent `out` quand leur clause est satisfaite. Exactement **2 des 8 propositions** satisfont les trois clauses. Lis l'une ou l'autre avec une probabilité totale d'au moins 99 %.

      Utilise 6 qubits, et lis x0, x1 et x2 dans c[0], c[1] et c[2] ; tu peux déclarer d'autres bits. Appelle chaque boîte une ou deux fois, sans modificateur. Garde leurs définitions : leur contenu sera remplacé par d'autres clauses.
    hint: |
      Calcule les clauses, change le signe, décalcule, puis diffuse sur les variables seulement.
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
            Your probabilities are those of a diffusion made while the ancillas still hold the clauses' values. They stay entangled with the candidates, which can no longer all interfere.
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
    en:
      prompt: |
        The boxes `clause_a`, `clause_b` and `clause_c` each take `x0, x1, x2, out`, and flip `out` when their clause is satisfied. Exactly **2 of the 8 candidates** satisfy all three clauses. Read one or the other with a total probability of at least 99%.

        Use 6 qubits, and read x0, x1 and x2 into c[0], c[1] and c[2]; you may declare more bits. Call each box once or twice, with no modifier. Keep their definitions: their bodies will be replaced with other clauses.
      hint: |
        Compute the clauses, change the sign, uncompute, then diffuse on the variables only.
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
