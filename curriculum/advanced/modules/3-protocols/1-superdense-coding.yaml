# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le codage superdense
concept: |
  Alice veut transmettre **deux** bits à Bob en ne lui envoyant qu'**un** qubit. Avec un qubit isolé, c'est impossible : il n'offre que deux états orthogonaux à la fois, et il en faudrait quatre. Mais s'ils ont partagé une paire de Bell à l'avance, tout change.

  Partons de |Φ+⟩ = (|00⟩ + |11⟩)/√2. En agissant sur **sa seule moitié**, Alice peut atteindre les quatre états de Bell, à une phase globale près. Il lui suffit d'une porte qui change le signe, et d'une autre qui change la parité.

  Pour voir ce qu'une porte fait à la paire, applique-la à ce qubit dans chaque terme. Par exemple, `y` envoie |0⟩ sur i|1⟩ et |1⟩ sur −i|0⟩. Sur q[0], elle donne donc i(|01⟩ − |10⟩)/√2, c'est-à-dire |Ψ−⟩ : signe et parité ont changé ensemble. En matrices, c'est le [produit tensoriel](lesson:maths/4-2) I ⊗ Y.

  Elle envoie alors son qubit à Bob. Lui tient désormais la paire entière : une mesure de Bell lui rend le signe et la parité, donc les deux bits. C'est le **codage superdense**, le miroir de la téléportation, qui dépense une paire et deux bits pour transmettre un qubit.

  Rien ne va plus vite que la lumière : tant que le qubit d'Alice n'est pas arrivé, celui de Bob répond à pile ou face, quel que soit le message.

  Dans ce module, les choix des personnages arrivent par une boîte noire, sur des qubits qui valent simplement 0 ou 1. Pour dire « si ce qubit vaut 1, applique cette porte », utilise-le comme **contrôle**. Ton circuit marchera ainsi pour tous les messages, sans que tu les connaisses.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: La paire : q[0] pour Alice, q[1] pour Bob.
  // en: The pair: q[0] for Alice, q[1] for Bob.
  h q[0];
  cx q[0], q[1];

  // fr: Alice écrit son message.
  // en: Alice writes her message.
  x q[0];

  // fr: Bob reçoit q[0] et fait une mesure de Bell.
  // en: Bob receives q[0] and makes a Bell measurement.
  cx q[0], q[1];
  h q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple : Bob lit `10` dans 100 % des tirs. Alice n'a touché que q[0], et c'est pourtant le bit de gauche, lu sur q[1], qui a changé : le message est dans la paire.
promises:
  probabilities:
    "10": 1
explore: |
  Envoie les trois autres messages. Joue ensuite l'espionne : mesure q[0] seul pendant son voyage, dans la base de ton choix. Apprends-tu quelque chose ?
en:
  title: Superdense coding
  concept: |
    Alice wants to pass **two** bits to Bob while sending him only **one** qubit. With a lone qubit that is impossible: it offers only two orthogonal states at a time, and she would need four. But if they have shared a Bell pair in advance, everything changes.

    Start from |Φ+⟩ = (|00⟩ + |11⟩)/√2. By acting on **her half alone**, Alice can reach all four Bell states, up to a global phase. All she needs is one gate that changes the sign, and another that changes the parity.

    To see what a gate does to the pair, apply it to that qubit in each term. For instance, `y` sends |0⟩ to i|1⟩ and |1⟩ to −i|0⟩. On q[0] it therefore gives i(|01⟩ − |10⟩)/√2, which is |Ψ−⟩: sign and parity have changed together. As a matrix, this is the [tensor product](lesson:maths/4-2) I ⊗ Y.

    She then sends her qubit to Bob. He now holds the whole pair: a Bell measurement gives him the sign and the parity, and so the two bits. This is **superdense coding**, the mirror image of teleportation, which spends a pair and two bits to pass on one qubit.

    Nothing travels faster than light: until Alice's qubit arrives, Bob's answers like a tossed coin, whatever the message.

    In this module the characters' choices arrive through a black box, on qubits that are simply 0 or 1. To say "if this qubit is 1, apply that gate", use it as a **control**. Your circuit will then work for every message, without your knowing which it is.
  what_to_observe: |
    Run the example: Bob reads `10` in 100% of the shots. Alice touched only q[0], and yet it is the left-hand bit, read from q[1], that has changed: the message is in the pair.
  explore: |
    Send the other three messages. Then play the spy: measure q[0] alone on its journey, in any basis you like. Do you learn anything?
exercises:
  - id: 3-1-a
    prompt: |
      Écris la partie d'Alice, pour tous les messages à la fois, sur quatre qubits. La boîte noire `message` met ses deux bits dans q[0] et q[1]. Alice possède aussi q[2], et Bob q[3]. À la fin, q[2] et q[3] doivent être prêts pour la mesure de Bell, que tu n'écris pas :

      - |Φ+⟩ si q[0] = 0 et q[1] = 0 ;
      - |Φ−⟩ si q[0] = 1 et q[1] = 0 ;
      - |Ψ+⟩ si q[0] = 0 et q[1] = 1 ;
      - |Ψ−⟩ si q[0] = 1 et q[1] = 1.

      Dès l'appel de `message`, Alice et Bob sont séparés : aucune porte ne relie leurs qubits, et aucun ne lit un bit que l'autre mesure après cet appel.

      Garde la définition de `message` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: |
      Que doivent-ils préparer avant de se quitter ? Cherche ensuite une porte pour le signe, et une pour la parité.
    hints:
      - |
        Que doivent préparer Alice et Bob avant de se quitter ? Quel bit du message décide du signe, et lequel de la parité ?
      - |
        Prépare |Φ+⟩ sur q[2] et q[3] avant la boîte. Après, applique à q[2] un `z` contrôlé par q[0] et un `x` contrôlé par q[1].
      - |
        Avant la boîte : `h q[2];` et `cx q[2], q[3];`. Après : `cz q[0], q[2];`, et un `cx` pour l'autre bit.
    starter: |
      gate message m0, m1 {
        x m1;
      }

      qubit[4] q;

      ___ // fr: Alice (q[2]) et Bob (q[3]) sont encore ensemble.
      ___ // en: Alice (q[2]) and Bob (q[3]) are still together.

      message q[0], q[1];

      ___ // fr: Ils sont séparés : Alice écrit son message.
      ___ // en: They are apart: Alice writes her message.
    solution: |
      h q[2];
      cx q[2], q[3];
      ___
      cz q[0], q[2];
      cx q[1], q[2];
    explanation: |
      La paire |Φ+⟩ est créée avant que le message existe. Ensuite, `cz q[0], q[2];` change son signe si q[0] vaut 1, et `cx q[1], q[2];` change sa parité si q[1] vaut 1. Aucune de ces deux portes ne touche le qubit de Bob.
    why_it_works: |
      Sans toucher au qubit de Bob, Alice choisit entre quatre états orthogonaux de la paire. Il lui suffit d'envoyer q[2] pour que Bob y lise deux bits : l'autre moitié du transport était faite avant même qu'elle connaisse le message.
    other_solutions:
      - |
        bit[2] c;

        h q[3];
        cx q[3], q[2];
        ___
        c[0] = measure q[0];
        c[1] = measure q[1];
        if (c[1] == 1) { x q[2]; }
        if (c[0] == 1) { z q[2]; }
    wrong_answers:
      - note: The sign is never written.
        diagnosis: relative_phase
        circuit: |
          h q[2];
          cx q[2], q[3];
          ___
          cx q[1], q[2];
      - note: The message is made the target.
        diagnosis: control_target
        circuit: |
          h q[2];
          cx q[2], q[3];
          ___
          cz q[0], q[2];
          cx q[2], q[1];
      - note: 'Cheat: write one bit on each qubit, then entangle them.'
        diagnosis: rule
        circuit: |
          ___
          cx q[0], q[2];
          cx q[1], q[3];
          h q[2];
          cx q[2], q[3];
    criteria:
      qubits: 4
      boxes:
        - name: message
          arguments: [m0, m1]
          role: input
          qubits: [0, 1]
      rules:
        separation:
          after: message
          parties:
            - qubits: [0, 1, 2]
            - qubits: [3]
      cases:
        - bodies:
            message: ""
          state:
            circuit: h q[0]; cx q[0], q[1];
            qubits: [2, 3]
        - bodies:
            message: x m0;
          state:
            circuit: x q[0]; h q[0]; cx q[0], q[1];
            qubits: [2, 3]
        - bodies:
            message: x m1;
          state:
            circuit: x q[1]; h q[0]; cx q[0], q[1];
            qubits: [2, 3]
        - bodies:
            message: x m0; x m1;
          state:
            circuit: x q[0]; x q[1]; h q[0]; cx q[0], q[1];
            qubits: [2, 3]
    en:
      prompt: |
        Write Alice's part, for every message at once, on four qubits. The black box `message` puts her two bits in q[0] and q[1]. Alice also owns q[2], and Bob q[3]. At the end, q[2] and q[3] must be ready for the Bell measurement, which you do not write:

        - |Φ+⟩ if q[0] = 0 and q[1] = 0;
        - |Φ−⟩ if q[0] = 1 and q[1] = 0;
        - |Ψ+⟩ if q[0] = 0 and q[1] = 1;
        - |Ψ−⟩ if q[0] = 1 and q[1] = 1.

        From the call of `message` on, Alice and Bob are apart: no gate joins their qubits, and neither reads a bit that the other measures after that call.

        Keep the definition of `message` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: |
        What must they prepare before they part? Then find one gate for the sign, and one for the parity.
      hints:
        - |
          What must Alice and Bob prepare before they part? Which bit of the message decides the sign, and which the parity?
        - |
          Prepare |Φ+⟩ on q[2] and q[3] before the box. After it, apply to q[2] a `z` controlled by q[0] and an `x` controlled by q[1].
        - |
          Before the box: `h q[2];` and `cx q[2], q[3];`. After it: `cz q[0], q[2];`, and a `cx` for the other bit.
      explanation: |
        The pair |Φ+⟩ is made before the message exists. Then `cz q[0], q[2];` changes its sign if q[0] is 1, and `cx q[1], q[2];` changes its parity if q[1] is 1. Neither of those two gates touches Bob's qubit.
      why_it_works: |
        Without touching Bob's qubit, Alice chooses among four orthogonal states of the pair. She need only send q[2] for Bob to read two bits from it: the other half of the delivery was made before she even knew the message.
skills:
  - id: superdense-coding
    title: Écrire deux bits dans une paire de Bell
    en:
      title: Writing two bits into a Bell pair
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Alice applique une porte à sa moitié de la paire, `q[0]`, puis Bob fait une mesure de Bell. Quelle est la probabilité de chaque résultat ?
    explanation: La paire devient (|01⟩ + |10⟩)/√2. Bob lit donc la parité 1, à gauche, et le signe plus, 0, à droite.
    en:
      prompt: Alice applies a gate to her half of the pair, `q[0]`, then Bob makes a Bell measurement. What is the probability of each result?
      explanation: The pair becomes (|01⟩ + |10⟩)/√2. So Bob reads parity 1, on the left, and the plus sign, 0, on the right.
  - id: one-half-alone
    kind: state
    draw: {sign: [1, -1], odd: [0, 1], g: [x, y, z], side: [0, 1]}
    let:
      pair: if(odd == 0, unit([1, 0, 0, sign]), unit([0, 1, sign, 0]))
    key: if(side == 0, kron(I, g), kron(g, I)) pair
    prompt: Une paire est dans l'état <<pair:ket>>. Tu appliques `<<g>>` à `q[<<side>>]` seulement. Dans quel état est-elle maintenant ?
    explanation: |
      Applique la porte à ce qubit dans chacun des deux termes, sans oublier que `q[0]` est à droite. Tu obtiens <<key:ket>> : encore un état de Bell, à une phase globale près.
    en:
      prompt: A pair is in the state <<pair:ket>>. You apply `<<g>>` to `q[<<side>>]` alone. What state is it in now?
      explanation: |
        Apply the gate to that qubit in each of the two terms, remembering that `q[0]` is on the right. You get <<key:ket>>: a Bell state again, up to a global phase.
  - id: before-it-arrives
    kind: choice
    prompt: |
      Codage superdense : Alice a écrit ses deux bits sur sa moitié de la paire, mais ne l'a pas encore envoyée. Bob, impatient, mesure la sienne. Qu'apprend-il du message ?
    explanation: Dans chacun des quatre états de Bell, un qubit seul répond à pile ou face, dans toutes les bases. Le message n'est lisible qu'avec les deux qubits.
    options:
      - text: Rien, quelle que soit sa base de mesure
        right: true
        en:
          text: Nothing, whichever basis he measures in
      - text: Un des deux bits, celui de la parité
        belief: one_bit_in_each_qubit
        why: "La parité compare deux qubits : un seul n'en dit rien."
        en:
          text: One of the two bits, the one in the parity
          why: "The parity compares two qubits: one alone says nothing about it."
      - text: Le bit du signe, s'il mesure dans la base X
        belief: entanglement_signals
        why: "Aucune porte d'Alice ne change les probabilités de Bob : l'intrication n'envoie pas de message."
        en:
          text: The sign bit, if he uses the X basis
          why: "No gate of Alice's changes Bob's probabilities: entanglement sends no message."
    en:
      prompt: |
        Superdense coding: Alice has written her two bits on her half of the pair, but has not sent it yet. Bob, impatient, measures his own. What does he learn of the message?
      explanation: In each of the four Bell states, one qubit alone answers like a tossed coin, in every basis. The message can be read only with both qubits.
