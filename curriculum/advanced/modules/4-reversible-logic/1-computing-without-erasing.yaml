# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Calculer sans rien effacer
concept: |
  Jusqu'ici, les boîtes noires t'étaient fournies. Dans ce module, tu apprends à les fabriquer.

  Un obstacle se présente tout de suite. Le ET de deux bits vaut 0 pour les entrées 00, 01 et 10 : le résultat ne permet pas de retrouver l'entrée. Or toute porte quantique est **réversible** : on peut la défaire, car sa matrice est [unitaire](lesson:maths/3-3). Aucune ne peut donc remplacer deux bits par leur ET.

  La parade consiste à **garder les entrées** et à écrire le résultat dans un qubit de plus, la cible. On inverse la cible quand la fonction f vaut 1 :

  |x⟩|y⟩ → |x⟩|y ⊕ f(x)⟩

  Le signe ⊕ est le « ou exclusif » : 0 ⊕ 0 = 0, 0 ⊕ 1 = 1 ⊕ 0 = 1 et 1 ⊕ 1 = 0. Si la cible part de 0, elle reçoit f(x). Et rien n'est perdu : appliquer le circuit une seconde fois ramène au point de départ.

  Tu connais déjà trois circuits de cette forme. Avec des entrées a et b :

  - `x` inverse toujours la cible : elle devient y ⊕ 1 ;
  - `cx` l'inverse si a vaut 1 : elle devient y ⊕ a ;
  - `ccx` l'inverse si a ET b valent 1 : elle devient y ⊕ ab, car le ET de deux bits est leur produit.

  Quand plusieurs de ces portes visent la même cible, leurs effets se cumulent, et **deux inversions s'annulent**. Pour vérifier un circuit, dresse donc sa *table de vérité* : pour chaque entrée, compte les portes qui se déclenchent. Un nombre impair inverse la cible ; un nombre pair la laisse intacte.
example_circuit: |
  qubit[3] q;
  bit[3] c;
  // fr: Des entrées au hasard
  // en: Random inputs
  h q[0];
  h q[1];
  // fr: q[2] reçoit q[0] ET q[1]
  // en: q[2] receives q[0] AND q[1]
  ccx q[0], q[1], q[2];
  c = measure q;
what_to_observe: |
  Lance l'exemple. Chaque tir donne une ligne de la table de vérité du ET : les deux bits de droite sont les entrées, celui de gauche est le résultat. `000`, `001`, `010` et `111` sortent chacun avec une probabilité de 25 %. Le résultat ne vaut 1 que si les deux entrées valent 1, et celles-ci sont toujours là.
promises:
  probabilities: {"000": 0.25, "001": 0.25, "010": 0.25, "111": 0.25}
explore: |
  Ajoute `x q[2];` avant le `ccx` : quelle table obtiens-tu ? Cette fonction, le NON-ET, suffit à construire tout ordinateur classique. Écris ensuite le `ccx` deux fois de suite.
en:
  title: Computing without erasing
  concept: |
    Until now, black boxes were handed to you. In this module you learn to build them.

    There is an obstacle straight away. The AND of two bits is 0 for the inputs 00, 01 and 10: the result does not tell you the input. But every quantum gate is **reversible**: it can be undone, because its matrix is [unitary](lesson:maths/3-3). So no gate can replace two bits with their AND.

    The way round is to **keep the inputs** and write the result into one more qubit, the target. We flip the target when the function f is 1:

    |x⟩|y⟩ → |x⟩|y ⊕ f(x)⟩

    The sign ⊕ is "exclusive or": 0 ⊕ 0 = 0, 0 ⊕ 1 = 1 ⊕ 0 = 1 and 1 ⊕ 1 = 0. If the target starts at 0, it receives f(x). And nothing is lost: applying the circuit a second time takes you back to the start.

    You already know three circuits of this form. With inputs a and b:

    - `x` always flips the target: it becomes y ⊕ 1;
    - `cx` flips it if a is 1: it becomes y ⊕ a;
    - `ccx` flips it if a AND b are 1: it becomes y ⊕ ab, since the AND of two bits is their product.

    When several of these gates aim at the same target, their effects pile up, and **two flips cancel**. So to check a circuit, draw up its *truth table*: for each input, count the gates that fire. An odd number flips the target; an even number leaves it alone.
  what_to_observe: |
    Run the example. Each shot gives one row of the truth table of AND: the two bits on the right are the inputs, the one on the left is the result. `000`, `001`, `010` and `111` each come up with probability 25%. The result is 1 only if both inputs are 1, and the inputs are still there.
  explore: |
    Add `x q[2];` before the `ccx`: which table do you get? This function, NAND, is enough to build any classical computer. Then write the `ccx` twice in a row.
exercises:
  - id: 4-1-a
    prompt: |
      Construis le OU. Sur 3 qubits, inverse q[2] quand q[0] vaut 1, quand q[1] vaut 1, ou quand les deux valent 1. q[0] et q[1] doivent finir comme ils ont commencé.

      Ne prépare pas les entrées : ton circuit est essayé sur toutes les valeurs de départ des trois qubits, superpositions comprises. Il ne doit donc ni mesurer en cours de route, ni ajouter de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Pour chacune des quatre entrées, compte combien de fois la cible est inversée.
    hints:
      - |
        Avec un `cx` depuis chaque entrée vers la cible, quelle ligne de la table de vérité est fausse ?
      - |
        Pour l'entrée 11, les deux inversions s'annulent. Il en faut une troisième, qui ne se déclenche que dans ce cas.
      - |
        a OU b = a ⊕ b ⊕ ab. Écris une porte par terme, chacune avec q[2] pour cible.
    starter: |
      qubit[3] q;
      ___ // fr: Entrées : q[0] et q[1]. Cible : q[2].
      ___ // en: Inputs: q[0] and q[1]. Target: q[2].
    solution: |
      cx q[0], q[2];
      cx q[1], q[2];
      ccx q[0], q[1], q[2];
    explanation: |
      Pour 00, aucune porte ne se déclenche. Pour 01 et 10, un seul `cx` inverse la cible. Pour 11, les trois portes se déclenchent, et trois inversions en valent une. Les entrées ne servent que de contrôles : leurs valeurs ne changent pas.
    why_it_works: |
      Le OU seul perdrait de l'information, puisque trois entrées donnent 1. En gardant les entrées et en inversant une cible, tu en as fait une opération réversible, qui est même sa propre inverse.
    other_solutions:
      - |
        negctrl(2) @ x q[0], q[1], q[2];
        x q[2];
    wrong_answers:
      - note: Exclusive or, which is wrong on 11.
        diagnosis: missing_gate
        misconception: or-is-exclusive
        message: |
          Tu calcules le OU exclusif : quand les deux entrées valent 1, les deux bascules s'annulent.
        en:
          message: |
            You compute the exclusive OR: when both inputs are 1, the two flips cancel.
        circuit: |
          cx q[0], q[2];
          cx q[1], q[2];
      - note: De Morgan's law without the last negation, which gives NOR.
        diagnosis: missing_gate
        misconception: de-morgan-without-last-not
        message: |
          Tu bascules `q[2]` quand les deux entrées valent 0 : c'est exactement le contraire du OU.
        en:
          message: |
            You flip `q[2]` when both inputs are 0: that is exactly the opposite of OR.
        circuit: |
          negctrl(2) @ x q[0], q[1], q[2];
      - note: "Cheat: measures the inputs and decides classically."
        diagnosis: early_measurement
        circuit: |
          bit[2] c;
          c[0] = measure q[0];
          c[1] = measure q[1];
          if (c != 0) { x q[2]; }
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1, 2]
        outputs: [2]
        rows:
          "000": "0"
          "001": "1"
          "010": "1"
          "011": "1"
          "100": "1"
          "101": "0"
          "110": "0"
          "111": "0"
      rules: {measure_last: true}
    en:
      prompt: |
        Build OR. On 3 qubits, flip q[2] when q[0] is 1, when q[1] is 1, or when both are. q[0] and q[1] must end as they started.

        Do not prepare the inputs: your circuit is tried on every starting value of the three qubits, superpositions included. So it must neither measure along the way nor add a relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        For each of the four inputs, count how many times the target is flipped.
      hints:
        - |
          With a `cx` from each input to the target, which row of the truth table is wrong?
        - |
          For the input 11, the two flips cancel. You need a third one that fires in that case only.
        - |
          a OR b = a ⊕ b ⊕ ab. Write one gate for each term, each with q[2] as its target.
      explanation: |
        For 00, no gate fires. For 01 and 10, a single `cx` flips the target. For 11, all three gates fire, and three flips amount to one. The inputs serve only as controls, so their values do not change.
      why_it_works: |
        OR alone would lose information, since three inputs give 1. By keeping the inputs and flipping a target, you have made it a reversible operation, one that is even its own inverse.
skills:
  - id: reversible-functions
    title: Calculer une fonction sans effacer ses entrées
    en:
      title: Computing a function without erasing its inputs
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Les deux entrées sont en superposition, et `q[2]` est la cible. Quelle est la probabilité de chaque résultat ?
    explanation: Les quatre entrées, à droite, sont également probables. La cible, à gauche, ne vaut 1 que pour `11`. Chaque tir ne donne qu'une ligne de la table.
    en:
      prompt: Both inputs are in superposition, and `q[2]` is the target. What is the probability of each result?
      explanation: The four inputs, on the right, are equally likely. The target, on the left, is 1 only for `11`. Each shot gives just one row of the table.
  - id: count-the-flips
    kind: probabilities
    draw:
      start: [h, x]
      first: ["x q[2]", "cx q[0], q[2]", "cx q[1], q[2]", "ccx q[0], q[1], q[2]"]
      second: ["cx q[0], q[2]", "cx q[1], q[2]", "ccx q[0], q[1], q[2]"]
    circuit: |
      h q[0];
      <<start>> q[1];
      <<first>>;
      <<second>>;
    prompt: Deux portes visent la même cible, `q[2]`. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Pour chaque entrée, compte les portes qui se déclenchent : une seule met la cible à 1, deux s'annulent. L'état final est <<state:ket>>.
    en:
      prompt: Two gates aim at the same target, `q[2]`. What is the probability of each result?
      explanation: |
        For each input, count the gates that fire: just one sets the target to 1, and two cancel. The final state is <<state:ket>>.
  - id: which-is-reversible
    kind: choice
    prompt: Laquelle de ces opérations sur deux bits (a, b) une porte quantique peut-elle faire, sans autre qubit ? Le signe ⊕ est le ou exclusif.
    explanation: Il faut que deux entrées différentes donnent toujours deux sorties différentes. Avec b et a ⊕ b, tu retrouves a, qui est leur ou exclusif.
    options:
      - text: Les remplacer par (b, a ⊕ b)
        right: true
        en:
          text: Replace them with (b, a ⊕ b)
      - text: Les remplacer par (a, a ET b)
        belief: keeping_one_input_suffices
        why: "Quand a vaut 0, la sortie est (0, 0) quel que soit b : b est perdu."
        en:
          text: Replace them with (a, a AND b)
          why: "When a is 0, the output is (0, 0) whatever b is: b is lost."
      - text: Les remplacer par (a, a)
        belief: cnot_copies
        why: Cela efface b. Un `cx` donne (a, a ⊕ b), ce qui n'est (a, a) que si b valait 0.
        en:
          text: Replace them with (a, a)
          why: That erases b. A `cx` gives (a, a ⊕ b), which is (a, a) only if b was 0.
    en:
      prompt: Which of these operations on two bits (a, b) can a quantum gate carry out, with no other qubit? The sign ⊕ is exclusive or.
      explanation: Two different inputs must always give two different outputs. From b and a ⊕ b you can recover a, which is their exclusive or.
