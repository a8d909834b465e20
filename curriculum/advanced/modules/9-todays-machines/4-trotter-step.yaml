# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Un pas de Trotter
concept: |
  C'est d'abord pour simuler la nature qu'on a imaginé les ordinateurs quantiques. Un système est décrit par son énergie, une somme de chaînes de Pauli appelée **hamiltonien** et notée Ĥ. En un temps t, son état subit l'opération e^(−iĤt). Il faut la traduire en portes.

  **Un terme sur un qubit** est une rotation. Par définition, `rz(θ)` vaut e^(−iθZ/2) et `rx(θ)` vaut e^(−iθX/2). Un terme g·X, pendant un temps t, donne donc `rx(2*g*t)` : attention au facteur 2.

  **Un terme Z₀Z₁** décrit deux petits aimants voisins. Il donne une phase qui ne dépend que de leur parité. Calcule cette parité dans q[1] avec un `cx`, applique `rz(2*t)` à q[1], puis défais le `cx`. Si le terme a un coefficient, il multiplie l'angle.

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

    **A term on one qubit** is a rotation. By definition, `rz(θ)` is e^(−iθZ/2) and `rx(θ)` is e^(−iθX/2). So a term g·X, for a time t, gives `rx(2*g*t)`: mind the factor of 2.

    **A Z₀Z₁ term** describes two tiny magnets side by side. It gives a phase that depends only on their parity. Compute that parity into q[1] with a `cx`, apply `rz(2*t)` to q[1], then undo the `cx`. If the term has a coefficient, it multiplies the angle.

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
      L'angle de chaque rotation vaut 2 × le coefficient du terme × t.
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
        The angle of each rotation is 2 × the term's coefficient × t.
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
