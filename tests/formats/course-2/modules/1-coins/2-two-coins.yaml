id: 2
title: Two coins
concept: A gate acts only on the qubit that it names.
example_circuit: |
  qubit[2] q;
  bit[2] c;
  h q[0];  // en: one coin // fr: une pièce
  c = measure q;
what_to_observe: You read `00` and `01`, each about 50% of the time.
promises:
  probabilities: {"00": 0.5, "01": 0.5}
fr:
  title: Deux pièces
exercises:
  - id: 1-2-a
    prompt: Make all four results equally likely. Measure both qubits, last.
    starter: |
      qubit[2] q;
      bit[2] c;
      ___ // en: Your gates here. // fr: Tes portes ici.
      c = measure q;
    criteria:
      qubits: 2
      distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
    solution: |
      h q;
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] coins;
        bit[2] sides;
        sx coins;
        sides = measure coins;
    wrong_answers:
      - circuit: |
          h q[0];
          cx q[0], q[1];
        misconception: cnot-copies
        message: The second qubit follows the first, so they are one coin and not two.
        fr:
          message: Le second qubit suit le premier ; cela fait une seule pièce, pas deux.
  - id: 1-2-b
    prompt: Mend this circuit so that it always reads `1`. Keep the `z`, and use no `x`.
    starter: |
      qubit q;
      bit c;
      ___ s q;
      z q;
      ___
      c = measure q;
    criteria:
      distribution: {"1": 1}
      rules: {min_gates: {z: 1}, max_gates: {x: 0}}
    solution: |
      h q;
      ___
      h q;
