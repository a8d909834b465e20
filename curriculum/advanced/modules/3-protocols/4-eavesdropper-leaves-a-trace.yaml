# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: L'espionne laisse des traces
concept: |
  Ève s'est branchée sur la fibre de BB84. Elle aimerait copier chaque photon, laisser filer l'original et lire sa copie. Elle essaie un `cx` du photon vers un qubit à elle.

  Si Alice a choisi la base Z, c'est parfait : Ève obtient le bit et le photon est intact. Mais sur |+⟩, ce `cx` ne fait pas de copie : il fabrique une paire de Bell. Ève lit un bit au hasard, et Bob aussi, **même dans la bonne base**. Son `cx` revient à mesurer le photon dans la base Z.

  Comptons, sur les bits gardés après le tri. Une fois sur deux, Ève a la mauvaise base, et Bob se trompe alors une fois sur deux : **25 % d'erreurs**, là où il ne devrait y en avoir aucune. Alice et Bob sacrifient donc une partie de leur clé et la comparent en public. Sur 50 bits comparés, Ève a moins d'une chance sur un million de ne causer aucune erreur.

  Et qu'a-t-elle gagné ? Elle devine correctement 75 % des bits. Elle peut faire mieux avec une base penchée. Place les états sur le cercle de `ry` : le bit 0 est à 0° (|0⟩) ou à 90° (|+⟩), le bit 1 à 180° (|1⟩) ou à 270° (|−⟩). Une flèche à l'angle γ de l'axe de mesure donne 0 avec la probabilité cos²(γ/2) : il lui faut un axe proche des deux états du bit 0.

  Mais aucune ruse ne la rend invisible : **s'informer sur des états non orthogonaux les perturbe**.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: Alice envoie le bit 0 dans la base X.
  // en: Alice sends the bit 0 in the X basis.
  h q[0];

  // fr: Ève espionne dans la base Z.
  // en: Eve listens in the Z basis.
  cx q[0], q[1];
  c[1] = measure q[1];

  // fr: Bob mesure dans la base X, la bonne.
  // en: Bob measures in the X basis, the right one.
  h q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple : les quatre résultats sortent chacun environ 25 % du temps. Bob, à droite, lit donc 1 dans 50 % des tirs, alors qu'Alice a envoyé 0. Retire le `cx` d'Ève : il ne se trompe plus jamais.
promises:
  probabilities:
    "00": 0.25
    "01": 0.25
    "10": 0.25
    "11": 0.25
    "?1": 0.5
explore: |
  Rends Ève plus discrète : remplace son `cx` par `cry(θ)`, avec un θ de plus en plus petit. Compare les erreurs de Bob sur |+⟩ à ce qu'elle apprend sur |0⟩ et |1⟩.
en:
  title: The eavesdropper leaves a trace
  concept: |
    Eve has tapped the BB84 fibre. She would like to copy each photon, let the original go on, and read her copy. She tries a `cx` from the photon to a qubit of her own.

    If Alice chose the Z basis, this is perfect: Eve gets the bit and the photon is intact. But on |+⟩ that `cx` makes no copy: it makes a Bell pair. Eve reads a random bit, and so does Bob, **even in the right basis**. Her `cx` amounts to measuring the photon in the Z basis.

    Let us count, over the bits kept after sifting. Half the time Eve has the wrong basis, and Bob is then wrong half the time: **25% errors**, where there should be none. So Alice and Bob sacrifice part of their key and compare it in public. Over 50 compared bits, Eve has less than one chance in a million of causing no error.

    And what has she gained? She guesses 75% of the bits correctly. She can do better with a tilted basis. Place the states on the circle of `ry`: the bit 0 is at 0° (|0⟩) or 90° (|+⟩), the bit 1 at 180° (|1⟩) or 270° (|−⟩). An arrow at an angle γ from the measurement axis gives 0 with probability cos²(γ/2): she needs an axis close to both states of the bit 0.

    But no trick makes her invisible: **learning about states that are not orthogonal disturbs them**.
  what_to_observe: |
    Run the example: the four results each come up about 25% of the time. So Bob, on the right, reads 1 in 50% of the shots, although Alice sent 0. Remove Eve's `cx`: he is never wrong again.
  explore: |
    Make Eve more discreet: replace her `cx` with `cry(θ)`, for smaller and smaller θ. Compare Bob's errors on |+⟩ with what she learns about |0⟩ and |1⟩.
exercises:
  - id: 3-4-a
    prompt: |
      Joue Ève, avec deux qubits et un bit. La boîte noire `alice` prépare le photon q[0] : |0⟩ ou |+⟩ pour le bit 0, |1⟩ ou |−⟩ pour le bit 1. Pour **chacun** des quatre états :

      - c[0] doit donner le bit d'Alice avec une probabilité d'au moins 85 % ;
      - le photon q[0] doit repartir en assez bon état pour que Bob, dans la base d'Alice, lise le bon bit au moins 74 % du temps.

      N'écris pas la mesure de Bob : seul ton qubit q[1] peut être mesuré ou remis à zéro. Le correcteur calcule la valeur moyenne du résultat de Bob, en comptant +1 pour 0 et −1 pour 1 ; il la note ⟨IZ⟩ dans la base Z et ⟨IX⟩ dans la base X. Il exige donc au moins 0,48 pour le bit 0, et au plus −0,48 pour le bit 1.

      Garde la définition de `alice` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: 'Défais, agis, refais : le photon doit repartir dans le bon sens.'
    hints:
      - |
        Quel axe est aussi proche de |0⟩ que de |+⟩ ? Quelle rotation l'amène au pôle nord ?
      - |
        C'est l'axe à 45°. Tourne le photon de −45°, espionne-le avec un `cx`, puis annule ta rotation pour Bob.
      - |
        Après la boîte : `ry(-pi / 4) q[0];`, puis `cx q[0], q[1];`, puis la rotation opposée sur q[0].
    starter: |
      gate alice photon {
        h photon;
      }

      qubit[2] q;
      bit[1] c;

      alice q[0];

      ___ // fr: À toi. // en: Your turn.
      ___
      ___ c[0] = measure q[1];
    solution: |
      ry(-pi / 4) q[0];
      cx q[0], q[1];
      ry(pi / 4) q[0];
      c[0] = measure q[1];
    explanation: |
      Après `ry(-pi / 4)`, chacun des quatre états est à 45° du pôle de son bit : le `cx` et la mesure donnent ce bit avec la probabilité cos²(π/8) ≈ 0,854. `ry(pi / 4)` renvoie le photon sur l'axe penché, à 45° de celui de Bob. Bob retrouve le bit d'Alice si aucune des deux mesures ne l'inverse, ou si toutes deux l'inversent : 0,854² + 0,146² ≈ 0,75.
    why_it_works: |
      En mesurant entre les deux bases d'Alice, tu devines environ 85 % des bits. Mais Bob se trompe à peu près une fois sur quatre : en comparant un échantillon, ils te repèrent et jettent la clé avant d'avoir chiffré quoi que ce soit.
    other_solutions:
      - |
        swap q[0], q[1];
        ry(-pi / 4) q[1];
        c[0] = measure q[1];
        if (c[0] == 1) { x q[0]; }
        ry(pi / 4) q[0];
    wrong_answers:
      - note: The photon is not turned back.
        diagnosis: missing_gate
        circuit: |
          ry(-pi / 4) q[0];
          cx q[0], q[1];
          c[0] = measure q[1];
      - note: Eve's qubit is made the control.
        diagnosis: control_target
        circuit: |
          ry(-pi / 4) q[0];
          cx q[1], q[0];
          ry(pi / 4) q[0];
          c[0] = measure q[1];
      - note: 'Cheat: keep the photon and send Bob a blank one.'
        diagnosis: mismatch
        circuit: |
          swap q[0], q[1];
          ry(-pi / 4) q[1];
          c[0] = measure q[1];
      - note: Copies the photon with a CNOT.
        diagnosis: missing_gate
        misconception: cnot-copies-a-state
        message: |
          Tu lis parfaitement |0⟩ et |1⟩, mais tu n'apprends rien de |+⟩ et |−⟩, et tu les abîmes. Aucune porte ne copie un état inconnu : CNOT ne recopie que les états d'une seule base, et c'est à toi de choisir laquelle.
        en:
          message: |
            You read |0⟩ and |1⟩ perfectly, but you learn nothing of |+⟩ and |−⟩, and you spoil them. No gate copies an unknown state: CNOT copies only the states of one basis, and it is for you to choose which.
        circuit: |
          cx q[0], q[1];
          c[0] = measure q[1];
    criteria:
      qubits: 2
      boxes:
        - name: alice
          arguments: [photon]
          role: input
          qubits: [0]
      rules:
        measured_qubits: [1]
      cases:
        - bodies:
            alice: ""
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
          expectations:
            - observable: {IZ: 1}
              minimum: 0.48
        - bodies:
            alice: x photon;
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
          expectations:
            - observable: {IZ: 1}
              maximum: -0.48
        - bodies:
            alice: h photon;
          accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
          expectations:
            - observable: {IX: 1}
              minimum: 0.48
        - bodies:
            alice: x photon; h photon;
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
          expectations:
            - observable: {IX: 1}
              maximum: -0.48
    en:
      prompt: |
        Play Eve, with two qubits and one bit. The black box `alice` prepares the photon q[0]: |0⟩ or |+⟩ for the bit 0, |1⟩ or |−⟩ for the bit 1. For **each** of the four states:

        - c[0] must give Alice's bit with a probability of at least 85%;
        - the photon q[0] must go on in good enough shape for Bob, in Alice's basis, to read the right bit at least 74% of the time.

        Do not write Bob's measurement: only your qubit q[1] may be measured or reset. The grader computes the mean value of Bob's result, counting +1 for 0 and −1 for 1; it writes this ⟨IZ⟩ in the Z basis and ⟨IX⟩ in the X basis. So it requires at least 0.48 for the bit 0, and at most −0.48 for the bit 1.

        Keep the definition of `alice` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
      hint: 'Undo, act, redo: the photon must leave the right way round.'
      hints:
        - |
          Which axis is as close to |0⟩ as to |+⟩? Which rotation brings it to the north pole?
        - |
          It is the axis at 45°. Turn the photon through −45°, tap it with a `cx`, then undo your rotation for Bob.
        - |
          After the box: `ry(-pi / 4) q[0];`, then `cx q[0], q[1];`, then the opposite rotation on q[0].
      explanation: |
        After `ry(-pi / 4)`, each of the four states is 45° from the pole of its bit: the `cx` and the measurement give that bit with probability cos²(π/8) ≈ 0.854. `ry(pi / 4)` sends the photon on along the tilted axis, 45° from Bob's. Bob recovers Alice's bit if neither of the two measurements flips it, or if both do: 0.854² + 0.146² ≈ 0.75.
      why_it_works: |
        By measuring between Alice's two bases you guess about 85% of the bits. But Bob is wrong about one time in four: on comparing a sample they spot you, and throw the key away before encrypting anything.
