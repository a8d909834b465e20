# yaml-language-server: $schema=../../lesson.schema.json
id: 1
title: Two coins
concept: |
  The gate `h` turns a qubit into a fair coin: once measured, it reads 0 or 1 with the same chance.
  A gate acts only on the qubit that it names, and leaves the others as they are.
example_circuit: |
  qubit[2] q;
  bit[2] c;
  h q[0];
  c = measure q;
what_to_observe: |
  You read `00` and `01`, each about 50% of the time. The left digit is q[1], which never moves.
# `course check` holds these numbers, and the percentages above, against the example.
promises:
  probabilities: {"00": 0.5, "01": 0.5}
explore: |
  Move the `h` to q[1]. Which digit changes now?
exercises:
  - id: 1-1-a
    prompt: |
      With two qubits and two bits, make all four results equally likely. Measure both qubits, last.
    hints:
      - Which qubit does the example leave alone?
      - Each qubit needs a coin toss of its own.
      - Apply `h` to both qubits before measuring.
    starter: |
      qubit[2] q;
      bit[2] c;
      ___ // Your gates here.
      ___ c = measure q;
    criteria:
      qubits: 2
      distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
    solution: |
      h q[0];
      h q[1];
      c = measure q;
    explanation: |
      Each `h` gives its qubit one chance in two of reading 1, whatever the other reads.
    why_it_works: |
      Each of the four results has one chance in four.
    wrong_answers:
      - diagnosis: no_measurement
        circuit: |
          h q;
