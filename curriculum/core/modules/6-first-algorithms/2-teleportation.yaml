# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: La téléportation
concept: |
  Alice veut transmettre à Bob l'état a|0⟩ + b|1⟩ de son qubit `q[0]`, sans lui envoyer ce qubit. Elle ignore a et b. Mesurer détruirait la superposition, et aucun circuit ne sait copier un état inconnu. La **téléportation** y parvient pourtant, avec une paire de Bell et deux bits ordinaires.

  1. **Partager.** On prépare (|00⟩ + |11⟩)/√2 sur `q[1]` et `q[2]`. Alice garde `q[1]`, et Bob part avec `q[2]`.
  2. **Relier.** Alice applique une CNOT de `q[0]` vers `q[1]`, puis H à `q[0]` : la préparation d'une paire de Bell, à l'envers.
  3. **Mesurer.** Elle mesure `q[0]` dans `c[0]` et `q[1]` dans `c[1]`, puis téléphone ces deux bits à Bob.
  4. **Corriger.** Bob retouche son qubit selon ce qu'elle a lu.

  En suivant les termes, on trouve quatre cas également probables. Selon le résultat d'Alice, écrit `c[1]` puis `c[0]`, Bob détient :

  - pour `00` : a|0⟩ + b|1⟩, le message intact ;
  - pour `01` : a|0⟩ − b|1⟩ ;
  - pour `10` : a|1⟩ + b|0⟩ ;
  - pour `11` : a|1⟩ − b|0⟩.

  Les amplitudes sont arrivées ! Il reste au pire un basculement et un signe à réparer, ce que Bob peut faire sans connaître a ni b. Pour cela, `if` applique une porte seulement si un bit déjà mesuré vaut 1 :

  `if (c[0]) { x q[1]; }`

  L'exemple montre cette syntaxe sur un cas plus simple.

  Rien ne va plus vite que la lumière : avant le coup de téléphone, Bob ne peut rien tirer de son qubit sur le message. Et rien n'est copié : la mesure d'Alice a effacé l'original.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q[0];
  cx q[0], q[1];         // fr: une paire de Bell // en: a Bell pair
  c[0] = measure q[0];   // fr: Alice lit 0 ou 1, au hasard // en: Alice reads 0 or 1, at random
  if (c[0]) { x q[1]; }  // fr: Bob agit si elle a lu 1 // en: Bob acts if she read 1
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple. Ce n'est pas encore une téléportation, seulement une correction à distance. `00` et `01` sortent chacun dans environ 50 % des tirs : le bit d'Alice, à droite, est aléatoire, mais celui de Bob, à gauche, vaut toujours 0. Retire la ligne `if` : le résultat de Bob redevient aléatoire, égal à celui d'Alice.
explore: |
  Vérifie la livraison toi-même. Dans ta solution, passe à `bit[3] c;`, puis ajoute à la fin `inv @ message q[2];`, qui défait la préparation, et `c[2] = measure q[2];`. Lance ce circuit : le chiffre de gauche vaut toujours 0. Que se passe-t-il si tu retires une correction ?
en:
  title: Teleportation
  concept: |
    Alice wants to give Bob the state a|0⟩ + b|1⟩ of her qubit `q[0]`, without sending him that qubit. She does not know a and b. Measuring would destroy the superposition, and no circuit can copy an unknown state. Yet **teleportation** manages it, with a Bell pair and two ordinary bits.

    1. **Share.** Prepare (|00⟩ + |11⟩)/√2 on `q[1]` and `q[2]`. Alice keeps `q[1]`, and Bob leaves with `q[2]`.
    2. **Link.** Alice applies a CNOT from `q[0]` to `q[1]`, then H to `q[0]`: the preparation of a Bell pair, backwards.
    3. **Measure.** She measures `q[0]` into `c[0]` and `q[1]` into `c[1]`, then phones Bob with those two bits.
    4. **Correct.** Bob adjusts his qubit according to what she read.

    Following the terms gives four cases, all equally likely. Depending on Alice's result, written `c[1]` then `c[0]`, Bob holds:

    - for `00`: a|0⟩ + b|1⟩, the message intact;
    - for `01`: a|0⟩ − b|1⟩;
    - for `10`: a|1⟩ + b|0⟩;
    - for `11`: a|1⟩ − b|0⟩.

    The amplitudes have arrived! At worst there is a flip and a sign to mend, which Bob can do without knowing a or b. For this, `if` applies a gate only when a bit already measured is 1:

    `if (c[0]) { x q[1]; }`

    The example shows this syntax in a simpler setting.

    Nothing travels faster than light: before the phone call, Bob can learn nothing about the message from his qubit. And nothing is copied: Alice's measurement has erased the original.
  what_to_observe: |
    Run the example. It is not teleportation yet, only a correction at a distance. `00` and `01` each come up in about 50% of the shots: Alice's bit, on the right, is random, but Bob's, on the left, is always 0. Remove the `if` line: Bob's result is random again, and equal to Alice's.
  explore: |
    Check the delivery yourself. In your solution, change to `bit[3] c;`, then add at the end `inv @ message q[2];`, which undoes the preparation, and `c[2] = measure q[2];`. Run this circuit: the left-hand digit is always 0. What happens if you remove one correction?
promises:
  probabilities: {"00": 0.5, "01": 0.5}
exercises:
  - id: 6-2-a
    prompt: |
      Téléporte sur `q[2]` l'état que la boîte noire `message` prépare sur `q[0]`, quels que soient les résultats d'Alice. Six messages différents seront essayés. L'un est |0⟩, issu d'une boîte aux accolades vides, `{ }`, qui ne fait rien.

      - Garde exactement trois qubits. Le nombre de bits est libre ; mesurer `q[2]` est facultatif, et seulement à la fin : plus rien n'agit alors sur lui, et aucune porte ni mesure ne dépend de son résultat.
      - Garde la définition de `message`. Appelle-la une seule fois, sans modificateur ni `if`, sur `q[0]`, avant toute autre opération sur ce qubit.
      - Bob est loin : aucune porte ne doit réunir `q[2]` et `q[0]`. Dès qu'une porte a relié `q[1]` à `q[0]`, aucune ne doit plus réunir `q[1]` et `q[2]`. Les portes de Bob peuvent en revanche dépendre des bits mesurés, avec `if`.
    hint: |
      Quatre étapes, dans cet ordre : partager une paire, relier le message à la paire, mesurer, corriger.
    hints:
      - |
        Regarde les quatre cas de la leçon. Quel bit d'Alice annonce que |0⟩ et |1⟩ sont échangés ? Lequel annonce un signe moins ?
      - |
        Crée la paire sur `q[1]` et `q[2]` avant les portes d'Alice. À la fin, `c[1]` signale un basculement et `c[0]` un signe : il te faut deux `if`, chacun avec la porte qui répare ce défaut.
      - |
        H sur `q[1]`, CNOT de `q[1]` vers `q[2]`, CNOT de `q[0]` vers `q[1]`, H sur `q[0]`. Après les mesures, applique à `q[2]` un X si `c[1]` vaut 1, puis un Z si `c[0]` vaut 1.
    starter: |
      // fr: La boîte noire : elle prépare l'état à envoyer.
      // en: The black box: it prepares the state to send.
      gate message a { ry(pi/3) a; }

      qubit[3] q;
      bit[2] c;

      message q[0];

      ___ // fr: 1. Une paire de Bell entre q[1] (Alice) et q[2] (Bob).
      ___ // en: 1. A Bell pair between q[1] (Alice) and q[2] (Bob).
      ___
      ___ // fr: 2. Les deux portes d'Alice, sur q[0] et q[1].
      ___ // en: 2. Alice's two gates, on q[0] and q[1].
      ___
      ___ // fr: 3. Les mesures d'Alice. // en: 3. Alice's measurements.
      ___ c[0] = measure q[0];
      ___ c[1] = measure q[1];
      ___
      ___ // fr: 4. Les corrections de Bob, sur q[2]. // en: 4. Bob's corrections, on q[2].
    solution: |
      // fr: La paire partagée
      // en: The shared pair
      h q[1];
      cx q[1], q[2];

      // Alice
      cx q[0], q[1];
      h q[0];
      c[0] = measure q[0];
      c[1] = measure q[1];

      // Bob
      if (c[1]) { x q[2]; }
      if (c[0]) { z q[2]; }
    explanation: |
      Après le partage de la paire et la CNOT d'Alice, l'état est a(|000⟩ + |110⟩) + b(|011⟩ + |101⟩), divisé par √2. H dédouble chaque terme, avec un signe moins là où `q[0]` valait 1 et reste à 1. Regroupe les termes selon les deux chiffres de droite : tu retrouves les quatre cas de la leçon. Le X répare le basculement annoncé par `c[1]`, puis le Z le signe annoncé par `c[0]`. Bob détient alors a|0⟩ + b|1⟩ dans tous les cas.
    why_it_works: |
      Quel que soit le résultat des mesures, `q[2]` finit dans l'état du message, phase comprise. Aucune porte ne l'y a transporté : l'intrication et des bits ordinaires ont suffi.
    en:
      prompt: |
        Teleport to `q[2]` the state that the black box `message` prepares on `q[0]`, whatever Alice's results. Six different messages will be tried. One is |0⟩, from a box with empty braces, `{ }`, which does nothing.

        - Keep exactly three qubits. The number of bits is free; measuring `q[2]` is optional, and only at the end: nothing more may then act on it, and no gate or measurement may depend on its result.
        - Keep the definition of `message`. Call it just once, with no modifier and no `if`, on `q[0]`, before any other operation on that qubit.
        - Bob is far away: no gate may join `q[2]` and `q[0]`. Once a gate has linked `q[1]` to `q[0]`, no gate may join `q[1]` and `q[2]` any more. Bob's gates may, however, depend on measured bits, with `if`.
      hint: |
        Four steps, in this order: share a pair, link the message to the pair, measure, correct.
      hints:
        - |
          Look at the four cases in the lesson. Which of Alice's bits says that |0⟩ and |1⟩ are exchanged? Which one announces a minus sign?
        - |
          Make the pair on `q[1]` and `q[2]` before Alice's gates. At the end, `c[1]` signals a flip and `c[0]` a sign: you need two `if` statements, each with the gate that mends that fault.
        - |
          H on `q[1]`, CNOT from `q[1]` to `q[2]`, CNOT from `q[0]` to `q[1]`, H on `q[0]`. After the measurements, apply to `q[2]` an X if `c[1]` is 1, then a Z if `c[0]` is 1.
      explanation: |
        After the pair is shared and Alice's CNOT applied, the state is a(|000⟩ + |110⟩) + b(|011⟩ + |101⟩), divided by √2. H splits each term in two, with a minus sign where `q[0]` was 1 and stays 1. Group the terms by their two right-hand digits, and you find the four cases of the lesson. The X mends the flip announced by `c[1]`, then the Z mends the sign announced by `c[0]`. Bob then holds a|0⟩ + b|1⟩ in every case.
      why_it_works: |
        Whatever the measurements give, `q[2]` ends in the state of the message, phase included. No gate carried it there: entanglement and ordinary bits were enough.
    criteria:
      qubits: 3
      state: {circuit: "message q[0];", qubits: [2]}
      boxes:
        - {name: message, arguments: [a], role: input, qubits: [0]}
      cases:
        - {bodies: {message: ""}}
        - {bodies: {message: "x a;"}}
        - {bodies: {message: "h a;"}}
        - {bodies: {message: "x a; h a;"}}
        - {bodies: {message: "h a; s a;"}}
        - {bodies: {message: "h a; sdg a;"}}
      rules: {isolate: [{source: 0, target: 2}], measure_last: [2]}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate message a { ry(pi/3) a; }
        qubit[3] q;
        bit[2] c;
        h q[2];
        cx q[2], q[1];
        message q[0];
        cx q[1], q[0];
        h q[1];
        c[0] = measure q[0];
        c[1] = measure q[1];
        if (c[1]) { z q[2]; }
        if (c[0]) { x q[2]; }
    wrong_answers:
      - note: No Z correction.
        diagnosis: correction
        circuit: |
          h q[1];
          cx q[1], q[2];
          cx q[0], q[1];
          h q[0];
          c[0] = measure q[0];
          c[1] = measure q[1];
          if (c[1]) { x q[2]; }
      - note: The two bits exchanged.
        diagnosis: correction
        circuit: |
          h q[1];
          cx q[1], q[2];
          cx q[0], q[1];
          h q[0];
          c[0] = measure q[0];
          c[1] = measure q[1];
          if (c[0]) { x q[2]; }
          if (c[1]) { z q[2]; }
      - note: "Cheat: SWAP."
        diagnosis: rule
        circuit: |
          swap q[0], q[2];
      - note: "Cheat: SWAP through the middle qubit."
        diagnosis: rule
        circuit: |
          swap q[0], q[1];
          swap q[1], q[2];
      - note: "Cheat: measures the message and sends the bit."
        diagnosis: mismatch
        circuit: |
          c[0] = measure q[0];
          if (c[0]) { x q[2]; }
      - note: Bob never uses the bits.
        diagnosis: correction
        misconception: entanglement-sends-a-message
        message: |
          Le qubit de Bob finit au hasard, de la même façon quel que soit le message. L'intrication seule ne transmet rien : il faut à la fois une paire intriquée, une mesure qui lie le message à cette paire, et des corrections commandées par les deux bits d'Alice.
        en:
          message: |
            Bob's qubit ends up random, in the same way whatever the message. Entanglement alone sends nothing: it takes an entangled pair, a measurement that ties the message to that pair, and corrections steered by Alice's two bits, all three.
        circuit: |
          h q[1];
          cx q[1], q[2];
          cx q[0], q[1];
          h q[0];
          c[0] = measure q[0];
          c[1] = measure q[1];
skills:
  - id: teleportation
    title: Comprendre ce que la téléportation transmet
    en:
      title: What teleportation does and does not send
  - id: feed-forward
    title: Suivre une porte qui dépend d'une mesure
    en:
      title: Following a gate that depends on a measurement
questions:
  - id: predict
    kind: probabilities
    skill: feed-forward
    before: true
    circuit: example
    prompt: |
      Traite séparément le cas où Alice lit 0 et celui où elle lit 1. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Si Alice lit 0, Bob a |0⟩ et n'y touche pas : `00`. Si elle lit 1, Bob a |1⟩ et l'inverse : `01`. Chaque cas a une chance sur deux.
    en:
      prompt: |
        Take in turn the case where Alice reads 0 and the one where she reads 1. What is the probability of each result?
      explanation: |
        If Alice reads 0, Bob has |0⟩ and leaves it: `00`. If she reads 1, Bob has |1⟩ and flips it: `01`. Each case has an even chance.
  - id: act-on-a-bit
    kind: probabilities
    skill: feed-forward
    draw:
      angle: [pi/3, pi/2, 2*pi/3]
      first: [x, h]
      second: [x, h, z, "ry(pi/2)"]
    circuit: |
      ry(<<angle>>) q[0];
      <<first>> q[1];
      c[0] = measure q[0];
      if (c[0]) { <<second>> q[1]; }
      c[1] = measure q[1];
    prompt: |
      La dernière porte n'agit que si `c[0]` vaut 1. Quelle est la probabilité de chaque résultat ?
    explanation: |
      `c[0]`, à droite, vaut 1 avec la probabilité <<prob(?1)>>. Dans ce cas, `q[1]` reçoit ses deux portes ; sinon, seulement la première. Multiplie la probabilité de chaque cas par celle de lire ensuite 0 ou 1 sur `q[1]`.
    en:
      prompt: The last gate acts only if `c[0]` is 1. What is the probability of each result?
      explanation: |
        `c[0]`, on the right, is 1 with probability <<prob(?1)>>. In that case `q[1]` gets both its gates; otherwise only the first. Multiply the probability of each case by that of then reading 0 or 1 on `q[1]`.
  - id: before-the-call
    kind: number
    quantity: probability
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 1/2, b: √3/2}, {a: 12/13, b: 5/13}]
    let:
      psi: a |0> + b |1>
    key: (a^2 + b^2)/2
    prompt: |
      Alice téléporte <<psi:ket>>. Elle a fait ses mesures, mais Bob n'attend pas son appel et mesure son qubit sans le corriger. Sans connaître les bits d'Alice, quelle est sa probabilité de lire 1 ?
    explanation: |
      Dans deux cas sur quatre, les amplitudes sont échangées. Bob lit donc 1 avec la moyenne de <<a^2>> et de <<b^2>>, soit 1/2, quel que soit le message.
    en:
      prompt: |
        Alice teleports <<psi:ket>>. She has made her measurements, but Bob does not wait for her call, and measures his qubit uncorrected. Without knowing Alice's bits, what is his probability of reading 1?
      explanation: |
        In two cases out of four the amplitudes are exchanged. So Bob reads 1 with the average of <<a^2>> and <<b^2>>, which is 1/2 whatever the message.
    slips:
      - answer: b^2
        belief: no_classical_bits
        why: |
          Ce serait vrai après la correction. Sans les bits d'Alice, Bob ignore si |0⟩ et |1⟩ ont été échangés.
        en:
          why: |
            That would hold after the correction. Without Alice's bits, Bob cannot tell whether |0⟩ and |1⟩ were exchanged.
  - id: what-alice-keeps
    kind: choice
    prompt: |
      Alice a téléporté a|0⟩ + b|1⟩, et Bob a fait ses corrections. Dans quel état est le qubit d'Alice qui portait le message ?
    explanation: |
      Elle l'a mesuré : il est dans l'état lu, qui ne dépend ni de a ni de b. Le message a été déplacé, pas copié.
    en:
      prompt: |
        Alice has teleported a|0⟩ + b|1⟩, and Bob has made his corrections. What state is Alice's message qubit in?
      explanation: |
        She measured it, so it is in the state that she read, which depends on neither a nor b. The message was moved, not copied.
    options:
      - text: Dans |0⟩ ou |1⟩, selon sa mesure
        en:
          text: In |0⟩ or |1⟩, as she measured
        right: true
      - text: Toujours dans a|0⟩ + b|1⟩
        why: Il y aurait alors deux copies d'un état inconnu, ce qu'aucun circuit ne sait faire.
        en:
          text: Still in the state a|0⟩ + b|1⟩
          why: There would then be two copies of an unknown state, which no circuit can make.
        belief: teleportation_copies
      - text: Encore intriqué avec le qubit de Bob
        why: Un qubit mesuré a de nouveau son propre état. L'intrication a été consommée.
        en:
          text: Still entangled with Bob's qubit
          why: A measured qubit has a state of its own again. The entanglement has been used up.
        belief: measurement_is_passive
