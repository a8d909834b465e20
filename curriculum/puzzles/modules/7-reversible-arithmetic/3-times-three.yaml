# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Fois trois
concept: |
  Doubler un nombre modulo 8 est impossible sur place : 0 et 4 donneraient tous deux 0, et aucune porte ne fond deux états en un. Tripler, en revanche, ne perd rien.
en:
  title: Times three
  concept: |
    Doubling a number modulo 8 cannot be done in place: 0 and 4 would both give 0, and no gate merges two states into one. Tripling, on the other hand, loses nothing.
exercises:
  - id: 7-3-a
    prompt: |
      Sur trois qubits, remplace x par 3x modulo 8, le bit de poids faible dans q[0], avec **trois portes au plus**, prises parmi `x`, `cx` et `ccx`. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent : `pow(2) @ x` fait deux portes, et `negctrl @` ajoute deux `x`.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      3x, c'est x + 2x.
    hints:
      - |
        Combien faut-il ajouter au nombre si q[1] vaut 1 ? Et si q[0] vaut 1 ?
      - |
        Chaque bit ajoute son double, qui ne touche que les bits à sa gauche. Commence donc par la gauche.
      - |
        q[1] ajoute 4 : un `cx`. Puis q[0] ajoute 2 : c'est un compteur sur q[1] et q[2], sous son contrôle.
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[1], q[2];
      ccx q[0], q[1], q[2];
      cx q[0], q[1];
    explanation: |
      Le double de q[2] vaut 8, donc rien. Le premier `cx` ajoute le double de q[1]. Les deux dernières portes ajoutent le double de q[0], retenue d'abord.
    why_it_works: |
      Dans un produit par un nombre impair, chaque bit ne modifie que ceux de poids plus fort. On peut donc calculer sur place, de gauche à droite.
    other_solutions:
      - |
        ccx q[0], q[1], q[2];
        cx q[1], q[2];
        cx q[0], q[1];
    wrong_answers:
      - misconception: xor-is-addition
        diagnosis: missing_gate
        circuit: |
          cx q[1], q[2];
          cx q[0], q[1];
        message: |
          Tu calcules x ⊕ 2x : une addition sans retenue. Pour x = 3, elle donne 5 au lieu de 1.
        en:
          message: |
            You compute x ⊕ 2x, an addition with no carry. For x = 3 it gives 5 instead of 1.
      - note: Doubles a bit that has already changed.
        diagnosis: gate_order
        circuit: |
          ccx q[0], q[1], q[2];
          cx q[0], q[1];
          cx q[1], q[2];
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1, 2]
        outputs: [0, 1, 2]
        rows:
          "000": "000"
          "001": "011"
          "010": "110"
          "011": "001"
          "100": "100"
          "101": "111"
          "110": "010"
          "111": "101"
      rules: {no_reset: true, measure_last: true, allowed_gates: [x, cx, ccx], max_total_gates: 3}
    en:
      prompt: |
        On three qubits, replace x with 3x modulo 8, with the low bit in q[0], using **three gates at most**, chosen from `x`, `cx` and `ccx`. Loops, modifiers and gates of your own count as the plain gates that they stand for: `pow(2) @ x` is two gates, and `negctrl @` adds two `x`.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        3x is x + 2x.
      hints:
        - |
          How much must be added to the number if q[1] is 1? And if q[0] is 1?
        - |
          Each bit adds its double, which affects only the bits to its left. So start from the left.
        - |
          q[1] adds 4: one `cx`. Then q[0] adds 2: that is a counter on q[1] and q[2], under its control.
      explanation: |
        Twice q[2] is 8, which is nothing. The first `cx` adds twice q[1]. The last two gates add twice q[0], carry first.
      why_it_works: |
        In a product with an odd number, each bit alters only the higher ones. So it can be computed in place, from left to right.
skills:
  - id: reversible-products
    title: Reconnaître un produit réversible
    en: {title: Recognising a reversible product}
questions:
  - id: how-many-results
    kind: number
    draw: {k: 2..12, n: [16, 32]}
    key: n/gcd(k, n)
    prompt: |
      Quand x prend les <<n>> valeurs possibles, combien de valeurs différentes prend <<k>>x modulo <<n>> ?
    explanation: |
      Il y en a <<n>> divisé par le PGCD de <<k>> et <<n>>, soit <<key>>. Le calcul sur place n'est possible que si aucune ne manque.
    en:
      prompt: |
        As x takes all <<n>> possible values, how many different values does <<k>>x take modulo <<n>>?
      explanation: |
        It takes <<n>> divided by the greatest common divisor of <<k>> and <<n>>, which is <<key>>. It can be done in place only if none is missing.
