# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Sens unique
concept: |
  Deux circuits sont **identiques** quand ils font la même chose à tout état. Dans cette série, il te manque toujours la porte qu'il faudrait.

  Sur certaines puces, le CNOT n'existe que dans un sens. Bien sûr, c'est l'autre qu'il te faut.
en:
  title: One-way street
  concept: |
    Two circuits are **identical** when they do the same thing to every state. In this series, you always lack the very gate that you need.

    On some chips, the CNOT exists in one direction only. Naturally, you need the other.
exercises:
  - id: 4-1-a
    prompt: |
      `link` applique `cx q[0], q[1];`. Sur deux qubits, réalise `cx q[1], q[0];` en n'ajoutant que des portes à **un seul qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Garde la définition de `link`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Le contrôle d'un CNOT n'est pas aussi intouchable qu'il en a l'air.
    hints:
      - |
        Quelle porte à deux qubits ne fait aucune différence entre contrôle et cible ?
      - |
        Passe de CNOT à CZ, puis de CZ à l'autre CNOT.
      - |
        Des `h` autour de q[1] donnent CZ. Des `h` autour de q[0] en font alors la cible.
    starter: |
      gate link a, b { cx a, b; }

      qubit[2] q;

      ___ // fr: À toi de jouer. // en: Your move.
      link q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      h q;
      ___
      h q;
    explanation: |
      Les `h` sur q[1] changent le CNOT en CZ, qui est symétrique. Ceux sur q[0] changent ce CZ en un CNOT qui vise q[0].
    why_it_works: |
      Dans la base de |+⟩ et |−⟩, un CNOT agit à l'envers. Qui contrôle qui dépend de la base où l'on regarde.
    other_solutions:
      - |
        ry(-pi / 2) q[0];
        h q[1];
        ___
        ry(pi / 2) q[0];
        h q[1];
    wrong_answers:
      - misconception: halfway-to-the-reverse
        diagnosis: missing_gate
        circuit: |
          h q[1];
          ___
          h q[1];
        message: |
          Tu as obtenu CZ : il change un signe, mais n'inverse aucun bit. Tu es à mi-chemin.
        en:
          message: |
            You have made a CZ: it changes a sign, but flips no bit. You are halfway there.
      - note: Exchanges the qubits, with a two-qubit gate.
        diagnosis: rule
        circuit: |
          swap q[0], q[1];
          ___
          swap q[0], q[1];
    criteria:
      qubits: 2
      unitary: cx q[1], q[0];
      boxes:
        - name: link
          arguments: [a, b]
          qubits: [0, 1]
          max_calls: 1
      cases:
        - bodies: {link: 'cx a, b;'}
      rules: {no_reset: true, measure_last: true, max_gate_qubits: 1}
    en:
      prompt: |
        `link` applies `cx q[0], q[1];`. On two qubits, carry out `cx q[1], q[0];` by adding **one-qubit** gates only. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        Keep the definition of `link`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        The control of a CNOT is not as untouchable as it looks.
      hints:
        - |
          Which two-qubit gate makes no difference between control and target?
        - |
          Go from CNOT to CZ, then from CZ to the other CNOT.
        - |
          `h` gates around q[1] give CZ. `h` gates around q[0] then make it the target.
      explanation: |
        The `h` gates on q[1] turn the CNOT into a CZ, which is symmetric. Those on q[0] turn that CZ into a CNOT aimed at q[0].
      why_it_works: |
        In the basis of |+⟩ and |−⟩, a CNOT acts the other way round. Who controls whom depends on the basis that you look in.
skills:
  - id: cnot-in-another-basis
    title: Voir un CNOT dans une autre base
    en: {title: Seeing a CNOT in another basis}
questions:
  - id: who-changes
    kind: state
    draw: {a: [x, z], b: [x, z], k: 0..1}
    circuit: |
      <<a>> q[0];
      <<b>> q[1];
      h q[0];
      h q[1];
      cx q[<<k>>], q[<<1 - k>>];
      h q[0];
      h q[1];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Entre des `h` sur les deux qubits, contrôle et cible s'échangent. On obtient <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Between `h` gates on both qubits, control and target change places. The result is <<state:ket>>.
