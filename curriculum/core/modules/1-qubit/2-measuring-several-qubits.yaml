# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Mesurer plusieurs qubits
concept: |
  Avec un seul qubit, on ne va pas loin. `qubit[3] q;` en crée trois : `q[0]`, `q[1]` et `q[2]`. Une telle rangée s'appelle un **registre**. Chaque qubit démarre dans |0⟩, et tu choisis celui qui reçoit une porte : `x q[2];` ne fait basculer que le dernier. Une porte appliquée à `q` **sans crochets** agit sur tous les qubits du registre : `x q;` fait basculer les trois.

  Pour tout mesurer, il faut autant de bits que de qubits : `bit[3] c;`. La ligne `c = measure q;` note alors le résultat de `q[0]` dans `c[0]`, celui de `q[1]` dans `c[1]`, et ainsi de suite. On peut aussi mesurer un qubit à la fois : `c[0] = measure q[0];`.

  Un tir donne maintenant un chiffre par bit, et voici le piège où tout le monde tombe un jour : **le bit numéro 0 s'écrit à droite**. Avec cinq qubits, par exemple, si seuls `q[1]` et `q[2]` ont basculé, tu lis `00110` : compte les places en partant de la droite, et en commençant à zéro.

  Pourquoi ce sens ? Parce que c'est celui des nombres. Dans 365, les unités sont à droite. En binaire aussi : en partant de la droite, les chiffres comptent pour 1, 2, 4… Ainsi `110` représente 4 + 2 = 6.

  Les états s'écrivent dans le même ordre : |110⟩ signifie que `q[0]` est dans |0⟩ et les deux autres dans |1⟩. Certains livres font le choix inverse ; dans ce cours, `q[0]` sera toujours à droite.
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

    A shot now gives one digit for each bit, and here is the trap that catches everyone sooner or later: **bit number 0 is written on the right**. With five qubits, for instance, if only `q[1]` and `q[2]` were flipped, you read `00110`: count the places from the right, starting at zero.

    Why this way round? Because that is how numbers are written. In 365, the units are on the right. So it is in binary: starting from the right, the digits are worth 1, 2, 4… Thus `110` stands for 4 + 2 = 6.

    States are written in the same order: |110⟩ means that `q[0]` is in |0⟩ and the other two are in |1⟩. Some books make the opposite choice; in this course, `q[0]` is always on the right.
  what_to_observe: |
    Run the example. You read `100` in 100% of the shots. The only qubit that was flipped is `q[2]`, the last in the register, and yet its 1 appears on the far left.
  explore: |
    With four qubits and four bits, write your favourite number from 0 to 15 in binary: 13, for instance, is `1101`. Can you get `1110` with only two lines of gates?
promises:
  probabilities: {"100": 1}
exercises:
  - id: 1-2-a
    prompt: |
      Écris un circuit qui donne `01` à tous les tirs. Garde exactement deux qubits et deux bits, et mesure chaque qubit dans un bit différent, une fois ses portes passées. Les bits gardent ces résultats tels quels, et aucune porte n'en dépend.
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
        Write a circuit that gives `01` on every shot. Keep exactly two qubits and two bits, and measure each qubit into a different bit, once its gates are done. The bits keep those results as they are, and no gate depends on them.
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
skills:
  - id: bit-order
    title: Lire un résultat dans le bon sens
    en:
      title: Reading a result the right way round
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Que lira-t-on à la sortie de ce circuit ?
    explanation: "Seul `q[2]` bascule. Le bit numéro 0 s'écrit à droite, donc le numéro 2 à gauche : `100`."
    en:
      prompt: What will this circuit read?
      explanation: |
        Only `q[2]` flips. Bit number 0 is written on the right, so number 2 is on the left: `100`.
    options:
      - {text: "`100`", right: true}
      - text: "`001`"
        belief: bit_order
        why: Tu as compté depuis la gauche. Le chiffre de droite est celui de `q[0]`.
        en:
          why: You counted from the left. The right-hand digit belongs to `q[0]`.
      - text: "`010`"
        belief: counts_from_one
        why: "On numérote à partir de zéro : `q[2]` est le troisième qubit."
        en:
          why: Numbering starts from zero, so `q[2]` is the third qubit.
  - id: read-the-register
    kind: state
    draw: {a: 0..3, b: 0..3, d: 0..3}
    where: a != b and b != d
    qubits: 4
    circuit: |
      x q[<<a>>];
      x q[<<b>>];
      x q[<<d>>];
    prompt: Dans quel état ce circuit laisse-t-il ses quatre qubits ?
    explanation: |
      Un qubit inversé une fois vaut 1 ; inversé deux fois, il revient à 0. Avec `q[0]` à droite, cela s'écrit <<state:ket>>.
    en:
      prompt: What state does this circuit leave its four qubits in?
      explanation: |
        A qubit flipped once is 1; flipped twice, it is back at 0. With `q[0]` on the right, that is written <<state:ket>>.
  - id: which-qubit
    kind: number
    draw: {n: 4..6, k: 0..5}
    where: k < n and 2*k != n - 1
    prompt: |
      Un registre compte <<n>> qubits. Une seule porte X agit, puis on mesure tout. Lu comme un nombre binaire, le résultat vaut <<2^k>>. Quel est le numéro du qubit qui a basculé ?
    explanation: |
      En partant de `q[0]`, à droite, les chiffres comptent pour 1, 2, 4, 8… Celui qui compte pour <<2^k>> appartient à `q[<<k>>]`.
    en:
      prompt: |
        A register has <<n>> qubits. A single X gate acts, then all are measured. Read as a binary number, the result is <<2^k>>. What is the number of the qubit that flipped?
      explanation: |
        Starting from `q[0]`, on the right, the digits are worth 1, 2, 4, 8… The one worth <<2^k>> belongs to `q[<<k>>]`.
    key: k
    slips:
      - answer: k + 1
        belief: counts_from_one
        why: Le premier qubit porte le numéro 0, et son chiffre compte pour 1.
        en:
          why: The first qubit is number 0, and its digit is worth 1.
      - answer: n - 1 - k
        belief: bit_order
        why: Compte les places depuis la droite.
        en:
          why: Count the places from the right.
