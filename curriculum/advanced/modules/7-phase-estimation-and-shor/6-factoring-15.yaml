# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Factoriser 15
concept: |
  Quel rapport entre un ordre et des facteurs ? Si r est l'ordre de a modulo 15, alors aʳ − 1 est un multiple de 15. Si r est pair, posons b = a^(r/2) : ce multiple s'écrit b² − 1 = (b − 1)(b + 1). Les facteurs de 15 se trouvent donc dans ces deux parenthèses, avec un peu de chance un dans chacune. Le plus grand commun diviseur (pgcd), très rapide à calculer, les en extrait.

  Voici l'**algorithme de Shor** en entier. Seule l'étape 2 est quantique.

  1. Choisis a sans facteur commun avec 15. Prenons 7.
  2. Estime une phase de la multiplication par a, à partir de |1⟩. Disons que tu lis `110`, soit 6.
  3. Simplifie la fraction : 6/8 = 3/4. Le dénominateur propose r = 4. Vérifie : 7⁴ mod 15 = 1.
  4. Calcule b = 7² mod 15 = 4, puis pgcd(b − 1, 15) = **3** et pgcd(b + 1, 15) = **5**.

  Un essai peut échouer. Lire 0 n'apprend rien, et 4/8 = 1/2 propose r = 2, que la vérification rejette : on relance. Si r est impair, ou si b + 1 est un multiple de 15, comme pour a = 14, on change de a.

  Pour un grand nombre, on obtient a², a⁴, a⁸… par carrés successifs, et chaque puissance de U ne coûte qu'une multiplication. De là vient la vitesse qui menace le chiffrement RSA, même s'il y faudrait des machines bien plus grandes et plus fiables que les nôtres.

  Chaque qubit compte donc. Avec l'estimation itérative de la leçon 3, un seul qubit remplace tout le registre de comptage : à toi de factoriser 15 avec cinq qubits.
example_circuit: |
  gate times7 y0, y1, y2, y3 {
    swap y0, y1;
    swap y1, y2;
    swap y2, y3;
    x y0;
    x y1;
    x y2;
    x y3;
  }

  gate times4 y0, y1, y2, y3 {
    swap y0, y2;
    swap y1, y3;
  }

  gate qft3 b0, b1, b2 {
    h b2;
    cp(pi/2) b1, b2;
    cp(pi/4) b0, b2;
    h b1;
    cp(pi/2) b0, b1;
    h b0;
    swap b0, b2;
  }

  qubit[7] q;
  bit[3] c;

  x q[3];
  h q[0];
  h q[1];
  h q[2];
  ctrl @ times7 q[0], q[3], q[4], q[5], q[6];
  ctrl @ times4 q[1], q[3], q[4], q[5], q[6];  // 7 * 7 mod 15 = 4
  // fr: 4 * 4 mod 15 = 1 : q[2] n'a rien à contrôler.
  // en: 4 * 4 mod 15 = 1: q[2] has nothing to control.
  inv @ qft3 q[0], q[1], q[2];
  c[0] = measure q[0];
  c[1] = measure q[1];
  c[2] = measure q[2];
what_to_observe: |
  Lance l'exemple : `000`, `010`, `100` et `110` sortent chacun dans 25 % des cas. `010` et `110` donnent 1/4 et 3/4, donc r = 4, puis les facteurs 3 et 5. Un tir sur deux suffit ainsi à factoriser 15. Remarque le carré calculé d'avance : multiplier deux fois par 7, c'est multiplier une fois par 4.
promises:
  probabilities: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
explore: |
  Passe à a = 4 : q[0] contrôle `times4`, et les deux autres n'ont plus rien à contrôler. Refais les étapes 3 et 4 avec ton résultat. Puis, sur papier, factorise 21 sachant que l'ordre de 2 modulo 21 est 6.
en:
  title: Factoring 15
  concept: |
    What has an order to do with factors? If r is the order of a modulo 15, then aʳ − 1 is a multiple of 15. If r is even, let b = a^(r/2): that multiple is b² − 1 = (b − 1)(b + 1). So the factors of 15 sit in these two brackets, with a little luck one in each. The greatest common divisor (gcd), which is very quick to work out, pulls them out.

    Here is the whole of **Shor's algorithm**. Only step 2 is quantum.

    1. Choose an a that shares no factor with 15. Take 7.
    2. Estimate a phase of multiplication by a, starting from |1⟩. Say you read `110`, which is 6.
    3. Reduce the fraction: 6/8 = 3/4. The denominator suggests r = 4. Check it: 7⁴ mod 15 = 1.
    4. Work out b = 7² mod 15 = 4, then gcd(b − 1, 15) = **3** and gcd(b + 1, 15) = **5**.

    A try can fail. Reading 0 tells you nothing, and 4/8 = 1/2 suggests r = 2, which the check rejects: run again. If r is odd, or if b + 1 is a multiple of 15, as it is for a = 14, pick another a.

    For a large number, a², a⁴, a⁸… are found by repeated squaring, so each power of U costs just one multiplication. That is the source of the speed that threatens RSA encryption, though it would take machines far larger and more reliable than ours.

    So every qubit counts. With the iterative estimation of lesson 3, one qubit stands in for the whole counting register: it is your turn to factor 15, with five qubits.
  what_to_observe: |
    Run the example: `000`, `010`, `100` and `110` each come up 25% of the time. `010` and `110` give 1/4 and 3/4, so r = 4, and then the factors 3 and 5. One shot in two is thus enough to factor 15. Notice the square worked out in advance: multiplying by 7 twice is multiplying by 4 once.
  explore: |
    Switch to a = 4: q[0] controls `times4`, and the other two have nothing left to control. Redo steps 3 and 4 with your result. Then, on paper, factor 21 given that the order of 2 modulo 21 is 6.
exercises:
  - id: 7-6-a
    prompt: |
      Écris la partie quantique de l'algorithme de Shor avec **5 qubits**. La boîte noire `multiply` multiplie modulo 15 par un nombre caché, d'ordre r = 2 ou 4. Lis k = 8s/r, avec le bit de poids faible dans c[0].

      La boîte `prepare` remplit le registre de travail. Quand elle y met |1⟩, comme pour factoriser 15, les r valeurs de k doivent être également probables. Pour s'assurer que ce hasard vient bien des phases, le correcteur lui fait aussi préparer des états propres : tu dois alors lire leur k à coup sûr.

      Déclare au moins 3 bits ; seuls c[0], c[1] et c[2] sont jugés, et chacun doit venir d'une mesure. Seul q[0] peut être mesuré ou remis à zéro, y compris en cours de route. Les deux boîtes agissent toujours sur q[1], q[2], q[3], q[4], dans cet ordre, q[1] étant le bit de poids faible. Toutes les autres portes agissent sur un seul qubit ; une porte à toi est jugée sur son contenu.

      Garde leurs définitions, dont le correcteur remplace le contenu. Appelle `prepare` une seule fois, sans modificateur ni condition, comme première opération sur ces qubits. Appelle `multiply` au moins une fois : `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge.
    hint: |
      Après `prepare`, fais une estimation itérative avec q[0], corrections comprises.
    hints:
      - |
        Quelle puissance de `multiply` donne le bit c[0] ? Et que faut-il retirer de la phase avant de lire les bits suivants ?
      - |
        Fais les trois étapes de la leçon 3, avec les puissances 4, 2 et 1. Entre deux étapes, remets q[0] à zéro et laisse le registre de travail tel qu'il est.
      - |
        Après `prepare`, la première étape est `h q[0];`, `ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];`, `h q[0];` et la mesure dans c[0]. Les deux suivantes commencent par `reset` et reprennent les `if` de la leçon 3.
    starter: |
      gate prepare y0, y1, y2, y3 { x y0; }

      // fr: Ici, a = 13.
      // en: Here, a = 13.
      gate multiply y0, y1, y2, y3 {
        swap y2, y3;
        swap y1, y2;
        swap y0, y1;
        x y0;
        x y1;
        x y2;
        x y3;
      }

      qubit[5] q;
      bit[3] c;

      prepare q[1], q[2], q[3], q[4];
      ___ // fr: À toi : q[0] compte, les quatre autres qubits travaillent.
      ___ // en: Your turn: q[0] counts, the other four qubits do the work.
      ___ c[0] = measure q[0];
    solution: |
      h q[0];
      ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
      h q[0];
      c[0] = measure q[0];

      reset q[0];
      h q[0];
      ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
      if (c[0]) { p(-pi/2) q[0]; }
      h q[0];
      c[1] = measure q[0];

      reset q[0];
      h q[0];
      ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
      if (c[0]) { p(-pi/4) q[0]; }
      if (c[1]) { p(-pi/2) q[0]; }
      h q[0];
      c[2] = measure q[0];
    explanation: |
      `prepare` écrit 1 dans le registre de travail. Les trois étapes lisent les bits de k, du plus faible au plus fort, et leurs mesures sélectionnent peu à peu un des états propres. Le nombre 15 est indulgent : U⁴ ne fait rien, donc c[0] vaut toujours 0, et les `if (c[0])` ne serviraient que pour un autre nombre, comme 21. Le `if (c[1])`, lui, est indispensable : sans lui, c[2] serait tiré à pile ou face pour les phases 1/4 et 3/4.
    why_it_works: |
      Ton unique qubit de comptage tire l'ordre de la boîte par retour de phase. Termine le calcul pour a = 13 : `010` donne 2/8 = 1/4, donc r = 4. Alors b = 13² mod 15 = 4, pgcd(3, 15) = 3 et pgcd(5, 15) = 5. Tu as factorisé 15 = 3 × 5.
    en:
      prompt: |
        Write the quantum part of Shor's algorithm with **5 qubits**. The black box `multiply` multiplies modulo 15 by a hidden number of order r = 2 or 4. Read k = 8s/r, with the lowest bit in c[0].

        The box `prepare` fills the work register. When it puts |1⟩ there, as it does to factor 15, the r values of k must be equally likely. To make sure that this randomness really comes from the phases, the grader also has it prepare eigenstates: you must then read their k with certainty.

        Declare at least 3 bits; only c[0], c[1] and c[2] are judged, and each must come from a measurement. Only q[0] may be measured or reset, which you may do along the way. Both boxes always act on q[1], q[2], q[3], q[4], in that order, with q[1] the lowest bit. Every other gate acts on a single qubit; a gate of your own is judged by its contents.

        Keep their definitions, whose bodies the grader replaces. Call `prepare` exactly once, with no modifier or condition, as the first operation on those qubits. Call `multiply` at least once: you may put `ctrl`, `negctrl`, `inv` and whole powers on it.

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin.
      hint: |
        After `prepare`, do iterative estimation with q[0], corrections included.
      hints:
        - |
          Which power of `multiply` gives the bit c[0]? And what must be taken off the phase before you read the next bits?
        - |
          Do the three rounds of lesson 3, with the powers 4, 2 and 1. Between rounds, reset q[0] and leave the work register as it is.
        - |
          After `prepare`, the first round is `h q[0];`, `ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];`, `h q[0];` and the measurement into c[0]. The next two begin with `reset` and reuse the `if` statements of lesson 3.
      explanation: |
        `prepare` writes 1 in the work register. The three rounds read the bits of k from lowest to highest, and their measurements gradually single out one of the eigenstates. The number 15 is forgiving: U⁴ does nothing, so c[0] is always 0, and the `if (c[0])` lines would only matter for another number, such as 21. But `if (c[1])` is essential: without it, c[2] would be a coin toss for the phases 1/4 and 3/4.
      why_it_works: |
        Your one counting qubit draws the order out of the box by kickback. Finish the job for a = 13: `010` gives 2/8 = 1/4, so r = 4. Then b = 13² mod 15 = 4, gcd(3, 15) = 3 and gcd(5, 15) = 5. You have factored 15 = 3 × 5.
    other_solutions:
      - |
        c[0] = measure q[0];

        h q[0];
        ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
        ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
        h q[0];
        c[1] = measure q[0];

        h q[0];
        ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
        if (c[1]) { s q[0]; }
        h q[0];
        c[2] = measure q[0];
    wrong_answers:
      - note: "The three rounds without their corrections."
        diagnosis: correction
        circuit: |
          h q[0];
          ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[0] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[1] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[2] = measure q[0];
      - note: "The first bit read is stored as the highest."
        diagnosis: bit_order
        circuit: |
          h q[0];
          ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[2] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
          if (c[2]) { p(-pi/2) q[0]; }
          h q[0];
          c[1] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
          if (c[2]) { p(-pi/4) q[0]; }
          if (c[1]) { p(-pi/2) q[0]; }
          h q[0];
          c[0] = measure q[0];
      - note: "Cheat: draws the four peaks of order 4 with two coins."
        diagnosis: mismatch
        circuit: |
          multiply q[1], q[2], q[3], q[4];
          c[0] = measure q[0];
          h q[0];
          c[1] = measure q[0];
          h q[0];
          c[2] = measure q[0];
      - note: "Cheat: looks whether the square is 1 or 4, then draws the matching peaks."
        diagnosis: rule
        circuit: |
          pow(2) @ multiply q[1], q[2], q[3], q[4];
          c[0] = measure q[0];
          ch q[3], q[0];
          c[1] = measure q[0];
          h q[0];
          c[2] = measure q[0];
      - note: "Cheat: a constant, one call to tell the two orders apart, and a coin."
        diagnosis: mismatch
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }
          gate multiply y0, y1, y2, y3 { swap y2, y3; swap y1, y2; swap y0, y1; }

          qubit[5] q;
          bit[3] c;

          prepare q[1], q[2], q[3], q[4];
          c[0] = measure q[0];
          h q[0];
          ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[1] = measure q[0];
          h q[0];
          c[2] = measure q[0];
    criteria:
      qubits: 5
      no_other_outcomes: true
      read: [0, 1, 2]
      read_register: c
      feed_forward: true
      boxes:
        - name: prepare
          arguments: [y0, y1, y2, y3]
          role: input
          qubits: [1, 2, 3, 4]
        - name: multiply
          arguments: [y0, y1, y2, y3]
          qubits: [1, 2, 3, 4]
          modifiers: true
      cases:
        - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0;", multiply: "x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3; x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3; x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1; x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0; h y2; cx y2, y0;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"000": 1}
        - bodies: {prepare: "x y0; h y2; cx y2, y0; z y2;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"100": 1}
        - bodies: {prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
          distribution: {"010": 1}
        - bodies: {prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
          distribution: {"110": 1}
        - bodies: {prepare: "h y1; h y2; s y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
          distribution: {"110": 1}
        - bodies: {prepare: "h y1; h y2; z y1; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
          distribution: {"100": 1}
      rules:
        max_gate_qubits: 1
        measured_qubits: [0]
