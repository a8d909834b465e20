# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Un signe pour trois
concept: |
  Trois amis se partagent un état GHZ, chacun dans sa ville. Ils peuvent se téléphoner leurs résultats, mais pas réunir leurs qubits.

  Comme dans la téléportation, chacun peut appliquer une porte ou non, selon un bit qu'un autre a mesuré. Le registre `m` est là pour ces résultats.
en:
  title: A shared sign
  concept: |
    Three friends share a GHZ state, each in a different town. They can phone each other with their results, but cannot bring their qubits together.

    As in teleportation, each can apply a gate or not, according to a bit that another has measured. The register `m` is there for those results.
exercises:
  - id: 2-3-a
    prompt: |
      `mystery` prépare (|000⟩ + |111⟩)/√2 ou (|000⟩ − |111⟩)/√2. Sur trois qubits, obtiens toujours c[0] = 0 pour le premier et 1 pour le second, avec des portes à **un seul qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent. Tu peux mesurer quand tu veux et déclarer d'autres bits.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Chaque résultat, pris seul, peut être du pur hasard sans que l'ensemble le soit.
    hints:
      - |
        Applique `h` aux trois qubits. Quelles chaînes sortent pour chaque signe ?
      - |
        Le signe est devenu la parité du nombre de 1.
      - |
        Après les `h`, mesure q[0] et q[1]. Inverse q[2] pour chaque 1 obtenu, puis lis-le.
    starter: |
      gate mystery a, b, d { h a; cx a, b; cx a, d; }

      qubit[3] q;
      bit[1] c;
      bit[2] m;

      mystery q[0], q[1], q[2];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[2];
    solution: |
      h q;
      m[0] = measure q[0];
      m[1] = measure q[1];
      if (m[0]) x q[2];
      if (m[1]) x q[2];
    explanation: |
      Après les `h`, |000⟩ donne toutes les chaînes avec un plus, et |111⟩ donne un moins à celles qui ont un nombre impair de 1. La somme garde les paires, la différence les impaires. Les deux conditions rassemblent cette parité dans q[2].
    why_it_works: |
      Le signe n'est dans aucun qubit, ni même dans deux : il est dans l'accord des trois. Voilà un secret que personne ne peut lire sans les autres.
    other_solutions:
      - |
        h q[0];
        m[0] = measure q[0];
        if (m[0]) z q[1];
        h q[1];
        m[1] = measure q[1];
        if (m[1]) z q[2];
        h q[2];
    wrong_answers:
      - misconception: part-holds-the-sign
        diagnosis: missing_gate
        circuit: |
          h q;
          m[0] = measure q[0];
          if (m[0]) x q[2];
        message: |
          Ta réponse est un pile ou face dans les deux cas. Tant que l'un des trois résultats manque, ou qu'il est lu dans une base aveugle au signe, les autres n'apprennent rien.
        en:
          message: |
            Your answer is a coin toss in both cases. While one of the three results is missing, or is read in a basis blind to the sign, the others tell you nothing.
      - note: Brings the qubits together.
        diagnosis: rule
        circuit: |
          cx q[2], q[0];
          cx q[2], q[1];
          h q[2];
    criteria:
      qubits: 3
      read: [0]
      read_register: c
      boxes:
        - name: mystery
          arguments: [a, b, d]
          role: input
          qubits: [0, 1, 2]
      rules: {max_gate_qubits: 1}
      cases:
        - bodies: {mystery: 'h a; cx a, b; cx a, d;'}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: 'h a; z a; cx a, b; cx a, d;'}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `mystery` prepares (|000⟩ + |111⟩)/√2 or (|000⟩ − |111⟩)/√2. On three qubits, always get c[0] = 0 for the first and 1 for the second, with **one-qubit** gates only. Loops, modifiers and gates of your own count as the plain gates that they stand for. You may measure at any time and declare more bits.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Each result alone may be pure chance without the whole being so.
      hints:
        - |
          Apply `h` to all three qubits. Which strings come up for each sign?
        - |
          The sign has become the parity of the number of 1s.
        - |
          After the `h` gates, measure q[0] and q[1]. Flip q[2] for each 1 that you get, then read it.
      explanation: |
        After the `h` gates, |000⟩ gives every string with a plus, and |111⟩ gives a minus to those with an odd number of 1s. The sum keeps the even ones, and the difference the odd ones. The two conditions gather that parity in q[2].
      why_it_works: |
        The sign is in no one qubit, nor even in two: it is in how all three agree. That is a secret which nobody can read without the others.
skills:
  - id: sign-as-parity
    title: Lire un signe dans une parité
    en: {title: Reading a sign from a parity}
questions:
  - id: local-results
    kind: probabilities
    draw: {g: [z, x, s, y], k: 0..1}
    circuit: |
      h q[0];
      cx q[0], q[1];
      <<g>> q[<<k>>];
      h q[0];
      h q[1];
    prompt: |
      Quelle est la probabilité de chaque résultat ?
    explanation: |
      Après deux `h`, un signe plus entre les deux termes donne des bits égaux, un signe moins des bits différents, et un facteur i les deux. Ici l'état final est <<state:ket>>.
    en:
      prompt: |
        What is the probability of each result?
      explanation: |
        After two `h` gates, a plus between the two terms gives equal bits, a minus gives different bits, and a factor i gives both. Here the final state is <<state:ket>>.
