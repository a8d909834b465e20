# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Le jeu GHZ
concept: |
  Avec un troisième joueur, Charlie, l'intrication permet de gagner **à tous les coups**. L'arbitre pose à chacun une question, 0 ou 1, et promet que l'ensemble sera `000`, `011`, `101` ou `110`. Chacun répond un bit, sans parler aux autres. Le nombre de 1 parmi les réponses doit être :

  - **pair**, si les trois questions valent 0 ;
  - **impair**, si deux questions valent 1.

  Aucun plan classique n'y parvient. Additionne les réponses prévues pour les quatre cas : pair + impair + impair + impair donne un total impair. Mais chaque joueur reçoit deux fois chaque question, donc chaque réponse est comptée deux fois, et le total est pair. Contradiction : au mieux, on gagne trois cas sur quatre.

  Partageons plutôt l'état GHZ, (|000⟩ + |111⟩)/√2. Comme pour une paire de Bell, **son signe est sa parité dans la base X**. Si chacun applique `h` et mesure, le nombre de 1 est toujours pair. Avec (|000⟩ − |111⟩)/√2, il est toujours impair.

  Il faut donc changer ce signe quand deux joueurs reçoivent 1, sans qu'ils se concertent. Or la [phase](lesson:maths/1-3) de |111⟩ est une cagnotte commune : n'importe quel joueur qui applique `p(φ)` à son qubit y ajoute φ. Quand la cagnotte contient la phase θ, le nombre de 1 lus dans la base X est pair avec la probabilité **cos²(θ/2)**.

  Pour ne verser sa part que si sa question vaut 1, un joueur dispose de la phase contrôlée, `cp(φ)`.
example_circuit: |
  qubit[3] q;
  bit[3] c;
  h q[0];
  cx q[0], q[1];
  cx q[0], q[2];

  // fr: Deux joueurs versent chacun une phase.
  // en: Two players each pay in a phase.
  p(pi / 3) q[0];
  p(pi / 3) q[1];

  // fr: Chacun mesure dans la base X.
  // en: Each player measures in the X basis.
  h q;
  c = measure q;
what_to_observe: |
  Lance l'exemple. La cagnotte contient 2π/3. Les résultats pairs, `000`, `011`, `101` et `110`, sortent chacun dans 6,25 % des tirs, et les quatre impairs dans 18,75 %. Chaque réponse est aléatoire, mais le total est impair trois fois sur quatre : ce n'est pas encore à tous les coups.
promises:
  probabilities:
    "000": 0.0625
    "011": 0.0625
    "101": 0.0625
    "110": 0.0625
    "001": 0.1875
    "010": 0.1875
    "100": 0.1875
    "111": 0.1875
explore: |
  Retire les deux `p` : quels résultats disparaissent ? Remets-les, tous les deux sur q[2] cette fois. Peux-tu savoir qui a payé ?
en:
  title: The GHZ game
  concept: |
    With a third player, Charlie, entanglement lets you win **every time**. The referee asks each a question, 0 or 1, and promises that together they will be `000`, `011`, `101` or `110`. Each answers with one bit, without talking to the others. The number of 1s among the answers must be:

    - **even**, if all three questions are 0;
    - **odd**, if two questions are 1.

    No classical plan manages it. Add up the answers planned for the four cases: even + odd + odd + odd makes an odd total. But each player gets each question twice, so each answer is counted twice, and the total is even. A contradiction: at best you win three cases out of four.

    Share the GHZ state instead, (|000⟩ + |111⟩)/√2. As with a Bell pair, **its sign is its parity in the X basis**. If each player applies `h` and measures, the number of 1s is always even. With (|000⟩ − |111⟩)/√2 it is always odd.

    So that sign must change when two players are asked 1, without their conferring. Now the [phase](lesson:maths/1-3) of |111⟩ is a common pot: any player who applies `p(φ)` to their qubit adds φ to it. When the pot holds the phase θ, the number of 1s read in the X basis is even with probability **cos²(θ/2)**.

    To pay in only when their question is 1, a player has the controlled phase, `cp(φ)`.
  what_to_observe: |
    Run the example. The pot holds 2π/3. The even results, `000`, `011`, `101` and `110`, each come up in 6.25% of the shots, and the four odd ones in 18.75% each. Every answer is random, but the total is odd three times out of four: not yet every time.
  explore: |
    Remove both `p` gates: which results disappear? Put them back, both on q[2] this time. Can you tell who paid?
exercises:
  - id: 3-6-a
    prompt: |
      Gagne au jeu GHZ à coup sûr : un nombre pair de 1 parmi les réponses si les trois questions valent 0, un nombre impair si deux d'entre elles valent 1.

      Utilise six qubits. La boîte noire `referee` écrit les questions :

      - Alice a la sienne dans q[0], possède aussi q[3] et répond dans c[0] ;
      - Bob a la sienne dans q[1], possède aussi q[4] et répond dans c[1] ;
      - Charlie a la sienne dans q[2], possède aussi q[5] et répond dans c[2].

      Tu peux déclarer d'autres bits. Dès l'appel de `referee`, aucune porte ne relie les qubits de deux joueurs, et aucun ne se sert, pour agir ou pour répondre, d'un bit qu'un autre mesure ni d'une valeur qui en est tirée.

      Garde la définition de `referee` et son unique appel, sur q[0], q[1], q[2] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: Les phases des trois joueurs s'additionnent sur |111⟩.
    hints:
      - |
        Deux joueurs ajoutent la même phase, et le total doit faire un signe moins. Combien chacun verse-t-il ?
      - |
        Prépare GHZ sur q[3], q[4] et q[5] avant la boîte. Ensuite, chacun ajoute la phase π/2 si sa question vaut 1, et mesure dans la base X.
      - |
        Une fois GHZ préparé et la boîte appelée, Alice joue `cp(pi / 2) q[0], q[3];` puis `h q[3];`. Bob et Charlie font de même sur leurs qubits.
    starter: |
      gate referee to_alice, to_bob, to_charlie {
        x to_alice;
        x to_bob;
      }

      qubit[6] q;
      bit[3] c;

      ___ // fr: Avant les questions : prépare q[3], q[4] et q[5].
      ___ // en: Before the questions: prepare q[3], q[4] and q[5].

      referee q[0], q[1], q[2];

      ___ // fr: Chacun joue de son côté. // en: Each player plays alone.

      c[0] = measure q[3];
      c[1] = measure q[4];
      c[2] = measure q[5];
    solution: |
      h q[3];
      cx q[3], q[4];
      cx q[3], q[5];
      ___
      cp(pi / 2) q[0], q[3];
      h q[3];
      cp(pi / 2) q[1], q[4];
      h q[4];
      cp(pi / 2) q[2], q[5];
      h q[5];
    explanation: |
      Si toutes les questions valent 0, aucun `cp` n'agit : l'état reste (|000⟩ + |111⟩)/√2, de parité paire dans la base X. Si deux questions valent 1, |111⟩ est multiplié par i × i = −1, et la parité devient impaire. Les `h` et les mesures lisent cette parité, un bit par joueur.
    why_it_works: |
      Chaque réponse prise seule est un pile ou face, mais leur parité est certaine et dépend des trois questions. Tu gagnes toujours à un jeu où tout plan classique perd au moins un cas sur quatre.
    other_solutions:
      - |
        h q[3];
        h q[4];
        cx q[3], q[5];
        cx q[4], q[5];
        ___
        crx(pi / 2) q[0], q[3];
        crx(pi / 2) q[1], q[4];
        crx(pi / 2) q[2], q[5];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate referee to_alice, to_bob, to_charlie {
          x to_alice;
          x to_bob;
        }

        qubit[6] q;
        bit[6] c;

        h q[3];
        cx q[3], q[4];
        cx q[3], q[5];
        referee q[0], q[1], q[2];
        c[3] = measure q[0];
        if (c[3] == 1) { sdg q[3]; }
        h q[3];
        c[4] = measure q[1];
        if (c[4] == 1) { sdg q[4]; }
        h q[4];
        c[5] = measure q[2];
        if (c[5] == 1) { sdg q[5]; }
        h q[5];
        c[0] = measure q[3];
        c[1] = measure q[4];
        c[2] = measure q[5];
    wrong_answers:
      - note: Each player pays the whole phase.
        diagnosis: angle
        circuit: |
          h q[3];
          cx q[3], q[4];
          cx q[3], q[5];
          ___
          cp(pi) q[0], q[3];
          h q[3];
          cp(pi) q[1], q[4];
          h q[4];
          cp(pi) q[2], q[5];
          h q[5];
      - note: Charlie's qubit is never entangled.
        diagnosis: control_target
        circuit: |
          h q[3];
          cx q[3], q[4];
          cx q[5], q[3];
          ___
          cp(pi / 2) q[0], q[3];
          h q[3];
          cp(pi / 2) q[1], q[4];
          h q[4];
          cp(pi / 2) q[2], q[5];
          h q[5];
      - note: The players measure in the Z basis.
        diagnosis: missing_gate
        circuit: |
          h q[3];
          cx q[3], q[4];
          cx q[3], q[5];
          ___
          cp(pi / 2) q[0], q[3];
          cp(pi / 2) q[1], q[4];
          cp(pi / 2) q[2], q[5];
      - note: "Cheat: Alice looks at Bob's question."
        diagnosis: rule
        circuit: |
          ___
          x q[3];
          negctrl(2) @ x q[0], q[1], q[3];
    criteria:
      qubits: 6
      read: [0, 1, 2]
      read_register: c
      boxes:
        - name: referee
          arguments: [to_alice, to_bob, to_charlie]
          role: input
          qubits: [0, 1, 2]
      rules:
        separation:
          after: referee
          parties:
            - qubits: [0, 3]
              bits: [0]
            - qubits: [1, 4]
              bits: [1]
            - qubits: [2, 5]
              bits: [2]
      cases:
        - bodies:
            referee: ""
          accepted_outcomes: {bitstrings: ["000", "011", "101", "110"]}
        - bodies:
            referee: x to_alice; x to_bob;
          accepted_outcomes: {bitstrings: ["001", "010", "100", "111"]}
        - bodies:
            referee: x to_alice; x to_charlie;
          accepted_outcomes: {bitstrings: ["001", "010", "100", "111"]}
        - bodies:
            referee: x to_bob; x to_charlie;
          accepted_outcomes: {bitstrings: ["001", "010", "100", "111"]}
    en:
      prompt: |
        Win the GHZ game without fail: an even number of 1s among the answers if all three questions are 0, an odd number if two of them are 1.

        Use six qubits. The black box `referee` writes the questions:

        - Alice has hers in q[0], also owns q[3] and answers in c[0];
        - Bob has his in q[1], also owns q[4] and answers in c[1];
        - Charlie has his in q[2], also owns q[5] and answers in c[2].

        You may declare more bits. From the call of `referee` on, no gate joins two players' qubits, and none uses, to act or to answer, a bit that another measures or a value worked out from one.

        Keep the definition of `referee` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: The three players' phases add up on |111⟩.
      hints:
        - |
          Two players add the same phase, and the total must make a minus sign. How much does each pay?
        - |
          Prepare GHZ on q[3], q[4] and q[5] before the box. Then each player adds the phase π/2 if their question is 1, and measures in the X basis.
        - |
          With GHZ prepared and the box called, Alice plays `cp(pi / 2) q[0], q[3];` then `h q[3];`. Bob and Charlie do the same on their qubits.
      explanation: |
        If every question is 0, no `cp` acts: the state stays (|000⟩ + |111⟩)/√2, whose parity in the X basis is even. If two questions are 1, |111⟩ is multiplied by i × i = −1, and the parity becomes odd. The `h` gates and the measurements read that parity, one bit for each player.
      why_it_works: |
        Each answer taken alone is a coin toss, but their parity is certain and depends on all three questions. You always win a game in which any classical plan loses at least one case in four.
skills:
  - id: ghz-phase
    title: Lire la phase d'un état GHZ dans une parité
    en:
      title: Reading the phase of a GHZ state in a parity
questions:
  - id: predict
    kind: number
    before: true
    quantity: probability
    circuit: example
    key: prob(000) + prob(011) + prob(101) + prob(110)
    prompt: Avec quelle probabilité ce circuit donne-t-il un nombre pair de 1 ?
    explanation: Les deux phases s'ajoutent sur |111⟩, pour un total de 2π/3. Le nombre de 1 est pair avec la probabilité cos²(π/3) = 1/4.
    slips:
      - answer: 3/4
        belief: phases_do_not_add
        why: C'est le résultat pour une seule phase de π/3. Ici, deux joueurs paient.
        en:
          why: That is the result for a single phase of π/3. Here two players pay.
    en:
      prompt: With what probability does this circuit give an even number of 1s?
      explanation: The two phases add on |111⟩, for a total of 2π/3. The number of 1s is even with probability cos²(π/3) = 1/4.
  - id: settle-the-pot
    kind: circuit
    draw: {k: 1..11, who: [0, 1]}
    where: k != 6
    let: {phase: k*pi/12}
    circuit: |
      qubit[3] q;
      h q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      p(<<phase>>) q[<<who>>];
    solution: |
      h q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      p(<<phase>>) q[<<who>>];
      p(<<pi - phase>>) q[2];
    goal: state
    prompt: Dans ce circuit, le joueur qui tient `q[<<who>>]` a versé la phase <<phase>> dans un état GHZ. Complète-le pour obtenir (|000⟩ − |111⟩)/√2. Une seule porte, sur `q[2]`, peut suffire.
    explanation: Un signe moins est une phase de π, et peu importe quel qubit la reçoit. Il manque donc <<pi - phase>>.
    en:
      prompt: In this circuit, the player who holds `q[<<who>>]` has paid the phase <<phase>> into a GHZ state. Complete it to obtain (|000⟩ − |111⟩)/√2. A single gate, on `q[2]`, can be enough.
      explanation: A minus sign is a phase of π, and it does not matter which qubit gets it. So <<pi - phase>> is missing.
  - id: two-out-of-three
    kind: choice
    prompt: Trois joueurs partagent (|000⟩ + |111⟩)/√2. Charlie applique peut-être `z` à son qubit. Alice et Bob mesurent les leurs dans la base X et comparent, sans lui. Peuvent-ils savoir s'il l'a fait ?
    explanation: Le signe est dans la parité des trois bits. Deux d'entre eux prennent leurs quatre valeurs à chances égales, que le total soit pair ou impair.
    options:
      - text: "Non : leurs deux bits restent au hasard"
        right: true
        en:
          text: "No: their two bits stay purely random"
      - text: "Oui : leurs deux bits sont alors différents"
        belief: entanglement_signals
        why: Charlie leur enverrait un message sans rien leur transmettre. La parité demande aussi son bit.
        en:
          text: "Yes: their two bits are then different"
          why: Charlie would be sending them a message with nothing passing between them. The parity needs his bit too.
      - text: "Non : même à trois, ce signe est invisible"
        belief: phase_is_invisible
        why: "À trois, ils le voient : le nombre de 1 passe de pair à impair."
        en:
          text: "No: even all three cannot see this sign"
          why: "All three together do see it: the number of 1s goes from even to odd."
    en:
      prompt: Three players share (|000⟩ + |111⟩)/√2. Charlie may or may not apply `z` to his qubit. Alice and Bob measure theirs in the X basis and compare, without him. Can they tell whether he did?
      explanation: The sign is in the parity of all three bits. Any two of them take their four values equally often, whether the total is even or odd.
