# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Les valeurs moyennes
concept: |
  Sur une machine bruitée, un tir isolé ne prouve rien. Beaucoup d'algorithmes actuels cherchent donc une **valeur moyenne**, estimée sur des milliers de tirs.

  Mesure un qubit, et compte +1 quand tu lis 0, −1 quand tu lis 1. La moyenne se note ⟨Z⟩ :

  ⟨Z⟩ = P(0) − P(1)

  C'est la coordonnée z du qubit sur la sphère de Bloch. La machine ne mesure que selon cet axe ; pour les deux autres, tourne le qubit juste avant la mesure :

  - pour ⟨X⟩, applique `h`, qui envoie |+⟩ sur |0⟩ ;
  - pour ⟨Y⟩, applique `sdg` (l'inverse de `s`) puis `h`, ce qui envoie (|0⟩ + i|1⟩)/√2 sur |0⟩.

  Avec plusieurs qubits, on choisit un axe pour chacun et on **multiplie** leurs ±1. Ainsi ⟨X₀Z₁⟩ est la moyenne du produit, quand q[0] est mesuré selon x et q[1] selon z. Le produit vaut +1 si les deux bits sont égaux, et −1 sinon : seule leur **parité** compte. Tu peux la calculer après coup, ou la faire calculer par un `cx` et ne lire qu'un bit.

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

    It is the qubit's z coordinate on the Bloch sphere. The machine measures along this axis only; for the other two, turn the qubit just before measuring:

    - for ⟨X⟩, apply `h`, which sends |+⟩ to |0⟩;
    - for ⟨Y⟩, apply `sdg` (the inverse of `s`) and then `h`, which sends (|0⟩ + i|1⟩)/√2 to |0⟩.

    With several qubits, you choose an axis for each and **multiply** their ±1 scores. So ⟨X₀Z₁⟩ is the average of the product when q[0] is measured along x and q[1] along z. The product is +1 if the two bits are equal, and −1 if not: only their **parity** matters. You can work it out afterwards, or have a `cx` work it out and read just one bit.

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

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Amène l'axe de chaque qubit sur z, puis mesure la parité des deux.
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

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Bring each qubit's axis onto z, then measure the parity of the two.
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
