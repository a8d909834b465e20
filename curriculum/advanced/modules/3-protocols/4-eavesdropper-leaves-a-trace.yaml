# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: L'espionne laisse des traces
concept: |
  Ève s'est branchée sur la fibre de BB84. Elle aimerait copier chaque photon, laisser filer l'original et lire sa copie. Elle essaie un `cx` du photon vers un qubit à elle.

  Si Alice a choisi la base Z, c'est parfait : Ève obtient le bit et le photon est intact. Mais Ève ne connaît pas encore la base. Que fait son `cx` quand le photon est dans |+⟩ ? Tu vas le prédire dans l'exemple.

  Alice et Bob, eux, ont un moyen de contrôle. Après le tri, sur une ligne sans bruit ni espion, leurs bits sont tous égaux. Ils en sacrifient donc quelques-uns, qu'ils comparent en public. Si l'écoute fausse chaque bit avec la probabilité e, elle n'échappe à n comparaisons qu'avec la probabilité (1 − e)ⁿ, qui fond très vite.

  Ève n'est pas obligée d'écouter dans la base Z : elle peut choisir une base penchée. Place les états sur le cercle de `ry` : le bit 0 est à 0° (|0⟩) ou à 90° (|+⟩), le bit 1 à 180° (|1⟩) ou à 270° (|−⟩). Une flèche à l'angle γ de l'axe de mesure donne 0 avec la probabilité cos²(γ/2) : il lui faut un axe proche des deux états du bit 0.

  Mais aucune ruse ne la rend invisible : **s'informer sur des états non orthogonaux les perturbe**. La [trace partielle](lesson:maths/6-4) permet de calculer ce qui arrive chez Bob.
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

  Sur |+⟩, ce `cx` ne fait pas de copie : il fabrique une paire de Bell, ce qui revient pour Bob à une mesure dans la base Z. Ève se trompe de base une fois sur deux, d'où 25 % d'erreurs après le tri. Sur 50 bits comparés, elle a moins d'une chance sur un million de n'en causer aucune.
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

    If Alice chose the Z basis, this is perfect: Eve gets the bit and the photon is intact. But Eve does not know the basis yet. What does her `cx` do when the photon is in |+⟩? You will predict that in the example.

    Alice and Bob have a way to check. After sifting, on a line with no noise and no spy, their bits are all equal. So they sacrifice some, and compare them in public. If the tapping spoils each bit with probability e, it escapes n comparisons only with probability (1 − e)ⁿ, which shrinks very fast.

    Eve does not have to listen in the Z basis: she can choose a tilted one. Place the states on the circle of `ry`: the bit 0 is at 0° (|0⟩) or 90° (|+⟩), the bit 1 at 180° (|1⟩) or 270° (|−⟩). An arrow at an angle γ from the measurement axis gives 0 with probability cos²(γ/2): she needs an axis close to both states of the bit 0.

    But no trick makes her invisible: **learning about states that are not orthogonal disturbs them**. The [partial trace](lesson:maths/6-4) lets you work out what reaches Bob.
  what_to_observe: |
    Run the example: the four results each come up about 25% of the time. So Bob, on the right, reads 1 in 50% of the shots, although Alice sent 0. Remove Eve's `cx`: he is never wrong again.

    On |+⟩ that `cx` makes no copy: it makes a Bell pair, which for Bob amounts to a measurement in the Z basis. Eve has the wrong basis half the time, hence 25% errors after sifting. Over 50 compared bits, she has less than one chance in a million of causing none.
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
skills:
  - id: eavesdropping
    title: Chiffrer la trace que laisse une écoute
    en:
      title: Working out the trace that eavesdropping leaves
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Alice envoie |+⟩ sur `q[0]`. Ève l'écoute avec `q[1]`, puis Bob le lit dans la bonne base, X. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Le `cx` donne (|00⟩ + |11⟩)/√2. Ève lit un bit au hasard et laisse le photon dans |0⟩ ou |1⟩ : dans la base X, Bob lit lui aussi un bit au hasard.
    slips:
      - answer: "[1/2, 0, 1/2, 0]"
        belief: control_never_changes
        why: "Le photon n'est que le contrôle, mais il ressort intriqué : il n'est plus dans |+⟩."
        en:
          why: "The photon is only the control, but it comes out entangled: it is no longer in |+⟩."
    en:
      prompt: Alice sends |+⟩ on `q[0]`. Eve taps it with `q[1]`, then Bob reads it in the right basis, X. What is the probability of each result?
      explanation: |
        The `cx` gives (|00⟩ + |11⟩)/√2. Eve reads a random bit and leaves the photon in |0⟩ or |1⟩: in the X basis, Bob too reads a random bit.
  - id: escape
    kind: number
    quantity: probability
    draw:
      share: [1, 1/2, 1/3, 2/3, 1/4, 2/5, 4/5]
      n: 2..4
    key: (1 - share/4)^n
    prompt: Dans BB84, sur une ligne sans bruit, Ève intercepte chaque photon avec la probabilité <<share>> et le mesure dans la base Z. Après le tri, Alice et Bob comparent <<n>> bits. Quelle est la probabilité qu'ils ne trouvent aucune erreur ?
    explanation: Un photon intercepté est dans la base X une fois sur deux, et Bob le lit alors de travers une fois sur deux. Chaque bit est donc faux avec la probabilité <<share/4>>, et les <<n>> sont justes avec la probabilité (<<1 - share/4>>)^<<n>> = <<key>>.
    slips:
      - answer: (1 - share/2)^n
        belief: wrong_basis_always_shows
        why: "Il y a deux conditions pour une erreur : qu'Ève ait la mauvaise base, et que le pile ou face de Bob tombe mal."
        en:
          why: "An error takes two things: Eve has the wrong basis, and Bob's coin toss falls badly."
      - answer: 1 - n*share/4
        belief: probabilities_add
        why: Plusieurs bits peuvent être faux à la fois. Multiplie plutôt leurs chances d'être justes.
        en:
          why: Several bits can be wrong together. Multiply their chances of being right instead.
    en:
      prompt: In BB84, on a line with no noise, Eve intercepts each photon with probability <<share>> and measures it in the Z basis. After sifting, Alice and Bob compare <<n>> bits. What is the probability that they find no error?
      explanation: An intercepted photon is in the X basis half the time, and Bob then misreads it half the time. So each bit is wrong with probability <<share/4>>, and all <<n>> are right with probability (<<1 - share/4>>)^<<n>> = <<key>>.
  - id: wait-and-see
    kind: choice
    prompt: Dans BB84, Ève fait un `cx` de chaque photon vers un qubit à elle, mais attend l'annonce des bases pour le mesurer. Bob voit-il des erreurs ?
    explanation: C'est l'intrication qui abîme le photon, pas la lecture. Ce qu'Ève fait ensuite de son qubit ne change rien aux probabilités de Bob.
    options:
      - text: Oui, autant que si elle mesurait aussitôt
        right: true
        en:
          text: Yes, as many as if she measured at once
      - text: Non, car elle ne lit qu'une copie
        belief: cnot_copies
        why: "Sur |+⟩ et |−⟩, `cx` ne copie pas : il intrique."
        en:
          text: No, because she reads only a copy
          why: "On |+⟩ and |−⟩, `cx` does not copy: it entangles."
      - text: Seulement si elle finit par mesurer
        belief: entanglement_signals
        why: Elle pourrait alors envoyer un message à Bob en mesurant ou non, ce qui est impossible.
        en:
          text: Only if she does measure her qubit in the end
          why: She could then send Bob a message by measuring or not, which is impossible.
    en:
      prompt: In BB84, Eve applies a `cx` from each photon to a qubit of her own, but waits until the bases are announced to measure it. Does Bob see errors?
      explanation: It is the entanglement that damages the photon, not the reading. What Eve later does with her qubit changes nothing in Bob's probabilities.
