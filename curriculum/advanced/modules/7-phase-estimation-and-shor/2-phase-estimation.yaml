# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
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

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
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
        Each counting qubit controls the box as many times as it is worth, then comes the inverse transform.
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
