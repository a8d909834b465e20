# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Un Hadamard sous condition
concept: |
  `h` est un demi-tour de la sphère de Bloch, autour de la diagonale entre les axes X et Z. Sa version contrôlée, `ch`, paraît bien plus compliquée qu'un CZ. L'est-elle vraiment ?
en:
  title: A conditional Hadamard
  concept: |
    `h` is a half-turn of the Bloch sphere, about the diagonal between the X and Z axes. Its controlled version, `ch`, seems far more complicated than a CZ. Is it really?
exercises:
  - id: 4-5-a
    prompt: |
      Sur deux qubits, applique `h` à q[1] là où q[0] vaut 1. Utilise **un `cz` au plus**, et pour le reste seulement `h`, `x`, `z`, `s`, `sdg`, `t`, `tdg`, `rx`, `ry` et `rz`. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Deux énigmes de cette série t'ont déjà donné chacune une moitié de l'idée.
    hints:
      - |
        Qu'ont en commun `z` et `h`, vus comme des rotations ?
      - |
        Écris H comme « faire A, faire Z, défaire A », et ne contrôle que le milieu.
      - |
        L'axe de `h` est à π/4 de l'axe Z. Un `ry` l'y amène avant le `cz`, un autre le ramène après.
    starter: |
      qubit[2] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ry(-pi / 4) q[1];
      cz q[0], q[1];
      ry(pi / 4) q[1];
    explanation: |
      `ry(-pi / 4)` couche l'axe de H sur Z. Là où q[0] vaut 1, le demi-tour a lieu ; ailleurs, les deux rotations s'annulent.
    why_it_works: |
      H et Z sont le même demi-tour, vu sous deux angles. Tout demi-tour contrôlé ne coûte donc qu'une porte à deux qubits.
    other_solutions:
      - |
        sdg q[1];
        h q[1];
        tdg q[1];
        h q[1];
        cz q[0], q[1];
        h q[1];
        t q[1];
        h q[1];
        s q[1];
    wrong_answers:
      - misconception: sandwich-gives-its-bread
        diagnosis: wrong_gate
        circuit: |
          h q[1];
          cz q[0], q[1];
          h q[1];
        message: |
          Tu as construit un CNOT. Les portes autour de `cz` déplacent son axe, et les tiennes l'amènent jusqu'à X : c'est trop loin.
        en:
          message: |
            You have built a CNOT. The gates around `cz` move its axis, and yours take it all the way to X, which is too far.
      - note: Tilts the axis the wrong way.
        diagnosis: angle
        circuit: |
          ry(pi / 4) q[1];
          cz q[0], q[1];
          ry(-pi / 4) q[1];
    criteria:
      qubits: 2
      unitary: ch q[0], q[1];
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [cz, h, x, z, s, sdg, t, tdg, rx, ry, rz]
        max_gates: {cz: 1}
    en:
      prompt: |
        On two qubits, apply `h` to q[1] where q[0] is 1. Use **one `cz` at most**, and otherwise only `h`, `x`, `z`, `s`, `sdg`, `t`, `tdg`, `rx`, `ry` and `rz`. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Two puzzles in this series have each given you half of the idea.
      hints:
        - |
          What do `z` and `h` have in common, seen as rotations?
        - |
          Write H as "do A, do Z, undo A", and control only the middle.
        - |
          The axis of `h` is π/4 away from the Z axis. One `ry` brings it there before the `cz`, and another takes it back afterwards.
      explanation: |
        `ry(-pi / 4)` lays the axis of H along Z. Where q[0] is 1 the half-turn takes place; elsewhere the two rotations cancel.
      why_it_works: |
        H and Z are the same half-turn, seen from two angles. So any controlled half-turn costs just one two-qubit gate.
skills:
  - id: tilt-a-half-turn
    title: Incliner un demi-tour
    en: {title: Tilting a half-turn}
questions:
  - id: tilted
    kind: state
    draw: {t: [pi/6, pi/4, pi/3, pi/2, 2*pi/3, 3*pi/4]}
    circuit: |
      ry(-<<t>>) q[0];
      z q[0];
      ry(<<t>>) q[0];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      C'est un demi-tour autour d'un axe incliné de <<t:exact>>. La flèche de |0⟩ finit deux fois plus loin, en <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        It is a half-turn about an axis tilted by <<t:exact>>. The arrow of |0⟩ ends twice as far over, at <<state:ket>>.
