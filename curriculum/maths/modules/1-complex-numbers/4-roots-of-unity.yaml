# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Racines de l'unité et interférence
concept: |
  Additionner des nombres complexes, c'est mettre des flèches bout à bout. Deux flèches de longueur 1 donnent une somme de longueur 2 si elles sont alignées, et 0 si elles sont opposées. Entre les deux,

  $$|1 + e^{i\varphi}|^2 = 2 + 2\cos\varphi$$

  Voilà l'**interférence** : on additionne les amplitudes d'abord, et on ne prend le carré du module qu'ensuite.

  Avec plus de flèches, un cas revient sans cesse. Partage le cercle en $N$ parts égales, et pose $\omega = e^{2i\pi/N}$. Les points $1, \omega, \omega^2, \ldots, \omega^{N-1}$ sont les **racines $N$-ièmes de l'unité** : chacune, à la puissance $N$, vaut 1. Pour $N = 4$, ce sont $1, i, -1, -i$.

  Leur somme est nulle, car les flèches forment un polygone fermé. Il en va de même si l'on avance de $k$ parts à chaque pas, sauf quand $k$ est un multiple de $N$ : toutes les flèches valent alors 1, et la somme vaut $N$. La transformée de Fourier repose sur ce tri.

  Dans l'exemple, deux chemins mènent à |0⟩, d'amplitudes $1/2$ et $e^{i\varphi}/2$. À quel point s'annulent-ils ?
example_circuit: |
  qubit[1] q;
  bit[1] c;
  h q[0];
  p(2*pi/3) q[0];
  h q[0];
  c = measure q;
figure: interference
what_to_observe: |
  On lit `0` une fois sur quatre : (2 + 2 cos(2π/3))/4 = 1/4. Additionner les probabilités des deux chemins aurait donné 1/2.
promises:
  probabilities: {'0': 0.25, '1': 0.75}
explore: Fais varier l'angle de 0 à 2π. Pour quels angles les deux résultats sont-ils également probables ?
en:
  title: Roots of unity and interference
  concept: |
    To add complex numbers is to lay arrows end to end. Two arrows of length 1 have a sum of length 2 if they line up, and 0 if they are opposite. In between,

    $$|1 + e^{i\varphi}|^2 = 2 + 2\cos\varphi$$

    That is **interference**: you add the amplitudes first, and only then take the squared modulus.

    With more arrows, one case comes up again and again. Cut the circle into $N$ equal parts, and let $\omega = e^{2i\pi/N}$. The points $1, \omega, \omega^2, \ldots, \omega^{N-1}$ are the **$N$th roots of unity**: each of them, to the power $N$, is 1. For $N = 4$ they are $1, i, -1, -i$.

    Their sum is zero, because the arrows form a closed polygon. The same is true if you move on by $k$ parts at each step, except when $k$ is a multiple of $N$: then every arrow is 1, and the sum is $N$. The Fourier transform rests on this sorting.

    In the example, two paths lead to |0⟩, with amplitudes $1/2$ and $e^{i\varphi}/2$. How far do they cancel?
  what_to_observe: |
    `0` is read one time in four: (2 + 2 cos(2π/3))/4 = 1/4. Adding the two paths' probabilities would have given 1/2.
  explore: Vary the angle from 0 to 2π. At which angles are the two results equally likely?
skills:
  - id: roots-of-unity
    title: Additionner des amplitudes de phases différentes
    en:
      title: Adding amplitudes of different phases
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: L'amplitude de |0⟩ est (1 + e^(2iπ/3))/2, dont le carré du module vaut (2 − 1)/4 = 1/4. Il reste 3/4 pour `1`.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: The amplitude of |0⟩ is (1 + e^(2iπ/3))/2, whose squared modulus is (2 − 1)/4 = 1/4. That leaves 3/4 for `1`.
  - id: two-paths
    kind: number
    quantity: probability
    draw:
      a: 1..2
      b: 1..3
      j: 0..3
      k: 0..2
    let:
      u: a*(i^j)/5
      v: b*(i^k)/5
    prompt: Deux chemins mènent au même résultat, avec les amplitudes <<u>> et <<v>>. Quelle est sa probabilité ?
    key: abs(u + v)^2
    slips:
      - answer: abs(u)^2 + abs(v)^2
        belief: probabilities_add
        why: |
          Tu as ajouté les probabilités des chemins. Ce sont leurs amplitudes qui s'ajoutent, et elles peuvent se renforcer ou se contrarier.
        en:
          why: |
            You added the paths' probabilities. It is their amplitudes that add, and they can reinforce or oppose each other.
    explanation: Les amplitudes s'ajoutent d'abord, ce qui donne <<u + v>>. Le carré de son module vaut <<key>>.
    en:
      prompt: Two paths lead to the same result, with the amplitudes <<u>> and <<v>>. What is its probability?
      explanation: The amplitudes add first, which gives <<u + v>>. Its squared modulus is <<key>>.
  - id: four-arrows
    kind: choice
    draw:
      k: [1, 2, 3, 4, 6, 8, 12]
    prompt: On pose $z = i^{<<k>>}$. Que vaut 1 + z + z² + z³ ?
    options:
      - text: '0'
        right: mod(k, 4) != 0
        belief: roots_always_cancel
        why: 'Quand k est un multiple de 4, z vaut 1 : toutes les flèches pointent du même côté.'
        en:
          why: 'When k is a multiple of 4, z is 1: every arrow points the same way.'
      - text: '4'
        right: mod(k, 4) == 0
        belief: sign_is_irrelevant
        why: 'Chaque terme est de module 1, mais leurs directions diffèrent : leurs longueurs ne s''ajoutent pas.'
        en:
          why: 'Each term has modulus 1, but their directions differ: their lengths do not add.'
      - text: '2'
        belief: probabilities_add
        why: Ce serait la racine de la somme des quatre carrés. Additionne les flèches elles-mêmes.
        en:
          why: That would be the root of the sum of the four squares. Add the arrows themselves.
    explanation: Ici z = <<i^k>>. Les quatre flèches s'annulent, sauf si z = 1, où elles s'alignent.
    en:
      prompt: Let $z = i^{<<k>>}$. What is 1 + z + z² + z³?
      explanation: Here z = <<i^k>>. The four arrows cancel, unless z = 1, when they line up.
