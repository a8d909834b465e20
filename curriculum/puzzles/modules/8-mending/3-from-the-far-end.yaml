# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Réparer à distance
concept: |
  La moitié de Bob d'une paire de Bell a reçu deux coups pendant le transport : `s`, puis `h`. Bob est injoignable. Alice n'a que sa propre moitié, à laquelle il n'est rien arrivé.
en:
  title: From the far end
  concept: |
    Bob's half of a Bell pair took two knocks in transit: `s`, then `h`. Bob cannot be reached. Alice has only her own half, to which nothing has happened.
exercises:
  - id: 8-3-a
    prompt: |
      Sur deux qubits, ramène la paire que livre `delivery` à (|00⟩ + |11⟩)/√2. Seule `delivery` peut agir sur q[1] : ne le touche pas, et ne le mesure pas.

      Garde la définition de `delivery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Sur une paire intacte, compare `s` chez Alice et `s` chez Bob.
    hints:
      - |
        Sur la paire intacte, `s` et `h` font le même effet d'un côté ou de l'autre. Lequel des deux coups a touché la paire intacte ?
      - |
        C'est le premier coup qu'Alice peut défaire d'abord. La paire est alors comme si elle n'avait reçu que le second.
      - |
        Défais les deux portes sur q[0], mais dans l'ordre où elles sont arrivées.
    starter: |
      gate delivery a, b { h a; cx a, b; s b; h b; }

      qubit[2] q;

      delivery q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      sdg q[0];
      h q[0];
    explanation: |
      Une porte chez Alice peut passer avant celles de Bob sans rien changer. `sdg` y rencontre `s` sur la paire intacte, et l'annule ; puis `h` annule `h` de la même façon.
    why_it_works: |
      Une porte glisse d'une moitié de la paire à l'autre comme une perle sur un fil en U, ce qui renverse l'ordre. Aucun message ne passe pour autant : seul, Bob ne voit aucune différence.
    other_solutions:
      - |
        h q[0];
        rx(-pi / 2) q[0];
    wrong_answers:
      - misconception: undo-in-reverse-anywhere
        diagnosis: gate_order
        circuit: |
          h q[0];
          sdg q[0];
        message: |
          Ce serait la bonne réparation chez Bob. De l'autre côté de la paire, les portes ne se présentent pas dans le même ordre.
        en:
          message: |
            That would be the right repair at Bob's end. From the other side of the pair, the gates do not come in the same order.
      - note: Mends Bob's qubit, which is out of reach.
        diagnosis: rule
        circuit: |
          h q[1];
          sdg q[1];
    criteria:
      qubits: 2
      statevector_check: "|00> + |11>"
      boxes:
        - name: delivery
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies: {delivery: 'h a; cx a, b; s b; h b;'}
      rules: {untouched_qubits: [1]}
    en:
      prompt: |
        On two qubits, bring the pair that `delivery` hands over back to (|00⟩ + |11⟩)/√2. Only `delivery` may act on q[1]: do not touch it or measure it.

        Keep the definition of `delivery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        On an intact pair, compare `s` at Alice's end with `s` at Bob's.
      hints:
        - |
          On the intact pair, `s` and `h` have the same effect at either end. Which of the two knocks hit the intact pair?
        - |
          It is the first knock that Alice can undo first. The pair is then as though it had taken only the second.
        - |
          Undo the two gates on q[0], but in the order in which they happened.
      explanation: |
        A gate at Alice's end can be moved ahead of Bob's with no change. There `sdg` meets `s` on the intact pair, and cancels it; then `h` cancels `h` in the same way.
      why_it_works: |
        A gate slides from one half of the pair to the other like a bead on a U-shaped wire, which reverses the order. No message passes, though: on his own, Bob sees no difference.
skills:
  - id: slide-along-a-pair
    title: Faire glisser une porte le long d'une paire
    en: {title: Sliding a gate along a pair}
questions:
  - id: both-ends
    kind: state
    draw: {a: [s, sdg, z, x], b: [s, sdg, z, x]}
    circuit: |
      h q[0];
      cx q[0], q[1];
      <<a>> q[0];
      <<b>> q[1];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Suis |00⟩ et |11⟩ séparément : une phase compte autant d'un côté que de l'autre. On trouve <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Follow |00⟩ and |11⟩ separately: a phase counts the same at either end. You find <<state:ket>>.
