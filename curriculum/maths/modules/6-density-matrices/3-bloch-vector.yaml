# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Vecteur de Bloch et pureté
concept: |
  La matrice densité d'un qubit est hermitienne et de trace 1. Il ne lui reste que trois nombres réels libres, et les matrices de Pauli les séparent :

  $$\rho = \frac{I + xX + yY + zZ}{2} = \frac{1}{2}\begin{pmatrix} 1 + z & x - iy \\ x + iy & 1 - z \end{pmatrix}$$

  Le point $(x, y, z)$ est le **vecteur de Bloch**, la flèche que dessine la vue `bloch`. Ses coordonnées se mesurent : ce sont les valeurs moyennes $\langle X\rangle$, $\langle Y\rangle$ et $\langle Z\rangle$.

  |0⟩ est au pôle nord, (0, 0, 1), et |1⟩ au pôle sud. |+⟩ est en (1, 0, 0). Deux états orthogonaux sont donc diamétralement opposés, et non à angle droit : d'où les moitiés d'angle des rotations.

  Un état qui a un vecteur est dit **pur**, et sa flèche est de longueur 1. Mélanger, c'est faire la moyenne des flèches, ce qui les raccourcit : les mélanges remplissent l'intérieur de la sphère, avec $I/2$ au centre. Pour une longueur $r$, la **pureté** est

  $$\mathrm{tr}(\rho^2) = \frac{1 + r^2}{2}$$

  Elle va de 1/2 à 1. Une porte fait tourner la flèche sans jamais l'allonger. Où pointe celle de l'exemple ?
example_circuit: |
  qubit[1] q;
  ry(pi/3) q[0];
  s q[0];
what_to_observe: |
  La vue `bloch` donne (0, √3/2, 1/2). `ry` a penché la flèche de π/3 vers l'axe x, puis S l'a tournée d'un quart de tour vers l'axe y. Sa longueur reste 1.
promises:
  state: {'0': sqrt(3), '1': i}
explore: Amène la flèche en (−1, 0, 0), puis en (0, −1, 0). Quels sont ces deux états ?
en:
  title: The Bloch vector, and purity
  concept: |
    A qubit's density matrix is Hermitian and has trace 1. Only three real numbers are left free in it, and the Pauli matrices set them apart:

    $$\rho = \frac{I + xX + yY + zZ}{2} = \frac{1}{2}\begin{pmatrix} 1 + z & x - iy \\ x + iy & 1 - z \end{pmatrix}$$

    The point $(x, y, z)$ is the **Bloch vector**, the arrow that the `bloch` view draws. Its coordinates can be measured: they are the expectation values $\langle X\rangle$, $\langle Y\rangle$ and $\langle Z\rangle$.

    |0⟩ is at the north pole, (0, 0, 1), and |1⟩ at the south pole. |+⟩ is at (1, 0, 0). Two orthogonal states are therefore directly opposite, not at right angles: hence the half angles in rotations.

    A state that has a vector is called **pure**, and its arrow has length 1. To mix is to take the mean of arrows, which shortens them: mixtures fill the inside of the sphere, with $I/2$ at the centre. For a length $r$, the **purity** is

    $$\mathrm{tr}(\rho^2) = \frac{1 + r^2}{2}$$

    It runs from 1/2 to 1. A gate turns the arrow, and never makes it longer. Where does the example's arrow point?
  what_to_observe: |
    The `bloch` view gives (0, √3/2, 1/2). `ry` has tilted the arrow by π/3 towards the x axis, then S has given it a quarter turn towards the y axis. Its length is still 1.
  explore: Bring the arrow to (−1, 0, 0), then to (0, −1, 0). What are these two states?
skills:
  - id: bloch-vector
    title: Lire un vecteur de Bloch et une pureté
    en:
      title: Reading a Bloch vector and a purity
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    prompt: Quelle est la coordonnée y du vecteur de Bloch, à la fin de ce circuit ?
    key: expect(Y, state)
    explanation: 'L''état est [√3/2, i/2]. En bas à gauche de ρ, ba* = i√3/4 doit valoir (x + iy)/2 : donc y = √3/2.'
    en:
      prompt: What is the y coordinate of the Bloch vector at the end of this circuit?
      explanation: 'The state is [√3/2, i/2]. At the bottom left of ρ, ba* = i√3/4 must be (x + iy)/2: so y = √3/2.'
  - id: from-arrow
    kind: matrix
    draw:
      a: [-2, 0, 2]
      b: [-2, 0, 2]
      d: [-2, 0, 2]
    prompt: Quelle matrice densité a pour vecteur de Bloch x = <<a/4>>, y = <<b/4>>, z = <<d/4>> ?
    key: (I + a/4*X + b/4*Y + d/4*Z)/2
    explanation: 'La diagonale est (1 ± z)/2, et la case en bas à gauche (x + iy)/2 : <<key>>.'
    en:
      prompt: Which density matrix has the Bloch vector x = <<a/4>>, y = <<b/4>>, z = <<d/4>>?
      explanation: 'The diagonal is (1 ± z)/2, and the bottom left entry (x + iy)/2: <<key>>.'
  - id: purity
    kind: number
    draw:
      a: 0..4
      d: [-3, 0, 1, 3]
    let:
      rho: (I + a/5*X + d/5*Z)/2
    prompt: Quelle est la pureté de la matrice densité <<rho>> ?
    key: tr(rho rho)
    slips:
      - answer: (1 + d^2/25)/2
        belief: superposition_is_mixture
        why: Tu n'as compté que la diagonale. Les cohérences allongent la flèche, elles aussi.
        en:
          why: You counted only the diagonal. The coherences make the arrow longer too.
    explanation: Ici x = <<a/5>>, y = 0 et z = <<d/5>>, donc r² = <<(a^2 + d^2)/25>> et la pureté vaut <<key>>.
    en:
      prompt: What is the purity of the density matrix <<rho>>?
      explanation: Here x = <<a/5>>, y = 0 and z = <<d/5>>, so r² = <<(a^2 + d^2)/25>> and the purity is <<key>>.
