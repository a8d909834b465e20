# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Je pose et je retiens
concept: |
  En binaire, on additionne comme à l'école, colonne par colonne, mais la table est bien plus courte : 0 + 0 = 0, 0 + 1 = 1 + 0 = 1, et 1 + 1 = 2, qui s'écrit `10`. Dans ce dernier cas, « je pose 0 et je retiens 1 ».

  Additionner deux bits a et b donne donc deux bits :

  - le **bit de somme**, celui que l'on pose, vaut a ⊕ b ;
  - la **retenue** vaut ab.

  Ce petit circuit s'appelle un *demi-additionneur*. La retenue demande un qubit neuf et un `ccx`. Le bit de somme, lui, peut s'écrire **sur place** : un `cx` de a vers b remplace b par a ⊕ b. Rien n'est perdu, car a est toujours là, et un second `cx` rendrait b.

  Calculer sur place économise des qubits, mais impose un ordre. Après le `cx`, l'ancienne valeur de b n'est plus à disposition. Il faut donc **calculer la retenue d'abord**, et poser la somme ensuite.

  Pourquoi « demi » ? Parce que, dans une vraie addition, une colonne reçoit aussi la retenue de la colonne précédente. Il y a alors trois bits à additionner, et le total va de 0 à 3 : `00`, `01`, `10` ou `11`. Deux bits suffisent encore à l'écrire. Le circuit qui fait cela est l'*additionneur complet*, la brique de base de l'arithmétique des ordinateurs. Tu en as déjà construit la moitié sans le savoir.
example_circuit: |
  qubit[3] q;
  bit[3] c;
  // a = q[0], b = q[1]
  h q[0];
  h q[1];
  // fr: La retenue dans q[2], puis la somme à la place de b
  // en: The carry into q[2], then the sum in place of b
  ccx q[0], q[1], q[2];
  cx q[0], q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple. Les deux bits de gauche écrivent a + b en binaire, et celui de droite est a. Quatre résultats sortent, à 25 % chacun : `000` pour 0 + 0, `010` pour 0 + 1, `011` pour 1 + 0 et `101` pour 1 + 1.
promises:
  probabilities: {"000": 0.25, "010": 0.25, "011": 0.25, "101": 0.25}
explore: |
  Échange le `ccx` et le `cx`. Combien font 1 + 0 pour ce circuit ? Et 1 + 1 ? Explique ces deux erreurs.
en:
  title: Write one down, carry one
  concept: |
    In binary you add as you did at school, column by column, but the table is far shorter: 0 + 0 = 0, 0 + 1 = 1 + 0 = 1, and 1 + 1 = 2, which is written `10`. In that last case, "write down 0 and carry 1".

    So adding two bits a and b gives two bits:

    - the **sum bit**, the one you write down, is a ⊕ b;
    - the **carry** is ab.

    This little circuit is called a *half adder*. The carry needs a fresh qubit and a `ccx`. The sum bit can be written **in place**: a `cx` from a to b replaces b with a ⊕ b. Nothing is lost, because a is still there, and a second `cx` would give b back.

    Computing in place saves qubits, but it imposes an order. After the `cx`, the old value of b is no longer to hand. So you must **compute the carry first**, and write the sum afterwards.

    Why "half"? Because in a real addition a column also receives the carry from the column before. There are then three bits to add, and the total runs from 0 to 3: `00`, `01`, `10` or `11`. Two bits are still enough to write it. The circuit that does this is the *full adder*, the basic brick of computer arithmetic. You have already built half of it without knowing.
  what_to_observe: |
    Run the example. The two bits on the left spell a + b in binary, and the one on the right is a. Four outcomes come up, at 25% each: `000` for 0 + 0, `010` for 0 + 1, `011` for 1 + 0 and `101` for 1 + 1.
  explore: |
    Exchange the `ccx` and the `cx`. What does this circuit make of 1 + 0? And of 1 + 1? Explain both errors.
exercises:
  - id: 4-4-a
    prompt: |
      Construis un additionneur complet sur 4 qubits. Au départ, q[0], q[1] et q[2] portent les trois bits à additionner, et q[3] vaut 0. À la fin, q[2] porte le bit de somme et q[3] la retenue ; q[0] et q[1] sont comme au départ. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      Ton circuit est essayé sur toutes les valeurs des trois bits, superpositions comprises : pas de mesure en cours de route, pas de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      La retenue d'abord, tant que les trois bits sont intacts ; la somme ensuite.
    hints:
      - |
        Combien de bits doivent valoir 1 pour qu'il y ait une retenue ? Et pour que le bit de somme vaille 1 ?
      - |
        Il y a une retenue dès que deux bits valent 1. C'est la majorité. Le bit de somme est le ou exclusif des trois bits.
      - |
        Écris la majorité dans q[3] avec trois `ccx`, un par paire. Ajoute ensuite q[0] et q[1] à q[2] avec deux `cx`.
    starter: |
      qubit[4] q;
      ___ // fr: q[0] + q[1] + q[2] : la somme dans q[2], la retenue dans q[3].
      ___ // en: q[0] + q[1] + q[2]: the sum in q[2], the carry in q[3].
    solution: |
      ccx q[0], q[1], q[3];
      ccx q[0], q[2], q[3];
      ccx q[1], q[2], q[3];
      cx q[0], q[2];
      cx q[1], q[2];
    explanation: |
      Le total atteint 2 quand au moins deux bits valent 1 : les trois `ccx` écrivent cette majorité dans q[3]. Le bit de somme dit si le total est impair : les deux `cx` ajoutent q[0] et q[1] à q[2]. Ils viennent en dernier, car la majorité a besoin de l'ancienne valeur de q[2].
    why_it_works: |
      La retenue est la majorité des trois bits, et le bit de somme est leur ou exclusif. Lus ensemble, q[3] et q[2] écrivent en binaire le nombre de 1 reçus. Comme q[0] et q[1] sont conservés, on peut toujours revenir en arrière.
    other_solutions:
      - |
        ccx q[0], q[1], q[3];
        cx q[0], q[1];
        ccx q[1], q[2], q[3];
        cx q[1], q[2];
        cx q[0], q[1];
      - |
        ccx q[0], q[2], q[3];
        cx q[0], q[2];
        ccx q[1], q[2], q[3];
        cx q[1], q[2];
    wrong_answers:
      - note: Part of the sum is written before the carry is finished.
        diagnosis: gate_order
        circuit: |
          ccx q[0], q[1], q[3];
          ccx q[1], q[2], q[3];
          cx q[0], q[2];
          ccx q[0], q[2], q[3];
          cx q[1], q[2];
      - note: Two half adders that leave a partial sum in q[1].
        diagnosis: missing_gate
        circuit: |
          ccx q[0], q[1], q[3];
          cx q[0], q[1];
          ccx q[1], q[2], q[3];
          cx q[1], q[2];
      - note: "Cheat: a half adder, right only when no carry comes in."
        diagnosis: mismatch
        circuit: |
          ccx q[0], q[1], q[3];
          cx q[0], q[2];
          cx q[1], q[2];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2]
        outputs: [2, 3]
        rows:
          "000": "00"
          "001": "01"
          "010": "01"
          "011": "10"
          "100": "01"
          "101": "10"
          "110": "10"
          "111": "11"
      rules: {max_gate_qubits: 3, measure_last: true}
    en:
      prompt: |
        Build a full adder on 4 qubits. At the start, q[0], q[1] and q[2] hold the three bits to add, and q[3] is 0. At the end, q[2] holds the sum bit and q[3] the carry; q[0] and q[1] are as they started. No gate may act on more than 3 qubits, controls included; a gate of your own is judged by its contents.

        Your circuit is tried on every value of the three bits, superpositions included: no measurement along the way, no relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        The carry first, while the three bits are intact; then the sum.
      hints:
        - |
          How many bits must be 1 for there to be a carry? And for the sum bit to be 1?
        - |
          There is a carry as soon as two bits are 1. That is the majority. The sum bit is the exclusive or of the three bits.
        - |
          Write the majority into q[3] with three `ccx` gates, one for each pair. Then add q[0] and q[1] to q[2] with two `cx` gates.
      explanation: |
        The total reaches 2 when at least two bits are 1: the three `ccx` gates write that majority into q[3]. The sum bit says whether the total is odd: the two `cx` gates add q[0] and q[1] to q[2]. They come last, because the majority needs the old value of q[2].
      why_it_works: |
        The carry is the majority of the three bits, and the sum bit is their exclusive or. Read together, q[3] and q[2] spell in binary how many 1s came in. As q[0] and q[1] are kept, you can always go back.
skills:
  - id: half-adder
    title: Calculer une somme et une retenue sur place
    en:
      title: Computing a sum and a carry in place
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce demi-additionneur reçoit a dans `q[0]` et b dans `q[1]`, tous deux en superposition. Quelle est la probabilité de chaque résultat ?
    explanation: De gauche à droite, tu lis la retenue, le bit de somme et a. Les quatre additions donnent `000`, `010`, `011` et `101`.
    en:
      prompt: This half adder gets a in `q[0]` and b in `q[1]`, both in superposition. What is the probability of each result?
      explanation: From left to right you read the carry, the sum bit and a. The four additions give `000`, `010`, `011` and `101`.
  - id: loaded-bits
    kind: number
    quantity: probability
    draw:
      pa: [1/2, 1/3, 1/4, 3/4]
      pb: [1/3, 2/3, 1/5]
      asked: [{wire: 1, name: the sum bit, fr: {name: le bit de somme}}, {wire: 2, name: the carry, fr: {name: la retenue}}]
    key: if(wire == 1, pa*(1 - pb) + pb*(1 - pa), pa*pb)
    prompt: |
      Un demi-additionneur reçoit deux qubits non intriqués : a vaut 1 avec la probabilité <<pa>>, et b avec la probabilité <<pb>>. Quelle est la probabilité que <<name>> vaille 1 ?
    explanation: |
      La retenue vaut 1 quand les deux bits valent 1, avec la probabilité <<pa*pb>>. Le bit de somme vaut 1 quand un seul vaut 1 : <<pa*(1 - pb)>> + <<pb*(1 - pa)>> = <<pa*(1 - pb) + pb*(1 - pa)>>.
    slips:
      - answer: pa + pb - pa*pb
        belief: or_for_xor
        why: C'est la probabilité qu'au moins un bit vaille 1. Or 1 + 1 pose 0 et retient 1, tandis que 1 + 0 pose 1 et ne retient rien.
        en:
          why: That is the chance that at least one bit is 1. But 1 + 1 writes 0 and carries 1, while 1 + 0 writes 1 and carries nothing.
    en:
      prompt: |
        A half adder gets two qubits that are not entangled: a is 1 with probability <<pa>>, and b with probability <<pb>>. With what probability does <<name>> read 1?
      explanation: |
        The carry is 1 when both bits are 1, with probability <<pa*pb>>. The sum bit is 1 when just one of them is: <<pa*(1 - pb)>> + <<pb*(1 - pa)>> = <<pa*(1 - pb) + pb*(1 - pa)>>.
  - id: sum-first
    kind: choice
    circuit: |
      cx q[0], q[1];
      ccx q[0], q[1], q[2];
    prompt: Ce demi-additionneur pose la somme dans `q[1]` avant de calculer la retenue dans `q[2]`, qui part de 0. Si a est dans `q[0]` et b dans `q[1]`, pour quelles entrées la retenue vaut-elle 1 ?
    explanation: Le `ccx` ne voit plus b, mais a ⊕ b. Il se déclenche quand a = 1 et a ⊕ b = 1, donc pour 1 + 0, et manque la vraie retenue de 1 + 1.
    options:
      - text: Pour a = 1 et b = 0
        right: true
        en:
          text: For a = 1 and b = 0
      - text: Pour a = 1 et b = 1
        belief: order_is_irrelevant
        why: "Le `cx` a déjà remis `q[1]` à 0 : le `ccx` ne se déclenche pas."
        en:
          text: For a = 1 and b = 1
          why: The `cx` has already put `q[1]` to 0, so the `ccx` does not fire.
      - text: Dès que a vaut 1
        belief: cnot_copies
        why: "Le `cx` ne recopie pas a dans `q[1]` : il y écrit a ⊕ b."
        en:
          text: Whenever a is 1
          why: "The `cx` does not copy a into `q[1]`: it writes a ⊕ b there."
    en:
      prompt: This half adder writes the sum into `q[1]` before computing the carry into `q[2]`, which starts at 0. With a in `q[0]` and b in `q[1]`, for which inputs is the carry 1?
      explanation: The `ccx` no longer sees b, but a ⊕ b. It fires when a = 1 and a ⊕ b = 1, so for 1 + 0, and it misses the true carry of 1 + 1.
