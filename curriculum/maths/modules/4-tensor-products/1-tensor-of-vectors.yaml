# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Assembler deux qubits
concept: |
  Deux qubits sont préparés chacun de son côté. Quel est le vecteur de l'ensemble ?

  Pour deux pièces de monnaie indépendantes, la probabilité de « pile et face » est le produit des deux probabilités. Il en va de même des amplitudes. Si `q[1]` est dans l'état $a|0\rangle + b|1\rangle$ et `q[0]` dans l'état $c|0\rangle + d|1\rangle$, on développe :

  $$ac|00\rangle + ad|01\rangle + bc|10\rangle + bd|11\rangle$$

  Cette opération est le **produit tensoriel**, noté ⊗ :

  $$[a, b] \otimes [c, d] = [ac, ad, bc, bd]$$

  Retiens le geste : recopie le vecteur de droite une fois par ligne de celui de gauche, multiplié par cette ligne. Ainsi [1, 2] ⊗ [3, 5] = [3, 5, 6, 10]. Et |01⟩ n'est qu'une abréviation de |0⟩ ⊗ |1⟩.

  L'ordre compte. Ici, comme dans les résultats, **`q[0]` s'écrit à droite** ; bien des livres font l'inverse, alors vérifie toujours leur convention.

  Les tailles se multiplient : un troisième qubit fait huit lignes, et trente qubits plus d'un milliard. C'est ce qui rend un ordinateur quantique si coûteux à simuler.
example_circuit: |
  qubit[2] q;
  h q[0];
  s q[0];
  x q[1];
  h q[1];
what_to_observe: |
  L'état est [1, i, −1, −i]/2. Sa seconde moitié répète la première, multipliée par −1 : c'est la marque de `q[1]`, qui est dans |−⟩.
promises:
  state: {"00": '1', "01": i, "10": '-1', "11": -i}
explore: Prépare [1, −1, i, −i]/2 avec les mêmes portes. Qu'as-tu échangé ?
en:
  title: Putting two qubits together
  concept: |
    Two qubits are prepared, each on its own. What is the vector of the pair?

    For two independent coins, the probability of “heads and tails” is the product of the two probabilities. The same goes for amplitudes. If `q[1]` is in the state $a|0\rangle + b|1\rangle$ and `q[0]` in the state $c|0\rangle + d|1\rangle$, you expand:

    $$ac|00\rangle + ad|01\rangle + bc|10\rangle + bd|11\rangle$$

    This operation is the **tensor product**, written ⊗:

    $$[a, b] \otimes [c, d] = [ac, ad, bc, bd]$$

    Remember the move: copy the right-hand vector once for each row of the left-hand one, multiplied by that row. So [1, 2] ⊗ [3, 5] = [3, 5, 6, 10]. And |01⟩ is only short for |0⟩ ⊗ |1⟩.

    Order matters. Here, as in results, **`q[0]` is written on the right**; many books do the opposite, so always check which convention they follow.

    Sizes multiply: a third qubit makes eight rows, and thirty qubits more than a billion. That is what makes a quantum computer so costly to simulate.
  what_to_observe: |
    The state is [1, i, −1, −i]/2. Its second half repeats the first, multiplied by −1: that is the mark of `q[1]`, which is in |−⟩.
  explore: Prepare [1, −1, i, −i]/2 with the same gates. What did you exchange?
skills:
  - id: tensor-of-vectors
    title: Calculer le produit tensoriel de deux vecteurs
    en:
      title: Working out the tensor product of two vectors
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel état ce circuit prépare-t-il ?
    explanation: '`q[1]` est dans [1, −1]/√2 et `q[0]` dans [1, i]/√2. Leur produit tensoriel, dans cet ordre, est <<key>>.'
    en:
      prompt: What state does this circuit prepare?
      explanation: '`q[1]` is in [1, −1]/√2 and `q[0]` in [1, i]/√2. Their tensor product, in that order, is <<key>>.'
  - id: tensor
    kind: state
    up_to: nothing
    draw:
      a: 1..3
      b: [-1, 0, 2]
      m: [1, 4]
      k: 0..2
    let:
      u: '[a, b]'
      v: '[m, 3*i^k]'
    prompt: Calcule <<u>> ⊗ <<v>>.
    key: u ⊗ v
    slips:
      - answer: v ⊗ u
        belief: tensor_order
        why: 'Les facteurs sont inversés : c''est le vecteur de droite qu''on recopie.'
        en:
          why: 'The factors are the wrong way round: it is the right-hand vector that is copied.'
    explanation: 'On recopie le vecteur de droite multiplié par <<a>>, puis par <<b>> : <<key>>.'
    en:
      prompt: Work out <<u>> ⊗ <<v>>.
      explanation: 'Copy the right-hand vector multiplied by <<a>>, then by <<b>>: <<key>>.'
  - id: one-outcome
    kind: number
    quantity: probability
    draw:
      n: 0..3
      j: [1, 3]
      k: [1, 4]
    let:
      u: '[sqrt(j/4), sqrt(1 - j/4)]'
      v: '[sqrt(k/5), sqrt(1 - k/5)]'
    prompt: |
      `q[1]` est dans l'état <<u:ket>> et `q[0]` dans l'état <<v:ket>>. Quelle est la probabilité de lire `<<n:bits2>>` ?
    key: entry(u ⊗ v, n)^2
    slips:
      - answer: entry(v ⊗ u, n)^2
        belief: bit_order
        why: 'Tu as lu les chiffres à l''envers : `q[0]` est à droite.'
        en:
          why: 'You read the digits backwards: `q[0]` is on the right.'
    explanation: |
      Le chiffre de gauche, celui de `q[1]`, a la probabilité <<entry(u, bit(n, 1))^2>>, et celui de droite <<entry(v, bit(n, 0))^2>>. Leur produit vaut <<key>>.
    en:
      prompt: |
        `q[1]` is in the state <<u:ket>> and `q[0]` in the state <<v:ket>>. What is the probability of reading `<<n:bits2>>`?
      explanation: |
        The left-hand digit, that of `q[1]`, has the probability <<entry(u, bit(n, 1))^2>>, and the right-hand one <<entry(v, bit(n, 0))^2>>. Their product is <<key>>.
