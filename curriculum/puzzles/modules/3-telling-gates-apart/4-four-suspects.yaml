# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Quatre suspects, une question
concept: |
  La porte `y` inverse à la fois le bit, comme `x`, et le signe, comme `z`. Avec « ne rien faire », cela fait quatre suspects. Or un qubit mesuré ne livre qu'un bit, et il t'en faut deux.
en:
  title: Four suspects, one question
  concept: |
    The gate `y` flips both the bit, like `x`, and the sign, like `z`. With "do nothing", that makes four suspects. But a measured qubit yields only one bit, and you need two.
exercises:
  - id: 3-4-a
    prompt: |
      `mystery` agit sur un seul qubit. Avec deux qubits et deux bits, lis toujours `00` si elle ne fait rien, `01` pour `z`, `10` pour `x` et `11` pour `y`.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      Le qubit qui n'entre pas dans la boîte peut servir de témoin.
    hints:
      - |
        Connais-tu quatre états orthogonaux de deux qubits, reliés entre eux par une porte sur un seul ?
      - |
        Envoie une moitié de paire de Bell : chaque suspect en fait un état de Bell différent.
      - |
        Prépare (|00⟩ + |11⟩)/√2, appelle la boîte, puis défais la préparation dans l'ordre inverse.
    starter: |
      gate mystery a { y a; }

      qubit[2] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      mystery q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      h q[0];
      cx q[0], q[1];
      ___
      cx q[0], q[1];
      h q[0];
    explanation: |
      Sur la paire, `x` rend les bits différents, `z` change le signe et `y` fait les deux. `cx` écrit la différence dans q[1], et `h` le signe dans q[0].
    why_it_works: |
      Une sonde intriquée dispose de quatre sorties orthogonales, même si la boîte n'en touche qu'une moitié.
    other_solutions:
      - |
        h q[1];
        cx q[1], q[0];
        ___
        cx q[1], q[0];
        h q[1];
        swap q[0], q[1];
    wrong_answers:
      - misconception: one-qubit-tells-four
        diagnosis: missing_gate
        circuit: |
          h q[0];
          ___
          h q[0];
        message: |
          Tu détectes le changement de signe, mais pas l'inversion du bit. Seul, un qubit n'a que deux états orthogonaux à t'offrir.
        en:
          message: |
            You detect the change of sign, but not the flip of the bit. By itself, a qubit has only two orthogonal states to offer.
      - note: The preparation is not undone in reverse order.
        diagnosis: gate_order
        circuit: |
          h q[0];
          cx q[0], q[1];
          ___
          h q[0];
          cx q[0], q[1];
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a]
          max_calls: 1
      cases:
        - bodies: {mystery: ""}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {mystery: z a;}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {mystery: x a;}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {mystery: y a;}
          accepted_outcomes: {bitstrings: ["11"]}
    en:
      prompt: |
        `mystery` acts on a single qubit. With two qubits and two bits, always read `00` if it does nothing, `01` for `z`, `10` for `x` and `11` for `y`.

        Keep the definition of `mystery`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        The qubit that stays out of the box can serve as a witness.
      hints:
        - |
          Do you know four orthogonal states of two qubits that are linked by a gate on just one?
        - |
          Send in half of a Bell pair: each suspect turns it into a different Bell state.
        - |
          Prepare (|00⟩ + |11⟩)/√2, call the box, then undo the preparation in reverse order.
      explanation: |
        On the pair, `x` makes the bits differ, `z` changes the sign and `y` does both. `cx` writes the difference into q[1], and `h` the sign into q[0].
      why_it_works: |
        An entangled probe has room for four orthogonal outputs, even though the box touches only half of it.
skills:
  - id: entangled-probe
    title: Sonder avec une paire
    en: {title: Probing with a pair}
questions:
  - id: half-a-pair
    kind: state
    draw: {g: [x, y, z, s, h], k: 0..1}
    circuit: |
      h q[0];
      cx q[0], q[1];
      <<g>> q[<<k>>];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Applique <<g:upper>> à q[<<k>>] dans chacun des deux termes de la paire : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Apply <<g:upper>> to q[<<k>>] in each of the pair's two terms: <<state:ket>>.
