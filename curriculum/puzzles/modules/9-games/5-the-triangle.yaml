# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le triangle à deux couleurs
concept: |
  Alice et Bob prétendent avoir colorié les sommets 0, 1 et 2 d'un triangle en deux couleurs, sans que deux voisins aient la même. C'est impossible, et l'arbitre compte le prouver : des menteurs classiques se font prendre au moins une fois sur six.
en:
  title: The two-colour triangle
  concept: |
    Alice and Bob claim to have coloured the corners 0, 1 and 2 of a triangle in two colours, with no two neighbours alike. That is impossible, and the referee means to prove it: classical liars are caught at least one time in six.
exercises:
  - id: 9-5-a
    prompt: |
      Sur six qubits, `referee` écrit en binaire un sommet pour Alice dans q[0], q[1], et un pour Bob dans q[2], q[3], bit faible d'abord. Bob reçoit le même sommet, ou le suivant dans l'ordre 0, 1, 2, 0. Alice possède aussi q[4] et répond dans c[0] ; Bob possède aussi q[5] et répond dans c[1]. Leurs réponses doivent être égales pour un même sommet et différentes sinon, avec une probabilité d'au moins **93 %** dans chacun des six cas.

      Dès l'appel de `referee`, aucune porte ne relie les qubits des deux joueurs, et aucun ne se sert, pour agir ou pour répondre, d'un bit que l'autre mesure ni d'une valeur qui en est tirée. Tu peux déclarer d'autres bits.

      Garde la définition de `referee`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Sur une paire de Bell, si l'un applique `ry(a)` et l'autre `ry(b)`, seul compte l'écart entre a et b.
    hints:
      - |
        Les réponses sont égales avec la probabilité cos²(écart/2). Quels écarts voudrais-tu dans les deux sortes de cas ?
      - |
        Un tiers de tour par sommet donne des écarts de 0° et 120°, au lieu de 0° et 180°. Répartis les 60° qui manquent.
      - |
        Chacun tourne de 2π/3 fois son sommet, avec un `cry` par bit. Bob ajoute π/6.
    starter: |
      gate referee a0, a1, b0, b1 { x a0; x b1; }

      qubit[6] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      referee q[0], q[1], q[2], q[3];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[4];
      c[1] = measure q[5];
    solution: |
      h q[4];
      cx q[4], q[5];
      ___
      cry(2 * pi / 3) q[0], q[4];
      cry(4 * pi / 3) q[1], q[4];
      cry(2 * pi / 3) q[2], q[5];
      cry(4 * pi / 3) q[3], q[5];
      ry(pi / 6) q[5];
    explanation: |
      L'écart est de 30° pour un même sommet, et de 150° pour le suivant. Dans les deux cas, il est à 30° de l'idéal, et on gagne avec la probabilité cos²(15°) = 93,3 %.
    why_it_works: |
      Un coloriage doit loger tout son mensonge sur une seule question. Des angles peuvent l'étaler, et une petite erreur d'angle ne coûte que son carré.
    other_solutions:
      - |
        h q[4];
        cx q[4], q[5];
        ry(-pi / 6) q[4];
        ___
        cry(2 * pi / 3) q[0], q[4];
        cry(-2 * pi / 3) q[1], q[4];
        cry(2 * pi / 3) q[2], q[5];
        cry(-2 * pi / 3) q[3], q[5];
    wrong_answers:
      - misconception: perfect-on-some-questions
        diagnosis: missing_gate
        circuit: |
          h q[4];
          cx q[4], q[5];
          ___
          cry(2 * pi / 3) q[0], q[4];
          cry(4 * pi / 3) q[1], q[4];
          cry(2 * pi / 3) q[2], q[5];
          cry(4 * pi / 3) q[3], q[5];
        message: |
          Tu es parfait sur un même sommet, mais à 75 % seulement sur deux voisins. Un peu d'erreur d'un côté en ôte beaucoup de l'autre.
        en:
          message: |
            You are perfect on the same corner, but only at 75% on neighbours. A little error on one side removes a lot on the other.
      - note: A classical colouring, caught on one side.
        diagnosis: mismatch
        circuit: |
          ___
          cx q[0], q[4];
          cx q[2], q[5];
    criteria:
      qubits: 6
      read: [0, 1]
      read_register: c
      boxes:
        - name: referee
          arguments: [a0, a1, b0, b1]
          role: input
          qubits: [0, 1, 2, 3]
      rules:
        separation:
          after: referee
          parties:
            - qubits: [0, 1, 4]
              bits: [0]
            - qubits: [2, 3, 5]
              bits: [1]
      cases:
        - bodies: {referee: ""}
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.93}
        - bodies: {referee: x b0;}
          accepted_outcomes: {bitstrings: ["01", "10"], min_probability: 0.93}
        - bodies: {referee: x a0; x b0;}
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.93}
        - bodies: {referee: x a0; x b1;}
          accepted_outcomes: {bitstrings: ["01", "10"], min_probability: 0.93}
        - bodies: {referee: x a1; x b1;}
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.93}
        - bodies: {referee: x a1;}
          accepted_outcomes: {bitstrings: ["01", "10"], min_probability: 0.93}
    en:
      prompt: |
        On six qubits, `referee` writes a corner for Alice in q[0], q[1], and one for Bob in q[2], q[3], in binary with the low bit first. Bob gets the same corner, or the next in the order 0, 1, 2, 0. Alice also owns q[4] and answers in c[0]; Bob also owns q[5] and answers in c[1]. Their answers must be equal for the same corner and different otherwise, with a probability of at least **93%** in each of the six cases.

        From the call of `referee` on, no gate joins the two players' qubits, and neither uses, to act or to answer, a bit that the other measures or a value worked out from one. You may declare more bits.

        Keep the definition of `referee`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        On a Bell pair, if one applies `ry(a)` and the other `ry(b)`, only the gap between a and b matters.
      hints:
        - |
          The answers are equal with probability cos²(gap/2). Which gaps would you like in the two kinds of case?
        - |
          A third of a turn for each corner gives gaps of 0° and 120°, instead of 0° and 180°. Share out the missing 60°.
        - |
          Each turns by 2π/3 times their corner, with one `cry` for each bit. Bob adds π/6.
      explanation: |
        The gap is 30° for the same corner, and 150° for the next. Either way it is 30° from the ideal, and you win with probability cos²(15°) = 93.3%.
      why_it_works: |
        A colouring must put its whole lie on a single question. Angles can spread it thin, and a small error of angle costs only its square.
skills:
  - id: angles-on-a-pair
    title: Régler les accords d'une paire par des angles
    en: {title: Tuning a pair's agreement with angles}
questions:
  - id: agreement
    kind: number
    quantity: probability
    draw: {a: 0..4, b: 1..5}
    let: {u: a*pi/3, v: b*pi/6}
    circuit: |
      h q[0];
      cx q[0], q[1];
      ry(<<u>>) q[0];
      ry(<<v>>) q[1];
    key: prob(00) + prob(11)
    prompt: |
      Avec quelle probabilité les deux qubits donnent-ils le même bit ?
    explanation: |
      Seul compte l'écart δ entre les deux angles, et cos²(δ/2) = <<key>>.
    en:
      prompt: |
        With what probability do the two qubits give the same bit?
      explanation: |
        Only the gap δ between the two angles matters, and cos²(δ/2) = <<key>>.
