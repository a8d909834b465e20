# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Deux flèches de travers
concept: |
  Dans cette série, une boîte noire prépare un état, et tu n'en reçois qu'un exemplaire. Modifie la boîte pour faire tes essais : le correcteur, lui, les tentera tous.

  Deux états sont **orthogonaux** quand leur [produit scalaire](lesson:maths/2-3) est nul. C'est le seul cas où une mesure peut les distinguer à coup sûr.
en:
  title: A tilted pair
  concept: |
    In this series a black box prepares a state, and you get only one copy. Edit the box to run your own trials: the grader will try every case.

    Two states are **orthogonal** when their [inner product](lesson:maths/2-3) is zero. Only then can a measurement tell them apart without fail.
exercises:
  - id: 2-1-a
    prompt: |
      `mystery` prépare (3|0⟩ + 4|1⟩)/5 ou (4|0⟩ − 3|1⟩)/5. Avec un qubit et un bit, lis toujours `0` pour le premier et `1` pour le second.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Dessine les deux états dans le plan, |0⟩ à l'horizontale et |1⟩ à la verticale.
    hints:
      - |
        Quelle porte préparerait le premier état à partir de |0⟩ ?
      - |
        Défais cette préparation. Le second état, orthogonal au premier, n'aura pas le choix.
      - |
        Le premier vient d'un `ry` d'angle 2·arccos(3/5). Tourne d'autant en sens inverse.
    starter: |
      gate mystery a { ry(2 * arccos(0.6)) a; }

      qubit[1] q;
      bit[1] c;

      mystery q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      ry(-2 * arccos(0.6)) q[0];
    explanation: |
      La rotation inverse ramène le premier état sur |0⟩. Le second reste à angle droit, donc arrive sur |1⟩, au signe près.
    why_it_works: |
      Les portes conservent les angles entre états. Il suffit d'en mener un à |0⟩ pour que son orthogonal aille à |1⟩.
    other_solutions:
      - |
        z q[0];
        ry(2 * arccos(0.6)) q[0];
    wrong_answers:
      - misconception: redo-for-undo
        diagnosis: angle
        circuit: |
          ry(2 * arccos(0.6)) q[0];
        message: |
          Tu tournes dans le même sens que la préparation : le premier état s'éloigne encore de |0⟩.
        en:
          message: |
            You turn the same way as the preparation did: the first state moves even further from |0⟩.
      - note: Half the angle.
        diagnosis: angle
        circuit: |
          ry(-arccos(0.6)) q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          role: input
          qubits: [0]
      cases:
        - bodies: {mystery: ry(2 * arccos(0.6)) a;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: ry(-2 * arccos(0.8)) a;}
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        `mystery` prepares (3|0⟩ + 4|1⟩)/5 or (4|0⟩ − 3|1⟩)/5. With one qubit and one bit, always read `0` for the first and `1` for the second.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Draw both states in the plane, with |0⟩ across and |1⟩ upwards.
      hints:
        - |
          Which gate would prepare the first state from |0⟩?
        - |
          Undo that preparation. The second state, being orthogonal to the first, will have no choice.
        - |
          The first comes from an `ry` of angle 2·arccos(3/5). Turn as far the other way.
      explanation: |
        The reverse rotation brings the first state back to |0⟩. The second stays at a right angle, so it lands on |1⟩, up to a sign.
      why_it_works: |
        Gates preserve the angles between states. Take one to |0⟩, and its orthogonal partner goes to |1⟩.
skills:
  - id: orthogonal-states
    title: Reconnaître des états orthogonaux
    en: {title: Recognising orthogonal states}
questions:
  - id: orthogonal-partner
    kind: state
    up_to: factor
    draw: {a: 1..5, b: 1..5}
    where: gcd(a, b) == 1
    key: '[b, -a]'
    prompt: |
      Donne un état qu'une mesure peut distinguer à coup sûr de <<unit([a, b]):ket>>. Inutile de le normaliser.
    explanation: |
      Il faut un produit scalaire nul. Échange les deux amplitudes réelles et change un signe : <<key>>.
    en:
      prompt: |
        Give a state that a measurement can tell from <<unit([a, b]):ket>> without fail. There is no need to normalise it.
      explanation: |
        The inner product must be zero. Exchange the two real amplitudes and change one sign: <<key>>.
