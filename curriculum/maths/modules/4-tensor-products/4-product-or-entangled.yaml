# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Produit ou intriqué ?
concept: |
  Le produit tensoriel assemble deux états. Peut-on toujours faire le chemin inverse, et rendre à chaque qubit son vecteur ?

  Dans [x, y] ⊗ [u, v] = [xu, xv, yu, yv], la seconde moitié est un multiple de la première. Un état [a, b, c, d] est donc un **produit** exactement quand ses deux moitiés sont proportionnelles, ce que vérifie un produit en croix :

  $$ad - bc = 0$$

  Sinon, il est **intriqué** : l'ensemble a un état bien défini, mais aucun des deux qubits n'a de vecteur à lui. Pour la paire de Bell [1, 0, 0, 1]/√2, on trouve $ad - bc = 1/2$, le plus grand module possible.

  Le nombre de termes ne dit rien. [1, 1, 1, 1]/2 en a quatre, et c'est |+⟩ ⊗ |+⟩. La paire de Bell n'en a que deux.

  Une porte sur un seul qubit ne change pas le module de $ad - bc$. Elle ne peut donc ni créer ni détruire l'intrication : il faut pour cela que les qubits interagissent.

  L'exemple part de |+⟩ ⊗ |+⟩ et ne change qu'un signe, sans toucher à aucune probabilité. Cela suffit-il ?
example_circuit: |
  qubit[2] q;
  h q[0];
  h q[1];
  cz q[0], q[1];
what_to_observe: |
  L'état est [1, 1, 1, −1]/2, et ad − bc = −1/2 : il est aussi intriqué qu'une paire de Bell, bien que ses deux bits mesurés soient indépendants.
promises:
  state: {"00": '1', "01": '1', "10": '1', "11": '-1'}
explore: |
  Trouve la porte d'un seul qubit qui en fait une paire de Bell. Remplace ensuite CZ par CX : reste-t-il de l'intrication ?
en:
  title: Product or entangled?
  concept: |
    The tensor product puts two states together. Can you always go the other way, and give each qubit back its vector?

    In [x, y] ⊗ [u, v] = [xu, xv, yu, yv], the second half is a multiple of the first. So a state [a, b, c, d] is a **product** exactly when its two halves are in proportion, which you can check by multiplying crosswise:

    $$ad - bc = 0$$

    Otherwise it is **entangled**: the pair has a definite state, but neither qubit has a vector of its own. For the Bell pair [1, 0, 0, 1]/√2 you find $ad - bc = 1/2$, the largest modulus possible.

    The number of terms tells you nothing. [1, 1, 1, 1]/2 has four, and it is |+⟩ ⊗ |+⟩. The Bell pair has only two.

    A gate on a single qubit does not change the modulus of $ad - bc$. So it can neither make nor destroy entanglement: for that, the qubits must interact.

    The example starts from |+⟩ ⊗ |+⟩ and changes only one sign, without touching any probability. Is that enough?
  what_to_observe: |
    The state is [1, 1, 1, −1]/2, and ad − bc = −1/2: it is as entangled as a Bell pair, although its two measured bits are independent.
  explore: |
    Find the gate on a single qubit that makes it a Bell pair. Then put CX in place of CZ: is any entanglement left?
skills:
  - id: product-or-entangled
    title: Décider si un état de deux qubits est intriqué
    en:
      title: Deciding whether a state of two qubits is entangled
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    prompt: Ce circuit prépare un état [a, b, c, d]. Que vaut ad − bc ?
    key: amp(00)*amp(11) - amp(01)*amp(10)
    explanation: 'L''état est [1, 1, 1, −1]/2, donc ad − bc = −1/4 − 1/4 = −1/2. Ce n''est pas nul : il est intriqué.'
    en:
      prompt: This circuit prepares a state [a, b, c, d]. What is ad − bc?
      explanation: 'The state is [1, 1, 1, −1]/2, so ad − bc = −1/4 − 1/4 = −1/2. That is not zero: it is entangled.'
  - id: make-it-a-product
    kind: number
    draw:
      a: 1..2
      b: [-3, 1, 5]
      m: 1..2
      k: 0..2
    let:
      z: a*m*i^k
    prompt: Pour quelle valeur de d le vecteur [<<a>>, <<b>>, <<z>>, d] est-il un produit tensoriel ?
    key: b*z/a
    explanation: La seconde moitié doit être la première multipliée par <<z/a>>, donc d = <<key>>.
    en:
      prompt: For which value of d is the vector [<<a>>, <<b>>, <<z>>, d] a tensor product?
      explanation: The second half must be the first multiplied by <<z/a>>, so d = <<key>>.
  - id: entangled-or-not
    kind: choice
    draw:
      j: 0..2
      k: 0..2
      n: [0, 2]
    let:
      v: '[1, i^j, i^k, i^(j + k + n)]/2'
      cross: (i^(j + k + n) - i^(j + k))/4
    prompt: L'état <<v:ket>> est-il intriqué ?
    options:
      - text: Oui, il est intriqué
        right: n == 2
        belief: superposition_is_entanglement
        why: 'Ses deux moitiés sont proportionnelles : chaque qubit a son propre état, même en superposition.'
        en:
          text: Yes, it is entangled
          why: 'Its two halves are in proportion: each qubit has a state of its own, even in superposition.'
      - text: Non, c'est un produit
        right: n == 0
        belief: sign_is_irrelevant
        why: 'Ses probabilités sont celles d''un produit, mais pas ses phases : ad et bc diffèrent.'
        en:
          text: No, it is a product
          why: 'Its probabilities are those of a product, but its phases are not: ad and bc differ.'
    explanation: Ici ad − bc = <<cross>>. L'état est un produit si, et seulement si, ce nombre est nul.
    en:
      prompt: Is the state <<v:ket>> entangled?
      explanation: Here ad − bc = <<cross>>. The state is a product if, and only if, this number is zero.
