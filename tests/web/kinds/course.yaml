format_version: 2
language: en
title: Kinds
modules:
  - id: 1
    title: All
    lessons:
      - id: 1
        title: Questions
        concept: |
          $\frac{1}{2}$ ![A dot](dot.svg) [the start](lesson:core/1-1) <b onclick=alert(1)>bold</b> [run](javascript:go)
        skills: [{id: all, title: All}]
        questions:
          - {id: half, kind: number, prompt: Half of one is, key: 1/2, explanation: So it is.}
          - id: mix
            kind: choice
            several: true
            prompt: Which can make a superposition from zero?
            options: [{text: H, right: true}, {text: RY, right: true}, {text: Z, belief: any, why: No.}]
            explanation: Those two.
          - id: bug
            kind: line
            prompt: It should prepare one.
            circuit: "z q[0]; => x q[0];"
            explanation: Z does not flip.
          - {id: flip, kind: circuit, prompt: Prepare one., solution: "x q[0];", goal: state, explanation: X flips.}
