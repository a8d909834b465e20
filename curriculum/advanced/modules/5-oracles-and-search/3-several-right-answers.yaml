# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Plusieurs bonnes réponses
concept: |
  Que devient l'algorithme de Grover quand l'oracle marque M éléments parmi N, au lieu d'un seul ? Le circuit reste le même. On part de la superposition uniforme, puis on répète un *tour* : l'oracle, suivi de la diffusion. Seul le **nombre de tours** change.

  Pour le trouver, représente l'état par une flèche dans un plan. L'axe horizontal est la superposition des éléments non marqués, l'axe vertical celle des éléments marqués. Si la flèche fait un angle α avec l'horizontale, tu lis un élément marqué avec la probabilité sin²α. Ces deux axes forment une [base orthonormée](lesson:maths/2-4) du plan.

  Au départ, cette probabilité vaut M/N. La flèche part donc de l'angle θ tel que

  sin θ = √(M/N)

  **Chaque tour la fait pivoter de 2θ.** Après k tours, elle est à l'angle (2k + 1)θ. Il faut s'arrêter le plus près possible de 90°.

  Avec un élément marqué parmi 32, θ ≈ 10,2° : quatre tours mènent à 91,6°, soit 99,9 % de réussite. Quatre de plus pousseraient la flèche jusqu'à 173°, presque à l'horizontale, et la réussite retomberait à 1,4 %.

  Plus il y a de bonnes réponses, moins il faut de tours, et **en faire trop dégrade le résultat**. Seule la proportion M/N compte. Quant aux éléments marqués, l'algorithme les traite à égalité : chaque tir réussi en donne un, au hasard.
example_circuit: |
  // fr: Marque 011 et 110
  // en: Marks 011 and 110
  gate oracle x0, x1, x2 {
    negctrl @ ctrl @ z x2, x1, x0;
    negctrl @ ctrl @ z x0, x1, x2;
  }
  qubit[3] q;
  bit[3] c;
  h q;
  for int k in [1:1] {
    oracle q[0], q[1], q[2];
    // Diffusion
    h q;
    x q;
    ctrl(2) @ z q[0], q[1], q[2];
    x q;
    h q;
  }
  c = measure q;
figure: reflections
what_to_observe: |
  Lance l'exemple : deux éléments marqués parmi huit, un seul tour. Tu lis `011` ou `110`, à 50 % chacun, et jamais rien d'autre. La flèche est exactement verticale. En effet, sin θ = √(2/8) donne θ = 30°, et un tour la mène à 3θ = 90°.
promises:
  probabilities: {"011": 0.5, "110": 0.5}
explore: |
  Remplace `[1:1]` par `[1:2]`, `[1:3]` puis `[1:4]`, en prévoyant chaque fois l'angle de la flèche. Remplace ensuite le contenu de l'oracle par `z x0;`, qui marque la moitié des éléments : un nombre de tours fait-il mieux que le hasard ?
en:
  title: Several right answers
  concept: |
    What becomes of Grover's algorithm when the oracle marks M items out of N, instead of just one? The circuit stays the same. Start from the uniform superposition, then repeat a *round*: the oracle, followed by the diffusion. Only the **number of rounds** changes.

    To find it, picture the state as an arrow in a plane. The horizontal axis is the superposition of the unmarked items, the vertical axis that of the marked ones. If the arrow makes an angle α with the horizontal, you read a marked item with probability sin²α. These two axes form an [orthonormal basis](lesson:maths/2-4) of the plane.

    At the start, that probability is M/N. So the arrow sets off from the angle θ for which

    sin θ = √(M/N)

    **Each round turns it by 2θ.** After k rounds it is at the angle (2k + 1)θ. You should stop as close as possible to 90°.

    With one marked item out of 32, θ ≈ 10.2°: four rounds lead to 91.6°, which is 99.9% success. Four more would push the arrow on to 173°, almost horizontal, and success would fall back to 1.4%.

    The more right answers there are, the fewer rounds you need, and **doing too many spoils the result**. Only the proportion M/N matters. As for the marked items, the algorithm treats them alike: each successful shot gives one of them, at random.
  what_to_observe: |
    Run the example: two marked items out of eight, a single round. You read `011` or `110`, at 50% each, and never anything else. The arrow is exactly vertical. Indeed, sin θ = √(2/8) gives θ = 30°, and one round takes it to 3θ = 90°.
  explore: |
    Replace `[1:1]` with `[1:2]`, `[1:3]` and then `[1:4]`, predicting the angle of the arrow each time. Then replace the body of the oracle with `z x0;`, which marks half the items: does any number of rounds beat chance?
exercises:
  - id: 5-3-a
    prompt: |
      L'oracle de phase `oracle x0, x1, x2, x3` marque **2 éléments parmi 16**. Lis l'un ou l'autre avec une probabilité totale d'au moins 94 %.

      Utilise 4 qubits et 4 bits, c[0] correspondant à x0 et c[3] à x3. Appelle la boîte de 1 à 4 fois, sans modificateur : à toi de voir combien de tours il faut. Garde sa définition : son contenu sera remplacé par 16 paires d'éléments, et c'est pour chacune qu'il faut atteindre ce seuil.
    hint: |
      Calcule θ, puis cherche le k qui amène (2k + 1)θ le plus près de 90°.
    hints:
      - |
        Que vaut M/N ? De quel angle la flèche part-elle ?
      - |
        2 parmi 16, c'est 1 parmi 8, donc θ ≈ 20,7°. La diffusion doit maintenant porter sur quatre qubits.
      - |
        Après `h q;`, fais deux tours. Dans la diffusion, la porte centrale devient `ctrl(3) @ z q[0], q[1], q[2], q[3];`.
    starter: |
      gate oracle x0, x1, x2, x3 {
        negctrl(2) @ ctrl @ z x2, x3, x0, x1;
        negctrl @ ctrl(2) @ z x1, x0, x2, x3;
      }
      qubit[4] q;
      bit[4] c;
      ___ // fr: Ici, la boîte marque 0011 et 1101.
      ___ // en: Here the box marks 0011 and 1101.
      ___ h q;
      ___ oracle q[0], q[1], q[2], q[3];
      c = measure q;
    solution: |
      h q;
      for int k in [1:2] {
        oracle q[0], q[1], q[2], q[3];
        h q;
        x q;
        ctrl(3) @ z q[0], q[1], q[2], q[3];
        x q;
        h q;
      }
    explanation: |
      sin θ = √(2/16) donne θ ≈ 20,7°. Un tour mène à 62,1°, soit 78,1 % de réussite ; deux tours à 103,5°, soit 94,5 %. Trois tours, le bon choix pour un seul élément parmi 16, mèneraient à 144,9°, soit 33 % seulement.
    why_it_works: |
      La vitesse à laquelle l'état pivote vers les éléments marqués dépend de leur proportion, pas de leur identité. Chercher 2 éléments parmi 16 n'est donc pas plus long que d'en chercher 1 parmi 8.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, x3 {
          negctrl(2) @ ctrl @ z x2, x3, x0, x1;
          negctrl @ ctrl(2) @ z x1, x0, x2, x3;
        }
        gate step x0, x1, x2, x3 {
          oracle x0, x1, x2, x3;
          z x3;
          h x0; h x1; h x2;
          negctrl(3) @ x x0, x1, x2, x3;
          h x0; h x1; h x2;
          z x3;
        }
        qubit[4] q;
        bit[4] c;
        ry(pi / 2) q;
        step q[0], q[1], q[2], q[3];
        step q[0], q[1], q[2], q[3];
        c = measure q;
    wrong_answers:
      - note: Three rounds, as for a single item among 16.
        diagnosis: iterations
        misconception: more-rounds-are-better
        message: |
          Ton résultat est celui du nombre de tours qui convient à un seul élément marqué. Avec deux éléments marqués, chaque tour fait tourner l'état davantage.
        en:
          message: |
            This is the result of doing as many rounds as a single marked item needs. With two marked items, each round turns the state further.
        circuit: |
          h q;
          for int k in [1:3] {
            oracle q[0], q[1], q[2], q[3];
            h q; x q; ctrl(3) @ z q[0], q[1], q[2], q[3]; x q; h q;
          }
      - note: One round, as in the example.
        diagnosis: iterations
        circuit: |
          h q;
          oracle q[0], q[1], q[2], q[3];
          h q; x q; ctrl(3) @ z q[0], q[1], q[2], q[3]; x q; h q;
      - note: "Cheat: writes in one of the starter's items."
        diagnosis: mismatch
        circuit: |
          x q[0];
          x q[1];
          oracle q[0], q[1], q[2], q[3];
    criteria:
      qubits: 4
      boxes:
        - {name: oracle, arguments: [x0, x1, x2, x3], max_calls: 4}
      cases:
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x2, x3, x0, x1; negctrl @ ctrl(2) @ z x1, x0, x2, x3;"}
          accepted_outcomes: {bitstrings: ["0011", "1101"], min_probability: 0.94}
        - bodies: {oracle: "negctrl @ ctrl(2) @ z x0, x1, x2, x3; ctrl(3) @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["1110", "1111"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(3) @ z x1, x2, x3, x0; negctrl(3) @ z x0, x2, x3, x1;"}
          accepted_outcomes: {bitstrings: ["0001", "0010"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(3) @ z x0, x1, x3, x2; negctrl(2) @ ctrl @ z x0, x3, x1, x2;"}
          accepted_outcomes: {bitstrings: ["0100", "0110"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x1, x3, x0, x2; negctrl(2) @ ctrl @ z x0, x2, x1, x3;"}
          accepted_outcomes: {bitstrings: ["0101", "1010"], min_probability: 0.94}
        - bodies: {oracle: "negctrl @ ctrl(2) @ z x3, x0, x1, x2; negctrl(3) @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["0111", "1000"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x1, x2, x0, x3; negctrl @ ctrl(2) @ z x2, x0, x1, x3;"}
          accepted_outcomes: {bitstrings: ["1001", "1011"], min_probability: 0.94}
        - bodies:
            oracle: "x x3; negctrl(3) @ z x0, x1, x2, x3; x x3; negctrl(2) @ ctrl @ z x0, x1, x2, x3;"
          accepted_outcomes: {bitstrings: ["0000", "1100"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x0, x3, x1, x2; negctrl(2) @ ctrl @ z x1, x2, x0, x3;"}
          accepted_outcomes: {bitstrings: ["0110", "1001"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(3) @ z x0, x2, x3, x1; negctrl @ ctrl(2) @ z x1, x0, x2, x3;"}
          accepted_outcomes: {bitstrings: ["0010", "1101"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(3) @ z x1, x2, x3, x0; negctrl @ ctrl(2) @ z x3, x0, x1, x2;"}
          accepted_outcomes: {bitstrings: ["0001", "0111"], min_probability: 0.94}
        - bodies: {oracle: "x x3; negctrl(3) @ z x0, x1, x2, x3; x x3; ctrl(3) @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["0000", "1111"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x2, x3, x0, x1; negctrl(3) @ z x0, x1, x3, x2;"}
          accepted_outcomes: {bitstrings: ["0011", "0100"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x1, x3, x0, x2; negctrl(3) @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["0101", "1000"], min_probability: 0.94}
        - bodies: {oracle: "negctrl(2) @ ctrl @ z x0, x2, x1, x3; negctrl(2) @ ctrl @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["1010", "1100"], min_probability: 0.94}
        - bodies: {oracle: "negctrl @ ctrl(2) @ z x2, x0, x1, x3; negctrl @ ctrl(2) @ z x0, x1, x2, x3;"}
          accepted_outcomes: {bitstrings: ["1011", "1110"], min_probability: 0.94}
    en:
      prompt: |
        The phase oracle `oracle x0, x1, x2, x3` marks **2 items out of 16**. Read one or the other with a total probability of at least 94%.

        Use 4 qubits and 4 bits, with c[0] going with x0 and c[3] with x3. Call the box 1 to 4 times, with no modifier: it is for you to work out how many rounds you need. Keep its definition: its body will be replaced with 16 pairs of items, and you must reach that threshold for each.
      hint: |
        Work out θ, then look for the k that brings (2k + 1)θ closest to 90°.
      hints:
        - |
          What is M/N? From what angle does the arrow set off?
        - |
          2 out of 16 is 1 out of 8, so θ ≈ 20.7°. The diffusion must now cover four qubits.
        - |
          After `h q;`, do two rounds. In the diffusion, the middle gate becomes `ctrl(3) @ z q[0], q[1], q[2], q[3];`.
      explanation: |
        sin θ = √(2/16) gives θ ≈ 20.7°. One round leads to 62.1°, which is 78.1% success; two rounds to 103.5°, which is 94.5%. Three rounds, the right choice for a single item out of 16, would lead to 144.9°, which is only 33%.
      why_it_works: |
        How fast the state turns towards the marked items depends on their proportion, not on which they are. So looking for 2 items out of 16 takes no longer than looking for 1 out of 8.
skills:
  - id: grover-rounds
    title: Choisir le nombre de tours de Grover
    en:
      title: Choosing the number of Grover rounds
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: L'oracle marque `011` et `110`, et le circuit fait un seul tour. Quelle est la probabilité de chaque résultat ?
    explanation: |
      sin θ = √(2/8), donc θ = 30°. Un tour mène à 90° : il ne reste que les deux éléments marqués, à égalité.
    en:
      prompt: The oracle marks `011` and `110`, and the circuit does a single round. What is the probability of each result?
      explanation: |
        sin θ = √(2/8), so θ = 30°. One round leads to 90°: only the two marked items are left, in equal shares.
  - id: how-many-rounds
    kind: number
    draw: {marked: [1, 2, 3, 5, 7], size: [64, 128, 256, 512, 1024]}
    let:
      theta: asin(sqrt(marked/size)) * 180/pi
    key: round(45/theta - 1/2)
    prompt: Parmi <<size>> éléments, un oracle en marque <<marked>>. Après combien de tours de Grover la réussite atteint-elle son premier sommet ? Tu peux prendre une calculatrice.
    explanation: |
      sin θ = √(<<marked>>/<<size>>) donne θ ≈ <<round(100*theta)/100:decimal>>°. L'angle (2k + 1)θ est le plus proche de 90° pour k = <<key>> : il vaut alors environ <<round(10*(2*key + 1)*theta)/10:decimal>>°.
    slips:
      - answer: round(90/theta - 1)
        belief: round_adds_theta
        why: Chaque tour ajoute 2θ, et non θ.
        en:
          why: Each round adds 2θ, not θ.
      - answer: round(45/theta)
        belief: arrow_starts_flat
        why: "La flèche ne part pas de l'horizontale : elle est déjà à θ avant le premier tour."
        en:
          why: "The arrow does not start horizontal: it is already at θ before the first round."
    en:
      prompt: Out of <<size>> items, an oracle marks <<marked>>. After how many Grover rounds does success reach its first peak? You may use a calculator.
      explanation: sin θ = √(<<marked>>/<<size>>) gives θ ≈ <<round(100*theta)/100:decimal>>°. The angle (2k + 1)θ is closest to 90° for k = <<key>>, where it is about <<round(10*(2*key + 1)*theta)/10:decimal>>°.
  - id: one-round-more
    kind: choice
    prompt: Un oracle marque le quart des éléments, et un tour de Grover en trouve un à coup sûr. Par prudence, tu fais un second tour. Quelle est alors ta chance de réussir ?
    explanation: |
      La flèche part de 30° et gagne 60° par tour : 90°, puis 150°. Or sin²(150°) = 1/4, comme au départ.
    options:
      - text: Une sur quatre
        right: true
        en:
          text: One in four
      - text: Toujours 100 %
        belief: more_rounds_are_better
        why: "La flèche ne s'arrête pas à la verticale : chaque tour la fait pivoter du même angle."
        en:
          text: Still 100%
          why: "The arrow does not stop at the vertical: every round turns it by the same angle."
      - text: Trois sur quatre
        belief: round_adds_theta
        why: Ce serait le cas à 120°. Mais un tour ajoute 2θ = 60°, et non 30°.
        en:
          text: Three in four
          why: That would be so at 120°. But a round adds 2θ = 60°, not 30°.
    en:
      prompt: An oracle marks a quarter of the items, and one Grover round finds one for sure. To be safe, you do a second round. What is your chance of success then?
      explanation: |
        The arrow starts at 30° and gains 60° a round: 90°, then 150°. And sin²(150°) = 1/4, as at the start.
