# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Quatre pour le prix de deux
concept: |
  Quatre interrupteurs sont cachés. Y en a-t-il un nombre pair d'allumés ? Classiquement, il faut les regarder tous : le dernier peut toujours tout changer.
en:
  title: Four for the price of two
  concept: |
    Four switches are hidden. Is an even number of them on? Classically you must look at them all: the last one can always change everything.
exercises:
  - id: 6-3-a
    prompt: |
      `oracle x0, x1` change le signe de certains des quatre états de base, peut-être d'aucun ou de tous. Avec deux qubits, un bit et **deux appels au plus**, lis toujours `0` s'ils sont en nombre pair, et `1` sinon.

      Garde la définition de `oracle`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.
    hint: |
      Commence par deux interrupteurs et un seul appel.
    hints:
      - |
        Avec q[0] en |+⟩ et q[1] à 0, que dit le signe relatif après un appel ?
      - |
        Il donne la parité de deux interrupteurs. Garde-le, et laisse le second appel y ajouter celle des deux autres.
      - |
        Laisse q[0] en superposition pendant les deux appels, et inverse q[1] entre eux.
    starter: |
      gate oracle x0, x1 { cz x0, x1; }

      qubit[2] q;
      bit[1] c;

      ___ oracle q[0], q[1];
      c[0] = measure q[0];
    solution: |
      h q[0];
      oracle q[0], q[1];
      x q[1];
      oracle q[0], q[1];
      h q[0];
    explanation: |
      La branche 0 de q[0] ramasse les signes de 00 et 10, la branche 1 ceux de 01 et 11. Leur signe relatif est le produit des quatre, et `h` le lit.
    why_it_works: |
      Chaque appel apporte la parité de deux valeurs, sans en révéler aucune. Tu divises ainsi le travail par deux.
    other_solutions:
      - |
        h q[0];
        oracle q[1], q[0];
        x q[1];
        oracle q[1], q[0];
        h q[0];
    wrong_answers:
      - misconception: tries-every-answer
        diagnosis: wrong_gate
        circuit: |
          h q;
          oracle q[0], q[1];
          h q;
        message: |
          Un appel sur les quatre valeurs à la fois ne livre pas leur parité : quand elle est impaire, tu lis un pile ou face.
        en:
          message: |
            One call on all four values together does not yield their parity: when it is odd, you read a coin toss.
      - note: Looks at two switches only.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          oracle q[0], q[1];
          h q[0];
    criteria:
      qubits: 2
      boxes:
        - name: oracle
          arguments: [x0, x1]
          max_calls: 2
      cases:
        - bodies: {oracle: ""}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1;'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x0;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x0;'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x1;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x1;'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x0; z x1;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x0; z x1;'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: gphase(pi);}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; gphase(pi);'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x0; gphase(pi);}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x0; gphase(pi);'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x1; gphase(pi);}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x1; gphase(pi);'}
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies: {oracle: z x0; z x1; gphase(pi);}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {oracle: 'cz x0, x1; z x0; z x1; gphase(pi);'}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `oracle x0, x1` changes the sign of some of the four basis states, perhaps none or all of them. With two qubits, one bit and **two calls at most**, always read `0` if their number is even, and `1` otherwise.

        Keep the definition of `oracle`, whose body the grader sets, and call it with no modifier.
      hint: |
        Start with two switches and a single call.
      hints:
        - |
          With q[0] in |+⟩ and q[1] at 0, what does the relative sign say after one call?
        - |
          It gives the parity of two switches. Keep it, and let the second call add the parity of the other two.
        - |
          Leave q[0] in superposition through both calls, and flip q[1] between them.
      explanation: |
        The 0 branch of q[0] collects the signs of 00 and 10, and the 1 branch those of 01 and 11. Their relative sign is the product of all four, and `h` reads it.
      why_it_works: |
        Each call brings the parity of two values, without revealing either. That halves the work.
skills:
  - id: parity-by-interference
    title: Lire une parité par interférence
    en: {title: Reading a parity by interference}
questions:
  - id: two-branches
    kind: number
    quantity: probability
    draw: {a: 1..5, b: 1..5}
    key: mod(a + b, 2)
    prompt: |
      Un qubit part de |+⟩. Des oracles changent <<a>> fois le signe de sa branche 0, et <<b>> fois celui de sa branche 1. Après `h`, avec quelle probabilité donne-t-il 1 ?
    explanation: |
      Les deux signes finissent opposés exactement quand le total, <<a + b>>, est impair. La probabilité vaut donc <<key>>.
    en:
      prompt: |
        A qubit starts in |+⟩. Oracles make <<a + b>> sign changes: <<a>> on its 0 branch and <<b>> on its 1 branch. After `h`, with what probability does it give 1?
      explanation: |
        The two signs end up opposite exactly when the total, <<a + b>>, is odd. So the probability is <<key>>.
