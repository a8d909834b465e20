# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Module et conjugué
concept: |
  Une probabilité est un nombre réel entre 0 et 1. Comment en tirer une d'une amplitude comme $i/2$, dont le carré vaut −1/4 ?

  On ne regarde que sa distance à l'origine. Pour $z = a + bi$, Pythagore donne cette longueur, le **module** :

  $$|z| = \sqrt{a^2 + b^2}$$

  La probabilité d'un résultat est le **carré du module** de son amplitude, $|z|^2 = a^2 + b^2$. Pour $i/2$, cela fait 1/4.

  Il y a un moyen commode de le calculer. Le **conjugué** de $z$, noté $z^*$, est son reflet dans l'axe horizontal : $z^* = a - bi$. Développe le produit, et les termes en $i$ disparaissent :

  $$z^* z = (a - bi)(a + bi) = a^2 + b^2 = |z|^2$$

  Le conjugué sert aussi à diviser. Multiplie le haut et le bas par le conjugué du bas, qui devient réel : $1/(2 + i) = (2 - i)/5$.

  La porte SX, racine carrée de X, envoie |0⟩ sur un état dont les amplitudes sont $(1 + i)/2$ et $(1 - i)/2$. Aucune n'est réelle. Que lira-t-on ?
example_circuit: |
  qubit[1] q;
  bit[1] c;
  sx q[0];
  c = measure q;
what_to_observe: |
  Chaque résultat sort une fois sur deux : (1/2)² + (1/2)² = 1/2 pour les deux amplitudes. Un nombre et son conjugué ont le même module.
promises:
  probabilities: {'0': 0.5, '1': 0.5}
explore: |
  Mets deux portes SX. Retrouve le résultat à la main : l'amplitude de |0⟩ devient la somme des carrés de (1 + i)/2 et de (1 − i)/2.
en:
  title: Modulus and conjugate
  concept: |
    A probability is a real number between 0 and 1. How do you get one from an amplitude such as $i/2$, whose square is −1/4?

    You look only at its distance from the origin. For $z = a + bi$, Pythagoras gives that length, the **modulus**:

    $$|z| = \sqrt{a^2 + b^2}$$

    The probability of a result is the **squared modulus** of its amplitude, $|z|^2 = a^2 + b^2$. For $i/2$, that makes 1/4.

    There is a handy way to work it out. The **conjugate** of $z$, written $z^*$, is its reflection in the horizontal axis: $z^* = a - bi$. Expand the product, and the terms in $i$ vanish:

    $$z^* z = (a - bi)(a + bi) = a^2 + b^2 = |z|^2$$

    The conjugate also lets you divide. Multiply top and bottom by the conjugate of the bottom, which then becomes real: $1/(2 + i) = (2 - i)/5$.

    The SX gate, a square root of X, takes |0⟩ to a state whose amplitudes are $(1 + i)/2$ and $(1 - i)/2$. Neither is real. What will be read?
  what_to_observe: |
    Each result comes half the time: (1/2)² + (1/2)² = 1/2 for both amplitudes. A number and its conjugate have the same modulus.
  explore: |
    Put two SX gates. Find the result by hand: the amplitude of |0⟩ becomes the sum of the squares of (1 + i)/2 and (1 − i)/2.
skills:
  - id: modulus-and-conjugate
    title: Passer d'une amplitude complexe à une probabilité
    en:
      title: From a complex amplitude to a probability
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      SX donne à |0⟩ l'amplitude (1 + i)/2 et à |1⟩ l'amplitude (1 − i)/2. Quelle est la probabilité de chaque résultat ?
    explanation: Les deux amplitudes ont pour carré du module 1/4 + 1/4 = 1/2.
    en:
      prompt: SX gives |0⟩ the amplitude (1 + i)/2 and |1⟩ the amplitude (1 − i)/2. What is the probability of each result?
      explanation: Both amplitudes have a squared modulus of 1/4 + 1/4 = 1/2.
  - id: probability
    kind: number
    quantity: probability
    draw:
      a: 1..3
      b: [-3, -2, -1, 1, 2]
      d: [4, 5]
    where: a^2 + b^2 < d^2
    prompt: Un résultat a pour amplitude (<<a + b*i>>)/<<d>>. Quelle est sa probabilité ?
    key: (a^2 + b^2)/d^2
    slips:
      - answer: ((a + b*i)/d)^2
        belief: square_for_modulus
        why: C'est le carré de l'amplitude. Il faut la multiplier par son conjugué, pas par elle-même.
        en:
          why: That is the amplitude squared. Multiply it by its conjugate, not by itself.
      - answer: (a^2 - b^2)/d^2
        belief: square_for_modulus
        why: 'Dans un module, les deux carrés s''ajoutent : le i n''y entre pas.'
        en:
          why: 'In a modulus the two squares add: the i plays no part.'
    explanation: Le carré du module est (<<a^2>> + <<b^2>>)/<<d^2>> = <<key>>.
    en:
      prompt: A result has the amplitude (<<a + b*i>>)/<<d>>. What is its probability?
      explanation: The squared modulus is (<<a^2>> + <<b^2>>)/<<d^2>> = <<key>>.
  - id: inverse
    kind: number
    draw:
      a: 1..3
      b: [-2, -1, 1, 2]
    let:
      z: a + b*i
    prompt: Écris 1/(<<z>>) sous la forme a + bi.
    key: 1/z
    explanation: 'En multipliant le haut et le bas par <<conj(z)>>, le bas devient <<abs(z)^2>> : on obtient <<key>>.'
    en:
      prompt: Write 1/(<<z>>) in the form a + bi.
      explanation: Multiplying top and bottom by <<conj(z)>> turns the bottom into <<abs(z)^2>>, which gives <<key>>.
