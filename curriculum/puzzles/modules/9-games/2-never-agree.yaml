# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Jamais d'accord
concept: |
  Deux frères ont parié qu'ils se contrediraient sur tout. L'arbitre choisit en secret une direction de la sphère de Bloch, et leur pose la même question à tous les deux. Des réponses convenues d'avance, 0 pour l'un et 1 pour l'autre, ne résistent pas à un changement de direction.
en:
  title: Never agree
  concept: |
    Two brothers have bet that they will contradict each other on everything. The referee secretly picks a direction on the Bloch sphere, and asks them both the same question. Answers agreed in advance, 0 for one and 1 for the other, do not survive a change of direction.
exercises:
  - id: 9-2-a
    prompt: |
      `twist` applique la même rotation inconnue à deux qubits. Avec deux qubits et deux bits, lis toujours `01` ou `10`. Chaque bit garde tel quel le résultat de la mesure de son propre qubit.

      Garde la définition de `twist`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Essaie tes candidats avec `h` sur les deux qubits dans la boîte.
    hints:
      - |
        Quels états de deux qubits donnent toujours des bits différents, sans rotation ?
      - |
        Dans a|01⟩ + b|10⟩, choisis a et b pour que 00 s'annule après n'importe quelle rotation.
      - |
        Les deux termes apportent la même contribution à 00 : donne-leur des amplitudes opposées.
    starter: |
      gate twist a, b { h a; h b; }

      qubit[2] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      twist q[0], q[1];
      c = measure q;
    solution: |
      x q;
      h q[0];
      cx q[0], q[1];
    explanation: |
      Le circuit prépare (|01⟩ − |10⟩)/√2, au signe près. Après une même rotation des deux qubits, les contributions des deux termes à 00 s'annulent, et de même pour 11.
    why_it_works: |
      Cet état, le **singulet**, est le seul de deux qubits qu'aucune rotation commune ne change. Il ne pointe nulle part : il dit seulement « opposés ».
    other_solutions:
      - |
        h q[1];
        cx q[1], q[0];
        y q[0];
    wrong_answers:
      - misconception: opposite-in-one-basis
        diagnosis: missing_gate
        circuit: |
          x q[1];
          h q[0];
          cx q[0], q[1];
        message: |
          Tes bits sont opposés selon Z, mais égaux selon X. Se contredire dans une base ne dit rien des autres.
        en:
          message: |
            Your bits are opposite along Z, but equal along X. Disagreeing in one basis says nothing of the others.
      - note: Answers agreed in advance.
        diagnosis: missing_gate
        circuit: |
          x q[0];
    criteria:
      qubits: 2
      accepted_outcomes: {bitstrings: ["01", "10"]}
      boxes:
        - name: twist
          arguments: [a, b]
          max_calls: 1
      cases:
        - bodies: {twist: ""}
        - bodies: {twist: h a; h b;}
        - bodies: {twist: rx(pi / 2) a; rx(pi / 2) b;}
        - bodies: {twist: ry(0.7) a; ry(0.7) b;}
        - bodies: {twist: rz(1.1) a; rx(2.3) a; rz(1.1) b; rx(2.3) b;}
        - bodies: {twist: ry(1.9) a; rz(0.4) a; ry(1.9) b; rz(0.4) b;}
      rules: {no_reset: true, measure_last: true, direct_readout: true}
    en:
      prompt: |
        `twist` applies the same unknown rotation to two qubits. With two qubits and two bits, always read `01` or `10`. Each bit keeps the measurement of its own qubit as it is.

        Keep the definition of `twist`, whose body the grader sets, and call it exactly once, with no modifier. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Try your candidates with `h` on both qubits in the box.
      hints:
        - |
          Which two-qubit states always give different bits, with no rotation?
        - |
          In a|01⟩ + b|10⟩, choose a and b so that 00 cancels after any rotation.
        - |
          The two terms make the same contribution to 00: give them opposite amplitudes.
      explanation: |
        The circuit prepares (|01⟩ − |10⟩)/√2, up to a sign. After the same rotation of both qubits, the two terms' contributions to 00 cancel, and likewise for 11.
      why_it_works: |
        This state, the **singlet**, is the only two-qubit state that no common rotation changes. It points nowhere: it says only "opposite".
skills:
  - id: singlet
    title: Prévoir les accords d'un singulet
    en: {title: Predicting when a singlet agrees}
questions:
  - id: two-directions
    kind: number
    quantity: probability
    draw: {a: 0..4, b: 0..4}
    let: {u: a*pi/6, v: b*pi/6}
    key: sin((u - v)/2)^2
    prompt: |
      Deux qubits sont dans l'état (|01⟩ − |10⟩)/√2. L'un subit `ry` d'angle <<u>>, l'autre `ry` d'angle <<v>>. Avec quelle probabilité donnent-ils le même bit ?
    explanation: |
      Une rotation commune ne change rien : seul compte l'écart δ entre les angles, et sin²(δ/2) = <<key>>.
    en:
      prompt: |
        Two qubits are in the state (|01⟩ − |10⟩)/√2. One goes through `ry` by <<u>>, and the other `ry` by <<v>>. With what probability do they give the same bit?
      explanation: |
        A common rotation changes nothing: only the gap δ between the angles matters, and sin²(δ/2) = <<key>>.
