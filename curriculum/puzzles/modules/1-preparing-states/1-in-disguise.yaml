# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Sous le déguisement
concept: |
  Bienvenue aux énigmes. Le cours de base suffit pour les aborder, mais aucune ne vient avec sa recette : prends un papier, essaie des circuits, et garde les indices pour quand tu sèches. Chaque série va du facile au difficile, et tu peux passer de l'une à l'autre.

  Pour commencer, un état qui se donne des airs compliqués. Rappelle-toi que, dans un ket, q[0] est le bit de droite.
en:
  title: In disguise
  concept: |
    Welcome to the puzzles. The core course is all you need, but none of them comes with a recipe: take some paper, try circuits out, and save the hints for when you are stuck. Each series runs from easy to hard, and you may move from one to another.

    First, a state that likes to look complicated. Remember that in a ket, q[0] is the right-hand bit.
exercises:
  - id: 1-1-a
    prompt: |
      Sur deux qubits, prépare (|00⟩ − |01⟩ + i|10⟩ − i|11⟩)/2 avec des portes à **un seul qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Quatre termes ne font pas forcément un état intriqué.
    hints:
      - |
        Par quoi l'amplitude est-elle multipliée quand le bit de droite passe à 1 ? Et pour celui de gauche ?
      - |
        L'état se factorise : chaque qubit a son propre état, que tu peux préparer à part.
      - |
        Il te faut |−⟩ sur q[0], et (|0⟩ + i|1⟩)/√2 sur q[1].
    starter: |
      qubit[2] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      h q;
      z q[0];
      s q[1];
    explanation: |
      Les deux `h` donnent quatre termes égaux. `z` multiplie par −1 ceux où q[0] vaut 1, et `s` par i ceux où q[1] vaut 1.
    why_it_works: |
      L'état est le produit (|0⟩ + i|1⟩)(|0⟩ − |1⟩)/2. Devant un état inconnu, commence toujours par chercher ses facteurs.
    other_solutions:
      - |
        x q[0];
        h q[0];
        rx(-pi / 2) q[1];
    wrong_answers:
      - misconception: bits-read-from-the-left
        diagnosis: bit_order
        circuit: |
          h q;
          s q[0];
          z q[1];
        message: |
          Tes deux qubits ont échangé leurs rôles. Dans |01⟩, c'est q[0] qui vaut 1.
        en:
          message: |
            Your two qubits have swapped roles. In |01⟩, it is q[0] that is 1.
      - note: The factor i is left out.
        diagnosis: relative_phase
        circuit: |
          h q;
          z q[0];
    criteria:
      qubits: 2
      statevector_check: "|00> - |01> + i|10> - i|11>"
      rules: {max_gate_qubits: 1}
    en:
      prompt: |
        On two qubits, prepare (|00⟩ − |01⟩ + i|10⟩ − i|11⟩)/2 with **one-qubit** gates only. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        Four terms do not always make an entangled state.
      hints:
        - |
          What is the amplitude multiplied by when the right-hand bit goes to 1? And the left-hand one?
        - |
          The state factorises: each qubit has a state of its own, which you can prepare separately.
        - |
          You need |−⟩ on q[0], and (|0⟩ + i|1⟩)/√2 on q[1].
      explanation: |
        The two `h` gates give four equal terms. `z` multiplies those where q[0] is 1 by −1, and `s` those where q[1] is 1 by i.
      why_it_works: |
        The state is the product (|0⟩ + i|1⟩)(|0⟩ − |1⟩)/2. Faced with a new state, always look for its factors first.
skills:
  - id: factor-a-state
    title: Factoriser un état
    en: {title: Factorising a state}
questions:
  - id: missing-amplitude
    kind: number
    draw: {a: 2..6, b: [-3, -2, 2, 3, 4]}
    key: a*b
    prompt: |
      L'état <<[1, a, b, 0]:ket>> + k|11⟩, écrit sans son facteur de normalisation, n'est pas intriqué. Que vaut k ?
    explanation: |
      Dans un produit, chaque bit à 1 apporte son propre facteur. |11⟩ reçoit les deux : k = <<key>>.
    en:
      prompt: |
        The state <<[1, a, b, 0]:ket>> + k|11⟩, written without its normalising factor, is not entangled. What is k?
      explanation: |
        In a product, each bit that is 1 brings its own factor. |11⟩ gets both: k = <<key>>.
