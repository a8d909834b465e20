# yaml-language-server: $schema=../../lesson.schema.json
id: 1
title: Two coins
concept: |
  The gate `h` turns a qubit into a fair coin: once measured, it reads 0 or 1 with the same chance.
  A gate acts only on the qubit that it names, and leaves the others as they are.
  In symbols, $|0\rangle$ becomes $\frac{|0\rangle + |1\rangle}{\sqrt{2}}$.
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
    # `___` marks the blank. A solution or a wrong answer is just the lines that fill it.
    starter: |
      qubit[2] q;
      bit[2] c;
      ___ // Your gates here.
      c = measure q;
    criteria:
      qubits: 2
      distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
    solution: |
      h q[0];
      h q[1];
    explanation: |
      Each `h` gives its qubit one chance in two of reading 1, whatever the other reads.
    why_it_works: |
      Each of the four results has one chance in four.
    wrong_answers:
      - circuit: |
          h q[1];
        misconception: tosses-one-coin
        message: |
          Only one of your qubits is tossed, so two of the four results never come.
      # An answer that begins with OPENQASM is a whole circuit.
      - diagnosis: no_measurement
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          h q;
skills:
  - id: outcomes
    title: Counting the results of several coins
questions:
  # Each value of n is a variant, and <<…>> puts it in a text. The key is computed.
  - id: how-many
    kind: number
    draw:
      n: 3..8
    prompt: A circuit tosses <<n>> quantum coins. How many different results can it give?
    key: 2^n
    slips:
      - answer: 2*n
        belief: two_n_amplitudes
        why: Each coin doubles the number of results. It does not add two.
    explanation: Each coin reads 0 or 1 whatever the others do, so there are 2^<<n>> = <<key>> results.
