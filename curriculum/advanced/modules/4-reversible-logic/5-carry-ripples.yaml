# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: La retenue se propage
concept: |
  Plusieurs qubits écrivent un nombre. Avec deux bits, a = 2a₁ + a₀ va de 0 à 3 : a₀ est le bit de **poids faible**, celui des unités, et a₁ le bit de **poids fort**. Nous rangerons toujours le poids faible dans le qubit de plus petit numéro, pour que les résultats se lisent comme des nombres binaires ordinaires.

  Pour remplacer un nombre b par a + b, on enchaîne les colonnes. Celle des unités produit une retenue, que la suivante additionne à ses propres bits, et ainsi de suite. La toute dernière retenue fait partie du résultat : 3 + 3 = 6 s'écrit `110`, sur trois bits.

  Les retenues intermédiaires, elles, ne sont que du brouillon. Elles vivent dans des qubits auxiliaires, qu'il faut décalculer. Et voici le piège : la retenue a₀b₀ ne s'efface, en répétant son `ccx`, que si b₀ a encore sa valeur de départ. Si tu as déjà posé la somme à sa place, il est trop tard.

  Le circuit fait donc un **aller-retour** :

  1. à l'aller, du poids faible au poids fort, calcule toutes les retenues sans toucher à b ;
  2. pose la somme de la colonne la plus haute ;
  3. au retour, dans chaque colonne plus basse, efface la retenue qu'elle a produite, puis pose sa somme.

  C'est l'*additionneur à propagation de retenue*. Chaque colonne coûte le même petit nombre de portes : des nombres deux fois plus longs demandent un circuit à peu près deux fois plus long.
example_circuit: |
  qubit[5] q;
  bit[5] c;
  // fr: a = q[0] vaut 0 ou 1 ; b = 3, dans q[1] et q[2]
  // en: a = q[0] is 0 or 1; b = 3, in q[1] and q[2]
  h q[0];
  x q[1];
  x q[2];
  // fr: Aller : une retenue dans l'auxiliaire q[4], la dernière dans q[3]
  // en: Going up: a carry into the ancilla q[4], the last one into q[3]
  ccx q[0], q[1], q[4];
  ccx q[4], q[2], q[3];
  // fr: Somme de la colonne haute
  // en: Sum of the top column
  cx q[4], q[2];
  // fr: Retour : effacer la retenue, puis poser les unités
  // en: Coming down: erase the carry, then write the units
  ccx q[0], q[1], q[4];
  cx q[0], q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple, qui ajoute un seul bit a au nombre b = 3. Tu lis `00110` ou `01001`, à 50 % chacun. Le bit de droite est a. Les trois du milieu donnent le total : `011` pour 0 + 3, `100` pour 1 + 3. Celui de gauche est l'auxiliaire, revenu à 0 dans les deux cas.
promises:
  probabilities: {"00110": 0.5, "01001": 0.5}
explore: |
  Échange les deux dernières portes et surveille le bit de gauche. Remets-les en ordre, puis remplace les deux `x` par des `h` pour vérifier les huit additions possibles.
en:
  title: The carry ripples
  concept: |
    Several qubits spell a number. With two bits, a = 2a₁ + a₀ runs from 0 to 3: a₀ is the **low bit**, the units, and a₁ is the **high bit**. We shall always keep the low bit in the lowest-numbered qubit, so that outcomes read as ordinary binary numbers.

    To replace a number b with a + b, we chain the columns. The units column produces a carry, which the next column adds to its own bits, and so on. The very last carry is part of the result: 3 + 3 = 6 is written `110`, on three bits.

    The carries in between are only rough work. They live in ancillas, which have to be uncomputed. And here is the trap: repeating its `ccx` erases the carry a₀b₀ only if b₀ still has its starting value. If you have already written the sum in its place, it is too late.

    So the circuit makes a **round trip**:

    1. going up, from the low bit to the high bit, compute all the carries without changing b;
    2. write the sum of the top column;
    3. coming down, in each lower column, erase the carry that it produced, then write its sum.

    This is the *ripple-carry adder*. Each column costs the same small number of gates: numbers twice as long need a circuit about twice as long.
  what_to_observe: |
    Run the example, which adds a single bit a to the number b = 3. You read `00110` or `01001`, at 50% each. The bit on the right is a. The middle three give the total: `011` for 0 + 3, `100` for 1 + 3. The one on the left is the ancilla, back at 0 in both cases.
  explore: |
    Exchange the last two gates and watch the bit on the left. Put them back, then replace both `x` gates with `h` to check all eight possible additions.
exercises:
  - id: 4-5-a
    prompt: |
      Additionne deux nombres de deux bits, sur 6 qubits. Au départ, a est dans q[0] et q[1], b dans q[2] et q[3], poids faible en premier ; q[4] et q[5] valent 0. À la fin, q[2], q[3] et q[4] portent a + b, poids faible dans q[2] ; a est inchangé, et l'auxiliaire q[5] est revenu à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      Ton circuit est essayé sur tous les a et tous les b, superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Les retenues à l'aller, les sommes au retour. Efface la retenue des unités avant de modifier q[2].
    hints:
      - |
        Quels sont les trois bits à additionner dans la colonne de poids fort ?
      - |
        Range la retenue des unités dans q[5]. La colonne haute est alors un additionneur complet sur q[5], q[1] et q[3], dont la retenue va dans q[4].
      - |
        Commence par `ccx q[0], q[2], q[5];`. Écris la majorité de q[5], q[1] et q[3] dans q[4], puis ajoute q[5] et q[1] à q[3]. Répète la première porte, et pose enfin les unités dans q[2].
    starter: |
      qubit[6] q;
      ___ // fr: a : q[0], q[1]. b : q[2], q[3]. Dernière retenue : q[4]. Auxiliaire : q[5].
      ___ // en: a: q[0], q[1]. b: q[2], q[3]. Last carry: q[4]. Ancilla: q[5].
    solution: |
      ccx q[0], q[2], q[5];

      ccx q[5], q[1], q[4];
      ccx q[5], q[3], q[4];
      ccx q[1], q[3], q[4];
      cx q[5], q[3];
      cx q[1], q[3];

      ccx q[0], q[2], q[5];
      cx q[0], q[2];
    explanation: |
      Le premier `ccx` range la retenue des unités dans q[5]. Les cinq portes suivantes sont l'additionneur complet de la colonne haute : la majorité va dans q[4], la somme dans q[3]. Comme q[0] et q[2] n'ont pas changé, répéter le premier `ccx` efface q[5]. Il ne reste qu'à poser les unités dans q[2].
    why_it_works: |
      Ton circuit remplace b par a + b, conserve a et ne laisse aucune retenue dans l'auxiliaire. Il est donc utilisable au milieu d'un algorithme quantique. Parcouru à l'envers, il retranche a.
    other_solutions:
      - |
        ccx q[0], q[2], q[5];
        ccx q[1], q[3], q[4];
        cx q[1], q[3];
        ccx q[5], q[3], q[4];
        cx q[5], q[3];
        ccx q[0], q[2], q[5];
        cx q[0], q[2];
      - |
        gate up carry, b, a { cx a, b; cx a, carry; ccx carry, b, a; }
        gate down carry, b, a { ccx carry, b, a; cx a, carry; cx carry, b; }
        up q[5], q[2], q[0];
        up q[0], q[3], q[1];
        cx q[1], q[4];
        down q[0], q[3], q[1];
        down q[5], q[2], q[0];
    wrong_answers:
      - note: Writes the units before erasing their carry.
        diagnosis: gate_order
        circuit: |
          ccx q[0], q[2], q[5];
          ccx q[5], q[1], q[4];
          ccx q[5], q[3], q[4];
          ccx q[1], q[3], q[4];
          cx q[5], q[3];
          cx q[1], q[3];
          cx q[0], q[2];
          ccx q[0], q[2], q[5];
      - note: The carry is never added to the top column's sum.
        diagnosis: missing_gate
        circuit: |
          ccx q[0], q[2], q[5];
          ccx q[5], q[1], q[4];
          ccx q[5], q[3], q[4];
          ccx q[1], q[3], q[4];
          cx q[1], q[3];
          ccx q[0], q[2], q[5];
          cx q[0], q[2];
      - note: "Cheat: the right sum, with the carry left in the ancilla."
        diagnosis: missing_gate
        misconception: ancillas-can-be-left
        message: |
          La somme est juste, mais la retenue reste dans le qubit auxiliaire. Ce reste dépend des entrées : il demeure intriqué avec elles, et les empêchera d'interférer.
        en:
          message: |
            The sum is right, but the carry stays in the ancilla. That leftover depends on the inputs: it remains entangled with them, and will stop them from interfering.
        circuit: |
          ccx q[0], q[2], q[5];
          cx q[0], q[2];
          ccx q[5], q[1], q[4];
          ccx q[5], q[3], q[4];
          ccx q[1], q[3], q[4];
          cx q[5], q[3];
          cx q[1], q[3];
    criteria:
      qubits: 6
      ancillas: [5]
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [2, 3, 4]
        rows:
          "0000": "000"
          "0001": "001"
          "0010": "010"
          "0011": "011"
          "0100": "001"
          "0101": "010"
          "0110": "011"
          "0111": "100"
          "1000": "010"
          "1001": "011"
          "1010": "100"
          "1011": "101"
          "1100": "011"
          "1101": "100"
          "1110": "101"
          "1111": "110"
      rules: {max_gate_qubits: 3, measure_last: true, no_reset: true}
    en:
      prompt: |
        Add two two-bit numbers, on 6 qubits. At the start, a is in q[0] and q[1], b in q[2] and q[3], low bit first; q[4] and q[5] are 0. At the end, q[2], q[3] and q[4] hold a + b, low bit in q[2]; a is unchanged, and the ancilla q[5] is back at 0. No gate may act on more than 3 qubits, controls included; a gate of your own is judged by its contents.

        Your circuit is tried on every a and every b, superpositions included: no measurement or `reset` along the way, no relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Carries going up, sums coming down. Erase the carry of the units before you change q[2].
      hints:
        - |
          Which three bits have to be added in the high column?
        - |
          Store the carry of the units in q[5]. The top column is then a full adder on q[5], q[1] and q[3], whose carry goes into q[4].
        - |
          Begin with `ccx q[0], q[2], q[5];`. Write the majority of q[5], q[1] and q[3] into q[4], then add q[5] and q[1] to q[3]. Repeat the first gate, and finally write the units into q[2].
      explanation: |
        The first `ccx` stores the carry of the units in q[5]. The next five gates are the full adder of the top column: the majority goes into q[4], the sum into q[3]. As q[0] and q[2] have not changed, repeating the first `ccx` erases q[5]. All that remains is to write the units into q[2].
      why_it_works: |
        Your circuit replaces b with a + b, keeps a and leaves no carry in the ancilla. So it can be used in the middle of a quantum algorithm. Run backwards, it subtracts a.
skills:
  - id: ripple-carry
    title: Propager les retenues, puis les effacer
    en:
      title: Passing carries along, then erasing them
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit ajoute le bit `q[0]` au nombre 3, rangé dans `q[1]` et `q[2]`. `q[3]` reçoit la dernière retenue et `q[4]` est un auxiliaire. Quelle est la probabilité de chaque résultat ?
    explanation: |
      De gauche à droite : l'auxiliaire, revenu à 0, le total sur trois bits, puis le bit ajouté. 0 + 3 donne `00110`, et 1 + 3 donne `01001`.
    en:
      prompt: This circuit adds the bit `q[0]` to the number 3, held in `q[1]` and `q[2]`. `q[3]` receives the last carry and `q[4]` is an ancilla. What is the probability of each result?
      explanation: |
        From left to right: the ancilla, back at 0, the total on three bits, then the bit that was added. 0 + 3 gives `00110`, and 1 + 3 gives `01001`.
  - id: count-the-carries
    kind: number
    draw: {a: [3, 5, 6, 7, 9, 11], b: [1, 5, 7, 10, 13]}
    let:
      carries: xor(xor(a, b), a + b)/2
    key: ones(carries)
    prompt: Un additionneur à propagation de retenue calcule `<<a:bits4>>` + `<<b:bits4>>`, en binaire. Combien de ses quatre colonnes produisent une retenue ?
    explanation: Pars de la droite, et ajoute à chaque colonne la retenue de la précédente. Écrites sous leurs colonnes, les retenues produites forment `<<carries:bits4>>`, et le total est `<<a + b:bits5>>`.
    slips:
      - answer: ones(bitand(a, b))
        belief: carry_does_not_ripple
        why: Tu n'as compté que les colonnes 1 + 1. Une colonne 1 + 0 qui reçoit une retenue en produit une aussi.
        en:
          why: You counted only the columns 1 + 1. A column 1 + 0 that receives a carry produces one too.
    en:
      prompt: A ripple-carry adder works out `<<a:bits4>>` + `<<b:bits4>>`, in binary. How many of its four columns produce a carry?
      explanation: Start on the right, and add to each column the carry from the one before. Written under their columns, the carries produced spell `<<carries:bits4>>`, and the total is `<<a + b:bits5>>`.
  - id: erased-too-late
    kind: choice
    circuit: |
      ccx q[0], q[1], q[2];
      cx q[0], q[1];
      ccx q[0], q[1], q[2];
    prompt: Les bits a et b sont dans `q[0]` et `q[1]`, et l'auxiliaire `q[2]` part de 0. Ce circuit calcule la retenue, pose la somme, puis tente d'effacer la retenue. Que contient `q[2]` à la fin ?
    explanation: |
      Si a = 0, rien ne se déclenche. Si a = 1, le `cx` inverse b entre les deux `ccx`, donc un seul des deux se déclenche. L'auxiliaire garde a : il fallait effacer avant de poser la somme.
    options:
      - text: La valeur de a
        right: true
        en:
          text: The value of a
      - text: Toujours 0
        belief: repeating_always_erases
        why: Répéter une porte ne l'annule que si ses contrôles n'ont pas changé entre-temps.
        en:
          text: Always 0
          why: Repeating a gate cancels it only if its controls have not changed in between.
      - text: La retenue, a ET b
        belief: second_gate_is_idle
        why: "Essaie a = 1 et b = 0 : il n'y a pas de retenue, mais le second `ccx` se déclenche."
        en:
          text: The carry, a AND b
          why: "Try a = 1 and b = 0: there is no carry, yet the second `ccx` fires."
    en:
      prompt: The bits a and b are in `q[0]` and `q[1]`, and the ancilla `q[2]` starts at 0. This circuit computes the carry, writes the sum, then tries to erase the carry. What does `q[2]` hold at the end?
      explanation: |
        If a = 0, nothing fires. If a = 1, the `cx` flips b between the two `ccx` gates, so exactly one of them fires. The ancilla keeps a: the erasing had to come before the sum.
