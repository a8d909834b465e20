# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Mélanges
concept: |
  Quelqu'un tire à pile ou face en cachette, et te donne un qubit dans |0⟩ ou dans |1⟩. Est-ce la même chose que de recevoir |+⟩ ? Une mesure directe donne moitié-moitié dans les deux cas.

  Aucun vecteur ne décrit ce que tu as reçu, mais une matrice densité le peut. Pour un **mélange**, on fait la moyenne des matrices, pondérée par les probabilités :

  $$\rho = p\,|u\rangle\langle u| + (1 - p)\,|w\rangle\langle w|$$

  Pile ou face donne [[1, 0], [0, 1]]/2, soit $I/2$, alors que |+⟩ donne [[1, 1], [1, 1]]/2. La diagonale est la même. Toute la différence entre ignorer et superposer est dans les cohérences.

  Un mélange à parts égales de |+⟩ et de |−⟩ donne lui aussi $I/2$. Aucune expérience ne peut dire laquelle des deux recettes a servi : $\rho$ contient tout ce qui est mesurable.

  Mesurer un qubit et oublier le résultat efface ses cohérences. Quand l'environnement s'en charge à ta place, on parle de **décohérence**, et c'est le grand ennemi des machines.

  Deux H à la suite ramènent à |0⟩. L'exemple glisse une mesure entre eux, dont le résultat est ensuite écrasé.
example_circuit: |
  qubit[1] q;
  bit[1] c;
  h q[0];
  c = measure q;
  h q[0];
  c = measure q;
what_to_observe: |
  Les deux résultats sortent à parts égales. La première mesure a changé |+⟩ en I/2, et aucune porte ne change I/2 : U I U† = I.
promises:
  probabilities: {'0': 0.5, '1': 0.5}
explore: |
  Ôte la première mesure, puis remets-la. Cherche une porte qui, à la place du second H, rende le résultat certain.
en:
  title: Mixtures
  concept: |
    Someone tosses a coin out of sight, and hands you a qubit in |0⟩ or in |1⟩. Is that the same as being given |+⟩? A direct measurement gives half and half in both cases.

    No vector describes what you were given, but a density matrix can. For a **mixture**, you take the mean of the matrices, weighted by the probabilities:

    $$\rho = p\,|u\rangle\langle u| + (1 - p)\,|w\rangle\langle w|$$

    The coin gives [[1, 0], [0, 1]]/2, or $I/2$, whereas |+⟩ gives [[1, 1], [1, 1]]/2. The diagonal is the same. The whole difference between not knowing and superposing lies in the coherences.

    An equal mixture of |+⟩ and |−⟩ also gives $I/2$. No experiment can say which of the two recipes was used: $\rho$ holds all that can be measured.

    Measuring a qubit and forgetting the result wipes out its coherences. When the surroundings do that for you it is called **decoherence**, and it is the great enemy of real machines.

    Two H gates in a row come back to |0⟩. The example slips a measurement between them, whose result is then overwritten.
  what_to_observe: |
    Both results come equally often. The first measurement has changed |+⟩ into I/2, and no gate changes I/2: U I U† = I.
  explore: |
    Take out the first measurement, then put it back. Look for a gate that, in place of the second H, makes the result certain.
skills:
  - id: mixtures
    title: Distinguer un mélange d'une superposition
    en:
      title: Telling a mixture from a superposition
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de la dernière mesure ?
    explanation: |
      Après la première mesure, le qubit est dans |0⟩ ou dans |1⟩. Dans les deux cas, H donne moitié-moitié : il ne reste rien qui puisse interférer.
    en:
      prompt: What is the probability of each result of the last measurement?
      explanation: |
        After the first measurement the qubit is in |0⟩ or in |1⟩. Either way H gives half and half: nothing is left that could interfere.
  - id: mix
    kind: matrix
    draw:
      pair:
        - {first: '0', second: '1'}
        - {first: '0', second: +}
        - {first: '1', second: +}
        - {first: '0', second: '-'}
        - {first: +, second: '-'}
      j: [2, 3, 4, 6, 9]
    let:
      chance: j/12
      u: '|<<first>>⟩'
      w: '|<<second>>⟩'
    prompt: |
      Un qubit est dans |<<first>>⟩ avec la probabilité <<chance>>, et sinon dans |<<second>>⟩. Quelle est sa matrice densité ?
    key: chance*outer(u, u) + (1 - chance)*outer(w, w)
    explanation: 'On prend <<chance>> fois <<outer(u, u)>>, plus <<1 - chance>> fois <<outer(w, w)>> : <<key>>.'
    en:
      prompt: |
        A qubit is in |<<first>>⟩ with the probability <<chance>>, and otherwise in |<<second>>⟩. What is its density matrix?
      explanation: 'Take <<chance>> times <<outer(u, u)>>, plus <<1 - chance>> times <<outer(w, w)>>: <<key>>.'
  - id: tell-them-apart
    kind: choice
    prompt: |
      Une source donne toujours |+⟩. Une autre donne |0⟩ ou |1⟩ à pile ou face. Avec beaucoup de qubits, comment les distinguer ?
    options:
      - text: Appliquer H, puis mesurer
        right: true
        en:
          text: Apply H, then measure
      - text: Mesurer deux fois de suite
        belief: fresh_draw
        why: La seconde mesure répète la première, pour les deux sources.
        en:
          text: Measure twice in a row
          why: The second measurement repeats the first, for both sources.
      - text: Appliquer Z, puis mesurer
        belief: phase_is_visible_alone
        why: Z ne change que les cohérences, qu'une mesure directe ne voit pas.
        en:
          text: Apply Z, then measure
          why: Z changes only the coherences, which a direct measurement does not see.
      - text: C'est impossible
        belief: superposition_is_mixture
        why: Leurs matrices densité diffèrent hors de la diagonale, et une porte peut le révéler.
        en:
          text: It cannot be done
          why: Their density matrices differ off the diagonal, and a gate can bring that out.
    explanation: H change |+⟩ en |0⟩, qu'on lit à coup sûr, et laisse le mélange à moitié-moitié.
    en:
      prompt: |
        One source always gives |+⟩. Another gives |0⟩ or |1⟩ at the toss of a coin. With many qubits, how can you tell them apart?
      explanation: H changes |+⟩ into |0⟩, which is read for certain, and leaves the mixture at half and half.
