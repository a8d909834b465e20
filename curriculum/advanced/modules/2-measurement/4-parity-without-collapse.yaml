# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: La parité sans effondrement
concept: |
  « Mesurer détruit la superposition » : c'est trop vite dit. Une mesure ne détruit que ce qu'elle **distingue**. Elle garde les termes compatibles avec sa réponse, et efface les autres.

  Prends α|00⟩ + β|11⟩, et demande la **parité** : le nombre de 1 est-il pair (0) ou impair (1) ? Tu pourrais mesurer les deux qubits, puis compter. Mais tu apprendrais aussi s'il s'agit de `00` ou de `11`, et l'état s'effondrerait sur l'un des deux. Tu en aurais trop demandé.

  Pour n'apprendre que la parité, confie-la à un **qubit auxiliaire**, un qubit de travail qui part de |0⟩. Fais un `cx` de chaque qubit de données vers lui. Chaque 1 le retourne une fois : il finit à 0 si les 1 sont en nombre pair, à 1 sinon. Puis mesure-le, **lui seul**.

  Dans le terme |00⟩, l'auxiliaire n'a pas bougé. Dans le terme |11⟩, il a été retourné deux fois. Il vaut 0 dans les deux cas et ne garde aucune trace de ce qui les sépare. Tu lis 0, et α|00⟩ + β|11⟩ est toujours là, avec ses amplitudes et ses phases.

  Si l'état mêle des termes pairs et impairs, la réponse est aléatoire et seuls les termes de la parité lue survivent, toujours superposés. Interroger des qubits sans lire leur contenu : toute la correction d'erreurs reposera là-dessus.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  // fr: Une paire de Bell.
  // en: A Bell pair.
  h q[0];
  cx q[0], q[1];

  // fr: Sa parité, lue sur le qubit auxiliaire q[2].
  // en: Its parity, read on the ancilla q[2].
  cx q[0], q[2];
  cx q[1], q[2];
  c[2] = measure q[2];

  // fr: Une mesure de Bell vérifie que la paire a survécu.
  // en: A Bell measurement checks that the pair has survived.
  cx q[0], q[1];
  h q[0];
  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple : `000` sort dans 100 % des tirs. Le 0 de gauche dit que le nombre de 1 est pair. Les deux autres disent que l'état de Bell est encore |Φ+⟩, signe compris, après cette mesure.
promises:
  probabilities:
    "000": 1
explore: |
  Retire `cx q[1], q[2];`. L'auxiliaire lit alors la valeur de q[0], et non plus la parité : que devient le signe de la paire, dans c[0] ?
en:
  title: Parity without collapse
  concept: |
    "Measuring destroys superposition" is too quick. A measurement destroys only what it **tells apart**. It keeps the terms that agree with its answer, and erases the others.

    Take α|00⟩ + β|11⟩, and ask for its **parity**: is the number of 1s even (0) or odd (1)? You could measure both qubits and then count. But you would also learn whether it is `00` or `11`, and the state would collapse to one of the two. You would have asked too much.

    To learn the parity alone, hand it to an **ancilla**, a working qubit that starts in |0⟩. Apply a `cx` from each data qubit to it. Each 1 flips it once: it ends at 0 if the number of 1s is even, and at 1 otherwise. Then measure it, **and nothing else**.

    In the term |00⟩ the ancilla has not moved. In the term |11⟩ it has been flipped twice. It is 0 in both cases and keeps no trace of what separates them. You read 0, and α|00⟩ + β|11⟩ is still there, with its amplitudes and its phases.

    If the state mixes even and odd terms, the answer is random and only the terms with the parity that you read survive, still in superposition. Questioning qubits without reading their contents: all of error correction will rest on this.
  what_to_observe: |
    Run the example: `000` comes up in 100% of the shots. The 0 on the left says that the parity is even. The other two say that the pair is still |Φ+⟩, sign included, after that measurement.
  explore: |
    Remove `cx q[1], q[2];`. The ancilla now reads the value of q[0] and no longer the parity: what happens to the sign of the pair, in c[0]?
exercises:
  - id: 2-4-a
    prompt: |
      La boîte noire `data` prépare q[0], q[1] et q[2] dans un état dont tous les termes ont la même parité. Lis cette parité à coup sûr dans c[0] : `0` si le nombre de 1 est pair, `1` s'il est impair. À la fin, ces trois qubits doivent être dans l'état que la boîte a préparé.

      Utilise quatre qubits et un bit. Seul le qubit auxiliaire q[3] peut être mesuré ou remis à zéro.

      Garde la définition de `data` et son unique appel, sur q[0], q[1], q[2] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: L'auxiliaire doit apprendre la parité, et rien d'autre.
    hints:
      - |
        Dans quel état finit un qubit parti de 0 que l'on retourne une fois par 1 rencontré ?
      - |
        Chaque qubit de données sert de contrôle, jamais de cible : ainsi, aucun ne change de valeur.
      - |
        Écris `cx q[0], q[3];`, puis la même porte pour les deux autres qubits de données, avant la mesure de q[3].
    starter: |
      gate data d0, d1, d2 {
        h d0;
        cx d0, d1;
        x d2;
      }

      qubit[4] q;
      bit[1] c;

      data q[0], q[1], q[2];

      ___ // fr: À toi. // en: Your turn.
      ___
      ___ c[0] = measure q[3];
    solution: |
      cx q[0], q[3];
      cx q[1], q[3];
      cx q[2], q[3];
      c[0] = measure q[3];
    explanation: |
      Dans chaque terme, les trois `cx` retournent q[3] autant de fois qu'il y a de 1. Tous les termes ayant la même parité, q[3] finit avec la même valeur partout. Il n'est donc pas intriqué avec les données, et le mesurer ne leur fait rien.
    why_it_works: |
      Ta mesure donne la même réponse pour tous les termes de l'état : elle n'en distingue aucun, donc n'en efface aucun. Tu as appris un bit sur trois qubits sans toucher à leur superposition.
    other_solutions:
      - |
        h q[3];
        cz q[3], q[0];
        cz q[3], q[1];
        cz q[3], q[2];
        h q[3];
        c[0] = measure q[3];
      - |
        cx q[0], q[1];
        cx q[1], q[2];
        cx q[2], q[3];
        c[0] = measure q[3];
        cx q[1], q[2];
        cx q[0], q[1];
    wrong_answers:
      - note: The third qubit is not counted.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[3];
          cx q[1], q[3];
          c[0] = measure q[3];
      - note: The ancilla is made the control of one cx.
        diagnosis: control_target
        circuit: |
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[3], q[2];
          c[0] = measure q[3];
      - note: The parity is right, but the data are left scrambled.
        diagnosis: missing_gate
        misconception: data-can-be-left-changed
        message: |
          La parité lue est juste, mais tu as calculé dans les qubits de données, qui ne sont plus dans l'état reçu.
        en:
          message: |
            The parity that you read is right, but you computed in the data qubits, which are no longer in the state received.
        circuit: |
          cx q[0], q[1];
          cx q[1], q[2];
          cx q[2], q[3];
          c[0] = measure q[3];
      - note: 'Cheat: measure each qubit and count the 1s.'
        diagnosis: rule
        circuit: |
          c[0] = measure q[0];
          if (c[0] == 1) { x q[3]; }
          c[0] = measure q[1];
          if (c[0] == 1) { x q[3]; }
          c[0] = measure q[2];
          if (c[0] == 1) { x q[3]; }
          c[0] = measure q[3];
    criteria:
      qubits: 4
      state:
        circuit: data q[0], q[1], q[2];
        qubits: [0, 1, 2]
      boxes:
        - name: data
          arguments: [d0, d1, d2]
          role: input
          qubits: [0, 1, 2]
      rules:
        measured_qubits: [3]
      cases:
        - bodies:
            data: ""
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies:
            data: x d0;
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies:
            data: x d1;
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies:
            data: x d2;
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies:
            data: h d0; cx d0, d1;
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies:
            data: h d0; cx d0, d1; x d2;
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies:
            data: ry(1.1) d0; t d0; ry(2.0) d1; s d1; cx d0, d2; cx d1, d2;
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies:
            data: ry(0.9) d0; s d0; ry(1.3) d1; t d1; x d2; cx d0, d2; cx d1, d2;
          accepted_outcomes: {bitstrings: ["1"]}
        - bodies:
            data: ry(2.4) d0; sdg d0; ry(0.7) d1; p(0.9) d1; cx d0, d2; cx d1, d2;
          accepted_outcomes: {bitstrings: ["0"]}
    en:
      prompt: |
        The black box `data` prepares q[0], q[1] and q[2] in a state whose terms all have the same parity. Read that parity into c[0] without fail: `0` if the number of 1s is even, `1` if it is odd. At the end, those three qubits must be in the state that the box prepared.

        Use four qubits and one bit. Only the ancilla q[3] may be measured or reset.

        Keep the definition of `data` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: The ancilla must learn the parity, and nothing else.
      hints:
        - |
          Where does a qubit end up if it starts at 0 and is flipped once for each 1?
        - |
          Each data qubit serves as a control, never as a target: that way none changes its value.
        - |
          Write `cx q[0], q[3];`, then the same gate for the other two data qubits, before q[3] is measured.
      explanation: |
        In each term, the three `cx` gates flip q[3] as many times as there are 1s. As all the terms have the same parity, q[3] ends with the same value in all of them. So it is not entangled with the data, and measuring it does nothing to them.
      why_it_works: |
        Your measurement gives the same answer for every term of the state: it tells none apart, so it erases none. You have learnt one bit about three qubits without touching their superposition.
