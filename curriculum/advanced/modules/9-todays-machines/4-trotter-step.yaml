# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Un pas de Trotter
concept: |
  C'est d'abord pour simuler la nature qu'on a imaginé les ordinateurs quantiques. Un système est décrit par son énergie, une somme de chaînes de Pauli appelée **hamiltonien** et notée Ĥ. En un temps t, son état subit l'opération e^(−iĤt). Il faut la traduire en portes.

  **Un terme sur un qubit** est une [rotation](lesson:maths/3-4). Par définition, `rz(θ)` vaut e^(−iθZ/2), et de même pour `rx` et `ry`. Pour trouver l'angle, compare les exposants : un terme 3·Y, pendant un temps 0,1, donne e^(−0,3·iY), c'est-à-dire `ry(0.6)`.

  **Un terme Z₀Z₁** décrit deux petits aimants voisins. Il vaut +1 si leurs bits sont égaux, et −1 sinon. Pendant un temps t, il donne donc une phase qui ne dépend que de leur parité :

  $$e^{-itZ_0Z_1} = \begin{pmatrix} e^{-it} & 0 & 0 & 0 \\ 0 & e^{it} & 0 & 0 \\ 0 & 0 & e^{it} & 0 \\ 0 & 0 & 0 & e^{-it} \end{pmatrix}$$

  C'est ce que ferait un terme Z sur un qubit qui contiendrait cette parité. L'exemple s'appuie sur cette remarque.

  **Et leur somme ?** Dans la nature, tous les termes agissent en même temps. Un circuit doit les appliquer l'un après l'autre, et l'ordre compte : tourner autour de z puis de x n'est pas tourner autour de x puis de z. Mais pour de petits angles, la différence est minime. Sur un temps court,

  e^(−i(A + B)t) ≈ e^(−iAt) suivi de e^(−iBt)

  avec une erreur de l'ordre de t². C'est un **pas de Trotter**. Pour simuler une longue durée, on la découpe en petits pas, comme un film en images. Plus il y a de pas, meilleure est l'approximation, mais plus il y a de portes, donc de bruit.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q;

  // fr: Le terme ZZ, pendant t = pi/6.
  // en: The ZZ term, for t = pi/6.
  cx q[0], q[1];
  rz(pi/3) q[1];
  cx q[0], q[1];

  h q;
  c = measure q;
what_to_observe: |
  Lance l'exemple. Les deux aimants partent de |+⟩ et sont mesurés selon x. Après un temps t = π/6, tu lis `00` dans 75 % des cas et `11` dans 25 % des cas, soit cos² t et sin² t. Leur interaction les fait basculer ensemble, jamais séparément.
promises:
  probabilities: {"00": 0.75, "11": 0.25}
explore: |
  Fais avancer le temps : `rz(pi/2)`, puis `rz(pi)`, puis `rz(2*pi)`. À quel moment les deux aimants sont-ils le plus intriqués ? Quand reviennent-ils à leur point de départ ?
en:
  title: A Trotter step
  concept: |
    Quantum computers were first proposed as a way to simulate nature. A system is described by its energy, a sum of Pauli strings called the **Hamiltonian** and written Ĥ. Over a time t, its state undergoes the operation e^(−iĤt). This has to be translated into gates.

    **A term on one qubit** is a [rotation](lesson:maths/3-4). By definition `rz(θ)` is e^(−iθZ/2), and likewise for `rx` and `ry`. To find the angle, compare the exponents: a term 3·Y, for a time 0.1, gives e^(−0.3·iY), which is `ry(0.6)`.

    **A term Z₀Z₁** describes two small neighbouring magnets. It is +1 if their bits are equal, and −1 if not. Over a time t, it therefore gives a phase that depends only on their parity:

    $$e^{-itZ_0Z_1} = \begin{pmatrix} e^{-it} & 0 & 0 & 0 \\ 0 & e^{it} & 0 & 0 \\ 0 & 0 & e^{it} & 0 \\ 0 & 0 & 0 & e^{-it} \end{pmatrix}$$

    That is what a Z term would do on a qubit that held this parity. The example builds on this remark.

    **And their sum?** In nature, all the terms act at the same time. A circuit has to apply them one after another, and the order matters: turning about z and then x is not the same as turning about x and then z. But for small angles the difference is tiny. Over a short time,

    e^(−i(A + B)t) ≈ e^(−iAt) followed by e^(−iBt)

    with an error of the order of t². This is a **Trotter step**. To simulate a long stretch of time, cut it into small steps, as a film is cut into frames. More steps give a better approximation, but also more gates, and so more noise.
  what_to_observe: |
    Run the example. The two magnets start in |+⟩ and are measured along x. After a time t = π/6, you read `00` 75% of the time and `11` 25% of the time, which is cos² t and sin² t. Their interaction flips them together, never separately.
  explore: |
    Move time forward: `rz(pi/2)`, then `rz(pi)`, then `rz(2*pi)`. When are the two magnets most entangled? When do they come back to where they started?
exercises:
  - id: 9-4-a
    prompt: |
      Trois aimants en ligne, plongés dans un champ magnétique, ont pour hamiltonien

      Ĥ = Z₀Z₁ + Z₁Z₂ + 0,5·(X₀ + X₁ + X₂)

      Écris un seul pas de Trotter de durée t = 0,3 : d'abord les deux termes ZZ, puis les trois termes X. Les portes permises sont `cx`, `rz`, `rx` et `h`. Dans le circuit, les décimaux prennent un point : `0.3`.

      Déclare 3 qubits. Le circuit doit être juste pour tout état d'entrée, à une phase globale près : ne prépare aucun état, et ne fais ni `reset` ni mesure en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Traite les cinq termes un par un. Pour chacun, quel angle donne le bon exposant, coefficient compris ?
    hints:
      - |
        Quel angle correspond à un terme de coefficient 1 ? Et à un terme de coefficient 0,5 ?
      - |
        Chaque terme ZZ est un bloc `cx`, `rz`, `cx` sur ses deux qubits, avec `rz` sur la cible. Chaque terme X est un simple `rx`.
      - |
        Écris le bloc avec `rz(0.6)` sur q[0], q[1], puis sur q[1], q[2]. Termine par `rx(0.3)` sur les trois qubits.
    starter: |
      qubit[3] q;

      ___ // fr: Les deux termes ZZ. // en: The two ZZ terms.
      ___
      ___ // fr: Les trois termes X. // en: The three X terms.
    solution: |
      cx q[0], q[1];
      rz(0.6) q[1];
      cx q[0], q[1];

      cx q[1], q[2];
      rz(0.6) q[2];
      cx q[1], q[2];

      rx(0.3) q;
    explanation: |
      Chaque bloc calcule la parité de deux voisins, lui applique `rz` d'angle 2 × 1 × 0,3 = 0,6, puis l'efface. L'ordre des deux blocs est indifférent, car ils ne changent que des phases. Le champ fait ensuite tourner chaque qubit de 2 × 0,5 × 0,3 = 0,3 autour de x.
    why_it_works: |
      Ton circuit applique exactement les interactions, puis exactement le champ ; la seule approximation est de les avoir séparés. Pour cent aimants, il suffirait de quelques centaines de portes par pas, alors que leur état compte 2¹⁰⁰ amplitudes.
    en:
      prompt: |
        Three magnets in a line, placed in a magnetic field, have the Hamiltonian

        Ĥ = Z₀Z₁ + Z₁Z₂ + 0.5·(X₀ + X₁ + X₂)

        Write a single Trotter step of length t = 0.3: first the two ZZ terms, then the three X terms. The gates allowed are `cx`, `rz`, `rx` and `h`.

        Declare 3 qubits. The circuit must be right for every input state, up to a global phase: do not prepare any state, and do not reset or measure along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Take the five terms one at a time. For each, which angle gives the right exponent, coefficient included?
      hints:
        - |
          What angle goes with a term whose coefficient is 1? And with one whose coefficient is 0.5?
        - |
          Each ZZ term is a block `cx`, `rz`, `cx` on its two qubits, with `rz` on the target. Each X term is a plain `rx`.
        - |
          Write the block with `rz(0.6)` on q[0], q[1], then on q[1], q[2]. End with `rx(0.3)` on all three qubits.
      explanation: |
        Each block computes the parity of two neighbours, applies to it an `rz` of angle 2 × 1 × 0.3 = 0.6, then erases it. The order of the two blocks does not matter, because they only change phases. The field then turns each qubit by 2 × 0.5 × 0.3 = 0.3 about x.
      why_it_works: |
        Your circuit applies the interactions exactly, then the field exactly; the only approximation is to have separated them. A hundred magnets would need just a few hundred gates a step, although their state has 2¹⁰⁰ amplitudes.
    other_solutions:
      - |
        cx q[1], q[0];
        cx q[1], q[2];
        rz(0.6) q[0];
        rz(0.6) q[2];
        cx q[1], q[0];
        cx q[1], q[2];

        h q;
        rz(0.3) q;
        h q;
    wrong_answers:
      - note: "Forgets the factor of 2 in the field."
        diagnosis: angle
        circuit: |
          cx q[0], q[1];
          rz(0.6) q[1];
          cx q[0], q[1];

          cx q[1], q[2];
          rz(0.6) q[2];
          cx q[1], q[2];

          rx(0.15) q;
      - note: "One parity is never erased."
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          rz(0.6) q[1];
          cx q[0], q[1];

          cx q[1], q[2];
          rz(0.6) q[2];

          rx(0.3) q;
      - note: "Cheat: skips the ZZ terms, which are only a global phase on |000⟩."
        diagnosis: relative_phase
        misconception: phase-is-always-global
        message: |
          Ton circuit n'applique que le champ. Sur |000⟩, les termes ZZ ne sont qu'une phase globale ; sur une superposition, cette phase change d'un terme à l'autre, et compte.
        en:
          message: |
            Your circuit applies only the field. On |000⟩ the ZZ terms are just a global phase; on a superposition that phase changes from term to term, and matters.
        circuit: |
          rx(0.3) q;
    criteria:
      qubits: 3
      unitary: |
        cx q[0], q[1]; rz(0.6) q[1]; cx q[0], q[1];
        cx q[1], q[2]; rz(0.6) q[2]; cx q[1], q[2];
        rx(0.3) q[0]; rx(0.3) q[1]; rx(0.3) q[2];
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [cx, rz, rx, h]
skills:
  - id: trotter-steps
    title: Traduire une évolution en portes
    en:
      title: Turning an evolution into gates
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit applique e^(−itZ₀Z₁) = cos t − i·sin t·Z₀Z₁, avec t = π/6, entre deux couches de `h`. Que fait Z₀Z₁ à |++⟩ ? Déduis-en la probabilité de chaque résultat.
    explanation: |
      Z₀Z₁ change |++⟩ en |−−⟩. Après les `h`, il reste <<state:ket>> : les aimants basculent ensemble, ou pas du tout.
    en:
      prompt: This circuit applies e^(−itZ₀Z₁) = cos t − i·sin t·Z₀Z₁, with t = π/6, between two layers of `h`. What does Z₀Z₁ do to |++⟩? Work out the probability of each result from that.
      explanation: |
        Z₀Z₁ turns |++⟩ into |−−⟩. After the `h` gates you are left with <<state:ket>>: the magnets flip together, or not at all.
  - id: angle-of-a-term
    kind: number
    draw: {a: [-3, -2, 2, 4, 5], b: [1, 2, 4, 5, 7]}
    prompt: Le hamiltonien d'un qubit est Ĥ = <<a:exact>>·Y. Sans y ajouter de tours, quel angle θ faut-il donner à `ry(θ)` pour simuler une durée t = <<b/10:decimal>> ?
    key: 2*a*b/10
    slips:
      - answer: a*b/10
        belief: half_angle
        why: L'exposant de `ry(θ)` contient θ/2, et non θ.
        en:
          why: The exponent of `ry(θ)` holds θ/2, not θ.
      - answer: 2*b/10
        belief: coefficient_forgotten
        why: Le coefficient du terme règle la vitesse de la rotation.
        en:
          why: The term's coefficient sets the speed of the rotation.
    explanation: e^(−iθY/2) doit être égal à e^(−iĤt). Donc θ/2 = <<a*b/10:decimal>>, et θ = <<key:decimal>>.
    en:
      prompt: A qubit's Hamiltonian is Ĥ = <<a:exact>>·Y. Without adding any turns, what angle θ must `ry(θ)` have to simulate a time t = <<b/10:decimal>>?
      explanation: e^(−iθY/2) must equal e^(−iĤt). So θ/2 = <<a*b/10:decimal>>, and θ = <<key:decimal>>.
  - id: more-steps
    kind: choice
    prompt: Un pas de Trotter de durée t fait une erreur de l'ordre de t². Tu simules la même durée totale avec deux fois plus de pas, sur une machine parfaite. Que devient l'ordre de grandeur de l'erreur totale, si celles des pas s'ajoutent ?
    options:
      - text: Il est divisé par deux
        right: true
        en:
          text: It is divided by two
      - text: Il est divisé par quatre
        belief: one_step_for_all
        why: C'est vrai de chaque pas, mais il y en a deux fois plus.
        en:
          text: It is divided by four
          why: That is true of each step, but there are twice as many.
      - text: Il est multiplié par deux
        belief: steps_cost_the_same
        why: Les pas sont plus nombreux, mais chacun est plus court, donc bien plus juste.
        en:
          text: It is multiplied by two
          why: There are more steps, but each is shorter, and so much more accurate.
    explanation: Deux fois plus d'erreurs, chacune quatre fois plus petite. Sur une vraie machine, le bruit des portes ajoutées finit par annuler ce gain.
    en:
      prompt: A Trotter step of length t makes an error of order t². You simulate the same total time with twice as many steps, on a perfect machine. If the steps' errors add up, what happens to the size of the total error?
      explanation: Twice as many errors, each a quarter of the size. On a real machine, the noise of the extra gates ends up cancelling that gain.
