# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: L'opposé
concept: |
  Modulo 8, l'opposé de 3 est 5, puisque 3 + 5 fait un tour complet. C'est ainsi que les ordinateurs écrivent les nombres négatifs. Un bit du nombre ne change jamais dans l'affaire : lequel ?
en:
  title: The opposite
  concept: |
    Modulo 8, the opposite of 3 is 5, since 3 + 5 makes a whole turn. That is how computers write negative numbers. One bit of the number never changes in the process: which?
exercises:
  - id: 7-2-a
    prompt: |
      Sur trois qubits, remplace x par −x modulo 8, le bit de poids faible dans q[0], avec **trois portes au plus**, prises parmi `x`, `cx` et `ccx`. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent : `pow(2) @ x` fait deux portes, et `negctrl @` ajoute deux `x`.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Écris les huit nombres en face de leurs opposés.
    hints:
      - |
        Repère le 1 le plus à droite. Qu'arrive-t-il aux bits qui sont à sa gauche ?
      - |
        q[1] change si q[0] vaut 1, et q[2] change si q[0] **ou** q[1] valait 1.
      - |
        a OU b s'écrit ab ⊕ (a ⊕ b), et a ⊕ b est justement la nouvelle valeur de q[1].
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ccx q[0], q[1], q[2];
      cx q[0], q[1];
      cx q[1], q[2];
    explanation: |
      `ccx` ajoute ab à q[2]. Le premier `cx` écrit a ⊕ b dans q[1], et le second l'ajoute à q[2], qui a donc reçu a OU b.
    why_it_works: |
      Prendre l'opposé inverse tous les bits à gauche du 1 le plus à droite. Un bit déjà calculé peut servir à calculer le suivant.
    other_solutions:
      - |
        cx q[1], q[2];
        cx q[0], q[1];
        ccx q[0], q[1], q[2];
    wrong_answers:
      - misconception: not-is-minus
        diagnosis: mismatch
        circuit: |
          x q;
        message: |
          Inverser tous les bits donne 7 − x, et non 8 − x : l'opposé de 0 devrait être 0.
        en:
          message: |
            Flipping every bit gives 7 − x, not 8 − x: the opposite of 0 should be 0.
      - note: 'Flips and adds one: right, but six gates.'
        diagnosis: rule
        circuit: |
          x q;
          ccx q[0], q[1], q[2];
          cx q[0], q[1];
          x q[0];
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1, 2]
        outputs: [0, 1, 2]
        rows:
          "000": "000"
          "001": "111"
          "010": "110"
          "011": "101"
          "100": "100"
          "101": "011"
          "110": "010"
          "111": "001"
      rules: {no_reset: true, measure_last: true, allowed_gates: [x, cx, ccx], max_total_gates: 3}
    en:
      prompt: |
        On three qubits, replace x with −x modulo 8, with the low bit in q[0], using **three gates at most**, chosen from `x`, `cx` and `ccx`. Loops, modifiers and gates of your own count as the plain gates that they stand for: `pow(2) @ x` is two gates, and `negctrl @` adds two `x`.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Write the eight numbers opposite their negatives.
      hints:
        - |
          Find the rightmost 1. What happens to the bits to its left?
        - |
          q[1] changes if q[0] is 1, and q[2] changes if q[0] **or** q[1] was 1.
        - |
          a OR b can be written ab ⊕ (a ⊕ b), and a ⊕ b happens to be the new value of q[1].
      explanation: |
        `ccx` adds ab to q[2]. The first `cx` writes a ⊕ b into q[1], and the second adds it to q[2], which has thus received a OR b.
      why_it_works: |
        Negating flips every bit to the left of the rightmost 1. A bit that is already computed can help to compute the next.
skills:
  - id: negate-in-binary
    title: Prendre l'opposé en binaire
    en: {title: Negating in binary}
questions:
  - id: bits-flipped
    kind: number
    draw: {n: 1..31}
    key: ones(xor(n, 32 - n))
    prompt: |
      Combien de bits changent quand on remplace le nombre binaire <<n:bits5>> par son opposé modulo 32 ?
    explanation: |
      Seuls changent les bits à gauche du 1 le plus à droite. Il y en a <<key>>.
    en:
      prompt: |
        How many bits change when the binary number <<n:bits5>> is replaced with its opposite modulo 32?
      explanation: |
        Only the bits to the left of the rightmost 1 change. That makes <<key>>.
