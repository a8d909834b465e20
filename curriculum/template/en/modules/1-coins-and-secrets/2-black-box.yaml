# yaml-language-server: $schema=../../lesson.schema.json
id: 2
title: A black box
concept: |
  A black box is a gate that you call without knowing what is inside.
  Your circuit must be right whatever it hides: the tutor tries each possible content.
  Unlike [the two coins](lesson:1-1), this lesson's box leaves nothing to chance.
example_circuit: |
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
      gate secret a { x a; }
      qubit[1] q;
      bit[1] c;
      secret q[0];
      ___ // Your gates here.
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
      x q[0];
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
