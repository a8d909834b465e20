# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Trois qubits et l'état GHZ
concept: |
  Chaque qubit ajouté double le nombre d'états de base. Trois qubits en ont huit, et le **vecteur d'état complet** donne leurs huit amplitudes, dans l'ordre des nombres binaires :

  |000⟩, |001⟩, |010⟩, |011⟩, |100⟩, |101⟩, |110⟩, |111⟩

  Les positions vont de 0 à 7 : l'amplitude numéro 3 est celle de |011⟩. Avec n qubits, il y en a 2ⁿ. Cela fait 1 024 pour dix qubits, et plus d'un million de milliards pour cinquante : voilà pourquoi les simulateurs s'essoufflent. Mais un tir ne livre toujours qu'un bit par qubit.

  Heureusement, tu n'as pas à tout écrire. Note seulement les termes dont l'amplitude n'est pas nulle, et suis-les porte après porte. Par exemple, en partant de |000⟩ :

  1. X sur `q[1]` donne |010⟩.
  2. H sur `q[2]` dédouble ce terme : (|010⟩ + |110⟩)/√2.
  3. CNOT de `q[2]` vers `q[1]` ne change que le second : (|010⟩ + |100⟩)/√2.

  Remarque la différence : ici H crée de nouveaux termes, alors que CNOT ne fait que modifier ceux qui existent. Dans cet état, `q[1]` et `q[2]` sont intriqués, mais `q[0]` reste à l'écart, dans |0⟩.

  On peut aussi intriquer les trois ensemble. L'exemple le plus célèbre est l'**état GHZ**, du nom de Greenberger, Horne et Zeilinger :

  (|000⟩ + |111⟩)/√2

  C'est tout ou rien : mesure n'importe lequel des trois qubits, et tu connais le résultat des deux autres. Ce ne sont pas trois copies de |+⟩, qui donneraient huit résultats différents, mais un seul état partagé à trois.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q[0];
  cx q[0], q[1];  // fr: q[0] et q[1] forment une paire de Bell // en: q[0] and q[1] form a Bell pair
  h q[2];         // fr: q[2] reste indépendant // en: q[2] stays independent
  c = measure q;
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Les amplitudes numéro 0, 3, 4 et 7 valent 0,5, et les autres sont nulles. `000`, `011`, `100` et `111` sortent chacun dans environ 25 % des tirs : les deux chiffres de droite sont toujours égaux, et celui de gauche ne dépend pas d'eux.
explore: |
  Étends ton état GHZ à cinq qubits : combien faut-il de CNOT ? Reviens ensuite à trois qubits et ajoute `h q;` avant la mesure. Compte les 1 dans chaque résultat : que remarques-tu ?
en:
  title: Three qubits and the GHZ state
  concept: |
    Each extra qubit doubles the number of basis states. Three qubits have eight, and the **full state vector** gives their eight amplitudes, in the order of the binary numbers:

    |000⟩, |001⟩, |010⟩, |011⟩, |100⟩, |101⟩, |110⟩, |111⟩

    Positions run from 0 to 7: amplitude number 3 is that of |011⟩. With n qubits there are 2ⁿ of them. That makes 1,024 for ten qubits, and over a million billion for fifty, which is why simulators run out of breath. But a shot still yields only one bit per qubit.

    Luckily, you need not write them all down. Note only the terms whose amplitude is not zero, and follow them gate by gate. For instance, starting from |000⟩:

    1. X on `q[1]` gives |010⟩.
    2. H on `q[2]` splits that term in two: (|010⟩ + |110⟩)/√2.
    3. CNOT from `q[2]` to `q[1]` changes only the second: (|010⟩ + |100⟩)/√2.

    Notice the difference: here H creates new terms, whereas CNOT only alters those that exist. In this state, `q[1]` and `q[2]` are entangled, but `q[0]` stays out of it, in |0⟩.

    All three can be entangled together too. The most famous example is the **GHZ state**, named after Greenberger, Horne and Zeilinger:

    (|000⟩ + |111⟩)/√2

    It is all or nothing: measure any one of the three qubits, and you know the result of the other two. These are not three copies of |+⟩, which would give eight different results, but a single state shared among three.
  what_to_observe: |
    Run the example and ask for the state vector. Amplitudes number 0, 3, 4 and 7 are 0.5, and the others are zero. `000`, `011`, `100` and `111` each come up in about 25% of the shots: the two right-hand digits are always equal, and the left-hand one does not depend on them.
  explore: |
    Extend your GHZ state to five qubits: how many CNOTs does it take? Then go back to three qubits and add `h q;` before the measurement. Count the 1s in each result: what do you notice?
promises:
  probabilities: {"000": 0.25, "011": 0.25, "100": 0.25, "111": 0.25}
  state: {"000": 0.5, "011": 0.5, "100": 0.5, "111": 0.5}
exercises:
  - id: 5-1-a
    prompt: |
      Prépare l'état GHZ (|000⟩ + |111⟩)/√2, avec exactement trois qubits. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Suis les termes porte après porte : l'état demandé n'en a que deux.
    hints:
      - |
        Une paire de Bell sur `q[0]` et `q[1]` donne (|000⟩ + |011⟩)/√2. Quel terme reste-t-il à corriger ?
      - |
        `q[2]` doit basculer dans le terme |011⟩, mais pas dans |000⟩. Il te faut un basculement sous condition, pas un second H.
      - |
        Garde les deux premières portes de l'exemple, puis ajoute une CNOT de contrôle `q[1]` et de cible `q[2]`.
    starter: |
      qubit[3] q;
      bit[3] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[0];         // (|000⟩ + |001⟩)/√2
      cx q[0], q[1];  // (|000⟩ + |011⟩)/√2
      cx q[1], q[2];  // (|000⟩ + |111⟩)/√2
    explanation: |
      H crée deux termes, |000⟩ et |001⟩. Les CNOT ne touchent pas au premier, où tout vaut 0. Dans le second, le 1 se propage comme des dominos : |001⟩, |011⟩, puis |111⟩. La seconde CNOT pourrait tout aussi bien prendre `q[0]` pour contrôle.
    why_it_works: |
      Sur huit amplitudes, il ne reste que celles de |000⟩ et de |111⟩, et elles sont égales. Tes trois qubits sont intriqués : la mesure d'un seul fixe le résultat des deux autres.
    en:
      prompt: |
        Prepare the GHZ state (|000⟩ + |111⟩)/√2, with exactly three qubits. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Follow the terms gate by gate: the state you want has only two.
      hints:
        - |
          A Bell pair on `q[0]` and `q[1]` gives (|000⟩ + |011⟩)/√2. Which term still needs mending?
        - |
          `q[2]` must flip in the term |011⟩, but not in |000⟩. You need a conditional flip, not a second H.
        - |
          Keep the example's first two gates, then add a CNOT with control `q[1]` and target `q[2]`.
      explanation: |
        H creates two terms, |000⟩ and |001⟩. The CNOTs do not touch the first, where everything is 0. In the second, the 1 spreads like falling dominoes: |001⟩, |011⟩, then |111⟩. The second CNOT could just as well take `q[0]` as its control.
      why_it_works: |
        Of eight amplitudes, only those of |000⟩ and |111⟩ remain, and they are equal. Your three qubits are entangled: measuring just one settles the result of the other two.
    criteria:
      qubits: 3
      statevector_check: {"000": 1, "111": 1}
      rules: {measure_last: true}
    other_solutions:
      - |
        h q[0];
        cx q[0], q[1];
        cx q[0], q[2];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q;
        cz q[2], q[0];
        cz q[2], q[1];
        h q[0];
        h q[1];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q[1];
        cx q[1], q[0];
        cx q[1], q[2];
    wrong_answers:
      - note: The chain backwards.
        diagnosis: gate_order
        circuit: |
          h q[0];
          cx q[1], q[2];
          cx q[0], q[1];
      - note: Three independent coins.
        diagnosis: not_entangled
        misconception: superposition-is-entanglement
        message: |
          Chaque qubit est en superposition, mais chacun de son côté, comme des pièces lancées séparément : tous les résultats sortent. Superposer ne suffit pas à intriquer.
        en:
          message: |
            Each qubit is in superposition, but each on its own, like coins tossed separately: every result comes up. Superposition alone does not entangle.
        circuit: |
          h q;
      - note: The third qubit is left out.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          cx q[0], q[1];
      - note: "Cheat: a coin tossed and copied gives the same counts."
        diagnosis: early_measurement
        misconception: equal-bits-prove-entanglement
        message: |
          Tes trois qubits donnent toujours le même résultat, mais ils ne sont pas intriqués : à chaque tir, ils valent déjà tous 0 ou tous 1, comme une pièce lancée puis recopiée. L'état demandé garde les deux termes, ce qu'une mesure en cours de route détruit.
        en:
          message: |
            Your three qubits always agree, but they are not entangled: in each shot they are already all 0 or all 1, like a coin that was tossed and then copied. The state asked for keeps both terms, and a measurement along the way destroys that.
        circuit: |
          h q[0];
          c[0] = measure q[0];
          cx q[0], q[1];
          cx q[0], q[2];
skills:
  - id: follow-terms
    title: Suivre les termes de trois qubits
    en:
      title: Following the terms of three qubits
  - id: count-amplitudes
    title: Compter les amplitudes d'un registre
    en:
      title: Counting a register's amplitudes
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Suis les termes porte après porte. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Les deux premières portes donnent (|000⟩ + |011⟩)/√2. H sur `q[2]` dédouble chaque terme : <<state:ket>>.
    en:
      prompt: Follow the terms gate by gate. What is the probability of each result?
      explanation: |
        The first two gates give (|000⟩ + |011⟩)/√2. H on `q[2]` splits each term in two: <<state:ket>>.
  - id: three-gates
    kind: state
    draw: {a: 0..2, b: 0..2, u: 0..2, v: 0..2}
    where: a != b and u != v and (u == a or u == b)
    qubits: 3
    circuit: |
      x q[<<a>>];
      h q[<<b>>];
      cx q[<<u>>], q[<<v>>];
    prompt: Quel état ce circuit prépare-t-il sur ses trois qubits ?
    explanation: |
      Après X et H, l'état est (|<<2^a:bits3>>⟩ + |<<2^a + 2^b:bits3>>⟩)/√2. CNOT inverse `q[<<v>>]` là où `q[<<u>>]` vaut 1 : <<state:ket>>.
    en:
      prompt: What state does this circuit prepare on its three qubits?
      explanation: |
        After X and H the state is (|<<2^a:bits3>>⟩ + |<<2^a + 2^b:bits3>>⟩)/√2. CNOT flips `q[<<v>>]` wherever `q[<<u>>]` is 1: <<state:ket>>.
  - id: how-many-amplitudes
    kind: number
    skill: count-amplitudes
    draw: {n: 4..9}
    key: 2^n
    prompt: Combien d'amplitudes compte le vecteur d'état complet de <<n>> qubits ?
    explanation: "Il y en a une par état de base, et chaque qubit double leur nombre : <<key>>."
    en:
      prompt: How many amplitudes are there in the full state vector of <<n>> qubits?
      explanation: "There is one for each basis state, and each qubit doubles their number: <<key>>."
    slips:
      - answer: 2*n
        belief: two_n_amplitudes
        why: |
          Deux amplitudes par qubit ne décrivent que les états produits. Il en faut une par suite de <<n>> bits.
        en:
          why: |
            Two amplitudes a qubit describe only product states. You need one for each string of <<n>> bits.
