# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Des portes côte à côte
concept: |
  Un état de deux qubits a quatre lignes : une porte sur lui est donc une matrice 4 × 4, même si elle ne touche qu'un qubit. Laquelle ?

  Faire $A$ sur `q[1]` et $B$ sur `q[0]` se note $A \otimes B$. Sur des qubits préparés séparément, chacune agit de son côté :

  $$(A \otimes B)(|u\rangle \otimes |v\rangle) = A|u\rangle \otimes B|v\rangle$$

  Le geste est celui des vecteurs. Remplace chaque nombre de la matrice de gauche par toute la matrice de droite, multipliée par ce nombre :

  $$\begin{pmatrix} a & b \\ c & d \end{pmatrix} \otimes B = \begin{pmatrix} aB & bB \\ cB & dB \end{pmatrix}$$

  Un qubit laissé tranquille reçoit $I$. Ainsi Z sur `q[0]` seul est $I \otimes Z$, dont la diagonale est 1, −1, 1, −1 : un signe moins partout où le chiffre de droite vaut 1. Ses autres cases sont nulles.

  Ne confonds pas les deux produits. $BA$ met des portes **l'une après l'autre**, et garde la taille. $A \otimes B$ les met **côte à côte**, et multiplie les tailles. Des portes sur des qubits différents commutent toujours.

  Quelle est la matrice d'un X sur `q[1]` ?
example_circuit: |
  qubit[2] q;
  id q[0];
  x q[1];
what_to_observe: |
  La vue `matrix` montre X ⊗ I : deux blocs I hors de la diagonale. Elle échange `00` avec `10`, et `01` avec `11`.
promises:
  state: {"10": '1'}
explore: Mets le X sur l'autre qubit, puis sur les deux. Prévois ensuite les signes de H ⊗ H.
en:
  title: Gates side by side
  concept: |
    A state of two qubits has four rows, so a gate on it is a 4 × 4 matrix, even if it touches only one qubit. Which one?

    Doing $A$ to `q[1]` and $B$ to `q[0]` is written $A \otimes B$. On qubits that were prepared separately, each acts on its own side:

    $$(A \otimes B)(|u\rangle \otimes |v\rangle) = A|u\rangle \otimes B|v\rangle$$

    The move is the same as for vectors. Replace each number of the left-hand matrix by the whole right-hand matrix, multiplied by that number:

    $$\begin{pmatrix} a & b \\ c & d \end{pmatrix} \otimes B = \begin{pmatrix} aB & bB \\ cB & dB \end{pmatrix}$$

    A qubit that is left alone gets $I$. So Z on `q[0]` only is $I \otimes Z$, whose diagonal is 1, −1, 1, −1: a minus sign wherever the right-hand digit is 1. Its other entries are zero.

    Do not confuse the two products. $BA$ puts gates **one after the other**, and keeps the size. $A \otimes B$ puts them **side by side**, and multiplies the sizes. Gates on different qubits always commute.

    What is the matrix of an X on `q[1]`?
  what_to_observe: 'The `matrix` view shows X ⊗ I: two blocks I off the diagonal. It exchanges `00` with `10`, and `01` with `11`.'
  explore: Put the X on the other qubit, then on both. Then predict the signs of H ⊗ H.
skills:
  - id: tensor-of-matrices
    title: Calculer le produit tensoriel de deux matrices
    en:
      title: Working out the tensor product of two matrices
questions:
  - id: predict
    kind: matrix
    before: true
    circuit: example
    prompt: Quelle est la matrice 4 × 4 de ce circuit ? `id` ne fait rien.
    explanation: '`q[1]` s''écrit à gauche : c''est X ⊗ I = <<key>>.'
    en:
      prompt: What is the 4 × 4 matrix of this circuit? `id` does nothing.
      explanation: '`q[1]` is written on the left: it is X ⊗ I = <<key>>.'
  - id: side-by-side
    kind: matrix
    draw:
      left: [x, y, z, s, sdg]
      right: [x, y, z, s, sdg]
    circuit: |
      <<right>> q[0];
      <<left>> q[1];
    prompt: Quelle est la matrice 4 × 4 de ce circuit ?
    explanation: 'La porte de `q[1]` s''écrit à gauche : <<left:upper>> ⊗ <<right:upper>> = <<key>>.'
    en:
      prompt: What is the 4 × 4 matrix of this circuit?
      explanation: 'The gate on `q[1]` is written on the left: <<left:upper>> ⊗ <<right:upper>> = <<key>>.'
  - id: act-on-a-ket
    kind: state
    draw:
      pair:
        - {left: h, right: x}
        - {left: x, right: h}
        - {left: h, right: h}
      bits: ["00", "01", "10", "11"]
    prompt: Calcule (<<left:upper>> ⊗ <<right:upper>>)|<<bits>>⟩, sans écrire la grande matrice.
    key: (left ⊗ right) |<<bits>>⟩
    explanation: |
      <<left:upper>> agit sur le chiffre de gauche et <<right:upper>> sur celui de droite, puis on développe : <<key>>.
    en:
      prompt: Work out (<<left:upper>> ⊗ <<right:upper>>)|<<bits>>⟩, without writing out the large matrix.
      explanation: |
        <<left:upper>> acts on the left-hand digit and <<right:upper>> on the right-hand one, and then you expand: <<key>>.
