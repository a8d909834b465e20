# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Les valeurs moyennes
concept: |
  Sur une machine bruitée, un tir isolé ne prouve rien. Beaucoup d'algorithmes actuels cherchent donc une **valeur moyenne**, estimée sur des milliers de tirs.

  Mesure un qubit, et compte +1 quand tu lis 0, −1 quand tu lis 1. La moyenne se note ⟨Z⟩ :

  ⟨Z⟩ = P(0) − P(1)

  C'est la coordonnée z du qubit sur la sphère de Bloch, et la [valeur moyenne](lesson:maths/5-4) de Z. La machine ne mesure que selon cet axe. Pour un autre, tourne le qubit juste avant la mesure, de façon que **l'état qui compte +1 arrive sur |0⟩** :

  - selon x, c'est |+⟩ qui compte +1, et `h` l'envoie sur |0⟩ ;
  - selon y, c'est (|0⟩ + i|1⟩)/√2 : à toi de trouver comment l'y envoyer.

  Avec plusieurs qubits, on choisit un axe pour chacun et on **multiplie** leurs ±1. Ainsi ⟨X₀Z₁⟩ est la moyenne du produit, quand q[0] est mesuré selon x et q[1] selon z. Le produit vaut +1 si les deux bits sont égaux, et −1 sinon : seule leur **parité** compte. Tu peux la calculer après coup, ou dans le circuit, pour ne lire qu'un bit.

  Ces produits s'appellent des **chaînes de Pauli**. On les écrit aussi sans indices, q[0] à droite, avec I pour un qubit ignoré : X₀Z₁ devient ZX, et Z₀ seul devient IZ. Ils sont précieux parce que toute grandeur, l'énergie d'une molécule par exemple, s'écrit comme une somme pondérée de telles chaînes. On estime chaque terme avec son circuit, puis on additionne.

  La précision se paie en tirs : avec n tirs, l'incertitude est de l'ordre de 1/√n. Une décimale de plus en demande cent fois plus.
example_circuit: |
  qubit[2] q;
  bit[1] c;

  ry(pi/6) q[0];
  cx q[0], q[1];

  // fr: Les deux qubits selon x, puis leur parité.
  // en: Both qubits along x, then their parity.
  h q[0];
  h q[1];
  cx q[0], q[1];
  c[0] = measure q[1];
what_to_observe: |
  Lance l'exemple : la parité vaut `0` dans 75 % des cas et `1` dans 25 % des cas. Pour l'état que préparent les deux premières portes, ⟨X₀X₁⟩ = 0,75 − 0,25 = 0,5. Refais le calcul avec tes propres tirs : de combien t'en écartes-tu ?
promises:
  probabilities: {"0": 0.75, "1": 0.25}
explore: |
  Retire les deux `h` pour obtenir ⟨Z₀Z₁⟩. Remets-les et retire le dernier `cx` : tu mesures ⟨X₁⟩. La moyenne d'un produit est-elle le produit des moyennes ?
en:
  title: Expectation values
  concept: |
    On a noisy machine, a single shot proves nothing. So many of today's algorithms look for an **expectation value**, an average estimated over thousands of shots.

    Measure a qubit, and score +1 when you read 0, −1 when you read 1. The average is written ⟨Z⟩:

    ⟨Z⟩ = P(0) − P(1)

    It is the qubit's z coordinate on the Bloch sphere, and the [expectation value](lesson:maths/5-4) of Z. The machine measures along that axis only. For another one, turn the qubit just before measuring, so that **the state that counts as +1 lands on |0⟩**:

    - along x it is |+⟩ that counts as +1, and `h` sends it to |0⟩;
    - along y it is (|0⟩ + i|1⟩)/√2: finding how to send it there is up to you.

    With several qubits, you choose an axis for each and **multiply** their ±1s. So ⟨X₀Z₁⟩ is the average of the product when q[0] is measured along x and q[1] along z. The product is +1 if the two bits are equal, and −1 if not: only their **parity** matters. You can work it out afterwards, or within the circuit, so as to read just one bit.

    These products are called **Pauli strings**. They are also written without subscripts, with q[0] on the right and I for a qubit that is ignored: X₀Z₁ becomes ZX, and Z₀ alone becomes IZ. They are valuable because any quantity, such as the energy of a molecule, can be written as a weighted sum of them. You estimate each term with its own circuit, then add up.

    Precision is paid for in shots: with n shots, the uncertainty is around 1/√n. One more decimal place takes a hundred times as many.
  what_to_observe: |
    Run the example: the parity is `0` 75% of the time and `1` 25% of the time. For the state that the first two gates prepare, ⟨X₀X₁⟩ = 0.75 − 0.25 = 0.5. Redo the sum with your own shots: how far off are you?
  explore: |
    Remove the two `h` gates to get ⟨Z₀Z₁⟩. Put them back and remove the last `cx`: you are measuring ⟨X₁⟩. Is the average of a product the product of the averages?
exercises:
  - id: 9-3-a
    prompt: |
      La boîte noire `prepare` met q[0] et q[1] dans un état inconnu. Construis le circuit qui estime ⟨X₀Y₁⟩, avec q[0] selon x et q[1] selon y. Ton unique bit doit valoir 0 quand le produit est +1, et 1 quand il est −1, de sorte que P(0) − P(1) = ⟨X₀Y₁⟩.

      Déclare 2 qubits et 1 bit, qui vient d'une mesure faite en dernier. Garde la définition de `prepare`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[0], q[1], dans cet ordre.

      Les probabilités sont vérifiées dans 7 cas cachés, à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quelle porte de phase change (|0⟩ + i|1⟩)/√2 en un état que tu sais déjà envoyer sur |0⟩ ? Attention au sens.
    hints:
      - |
        Quelles portes faut-il à q[0] pour être lu selon x ? Et à q[1] pour être lu selon y ?
      - |
        Les changements de base viennent d'abord, chacun sur son qubit. Ensuite seulement, un `cx` rassemble la parité dans sa cible.
      - |
        `h` sur q[0] ; `sdg` puis `h` sur q[1] ; un `cx` de q[0] vers q[1], et la mesure de q[1].
    starter: |
      gate prepare a, b {
        h a;
        h b;
        s b;
      }

      qubit[2] q;
      bit[1] c;

      prepare q[0], q[1];
      ___ // fr: À toi. // en: Your turn.
      ___ c[0] = measure q[1];
    solution: |
      h q[0];
      sdg q[1];
      h q[1];
      cx q[0], q[1];
      c[0] = measure q[1];
    explanation: |
      `h` change la réponse de q[0] selon x en un 0 ou un 1 ordinaire. `sdg` puis `h` font de même pour q[1] selon y. Le `cx` dépose leur parité dans q[1] : 0 si les deux signes sont égaux, donc si leur produit vaut +1.
    why_it_works: |
      Ton circuit ramène la question « que vaut X₀Y₁ ? » à la lecture d'un seul bit, quel que soit l'état. La même recette, changer de base puis prendre la parité, mesure n'importe quelle chaîne de Pauli.
    en:
      prompt: |
        The black box `prepare` puts q[0] and q[1] in an unknown state. Build the circuit that estimates ⟨X₀Y₁⟩, with q[0] along x and q[1] along y. Your one bit must be 0 when the product is +1, and 1 when it is −1, so that P(0) − P(1) = ⟨X₀Y₁⟩.

        Declare 2 qubits and 1 bit, which comes from a measurement made last. Keep the definition of `prepare`, whose body the grader replaces, and call it exactly once, with no modifier or condition, as the first operation on q[0], q[1], in that order.

        Probabilities are checked in 7 hidden cases, to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which phase gate turns (|0⟩ + i|1⟩)/√2 into a state that you can already send to |0⟩? Mind the direction.
      hints:
        - |
          Which gates does q[0] need in order to be read along x? And q[1], to be read along y?
        - |
          The changes of basis come first, each on its own qubit. Only then does a `cx` gather the parity in its target.
        - |
          `h` on q[0]; `sdg` then `h` on q[1]; a `cx` from q[0] to q[1], and the measurement of q[1].
      explanation: |
        `h` turns the answer of q[0] along x into an ordinary 0 or 1. `sdg` then `h` do the same for q[1] along y. The `cx` puts their parity in q[1]: 0 if the two signs are equal, that is, if their product is +1.
      why_it_works: |
        Your circuit reduces the question "what is X₀Y₁?" to reading a single bit, whatever the state. The same recipe, change basis and then take the parity, measures any Pauli string.
    other_solutions:
      - |
        cy q[0], q[1];
        h q[0];
        c[0] = measure q[0];
    wrong_answers:
      - note: "`s` for `sdg`, which measures along −y."
        diagnosis: wrong_gate
        circuit: |
          h q[0];
          s q[1];
          h q[1];
          cx q[0], q[1];
          c[0] = measure q[1];
      - note: "The two gates of the y basis in the wrong order."
        diagnosis: gate_order
        circuit: |
          h q[0];
          h q[1];
          sdg q[1];
          cx q[0], q[1];
          c[0] = measure q[1];
      - note: "Cheat: reads one qubit only, which is enough for the starter's state."
        diagnosis: missing_gate
        circuit: |
          h q[0];
          c[0] = measure q[0];
    criteria:
      qubits: 2
      no_other_outcomes: true
      boxes:
        - name: prepare
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies: {prepare: "h a; h b; s b;"}
          distribution: {"0": 1}
        - bodies: {prepare: "h a; h b; sdg b;"}
          distribution: {"1": 1}
        - bodies: {prepare: "x a; h a; h b; s b;"}
          distribution: {"1": 1}
        - bodies: {prepare: "x a; h a; h b; sdg b;"}
          distribution: {"0": 1}
        - bodies: {prepare: ""}
          distribution: {"0": 0.5, "1": 0.5}
        - bodies: {prepare: "h a; cx a, b; s b;"}
          distribution: {"0": 1}
        - bodies: {prepare: "ry(pi/6) a; cx a, b; s b;"}
          distribution: {"0": 0.75, "1": 0.25}
skills:
  - id: pauli-averages
    title: Estimer la moyenne d'une chaîne de Pauli
    en:
      title: Estimating the average of a Pauli string
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Les deux premières portes de ce circuit préparent un état. Quelle moyenne de cet état la différence P(0) − P(1) donne-t-elle ?
    options:
      - text: ⟨X₀X₁⟩
        right: true
      - text: ⟨Z₀Z₁⟩
        belief: basis_change_ignored
        why: Les `h` ont amené l'axe x de chaque qubit sur l'axe que la machine mesure.
        en:
          why: The `h` gates have brought each qubit's x axis onto the axis that the machine measures.
      - text: ⟨X₁⟩
        belief: only_the_measured_qubit_counts
        why: Seul `q[1]` est mesuré, mais le dernier `cx` y a ajouté le bit de `q[0]`.
        en:
          why: Only `q[1]` is measured, but the last `cx` has added the bit of `q[0]` to it.
      - text: ⟨X₀⟩ × ⟨X₁⟩
        belief: average_of_product
        why: La parité multiplie les ±1 à chaque tir, avant la moyenne. Pour des qubits corrélés, cela change tout.
        en:
          why: The parity multiplies the ±1s in each shot, before averaging. For correlated qubits, that makes all the difference.
    explanation: |
      Chaque qubit est lu selon x, et le bit mesuré est la parité des deux : 0 quand leur produit vaut +1.
    en:
      prompt: The first two gates of this circuit prepare a state. Which average of that state does the difference P(0) − P(1) give?
      explanation: |
        Each qubit is read along x, and the measured bit is the parity of the two: 0 when their product is +1.
  - id: from-counts
    kind: number
    draw: {a: [10, 25, 40], b: [5, 15, 30], d: [10, 20, 25]}
    let: {rest: 100 - a - b - d}
    prompt: Tu mesures deux qubits selon z, 100 fois. Tu lis `00` <<a>> fois, `01` <<b>> fois, `10` <<rest>> fois et `11` <<d>> fois. Quelle est ton estimation de ⟨Z₀Z₁⟩ ?
    key: (a + d - b - rest)/100
    slips:
      - answer: (a + d)/100
        belief: average_is_probability
        why: C'est la fréquence des bits égaux. Les autres tirs comptent −1, et non 0.
        en:
          why: That is how often the bits are equal. The other shots count as −1, not 0.
      - answer: (a - d)/100
        belief: ones_count_negative
        why: |
          `11` compte (−1) × (−1) = +1, et les bits différents comptent −1.
        en:
          why: |
            `11` counts as (−1) × (−1) = +1, and unequal bits count as −1.
    explanation: <<a + d>> tirs ont des bits égaux et comptent +1 ; les <<b + rest>> autres comptent −1. La moyenne vaut <<key:decimal>>.
    en:
      prompt: You measure two qubits along z, 100 times. You read `00` <<a>> times, `01` <<b>> times, `10` <<rest>> times and `11` <<d>> times. What is your estimate of ⟨Z₀Z₁⟩?
      explanation: <<a + d>> shots have equal bits and count as +1; the other <<b + rest>> count as −1. The average is <<key:decimal>>.
  - id: price-of-precision
    kind: number
    draw: {n: [100, 400, 1000], f: [2, 3, 5]}
    prompt: Tu estimes une valeur moyenne avec <<n>> tirs. Combien de tirs faut-il, en tout, pour diviser l'incertitude statistique par <<f>> ?
    key: n*f^2
    slips:
      - answer: n*f
        belief: precision_is_linear
        why: L'incertitude ne baisse que comme la racine carrée du nombre de tirs.
        en:
          why: The uncertainty falls only as the square root of the number of shots.
    explanation: |
      Elle varie comme 1/√n : il faut <<f^2>> fois plus de tirs. Cela ne retire rien aux erreurs des portes.
    en:
      prompt: You estimate an average from <<n>> shots. How many shots does it take, in all, to divide the statistical uncertainty by <<f>>?
      explanation: It goes as 1/√n, so it takes <<f^2>> times as many shots. That does nothing about the errors of the gates.
