# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Vecteurs propres
concept: |
  X change |0⟩ en |1⟩, et presque tout état en un autre. Y en a-t-il qu'elle laisse en place ?

  Un vecteur non nul que la matrice $A$ ne fait que multiplier par un nombre est un **vecteur propre**, et ce nombre sa **valeur propre** :

  $$A|v\rangle = \lambda|v\rangle$$

  Pour le vérifier, applique $A$ et compare. Z|1⟩ = −|1⟩ : |1⟩ est propre pour Z, de valeur −1. Tout multiple non nul d'un vecteur propre l'est aussi.

  Pour les trouver, il y a une recette. Les deux valeurs propres de [[a, b], [c, d]] ont pour somme $a + d$, la **trace**, et pour produit $ad - bc$, le **déterminant**. Avec [[2, 1], [1, 2]], la somme est 4 et le produit 3 : ce sont 1 et 3. Résous ensuite la première ligne de $A[x, y] = \lambda[x, y]$. Pour $\lambda = 3$, $2x + y = 3x$ donne $y = x$, d'où le vecteur [1, 1].

  À quoi bon ? Dans une base de vecteurs propres, une matrice ne mélange plus rien : elle multiplie chaque coordonnée par un nombre.

  L'exemple applique X à |−⟩. Que devient-il ?
example_circuit: |
  qubit[1] q;
  h q[0];
  z q[0];
  x q[0];
what_to_observe: |
  L'état passe de [1, −1]/√2 à [−1, 1]/√2 : le même, multiplié par −1. Sur la vue `bloch`, la flèche n'a pas bougé, car elle est sur l'axe de X.
promises:
  state: {'0': '1', '1': '-1'}
explore: Cherche l'autre vecteur propre de X, puis ceux de Y. Pour H, essaie l'état que prépare `ry(pi/4) q[0];`.
en:
  title: Eigenvectors
  concept: |
    X changes |0⟩ into |1⟩, and almost every state into another. Are there any that it leaves in place?

    A vector other than zero that the matrix $A$ only multiplies by a number is an **eigenvector**, and that number is its **eigenvalue**:

    $$A|v\rangle = \lambda|v\rangle$$

    To check, apply $A$ and compare. Z|1⟩ = −|1⟩, so |1⟩ is an eigenvector of Z, with the value −1. Any multiple of an eigenvector but zero is one too.

    To find them, there is a recipe. The two eigenvalues of [[a, b], [c, d]] have the sum $a + d$, the **trace**, and the product $ad - bc$, the **determinant**. For [[2, 1], [1, 2]] the sum is 4 and the product 3, so they are 1 and 3. Then solve the first row of $A[x, y] = \lambda[x, y]$. For $\lambda = 3$, $2x + y = 3x$ gives $y = x$, and so the vector [1, 1].

    What is the use? In a basis of eigenvectors, a matrix no longer mixes anything: it multiplies each coordinate by a number.

    The example applies X to |−⟩. What becomes of it?
  what_to_observe: |
    The state goes from [1, −1]/√2 to [−1, 1]/√2: the same, multiplied by −1. In the `bloch` view the arrow has not moved, because it lies along the axis of X.
  explore: Look for the other eigenvector of X, then those of Y. For H, try the state that `ry(pi/4) q[0];` prepares.
skills:
  - id: eigenvectors
    title: Trouver valeurs propres et vecteurs propres
    en:
      title: Finding eigenvalues and eigenvectors
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    prompt: Les deux premières portes préparent |−⟩. Par quel nombre la troisième multiplie-t-elle cet état ?
    key: inner(|-⟩, state)
    explanation: X échange les amplitudes de [1, −1]/√2, ce qui revient à le multiplier par −1.
    en:
      prompt: The first two gates prepare |−⟩. By what number does the third multiply this state?
      explanation: X exchanges the amplitudes of [1, −1]/√2, which comes to multiplying it by −1.
  - id: largest-eigenvalue
    kind: number
    draw:
      a: -1..4
      shape:
        - {gap: 0, b: 1}
        - {gap: 0, b: 3}
        - {gap: 3, b: 2}
        - {gap: -3, b: 2}
    let:
      m: '[[a, b], [b, a + gap]]'
    prompt: Quelle est la plus grande valeur propre de <<m>> ?
    key: eigmax(m)
    slips:
      - answer: max(a, a + gap)
        belief: diagonal_is_spectrum
        why: La diagonale ne suffit pas, car les autres cases comptent aussi. Passe par la trace et le déterminant.
        en:
          why: The diagonal is not enough, because the other entries count too. Go through the trace and the determinant.
    explanation: |
      La trace vaut <<tr(m)>> et le déterminant <<det(m)>>. Les deux nombres qui ont cette somme et ce produit sont <<eigmin(m)>> et <<key>>.
    en:
      prompt: What is the larger eigenvalue of <<m>>?
      explanation: |
        The trace is <<tr(m)>> and the determinant <<det(m)>>. The two numbers with that sum and that product are <<eigmin(m)>> and <<key>>.
  - id: eigenvector
    kind: state
    up_to: factor
    draw:
      a: 0..2
      k: 0..1
      sign: [1, -1]
    let:
      m: '[[a, conj(i^k)], [i^k, a]]'
      value: a + sign
      z: sign*i^k
    prompt: Donne un vecteur propre de <<m>> pour la valeur propre <<value>>. Inutile de le normaliser.
    key: '[1, z]'
    explanation: La première ligne impose y = <<z>> quand x = 1. Tout multiple non nul de <<[1, z]>> convient.
    en:
      prompt: Give an eigenvector of <<m>> for the eigenvalue <<value>>. There is no need to normalise it.
      explanation: The first row makes y = <<z>> when x = 1. Any multiple of <<[1, z]>> but zero will do.
