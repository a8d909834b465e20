# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le signe invisible
concept: |
  X et −X ne diffèrent que par une phase globale, et on t'a assez répété qu'une phase globale ne se voit pas.

  Ici, la boîte accepte un **modificateur** : `ctrl @ mystery q[0], q[1];` l'applique à q[1] seulement là où q[0] vaut 1.
en:
  title: The invisible sign
  concept: |
    X and −X differ only by a global phase, and you have been told often enough that a global phase cannot be seen.

    Here the box accepts a **modifier**: `ctrl @ mystery q[0], q[1];` applies it to q[1] only where q[0] is 1.
exercises:
  - id: 3-3-a
    prompt: |
      `mystery` applique X ou −X. Avec deux qubits, un bit et **un seul appel**, lis toujours `0` pour X et `1` pour −X.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu. Son appel peut porter des modificateurs, comme `ctrl @`, `negctrl @` ou `inv @`. Une puissance entière compte pour autant d'appels.
    hint: |
      Une phase n'est globale que si elle touche tous les termes.
    hints:
      - |
        Que devient le signe si la boîte n'agit que dans une branche sur deux ?
      - |
        Il devient relatif. Mais les branches n'interfèrent que si la cible y finit dans le même état.
      - |
        Mets le contrôle en |+⟩, et la cible dans un état que X ne change pas. Lis le contrôle après un `h`.
    starter: |
      gate mystery a { z a; x a; z a; }

      qubit[2] q;
      bit[1] c;

      ___ mystery q[0];
      c[0] = measure q[0];
    solution: |
      h q;
      ctrl @ mystery q[0], q[1];
      h q[0];
    explanation: |
      X laisse la cible |+⟩ intacte, et −X la multiplie par −1. Sous contrôle, ce signe ne touche que la branche 1 de q[0], qui passe de |+⟩ à |−⟩.
    why_it_works: |
      Sous un contrôle, une phase globale devient une phase relative entre « appliquée » et « pas appliquée ».
    other_solutions:
      - |
        h q[0];
        ctrl @ mystery q[0], q[1];
        cx q[0], q[1];
        h q[0];
    wrong_answers:
      - misconception: target-does-not-matter
        diagnosis: missing_gate
        circuit: |
          h q[0];
          ctrl @ mystery q[0], q[1];
          h q[0];
        message: |
          Tu lis un pile ou face dans les deux cas. Pour voir le signe, il faut deux branches qui interfèrent, sans qu'un autre qubit garde la trace de celle qui a été prise.
        en:
          message: |
            You read a coin toss in both cases. To see the sign you need two branches that interfere, with no other qubit keeping a record of which was taken.
      - misconception: global-sign-can-be-seen
        diagnosis: wrong_gate
        circuit: |
          h q[0];
          mystery q[0];
          h q[0];
        message: |
          Tu lis `0` dans les deux cas. Un signe qui porte sur l'état entier ne se voit pas : il doit tomber sur une seule de deux branches.
        en:
          message: |
            You read `0` in both cases. A sign on the whole state cannot be seen: it must fall on just one of two branches.
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a]
          max_calls: 1
          modifiers: true
      cases:
        - bodies: {mystery: x a;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: z a; x a; z a;}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `mystery` applies X or −X. With two qubits, one bit and **a single call**, always read `0` for X and `1` for −X.

        Keep the definition of `mystery`, whose body the grader sets. Its call may carry modifiers, such as `ctrl @`, `negctrl @` or `inv @`. A whole power counts as that many calls.
      hint: |
        A phase is global only if it reaches every term.
      hints:
        - |
          What becomes of the sign if the box acts in only one of two branches?
        - |
          It becomes relative. But the branches interfere only if the target ends in the same state in both.
        - |
          Put the control in |+⟩, and the target in a state that X does not change. Read the control after an `h`.
      explanation: |
        X leaves the target |+⟩ alone, and −X multiplies it by −1. Under a control, that sign reaches only the 1 branch of q[0], which goes from |+⟩ to |−⟩.
      why_it_works: |
        Under a control, a global phase becomes a relative phase between "applied" and "not applied".
skills:
  - id: phase-under-control
    title: Rendre visible une phase globale
    en: {title: Making a global phase visible}
questions:
  - id: kicked-back
    kind: number
    quantity: probability
    draw: {t: [pi/3, pi/2, 2*pi/3, pi, 4*pi/3, 2*pi]}
    key: sin(t/2)^2
    prompt: |
      Une porte multiplie tout état par e^(iθ), avec θ = <<t:exact>>. Tu l'appliques sous le contrôle d'un qubit en |+⟩, puis tu fais `h` sur ce contrôle. Avec quelle probabilité donne-t-il 1 ?
    explanation: |
      Le contrôle devient (|0⟩ + e^(iθ)|1⟩)/√2. Après `h`, il donne 1 avec la probabilité sin²(θ/2) = <<key>>.
    en:
      prompt: |
        A gate multiplies every state by e^(iθ), with θ = <<t:exact>>. You apply it under the control of a qubit in |+⟩, then apply `h` to that control. With what probability does it give 1?
      explanation: |
        The control becomes (|0⟩ + e^(iθ)|1⟩)/√2. After `h` it gives 1 with probability sin²(θ/2) = <<key>>.
