# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le dé
concept: |
  Trois qubits écrivent en binaire les nombres de 0 à 7. Un dé n'a ni 0 ni 7. Regarde un vrai dé avant de te lancer : ses faces ne sont pas placées au hasard.
en:
  title: The die
  concept: |
    Three qubits write the numbers 0 to 7 in binary. A die has no 0 and no 7. Look at a real die before you start: its faces are not placed at random.
exercises:
  - id: 1-5-a
    prompt: |
      Sur trois qubits, prépare (|001⟩ + |010⟩ + |011⟩ + |100⟩ + |101⟩ + |110⟩)/√6.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Six, c'est trois fois deux.
    hints:
      - |
        Deux faces opposées font toujours 7. Qu'est-ce que cela donne en binaire ?
      - |
        Des faces opposées ont tous leurs bits contraires. Prépare 1, 2 et 3, puis laisse un qubit décider si le dé se retourne.
      - |
        Prépare (|01⟩ + |10⟩ + |11⟩)/√3 sur q[0] et q[1]. Mets q[2] en |+⟩ et fais-lui inverser les deux autres.
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ry(2 * arcsin(sqrt(2.0 / 3))) q[1];
      ctrl @ h q[1], q[0];
      negctrl @ x q[1], q[0];
      h q[2];
      cx q[2], q[0];
      cx q[2], q[1];
    explanation: |
      Les trois premières portes donnent 1, 2 et 3 à parts égales. `h` ouvre une seconde branche, où q[2] vaut 1 ; les `cx` y changent ces faces en 6, 5 et 4.
    why_it_works: |
      L'état ne change pas quand on inverse tous ses bits. Une telle symétrie permet de n'en construire que la moitié.
    other_solutions:
      - |
        ry(2 * arccos(sqrt(2.0 / 3))) q[1];
        negctrl @ h q[1], q[0];
        h q[2];
        negctrl @ x q[2], q[0];
        negctrl @ x q[2], q[1];
    wrong_answers:
      - misconception: wrong-half
        diagnosis: wrong_gate
        circuit: |
          ry(2 * arccos(sqrt(2.0 / 3))) q[1];
          negctrl @ h q[1], q[0];
          h q[2];
          cx q[2], q[0];
          cx q[2], q[1];
        message: |
          Tes six faces vont bien par paires opposées, mais 0 et 7 ont pris la place de 3 et 4.
        en:
          message: |
            Your six faces do come in opposite pairs, but 0 and 7 have taken the place of 3 and 4.
      - note: Only one bit is turned over.
        diagnosis: missing_gate
        circuit: |
          ry(2 * arcsin(sqrt(2.0 / 3))) q[1];
          ctrl @ h q[1], q[0];
          negctrl @ x q[1], q[0];
          h q[2];
          cx q[2], q[0];
    criteria:
      qubits: 3
      statevector_check: "|001> + |010> + |011> + |100> + |101> + |110>"
    en:
      prompt: |
        On three qubits, prepare (|001⟩ + |010⟩ + |011⟩ + |100⟩ + |101⟩ + |110⟩)/√6.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        Six is three times two.
      hints:
        - |
          Opposite faces always add up to 7. What does that look like in binary?
        - |
          Opposite faces differ in every bit. Prepare 1, 2 and 3, then let one qubit decide whether the die turns over.
        - |
          Prepare (|01⟩ + |10⟩ + |11⟩)/√3 on q[0] and q[1]. Put q[2] in |+⟩ and have it flip the other two.
      explanation: |
        The first three gates give 1, 2 and 3 in equal shares. `h` opens a second branch, where q[2] is 1; there the `cx` gates turn those faces into 6, 5 and 4.
      why_it_works: |
        The state does not change when all its bits are flipped. With such a symmetry, only half of it needs building.
skills:
  - id: use-a-symmetry
    title: Doubler un état par symétrie
    en: {title: Doubling a state by symmetry}
questions:
  - id: mirror-half
    kind: state
    draw: {g: [x, h], k: 0..1, t: 0..1}
    qubits: 3
    circuit: |
      <<g>> q[<<k>>];
      h q[2];
      cx q[2], q[<<t>>];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Là où q[2] vaut 1, on retrouve l'autre moitié avec q[<<t>>] inversé : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Where q[2] is 1, you find the other half again with q[<<t>>] flipped: <<state:ket>>.
