# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Matrices de Pauli et rotations
concept: |
  X, Y et Z s'appellent les **matrices de Pauli** :

  $$X = \begin{pmatrix} 0 & 1 \\ 1 & 0 \end{pmatrix} \quad Y = \begin{pmatrix} 0 & -i \\ i & 0 \end{pmatrix} \quad Z = \begin{pmatrix} 1 & 0 \\ 0 & -1 \end{pmatrix}$$

  Leurs produits tiennent en trois règles. Le carré de chacune est $I$. En tournant dans l'ordre, $XY = iZ$, $YZ = iX$ et $ZX = iY$. Et en échanger deux différentes change le signe : $YX = -XY$.

  Chacune est un demi-tour autour d'un axe. Comment n'en faire qu'une partie ? Puisque $(iX)^2 = -I$, la matrice $iX$ se comporte comme le nombre $i$, et l'on peut imiter $e^{-i\varphi} = \cos\varphi - i\sin\varphi$ :

  $$R_X(\theta) = \cos\frac{\theta}{2}\,I - i\sin\frac{\theta}{2}\,X$$

  C'est la porte `rx`, et la même formule avec Y ou Z donne `ry` et `rz`. On la note aussi $e^{-i\theta X/2}$. Comme pour les phases, deux rotations autour du même axe ajoutent leurs angles.

  Note la moitié d'angle : $R_X(\pi) = -iX$, qui est X à une phase globale près. Toute porte d'un qubit est ainsi une rotation autour d'un certain axe, à une phase globale près. Que donne un quart de tour ?
example_circuit: |
  qubit[1] q;
  rx(pi/2) q[0];
what_to_observe: |
  L'état est [1, −i]/√2 : cos(π/4) fois |0⟩, moins i sin(π/4) fois X|0⟩. Sur la vue `bloch`, la flèche a fait un quart de tour autour de l'axe x.
promises:
  state: {'0': '1', '1': -i}
explore: |
  Regarde la matrice de `rx(2*pi) q[0];`. Un tour complet donne-t-il vraiment I ? Une mesure pourrait-elle le remarquer ?
en:
  title: Pauli matrices and rotations
  concept: |
    X, Y and Z are called the **Pauli matrices**:

    $$X = \begin{pmatrix} 0 & 1 \\ 1 & 0 \end{pmatrix} \quad Y = \begin{pmatrix} 0 & -i \\ i & 0 \end{pmatrix} \quad Z = \begin{pmatrix} 1 & 0 \\ 0 & -1 \end{pmatrix}$$

    Their products come down to three rules. The square of each is $I$. Going round in order, $XY = iZ$, $YZ = iX$ and $ZX = iY$. And exchanging two different ones changes the sign: $YX = -XY$.

    Each is a half turn about an axis. How can you make only part of one? Since $(iX)^2 = -I$, the matrix $iX$ behaves like the number $i$, and we can imitate $e^{-i\varphi} = \cos\varphi - i\sin\varphi$:

    $$R_X(\theta) = \cos\frac{\theta}{2}\,I - i\sin\frac{\theta}{2}\,X$$

    That is the gate `rx`, and the same formula with Y or Z gives `ry` and `rz`. It is also written $e^{-i\theta X/2}$. As with phases, two rotations about the same axis add their angles.

    Notice the half angle: $R_X(\pi) = -iX$, which is X up to a global phase. In the same way, every gate on one qubit is a rotation about some axis, up to a global phase. What does a quarter turn give?
  what_to_observe: |
    The state is [1, −i]/√2: cos(π/4) times |0⟩, minus i sin(π/4) times X|0⟩. In the `bloch` view, the arrow has made a quarter turn about the x axis.
  explore: Look at the matrix of `rx(2*pi) q[0];`. Does a whole turn really give I? Could a measurement notice?
skills:
  - id: rotations
    title: Calculer avec les matrices de Pauli et leurs rotations
    en:
      title: Calculating with Pauli matrices and their rotations
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel état ce circuit prépare-t-il ?
    explanation: La formule donne cos(π/4)|0⟩ − i sin(π/4)|1⟩, soit <<key>>.
    en:
      prompt: What state does this circuit prepare?
      explanation: The formula gives cos(π/4)|0⟩ − i sin(π/4)|1⟩, which is <<key>>.
  - id: pauli-product
    kind: matrix
    draw:
      a: [x, y, z]
      b: [x, y, z]
      d: [x, y, z]
    prompt: Quelle matrice vaut le produit <<a:upper>>·<<b:upper>>·<<d:upper>> ?
    key: a b d
    explanation: Les deux premiers facteurs donnent <<a b>>. Multipliés par <<d:upper>> à droite, ils font <<key>>.
    en:
      prompt: What matrix is the product <<a:upper>>·<<b:upper>>·<<d:upper>>?
      explanation: The first two factors give <<a b>>. Multiplied by <<d:upper>> on the right, they make <<key>>.
  - id: angles-add
    kind: number
    quantity: probability
    draw:
      g: [rx, ry]
      j: 1..3
      k: [-1, 1, 2, 3, 5]
    let:
      first: j*pi/6
      second: k*pi/6
      total: first + second
    where: mod(j + k, 2) == 0 or j + k == 3
    circuit: |
      <<g>>(<<first>>) q[0];
      <<g>>(<<second>>) q[0];
      c = measure q;
    prompt: Quelle est la probabilité de lire `1` ?
    key: prob(1)
    slips:
      - answer: sin(total)^2
        belief: half_angle
        why: 'Il manque la moitié : une rotation de θ donne l''amplitude sin(θ/2).'
        en:
          why: 'The half is missing: a rotation by θ gives the amplitude sin(θ/2).'
    explanation: Les angles s'ajoutent, ce qui fait <<total>>. La probabilité est le carré du sinus de la moitié, <<key>>.
    en:
      prompt: What is the probability of reading `1`?
      explanation: The angles add, which makes <<total>>. The probability is the square of the sine of half that, <<key>>.
