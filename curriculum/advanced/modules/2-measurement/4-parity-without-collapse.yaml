# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: La parité sans effondrement
concept: |
  « Mesurer détruit la superposition » : c'est trop vite dit. Une mesure ne détruit que ce qu'elle **distingue**. Elle garde les termes compatibles avec sa réponse, et efface les autres.

  Prends (|00⟩ + |01⟩ + |10⟩ + |11⟩)/2, et demande : « les deux bits valent-ils 1 ? ». Tu pourrais mesurer les deux qubits, puis regarder. Mais tu apprendrais aussi la valeur de chacun, et il ne resterait qu'un terme. Tu en aurais trop demandé.

  Pour n'apprendre que la réponse, confie-la à un **qubit auxiliaire**, un qubit de travail qui part de |0⟩. Ici, un `ccx` le retourne dans le seul terme |11⟩. Puis mesure-le, **lui seul**.

  Trois fois sur quatre, tu lis 0. L'auxiliaire ne garde aucune trace de ce qui sépare les trois termes restants : ils demeurent superposés, avec leurs proportions et leurs phases. On les remet seulement à l'échelle, pour que les probabilités totalisent 1, et l'état devient (|00⟩ + |01⟩ + |10⟩)/√3. En mathématiques, c'est une [projection](lesson:maths/5-3).

  La plus utile de ces questions est la **parité** : le nombre de 1 est-il pair (0) ou impair (1) ? Ce sera à toi d'en trouver le circuit. Interroger des qubits sans lire leur contenu : la correction d'erreurs reposera là-dessus.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  // fr: La paire (|01> + |10>) / sqrt(2).
  // en: The pair (|01> + |10>) / sqrt(2).
  x q[1];
  h q[0];
  cx q[0], q[1];

  // fr: Les deux bits valent-ils 1 ? La réponse va dans q[2].
  // en: Are both bits 1? The answer goes into q[2].
  ccx q[0], q[1], q[2];
  c[2] = measure q[2];

  // fr: Une mesure de Bell dit ce que la paire est devenue.
  // en: A Bell measurement tells what has become of the pair.
  cx q[0], q[1];
  h q[0];
  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple : `010` sort dans 100 % des tirs. Le 0 de gauche répond « non » : c'est la réponse des deux termes, donc aucun n'est effacé. Les deux autres bits disent que la paire est toujours |Ψ+⟩, signe compris, après cette mesure.
promises:
  probabilities: {"010": 1}
explore: |
  Remplace le `ccx` par `cx q[0], q[2];`. L'auxiliaire lit maintenant la valeur de q[0], qui n'est pas la même dans les deux termes : qu'arrive-t-il au signe de la paire, dans c[0] ?
en:
  title: Parity without collapse
  concept: |
    "Measuring destroys superposition" is too quick. A measurement destroys only what it **tells apart**. It keeps the terms that agree with its answer, and erases the others.

    Take (|00⟩ + |01⟩ + |10⟩ + |11⟩)/2, and ask: "are both bits 1?" You could measure both qubits and then look. But you would also learn the value of each, and only one term would be left. You would have asked too much.

    To learn the answer alone, hand it to an **ancilla**, a working qubit that starts in |0⟩. Here a `ccx` flips it in the term |11⟩ only. Then measure it, **and nothing else**.

    Three times out of four you read 0. The ancilla keeps no trace of what separates the three remaining terms: they stay in superposition, with their proportions and their phases. They are only rescaled, so that the probabilities total 1, and the state becomes (|00⟩ + |01⟩ + |10⟩)/√3. In mathematics this is a [projection](lesson:maths/5-3).

    The most useful of these questions is the **parity**: is the number of 1s even (0) or odd (1)? Finding its circuit will be your job. Questioning qubits without reading their contents: error correction will rest on this.
  what_to_observe: |
    Run the example: `010` comes up in 100% of the shots. The 0 on the left answers "no": both terms give that answer, so neither is erased. The other two bits say that the pair is still |Ψ+⟩, sign included, after that measurement.
  explore: |
    Replace the `ccx` with `cx q[0], q[2];`. The ancilla now reads the value of q[0], which is not the same in the two terms: what happens to the sign of the pair, in c[0]?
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
skills:
  - id: partial-measurement
    title: Savoir ce qu'une mesure partielle laisse intact
    en:
      title: Knowing what a partial measurement leaves intact
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit prépare |Ψ+⟩, lui pose une question à l'aide de `q[2]`, puis fait une mesure de Bell. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Ni |01⟩ ni |10⟩ ne déclenche le `ccx` : `c[2]` vaut 0 et la paire est intacte. La mesure de Bell trouve la parité 1 dans `c[1]` et le signe plus, 0, dans `c[0]`.
    en:
      prompt: This circuit prepares |Ψ+⟩, asks it a question by way of `q[2]`, then makes a Bell measurement. What is the probability of each result?
      explanation: |
        Neither |01⟩ nor |10⟩ fires the `ccx`: `c[2]` is 0 and the pair is intact. The Bell measurement finds parity 1 in `c[1]` and the plus sign, 0, in `c[0]`.
  - id: what-survives
    kind: state
    draw: {b: [1, 2], d: [-2, -1, 1], f: [-1, 1], read: [0, 1]}
    let:
      psi: unit([1, b, f, d])
    key: if(read == 0, unit([1, 0, 0, d]), unit([0, b, f, 0]))
    prompt: Deux qubits sont dans l'état <<psi:ket>>. Tu mesures leur parité, et rien d'autre (0 pour pair, 1 pour impair). Tu lis `<<read>>`. Dans quel état sont-ils maintenant ?
    explanation: Les deux termes de cette parité survivent, avec leurs proportions et leurs signes. Remis à l'échelle, ils donnent <<key:ket>>.
    slips:
      - answer: psi
        belief: measurement_is_passive
        why: "Les termes de l'autre parité contredisent la réponse lue : ils sont effacés."
        en:
          why: "The terms of the other parity contradict the answer that you read: they are erased."
    en:
      prompt: Two qubits are in the state <<psi:ket>>. You measure their parity and nothing else (0 for even, 1 for odd), and read `<<read>>`. What state are they in now?
      explanation: The two terms of that parity survive, with their proportions and their signs. Rescaled, they give <<key:ket>>.
  - id: what-is-revealed
    kind: choice
    prompt: Tu mesures seulement la parité de a|01⟩ + b|10⟩, à l'aide d'un auxiliaire. Qu'apprends-tu sur a et b ?
    explanation: |
      Les deux termes sont impairs : tu lis 1 quels que soient a et b. C'est justement pour cela que l'état reste intact.
    options:
      - text: Rien, et l'état reste le même qu'avant
        right: true
        en:
          text: Nothing, and the state stays as it was
      - text: Rien, et il ne reste qu'un seul terme
        belief: measurement_always_collapses
        why: Une mesure n'efface que les termes qui contredisent sa réponse. Ici, il n'y en a pas.
        en:
          text: Nothing, and just one term is left
          why: A measurement erases only the terms that contradict its answer. Here there are none.
      - text: Laquelle des deux est la plus grande
        belief: syndrome_reveals_data
        why: "L'auxiliaire finit à 1 dans les deux termes : il ne sait rien de ce qui les sépare."
        en:
          text: Which of the two amplitudes is the larger
          why: "The ancilla ends at 1 in both terms: it knows nothing of what separates them."
    en:
      prompt: You measure only the parity of a|01⟩ + b|10⟩, using an ancilla. What do you learn about a and b?
      explanation: |
        Both terms are odd: you read 1 whatever a and b are. That is exactly why the state stays intact.
