# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Marche arrière
concept: |
  Défaire une porte connue, c'est facile. Celle-ci est une rotation dont tu ignores l'angle, et presque tout de l'axe. Elle ne tourne que dans un sens, et tu dois la faire tourner dans l'autre.
en:
  title: Reverse gear
  concept: |
    Undoing a known gate is easy. This one is a rotation whose angle you do not know, and of whose axis you know very little. It turns only one way, and you must make it turn the other.
exercises:
  - id: 4-4-a
    prompt: |
      `turn` est une rotation d'angle caché, autour d'un axe caché situé dans le plan des axes X et Z. Sur un qubit, réalise la rotation inverse.

      Garde la définition de `turn`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Vue de derrière, une horloge transparente tourne à l'envers.
    hints:
      - |
        Que devient une rotation si tu retournes son axe bout pour bout ?
      - |
        Un demi-tour retourne tous les axes qui sont perpendiculaires au sien.
      - |
        Un seul axe est perpendiculaire à la fois à X et à Z. Fais un demi-tour autour de lui, avant et après l'appel.
    starter: |
      gate turn a { rz(0.7) a; }

      qubit[1] q;

      ___ // fr: À toi de jouer. // en: Your move.
      turn q[0];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      y q[0];
      ___
      y q[0];
    explanation: |
      `y` est un demi-tour autour de Y : il retourne tout axe du plan de X et Z. Entre deux `y`, la boîte tourne donc en sens inverse.
    why_it_works: |
      Tourner autour de l'axe opposé, c'est tourner en sens inverse. Tu n'as eu besoin ni de l'angle ni de l'axe, seulement d'une direction perpendiculaire.
    other_solutions:
      - |
        x q[0];
        z q[0];
        ___
        z q[0];
        x q[0];
    wrong_answers:
      - misconception: x-reverses-any-rotation
        diagnosis: relative_phase
        circuit: |
          x q[0];
          ___
          x q[0];
        message: |
          Tu inverses bien les rotations autour de Z, mais celles autour de X continuent dans le même sens.
        en:
          message: |
            You do reverse rotations about Z, but those about X go on the same way.
      - note: Reverses only the rotations about X.
        diagnosis: relative_phase
        circuit: |
          z q[0];
          ___
          z q[0];
    criteria:
      qubits: 1
      unitary: inv @ turn q[0];
      boxes:
        - name: turn
          arguments: [a]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {turn: rz(0.7) a;}
        - bodies: {turn: rx(1.1) a;}
        - bodies: {turn: ry(-0.5) a; rz(1.9) a; ry(0.5) a;}
        - bodies: {turn: ry(1.2) a; rz(-2.3) a; ry(-1.2) a;}
    en:
      prompt: |
        `turn` is a rotation by a hidden angle, about a hidden axis that lies in the plane of the X and Z axes. On one qubit, carry out the inverse rotation.

        Keep the definition of `turn`, whose body the grader sets, and call it exactly once, with no modifier.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Seen from behind, a transparent clock runs backwards.
      hints:
        - |
          What becomes of a rotation if you turn its axis end over end?
        - |
          A half-turn reverses every axis that is perpendicular to its own.
        - |
          Only one axis is perpendicular to both X and Z. Make a half-turn about it, before and after the call.
      explanation: |
        `y` is a half-turn about Y: it reverses every axis in the plane of X and Z. So between two `y` gates, the box turns the other way.
      why_it_works: |
        Turning about the opposite axis is turning the other way. You needed neither the angle nor the axis, only a direction perpendicular to it.
skills:
  - id: reverse-a-rotation
    title: Inverser le sens d'une rotation
    en: {title: Reversing a rotation}
questions:
  - id: which-way
    kind: number
    draw:
      p:
        - a: x
          b: x
          s: 1
        - a: x
          b: y
          s: -1
        - a: x
          b: z
          s: -1
        - a: y
          b: x
          s: -1
        - a: y
          b: y
          s: 1
        - a: y
          b: z
          s: -1
        - a: z
          b: x
          s: -1
        - a: z
          b: y
          s: -1
        - a: z
          b: z
          s: 1
      k: 1..3
    key: s*k
    prompt: |
      Entre deux portes `<<a>>`, la rotation `r<<b>>(<<k>>)` équivaut à `r<<b>>(θ)`. Que vaut θ, entre −π et π ?
    explanation: |
      Un demi-tour laisse son propre axe en place et retourne les deux autres. Donc θ = <<key>>.
    en:
      prompt: |
        Between two `<<a>>` gates, the rotation `r<<b>>(<<k>>)` amounts to `r<<b>>(θ)`. What is θ, between −π and π?
      explanation: |
        A half-turn leaves its own axis in place and reverses the other two. So θ = <<key>>.
