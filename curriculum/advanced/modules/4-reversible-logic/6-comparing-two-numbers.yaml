# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Comparer deux nombres
concept: |
  Beaucoup de recherches posent une question de comparaison : ce trajet est-il plus court que celui-là ? Il faut alors un circuit qui réponde par un seul bit, et qui rende les deux nombres intacts.

  Commençons par l'égalité. Deux bits sont égaux quand leur ou exclusif vaut 0. Un `cx` de a₀ vers b₀ écrit ce ou exclusif à la place de b₀ ; un autre fait de même dans la colonne de poids fort. Les nombres sont égaux si les deux résultats valent 0, ce que teste `negctrl(2) @ x` : `negctrl` est un contrôle qui se déclenche sur 0, et il y en a ici deux. On répète enfin les `cx` pour retrouver b. Tu reconnais « calculer, utiliser, décalculer », mais cette fois **les entrées elles-mêmes servent de brouillon**. C'est permis, pourvu qu'on les rende comme on les a reçues.

  Pour savoir quel nombre est le plus grand, on procède comme dans un dictionnaire : **la première différence décide**, en partant du poids fort. Avec deux bits, a > b dans deux cas :

  - a₁ = 1 et b₁ = 0, quels que soient les autres bits ;
  - a₁ = b₁, avec a₀ = 1 et b₀ = 0.

  Ces deux cas ne se produisent jamais ensemble. Chacun peut donc inverser la cible de son côté, sans risque que les deux inversions s'annulent. Découper une condition en cas qui s'excluent est souvent le plus court chemin vers son circuit.

  Tu as maintenant tous les outils : des contrôles sur 0 ou sur 1, un auxiliaire pour un résultat intermédiaire, et le décalcul pour tout remettre en place.
example_circuit: |
  qubit[5] q;
  bit[5] c;
  // fr: a au hasard dans q[0] et q[1] ; b = 2 dans q[2] et q[3]
  // en: A random a in q[0] and q[1]; b = 2 in q[2] and q[3]
  h q[0];
  h q[1];
  x q[3];
  // fr: Les différences, à la place de b
  // en: The differences, in place of b
  cx q[0], q[2];
  cx q[1], q[3];
  // fr: Aucune différence : a = b
  // en: No difference: a = b
  negctrl(2) @ x q[2], q[3], q[4];
  // fr: Retrouver b
  // en: Get b back
  cx q[1], q[3];
  cx q[0], q[2];
  c = measure q;
what_to_observe: |
  Lance l'exemple. De gauche à droite, tu lis la réponse, les deux bits de b, puis les deux bits de a. `01000`, `01001`, `01011` et `11010` sortent à 25 % chacun. b vaut toujours `10` : il a bien été rendu. La réponse ne vaut 1 que lorsque a vaut aussi `10`.
promises:
  probabilities: {"01000": 0.25, "01001": 0.25, "01011": 0.25, "11010": 0.25}
explore: |
  Supprime les deux derniers `cx` : que lis-tu à la place de b ? Remets-les, puis transforme le test « a = b » en « a ≠ b » avec une seule porte de plus.
en:
  title: Comparing two numbers
  concept: |
    Many searches ask for a comparison: is this route shorter than that one? We then need a circuit that answers with a single bit, and hands both numbers back intact.

    Start with equality. Two bits are equal when their exclusive or is 0. A `cx` from a₀ to b₀ writes that exclusive or in place of b₀; another does the same in the high column. The numbers are equal if both results are 0, which `negctrl(2) @ x` tests: `negctrl` is a control that fires on 0, and here there are two. Finally we repeat the `cx` gates to get b back. You will recognise "compute, use, uncompute", but this time **the inputs themselves are the rough paper**. That is allowed, provided you return them as you found them.

    To learn which number is larger, proceed as a dictionary does: **the first difference decides**, starting from the high bit. With two bits, a > b in two cases:

    - a₁ = 1 and b₁ = 0, whatever the other bits;
    - a₁ = b₁, with a₀ = 1 and b₀ = 0.

    These two cases never happen together. So each can flip the target on its own, with no risk of the two flips cancelling. Splitting a condition into cases that exclude each other is often the shortest way to its circuit.

    You now have all the tools: controls on 0 or on 1, an ancilla for an intermediate result, and uncomputing to put everything back.
  what_to_observe: |
    Run the example. From left to right you read the answer, the two bits of b, then the two bits of a. `01000`, `01001`, `01011` and `11010` come up at 25% each. b is always `10`: it has been handed back. The answer is 1 only when a is `10` too.
  explore: |
    Delete the last two `cx` gates: what do you read in place of b? Put them back, then turn the test "a = b" into "a ≠ b" with just one more gate.
exercises:
  - id: 4-6-a
    prompt: |
      Construis un comparateur sur 6 qubits. a est dans q[0] et q[1], b dans q[2] et q[3], poids faible en premier. Inverse q[4] quand a est strictement plus grand que b. Les deux nombres doivent finir comme ils ont commencé ; l'auxiliaire q[5] part de 0 et doit revenir à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      Ton circuit est essayé sur toutes les valeurs de départ de q[0] à q[4], superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      `ctrl @ negctrl @ x` inverse son troisième qubit quand le premier vaut 1 et le deuxième 0.
    hints:
      - |
        Le premier cas de la leçon tient en une porte. Le second réunit trop de conditions pour une seule. Lesquelles peux-tu résumer dans q[5] ?
      - |
        Range « a₀ = 1 et b₀ = 0 » dans q[5]. Après `cx q[1], q[3];`, q[3] vaut 0 exactement quand les bits de poids fort sont égaux.
      - |
        Inverse q[4] si q[1] = 1 et q[3] = 0. Calcule ensuite q[5], applique `cx q[1], q[3];`, et inverse q[4] si q[5] = 1 et q[3] = 0. Défais enfin le `cx` et le calcul de q[5].
    starter: |
      qubit[6] q;
      ___ // fr: a : q[0], q[1]. b : q[2], q[3]. Cible : q[4]. Auxiliaire : q[5].
      ___ // en: a: q[0], q[1]. b: q[2], q[3]. Target: q[4]. Ancilla: q[5].
    solution: |
      ctrl @ negctrl @ x q[1], q[3], q[4];

      ctrl @ negctrl @ x q[0], q[2], q[5];
      cx q[1], q[3];
      ctrl @ negctrl @ x q[5], q[3], q[4];
      cx q[1], q[3];
      ctrl @ negctrl @ x q[0], q[2], q[5];
    explanation: |
      La première porte traite le cas où le poids fort décide. Pour l'autre cas, q[5] note si a l'emporte sur les unités, et le `cx` met q[3] à 0 si les bits de poids fort sont égaux. La cible est inversée quand ces deux conditions sont réunies. Les deux dernières portes rendent b et effacent q[5].
    why_it_works: |
      Ton circuit inverse la cible pour les six couples où a > b, et ne laisse aucune autre trace. C'est une vraie boîte noire, de la même forme que celles de Deutsch-Jozsa, et tu sais maintenant ce qu'il y a dedans.
    other_solutions:
      - |
        x q[2];
        x q[3];
        ccx q[0], q[2], q[5];
        ccx q[5], q[1], q[4];
        ccx q[5], q[3], q[4];
        ccx q[1], q[3], q[4];
        ccx q[0], q[2], q[5];
        x q[2];
        x q[3];
    wrong_answers:
      - note: b is not handed back.
        diagnosis: missing_gate
        circuit: |
          ctrl @ negctrl @ x q[1], q[3], q[4];
          ctrl @ negctrl @ x q[0], q[2], q[5];
          cx q[1], q[3];
          ctrl @ negctrl @ x q[5], q[3], q[4];
          ctrl @ negctrl @ x q[0], q[2], q[5];
      - note: The second case needs more controls than a gate may have.
        diagnosis: rule
        circuit: |
          ctrl @ negctrl @ x q[1], q[3], q[4];
          cx q[1], q[3];
          ctrl @ negctrl(2) @ x q[0], q[2], q[3], q[4];
          cx q[1], q[3];
      - note: "Cheat: compares the high bits only, which is right for 14 pairs of 16."
        diagnosis: mismatch
        circuit: |
          ctrl @ negctrl @ x q[1], q[3], q[4];
    criteria:
      qubits: 6
      ancillas: [5]
      truth_table:
        inputs: [0, 1, 2, 3, 4]
        outputs: [4]
        rows:
          "00000": "0"
          "00001": "1"
          "00010": "1"
          "00011": "1"
          "00100": "0"
          "00101": "0"
          "00110": "1"
          "00111": "1"
          "01000": "0"
          "01001": "0"
          "01010": "0"
          "01011": "1"
          "01100": "0"
          "01101": "0"
          "01110": "0"
          "01111": "0"
          "10000": "1"
          "10001": "0"
          "10010": "0"
          "10011": "0"
          "10100": "1"
          "10101": "1"
          "10110": "0"
          "10111": "0"
          "11000": "1"
          "11001": "1"
          "11010": "1"
          "11011": "0"
          "11100": "1"
          "11101": "1"
          "11110": "1"
          "11111": "1"
      rules: {max_gate_qubits: 3, measure_last: true, no_reset: true}
    en:
      prompt: |
        Build a comparator on 6 qubits. a is in q[0] and q[1], b in q[2] and q[3], low bit first. Flip q[4] when a is strictly greater than b. Both numbers must end as they started; the ancilla q[5] starts at 0 and must return to 0. No gate may act on more than 3 qubits, controls included; a gate of your own is judged by its contents.

        Your circuit is tried on every starting value of q[0] to q[4], superpositions included: no measurement or `reset` along the way, no relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        `ctrl @ negctrl @ x` flips its third qubit when the first is 1 and the second is 0.
      hints:
        - |
          The lesson's first case fits in one gate. The second has too many conditions for one. Which of them could you sum up in q[5]?
        - |
          Store "a₀ = 1 and b₀ = 0" in q[5]. After `cx q[1], q[3];`, q[3] is 0 exactly when the high bits are equal.
        - |
          Flip q[4] if q[1] = 1 and q[3] = 0. Then compute q[5], apply `cx q[1], q[3];`, and flip q[4] if q[5] = 1 and q[3] = 0. Finally undo the `cx` and the computation of q[5].
      explanation: |
        The first gate deals with the case where the high bit decides. For the other case, q[5] notes whether a wins on the units, and the `cx` sets q[3] to 0 if the high bits are equal. The target is flipped when both conditions hold. The last two gates restore b and erase q[5].
      why_it_works: |
        Your circuit flips the target for the six pairs where a > b, and leaves no other trace. It is a real black box, of the same form as those of Deutsch-Jozsa, and now you know what is inside.
skills:
  - id: comparing-numbers
    title: Comparer des nombres sans les modifier
    en:
      title: Comparing numbers without changing them
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit compare a, dans `q[0]` et `q[1]`, à b = 2, dans `q[2]` et `q[3]`. Quelle est la probabilité de chaque résultat ?
    explanation: Les deux bits de droite prennent leurs quatre valeurs. Les deux suivants valent toujours `10`, car b a été rendu. Celui de gauche ne vaut 1 que pour a = `10`.
    en:
      prompt: This circuit compares a, in `q[0]` and `q[1]`, with b = 2, in `q[2]` and `q[3]`. What is the probability of each result?
      explanation: The two bits on the right take all four values. The next two are always `10`, since b has been handed back. The one on the left is 1 only for a = `10`.
  - id: not-handed-back
    kind: number
    draw: {a: 1..7, b: [2, 3, 5, 6]}
    key: xor(a, b)
    prompt: Deux registres de trois qubits contiennent a = <<a>> et b = <<b>>. Pour tester leur égalité, tu appliques un `cx` de chaque bit de a vers le bit de b de même poids, mais tu oublies de décalculer. Quel nombre, en décimal, reste à la place de b ?
    explanation: |
      Chaque colonne reçoit le ou exclusif de ses deux bits : `<<a:bits3>>` ⊕ `<<b:bits3>>` = `<<key:bits3>>`, soit <<key>>. Les 1 marquent les colonnes où les nombres diffèrent.
    slips:
      - answer: a
        belief: cnot_copies
        why: Un `cx` ne recopie un bit que sur une cible à 0. En général, il y écrit le ou exclusif.
        en:
          why: A `cx` copies a bit only onto a target at 0. In general it writes the exclusive or there.
      - answer: a + b
        belief: sum_for_xor
        why: "Les `cx` ne font aucune retenue : 1 ⊕ 1 donne simplement 0."
        en:
          why: "The `cx` gates carry nothing: 1 ⊕ 1 is simply 0."
    en:
      prompt: Two registers of three qubits hold a = <<a>> and b = <<b>>. To test whether they are equal, you apply a `cx` from each bit of a to the matching bit of b, but you forget to uncompute. Which number, in decimal, is left in place of b?
      explanation: |
        Each column gets the exclusive or of its two bits: `<<a:bits3>>` ⊕ `<<b:bits3>>` = `<<key:bits3>>`, which is <<key>>. The 1s mark the columns where the numbers differ.
  - id: equal-to-a-constant
    kind: circuit
    draw:
      low: [{b0: 0, m0: negctrl}, {b0: 1, m0: ctrl}]
      middle: [{b1: 0, m1: negctrl}, {b1: 1, m1: ctrl}]
      high: [{b2: 0, m2: negctrl}, {b2: 1, m2: ctrl}]
    let:
      n: b0 + 2*b1 + 4*b2
    solution: |
      <<m0>> @ <<m1>> @ <<m2>> @ x q[0], q[1], q[2], q[3];
    goal: operator
    prompt: Sur quatre qubits, `q[0]`, `q[1]` et `q[2]` contiennent un nombre, poids faible dans `q[0]`. Inverse `q[3]` quand ce nombre vaut <<n>>, sans rien changer d'autre.
    explanation: <<n>> s'écrit `<<n:bits3>>`, avec `q[0]` à droite. Il faut un contrôle ordinaire pour chaque 1, et un contrôle sur 0 pour chaque 0.
    en:
      prompt: On four qubits, `q[0]`, `q[1]` and `q[2]` hold a number, low bit in `q[0]`. Flip `q[3]` when that number is <<n>>, and change nothing else.
      explanation: <<n>> is written `<<n:bits3>>`, with `q[0]` on the right. Each 1 needs an ordinary control, and each 0 a control on 0.
  - id: overlapping-cases
    kind: choice
    prompt: Pour tester « a > b » sur deux bits, quelqu'un inverse la cible si a₁ = 1 et b₁ = 0, puis l'inverse encore si a₀ = 1 et b₀ = 0. L'indice 1 désigne le poids fort. Pour quelle entrée la réponse est-elle fausse ?
    explanation: Pour `11` contre `00`, les deux portes se déclenchent et s'annulent. Les bits de poids faible ne doivent décider que si ceux de poids fort sont égaux.
    options:
      - text: a = 3 et b = 0
        right: true
        en:
          text: a = 3 and b = 0
      - text: a = 2 et b = 1
        belief: low_bit_decides
        why: "Seule la première porte se déclenche : la réponse est « oui », à raison."
        en:
          text: a = 2 and b = 1
          why: "Only the first gate fires: the answer is \"yes\", and rightly so."
      - text: a = 3 et b = 2
        belief: high_bit_alone_decides
        why: "Seule la seconde porte se déclenche : la réponse est « oui », à raison."
        en:
          text: a = 3 and b = 2
          why: "Only the second gate fires: the answer is \"yes\", and rightly so."
    en:
      prompt: To test "a > b" on two bits, someone flips the target if a₁ = 1 and b₁ = 0, then flips it again if a₀ = 1 and b₀ = 0. The index 1 is the high bit. For which input is the answer wrong?
      explanation: For `11` against `00`, both gates fire and cancel. The low bits must decide only if the high bits are equal.
