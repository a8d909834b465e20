# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: La moitié d'une paire
concept: |
  Un qubit intriqué n'a pas de vecteur à lui. Pourtant, qui le tient peut le mesurer, et doit pouvoir prédire ses résultats. Il a donc une matrice densité : laquelle ?

  Gardons `q[0]`. Coupe le vecteur [a, b, c, d] en deux, selon la valeur de l'autre qubit : [a, b] quand `q[1]` vaut 0, et [c, d] quand il vaut 1. Sans les normaliser, additionne les produits extérieurs de ces deux moitiés :

  $$\rho = \begin{pmatrix} |a|^2 + |c|^2 & ab^* + cd^* \\ ba^* + dc^* & |b|^2 + |d|^2 \end{pmatrix}$$

  C'est la **trace partielle**, et $\rho$ est l'**état réduit** de `q[0]`. Pour garder `q[1]`, prends les moitiés [a, c] et [b, d].

  Si la paire est un produit, les moitiés sont proportionnelles, et $\rho$ est pur. Sinon c'est un mélange : plus la paire est intriquée, plus la flèche de chaque qubit est courte.

  Rien de ce qu'on fait à l'autre qubit ne change $\rho$, ni porte, ni mesure dont tu ignores le résultat. Voilà pourquoi l'intrication ne transmet aucun message.

  L'exemple prépare une paire de Bell, un état parfaitement connu. Que sait-on de chaque moitié ?
example_circuit: |
  qubit[2] q;
  h q[0];
  cx q[0], q[1];
what_to_observe: |
  Sur la vue `bloch`, les deux flèches sont nulles : chaque qubit est dans I/2. Toute l'information est dans le lien entre eux.
promises:
  state: {"00": '1', "11": '1'}
explore: |
  Remplace H par `ry(pi/3) q[0];` et regarde les flèches repousser. Ajoute ensuite les portes que tu veux sur `q[1]` : celle de `q[0]` bouge-t-elle ?
en:
  title: Half of a pair
  concept: |
    An entangled qubit has no vector of its own. Yet whoever holds it can measure it, and must be able to predict their results. So it has a density matrix: which one?

    Let us keep `q[0]`. Cut the vector [a, b, c, d] in two, by the value of the other qubit: [a, b] when `q[1]` is 0, and [c, d] when it is 1. Without normalising them, add the outer products of these two halves:

    $$\rho = \begin{pmatrix} |a|^2 + |c|^2 & ab^* + cd^* \\ ba^* + dc^* & |b|^2 + |d|^2 \end{pmatrix}$$

    This is the **partial trace**, and $\rho$ is the **reduced state** of `q[0]`. To keep `q[1]`, take the halves [a, c] and [b, d].

    If the pair is a product, the halves are in proportion, and $\rho$ is pure. Otherwise it is a mixture: the more entangled the pair, the shorter each qubit's arrow.

    Nothing that is done to the other qubit changes $\rho$, neither a gate nor a measurement whose result you do not know. That is why entanglement carries no message.

    The example prepares a Bell pair, a state that is perfectly known. What is known of each half?
  what_to_observe: |
    In the `bloch` view both arrows are zero: each qubit is in I/2. All the information lies in the link between them.
  explore: |
    Put `ry(pi/3) q[0];` in place of H and watch the arrows grow back. Then add any gates you like on `q[1]`: does the arrow of `q[0]` move?
skills:
  - id: partial-trace
    title: Calculer l'état d'un qubit pris dans une paire
    en:
      title: Working out the state of one qubit of a pair
questions:
  - id: predict
    kind: matrix
    before: true
    circuit: example
    prompt: Quel est l'état réduit de `q[0]` à la fin de ce circuit ?
    key: reduced(state, 0)
    slips:
      - answer: '[[1, 1], [1, 1]]/2'
        belief: control_never_changes
        why: C'est l'état de `q[0]` avant le CX. Une fois intriqué, il a perdu ses cohérences.
        en:
          why: That is the state of `q[0]` before the CX. Once entangled, it has lost its coherences.
    explanation: Les moitiés sont [1, 0]/√2 et [0, 1]/√2. La somme de leurs produits extérieurs est I/2, sans aucune cohérence.
    en:
      prompt: What is the reduced state of `q[0]` at the end of this circuit?
      explanation: The halves are [1, 0]/√2 and [0, 1]/√2. The sum of their outer products is I/2, with no coherence at all.
  - id: reduce
    kind: matrix
    draw:
      kept: [0, 1]
      b: [0, 1, -1]
      m: [0, 1]
      d: [0, 1, -1]
    where: b^2 + m^2 + d^2 > 0
    let:
      v: unit([1, b, m, d])
    prompt: Deux qubits sont dans l'état <<v:ket>>. Quel est l'état réduit de `q[<<kept>>]` ?
    key: reduced(v, kept)
    slips:
      - answer: reduced(v, 1 - kept)
        belief: bit_order
        why: 'C''est l''état de l''autre qubit : `q[0]` est le chiffre de droite.'
        en:
          why: 'That is the state of the other qubit: `q[0]` is the right-hand digit.'
    explanation: |
      On sépare les termes selon la valeur de `q[<<1 - kept>>]`, puis on additionne les deux produits extérieurs : <<key>>.
    en:
      prompt: Two qubits are in the state <<v:ket>>. What is the reduced state of `q[<<kept>>]`?
      explanation: 'Split the terms by the value of `q[<<1 - kept>>]`, then add the two outer products: <<key>>.'
  - id: far-away
    kind: choice
    prompt: |
      Tu tiens `q[0]`, moitié d'une paire de Bell. Très loin, on mesure `q[1]` sans rien te dire. Quelle matrice densité prédit tes résultats ?
    options:
      - text: I/2, tout comme avant leur mesure
        right: true
        en:
          text: I/2, just as before they measured
      - text: Une matrice qui révèle la base choisie
        belief: entanglement_signals
        why: Dans toute base, la moyenne des deux cas est I/2. Sinon, on pourrait t'envoyer un message.
        en:
          text: One that reveals the basis they chose
          why: In any basis, the mean of the two cases is I/2. Otherwise they could send you a message.
      - text: Celle de |+⟩, qui donne moitié-moitié
        belief: superposition_is_mixture
        why: '|+⟩ donnerait un résultat certain après un H. Ton qubit n''en donne dans aucune base.'
        en:
          text: That of |+⟩, which gives half and half
          why: '|+⟩ would give a certain result after an H. Your qubit gives none in any basis.'
    explanation: 'Sans le résultat, tu dois faire la moyenne des deux cas, ce qui redonne I/2 : rien n''a changé pour toi.'
    en:
      prompt: |
        You hold `q[0]`, half of a Bell pair. Far away, `q[1]` is measured and you are told nothing. Which density matrix predicts your results?
      explanation: |
        Without the result you must take the mean of the two cases, which gives I/2 again: nothing has changed for you.
