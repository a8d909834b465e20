# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: De la table au circuit
concept: |
  Comment trouver le circuit d'une fonction dont on ne connaît que la table de vérité ? Il existe une méthode qui réussit à tous les coups : **corriger les lignes une à une, en commençant par celles qui contiennent le moins de 1**.

  Pars du circuit vide. À chaque ligne, compte les portes déjà posées qui se déclenchent. Si la cible est juste, passe à la suivante. Sinon, ajoute une inversion de la cible, contrôlée par les entrées qui valent 1 sur cette ligne. Cette porte ne dérange aucune ligne déjà traitée : il leur manque toujours au moins un de ses contrôles.

  Essayons sur un aiguillage à trois entrées : f vaut a si s = 0, et b si s = 1.

  - Tout à 0 : f = 0, rien à faire.
  - a seul à 1 : f = 1. On ajoute un `cx` contrôlé par a.
  - b seul, ou s seul : f = 0, c'est déjà juste.
  - a et b : f = 1, et le `cx` s'en charge.
  - a et s : f = 0, mais le `cx` se déclenche. On l'annule par un `ccx` contrôlé par a et s.
  - b et s : f = 1, et rien ne se déclenche. On ajoute un `ccx` contrôlé par b et s.
  - Tout à 1 : f = 1, et trois portes se déclenchent. C'est juste.

  Le circuit se lit comme une formule, un terme par porte : f = a ⊕ as ⊕ bs. Toute fonction de bits s'écrit ainsi, comme un **ou exclusif de produits**.
example_circuit: |
  qubit[4] q;
  bit[4] c;
  // a = q[0], b = q[1], s = q[2]
  h q[0];
  h q[1];
  h q[2];
  // fr: q[3] reçoit a ⊕ as ⊕ bs
  // en: q[3] receives a ⊕ as ⊕ bs
  cx q[0], q[3];
  ccx q[0], q[2], q[3];
  ccx q[1], q[2], q[3];
  c = measure q;
what_to_observe: |
  Lance l'exemple : les huit lignes de la table sortent, à 12,5 % chacune. De gauche à droite, tu lis f, s, b, a. Dans `1001`, s vaut 0 et f recopie a. Dans `0101`, a vaut encore 1, mais s vaut 1 et f recopie b.
promises:
  probabilities:
    "0000": 0.125
    "1001": 0.125
    "0010": 0.125
    "1011": 0.125
    "0100": 0.125
    "0101": 0.125
    "1110": 0.125
    "1111": 0.125
explore: |
  Applique la méthode à la fonction « exactement une des trois entrées vaut 1 ». La dernière ligne te demandera une porte à trois contrôles, `ctrl(3) @ x`.
en:
  title: From table to circuit
  concept: |
    How do you find the circuit for a function when all you have is its truth table? There is a method that works every time: **fix the rows one by one, starting with those that hold the fewest 1s**.

    Start from the empty circuit. On each row, count the gates already placed that fire. If the target is right, move on. If not, add a flip of the target, controlled by the inputs that are 1 on that row. This gate disturbs none of the rows already done: each of them lacks at least one of its controls.

    Let us try it on a selector with three inputs: f is a if s = 0, and b if s = 1.

    - All at 0: f = 0, nothing to do.
    - Only a at 1: f = 1. Add a `cx` controlled by a.
    - Only b, or only s: f = 0, already right.
    - a and b: f = 1, and the `cx` sees to it.
    - a and s: f = 0, but the `cx` fires. Cancel it with a `ccx` controlled by a and s.
    - b and s: f = 1, and nothing fires. Add a `ccx` controlled by b and s.
    - All at 1: f = 1, and three gates fire. That is right.

    The circuit reads as a formula, one term for each gate: f = a ⊕ as ⊕ bs. Every function of bits can be written this way, as an **exclusive or of products**.
  what_to_observe: |
    Run the example: all eight rows of the table come up, at 12.5% each. From left to right you read f, s, b, a. In `1001`, s is 0 and f copies a. In `0101`, a is still 1, but s is 1 and f copies b.
  explore: |
    Apply the method to the function "exactly one of the three inputs is 1". The last row will call for a gate with three controls, `ctrl(3) @ x`.
exercises:
  - id: 4-2-a
    prompt: |
      Organise un vote à la majorité. Sur 4 qubits, inverse q[3] quand au moins deux des qubits q[0], q[1] et q[2] valent 1. Ces trois qubits doivent finir comme ils ont commencé. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      Ton circuit est essayé sur toutes les valeurs de départ des quatre qubits, superpositions comprises : pas de mesure en cours de route, pas de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Traite les lignes à un seul 1, puis celles à deux 1, puis `111`.
    hints:
      - |
        Quelles sont les premières lignes de la table pour lesquelles le circuit vide se trompe ?
      - |
        Chaque paire de votants suffit à faire une majorité. Pose une porte par paire, puis compte celles qui se déclenchent pour `111`.
      - |
        La majorité de a, b et c vaut ab ⊕ ac ⊕ bc. Chaque produit est un `ccx` de cible q[3].
    starter: |
      qubit[4] q;
      ___ // fr: Votes : q[0], q[1] et q[2]. Cible : q[3].
      ___ // en: Votes: q[0], q[1] and q[2]. Target: q[3].
    solution: |
      ccx q[0], q[1], q[3];
      ccx q[0], q[2], q[3];
      ccx q[1], q[2], q[3];
    explanation: |
      Il y a un `ccx` par paire de votants. Avec moins de deux 1, aucun ne se déclenche. Avec deux 1, un seul se déclenche. Avec trois 1, les trois se déclenchent, ce qui inverse bien la cible : la dernière ligne est juste sans porte supplémentaire.
    why_it_works: |
      Ton circuit ajoute ab ⊕ ac ⊕ bc à la cible : c'est la majorité de trois bits. Retiens-la : elle donne la retenue d'une addition, et c'est aussi par un vote que l'on corrige les erreurs.
    other_solutions:
      - |
        cx q[0], q[1];
        cx q[0], q[2];
        ccx q[1], q[2], q[3];
        cx q[0], q[3];
        cx q[0], q[2];
        cx q[0], q[1];
    wrong_answers:
      - note: One pair is forgotten.
        diagnosis: missing_gate
        circuit: |
          ccx q[0], q[1], q[3];
          ccx q[1], q[2], q[3];
      - note: The last operand is taken for a control.
        diagnosis: control_target
        circuit: |
          ccx q[0], q[1], q[3];
          ccx q[0], q[2], q[3];
          ccx q[3], q[1], q[2];
      - note: "Cheat: copies the table, one wide gate for each row."
        diagnosis: rule
        circuit: |
          negctrl @ ctrl(2) @ x q[0], q[1], q[2], q[3];
          negctrl @ ctrl(2) @ x q[1], q[0], q[2], q[3];
          negctrl @ ctrl(2) @ x q[2], q[0], q[1], q[3];
          ctrl(3) @ x q[0], q[1], q[2], q[3];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [3]
        rows:
          "0000": "0"
          "0001": "0"
          "0010": "0"
          "0011": "1"
          "0100": "0"
          "0101": "1"
          "0110": "1"
          "0111": "1"
          "1000": "1"
          "1001": "1"
          "1010": "1"
          "1011": "0"
          "1100": "1"
          "1101": "0"
          "1110": "0"
          "1111": "0"
      rules: {max_gate_qubits: 3, measure_last: true}
    en:
      prompt: |
        Hold a majority vote. On 4 qubits, flip q[3] when at least two of q[0], q[1] and q[2] are 1. Those three qubits must end as they started. No gate may act on more than 3 qubits, controls included; a gate of your own is judged by its contents.

        Your circuit is tried on every starting value of the four qubits, superpositions included: no measurement along the way, no relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Deal with the rows that hold a single 1, then those with two, then `111`.
      hints:
        - |
          Which are the first rows of the table that the empty circuit gets wrong?
        - |
          Any pair of voters makes a majority. Place one gate for each pair, then count those that fire for `111`.
        - |
          The majority of a, b and c is ab ⊕ ac ⊕ bc. Each product is a `ccx` with target q[3].
      explanation: |
        There is one `ccx` for each pair of voters. With fewer than two 1s, none fires. With two 1s, exactly one fires. With three 1s, all three fire, which does flip the target: the last row is right with no further gate.
      why_it_works: |
        Your circuit adds ab ⊕ ac ⊕ bc to the target: the majority of three bits. Remember it: it gives the carry of an addition, and a vote is also how errors get corrected.
skills:
  - id: table-to-circuit
    title: Passer d'une table de vérité à un circuit
    en:
      title: From a truth table to a circuit
questions:
  - id: predict
    kind: number
    before: true
    quantity: probability
    circuit: example
    key: prob(1??1)
    prompt: Les entrées a, b et s sont dans `q[0]`, `q[1]` et `q[2]`, et f arrive dans `q[3]`. Avec quelle probabilité lis-tu à la fois f = 1 et a = 1 ?
    explanation: Quatre des huit entrées ont a = 1. Pour les deux où s = 0, f recopie a et vaut 1. Pour les deux autres, f recopie b et ne vaut 1 qu'une fois. Cela fait 3/8.
    en:
      prompt: The inputs a, b and s are in `q[0]`, `q[1]` and `q[2]`, and f arrives in `q[3]`. With what probability do you read both f = 1 and a = 1?
      explanation: Four of the eight inputs have a = 1. For the two with s = 0, f copies a and is 1. For the other two, f copies b and is 1 just once. That makes 3/8.
  - id: how-many-gates
    kind: number
    draw: {fa: [0, 1], fb: [0, 1], fs: [0, 1], fab: [0, 1], fas: [0, 1], fbs: [0, 1]}
    let:
      singles: fa + fb + fs
      pairs: mod(fab + fa + fb, 2) + mod(fas + fa + fs, 2) + mod(fbs + fb + fs, 2)
    key: pairs
    prompt: Une fonction f de trois bits vaut 0 sur `000`. Sur `001`, `010` et `100`, elle vaut <<fa>>, <<fb>> et <<fs>>. Sur `011`, `101` et `110`, elle vaut <<fab>>, <<fas>> et <<fbs>>. Tu construis son circuit ligne par ligne, en commençant par celles qui ont le moins de 1. Combien de portes à exactement deux contrôles poses-tu ?
    explanation: Les `cx` des lignes à un seul 1 donnent déjà <<xor(fa, fb)>>, <<xor(fa, fs)>> et <<xor(fb, fs)>> sur `011`, `101` et `110`. Il faut un `ccx` partout où cela diffère de f, soit <<key>> en tout.
    slips:
      - answer: fab + fas + fbs
        belief: earlier_gates_forgotten
        why: Tu as compté les lignes où f vaut 1. Mais les `cx` déjà posés se déclenchent aussi sur ces lignes.
        en:
          why: You counted the rows where f is 1. But the `cx` gates already placed fire on those rows too.
    en:
      prompt: A function f of three bits is 0 on `000`. On `001`, `010` and `100` it is <<fa>>, <<fb>> and <<fs>>. On `011`, `101` and `110` it is <<fab>>, <<fas>> and <<fbs>>. You build its circuit row by row, starting with the rows that hold the fewest 1s. How many gates with exactly two controls do you place?
      explanation: The `cx` gates from the rows with a single 1 already give <<xor(fa, fb)>>, <<xor(fa, fs)>> and <<xor(fb, fs)>> on `011`, `101` and `110`. A `ccx` is needed wherever that differs from f, which makes <<key>> in all.
  - id: build-it
    kind: circuit
    draw:
      u: 0..2
      pair: [{v: 0, w: 1}, {v: 0, w: 2}, {v: 1, w: 2}]
    let:
      mask: 2^v + 2^w
    solution: |
      cx q[<<u>>], q[3];
      ccx q[<<v>>], q[<<w>>], q[3];
    goal: operator
    prompt: Sur quatre qubits, inverse `q[3]` quand f vaut 1, sans rien changer d'autre. L'entrée s'écrit `q[2]`, `q[1]`, `q[0]`, de gauche à droite. f vaut 0 sur `000`. Sur `001`, `010` et `100`, elle vaut <<bit(1, u)>>, <<bit(2, u)>> et <<bit(4, u)>>. Sur `011`, `101` et `110`, elle vaut <<xor(bit(3, u), if(mask == 3, 1, 0))>>, <<xor(bit(5, u), if(mask == 5, 1, 0))>> et <<xor(bit(6, u), if(mask == 6, 1, 0))>>. Sur `111`, elle vaut 0.
    explanation: La ligne `<<2^u:bits3>>` réclame un `cx`. Parmi les lignes à deux 1, seule `<<mask:bits3>>` est alors fausse, et un `ccx` la corrige. Sur `111`, les deux portes s'annulent.
    en:
      prompt: On four qubits, flip `q[3]` when f is 1, and change nothing else. The input is written `q[2]`, `q[1]`, `q[0]`, from left to right. f is 0 on `000`. On `001`, `010` and `100` it is <<bit(1, u)>>, <<bit(2, u)>> and <<bit(4, u)>>. On `011`, `101` and `110` it is <<xor(bit(3, u), if(mask == 3, 1, 0))>>, <<xor(bit(5, u), if(mask == 5, 1, 0))>> and <<xor(bit(6, u), if(mask == 6, 1, 0))>>. On `111` it is 0.
      explanation: The row `<<2^u:bits3>>` calls for a `cx`. Of the rows with two 1s, only `<<mask:bits3>>` is then wrong, and a `ccx` fixes it. On `111` the two gates cancel.
