# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: L'antisèche
concept: |
  Alice connaît les réponses à deux questions d'examen. Bob n'aura que l'une des deux, on ne sait pas laquelle, et l'antisèche ne contient qu'un qubit. Avec un bit ordinaire, il réussirait au mieux trois fois sur quatre en moyenne.
en:
  title: The crib sheet
  concept: |
    Alice knows the answers to two exam questions. Bob will get only one of them, nobody knows which, and the crib sheet holds a single qubit. With an ordinary bit, he would succeed three times in four on average, at best.
exercises:
  - id: 9-3-a
    prompt: |
      Sur quatre qubits, `answers` met les deux bits d'Alice dans q[0] et q[1]. Elle prépare q[2]. Puis `question` met dans q[3] le numéro du bit demandé. Lis ce bit dans l'unique bit c[0], avec une probabilité d'au moins **85 %** dans chacun des huit cas.

      Dès l'appel de `question`, aucune porte ne relie q[0] ou q[1] à q[2] ou q[3]. Seul q[2] est mesuré, et c[0] garde ce résultat tel quel. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.

      Garde les définitions des deux boîtes, dont le correcteur fixe le contenu. Appelle chacune une fois, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Une flèche peut être à la fois plutôt en haut et plutôt à droite.
    hints:
      - |
        Si Bob mesure selon Z pour un bit et selon X pour l'autre, où Alice doit-elle placer la flèche pour 00 ?
      - |
        Les quatre messages sont les quatre diagonales entre les axes X et Z.
      - |
        Pars de `ry(pi / 4)`. Un X échange haut et bas, un Z gauche et droite. Bob applique `h` si q[3] vaut 1.
    starter: |
      gate answers a0, a1 { x a1; }
      gate question k { x k; }

      qubit[4] q;
      bit[1] c;

      answers q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      question q[3];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[2];
    solution: |
      ry(pi / 4) q[2];
      cx q[0], q[2];
      cz q[1], q[2];
      ___
      ch q[3], q[2];
    explanation: |
      La flèche part entre |0⟩ et |+⟩. q[0] décide du haut ou du bas, et q[1] du côté. Elle est toujours à 45° de la bonne réponse, que Bob lit avec la probabilité cos²(π/8) = 85,4 %.
    why_it_works: |
      Le qubit ne livre pas deux bits : lire l'un efface l'autre. Mais il laisse à Bob le choix de celui qu'il lira.
    other_solutions:
      - |
        ry(pi / 4) q[2];
        cz q[1], q[2];
        cx q[0], q[2];
        ___
        cry(-pi / 2) q[3], q[2];
    wrong_answers:
      - misconception: one-bit-then-guess
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[2];
          ___
          ch q[3], q[2];
        message: |
          Le premier bit est toujours juste, et le second tiré à pile ou face. Sacrifie un peu de l'un pour gagner beaucoup sur l'autre.
        en:
          message: |
            The first bit is always right, and the second is a coin toss. Give up a little of one to gain a lot on the other.
      - note: 'Cheat: asks Alice once the question is known.'
        diagnosis: rule
        circuit: |
          ___
          ccx q[3], q[1], q[2];
          x q[3];
          ccx q[3], q[0], q[2];
    criteria:
      qubits: 4
      boxes:
        - name: answers
          arguments: [a0, a1]
          role: input
          qubits: [0, 1]
        - name: question
          arguments: [k]
          role: input
          qubits: [3]
      rules:
        no_reset: true
        measure_last: true
        direct_readout: true
        measured_qubits: [2]
        separation: {after: question, parties: [{qubits: [0, 1]}, {qubits: [2, 3], bits: [0]}]}
      cases:
        - bodies: {answers: "", question: ""}
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies: {answers: "", question: x k;}
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies: {answers: x a0;, question: ""}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
        - bodies: {answers: x a0;, question: x k;}
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies: {answers: x a1;, question: ""}
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies: {answers: x a1;, question: x k;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
        - bodies: {answers: x a0; x a1;, question: ""}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
        - bodies: {answers: x a0; x a1;, question: x k;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
    en:
      prompt: |
        On four qubits, `answers` puts Alice's two bits in q[0] and q[1]. She prepares q[2]. Then `question` puts the number of the wanted bit in q[3]. Read that bit into the only bit, c[0], with a probability of at least **85%** in each of the eight cases.

        From the call of `question` on, no gate joins q[0] or q[1] to q[2] or q[3]. Only q[2] is measured, and c[0] keeps that result as it is. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.

        Keep the definitions of the two boxes, whose bodies the grader sets. Call each once, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        An arrow can be both rather high and rather far to the right.
      hints:
        - |
          If Bob measures along Z for one bit and along X for the other, where should Alice put the arrow for 00?
        - |
          The four messages are the four diagonals between the X and Z axes.
        - |
          Start from `ry(pi / 4)`. An X exchanges top and bottom, and a Z left and right. Bob applies `h` if q[3] is 1.
      explanation: |
        The arrow starts between |0⟩ and |+⟩. q[0] decides top or bottom, and q[1] the side. It is always 45° from the right answer, which Bob reads with probability cos²(π/8) = 85.4%.
      why_it_works: |
        The qubit does not deliver two bits: reading one erases the other. But it leaves Bob the choice of which to read.
skills:
  - id: two-axes
    title: Partager une flèche entre deux axes
    en: {title: Sharing an arrow between two axes}
questions:
  - id: along-x
    kind: number
    quantity: probability
    draw: {t: [pi/6, pi/4, pi/3, pi/2, 5*pi/6, -pi/6], b: 0..1}
    circuit: |
      ry(<<t>>) q[0];
      h q[0];
      c[0] = measure q[0];
    key: if(b == 0, prob(0), prob(1))
    prompt: |
      Avec quelle probabilité ce circuit lit-il <<b>> ?
    explanation: |
      Après `ry(θ)`, une mesure selon X donne 0 avec la probabilité (1 + sin θ)/2. La réponse est donc <<key>>.
    en:
      prompt: |
        With what probability does this circuit read <<b>>?
      explanation: |
        After `ry(θ)`, a measurement along X gives 0 with probability (1 + sin θ)/2. So the answer is <<key>>.
