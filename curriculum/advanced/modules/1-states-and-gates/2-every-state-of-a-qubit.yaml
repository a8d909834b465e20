# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Tous les états d'un qubit
concept: |
  `ry` règle les probabilités, mais ne fabrique que des amplitudes réelles. Il manque la **phase**.

  Le nombre e^(iφ) = cos φ + i·sin φ est un point du cercle de rayon 1, repéré par son angle φ : c'est la [forme polaire](lesson:maths/1-3). Il vaut 1 pour φ = 0, i pour φ = π/2 et −1 pour φ = π. Multiplier une amplitude par e^(iφ) la fait tourner de φ sans changer sa probabilité, et les angles s'additionnent.

  La porte `p(φ)` fait cela à l'amplitude de |1⟩ et laisse |0⟩ tranquille. Tu en connais déjà trois cas : `z` est `p(pi)`, `s` est `p(pi / 2)` et `t` est `p(pi / 4)`.

  Applique `ry(θ)` puis `p(φ)` à |0⟩, et tu obtiens

  cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩.

  **Tout** état d'un qubit s'écrit ainsi, à une phase globale près. Et si l'amplitude de |0⟩ a une phase, elle aussi ? Mets-la en facteur : une phase **globale**, commune à tout l'état, ne change aucune mesure. Par exemple, (i|0⟩ − |1⟩)/√2 = i·(|0⟩ + i|1⟩)/√2. Seule compte la différence : φ = phase de |1⟩ − phase de |0⟩, ici π − π/2.

  Deux angles, comme pour un point sur un globe : c'est la **sphère de Bloch**. L'état y est une flèche, |0⟩ au pôle nord, |1⟩ au pôle sud, |+⟩ sur l'équateur. `ry(θ)` fait descendre la flèche d'un angle θ depuis le nord, en direction de |+⟩ ; `p(φ)` la fait tourner de φ autour de l'axe des pôles.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  ry(pi / 3) q[0];
  p(pi / 2) q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple : `0` sort environ 75 % du temps et `1` 25 %, comme sans la porte `p`. La phase ne se voit que dans le vecteur d'état, 0,866|0⟩ + 0,5i|1⟩, ou sur la sphère de Bloch.
promises:
  probabilities:
    "0": 0.75
    "1": 0.25
  state: [0.866025, 0.5i]
explore: |
  Affiche la sphère de Bloch pour plusieurs valeurs de φ. Place ensuite `p` avant `ry` : pourquoi ne fait-elle plus rien ?
en:
  title: Every state of a qubit
  concept: |
    `ry` sets the probabilities, but it only makes real amplitudes. What is missing is the **phase**.

    The number e^(iφ) = cos φ + i·sin φ is a point on the circle of radius 1, located by its angle φ: this is its [polar form](lesson:maths/1-3). It is 1 for φ = 0, i for φ = π/2 and −1 for φ = π. Multiplying an amplitude by e^(iφ) turns it through φ without changing its probability, and the angles add up.

    The gate `p(φ)` does that to the amplitude of |1⟩ and leaves |0⟩ alone. You already know three cases of it: `z` is `p(pi)`, `s` is `p(pi / 2)` and `t` is `p(pi / 4)`.

    Apply `ry(θ)` and then `p(φ)` to |0⟩, and you get

    cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩.

    **Every** state of a qubit can be written that way, up to a global phase. What if the amplitude of |0⟩ has a phase too? Factor it out: a **global** phase, shared by the whole state, changes no measurement. For example, (i|0⟩ − |1⟩)/√2 = i·(|0⟩ + i|1⟩)/√2. Only the difference matters: φ = phase of |1⟩ − phase of |0⟩, here π − π/2.

    Two angles, as for a point on a globe: this is the **Bloch sphere**. A state is an arrow on it, with |0⟩ at the north pole, |1⟩ at the south pole and |+⟩ on the equator. `ry(θ)` tips the arrow down from the north through an angle θ, towards |+⟩; `p(φ)` turns it through φ about the axis of the poles.
  what_to_observe: |
    Run the example: `0` comes up about 75% of the time and `1` 25%, just as without the `p` gate. The phase shows only in the state vector, 0.866|0⟩ + 0.5i|1⟩, or on the Bloch sphere.
  explore: |
    Draw the Bloch sphere for several values of φ. Then put `p` before `ry`: why does it no longer do anything?
exercises:
  - id: 1-2-a
    prompt: |
      Avec un seul qubit, prépare l'état (3/5)·i|0⟩ + (4/5)·e^(iπ/6)|1⟩, à une phase globale près. Une mesure est inutile ; si tu en mets une, place-la à la fin.
    hint: |
      Commence par mettre en facteur la phase de l'amplitude de |0⟩.
    hints:
      - |
        Quelle est la phase de l'amplitude de |0⟩ ? Que reste-t-il si tu la mets en facteur ?
      - |
        i = e^(iπ/2), donc φ = π/6 − π/2. Et 3/5 est déjà une amplitude : pas de racine carrée cette fois.
      - Applique `ry` avec θ = 2·arccos(0,6), puis `p` avec φ = −π/3.
    starter: |
      qubit[1] q;

      ___ // fr: À toi. // en: Your turn.
    solution: |
      ry(2 * arccos(0.6)) q[0];
      p(-pi / 3) q[0];
    explanation: |
      Une fois i = e^(iπ/2) mis en facteur, il reste (3/5)|0⟩ + (4/5)·e^(−iπ/3)|1⟩, car π/6 − π/2 = −π/3. `ry` donne les amplitudes 3/5 et 4/5, puis `p(-pi / 3)` fait tourner la seconde.
    why_it_works: |
      Tes amplitudes ont pour tailles 3/5 et 4/5, et celle de |1⟩ retarde de π/3 sur celle de |0⟩. Un partage et une différence de phase : il n'y a rien d'autre dans l'état d'un qubit.
    other_solutions:
      - |
        ry(2 * arccos(0.8)) q[0];
        s q[0];
        x q[0];
        p(pi / 6) q[0];
    wrong_answers:
      - note: The phases are subtracted the wrong way round.
        diagnosis: angle
        circuit: |
          ry(2 * arccos(0.6)) q[0];
          p(pi / 3) q[0];
      - note: The phase is applied while the qubit is still at 0.
        diagnosis: gate_order
        circuit: |
          p(-pi / 3) q[0];
          ry(2 * arccos(0.6)) q[0];
      - note: 'Cheat: match the histogram and skip the phase.'
        diagnosis: relative_phase
        misconception: phase-cannot-matter
        message: |
          Tes deux amplitudes ont la même phase. Seule une phase commune aux deux est libre : leur différence de phase fait partie de l'état.
        en:
          message: |
            Your two amplitudes have the same phase. Only a phase that both share is free: the difference between their phases is part of the state.
        circuit: |
          ry(2 * arccos(0.6)) q[0];
    criteria:
      qubits: 1
      statevector_check:
        "0": 0.6i
        "1": 0.692820323027551+0.4i
      rules: {measure_last: true}
    en:
      prompt: |
        With a single qubit, prepare the state (3/5)·i|0⟩ + (4/5)·e^(iπ/6)|1⟩, up to a global phase. No measurement is needed; if you add one, put it last.
      hint: |
        Begin by factoring out the phase of the amplitude of |0⟩.
      hints:
        - |
          What is the phase of the amplitude of |0⟩? What is left if you factor it out?
        - |
          i = e^(iπ/2), so φ = π/6 − π/2. And 3/5 is already an amplitude: no square root this time.
        - Apply `ry` with θ = 2·arccos(0.6), then `p` with φ = −π/3.
      explanation: |
        With i = e^(iπ/2) factored out, what is left is (3/5)|0⟩ + (4/5)·e^(−iπ/3)|1⟩, since π/6 − π/2 = −π/3. `ry` gives the amplitudes 3/5 and 4/5, then `p(-pi / 3)` turns the second.
      why_it_works: |
        Your amplitudes have sizes 3/5 and 4/5, and that of |1⟩ lags π/3 behind that of |0⟩. A split and a phase difference: there is nothing else in the state of a qubit.
skills:
  - id: bloch-angles
    title: Décrire un qubit par deux angles
    en:
      title: Describing a qubit by two angles
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel est l'état du qubit juste avant la mesure ?
    explanation: |
      RY donne les amplitudes cos(π/6) = √3/2 et sin(π/6) = 1/2. La porte de phase multiplie la seconde par e^(iπ/2) = i.
    en:
      prompt: What is the qubit's state just before the measurement?
      explanation: |
        RY gives the amplitudes cos(π/6) = √3/2 and sin(π/6) = 1/2. The phase gate multiplies the second by e^(iπ/2) = i.
  - id: factor-out
    kind: number
    quantity: phase
    draw: {a: [1, 2, 3, -1, -3], b: [1, 2, 3, -1, -2, -3]}
    where: a != b
    key: (b - a)*pi/4
    prompt: |
      Un qubit a l'amplitude <<e^(i*a*pi/4):polar>>/√2 sur |0⟩ et <<e^(i*b*pi/4):polar>>/√2 sur |1⟩. Quelle est sa phase relative φ, en radians ?
    explanation: "φ est la phase de |1⟩ moins celle de |0⟩ : <<b*pi/4>> − (<<a*pi/4>>) = <<key>>."
    en:
      prompt: |
        A qubit has the amplitude <<e^(i*a*pi/4):polar>>/√2 on |0⟩ and <<e^(i*b*pi/4):polar>>/√2 on |1⟩. What is its relative phase φ, in radians?
      explanation: "φ is the phase of |1⟩ less that of |0⟩: <<b*pi/4>> − (<<a*pi/4>>) = <<key>>."
    slips:
      - answer: b*pi/4
        belief: global_phase_is_visible
        why: C'est la phase de |1⟩ seul. Il faut lui retirer celle de |0⟩, que l'on met en facteur.
        en:
          why: That is the phase of |1⟩ alone. You must take away that of |0⟩, which is factored out.
  - id: phase-too-early
    kind: choice
    draw: {phi: [pi/2, pi/4, 2*pi/3]}
    circuit: |
      p(<<phi>>) q[0];
      ry(pi/2) q[0];
    prompt: Où ce circuit amène-t-il le qubit sur la sphère de Bloch ?
    explanation: |
      La porte de phase ne change pas |0⟩, qui est sur son axe. RY descend ensuite d'un quart de tour, jusqu'à |+⟩.
    en:
      prompt: Where on the Bloch sphere does this circuit take the qubit?
      explanation: |
        The phase gate does not change |0⟩, which lies on its axis. RY then goes down a quarter of a turn, to |+⟩.
    options:
      - text: Sur l'équateur, en |+⟩
        en:
          text: To the equator, at |+⟩
        right: true
      - text: Sur l'équateur, à <<phi:exact>> de |+⟩
        why: |
          Il faudrait l'ordre inverse. Ici, la phase arrive quand l'amplitude de |1⟩ est encore nulle.
        en:
          text: To the equator, <<phi:exact>> from |+⟩
          why: That needs the other order. Here the phase comes while the amplitude of |1⟩ is still zero.
        belief: matrix_order
      - text: À mi-chemin du pôle nord et de l'équateur
        why: Le demi-angle est celui des amplitudes. Sur la sphère, RY tourne de son angle entier.
        en:
          text: Halfway down to the equator
          why: The half angle belongs to the amplitudes. On the sphere, RY turns by its whole angle.
        belief: needle_is_bloch_vector
