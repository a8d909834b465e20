# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le compteur kilométrique
concept: |
  Dans cette série, les qubits écrivent des nombres en binaire : q[0] vaut 1, q[1] vaut 2, q[2] vaut 4. Calculer **modulo 8**, c'est ne garder que le reste de la division par 8 : après 7 vient 0, comme sur un compteur qui a fait le tour.

  Pas de brouillon : le résultat doit remplacer le nombre de départ.
en:
  title: The odometer
  concept: |
    In this series, qubits write numbers in binary: q[0] is worth 1, q[1] is worth 2, q[2] is worth 4. Working **modulo 8** means keeping only the remainder on division by 8: after 7 comes 0, as on a dial that has gone right round.

    There is no scrap paper: the result must replace the number that you began with.
exercises:
  - id: 7-1-a
    prompt: |
      Sur trois qubits, remplace x par x + 1 modulo 8, avec seulement `x`, `cx` et `ccx`. Le poids faible est dans q[0]. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Compte de 0 à 7 en binaire, et regarde quand chaque bit change.
    hints:
      - |
        À quelle condition le bit de gauche change-t-il ?
      - |
        Un bit change quand tous ceux à sa droite valaient 1 **avant** l'addition.
      - |
        Occupe-toi de q[2] d'abord, pendant que les deux autres sont intacts, puis de q[1], puis de q[0].
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ccx q[0], q[1], q[2];
      cx q[0], q[1];
      x q[0];
    explanation: |
      `ccx` porte la retenue à q[2] si les deux bits de droite valent 1, `cx` la porte à q[1], et `x` change q[0], qui change toujours.
    why_it_works: |
      Ajouter 1 ne fait que permuter les huit nombres. Rien n'est perdu, donc aucun qubit de plus n'est nécessaire.
    other_solutions:
      - |
        x q[0];
        negctrl @ x q[0], q[1];
        negctrl(2) @ x q[0], q[1], q[2];
    wrong_answers:
      - misconception: controls-see-old-values
        diagnosis: gate_order
        circuit: |
          x q[0];
          cx q[0], q[1];
          ccx q[0], q[1], q[2];
        message: |
          Ton compteur recule ! Un contrôle lit la valeur actuelle de son qubit, pas celle du départ.
        en:
          message: |
            Your counter runs backwards! A control reads the current value of its qubit, not the one that it began with.
      - note: The last carry is left out.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          x q[0];
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1, 2]
        outputs: [0, 1, 2]
        rows:
          "000": "001"
          "001": "010"
          "010": "011"
          "011": "100"
          "100": "101"
          "101": "110"
          "110": "111"
          "111": "000"
      rules: {no_reset: true, measure_last: true, allowed_gates: [x, cx, ccx]}
    en:
      prompt: |
        On three qubits, replace x with x + 1 modulo 8, using only `x`, `cx` and `ccx`. The low bit is in q[0]. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Count from 0 to 7 in binary, and watch when each bit changes.
      hints:
        - |
          On what condition does the left-hand bit change?
        - |
          A bit changes when all those to its right were 1 **before** the addition.
        - |
          Deal with q[2] first, while the other two are untouched, then q[1], then q[0].
      explanation: |
        `ccx` takes the carry to q[2] if both right-hand bits are 1, `cx` takes it to q[1], and `x` changes q[0], which always changes.
      why_it_works: |
        Adding 1 merely permutes the eight numbers. Nothing is lost, so no extra qubit is needed.
skills:
  - id: carry-in-place
    title: Propager une retenue sur place
    en: {title: Carrying in place}
questions:
  - id: bits-that-change
    kind: number
    draw: {n: 1..30}
    key: ones(xor(n, n + 1))
    prompt: |
      Combien de bits changent quand on ajoute 1 au nombre binaire <<n:bits5>> ?
    explanation: |
      Les 1 tout à droite passent à 0, et le premier 0 passe à 1 : <<key>> en tout.
    en:
      prompt: |
        How many bits change when 1 is added to the binary number <<n:bits5>>?
      explanation: |
        The 1s at the far right turn to 0, and the first 0 turns to 1: <<key>> in all.
