# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Deviner au mieux
concept: |
  On te tend un qubit : il est dans l'état |0⟩ ou dans l'état |+⟩. Lequel ? Ces deux états ne sont pas orthogonaux : sur la sphère de Bloch, leurs flèches font un angle de 90°, pas de 180°. Or une porte fait tourner la sphère d'un bloc, sans changer les angles. Aucune ne peut donc envoyer l'un au pôle nord et l'autre au pôle sud. **Deux états non orthogonaux ne se distinguent jamais à coup sûr**, et des qubits en plus n'y changent rien.

  Reste à se tromper le moins possible. Une seule formule suffit : une flèche à l'angle γ du pôle nord donne 0 avec la probabilité **cos²(γ/2)**.

  Dessine le cercle sur lequel tourne `ry` : |0⟩ est à 0°, |+⟩ à 90°, |1⟩ à 180° et |−⟩ à 270°. `ry(θ)` ajoute θ à tous ces angles.

  Mesure sans rien tourner, et réponds « |0⟩ » si tu lis 0, « |+⟩ » si tu lis 1. Sur |0⟩, tu as toujours raison. Sur |+⟩, une fois sur deux. Cela fait 75 % en moyenne.

  Tu peux faire mieux. Près d'un pôle, la probabilité varie très lentement ; près de l'équateur, très vite. En tournant un peu les deux flèches, tu ne perds donc presque rien sur la première et tu gagnes beaucoup sur la seconde. Le bénéfice continue jusqu'à ce que chacune soit aussi proche de son pôle que l'autre.

  Le [produit scalaire](lesson:maths/2-3) de deux états mesure leur ressemblance : il est nul pour des états orthogonaux, et aucune porte appliquée aux deux ne le change.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: q[0] reste dans |0>, q[1] passe dans |+>.
  // en: q[0] stays in |0>, q[1] goes to |+>.
  h q[1];

  // fr: La même petite rotation de 15 degrés pour les deux.
  // en: The same small rotation of 15 degrees for both.
  ry(pi / 12) q[0];
  ry(pi / 12) q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple et additionne les résultats bit par bit. Celui de droite vaut 0 dans environ 98 % des tirs : |0⟩ est presque toujours reconnu. Celui de gauche vaut 1 dans environ 63 % des tirs : |+⟩ est reconnu nettement plus d'une fois sur deux.
promises:
  probabilities:
    "?0": 0.983
    "1?": 0.629
explore: |
  Essaie des angles de plus en plus grands et note la moyenne des deux réussites. Recommence avec deux états plus proches, |0⟩ et celui que prépare `ry(pi / 6)` : jusqu'où montes-tu ?
en:
  title: Making the best guess
  concept: |
    You are handed a qubit: it is in the state |0⟩ or in the state |+⟩. Which? These two states are not orthogonal: on the Bloch sphere their arrows make an angle of 90°, not 180°. Now a gate turns the sphere as a whole, without changing angles. So none can send one state to the north pole and the other to the south pole. **Two states that are not orthogonal can never be told apart without fail**, and extra qubits do not help.

    What you can do is be wrong as rarely as possible. One formula is enough: an arrow at an angle γ from the north pole gives 0 with probability **cos²(γ/2)**.

    Draw the circle round which `ry` turns: |0⟩ is at 0°, |+⟩ at 90°, |1⟩ at 180° and |−⟩ at 270°. `ry(θ)` adds θ to all those angles.

    Measure without turning anything, and answer "|0⟩" if you read 0, "|+⟩" if you read 1. On |0⟩ you are always right. On |+⟩, half the time. That makes 75% on average.

    You can do better. Near a pole the probability changes very slowly; near the equator, very fast. So by turning both arrows a little you lose almost nothing on the first and gain a lot on the second. The benefit goes on until each is as close to its pole as the other.

    The [inner product](lesson:maths/2-3) of two states measures how alike they are: it is zero for orthogonal states, and no gate applied to both can change it.
  what_to_observe: |
    Run the example and add up the results bit by bit. The right-hand one is 0 in about 98% of the shots: |0⟩ is nearly always recognised. The left-hand one is 1 in about 63% of the shots: |+⟩ is recognised well over half the time.
  explore: |
    Try larger and larger angles and note the average of the two success rates. Start again with two closer states, |0⟩ and the one that `ry(pi / 6)` prepares: how high can you get?
exercises:
  - id: 2-2-a
    prompt: |
      La boîte noire `mystery` laisse q[0] dans l'état |0⟩ ou le met dans l'état |+⟩. Avec un qubit et un bit, lis `0` pour |0⟩ et `1` pour |+⟩, avec une probabilité d'au moins 85 % **dans chacun des deux cas**.

      Garde la définition de `mystery` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: À l'angle γ du pôle nord, on lit 0 avec la probabilité cos²(γ/2).
    hints:
      - |
        Les flèches sont à 0° et 90°. Où les placer pour que la première soit aussi près du nord que la seconde du sud ?
      - |
        De part et d'autre de l'équateur, à 45° et 135°. Une même rotation y amène les deux.
      - |
        Ajoute un `ry` de 45° entre la boîte et la mesure. L'angle s'écrit en radians : 180° font `pi`.
    starter: |
      gate mystery a {
        h a;
      }

      qubit[1] q;
      bit[1] c;

      mystery q[0];

      ___ // fr: À toi. // en: Your turn.

      c[0] = measure q[0];
    solution: |
      ry(pi / 4) q[0];
    explanation: |
      `ry(pi / 4)` amène |0⟩ à 45° du pôle nord et |+⟩ à 45° du pôle sud. Chacun donne la bonne réponse avec la probabilité cos²(π/8), environ 85,4 %.
    why_it_works: |
      Ta mesure répartit l'erreur entre les deux états. Aucune ne dépasse cos²(π/8) ≈ 85,4 % de réussite moyenne : c'est la borne de Helstrom. Tu retrouveras ce nombre au module suivant.
    other_solutions:
      - |
        h q[0];
        ry(pi / 4) q[0];
        x q[0];
    wrong_answers:
      - note: The rotation goes the wrong way.
        diagnosis: angle
        circuit: |
          ry(-pi / 4) q[0];
      - note: The half angle of the formula is taken for the rotation.
        diagnosis: angle
        circuit: |
          ry(pi / 8) q[0];
      - note: 'Cheat: be certain of the visible box and ignore the other.'
        diagnosis: missing_gate
        circuit: |
          h q[0];
          x q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          role: input
          qubits: [0]
      cases:
        - bodies:
            mystery: ""
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies:
            mystery: h a;
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
    en:
      prompt: |
        The black box `mystery` leaves q[0] in the state |0⟩ or puts it in the state |+⟩. With one qubit and one bit, read `0` for |0⟩ and `1` for |+⟩, with a probability of at least 85% **in each of the two cases**.

        Keep the definition of `mystery` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
      hint: |
        At an angle γ from the north pole, you read 0 with probability cos²(γ/2).
      hints:
        - |
          The arrows are at 0° and 90°. Where should they go so that the first is as near the north as the second is near the south?
        - |
          On either side of the equator, at 45° and 135°. One and the same rotation takes both there.
        - |
          Add an `ry` of 45° between the box and the measurement. The angle is written in radians: 180° is `pi`.
      explanation: |
        `ry(pi / 4)` brings |0⟩ to 45° from the north pole and |+⟩ to 45° from the south pole. Each gives the right answer with probability cos²(π/8), about 85.4%.
      why_it_works: |
        Your measurement shares the error between the two states. None can beat an average success of cos²(π/8) ≈ 85.4%: this is the Helstrom bound. You will meet that number again in the next module.
skills:
  - id: best-guess
    title: Distinguer au mieux deux états non orthogonaux
    en:
      title: Telling non-orthogonal states apart as well as possible
questions:
  - id: predict
    kind: number
    before: true
    quantity: probability
    circuit: example
    key: prob(1?)
    prompt: |
      `q[1]` est dans |+⟩, puis tourne de 15°. Avec quelle probabilité donne-t-il 1 ? Tu peux prendre une calculatrice et garder trois décimales.
    explanation: Sa flèche passe de 90° à 105°. Il donne 0 avec la probabilité cos²(52,5°), donc 1 avec la probabilité sin²(52,5°), environ 0,629.
    en:
      prompt: |
        `q[1]` is in |+⟩, then turns by 15°. With what probability does it give 1? You may use a calculator and keep three decimals.
      explanation: Its arrow goes from 90° to 105°. It gives 0 with probability cos²(52.5°), and so 1 with probability sin²(52.5°), about 0.629.
  - id: best-turn
    kind: number
    draw: {first: [10, 20, 30, 40, 50], gap: [20, 40, 60, 80, 100, 120]}
    where: 2*first + gap < 180
    key: 90 - first - gap/2
    quantity: degrees
    prompt: Sur le cercle de `ry`, où |0⟩ est à 0° et |1⟩ à 180°, un qubit est soit à <<first>>°, soit à <<first + gap>>°, avec la même probabilité. Tu répondras « le premier » si tu lis 0, « le second » si tu lis 1. De combien de degrés, entre 0 et 180, faut-il d'abord le tourner pour te tromper le moins possible ?
    explanation: |
      Après une rotation de <<key>>°, les flèches sont à <<first + key>>° et à <<first + gap + key>>° : chacune est à <<first + key>>° de son pôle.
    slips:
      - answer: 180 - first - gap
        belief: one_state_certain
        why: Le second état est alors reconnu à coup sûr, mais le premier y perd trop. Partage l'erreur entre les deux.
        en:
          why: The second state is then recognised for sure, but the first loses too much. Share the error between the two.
    en:
      prompt: On the circle of `ry`, where |0⟩ is at 0° and |1⟩ at 180°, a qubit is equally likely to be at <<first>>° or at <<first + gap>>°. You will answer "the first" if you read 0, and "the second" if you read 1. By how many degrees, between 0 and 180, should you first turn it to be wrong as rarely as possible?
      explanation: |
        After a turn of <<key>>°, the arrows are at <<first + key>>° and <<first + gap + key>>°: each is <<first + key>>° from its pole.
  - id: copies-would-help
    kind: choice
    prompt: On te donne un seul qubit, dans |0⟩ ou dans |+⟩. Un ami propose de le copier cent fois avec des `cx`, puis de mesurer le tout pour savoir presque à coup sûr. Pourquoi cela échoue-t-il ?
    explanation: Sur |+⟩, les `cx` donnent (|0…0⟩ + |1…1⟩)/√2. Une fois sur deux tu ne lis que des 0, exactement comme pour |0⟩.
    options:
      - text: Les qubits donnent tous le même bit
        right: true
        en:
          text: The qubits all give the same bit
      - text: Il faudrait bien plus de cent copies
        belief: cnot_copies
        why: "Ce ne sont pas des copies de |+⟩, mais des qubits intriqués : en ajouter n'apprend rien."
        en:
          text: It would take far more than a hundred copies
          why: "They are not copies of |+⟩ but entangled qubits: adding more tells you nothing."
      - text: "|0⟩ aussi donne des bits au hasard"
        belief: always_random
        why: "Avec un contrôle à 0, aucun `cx` n'agit : tous les bits valent 0."
        en:
          text: "|0⟩ gives random bits too"
          why: "With its control at 0, no `cx` acts: every bit is 0."
    en:
      prompt: You are given a single qubit, in |0⟩ or |+⟩. A friend suggests copying it a hundred times with `cx` gates, then measuring them all to be almost sure. Why does this fail?
      explanation: On |+⟩, the `cx` gates give (|0…0⟩ + |1…1⟩)/√2. Half the time you read nothing but 0s, exactly as for |0⟩.
