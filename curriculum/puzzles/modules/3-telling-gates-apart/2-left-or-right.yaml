# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: À gauche ou à droite ?
concept: |
  `t` fait tourner la sphère de Bloch d'un huitième de tour autour de l'axe Z, et `tdg` d'autant dans l'autre sens. L'écart est trop petit pour être vu à coup sûr en une fois.
en:
  title: Left or right?
  concept: |
    `t` turns the Bloch sphere an eighth of a turn about the Z axis, and `tdg` turns it as far the other way. The gap is too small to be seen for certain in one go.
exercises:
  - id: 3-2-a
    prompt: |
      `mystery` applique `t` ou `tdg`. Avec un qubit, un bit et **deux appels au plus**, lis toujours `0` pour `t` et `1` pour `tdg`.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.
    hint: |
      Deux états sont orthogonaux quand leurs flèches sont opposées.
    hints:
      - |
        Quel angle sépare les deux sorties possibles de |+⟩ après un appel ?
      - |
        Ne mesure pas entre les appels : laisse l'écart grandir.
      - |
        Après deux appels, |+⟩ est devenu (|0⟩ ± i|1⟩)/√2. Un quart de tour en arrière en fait |+⟩ ou |−⟩.
    starter: |
      gate mystery a { tdg a; }

      qubit[1] q;
      bit[1] c;

      ___ mystery q[0];
      c = measure q;
    solution: |
      h q[0];
      mystery q[0];
      mystery q[0];
      sdg q[0];
      h q[0];
    explanation: |
      Deux appels font `s` ou `sdg`. Suivis de `sdg`, ils ne font rien ou font `z`, ce que les deux `h` changent en 0 ou 1.
    why_it_works: |
      Les phases s'additionnent d'un appel à l'autre. Deux mesures séparées laisseraient un doute ; une seule, après deux appels, n'en laisse aucun.
    other_solutions:
      - |
        h q[0];
        mystery q[0];
        mystery q[0];
        rx(pi / 2) q[0];
    wrong_answers:
      - misconception: one-basis-sees-every-phase
        diagnosis: missing_gate
        circuit: |
          h q[0];
          mystery q[0];
          mystery q[0];
          h q[0];
        message: |
          Tu lis un pile ou face dans les deux cas. Un quart de tour à gauche et un quart de tour à droite sont aussi loin de |+⟩ l'un que l'autre.
        en:
          message: |
            You read a coin toss in both cases. A quarter turn left and a quarter turn right are equally far from |+⟩.
      - note: One call gives only 85%.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          mystery q[0];
          sdg q[0];
          h q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          max_calls: 2
      cases:
        - bodies: {mystery: t a;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: tdg a;}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `mystery` applies `t` or `tdg`. With one qubit, one bit and **two calls at most**, always read `0` for `t` and `1` for `tdg`.

        Keep the definition of `mystery`, whose body the grader sets, and call it with no modifier.
      hint: |
        Two states are orthogonal when their arrows point opposite ways.
      hints:
        - |
          What angle separates the two possible outputs for |+⟩ after one call?
        - |
          Do not measure between the calls: let the gap grow.
        - |
          After two calls, |+⟩ has become (|0⟩ ± i|1⟩)/√2. A quarter turn back makes that |+⟩ or |−⟩.
      explanation: |
        Two calls make `s` or `sdg`. Followed by `sdg`, they do nothing or make `z`, which the two `h` gates turn into 0 or 1.
      why_it_works: |
        Phases add up from call to call. Two separate measurements would leave a doubt; a single one, after two calls, leaves none.
skills:
  - id: accumulate-a-phase
    title: Accumuler une phase
    en: {title: Building up a phase}
questions:
  - id: calls-needed
    kind: number
    draw: {n: 3..24}
    key: n
    prompt: |
      Une boîte applique `rz(pi / <<2*n>>)` ou `rz(-pi / <<2*n>>)`. Après combien d'appels de suite les deux sorties possibles de |+⟩ sont-elles orthogonales pour la première fois ?
    explanation: |
      Chaque appel écarte les deux flèches de π/<<n>>, et il faut un écart de π : <<key>> appels.
    en:
      prompt: |
        A box applies `rz(pi / <<2*n>>)` or `rz(-pi / <<2*n>>)`. After how many calls in a row are the two possible outputs for |+⟩ first orthogonal?
      explanation: |
        Each call moves the two arrows π/<<n>> further apart, and it takes a gap of π: <<key>> calls.
