# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Un état comme matrice
concept: |
  Un bra devant un ket, $\langle u|v\rangle$, donne un nombre. Dans l'autre ordre, une colonne multiplie une ligne, et l'on obtient une matrice : le **produit extérieur** $|u\rangle\langle v|$. Sa case en ligne $j$ et colonne $k$ vaut $u_j v_k^*$.

  Fais-le avec un état [a, b] et lui-même. Le résultat, noté $\rho$ (rhô), est sa **matrice densité** :

  $$\rho = |v\rangle\langle v| = \begin{pmatrix} |a|^2 & ab^* \\ ba^* & |b|^2 \end{pmatrix}$$

  Sur la diagonale, tu reconnais les probabilités ; leur somme, la trace, vaut 1. Les deux autres cases, conjuguées l'une de l'autre, sont les **cohérences**. Elles gardent la phase relative, donc tout ce qui pourra encore interférer. Ainsi |+⟩ donne [[1, 1], [1, 1]]/2, et |−⟩ donne [[1, −1], [−1, 1]]/2.

  La phase globale, elle, a disparu : le ket apporte $e^{i\varphi}$, et le bra $e^{-i\varphi}$. Deux vecteurs qu'aucune mesure ne distingue ont la même matrice densité.

  Une porte agit des deux côtés, puisqu'elle transforme le ket et le bra : $\rho$ devient $U\rho U^\dagger$.

  Quelle est la matrice densité de l'état de l'exemple ?
example_circuit: |
  qubit[1] q;
  h q[0];
  s q[0];
what_to_observe: |
  L'état [1, i]/√2 a pour matrice densité [[1, −i], [i, 1]]/2. S n'a pas touché à la diagonale : elle a fait tourner les cohérences.
promises:
  state: {'0': '1', '1': i}
explore: Remplace S par `rz(pi/2) q[0];`. Le vecteur change ; calcule sa matrice densité, et compare.
en:
  title: A state as a matrix
  concept: |
    A bra before a ket, $\langle u|v\rangle$, gives a number. In the other order, a column multiplies a row, and you get a matrix: the **outer product** $|u\rangle\langle v|$. Its entry in row $j$ and column $k$ is $u_j v_k^*$.

    Do this with a state [a, b] and itself. The result, written $\rho$ (rho), is its **density matrix**:

    $$\rho = |v\rangle\langle v| = \begin{pmatrix} |a|^2 & ab^* \\ ba^* & |b|^2 \end{pmatrix}$$

    On the diagonal you will recognise the probabilities; their sum, the trace, is 1. The other two entries, each the conjugate of the other, are the **coherences**. They keep the relative phase, and so all that can still interfere. Thus |+⟩ gives [[1, 1], [1, 1]]/2, and |−⟩ gives [[1, −1], [−1, 1]]/2.

    The global phase has gone: the ket brings $e^{i\varphi}$, and the bra $e^{-i\varphi}$. Two vectors that no measurement can tell apart have the same density matrix.

    A gate acts on both sides, since it changes both the ket and the bra: $\rho$ becomes $U\rho U^\dagger$.

    What is the density matrix of the example's state?
  what_to_observe: |
    The state [1, i]/√2 has the density matrix [[1, −i], [i, 1]]/2. S has not touched the diagonal: it has turned the coherences.
  explore: Put `rz(pi/2) q[0];` in place of S. The vector changes; work out its density matrix, and compare.
skills:
  - id: outer-products
    title: Écrire la matrice densité d'un état
    en:
      title: Writing the density matrix of a state
questions:
  - id: predict
    kind: matrix
    before: true
    circuit: example
    prompt: Quelle est la matrice densité de l'état que prépare ce circuit ?
    key: outer(state, state)
    explanation: L'état est [1, i]/√2. En haut à droite, ab* = −i/2 ; la matrice entière est <<key>>.
    en:
      prompt: What is the density matrix of the state that this circuit prepares?
      explanation: The state is [1, i]/√2. At the top right, ab* = −i/2; the whole matrix is <<key>>.
  - id: density
    kind: matrix
    draw:
      size:
        - {a: 1, b: 2}
        - {a: 2, b: 1}
        - {a: 1, b: 3}
        - {a: 3, b: 1}
        - {a: 3, b: 4}
        - {a: 1, b: 1}
      k: 0..3
    let:
      v: unit([a, b*i^k])
    prompt: Quelle est la matrice densité de l'état <<v:ket>> ?
    key: outer(v, v)
    slips:
      - answer: outer(v, conj(v))
        belief: bra_not_conjugated
        why: Le bra est conjugué. Sans cela, la diagonale ne serait plus faite de probabilités.
        en:
          why: The bra is conjugated. Without that, the diagonal would no longer be made of probabilities.
    explanation: 'Les probabilités vont sur la diagonale, et ab* = <<entry(key, 0, 1)>> en haut à droite : <<key>>.'
    en:
      prompt: What is the density matrix of the state <<v:ket>>?
      explanation: 'The probabilities go on the diagonal, and ab* = <<entry(key, 0, 1)>> at the top right: <<key>>.'
  - id: back-to-a-vector
    kind: state
    draw:
      b: 1..2
      k: 0..3
    let:
      v: unit([1, b*i^k])
      rho: outer(v, v)
    prompt: Quel état a pour matrice densité <<rho>> ?
    key: v
    explanation: La première colonne est [a, b] multiplié par a*. Normalisée, elle donne <<key>>.
    en:
      prompt: Which state has the density matrix <<rho>>?
      explanation: The first column is [a, b] multiplied by a*. Normalised, it gives <<key>>.
