# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Une matrice agit sur un vecteur
concept: |
  Un qubit a une infinité d'états. Faut-il dire ce qu'une porte fait à chacun ? Non, car toute porte est **linéaire** : elle transforme une combinaison en la même combinaison des images. Il suffit donc de connaître l'image de |0⟩ et celle de |1⟩.

  Écris ces deux vecteurs côte à côte, en colonnes : c'est la **matrice** de la porte. H envoie |0⟩ sur [1, 1]/√2 et |1⟩ sur [1, −1]/√2, d'où

  $$H = \frac{1}{\sqrt{2}}\begin{pmatrix} 1 & 1 \\ 1 & -1 \end{pmatrix}$$

  Sur une seule ligne de texte, on donne les lignes l'une après l'autre : X = [[0, 1], [1, 0]] et S = [[1, 0], [0, i]].

  Pour appliquer une matrice à [x, y], prends $x$ fois sa première colonne, plus $y$ fois la seconde :

  $$\begin{pmatrix} a & b \\ c & d \end{pmatrix}\begin{pmatrix} x \\ y \end{pmatrix} = \begin{pmatrix} ax + by \\ cx + dy \end{pmatrix}$$

  Chaque nouvelle amplitude est une somme : c'est là que l'interférence a lieu. Rien n'est conjugué ici.

  La porte Y a pour matrice [[0, −i], [i, 0]]. Que fait-elle de |+⟩ ?
example_circuit: |
  qubit[1] q;
  h q[0];
  y q[0];
what_to_observe: L'état final est [−i, i]/√2, c'est-à-dire −i|−⟩. À la phase globale près, Y a changé |+⟩ en |−⟩.
promises:
  state: {'0': '1', '1': '-1'}
explore: |
  Garde Y seule et demande la vue `matrix` de ton circuit. Essaie d'autres portes, et lis dans chaque colonne ce que devient un état de base.
en:
  title: A matrix acts on a vector
  concept: |
    A qubit has infinitely many states. Must we say what a gate does to each? No, because every gate is **linear**: it turns a combination into the same combination of the images. So it is enough to know the image of |0⟩ and that of |1⟩.

    Write these two vectors side by side, as columns: that is the gate's **matrix**. H takes |0⟩ to [1, 1]/√2 and |1⟩ to [1, −1]/√2, so

    $$H = \frac{1}{\sqrt{2}}\begin{pmatrix} 1 & 1 \\ 1 & -1 \end{pmatrix}$$

    In a single line of text, the rows are given one after the other: X = [[0, 1], [1, 0]] and S = [[1, 0], [0, i]].

    To apply a matrix to [x, y], take $x$ times its first column, plus $y$ times the second:

    $$\begin{pmatrix} a & b \\ c & d \end{pmatrix}\begin{pmatrix} x \\ y \end{pmatrix} = \begin{pmatrix} ax + by \\ cx + dy \end{pmatrix}$$

    Each new amplitude is a sum, and that is where interference takes place. Nothing is conjugated here.

    The Y gate has the matrix [[0, −i], [i, 0]]. What does it make of |+⟩?
  what_to_observe: The final state is [−i, i]/√2, which is −i|−⟩. Up to the global phase, Y has changed |+⟩ into |−⟩.
  explore: |
    Keep Y alone and ask for the `matrix` view of your circuit. Try other gates, and read in each column what becomes of a basis state.
skills:
  - id: matrix-times-vector
    title: Appliquer une matrice à un vecteur
    en:
      title: Applying a matrix to a vector
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Y a pour matrice [[0, −i], [i, 0]]. Quel état ce circuit prépare-t-il ?
    explanation: Y appliquée à [1, 1]/√2 donne la somme de ses colonnes divisée par √2, soit [−i, i]/√2.
    en:
      prompt: Y has the matrix [[0, −i], [i, 0]]. What state does this circuit prepare?
      explanation: Y applied to [1, 1]/√2 gives the sum of its columns divided by √2, which is [−i, i]/√2.
  - id: apply
    kind: state
    up_to: nothing
    draw:
      k: [0, 2, 3]
      n: [-1, 5]
      a: 1..2
      b: [-2, 1, 3]
    let:
      m: '[[1, k], [n, 1]]'
      v: '[a, b]'
    prompt: Applique la matrice <<m>> au vecteur <<v>>.
    key: m v
    slips:
      - answer: transpose(m) v
        belief: transposed
        why: Tu as combiné les lignes. Ce sont les colonnes qui sont les images de |0⟩ et de |1⟩.
        en:
          why: You combined the rows. It is the columns that are the images of |0⟩ and |1⟩.
    explanation: 'On prend <<a>> fois la première colonne, <<m |0⟩>>, plus <<b>> fois la seconde, <<m |1⟩>> : <<key>>.'
    en:
      prompt: Apply the matrix <<m>> to the vector <<v>>.
      explanation: 'Take <<a>> times the first column, <<m |0⟩>>, plus <<b>> times the second, <<m |1⟩>>: <<key>>.'
  - id: from-images
    kind: matrix
    draw:
      k: 0..3
      n: 1..3
    let:
      m: '[[0, i^(k + n)], [i^k, 0]]'
      u: m |0⟩
      w: m |1⟩
    prompt: Une porte envoie |0⟩ sur <<u:ket>> et |1⟩ sur <<w:ket>>. Quelle est sa matrice ?
    key: m
    explanation: 'L''image de |0⟩ est la première colonne, celle de |1⟩ la seconde : <<key>>.'
    en:
      prompt: A gate takes |0⟩ to <<u:ket>> and |1⟩ to <<w:ket>>. What is its matrix?
      explanation: 'The image of |0⟩ is the first column, and that of |1⟩ the second: <<key>>.'
