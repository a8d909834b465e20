# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le produit scalaire
concept: |
  Un qubit est dans l'état $|v\rangle$. À quel point ressemble-t-il à un autre état, $|u\rangle$ ? Le **produit scalaire** répond par un nombre. Multiplie les deux vecteurs ligne par ligne, en **conjuguant le premier**, et additionne :

  $$\langle u|v\rangle = u_0^*\,v_0 + u_1^*\,v_1$$

  La moitié gauche, $\langle u|$, s'appelle un **bra** : c'est le ket couché en ligne, et conjugué. Le bra de [1, i] est donc (1, −i).

  Pourquoi conjuguer ? Pour qu'un vecteur se ressemble à lui-même : $\langle v|v\rangle$ est alors la somme des carrés des modules, le carré de sa norme. En contrepartie, l'ordre compte : $\langle v|u\rangle$ est le conjugué de $\langle u|v\rangle$.

  Tu en calcules depuis le début. $\langle 0|v\rangle$ est la première ligne de $v$, l'amplitude de |0⟩. La règle vaut pour tout état : si l'on teste « es-tu $|u\rangle$ ? », la probabilité du oui est

  $$|\langle u|v\rangle|^2$$

  Un circuit fait ce test en défaisant la préparation de $|u\rangle$ : lire `0` veut dire oui. L'exemple prépare $|v\rangle = [1, i]/\sqrt{2}$, puis défait celle de |+⟩.
example_circuit: |
  qubit[1] q;
  bit[1] c;
  h q[0];
  s q[0];
  h q[0];
  c = measure q;
what_to_observe: |
  On lit `0` une fois sur deux. Avant la mesure, l'amplitude de |0⟩ est ⟨+|v⟩ = (1 + i)/2 : le circuit a calculé le produit scalaire.
promises:
  probabilities: {'0': 0.5, '1': 0.5}
explore: Remplace S par T, puis par Z. Calcule chaque fois ⟨+|v⟩ avant de lancer le circuit.
en:
  title: The inner product
  concept: |
    A qubit is in the state $|v\rangle$. How much is it like another state, $|u\rangle$? The **inner product** answers with a number. Multiply the two vectors row by row, **conjugating the first**, and add up:

    $$\langle u|v\rangle = u_0^*\,v_0 + u_1^*\,v_1$$

    The left half, $\langle u|$, is called a **bra**: it is the ket laid flat as a row, and conjugated. So the bra of [1, i] is (1, −i).

    Why conjugate? So that a vector is like itself: $\langle v|v\rangle$ is then the sum of the squared moduli, the square of its norm. The price is that order matters: $\langle v|u\rangle$ is the conjugate of $\langle u|v\rangle$.

    You have been working these out from the start. $\langle 0|v\rangle$ is the first row of $v$, the amplitude of |0⟩. The rule holds for any state: if you test “are you $|u\rangle$?”, the probability of a yes is

    $$|\langle u|v\rangle|^2$$

    A circuit makes this test by undoing the preparation of $|u\rangle$: reading `0` means yes. The example prepares $|v\rangle = [1, i]/\sqrt{2}$, then undoes the preparation of |+⟩.
  what_to_observe: |
    `0` is read half the time. Before the measurement, the amplitude of |0⟩ is ⟨+|v⟩ = (1 + i)/2: the circuit has worked out the inner product.
  explore: Put T in place of S, then Z. Each time, work out ⟨+|v⟩ before you run the circuit.
skills:
  - id: inner-product
    title: Calculer un produit scalaire
    en:
      title: Working out an inner product
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    quantity: amplitude
    prompt: Les deux premières portes préparent v = [1, i]/√2. Que vaut ⟨+|v⟩, l'amplitude finale de |0⟩ ?
    key: amp(0)
    explanation: ⟨+|v⟩ = (1 × 1 + 1 × i)/2 = <<key>>.
    en:
      prompt: The first two gates prepare v = [1, i]/√2. What is ⟨+|v⟩, the final amplitude of |0⟩?
      explanation: ⟨+|v⟩ = (1 × 1 + 1 × i)/2 = <<key>>.
  - id: inner
    kind: number
    draw:
      a: 1..2
      b: [-1, 1, 2]
      m: [1, 3]
      k: 0..3
    let:
      z: 2*i^k
      u: '[a, b*i]'
      v: '[m, z]'
    prompt: Avec u = <<u>> et v = <<v>>, calcule ⟨u|v⟩.
    key: inner(u, v)
    slips:
      - answer: a*m + b*i*z
        belief: bra_not_conjugated
        why: 'Il manque la conjugaison : dans le bra ⟨u|, chaque i devient −i.'
        en:
          why: 'The conjugation is missing: in the bra ⟨u|, each i becomes −i.'
    explanation: Conjugué, u devient <<conj(u)>>. Les deux produits valent <<a*m>> et <<conj(b*i)*z>>, de somme <<key>>.
    en:
      prompt: With u = <<u>> and v = <<v>>, work out ⟨u|v⟩.
      explanation: Conjugated, u becomes <<conj(u)>>. The two products are <<a*m>> and <<conj(b*i)*z>>, whose sum is <<key>>.
  - id: same-state
    kind: choice
    draw:
      w: ['-1', i, '0', i/2, -1/sqrt(2)]
    let:
      z: <<w>>
    prompt: Deux états vérifient ⟨u|v⟩ = <<z>>. Que peut-on en dire ?
    options:
      - text: Aucune mesure ne les distingue
        right: abs(z) == 1
        belief: overlap_means_equal
        why: Il faudrait pour cela un produit scalaire de module 1.
        en:
          text: No measurement tells them apart
          why: That would take an inner product of modulus 1.
      - text: Une mesure les distingue à coup sûr
        right: abs(z) == 0
        belief: global_phase_is_visible
        why: Il faudrait un produit scalaire nul. Un signe ou un facteur i n'éloigne pas deux états.
        en:
          text: A measurement always tells them apart
          why: That would take an inner product of zero. A sign or a factor of i does not set two states apart.
      - text: On peut parfois les confondre, pas toujours
        right: abs(z) > 0 and abs(z) < 1
        belief: always_random
        why: C'est le cas d'un module strictement entre 0 et 1.
        en:
          text: They are sometimes confused, not always
          why: That is the case of a modulus strictly between 0 and 1.
    explanation: |
      Seul compte le carré du module, ici <<abs(z)^2>> : 1 pour un même état à une phase globale près, 0 pour deux états qu'on ne confond jamais.
    en:
      prompt: Two states have ⟨u|v⟩ = <<z>>. What can be said of them?
      explanation: |
        Only the squared modulus counts, here <<abs(z)^2>>: 1 for one state up to a global phase, 0 for two states that are never confused.
