id: 1
title: Flipping
concept: An X gate flips a qubit.
exercises:
  - id: flip
    prompt: Make the qubit read `1`.
    hint: Reread the lesson.
    hints: [SECRET hint]
    starter: |
      qubit[1] q;
      bit[1] c;
      ___
      c = measure q;
    criteria: {distribution: {"1": 1}}
    solution: |
      x q[0]; // SECRET solution
    explanation: SECRET explanation
skills:
  - {id: counting, title: Counting}
questions:
  - id: fixed
    kind: number
    prompt: What is the number?
    key: 424242
    slips:
      - {answer: 7, belief: lucky, why: SECRET reason}
    explanation: SECRET explanation
  - id: double
    kind: number
    draw: {n: 1..999}
    prompt: What is twice <<n>>?
    key: 2*n
    explanation: Add it to itself.
