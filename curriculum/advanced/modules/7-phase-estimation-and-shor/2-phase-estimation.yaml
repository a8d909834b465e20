# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: L'estimation de phase
concept: |
  Le test de Hadamard livre une phase au compte-gouttes : il faut des milliers de tirs pour deux décimales. L'**estimation de phase** l'écrit directement en binaire, dans un **registre de comptage** de n qubits.

  Divisons le tour en N = 2ⁿ graduations, et supposons que la phase tombe pile sur l'une d'elles : φ = 2πk/N. Il s'agit de trouver l'entier k.

  Tu sais déjà lire k s'il est écrit dans des aiguilles, c'est-à-dire si le registre est dans la transformée de Fourier de |k⟩ :

  Σ e^(2πiky/N)|y⟩/√N

  Dans cet état, le terme |y⟩ porte la phase yφ. Or chaque application de U à son [état propre](lesson:maths/5-2) ajoute φ. Il faut donc que tous les y soient présents, et que **U agisse y fois dans le terme |y⟩**. À toi de répartir ce travail entre les bits de y.

  Le modificateur `pow` répète une porte : `ctrl @ pow(3) @ turn q[0], q[1];` applique trois fois `turn` à q[1] si q[0] vaut 1.

  Si la phase tombe pile, un seul tir suffit. Entre deux graduations, le résultat redevient aléatoire, mais les deux graduations voisines sortent le plus souvent.

  Chaque qubit de comptage ajouté rend la règle deux fois plus fine, mais **double aussi le nombre d'appels à U**, ou presque : il en faut 2ⁿ − 1, soit 1 023 pour dix bits. `pow` raccourcit l'écriture, pas le calcul. Obtenir beaucoup de bits n'est rapide que si l'on connaît un raccourci pour les grandes puissances de U.
example_circuit: |
  gate turn a { p(pi/2) a; }

  gate qft2 b0, b1 {
    h b1;
    cp(pi/2) b0, b1;
    h b0;
    swap b0, b1;
  }

  qubit[3] q;
  bit[2] c;

  x q[2];
  h q[0];
  h q[1];
  ctrl @ turn q[0], q[2];
  ctrl @ pow(2) @ turn q[1], q[2];
  inv @ qft2 q[0], q[1];
  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple : `01` sort dans 100 % des cas. Avec deux qubits de comptage, N = 4, et k = 1 signifie un quart de tour : φ = 2π × 1/4 = π/2, l'angle de `turn`.
promises:
  probabilities: {"01": 1}
explore: |
  Dans `turn`, essaie les angles `pi` et `3*pi/2`, en prédisant le résultat. Essaie ensuite `pi/4`, à mi-chemin entre k = 0 et k = 1 : quels résultats dominent ?
en:
  title: Phase estimation
  concept: |
    The Hadamard test gives up a phase drop by drop: two decimal places take thousands of shots. **Phase estimation** writes it straight out in binary, in a **counting register** of n qubits.

    Divide a full turn into a scale of N = 2ⁿ marks, and suppose that the phase falls exactly on one of them: φ = 2πk/N. The task is to find the whole number k.

    You already know how to read k if it is written in hands, that is, if the register is in the Fourier transform of |k⟩:

    Σ e^(2πiky/N)|y⟩/√N

    In this state the term |y⟩ carries the phase yφ. Now, each time U acts on its [eigenstate](lesson:maths/5-2), it adds φ. So every y must be present, and **U must act y times in the term |y⟩**. It is up to you to share that work among the bits of y.

    The `pow` modifier repeats a gate: `ctrl @ pow(3) @ turn q[0], q[1];` applies `turn` to q[1] three times if q[0] is 1.

    If the phase falls right on a mark, one shot is enough. Between two marks the result is random again, but the two nearest marks come up most often.

    Each extra counting qubit makes the ruler twice as fine, but it also roughly **doubles the number of calls to U**: it takes 2ⁿ − 1 of them, or 1,023 for ten bits. `pow` shortens the writing, not the computation. Getting many bits is quick only when a shortcut to the high powers of U is known.
  what_to_observe: |
    Run the example: `01` comes up 100% of the time. With two counting qubits N = 4, and k = 1 means a quarter of a turn: φ = 2π × 1/4 = π/2, the angle of `turn`.
  explore: |
    In `turn`, try the angles `pi` and `3*pi/2`, predicting the result first. Then try `pi/4`, halfway between k = 0 and k = 1: which results dominate?
exercises:
  - id: 7-2-a
    prompt: |
      La boîte noire `mystery` multiplie |1⟩ par e^(2πik/8), où k est un entier caché entre 0 et 7. Tu ne sais pas quelle phase elle donne à |0⟩. Lis k à coup sûr, en binaire, avec le bit de poids faible dans c[0].

      Déclare 4 qubits et 3 bits, et fais les trois mesures en dernier. Le circuit de départ te fournit `qft3`, la transformée de Fourier sur trois qubits.

      Garde la définition de `mystery` et appelle cette boîte noire au moins une fois : le correcteur en remplace le contenu. `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quel état propre porte la phase cherchée ? Et comment faire agir la boîte cinq fois quand le registre contient `101` ?
    hints:
      - |
        Dans quel état la cible doit-elle être ? Et combien de fois q[2] doit-il déclencher la boîte ?
      - |
        Mets q[3] dans |1⟩ et les trois autres dans |+⟩. Les poids de q[0], q[1] et q[2] sont 1, 2 et 4.
      - |
        Après `x` et les trois `h`, écris trois appels contrôlés, dont le dernier est `ctrl @ pow(4) @ mystery q[2], q[3];`. Termine par `inv @ qft3` sur q[0], q[1], q[2].
    starter: |
      gate mystery a { p(3*pi/4) a; }

      gate qft3 b0, b1, b2 {
        h b2;
        cp(pi/2) b1, b2;
        cp(pi/4) b0, b2;
        h b1;
        cp(pi/2) b0, b1;
        h b0;
        swap b0, b2;
      }

      qubit[4] q;
      bit[3] c;

      ___ // fr: À toi. // en: Your turn.
      ___ c[0] = measure q[0];
      ___ c[1] = measure q[1];
      ___ c[2] = measure q[2];
    solution: |
      x q[3];
      h q[0];
      h q[1];
      h q[2];
      ctrl @ mystery q[0], q[3];
      ctrl @ pow(2) @ mystery q[1], q[3];
      ctrl @ pow(4) @ mystery q[2], q[3];
      inv @ qft3 q[0], q[1], q[2];
      c[0] = measure q[0];
      c[1] = measure q[1];
      c[2] = measure q[2];
    explanation: |
      `x` place q[3] dans l'état propre. Par retour de phase, q[0], q[1] et q[2] reçoivent φ, 2φ et 4φ : le terme |y⟩ porte e^(2πiky/8). C'est la transformée de Fourier de |k⟩, que `inv @ qft3` défait. Avec la boîte du circuit de départ, k = 3 et tu lis `011`.
    why_it_works: |
      Les huit phases possibles mènent à huit états parfaitement distincts, et ton circuit change chacun en son numéro. Trois chiffres binaires de la phase en un seul tir : c'est le moteur de l'algorithme de Shor.
    en:
      prompt: |
        The black box `mystery` multiplies |1⟩ by e^(2πik/8), where k is a hidden whole number from 0 to 7. You do not know what phase it gives to |0⟩. Read k with certainty, in binary, with the lowest bit in c[0].

        Declare 4 qubits and 3 bits, and make the three measurements last. The starter gives you `qft3`, the Fourier transform on three qubits.

        Keep the definition of `mystery` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which eigenstate carries the phase that you want? And how do you make the box act five times when the register holds `101`?
      hints:
        - |
          What state must the target be in? And how many times must q[2] set off the box?
        - |
          Put q[3] in |1⟩ and the other three in |+⟩. The qubits q[0], q[1] and q[2] are worth 1, 2 and 4.
        - |
          After `x` and the three `h` gates, write three controlled calls, the last being `ctrl @ pow(4) @ mystery q[2], q[3];`. End with `inv @ qft3` on q[0], q[1], q[2].
      explanation: |
        `x` puts q[3] in the eigenstate. By kickback, q[0], q[1] and q[2] pick up φ, 2φ and 4φ: the term |y⟩ carries e^(2πiky/8). That is the Fourier transform of |k⟩, which `inv @ qft3` undoes. With the starter's box, k = 3 and you read `011`.
      why_it_works: |
        The eight possible phases lead to eight perfectly distinct states, and your circuit turns each into its number. Three binary digits of the phase in a single shot: this is the engine of Shor's algorithm.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate mystery a { p(3*pi/4) a; }

        qubit[4] q;
        bit[3] c;

        x q[3];
        h q[0];
        h q[1];
        h q[2];
        ctrl @ pow(4) @ mystery q[0], q[3];
        ctrl @ pow(2) @ mystery q[1], q[3];
        ctrl @ mystery q[2], q[3];
        h q[0];
        cp(-pi/2) q[0], q[1];
        h q[1];
        cp(-pi/4) q[0], q[2];
        cp(-pi/2) q[1], q[2];
        h q[2];
        c[0] = measure q[0];
        c[1] = measure q[1];
        c[2] = measure q[2];
    wrong_answers:
      - note: "The target is left in |0⟩."
        diagnosis: missing_gate
        misconception: any-state-gives-the-phase
        message: |
          Tu estimes la phase que `mystery` donne à |0⟩. L'estimation lit la phase de l'état propre où se trouve la cible, et k est celle de |1⟩.
        en:
          message: |
            You estimate the phase that `mystery` gives to |0⟩. The estimate reads the phase of the eigenstate that the target is in, and k belongs to |1⟩.
        circuit: |
          h q[0];
          h q[1];
          h q[2];
          ctrl @ mystery q[0], q[3];
          ctrl @ pow(2) @ mystery q[1], q[3];
          ctrl @ pow(4) @ mystery q[2], q[3];
          inv @ qft3 q[0], q[1], q[2];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
      - note: "The bits are read in reverse."
        diagnosis: bit_order
        circuit: |
          x q[3];
          h q[0];
          h q[1];
          h q[2];
          ctrl @ mystery q[0], q[3];
          ctrl @ pow(2) @ mystery q[1], q[3];
          ctrl @ pow(4) @ mystery q[2], q[3];
          inv @ qft3 q[0], q[1], q[2];
          c[0] = measure q[2];
          c[1] = measure q[1];
          c[2] = measure q[0];
      - note: "Cheat: writes in the starter's k and calls the box for show."
        diagnosis: mismatch
        circuit: |
          mystery q[3];
          x q[0];
          x q[1];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
    criteria:
      qubits: 4
      no_other_outcomes: true
      boxes:
        - name: mystery
          arguments: [a]
          modifiers: true
      cases:
        - bodies: {mystery: "p(pi/4) a;"}
          distribution: {"001": 1}
        - bodies: {mystery: "p(pi/2) a;"}
          distribution: {"010": 1}
        - bodies: {mystery: "p(3*pi/4) a;"}
          distribution: {"011": 1}
        - bodies: {mystery: "p(pi) a;"}
          distribution: {"100": 1}
        - bodies: {mystery: "p(5*pi/4) a;"}
          distribution: {"101": 1}
        - bodies: {mystery: "p(3*pi/2) a;"}
          distribution: {"110": 1}
        - bodies: {mystery: "p(7*pi/4) a;"}
          distribution: {"111": 1}
        - bodies: {mystery: "p(0) a;"}
          distribution: {"000": 1}
        - bodies: {mystery: "rz(pi/2) a;"}
          distribution: {"001": 1}
        - bodies: {mystery: "rz(-pi) a;"}
          distribution: {"110": 1}
        - bodies: {mystery: "p(3*pi/4) a; x a; p(0.7) a; x a;"}
          distribution: {"011": 1}
skills:
  - id: phase-estimation
    title: Lire une phase en binaire, et savoir à quel prix
    en:
      title: Reading a phase in binary, and what it costs
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit estime la phase de `turn` avec deux qubits de comptage. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: π/2 est un quart de tour, soit exactement une graduation sur quatre. On lit k = 1, `01`, à chaque tir.
    en:
      prompt: This circuit estimates the phase of `turn` with two counting qubits. Before you run it, what is the probability of each result?
      explanation: π/2 is a quarter turn, exactly one mark out of four. You read k = 1, `01`, in every shot.
  - id: bits-to-phase
    kind: number
    quantity: phase
    draw: {k: 1..31}
    prompt: Une estimation de phase à cinq qubits de comptage lit toujours `<<k:bits5>>`, poids faible à droite. Quelle est la phase de l'état propre, en radians ?
    key: 2*pi*k/32
    slips:
      - answer: k/32
        belief: turns_for_radians
        why: C'est la fraction de tour. Multiplie-la par 2π.
        en:
          why: That is the fraction of a turn. Multiply it by 2π.
      - answer: pi*k/32
        belief: turn_is_pi
        why: Les 32 graduations couvrent un tour entier, soit 2π.
        en:
          why: The 32 marks cover a whole turn, which is 2π.
    explanation: On lit k = <<k>> sur 32 graduations, donc φ = 2π × <<k>>/32 = <<key>>.
    en:
      prompt: A phase estimation with five counting qubits always reads `<<k:bits5>>`, low bit on the right. What is the eigenstate's phase, in radians?
      explanation: You read k = <<k>> out of 32 marks, so φ = 2π × <<k>>/32 = <<key>>.
  - id: count-the-calls
    kind: number
    draw: {n: [4, 5, 6, 7, 8, 9, 11, 12]}
    prompt: |
      U est une boîte noire : pour obtenir ses puissances, tu ne peux que la répéter. Combien d'appels contrôlés à U contient une estimation de phase à <<n>> qubits de comptage ?
    key: 2^n - 1
    slips:
      - answer: n
        belief: powers_are_free
        why: Une puissance tient sur une ligne, mais `pow(8)` coûte bien huit appels.
        en:
          why: A power fits on one line, but `pow(8)` still costs eight calls.
      - answer: 2^(n - 1)
        belief: last_power_only
        why: C'est le coût du dernier qubit seul. Ajoute celui des autres.
        en:
          why: That is the cost of the last qubit alone. Add the others.
    explanation: U doit pouvoir agir autant de fois que le plus grand nombre du registre, <<key>>. Chaque bit de précision double à peu près ce coût.
    en:
      prompt: |
        U is a black box: the only way to get its powers is to repeat it. How many controlled calls to U are there in a phase estimation with <<n>> counting qubits?
      explanation: U must be able to act as many times as the largest number in the register, <<key>>. Each bit of precision roughly doubles that cost.
