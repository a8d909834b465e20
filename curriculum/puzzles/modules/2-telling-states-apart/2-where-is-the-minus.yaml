# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Où est le moins ?
concept: |
  Quatre gobelets, une bille. Ici, les gobelets sont les quatre termes d'un état, et la bille est un signe moins. Une mesure directe donne chaque résultat une fois sur quatre, où qu'elle soit.
en:
  title: Where is the minus?
  concept: |
    Four cups and a ball. Here the cups are the four terms of a state, and the ball is a minus sign. A direct measurement gives each result one time in four, wherever it is.
exercises:
  - id: 2-2-a
    prompt: |
      `mystery` prépare (|00⟩ + |01⟩ + |10⟩ + |11⟩)/2, à ceci près qu'un des quatre termes porte un signe moins. Avec deux qubits et deux bits, lis toujours ce terme.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Vérifie d'abord que les quatre états sont orthogonaux.
    hints:
      - |
        Que deviennent les quatre états si tu changes toi-même le signe de |11⟩ ?
      - |
        Avec un nombre pair de signes moins, chacun est un produit de |+⟩ et de |−⟩.
      - |
        Après `cz` et deux `h`, chaque état donne un résultat certain. Il reste à remettre les étiquettes : 00 et 11 sont échangés.
    starter: |
      gate mystery a, b { h a; h b; cz a, b; }

      qubit[2] q;
      bit[2] c;

      mystery q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      cz q[0], q[1];
      h q;
      x q;
      swap q[0], q[1];
    explanation: |
      `cz` désintrique les deux qubits, et les `h` changent leurs signes en bits. On lirait 00 pour 11, 11 pour 00, et juste pour les deux autres : inverser les bits puis les échanger corrige cela.
    why_it_works: |
      Les quatre états forment une base, et ton circuit la mène sur celle que lit la mesure. Le miroir de Grover fait de même : sur quatre éléments, il ne rate jamais.
    other_solutions:
      - |
        h q;
        x q;
        cz q[0], q[1];
        x q;
        h q;
    wrong_answers:
      - misconception: hadamard-reads-any-sign
        diagnosis: missing_gate
        circuit: |
          h q;
        message: |
          Tes quatre résultats restent équiprobables. Ces états sont intriqués : aucun des deux qubits ne porte le signe à lui seul.
        en:
          message: |
            Your four results are still equally likely. These states are entangled: neither qubit carries the sign by itself.
      - note: The two bits come out exchanged.
        diagnosis: bit_order
        circuit: |
          cz q[0], q[1];
          h q;
          x q;
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies: {mystery: 'h a; h b; cz a, b;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {mystery: 'h a; h b; cz a, b; x a;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {mystery: 'h a; h b; cz a, b; x b;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {mystery: 'h a; h b; cz a, b; x a; x b;'}
          accepted_outcomes: {bitstrings: ["00"]}
    en:
      prompt: |
        `mystery` prepares (|00⟩ + |01⟩ + |10⟩ + |11⟩)/2, except that one of the four terms has a minus sign. With two qubits and two bits, always read that term.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        First check that the four states are orthogonal.
      hints:
        - |
          What becomes of the four states if you change the sign of |11⟩ yourself?
        - |
          With an even number of minus signs, each is a product of |+⟩ and |−⟩ states.
        - |
          After `cz` and two `h` gates, each state gives a certain result. Only the labels need mending: 00 and 11 are exchanged.
      explanation: |
        `cz` disentangles the two qubits, and the `h` gates turn their signs into bits. You would read 00 for 11, 11 for 00, and the right label for the other two: flipping the bits and then swapping them puts that right.
      why_it_works: |
        The four states form a basis, and your circuit takes it to the one that a measurement reads. Grover's mirror does the same: with four items it never misses.
skills:
  - id: signs-into-bits
    title: Changer des signes en bits
    en: {title: Turning signs into bits}
questions:
  - id: read-the-signs
    kind: probabilities
    draw: {a: [z, x, s], b: [z, x, s]}
    circuit: |
      h q[0];
      h q[1];
      <<a>> q[0];
      <<b>> q[1];
      h q[0];
      h q[1];
    prompt: |
      Quelle est la probabilité de chaque résultat ?
    explanation: |
      Entre deux `h`, `z` donne 1, `x` laisse 0 et `s` donne une pièce équilibrée. Les deux qubits sont indépendants.
    en:
      prompt: |
        What is the probability of each result?
      explanation: |
        Between two `h` gates, `z` gives 1, `x` leaves 0 and `s` gives a fair coin. The two qubits are independent.
