# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: L'amplification d'amplitude
concept: |
  Grover part de la superposition uniforme, comme quelqu'un qui devine au hasard. Mais tu disposes peut-être d'un meilleur point de départ : un circuit A, sans mesure, dont l'état |ψ⟩ donne une bonne réponse avec la probabilité p. En le relançant jusqu'au succès, il te faudrait en moyenne 1/p essais. L'**amplification d'amplitude** y arrive en un nombre de tours de l'ordre de 1/√p.

  Reprends l'image de la flèche. L'axe vertical est la partie de |ψ⟩ faite de bonnes réponses, l'axe horizontal est le reste. La flèche |ψ⟩ fait avec l'horizontale l'angle θ tel que

  sin θ = √p

  Applique A une fois, puis répète un tour fait de **deux réflexions** :

  1. l'oracle change le signe des bonnes réponses : son miroir est l'axe horizontal ;
  2. la réflexion de la leçon précédente prend |ψ⟩ pour miroir : A défait, un signe sur |00…0⟩, A refait.

  Suis le premier tour. L'oracle envoie la flèche de θ à −θ. Elle est alors 2θ en dessous du miroir |ψ⟩, qui la renvoie 2θ au-dessus, à l'angle 3θ. Deux réflexions font une rotation : chaque tour ajoute 2θ, et après k tours la probabilité de succès vaut

  sin²((2k + 1)θ)

  C'est la formule de Grover, qui n'est que le cas où A est une couche de `h` et p = M/N. Avec p = 1/10 000, 78 tours remplacent 10 000 essais en moyenne ; chaque tour coûte toutefois deux passages par A. Et comme pour Grover, il faut savoir s'arrêter, donc connaître p à peu près : passé 90°, le succès redescend. Pour suivre le calcul en matrices, voir les [produits et leur ordre](lesson:maths/3-2).
example_circuit: |
  // fr: Seule, cette préparation donne 11 une fois sur quatre
  // en: On its own, this preparation gives 11 one time in four
  gate prepare x0, x1 { ry(pi / 3) x0; cx x0, x1; }
  gate oracle x0, x1 { cz x0, x1; }
  qubit[2] q;
  bit[2] c;
  prepare q[0], q[1];
  // fr: Première réflexion : les bonnes réponses changent de signe
  // en: First reflection: the right answers change sign
  oracle q[0], q[1];
  // fr: Seconde réflexion : l'état préparé sert de miroir
  // en: Second reflection: the prepared state is the mirror
  inv @ prepare q[0], q[1];
  x q;
  cz q[0], q[1];
  x q;
  prepare q[0], q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple. La préparation seule réussit une fois sur quatre : p = 1/4, donc θ = 30°. Un tour amène la flèche à 90°, et tu lis la bonne réponse, `11`, dans 100 % des tirs.
promises:
  probabilities: {"11": 1}
explore: |
  Remplace `pi / 3` par `pi / 5` : θ ne vaut plus que 18°. Prévois la probabilité de `11` après un tour, puis vérifie. Remplace ensuite les deux derniers appels de `prepare` par `h q;` : le miroir de Grover fait-il l'affaire ?
en:
  title: Amplitude amplification
  concept: |
    Grover starts from the uniform superposition, like someone guessing at random. But you may have a better starting point: a circuit A, with no measurement, whose state |ψ⟩ gives a right answer with probability p. Running it again until it succeeds would take 1/p tries on average. **Amplitude amplification** gets there in a number of rounds on the order of 1/√p.

    Go back to the picture of the arrow. The vertical axis is the part of |ψ⟩ made of right answers, and the horizontal axis is the rest. The arrow |ψ⟩ makes with the horizontal the angle θ for which

    sin θ = √p

    Apply A once, then repeat a round made of **two reflections**:

    1. the oracle changes the sign of the right answers: its mirror is the horizontal axis;
    2. the reflection of the last lesson takes |ψ⟩ as its mirror: A undone, a sign on |00…0⟩, A done again.

    Follow the first round. The oracle sends the arrow from θ to −θ. It is then 2θ below the mirror |ψ⟩, which sends it 2θ above, to the angle 3θ. Two reflections make a rotation: each round adds 2θ, and after k rounds the probability of success is

    sin²((2k + 1)θ)

    This is the formula for Grover, which is just the case where A is a layer of `h` and p = M/N. With p = 1/10,000, 78 rounds replace 10,000 tries on average, though each round goes through A twice. And as with Grover, you must know when to stop, and so know p roughly: past 90°, success falls again. To follow the calculation with matrices, see [products and their order](lesson:maths/3-2).
  what_to_observe: |
    Run the example. The preparation alone succeeds one time in four: p = 1/4, so θ = 30°. One round brings the arrow to 90°, and you read the right answer, `11`, in 100% of the shots.
  explore: |
    Replace `pi / 3` with `pi / 5`: θ is now only 18°. Predict the probability of `11` after one round, then check. Next, replace the last two calls of `prepare` with `h q;`: will Grover's mirror do?
exercises:
  - id: 5-6-a
    prompt: |
      Appliquée à |000⟩, la boîte `prepare x0, x1, x2` donne une bonne réponse avec la probabilité **p = 10 %**. La boîte `oracle x0, x1, x2` change le signe des bonnes réponses, dont tu ignores le nombre. Lis une bonne réponse avec une probabilité d'au moins 99 %.

      Utilise 3 qubits et 3 bits, c[0] correspondant à x0 et c[2] à x2. Appelle `oracle` de 1 à 3 fois, sans modificateur, et `prepare` de 1 à 7 fois, modificateurs permis (`inv @ prepare` compte pour un appel). Garde les deux définitions : leur contenu sera remplacé dans 10 cas cachés, toujours avec p = 10 %, et c'est dans chacun qu'il faut atteindre ce seuil.
    hint: |
      Prépare une fois, puis répète l'oracle et la réflexion dont l'état préparé est le miroir.
    hints:
      - |
        Quel angle θ vérifie sin θ = √0,1 ? Lequel de 3θ, 5θ et 7θ est le plus proche de 90° ?
      - |
        θ ≈ 18,4°, donc il faut deux tours. Dans chacun, ta réflexion de la leçon précédente remplace la diffusion de Grover.
      - |
        Après un premier `prepare`, répète deux fois la suite `oracle`, `inv @ prepare`, `x q;`, `ctrl(2) @ z`, `x q;`, `prepare`. Mesure à la fin.
    starter: |
      gate prepare x0, x1, x2 {
        ry(2 * arccos(sqrt(0.9))) x0;
        cx x0, x1;
        cx x1, x2;
      }
      gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
      qubit[3] q;
      bit[3] c;
      ___ // fr: Ici, la seule bonne réponse est 111.
      ___ // en: Here the only right answer is 111.
      ___ prepare q[0], q[1], q[2];
      ___ oracle q[0], q[1], q[2];
      c = measure q;
    solution: |
      prepare q[0], q[1], q[2];
      for int k in [1:2] {
        oracle q[0], q[1], q[2];
        inv @ prepare q[0], q[1], q[2];
        x q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q;
        prepare q[0], q[1], q[2];
      }
    explanation: |
      sin θ = √0,1 donne θ ≈ 18,4°. Le premier tour amène la flèche à 55,3°, soit 67,6 % de réussite, et le second à 92,2°, soit 99,9 %. Un troisième la pousserait à 129°, et la réussite retomberait à 60 %.
    why_it_works: |
      Les deux réflexions font pivoter l'état vers les bonnes réponses, d'un angle qui ne dépend que de p. Tu n'as eu besoin de connaître ni l'état préparé, ni les bonnes réponses, ni même leur nombre.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate prepare x0, x1, x2 {
          ry(2 * arccos(sqrt(0.9))) x0;
          cx x0, x1;
          cx x1, x2;
        }
        gate oracle x0, x1, x2 { ctrl(2) @ z x0, x1, x2; }
        gate step x0, x1, x2 {
          prepare x0, x1, x2;
          oracle x0, x1, x2;
          inv @ prepare x0, x1, x2;
          z x0;
          negctrl @ z x0, x1;
          negctrl(2) @ z x0, x1, x2;
        }
        qubit[3] q;
        bit[3] c;
        step q[0], q[1], q[2];
        step q[0], q[1], q[2];
        prepare q[0], q[1], q[2];
        c = measure q;
    wrong_answers:
      - note: The reflection's second layer of X is forgotten.
        diagnosis: missing_gate
        circuit: |
          prepare q[0], q[1], q[2];
          for int k in [1:2] {
            oracle q[0], q[1], q[2];
            inv @ prepare q[0], q[1], q[2];
            x q; ctrl(2) @ z q[0], q[1], q[2];
            prepare q[0], q[1], q[2];
          }
      - note: Goes on for four rounds.
        diagnosis: rule
        circuit: |
          prepare q[0], q[1], q[2];
          for int k in [1:4] {
            oracle q[0], q[1], q[2];
            inv @ prepare q[0], q[1], q[2];
            x q; ctrl(2) @ z q[0], q[1], q[2]; x q;
            prepare q[0], q[1], q[2];
          }
      - note: Keeps Grover's diffusion, whose mirror is another state.
        diagnosis: wrong_gate
        misconception: one-diffusion-fits-all
        message: |
          Ton miroir est celui de Grover, qui réfléchit autour de la superposition uniforme. Ici, la recherche part d'un autre état, et c'est autour de lui qu'il faut réfléchir.
        en:
          message: |
            Your mirror is Grover's, which reflects about the uniform superposition. Here the search starts from another state, and the reflection must be about that one.
        circuit: |
          prepare q[0], q[1], q[2];
          for int k in [1:2] {
            oracle q[0], q[1], q[2];
            h q; x q; ctrl(2) @ z q[0], q[1], q[2]; x q; h q;
          }
      - note: "Cheat: cancels the preparation and writes in the starter's answer."
        diagnosis: mismatch
        circuit: |
          prepare q[0], q[1], q[2];
          inv @ prepare q[0], q[1], q[2];
          x q;
          oracle q[0], q[1], q[2];
    criteria:
      qubits: 3
      boxes:
        - {name: prepare, arguments: [x0, x1, x2], max_calls: 7, modifiers: true}
        - {name: oracle, arguments: [x0, x1, x2], max_calls: 3}
      cases:
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.9))) x0; cx x0, x1; cx x1, x2;"
            oracle: "ctrl(2) @ z x0, x1, x2;"
          accepted_outcomes: {bitstrings: ["111"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.6))) x0; h x1; h x2;"
            oracle: "negctrl(2) @ z x1, x2, x0;"
          accepted_outcomes: {bitstrings: ["001"], min_probability: 0.99}
        - bodies: {prepare: "ry(2 * arccos(sqrt(0.8))) x1; h x2; h x0; cx x2, x0;", oracle: "cz x1, x2;"}
          accepted_outcomes: {bitstrings: ["110", "111"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.1))) x2; h x0; s x0; cx x0, x1; ry(1) x1;"
            oracle: "x x2; z x2; x x2;"
          accepted_outcomes: {bitstrings: ["000", "001", "010", "011"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.2))) x0; h x1; t x1; cx x0, x2; cx x1, x2;"
            oracle: "x x0; negctrl(2) @ z x1, x2, x0; x x0;"
          accepted_outcomes: {bitstrings: ["000"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.4))) x0; h x1; h x2;"
            oracle: "negctrl(2) @ z x0, x2, x1;"
          accepted_outcomes: {bitstrings: ["010"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.6))) x0; h x1; h x2;"
            oracle: "negctrl @ ctrl @ z x2, x0, x1;"
          accepted_outcomes: {bitstrings: ["011"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.4))) x0; h x1; h x2;"
            oracle: "negctrl(2) @ z x0, x1, x2;"
          accepted_outcomes: {bitstrings: ["100"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.6))) x0; h x1; h x2;"
            oracle: "negctrl @ ctrl @ z x1, x0, x2;"
          accepted_outcomes: {bitstrings: ["101"], min_probability: 0.99}
        - bodies:
            prepare: "ry(2 * arccos(sqrt(0.4))) x0; h x1; h x2;"
            oracle: "negctrl @ ctrl @ z x0, x1, x2;"
          accepted_outcomes: {bitstrings: ["110"], min_probability: 0.99}
    en:
      prompt: |
        Applied to |000⟩, the box `prepare x0, x1, x2` gives a right answer with probability **p = 10%**. The box `oracle x0, x1, x2` changes the sign of the right answers, and you do not know how many there are. Read a right answer with a probability of at least 99%.

        Use 3 qubits and 3 bits, with c[0] going with x0 and c[2] with x2. Call `oracle` 1 to 3 times, with no modifier, and `prepare` 1 to 7 times, modifiers allowed (`inv @ prepare` counts as one call). Keep both definitions: their bodies will be replaced in 10 hidden cases, always with p = 10%, and you must reach that threshold in each.
      hint: |
        Prepare once, then repeat the oracle and the reflection whose mirror is the prepared state.
      hints:
        - |
          Which angle θ has sin θ = √0.1? Which of 3θ, 5θ and 7θ is closest to 90°?
        - |
          θ ≈ 18.4°, so you need two rounds. In each, your reflection from the last lesson replaces Grover's diffusion.
        - |
          After a first `prepare`, do the sequence `oracle`, `inv @ prepare`, `x q;`, `ctrl(2) @ z`, `x q;`, `prepare` twice. Measure at the end.
      explanation: |
        sin θ = √0.1 gives θ ≈ 18.4°. The first round brings the arrow to 55.3°, which is 67.6% success, and the second to 92.2°, which is 99.9%. A third would push it on to 129°, and success would fall back to 60%.
      why_it_works: |
        The two reflections turn the state towards the right answers, by an angle that depends on p alone. You did not need to know the prepared state, the right answers, or even how many there are.
skills:
  - id: amplitude-amplification
    title: Amplifier les chances d'une préparation
    en:
      title: Amplifying the chances of a preparation
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Seule, la porte `prepare` donne `11` une fois sur quatre, et `00` le reste du temps. Quelle est la probabilité de chaque résultat après ce tour d'amplification ?
    explanation: |
      sin θ = √(1/4) donne θ = 30°. Un tour mène la flèche à 3θ = 90° : il ne reste que la bonne réponse.
    en:
      prompt: By itself, the gate `prepare` gives `11` one time in four, and `00` the rest of the time. What is the probability of each result after this round of amplification?
      explanation: |
        sin θ = √(1/4) gives θ = 30°. One round takes the arrow to 3θ = 90°: only the right answer is left.
  - id: after-k-rounds
    kind: number
    quantity: probability
    draw: {theta: [2, 3, 5, 6, 9, 10, 12, 15, 20, 24, 30], k: 1..7}
    where: (mod((2*k + 1)*theta, 30) == 0 or mod((2*k + 1)*theta, 45) == 0) and (2*k + 1)*theta <= 270
    let:
      angle: (2*k + 1)*theta
    key: sin(angle*pi/180)^2
    prompt: Une préparation donne une bonne réponse avec la probabilité sin²(<<theta>>°). Tu la fais suivre de k tours d'amplification d'amplitude, avec k = <<k>>. Quelle est maintenant la probabilité de réussir ?
    explanation: La flèche part de <<theta>>° et gagne <<2*theta>>° par tour. Elle arrive à <<angle>>°, et sin²(<<angle>>°) = <<key>>.
    slips:
      - answer: sin(2*k*theta*pi/180)^2
        belief: arrow_starts_flat
        why: "Tu as oublié l'angle de départ : la flèche est déjà à θ avant le premier tour."
        en:
          why: "You left out the starting angle: the arrow is already at θ before the first round."
      - answer: sin((k + 1)*theta*pi/180)^2
        belief: round_adds_theta
        why: Deux réflexions font tourner la flèche de 2θ, et non de θ.
        en:
          why: Two reflections turn the arrow by 2θ, not by θ.
    en:
      prompt: A preparation gives a right answer with probability sin²(<<theta>>°). You follow it with k rounds of amplitude amplification, where k = <<k>>. What is the probability of success now?
      explanation: The arrow starts at <<theta>>° and gains <<2*theta>>° a round. It arrives at <<angle>>°, and sin²(<<angle>>°) = <<key>>.
  - id: missing-answer
    kind: choice
    prompt: Un oracle marque deux bonnes réponses, `011` et `110`. Ta préparation donne `011` avec la probabilité 1/4, et jamais `110`. Que lis-tu après un tour d'amplification d'amplitude ?
    explanation: |
      Avec p = 1/4, un tour réussit à coup sûr. Mais il ne fait qu'agrandir la bonne partie de l'état préparé, en gardant ses proportions : une amplitude nulle reste nulle.
    options:
      - text: "`011` à tous les coups"
        right: true
        en:
          text: "`011` on every shot"
      - text: "`011` ou `110`, à égalité"
        belief: tries_every_answer
        why: Ce serait vrai en partant de la superposition uniforme. Ici, `110` n'a aucune amplitude à amplifier.
        en:
          text: "`011` or `110`, equally often"
          why: That would be so from the uniform superposition. Here `110` has no amplitude to amplify.
      - text: "`011` une fois sur deux"
        belief: probabilities_add
        why: "Un tour ne double pas la probabilité : il triple l'angle, de 30° à 90°."
        en:
          text: "`011` half the time"
          why: "A round does not double the probability: it triples the angle, from 30° to 90°."
    en:
      prompt: An oracle marks two right answers, `011` and `110`. Your preparation gives `011` with probability 1/4, and never `110`. What do you read after one round of amplitude amplification?
      explanation: |
        With p = 1/4, one round succeeds for sure. But it only enlarges the right part of the prepared state, keeping its proportions: a zero amplitude stays zero.
