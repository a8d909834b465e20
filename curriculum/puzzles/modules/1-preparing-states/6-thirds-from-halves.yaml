# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Des tiers avec des moitiés
concept: |
  On t'a confisqué `ry`. Avec `h`, `x`, `cx` et `ccx`, les probabilités sont faites de moitiés, de quarts, de huitièmes… jamais d'un tiers tout rond.

  Il te reste la mesure, et deux instructions. `reset q[0];` remet un qubit à 0. `while (c[0]) { … }` répète un bloc tant que le bit c[0] vaut 1.
en:
  title: Thirds from halves
  concept: |
    Your `ry` has been confiscated. With `h`, `x`, `cx` and `ccx`, probabilities are made of halves, quarters, eighths… never an exact third.

    You still have measurement, and two instructions. `reset q[0];` puts a qubit back to 0. `while (c[0]) { … }` repeats a block for as long as the bit c[0] is 1.
exercises:
  - id: 1-6-a
    prompt: |
      Avec trois qubits, laisse à coup sûr q[0] et q[1] dans l'état (|00⟩ + |01⟩ + |10⟩)/√3. L'état de q[2] et le nombre de bits sont libres. Les seules portes permises sont `h`, `x`, `cx` et `ccx` ; tu peux mesurer et utiliser `reset` à volonté. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Comment tirer au sort entre trois personnes avec une pièce ?
    hints:
      - |
        Parmi quatre termes égaux, un seul est de trop. Peux-tu demander « est-ce lui ? » sans rien apprendre d'autre ?
      - |
        Écris la réponse dans q[2] et ne mesure que lui. Si c'est non, les trois autres termes restent superposés.
      - |
        Deux `h`, un `ccx` vers q[2], une mesure de q[2]. Tant qu'elle donne 1, remets tout à 0 et recommence.
    starter: |
      qubit[3] q;
      bit[1] c;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      h q[0];
      h q[1];
      ccx q[0], q[1], q[2];
      c[0] = measure q[2];
      while (c[0]) {
        reset q;
        h q[0];
        h q[1];
        ccx q[0], q[1], q[2];
        c[0] = measure q[2];
      }
    explanation: |
      `ccx` marque le terme 11 dans q[2]. Lire 0 élimine ce terme sans départager les trois autres. Lire 1, une fois sur quatre, relance la boucle.
    why_it_works: |
      Une mesure ne détruit que ce qu'elle distingue. Bien choisie, elle sculpte un état que les portes seules ne donnent pas exactement.
    other_solutions:
      - |
        x q[2];
        c[0] = measure q[2];
        while (c[0]) {
          reset q;
          h q[0];
          h q[1];
          ccx q[0], q[1], q[2];
          c[0] = measure q[2];
        }
    wrong_answers:
      - misconception: result-can-be-chosen
        diagnosis: mismatch
        circuit: |
          h q[0];
          h q[1];
          ccx q[0], q[1], q[2];
          c[0] = measure q[2];
        message: |
          Une fois sur quatre, il te reste |11⟩. On ne choisit pas le résultat d'une mesure : prévois le cas où il déplaît.
        en:
          message: |
            One time in four, you are left with |11⟩. You cannot choose the result of a measurement: plan for the one you do not want.
      - note: Uses the confiscated gate.
        diagnosis: rule
        circuit: |
          ry(2 * arccos(sqrt(2.0 / 3))) q[1];
          negctrl @ h q[1], q[0];
    criteria:
      qubits: 3
      state: {circuit: 'ry(2 * arccos(sqrt(2.0 / 3))) q[1]; negctrl @ h q[1], q[0];', qubits: [0, 1]}
      rules: {allowed_gates: [h, x, cx, ccx]}
    en:
      prompt: |
        With three qubits, leave q[0] and q[1] in the state (|00⟩ + |01⟩ + |10⟩)/√3 without fail. The state of q[2] and the number of bits are free. The only gates allowed are `h`, `x`, `cx` and `ccx`; you may measure and reset as you please. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        How would you draw lots among three people with a coin?
      hints:
        - |
          Of four equal terms, only one is unwanted. Can you ask "is it that one?" and learn nothing else?
        - |
          Write the answer into q[2] and measure only that. If it is no, the other three terms stay in superposition.
        - |
          Two `h` gates, a `ccx` onto q[2], a measurement of q[2]. While it gives 1, reset everything and start again.
      explanation: |
        `ccx` marks the term 11 in q[2]. Reading 0 removes that term without choosing among the other three. Reading 1, one time in four, sends you round the loop again.
      why_it_works: |
        A measurement destroys only what it tells apart. Well chosen, it carves out a state that the gates alone cannot give exactly.
skills:
  - id: repeat-until-success
    title: Mesurer et recommencer
    en: {title: Measuring and trying again}
questions:
  - id: survivors
    kind: number
    quantity: amplitude
    draw: {n: [8, 16, 32], k: 1..7}
    key: 1/sqrt(n - k)
    prompt: |
      Un état a <<n>> termes de même amplitude positive. Un qubit témoin vaut 1 dans <<k>> d'entre eux. Tu le mesures et lis 0. Quelle est l'amplitude de chaque terme restant ?
    explanation: |
      Les termes restants, au nombre de <<n - k>>, se partagent toute la probabilité : chacun a l'amplitude <<key>>.
    en:
      prompt: |
        A state has <<n>> terms with the same positive amplitude. A flag qubit is 1 in <<k>> of them. You measure it and read 0. What is the amplitude of each remaining term?
      explanation: |
        The remaining terms, <<n - k>> in all, share the whole probability: each has amplitude <<key>>.
