# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Valeurs moyennes
concept: |
  Mesure Z sur mille copies d'un même état. Chaque tir donne +1 ou −1 ; quelle est leur moyenne ? Chaque valeur compte selon sa probabilité :

  $$\langle Z\rangle = p(0) - p(1)$$

  C'est la **valeur moyenne** de l'observable. Elle peut valoir 0,6 sans qu'aucun tir ne donne jamais 0,6, comme un dé fait 3,5 en moyenne.

  Pour une observable quelconque, inutile de chercher ses vecteurs propres. Applique la matrice à l'état, puis prends le produit scalaire avec l'état :

  $$\langle A\rangle = \langle v|A|v\rangle$$

  Pour $v = [3/5, 4/5]$, on a $Xv = [4/5, 3/5]$, donc $\langle X\rangle = 12/25 + 12/25 = 24/25$. Le résultat est toujours réel, et compris entre la plus petite et la plus grande valeur propre.

  Cette formule est linéaire : $\langle 2Z + X\rangle = 2\langle Z\rangle + \langle X\rangle$. On estime donc l'énergie d'une molécule en l'écrivant comme une somme de produits de matrices de Pauli, et en mesurant chaque terme avec son propre circuit. Avec $N$ tirs, l'erreur sur un terme est de l'ordre de $1/\sqrt{N}$ : un chiffre de plus coûte cent fois plus de tirs.
example_circuit: |
  qubit[1] q;
  bit[1] c;
  ry(2*pi/3) q[0];
  c = measure q;
what_to_observe: |
  `0` sort une fois sur quatre, donc ⟨Z⟩ = 1/4 − 3/4 = −1/2. Fais la même soustraction avec tes comptages : tu en seras proche, sans tomber juste.
promises:
  probabilities: {'0': 0.25, '1': 0.75}
explore: Ajoute un H avant la mesure pour estimer ⟨X⟩. Que vaut ⟨X⟩² + ⟨Z⟩² ? Change l'angle et recommence.
en:
  title: Expectation values
  concept: |
    Measure Z on a thousand copies of one state. Each shot gives +1 or −1; what is their mean? Each value counts according to its probability:

    $$\langle Z\rangle = p(0) - p(1)$$

    This is the observable's **expectation value**. It can be 0.6 although no shot ever gives 0.6, just as a die gives 3.5 on average.

    For any observable at all, there is no need to look for its eigenvectors. Apply the matrix to the state, then take the inner product with the state:

    $$\langle A\rangle = \langle v|A|v\rangle$$

    For $v = [3/5, 4/5]$ we have $Xv = [4/5, 3/5]$, so $\langle X\rangle = 12/25 + 12/25 = 24/25$. The result is always real, and lies between the smallest and the largest eigenvalue.

    This formula is linear: $\langle 2Z + X\rangle = 2\langle Z\rangle + \langle X\rangle$. So a molecule's energy is estimated by writing it as a sum of products of Pauli matrices, and measuring each term with a circuit of its own. With $N$ shots, the error in a term is of the order of $1/\sqrt{N}$: one more digit costs a hundred times as many shots.
  what_to_observe: |
    `0` comes one time in four, so ⟨Z⟩ = 1/4 − 3/4 = −1/2. Do the same subtraction with your counts: you will be near it, but not exactly there.
  explore: Add an H before the measurement to estimate ⟨X⟩. What is ⟨X⟩² + ⟨Z⟩²? Change the angle and try again.
skills:
  - id: expectation-values
    title: Calculer une valeur moyenne
    en:
      title: Working out an expectation value
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    prompt: Que vaut ⟨Z⟩ dans l'état que ce circuit mesure ?
    key: prob(0) - prob(1)
    explanation: Les probabilités sont cos²(π/3) = 1/4 et 3/4, donc ⟨Z⟩ = 1/4 − 3/4 = −1/2.
    en:
      prompt: What is ⟨Z⟩ in the state that this circuit measures?
      explanation: The probabilities are cos²(π/3) = 1/4 and 3/4, so ⟨Z⟩ = 1/4 − 3/4 = −1/2.
  - id: sandwich
    kind: number
    draw:
      g: [x, y, z]
      size:
        - {a: 3, b: 4}
        - {a: 2, b: 1}
      k: 0..3
    let:
      v: unit([a, b*i^k])
    prompt: Que vaut ⟨<<g:upper>>⟩ dans l'état <<v:ket>> ?
    key: expect(g, v)
    explanation: <<g:upper>> change cet état en <<g v:ket>>. Le produit scalaire des deux vaut <<key>>.
    en:
      prompt: What is ⟨<<g:upper>>⟩ in the state <<v:ket>>?
      explanation: <<g:upper>> changes this state into <<g v:ket>>. The inner product of the two is <<key>>.
  - id: from-chances
    kind: probabilities
    draw:
      k: -4..4
    let:
      mean: k/5
    prompt: Dans un certain état, ⟨Z⟩ = <<mean>>. Quelle est la probabilité de chaque résultat d'une mesure habituelle ?
    key: '[1 + mean, 1 - mean]/2'
    explanation: 'Les deux probabilités ont pour somme 1 et pour différence <<mean>> : celle de `0` vaut <<(1 + mean)/2>>.'
    en:
      prompt: In a certain state, ⟨Z⟩ = <<mean>>. What is the probability of each result of an ordinary measurement?
      explanation: 'The two probabilities have the sum 1 and the difference <<mean>>: that of `0` is <<(1 + mean)/2>>.'
