# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Changer d'axe
concept: |
  `rx`, `ry` et `rz` font [tourner la sphère de Bloch](lesson:maths/3-4) autour des axes X, Y et Z. Ton moteur ne tourne qu'autour de Z, et d'un angle que tu ne connais même pas.
en:
  title: Another axis
  concept: |
    `rx`, `ry` and `rz` [turn the Bloch sphere](lesson:maths/3-4) about the X, Y and Z axes. Your motor turns only about Z, and by an angle that you do not even know.
exercises:
  - id: 4-2-a
    prompt: |
      `turn` applique `rz(θ)`, pour un angle θ caché. Sur un qubit, réalise `ry(θ)`.

      Garde la définition de `turn`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Si tu ne peux pas pencher le moteur, penche la sphère.
    hints:
      - |
        Quels états `ry` laisse-t-elle en place ? Et `rz` ?
      - |
        Amène l'axe Y sur l'axe Z, fais tourner, puis remets la sphère comme elle était.
      - |
        `sdg` puis `h` mènent (|0⟩ + i|1⟩)/√2 à |0⟩. Après l'appel, défais-les dans l'ordre inverse.
    starter: |
      gate turn a { rz(0.7) a; }

      qubit[1] q;

      ___ // fr: À toi de jouer. // en: Your move.
      turn q[0];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      sdg q[0];
      h q[0];
      ___
      h q[0];
      s q[0];
    explanation: |
      `sdg` amène Y sur X, et `h` amène X sur Z. La boîte tourne autour de cet axe, puis `h` et `s` le remettent en place.
    why_it_works: |
      Faire A, puis une rotation, puis défaire A, donne une rotation du même angle autour d'un autre axe. Cela s'appelle **conjuguer** une porte.
    other_solutions:
      - |
        rx(pi / 2) q[0];
        ___
        rx(-pi / 2) q[0];
    wrong_answers:
      - misconception: hadamard-reaches-any-axis
        diagnosis: relative_phase
        circuit: |
          h q[0];
          ___
          h q[0];
        message: |
          Ta rotation a le bon angle, mais elle se fait autour de X : `h` n'échange que les axes X et Z.
        en:
          message: |
            Your rotation has the right angle, but it is about X: `h` exchanges only the X and Z axes.
      - note: The right axis, turned the wrong way.
        diagnosis: gate_order
        circuit: |
          s q[0];
          h q[0];
          ___
          h q[0];
          sdg q[0];
    criteria:
      qubits: 1
      boxes:
        - name: turn
          arguments: [a]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {turn: rz(pi / 2) a;}
          unitary: ry(pi / 2) q[0];
        - bodies: {turn: rz(0.7) a;}
          unitary: ry(0.7) q[0];
        - bodies: {turn: rz(-2.1) a;}
          unitary: ry(-2.1) q[0];
    en:
      prompt: |
        `turn` applies `rz(θ)`, for a hidden angle θ. On one qubit, carry out `ry(θ)`.

        Keep the definition of `turn`, whose body the grader sets, and call it exactly once, with no modifier.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        If you cannot tilt the motor, tilt the sphere.
      hints:
        - |
          Which states does `ry` leave in place? And `rz`?
        - |
          Bring the Y axis onto the Z axis, turn, then put the sphere back as it was.
        - |
          `sdg` then `h` take (|0⟩ + i|1⟩)/√2 to |0⟩. After the call, undo them in reverse order.
      explanation: |
        `sdg` brings Y onto X, and `h` brings X onto Z. The box turns about that axis, then `h` and `s` put it back.
      why_it_works: |
        Doing A, then a rotation, then undoing A gives a rotation by the same angle about another axis. This is called **conjugating** a gate.
skills:
  - id: conjugate-a-rotation
    title: Déplacer l'axe d'une rotation
    en: {title: Moving the axis of a rotation}
questions:
  - id: moved-axis
    kind: state
    draw: {g: [rx, rz], k: 1..3}
    let: {t: k*pi/3}
    circuit: |
      h q[0];
      <<g>>(<<t>>) q[0];
      h q[0];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      `h` échange les axes X et Z : entre deux `h`, `rx` devient `rz` et inversement. On obtient <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        `h` exchanges the X and Z axes: between two `h` gates, `rx` becomes `rz` and the other way round. The result is <<state:ket>>.
