# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Les valeurs propres d'une porte
concept: |
  Une porte conserve les normes. Si elle ne fait que multiplier un état par un nombre, ce nombre est donc de module 1 : **les valeurs propres d'une porte sont des phases**.

  $$U|u\rangle = e^{i\varphi}|u\rangle$$

  Répéter la porte ajoute les angles : $U^k$ multiplie le même état par $e^{ik\varphi}$. De plus, les vecteurs propres d'une porte peuvent toujours être choisis pour former une base orthonormée. Les connaître, avec leurs phases, c'est tout savoir d'elle.

  Mais $e^{i\varphi}$ est ici une phase globale, invisible. Comment la lire ? Mets $U$ sous un contrôle préparé dans |+⟩, la cible étant dans $|u\rangle$. Seul le terme où le contrôle vaut 1 est multiplié :

  $$\frac{|0\rangle + |1\rangle}{\sqrt{2}} \otimes |u\rangle \;\to\; \frac{|0\rangle + e^{i\varphi}|1\rangle}{\sqrt{2}} \otimes |u\rangle$$

  La cible ressort intacte, et c'est le contrôle qui a changé. C'est le **retour de phase**. Un H sur le contrôle fait ensuite interférer ses deux termes : on y lit 0 avec la probabilité $(1 + \cos\varphi)/2$. L'algorithme de Shor lit ainsi une valeur propre, chiffre par chiffre.

  Dans l'exemple, la cible `q[0]` est dans |1⟩.
example_circuit: |
  qubit[2] q;
  bit[2] c;
  x q[0];
  h q[1];
  cp(pi/3) q[1], q[0];
  h q[1];
  c = measure q;
figure: phase_dial
what_to_observe: 'Le chiffre de droite, la cible, reste à 1. Le contrôle donne 0 trois fois sur quatre : (1 + cos(π/3))/2.'
promises:
  probabilities: {"01": 0.75, "11": 0.25}
explore: |
  Ôte le X : |0⟩ est l'autre vecteur propre, de quelle valeur ? Remplace-le par H et regarde ce que la cible devient.
en:
  title: A gate's eigenvalues
  concept: |
    A gate keeps norms. So if it only multiplies a state by a number, that number has modulus 1: **a gate's eigenvalues are phases**.

    $$U|u\rangle = e^{i\varphi}|u\rangle$$

    Repeating the gate adds the angles: $U^k$ multiplies the same state by $e^{ik\varphi}$. What is more, a gate's eigenvectors can always be chosen to form an orthonormal basis. To know them, with their phases, is to know all about it.

    But here $e^{i\varphi}$ is a global phase, which cannot be seen. How do you read it? Put $U$ under a control prepared in |+⟩, with the target in $|u\rangle$. Only the term in which the control is 1 is multiplied:

    $$\frac{|0\rangle + |1\rangle}{\sqrt{2}} \otimes |u\rangle \;\to\; \frac{|0\rangle + e^{i\varphi}|1\rangle}{\sqrt{2}} \otimes |u\rangle$$

    The target comes out untouched, and it is the control that has changed. This is **phase kickback**. An H on the control then makes its two terms interfere: it reads 0 with the probability $(1 + \cos\varphi)/2$. Shor's algorithm reads an eigenvalue in this way, digit by digit.

    In the example, the target `q[0]` is in |1⟩.
  what_to_observe: 'The right-hand digit, the target, stays at 1. The control gives 0 three times in four: (1 + cos(π/3))/2.'
  explore: |
    Take out the X: |0⟩ is the other eigenvector, but with what value? Put H in its place, and see what becomes of the target.
skills:
  - id: eigenphases
    title: Relier une valeur propre à la phase d'un contrôle
    en:
      title: Linking an eigenvalue to a control's phase
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      |1⟩ est propre pour `p`, de phase π/3. La cible reste à 1, et le contrôle lit 0 avec la probabilité (1 + 1/2)/2 = 3/4.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        |1⟩ is an eigenvector of `p`, with the phase π/3. The target stays at 1, and the control reads 0 with the probability (1 + 1/2)/2 = 3/4.
  - id: repeated
    kind: number
    quantity: phase
    draw:
      d: [3, 4, 5, 6, 8]
      n: 2..6
    let:
      angle: pi/d
    prompt: |
      Une porte U multiplie l'état |u⟩ par e^(iφ), avec φ = <<angle>>. Un contrôle dans |+⟩ la commande <<n>> fois sur |u⟩. Quelle phase relative le contrôle reçoit-il, en radians ?
    key: n*angle
    slips:
      - answer: '0'
        belief: control_never_changes
        why: 'La phase ne touche que le terme où le contrôle vaut 1 : c''est bien le contrôle qui change.'
        en:
          why: 'The phase touches only the term in which the control is 1: it is indeed the control that changes.'
    explanation: |
      La cible ne change pas, donc chaque passage ajoute le même angle : <<n>> × <<angle>> = <<n*angle>>, à un tour près.
    en:
      prompt: |
        A gate U multiplies the state |u⟩ by e^(iφ), where φ = <<angle>>. A control in |+⟩ applies it <<n>> times to |u⟩. What relative phase does the control get, in radians?
      explanation: |
        The target does not change, so each pass adds the same angle: <<n>> × <<angle>> = <<n*angle>>, give or take a whole turn.
  - id: could-be-an-eigenvalue
    kind: choice
    draw:
      k: 0..3
    let:
      z: i^k*(3 + 4*i)/5
    prompt: Lequel de ces nombres peut être une valeur propre d'une porte ?
    options:
      - text: <<z>>
        right: true
      - text: <<i^k*(2 + 3*i)/5>>
        belief: moduli_add
        why: Ce sont les carrés des deux parties qui doivent faire 1, pas les parties elles-mêmes.
        en:
          why: It is the squares of the two parts that must come to 1, not the parts themselves.
      - text: <<i^k*(5 + 4*i)/3>>
        belief: square_for_modulus
        why: 'Dans un module, les deux carrés s''ajoutent. Celui-ci dépasse 1 : l''état s''allongerait.'
        en:
          why: 'In a modulus the two squares add. This one is over 1: the state would grow longer.'
    explanation: Une porte conserve la norme, donc ses valeurs propres sont de module 1, comme <<z>>.
    en:
      prompt: Which of these numbers can be an eigenvalue of a gate?
      explanation: A gate keeps the norm, so its eigenvalues have modulus 1, as <<z>> has.
