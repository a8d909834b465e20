# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Les nombres premiers
concept: |
  Un **oracle de phase** change le signe des nombres qu'il reconnaît, et laisse les autres. Ici, trois qubits écrivent un nombre de 0 à 7 : q[0] vaut 1, q[1] vaut 2 et q[2] vaut 4. Marquer les nombres un par un demanderait des portes à trois qubits, et tu n'en as pas.
en:
  title: The primes
  concept: |
    A **phase oracle** changes the sign of the numbers that it recognises, and leaves the others alone. Here three qubits write a number from 0 to 7: q[0] is worth 1, q[1] is worth 2 and q[2] is worth 4. Marking the numbers one by one would take three-qubit gates, and you have none.
exercises:
  - id: 6-1-a
    prompt: |
      Sur trois qubits, change le signe de 2, 3, 5 et 7, et d'aucun autre nombre, avec seulement `z` et `cz`. Le poids faible est dans q[0]. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Un signe changé deux fois revient à sa place.
    hints:
      - |
        Quelle est la seule porte qui puisse marquer 2, c'est-à-dire 010 ? Qui d'autre marque-t-elle ?
      - |
        Règle d'abord les nombres qui ont un seul 1, puis corrige ceux qui en ont deux.
      - |
        `z q[1];` marque 2, 3, 6 et 7. Il faut un `cz` pour retirer 6 et un autre pour ajouter 5 ; regarde ce qui arrive à 7.
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      z q[1];
      cz q[1], q[2];
      cz q[0], q[2];
    explanation: |
      `z` marque 2, 3, 6 et 7. Le premier `cz` démarque 6 et 7, et le second marque 5 et 7.
    why_it_works: |
      Les signes se combinent par OU exclusif. Sur trois bits, « être premier » s'écrit x₁ ⊕ x₁x₂ ⊕ x₀x₂, et chaque terme est une porte.
    other_solutions:
      - |
        cz q[2], q[0];
        ctrl @ z q[2], q[1];
        z q[1];
    wrong_answers:
      - misconception: marks-only-add-up
        diagnosis: relative_phase
        circuit: |
          z q[1];
          cz q[0], q[2];
        message: |
          Tu marques 2, 3, 5 et 6. Une porte touche tous les nombres qui ont ses bits à 1, et deux marques sur le même nombre s'effacent.
        en:
          message: |
            You mark 2, 3, 5 and 6. A gate reaches every number that has its bits at 1, and two marks on the same number cancel.
      - note: The numbers are read with the low bit on the left.
        diagnosis: bit_order
        circuit: |
          z q[1];
          cz q[1], q[0];
          cz q[0], q[2];
    criteria:
      qubits: 3
      unitary: z q[1]; cz q[1], q[2]; cz q[0], q[2];
      rules: {no_reset: true, measure_last: true, allowed_gates: [z, cz]}
    en:
      prompt: |
        On three qubits, change the sign of 2, 3, 5 and 7, and of no other number, with `z` and `cz` alone. The low bit is in q[0]. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A sign that is changed twice is back where it was.
      hints:
        - |
          Which is the only gate that can mark 2, that is, 010? What else does it mark?
        - |
          First settle the numbers with a single 1, then correct those with two.
        - |
          `z q[1];` marks 2, 3, 6 and 7. It takes one `cz` to remove 6 and another to add 5; see what happens to 7.
      explanation: |
        `z` marks 2, 3, 6 and 7. The first `cz` unmarks 6 and 7, and the second marks 5 and 7.
      why_it_works: |
        Signs combine by exclusive OR. On three bits, "is prime" can be written x₁ ⊕ x₁x₂ ⊕ x₀x₂, and each term is one gate.
skills:
  - id: combine-marks
    title: Combiner des marques de phase
    en: {title: Combining phase marks}
questions:
  - id: marked-or-not
    kind: number
    draw: {n: 1..7, k: 0..2}
    qubits: 3
    circuit: |
      z q[<<k>>];
      cz q[0], q[1];
      cz q[1], q[2];
    key: entry(unitary, n, n)
    prompt: |
      Par quel nombre ce circuit multiplie-t-il |<<n:bits3>>⟩ ?
    explanation: |
      Chaque porte dont tous les qubits valent 1 apporte un facteur −1. Leur produit vaut <<key>>.
    en:
      prompt: |
        What number does this circuit multiply |<<n:bits3>>⟩ by?
      explanation: |
        Each gate whose qubits are all 1 brings a factor of −1. Their product is <<key>>.
