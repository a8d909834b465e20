# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: L'aimant baladeur
concept: |
  Un champ magnétique fait tourner tes deux qubits autour de Z, du même angle. Cet angle peut être n'importe quoi : un seul témoin ne pourra jamais te le dire.
en:
  title: The stray magnet
  concept: |
    A magnetic field turns both your qubits about Z, by the same angle. That angle could be anything: a single witness will never be able to tell you it.
exercises:
  - id: 10-3-a
    prompt: |
      `noise` applique le même `rz` d'angle inconnu à q[0] et à q[1]. Sur deux qubits, q[0] doit finir dans l'état que `message` y a préparé.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Une phase commune à tous les termes ne fait aucun mal.
    hints:
      - |
        Quelle phase reçoit chacun des quatre états de base ?
      - |
        Elle ne dépend que du nombre de 1. Deux états en ont autant l'un que l'autre.
      - |
        Fais voyager α|10⟩ + β|01⟩, puis défais l'encodage.
    starter: |
      gate message m { h m; }
      gate noise a, b { rz(0.7) a; rz(0.7) b; }

      qubit[2] q;

      message q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      x q[1];
      cx q[0], q[1];
      ___
      cx q[0], q[1];
    explanation: |
      `x` et `cx` donnent α|10⟩ + β|01⟩. Dans chaque terme, un qubit avance de ce que l'autre recule. Le dernier `cx` détache q[1].
    why_it_works: |
      Tes deux mots de code reçoivent la même phase, qui devient globale. On appelle cet abri un **sous-espace sans décohérence**.
    other_solutions:
      - |
        cx q[0], q[1];
        x q[0];
        ___
        x q[0];
        cx q[0], q[1];
    wrong_answers:
      - misconception: repetition-fixes-everything
        diagnosis: relative_phase
        circuit: |
          cx q[0], q[1];
          ___
          cx q[0], q[1];
        message: |
          Ton message tourne deux fois plus que sans code : dans |11⟩, les phases des deux qubits s'ajoutent.
        en:
          message: |
            Your message turns twice as far as with no code: in |11⟩, the phases of the two qubits add up.
      - note: The right code, never decoded.
        diagnosis: missing_gate
        circuit: |
          x q[1];
          cx q[0], q[1];
          ___
    criteria:
      qubits: 2
      state: {circuit: 'message q[0];', qubits: [0]}
      boxes:
        - name: message
          arguments: [m]
          role: input
          qubits: [0]
        - name: noise
          arguments: [a, b]
          qubits: [0, 1]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {message: "", noise: ""}
        - bodies: {message: x m;, noise: ""}
        - bodies: {message: h m;, noise: ""}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: ""}
        - bodies: {message: "", noise: rz(0.7) a; rz(0.7) b;}
        - bodies: {message: x m;, noise: rz(0.7) a; rz(0.7) b;}
        - bodies: {message: h m;, noise: rz(0.7) a; rz(0.7) b;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: rz(0.7) a; rz(0.7) b;}
        - bodies: {message: "", noise: rz(pi) a; rz(pi) b;}
        - bodies: {message: x m;, noise: rz(pi) a; rz(pi) b;}
        - bodies: {message: h m;, noise: rz(pi) a; rz(pi) b;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: rz(pi) a; rz(pi) b;}
        - bodies: {message: "", noise: rz(-1.9) a; rz(-1.9) b;}
        - bodies: {message: x m;, noise: rz(-1.9) a; rz(-1.9) b;}
        - bodies: {message: h m;, noise: rz(-1.9) a; rz(-1.9) b;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: rz(-1.9) a; rz(-1.9) b;}
    en:
      prompt: |
        `noise` applies the same `rz`, by an unknown angle, to q[0] and q[1]. On two qubits, q[0] must end in the state that `message` prepared on it.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A phase that all the terms share does no harm.
      hints:
        - |
          What phase does each of the four basis states get?
        - |
          It depends only on the number of 1s. Two states have as many as each other.
        - |
          Send α|10⟩ + β|01⟩, then undo the encoding.
      explanation: |
        `x` and `cx` give α|10⟩ + β|01⟩. In each term, one qubit gains the phase that the other loses. The last `cx` detaches q[1].
      why_it_works: |
        Your two code words get the same phase, which becomes global. Such a shelter is called a **decoherence-free subspace**.
skills:
  - id: shelter-from-phase
    title: Abriter un état d'une phase commune
    en: {title: Sheltering a state from a common phase}
questions:
  - id: relative-phase
    kind: number
    quantity: phase
    draw: {a: 0..6, b: 1..7}
    where: a < b
    key: (ones(b) - ones(a))*pi/4
    prompt: |
      Trois qubits sont dans l'état (|<<a:bits3>>⟩ + |<<b:bits3>>⟩)/√2, et chacun subit `t`. Quelle phase le second terme prend-il par rapport au premier ?
    explanation: |
      Chaque 1 apporte π/4. Seule compte la différence entre les nombres de 1, d'où <<key>>.
    en:
      prompt: |
        Three qubits are in the state (|<<a:bits3>>⟩ + |<<b:bits3>>⟩)/√2, and each goes through `t`. What phase does the second term gain relative to the first?
      explanation: |
        Each 1 brings π/4. Only the difference between the numbers of 1s matters, which gives <<key>>.
