# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le test de Hadamard
concept: |
  Certains états traversent une porte U sans changer, à une phase près : U|ψ⟩ = e^(iφ)|ψ⟩. On dit que |ψ⟩ est un **état propre** de U. Par exemple, |1⟩ est un état propre de `p(φ)`. Cette phase est globale, donc invisible à la mesure. Pourtant, tout ce module consiste à la lire : elle peut cacher l'énergie d'une molécule ou les facteurs d'un nombre.

  L'astuce est le retour de phase. Mets un qubit de contrôle dans |+⟩ et applique `ctrl @ U`. Seul le terme où le contrôle vaut 1 reçoit la phase : le contrôle passe dans (|0⟩ + e^(iφ)|1⟩)/√2, et la cible reste dans |ψ⟩. La phase est devenue relative. Un second `h` sur le contrôle la change en probabilité :

  P(0) = (1 + cos φ)/2

  C'est le **test de Hadamard**. Il fonctionne même si |ψ⟩ n'est pas un état propre. Notons w = ⟨ψ|U|ψ⟩ l'amplitude avec laquelle on retrouve |ψ⟩ après U. C'est un nombre complexe, dont le test ne donne que la partie réelle :

  P(0) = (1 + Re w)/2

  Re w est la partie réelle de w, et Im w sa partie imaginaire. Pour un état propre, w = e^(iφ) = cos φ + i sin φ. Les [phases propres](lesson:maths/5-2) sont détaillées dans le cours de maths.

  Il reste un angle mort : φ et −φ ont le même cosinus. Pour les distinguer, il faut aussi Im w. Or tu peux faire tourner w toi-même : une porte `p(δ)` sur le contrôle, entre les deux `h`, ajoute δ à la phase, et le test mesure alors la partie réelle de e^(iδ)·w.
example_circuit: |
  gate turn a { p(pi/3) a; }

  qubit[2] q;
  bit[1] c;

  x q[1];  // fr: un état propre de turn // en: an eigenstate of turn
  h q[0];
  ctrl @ turn q[0], q[1];
  h q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple : tu lis `0` dans 75 % des cas et `1` dans 25 % des cas. La formule donne cos φ = 2 × 0,75 − 1 = 1/2, ce qui correspond bien à φ = π/3. Tu as lu la phase de q[1] sans mesurer q[1].
promises:
  probabilities: {"0": 0.75, "1": 0.25}
explore: |
  Remplace `pi/3` par `-pi/3` : les probabilités ne bougent pas. Retire ensuite `x q[1];`. L'état |0⟩ est lui aussi un état propre de `turn` : quelle est sa phase ?
en:
  title: The Hadamard test
  concept: |
    Some states go through a gate U unchanged, apart from a phase: U|ψ⟩ = e^(iφ)|ψ⟩. Such a |ψ⟩ is an **eigenstate** of U. For instance, |1⟩ is an eigenstate of `p(φ)`. That phase is global, so no measurement sees it. Yet this whole module is about reading it: it can hide the energy of a molecule, or the factors of a number.

    The trick is phase kickback. Put a control qubit in |+⟩ and apply `ctrl @ U`. Only the term in which the control is 1 picks up the phase: the control becomes (|0⟩ + e^(iφ)|1⟩)/√2, and the target stays in |ψ⟩. The phase is now a relative one. A second `h` on the control turns it into a probability:

    P(0) = (1 + cos φ)/2

    This is the **Hadamard test**. It works even when |ψ⟩ is not an eigenstate. Write w = ⟨ψ|U|ψ⟩ for the amplitude with which |ψ⟩ is found again after U. It is a complex number, and the test gives only its real part:

    P(0) = (1 + Re w)/2

    Re w is the real part of w, and Im w its imaginary part. For an eigenstate, w = e^(iφ) = cos φ + i sin φ. The maths course has more on [eigenphases](lesson:maths/5-2).

    One blind spot remains: φ and −φ have the same cosine. To tell them apart you also need Im w. But you can turn w yourself: a `p(δ)` gate on the control, between the two `h` gates, adds δ to the phase, and the test then measures the real part of e^(iδ)·w.
  what_to_observe: |
    Run the example: you read `0` 75% of the time and `1` 25% of the time. The formula gives cos φ = 2 × 0.75 − 1 = 1/2, which fits φ = π/3. You have read the phase of q[1] without measuring q[1].
  explore: |
    Replace `pi/3` with `-pi/3`: the probabilities do not move. Then remove `x q[1];`. The state |0⟩ is an eigenstate of `turn` too: what is its phase?
exercises:
  - id: 7-1-a
    prompt: |
      La boîte noire `prepare` met q[1] dans un état inconnu |ψ⟩, et `mystery` est une porte inconnue U. Mesure la partie **imaginaire** de w = ⟨ψ|U|ψ⟩ : ton bit doit valoir 0 avec la probabilité (1 + Im w)/2.

      Déclare 2 qubits et 1 bit, et mesure en dernier. Garde la définition de `prepare` et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[1].

      Garde la définition de `mystery` et appelle cette boîte noire au moins une fois : le correcteur en remplace le contenu. `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.

      Les probabilités sont vérifiées dans 10 cas cachés, à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Par quel nombre de module 1 faut-il multiplier w pour que sa partie imaginaire devienne sa partie réelle ?
    hints:
      - |
        Dans le circuit de départ, w = i et tu dois lire 0 à coup sûr. De quel angle faut-il tourner i pour obtenir 1 ?
      - |
        La partie réelle de −i·w est Im w. Il faut donc un test de Hadamard où le contrôle reçoit en plus la phase −π/2.
      - |
        Sur q[0] : `h`, puis `ctrl @ mystery q[0], q[1];`, puis une porte `p` d'angle −π/2, puis `h` et la mesure.
    starter: |
      gate prepare a { x a; }
      gate mystery a { s a; }

      qubit[2] q;
      bit[1] c;

      prepare q[1];
      ___ // fr: À toi. // en: Your turn.
      c[0] = measure q[0];
    solution: |
      h q[0];
      ctrl @ mystery q[0], q[1];
      p(-pi/2) q[0];
      h q[0];
    explanation: |
      Après `h` et la boîte contrôlée, le terme où q[0] vaut 0 porte |ψ⟩ et l'autre porte U|ψ⟩. `p(-pi/2)` multiplie le second par −i. Le dernier `h` les fait interférer : P(0) = (1 + Re(−i·w))/2 = (1 + Im w)/2.
    why_it_works: |
      Tu fais interférer |ψ⟩ et U|ψ⟩ avec un quart de tour de décalage, ce qui révèle le sinus au lieu du cosinus. Avec les deux tests, tu connais w en entier, signe de la phase compris.
    en:
      prompt: |
        The black box `prepare` puts q[1] in an unknown state |ψ⟩, and `mystery` is an unknown gate U. Measure the **imaginary** part of w = ⟨ψ|U|ψ⟩: your bit must be 0 with probability (1 + Im w)/2.

        Declare 2 qubits and 1 bit, and measure last. Keep the definition of `prepare` and call it exactly once, with no modifier or condition, as the first operation on q[1].

        Keep the definition of `mystery` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.

        Probabilities are checked in 10 hidden cases, to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        What number of modulus 1 must multiply w for its imaginary part to become its real part?
      hints:
        - |
          In the starter, w = i and you must read 0 every time. By what angle must i be turned to give 1?
        - |
          The real part of −i·w is Im w. So you need a Hadamard test in which the control also gets the phase −π/2.
        - |
          On q[0]: `h`, then `ctrl @ mystery q[0], q[1];`, then a `p` gate of angle −π/2, then `h` and the measurement.
      explanation: |
        After `h` and the controlled box, the term in which q[0] is 0 carries |ψ⟩ and the other carries U|ψ⟩. `p(-pi/2)` multiplies the second by −i. The last `h` makes them interfere: P(0) = (1 + Re(−i·w))/2 = (1 + Im w)/2.
      why_it_works: |
        You make |ψ⟩ and U|ψ⟩ interfere a quarter turn apart, which reveals the sine instead of the cosine. With both tests you know all of w, including the sign of its phase.
    other_solutions:
      - |
        h q[0];
        ctrl @ mystery q[0], q[1];
        rx(pi/2) q[0];
      - |
        h q[0];
        s q[0];
        negctrl @ mystery q[0], q[1];
        h q[0];
    wrong_answers:
      - note: "The plain test, which measures the real part."
        diagnosis: missing_gate
        misconception: real-part-for-imaginary
        message: |
          Tu mesures la partie réelle de w. Dans le plan complexe, la partie imaginaire en est à un quart de tour.
        en:
          message: |
            You measure the real part of w. In the complex plane, the imaginary part is a quarter turn away from it.
        circuit: |
          h q[0];
          ctrl @ mystery q[0], q[1];
          h q[0];
      - note: "The quarter turn goes the wrong way."
        diagnosis: angle
        circuit: |
          h q[0];
          ctrl @ mystery q[0], q[1];
          p(pi/2) q[0];
          h q[0];
      - note: "Cheat: calls the box for show and reads the 0 that the starter's box should give."
        diagnosis: mismatch
        circuit: |
          mystery q[1];
    criteria:
      qubits: 2
      no_other_outcomes: true
      boxes:
        - name: prepare
          arguments: [a]
          role: input
          qubits: [1]
        - name: mystery
          arguments: [a]
          modifiers: true
      cases:
        - bodies: {prepare: "x a;", mystery: "s a;"}
          distribution: {"0": 1}
        - bodies: {prepare: "x a;", mystery: "sdg a;"}
          distribution: {"1": 1}
        - bodies: {prepare: "x a;", mystery: "z a;"}
          distribution: {"0": 0.5, "1": 0.5}
        - bodies: {prepare: "", mystery: "rz(pi/3) a;"}
          distribution: {"0": 0.25, "1": 0.75}
        - bodies: {prepare: "h a;", mystery: "s a;"}
          distribution: {"0": 0.75, "1": 0.25}
        - bodies: {prepare: "", mystery: "x a;"}
          distribution: {"0": 0.5, "1": 0.5}
        - bodies: {prepare: "h a;", mystery: "rx(-pi/3) a;"}
          distribution: {"0": 0.75, "1": 0.25}
        - bodies: {prepare: "ry(0.8) a; p(0.5) a;", mystery: "p(0.7) a; ry(1.3) a; p(0.4) a;"}
          distribution: {"0": 0.4418, "1": 0.5582}
        - bodies: {prepare: "ry(2.3) a; p(-1.1) a;", mystery: "rx(0.9) a; p(-1.9) a;"}
          distribution: {"0": 0.0518, "1": 0.9482}
        - bodies: {prepare: "x a;", mystery: "p(0.6) a;"}
          distribution: {"0": 0.7823, "1": 0.2177}
skills:
  - id: hadamard-test
    title: Lire une phase par le test de Hadamard
    en:
      title: Reading a phase with the Hadamard test
  - id: eigenstates
    title: Reconnaître un état propre
    en:
      title: Recognising an eigenstate
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Avant de lancer ce test de Hadamard, quelle est la probabilité de chaque résultat ?
    explanation: La cible est dans |1⟩, état propre de phase π/3. Donc P(0) = (1 + cos(π/3))/2 = <<prob(0)>>.
    en:
      prompt: Before you run this Hadamard test, what is the probability of each result?
      explanation: The target is in |1⟩, an eigenstate with phase π/3. So P(0) = (1 + cos(π/3))/2 = <<prob(0)>>.
  - id: real-part
    kind: number
    quantity: probability
    draw: {a: [-4, -3, -2, -1, 1, 2, 3, 4], b: [-2, 1, 3], read: [0, 1]}
    let: {w: (a + b*i)/5}
    prompt: Pour une porte U et un état |ψ⟩, on a ⟨ψ|U|ψ⟩ = <<w>>. Avec quelle probabilité le test de Hadamard ordinaire (`h`, U contrôlée, `h`) lit-il `<<read>>` ?
    key: (1 + (1 - 2*read)*re(w))/2
    slips:
      - answer: abs(w)^2
        belief: test_reads_the_overlap
        why: C'est la probabilité de retrouver |ψ⟩ en mesurant la cible. Le test mesure le contrôle.
        en:
          why: That is the probability of finding |ψ⟩ again by measuring the target. The test measures the control.
    explanation: Seule compte la partie réelle, <<re(w)>>. Avec w = ⟨ψ|U|ψ⟩, P(0) = (1 + Re w)/2 = <<(1 + re(w))/2>>, et P(1) est le reste.
    en:
      prompt: For a gate U and a state |ψ⟩, ⟨ψ|U|ψ⟩ = <<w>>. With what probability does the plain Hadamard test (`h`, controlled U, `h`) read `<<read>>`?
      explanation: Only the real part counts, <<re(w)>>. With w = ⟨ψ|U|ψ⟩, P(0) = (1 + Re w)/2 = <<(1 + re(w))/2>>, and P(1) is the rest.
  - id: which-eigenstate
    kind: choice
    skill: eigenstates
    draw: {g: [x, y, z, s]}
    prompt: Lequel de ces états est un état propre de la porte <<g:upper>> ?
    options:
      - text: "|1⟩"
        right: abs(inner(|1>, g |1>)) == 1
        belief: basis_states_are_eigenstates
        why: |
          Cette porte l'envoie sur |0⟩, à une phase près : c'est un autre état.
        en:
          why: This gate sends it to |0⟩, up to a phase, which is another state.
      - text: (|0⟩ − |1⟩)/√2
        right: abs(inner(|->, g |->)) == 1
        belief: phase_is_invisible
        why: |
          Les probabilités restent égales, mais la phase relative change : c'est un autre état.
        en:
          why: The probabilities stay equal, but the relative phase changes, so it is another state.
      - text: (|0⟩ − i|1⟩)/√2
        right: abs(inner(|-i>, g |-i>)) == 1
        belief: phase_is_invisible
        why: |
          Les probabilités restent égales, mais la phase relative change : c'est un autre état.
        en:
          why: The probabilities stay equal, but the relative phase changes, so it is another state.
    explanation: Un état propre ressort multiplié tout entier par un même nombre. Sur la sphère de Bloch, il est sur l'axe autour duquel la porte tourne.
    en:
      prompt: Which of these states is an eigenstate of the gate <<g:upper>>?
      explanation: An eigenstate comes out multiplied, as a whole, by one number. On the Bloch sphere, it lies on the axis that the gate turns about.
