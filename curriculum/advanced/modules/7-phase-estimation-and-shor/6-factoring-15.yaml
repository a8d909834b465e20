# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Factoriser 15
concept: |
  Soit r l'ordre de a modulo M, le nombre à factoriser. Si r est pair, posons b = a^(r/2) : alors (b − 1)(b + 1) = aʳ − 1 est un multiple de M. Avec un peu de chance, chaque parenthèse contient un facteur, qu'un plus grand commun diviseur (pgcd) extrait.

  Voici l'**algorithme de Shor** pour M = 21. Seule l'étape 2 est quantique.

  1. Choisis a sans facteur commun avec M. Prenons 2.
  2. Estime une phase de la multiplication par a, sur n bits, avec 2ⁿ ≥ M². Sur 9 bits, tu lis par exemple 427.
  3. Retrouve la fraction s/r dont 427/512 est proche, et vérifie que aʳ mod M = 1.
  4. Avec r = 6, b = 8 : pgcd(7, 21) = **7** et pgcd(9, 21) = **3**.

  À l'étape 3, simplifier ne donnerait jamais 6 : le dénominateur resterait une puissance de 2. Il faut les **fractions continues**. Retourne la fraction, détache sa partie entière, et recommence avec le reste : 512/427 = 1 + 85/427, puis 427/85 = 5 + 2/85, puis 85/2 = 42 + 1/2.

  427/512 = 1/(1 + 1/(5 + 1/(42 + 1/2)))

  En t'arrêtant à 1, à 5, puis à 42, tu obtiens 1/1, **5/6**, 211/253. Garde la dernière fraction dont le dénominateur est inférieur à M.

  Un essai peut échouer : 2/6 se présente comme 1/3, et la vérification rejette 3. On relance alors. Si r est impair, ou b + 1 multiple de M, on change de a.

  Chaque puissance U², U⁴, U⁸… ne coûte qu'une multiplication, car a², a⁴, a⁸… se calculent d'avance par carrés successifs. Ce raccourci menace le chiffrement RSA, avec des machines bien plus grandes et plus fiables que les nôtres.

  15 est un cas facile : ses ordres divisent 8, donc trois bits donnent la fraction exacte, qu'il suffit de simplifier.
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
  Passe à a = 4 : q[0] contrôle `times4`, et les deux autres n'ont plus rien à contrôler. Refais les étapes 3 et 4 avec ton résultat. Puis, sur papier, reprends M = 21 et a = 2 : lequel des résultats 85 et 171, sur 512, mène à l'ordre ?
en:
  title: Factoring 15
  concept: |
    Let r be the order of a modulo M, the number to be factored. If r is even, put b = a^(r/2): then (b − 1)(b + 1) = aʳ − 1 is a multiple of M. With a little luck each bracket holds a factor, which a greatest common divisor (gcd) pulls out.

    Here is **Shor's algorithm** for M = 21. Only step 2 is quantum.

    1. Choose a with no factor in common with M. Take 2.
    2. Estimate a phase of multiplication by a, to n bits, with 2ⁿ ≥ M². With 9 bits you might read 427.
    3. Recover the fraction s/r that 427/512 is close to, and check that aʳ mod M = 1.
    4. With r = 6, b = 8: gcd(7, 21) = **7** and gcd(9, 21) = **3**.

    In step 3, reducing the fraction would never give 6: the denominator would stay a power of 2. It takes **continued fractions**. Turn the fraction over, split off its whole part, and start again with the rest: 512/427 = 1 + 85/427, then 427/85 = 5 + 2/85, then 85/2 = 42 + 1/2.

    427/512 = 1/(1 + 1/(5 + 1/(42 + 1/2)))

    Stopping at 1, at 5, then at 42 gives 1/1, **5/6**, 211/253. Keep the last fraction whose denominator is below M.

    A try can fail: 2/6 shows up as 1/3, and the check rejects 3. Then you run again. If r is odd, or b + 1 is a multiple of M, you choose another a.

    Each power U², U⁴, U⁸… costs just one multiplication, because a², a⁴, a⁸… are worked out beforehand by repeated squaring. This shortcut threatens RSA encryption, given machines far larger and more reliable than ours.

    15 is an easy case: its orders divide 8, so three bits give the exact fraction, which only needs reducing.
  what_to_observe: |
    Run the example: `000`, `010`, `100` and `110` each come up 25% of the time. `010` and `110` give 1/4 and 3/4, so r = 4, and then the factors 3 and 5. One shot in two is thus enough to factor 15. Notice the square worked out in advance: multiplying by 7 twice is multiplying by 4 once.
  explore: |
    Switch to a = 4: q[0] controls `times4`, and the other two have nothing left to control. Redo steps 3 and 4 with your result. Then, on paper, go back to M = 21 and a = 2: which of the readings 85 and 171, out of 512, leads to the order?
exercises:
  - id: 7-6-a
    prompt: |
      Écris la partie quantique de l'algorithme de Shor avec **5 qubits**. La boîte noire `multiply` multiplie modulo 15 par un nombre caché, d'ordre r = 2 ou 4. Lis k = 8s/r, avec le bit de poids faible dans c[0].

      La boîte `prepare` remplit le registre de travail. Quand elle y met |1⟩, comme pour factoriser 15, les r valeurs de k doivent être également probables. Pour s'assurer que ce hasard vient bien des phases, le correcteur lui fait aussi préparer des états propres : tu dois alors lire leur k à coup sûr.

      Déclare au moins 3 bits ; seuls c[0], c[1] et c[2] sont jugés, et chacun doit venir d'une mesure. Seul q[0] peut être mesuré ou remis à zéro, y compris en cours de route. Les deux boîtes agissent toujours sur q[1], q[2], q[3], q[4], dans cet ordre, q[1] étant le bit de poids faible. Toutes les autres portes agissent sur un seul qubit ; une porte à toi est jugée sur son contenu.

      Garde leurs définitions, dont le correcteur remplace le contenu. Appelle `prepare` une seule fois, sans modificateur ni condition, comme première opération sur ces qubits. Appelle `multiply` au moins une fois : `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge.
    hint: |
      Quatre qubits portent le nombre. Comment lire trois bits de phase avec le seul qui reste ?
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
        Four qubits hold the number. How can you read three bits of phase with the only one that is left?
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
skills:
  - id: factors-from-order
    title: Passer de l'ordre aux facteurs
    en:
      title: From the order to the factors
  - id: continued-fractions
    title: Retrouver l'ordre par les fractions continues
    en:
      title: Recovering the order with continued fractions
questions:
  - id: predict
    kind: number
    before: true
    quantity: probability
    circuit: example
    prompt: Ce circuit estime une phase de la multiplication par 7 modulo 15, qui est d'ordre 4. Quelle est la probabilité qu'un tir donne un k tel que la fraction k/8, une fois simplifiée, ait 4 pour dénominateur ?
    key: prob(010) + prob(110)
    slips:
      - answer: 3/4
        belief: every_fraction_gives_the_order
        why: |
          0 n'est pas le seul échec : 4/8 se simplifie en 1/2.
        en:
          why: |
            0 is not the only failure: 4/8 reduces to 1/2.
    explanation: Les phases 0, 1/4, 1/2 et 3/4 sont également probables. Deux sur quatre ont le dénominateur 4.
    en:
      prompt: This circuit estimates a phase of multiplication by 7 modulo 15, which has order 4. What is the probability that a shot gives a k such that k/8, once reduced, has the denominator 4?
      explanation: The phases 0, 1/4, 1/2 and 3/4 are equally likely. Two of the four have the denominator 4.
  - id: recover-the-order
    kind: number
    skill: continued-fractions
    draw:
      case: [{m: 21, a: 10, size: 512}, {m: 21, a: 4, size: 512}, {m: 33, a: 5, size: 2048}, {m: 33, a: 4, size: 2048}, {m: 35, a: 2, size: 2048}, {m: 57, a: 4, size: 4096}]
      j: 1..11
    let: {r: "order(a, m)", k: round(size*j/r)}
    where: j < r and gcd(j, r) == 1
    prompt: Pour factoriser <<m>> avec a = <<a>>, l'estimation de phase a donné <<k>>/<<size>>. Développe cette fraction en fraction continue. Quel ordre propose la dernière approximation dont le dénominateur est inférieur à <<m>> ?
    key: r
    slips:
      - answer: size/gcd(k, size)
        belief: reducing_is_enough
        why: Simplifier laisse une puissance de 2 au dénominateur. La fraction lue n'est qu'une approximation de s/r.
        en:
          why: Reducing leaves a power of 2 as the denominator. The fraction read is only an approximation of s/r.
    explanation: Commence par <<size>>/<<k>> = <<floor(size/k)>> + <<mod(size, k)>>/<<k>>, et continue avec le reste. Tu arrives à <<j/r>>, et <<a>> à la puissance <<r>> vaut bien 1 modulo <<m>>.
    en:
      prompt: To factor <<m>> with a = <<a>>, phase estimation has given <<k>>/<<size>>. Expand this as a continued fraction. What order is suggested by the last approximation whose denominator is below <<m>>?
      explanation: Begin with <<size>>/<<k>> = <<floor(size/k)>> + <<mod(size, k)>>/<<k>>, and go on with the rest. You reach <<j/r>>, and <<a>> to the power <<r>> is indeed 1 modulo <<m>>.
  - id: finish-the-job
    kind: number
    draw: {m: [21, 33, 35, 39, 51, 55], a: [2, 4, 8]}
    let: {r: "order(a, m)", b: "powmod(a, floor(r/2), m)"}
    where: mod(r, 2) == 0 and b != m - 1 and r <= 12
    prompt: L'ordre de <<a>> modulo <<m>> est r = <<r>>. Avec b = a^(r/2) et a = <<a>>, quel facteur de <<m>> l'algorithme de Shor tire-t-il de b − 1 ?
    key: gcd(b - 1, m)
    slips:
      - answer: gcd(b + 1, m)
        belief: other_factor
        why: C'est bien un facteur, mais celui que donne b + 1.
        en:
          why: That is a factor too, but the one that b + 1 gives.
    explanation: Modulo <<m>>, b vaut <<b>>, et pgcd(<<b - 1>>, <<m>>) = <<key>>. L'autre facteur est <<m/key>>.
    en:
      prompt: The order of <<a>> modulo <<m>> is r = <<r>>. With b = a^(r/2) and a = <<a>>, which factor of <<m>> does Shor's algorithm draw from b − 1?
      explanation: Modulo <<m>>, b is <<b>>, and gcd(<<b - 1>>, <<m>>) = <<key>>. The other factor is <<m/key>>.
  - id: why-it-is-fast
    kind: choice
    prompt: Pour un grand nombre, l'algorithme de Shor demande des puissances énormes de U, la multiplication par a. Pourquoi reste-t-il rapide ?
    options:
      - text: Chaque puissance est une seule multiplication
        right: true
        en:
          text: Each power is a single multiplication
      - text: Il essaie tous les diviseurs et lit celui qui convient
        belief: tries_every_answer
        why: Aucun diviseur n'est essayé. Le circuit livre une phase, dont un calcul classique tire les facteurs.
        en:
          text: It tries every divisor and reads the right one
          why: No divisor is tried. The circuit yields a phase, from which a classical calculation draws the factors.
      - text: Répéter une porte quantique ne coûte rien
        belief: powers_are_free
        why: Mille répétitions coûtent mille portes. Il faut justement éviter de répéter U.
        en:
          text: Repeating a quantum gate costs nothing
          why: A thousand repeats cost a thousand gates. Repeating U is just what has to be avoided.
    explanation: Multiplier 1 024 fois par a, c'est multiplier une fois par a^1024 mod M, que dix carrés successifs calculent d'avance.
    en:
      prompt: For a large number, Shor's algorithm needs huge powers of U, the multiplication by a. Why is it still fast?
      explanation: Multiplying by a 1,024 times is multiplying once by a^1024 mod M, which ten squarings work out beforehand.
