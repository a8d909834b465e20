# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Qui commande ?
concept: |
  Cette fois, la boîte contient une **porte**, et c'est toi qui choisis l'état qui y entre : la **sonde**. Une sonde mal choisie ressort pareille dans tous les cas, et l'appel est perdu.
en:
  title: Who is in charge?
  concept: |
    This time the box holds a **gate**, and you choose the state that goes in: the **probe**. A badly chosen probe comes out the same in every case, and the call is wasted.
exercises:
  - id: 3-1-a
    prompt: |
      `mystery a, b` ne fait rien, ou applique `cx a, b`, ou applique `cx b, a`. Avec deux qubits et deux bits, lis toujours `00` dans le premier cas, `10` dans le deuxième et `01` dans le troisième.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      Pas besoin de superposition pour celle-ci.
    hints:
      - |
        Quand un CNOT fait-il quelque chose ?
      - |
        Tu ignores quel qubit est le contrôle : réveille les deux.
      - |
        Envoie 11. Le qubit qui retombe à 0 est la cible ; inverse les deux pour l'afficher.
    starter: |
      gate mystery a, b { cx a, b; }

      qubit[2] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      mystery q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      x q;
      ___
      x q;
    explanation: |
      La sonde 11 ressort en 11, 01 ou 10. Les derniers `x` en font 00, 10 ou 01 : le 1 désigne la cible.
    why_it_works: |
      Les trois portes envoient ta sonde sur trois états orthogonaux. Tout l'art de cette série est de trouver une telle sonde.
    other_solutions:
      - |
        y q;
        ___
        y q;
    wrong_answers:
      - misconception: one-control-is-enough
        diagnosis: missing_gate
        circuit: |
          x q[0];
          ___
          x q[0];
        message: |
          Ta sonde ne réveille que `cx a, b`. Pour elle, l'autre CNOT ressemble à une boîte vide.
        en:
          message: |
            Your probe wakes only `cx a, b`. To it, the other CNOT looks like an empty box.
      - note: The right probe, with the labels left as they come.
        diagnosis: missing_gate
        circuit: |
          x q;
          ___
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a, b]
          max_calls: 1
      cases:
        - bodies: {mystery: ""}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {mystery: 'cx a, b;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {mystery: 'cx b, a;'}
          accepted_outcomes: {bitstrings: ["01"]}
    en:
      prompt: |
        `mystery a, b` does nothing, or applies `cx a, b`, or applies `cx b, a`. With two qubits and two bits, always read `00` in the first case, `10` in the second and `01` in the third.

        Keep the definition of `mystery`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        This one needs no superposition.
      hints:
        - |
          When does a CNOT do anything?
        - |
          You do not know which qubit is the control, so wake them both.
        - |
          Send in 11. The qubit that drops to 0 is the target; flip both to display it.
      explanation: |
        The probe 11 comes out as 11, 01 or 10. The last `x` gates make that 00, 10 or 01: the 1 points at the target.
      why_it_works: |
        The three gates send your probe to three orthogonal states. The whole art of this series is to find such a probe.
skills:
  - id: choose-a-probe
    title: Choisir une sonde
    en: {title: Choosing a probe}
questions:
  - id: good-probe
    kind: number
    quantity: probability
    draw: {g: [x, y, z, h, s], v: ["0", "1", +, '-']}
    let:
      out: g |<<v>>⟩
    key: 1 - abs(inner(|<<v>>⟩, out))^2
    prompt: |
      Tu envoies |<<v>>⟩ dans la porte <<g:upper>>, puis tu mesures dans la base qui contient |<<v>>⟩. Avec quelle probabilité trouves-tu que l'état a changé ?
    explanation: |
      Il ressort <<out:ket>>. La part de cet état orthogonale à la sonde a la probabilité <<key>>.
    en:
      prompt: |
        You send |<<v>>⟩ through the gate <<g:upper>>, then measure in the basis that contains |<<v>>⟩. With what probability do you find that the state has changed?
      explanation: |
        Out comes <<out:ket>>. The part of that state orthogonal to the probe has probability <<key>>.
