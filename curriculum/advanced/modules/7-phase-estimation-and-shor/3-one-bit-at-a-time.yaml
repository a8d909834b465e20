# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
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

  Tu économises des qubits, **pas des appels** : chaque bit de plus double la plus grande puissance, et n bits coûtent toujours 2ⁿ − 1 appels à U. La cible doit rester intacte pendant tout ce temps.
example_circuit: |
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

    You save qubits, **not calls**: each extra bit doubles the highest power, and n bits still cost 2ⁿ − 1 calls to U. The target has to stay intact all that time.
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
      Écris k/8 avec les trois bits de k. Quelle puissance n'en laisse qu'un ? Que reste-t-il avec chacune des autres ?
    hints:
      - |
        Écris k = 4k₂ + 2k₁ + k₀. De combien de tours U⁴, U² et U font-elles tourner la phase ?
      - |
        Aux tours entiers près, U⁴ donne k₀/2, U² donne k₁/2 + k₀/4, et U donne k₂/2 + k₁/4 + k₀/8. La troisième étape demande donc deux corrections.
      - |
        Fais trois tests de Hadamard séparés par `reset`, avec les puissances 4, 2 et 1. Au deuxième, `p(-pi/2)` si c[0] vaut 1. Au troisième, `p(-pi/4)` si c[0] vaut 1 et `p(-pi/2)` si c[1] vaut 1.
    starter: |
      gate mystery a { p(3*pi/4) a; }

      qubit[2] q;
      bit[3] c;

      x q[1];
      ___ // fr: À toi : trois étapes, une par bit.
      ___ // en: Your turn: three rounds, one for each bit.
      ___ c[0] = measure q[0];
    solution: |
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
      Un bit déjà mesuré n'a plus besoin de qubit : il est rangé dans la mémoire classique, d'où il guide la suite du circuit. Deux qubits suffisent ainsi, quel que soit le nombre de chiffres voulus, mais chaque chiffre de plus double à peu près le nombre d'appels.
    en:
      prompt: |
        As in the last lesson, `mystery` multiplies |1⟩ by e^(2πik/8), with k from 0 to 7, and gives |0⟩ an unknown phase. Read k with certainty, with the lowest bit in c[0], but declare only **2 qubits**, and 3 bits.

        Every bit must come from a measurement. You may measure along the way, and use `reset` and `if`.

        Keep the definition of `mystery` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.
      hint: |
        Write k/8 with the three bits of k. Which power leaves only one of them? What is left with each of the others?
      hints:
        - |
          Write k = 4k₂ + 2k₁ + k₀. By how many turns do U⁴, U² and U turn the phase?
        - |
          Whole turns aside, U⁴ gives k₀/2, U² gives k₁/2 + k₀/4, and U gives k₂/2 + k₁/4 + k₀/8. So the third round needs two corrections.
        - |
          Do three Hadamard tests with `reset` between them, using the powers 4, 2 and 1. In the second, `p(-pi/2)` if c[0] is 1. In the third, `p(-pi/4)` if c[0] is 1 and `p(-pi/2)` if c[1] is 1.
      explanation: |
        U⁴ leaves only the half turn of k₀, read into c[0]. With U², the quarter turn of k₀ is taken off and k₁ is read. With U, the eighth of a turn of k₀ and the quarter turn of k₁ are taken off, and k₂ is read. Before each new round, `reset` returns q[0] to |0⟩.
      why_it_works: |
        A bit that has been measured no longer needs a qubit: it sits in classical memory, from where it steers the rest of the circuit. So two qubits are enough, however many digits you want, but each extra digit roughly doubles the number of calls.
    other_solutions:
      - |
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
        diagnosis: correction
        circuit: |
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
      no_other_outcomes: true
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
        - bodies: {mystery: "p(3*pi/4) a; x a; p(0.7) a; x a;"}
          distribution: {"011": 1}
skills:
  - id: iterative-estimation
    title: Lire une phase bit par bit
    en:
      title: Reading a phase bit by bit
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Suis les deux étapes de ce circuit avant de le lancer. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Deux `turn` font un tour et demi : `c[0]` vaut 1. Un seul fait trois quarts de tour, dont le `if` retire un quart : il reste un demi-tour, et `c[1]` vaut 1 aussi.
    en:
      prompt: Follow the two rounds of this circuit before you run it. What is the probability of each result?
      explanation: |
        Two `turn` gates make a turn and a half, so `c[0]` is 1. One makes three quarters of a turn, and the `if` takes a quarter off: half a turn is left, so `c[1]` is 1 too.
  - id: what-is-left
    kind: number
    draw: {k: 1..15, m: [2, 4, 8]}
    where: m*k > 16
    prompt: U fait tourner la phase de son état propre de <<k>>/16 de tour. Un qubit dans |+⟩ contrôle U à la puissance <<m>>. À quelle fraction de tour finit son aiguille ? Réponds entre 0 inclus et 1 exclu.
    key: mod(m*k, 16)/16
    slips:
      - answer: m*k/16
        belief: whole_turns_count
        why: Retire les tours entiers, qui ne laissent aucune trace.
        en:
          why: Drop the whole turns, which leave no trace.
    explanation: |
      L'aiguille avance de <<m*k>>/16 de tour, et s'arrête donc à <<key>>. Les bits de poids fort de `<<k:bits4>>` sont partis dans les tours entiers : voilà pourquoi les grandes puissances révèlent les bits faibles.
    en:
      prompt: U turns the phase of its eigenstate by <<k>>/16 of a turn. A qubit in |+⟩ controls U to the power <<m>>. At what fraction of a turn does its hand end? Answer with at least 0 and less than 1.
      explanation: The hand moves on by <<m*k>>/16 of a turn, and so stops at <<key>>. The high bits of `<<k:bits4>>` have gone into the whole turns, which is why high powers reveal the low bits.
  - id: what-is-saved
    kind: choice
    prompt: Pour lire dix bits de la phase d'une boîte noire, tu remplaces l'estimation de phase ordinaire par l'estimation itérative. Qu'économises-tu ?
    options:
      - text: Neuf des dix qubits du registre de comptage
        right: true
        en:
          text: Nine of the ten qubits of the counting register
      - text: Presque tous les appels à la boîte
        belief: powers_are_free
        why: Il n'y a que dix étapes, mais la première appelle déjà la boîte 512 fois.
        en:
          text: Nearly all the calls to the box
          why: There are only ten rounds, but the first already calls the box 512 times.
      - text: Neuf mesures sur les dix
        belief: one_shot_reveals
        why: |
          Une mesure ne donne qu'un bit : le même qubit est mesuré dix fois.
        en:
          text: Nine measurements out of ten
          why: |
            One measurement gives only one bit: the same qubit is measured ten times.
    explanation: Un qubit sert dix fois, au lieu de dix qubits une fois. Dans les deux cas, il faut dix mesures et 1 023 appels.
    en:
      prompt: To read ten bits of a black box's phase, you replace ordinary phase estimation with iterative estimation. What do you save?
      explanation: One qubit is used ten times, instead of ten qubits once. Either way it takes ten measurements and 1,023 calls.
