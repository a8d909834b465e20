id: 1
title: Tossing
concept: An H gate makes a fair coin.
exercises:
  - id: toss
    prompt: Make both results equally likely.
    starter: |
      qubit[1] q;
      bit[1] c;
      ___
      c = measure q;
    criteria: {distribution: {"0": 0.5, "1": 0.5}}
    solution: |
      h q[0];
skills:
  - {id: doubling, title: Doubling}
questions:
  - id: small
    kind: number
    draw: {n: 1..99}
    prompt: What is twice <<n>>?
    key: 2*n
    explanation: SECRET explanation
  - id: large
    kind: number
    draw: {n: 100..999}
    prompt: What is twice <<n>>?
    key: 2*n
    explanation: SECRET explanation
