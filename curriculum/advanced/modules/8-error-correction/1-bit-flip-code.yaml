# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le code à trois qubits
concept: |
  Un vrai qubit subit des accidents. Le plus simple est l'**inversion de bit** : une porte X que personne n'a demandée. Pour protéger un bit classique, on l'écrit trois fois et on vote à la majorité. Avec un qubit, cela semble impossible : on ne peut pas copier un état inconnu, et le regarder pour voter détruit sa superposition.

  On peut pourtant le **répartir**. Deux `cx` partant de q[0] transforment le message α|0⟩ + β|1⟩ en

  α|000⟩ + β|111⟩

  Ce ne sont pas trois copies, dont l'état serait un [produit](lesson:maths/4-4), mais un seul **qubit logique**, porté par trois qubits intriqués. Si une erreur frappe q[2], l'état devient α|100⟩ + β|011⟩. Les amplitudes α et β sont intactes : l'information est toujours là.

  Pour **décoder**, on défait l'encodage. Sans erreur, le message revient dans q[0] et les deux autres qubits à 0. Avec une erreur, il en reste une trace. Défais par exemple l'encodage de α|100⟩ + β|011⟩ : tu obtiens α|100⟩ + β|101⟩. Le message est intact dans q[0], et q[2] vaut 1 dans les deux termes. Cette trace parle de l'erreur, et ne dit rien du message.

  Refais ce calcul pour les deux autres erreurs. Le message revient-il toujours intact ? Sinon, à quelle trace le reconnais-tu ? Une porte peut alors réparer, sans aucune mesure.

  Le code ne résiste qu'à une erreur. Mais si chaque qubit a, indépendamment des autres, une chance sur cent d'être frappé, deux erreurs ou plus n'arrivent qu'environ trois fois sur dix mille.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  ry(pi/3) q[0];  // fr: le message // en: the message
  cx q[0], q[1];
  cx q[0], q[2];
  x q[1];  // fr: l'erreur // en: the error
  c = measure q;
what_to_observe: |
  Lance l'exemple : `010` sort dans 75 % des cas et `101` dans 25 % des cas. Le bit du milieu contredit toujours les deux autres, et la majorité redonne exactement les probabilités du message. Mais cette mesure a détruit la superposition : l'exercice te demande de faire mieux.
promises:
  probabilities: {"010": 0.75, "101": 0.25}
explore: |
  Rejoue les deux `cx` juste avant la mesure, puis déplace l'erreur d'un qubit à l'autre en surveillant les deux bits de gauche. Que se passe-t-il avec deux erreurs à la fois ?
en:
  title: The bit-flip code
  concept: |
    Real qubits have accidents. The simplest is a **bit flip**: an X gate that nobody asked for. To protect a classical bit, you write it three times and take a majority vote. With a qubit that looks impossible: an unknown state cannot be copied, and looking at it in order to vote destroys its superposition.

    It can, however, be **spread out**. Two `cx` gates from q[0] turn the message α|0⟩ + β|1⟩ into

    α|000⟩ + β|111⟩

    These are not three copies, whose state would be a [product](lesson:maths/4-4), but a single **logical qubit**, carried by three entangled qubits. If an error strikes q[2], the state becomes α|100⟩ + β|011⟩. The amplitudes α and β are untouched: the information is still there.

    To **decode**, you undo the encoding. With no error, the message comes back to q[0] and the other two qubits to 0. An error leaves a trace. Undo the encoding of α|100⟩ + β|011⟩, for instance, and you get α|100⟩ + β|101⟩. The message is intact in q[0], and q[2] is 1 in both terms. This trace speaks of the error, and says nothing of the message.

    Do the same calculation for the other two errors. Does the message always come back intact? If not, what trace tells you so? A gate can then make the repair, with no measurement at all.

    The code survives just one error. But if each qubit has, independently of the others, one chance in a hundred of being struck, two or more errors happen only about three times in ten thousand.
  what_to_observe: |
    Run the example: `010` comes up 75% of the time and `101` 25% of the time. The middle bit always contradicts the other two, and the majority gives back exactly the probabilities of the message. But this measurement has destroyed the superposition: the exercise asks you to do better.
  explore: |
    Play the two `cx` gates again just before the measurement, then move the error from one qubit to another and watch the two bits on the left. What happens with two errors at once?
exercises:
  - id: 8-1-a
    prompt: |
      `message` prépare un état inconnu sur q[0]. Au moment où tu appelles `noise`, une erreur X peut frapper un des trois qubits, n'importe lequel. À la fin, q[0] doit contenir le message intact, sans intrication avec les autres qubits, dont l'état est libre.

      Déclare 3 qubits. Aucune mesure n'est nécessaire, et les mesures finales sont ignorées.

      Garde les définitions des deux boîtes noires, dont le correcteur remplace le contenu, et appelle chacune une seule fois, sans modificateur ni condition : `message` comme première opération sur q[0], et plus tard `noise` sur q[0], q[1], q[2], dans cet ordre.
    hint: |
      Suis les deux termes de l'état pour chacune des trois erreurs. Dans quel cas q[0] ressort-il faux, et que valent alors les deux autres ?
    hints:
      - |
        Après le décodage, que valent q[1] et q[2] quand c'est q[0] qui a été frappé ?
      - |
        Il faut inverser q[0] si q[1] et q[2] valent tous les deux 1, et seulement dans ce cas.
      - |
        Deux `cx` de q[0] vers q[1] et q[2], puis `noise`, puis les deux mêmes `cx`, et enfin une porte `ccx` dont la cible est q[0].
    starter: |
      gate message a { ry(pi/3) a; }
      gate noise d0, d1, d2 { x d0; }

      qubit[3] q;

      message q[0];
      ___ // fr: Encode ici. // en: Encode here.
      noise q[0], q[1], q[2];
      ___ // fr: Décode et répare ici. // en: Decode and repair here.
    solution: |
      cx q[0], q[1];
      cx q[0], q[2];
      ___
      cx q[0], q[1];
      cx q[0], q[2];
      ccx q[1], q[2], q[0];
    explanation: |
      Les deux premiers `cx` fabriquent α|000⟩ + β|111⟩. Après `noise`, les deux suivants ramènent le message dans q[0] et laissent dans q[1] et q[2] la trace de l'erreur. Ils ne valent 1 ensemble que si q[0] a été frappé, et `ccx` le remet alors à l'endroit.
    why_it_works: |
      Une fois le message réparti sur trois qubits, chaque erreur X laisse une trace différente, qui ne dépend pas du message. Ton circuit s'en sert pour réparer q[0], sans jamais rien apprendre de α ni de β.
    en:
      prompt: |
        `message` prepares an unknown state on q[0]. At the moment when you call `noise`, an X error may strike any one of the three qubits. At the end, q[0] must hold the message unharmed, not entangled with the other qubits, whose state is free.

        Declare 3 qubits. No measurement is needed, and final measurements are ignored.

        Keep the definitions of the two black boxes, whose bodies the grader replaces, and call each exactly once, with no modifier or condition: `message` as the first operation on q[0], and later `noise` on q[0], q[1], q[2], in that order.
      hint: |
        Follow both terms of the state through each of the three errors. When does q[0] come out wrong, and what do the other two hold then?
      hints:
        - |
          After decoding, what are q[1] and q[2] when it was q[0] that was struck?
        - |
          You need to flip q[0] if q[1] and q[2] are both 1, and only then.
        - |
          Two `cx` gates from q[0] to q[1] and q[2], then `noise`, then the same two `cx` gates, and finally a `ccx` gate whose target is q[0].
      explanation: |
        The first two `cx` gates make α|000⟩ + β|111⟩. After `noise`, the next two bring the message back into q[0] and leave the trace of the error in q[1] and q[2]. They are both 1 only if q[0] was struck, and `ccx` then puts it right.
      why_it_works: |
        Once the message is spread over three qubits, each X error leaves a different trace, which does not depend on the message. Your circuit uses it to repair q[0] without ever learning anything about α or β.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate message a { ry(pi/3) a; }
        gate noise d0, d1, d2 { x d0; }

        qubit[3] q;
        bit[2] c;

        message q[0];
        cx q[0], q[1];
        cx q[1], q[2];
        noise q[0], q[1], q[2];
        cx q[1], q[2];
        cx q[0], q[1];
        c[0] = measure q[1];
        c[1] = measure q[2];
        if (c == 1) { x q[0]; }
    wrong_answers:
      - note: "Decodes, but never repairs."
        diagnosis: missing_gate
        misconception: decoding-repairs
        message: |
          Le message revient, sauf quand l'erreur frappe `q[0]` lui-même. Pour réparer ce cas, il faut que les deux autres qubits aient gardé trace du message, et que leur avis serve.
        en:
          message: |
            The message comes back, except when the error strikes `q[0]` itself. To repair that case, the other two qubits must have kept a trace of the message, and their say must be used.
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
      - note: "The Toffoli gate aims at the wrong qubit."
        diagnosis: control_target
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[0], q[1], q[2];
      - note: "Cheat: undoes the starter's error by hand."
        diagnosis: mismatch
        circuit: |
          ___
          x q[0];
      - note: "Cheat: parks the message in a fourth qubit, out of the box's way."
        diagnosis: register_size
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d0; }

          qubit[4] q;

          message q[0];
          swap q[0], q[3];
          noise q[0], q[1], q[2];
          swap q[0], q[3];
      - note: "Cheat: lets the noise pass before there is a message."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d0; }

          qubit[3] q;

          noise q[0], q[1], q[2];
          reset q[0];
          message q[0];
    criteria:
      qubits: 3
      state: {circuit: "message q[0];", qubits: [0]}
      boxes:
        - name: message
          arguments: [a]
          role: input
          qubits: [0]
        - name: noise
          arguments: [d0, d1, d2]
          role: errors
          qubits: [0, 1, 2]
          errors: [x]
      cases:
        - bodies: {message: ""}
        - bodies: {message: "x a;"}
        - bodies: {message: "h a;"}
        - bodies: {message: "ry(1) a; s a;"}
skills:
  - id: bit-flip-code
    title: Répartir un qubit pour résister à une inversion
    en:
      title: Spreading a qubit to survive a bit flip
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit encode un message, subit une erreur, puis mesure tout. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: |
      L'erreur inverse le bit du milieu dans les deux termes, sans toucher aux amplitudes : <<state:ket>>.
    en:
      prompt: This circuit encodes a message, suffers an error, then measures everything. Before you run it, what is the probability of each result?
      explanation: |
        The error flips the middle bit in both terms, and leaves the amplitudes alone: <<state:ket>>.
  - id: struck-code
    kind: state
    draw:
      message: [{a: 3/5, b: 4/5}, {a: 4/5, b: -3/5}, {a: 1/2, b: √3/2}, {a: 5/13, b: 12/13}, {a: √3/2, b: -1/2}, {a: 3/5, b: 4i/5}, {a: 12/13, b: -5/13}]
      k: 0..2
    let: {psi: a |0> + b |1>, low: 2^k, high: 7 - 2^k}
    prompt: Tu encodes <<psi:ket>> dans le code d'inversion de bit à trois qubits. Une erreur X frappe `q[<<k>>]`. Quel est l'état des trois qubits ?
    key: a |<<low:bits3>>⟩ + b |<<high:bits3>>⟩
    explanation: |
      |000⟩ devient |<<low:bits3>>⟩ et |111⟩ devient |<<high:bits3>>⟩. Chaque terme garde son amplitude.
    en:
      prompt: You encode <<psi:ket>> in the three-qubit bit-flip code. An X error strikes `q[<<k>>]`. What is the state of the three qubits?
      explanation: |
        |000⟩ becomes |<<low:bits3>>⟩ and |111⟩ becomes |<<high:bits3>>⟩. Each term keeps its amplitude.
  - id: not-three-copies
    kind: choice
    prompt: Tu encodes |+⟩ dans le code d'inversion de bit à trois qubits, puis tu les mesures tous, sans qu'aucune erreur ait frappé. Que lis-tu ?
    options:
      - text: "`000` ou `111`, au hasard"
        right: true
        en:
          text: "`000` or `111`, at random"
      - text: N'importe lequel des huit résultats
        belief: code_copies_state
        why: |
          Ce serait vrai de trois copies de |+⟩. Le code ne copie pas : il intrique.
        en:
          text: Any of the eight results
          why: |
            That would be true of three copies of |+⟩. The code does not copy: it entangles.
      - text: Toujours `000`
        belief: code_survives_measurement
        why: Le terme |111⟩ a la même amplitude. Mesurer les trois qubits, c'est mesurer le message.
        en:
          text: Always `000`
          why: The term |111⟩ has the same amplitude. Measuring all three qubits is measuring the message.
    explanation: |
      L'état encodé est (|000⟩ + |111⟩)/√2 : les trois bits sont toujours d'accord.
    en:
      prompt: You encode |+⟩ in the three-qubit bit-flip code, then measure all three, with no error having struck. What do you read?
      explanation: |
        The encoded state is (|000⟩ + |111⟩)/√2: the three bits always agree.
  - id: when-the-vote-fails
    kind: number
    quantity: probability
    draw: {n: [3, 4, 5, 10]}
    prompt: Chacun des trois qubits du code d'inversion de bit subit un X avec la probabilité 1/<<n>>, indépendamment des autres. Quelle est la probabilité que la majorité se trompe ?
    key: 3*(n - 1)/n^3 + 1/n^3
    slips:
      - answer: 1/n^3
        belief: only_three_errors_fail
        why: Deux erreurs suffisent déjà à renverser la majorité.
        en:
          why: Two errors are already enough to overturn the majority.
      - answer: 3*(n - 1)/n^3
        belief: triple_error_forgotten
        why: Ajoute le cas où les trois qubits sont frappés.
        en:
          why: Add the case in which all three qubits are struck.
    explanation: Trois paires peuvent être frappées, chacune avec la probabilité <<(n - 1)/n^3>>, et les trois qubits à la fois avec <<1/n^3>>. Le total, <<key>>, est inférieur à 1/<<n>>.
    en:
      prompt: Each of the three qubits of the bit-flip code suffers an X with probability 1/<<n>>, independently of the others. What is the probability that the majority is wrong?
      explanation: Three pairs can be struck, each with probability <<(n - 1)/n^3>>, and all three qubits with <<1/n^3>>. The total, <<key>>, is less than 1/<<n>>.
