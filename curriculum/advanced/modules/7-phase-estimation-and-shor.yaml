# yaml-language-server: $schema=../../module.schema.json
id: 7
title: Estimation de phase et Shor
summary: |
  Tu sais lire la phase d'un état propre : par des statistiques avec le test de Hadamard, en binaire avec l'estimation de phase, ou bit par bit avec un seul qubit de comptage. Appliquée à une multiplication modulo 15, cette phase révèle un ordre, et l'ordre révèle les facteurs : c'est l'algorithme de Shor. Pour de grands nombres, il faudrait des milliards de portes sans une seule faute. Le prochain module montre comment corriger les erreurs.
en:
  title: Phase estimation and Shor
  summary: |
    You can read the phase of an eigenstate: from statistics with the Hadamard test, in binary with phase estimation, or bit by bit with a single counting qubit. Applied to a multiplication modulo 15, that phase reveals an order, and the order reveals the factors: this is Shor's algorithm. Large numbers would take billions of gates without a single slip. The next module shows how errors are corrected.
lessons:
  - id: 1
    title: Le test de Hadamard
    concept: |
      Certains états traversent une porte U sans changer, à une phase près : U|ψ⟩ = e^(iφ)|ψ⟩. On dit que |ψ⟩ est un **état propre** de U. Par exemple, |1⟩ est un état propre de `p(φ)`. Cette phase est globale, donc invisible à la mesure. Pourtant, tout ce module consiste à la lire : elle peut cacher l'énergie d'une molécule ou les facteurs d'un nombre.

      L'astuce est le retour de phase. Mets un qubit de contrôle dans |+⟩ et applique `ctrl @ U`. Seul le terme où le contrôle vaut 1 reçoit la phase : le contrôle passe dans (|0⟩ + e^(iφ)|1⟩)/√2, et la cible reste dans |ψ⟩. La phase est devenue relative. Un second `h` sur le contrôle la change en probabilité :

      P(0) = (1 + cos φ)/2

      C'est le **test de Hadamard**. Il fonctionne même si |ψ⟩ n'est pas un état propre. Notons w = ⟨ψ|U|ψ⟩ l'amplitude avec laquelle on retrouve |ψ⟩ après U. C'est un nombre complexe, dont le test ne donne que la partie réelle :

      P(0) = (1 + Re w)/2

      Re w est la partie réelle de w, et Im w sa partie imaginaire. Pour un état propre, w = e^(iφ) = cos φ + i sin φ.

      Il reste un angle mort : φ et −φ ont le même cosinus. Pour les distinguer, il faut aussi Im w. Or tu peux faire tourner w toi-même : une porte `p(δ)` sur le contrôle, entre les deux `h`, ajoute δ à la phase, et le test mesure alors la partie réelle de e^(iδ)·w.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate turn a { p(pi/3) a; }

      qubit[2] q;
      bit[1] c;

      x q[1];  // un état propre de turn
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

        Re w is the real part of w, and Im w its imaginary part. For an eigenstate, w = e^(iφ) = cos φ + i sin φ.

        One blind spot remains: φ and −φ have the same cosine. To tell them apart you also need Im w. But you can turn w yourself: a `p(δ)` gate on the control, between the two `h` gates, adds δ to the phase, and the test then measures the real part of e^(iδ)·w.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate turn a { p(pi/3) a; }

        qubit[2] q;
        bit[1] c;

        x q[1];  // an eigenstate of turn
        h q[0];
        ctrl @ turn q[0], q[1];
        h q[0];
        c[0] = measure q[0];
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
        hint: |
          Une porte `p(δ)` sur le contrôle, entre les deux `h`, multiplie w par e^(iδ).
        hints:
          - |
            Dans le circuit de départ, w = i et tu dois lire 0 à coup sûr. De quel angle faut-il tourner i pour obtenir 1 ?
          - |
            La partie réelle de −i·w est Im w. Il faut donc un test de Hadamard où le contrôle reçoit en plus la phase −π/2.
          - |
            Sur q[0] : `h`, puis `ctrl @ mystery q[0], q[1];`, puis une porte `p` d'angle −π/2, puis `h` et la mesure.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare a { x a; }
          gate mystery a { s a; }

          qubit[2] q;
          bit[1] c;

          prepare q[1];
          // À toi.
          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare a { x a; }
          gate mystery a { s a; }

          qubit[2] q;
          bit[1] c;

          prepare q[1];
          h q[0];
          ctrl @ mystery q[0], q[1];
          p(-pi/2) q[0];
          h q[0];
          c[0] = measure q[0];
        explanation: |
          Après `h` et la boîte contrôlée, le terme où q[0] vaut 0 porte |ψ⟩ et l'autre porte U|ψ⟩. `p(-pi/2)` multiplie le second par −i. Le dernier `h` les fait interférer : P(0) = (1 + Re(−i·w))/2 = (1 + Im w)/2.
        why_it_works: |
          Tu fais interférer |ψ⟩ et U|ψ⟩ avec un quart de tour de décalage, ce qui révèle le sinus au lieu du cosinus. Avec les deux tests, tu connais w en entier, signe de la phase compris.
        en:
          prompt: |
            The black box `prepare` puts q[1] in an unknown state |ψ⟩, and `mystery` is an unknown gate U. Measure the **imaginary** part of w = ⟨ψ|U|ψ⟩: your bit must be 0 with probability (1 + Im w)/2.

            Declare 2 qubits and 1 bit, and measure last. Keep the definition of `prepare` and call it exactly once, with no modifier or condition, as the first operation on q[1].

            Keep the definition of `mystery` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.
          hint: |
            A `p(δ)` gate on the control, between the two `h` gates, multiplies w by e^(iδ).
          hints:
            - |
              In the starter, w = i and you must read 0 every time. By what angle must i be turned to give 1?
            - |
              The real part of −i·w is Im w. So you need a Hadamard test in which the control also gets the phase −π/2.
            - |
              On q[0]: `h`, then `ctrl @ mystery q[0], q[1];`, then a `p` gate of angle −π/2, then `h` and the measurement.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare a { x a; }
            gate mystery a { s a; }

            qubit[2] q;
            bit[1] c;

            prepare q[1];
            // Your turn.
            c[0] = measure q[0];
          explanation: |
            After `h` and the controlled box, the term in which q[0] is 0 carries |ψ⟩ and the other carries U|ψ⟩. `p(-pi/2)` multiplies the second by −i. The last `h` makes them interfere: P(0) = (1 + Re(−i·w))/2 = (1 + Im w)/2.
          why_it_works: |
            You make |ψ⟩ and U|ψ⟩ interfere a quarter turn apart, which reveals the sine instead of the cosine. With both tests you know all of w, including the sign of its phase.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare a { x a; }
            gate mystery a { s a; }

            qubit[2] q;
            bit[1] c;

            prepare q[1];
            h q[0];
            ctrl @ mystery q[0], q[1];
            rx(pi/2) q[0];
            c[0] = measure q[0];
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare a { x a; }
            gate mystery a { s a; }

            qubit[2] q;
            bit[1] c;

            prepare q[1];
            h q[0];
            s q[0];
            negctrl @ mystery q[0], q[1];
            h q[0];
            c[0] = measure q[0];
        wrong_answers:
          - note: "The plain test, which measures the real part."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a { x a; }
              gate mystery a { s a; }

              qubit[2] q;
              bit[1] c;

              prepare q[1];
              h q[0];
              ctrl @ mystery q[0], q[1];
              h q[0];
              c[0] = measure q[0];
          - note: "The quarter turn goes the wrong way."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a { x a; }
              gate mystery a { s a; }

              qubit[2] q;
              bit[1] c;

              prepare q[1];
              h q[0];
              ctrl @ mystery q[0], q[1];
              p(pi/2) q[0];
              h q[0];
              c[0] = measure q[0];
          - note: "Cheat: calls the box for show and reads the 0 that the starter's box should give."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a { x a; }
              gate mystery a { s a; }

              qubit[2] q;
              bit[1] c;

              prepare q[1];
              mystery q[1];
              c[0] = measure q[0];
        criteria:
          qubits: 2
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

  - id: 2
    title: L'estimation de phase
    concept: |
      Le test de Hadamard livre une phase au compte-gouttes : il faut des milliers de tirs pour deux décimales. L'**estimation de phase** l'écrit directement en binaire, dans un **registre de comptage** de n qubits.

      Divisons le tour en N = 2ⁿ graduations, et supposons que la phase tombe pile sur l'une d'elles : φ = 2πk/N. Il s'agit de trouver l'entier k.

      1. Mets la cible dans l'état propre, et chaque qubit de comptage dans |+⟩.
      2. Le qubit q[0] contrôle U, q[1] contrôle U², q[2] contrôle U⁴, et ainsi de suite en doublant. Le modificateur `pow` répète une porte : `ctrl @ pow(2) @ turn q[1], q[2];` applique deux fois `turn` à q[2] si q[1] vaut 1.
      3. Applique la transformée de Fourier inverse au registre de comptage, puis mesure-le.

      Pourquoi cela marche-t-il ? Dans le terme où le registre contient le nombre y, la porte U a agi exactement y fois, puisque chaque bit la déclenche autant de fois que son poids. Ce terme reçoit donc la phase yφ, et le registre passe dans l'état

      Σ e^(2πiky/N)|y⟩/√N

      Tu le reconnais : c'est la transformée de Fourier de |k⟩, vue au module 6. La transformée inverse ramène |k⟩, avec son bit de poids faible dans q[0]. Un seul tir suffit.

      Si la phase tombe entre deux graduations, le résultat redevient aléatoire, mais les deux graduations voisines sortent le plus souvent. Chaque qubit de comptage ajouté rend la règle deux fois plus fine.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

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

        1. Put the target in the eigenstate, and each counting qubit in |+⟩.
        2. Qubit q[0] controls U, q[1] controls U², q[2] controls U⁴, and so on, doubling each time. The `pow` modifier repeats a gate: `ctrl @ pow(2) @ turn q[1], q[2];` applies `turn` twice to q[2] if q[1] is 1.
        3. Apply the inverse Fourier transform to the counting register, then measure it.

        Why does this work? In the term where the register holds the number y, the gate U has acted exactly y times, since each bit sets it off as many times as that bit is worth. So this term picks up the phase yφ, and the register ends in the state

        Σ e^(2πiky/N)|y⟩/√N

        You have met it before: it is the Fourier transform of |k⟩, from module 6. The inverse transform brings back |k⟩, with its lowest bit in q[0]. One shot is enough.

        If the phase falls between two marks on the scale, the result is random again, but the two nearest marks come up most often. Each extra counting qubit makes the scale twice as fine.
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
        hint: |
          Chaque qubit de comptage contrôle la boîte autant de fois que son poids, puis vient la transformée inverse.
        hints:
          - |
            Dans quel état la cible doit-elle être ? Et combien de fois q[2] doit-il déclencher la boîte ?
          - |
            Mets q[3] dans |1⟩ et les trois autres dans |+⟩. Les poids de q[0], q[1] et q[2] sont 1, 2 et 4.
          - |
            Après `x` et les trois `h`, écris trois appels contrôlés, dont le dernier est `ctrl @ pow(4) @ mystery q[2], q[3];`. Termine par `inv @ qft3` sur q[0], q[1], q[2].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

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

          // À toi.
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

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
          hint: |
            Each counting qubit controls the box as many times as it is worth, then comes the inverse transform.
          hints:
            - |
              What state must the target be in? And how many times must q[2] set off the box?
            - |
              Put q[3] in |1⟩ and the other three in |+⟩. The qubits q[0], q[1] and q[2] are worth 1, 2 and 4.
            - |
              After `x` and the three `h` gates, write three controlled calls, the last being `ctrl @ pow(4) @ mystery q[2], q[3];`. End with `inv @ qft3` on q[0], q[1], q[2].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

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

            // Your turn.
            c[0] = measure q[0];
            c[1] = measure q[1];
            c[2] = measure q[2];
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
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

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
              OPENQASM 3.0;
              include "stdgates.inc";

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
              OPENQASM 3.0;
              include "stdgates.inc";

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

              mystery q[3];
              x q[0];
              x q[1];
              c[0] = measure q[0];
              c[1] = measure q[1];
              c[2] = measure q[2];
        criteria:
          qubits: 4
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

  - id: 3
    title: Un bit à la fois
    concept: |
      Les qubits sont rares. L'**estimation itérative** obtient le même nombre k avec un seul qubit de comptage, réutilisé à chaque étape. L'instruction `reset q[0];` le remet à |0⟩ après sa mesure ; la cible, elle, reste dans son état propre du début à la fin.

      Un test de Hadamard donne un résultat certain dans deux cas : il lit 0 si la phase est un nombre entier de tours, et 1 s'il reste un demi-tour. Tout l'art est de se ramener à ces deux cas.

      Prenons deux bits : k = 2k₁ + k₀, et U fait tourner la phase de k/4 de tour.

      **Première étape.** U² la fait tourner de k/2 = k₁ + k₀/2 tour. Les tours entiers ne se voient pas, donc k₁ disparaît. Il reste un demi-tour si k₀ = 1, et rien sinon. Le test lit k₀ : la plus grande puissance donne le bit de poids **faible**.

      **Seconde étape.** U seule donne k₁/2 + k₀/4 de tour. Le quart de tour dû à k₀ gêne, mais tu connais maintenant k₀ ! Retire-le avant le dernier `h` :

      `if (c[0]) { p(-pi/2) q[0]; }`

      Il reste k₁/2, et le test lit k₁.

      Avec davantage de bits, on continue ainsi : on divise la puissance par deux à chaque étape, et on retire la part de **tous** les bits déjà lus. C'est la transformée de Fourier inverse, dont les phases contrôlées sont devenues des `if`.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate turn a { p(3*pi/2) a; }

      qubit[2] q;
      bit[2] c;

      x q[1];

      h q[0];
      ctrl @ pow(2) @ turn q[0], q[1];
      h q[0];
      c[0] = measure q[0];

      reset q[0];
      h q[0];
      ctrl @ turn q[0], q[1];
      if (c[0]) { p(-pi/2) q[0]; }
      h q[0];
      c[1] = measure q[0];
    what_to_observe: |
      Lance l'exemple : `11` sort dans 100 % des cas, soit k = 3, trois quarts de tour. Les deux bits viennent du même qubit, mesuré deux fois.
    promises:
      probabilities: {"11": 1}
    explore: |
      Supprime la ligne `if` : lequel des deux bits devient aléatoire ? Trouve ensuite les angles de `turn` pour lesquels cette ligne ne sert à rien.
    en:
      title: One bit at a time
      concept: |
        Qubits are scarce. **Iterative estimation** gets the same number k with a single counting qubit, reused in every round. The statement `reset q[0];` returns it to |0⟩ after its measurement, while the target stays in its eigenstate from start to finish.

        A Hadamard test has a certain result in two cases: it reads 0 if the phase is a whole number of turns, and 1 if half a turn is left over. The whole art is to get back to these two cases.

        Take two bits: k = 2k₁ + k₀, and U turns the phase by k/4 of a turn.

        **First round.** U² turns it by k/2 = k₁ + k₀/2 turns. Whole turns cannot be seen, so k₁ drops out. Half a turn is left if k₀ = 1, and nothing otherwise. The test reads k₀: the highest power gives the **lowest** bit.

        **Second round.** U alone gives k₁/2 + k₀/4 of a turn. The quarter turn due to k₀ is in the way, but you now know k₀! Take it off before the last `h`:

        `if (c[0]) { p(-pi/2) q[0]; }`

        That leaves k₁/2, and the test reads k₁.

        With more bits you carry on in the same way: halve the power in each round, and take off the share of **all** the bits already read. This is the inverse Fourier transform, with its controlled phases turned into `if` statements.
      what_to_observe: |
        Run the example: `11` comes up 100% of the time, so k = 3, three quarters of a turn. Both bits come from the same qubit, measured twice.
      explore: |
        Delete the `if` line: which of the two bits becomes random? Then find the angles of `turn` for which that line is not needed.
    exercises:
      - id: 7-3-a
        prompt: |
          Comme à la leçon précédente, `mystery` multiplie |1⟩ par e^(2πik/8), avec k entre 0 et 7, et donne à |0⟩ une phase inconnue. Lis k à coup sûr, avec le bit de poids faible dans c[0], mais en ne déclarant que **2 qubits**, et 3 bits.

          Chaque bit doit venir d'une mesure. Tu peux mesurer en cours de route, et utiliser `reset` et `if`.

          Garde la définition de `mystery` et appelle cette boîte noire au moins une fois : le correcteur en remplace le contenu. `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.
        hint: |
          Commence par la plus grande puissance, puis retire à chaque étape la phase due aux bits déjà lus.
        hints:
          - |
            Écris k = 4k₂ + 2k₁ + k₀. De combien de tours U⁴, U² et U font-elles tourner la phase ?
          - |
            Aux tours entiers près, U⁴ donne k₀/2, U² donne k₁/2 + k₀/4, et U donne k₂/2 + k₁/4 + k₀/8. La troisième étape demande donc deux corrections.
          - |
            Fais trois tests de Hadamard séparés par `reset`, avec les puissances 4, 2 et 1. Au deuxième, `p(-pi/2)` si c[0] vaut 1. Au troisième, `p(-pi/4)` si c[0] vaut 1 et `p(-pi/2)` si c[1] vaut 1.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a { p(3*pi/4) a; }

          qubit[2] q;
          bit[3] c;

          x q[1];
          // À toi : trois étapes, une par bit.
          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a { p(3*pi/4) a; }

          qubit[2] q;
          bit[3] c;

          x q[1];

          h q[0];
          ctrl @ pow(4) @ mystery q[0], q[1];
          h q[0];
          c[0] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ pow(2) @ mystery q[0], q[1];
          if (c[0]) { p(-pi/2) q[0]; }
          h q[0];
          c[1] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ mystery q[0], q[1];
          if (c[0]) { p(-pi/4) q[0]; }
          if (c[1]) { p(-pi/2) q[0]; }
          h q[0];
          c[2] = measure q[0];
        explanation: |
          U⁴ ne laisse que le demi-tour de k₀, lu dans c[0]. Avec U², on retire le quart de tour de k₀ et on lit k₁. Avec U, on retire le huitième de tour de k₀ et le quart de tour de k₁, et on lit k₂. Avant chaque nouvelle étape, `reset` rend à q[0] son état |0⟩.
        why_it_works: |
          Un bit déjà mesuré n'a plus besoin de qubit : il est rangé dans la mémoire classique, d'où il guide la suite du circuit. Deux qubits suffisent ainsi, quel que soit le nombre de chiffres voulus.
        en:
          prompt: |
            As in the last lesson, `mystery` multiplies |1⟩ by e^(2πik/8), with k from 0 to 7, and gives |0⟩ an unknown phase. Read k with certainty, with the lowest bit in c[0], but declare only **2 qubits**, and 3 bits.

            Every bit must come from a measurement. You may measure along the way, and use `reset` and `if`.

            Keep the definition of `mystery` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.
          hint: |
            Start with the highest power, then in each round take off the phase due to the bits already read.
          hints:
            - |
              Write k = 4k₂ + 2k₁ + k₀. By how many turns do U⁴, U² and U turn the phase?
            - |
              Whole turns aside, U⁴ gives k₀/2, U² gives k₁/2 + k₀/4, and U gives k₂/2 + k₁/4 + k₀/8. So the third round needs two corrections.
            - |
              Do three Hadamard tests with `reset` between them, using the powers 4, 2 and 1. In the second, `p(-pi/2)` if c[0] is 1. In the third, `p(-pi/4)` if c[0] is 1 and `p(-pi/2)` if c[1] is 1.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a { p(3*pi/4) a; }

            qubit[2] q;
            bit[3] c;

            x q[1];
            // Your turn: three rounds, one for each bit.
            c[0] = measure q[0];
          explanation: |
            U⁴ leaves only the half turn of k₀, read into c[0]. With U², the quarter turn of k₀ is taken off and k₁ is read. With U, the eighth of a turn of k₀ and the quarter turn of k₁ are taken off, and k₂ is read. Before each new round, `reset` returns q[0] to |0⟩.
          why_it_works: |
            A bit that has been measured no longer needs a qubit: it sits in classical memory, from where it steers the rest of the circuit. So two qubits are enough, however many digits you want.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a { p(3*pi/4) a; }

            qubit[2] q;
            bit[3] c;

            x q[1];

            h q[0];
            ctrl @ pow(4) @ mystery q[0], q[1];
            h q[0];
            c[0] = measure q[0];

            h q[0];
            ctrl @ mystery q[0], q[1];
            ctrl @ mystery q[0], q[1];
            if (c[0]) { s q[0]; }
            h q[0];
            c[1] = measure q[0];

            if (c[1]) { x q[0]; }
            h q[0];
            ctrl @ mystery q[0], q[1];
            if (c == 1) { rz(-pi/4) q[0]; }
            if (c == 2) { rz(-pi/2) q[0]; }
            if (c == 3) { rz(-3*pi/4) q[0]; }
            h q[0];
            c[2] = measure q[0];
        wrong_answers:
          - note: "The second round adds the quarter turn instead of taking it off."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a { p(3*pi/4) a; }

              qubit[2] q;
              bit[3] c;

              x q[1];

              h q[0];
              ctrl @ pow(4) @ mystery q[0], q[1];
              h q[0];
              c[0] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ pow(2) @ mystery q[0], q[1];
              if (c[0]) { p(pi/2) q[0]; }
              h q[0];
              c[1] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ mystery q[0], q[1];
              if (c[0]) { p(-pi/4) q[0]; }
              if (c[1]) { p(-pi/2) q[0]; }
              h q[0];
              c[2] = measure q[0];
          - note: "The last round forgets the share of the lowest bit."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a { p(3*pi/4) a; }

              qubit[2] q;
              bit[3] c;

              x q[1];

              h q[0];
              ctrl @ pow(4) @ mystery q[0], q[1];
              h q[0];
              c[0] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ pow(2) @ mystery q[0], q[1];
              if (c[0]) { p(-pi/2) q[0]; }
              h q[0];
              c[1] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ mystery q[0], q[1];
              if (c[1]) { p(-pi/2) q[0]; }
              h q[0];
              c[2] = measure q[0];
          - note: "The lowest bit is corrected by a quarter turn in the last round too."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a { p(3*pi/4) a; }

              qubit[2] q;
              bit[3] c;

              x q[1];

              h q[0];
              ctrl @ pow(4) @ mystery q[0], q[1];
              h q[0];
              c[0] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ pow(2) @ mystery q[0], q[1];
              if (c[0]) { p(-pi/2) q[0]; }
              h q[0];
              c[1] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ mystery q[0], q[1];
              if (c[0]) { p(-pi/2) q[0]; }
              if (c[1]) { p(-pi/2) q[0]; }
              h q[0];
              c[2] = measure q[0];
          - note: "Cheat: the circuit of the last lesson, with its three counting qubits."
            diagnosis: register_size
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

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
          - note: "Cheat: writes in the starter's k and calls the box for show."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a { p(3*pi/4) a; }

              qubit[2] q;
              bit[3] c;

              mystery q[1];
              x q[0];
              c[0] = measure q[0];
              c[1] = measure q[0];
              c[2] = measure q[1];
        criteria:
          qubits: 2
          feed_forward: true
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

  - id: 4
    title: Multiplier modulo 15
    concept: |
      Pour factoriser 15, l'algorithme de Shor estime les phases d'une porte bien particulière : une multiplication **modulo 15**. Calculer modulo 15, c'est ne garder que le reste de la division par 15, comme sur une horloge à quinze heures. Ainsi 2 × 9 = 18 devient 3, ce qu'on écrit 18 mod 15 = 3.

      Quatre qubits suffisent pour un nombre y, avec les poids 1, 2, 4 et 8 de q[0] à q[3]. On veut la porte

      |y⟩ → |a·y mod 15⟩

      Une porte doit être réversible. C'est le cas si a n'a aucun facteur commun avec 15 : la multiplication ne fait alors que mélanger les nombres de 1 à 14, sans jamais en confondre deux.

      Pour un grand nombre, on la construirait avec des additionneurs. Mais 15 = 16 − 1 offre deux raccourcis.

      **Multiplier par 2** décale chaque bit d'un rang vers la gauche. Le bit qui déborde vaudrait 16, et 16 mod 15 = 1 : il revient donc à droite. Les quatre bits tournent en rond, ce que font trois portes `swap`. Par exemple, `1001` (9) devient `0011` (3).

      **Multiplier par 14**, c'est multiplier par −1, donc calculer 15 − y. Comme 15 s'écrit `1111`, il suffit d'inverser les quatre bits : `0011` (3) devient `1100` (12).

      En enchaînant ces deux opérations, tu obtiens tous les autres multiplicateurs. Multiplier par 4, c'est doubler deux fois ; multiplier par 11, c'est multiplier par −4.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate times2 y0, y1, y2, y3 {
        swap y2, y3;
        swap y1, y2;
        swap y0, y1;
      }

      qubit[4] q;
      bit[4] c;

      x q[0];
      h q[3];  // une superposition de 1 et de 9
      times2 q[0], q[1], q[2], q[3];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `0010` et `0011` sortent chacun dans 50 % des cas. Le terme 1 est devenu 2, et le terme 9 est devenu 18 mod 15 = 3.
    promises:
      probabilities: {"0010": 0.5, "0011": 0.5}
    explore: |
      Appelle `times2` deux, trois, puis quatre fois. Quand retrouves-tu les nombres de départ ? Essaie aussi `inv @ times2` : par quel nombre cela multiplie-t-il ?
    en:
      title: Multiplying modulo 15
      concept: |
        To factor 15, Shor's algorithm estimates the phases of one particular gate: a multiplication **modulo 15**. Working modulo 15 means keeping only the remainder after dividing by 15, as on a clock with fifteen hours. So 2 × 9 = 18 becomes 3, which is written 18 mod 15 = 3.

        Four qubits are enough for a number y, with q[0] to q[3] worth 1, 2, 4 and 8. The gate we want is

        |y⟩ → |a·y mod 15⟩

        A gate has to be reversible. This one is, provided that a has no factor in common with 15: the multiplication then only shuffles the numbers from 1 to 14, and never merges two of them.

        For a large number you would build it from adders. But 15 = 16 − 1 offers two shortcuts.

        **Multiplying by 2** moves every bit one place to the left. The bit that falls off would be worth 16, and 16 mod 15 = 1, so it comes back in on the right. The four bits go round in a circle, which three `swap` gates can do. For instance, `1001` (9) becomes `0011` (3).

        **Multiplying by 14** is multiplying by −1, that is, working out 15 − y. Since 15 is written `1111`, you only have to flip all four bits: `0011` (3) becomes `1100` (12).

        Chain these two operations and you get every other multiplier. To multiply by 4, double twice; to multiply by 11, multiply by −4.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate times2 y0, y1, y2, y3 {
          swap y2, y3;
          swap y1, y2;
          swap y0, y1;
        }

        qubit[4] q;
        bit[4] c;

        x q[0];
        h q[3];  // a superposition of 1 and 9
        times2 q[0], q[1], q[2], q[3];
        c = measure q;
      what_to_observe: |
        Run the example: `0010` and `0011` each come up 50% of the time. The term 1 has become 2, and the term 9 has become 18 mod 15 = 3.
      explore: |
        Call `times2` two, three, then four times. When do the starting numbers come back? Try `inv @ times2` as well: what number does that multiply by?
    exercises:
      - id: 7-4-a
        prompt: |
          Construis la multiplication par 7 modulo 15 : |y⟩ → |7y mod 15⟩ pour chaque y de 1 à 14. Ce que deviennent 0 et 15 est libre.

          Déclare 4 qubits ; q[0] est le bit de poids faible, à l'entrée comme à la sortie. Le correcteur fournit lui-même les entrées : n'en prépare aucune. Le circuit doit aussi être juste sur une superposition, donc sans phase parasite, sans `reset` et sans mesure en cours de route.
        hint: |
          Faire tourner les bits multiplie par 2, 4 ou 8 ; les inverser tous multiplie par −1.
        hints:
          - |
            Modulo 15, le nombre 7 est l'opposé de quelle puissance de 2 ?
          - |
            7 = 15 − 8 : multiplie par 8, puis par −1. Trois rangs vers la gauche, sur quatre bits, c'est un rang vers la droite.
          - |
            Reprends les trois `swap` de l'exemple dans l'ordre inverse, puis applique `x` aux quatre qubits.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[4] q;

          // À toi : multiplie par 7 le nombre écrit dans q.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[4] q;

          swap q[0], q[1];
          swap q[1], q[2];
          swap q[2], q[3];
          x q;
        explanation: |
          Les trois `swap` font tourner les bits d'un rang vers la droite, ce qui multiplie par 8. `x q;` inverse les quatre bits, ce qui multiplie par −1, et −8 mod 15 = 7. Vérifie avec 1 : `0001` devient `1000`, puis `0111`, soit 7.
        why_it_works: |
          Ton circuit envoie chaque nombre de 1 à 14 sur son produit par 7, sans toucher aux phases. Répété à partir de 1, il donne 7, 4, 13, puis de nouveau 1. La longueur de ce cycle est ce que mesure la prochaine leçon.
        en:
          prompt: |
            Build multiplication by 7 modulo 15: |y⟩ → |7y mod 15⟩ for every y from 1 to 14. What becomes of 0 and 15 is up to you.

            Declare 4 qubits; q[0] is the lowest bit, going in and coming out. The grader supplies the inputs itself: do not prepare any. The circuit must be right on a superposition too, so no stray phase, no `reset` and no measurement along the way.
          hint: |
            Rotating the bits multiplies by 2, 4 or 8; flipping them all multiplies by −1.
          hints:
            - |
              Modulo 15, the number 7 is minus which power of 2?
            - |
              7 = 15 − 8: multiply by 8, then by −1. On four bits, three places to the left is one place to the right.
            - |
              Take the three `swap` gates of the example in reverse order, then apply `x` to all four qubits.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[4] q;

            // Your turn: multiply the number held in q by 7.
          explanation: |
            The three `swap` gates rotate the bits one place to the right, which multiplies by 8. `x q;` flips all four bits, which multiplies by −1, and −8 mod 15 = 7. Check with 1: `0001` becomes `1000`, then `0111`, which is 7.
          why_it_works: |
            Your circuit sends every number from 1 to 14 to its product with 7, and leaves the phases alone. Repeated from 1, it gives 7, 4, 13, then 1 again. The length of this cycle is what the next lesson measures.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate times2 y0, y1, y2, y3 {
              swap y0, y1;
              swap y0, y2;
              swap y0, y3;
            }

            qubit[4] q;

            x q;
            pow(3) @ times2 q[0], q[1], q[2], q[3];
        wrong_answers:
          - note: "The bits turn the wrong way, which multiplies by 13."
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[4] q;

              swap q[2], q[3];
              swap q[1], q[2];
              swap q[0], q[1];
              x q;
          - note: "No change of sign, which multiplies by 8."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[4] q;

              swap q[0], q[1];
              swap q[1], q[2];
              swap q[2], q[3];
          - note: "Cheat: turns 1 into 7 and nothing more."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[4] q;

              x q[1];
              x q[2];
        criteria:
          qubits: 4
          truth_table:
            inputs: [0, 1, 2, 3]
            outputs: [0, 1, 2, 3]
            rows:
              "0001": "0111"
              "0010": "1110"
              "0011": "0110"
              "0100": "1101"
              "0101": "0101"
              "0110": "1100"
              "0111": "0100"
              "1000": "1011"
              "1001": "0011"
              "1010": "1010"
              "1011": "0010"
              "1100": "1001"
              "1101": "0001"
              "1110": "1000"

  - id: 5
    title: Trouver l'ordre
    concept: |
      Pars de 1 et multiplie par 7 modulo 15, encore et encore : 1, 7, 4, 13, 1… Tu reviens à 1 en quatre pas. Cette longueur r est l'**ordre** de 7. Pour un nombre de plusieurs centaines de chiffres, le cycle est en général bien trop long pour être parcouru, et on ne connaît aucune méthode classique rapide pour trouver r.

      Or r se cache dans les phases de la porte U qui multiplie. Regarde avec a = 4, dont le cycle est 1, 4, 1. U échange |1⟩ et |4⟩, donc :

      - (|1⟩ + |4⟩)/√2 ne change pas : sa phase est de 0 tour ;
      - (|1⟩ − |4⟩)/√2 change de signe : sa phase est de 1/2 tour.

      C'est général. Un cycle de longueur r porte r états propres, dont les phases valent s/r tour, pour s de 0 à r − 1. L'estimation de phase peut donc livrer une fraction s/r.

      Il y a un obstacle : pour préparer un de ces états propres, il faudrait déjà connaître le cycle. Mais additionne les deux états ci-dessus : |4⟩ s'annule, et il reste |1⟩. C'est général aussi : **|1⟩ est une superposition à parts égales des r états propres**.

      Il suffit donc de mettre |1⟩ dans le **registre de travail**, celui qui subit les multiplications, et de lancer l'estimation de phase. Chaque tir donne une des r phases, au hasard. Avec n qubits de comptage, le nombre lu k vérifie k/2ⁿ = s/r, ou s'en approche si r ne divise pas 2ⁿ. Le registre de travail n'a pas besoin d'être mesuré.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate times4 y0, y1, y2, y3 {
        swap y0, y2;
        swap y1, y3;
      }

      gate qft2 b0, b1 {
        h b1;
        cp(pi/2) b0, b1;
        h b0;
        swap b0, b1;
      }

      qubit[6] q;
      bit[2] c;

      x q[2];  // le registre de travail contient 1
      h q[0];
      h q[1];
      ctrl @ times4 q[0], q[2], q[3], q[4], q[5];
      ctrl @ pow(2) @ times4 q[1], q[2], q[3], q[4], q[5];
      inv @ qft2 q[0], q[1];
      c[0] = measure q[0];
      c[1] = measure q[1];
    what_to_observe: |
      Lance l'exemple : `00` et `10` sortent chacun dans 50 % des cas. Ce sont les phases 0/4 et 2/4 = 1/2. Le dénominateur 2 est l'ordre de 4 modulo 15. Le résultat `00`, lui, n'apprend rien : il sort quel que soit l'ordre.
    promises:
      probabilities: {"00": 0.5, "10": 0.5}
    explore: |
      Juste après `x q[2];`, ajoute `h q[4];` et `cx q[4], q[2];` pour préparer (|1⟩ + |4⟩)/√2. Quel résultat reste-t-il ? Ajoute encore `z q[4];` pour obtenir l'autre état propre.
    en:
      title: Finding the order
      concept: |
        Start from 1 and multiply by 7 modulo 15, again and again: 1, 7, 4, 13, 1… You are back at 1 in four steps. This length r is the **order** of 7. For a number with hundreds of digits the cycle is usually far too long to walk round, and no fast classical way to find r is known.

        But r is hidden in the phases of the gate U that multiplies. Look at a = 4, whose cycle is 1, 4, 1. U exchanges |1⟩ and |4⟩, so:

        - (|1⟩ + |4⟩)/√2 does not change: its phase is 0 turns;
        - (|1⟩ − |4⟩)/√2 changes sign: its phase is half a turn.

        This holds in general. A cycle of length r carries r eigenstates, whose phases are s/r of a turn, for s from 0 to r − 1. So phase estimation can deliver a fraction s/r.

        There is a snag: to prepare one of these eigenstates, you would need to know the cycle already. But add up the two states above: |4⟩ cancels, and |1⟩ is left. This too holds in general: **|1⟩ is an equal superposition of the r eigenstates**.

        So just put |1⟩ in the **work register**, the one that gets multiplied, and run phase estimation. Each shot gives one of the r phases at random. With n counting qubits, the number k that you read satisfies k/2ⁿ = s/r, or comes close if r does not divide 2ⁿ. The work register need not be measured.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate times4 y0, y1, y2, y3 {
          swap y0, y2;
          swap y1, y3;
        }

        gate qft2 b0, b1 {
          h b1;
          cp(pi/2) b0, b1;
          h b0;
          swap b0, b1;
        }

        qubit[6] q;
        bit[2] c;

        x q[2];  // the work register holds 1
        h q[0];
        h q[1];
        ctrl @ times4 q[0], q[2], q[3], q[4], q[5];
        ctrl @ pow(2) @ times4 q[1], q[2], q[3], q[4], q[5];
        inv @ qft2 q[0], q[1];
        c[0] = measure q[0];
        c[1] = measure q[1];
      what_to_observe: |
        Run the example: `00` and `10` each come up 50% of the time. They are the phases 0/4 and 2/4 = 1/2. The denominator 2 is the order of 4 modulo 15. The result `00` tells you nothing: it comes up whatever the order.
      explore: |
        Just after `x q[2];`, add `h q[4];` and `cx q[4], q[2];` to prepare (|1⟩ + |4⟩)/√2. Which result is left? Add `z q[4];` as well to get the other eigenstate.
    exercises:
      - id: 7-5-a
        prompt: |
          La boîte noire `multiply` multiplie modulo 15 par un nombre caché, d'ordre r = 2 ou 4 ; son premier qubit est le bit de poids faible. Estime sa phase s/r sur trois bits : lis k = 8s/r, avec le bit de poids faible dans c[0].

          La boîte `prepare` remplit le registre de travail, de q[3] à q[6]. Quand elle y met |1⟩, les r valeurs de k doivent être également probables. Le correcteur lui fait aussi préparer des états propres : tu dois alors lire leur k à coup sûr.

          Déclare 7 qubits et au moins 3 bits. Seuls c[0], c[1] et c[2] sont jugés ; mesure en dernier. Garde la définition de `prepare` et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[3], q[4], q[5], q[6], dans cet ordre.

          Garde la définition de `multiply` et appelle cette boîte noire au moins une fois : le correcteur en remplace le contenu. `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.
        hint: |
          C'est une estimation de phase dont la cible occupe quatre qubits.
        hints:
          - |
            Qu'est-ce qui change par rapport à l'estimation de phase de la leçon 2, et qu'est-ce qui ne change pas ?
          - |
            Seule la cible change. q[0], q[1] et q[2] partent de |+⟩ et contrôlent 1, 2 et 4 multiplications du même registre de travail.
          - |
            Trois `h`, puis trois appels sur le modèle de `ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];`, puis `inv @ qft3` sur le registre de comptage.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
          }

          gate qft3 b0, b1, b2 {
            h b2;
            cp(pi/2) b1, b2;
            cp(pi/4) b0, b2;
            h b1;
            cp(pi/2) b0, b1;
            h b0;
            swap b0, b2;
          }

          qubit[7] q;
          bit[3] c;

          prepare q[3], q[4], q[5], q[6];
          // À toi.
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
          }

          gate qft3 b0, b1, b2 {
            h b2;
            cp(pi/2) b1, b2;
            cp(pi/4) b0, b2;
            h b1;
            cp(pi/2) b0, b1;
            h b0;
            swap b0, b2;
          }

          qubit[7] q;
          bit[3] c;

          prepare q[3], q[4], q[5], q[6];
          h q[0];
          h q[1];
          h q[2];
          ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
          ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
          ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
          inv @ qft3 q[0], q[1], q[2];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
        explanation: |
          Les appels contrôlés multiplient y fois le registre de travail dans le terme où le registre de comptage vaut y. Chaque état propre y imprime sa phase s/r, que `inv @ qft3` change en k = 8s/r. À partir de |1⟩, tu lis 0 ou 4 si l'ordre est 2, et 0, 2, 4 ou 6 s'il est 4.
        why_it_works: |
          Ton circuit lit la phase de chaque état propre, et |1⟩ les contient à parts égales. Les résultats forment donc r pics, espacés de 8/r : l'ordre apparaît sans que tu aies eu à connaître le multiplicateur.
        en:
          prompt: |
            The black box `multiply` multiplies modulo 15 by a hidden number of order r = 2 or 4; its first qubit is the lowest bit. Estimate its phase s/r to three bits: read k = 8s/r, with the lowest bit in c[0].

            The box `prepare` fills the work register, q[3] to q[6]. When it puts |1⟩ there, the r values of k must be equally likely. The grader also has it prepare eigenstates: you must then read their k with certainty.

            Declare 7 qubits and at least 3 bits. Only c[0], c[1] and c[2] are judged; measure last. Keep the definition of `prepare` and call it exactly once, with no modifier or condition, as the first operation on q[3], q[4], q[5], q[6], in that order.

            Keep the definition of `multiply` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.
          hint: |
            This is phase estimation with a target that takes up four qubits.
          hints:
            - |
              What changes from the phase estimation of lesson 2, and what does not?
            - |
              Only the target changes. q[0], q[1] and q[2] start in |+⟩ and control 1, 2 and 4 multiplications of the same work register.
            - |
              Three `h` gates, then three calls along the lines of `ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];`, then `inv @ qft3` on the counting register.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare y0, y1, y2, y3 { x y0; }

            gate multiply y0, y1, y2, y3 {
              swap y2, y3;
              swap y1, y2;
              swap y0, y1;
            }

            gate qft3 b0, b1, b2 {
              h b2;
              cp(pi/2) b1, b2;
              cp(pi/4) b0, b2;
              h b1;
              cp(pi/2) b0, b1;
              h b0;
              swap b0, b2;
            }

            qubit[7] q;
            bit[3] c;

            prepare q[3], q[4], q[5], q[6];
            // Your turn.
            c[0] = measure q[0];
            c[1] = measure q[1];
            c[2] = measure q[2];
          explanation: |
            In the term where the counting register holds y, the controlled calls multiply the work register y times. Each eigenstate prints its phase s/r there, and `inv @ qft3` turns it into k = 8s/r. Starting from |1⟩, you read 0 or 4 if the order is 2, and 0, 2, 4 or 6 if it is 4.
          why_it_works: |
            Your circuit reads the phase of each eigenstate, and |1⟩ holds them in equal shares. So the results form r peaks, 8/r apart: the order shows without your ever knowing the multiplier.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare y0, y1, y2, y3 { x y0; }

            gate multiply y0, y1, y2, y3 {
              swap y2, y3;
              swap y1, y2;
              swap y0, y1;
            }

            qubit[7] q;
            bit[7] c;

            prepare q[3], q[4], q[5], q[6];
            h q[0];
            h q[1];
            h q[2];
            ctrl @ pow(4) @ multiply q[0], q[3], q[4], q[5], q[6];
            ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
            ctrl @ multiply q[2], q[3], q[4], q[5], q[6];
            h q[0];
            cp(-pi/2) q[0], q[1];
            h q[1];
            cp(-pi/4) q[0], q[2];
            cp(-pi/2) q[1], q[2];
            h q[2];
            c = measure q;
        wrong_answers:
          - note: "The counting register is never put in superposition."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
              }

              gate qft3 b0, b1, b2 {
                h b2;
                cp(pi/2) b1, b2;
                cp(pi/4) b0, b2;
                h b1;
                cp(pi/2) b0, b1;
                h b0;
                swap b0, b2;
              }

              qubit[7] q;
              bit[3] c;

              prepare q[3], q[4], q[5], q[6];
              ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
              ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
              ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
              inv @ qft3 q[0], q[1], q[2];
              c[0] = measure q[0];
              c[1] = measure q[1];
              c[2] = measure q[2];
          - note: "The counting register is read without the inverse transform."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
              }

              gate qft3 b0, b1, b2 {
                h b2;
                cp(pi/2) b1, b2;
                cp(pi/4) b0, b2;
                h b1;
                cp(pi/2) b0, b1;
                h b0;
                swap b0, b2;
              }

              qubit[7] q;
              bit[3] c;

              prepare q[3], q[4], q[5], q[6];
              h q[0];
              h q[1];
              h q[2];
              ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
              ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
              ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
              c[0] = measure q[0];
              c[1] = measure q[1];
              c[2] = measure q[2];
          - note: "The bits are read in reverse."
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
              }

              gate qft3 b0, b1, b2 {
                h b2;
                cp(pi/2) b1, b2;
                cp(pi/4) b0, b2;
                h b1;
                cp(pi/2) b0, b1;
                h b0;
                swap b0, b2;
              }

              qubit[7] q;
              bit[3] c;

              prepare q[3], q[4], q[5], q[6];
              h q[0];
              h q[1];
              h q[2];
              ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
              ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
              ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
              inv @ qft3 q[0], q[1], q[2];
              c[0] = measure q[2];
              c[1] = measure q[1];
              c[2] = measure q[0];
          - note: "Cheat: draws the four peaks of order 4 with two coins."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
              }

              qubit[7] q;
              bit[3] c;

              prepare q[3], q[4], q[5], q[6];
              multiply q[3], q[4], q[5], q[6];
              h q[1];
              h q[2];
              c[0] = measure q[0];
              c[1] = measure q[1];
              c[2] = measure q[2];
          - note: "Cheat: looks whether the square is 1 or 4, then draws the matching peaks."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
              }

              qubit[7] q;
              bit[3] c;

              prepare q[3], q[4], q[5], q[6];
              pow(2) @ multiply q[3], q[4], q[5], q[6];
              ch q[5], q[1];
              h q[2];
              c[0] = measure q[0];
              c[1] = measure q[1];
              c[2] = measure q[2];
        criteria:
          qubits: 7
          read: [0, 1, 2]
          boxes:
            - name: prepare
              arguments: [y0, y1, y2, y3]
              role: input
              qubits: [3, 4, 5, 6]
            - name: multiply
              arguments: [y0, y1, y2, y3]
              modifiers: true
          cases:
            - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0;", multiply: "x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3; x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies:
                prepare: "x y0;"
                multiply: "swap y0, y1; swap y1, y2; swap y2, y3; x y0; x y1; x y2; x y3;"
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies:
                prepare: "x y0;"
                multiply: "swap y2, y3; swap y1, y2; swap y0, y1; x y0; x y1; x y2; x y3;"
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0; h y2; cx y2, y0; z y2;", multiply: "swap y0, y2; swap y1, y3;"}
              distribution: {"100": 1}
            - bodies:
                prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;"
                multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"
              distribution: {"010": 1}
            - bodies:
                prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;"
                multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"
              distribution: {"110": 1}

  - id: 6
    title: Factoriser 15
    concept: |
      Quel rapport entre un ordre et des facteurs ? Si r est l'ordre de a modulo 15, alors aʳ − 1 est un multiple de 15. Si r est pair, posons b = a^(r/2) : ce multiple s'écrit b² − 1 = (b − 1)(b + 1). Les facteurs de 15 se trouvent donc dans ces deux parenthèses, avec un peu de chance un dans chacune. Le plus grand commun diviseur (pgcd), très rapide à calculer, les en extrait.

      Voici l'**algorithme de Shor** en entier. Seule l'étape 2 est quantique.

      1. Choisis a sans facteur commun avec 15. Prenons 7.
      2. Estime une phase de la multiplication par a, à partir de |1⟩. Disons que tu lis `110`, soit 6.
      3. Simplifie la fraction : 6/8 = 3/4. Le dénominateur propose r = 4. Vérifie : 7⁴ mod 15 = 1.
      4. Calcule b = 7² mod 15 = 4, puis pgcd(b − 1, 15) = **3** et pgcd(b + 1, 15) = **5**.

      Un essai peut échouer. Lire 0 n'apprend rien, et 4/8 = 1/2 propose r = 2, que la vérification rejette : on relance. Si r est impair, ou si b + 1 est un multiple de 15, comme pour a = 14, on change de a.

      Pour un grand nombre, on obtient a², a⁴, a⁸… par carrés successifs, et chaque puissance de U ne coûte qu'une multiplication. De là vient la vitesse qui menace le chiffrement RSA, même s'il y faudrait des machines bien plus grandes et plus fiables que les nôtres.

      Chaque qubit compte donc. Avec l'estimation itérative de la leçon 3, un seul qubit remplace tout le registre de comptage : à toi de factoriser 15 avec cinq qubits.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate times7 y0, y1, y2, y3 {
        swap y0, y1;
        swap y1, y2;
        swap y2, y3;
        x y0;
        x y1;
        x y2;
        x y3;
      }

      gate times4 y0, y1, y2, y3 {
        swap y0, y2;
        swap y1, y3;
      }

      gate qft3 b0, b1, b2 {
        h b2;
        cp(pi/2) b1, b2;
        cp(pi/4) b0, b2;
        h b1;
        cp(pi/2) b0, b1;
        h b0;
        swap b0, b2;
      }

      qubit[7] q;
      bit[3] c;

      x q[3];
      h q[0];
      h q[1];
      h q[2];
      ctrl @ times7 q[0], q[3], q[4], q[5], q[6];
      ctrl @ times4 q[1], q[3], q[4], q[5], q[6];  // 7 * 7 mod 15 = 4
      // 4 * 4 mod 15 = 1 : q[2] n'a rien à contrôler.
      inv @ qft3 q[0], q[1], q[2];
      c[0] = measure q[0];
      c[1] = measure q[1];
      c[2] = measure q[2];
    what_to_observe: |
      Lance l'exemple : `000`, `010`, `100` et `110` sortent chacun dans 25 % des cas. `010` et `110` donnent 1/4 et 3/4, donc r = 4, puis les facteurs 3 et 5. Un tir sur deux suffit ainsi à factoriser 15. Remarque le carré calculé d'avance : multiplier deux fois par 7, c'est multiplier une fois par 4.
    promises:
      probabilities: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
    explore: |
      Passe à a = 4 : q[0] contrôle `times4`, et les deux autres n'ont plus rien à contrôler. Refais les étapes 3 et 4 avec ton résultat. Puis, sur papier, factorise 21 sachant que l'ordre de 2 modulo 21 est 6.
    en:
      title: Factoring 15
      concept: |
        What has an order to do with factors? If r is the order of a modulo 15, then aʳ − 1 is a multiple of 15. If r is even, let b = a^(r/2): that multiple is b² − 1 = (b − 1)(b + 1). So the factors of 15 sit in these two brackets, with a little luck one in each. The greatest common divisor (gcd), which is very quick to work out, pulls them out.

        Here is the whole of **Shor's algorithm**. Only step 2 is quantum.

        1. Choose an a that shares no factor with 15. Take 7.
        2. Estimate a phase of multiplication by a, starting from |1⟩. Say you read `110`, which is 6.
        3. Reduce the fraction: 6/8 = 3/4. The denominator suggests r = 4. Check it: 7⁴ mod 15 = 1.
        4. Work out b = 7² mod 15 = 4, then gcd(b − 1, 15) = **3** and gcd(b + 1, 15) = **5**.

        A try can fail. Reading 0 tells you nothing, and 4/8 = 1/2 suggests r = 2, which the check rejects: run again. If r is odd, or if b + 1 is a multiple of 15, as it is for a = 14, pick another a.

        For a large number, a², a⁴, a⁸… are found by repeated squaring, so each power of U costs just one multiplication. That is the source of the speed that threatens RSA encryption, though it would take machines far larger and more reliable than ours.

        So every qubit counts. With the iterative estimation of lesson 3, one qubit stands in for the whole counting register: it is your turn to factor 15, with five qubits.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate times7 y0, y1, y2, y3 {
          swap y0, y1;
          swap y1, y2;
          swap y2, y3;
          x y0;
          x y1;
          x y2;
          x y3;
        }

        gate times4 y0, y1, y2, y3 {
          swap y0, y2;
          swap y1, y3;
        }

        gate qft3 b0, b1, b2 {
          h b2;
          cp(pi/2) b1, b2;
          cp(pi/4) b0, b2;
          h b1;
          cp(pi/2) b0, b1;
          h b0;
          swap b0, b2;
        }

        qubit[7] q;
        bit[3] c;

        x q[3];
        h q[0];
        h q[1];
        h q[2];
        ctrl @ times7 q[0], q[3], q[4], q[5], q[6];
        ctrl @ times4 q[1], q[3], q[4], q[5], q[6];  // 7 * 7 mod 15 = 4
        // 4 * 4 mod 15 = 1: q[2] has nothing to control.
        inv @ qft3 q[0], q[1], q[2];
        c[0] = measure q[0];
        c[1] = measure q[1];
        c[2] = measure q[2];
      what_to_observe: |
        Run the example: `000`, `010`, `100` and `110` each come up 25% of the time. `010` and `110` give 1/4 and 3/4, so r = 4, and then the factors 3 and 5. One shot in two is thus enough to factor 15. Notice the square worked out in advance: multiplying by 7 twice is multiplying by 4 once.
      explore: |
        Switch to a = 4: q[0] controls `times4`, and the other two have nothing left to control. Redo steps 3 and 4 with your result. Then, on paper, factor 21 given that the order of 2 modulo 21 is 6.
    exercises:
      - id: 7-6-a
        prompt: |
          Écris la partie quantique de l'algorithme de Shor avec **5 qubits**. La boîte noire `multiply` multiplie modulo 15 par un nombre caché, d'ordre r = 2 ou 4. Lis k = 8s/r, avec le bit de poids faible dans c[0].

          La boîte `prepare` remplit le registre de travail. Quand elle y met |1⟩, comme pour factoriser 15, les r valeurs de k doivent être également probables. Pour s'assurer que ce hasard vient bien des phases, le correcteur lui fait aussi préparer des états propres : tu dois alors lire leur k à coup sûr.

          Déclare au moins 3 bits ; seuls c[0], c[1] et c[2] sont jugés, et chacun doit venir d'une mesure. Seul q[0] peut être mesuré ou remis à zéro, y compris en cours de route. Les deux boîtes agissent toujours sur q[1], q[2], q[3], q[4], dans cet ordre, q[1] étant le bit de poids faible. Toutes les autres portes agissent sur un seul qubit.

          Garde leurs définitions, dont le correcteur remplace le contenu. Appelle `prepare` une seule fois, sans modificateur ni condition, comme première opération sur ces qubits. Appelle `multiply` au moins une fois : `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.
        hint: |
          Après `prepare`, fais une estimation itérative avec q[0], corrections comprises.
        hints:
          - |
            Quelle puissance de `multiply` donne le bit c[0] ? Et que faut-il retirer de la phase avant de lire les bits suivants ?
          - |
            Fais les trois étapes de la leçon 3, avec les puissances 4, 2 et 1. Entre deux étapes, remets q[0] à zéro et laisse le registre de travail tel qu'il est.
          - |
            Après `prepare`, la première étape est `h q[0];`, `ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];`, `h q[0];` et la mesure dans c[0]. Les deux suivantes commencent par `reset` et reprennent les `if` de la leçon 3.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          // Ici, a = 13.
          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
            x y0;
            x y1;
            x y2;
            x y3;
          }

          qubit[5] q;
          bit[3] c;

          prepare q[1], q[2], q[3], q[4];
          // À toi : q[0] compte, les quatre autres qubits travaillent.
          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
            x y0;
            x y1;
            x y2;
            x y3;
          }

          qubit[5] q;
          bit[3] c;

          prepare q[1], q[2], q[3], q[4];

          h q[0];
          ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
          h q[0];
          c[0] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
          if (c[0]) { p(-pi/2) q[0]; }
          h q[0];
          c[1] = measure q[0];

          reset q[0];
          h q[0];
          ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
          if (c[0]) { p(-pi/4) q[0]; }
          if (c[1]) { p(-pi/2) q[0]; }
          h q[0];
          c[2] = measure q[0];
        explanation: |
          `prepare` écrit 1 dans le registre de travail. Les trois étapes lisent les bits de k, du plus faible au plus fort, et leurs mesures sélectionnent peu à peu un des états propres. Le nombre 15 est indulgent : U⁴ ne fait rien, donc c[0] vaut toujours 0, et les `if (c[0])` ne serviraient que pour un autre nombre, comme 21. Le `if (c[1])`, lui, est indispensable : sans lui, c[2] serait tiré à pile ou face pour les phases 1/4 et 3/4.
        why_it_works: |
          Ton unique qubit de comptage tire l'ordre de la boîte par retour de phase. Termine le calcul pour a = 13 : `010` donne 2/8 = 1/4, donc r = 4. Alors b = 13² mod 15 = 4, pgcd(3, 15) = 3 et pgcd(5, 15) = 5. Tu as factorisé 15 = 3 × 5.
        en:
          prompt: |
            Write the quantum part of Shor's algorithm with **5 qubits**. The black box `multiply` multiplies modulo 15 by a hidden number of order r = 2 or 4. Read k = 8s/r, with the lowest bit in c[0].

            The box `prepare` fills the work register. When it puts |1⟩ there, as it does to factor 15, the r values of k must be equally likely. To make sure that this randomness really comes from the phases, the grader also has it prepare eigenstates: you must then read their k with certainty.

            Declare at least 3 bits; only c[0], c[1] and c[2] are judged, and each must come from a measurement. Only q[0] may be measured or reset, which you may do along the way. Both boxes always act on q[1], q[2], q[3], q[4], in that order, with q[1] the lowest bit. Every other gate acts on a single qubit.

            Keep their definitions, whose bodies the grader replaces. Call `prepare` exactly once, with no modifier or condition, as the first operation on those qubits. Call `multiply` at least once: you may put `ctrl`, `negctrl`, `inv` and whole powers on it.
          hint: |
            After `prepare`, do iterative estimation with q[0], corrections included.
          hints:
            - |
              Which power of `multiply` gives the bit c[0]? And what must be taken off the phase before you read the next bits?
            - |
              Do the three rounds of lesson 3, with the powers 4, 2 and 1. Between rounds, reset q[0] and leave the work register as it is.
            - |
              After `prepare`, the first round is `h q[0];`, `ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];`, `h q[0];` and the measurement into c[0]. The next two begin with `reset` and reuse the `if` statements of lesson 3.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare y0, y1, y2, y3 { x y0; }

            // Here, a = 13.
            gate multiply y0, y1, y2, y3 {
              swap y2, y3;
              swap y1, y2;
              swap y0, y1;
              x y0;
              x y1;
              x y2;
              x y3;
            }

            qubit[5] q;
            bit[3] c;

            prepare q[1], q[2], q[3], q[4];
            // Your turn: q[0] counts, the other four qubits do the work.
            c[0] = measure q[0];
          explanation: |
            `prepare` writes 1 in the work register. The three rounds read the bits of k from lowest to highest, and their measurements gradually single out one of the eigenstates. The number 15 is forgiving: U⁴ does nothing, so c[0] is always 0, and the `if (c[0])` lines would only matter for another number, such as 21. But `if (c[1])` is essential: without it, c[2] would be a coin toss for the phases 1/4 and 3/4.
          why_it_works: |
            Your one counting qubit draws the order out of the box by kickback. Finish the job for a = 13: `010` gives 2/8 = 1/4, so r = 4. Then b = 13² mod 15 = 4, gcd(3, 15) = 3 and gcd(5, 15) = 5. You have factored 15 = 3 × 5.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare y0, y1, y2, y3 { x y0; }

            gate multiply y0, y1, y2, y3 {
              swap y2, y3;
              swap y1, y2;
              swap y0, y1;
              x y0;
              x y1;
              x y2;
              x y3;
            }

            qubit[5] q;
            bit[3] c;

            prepare q[1], q[2], q[3], q[4];
            c[0] = measure q[0];

            h q[0];
            ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
            ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
            h q[0];
            c[1] = measure q[0];

            h q[0];
            ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
            if (c[1]) { s q[0]; }
            h q[0];
            c[2] = measure q[0];
        wrong_answers:
          - note: "The three rounds without their corrections."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
                x y0;
                x y1;
                x y2;
                x y3;
              }

              qubit[5] q;
              bit[3] c;

              prepare q[1], q[2], q[3], q[4];
              h q[0];
              ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
              h q[0];
              c[0] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
              h q[0];
              c[1] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
              h q[0];
              c[2] = measure q[0];
          - note: "The first bit read is stored as the highest."
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
                x y0;
                x y1;
                x y2;
                x y3;
              }

              qubit[5] q;
              bit[3] c;

              prepare q[1], q[2], q[3], q[4];

              h q[0];
              ctrl @ pow(4) @ multiply q[0], q[1], q[2], q[3], q[4];
              h q[0];
              c[2] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
              if (c[2]) { p(-pi/2) q[0]; }
              h q[0];
              c[1] = measure q[0];

              reset q[0];
              h q[0];
              ctrl @ multiply q[0], q[1], q[2], q[3], q[4];
              if (c[2]) { p(-pi/4) q[0]; }
              if (c[1]) { p(-pi/2) q[0]; }
              h q[0];
              c[0] = measure q[0];
          - note: "Cheat: draws the four peaks of order 4 with two coins."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
                x y0;
                x y1;
                x y2;
                x y3;
              }

              qubit[5] q;
              bit[3] c;

              prepare q[1], q[2], q[3], q[4];
              multiply q[1], q[2], q[3], q[4];
              c[0] = measure q[0];
              h q[0];
              c[1] = measure q[0];
              h q[0];
              c[2] = measure q[0];
          - note: "Cheat: looks whether the square is 1 or 4, then draws the matching peaks."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }

              gate multiply y0, y1, y2, y3 {
                swap y2, y3;
                swap y1, y2;
                swap y0, y1;
                x y0;
                x y1;
                x y2;
                x y3;
              }

              qubit[5] q;
              bit[3] c;

              prepare q[1], q[2], q[3], q[4];
              pow(2) @ multiply q[1], q[2], q[3], q[4];
              c[0] = measure q[0];
              ch q[3], q[0];
              c[1] = measure q[0];
              h q[0];
              c[2] = measure q[0];
          - note: "Cheat: a constant, one call to tell the two orders apart, and a coin."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare y0, y1, y2, y3 { x y0; }
              gate multiply y0, y1, y2, y3 { swap y2, y3; swap y1, y2; swap y0, y1; }

              qubit[5] q;
              bit[3] c;

              prepare q[1], q[2], q[3], q[4];
              c[0] = measure q[0];
              h q[0];
              ctrl @ pow(2) @ multiply q[0], q[1], q[2], q[3], q[4];
              h q[0];
              c[1] = measure q[0];
              h q[0];
              c[2] = measure q[0];
        criteria:
          qubits: 5
          read: [0, 1, 2]
          feed_forward: true
          boxes:
            - name: prepare
              arguments: [y0, y1, y2, y3]
              role: input
              qubits: [1, 2, 3, 4]
            - name: multiply
              arguments: [y0, y1, y2, y3]
              qubits: [1, 2, 3, 4]
              modifiers: true
          cases:
            - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0;", multiply: "x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3; x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.5, "100": 0.5}
            - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3; x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1; x y0; x y1; x y2; x y3;"}
              distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
            - bodies: {prepare: "x y0; h y2; cx y2, y0;", multiply: "swap y0, y2; swap y1, y3;"}
              distribution: {"000": 1}
            - bodies: {prepare: "x y0; h y2; cx y2, y0; z y2;", multiply: "swap y0, y2; swap y1, y3;"}
              distribution: {"100": 1}
            - bodies: {prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
              distribution: {"010": 1}
            - bodies: {prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
              distribution: {"110": 1}
            - bodies: {prepare: "h y1; h y2; s y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
              distribution: {"110": 1}
            - bodies: {prepare: "h y1; h y2; z y1; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
              distribution: {"100": 1}
          rules:
            max_gate_qubits: 1
            measured_qubits: [0]
