# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Le carré
concept: |
  Un multiplicateur est un gros circuit. Mais les carrés ne sont pas des produits comme les autres : leurs derniers chiffres ont des manies, en binaire comme en décimal.
en:
  title: The square
  concept: |
    A multiplier is a large circuit. But squares are not just any products: their last digits have habits, in binary as in decimal.
exercises:
  - id: 7-4-a
    prompt: |
      Sur sept qubits, x est dans q[0] à q[2], et q[3] à q[6] partent de 0. Écris-y x² modulo 16, et rends x inchangé ; les bits de poids faible sont q[0] et q[3]. Utilise **deux `ccx` au plus**, des `x` et des `cx`, et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Il n'y a que huit carrés : écris-les.
    hints:
      - |
        Modulo 16, les carrés sont 0, 1, 4, 9, 0, 9, 4, 1. Que dit chaque colonne de leur écriture binaire ?
      - |
        Un bit copie q[0], et un autre vaut toujours 0. Les deux derniers demandent chacun un ET.
      - |
        Le bit qui vaut 4 est « q[1] et pas q[0] ». Celui qui vaut 8 est « q[0], et q[1] différent de q[2] ».
    starter: |
      qubit[7] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[0], q[3];
      cx q[1], q[5];
      ccx q[0], q[1], q[5];
      cx q[1], q[2];
      ccx q[0], q[2], q[6];
      cx q[1], q[2];
    explanation: |
      q[3] copie q[0], et q[4] reste à 0. q[5] reçoit q[1], sauf si q[0] vaut 1. Pour q[6], on écrit un instant q[1] ⊕ q[2] dans q[2], le temps d'un ET avec q[0].
    why_it_works: |
      Un carré vaut toujours 0 ou 1 modulo 4. Regarder la table d'une fonction avant de la construire épargne souvent l'essentiel du circuit.
    other_solutions:
      - |
        cx q[0], q[3];
        x q[0];
        ccx q[0], q[1], q[5];
        x q[0];
        cx q[2], q[1];
        ccx q[0], q[1], q[6];
        cx q[2], q[1];
    wrong_answers:
      - misconception: square-of-a-sum
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[3];
          cx q[1], q[5];
        message: |
          Tu élèves chaque bit au carré séparément, mais (a + b)² n'est pas a² + b² : il manque les doubles produits.
        en:
          message: |
            You square each bit separately, but (a + b)² is not a² + b²: the cross terms are missing.
      - note: Leaves x changed.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[3];
          cx q[1], q[5];
          ccx q[0], q[1], q[5];
          cx q[1], q[2];
          ccx q[0], q[2], q[6];
    criteria:
      qubits: 7
      truth_table:
        inputs: [0, 1, 2]
        outputs: [3, 4, 5, 6]
        rows:
          "000": "0000"
          "001": "0001"
          "010": "0100"
          "011": "1001"
          "100": "0000"
          "101": "1001"
          "110": "0100"
          "111": "0001"
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [x, cx, ccx]
        max_gates: {ccx: 2}
    en:
      prompt: |
        On seven qubits, x is in q[0] to q[2], and q[3] to q[6] start at 0. Write x² modulo 16 into them, and return x unchanged; the low bits are q[0] and q[3]. Use **two `ccx` gates at most**, some `x` and `cx` gates, and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        There are only eight squares: write them out.
      hints:
        - |
          Modulo 16 the squares are 0, 1, 4, 9, 0, 9, 4, 1. What does each column of their binary digits say?
        - |
          One bit copies q[0], and another is always 0. The last two need one AND each.
        - |
          The bit worth 4 is "q[1] and not q[0]". The one worth 8 is "q[0], and q[1] differs from q[2]".
      explanation: |
        q[3] copies q[0], and q[4] stays 0. q[5] gets q[1], unless q[0] is 1. For q[6], q[1] ⊕ q[2] is written into q[2] for a moment, long enough for an AND with q[0].
      why_it_works: |
        A square is always 0 or 1 modulo 4. Looking at a function's table before you build it often saves most of the circuit.
skills:
  - id: read-a-table
    title: Lire la table d'un circuit
    en: {title: Reading a circuit's table}
questions:
  - id: count-the-ones
    kind: number
    draw: {g: [x, z], k: 0..2, j: 0..2}
    circuit: |
      h q[0];
      h q[1];
      h q[2];
      <<g>> q[3];
      ccx q[0], q[1], q[3];
      cx q[<<k>>], q[3];
      cx q[<<j>>], q[3];
    key: 8*prob(1???)
    prompt: |
      Sur les huit valeurs de q[0], q[1] et q[2], combien laissent q[3] à 1 ?
    explanation: |
      Dresse la table : chaque porte inverse q[3] dans les lignes où ses contrôles valent 1. On en compte <<key>> à la fin.
    en:
      prompt: |
        Of the eight values of q[0], q[1] and q[2], how many leave q[3] at 1?
      explanation: |
        Draw up the table: each gate flips q[3] in the rows where its controls are 1. The count at the end is <<key>>.
