# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Additionner en tournant
concept: |
  Pour avancer une montre de trois heures, tu ne poses pas d'addition : tu tournes les aiguilles. On peut additionner de la même façon sur des qubits.

  Après la QFT d'un nombre b de trois bits, les aiguilles sont à b/8, b/4 et b/2 de tour. Avance-les de a/8, a/4 et a/2 de tour : elles indiquent maintenant a + b. D'où un additionneur en trois temps :

  1. la QFT écrit b dans les phases ;
  2. chaque aiguille tourne de a fois son propre pas : π/4, π/2 ou π ;
  3. la QFT inverse ramène le total dans les bits.

  Il n'y a **ni retenue à ranger, ni auxiliaire à nettoyer** : les angles s'additionnent tout seuls. Et comme sur une montre, le compte repart de zéro après un tour. Le résultat est a + b **modulo 8**, c'est-à-dire le reste de sa division par 8 : 7 + 5 donne 4.

  Si tu connais a en écrivant le circuit, trois portes `p` suffisent pour l'étape 2. Mais a peut aussi se trouver dans d'autres qubits, éventuellement en superposition. Décompose-le alors : a = 4a₂ + 2a₁ + a₀. Ajouter a, c'est ajouter 1 si a₀ vaut 1, puis 2 si a₁ vaut 1, puis 4 si a₂ vaut 1. Les `p` deviennent des `cp`, contrôlés par les bits de a. Certains font un nombre entier de tours : tu peux les omettre.

  C'est l'*additionneur de Draper*. Il échange les qubits auxiliaires du module 4 contre des rotations précises.
example_circuit: |
  gate qft x0, x1, x2 {
    h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
    h x1; cp(pi / 2) x0, x1;
    h x0;
    swap x0, x2;
  }
  qubit[3] q;
  bit[3] c;
  // b = 6
  x q[1];
  x q[2];
  qft q[0], q[1], q[2];
  // fr: Avancer chaque aiguille de 3 pas
  // en: Move each hand on by 3 steps
  p(3 * pi / 4) q[0];
  p(3 * pi / 2) q[1];
  p(3 * pi) q[2];
  inv @ qft q[0], q[1], q[2];
  c = measure q;
figure: clock_hands
what_to_observe: |
  Lance l'exemple, qui ajoute 3 à 6. Tu lis `001` dans 100 % des tirs : 9 modulo 8 vaut 1. Entre les deux transformées, chaque porte n'agit que sur un qubit, et pourtant les retenues sont justes.
promises:
  probabilities: {"001": 1}
explore: |
  Change le signe des trois angles pour soustraire 3. Reviens à l'addition et ajoute `h q[0];` avant la QFT : b est une superposition de 6 et de 7. Quels totaux peux-tu lire ?
en:
  title: Adding by turning
  concept: |
    To put a watch forward three hours you do not write out a sum: you turn the hands. We can add in the same way on qubits.

    After the QFT of a three-bit number b, the hands are at b/8, b/4 and b/2 of a turn. Move them on by a/8, a/4 and a/2 of a turn: they now show a + b. This gives an adder in three steps:

    1. the QFT writes b into the phases;
    2. each hand turns by a times its own step: π/4, π/2 or π;
    3. the inverse QFT brings the total back into the bits.

    There is **no carry to store and no ancilla to clean**: the angles add up by themselves. And as on a watch, the count starts again from zero after one turn. The result is a + b **modulo 8**, that is, its remainder on division by 8: 7 + 5 gives 4.

    If you know a when you write the circuit, three `p` gates are enough for step 2. But a may also sit in other qubits, perhaps in superposition. Then break it up: a = 4a₂ + 2a₁ + a₀. Adding a means adding 1 if a₀ is 1, then 2 if a₁ is 1, then 4 if a₂ is 1. The `p` gates become `cp` gates, controlled by the bits of a. Some of them make a whole number of turns: you can leave those out.

    This is the *Draper adder*. It trades the ancillas of module 4 for precise rotations.
  what_to_observe: |
    Run the example, which adds 3 to 6. You read `001` in 100% of the shots: 9 modulo 8 is 1. Between the two transforms each gate acts on just one qubit, and yet the carries come out right.
  explore: |
    Change the sign of the three angles to subtract 3. Go back to adding, and put `h q[0];` before the QFT: b is a superposition of 6 and 7. Which totals can you read?
exercises:
  - id: 6-6-a
    prompt: |
      Additionne deux nombres de trois bits par les phases, sur 6 qubits. a est dans q[0] à q[2], b dans q[3] à q[5], poids faible en premier. Remplace b par a + b modulo 8, et laisse a inchangé.

      Seules les portes `h`, `p`, `cp`, `cz` et `swap` sont permises, avec 6 `h` au plus. Tes propres portes comptent pour ce qu'elles contiennent : `qft`, qui t'est fournie, et `inv @ qft` conviennent donc. Ton circuit est essayé sur tous les a et tous les b, superpositions comprises : pas de mesure en cours de route, pas de phase relative à la fin.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Lequel des deux nombres doit devenir des aiguilles ? De combien un bit de poids 2 doit-il avancer chacune ?
    hints:
      - |
        De quels angles faut-il tourner q[3], q[4] et q[5] pour ajouter 1 ? Pour ajouter 2 ? Pour ajouter 4 ?
      - |
        Entre la QFT de b et son inverse, q[0] contrôle des rotations de π/4, π/2 et π. Pour q[1], ces angles doublent ; pour q[2], ils doublent encore.
      - |
        Il reste six `cp`. Depuis q[0], π/4 sur q[3], π/2 sur q[4] et π sur q[5]. Depuis q[1], π/2 sur q[3] et π sur q[4]. Depuis q[2], π sur q[3].
    starter: |
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[6] q;
      ___ // fr: a : q[0] à q[2]. b : q[3] à q[5]. // en: a: q[0] to q[2]. b: q[3] to q[5].
    solution: |
      qft q[3], q[4], q[5];
      cp(pi / 4) q[0], q[3];
      cp(pi / 2) q[0], q[4];
      cp(pi) q[0], q[5];
      cp(pi / 2) q[1], q[3];
      cp(pi) q[1], q[4];
      cp(pi) q[2], q[3];
      inv @ qft q[3], q[4], q[5];
    explanation: |
      La QFT change b en trois aiguilles. Les trois `cp` contrôlés par q[0] ajoutent 1, les deux contrôlés par q[1] ajoutent 2, et celui que contrôle q[2] ajoute 4. Les trois rotations absentes feraient des tours entiers. La QFT inverse lit le total, modulo 8.
    why_it_works: |
      Dans les phases, additionner revient à tourner, et chaque aiguille tourne sans s'occuper des autres. C'est la lecture finale qui retrouve les retenues. Tu viens aussi de faire tourner des aiguilles sous le contrôle d'autres qubits, avant de les lire : l'estimation de phase n'est plus loin.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        h q[5];
        cp(pi / 2) q[4], q[5]; cp(pi / 4) q[3], q[5];
        cz q[2], q[5]; cp(pi / 2) q[1], q[5]; cp(pi / 4) q[0], q[5];
        h q[4];
        cp(pi / 2) q[3], q[4];
        cz q[1], q[4]; cp(pi / 2) q[0], q[4];
        h q[3]; cz q[0], q[3]; h q[3];
        cp(-pi / 2) q[3], q[4]; h q[4];
        cp(-pi / 4) q[3], q[5]; cp(-pi / 2) q[4], q[5]; h q[5];
      - |
        inv @ qft q[3], q[4], q[5];
        for int j in [0:2] {
          for int k in [0:2] { ctrl @ p(-2**(j + k) * pi / 4) q[j], q[3 + k]; }
        }
        qft q[3], q[4], q[5];
    wrong_answers:
      - note: One angle is not doubled for the second bit of a.
        diagnosis: angle
        circuit: |
          qft q[3], q[4], q[5];
          cp(pi / 4) q[0], q[3]; cp(pi / 2) q[0], q[4]; cp(pi) q[0], q[5];
          cp(pi / 4) q[1], q[3]; cp(pi) q[1], q[4];
          cp(pi) q[2], q[3];
          inv @ qft q[3], q[4], q[5];
      - note: The high bit of a is never added.
        diagnosis: missing_gate
        circuit: |
          qft q[3], q[4], q[5];
          cp(pi / 4) q[0], q[3]; cp(pi / 2) q[0], q[4]; cp(pi) q[0], q[5];
          cp(pi / 2) q[1], q[3]; cp(pi) q[1], q[4];
          inv @ qft q[3], q[4], q[5];
      - note: "Cheat: a right adder made of carries, with no phase at all."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[6] q;
          ctrl(3) @ x q[0], q[3], q[4], q[5];
          ccx q[0], q[3], q[4];
          cx q[0], q[3];
          ccx q[1], q[4], q[5];
          cx q[1], q[4];
          cx q[2], q[5];
    criteria:
      qubits: 6
      truth_table:
        inputs: [0, 1, 2, 3, 4, 5]
        outputs: [3, 4, 5]
        rows:
          "000000": "000"
          "000001": "001"
          "000010": "010"
          "000011": "011"
          "000100": "100"
          "000101": "101"
          "000110": "110"
          "000111": "111"
          "001000": "001"
          "001001": "010"
          "001010": "011"
          "001011": "100"
          "001100": "101"
          "001101": "110"
          "001110": "111"
          "001111": "000"
          "010000": "010"
          "010001": "011"
          "010010": "100"
          "010011": "101"
          "010100": "110"
          "010101": "111"
          "010110": "000"
          "010111": "001"
          "011000": "011"
          "011001": "100"
          "011010": "101"
          "011011": "110"
          "011100": "111"
          "011101": "000"
          "011110": "001"
          "011111": "010"
          "100000": "100"
          "100001": "101"
          "100010": "110"
          "100011": "111"
          "100100": "000"
          "100101": "001"
          "100110": "010"
          "100111": "011"
          "101000": "101"
          "101001": "110"
          "101010": "111"
          "101011": "000"
          "101100": "001"
          "101101": "010"
          "101110": "011"
          "101111": "100"
          "110000": "110"
          "110001": "111"
          "110010": "000"
          "110011": "001"
          "110100": "010"
          "110101": "011"
          "110110": "100"
          "110111": "101"
          "111000": "111"
          "111001": "000"
          "111010": "001"
          "111011": "010"
          "111100": "011"
          "111101": "100"
          "111110": "101"
          "111111": "110"
      rules: {allowed_gates: [h, p, cp, cz, swap], max_gates: {h: 6}, measure_last: true}
    en:
      prompt: |
        Add two three-bit numbers by phases, on 6 qubits. a is in q[0] to q[2], b in q[3] to q[5], low bit first. Replace b with a + b modulo 8, and leave a unchanged.

        Only the gates `h`, `p`, `cp`, `cz` and `swap` are allowed, with 6 `h` at most. Your own gates count as what they contain, so `qft`, which is provided, and `inv @ qft` are fine. Your circuit is tried on every a and every b, superpositions included: no measurement along the way, no relative phase at the end.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which of the two numbers has to become hands? How far should a bit of weight 2 move each of them?
      hints:
        - |
          By what angles must q[3], q[4] and q[5] turn to add 1? To add 2? To add 4?
        - |
          Between the QFT of b and its inverse, q[0] controls rotations of π/4, π/2 and π. For q[1] those angles double; for q[2] they double again.
        - |
          Six `cp` gates remain. From q[0], π/4 on q[3], π/2 on q[4] and π on q[5]. From q[1], π/2 on q[3] and π on q[4]. From q[2], π on q[3].
      explanation: |
        The QFT turns b into three hands. The three `cp` gates controlled by q[0] add 1, the two controlled by q[1] add 2, and the one controlled by q[2] adds 4. The three missing rotations would make whole turns. The inverse QFT reads the total, modulo 8.
      why_it_works: |
        In the phases, adding is turning, and each hand turns without regard to the others. It is the final reading that recovers the carries. You have also just turned hands under the control of other qubits, and then read them: phase estimation is not far off.
skills:
  - id: phase-addition
    title: Additionner en tournant des phases
    en:
      title: Adding by turning phases
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit écrit un nombre, tourne ses aiguilles, puis le relit. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: |
      Le nombre de départ est 6, et chaque aiguille avance de 3 pas. Or 9 modulo 8 vaut 1 : on lit toujours `001`.
    en:
      prompt: This circuit writes a number, turns its hands, then reads it back. Before you run it, what is the probability of each result?
      explanation: The starting number is 6, and each hand moves on by 3 steps. Since 9 modulo 8 is 1, you always read `001`.
  - id: turn-and-read
    kind: number
    draw: {b: 1..7, a: [-3, -2, -1, 2, 5, 7]}
    prompt: Trois qubits contiennent le nombre <<b>>. Après la QFT, tu tournes les aiguilles de `q[0]`, `q[1]` et `q[2]` de <<a*pi/4>>, <<a*pi/2>> et <<a*pi>>, puis tu appliques la QFT inverse. Quel nombre lis-tu, en décimal ?
    key: mod(a + b, 8)
    slips:
      - answer: a + b
        belief: no_wrap_around
        why: |
          Trois bits ne vont que de 0 à 7 : le cadran fait le tour.
        en:
          why: |
            Three bits go only from 0 to 7: the dial wraps round.
    explanation: |
      Un pas de l'aiguille lente vaut π/4 : tu as donc ajouté <<a>>. Le total est <<a + b>>, et son reste modulo 8 est <<key>>.
    en:
      prompt: Three qubits hold the number <<b>>. After the QFT you turn the hands of `q[0]`, `q[1]` and `q[2]` by <<a*pi/4>>, <<a*pi/2>> and <<a*pi>>, then apply the inverse QFT. What number do you read, in decimal?
      explanation: One step of the slow hand is π/4, so you have added <<a>>. The total is <<a + b>>, and its remainder modulo 8 is <<key>>.
  - id: add-five
    kind: line
    circuit: |
      p(5*pi/4) q[0];
      p(5*pi/4) q[1]; => p(5*pi/2) q[1];
      p(pi) q[2];
    goal: operator
    prompt: Placées entre la QFT sur trois qubits et son inverse, ces portes devraient ajouter 5 modulo 8. Quelle ligne est fausse ?
    explanation: |
      L'aiguille de `q[1]` a un pas de π/2, et doit donc tourner de 5π/2. Celle de `q[2]` est bien réglée : 5π et π ne diffèrent que de deux tours.
    en:
      prompt: Placed between the three-qubit QFT and its inverse, these gates should add 5 modulo 8. Which line is wrong?
      explanation: |
        The hand of `q[1]` has a step of π/2, so it must turn by 5π/2. That of `q[2]` is right: 5π and π differ only by two whole turns.
