# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: L'alibi impossible
concept: |
  Alice et Bob sont interrogés séparément. Chacun reçoit la question 0 ou 1, et répond 0 ou 1. Lis les quatre règles de l'énoncé, et essaie de les satisfaire avec des réponses écrites d'avance : les trois premières interdisent la quatrième. Et pourtant…
en:
  title: The impossible alibi
  concept: |
    Alice and Bob are questioned separately. Each gets question 0 or 1, and answers 0 or 1. Read the four rules in the task, and try to meet them with answers written in advance: the first three forbid the fourth. And yet…
exercises:
  - id: 9-4-a
    prompt: |
      Sur quatre qubits, `referee` met la question d'Alice dans q[0] et celle de Bob dans q[1]. Alice possède aussi q[2] et répond dans c[0] ; Bob possède aussi q[3] et répond dans c[1].

      - Deux questions 0 : ils ne répondent jamais 1 tous les deux.
      - Seule Alice a la question 1 : si elle répond 1, Bob répond toujours 1.
      - Seul Bob a la question 1 : s'il répond 1, Alice répond toujours 1.
      - Deux questions 1 : ils répondent 1 tous les deux avec une probabilité d'au moins **8 %**.

      Dès l'appel de `referee`, aucune porte ne relie les qubits des deux joueurs, et aucun ne se sert, pour agir ou pour répondre, d'un bit que l'autre mesure ni d'une valeur qui en est tirée. Tu peux déclarer d'autres bits.

      Garde la définition de `referee`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Fais de chaque question une base de mesure, et de chaque « jamais » une équation.
    hints:
      - |
        S'ils mesurent directement pour la question 0, quel terme doit manquer à leur état ?
      - |
        Prends la base X pour la question 1. Quand l'un est à 0, l'autre doit être en |+⟩, pour ne jamais répondre 1.
      - |
        Partage (|00⟩ + |01⟩ + |10⟩)/√3. Chacun applique `h` si sa question vaut 1.
    starter: |
      gate referee to_alice, to_bob { x to_alice; x to_bob; }

      qubit[4] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      referee q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[2];
      c[1] = measure q[3];
    solution: |
      ry(2 * arccos(sqrt(2.0 / 3))) q[3];
      negctrl @ h q[3], q[2];
      ___
      ch q[0], q[2];
      ch q[1], q[3];
    explanation: |
      L'état n'a pas de terme 11, et quand un qubit vaut 0, l'autre est en |+⟩ : les trois premières règles tiennent. Après deux `h`, 11 a l'amplitude (1 − 1 − 1)/(2√3), soit une chance sur douze.
    why_it_works: |
      C'est le paradoxe de Hardy. Le raisonnement qui le disait impossible prêtait des réponses à des questions que personne n'a posées.
    other_solutions:
      - |
        ry(2 * arcsin(sqrt(2.0 / 3))) q[2];
        ch q[2], q[3];
        cx q[3], q[2];
        ___
        cry(-pi / 2) q[0], q[2];
        cry(-pi / 2) q[1], q[3];
    wrong_answers:
      - misconception: most-entangled-is-best
        diagnosis: extra_gate
        circuit: |
          h q[2];
          cx q[2], q[3];
          x q[3];
          ___
          ch q[0], q[2];
          ch q[1], q[3];
        message: |
          Quand les questions diffèrent, tes réponses sont indépendantes. Ici, une paire de Bell est trop symétrique : il faut un état moins intriqué.
        en:
          message: |
            When the questions differ, your answers are independent. A Bell pair is too symmetric here: you need a less entangled state.
      - note: 'Cheat: each sees the other''s question.'
        diagnosis: rule
        circuit: |
          ___
          ccx q[0], q[1], q[2];
          ccx q[0], q[1], q[3];
    criteria:
      qubits: 4
      read: [0, 1]
      read_register: c
      boxes:
        - name: referee
          arguments: [to_alice, to_bob]
          role: input
          qubits: [0, 1]
      rules:
        separation: {after: referee, parties: [{qubits: [0, 2], bits: [0]}, {qubits: [1, 3], bits: [1]}]}
      cases:
        - bodies: {referee: ""}
          forbidden_outcomes: ["11"]
        - bodies: {referee: x to_alice;}
          forbidden_outcomes: ["01"]
        - bodies: {referee: x to_bob;}
          forbidden_outcomes: ["10"]
        - bodies: {referee: x to_alice; x to_bob;}
          accepted_outcomes: {bitstrings: ["11"], min_probability: 0.08}
    en:
      prompt: |
        On four qubits, `referee` puts Alice's question in q[0] and Bob's in q[1]. Alice also owns q[2] and answers in c[0]; Bob also owns q[3] and answers in c[1].

        - Both questions are 0: they never both answer 1.
        - Only Alice has question 1: if she answers 1, Bob always answers 1.
        - Only Bob has question 1: if he answers 1, Alice always answers 1.
        - Both questions are 1: they both answer 1 with a probability of at least **8%**.

        From the call of `referee` on, no gate joins the two players' qubits, and neither uses, to act or to answer, a bit that the other measures or a value worked out from one. You may declare more bits.

        Keep the definition of `referee`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Make each question a measurement basis, and each "never" an equation.
      hints:
        - |
          If they measure directly for question 0, which term must be missing from their state?
        - |
          Take the X basis for question 1. When one is at 0, the other must be in |+⟩, so as never to answer 1.
        - |
          Share (|00⟩ + |01⟩ + |10⟩)/√3. Each applies `h` if their question is 1.
      explanation: |
        The state has no 11 term, and when one qubit is 0 the other is in |+⟩, so the first three rules hold. After two `h` gates, 11 has the amplitude (1 − 1 − 1)/(2√3), which is one chance in twelve.
      why_it_works: |
        This is Hardy's paradox. The argument that called it impossible gave answers to questions that nobody asked.
skills:
  - id: conditional-states
    title: Trouver l'état laissé à l'autre
    en: {title: Finding the state left to the other}
questions:
  - id: other-half
    kind: state
    up_to: factor
    draw: {a: 1..3, b: 1..3, d: 1..3}
    where: gcd(gcd(a, b), d) == 1
    let: {v: 'unit([a, b, d, 0])'}
    key: '[a, d]'
    prompt: |
      Deux qubits sont dans l'état <<v:ket>>. Tu mesures q[0] et lis 0. Dans quel état est q[1] ? Inutile de le normaliser.
    explanation: |
      Garde les termes dont le bit de droite vaut 0, avec leurs amplitudes : <<key>>, à un facteur près.
    en:
      prompt: |
        Two qubits are in the state <<v:ket>>. You measure q[0] and read 0. What state is q[1] in? There is no need to normalise it.
      explanation: |
        Keep the terms whose right-hand bit is 0, with their amplitudes: <<key>>, up to a factor.
