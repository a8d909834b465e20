id: 1
title: Coins and secrets
summary: You can toss several quantum coins at once, and act on a qubit without knowing its value.
lessons:
  - id: 1
    title: Two coins
    concept: |
      The gate `h` turns a qubit into a fair coin: once measured, it reads 0 or 1 with the same chance.
      A gate acts only on the qubit that it names, and leaves the others as they are.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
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
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          c = measure q;
        criteria:
          qubits: 2
          distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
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
              OPENQASM 3.0;
              include "stdgates.inc";
              qubit[2] q;
              bit[2] c;
              h q;

  - id: 2
    title: A black box
    concept: |
      A black box is a gate that you call without knowing what is inside.
      Your circuit must be right whatever it hides: the tutor tries each possible content.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate secret a { x a; }
      qubit[1] q;
      bit[1] c;
      secret q[0];
      c = measure q;
    what_to_observe: |
      This box flips the qubit, so you always read `1`. Empty its braces and you always read `0`.
    promises:
      probabilities: {"1": 1}
    exercises:
      - id: 1-2-a
        prompt: |
          `secret` prepares |0⟩ or |1⟩. With one qubit and one bit, always read the opposite value.
          Keep the definition of `secret`, and call it once, first, with no modifier.
        hints:
          - Which gate exchanges |0⟩ and |1⟩?
          - Put it between the box and the measurement.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate secret a { x a; }
          qubit[1] q;
          bit[1] c;
          secret q[0];
          c = measure q;
        criteria:
          qubits: 1
          # The tutor swaps the body of `secret` for that of each case.
          boxes:
            - {name: secret, arguments: [a], role: input}
          cases:
            - bodies: {secret: ""}
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies: {secret: "x a;"}
              accepted_outcomes: {bitstrings: ["0"]}
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate secret a { x a; }
          qubit[1] q;
          bit[1] c;
          secret q[0];
          x q[0];
          c = measure q;
        explanation: |
          `x` exchanges |0⟩ and |1⟩, so it gives the opposite value without knowing which one it received.
        wrong_answers:
          - note: Writes the answer in, without calling the box.
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";
              gate secret a { x a; }
              qubit[1] q;
              bit[1] c;
              c = measure q;
