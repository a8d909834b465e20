# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: La norme
concept: |
  Le vecteur [3, 4] peut-il être l'état d'un qubit ? Ses probabilités seraient 9 et 16, alors qu'elles doivent faire 1 en tout.

  La longueur d'un vecteur, sa **norme**, se calcule comme chez Pythagore, avec le carré du module de chaque ligne :

  $$\|v\| = \sqrt{|v_0|^2 + |v_1|^2 + \cdots}$$

  Un état est un vecteur de norme 1 : c'est exactement dire que ses probabilités font 1. Tout autre vecteur non nul se **normalise**, en le divisant par sa norme. [3, 4] a pour norme 5, et devient [3/5, 4/5]. Voilà d'où viennent tous ces $\sqrt{2}$ : c'est la norme de [1, 1].

  N'oublie pas les modules. La norme de [1, i] est $\sqrt{1 + 1}$ ; en prenant les simples carrés, tu trouverais 0.

  Après normalisation, il reste une liberté. Multiplier le vecteur entier par $e^{i\varphi}$ ne change aucun module, ni maintenant ni après d'autres portes : cette **phase globale** ne se voit jamais.

  Comme $\cos^2 + \sin^2 = 1$, le vecteur $[\cos(\theta/2), \sin(\theta/2)]$ est toujours de norme 1. C'est l'état que `ry` prépare à partir de |0⟩, pour l'angle $\theta$.
example_circuit: |
  qubit[1] q;
  bit[1] c;
  ry(pi/3) q[0];
  c = measure q;
what_to_observe: 'L''état est [√3/2, 1/2]. Les amplitudes ne font pas 1, mais leurs carrés, si : 3/4 pour `0` et 1/4 pour `1`.'
promises:
  probabilities: {'0': 0.75, '1': 0.25}
explore: 'Prépare [3/5, 4/5], avec l''angle `2*arccos(0.6)`. Cherche un angle qui change la norme : en existe-t-il un ?'
en:
  title: The norm
  concept: |
    Can the vector [3, 4] be the state of a qubit? Its probabilities would be 9 and 16, when they must come to 1 in all.

    The length of a vector, its **norm**, is worked out as Pythagoras would, with the squared modulus of each row:

    $$\|v\| = \sqrt{|v_0|^2 + |v_1|^2 + \cdots}$$

    A state is a vector of norm 1, which is just to say that its probabilities come to 1. Any other vector but zero can be **normalised**, by dividing it by its norm. [3, 4] has norm 5, and becomes [3/5, 4/5]. That is where every $\sqrt{2}$ comes from: it is the norm of [1, 1].

    Do not forget the moduli. The norm of [1, i] is $\sqrt{1 + 1}$; with plain squares you would find 0.

    After normalising, one freedom is left. Multiplying the whole vector by $e^{i\varphi}$ changes no modulus, either now or after more gates: this **global phase** can never be seen.

    Since $\cos^2 + \sin^2 = 1$, the vector $[\cos(\theta/2), \sin(\theta/2)]$ always has norm 1. It is the state that `ry` prepares from |0⟩, for the angle $\theta$.
  what_to_observe: 'The state is [√3/2, 1/2]. The amplitudes do not come to 1, but their squares do: 3/4 for `0` and 1/4 for `1`.'
  explore: 'Prepare [3/5, 4/5], with the angle `2*arccos(0.6)`. Look for an angle that changes the norm: is there one?'
skills:
  - id: norm
    title: Normaliser un vecteur
    en:
      title: Normalising a vector
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: Les amplitudes sont cos(π/6) = √3/2 et sin(π/6) = 1/2, de carrés 3/4 et 1/4.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: The amplitudes are cos(π/6) = √3/2 and sin(π/6) = 1/2, whose squares are 3/4 and 1/4.
  - id: norm
    kind: number
    draw:
      a: 1..4
      m: 0..2
      n: [-2, 1]
    let:
      z: m + n*i
    prompt: Quelle est la norme du vecteur [<<a>>, <<z>>] ?
    key: norm([a, z])
    slips:
      - answer: key^2
        belief: norm_squared
        why: 'C''est le carré de la norme : il reste à en prendre la racine.'
        en:
          why: 'That is the norm squared: the root is still to be taken.'
      - answer: a + abs(z)
        belief: moduli_add
        why: Ce sont les carrés des modules qui s'ajoutent, comme chez Pythagore.
        en:
          why: It is the squared moduli that add, as in Pythagoras.
    explanation: Les carrés des modules valent <<a^2>> et <<abs(z)^2>>. La racine de leur somme est <<key>>.
    en:
      prompt: What is the norm of the vector [<<a>>, <<z>>]?
      explanation: The squared moduli are <<a^2>> and <<abs(z)^2>>. The root of their sum is <<key>>.
  - id: normalise-then-read
    kind: probabilities
    draw:
      a: 1..5
      b: [-3, -1, 1, 2, 4]
    prompt: |
      On normalise le vecteur [<<a>>, <<b*i>>] pour en faire l'état d'un qubit. Quelle est la probabilité de chaque résultat ?
    key: '[a^2, b^2]/(a^2 + b^2)'
    explanation: Le carré de la norme vaut <<a^2 + b^2>>. Chaque probabilité est le carré d'un module, divisé par ce total.
    en:
      prompt: The vector [<<a>>, <<b*i>>] is normalised to make it a qubit's state. What is the probability of each result?
      explanation: The squared norm is <<a^2 + b^2>>. Each probability is a squared modulus, divided by that total.
