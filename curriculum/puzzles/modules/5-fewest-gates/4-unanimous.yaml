# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: À l'unanimité
concept: |
  Une Toffoli coûte bien plus cher qu'un CNOT : on compte donc surtout celles-là. Pour savoir si trois jurés sont d'accord, il semble en falloir pour le cas 000, et d'autres pour le cas 111.
en:
  title: Unanimous
  concept: |
    A Toffoli costs far more than a CNOT, so those are what people count. To find out whether three jurors agree, you seem to need some for the case 000, and more for the case 111.
exercises:
  - id: 5-4-a
    prompt: |
      Sur quatre qubits, inverse q[3] quand q[0], q[1] et q[2] sont tous égaux, et rends ces trois qubits inchangés. Utilise **un `ccx` au plus**, des `x` et des `cx` à volonté, et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Tu peux écrire sur les entrées, à condition de les rétablir.
    hints:
      - |
        Combien de comparaisons faut-il pour savoir que trois bits sont égaux ?
      - |
        Remplace deux des votes par « est-il d'accord avec le premier ? ». Les cas 000 et 111 n'en font plus qu'un.
      - |
        Ajoute q[0] à q[1] et à q[2], inverse q[3] s'ils valent tous deux 0, puis défais tout le reste.
    starter: |
      qubit[4] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[0], q[1];
      cx q[0], q[2];
      x q[1];
      x q[2];
      ccx q[1], q[2], q[3];
      x q[1];
      x q[2];
      cx q[0], q[2];
      cx q[0], q[1];
    explanation: |
      Après les `cx` et les `x`, q[1] et q[2] valent 1 s'ils étaient égaux à q[0]. `ccx` fait le ET de ces deux accords, puis les votes sont rétablis.
    why_it_works: |
      L'unanimité est le ET de deux égalités. Ce ET est indispensable : `x` et `cx` ne calculent que des parités, vraies jamais, toujours ou une fois sur deux, et non deux fois sur huit.
    other_solutions:
      - |
        cx q[1], q[0];
        cx q[1], q[2];
        negctrl(2) @ x q[0], q[2], q[3];
        cx q[1], q[2];
        cx q[1], q[0];
    wrong_answers:
      - misconception: inputs-can-stay-changed
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          x q[1];
          x q[2];
          ccx q[1], q[2], q[3];
        message: |
          Le verdict est juste, mais q[1] et q[2] contiennent encore tes comparaisons à la place des votes.
        en:
          message: |
            The verdict is right, but q[1] and q[2] still hold your comparisons instead of the votes.
      - note: Takes a XOR of 1 for agreement.
        diagnosis: wrong_gate
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[3];
          cx q[0], q[2];
          cx q[0], q[1];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [3]
        rows:
          "0000": "1"
          "0001": "0"
          "0010": "0"
          "0011": "0"
          "0100": "0"
          "0101": "0"
          "0110": "0"
          "0111": "1"
          "1000": "0"
          "1001": "1"
          "1010": "1"
          "1011": "1"
          "1100": "1"
          "1101": "1"
          "1110": "1"
          "1111": "0"
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [x, cx, ccx]
        max_gates: {ccx: 1}
    en:
      prompt: |
        On four qubits, flip q[3] when q[0], q[1] and q[2] are all equal, and return those three unchanged. Use **one `ccx` at most**, as many `x` and `cx` gates as you like, and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        You may write on the inputs, as long as you restore them.
      hints:
        - |
          How many comparisons does it take to know that three bits are equal?
        - |
          Replace two of the votes with "does it agree with the first?". The cases 000 and 111 become one.
        - |
          Add q[0] to q[1] and to q[2], flip q[3] if both are 0, then undo all the rest.
      explanation: |
        After the `cx` and `x` gates, q[1] and q[2] are 1 if they were equal to q[0]. `ccx` takes the AND of those two agreements, then the votes are restored.
      why_it_works: |
        Unanimity is the AND of two equalities. That AND cannot be avoided: `x` and `cx` compute only parities, which are true never, always or half of the time, and not two times in eight.
skills:
  - id: compare-in-place
    title: Comparer des bits sur place
    en: {title: Comparing bits in place}
questions:
  - id: differences
    kind: state
    draw: {a: [x, z], b: [x, z], d: [x, z]}
    circuit: |
      <<a>> q[0];
      <<b>> q[1];
      <<d>> q[2];
      cx q[0], q[1];
      cx q[0], q[2];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      À la fin, q[1] et q[2] valent 1 s'ils différaient de q[0], et 0 sinon : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        At the end, q[1] and q[2] are 1 if they differed from q[0], and 0 otherwise: <<state:ket>>.
