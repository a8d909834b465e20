# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Bases orthonormées
concept: |
  Deux états sont **orthogonaux** quand leur produit scalaire est nul : le test de l'un ne dit jamais oui à l'autre. Ce sont les seuls qu'une mesure distingue à coup sûr. |0⟩ et |1⟩ le sont, |+⟩ et |−⟩ aussi ; |0⟩ et |+⟩ ne le sont pas.

  Pour trouver un vecteur orthogonal à [a, b], échange les lignes, conjugue, et change un signe : $[-b^*, a^*]$.

  Deux états orthogonaux $|u\rangle$ et $|w\rangle$ d'un qubit forment une **base orthonormée** : deux axes perpendiculaires, de longueur 1. Tout état s'écrit d'une seule façon sur ces axes, et il n'y a aucune équation à résoudre, car ses coordonnées sont des produits scalaires :

  $$|v\rangle = \langle u|v\rangle\,|u\rangle + \langle w|v\rangle\,|w\rangle$$

  **Mesurer dans cette base**, c'est demander « $u$ ou $w$ ? ». Les probabilités sont les carrés des modules des deux coordonnées, et elles font 1.

  Une machine ne mesure que dans la base |0⟩, |1⟩. Pour une autre, on tourne d'abord ses axes vers ceux-là. H envoie |+⟩ sur |0⟩ et |−⟩ sur |1⟩. L'exemple pose ainsi la question « plus ou moins ? » à l'état [3/5, 4/5].
example_circuit: |
  qubit[1] q;
  bit[1] c;
  ry(2*arccos(0.6)) q[0];
  h q[0];
  c = measure q;
what_to_observe: |
  On lit `0` dans 98 % des tirs. Cet état, très incertain dans la base |0⟩, |1⟩, est presque |+⟩ : le hasard dépend de la question posée.
promises:
  probabilities: {'0': 0.98, '1': 0.02}
explore: |
  Remplace H par une porte qui mesure dans la base formée de [3/5, 4/5] et de son orthogonal. Le résultat devient certain.
en:
  title: Orthonormal bases
  concept: |
    Two states are **orthogonal** when their inner product is zero: the test for one never says yes to the other. They are the only ones that a measurement can tell apart for certain. |0⟩ and |1⟩ are, and so are |+⟩ and |−⟩; |0⟩ and |+⟩ are not.

    To find a vector orthogonal to [a, b], exchange the rows, conjugate, and change one sign: $[-b^*, a^*]$.

    Two orthogonal states $|u\rangle$ and $|w\rangle$ of a qubit form an **orthonormal basis**: two perpendicular axes, each of length 1. Any state can be written in just one way along these axes, and there is no equation to solve, because its coordinates are inner products:

    $$|v\rangle = \langle u|v\rangle\,|u\rangle + \langle w|v\rangle\,|w\rangle$$

    To **measure in this basis** is to ask “$u$ or $w$?”. The probabilities are the squared moduli of the two coordinates, and they come to 1.

    A machine measures only in the basis |0⟩, |1⟩. For another, you first turn its axes onto those. H takes |+⟩ to |0⟩ and |−⟩ to |1⟩. In this way the example puts the question “plus or minus?” to the state [3/5, 4/5].
  what_to_observe: |
    `0` is read in 98% of shots. This state, very uncertain in the basis |0⟩, |1⟩, is almost |+⟩: how random it is depends on the question asked.
  explore: |
    In place of H, put a gate that measures in the basis made of [3/5, 4/5] and its orthogonal. The result becomes certain.
skills:
  - id: orthonormal-bases
    title: Écrire et mesurer un état dans une autre base
    en:
      title: Writing and measuring a state in another basis
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: La première porte prépare [3/5, 4/5]. Quelle est la probabilité de chaque résultat ?
    explanation: Les coordonnées sur |+⟩ et |−⟩ sont 7/(5√2) et −1/(5√2), de carrés 49/50 et 1/50.
    en:
      prompt: The first gate prepares [3/5, 4/5]. What is the probability of each result?
      explanation: The coordinates along |+⟩ and |−⟩ are 7/(5√2) and −1/(5√2), whose squares are 49/50 and 1/50.
  - id: orthogonal
    kind: state
    up_to: factor
    draw:
      a: [1, 3, 5]
      b: [1, 2, 4]
      k: 0..3
    let:
      z: b*i^k
      v: '[a, z]'
    prompt: Donne un vecteur non nul orthogonal à <<v>>. Inutile de le normaliser.
    key: '[-conj(z), a]'
    slips:
      - answer: '[-z, a]'
        belief: bra_not_conjugated
        why: |
          Cela marcherait avec des nombres réels. Le produit scalaire conjugue son premier vecteur : il faut en tenir compte.
        en:
          why: That would work with real numbers. The inner product conjugates its first vector, and you must allow for that.
    explanation: |
      En échangeant les lignes, en conjuguant et en changeant un signe, on trouve <<[-conj(z), a]>>. Tous ses multiples conviennent.
    en:
      prompt: Give a vector other than zero that is orthogonal to <<v>>. There is no need to normalise it.
      explanation: Exchanging the rows, conjugating and changing one sign gives <<[-conj(z), a]>>. Any multiple of it will do.
  - id: plus-or-minus
    kind: number
    quantity: probability
    draw:
      a: 1..3
      b: [-2, -1, 1, 2]
    let:
      v: unit([a, b])
    prompt: On mesure l'état <<v:ket>> dans la base |+⟩, |−⟩. Quelle est la probabilité de trouver |−⟩ ?
    key: (a - b)^2/(2*(a^2 + b^2))
    slips:
      - answer: b^2/(a^2 + b^2)
        belief: basis_is_irrelevant
        why: C'est la probabilité de |1⟩, dans la base habituelle. Une autre base a d'autres coordonnées.
        en:
          why: That is the probability of |1⟩, in the usual basis. Another basis has other coordinates.
    explanation: |
      La coordonnée ⟨−|v⟩ est la différence des deux amplitudes, divisée par √2. Le carré de son module vaut <<key>>.
    en:
      prompt: The state <<v:ket>> is measured in the basis |+⟩, |−⟩. What is the probability of finding |−⟩?
      explanation: The coordinate ⟨−|v⟩ is the difference of the two amplitudes, divided by √2. Its squared modulus is <<key>>.
