# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Mesurer dans une autre base
concept: |
  `measure` ne sait poser qu'une question : « |0⟩ ou |1⟩ ? ». Il en existe pourtant une infinité d'autres. Deux états diamétralement opposés sur la sphère de Bloch sont dits **orthogonaux** ; ensemble, ils forment une **base**, et une mesure peut les distinguer à coup sûr. Trois bases portent le nom de leur axe :

  - la base **Z** : |0⟩ et |1⟩ ;
  - la base **X** : |+⟩ et |−⟩ ;
  - la base **Y** : |+i⟩ = (|0⟩ + i|1⟩)/√2 et |−i⟩ = (|0⟩ − i|1⟩)/√2.

  Puisque tu ne peux pas tourner l'appareil de mesure, tourne le qubit. Pour mesurer dans la base formée de |u⟩ et |v⟩ :

  1. trouve le circuit qui **prépare** |u⟩ à partir de |0⟩, et donc |v⟩ à partir de |1⟩ ;
  2. applique son **inverse** : les portes inverses, dans l'ordre inverse ;
  3. mesure. 0 signifie |u⟩, et 1 signifie |v⟩.

  Tu connais le cas de la base X : `h` prépare |+⟩ et |−⟩, et `h` est sa propre inverse, d'où « `h` puis mesure ».

  Un résultat n'est donc pas certain ou aléatoire en soi : tout dépend de la question. |+⟩ répond au hasard dans la base Z, et toujours 0 dans la base X. Mais tu n'as droit qu'à une question : après la mesure, l'état de départ est perdu.

  Pour calculer sans circuit : l'état |ψ⟩ donne la réponse |u⟩ avec la probabilité $|\langle u|\psi\rangle|^2$. Voir le [produit scalaire](lesson:maths/2-3) et les [bases orthonormées](lesson:maths/2-4).
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: Le même état penché sur les deux qubits.
  // en: The same tilted state on both qubits.
  ry(pi / 3) q[0];
  ry(pi / 3) q[1];

  // fr: q[0] est mesuré dans la base penchée, q[1] dans la base Z.
  // en: q[0] is measured in the tilted basis, q[1] in the Z basis.
  ry(-pi / 3) q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` sort environ 75 % du temps et `10` 25 %. Les deux qubits étaient dans le même état, mais q[0], à droite, reçoit la question qui lui convient et répond toujours 0.
promises:
  probabilities:
    "00": 0.75
    "10": 0.25
explore: |
  Ajoute `x q[0];` avant la première rotation pour préparer l'autre état de la base penchée. Mesure ensuite |+i⟩ dans la base Z, puis dans la base X : qu'apprends-tu ?
en:
  title: Measuring in another basis
  concept: |
    `measure` can ask only one question: "|0⟩ or |1⟩?" Yet there are infinitely many others. Two states directly opposite each other on the Bloch sphere are called **orthogonal**; together they form a **basis**, and a measurement can tell them apart without fail. Three bases are named after their axes:

    - the **Z** basis: |0⟩ and |1⟩;
    - the **X** basis: |+⟩ and |−⟩;
    - the **Y** basis: |+i⟩ = (|0⟩ + i|1⟩)/√2 and |−i⟩ = (|0⟩ − i|1⟩)/√2.

    Since you cannot turn the measuring device, turn the qubit. To measure in the basis made of |u⟩ and |v⟩:

    1. find the circuit that **prepares** |u⟩ from |0⟩, and so |v⟩ from |1⟩;
    2. apply its **inverse**: the inverse gates, in reverse order;
    3. measure. 0 means |u⟩, and 1 means |v⟩.

    You know the case of the X basis: `h` prepares |+⟩ and |−⟩, and `h` is its own inverse, hence "`h`, then measure".

    So a result is not certain or random in itself: it all depends on the question. |+⟩ answers at random in the Z basis, and always 0 in the X basis. But you get only one question: after the measurement, the original state is lost.

    To work it out with no circuit: the state |ψ⟩ gives the answer |u⟩ with probability $|\langle u|\psi\rangle|^2$. See the [inner product](lesson:maths/2-3) and [orthonormal bases](lesson:maths/2-4).
  what_to_observe: |
    Run the example: `00` comes up about 75% of the time and `10` 25%. Both qubits were in the same state, but q[0], on the right, is asked the question that suits it and always answers 0.
  explore: |
    Add `x q[0];` before the first rotation to prepare the other state of the tilted basis. Then measure |+i⟩ in the Z basis, and in the X basis: what do you learn?
exercises:
  - id: 2-1-a
    prompt: |
      La boîte noire `mystery` prépare q[0] dans l'état |+i⟩ = (|0⟩ + i|1⟩)/√2 ou dans l'état |−i⟩ = (|0⟩ − i|1⟩)/√2. Avec un qubit et un bit, lis à coup sûr `0` pour |+i⟩ et `1` pour |−i⟩.

      Garde la définition de `mystery` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: Défais la préparation de la base, puis mesure.
    hints:
      - |
        Quelles portes préparent |+i⟩ à partir de |0⟩ ? Que font-elles de |1⟩ ?
      - |
        `h` puis `s` envoient |0⟩ sur |+i⟩ et |1⟩ sur |−i⟩. Défais-les, en commençant par la dernière.
      - |
        Après la boîte, `sdg` te ramène à |+⟩ ou |−⟩. Il reste à mesurer dans la base X.
    starter: |
      gate mystery a {
        h a;
        s a;
      }

      qubit[1] q;
      bit[1] c;

      mystery q[0];

      ___ // fr: À toi. // en: Your turn.

      c[0] = measure q[0];
    solution: |
      sdg q[0];
      h q[0];
    explanation: |
      `sdg` multiplie l'amplitude de |1⟩ par −i : |+i⟩ devient |+⟩ et |−i⟩ devient |−⟩. `h` les envoie ensuite sur |0⟩ et |1⟩, que la mesure distingue.
    why_it_works: |
      Ton circuit amène l'axe Y de la sphère sur l'axe des pôles. Une phase, invisible dans la base Z, est devenue un bit certain : tu as mesuré dans la base Y.
    other_solutions:
      - |
        rx(pi / 2) q[0];
    wrong_answers:
      - note: The gates are inverted but their order is not.
        diagnosis: gate_order
        circuit: |
          h q[0];
          sdg q[0];
      - note: The X basis in place of the Y basis.
        diagnosis: missing_gate
        misconception: measurement-sees-phases
        message: |
          Tu lis `0` ou `1` au hasard dans les deux cas. |+i⟩ et |−i⟩ ne se distinguent ni dans la base Z ni dans la base X : il faut les amener sur |0⟩ et |1⟩ avant de mesurer.
        en:
          message: |
            You read `0` or `1` at random in both cases. Neither the Z basis nor the X basis tells |+i⟩ from |−i⟩: they must be brought to |0⟩ and |1⟩ before you measure.
        circuit: |
          h q[0];
      - note: 'Cheat: write in the answer for the visible box.'
        diagnosis: mismatch
        circuit: |
          reset q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          role: input
          qubits: [0]
      cases:
        - bodies:
            mystery: h a; s a;
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies:
            mystery: h a; sdg a;
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        The black box `mystery` prepares q[0] in the state |+i⟩ = (|0⟩ + i|1⟩)/√2 or in the state |−i⟩ = (|0⟩ − i|1⟩)/√2. With one qubit and one bit, read `0` for |+i⟩ and `1` for |−i⟩, without fail.

        Keep the definition of `mystery` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
      hint: Undo the preparation of the basis, then measure.
      hints:
        - Which gates prepare |+i⟩ from |0⟩? What do they do to |1⟩?
        - |
          `h` then `s` send |0⟩ to |+i⟩ and |1⟩ to |−i⟩. Undo them, starting with the last.
        - |
          After the box, `sdg` brings you back to |+⟩ or |−⟩. What remains is to measure in the X basis.
      explanation: |
        `sdg` multiplies the amplitude of |1⟩ by −i: |+i⟩ becomes |+⟩ and |−i⟩ becomes |−⟩. `h` then sends them to |0⟩ and |1⟩, which the measurement tells apart.
      why_it_works: |
        Your circuit brings the sphere's Y axis onto the axis of the poles. A phase, invisible in the Z basis, has become a definite bit: you have measured in the Y basis.
skills:
  - id: change-of-basis
    title: Mesurer dans une autre base
    en:
      title: Measuring in another basis
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Les deux qubits sont préparés de la même façon, mais pas mesurés dans la même base. Quelle est la probabilité de chaque résultat ?
    explanation: |
      La seconde rotation de `q[0]` défait la première : le bit de droite vaut toujours 0. `q[1]` reste penché et donne 1 avec la probabilité sin²(π/6) = 1/4.
    en:
      prompt: The two qubits are prepared alike, but not measured in the same basis. What is the probability of each result?
      explanation: The second rotation of `q[0]` undoes the first, so the right-hand bit is always 0. `q[1]` stays tilted and gives 1 with probability sin²(π/6) = 1/4.
  - id: in-the-x-basis
    kind: number
    quantity: probability
    draw: {a: 1..4, b: -4..4, answer: ["+", "−"]}
    where: b != 0 and gcd(a, abs(b)) == 1
    let:
      psi: unit([a, b])
      overlap: inner(|<<answer>>⟩, psi)
    key: abs(overlap)^2
    prompt: Tu mesures l'état <<psi:ket>> dans la base X. Quelle est la probabilité de trouver |<<answer>>⟩ ?
    explanation: Après H, l'amplitude de 0 (pour |+⟩) est la somme des deux amplitudes, et celle de 1 (pour |−⟩) leur différence, chacune divisée par √2. Ici on obtient <<overlap>>, dont le carré vaut <<key>>.
    slips:
      - answer: 1/2
        belief: h_randomises
        why: "La base X ne tire pas toujours à pile ou face : les deux amplitudes s'ajoutent ou se retranchent."
        en:
          why: "The X basis is not always a coin toss: the two amplitudes add or subtract."
    en:
      prompt: You measure the state <<psi:ket>> in the X basis. What is the probability of finding |<<answer>>⟩?
      explanation: After H, the amplitude of 0 (for |+⟩) is the sum of the two amplitudes and that of 1 (for |−⟩) their difference, each divided by √2. Here that gives <<overlap>>, whose square is <<key>>.
  - id: one-question-only
    kind: choice
    prompt: Tu mesures |+⟩ dans la base Z et tu lis 1. Tu mesures ensuite le même qubit dans la base X. Que trouves-tu ?
    explanation: La première mesure a laissé |1⟩ = (|+⟩ − |−⟩)/√2. Les deux réponses de la base X ont donc chacune une chance sur deux.
    options:
      - text: "|+⟩ ou |−⟩, au hasard"
        right: true
        en:
          text: "|+⟩ or |−⟩, at random"
      - text: Toujours |+⟩, comme au départ
        belief: measurement_is_passive
        why: La première mesure a remplacé |+⟩ par |1⟩.
        en:
          text: Always |+⟩, as at the start
          why: The first measurement replaced |+⟩ with |1⟩.
      - text: Toujours |−⟩, qui se lit 1
        belief: same_bit_in_every_basis
        why: Une réponse certaine dans la base Z ne fixe pas la réponse dans la base X.
        en:
          text: Always |−⟩, which reads 1
          why: A definite answer in the Z basis does not fix the answer in the X basis.
    en:
      prompt: You measure |+⟩ in the Z basis and read 1. Then you measure the same qubit in the X basis. What do you find?
      explanation: The first measurement left |1⟩ = (|+⟩ − |−⟩)/√2. So the two answers of the X basis each have an even chance.
