# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le code à trois qubits
concept: |
  Un vrai qubit subit des accidents. Le plus simple est l'**inversion de bit** : une porte X que personne n'a demandée. Pour protéger un bit classique, on l'écrit trois fois et on vote à la majorité. Avec un qubit, cela semble impossible : on ne peut pas copier un état inconnu, et le regarder pour voter détruit sa superposition.

  On peut pourtant le **répartir**. Deux `cx` partant de q[0] transforment le message α|0⟩ + β|1⟩ en

  α|000⟩ + β|111⟩

  Ce ne sont pas trois copies, mais un seul **qubit logique**, porté par trois qubits intriqués. Si une erreur frappe q[1], l'état devient α|010⟩ + β|101⟩. Les amplitudes α et β sont intactes : l'information est toujours là.

  Pour décoder, rejoue les deux mêmes `cx`. Chacun laisse dans sa cible la réponse à la question « étais-tu différent de q[0] ? ». Cette réponse est la même dans les deux termes, et ne dit donc rien du message :

  - sans erreur, q[1] et q[2] reviennent à 0 ;
  - si q[1] ou q[2] a été frappé, lui seul vaut 1, et le message est intact dans q[0] ;
  - si q[0] a été frappé, q[1] et q[2] valent tous les deux 1, et le message est inversé.

  Il reste à réparer ce dernier cas, ce qu'une porte peut faire sans aucune mesure.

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

    This is not three copies but one **logical qubit**, carried by three entangled qubits. If an error strikes q[1], the state becomes α|010⟩ + β|101⟩. The amplitudes α and β are unharmed: the information is still there.

    To decode, play the same two `cx` gates again. Each leaves in its target the answer to the question "were you different from q[0]?". That answer is the same in both terms, so it says nothing about the message:

    - with no error, q[1] and q[2] go back to 0;
    - if q[1] or q[2] was struck, it alone is 1, and the message is safe in q[0];
    - if q[0] was struck, q[1] and q[2] are both 1, and the message is flipped.

    Only this last case needs repairing, and one gate can do it with no measurement at all.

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
      Encode avant `noise`, décode après, puis répare le seul cas où q[0] est faux.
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
        Encode before `noise`, decode after it, then repair the one case in which q[0] is wrong.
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
