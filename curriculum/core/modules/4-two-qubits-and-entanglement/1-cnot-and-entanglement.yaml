# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: CNOT et l'intrication
new_gates: [cx]
concept: |
  Deux qubits ont quatre états de base, |00⟩, |01⟩, |10⟩ et |11⟩, donc quatre amplitudes. Tant que chacun a son propre état, on les obtient en multipliant. Avec `q[1]` dans |0⟩ et `q[0]` dans 0,6|0⟩ + 0,8|1⟩, la paire est dans 0,6|00⟩ + 0,8|01⟩. Avec les deux dans |+⟩, les quatre amplitudes valent 1/√2 × 1/√2 = 1/2. Ce sont des [**états produits**](lesson:maths/4-1) : mesurer un qubit n'apprend rien sur l'autre.

  Voici notre première porte à deux qubits, **CNOT**, ou CX :

  `cx q[0], q[1];`

  Le premier qubit nommé est le **contrôle**, le second la **cible**. Si le contrôle vaut 1, la cible bascule ; sinon, rien ne se passe. Comme `q[0]` s'écrit à droite :

  - |00⟩ et |10⟩ ne changent pas ;
  - |01⟩ devient |11⟩, et |11⟩ devient |01⟩.

  Et si le contrôle est en superposition ? CNOT ne le mesure pas. Comme toute porte, elle agit sur chaque terme :

  0,6|00⟩ + 0,8|01⟩ devient 0,6|00⟩ + 0,8|11⟩

  Essaie maintenant d'attribuer un état à chaque qubit. Chacun peut donner 0 ou 1 ; dans un état produit, `01` et `10` seraient donc possibles. Or ils ne sortent jamais. La paire a un état bien défini, mais aucun des deux qubits n'a le sien : c'est l'[**intrication**](lesson:maths/4-4).

  Les **mesures sont corrélées** : chaque résultat est imprévisible, mais dès que tu en connais un, tu connais l'autre, même si les qubits ont été éloignés. Cela ne permet pas d'envoyer un message, car personne ne choisit le résultat.

  Les plus célèbres des états intriqués sont les **états de Bell**, ou paires de Bell. Tu en fabriqueras un dans l'exercice.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  ry(2*pi/3) q[0];  // fr: une superposition inégale sur q[0] // en: an unequal superposition on q[0]
  cx q[0], q[1];    // fr: contrôle q[0], cible q[1] // en: control q[0], target q[1]
  c = measure q;
what_to_observe: |
  Lance l'exemple. Tu lis `00` dans environ 25 % des tirs et `11` dans environ 75 %, mais jamais `01` ni `10`. RY a fixé les proportions, et CNOT a lié les deux qubits. Retire la ligne `cx` pour comparer : le chiffre de gauche reste alors à 0.
explore: |
  Lance ta paire de Bell sur le simulateur bruité (`noisy`), qui imite les défauts d'une vraie machine : quelques `01` et `10` apparaissent. Si tu as un compte IBM Quantum, tu peux aussi l'envoyer à un vrai processeur et comparer ; cela consomme un peu de ton quota.
en:
  title: CNOT and entanglement
  concept: |
    Two qubits have four basis states, |00⟩, |01⟩, |10⟩ and |11⟩, and so four amplitudes. As long as each qubit has a state of its own, you get them by multiplying. With `q[1]` in |0⟩ and `q[0]` in 0.6|0⟩ + 0.8|1⟩, the pair is in 0.6|00⟩ + 0.8|01⟩. With both in |+⟩, all four amplitudes are 1/√2 × 1/√2 = 1/2. These are [**product states**](lesson:maths/4-1): measuring one qubit tells you nothing about the other.

    Here is our first two-qubit gate, **CNOT**, or CX:

    `cx q[0], q[1];`

    The first qubit named is the **control**, the second the **target**. If the control is 1, the target flips; otherwise nothing happens. Since `q[0]` is written on the right:

    - |00⟩ and |10⟩ do not change;
    - |01⟩ becomes |11⟩, and |11⟩ becomes |01⟩.

    What if the control is in superposition? CNOT does not measure it. Like any gate, it acts on each term:

    0.6|00⟩ + 0.8|01⟩ becomes 0.6|00⟩ + 0.8|11⟩

    Now try to give each qubit a state. Each can read 0 or 1, so in a product state `01` and `10` would be possible. But they never come up. The pair has a definite state, yet neither qubit has one of its own: this is [**entanglement**](lesson:maths/4-4).

    The **measurements are correlated**: each result is unpredictable, but as soon as you know one you know the other, even if the qubits have been moved far apart. This cannot be used to send a message, because nobody chooses the result.

    The most famous entangled states are the **Bell states**, or Bell pairs. You will make one in the exercise.
  what_to_observe: |
    Run the example. You read `00` in about 25% of the shots and `11` in about 75%, but never `01` or `10`. RY set the proportions, and CNOT tied the two qubits together. Remove the `cx` line to compare: the left-hand digit then stays at 0.
  explore: |
    Run your Bell pair on the noisy simulator (`noisy`), which imitates the flaws of a real machine: a few `01` and `10` appear. If you have an IBM Quantum account, you can also send it to a real processor and compare; that uses a little of your quota.
promises:
  probabilities: {"00": 0.25, "11": 0.75}
  state: {"00": 0.5, "11": 0.8660254}
exercises:
  - id: 4-1-a
    prompt: |
      Prépare l'état de Bell (|00⟩ + |11⟩)/√2, avec exactement deux qubits. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      CNOT déplace les amplitudes sans changer leur valeur. Quel état doit-elle recevoir ?
    hints:
      - |
        Dans l'exemple, quelle porte décide des proportions de `00` et de `11` ? Lesquelles veux-tu ici ?
      - |
        Prépare d'abord (|00⟩ + |01⟩)/√2, avec un seul qubit en superposition. Il restera à changer le terme |01⟩ en |11⟩.
      - |
        Applique H à `q[0]` seulement, puis une CNOT dont `q[0]` est le contrôle et `q[1]` la cible.
    starter: |
      qubit[2] q;
      bit[2] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[0];         // (|00⟩ + |01⟩)/√2
      cx q[0], q[1];  // (|00⟩ + |11⟩)/√2
    explanation: |
      `h q[0];` donne (|00⟩ + |01⟩)/√2, qui est encore un état produit. `cx q[0], q[1];` laisse |00⟩ intact et change |01⟩ en |11⟩. Il faut les deux portes, dans cet ordre : sur |00⟩, CNOT seule ne fait rien.
    why_it_works: |
      Ton état n'a que deux amplitudes, égales, sur |00⟩ et |11⟩. Chaque qubit donne un résultat au hasard, et pourtant les deux sont toujours d'accord : tu les as intriqués.
    en:
      prompt: |
        Prepare the Bell state (|00⟩ + |11⟩)/√2, with exactly two qubits. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        CNOT moves amplitudes without changing their values. What state must it be given?
      hints:
        - |
          In the example, which gate decides the proportions of `00` and `11`? What proportions do you want here?
        - |
          First prepare (|00⟩ + |01⟩)/√2, with just one qubit in superposition. What remains is to turn the term |01⟩ into |11⟩.
        - |
          Apply H to `q[0]` only, then a CNOT with `q[0]` as control and `q[1]` as target.
      explanation: |
        `h q[0];` gives (|00⟩ + |01⟩)/√2, which is still a product state. `cx q[0], q[1];` leaves |00⟩ alone and turns |01⟩ into |11⟩. You need both gates, in this order: on |00⟩, CNOT alone does nothing.
      why_it_works: |
        Your state has only two amplitudes, equal ones, on |00⟩ and |11⟩. Each qubit gives a random result, and yet the two always agree: you have entangled them.
    criteria:
      qubits: 2
      statevector_check: {"00": 1, "11": 1}
      rules: {measure_last: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        h q;
        cz q[0], q[1];
        h q[0];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        ry(pi/2) q[1];
        cx q[1], q[0];
    wrong_answers:
      - note: Two independent coins.
        diagnosis: not_entangled
        misconception: superposition-is-entanglement
        message: |
          Chaque qubit est en superposition, mais chacun de son côté, comme des pièces lancées séparément : tous les résultats sortent. Superposer ne suffit pas à intriquer.
        en:
          message: |
            Each qubit is in superposition, but each on its own, like coins tossed separately: every result comes up. Superposition alone does not entangle.
        circuit: |
          h q[0];
          h q[1];
      - note: Control and target exchanged.
        diagnosis: control_target
        circuit: |
          h q[0];
          cx q[1], q[0];
      - note: CX before the superposition.
        diagnosis: gate_order
        circuit: |
          cx q[0], q[1];
          h q[0];
      - note: "Cheat: a coin tossed and copied gives the same counts."
        diagnosis: early_measurement
        misconception: equal-bits-prove-entanglement
        message: |
          Tes deux qubits donnent toujours le même résultat, mais ils ne sont pas intriqués : à chaque tir, ils valent déjà tous 0 ou tous 1, comme une pièce lancée puis recopiée. L'état demandé garde les deux termes, ce qu'une mesure en cours de route détruit.
        en:
          message: |
            Your two qubits always agree, but they are not entangled: in each shot they are already all 0 or all 1, like a coin that was tossed and then copied. The state asked for keeps both terms, and a measurement along the way destroys that.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          h q[0];
          c[0] = measure q[0];
          cx q[0], q[1];
          c[1] = measure q[1];
skills:
  - id: cnot
    title: Appliquer CNOT terme par terme
    en:
      title: Applying CNOT term by term
  - id: entanglement
    title: Distinguer état produit et état intriqué
    en:
      title: Telling product states from entangled ones
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      RY donne l'amplitude 1/2 à |00⟩ et √3/2 à |01⟩. CNOT change |01⟩ en |11⟩ : on lit `00` une fois sur quatre, et `11` le reste du temps.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        RY gives |00⟩ the amplitude 1/2 and |01⟩ the amplitude √3/2. CNOT turns |01⟩ into |11⟩, so you read `00` one time in four, and `11` the rest of the time.
  - id: term-by-term
    kind: state
    draw:
      terms: [{u: "00", v: "01"}, {u: "00", v: "10"}, {u: "00", v: "11"}, {u: "01", v: "10"}, {u: "01", v: "11"}, {u: "10", v: "11"}]
      sizes: [{a: 3/5, b: -4/5}, {a: 12/13, b: 5/13}]
      control: [0, 1]
    let:
      psi: a |<<u>>⟩ + b |<<v>>⟩
    key: if(control == 0, CX, SWAP CX SWAP) psi
    prompt: |
      Deux qubits sont dans l'état <<psi:ket>>. Tu appliques une CNOT de contrôle `q[<<control>>]` et de cible `q[<<1 - control>>]`. Quel état obtiens-tu ?
    explanation: |
      `q[0]` est à droite. Dans chaque terme où `q[<<control>>]` vaut 1, l'autre chiffre bascule, et l'amplitude suit : <<key>>.
    en:
      prompt: |
        Two qubits are in the state <<psi:ket>>. You apply a CNOT with control `q[<<control>>]` and target `q[<<1 - control>>]`. What state do you get?
      explanation: |
        `q[0]` is on the right. In each term where `q[<<control>>]` is 1, the other digit flips and the amplitude follows: <<key>>.
    slips:
      - answer: if(control == 1, CX, SWAP CX SWAP) psi
        belief: control_target
        why: Tu as échangé les rôles. C'est la cible qui bascule, et `q[0]` s'écrit à droite.
        en:
          why: You exchanged the roles. It is the target that flips, and `q[0]` is written on the right.
  - id: which-is-entangled
    kind: choice
    skill: entanglement
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 5/13, b: 12/13}]
      terms: [{u: "00", v: "11"}, {u: "01", v: "10"}]
    let:
      psi: a |<<u>>⟩ + b |<<v>>⟩
    prompt: Lequel de ces états est intriqué ?
    explanation: |
      Dans <<psi:ket>>, chaque qubit peut donner 0 ou 1, et pourtant deux résultats manquent. Ce ne peut pas être un produit.
    en:
      prompt: Which of these states is entangled?
      explanation: |
        In <<psi:ket>> each qubit can read 0 or 1, and yet two results are missing. It cannot be a product.
    options:
      - {text: "<<psi:ket>>", right: true}
      - text: "<<a |10> + b |11>:ket>>"
        belief: superposition_is_entanglement
        why: "`q[1]` est dans |1⟩, et `q[0]` a sa propre superposition : c'est un état produit."
        en:
          why: "`q[1]` is in |1⟩, and `q[0]` has a superposition of its own, so this is a product state."
      - text: "<<a |00> + b |10>:ket>>"
        belief: superposition_is_entanglement
        why: "`q[0]` est dans |0⟩ dans les deux termes : chaque qubit a son propre état."
        en:
          why: "`q[0]` is in |0⟩ in both terms, so each qubit has a state of its own."
