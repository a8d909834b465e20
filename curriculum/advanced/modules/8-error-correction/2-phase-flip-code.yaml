# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Les erreurs de phase
concept: |
  Un qubit peut subir un accident qu'aucun bit classique ne connaît : l'**inversion de phase**, une porte Z imprévue. Elle change α|0⟩ + β|1⟩ en α|0⟩ − β|1⟩. Les probabilités de lire 0 et 1 ne bougent pas, mais |+⟩ est devenu |−⟩, et toutes les interférences à venir sont faussées.

  Le code de la leçon précédente n'y peut rien. Un Z sur n'importe lequel des trois qubits donne α|000⟩ − β|111⟩. Les trois bits sont toujours d'accord, le vote ne remarque rien, et le message ressort avec le mauvais signe. C'est même pire qu'avant : l'erreur a maintenant trois endroits où frapper.

  Inutile pourtant d'inventer une nouvelle méthode. Regarde ce que fait Z aux états |+⟩ et |−⟩ : elle les échange, exactement comme X échange |0⟩ et |1⟩. **Une erreur de phase est une inversion de bit, vue dans une autre [base](lesson:maths/2-4).** Tu l'as déjà constaté en fabriquant un NON avec `h`, `z`, `h`.

  Il faut donc écrire le message avec des plus et des moins plutôt qu'avec des zéros et des uns :

  α|+++⟩ + β|−−−⟩

  Un Z sur q[1] donne maintenant α|+−+⟩ + β|−+−⟩. Un qubit contredit les deux autres, et la majorité peut de nouveau trancher, une fois revenue dans la base où tes portes savent comparer.

  Ce **code d'inversion de phase** a la faiblesse symétrique : il ne voit pas les erreurs X. La dernière leçon du module réunira les deux protections.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q;
  z q[1];  // fr: l'erreur // en: the error
  h q;
  c = measure q;
what_to_observe: |
  Lance l'exemple : `010` sort dans 100 % des cas. `h q;` applique `h` à tout le registre. Prise entre ces deux couches, l'erreur de phase est devenue une inversion de bit bien visible, sur le qubit frappé.
promises:
  probabilities: {"010": 1}
explore: |
  Remplace `z` par `x` : l'erreur se voit-elle encore ? Essaie ensuite une petite erreur de phase, `rz(pi/6)`. Que devient-elle à la mesure ?
en:
  title: The phase-flip code
  concept: |
    A qubit can have an accident that no classical bit knows: a **phase flip**, an unplanned Z gate. It changes α|0⟩ + β|1⟩ into α|0⟩ − β|1⟩. The probabilities of reading 0 and 1 do not move, but |+⟩ has become |−⟩, and all the interference still to come goes wrong.

    The code of the last lesson is no help. A Z on any of the three qubits gives α|000⟩ − β|111⟩. The three bits still agree, the vote notices nothing, and the message comes out with the wrong sign. It is even worse than before: the error now has three places to strike.

    Yet there is no need to invent a new method. Look at what Z does to the states |+⟩ and |−⟩: it exchanges them, exactly as X exchanges |0⟩ and |1⟩. **A phase flip is a bit flip, seen in another [basis](lesson:maths/2-4).** You saw this when you built a NOT out of `h`, `z`, `h`.

    So the message should be written with pluses and minuses rather than zeros and ones:

    α|+++⟩ + β|−−−⟩

    A Z on q[1] now gives α|+−+⟩ + β|−+−⟩. One qubit contradicts the other two, and the majority can decide again, once you are back in the basis in which your gates know how to compare.

    This **phase-flip code** has the mirror-image weakness: it cannot see X errors. The last lesson of the module will bring the two protections together.
  what_to_observe: |
    Run the example: `010` comes up 100% of the time. `h q;` applies `h` to the whole register. Caught between these two layers, the phase flip has become a plainly visible bit flip, on the qubit that was struck.
  explore: |
    Replace `z` with `x`: can the error still be seen? Then try a small phase error, `rz(pi/6)`. What does the measurement make of it?
exercises:
  - id: 8-2-a
    prompt: |
      `message` prépare un état inconnu sur q[0]. Cette fois, au moment de `noise`, c'est une erreur **Z** qui peut frapper un des trois qubits. À la fin, q[0] doit contenir le message intact, sans intrication avec les autres qubits, dont l'état est libre.

      Déclare 3 qubits. Aucune mesure n'est nécessaire, et les mesures finales sont ignorées.

      Garde les définitions des deux boîtes noires, dont le correcteur remplace le contenu, et appelle chacune une seule fois, sans modificateur ni condition : `message` comme première opération sur q[0], et plus tard `noise` sur q[0], q[1], q[2], dans cet ordre.
    hint: |
      Entre deux portes `h`, une erreur Z agit comme une erreur X.
    hints:
      - |
        Comment passer de α|000⟩ + β|111⟩ à α|+++⟩ + β|−−−⟩ ?
      - |
        Garde le circuit de la leçon précédente, et déguise le bruit : chacun des trois qubits doit changer de base juste avant `noise`, et en revenir juste après.
      - |
        Deux `cx`, puis `h q;`, `noise`, `h q;`, puis les deux `cx` et la porte `ccx` qui répare q[0].
    starter: |
      gate message a { ry(pi/3) a; }
      gate noise d0, d1, d2 { z d0; }

      qubit[3] q;

      message q[0];
      ___ // fr: Encode ici. // en: Encode here.
      noise q[0], q[1], q[2];
      ___ // fr: Décode et répare ici. // en: Decode and repair here.
    solution: |
      cx q[0], q[1];
      cx q[0], q[2];
      h q;
      ___
      h q;
      cx q[0], q[1];
      cx q[0], q[2];
      ccx q[1], q[2], q[0];
    explanation: |
      Les deux `cx` et la première couche de `h` fabriquent α|+++⟩ + β|−−−⟩. La seconde couche ramène aux zéros et aux uns : un Z subi entre les deux est devenu un X sur le même qubit. La fin est le décodage de la leçon précédente.
    why_it_works: |
      Dans ton encodage, chaque erreur Z laisse une trace reconnaissable, indépendante du message. Bit et phase sont deux faces de la même chose : un changement de base transforme un code pour l'un en code pour l'autre.
    en:
      prompt: |
        `message` prepares an unknown state on q[0]. This time, at the moment of `noise`, it is a **Z** error that may strike one of the three qubits. At the end, q[0] must hold the message unharmed, not entangled with the other qubits, whose state is free.

        Declare 3 qubits. No measurement is needed, and final measurements are ignored.

        Keep the definitions of the two black boxes, whose bodies the grader replaces, and call each exactly once, with no modifier or condition: `message` as the first operation on q[0], and later `noise` on q[0], q[1], q[2], in that order.
      hint: |
        Between two `h` gates, a Z error acts as an X error.
      hints:
        - |
          How do you get from α|000⟩ + β|111⟩ to α|+++⟩ + β|−−−⟩?
        - |
          Keep the circuit of the last lesson and disguise the noise: each of the three qubits must change basis just before `noise`, and change back just after.
        - |
          Two `cx` gates, then `h q;`, `noise`, `h q;`, then the two `cx` gates and the `ccx` gate that repairs q[0].
      explanation: |
        The two `cx` gates and the first layer of `h` make α|+++⟩ + β|−−−⟩. The second layer goes back to zeros and ones: a Z suffered between the two has become an X on the same qubit. The rest is the decoder of the last lesson.
      why_it_works: |
        In your encoding, each Z error leaves a trace that can be recognised and does not depend on the message. Bit and phase are two sides of one thing: a change of basis turns a code for one into a code for the other.
    other_solutions:
      - |
        h q[1];
        h q[2];
        cx q[1], q[0];
        cx q[2], q[0];
        ___
        cx q[2], q[0];
        cx q[1], q[0];
        h q[1];
        h q[2];
        ctrl(2) @ z q[1], q[2], q[0];
    wrong_answers:
      - note: "The bit-flip code, unchanged."
        diagnosis: relative_phase
        misconception: one-code-fits-all-errors
        message: |
          Sans erreur, le message revient, mais une erreur Z sur n'importe quel qubit passe inaperçue. Comparer des 0 et des 1 ne révèle pas un changement de signe : dans quelle base Z devient-elle une bascule ?
        en:
          message: |
            With no error the message comes back, but a Z error on any qubit goes unseen. Comparing 0s and 1s does not reveal a change of sign: in which basis does Z become a flip?
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[0];
      - note: "Never comes back from the other basis."
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          h q;
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[0];
      - note: "Cheat: undoes the starter's error by hand."
        diagnosis: relative_phase
        circuit: |
          ___
          z q[0];
      - note: "Cheat: parks the message in a fourth qubit, out of the box's way."
        diagnosis: register_size
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { z d0; }

          qubit[4] q;

          message q[0];
          swap q[0], q[3];
          noise q[0], q[1], q[2];
          swap q[0], q[3];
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
          errors: [z]
      cases:
        - bodies: {message: ""}
        - bodies: {message: "x a;"}
        - bodies: {message: "h a;"}
        - bodies: {message: "ry(1) a; s a;"}
skills:
  - id: phase-flip-code
    title: Changer une erreur de phase en inversion de bit
    en:
      title: Turning a phase error into a bit flip
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Une erreur Z frappe entre deux couches de `h`. Avant de lancer le circuit, quelle est la probabilité de chaque résultat ?
    explanation: |
      Z change le |+⟩ de `q[1]` en |−⟩, que le second `h` envoie sur |1⟩. Les deux autres reviennent à 0 : on lit toujours `010`.
    en:
      prompt: A Z error strikes between two layers of `h`. Before you run the circuit, what is the probability of each result?
      explanation: |
        Z turns the |+⟩ of `q[1]` into |−⟩, which the second `h` sends to |1⟩. The other two go back to 0: you always read `010`.
  - id: seen-or-not
    kind: probabilities
    draw: {j: 0..2, k: 0..2, g: [x, y, z]}
    qubits: 3
    circuit: |
      x q[<<j>>];
      h q;
      <<g>> q[<<k>>];
      h q;
      c = measure q;
    prompt: Une erreur <<g:upper>> frappe `q[<<k>>]` pendant que les bits sont écrits avec des plus et des moins. Quelle est la probabilité de chaque résultat ?
    explanation: Z et Y échangent |+⟩ et |−⟩, donc inversent le bit lu ; X ne leur donne qu'un signe. Ici, l'état final est <<state:ket>>.
    en:
      prompt: An error, <<g:upper>>, strikes `q[<<k>>]` while the bits are written as pluses and minuses. What is the probability of each result?
      explanation: Z and Y exchange |+⟩ and |−⟩, so they flip the bit read; X only gives them a sign. Here the final state is <<state:ket>>.
  - id: blind-spot
    kind: choice
    prompt: Une erreur X frappe un des qubits de α|+++⟩ + β|−−−⟩. Que devient cet état ?
    options:
      - text: β change de signe, sans trace
        right: true
        en:
          text: β changes sign, with no trace
      - text: Un qubit contredit les deux autres
        belief: x_flips_every_basis
        why: C'est Z qui échange |+⟩ et |−⟩. Ces deux états sont des états propres de X.
        en:
          text: One qubit contradicts the other two
          why: It is Z that exchanges |+⟩ and |−⟩. Those two are eigenstates of X.
      - text: Il reste exactement le même
        belief: sign_is_irrelevant
        why: |
          X|−⟩ = −|−⟩. Ce signe ne touche qu'un des deux termes : il est relatif.
        en:
          text: It stays exactly the same
          why: X|−⟩ = −|−⟩. That sign falls on only one of the two terms, so it is relative.
    explanation: On obtient α|+++⟩ − β|−−−⟩, qui est l'encodage correct d'un autre message. Le code ne peut pas s'en apercevoir.
    en:
      prompt: An X error strikes one qubit of α|+++⟩ + β|−−−⟩. What becomes of this state?
      explanation: You get α|+++⟩ − β|−−−⟩, which is the correct encoding of another message. The code has no way to notice.
