# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: "Mesurer, puis réparer"
concept: |
  Le syndrome est une information classique : un ordinateur ordinaire peut le lire, décider quoi faire, et commander une porte pendant que le qubit logique attend. Tu as déjà utilisé cette **correction conditionnelle** dans la téléportation.

  Un **cycle de correction** a donc trois temps : recueillir les parités, mesurer les auxiliaires, puis appliquer `x` au qubit que le syndrome désigne. Le message reste encodé tout du long, prêt pour le cycle suivant.

  Ici, la décision dépend de deux bits à la fois. OpenQASM sait comparer un registre entier à un nombre : `if (c == 2) { … }` agit quand `c` se lit `10`, c'est-à-dire quand c[1] vaut 1 et c[0] vaut 0.

  Une objection devrait te venir. Les vraies erreurs ne sont pas des X bien nets : un qubit dérive plutôt d'un petit angle, et il existe une infinité d'angles. Comment trois réparations suffiraient-elles ?

  Une [rotation](lesson:maths/3-4) `rx(θ)` s'écrit comme une somme : « rien », avec l'amplitude cos(θ/2), plus « X », avec l'amplitude −i·sin(θ/2). Après elle, le code est dans une superposition d'un état sain et d'un état frappé. Ces deux états ont des syndromes différents, donc **la mesure du syndrome tranche**. Soit elle ne signale rien, et la dérive a disparu. Soit elle signale une erreur, et c'est désormais un X entier, que tu sais réparer.

  Voilà ce qui rend la correction quantique possible : la mesure ramène une infinité de petites erreurs à une courte liste.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  ry(pi/3) q[0];
  cx q[0], q[1];
  rx(pi/2) q[1];  // fr: une demi-erreur // en: half an error

  cx q[0], q[2];
  cx q[1], q[2];
  c[2] = measure q[2];
  if (c[2]) { x q[1]; }

  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple. Le message n'occupe ici que deux qubits, car on sait que seul q[1] est menacé. Le syndrome, à gauche, vaut 1 dans 50 % des cas. Quel qu'il soit, les deux bits de droite sont d'accord : `00` dans 75 % des cas et `11` dans 25 %, comme si rien ne s'était passé.
promises:
  probabilities: {"1??": 0.5, "?00": 0.75, "?11": 0.25}
explore: |
  Change l'angle de `rx` : seule la fréquence du syndrome bouge. Fais ensuite porter l'erreur sur q[0]. Pourquoi la réparation aggrave-t-elle alors les choses ?
en:
  title: "Measure, then repair"
  concept: |
    The syndrome is classical information: an ordinary computer can read it, decide what to do, and order a gate while the logical qubit waits. You have already used this **feed-forward** in teleportation.

    So a **correction cycle** has three beats: collect the parities, measure the ancillas, then apply `x` to the qubit that the syndrome points to. The message stays encoded throughout, ready for the next cycle.

    Here the decision depends on two bits together. OpenQASM can compare a whole register with a number: `if (c == 2) { … }` acts when `c` reads `10`, that is, when c[1] is 1 and c[0] is 0.

    An objection should occur to you. Real errors are not clean X gates: a qubit is more likely to drift by a small angle, and there are infinitely many angles. How could three repairs be enough?

    A [rotation](lesson:maths/3-4) `rx(θ)` can be written as a sum: "nothing", with amplitude cos(θ/2), plus "X", with amplitude −i·sin(θ/2). After it, the code is in a superposition of a healthy state and a struck one. These two states have different syndromes, so **measuring the syndrome decides between them**. Either it flags nothing, and the drift has gone. Or it flags an error, which is now a whole X, and you know how to repair that.

    This is what makes quantum error correction possible: measurement cuts infinitely many small errors down to a short list.
  what_to_observe: |
    Run the example. The message takes up only two qubits here, because we know that only q[1] is at risk. The syndrome, on the left, is 1 in 50% of shots. Whatever it is, the two bits on the right agree: `00` 75% of the time and `11` 25%, as if nothing had happened.
  explore: |
    Change the angle of `rx`: only the frequency of the syndrome moves. Then put the error on q[0] instead. Why does the repair now make things worse?
exercises:
  - id: 8-4-a
    prompt: |
      Écris un cycle de correction complet. `message` prépare α|0⟩ + β|1⟩ sur q[0]. Au moment de `noise`, une erreur X peut frapper un des trois qubits du code, ou un auxiliaire si tu l'as déjà utilisé. À la fin, q[0], q[1], q[2] doivent contenir α|000⟩ + β|111⟩, quels que soient les résultats de tes mesures.

      Déclare 5 qubits, dont les auxiliaires q[3] et q[4], et les bits que tu veux. Les seules portes permises sont `x`, `z`, `h`, `cx` et `cz` : pas de `ccx` cette fois. `if` est permis. Seuls les auxiliaires peuvent être mesurés ou remis à zéro : ne mesure pas le code, même à la fin.

      Garde les définitions des deux boîtes noires, dont le correcteur remplace le contenu, et appelle chacune une seule fois, sans modificateur ni condition : `message` comme première opération sur q[0], et plus tard `noise` sur q[0], q[1], q[2], dans cet ordre.
    hint: |
      Dresse d'abord un tableau : pour chacun des trois qubits frappés, que valent tes deux parités, et quel nombre contient alors `c` ?
    hints:
      - |
        Avec q[0] ⊕ q[1] dans c[0] et q[1] ⊕ q[2] dans c[1], quel nombre `c` contient-il pour chacune des trois erreurs ?
      - |
        Une erreur sur q[1] dérange les deux parités ; une erreur sur q[0] ou q[2] n'en dérange qu'une. Teste donc le registre entier, pas un bit isolé.
      - |
        Après l'encodage, `noise` et le circuit de la leçon précédente, applique `x` à q[0] si `c == 1`, à q[1] si `c == 3`, et à q[2] si `c == 2`.
    starter: |
      gate message a { ry(pi/3) a; }
      gate noise d0, d1, d2 { x d1; }

      qubit[5] q;
      bit[2] c;

      message q[0];
      ___ // fr: Encode ici. // en: Encode here.
      noise q[0], q[1], q[2];
      ___ // fr: Mesure le syndrome, puis répare. // en: Measure the syndrome, then repair.
    solution: |
      cx q[0], q[1];
      cx q[0], q[2];
      ___
      cx q[0], q[3];
      cx q[1], q[3];
      cx q[1], q[4];
      cx q[2], q[4];
      c[0] = measure q[3];
      c[1] = measure q[4];
      if (c == 1) { x q[0]; }
      if (c == 3) { x q[1]; }
      if (c == 2) { x q[2]; }
    explanation: |
      Deux `cx` encodent le message. Après `noise`, quatre autres recueillent les parités. Le syndrome `01`, soit 1, accuse q[0] ; `11`, soit 3, accuse q[1] ; `10`, soit 2, accuse q[2]. Un second X annule le premier, et `00` ne déclenche rien.
    why_it_works: |
      Tes mesures identifient l'erreur sans rien révéler du message, et une décision classique choisit la réparation. Le qubit logique ressort encodé, prêt pour un nouveau cycle : c'est ainsi qu'une mémoire quantique peut durer plus longtemps que ses qubits.
    en:
      prompt: |
        Write a complete correction cycle. `message` prepares α|0⟩ + β|1⟩ on q[0]. At the moment of `noise`, an X error may strike one of the code's three qubits, or an ancilla if you have already used it. At the end, q[0], q[1], q[2] must hold α|000⟩ + β|111⟩, whatever your measurements gave.

        Declare 5 qubits, with q[3] and q[4] as ancillas, and any bits you like. The only gates allowed are `x`, `z`, `h`, `cx` and `cz`: no `ccx` this time. You may use `if`. Only the ancillas may be measured or reset: do not measure the code, even at the end.

        Keep the definitions of the two black boxes, whose bodies the grader replaces, and call each exactly once, with no modifier or condition: `message` as the first operation on q[0], and later `noise` on q[0], q[1], q[2], in that order.
      hint: |
        Draw up a table first: for each of the three qubits that may be struck, what are your two parities, and what number does `c` then hold?
      hints:
        - |
          With q[0] ⊕ q[1] in c[0] and q[1] ⊕ q[2] in c[1], what number does `c` hold for each of the three errors?
        - |
          An error on q[1] upsets both parities; an error on q[0] or q[2] upsets only one. So test the whole register, not a single bit.
        - |
          After the encoding, `noise` and the circuit of the last lesson, apply `x` to q[0] if `c == 1`, to q[1] if `c == 3`, and to q[2] if `c == 2`.
      explanation: |
        Two `cx` gates encode the message. After `noise`, four more collect the parities. The syndrome `01`, which is 1, accuses q[0]; `11`, which is 3, accuses q[1]; `10`, which is 2, accuses q[2]. A second X cancels the first, and `00` sets off nothing.
      why_it_works: |
        Your measurements identify the error without revealing anything about the message, and a classical decision picks the repair. The logical qubit comes out encoded, ready for another cycle: this is how a quantum memory can outlast its qubits.
    other_solutions:
      - |
        cx q[0], q[1];
        cx q[0], q[2];
        ___
        cx q[0], q[3];
        cx q[1], q[3];
        c[0] = measure q[3];
        reset q[3];
        cx q[0], q[3];
        cx q[2], q[3];
        c[1] = measure q[3];
        if (c[0]) {
          if (c[1]) { x q[0]; } else { x q[1]; }
        } else {
          if (c[1]) { x q[2]; }
        }
    wrong_answers:
      - note: "Takes the syndrome for the qubit's number, counted from 1."
        diagnosis: correction
        misconception: syndrome-is-the-qubit-number
        message: |
          Une erreur sur `q[0]` est réparée, mais pas celles sur `q[1]` et `q[2]`. Le syndrome n'est pas le numéro du qubit touché : pour chaque erreur, regarde quelles parités changent.
        en:
          message: |
            An error on `q[0]` is repaired, but those on `q[1]` and `q[2]` are not. The syndrome is not the number of the qubit struck: for each error, see which parities change.
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[1], q[4];
          cx q[2], q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
          if (c == 1) { x q[0]; }
          if (c == 2) { x q[1]; }
          if (c == 3) { x q[2]; }
      - note: "Forgets one of the three repairs."
        diagnosis: correction
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[1], q[4];
          cx q[2], q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
          if (c == 1) { x q[0]; }
          if (c == 3) { x q[1]; }
      - note: "Cheat: parks the message in an ancilla that is not passed to the box."
        diagnosis: rule
        circuit: |
          cx q[0], q[3];
          cx q[3], q[0];
          ___
          reset q[0];
          reset q[1];
          reset q[2];
          cx q[3], q[0];
          cx q[0], q[3];
          cx q[0], q[1];
          cx q[0], q[2];
      - note: "Cheat: votes with a Toffoli gate and encodes afresh."
        diagnosis: rule
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[0];
          reset q[1];
          reset q[2];
          cx q[0], q[1];
          cx q[0], q[2];
      - note: "Cheat: decodes, measures the data and encodes again, with no ancilla."
        diagnosis: rule
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          c[0] = measure q[1];
          c[1] = measure q[2];
          if (c == 3) { x q[0]; }
          reset q[1];
          reset q[2];
          cx q[0], q[1];
          cx q[0], q[2];
    criteria:
      qubits: 5
      state: {circuit: "message q[0]; cx q[0], q[1]; cx q[0], q[2];", qubits: [0, 1, 2]}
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
      rules:
        measured_qubits: [3, 4]
        allowed_gates: [x, z, h, cx, cz]
skills:
  - id: correction-cycle
    title: Comprendre ce qu'un cycle de correction fait d'une petite erreur
    en:
      title: What a correction cycle does to a small error
questions:
  - id: predict
    kind: number
    before: true
    quantity: probability
    circuit: example
    prompt: Dans ce circuit, `q[1]` dérive sous l'effet d'un `rx`. Avant de le lancer, avec quelle probabilité le syndrome `c[2]` vaut-il 1 ?
    key: prob(1??)
    explanation: La part « X » de `rx(pi/2)` a l'amplitude −i·sin(π/4). Elle seule change la parité, avec la probabilité <<key>>, quel que soit le message.
    en:
      prompt: In this circuit, `q[1]` drifts under an `rx`. Before you run it, with what probability is the syndrome `c[2]` equal to 1?
      explanation: The "X" part of `rx(pi/2)` has amplitude −i·sin(π/4). It alone changes the parity, with probability <<key>>, whatever the message.
  - id: drift-alarm
    kind: number
    quantity: probability
    draw: {angle: [pi/3, pi/2, 2*pi/3, pi], k: 0..2, pair: [{a: 0, b: 1}, {a: 0, b: 2}, {a: 1, b: 2}]}
    prompt: Le code α|000⟩ + β|111⟩ subit `rx(<<angle>>) q[<<k>>];`. Tu mesures la parité de `q[<<a>>]` et `q[<<b>>]`. Avec quelle probabilité vaut-elle 1 ?
    key: if(k == a or k == b, sin(angle/2)^2, 0)
    slips:
      - answer: sin(angle/2)^2
        belief: parity_sees_every_qubit
        why: C'est la probabilité du X, mais cette parité ne regarde pas le qubit qui a dérivé.
        en:
          why: That is the probability of the X, but this parity does not look at the qubit that drifted.
    explanation: |
      La dérive contient un X de probabilité sin²(θ/2) = <<sin(angle/2)^2>>. La parité ne le voit que si `q[<<k>>]` en fait partie : d'où <<key>>.
    en:
      prompt: The code α|000⟩ + β|111⟩ suffers `rx(<<angle>>) q[<<k>>];`. You measure the parity of `q[<<a>>]` and `q[<<b>>]`. With what probability is it 1?
      explanation: The drift holds an X with probability sin²(θ/2) = <<sin(angle/2)^2>>. The parity sees it only if `q[<<k>>]` takes part in it, hence <<key>>.
  - id: after-a-quiet-syndrome
    kind: choice
    prompt: Un qubit du code α|000⟩ + β|111⟩ dérive d'un petit `rx`. Tu mesures les deux parités du syndrome, qui ne signalent rien. Dans quel état est le code ?
    options:
      - text: Dans son état d'origine, exactement
        right: true
        en:
          text: In its original state, exactly
      - text: Encore un peu dérivé, sous le seuil d'alarme
        belief: measurement_is_passive
        why: La mesure a éliminé la part frappée, qui aurait donné un autre syndrome.
        en:
          text: Still slightly off, below the alarm's threshold
          why: The measurement has removed the struck part, which would have given another syndrome.
      - text: Dans |000⟩ ou dans |111⟩, au hasard
        belief: syndrome_reveals_data
        why: |
          Ces deux termes ont le même syndrome : la mesure ne choisit pas entre eux.
        en:
          text: In |000⟩ or in |111⟩, at random
          why: Those two terms have the same syndrome, so the measurement does not choose between them.
    explanation: |
      L'état était la somme d'une part saine et d'une part frappée. Un syndrome nul ne garde que la première : la dérive a disparu sans aucune porte.
    en:
      prompt: One qubit of the code α|000⟩ + β|111⟩ drifts by a small `rx`. You measure both parities of the syndrome, and they flag nothing. What state is the code in?
      explanation: |
        The state was the sum of a healthy part and a struck part. A zero syndrome keeps only the first: the drift has gone without any gate.
