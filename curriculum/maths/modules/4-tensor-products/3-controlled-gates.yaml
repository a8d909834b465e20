# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Portes contrôlées
concept: |
  Une porte contrôlée applique $U$ à sa cible là où le contrôle vaut 1, et ne fait rien ailleurs. Elle ne mesure pas le contrôle : c'est une matrice comme une autre, qu'on écrit colonne par colonne.

  Prenons `q[1]` pour contrôle. Les deux premières lignes, `00` et `01`, sont celles où il vaut 0, et les deux dernières celles où il vaut 1. La matrice est donc faite de deux blocs :

  $$\begin{pmatrix} I & 0 \\ 0 & U \end{pmatrix}$$

  Avec `q[0]` pour contrôle, c'est la même idée, mais $U$ agit entre les lignes `01` et `11`. En OpenQASM, `ctrl @` contrôle n'importe quelle porte, et `negctrl @` la fait agir là où le contrôle vaut 0.

  Ce n'est en général pas un produit $A \otimes B$ : ce qui arrive à un qubit dépend de l'autre. C'est pourquoi elle peut intriquer.

  Regarde enfin ce que devient une phase globale. Seules, $U$ et $-U$ sont indiscernables. Sous un contrôle, le signe ne touche plus que la moitié des lignes, et devient une **phase relative**, portée par le contrôle.

  L'exemple contrôle `rz` d'un tour complet, dont la matrice est $-I$. Il ne fait rien de visible à la cible. Ne fait-il rien du tout ?
example_circuit: |
  qubit[2] q;
  bit[2] c;
  h q[1];
  crz(2*pi) q[1], q[0];
  h q[1];
  c = measure q;
what_to_observe: |
  On lit toujours `10`. La matrice a pour diagonale 1, 1, −1, −1 : c'est un Z sur le contrôle, qui passe de |+⟩ à |−⟩.
promises:
  probabilities: {"10": 1}
explore: |
  Compare les matrices de `crz(pi) q[1], q[0];` et de `cz q[1], q[0];`. Quelle porte sur le contrôle rattrape la différence ?
en:
  title: Controlled gates
  concept: |
    A controlled gate applies $U$ to its target wherever the control is 1, and does nothing elsewhere. It does not measure the control: it is a matrix like any other, which you write column by column.

    Take `q[1]` as the control. The first two rows, `00` and `01`, are those where it is 0, and the last two those where it is 1. So the matrix is made of two blocks:

    $$\begin{pmatrix} I & 0 \\ 0 & U \end{pmatrix}$$

    With `q[0]` as the control the idea is the same, but $U$ acts between the rows `01` and `11`. In OpenQASM, `ctrl @` controls any gate, and `negctrl @` makes it act where the control is 0.

    In general this is not a product $A \otimes B$: what happens to one qubit depends on the other. That is why it can entangle.

    Lastly, see what becomes of a global phase. Alone, $U$ and $-U$ cannot be told apart. Under a control, the sign touches only half the rows, and becomes a **relative phase**, carried by the control.

    The example controls `rz` through a whole turn, whose matrix is $-I$. It does nothing visible to the target. Does it do nothing at all?
  what_to_observe: |
    `10` is always read. The matrix has the diagonal 1, 1, −1, −1: it is a Z on the control, which goes from |+⟩ to |−⟩.
  explore: |
    Compare the matrices of `crz(pi) q[1], q[0];` and `cz q[1], q[0];`. Which gate on the control makes up the difference?
skills:
  - id: controlled-gates
    title: Écrire la matrice d'une porte contrôlée
    en:
      title: Writing the matrix of a controlled gate
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      `rz` d'angle 2π a pour matrice −I, et `crz` en est la version contrôlée. Quelle est la probabilité de chaque résultat ?
    explanation: 'Le signe moins ne touche que le terme où `q[1]` vaut 1. |+⟩ devient |−⟩, que H change en |1⟩ : on lit `10`.'
    en:
      prompt: '`rz` through 2π has the matrix −I, and `crz` is its controlled form. What is the probability of each result?'
      explanation: |
        The minus sign touches only the term in which `q[1]` is 1. |+⟩ becomes |−⟩, which H changes into |1⟩: `10` is read.
  - id: controlled-matrix
    kind: matrix
    draw:
      g: [x, y, z, s, sdg, h]
      kind_of: [ctrl, negctrl]
      roles:
        - {a: 0, b: 1}
        - {a: 1, b: 0}
    circuit: |
      <<kind_of>> @ <<g>> q[<<a>>], q[<<b>>];
    prompt: Quelle est la matrice 4 × 4 de ce circuit ? Les lignes sont dans l'ordre `00`, `01`, `10`, `11`.
    explanation: 'La porte agit entre les deux lignes où le contrôle a la valeur voulue, et laisse les deux autres : <<key>>.'
    en:
      prompt: What is the 4 × 4 matrix of this circuit? The rows are in the order `00`, `01`, `10`, `11`.
      explanation: |
        The gate acts between the two rows in which the control has the value wanted, and leaves the other two: <<key>>.
  - id: phase-under-control
    kind: choice
    prompt: Deux portes d'un qubit vérifient V = iU. Que dire de leurs versions contrôlées ?
    options:
      - text: Elles diffèrent d'un S sur le contrôle
        right: true
        en:
          text: They differ by an S on the control
      - text: Elles ne diffèrent que d'une phase globale
        belief: phase_stays_global
        why: 'Là où le contrôle vaut 0, rien n''est multiplié par i : la phase n''est plus globale.'
        en:
          text: They differ only by a global phase
          why: 'Where the control is 0, nothing is multiplied by i: the phase is no longer global.'
      - text: Elles diffèrent d'un S sur la cible
        belief: control_never_changes
        why: Le facteur i ne dépend pas de la valeur de la cible, mais de celle du contrôle.
        en:
          text: They differ by an S on the target
          why: The factor i depends on the control's value, not on the target's.
    explanation: Le facteur i ne touche que les lignes où le contrôle vaut 1. C'est exactement ce que fait S sur le contrôle.
    en:
      prompt: Two gates on one qubit have V = iU. What can be said of their controlled forms?
      explanation: The factor i touches only the rows in which the control is 1. That is exactly what S does on the control.
