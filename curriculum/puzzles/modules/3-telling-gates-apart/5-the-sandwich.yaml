# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Deux demi-tours
concept: |
  `x` et `h` sont deux demi-tours de la sphère de Bloch, autour d'axes voisins. Un appel ne suffit pas à les distinguer à coup sûr. Et deux appels de suite s'annulent, dans un cas comme dans l'autre !
en:
  title: Two half-turns
  concept: |
    `x` and `h` are both half-turns of the Bloch sphere, about axes not far apart. One call is not enough to tell them apart for certain. And two calls in a row cancel out, in either case!
exercises:
  - id: 3-5-a
    prompt: |
      `mystery` applique `x` ou `h`. Avec un qubit, un bit et **deux appels au plus**, lis toujours `0` pour `x` et `1` pour `h`.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.
    hint: |
      Rien n'oblige les deux appels à se toucher.
    hints:
      - |
        Quelles identités connais-tu où une porte est prise entre deux `h` ?
      - |
        Cherche une garniture que deux `h` changent en inversion de bit, et deux `x` non.
      - |
        HZH = X. Calcule XZX, et regarde ce que chacun fait de |0⟩.
    starter: |
      gate mystery a { h a; }

      qubit[1] q;
      bit[1] c;

      ___ mystery q[0];
      c = measure q;
    solution: |
      mystery q[0];
      z q[0];
      mystery q[0];
    explanation: |
      Le sandwich vaut HZH = X dans un cas, XZX = −Z dans l'autre. Le premier inverse |0⟩, le second le laisse à 0.
    why_it_works: |
      Ce que tu fais entre les appels empêche le second d'effacer le premier : les deux écarts s'ajoutent au lieu de s'annuler.
    other_solutions:
      - |
        mystery q[0];
        x q[0];
        mystery q[0];
        x q[0];
    wrong_answers:
      - misconception: repeating-always-amplifies
        diagnosis: missing_gate
        circuit: |
          mystery q[0];
          mystery q[0];
        message: |
          Tu lis 0 dans les deux cas. Répéter une porte ne creuse pas toujours l'écart : deux demi-tours font un tour complet.
        en:
          message: |
            You read 0 in both cases. Repeating a gate does not always widen the gap: two half-turns make a whole turn.
      - note: A good filling, with the answers the wrong way round.
        diagnosis: wrong_gate
        circuit: |
          mystery q[0];
          x q[0];
          mystery q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          max_calls: 2
      cases:
        - bodies: {mystery: x a;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: h a;}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `mystery` applies `x` or `h`. With one qubit, one bit and **two calls at most**, always read `0` for `x` and `1` for `h`.

        Keep the definition of `mystery`, whose body the grader sets, and call it with no modifier.
      hint: |
        Nothing says that the two calls must touch.
      hints:
        - |
          Which identities do you know where a gate sits between two `h` gates?
        - |
          Look for a filling that two `h` gates turn into a bit flip, and two `x` gates do not.
        - |
          HZH = X. Work out XZX, and see what each does to |0⟩.
      explanation: |
        The sandwich is HZH = X in one case, and XZX = −Z in the other. The first flips |0⟩, and the second leaves it at 0.
      why_it_works: |
        What you do between the calls keeps the second from erasing the first: the two gaps add up instead of cancelling.
skills:
  - id: gate-sandwiches
    title: Calculer un sandwich de portes
    en: {title: Working out a sandwich of gates}
questions:
  - id: filling
    kind: matrix
    up_to: phase
    draw: {a: [x, y, z, h], b: [x, y, z, s]}
    where: a != b
    circuit: |
      <<a>> q[0];
      <<b>> q[0];
      <<a>> q[0];
    prompt: |
      Quelle est la matrice de ce circuit, à une phase globale près ?
    explanation: |
      Suis |0⟩ puis |1⟩ à travers les trois portes pour obtenir les deux colonnes : <<key>>.
    en:
      prompt: |
        What is the matrix of this circuit, up to a global phase?
      explanation: |
        Follow |0⟩ and then |1⟩ through the three gates to get the two columns: <<key>>.
