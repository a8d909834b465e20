# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Produits de matrices
concept: |
  Applique une porte $A$ à l'état $|v\rangle$, puis une porte $B$. Tu obtiens $B(A|v\rangle)$. Les deux ensemble forment une seule porte, dont la matrice est le **produit** $BA$.

  Remarque l'ordre : **la porte qui agit en premier s'écrit à droite**, au contact du ket. Un circuit se lit de gauche à droite, son produit de droite à gauche.

  Tu sais déjà calculer ce produit. Les colonnes de $A$ sont les images de |0⟩ et de |1⟩ ; applique $B$ à chacune, et tu as celles de $BA$. Par exemple, avec Z = [[1, 0], [0, −1]] :

  $$ZX = \begin{pmatrix} 0 & 1 \\ -1 & 0 \end{pmatrix} \qquad XZ = \begin{pmatrix} 0 & -1 \\ 1 & 0 \end{pmatrix}$$

  Les deux diffèrent. Contrairement aux nombres, les matrices ne **commutent** pas en général. Ici l'écart n'est qu'un signe global, mais il est souvent bien visible.

  La matrice qui ne fait rien, $I$ = [[1, 0], [0, 1]], s'appelle l'**identité**. Dire que deux H s'annulent, c'est écrire $HH = I$ : une seule égalité, qui vaut pour tous les états à la fois.

  Quelle est la matrice de l'exemple, où H agit avant S ?
example_circuit: |
  qubit[1] q;
  h q[0];
  s q[0];
what_to_observe: La vue `matrix` montre SH = [[1, 1], [i, −i]]/√2. Sa première colonne est l'état préparé, [1, i]/√2.
promises:
  state: {'0': '1', '1': i}
explore: Échange les deux portes et compare les matrices. Trouve ensuite deux portes différentes qui commutent.
en:
  title: Products of matrices
  concept: |
    Apply a gate $A$ to the state $|v\rangle$, then a gate $B$. You get $B(A|v\rangle)$. The two together make a single gate, whose matrix is the **product** $BA$.

    Notice the order: **the gate that acts first is written on the right**, next to the ket. A circuit reads from left to right, and its product from right to left.

    You already know how to work out this product. The columns of $A$ are the images of |0⟩ and |1⟩; apply $B$ to each, and you have those of $BA$. For example, with Z = [[1, 0], [0, −1]]:

    $$ZX = \begin{pmatrix} 0 & 1 \\ -1 & 0 \end{pmatrix} \qquad XZ = \begin{pmatrix} 0 & -1 \\ 1 & 0 \end{pmatrix}$$

    The two differ. Unlike numbers, matrices do not in general **commute**. Here the difference is only a global sign, but often it is plain to see.

    The matrix that does nothing, $I$ = [[1, 0], [0, 1]], is called the **identity**. To say that two H gates cancel is to write $HH = I$: one equation, which holds for every state there is.

    What is the matrix of the example, in which H acts before S?
  what_to_observe: The `matrix` view shows SH = [[1, 1], [i, −i]]/√2. Its first column is the state prepared, [1, i]/√2.
  explore: Exchange the two gates and compare the matrices. Then find two different gates that commute.
skills:
  - id: products
    title: Multiplier des matrices dans le bon ordre
    en:
      title: Multiplying matrices in the right order
questions:
  - id: predict
    kind: matrix
    before: true
    circuit: example
    prompt: Quelle est la matrice de ce circuit ?
    explanation: 'C''est SH : S multiplie par i la seconde ligne de H, ce qui donne <<key>>.'
    en:
      prompt: What is the matrix of this circuit?
      explanation: 'It is SH: S multiplies the second row of H by i, which gives <<key>>.'
  - id: two-gates
    kind: matrix
    draw:
      first: [x, y, z, h, s]
      second: [x, y, z, h, s]
    where: first != second
    circuit: |
      <<first>> q[0];
      <<second>> q[0];
    prompt: Quelle est la matrice de ce circuit ?
    explanation: 'La première porte s''écrit à droite : <<second:upper>>·<<first:upper>> = <<key>>.'
    en:
      prompt: What is the matrix of this circuit?
      explanation: 'The first gate stands on the right: <<second:upper>>·<<first:upper>> = <<key>>.'
  - id: build-a-product
    kind: circuit
    draw:
      a: [s, t]
      b: [h]
      d: [x, y, z]
    prompt: Écris un circuit d'un qubit dont la matrice est le produit <<a:upper>>·<<b:upper>>·<<d:upper>>.
    solution: |
      <<d>> q[0];
      <<b>> q[0];
      <<a>> q[0];
    goal: operator
    explanation: 'Le produit se lit depuis la droite : <<d:upper>> agit en premier, <<a:upper>> en dernier.'
    en:
      prompt: Write a one-qubit circuit whose matrix is the product <<a:upper>>·<<b:upper>>·<<d:upper>>.
      explanation: 'The product reads from the right: <<d:upper>> acts first, and <<a:upper>> last.'
