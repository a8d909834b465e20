# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le jeu CHSH
concept: |
  L'intrication vaut-elle mieux qu'un accord passé à l'avance ? Un jeu permet de trancher. Un arbitre sépare Alice et Bob, puis pose à chacun une question tirée au hasard, 0 ou 1. Chacun répond 0 ou 1, sans connaître la question de l'autre. Ils gagnent si leurs réponses sont :

  - **différentes**, quand les deux questions valent 1 ;
  - **égales**, dans les trois autres cas.

  Avec des réponses convenues d'avance, les trois cas « égales » forcent toutes les réponses à être identiques, et le quatrième est perdu. Aucune stratégie classique ne dépasse **75 %**, même avec des dés partagés. C'est l'inégalité CHSH, du nom de Clauser, Horne, Shimony et Holt.

  Donnons-leur la paire |Φ+⟩. Si Alice applique `ry(α)` à sa moitié et Bob `ry(β)` à la sienne avant de mesurer, leurs résultats sont égaux avec la probabilité

  **cos²((α − β)/2)**.

  Seul l'écart entre les angles compte : petit, ils sont presque toujours d'accord ; proche de 180°, presque jamais. Aucun [état produit](lesson:maths/4-4) ne se comporte ainsi.

  Chacun choisit donc son angle selon sa question. Imagine les quatre angles en file, régulièrement espacés : Bob pour la question 1, Alice pour 0, Bob pour 0, Alice pour 1. Les trois couples qui doivent s'accorder sont voisins, à un pas d'écart. Le couple qui doit différer occupe les deux bouts, à **trois** pas. Avec le bon pas, ils gagnent avec la probabilité cos²(π/8), environ **85,4 %**, quelles que soient les questions.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q[0];
  cx q[0], q[1];

  // fr: Alice tourne de 90 degrés et Bob de 30 : un écart de 60.
  // en: Alice turns through 90 degrees and Bob through 30: a gap of 60.
  ry(pi / 2) q[0];
  ry(pi / 6) q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` et `11` sortent chacun environ 37,5 % du temps, `01` et `10` chacun 12,5 %. Les réponses sont égales trois fois sur quatre, soit cos²(30°). Pourtant, chaque bit pris seul reste un pile ou face.
promises:
  probabilities:
    "00": 0.375
    "11": 0.375
    "01": 0.125
    "10": 0.125
explore: |
  Ajoute le même angle aux deux rotations : les probabilités changent-elles ? Change ensuite l'angle d'Alice seul, et regarde uniquement le bit de Bob : peut-elle lui envoyer un message ainsi ?
en:
  title: The CHSH game
  concept: |
    Is entanglement any better than an agreement made in advance? A game settles it. A referee separates Alice and Bob, then asks each a random question, 0 or 1. Each answers 0 or 1, without knowing the other's question. They win if their answers are:

    - **different**, when both questions are 1;
    - **equal**, in the other three cases.

    With answers agreed beforehand, the three "equal" cases force all the answers to be the same, and the fourth is lost. No classical strategy beats **75%**, even with shared dice. This is the CHSH inequality, after Clauser, Horne, Shimony and Holt.

    Now give them the pair |Φ+⟩. If Alice applies `ry(α)` to her half and Bob `ry(β)` to his before measuring, their results are equal with probability

    **cos²((α − β)/2)**.

    Only the gap between the angles matters: if it is small they nearly always agree; close to 180°, hardly ever. No [product state](lesson:maths/4-4) behaves like this.

    So each chooses an angle according to the question. Picture the four angles in a row, evenly spaced: Bob for question 1, Alice for 0, Bob for 0, Alice for 1. The three pairings that must agree are neighbours, one step apart. The pairing that must differ takes the two ends, **three** steps apart. With the right step they win with probability cos²(π/8), about **85.4%**, whatever the questions.
  what_to_observe: |
    Run the example: `00` and `11` each come up about 37.5% of the time, `01` and `10` 12.5% each. The answers are equal three times out of four, which is cos²(30°). Yet each bit taken alone is still a coin toss.
  explore: |
    Add the same angle to both rotations: do the probabilities change? Then change Alice's angle alone, and look only at Bob's bit: can she send him a message that way?
exercises:
  - id: 3-5-a
    prompt: |
      Gagne au jeu CHSH avec une probabilité d'au moins 85 % pour **chacun** des quatre couples de questions : réponses différentes si les deux questions valent 1, égales sinon.

      Utilise quatre qubits. La boîte noire `referee` met la question d'Alice dans q[0] et celle de Bob dans q[1]. Alice possède aussi q[2] et répond dans c[0] ; Bob possède aussi q[3] et répond dans c[1]. Tu peux déclarer d'autres bits. Dès l'appel de `referee`, aucune porte ne relie les qubits des deux joueurs, et aucun ne se sert, pour agir ou pour répondre, d'un bit que l'autre mesure ni d'une valeur qui en est tirée.

      Garde la définition de `referee` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: |
      Une paire de Bell avant les questions, puis un angle par question grâce à `cry`.
    hints:
      - |
        Quel écart d'angles donne des réponses égales avec la probabilité cos²(π/8) ? Que donne le triple de cet écart ?
      - |
        Le pas vaut π/4. Alice prend 0 pour la question 0 et π/2 pour la question 1 ; Bob prend π/4 pour 0 et −π/4 pour 1. Un `ry` donne le premier angle, et un `cry` ajoute la différence.
      - |
        Prépare |Φ+⟩ sur q[2] et q[3] avant la boîte. Alice joue `cry(pi / 2) q[0], q[2];`. Bob joue `ry(pi / 4) q[3];`, puis un `cry` qui retire π/2 si q[1] vaut 1.
    starter: |
      gate referee to_alice, to_bob {
        x to_alice;
        x to_bob;
      }

      qubit[4] q;
      bit[2] c;

      ___ // fr: Avant les questions : prépare q[2] et q[3].
      ___ // en: Before the questions: prepare q[2] and q[3].

      referee q[0], q[1];

      ___ // fr: Alice joue avec q[0] et q[2], Bob avec q[1] et q[3].
      ___ // en: Alice plays with q[0] and q[2], Bob with q[1] and q[3].

      c[0] = measure q[2];
      c[1] = measure q[3];
    solution: |
      h q[2];
      cx q[2], q[3];
      ___
      cry(pi / 2) q[0], q[2];
      ry(pi / 4) q[3];
      cry(-pi / 2) q[1], q[3];
    explanation: |
      Alice tourne de 0 ou de π/2, Bob de π/4 ou de −π/4. Dans trois cas, l'écart vaut π/4 : les réponses sont égales avec la probabilité cos²(π/8). Quand les deux questions valent 1, il vaut 3π/4 : elles diffèrent avec la probabilité sin²(3π/8), qui est le même nombre, environ 85,4 %.
    why_it_works: |
      Sans communiquer, tes joueurs dépassent 75 % : aucune liste de réponses fixée d'avance ne peut donc imiter leur paire. Et aucune stratégie quantique ne dépasse cos²(π/8) en moyenne : c'est la borne de Tsirelson. Des expériences de ce type ont valu à leurs auteurs le prix Nobel de physique en 2022.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate referee to_alice, to_bob {
          x to_alice;
          x to_bob;
        }

        qubit[4] q;
        bit[4] c;

        h q[2];
        cx q[2], q[3];
        referee q[0], q[1];
        c[2] = measure q[0];
        c[3] = measure q[1];
        if (c[2] == 1) { h q[2]; }
        if (c[3] == 1) { z q[3]; }
        ry(-pi / 4) q[3];
        c[0] = measure q[2];
        c[1] = measure q[3];
    wrong_answers:
      - note: Bob's second angle is written in place of the difference.
        diagnosis: angle
        circuit: |
          h q[2];
          cx q[2], q[3];
          ___
          cry(pi / 2) q[0], q[2];
          ry(pi / 4) q[3];
          cry(-pi / 4) q[1], q[3];
      - note: Alice rotates her question, not her half of the pair.
        diagnosis: control_target
        circuit: |
          h q[2];
          cx q[2], q[3];
          ___
          cry(pi / 2) q[2], q[0];
          ry(pi / 4) q[3];
          cry(-pi / 2) q[1], q[3];
      - note: "Cheat: Bob looks at Alice's question."
        diagnosis: rule
        circuit: |
          ___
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
        separation:
          after: referee
          parties:
            - qubits: [0, 2]
              bits: [0]
            - qubits: [1, 3]
              bits: [1]
      cases:
        - bodies:
            referee: ""
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
        - bodies:
            referee: x to_alice;
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
        - bodies:
            referee: x to_bob;
          accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
        - bodies:
            referee: x to_alice; x to_bob;
          accepted_outcomes: {bitstrings: ["01", "10"], min_probability: 0.85}
    en:
      prompt: |
        Win the CHSH game with a probability of at least 85% for **each** of the four pairs of questions: different answers if both questions are 1, equal answers otherwise.

        Use four qubits. The black box `referee` puts Alice's question in q[0] and Bob's in q[1]. Alice also owns q[2] and answers in c[0]; Bob also owns q[3] and answers in c[1]. You may declare more bits. From the call of `referee` on, no gate joins the two players' qubits, and neither uses, to act or to answer, a bit that the other measures or a value worked out from one.

        Keep the definition of `referee` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: |
        A Bell pair before the questions, then one angle for each question, using `cry`.
      hints:
        - |
          Which gap between the angles gives equal answers with probability cos²(π/8)? What does three times that gap give?
        - |
          The step is π/4. Alice takes 0 for question 0 and π/2 for question 1; Bob takes π/4 for 0 and −π/4 for 1. An `ry` gives the first angle, and a `cry` adds the difference.
        - |
          Prepare |Φ+⟩ on q[2] and q[3] before the box. Alice plays `cry(pi / 2) q[0], q[2];`. Bob plays `ry(pi / 4) q[3];`, then a `cry` that takes away π/2 if q[1] is 1.
      explanation: |
        Alice turns through 0 or π/2, Bob through π/4 or −π/4. In three cases the gap is π/4: the answers are equal with probability cos²(π/8). When both questions are 1 it is 3π/4: they differ with probability sin²(3π/8), which is the same number, about 85.4%.
      why_it_works: |
        Without communicating, your players beat 75%: so no list of answers fixed in advance can imitate their pair. And no quantum strategy beats cos²(π/8) on average: this is Tsirelson's bound. Experiments of this kind won the Nobel Prize in Physics in 2022.
skills:
  - id: chsh
    title: Calculer les chances de gagner au jeu CHSH
    en:
      title: Working out the chances of winning the CHSH game
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Alice et Bob tournent chacun leur moitié de |Φ+⟩, puis mesurent. Quelle est la probabilité de chaque résultat ?
    explanation: |
      L'écart est de 60° : les bits sont égaux avec la probabilité cos²(30°) = 3/4. Chaque bit seul restant un pile ou face, `00` et `11` se partagent ces 3/4, et `01` et `10` le quart restant.
    en:
      prompt: Alice and Bob each turn their half of |Φ+⟩, then measure. What is the probability of each result?
      explanation: The gap is 60°, so the bits are equal with probability cos²(30°) = 3/4. As each bit alone is still a coin toss, `00` and `11` share those 3/4, and `01` and `10` the remaining quarter.
  - id: one-round
    kind: number
    quantity: probability
    draw:
      alice: [0, 30, 60, 90]
      bob: [-60, -30, 90, 120, 150]
      questions: [{qa: 0, qb: 1}, {qa: 1, qb: 1}]
    where: mod(abs(alice - bob), 60) == 0 or abs(alice - bob) == 90
    let:
      equal: cos((alice - bob)*pi/360)^2
    key: if(qa*qb == 1, 1 - equal, equal)
    prompt: Au jeu CHSH, les réponses doivent différer si les deux questions valent 1, et être égales sinon. Alice reçoit <<qa>> et Bob <<qb>>. Ils partagent |Φ+⟩ ; elle applique un `ry` de <<alice>>°, lui un `ry` de <<bob:exact>>°, et chacun répond le bit qu'il mesure. Avec quelle probabilité gagnent-ils ?
    explanation: L'écart est de <<abs(alice - bob)>>°. Les réponses sont égales avec la probabilité cos²(<<abs(alice - bob)/2>>°) = <<equal>>. Avec ces questions, ils gagnent donc avec la probabilité <<key>>.
    en:
      prompt: In the CHSH game, the answers must differ if both questions are 1, and be equal otherwise. Alice is asked <<qa>> and Bob <<qb>>. They share |Φ+⟩; she applies an `ry` of <<alice>>°, he an `ry` of <<bob:exact>>°, and each answers with the bit measured. With what probability do they win?
      explanation: The gap is <<abs(alice - bob)>>°. The answers are equal with probability cos²(<<abs(alice - bob)/2>>°) = <<equal>>. So with these questions they win with probability <<key>>.
  - id: what-it-proves
    kind: choice
    prompt: Sans pouvoir communiquer, Alice et Bob gagnent 85 % d'un très grand nombre de parties de CHSH, aux questions tirées au hasard. Que peux-tu en conclure ?
    explanation: |
      Tout plan convenu d'avance, même tiré aux dés, plafonne à 75 %. Pourtant chacun, de son côté, ne voit qu'un pile ou face : aucun message ne passe.
    options:
      - text: Aucun plan classique n'explique leurs réponses
        right: true
        en:
          text: No classical plan explains their answers
      - text: Leur paire révèle à Bob la question posée à Alice
        belief: entanglement_signals
        why: Le bit de Bob reste un pile ou face, quel que soit l'angle d'Alice.
        en:
          text: Their pair tells Bob which question Alice got
          why: Bob's bit remains a coin toss, whatever Alice's angle.
      - text: Ils ont tiré les mêmes dés avant de se quitter
        belief: superposition_is_mixture
        why: Des dés ne font que choisir un plan, et chaque plan perd au moins un cas sur quatre.
        en:
          text: They rolled the same dice before they parted
          why: Dice only pick a plan, and every plan loses at least one case in four.
    en:
      prompt: Unable to communicate, Alice and Bob win 85% of a very large number of CHSH games, with random questions. What can you conclude?
      explanation: |
        Any plan agreed beforehand, even one drawn with dice, is capped at 75%. Yet each player alone sees only a coin toss: no message gets through.
