# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Lire les aiguilles
concept: |
  Un nombre est écrit dans des aiguilles. Comment le lire ? Une mesure directe ne donne que des bits au hasard. Il faut d'abord le ramener des phases vers les bits : c'est la **QFT inverse**.

  Commence par l'aiguille la plus rapide. Elle est à x₀ demi-tours, donc exactement dans |+⟩ ou dans |−⟩. Un `h` en fait le bit x₀, sans aucune incertitude.

  La suivante est à x₁/2 + x₀/4 de tour. Le second terme gêne, mais tu viens de récupérer x₀. Sers-t'en comme contrôle pour **reculer** l'aiguille d'un quart de tour, avec `cp(-pi / 2)`. Il ne reste que x₁ demi-tours, et un `h` donne x₁. Continue ainsi : chaque bit retrouvé aide à nettoyer les aiguilles plus lentes.

  Tu viens de parcourir la QFT à reculons. C'est la règle pour inverser n'importe quel circuit : **prendre les portes de la dernière à la première, et remplacer chacune par son inverse**. `h` et `swap` sont leurs propres inverses, et celle de `cp(φ)` est `cp(-φ)`. Les `swap` viennent donc en premier. Si tu as défini une porte `qft`, `inv @ qft` fait ce travail pour toi.

  Dans la formule, seul le signe de l'exposant change :

  |y⟩ → (1/√N) Σ e^(−2πi·xy/N) |x⟩, la somme portant cette fois sur x.

  La matrice de la QFT inverse est l'[adjointe](lesson:maths/3-3) de celle de la QFT.

  C'est dans ce sens que la transformée sert le plus souvent. Un algorithme fait tourner des aiguilles d'un angle inconnu, puis la QFT inverse écrit cet angle en binaire. Tout le module suivant repose sur cette idée.
example_circuit: |
  qubit[2] q;
  bit[2] c;
  // fr: Les aiguilles de x = 1
  // en: The hands for x = 1
  h q;
  p(pi / 2) q[0];
  p(pi) q[1];
  // fr: La QFT inverse sur deux qubits
  // en: The inverse QFT on two qubits
  swap q[0], q[1];
  h q[0];
  cp(-pi / 2) q[0], q[1];
  h q[1];
  c = measure q;
figure: clock_hands
what_to_observe: |
  Lance l'exemple. Les aiguilles sont réglées comme dans la première leçon, sur x = 1. Après la QFT inverse, tu lis `01` dans 100 % des tirs : le nombre caché dans les phases est redevenu un nombre ordinaire.
promises:
  probabilities: {"01": 1}
explore: |
  Enlève le signe moins du `cp` : tu lis 3, c'est-à-dire −1 sur un cadran à quatre positions. Remets-le, puis règle les aiguilles entre deux graduations, sur x = 1,5, avec les angles `3 * pi / 4` et `3 * pi / 2`. Quels résultats dominent ?
en:
  title: Reading the hands
  concept: |
    A number is written in the hands. How do we read it? Measuring directly gives only random bits. We must first bring it back from the phases to the bits: that is the **inverse QFT**.

    Start with the fastest hand. It is at x₀ half turns, so exactly in |+⟩ or in |−⟩. An `h` turns it into the bit x₀, with no uncertainty at all.

    The next one is at x₁/2 + x₀/4 of a turn. The second term is in the way, but you have just recovered x₀. Use it as a control to move the hand **back** a quarter turn, with `cp(-pi / 2)`. Only x₁ half turns remain, and an `h` gives x₁. Carry on like this: each bit you recover helps to clean up the slower hands.

    You have just walked through the QFT backwards. That is the rule for inverting any circuit: **take the gates from last to first, and replace each with its inverse**. `h` and `swap` are their own inverses, and the inverse of `cp(φ)` is `cp(-φ)`. So the swaps come first. If you have defined a gate `qft`, then `inv @ qft` does this work for you.

    In the formula, only the sign of the exponent changes:

    |y⟩ → (1/√N) Σ e^(−2πi·xy/N) |x⟩, where the sum now runs over x.

    The matrix of the inverse QFT is the [adjoint](lesson:maths/3-3) of the QFT's.

    This is the direction in which the transform is most often used. An algorithm turns some hands by an unknown angle, then the inverse QFT writes that angle in binary. The whole of the next module rests on this idea.
  what_to_observe: |
    Run the example. The hands are set as in the first lesson, to x = 1. After the inverse QFT you read `01` in 100% of the shots: the number hidden in the phases is an ordinary number again.
  explore: |
    Remove the minus sign from the `cp`: you read 3, which is −1 on a dial with four positions. Put it back, then set the hands between two marks, to x = 1.5, with the angles `3 * pi / 4` and `3 * pi / 2`. Which outcomes dominate?
exercises:
  - id: 6-4-a
    prompt: |
      Construis la QFT inverse sur 3 qubits. Quand les aiguilles de q[0], q[1] et q[2] arrivent à x/8, x/4 et x/2 de tour, ton circuit doit rendre |x⟩, avec le poids faible dans q[0].

      Ne prépare pas les aiguilles : ton circuit est essayé sur tous les états de départ, et doit défaire exactement la QFT, à une phase globale près. Pas de mesure en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quelle aiguille peux-tu lire sans connaître aucun bit ? Que faut-il retirer à chacune des autres ?
    hints:
      - |
        Quelle est la dernière porte de la QFT ? Et qu'est-ce qui défait un `cp(pi / 4)` ?
      - |
        Commence par le `swap`. Retrouve x₀ dans q[0], puis x₁ dans q[1]. Avant son `h`, q[2] doit reculer deux fois, une pour chacun de ces bits.
      - |
        Après `swap q[0], q[2];` viennent les trois dernières portes de l'exemple. Ajoute un `cp(-pi / 4)` entre q[0] et q[2], un `cp(-pi / 2)` entre q[1] et q[2], et un dernier `h`.
    starter: |
      qubit[3] q;
      ___ // fr: L'aiguille la plus lente arrive dans q[0], la plus rapide dans q[2].
      ___ // en: The slowest hand arrives in q[0], the fastest in q[2].
    solution: |
      swap q[0], q[2];
      h q[0];
      cp(-pi / 2) q[0], q[1];
      h q[1];
      cp(-pi / 4) q[0], q[2];
      cp(-pi / 2) q[1], q[2];
      h q[2];
    explanation: |
      Le `swap` amène l'aiguille rapide dans q[0], où `h` en fait x₀. Ce bit retire son quart de tour à q[1], et `h` donne x₁. Enfin, x₀ et x₁ retirent leur huitième et leur quart de tour à q[2], et `h` donne x₂.
    why_it_works: |
      Ton circuit fait interférer les huit amplitudes. Pour le bon x, il compense exactement leurs phases, et elles s'additionnent. Pour tout autre nombre, elles se répartissent régulièrement autour du cadran et s'annulent. Garde ce circuit : il sert à l'estimation de phase.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[3] q;
        inv @ qft q[0], q[1], q[2];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[3] q;
        for int k in [1:3] { qft q[0], q[1], q[2]; }
    wrong_answers:
      - note: The order is reversed but the angles are not, which gives the forward transform again.
        diagnosis: angle
        misconception: inverse-is-reverse-order
        message: |
          Tu obtiens la transformée directe. Pour défaire un circuit, renverser l'ordre ne suffit pas : chaque porte doit aussi être remplacée par son inverse.
        en:
          message: |
            You get the forward transform. To undo a circuit, reversing its order is not enough: each gate must also be replaced by its inverse.
        circuit: |
          swap q[0], q[2];
          h q[0];
          cp(pi / 2) q[0], q[1]; h q[1];
          cp(pi / 4) q[0], q[2]; cp(pi / 2) q[1], q[2]; h q[2];
      - note: The swap is left at the end.
        diagnosis: bit_order
        circuit: |
          h q[0];
          cp(-pi / 2) q[0], q[1]; h q[1];
          cp(-pi / 4) q[0], q[2]; cp(-pi / 2) q[1], q[2]; h q[2];
          swap q[0], q[2];
      - note: "Cheat: reads each hand with H alone, which is right for x = 0 and x = 4."
        diagnosis: relative_phase
        circuit: |
          swap q[0], q[2];
          h q;
    criteria:
      qubits: 3
      unitary: "swap q[0], q[2];\nh q[0];\ncp(-pi / 2) q[0], q[1]; h q[1];\ncp(-pi / 4) q[0], q[2]; cp(-pi / 2) q[1], q[2]; h q[2];\n"
      rules: {measure_last: true}
    en:
      prompt: |
        Build the inverse QFT on 3 qubits. When the hands of q[0], q[1] and q[2] arrive at x/8, x/4 and x/2 of a turn, your circuit must give back |x⟩, with the low bit in q[0].

        Do not prepare the hands: your circuit is tried on every starting state, and must undo the QFT exactly, up to a global phase. No measurement along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which hand can you read without knowing any bit? What must be taken off each of the others?
      hints:
        - |
          What is the last gate of the QFT? And what undoes a `cp(pi / 4)`?
        - |
          Start with the `swap`. Recover x₀ in q[0], then x₁ in q[1]. Before its `h`, q[2] must move back twice, once for each of those bits.
        - |
          After `swap q[0], q[2];` come the last three gates of the example. Add a `cp(-pi / 4)` between q[0] and q[2], a `cp(-pi / 2)` between q[1] and q[2], and one last `h`.
      explanation: |
        The `swap` brings the fast hand to q[0], where `h` turns it into x₀. That bit takes its quarter turn off q[1], and `h` gives x₁. Finally x₀ and x₁ take their eighth and their quarter of a turn off q[2], and `h` gives x₂.
      why_it_works: |
        Your circuit makes the eight amplitudes interfere. For the right x it makes up for their phases exactly, and they add. For any other number they spread evenly round the dial and cancel. Keep this circuit: phase estimation needs it.
skills:
  - id: inverse-qft
    title: Défaire la QFT pour lire des phases
    en:
      title: Undoing the QFT to read phases
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit règle deux aiguilles, puis leur applique la QFT inverse. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: |
      L'aiguille lente est à un quart de tour et la rapide à un demi-tour : elles écrivent x = 1. La QFT inverse rend ce nombre à coup sûr, `01`.
    en:
      prompt: This circuit sets two hands, then applies the inverse QFT to them. Before you run it, what is the probability of each result?
      explanation: |
        The slow hand is at a quarter turn and the fast one at half a turn: they spell x = 1. The inverse QFT gives that number back for certain, `01`.
  - id: run-it-backwards
    kind: circuit
    draw: {k: 1..7, last: [{g: s, undo: sdg}, {g: t, undo: tdg}, {g: h, undo: h}]}
    prompt: |
      Écris, sur deux qubits, le circuit qui défait celui-ci pour tout état de départ : `h q[0];`, puis `cp(<<k>> * pi / 4) q[0], q[1];`, puis `<<g>> q[1];`.
    solution: |
      <<undo>> q[1];
      cp(<<-k*pi/4>>) q[0], q[1];
      h q[0];
    goal: operator
    explanation: On part de la dernière porte, que `<<undo>>` défait. L'angle du `cp` change de signe, et le `h` de `q[0]`, son propre inverse, vient en dernier.
    en:
      prompt: |
        On two qubits, write the circuit that undoes this one for every starting state: `h q[0];`, then `cp(<<k>> * pi / 4) q[0], q[1];`, then `<<g>> q[1];`.
      explanation: Start from the last gate, which `<<undo>>` undoes. The angle of the `cp` changes sign, and the `h` on `q[0]`, its own inverse, comes last.
  - id: forwards-or-back
    kind: line
    circuit: |
      swap q[0], q[1];
      h q[0];
      cp(pi/2) q[0], q[1]; => cp(-pi/2) q[0], q[1];
      h q[1];
    goal: operator
    prompt: Ce circuit devrait être la QFT inverse sur deux qubits. Il lit bien les aiguilles de 0 et de 2, mais confond celles de 1 et de 3. Quelle ligne est fausse ?
    explanation: Seuls les nombres impairs déclenchent le `cp`. Il doit retirer leur quart de tour ; en l'ajoutant, il laisse un demi-tour de trop, qui inverse le bit de poids fort.
    en:
      prompt: This circuit should be the inverse QFT on two qubits. It reads the hands for 0 and 2 correctly, but mixes up those for 1 and 3. Which line is wrong?
      explanation: Only odd numbers set off the `cp`. It must take their quarter turn away; by adding it, it leaves half a turn too much, which flips the high bit.
