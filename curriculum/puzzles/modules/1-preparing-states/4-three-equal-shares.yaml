# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Trois parts égales
concept: |
  `h` ne sait couper qu'en deux, et te voilà avec trois convives.

  Deux outils serviront souvent. Un angle peut se calculer, comme dans `ry(2 * arccos(sqrt(0.9))) q[0];`, qui laisse 90 % de chances à 0. Pour une fraction, écris `1.0 / 5` plutôt que `1 / 5` : en OpenQASM 3, la division de deux entiers perd son reste.

  Et toute porte peut recevoir un contrôle : `ctrl @ s q[0], q[1];` applique `s` à q[1] là où q[0] vaut 1, et `negctrl @ s q[0], q[1];` là où il vaut 0.
en:
  title: Three equal shares
  concept: |
    `h` can only cut in two, and here you are with three guests.

    Two tools will often help. An angle can be computed, as in `ry(2 * arccos(sqrt(0.9))) q[0];`, which leaves 0 a 90% chance. For a fraction, write `1.0 / 5` rather than `1 / 5`: in OpenQASM 3, dividing two integers drops the remainder.

    And any gate can be given a control: `ctrl @ s q[0], q[1];` applies `s` to q[1] where q[0] is 1, and `negctrl @ s q[0], q[1];` where it is 0.
exercises:
  - id: 1-4-a
    prompt: |
      Sur deux qubits, prépare (|00⟩ + |01⟩ + |10⟩)/√3.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Comment couperais-tu un gâteau en trois, en deux coups de couteau ?
    hints:
      - |
        Quelle est la probabilité que q[1] vaille 0 ? Que devient q[0] dans ce cas, et dans l'autre ?
      - |
        Coupe d'abord en deux tiers et un tiers, puis recoupe seulement la grosse part.
      - |
        Un `ry` laisse à q[1] deux chances sur trois de valoir 0. Applique `h` à q[0] dans ce cas seulement.
    starter: |
      qubit[2] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ry(2 * arccos(sqrt(2.0 / 3))) q[1];
      negctrl @ h q[1], q[0];
    explanation: |
      `ry` donne √(2/3)|00⟩ + √(1/3)|10⟩. Le `h` contrôlé partage le premier terme en deux, d'amplitude √(1/3) chacun.
    why_it_works: |
      Chaque terme a la probabilité 1/3. On peut préparer ainsi n'importe quelle répartition : un bit d'abord, puis le suivant selon la valeur du premier.
    other_solutions:
      - |
        ry(2 * arcsin(sqrt(2.0 / 3))) q[0];
        ch q[0], q[1];
        cx q[1], q[0];
    wrong_answers:
      - misconception: amplitude-is-probability
        diagnosis: angle
        circuit: |
          ry(2 * arccos(2.0 / 3)) q[1];
          negctrl @ h q[1], q[0];
        message: |
          Ta première coupe donne à une part l'amplitude 2/3, donc la probabilité 4/9.
        en:
          message: |
            Your first cut gives one piece the amplitude 2/3, and so the probability 4/9.
      - note: The small piece is cut again.
        diagnosis: wrong_gate
        circuit: |
          ry(2 * arccos(sqrt(2.0 / 3))) q[1];
          ctrl @ h q[1], q[0];
    criteria:
      qubits: 2
      statevector_check: "|00> + |01> + |10>"
    en:
      prompt: |
        On two qubits, prepare (|00⟩ + |01⟩ + |10⟩)/√3.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        How would you cut a cake in three with two strokes of the knife?
      hints:
        - |
          What is the probability that q[1] is 0? What is q[0] in that case, and in the other?
        - |
          First cut into two thirds and one third, then cut only the big piece again.
        - |
          An `ry` leaves q[1] two chances in three of being 0. Apply `h` to q[0] in that case only.
      explanation: |
        `ry` gives √(2/3)|00⟩ + √(1/3)|10⟩. The controlled `h` splits the first term in two, each with amplitude √(1/3).
      why_it_works: |
        Each term has probability 1/3. Any distribution can be prepared this way: one bit first, then the next according to the value of the first.
skills:
  - id: split-amplitudes
    title: Partager une amplitude par étapes
    en: {title: Splitting an amplitude in stages}
questions:
  - id: first-cut
    kind: number
    quantity: amplitude
    draw: {a: 1..5, b: 1..5}
    key: sqrt(a/(a + b))
    prompt: |
      Un état a <<a + b>> termes de même amplitude. q[0] vaut 0 dans <<a>> d'entre eux. Tu commences par un `ry` sur q[0] : quelle amplitude positive doit-il donner à |0⟩ ?
    explanation: |
      La probabilité de 0 doit être <<a/(a + b)>>, et l'amplitude en est la racine carrée : <<key>>.
    en:
      prompt: |
        A state has <<a + b>> terms of equal amplitude. q[0] is 0 in <<a>> of them. You begin with an `ry` on q[0]: what positive amplitude must it give to |0⟩?
      explanation: |
        The probability of 0 must be <<a/(a + b)>>, and the amplitude is its square root: <<key>>.
