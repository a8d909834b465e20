# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Trop d'aiguilles
concept: |
  Avec un élément marqué sur quatre, un tour de Grover réussit à coup sûr. Avec deux sur quatre, ce devrait être plus facile ; or il ne fait pas mieux que le hasard, quel que soit le nombre de tours.
en:
  title: Too many needles
  concept: |
    With one marked item in four, a round of Grover succeeds every time. With two in four it ought to be easier, yet it does no better than chance, however many rounds you make.
exercises:
  - id: 6-6-a
    prompt: |
      `oracle x0, x1, out` inverse `out` pour exactement deux des quatre valeurs de x. Avec trois qubits, lis toujours l'une de ces deux valeurs, x0 dans c[0] et x1 dans c[1]. Tu peux déclarer d'autres bits.

      Garde la définition de `oracle`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      S'il y a trop d'aiguilles, ajoute du foin.
    hints:
      - |
        Que fait l'oracle quand `out` est en |+⟩ ? Et en |−⟩ ?
      - |
        |0⟩ est fait de |+⟩ et de |−⟩ à parts égales. Avec `out` à 0, il y a donc huit termes, dont deux seulement changent de signe.
      - |
        Pars de |+⟩ sur q[0] et q[1], et de |0⟩ sur q[2]. Après l'appel, applique le miroir de Grover autour de cet état de départ, sur les **trois** qubits.
    starter: |
      gate oracle x0, x1, out { cx x0, out; }

      qubit[3] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      oracle q[0], q[1], q[2];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[0];
      c[1] = measure q[1];
    solution: |
      h q[0];
      h q[1];
      ___
      h q[0];
      h q[1];
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      h q[0];
      h q[1];
    explanation: |
      Dans la base |+⟩, |−⟩ de q[2], l'appel marque deux termes sur huit, soit un quart. Le reste est le miroir : défaire les `h`, changer le signe de |000⟩, refaire les `h`. Toute l'amplitude passe sur les termes marqués.
    why_it_works: |
      Un tour de Grover ordinaire dépasse ici sa cible. En affaiblissant la marque, on raccourcit le pas pour tomber juste.
    other_solutions:
      - |
        h q[0];
        h q[1];
        ___
        h q[0];
        h q[1];
        x q[2];
        negctrl(2) @ z q[0], q[1], q[2];
        h q[0];
        h q[1];
    wrong_answers:
      - misconception: more-marks-are-easier
        diagnosis: wrong_gate
        circuit: |
          x q[2];
          h q;
          ___
          h q[0];
          h q[1];
          x q[0];
          x q[1];
          cz q[0], q[1];
          x q[0];
          x q[1];
          h q[0];
          h q[1];
        message: |
          Tes quatre résultats restent équiprobables. Quand la moitié des termes change de signe, leur moyenne est nulle, et le miroir n'amplifie rien.
        en:
          message: |
            Your four results are still equally likely. When half of the terms change sign their mean is zero, and the mirror amplifies nothing.
      - note: The mirror leaves the third qubit out.
        diagnosis: wrong_gate
        circuit: |
          h q[0];
          h q[1];
          ___
          h q[0];
          h q[1];
          x q[0];
          x q[1];
          cz q[0], q[1];
          x q[0];
          x q[1];
          h q[0];
          h q[1];
    criteria:
      qubits: 3
      read: [0, 1]
      read_register: c
      boxes:
        - name: oracle
          arguments: [x0, x1, out]
          max_calls: 1
      cases:
        - bodies: {oracle: 'cx x0, out;'}
          accepted_outcomes: {bitstrings: ["01", "11"]}
        - bodies: {oracle: 'cx x1, out;'}
          accepted_outcomes: {bitstrings: ["10", "11"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out;'}
          accepted_outcomes: {bitstrings: ["01", "10"]}
        - bodies: {oracle: 'cx x0, out; x out;'}
          accepted_outcomes: {bitstrings: ["00", "10"]}
        - bodies: {oracle: 'cx x1, out; x out;'}
          accepted_outcomes: {bitstrings: ["00", "01"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; x out;'}
          accepted_outcomes: {bitstrings: ["00", "11"]}
    en:
      prompt: |
        `oracle x0, x1, out` flips `out` for exactly two of the four values of x. With three qubits, always read one of those two values, with x0 in c[0] and x1 in c[1]. You may declare more bits.

        Keep the definition of `oracle`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        If there are too many needles, add hay.
      hints:
        - |
          What does the oracle do when `out` is in |+⟩? And in |−⟩?
        - |
          |0⟩ is made of |+⟩ and |−⟩ in equal parts. So with `out` at 0 there are eight terms, of which only two change sign.
        - |
          Start from |+⟩ on q[0] and q[1], and |0⟩ on q[2]. After the call, apply Grover's mirror about that starting state, on all **three** qubits.
      explanation: |
        In the |+⟩, |−⟩ basis of q[2], the call marks two terms out of eight, which is a quarter. The rest is the mirror: undo the `h` gates, change the sign of |000⟩, redo the `h` gates. All the amplitude moves to the marked terms.
      why_it_works: |
        An ordinary round of Grover overshoots here. Weakening the mark shortens the step, so that it lands exactly.
skills:
  - id: exact-search
    title: Régler une recherche pour tomber juste
    en: {title: Tuning a search to land exactly}
questions:
  - id: one-round
    kind: number
    quantity: probability
    draw: {k: 1..7}
    let: {p: k/8}
    key: p*(3 - 4*p)^2
    prompt: |
      Un oracle de phase marque <<k>> des 8 états de base. Avec quelle probabilité un tour de Grover donne-t-il un état marqué ?
    explanation: |
      Pour une fraction marquée p, le miroir multiplie chaque amplitude marquée par 3 − 4p. La probabilité est p·(3 − 4p)² = <<key>>.
    en:
      prompt: |
        A phase oracle marks <<k>> of the 8 basis states. With what probability does one round of Grover give a marked state?
      explanation: |
        For a marked fraction p, the mirror multiplies each marked amplitude by 3 − 4p. The probability is p·(3 − 4p)² = <<key>>.
