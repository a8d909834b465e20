# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Chercher l'état fondamental
concept: |
  L'état de plus basse énergie d'un système, son **état fondamental**, décide de la forme d'une molécule ou du magnétisme d'un matériau. Comment le trouver avec des circuits courts ?

  Un principe simple y aide : **aucun état n'a une énergie moyenne inférieure à celle du fondamental**. Il vaut pour la [moyenne exacte](lesson:maths/5-4). Une estimation tirée d'un nombre fini de tirs fluctue, et peut tomber sous cette limite, par hasard ou à cause d'erreurs de lecture. Avant de croire à un record, refais la mesure avec plus de tirs.

  La méthode **variationnelle**, ou VQE, en fait une boucle :

  1. Choisis un circuit aux angles réglables, appelé **ansatz**.
  2. La machine quantique prépare l'état et estime la moyenne de chaque terme de Ĥ.
  3. Un ordinateur classique additionne, ajuste les angles pour faire baisser l'énergie, et relance.

  Essaie avec un qubit et Ĥ = Z + X. L'état |1⟩ satisfait le premier terme, |−⟩ le second, et chacun obtient −1. L'ansatz `ry(θ)` permet un compromis : ⟨Z⟩ = cos θ et ⟨X⟩ = sin θ, donc l'énergie vaut cos θ + sin θ. Elle descend jusqu'à −√2 ≈ −1,41 en θ = 5π/4.

  Tout dépend de l'ansatz : la boucle ne trouve que ce qu'il sait préparer. Sans porte à deux qubits, elle manquera un fondamental intriqué. Un ansatz tout simple qui intrique est `ry(θ)` suivi d'un `cx`. Il prépare

  cos(θ/2)|00⟩ + sin(θ/2)|11⟩

  où ⟨Z₀⟩ = ⟨Z₁⟩ = cos θ et ⟨X₀X₁⟩ = sin θ. Pour un grand système, on n'a plus de telles formules : seules les mesures guident la descente, et rien ne garantit qu'elle atteigne le fond.
example_circuit: |
  gate ansatz a { ry(4*pi/3) a; }

  qubit[2] q;
  bit[2] c;

  // fr: Deux exemplaires du même état, un par terme.
  // en: Two copies of the same state, one for each term.
  ansatz q[0];
  ansatz q[1];
  h q[1];
  c[0] = measure q[0];  // Z
  c[1] = measure q[1];  // X
what_to_observe: |
  Lance l'exemple, qui essaie θ = 4π/3. Le bit de droite vaut 1 dans 75 % des cas, donc ⟨Z⟩ = −0,5. Celui de gauche vaut 1 dans environ 93 % des cas, donc ⟨X⟩ ≈ −0,87. L'énergie est d'environ −1,37 : mieux que −1, mais pas encore le minimum.
promises:
  probabilities: {"?1": 0.75, "1?": 0.93}
explore: |
  Joue le rôle de l'ordinateur classique : essaie `pi`, `5*pi/4` et `3*pi/2`, et calcule l'énergie à partir des tirs. Près du minimum, 1 024 tirs suffisent-ils à départager deux angles voisins ?
en:
  title: A variational ground state
  concept: |
    A system's state of lowest energy, its **ground state**, decides the shape of a molecule or the magnetism of a material. How can it be found with short circuits?

    A simple principle helps: **no state has an average energy below that of the ground state**. It holds for the [exact average](lesson:maths/5-4). An estimate from a finite number of shots fluctuates, and can fall below that limit, by chance or through readout errors. Before you believe in a record, measure again with more shots.

    The **variational** method, or VQE, makes a loop of this:

    1. Choose a circuit with adjustable angles, called an **ansatz**.
    2. The quantum machine prepares the state and estimates the average of each term of Ĥ.
    3. A classical computer adds them up, adjusts the angles to bring the energy down, and starts again.

    Try it with one qubit and Ĥ = Z + X. The state |1⟩ suits the first term, |−⟩ the second, and each scores −1. The ansatz `ry(θ)` allows a compromise: ⟨Z⟩ = cos θ and ⟨X⟩ = sin θ, so the energy is cos θ + sin θ. It goes down to −√2 ≈ −1.41 at θ = 5π/4.

    Everything depends on the ansatz: the loop can only find what it can prepare. With no two-qubit gate, it will miss an entangled ground state. A very simple ansatz that entangles is `ry(θ)` followed by a `cx`. It prepares

    cos(θ/2)|00⟩ + sin(θ/2)|11⟩

    in which ⟨Z₀⟩ = ⟨Z₁⟩ = cos θ and ⟨X₀X₁⟩ = sin θ. For a large system there are no such formulas: only measurements guide the descent, and nothing guarantees that it reaches the bottom.
  what_to_observe: |
    Run the example, which tries θ = 4π/3. The right-hand bit is 1 in 75% of the shots, so ⟨Z⟩ = −0.5. The left-hand bit is 1 in about 93% of them, so ⟨X⟩ ≈ −0.87. The energy is about −1.37: better than −1, but not yet the minimum.
  explore: |
    Play the part of the classical computer: try `pi`, `5*pi/4` and `3*pi/2`, and work out the energy from the shots. Near the minimum, are 1,024 shots enough to choose between two nearby angles?
exercises:
  - id: 9-5-a
    prompt: |
      Prépare un état dont l'énergie moyenne vaut **−2,22 ou moins** pour

      Ĥ = Z₀ + Z₁ + X₀X₁, qui s'écrit aussi IZ + ZI + XX.

      Déclare 2 qubits ; toutes les portes sont permises. Rends seulement la préparation de l'état, sans les changements de base qui serviraient à le mesurer : le correcteur calcule l'énergie exacte, avant les éventuelles mesures finales.
    hint: |
      Sans intrication, l'énergie ne descend pas sous −2. Prends un ansatz qui intrique, puis règle son angle.
    hints:
      - |
        Avec `ry(θ)` suivi d'un `cx`, que vaut l'énergie en fonction de θ ?
      - |
        Elle vaut 2 cos θ + sin θ. En θ = π, tu obtiens −2. De quel côté faut-il aller pour que le sinus devienne négatif ?
      - |
        Calcule 2 cos θ + sin θ pour les angles `3.2`, `3.4`, `3.6` et `3.8`, et garde le meilleur angle pour `ry` sur q[0], avant le `cx`.
    starter: |
      qubit[2] q;

      ___ // fr: Cet état a une énergie de -2. Fais mieux.
      ___ // en: This state has an energy of -2. Do better.
      ___ ry(pi) q[0];
      ___ ry(pi) q[1];
    solution: |
      ry(3.6) q[0];
      cx q[0], q[1];
    explanation: |
      L'ansatz donne l'énergie 2 cos θ + sin θ, minimale en θ = π + arctan(1/2) ≈ 3,6, où elle vaut −√5 ≈ −2,236. L'état est surtout |11⟩, qui satisfait les deux termes Z, avec un peu de |00⟩ de signe opposé, qui rend ⟨X₀X₁⟩ négatif.
    why_it_works: |
      Ton état est tout près du fondamental, dont l'énergie est −√5 ≈ −2,236. Il cède un peu sur les termes Z pour gagner davantage sur X₀X₁. Aucun état sans intrication ne descend sous −2 : ton énergie, calculée ici exactement, prouve à elle seule que tes qubits sont intriqués.
    en:
      prompt: |
        Prepare a state whose average energy is **−2.22 or lower** for

        Ĥ = Z₀ + Z₁ + X₀X₁, also written IZ + ZI + XX.

        Declare 2 qubits; any gate is allowed. Hand in only the preparation of the state, without the changes of basis that you would use to measure it: the grader works out the exact energy, before any final measurements.
      hint: |
        Without entanglement the energy goes no lower than −2. Take an ansatz that entangles, then tune its angle.
      hints:
        - |
          With `ry(θ)` followed by a `cx`, what is the energy as a function of θ?
        - |
          It is 2 cos θ + sin θ. At θ = π you get −2. Which way must you go for the sine to turn negative?
        - |
          Work out 2 cos θ + sin θ for the angles `3.2`, `3.4`, `3.6` and `3.8`, and keep the best angle for `ry` on q[0], before the `cx`.
      explanation: |
        The ansatz gives the energy 2 cos θ + sin θ, which is lowest at θ = π + arctan(1/2) ≈ 3.6, where it is −√5 ≈ −2.236. The state is mostly |11⟩, which suits the two Z terms, with a little |00⟩ of opposite sign, which makes ⟨X₀X₁⟩ negative.
      why_it_works: |
        Your state is very close to the ground state, whose energy is −√5 ≈ −2.236. It gives up a little on the Z terms to gain more on X₀X₁. No state without entanglement goes below −2: your energy, worked out exactly here, is enough to prove that your qubits are entangled.
    other_solutions:
      - |
        ry(-0.5) q[1];
        cx q[1], q[0];
        x q;
    wrong_answers:
      - note: "The wrong sign, which makes the XX term cost energy."
        diagnosis: angle
        circuit: |
          ry(-3.6) q[0];
          cx q[0], q[1];
      - note: "The angle of the amplitudes, which is half that of the gate."
        diagnosis: angle
        circuit: |
          ry(1.8) q[0];
          cx q[0], q[1];
      - note: "Cheat: writes in the best classical state."
        diagnosis: mismatch
        circuit: |
          x q;
      - note: "Cheat: copies the example's angle."
        diagnosis: angle
        circuit: |
          ry(4*pi/3) q[0];
          cx q[0], q[1];
    criteria:
      qubits: 2
      expectations:
        - observable: {IZ: 1, ZI: 1, XX: 1}
          maximum: -2.22
skills:
  - id: variational-method
    title: Estimer et abaisser une énergie
    en:
      title: Estimating and lowering an energy
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    prompt: Dans ce circuit, `c[0]` sert à estimer ⟨Z⟩ pour l'état que prépare `ansatz`. Avant de le lancer, quelle est la valeur exacte de ⟨Z⟩ ?
    key: prob(?0) - prob(?1)
    explanation: ⟨Z⟩ = cos(4π/3) = <<key>>. Le bit vaut 0 avec la probabilité <<prob(?0)>>, et 1 avec la probabilité <<prob(?1)>>.
    en:
      prompt: In this circuit, `c[0]` is used to estimate ⟨Z⟩ for the state that `ansatz` prepares. Before you run it, what is the exact value of ⟨Z⟩?
      explanation: ⟨Z⟩ = cos(4π/3) = <<key>>. The bit is 0 with probability <<prob(?0)>>, and 1 with probability <<prob(?1)>>.
  - id: energy-of-a-state
    kind: number
    draw:
      amplitudes: [{u: 3/5, v: 4/5}, {u: 3/5, v: -4/5}, {u: 4/5, v: -3/5}, {u: 1/√2, v: -1/√2}]
      a: 2..4
      b: [2, 5]
    let: {psi: u |0> + v |1>}
    prompt: Un qubit est dans un état où ⟨Z⟩ = <<expect(Z, psi):decimal>> et ⟨X⟩ = <<expect(X, psi):decimal>>. Quelle est son énergie moyenne pour Ĥ = <<a>>·Z − <<b>>·X ?
    key: expect(a*Z - b*X, psi)
    slips:
      - answer: expect(a*Z + b*X, psi)
        belief: lost_sign
        why: Le terme en X est soustrait.
        en:
          why: The X term is subtracted.
    explanation: |
      La moyenne d'une somme est la somme des moyennes, chacune avec son coefficient : <<a>>·⟨Z⟩ − <<b>>·⟨X⟩ = <<key:decimal>>.
    en:
      prompt: A qubit is in a state where ⟨Z⟩ = <<expect(Z, psi):decimal>> and ⟨X⟩ = <<expect(X, psi):decimal>>. What is its average energy for Ĥ = <<a>>·Z − <<b>>·X?
      explanation: |
        The average of a sum is the sum of the averages, each with its coefficient: <<a>>·⟨Z⟩ − <<b>>·⟨X⟩ = <<key:decimal>>.
  - id: below-the-ground
    kind: choice
    prompt: Le fondamental de Ĥ = Z + X a l'énergie −√2 ≈ −1,41. Sur un simulateur sans bruit, avec 100 tirs par terme, tu estimes une énergie de −1,50. Qu'en conclure ?
    options:
      - text: Le hasard des tirs suffit à l'expliquer
        right: true
        en:
          text: The luck of the shots can explain it
      - text: Ton état est plus bas que le fondamental
        belief: estimate_is_exact
        why: Aucun état ne l'est. C'est ton estimation qui est trop basse.
        en:
          text: Your state lies below the ground state
          why: No state does. It is your estimate that is too low.
      - text: Ton circuit contient forcément une faute
        belief: bound_holds_for_estimates
        why: La limite ne vaut que pour la moyenne exacte. Un circuit juste peut donner une estimation plus basse.
        en:
          text: There must be a mistake in your circuit
          why: The limit holds only for the exact average. A correct circuit can give a lower estimate.
    explanation: Avec 100 tirs par terme, l'estimation fluctue d'environ 0,1. Tout près du fondamental, elle tombe sous −√2 à peu près une fois sur deux.
    en:
      prompt: The ground state of Ĥ = Z + X has energy −√2 ≈ −1.41. On a noiseless simulator, with 100 shots for each term, you estimate an energy of −1.50. What should you conclude?
      explanation: With 100 shots for each term, the estimate fluctuates by about 0.1. Very near the ground state, it falls below −√2 about half the time.
