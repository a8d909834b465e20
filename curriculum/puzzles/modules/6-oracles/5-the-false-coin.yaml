# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: La fausse pièce
concept: |
  Quatre pièces, dont une fausse, et une balance qui dit seulement si elle penche. Chaque qubit à 1 pose une pièce sur la balance, qui les répartit entre ses deux plateaux. Il en faut donc un nombre **pair**, sinon elle se bloque. Classiquement, il faut deux pesées.
en:
  title: The false coin
  concept: |
    Four coins, one of them false, and a balance that says only whether it tips. Each qubit at 1 puts a coin on the balance, which shares them between its two pans. So their number must be **even**, or it jams. Classically, it takes two weighings.
exercises:
  - id: 6-5-a
    prompt: |
      `balance x0, x1, x2, x3` change le signe de |x⟩ quand x a un nombre pair de 1 et que le bit de la fausse pièce vaut 1. Avec quatre qubits, lis toujours le numéro de cette pièce, de 0 à 3, en binaire dans c[1] et c[0]. Tu peux déclarer d'autres bits.

      Garde la définition de `balance`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      Si la balance ne se bloquait jamais, tu saurais faire.
    hints:
      - |
        Peux-tu superposer uniquement les pesées permises ?
      - |
        Sur ces huit pesées, la balance agit comme un Z sur le qubit de la fausse pièce.
      - |
        Un GHZ suivi de quatre `h` donne les chaînes paires. Après l'appel et quatre `h`, un seul qubit diffère des trois autres : compare q[1] et q[2] à q[3].
    starter: |
      gate balance x0, x1, x2, x3 { cz x2, x0; cz x2, x1; cz x2, x3; }

      qubit[4] q;
      bit[2] c;

      ___ // fr: À toi de jouer. // en: Your move.
      balance q[0], q[1], q[2], q[3];
      ___ c[0] = measure q[0];
      ___ c[1] = measure q[1];
    solution: |
      h q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      cx q[0], q[3];
      h q;
      ___
      h q;
      cx q[3], q[1];
      cx q[3], q[2];
      c[0] = measure q[1];
      c[1] = measure q[2];
    explanation: |
      Entre les couches de `h`, le Z de la balance devient un X sur le GHZ. q[1] diffère alors de q[3] pour les pièces 1 et 3, et q[2] pour les pièces 2 et 3 : ce sont les deux bits du numéro.
    why_it_works: |
      Les quatre pièces laissent quatre motifs de signes orthogonaux. La même idée trouve une fausse pièce parmi mille, toujours en une pesée.
    other_solutions:
      - |
        h q[1];
        h q[2];
        cx q[1], q[3];
        cx q[2], q[3];
        ___
        cx q[1], q[3];
        cx q[2], q[3];
        h q[1];
        h q[2];
        c[0] = measure q[1];
        c[1] = measure q[2];
    wrong_answers:
      - misconception: jammed-terms-are-harmless
        diagnosis: missing_gate
        circuit: |
          h q;
          ___
          h q;
          cx q[3], q[1];
          cx q[3], q[2];
          c[0] = measure q[1];
          c[1] = measure q[2];
        message: |
          Une fois sur deux, tu accuses la pièce 0 quoi qu'il arrive. Les pesées impaires ne reçoivent aucun signe, et brouillent le motif des autres.
        en:
          message: |
            Half of the time you accuse coin 0 whatever happens. The odd weighings get no sign, and blur the pattern of the others.
      - note: Reads the qubits instead of comparing them.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          cx q[0], q[3];
          h q;
          ___
          h q;
          c[0] = measure q[1];
          c[1] = measure q[2];
    criteria:
      qubits: 4
      read: [0, 1]
      read_register: c
      boxes:
        - name: balance
          arguments: [x0, x1, x2, x3]
          max_calls: 1
      cases:
        - bodies: {balance: 'cz x0, x1; cz x0, x2; cz x0, x3;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {balance: 'cz x1, x0; cz x1, x2; cz x1, x3;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {balance: 'cz x2, x0; cz x2, x1; cz x2, x3;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {balance: 'cz x3, x0; cz x3, x1; cz x3, x2;'}
          accepted_outcomes: {bitstrings: ["11"]}
    en:
      prompt: |
        `balance x0, x1, x2, x3` changes the sign of |x⟩ when x has an even number of 1s and the false coin's bit is 1. With four qubits, always read that coin's number, from 0 to 3, in binary in c[1] and c[0]. You may declare more bits.

        Keep the definition of `balance`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        If the balance never jammed, you would know what to do.
      hints:
        - |
          Can you make a superposition of only the weighings that are allowed?
        - |
          On those eight weighings, the balance acts as a Z on the false coin's qubit.
        - |
          A GHZ state followed by four `h` gates gives the even strings. After the call and four `h` gates, one qubit differs from the other three: compare q[1] and q[2] with q[3].
      explanation: |
        Between the layers of `h`, the balance's Z becomes an X on the GHZ state. Then q[1] differs from q[3] for coins 1 and 3, and q[2] for coins 2 and 3: those are the two bits of the number.
      why_it_works: |
        The four coins leave four orthogonal patterns of signs. The same idea finds one false coin among a thousand, still in one weighing.
skills:
  - id: query-a-subset
    title: N'interroger que les entrées utiles
    en: {title: Querying only the useful inputs}
questions:
  - id: odd-one-out
    kind: probabilities
    draw: {k: 0..2, g: [z, x]}
    circuit: |
      h q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      h q;
      <<g>> q[<<k>>];
      h q;
    prompt: |
      Quelle est la probabilité de chaque résultat ?
    explanation: |
      Entre les couches de `h`, Z devient X et X devient Z. Le GHZ finit en <<state:ket>>.
    en:
      prompt: |
        What is the probability of each result?
      explanation: |
        Between the layers of `h`, Z becomes X and X becomes Z. The GHZ state ends as <<state:ket>>.
