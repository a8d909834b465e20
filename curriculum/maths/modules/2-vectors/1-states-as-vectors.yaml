# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Un état est un vecteur
concept: |
  Un qubit a deux amplitudes. Range-les dans une colonne, celle de |0⟩ en haut, et tu obtiens un **vecteur** :

  $$a|0\rangle + b|1\rangle = \begin{pmatrix} a \\ b \end{pmatrix}$$

  Pour gagner de la place, on écrit aussi [a, b]. Ainsi |0⟩ = [1, 0] et |1⟩ = [0, 1]. Attention : |0⟩ n'est pas le vecteur nul, son 0 n'est qu'une étiquette.

  Deux opérations suffisent. On **additionne** deux vecteurs ligne par ligne : [1, 2] + [3, −2] = [4, 0]. On **multiplie** un vecteur par un nombre en multipliant chaque ligne : i × [1, i] = [i, −1]. Le résultat de ces deux opérations s'appelle une **combinaison linéaire**, et « superposition » ne veut rien dire de plus.

  Une superposition dépend donc du point de vue. |+⟩ est une combinaison de |0⟩ et de |1⟩, mais |0⟩ est tout autant une combinaison de |+⟩ = [1, 1]/√2 et de |−⟩ = [1, −1]/√2.

  Avec $n$ qubits, il y a une ligne par résultat possible, soit $2^n$ lignes, rangées dans l'ordre des nombres binaires : `00`, `01`, `10`, `11`. Rappelle-toi que `q[0]` est le chiffre de droite. Où tombent les amplitudes de l'exemple ?
example_circuit: |
  qubit[2] q;
  x q[0];
  h q[1];
what_to_observe: |
  Le vecteur est [0, 1, 0, 1]/√2. Les lignes 1 et 3, en comptant depuis 0, sont `01` et `11` : celles où `q[0]` vaut 1.
promises:
  state: {"01": '1', "11": '1'}
explore: |
  Échange les rôles des deux qubits et prévois le nouveau vecteur. Ajoute ensuite un troisième qubit : combien de lignes ?
en:
  title: A state is a vector
  concept: |
    A qubit has two amplitudes. Put them in a column, that of |0⟩ on top, and you have a **vector**:

    $$a|0\rangle + b|1\rangle = \begin{pmatrix} a \\ b \end{pmatrix}$$

    To save room, we also write [a, b]. So |0⟩ = [1, 0] and |1⟩ = [0, 1]. Take care: |0⟩ is not the zero vector, and its 0 is only a label.

    Two operations are enough. You **add** two vectors row by row: [1, 2] + [3, −2] = [4, 0]. You **multiply** a vector by a number by multiplying each row: i × [1, i] = [i, −1]. What these two operations give is called a **linear combination**, and “superposition” means nothing more.

    A superposition therefore depends on your point of view. |+⟩ is a combination of |0⟩ and |1⟩, but |0⟩ is just as much a combination of |+⟩ = [1, 1]/√2 and |−⟩ = [1, −1]/√2.

    With $n$ qubits there is one row for each possible result, so $2^n$ rows, in the order of the binary numbers: `00`, `01`, `10`, `11`. Remember that `q[0]` is the right-hand digit. Where do the example's amplitudes fall?
  what_to_observe: 'The vector is [0, 1, 0, 1]/√2. Rows 1 and 3, counting from 0, are `01` and `11`: those where `q[0]` is 1.'
  explore: 'Exchange the two qubits'' roles and predict the new vector. Then add a third qubit: how many rows?'
skills:
  - id: states-as-vectors
    title: Passer d'un ket à un vecteur, et les combiner
    en:
      title: Going from kets to vectors, and combining them
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Donne les quatre amplitudes de l'état que prépare ce circuit.
    explanation: 'Le chiffre de droite vaut 1, celui de gauche 0 ou 1 : l''état est <<key>>.'
    en:
      prompt: Give the four amplitudes of the state that this circuit prepares.
      explanation: 'The right-hand digit is 1, and the left-hand one 0 or 1: the state is <<key>>.'
  - id: combine
    kind: state
    up_to: nothing
    draw:
      k: 2..3
      a: 1..3
      b: [-1, 2]
      m: [1, 5]
    let:
      u: '[a, i]'
      v: '[m, b*i]'
    prompt: Avec u = <<u>> et v = <<v>>, calcule le vecteur <<k>>u − v.
    key: k*u - v
    explanation: 'On multiplie chaque ligne de u par <<k>>, puis on soustrait ligne par ligne : <<key>>.'
    en:
      prompt: With u = <<u>> and v = <<v>>, work out the vector <<k>>u − v.
      explanation: 'Multiply each row of u by <<k>>, then subtract row by row: <<key>>.'
  - id: how-many-rows
    kind: number
    draw:
      n: 3..10
    prompt: Combien d'amplitudes compte le vecteur d'état de <<n>> qubits ?
    key: 2^n
    slips:
      - answer: 2*n
        belief: two_n_amplitudes
        why: |
          Les amplitudes appartiennent aux résultats du registre entier, pas à chaque qubit : un qubit de plus les multiplie par deux.
        en:
          why: 'Amplitudes belong to the whole register''s results, not to each qubit: one more qubit multiplies them by two.'
    explanation: 'Une par résultat possible, et chaque qubit double leur nombre : 2^<<n>> = <<key>>.'
    en:
      prompt: How many amplitudes has the state vector of <<n>> qubits?
      explanation: 'One for each possible result, and each qubit doubles their number: 2^<<n>> = <<key>>.'
