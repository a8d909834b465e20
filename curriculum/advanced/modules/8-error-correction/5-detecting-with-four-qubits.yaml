# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Détecter avec quatre qubits
concept: |
  Réparer coûte cher. Il suffit parfois de **détecter** : si une alarme sonne, on jette le tir et on recommence. Le code **[[4,2,2]]** le fait à petit prix. Son nom se lit ainsi : 4 qubits physiques, 2 qubits logiques, et il faut frapper au moins 2 qubits pour altérer le message sans être vu.

  Voici ses quatre états de base, au facteur 1/√2 près :

  - |00⟩ devient |0000⟩ + |1111⟩
  - |01⟩ devient |0101⟩ + |1010⟩
  - |10⟩ devient |0110⟩ + |1001⟩
  - |11⟩ devient |0011⟩ + |1100⟩

  Ils ont deux points communs, que toutes leurs superpositions partagent.

  **Chaque terme a un nombre pair de 1.** Une erreur X rend ce nombre impair. La parité des quatre qubits, recueillie dans un auxiliaire, donne donc l'alarme. On appelle ce test ZZZZ.

  **Inverser les quatre bits ne change pas l'état** : les deux termes s'échangent. Après une erreur Z, ils ont des signes opposés, et cet échange multiplie l'état par −1. Ce second test s'appelle XXXX. C'est la même parité, mais dans la base |+⟩, |−⟩ : il demande si le nombre de « moins » est pair.

  De tels tests, que tout état du code réussit sans en être modifié, sont les **stabilisateurs** du code : ses états en sont des [vecteurs propres](lesson:maths/5-1), de valeur propre 1. Reste l'erreur Y : à une phase globale près, c'est un X et un Z sur le même qubit, et elle déclenche les deux alarmes.

  Les tests ne disent pas quel qubit a été frappé : ce code détecte, mais ne répare pas.
example_circuit: |
  gate encode d0, d1, d2, d3 {
    cx d0, d2;
    cx d1, d2;
    h d3;
    cx d3, d0;
    cx d3, d1;
    cx d3, d2;
  }

  qubit[5] q;
  bit[1] c;

  x q[0];  // fr: le message 01 // en: the message 01
  encode q[0], q[1], q[2], q[3];
  x q[2];  // fr: l'erreur // en: the error

  cx q[0], q[4];
  cx q[1], q[4];
  cx q[2], q[4];
  cx q[3], q[4];
  c[0] = measure q[4];
what_to_observe: |
  Lance l'exemple : le test ZZZZ lit `1` dans 100 % des cas. L'erreur a changé |0101⟩ + |1010⟩ en |0001⟩ + |1110⟩, dont les deux termes ont un nombre impair de 1.
promises:
  probabilities: {"1": 1}
  state: {"10001": 1, "11110": 1}
explore: |
  Remplace l'erreur par `y`, puis par `z` : laquelle échappe à ce test ? Essaie ensuite deux erreurs X, sur q[0] et q[2]. Quel message le code contient-il alors ?
en:
  title: Detecting with four qubits
  concept: |
    Repairs are expensive. Sometimes it is enough to **detect**: if an alarm rings, throw the shot away and start again. The **[[4,2,2]]** code does this cheaply. Its name reads: 4 physical qubits, 2 logical qubits, and at least 2 qubits must be struck to alter the message unseen.

    Here are its four basis states, leaving out a factor of 1/√2:

    - |00⟩ becomes |0000⟩ + |1111⟩
    - |01⟩ becomes |0101⟩ + |1010⟩
    - |10⟩ becomes |0110⟩ + |1001⟩
    - |11⟩ becomes |0011⟩ + |1100⟩

    They have two things in common, which all their superpositions share.

    **Every term has an even number of 1s.** An X error makes that number odd. So the parity of the four qubits, collected in an ancilla, raises the alarm. This test is called ZZZZ.

    **Flipping all four bits does not change the state**: the two terms trade places. After a Z error they have opposite signs, and the same trade multiplies the state by −1. This second test is called XXXX. It is the same parity, but in the |+⟩, |−⟩ basis: it asks whether the number of minuses is even.

    Tests like these, which every state of the code passes without being changed, are the code's **stabilisers**: its states are their [eigenvectors](lesson:maths/5-1), with eigenvalue 1. That leaves the Y error: up to a global phase it is an X and a Z on the same qubit, and it sets off both alarms.

    The tests do not say which qubit was struck: this code detects, but does not repair.
  what_to_observe: |
    Run the example: the ZZZZ test reads `1` 100% of the time. The error has changed |0101⟩ + |1010⟩ into |0001⟩ + |1110⟩, both of whose terms have an odd number of 1s.
  explore: |
    Replace the error with `y`, then with `z`: which one escapes this test? Then try two X errors, on q[0] and q[2]. What message does the code hold now?
exercises:
  - id: 8-5-a
    prompt: |
      `message` prépare deux qubits inconnus, que la porte `encode` du circuit de départ encode sur q[0] à q[3]. Au moment de `noise`, une erreur X, Y ou Z peut frapper un de ces quatre qubits, ou un auxiliaire si tu l'as déjà utilisé. Construis l'alarme.

      - Sans erreur, tu dois lire `00` à coup sûr, et q[0] à q[3] doivent finir dans l'état que `encode` a produit.
      - Avec une erreur, où qu'elle frappe, tu ne dois jamais lire `00`. L'état est alors libre.

      Déclare 6 qubits, dont les auxiliaires q[4] et q[5], et 2 bits, chacun venant d'une mesure. Seuls les auxiliaires peuvent être mesurés ou remis à zéro.

      Garde les définitions des deux boîtes noires, dont le correcteur remplace le contenu, et appelle chacune une seule fois, sans modificateur ni condition : `message` comme première opération sur q[0], q[1], et plus tard `noise` sur q[0], q[1], q[2], q[3], dans cet ordre.
    hint: |
      L'exemple ne voit pas les erreurs Z. Comment les lui rendre visibles, puis remettre le code dans l'état où tu l'as trouvé ?
    hints:
      - |
        Le test de l'exemple ne voit pas les erreurs Z. Quelle porte les déguise en erreurs X ?
      - |
        Le test XXXX est le test ZZZZ précédé d'un `h` sur chaque qubit du code. Pense à rendre ensuite au code sa base d'origine.
      - |
        Quatre `cx` vers q[4], puis `h` sur q[0] à q[3], quatre `cx` vers q[5], et de nouveau les quatre `h`. Mesure enfin les deux auxiliaires.
    starter: |
      gate message a, b {
        h a;
        x b;
      }

      gate noise d0, d1, d2, d3 { z d2; }

      gate encode d0, d1, d2, d3 {
        cx d0, d2;
        cx d1, d2;
        h d3;
        cx d3, d0;
        cx d3, d1;
        cx d3, d2;
      }

      qubit[6] q;
      bit[2] c;

      message q[0], q[1];
      encode q[0], q[1], q[2], q[3];
      noise q[0], q[1], q[2], q[3];
      ___ // fr: À toi : les deux tests. // en: Your turn: the two tests.
      ___ c[0] = measure q[4];
      ___ c[1] = measure q[5];
    solution: |
      cx q[0], q[4];
      cx q[1], q[4];
      cx q[2], q[4];
      cx q[3], q[4];
      h q[0];
      h q[1];
      h q[2];
      h q[3];
      cx q[0], q[5];
      cx q[1], q[5];
      cx q[2], q[5];
      cx q[3], q[5];
      h q[0];
      h q[1];
      h q[2];
      h q[3];
      c[0] = measure q[4];
      c[1] = measure q[5];
    explanation: |
      q[4] recueille la parité ZZZZ, que X et Y rendent impaire. Entre les deux couches de `h`, q[5] recueille la parité XXXX, que Z et Y rendent impaire. Sans erreur, les deux valent 0 pour tous les messages, et la seconde couche de `h` rend l'état tel qu'il était.
    why_it_works: |
      Toute erreur sur un seul qubit fait sortir l'état du code, et tes mesures vérifient qu'il y est encore, sans distinguer les messages entre eux. En ne gardant que les tirs `00`, tu élimines toutes les erreurs isolées survenues pendant `noise`.
    en:
      prompt: |
        `message` prepares two unknown qubits, which the starter's `encode` gate encodes on q[0] to q[3]. At the moment of `noise`, an X, Y or Z error may strike one of these four qubits, or an ancilla if you have already used it. Build the alarm.

        - With no error, you must read `00` with certainty, and q[0] to q[3] must end in the state that `encode` produced.
        - With an error, wherever it strikes, you must never read `00`. The state is then free.

        Declare 6 qubits, with q[4] and q[5] as ancillas, and 2 bits, each coming from a measurement. Only the ancillas may be measured or reset.

        Keep the definitions of the two black boxes, whose bodies the grader replaces, and call each exactly once, with no modifier or condition: `message` as the first operation on q[0], q[1], and later `noise` on q[0], q[1], q[2], q[3], in that order.
      hint: |
        The example does not see Z errors. How can you make them visible to it, and then put the code back as you found it?
      hints:
        - |
          The example's test cannot see Z errors. Which gate disguises them as X errors?
        - |
          The XXXX test is the ZZZZ test with an `h` on each of the code's qubits before it. Remember to give the code its original basis back afterwards.
        - |
          Four `cx` gates onto q[4], then `h` on q[0] to q[3], four `cx` gates onto q[5], and the four `h` gates again. Finally measure both ancillas.
      explanation: |
        q[4] collects the ZZZZ parity, which X and Y make odd. Between the two layers of `h`, q[5] collects the XXXX parity, which Z and Y make odd. With no error both are 0 for every message, and the second layer of `h` gives the state back as it was.
      why_it_works: |
        Any error on a single qubit takes the state out of the code, and your measurements check that it is still inside without telling one message from another. By keeping only the `00` shots, you get rid of every lone error that happened during `noise`.
    other_solutions:
      - |
        cx q[0], q[4];
        cx q[1], q[4];
        cx q[2], q[4];
        cx q[3], q[4];
        h q[5];
        cx q[5], q[0];
        cx q[5], q[1];
        cx q[5], q[2];
        cx q[5], q[3];
        h q[5];
        c[0] = measure q[4];
        c[1] = measure q[5];
    wrong_answers:
      - note: "The same test twice, so phase flips go unseen."
        diagnosis: missing_gate
        misconception: one-code-fits-all-errors
        message: |
          Tes deux bits valent 1 pour une erreur X, et aucun pour une erreur Z. Une parité de 0 et de 1 ne voit pas un changement de signe.
        en:
          message: |
            Both your bits read 1 for an X error, and neither does for a Z error. A parity of 0s and 1s does not see a change of sign.
        circuit: |
          cx q[0], q[4];
          cx q[1], q[4];
          cx q[2], q[4];
          cx q[3], q[4];
          cx q[0], q[5];
          cx q[1], q[5];
          cx q[2], q[5];
          cx q[3], q[5];
          c[0] = measure q[4];
          c[1] = measure q[5];
      - note: "One qubit is left out of a parity."
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[4];
          cx q[1], q[4];
          cx q[2], q[4];
          h q[0];
          h q[1];
          h q[2];
          h q[3];
          cx q[0], q[5];
          cx q[1], q[5];
          cx q[2], q[5];
          cx q[3], q[5];
          h q[0];
          h q[1];
          h q[2];
          h q[3];
          c[0] = measure q[4];
          c[1] = measure q[5];
      - note: "Cheat: always raises the alarm."
        diagnosis: mismatch
        circuit: |
          x q[4];
          c[0] = measure q[4];
          c[1] = measure q[5];
      - note: "Cheat: parks the message in the ancillas and guards an empty code."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a, b {
            h a;
            x b;
          }

          gate noise d0, d1, d2, d3 { z d2; }

          gate encode d0, d1, d2, d3 {
            cx d0, d2;
            cx d1, d2;
            h d3;
            cx d3, d0;
            cx d3, d1;
            cx d3, d2;
          }

          qubit[6] q;
          bit[2] c;

          message q[0], q[1];
          swap q[0], q[4];
          swap q[1], q[5];
          encode q[0], q[1], q[2], q[3];
          noise q[0], q[1], q[2], q[3];
          inv @ encode q[0], q[1], q[2], q[3];
          c[0] = measure q[2];
          c[1] = measure q[3];
          swap q[0], q[4];
          swap q[1], q[5];
          encode q[0], q[1], q[2], q[3];
      - note: "Cheat: decodes, measures the data and encodes again, with no ancilla."
        diagnosis: rule
        circuit: |
          inv @ encode q[0], q[1], q[2], q[3];
          c[0] = measure q[2];
          c[1] = measure q[3];
          encode q[0], q[1], q[2], q[3];
    criteria:
      qubits: 6
      no_other_outcomes: true
      feed_forward: true
      distribution: {"00": 1}
      state:
        circuit: |
          message q[0], q[1];
          cx q[0], q[2];
          cx q[1], q[2];
          h q[3];
          cx q[3], q[0];
          cx q[3], q[1];
          cx q[3], q[2];
        qubits: [0, 1, 2, 3]
      when_struck:
        forbidden_outcomes: ["00"]
      rules:
        measured_qubits: [4, 5]
      boxes:
        - name: message
          arguments: [a, b]
          role: input
          qubits: [0, 1]
        - name: noise
          arguments: [d0, d1, d2, d3]
          role: errors
          qubits: [0, 1, 2, 3]
          errors: [x, "y", z]
      cases:
        - bodies: {message: ""}
        - bodies: {message: "h a;"}
        - bodies: {message: "h b;"}
        - bodies: {message: "h a; h b;"}
skills:
  - id: stabilisers
    title: Prévoir quels stabilisateurs donnent l'alarme
    en:
      title: Predicting which stabilisers raise the alarm
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit encode un message, subit une erreur et fait le test ZZZZ. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: |
      Chaque terme du code a un nombre pair de 1. Un seul X le rend impair dans tous les termes : on lit `1` à coup sûr.
    en:
      prompt: This circuit encodes a message, suffers an error and runs the ZZZZ test. Before you run it, what is the probability of each result?
      explanation: Every term of the code has an even number of 1s. A single X makes it odd in every term, so you read `1` for certain.
  - id: two-errors
    kind: choice
    draw:
      one: [{g: X, xa: 1, za: 0}, {g: Y, xa: 1, za: 1}, {g: Z, xa: 0, za: 1}]
      two: [{f: X, xb: 1, zb: 0}, {f: Y, xb: 1, zb: 1}, {f: Z, xb: 0, zb: 1}]
      a: 0..1
      b: 2..3
    prompt: |
      Deux erreurs frappent un état du code [[4,2,2]] : <<g>> sur `q[<<a>>]` et <<f>> sur `q[<<b>>]`. Quels tests donnent l'alarme ?
    options:
      - text: ZZZZ seul
        right: xa != xb and za == zb
        belief: test_sees_its_own_letter
        why: ZZZZ sonne pour un nombre impair de X, et XXXX pour un nombre impair de Z. Un Y compte pour les deux.
        en:
          text: ZZZZ alone
          why: ZZZZ goes off for an odd number of Xs, and XXXX for an odd number of Zs. A Y counts as both.
      - text: XXXX seul
        right: xa == xb and za != zb
        belief: test_sees_its_own_letter
        why: XXXX sonne pour un nombre impair de Z, et ZZZZ pour un nombre impair de X. Un Y compte pour les deux.
        en:
          text: XXXX alone
          why: XXXX goes off for an odd number of Zs, and ZZZZ for an odd number of Xs. A Y counts as both.
      - text: Tous les deux
        right: xa != xb and za != zb
        belief: errors_always_add
        why: |
          Un test est une parité : s'il voit les deux erreurs, elles s'annulent.
        en:
          text: Both of them
          why: |
            A test is a parity: when it sees both errors, they cancel out.
      - text: Aucun des deux
        right: xa == xb and za == zb
        belief: two_errors_always_cancel
        why: Deux erreurs ne passent inaperçues que si elles sont de même type.
        en:
          text: Neither one
          why: Two errors go unnoticed only if they are of the same type.
    explanation: En comptant Y comme un X et un Z, le nombre de X est <<xa + xb>> et celui de Z est <<za + zb>>. ZZZZ sonne si le premier est impair, XXXX si le second l'est.
    en:
      prompt: |
        Two errors strike a state of the [[4,2,2]] code: <<g>> on `q[<<a>>]` and <<f>> on `q[<<b>>]`. Which tests raise the alarm?
      explanation: Counting Y as an X and a Z, the number of Xs is <<xa + xb>> and that of Zs is <<za + zb>>. ZZZZ goes off if the first is odd, XXXX if the second is.
  - id: struck-word
    kind: state
    draw: {v: [0, 3, 5, 6], g: [x, z], k: 0..3}
    let: {w: 15 - v, moved: "if(g == X, 2^k, 0)", first: "xor(v, moved)", second: "xor(w, moved)"}
    prompt: Le code [[4,2,2]] est dans l'état (|<<v:bits4>>⟩ + |<<w:bits4>>⟩)/√2. Une erreur <<g:upper>> frappe `q[<<k>>]`. Quel est le nouvel état ?
    key: (|<<first:bits4>>⟩ + if(g == X, 1, -1) |<<second:bits4>>⟩)/√2
    explanation: X inverse ce bit dans les deux termes ; Z change le signe du seul terme où il vaut 1. À une phase globale près, on obtient <<key:ket>>, qui n'est plus dans le code.
    en:
      prompt: The [[4,2,2]] code is in the state (|<<v:bits4>>⟩ + |<<w:bits4>>⟩)/√2. An error, <<g:upper>>, strikes `q[<<k>>]`. What is the new state?
      explanation: X flips that bit in both terms; Z changes the sign of the one term in which it is 1. Up to a global phase you get <<key:ket>>, which is no longer in the code.
