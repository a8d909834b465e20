# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: La porte de Toffoli
new_gates: [ccx]
concept: |
  Pour calculer, il faut savoir combiner des conditions : « si ceci **et** cela, alors… ». C'est le rôle de la porte de **Toffoli**, ou CCX, une CNOT à deux contrôles :

  `ccx q[0], q[1], q[2];`

  Les deux premiers qubits nommés sont les contrôles, le dernier est la cible. La cible bascule seulement si **les deux** contrôles valent 1. Ici, |011⟩ et |111⟩ s'échangent, et les six autres états de base ne bougent pas.

  Si la cible part de 0, elle reçoit donc le résultat de « `q[0]` ET `q[1]` ». Les contrôles gardent leur valeur : rien n'est effacé, et une seconde Toffoli défait la première. Avec ET (Toffoli), NON (X) et assez de qubits, on peut refaire tous les calculs d'un ordinateur ordinaire.

  Mais un contrôle ne réagit qu'à la valeur 1. Comment déclencher une porte quand un qubit vaut **0** ? Avec une méthode en trois temps, que tu as déjà employée en encadrant une porte de deux H :

  1. **Transformer** : un X change le 0 attendu en 1.
  2. **Agir** : la porte contrôlée se déclenche.
  3. **Défaire** : un second X rend au qubit sa valeur.

  Par exemple, `x q[0]; cx q[0], q[1]; x q[0];` fait basculer `q[1]` quand `q[0]` vaut 0. Le troisième temps est celui qu'on oublie. Sans lui, la cible est juste, mais le contrôle ressort inversé, et la suite du calcul travaille sur une donnée fausse.

  Pour tester une telle opération, prépare une entrée avec des X au début du circuit, puis mesure. Pense à retirer ces portes d'essai avant de faire vérifier ta réponse.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q[0];
  h q[1];                // fr: quatre valeurs possibles pour les contrôles // en: four possible values for the controls
  ccx q[0], q[1], q[2];  // fr: q[2] reçoit q[0] ET q[1] // en: q[2] receives q[0] AND q[1]
  c = measure q;
what_to_observe: |
  Lance l'exemple. Les deux H font varier les contrôles d'un tir à l'autre : `000`, `001`, `010` et `111` sortent chacun dans environ 25 % des tirs. C'est la table du ET : le chiffre de gauche ne vaut 1 que si les deux autres valent 1. Tu ne lis jamais `011`, que la porte a changé en `111`.

  Une porte définie avec `gate` peut, elle aussi, recevoir plusieurs qubits. Ajoute `gate both a, b, out { ccx a, b, out; }` avant `qubit[3] q;`, puis remplace la ligne `ccx` du circuit par `both q[0], q[1], q[2];`. L'appel fournit les qubits dans l'ordre de la définition : `q[0]` pour `a`, `q[1]` pour `b`, `q[2]` pour `out`. Le résultat est le même.
explore: |
  Dans l'exemple, ajoute `cx q[0], q[1];` après la Toffoli. Les deux chiffres de gauche donnent maintenant, en binaire, la somme des deux bits d'entrée : tu as construit un additionneur. Vérifie-le en remplaçant les H par des X, pour calculer 1 + 1.
en:
  title: The Toffoli gate
  concept: |
    To compute, you must be able to combine conditions: "if this **and** that, then…". That is the job of the **Toffoli** gate, or CCX, a CNOT with two controls:

    `ccx q[0], q[1], q[2];`

    The first two qubits named are the controls, and the last is the target. The target flips only if **both** controls are 1. Here, |011⟩ and |111⟩ are exchanged, and the other six basis states stay put.

    So if the target starts at 0, it receives the result of "`q[0]` AND `q[1]`". The controls keep their values: nothing is erased, and a second Toffoli undoes the first. With AND (Toffoli), NOT (X) and enough qubits, you can redo any calculation of an ordinary computer.

    But a control responds only to the value 1. How do you trigger a gate when a qubit is **0**? With a three-step method, which you have already used when you put a gate between two H gates:

    1. **Transform**: an X turns the 0 you are looking for into a 1.
    2. **Act**: the controlled gate fires.
    3. **Undo**: a second X gives the qubit its value back.

    For example, `x q[0]; cx q[0], q[1]; x q[0];` flips `q[1]` when `q[0]` is 0. The third step is the one that people forget. Without it the target is right, but the control comes out inverted, and the rest of the calculation works on wrong data.

    To test such an operation, prepare an input with X gates at the start of the circuit, then measure. Remember to remove those test gates before you have your answer checked.
  what_to_observe: |
    Run the example. The two H gates make the controls vary from shot to shot: `000`, `001`, `010` and `111` each come up in about 25% of the shots. This is the table of AND: the left-hand digit is 1 only if the other two are 1. You never read `011`, which the gate has turned into `111`.

    A gate defined with `gate` can take several qubits too. Add `gate both a, b, out { ccx a, b, out; }` before `qubit[3] q;`, then replace the circuit's `ccx` line with `both q[0], q[1], q[2];`. The call supplies the qubits in the order of the definition: `q[0]` for `a`, `q[1]` for `b`, `q[2]` for `out`. The result is the same.
  explore: |
    In the example, add `cx q[0], q[1];` after the Toffoli. The two left-hand digits now give, in binary, the sum of the two input bits: you have built an adder. Check it by replacing the H gates with X gates, to work out 1 + 1.
promises:
  probabilities: {"000": 0.25, "001": 0.25, "010": 0.25, "111": 0.25}
exercises:
  - id: 5-2-a
    prompt: |
      Sur exactement trois qubits, fais basculer `q[2]` quand `q[0]` vaut 1 et que `q[1]` vaut 0, et seulement dans ce cas. `q[0]` et `q[1]` doivent ressortir inchangés, et aucun terme ne doit changer de phase. Le circuit doit être juste quel que soit l'état de départ : n'y laisse aucune porte d'essai. N'utilise que des portes, sauf une mesure à la fin si tu le souhaites.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Pour quelles valeurs de ses contrôles une Toffoli se déclenche-t-elle ? Compare avec la condition demandée.
    hints:
      - |
        Toffoli attend deux contrôles à 1. Lequel des tiens n'a pas cette valeur dans le cas demandé ?
      - |
        Inverse `q[1]` le temps de la Toffoli, pour que son 0 soit vu comme un 1. Dans quel état doit-il ressortir ?
      - |
        Encadre `ccx q[0], q[1], q[2];` de deux X sur `q[1]`, un avant et un après.
    starter: |
      qubit[3] q;
      bit[3] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      x q[1];                // fr: un 0 sur q[1] devient un 1 // en: a 0 on q[1] becomes a 1
      ccx q[0], q[1], q[2];
      x q[1];                // fr: q[1] retrouve sa valeur // en: q[1] gets its value back
    explanation: |
      Suis |001⟩, où `q[0]` vaut 1 et `q[1]` vaut 0. Le premier X en fait |011⟩, la Toffoli |111⟩, et le second X |101⟩ : seule la cible a changé. Pour les autres valeurs des contrôles, la Toffoli ne se déclenche pas, et les deux X s'annulent.
    why_it_works: |
      Ton circuit échange |001⟩ et |101⟩ sans toucher aux six autres états de base. Comme il agit terme par terme, il est juste aussi sur toutes leurs superpositions.
    en:
      prompt: |
        On exactly three qubits, flip `q[2]` when `q[0]` is 1 and `q[1]` is 0, and only then. `q[0]` and `q[1]` must come out unchanged, and no term may change phase. The circuit must be right whatever state it starts from: leave no test gates in it. Use gates only, apart from a measurement at the end if you wish.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        For which values of its controls does a Toffoli fire? Compare them with the condition that you want.
      hints:
        - |
          Toffoli waits for two controls at 1. Which of yours does not have that value in the case you want?
        - |
          Invert `q[1]` for the duration of the Toffoli, so that its 0 is seen as a 1. What state must it come out in?
        - |
          Put `ccx q[0], q[1], q[2];` between two X gates on `q[1]`, one before and one after.
      explanation: |
        Follow |001⟩, where `q[0]` is 1 and `q[1]` is 0. The first X makes it |011⟩, the Toffoli |111⟩, and the second X |101⟩: only the target has changed. For the other values of the controls, the Toffoli does not fire, and the two X gates cancel.
      why_it_works: |
        Your circuit exchanges |001⟩ and |101⟩ without touching the other six basis states. Since it acts term by term, it is right on all their superpositions too.
    criteria:
      qubits: 3
      unitary: "x q[1]; ccx q[0], q[1], q[2]; x q[1];"
      rules: {measure_last: true, no_reset: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        cx q[0], q[2];
        ccx q[0], q[1], q[2];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        ctrl @ negctrl @ x q[0], q[1], q[2];
    wrong_answers:
      - note: X not undone.
        diagnosis: missing_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[1];
          ccx q[0], q[1], q[2];
      - note: The other control is negated.
        diagnosis: wrong_qubit
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[0];
          ccx q[0], q[1], q[2];
          x q[0];
      - note: Target listed first.
        diagnosis: control_target
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[1];
          ccx q[2], q[1], q[0];
          x q[1];
      - note: "Cheat: one row of the table written in."
        diagnosis: mismatch
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[0];
          x q[2];
      - note: The Toffoli gate as it is.
        diagnosis: missing_gate
        misconception: controls-wait-for-one
        message: |
          Ton circuit bascule `q[2]` quand `q[0]` et `q[1]` valent 1 tous les deux. Or ici, l'un des contrôles doit déclencher la porte quand il vaut 0.
        en:
          message: |
            Your circuit flips `q[2]` when `q[0]` and `q[1]` are both 1. Here, one of the controls must trigger the gate when it is 0.
        circuit: |
          ccx q[0], q[1], q[2];
skills:
  - id: toffoli
    title: Calculer avec la porte de Toffoli
    en:
      title: Computing with the Toffoli gate
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      Les deux H donnent |000⟩, |001⟩, |010⟩ et |011⟩, d'amplitude 1/2. La Toffoli ne change que le dernier, en |111⟩.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        The two H gates give |000⟩, |001⟩, |010⟩ and |011⟩, each with amplitude 1/2. The Toffoli changes only the last, into |111⟩.
  - id: does-it-fire
    kind: state
    draw:
      roles: [{a: 0, b: 1, target: 2}, {a: 0, b: 2, target: 1}, {a: 1, b: 2, target: 0}]
      m: [1, 2, 3, 4, 5, 6]
      n: [3, 5, 6, 7]
    where: m < n and (bit(n, a)*bit(n, b) == 1 or bit(m, a)*bit(m, b) == 1)
    let:
      u: xor(m, bit(m, a)*bit(m, b)*2^target)
      v: xor(n, bit(n, a)*bit(n, b)*2^target)
    key: (|<<u:bits3>>⟩ - |<<v:bits3>>⟩)/√2
    prompt: |
      Trois qubits sont dans l'état (|<<m:bits3>>⟩ − |<<n:bits3>>⟩)/√2. Tu appliques une Toffoli de contrôles `q[<<a>>]` et `q[<<b>>]`, et de cible `q[<<target>>]`. Quel état obtiens-tu ?
    explanation: |
      La cible ne bascule que là où les deux contrôles valent 1. |<<m:bits3>>⟩ donne |<<u:bits3>>⟩, et |<<n:bits3>>⟩ donne |<<v:bits3>>⟩, qui garde le signe moins.
    en:
      prompt: |
        Three qubits are in the state (|<<m:bits3>>⟩ − |<<n:bits3>>⟩)/√2. You apply a Toffoli with controls `q[<<a>>]` and `q[<<b>>]`, and target `q[<<target>>]`. What state do you get?
      explanation: |
        The target flips only where both controls are 1. |<<m:bits3>>⟩ gives |<<u:bits3>>⟩, and |<<n:bits3>>⟩ gives |<<v:bits3>>⟩, which keeps the minus sign.
  - id: restore-the-control
    kind: line
    draw:
      fault:
        - {first: "x q[1];", second: "cx q[1], q[0];", third: "x q[0];"}
        - {first: "x q[1];", second: "cx q[0], q[1];", third: "x q[1];"}
        - {first: "z q[1];", second: "cx q[1], q[0];", third: "x q[1];"}
    goal: operator
    circuit: |
      <<first>> => x q[1];
      <<second>> => cx q[1], q[0];
      <<third>> => x q[1];
    prompt: |
      Ce circuit devrait inverser `q[0]` quand `q[1]` vaut 0, et rendre `q[1]` inchangé. Quelle ligne est fautive ?
    explanation: |
      Transformer, agir, défaire : un X sur le contrôle `q[1]`, une CNOT de `q[1]` vers `q[0]`, puis le même X.
    en:
      prompt: |
        This circuit should flip `q[0]` when `q[1]` is 0, and give `q[1]` back unchanged. Which line is at fault?
      explanation: |
        Transform, act, undo: an X on the control `q[1]`, a CNOT from `q[1]` to `q[0]`, then the same X.
