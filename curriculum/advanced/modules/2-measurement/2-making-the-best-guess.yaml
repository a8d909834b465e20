# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Deviner au mieux
concept: |
  On te tend un qubit : il est dans l'état |0⟩ ou dans l'état |+⟩. Lequel ? Ces deux états ne sont pas orthogonaux : sur la sphère de Bloch, leurs flèches font un angle de 90°, pas de 180°. Or une porte fait tourner la sphère d'un bloc, sans changer les angles. Aucune ne peut donc envoyer l'un au pôle nord et l'autre au pôle sud. **Deux états non orthogonaux ne se distinguent jamais à coup sûr**, et des qubits en plus n'y changent rien.

  Reste à se tromper le moins possible. Une seule formule suffit : une flèche à l'angle γ du pôle nord donne 0 avec la probabilité **cos²(γ/2)**.

  Dessine le cercle sur lequel tourne `ry` : |0⟩ est à 0°, |+⟩ à 90°, |1⟩ à 180° et |−⟩ à 270°. `ry(θ)` ajoute θ à tous ces angles.

  Mesure sans rien tourner, et réponds « |0⟩ » si tu lis 0, « |+⟩ » si tu lis 1. Sur |0⟩, tu as toujours raison. Sur |+⟩, une fois sur deux. Cela fait 75 % en moyenne.

  Tu peux faire mieux. Près d'un pôle, la probabilité varie très lentement ; près de l'équateur, très vite. En tournant un peu les deux flèches, tu ne perds donc presque rien sur la première et tu gagnes beaucoup sur la seconde. Le bénéfice continue jusqu'à ce que chacune soit aussi proche de son pôle que l'autre.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: q[0] reste dans |0>, q[1] passe dans |+>.
  // en: q[0] stays in |0>, q[1] goes to |+>.
  h q[1];

  // fr: La même petite rotation de 15 degrés pour les deux.
  // en: The same small rotation of 15 degrees for both.
  ry(pi / 12) q[0];
  ry(pi / 12) q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple et additionne les résultats bit par bit. Celui de droite vaut 0 dans environ 98 % des tirs : |0⟩ est presque toujours reconnu. Celui de gauche vaut 1 dans environ 63 % des tirs : |+⟩ est reconnu nettement plus d'une fois sur deux.
promises:
  probabilities:
    "?0": 0.983
    "1?": 0.629
explore: |
  Essaie des angles de plus en plus grands et note la moyenne des deux réussites. Recommence avec deux états plus proches, |0⟩ et celui que prépare `ry(pi / 6)` : jusqu'où montes-tu ?
en:
  title: Making the best guess
  concept: |
    You are handed a qubit: it is in the state |0⟩ or in the state |+⟩. Which? These two states are not orthogonal: on the Bloch sphere their arrows make an angle of 90°, not 180°. Now a gate turns the sphere as a whole, without changing angles. So none can send one state to the north pole and the other to the south pole. **Two states that are not orthogonal can never be told apart without fail**, and extra qubits do not help.

    What you can do is be wrong as rarely as possible. One formula is enough: an arrow at an angle γ from the north pole gives 0 with probability **cos²(γ/2)**.

    Draw the circle round which `ry` turns: |0⟩ is at 0°, |+⟩ at 90°, |1⟩ at 180° and |−⟩ at 270°. `ry(θ)` adds θ to all those angles.

    Measure without turning anything, and answer "|0⟩" if you read 0, "|+⟩" if you read 1. On |0⟩ you are always right. On |+⟩, half the time. That makes 75% on average.

    You can do better. Near a pole the probability changes very slowly; near the equator, very fast. So by turning both arrows a little you lose almost nothing on the first and gain a lot on the second. The benefit goes on until each is as close to its pole as the other.
  what_to_observe: |
    Run the example and add up the results bit by bit. The right-hand one is 0 in about 98% of the shots: |0⟩ is nearly always recognised. The left-hand one is 1 in about 63% of the shots: |+⟩ is recognised well over half the time.
  explore: |
    Try larger and larger angles and note the average of the two success rates. Start again with two closer states, |0⟩ and the one that `ry(pi / 6)` prepares: how high can you get?
exercises:
  - id: 2-2-a
    prompt: |
      La boîte noire `mystery` laisse q[0] dans l'état |0⟩ ou le met dans l'état |+⟩. Avec un qubit et un bit, lis `0` pour |0⟩ et `1` pour |+⟩, avec une probabilité d'au moins 85 % **dans chacun des deux cas**.

      Garde la définition de `mystery` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: À l'angle γ du pôle nord, on lit 0 avec la probabilité cos²(γ/2).
    hints:
      - |
        Les flèches sont à 0° et 90°. Où les placer pour que la première soit aussi près du nord que la seconde du sud ?
      - |
        De part et d'autre de l'équateur, à 45° et 135°. Une même rotation y amène les deux.
      - |
        Ajoute un `ry` de 45° entre la boîte et la mesure. L'angle s'écrit en radians : 180° font `pi`.
    starter: |
      gate mystery a {
        h a;
      }

      qubit[1] q;
      bit[1] c;

      mystery q[0];

      ___ // fr: À toi. // en: Your turn.

      c[0] = measure q[0];
    solution: |
      ry(pi / 4) q[0];
    explanation: |
      `ry(pi / 4)` amène |0⟩ à 45° du pôle nord et |+⟩ à 45° du pôle sud. Chacun donne la bonne réponse avec la probabilité cos²(π/8), environ 85,4 %.
    why_it_works: |
      Ta mesure répartit l'erreur entre les deux états. Aucune ne dépasse cos²(π/8) ≈ 85,4 % de réussite moyenne : c'est la borne de Helstrom. Tu retrouveras ce nombre au module suivant.
    other_solutions:
      - |
        h q[0];
        ry(pi / 4) q[0];
        x q[0];
    wrong_answers:
      - note: The rotation goes the wrong way.
        diagnosis: angle
        circuit: |
          ry(-pi / 4) q[0];
      - note: The half angle of the formula is taken for the rotation.
        diagnosis: angle
        circuit: |
          ry(pi / 8) q[0];
      - note: 'Cheat: be certain of the visible box and ignore the other.'
        diagnosis: missing_gate
        circuit: |
          h q[0];
          x q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          role: input
          qubits: [0]
      cases:
        - bodies:
            mystery: ""
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
        - bodies:
            mystery: h a;
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
    en:
      prompt: |
        The black box `mystery` leaves q[0] in the state |0⟩ or puts it in the state |+⟩. With one qubit and one bit, read `0` for |0⟩ and `1` for |+⟩, with a probability of at least 85% **in each of the two cases**.

        Keep the definition of `mystery` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
      hint: |
        At an angle γ from the north pole, you read 0 with probability cos²(γ/2).
      hints:
        - |
          The arrows are at 0° and 90°. Where should they go so that the first is as near the north as the second is near the south?
        - |
          On either side of the equator, at 45° and 135°. One and the same rotation takes both there.
        - |
          Add an `ry` of 45° between the box and the measurement. The angle is written in radians: 180° is `pi`.
      explanation: |
        `ry(pi / 4)` brings |0⟩ to 45° from the north pole and |+⟩ to 45° from the south pole. Each gives the right answer with probability cos²(π/8), about 85.4%.
      why_it_works: |
        Your measurement shares the error between the two states. None can beat an average success of cos²(π/8) ≈ 85.4%: this is the Helstrom bound. You will meet that number again in the next module.
