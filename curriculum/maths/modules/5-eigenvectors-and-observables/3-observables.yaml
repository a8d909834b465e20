# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Observables et projecteurs
concept: |
  Une mesure, c'est une base orthonormée et un nombre à afficher pour chaque résultat. Une seule matrice peut contenir les deux : celle qui a ces états pour vecteurs propres, et ces nombres pour valeurs propres. On l'appelle une **observable**.

  Ses valeurs propres sont réelles, ce qui la rend égale à son adjointe, $A^\dagger = A$ : on dit qu'elle est **hermitienne**. Les matrices de Pauli le sont. « Mesurer Z », c'est afficher +1 pour |0⟩ et −1 pour |1⟩. « Mesurer X », c'est afficher +1 pour |+⟩ et −1 pour |−⟩. Ce n'est pas appliquer la porte X !

  Plusieurs états peuvent partager une valeur. $Z \otimes Z$ vaut +1 sur |00⟩ et |11⟩, −1 sur |01⟩ et |10⟩ : elle demande seulement si les bits sont égaux. Que reste-t-il de l'état après une telle mesure ?

  Efface les termes qui contredisent le résultat, et garde les autres tels quels. La matrice qui fait ce tri est un **projecteur**, $P$. La probabilité du résultat est le carré de la norme de $P|v\rangle$, et le nouvel état est ce vecteur, normalisé.

  L'exemple mesure X sur |0⟩ : H tourne la base, et le bit `0` veut dire +1.
example_circuit: |
  qubit[1] q;
  bit[1] c;
  h q[0];
  c = measure q;
what_to_observe: |
  +1 et −1 sortent à parts égales. |0⟩ a une valeur certaine pour Z, et aucune pour X : ces deux observables n'ont aucun vecteur propre commun.
promises:
  probabilities: {'0': 0.5, '1': 0.5}
explore: |
  Pour mesurer Y, mets `sdg q[0];` avant le H. Quel état faut-il préparer pour que le résultat soit toujours +1 ?
en:
  title: Observables and projectors
  concept: |
    A measurement is an orthonormal basis, and a number to show for each result. One matrix can hold both: the one that has those states as its eigenvectors, and those numbers as its eigenvalues. It is called an **observable**.

    Its eigenvalues are real, which makes it equal to its adjoint, $A^\dagger = A$: it is said to be **Hermitian**. The Pauli matrices are. To “measure Z” is to show +1 for |0⟩ and −1 for |1⟩. To “measure X” is to show +1 for |+⟩ and −1 for |−⟩. It is not to apply the X gate!

    Several states may share a value. $Z \otimes Z$ is +1 on |00⟩ and |11⟩, and −1 on |01⟩ and |10⟩: it asks only whether the bits are equal. What is left of the state after such a measurement?

    Rub out the terms that contradict the result, and keep the others as they are. The matrix that does this sorting is a **projector**, $P$. The result's probability is the squared norm of $P|v\rangle$, and the new state is that vector, normalised.

    The example measures X on |0⟩: H turns the basis, and the bit `0` means +1.
  what_to_observe: |
    +1 and −1 come equally often. |0⟩ has a certain value for Z, and none for X: these two observables have no eigenvector in common.
  explore: To measure Y, put `sdg q[0];` before the H. What state must you prepare for the result to be +1 every time?
skills:
  - id: observables
    title: Décrire une mesure par une observable
    en:
      title: Describing a measurement by an observable
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    quantity: probability
    prompt: |
      Ce circuit mesure l'observable X sur l'état |0⟩. Quelle est la probabilité de la valeur −1, c'est-à-dire du bit `1` ?
    key: prob(1)
    explanation: La valeur −1 est celle de |−⟩, et |⟨−|0⟩|² = 1/2.
    en:
      prompt: |
        This circuit measures the observable X on the state |0⟩. What is the probability of the value −1, that is, of the bit `1`?
      explanation: The value −1 is that of |−⟩, and |⟨−|0⟩|² = 1/2.
  - id: after-a-parity
    kind: state
    draw:
      j: 0..3
      k: 0..3
      sign: [1, -1]
    let:
      v: '[1, 1, i^j, i^k]/2'
    prompt: On mesure Z ⊗ Z sur l'état <<v:ket>>, et l'on trouve <<sign*1>>. Quel est l'état ensuite ?
    key: unit(v + sign*(Z ⊗ Z) v)
    slips:
      - answer: v
        belief: measurement_is_passive
        why: La mesure efface les termes qui contredisent son résultat.
        en:
          why: The measurement rubs out the terms that contradict its result.
    explanation: |
      +1 garde les termes aux bits égaux, −1 les deux autres, avec leurs phases. Après normalisation, il reste <<key>>.
    en:
      prompt: Z ⊗ Z is measured on the state <<v:ket>>, and <<sign*1>> is found. What is the state afterwards?
      explanation: |
        +1 keeps the terms whose bits are equal, and −1 the other two, with their phases. After normalising, <<key>> is left.
  - id: possible-results
    kind: choice
    draw:
      a: 4..6
      b: 1..3
    let:
      m: '[[a, b], [b, a]]'
    prompt: On mesure une fois l'observable <<m>>. Quelles valeurs peut-on lire ?
    options:
      - text: <<a - b>> ou <<a + b>>
        right: true
        en:
          text: <<a - b>> or <<a + b>>
      - text: <<b>> ou <<a>>
        belief: diagonal_is_spectrum
        why: Ce sont des cases de la matrice. Les résultats sont ses valeurs propres.
        en:
          text: <<b>> or <<a>>
          why: Those are entries of the matrix. The results are its eigenvalues.
      - text: 0 ou 1
        belief: results_are_bits
        why: 'La machine rend un bit, mais l''observable attache à chaque bit un nombre : sa valeur propre.'
        en:
          text: 0 or 1
          why: 'The machine gives a bit, but the observable attaches a number to each bit: its eigenvalue.'
    explanation: Une mesure ne donne que des valeurs propres, ici <<a - b>> et <<a + b>>, pour |−⟩ et |+⟩.
    en:
      prompt: The observable <<m>> is measured once. Which values can be read?
      explanation: A measurement gives nothing but eigenvalues, here <<a - b>> and <<a + b>>, for |−⟩ and |+⟩.
