# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Adjointe et matrices unitaires
concept: |
  Toute matrice est-elle une porte ? [[1, 1], [0, 0]] envoie |−⟩ sur le vecteur nul : les probabilités auraient disparu. Une porte doit conserver la norme de tous les états.

  Cela se lit sur ses colonnes, qui sont les images de |0⟩ et de |1⟩ : elles doivent être **de norme 1 et orthogonales entre elles**. Une telle matrice est dite **unitaire**. Elle conserve tous les produits scalaires, si bien qu'aucune porte ne rend deux états plus faciles à distinguer.

  L'**adjointe** $U^\dagger$, lue « U dague », s'obtient en échangeant lignes et colonnes, puis en conjuguant tout. Ses lignes sont les bras des colonnes de $U$. Le produit $U^\dagger U$ contient donc leurs produits scalaires, et la condition devient

  $$U^\dagger U = I$$

  Ainsi **toute porte se défait**, par son adjointe. Celle de S = [[1, 0], [0, i]] est [[1, 0], [0, −i]], la porte `sdg`. H, X, Y et Z sont leurs propres adjointes.

  Pour défaire une suite de portes, on commence par la dernière, comme on ôte ses chaussures avant ses chaussettes : $(BA)^\dagger = A^\dagger B^\dagger$. L'exemple fait-il bien cela ?
example_circuit: |
  qubit[1] q;
  bit[1] c;
  h q[0];
  s q[0];
  h q[0];
  sdg q[0];
  c = measure q;
what_to_observe: |
  Les deux résultats sortent à parts égales : le qubit n'est pas revenu à |0⟩. Les bonnes portes sont là, mais il fallait défaire S avant H.
promises:
  probabilities: {'0': 0.5, '1': 0.5}
explore: Remets les deux dernières portes dans l'ordre. Ajoute un T à l'aller, et ce qu'il faut au retour.
en:
  title: The adjoint, and unitary matrices
  concept: |
    Is every matrix a gate? [[1, 1], [0, 0]] takes |−⟩ to the zero vector: the probabilities would have vanished. A gate must keep the norm of every state.

    You can see this in its columns, which are the images of |0⟩ and |1⟩: they must be **of norm 1 and orthogonal to each other**. Such a matrix is called **unitary**. It keeps all inner products, so that no gate can make two states any easier to tell apart.

    The **adjoint** $U^\dagger$, read “U dagger”, is found by exchanging rows and columns, then conjugating everything. Its rows are the bras of the columns of $U$. The product $U^\dagger U$ therefore holds their inner products, and the condition becomes

    $$U^\dagger U = I$$

    So **every gate can be undone**, by its adjoint. That of S = [[1, 0], [0, i]] is [[1, 0], [0, −i]], the gate `sdg`. H, X, Y and Z are their own adjoints.

    To undo a sequence of gates you start with the last, as you take off your shoes before your socks: $(BA)^\dagger = A^\dagger B^\dagger$. Is that what the example does?
  what_to_observe: |
    Both results come equally often: the qubit has not returned to |0⟩. The right gates are there, but S had to be undone before H.
  explore: Put the last two gates in order. Add a T on the way out, and what it takes on the way back.
skills:
  - id: unitaries
    title: Reconnaître et défaire une matrice unitaire
    en:
      title: Recognising and undoing a unitary matrix
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      Le second H agit sur [1, i]/√2 et donne [1 + i, 1 − i]/2. `sdg` ne change ensuite qu'une phase : il arrive trop tard.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        The second H acts on [1, i]/√2 and gives [1 + i, 1 − i]/2. After that `sdg` changes only a phase: it comes too late.
  - id: adjoint
    kind: matrix
    draw:
      a: 1..3
      b: [-2, 1, 3]
      d: [0, 2, -1]
    let:
      m: '[[1, a + b*i], [d, i]]'
    prompt: Quelle est l'adjointe de <<m>> ?
    key: dag(m)
    explanation: En échangeant lignes et colonnes on obtient <<transpose(m)>>, puis en conjuguant, <<key>>.
    en:
      prompt: What is the adjoint of <<m>>?
      explanation: Exchanging rows and columns gives <<transpose(m)>>, and conjugating then gives <<key>>.
  - id: is-it-a-gate
    kind: choice
    draw:
      k: 0..1
      case:
        - {n: 2, square: 2}
        - {n: 0, square: 2}
        - {n: 2, square: 4}
    let:
      m: '[[1, 1], [i^k, i^(k + n)]]/sqrt(square)'
      u: m |0⟩
      w: m |1⟩
    prompt: La matrice <<m>> est-elle unitaire ?
    options:
      - text: Oui, elle peut servir de porte
        right: n == 2 and square == 2
        belief: any_matrix_is_a_gate
        why: 'Vérifie les deux conditions sur les colonnes : leurs normes, et leur produit scalaire.'
        en:
          text: Yes, it can serve as a gate
          why: 'Check both conditions on the columns: their norms, and their inner product.'
      - text: Non, ses colonnes sont trop courtes
        right: square == 4
        belief: amplitude_as_probability
        why: 'Additionne les carrés des modules d''une colonne : ils font bien 1.'
        en:
          text: No, its columns are too short
          why: 'Add up the squared moduli in a column: they do come to 1.'
      - text: Non, ses colonnes sont parallèles
        right: n == 0
        belief: bra_not_conjugated
        why: Leur produit scalaire est nul, sans oublier de conjuguer la première.
        en:
          text: No, its columns are parallel
          why: Their inner product is zero, if you remember to conjugate the first.
    explanation: |
      Ses colonnes ont pour normes <<norm(u)>> et <<norm(w)>>, et pour produit scalaire <<inner(u, w)>>. Il faut 1, 1 et 0.
    en:
      prompt: Is the matrix <<m>> unitary?
      explanation: |
        Its columns have the norms <<norm(u)>> and <<norm(w)>>, and the inner product <<inner(u, w)>>. They must be 1, 1 and 0.
  - id: wrong-way-back
    kind: line
    draw:
      g: [s, t]
      outer_gate: [x, y]
    circuit: |
      <<outer_gate>> q[0];
      <<g>> q[0];
      h q[0];
      h q[0];
      <<g>> q[0]; => <<g>>dg q[0];
      <<outer_gate>> q[0];
    prompt: Les trois dernières portes devraient défaire les trois premières. Quelle ligne est fautive ?
    goal: operator
    explanation: '<<g:upper>> n''est pas sa propre adjointe : pour la défaire, il faut `<<g>>dg`.'
    en:
      prompt: The last three gates should undo the first three. Which line is at fault?
      explanation: '<<g:upper>> is not its own adjoint: undoing it takes `<<g>>dg`.'
