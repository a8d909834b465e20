# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Mesurer plusieurs qubits
concept: |
  Avec un seul qubit, on ne va pas loin. `qubit[3] q;` en crée trois : `q[0]`, `q[1]` et `q[2]`. Une telle rangée s'appelle un **registre**. Chaque qubit démarre dans |0⟩, et tu choisis celui qui reçoit une porte : `x q[2];` ne fait basculer que le dernier. Une porte appliquée à `q` **sans crochets** agit sur tous les qubits du registre : `x q;` fait basculer les trois.

  Pour tout mesurer, il faut autant de bits que de qubits : `bit[3] c;`. La ligne `c = measure q;` note alors le résultat de `q[0]` dans `c[0]`, celui de `q[1]` dans `c[1]`, et ainsi de suite. On peut aussi mesurer un qubit à la fois : `c[0] = measure q[0];`.

  Un tir donne maintenant trois chiffres, et voici le piège où tout le monde tombe un jour : **le bit numéro 0 s'écrit à droite**. Un résultat se présente dans l'ordre `c[2]`, `c[1]`, `c[0]` :

  - si seul `q[0]` a basculé, tu lis `001` ;
  - si seul `q[1]` a basculé, tu lis `010` ;
  - si seul `q[2]` a basculé, tu lis `100`.

  Pourquoi ce sens ? Parce que c'est celui des nombres. Dans 365, les unités sont à droite. En binaire aussi : en partant de la droite, les chiffres comptent pour 1, 2, 4… Ainsi `110` représente 4 + 2 = 6.

  Les états s'écrivent dans le même ordre : |100⟩ signifie que `q[2]` est dans |1⟩ et les deux autres dans |0⟩. Certains livres font le choix inverse ; dans ce cours, `q[0]` sera toujours à droite.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  x q[2];  // fr: seul le dernier qubit bascule // en: only the last qubit flips
  c = measure q;
what_to_observe: |
  Lance l'exemple. Tu lis `100` dans 100 % des tirs. Le seul qubit qui a basculé est `q[2]`, le dernier du registre, et pourtant son 1 s'affiche tout à gauche.
explore: |
  Avec quatre qubits et quatre bits, écris ton nombre préféré entre 0 et 15 en binaire : 13, par exemple, s'écrit `1101`. Peux-tu obtenir `1110` avec seulement deux lignes de portes ?
en:
  title: Measuring several qubits
  concept: |
    One qubit will not take us far. `qubit[3] q;` creates three: `q[0]`, `q[1]` and `q[2]`. Such a row is called a **register**. Every qubit starts in |0⟩, and you choose which one gets a gate: `x q[2];` flips only the last. A gate applied to `q` **without square brackets** acts on every qubit of the register: `x q;` flips all three.

    To measure them all you need as many bits as qubits: `bit[3] c;`. The line `c = measure q;` then records the result of `q[0]` in `c[0]`, that of `q[1]` in `c[1]`, and so on. You can also measure one qubit at a time: `c[0] = measure q[0];`.

    A shot now gives three digits, and here is the trap that catches everyone sooner or later: **bit number 0 is written on the right**. A result comes in the order `c[2]`, `c[1]`, `c[0]`:

    - if only `q[0]` was flipped, you read `001`;
    - if only `q[1]` was flipped, you read `010`;
    - if only `q[2]` was flipped, you read `100`.

    Why this way round? Because that is how numbers are written. In 365, the units are on the right. So it is in binary: starting from the right, the digits are worth 1, 2, 4… Thus `110` stands for 4 + 2 = 6.

    States are written in the same order: |100⟩ means that `q[2]` is in |1⟩ and the other two are in |0⟩. Some books make the opposite choice; in this course, `q[0]` is always on the right.
  what_to_observe: |
    Run the example. You read `100` in 100% of the shots. The only qubit that was flipped is `q[2]`, the last in the register, and yet its 1 appears on the far left.
  explore: |
    With four qubits and four bits, write your favourite number from 0 to 15 in binary: 13, for instance, is `1101`. Can you get `1110` with only two lines of gates?
promises:
  probabilities: {"100": 1}
exercises:
  - id: 1-2-a
    prompt: |
      Écris un circuit qui donne `01` à tous les tirs. Garde exactement deux qubits et deux bits, et mesure chaque qubit dans son propre bit, une fois ses portes passées. Les bits gardent ces résultats tels quels, et aucune porte n'en dépend.
    hint: |
      Un résultat se présente dans l'ordre `c[1]`, `c[0]` : le bit numéro 0 est à droite.
    hints:
      - |
        Dans `01`, le 1 est à droite. De quel qubit vient ce chiffre ?
      - |
        Le chiffre de droite vient de `q[0]`, celui de gauche de `q[1]`. Un seul des deux doit basculer.
      - |
        Applique X à `q[0]` avant la mesure, et ne touche pas à `q[1]`.
    starter: |
      qubit[2] q;
      bit[2] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.
      ___
      ___ c = measure q;
    solution: |
      x q[0];
      c = measure q;
    explanation: |
      `x q[0];` met `q[0]` dans |1⟩, tandis que `q[1]` reste dans |0⟩. La mesure note 1 dans `c[0]` et 0 dans `c[1]`. Comme `c[0]` s'écrit à droite, tu lis `01`. Avec `x q[1];`, tu aurais lu `10`.
    why_it_works: |
      Ta mesure note 1 dans le bit numéro 0 et 0 dans le bit numéro 1. Le bit numéro 0 s'écrivant à droite, cela se lit `01`.
    en:
      prompt: |
        Write a circuit that gives `01` on every shot. Keep exactly two qubits and two bits, and measure each qubit into its own bit, once its gates are done. The bits keep those results as they are, and no gate depends on them.
      hint: |
        A result comes in the order `c[1]`, `c[0]`: bit number 0 is on the right.
      hints:
        - |
          In `01`, the 1 is on the right. Which qubit does that digit come from?
        - |
          The right-hand digit comes from `q[0]`, the left-hand one from `q[1]`. Only one of the two must flip.
        - |
          Apply X to `q[0]` before the measurement, and leave `q[1]` alone.
      explanation: |
        `x q[0];` puts `q[0]` in |1⟩, while `q[1]` stays in |0⟩. The measurement records 1 in `c[0]` and 0 in `c[1]`. Since `c[0]` is written on the right, you read `01`. With `x q[1];` you would have read `10`.
      why_it_works: |
        Your measurement records 1 in bit number 0 and 0 in bit number 1. As bit number 0 is written on the right, that reads `01`.
    criteria:
      qubits: 2
      no_other_outcomes: true
      distribution: {"01": 1}
      rules: {direct_readout: true}
    other_solutions:
      - |
        x q;
        x q[1];
        c[0] = measure q[0];
        c[1] = measure q[1];
    wrong_answers:
      - note: Read from left to right.
        diagnosis: bit_order
        misconception: bits-read-from-the-left
        message: |
          Tu obtiens `10`. Un résultat se lit de droite à gauche : `c[0]` est le chiffre le plus à droite, et `c[1]` le plus à gauche.
        en:
          message: |
            You get `10`. A result reads from right to left: `c[0]` is the rightmost digit, and `c[1]` the leftmost.
        circuit: |
          x q[1];
          c = measure q;
      - note: Never read.
        diagnosis: no_measurement
        circuit: |
          x q[0];
      - note: "Cheat: one qubit, and a bit left at 0."
        diagnosis: register_size
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          bit[2] c;
          x q[0];
          c[0] = measure q[0];
