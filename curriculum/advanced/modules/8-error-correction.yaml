# yaml-language-server: $schema=../../module.schema.json
id: 8
title: La correction d'erreurs
summary: |
  Tu sais protéger un qubit sans le copier ni le regarder : le répartir sur plusieurs, mesurer des parités qui ne parlent que de l'erreur, puis réparer ou jeter le tir. Corriger X, Y et Z suffit à tout corriger sur un qubit. Tes portes étaient toutefois supposées parfaites ; les vraies ne le sont pas, et il faut alors beaucoup plus de qubits. Le dernier module montre ce qu'on peut faire en attendant.
en:
  title: Error correction
  summary: |
    You can protect a qubit without copying it or looking at it: spread it over several, measure parities that speak only of the error, then repair or throw the shot away. Correcting X, Y and Z is enough to correct anything on one qubit. Your gates were assumed to be perfect, though; real ones are not, and then many more qubits are needed. The last module shows what can be done in the meantime.
lessons:
  - id: 1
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
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      ry(pi/3) q[0];  // le message
      cx q[0], q[1];
      cx q[0], q[2];
      x q[1];  // l'erreur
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
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        ry(pi/3) q[0];  // the message
        cx q[0], q[1];
        cx q[0], q[2];
        x q[1];  // the error
        c = measure q;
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
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d0; }

          qubit[3] q;

          message q[0];
          // Encode ici.
          noise q[0], q[1], q[2];
          // Décode et répare ici.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d0; }

          qubit[3] q;

          message q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          noise q[0], q[1], q[2];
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
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2 { x d0; }

            qubit[3] q;

            message q[0];
            // Encode here.
            noise q[0], q[1], q[2];
            // Decode and repair here.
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
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d0; }

              qubit[3] q;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
              cx q[0], q[1];
              cx q[0], q[2];
          - note: "The Toffoli gate aims at the wrong qubit."
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d0; }

              qubit[3] q;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
              cx q[0], q[1];
              cx q[0], q[2];
              ccx q[0], q[1], q[2];
          - note: "Cheat: undoes the starter's error by hand."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d0; }

              qubit[3] q;

              message q[0];
              noise q[0], q[1], q[2];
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

  - id: 2
    title: Les erreurs de phase
    concept: |
      Un qubit peut subir un accident qu'aucun bit classique ne connaît : l'**inversion de phase**, une porte Z imprévue. Elle change α|0⟩ + β|1⟩ en α|0⟩ − β|1⟩. Les probabilités de lire 0 et 1 ne bougent pas, mais |+⟩ est devenu |−⟩, et toutes les interférences à venir sont faussées.

      Le code de la leçon précédente n'y peut rien. Un Z sur n'importe lequel des trois qubits donne α|000⟩ − β|111⟩. Les trois bits sont toujours d'accord, le vote ne remarque rien, et le message ressort avec le mauvais signe. C'est même pire qu'avant : l'erreur a maintenant trois endroits où frapper.

      Inutile pourtant d'inventer une nouvelle méthode. Regarde ce que fait Z aux états |+⟩ et |−⟩ : elle les échange, exactement comme X échange |0⟩ et |1⟩. **Une erreur de phase est une inversion de bit, vue dans une autre base.** Tu l'as déjà constaté en fabriquant un NON avec `h`, `z`, `h`.

      Il faut donc écrire le message avec des plus et des moins plutôt qu'avec des zéros et des uns :

      α|+++⟩ + β|−−−⟩

      Un Z sur q[1] donne maintenant α|+−+⟩ + β|−+−⟩. Un qubit contredit les deux autres, et la majorité peut de nouveau trancher, une fois revenue dans la base où tes portes savent comparer.

      Ce **code d'inversion de phase** a la faiblesse symétrique : il ne voit pas les erreurs X. La dernière leçon du module réunira les deux protections.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      h q;
      z q[1];  // l'erreur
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

        Yet there is no need to invent a new method. Look at what Z does to the states |+⟩ and |−⟩: it exchanges them, exactly as X exchanges |0⟩ and |1⟩. **A phase flip is a bit flip, seen in another basis.** You saw this when you built a NOT out of `h`, `z`, `h`.

        So the message should be written with pluses and minuses rather than zeros and ones:

        α|+++⟩ + β|−−−⟩

        A Z on q[1] now gives α|+−+⟩ + β|−+−⟩. One qubit contradicts the other two, and the majority can decide again, once you are back in the basis in which your gates know how to compare.

        This **phase-flip code** has the mirror-image weakness: it cannot see X errors. The last lesson of the module will bring the two protections together.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        h q;
        z q[1];  // the error
        h q;
        c = measure q;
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
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { z d0; }

          qubit[3] q;

          message q[0];
          // Encode ici.
          noise q[0], q[1], q[2];
          // Décode et répare ici.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { z d0; }

          qubit[3] q;

          message q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          h q;
          noise q[0], q[1], q[2];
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
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2 { z d0; }

            qubit[3] q;

            message q[0];
            // Encode here.
            noise q[0], q[1], q[2];
            // Decode and repair here.
          explanation: |
            The two `cx` gates and the first layer of `h` make α|+++⟩ + β|−−−⟩. The second layer goes back to zeros and ones: a Z suffered between the two has become an X on the same qubit. The rest is the decoder of the last lesson.
          why_it_works: |
            In your encoding, each Z error leaves a trace that can be recognised and does not depend on the message. Bit and phase are two sides of one thing: a change of basis turns a code for one into a code for the other.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2 { z d0; }

            qubit[3] q;

            message q[0];
            h q[1];
            h q[2];
            cx q[1], q[0];
            cx q[2], q[0];
            noise q[0], q[1], q[2];
            cx q[2], q[0];
            cx q[1], q[0];
            h q[1];
            h q[2];
            ctrl(2) @ z q[1], q[2], q[0];
        wrong_answers:
          - note: "The bit-flip code, unchanged."
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { z d0; }

              qubit[3] q;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
              cx q[0], q[1];
              cx q[0], q[2];
              ccx q[1], q[2], q[0];
          - note: "Never comes back from the other basis."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { z d0; }

              qubit[3] q;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              h q;
              noise q[0], q[1], q[2];
              cx q[0], q[1];
              cx q[0], q[2];
              ccx q[1], q[2], q[0];
          - note: "Cheat: undoes the starter's error by hand."
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { z d0; }

              qubit[3] q;

              message q[0];
              noise q[0], q[1], q[2];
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

  - id: 3
    title: Le syndrome
    concept: |
      Jusqu'ici, tu as décodé pour réparer, et le message s'est retrouvé seul et sans défense dans q[0]. Un long calcul ne peut pas se le permettre : il faut localiser l'erreur **sans sortir du code**.

      Mesurer un des trois qubits de α|000⟩ + β|111⟩ serait fatal, car le résultat choisirait un des deux termes. Il faut poser une question à laquelle les deux termes répondent pareil. Non pas « que vaut q[0] ? », mais « q[0] et q[1] sont-ils différents ? ».

      C'est une mesure de **parité**, comme au module 2. Prends un qubit auxiliaire dans |0⟩, vise-le avec un `cx` depuis chacun des deux qubits, et ne mesure que lui. Il contient q[0] ⊕ q[1] : 0 s'ils sont égaux, 1 sinon.

      Supposons q[0] frappé : l'état est α|001⟩ + β|110⟩. Dans le premier terme, q[0] et q[1] diffèrent. Dans le second aussi. L'auxiliaire vaut donc 1 dans les deux, il n'est pas intriqué avec le message, et sa mesure ne dérange rien.

      Une parité ne suffit pas : elle signale une erreur sur q[0] comme sur q[1], sans les distinguer, et ignore q[2]. Il y a quatre situations à distinguer (aucune erreur, ou une sur l'un des trois qubits), donc il faut deux bits. La liste des parités mesurées s'appelle le **syndrome**. Comme en médecine, c'est un ensemble de symptômes qui désigne la maladie, sans rien dire des pensées du patient.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[4] q;
      bit[1] c;

      ry(pi/3) q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      x q[0];  // l'erreur

      cx q[0], q[3];
      cx q[1], q[3];
      c[0] = measure q[3];
    what_to_observe: |
      Lance l'exemple en demandant aussi l'état. Tu lis `1` dans 100 % des cas : l'erreur est signalée. L'état garde deux termes, |1001⟩ et |1110⟩, avec les amplitudes √3/2 et 1/2 du message. L'auxiliaire, à gauche, vaut 1 dans les deux : le mesurer n'en élimine aucun.
    promises:
      probabilities: {"1": 1}
      state: {"1001": 0.8660254, "1110": 0.5}
    explore: |
      Déplace l'erreur sur q[1], puis sur q[2]. Supprime ensuite `cx q[1], q[3];` : le résultat devient aléatoire. Qu'es-tu alors en train de mesurer ?
    en:
      title: Syndromes
      concept: |
        So far you have decoded in order to repair, which left the message alone and defenceless in q[0]. A long computation cannot afford that: the error has to be located **without leaving the code**.

        Measuring one of the three qubits of α|000⟩ + β|111⟩ would be fatal, because the result would pick one of the two terms. You need a question to which both terms give the same answer. Not "what is q[0]?", but "are q[0] and q[1] different?".

        That is a **parity** measurement, as in module 2. Take an ancilla in |0⟩, aim a `cx` at it from each of the two qubits, and measure only the ancilla. It holds q[0] ⊕ q[1]: 0 if they are equal, 1 if not.

        Suppose q[0] was struck: the state is α|001⟩ + β|110⟩. In the first term, q[0] and q[1] differ. In the second they do too. So the ancilla is 1 in both, it is not entangled with the message, and measuring it disturbs nothing.

        One parity is not enough: it flags an error on q[0] just as it does one on q[1], and it ignores q[2]. There are four situations to tell apart (no error, or one on any of the three qubits), so two bits are needed. The list of measured parities is called the **syndrome**. As in medicine, it is a set of symptoms that points to the illness, and says nothing about what the patient is thinking.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[4] q;
        bit[1] c;

        ry(pi/3) q[0];
        cx q[0], q[1];
        cx q[0], q[2];
        x q[0];  // the error

        cx q[0], q[3];
        cx q[1], q[3];
        c[0] = measure q[3];
      what_to_observe: |
        Run the example and ask for the state too. You read `1` 100% of the time: the error is flagged. The state keeps two terms, |1001⟩ and |1110⟩, with the message's amplitudes √3/2 and 1/2. The ancilla, on the left, is 1 in both: measuring it removes neither.
      explore: |
        Move the error to q[1], then to q[2]. Then delete `cx q[1], q[3];`: the result becomes random. What are you measuring now?
    exercises:
      - id: 8-3-a
        prompt: |
          La boîte noire `received` prépare α|000⟩ + β|111⟩ sur q[0], q[1], q[2], avec peut-être une erreur X sur l'un d'eux. Mesure le syndrome : q[0] ⊕ q[1] dans c[0], et q[1] ⊕ q[2] dans c[1]. Ces trois qubits doivent finir dans l'état exact où tu les as reçus, superposition et erreur comprises : ne répare rien.

          Déclare 5 qubits et 2 bits, chacun venant d'une mesure ; seuls les auxiliaires q[3] et q[4] peuvent être mesurés ou remis à zéro. Garde la définition de `received`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[0], q[1], q[2], dans cet ordre.
        hint: |
          Recueille chaque parité dans un qubit auxiliaire, et ne mesure que les auxiliaires.
        hints:
          - |
            Quels qubits peux-tu mesurer sans choisir entre le terme α et le terme β ?
          - |
            Un auxiliaire par parité. Les qubits du code servent seulement de contrôles, et q[1] participe aux deux parités.
          - |
            Vise q[3] avec des `cx` depuis q[0] et q[1], et q[4] depuis q[1] et q[2]. Mesure q[3] dans c[0] et q[4] dans c[1].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate received d0, d1, d2 {
            ry(pi/3) d0;
            cx d0, d1;
            cx d0, d2;
            x d2;
          }

          qubit[5] q;
          bit[2] c;

          received q[0], q[1], q[2];
          // À toi.
          c[0] = measure q[3];
          c[1] = measure q[4];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate received d0, d1, d2 {
            ry(pi/3) d0;
            cx d0, d1;
            cx d0, d2;
            x d2;
          }

          qubit[5] q;
          bit[2] c;

          received q[0], q[1], q[2];
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[1], q[4];
          cx q[2], q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
        explanation: |
          Deux `cx` déposent q[0] ⊕ q[1] dans q[3], et deux autres q[1] ⊕ q[2] dans q[4]. Chaque parité est la même dans les deux termes de l'état, si bien que mesurer les auxiliaires laisse le code intact. Dans le circuit de départ, q[2] est frappé et tu lis `10`.
        why_it_works: |
          Tes deux bits parlent de l'erreur et jamais du message, qui survit donc à leur mesure. `00` signifie que tout va bien, `01` désigne q[0], `11` désigne q[1] et `10` désigne q[2].
        en:
          prompt: |
            The black box `received` prepares α|000⟩ + β|111⟩ on q[0], q[1], q[2], perhaps with an X error on one of them. Measure the syndrome: q[0] ⊕ q[1] into c[0], and q[1] ⊕ q[2] into c[1]. These three qubits must end in exactly the state in which you received them, superposition and error included: do not repair anything.

            Declare 5 qubits and 2 bits, each coming from a measurement; only the ancillas q[3] and q[4] may be measured or reset. Keep the definition of `received`, whose body the grader replaces, and call it exactly once, with no modifier or condition, as the first operation on q[0], q[1], q[2], in that order.
          hint: |
            Collect each parity in an ancilla, and measure only the ancillas.
          hints:
            - |
              Which qubits can you measure without choosing between the α term and the β term?
            - |
              One ancilla for each parity. The code's qubits act only as controls, and q[1] takes part in both parities.
            - |
              Aim `cx` gates at q[3] from q[0] and q[1], and at q[4] from q[1] and q[2]. Measure q[3] into c[0] and q[4] into c[1].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate received d0, d1, d2 {
              ry(pi/3) d0;
              cx d0, d1;
              cx d0, d2;
              x d2;
            }

            qubit[5] q;
            bit[2] c;

            received q[0], q[1], q[2];
            // Your turn.
            c[0] = measure q[3];
            c[1] = measure q[4];
          explanation: |
            Two `cx` gates put q[0] ⊕ q[1] in q[3], and two more put q[1] ⊕ q[2] in q[4]. Each parity is the same in both terms of the state, so measuring the ancillas leaves the code untouched. In the starter, q[2] is struck and you read `10`.
          why_it_works: |
            Your two bits speak of the error and never of the message, which therefore survives their measurement. `00` means that all is well, `01` points to q[0], `11` to q[1] and `10` to q[2].
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate received d0, d1, d2 {
              ry(pi/3) d0;
              cx d0, d1;
              cx d0, d2;
              x d2;
            }

            qubit[5] q;
            bit[2] c;

            received q[0], q[1], q[2];
            cx q[0], q[3];
            cx q[1], q[3];
            c[0] = measure q[3];
            reset q[3];
            h q[3];
            cz q[3], q[1];
            cz q[3], q[2];
            h q[3];
            c[1] = measure q[3];
        wrong_answers:
          - note: "One parity lacks a qubit, so its ancilla reads the message."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate received d0, d1, d2 {
                ry(pi/3) d0;
                cx d0, d1;
                cx d0, d2;
                x d2;
              }

              qubit[5] q;
              bit[2] c;

              received q[0], q[1], q[2];
              cx q[0], q[3];
              cx q[1], q[3];
              cx q[2], q[4];
              c[0] = measure q[3];
              c[1] = measure q[4];
          - note: "The two parities are exchanged."
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate received d0, d1, d2 {
                ry(pi/3) d0;
                cx d0, d1;
                cx d0, d2;
                x d2;
              }

              qubit[5] q;
              bit[2] c;

              received q[0], q[1], q[2];
              cx q[0], q[3];
              cx q[1], q[3];
              cx q[1], q[4];
              cx q[2], q[4];
              c[0] = measure q[4];
              c[1] = measure q[3];
          - note: "Cheat: reads a qubit of the code, then takes the parities."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate received d0, d1, d2 {
                ry(pi/3) d0;
                cx d0, d1;
                cx d0, d2;
                x d2;
              }

              qubit[5] q;
              bit[2] c;

              received q[0], q[1], q[2];
              c[0] = measure q[0];
              cx q[0], q[3];
              cx q[1], q[3];
              cx q[1], q[4];
              cx q[2], q[4];
              c[0] = measure q[3];
              c[1] = measure q[4];
          - note: "Cheat: writes in the starter's syndrome."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate received d0, d1, d2 {
                ry(pi/3) d0;
                cx d0, d1;
                cx d0, d2;
                x d2;
              }

              qubit[5] q;
              bit[2] c;

              received q[0], q[1], q[2];
              x q[4];
              c[0] = measure q[3];
              c[1] = measure q[4];
          - note: "Cheat: decodes, measures the data and encodes again, with no ancilla."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate received d0, d1, d2 { ry(pi/3) d0; cx d0, d1; cx d0, d2; x d2; }

              qubit[5] q;
              bit[2] c;

              received q[0], q[1], q[2];
              cx q[1], q[0];
              cx q[1], q[2];
              c[0] = measure q[0];
              c[1] = measure q[2];
              cx q[1], q[0];
              cx q[1], q[2];
        criteria:
          qubits: 5
          feed_forward: true
          state: {circuit: "received q[0], q[1], q[2];", qubits: [0, 1, 2]}
          rules:
            measured_qubits: [3, 4]
          boxes:
            - name: received
              arguments: [d0, d1, d2]
              role: input
              qubits: [0, 1, 2]
          cases:
            - bodies: {received: "cx d0, d1; cx d0, d2;"}
              distribution: {"00": 1}
            - bodies: {received: "cx d0, d1; cx d0, d2; x d0;"}
              distribution: {"01": 1}
            - bodies: {received: "cx d0, d1; cx d0, d2; x d1;"}
              distribution: {"11": 1}
            - bodies: {received: "cx d0, d1; cx d0, d2; x d2;"}
              distribution: {"10": 1}
            - bodies: {received: "h d0; cx d0, d1; cx d0, d2;"}
              distribution: {"00": 1}
            - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d0;"}
              distribution: {"01": 1}
            - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d1;"}
              distribution: {"11": 1}
            - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d2;"}
              distribution: {"10": 1}
            - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2;"}
              distribution: {"00": 1}
            - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d0;"}
              distribution: {"01": 1}
            - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d1;"}
              distribution: {"11": 1}
            - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d2;"}
              distribution: {"10": 1}

  - id: 4
    title: "Mesurer, puis réparer"
    concept: |
      Le syndrome est une information classique : un ordinateur ordinaire peut le lire, décider quoi faire, et commander une porte pendant que le qubit logique attend. Tu as déjà utilisé cette **correction conditionnelle** dans la téléportation.

      Un **cycle de correction** a donc trois temps : recueillir les parités, mesurer les auxiliaires, puis appliquer `x` au qubit que le syndrome désigne. Le message reste encodé tout du long, prêt pour le cycle suivant.

      Ici, la décision dépend de deux bits à la fois. OpenQASM sait comparer un registre entier à un nombre : `if (c == 2) { … }` agit quand `c` se lit `10`, c'est-à-dire quand c[1] vaut 1 et c[0] vaut 0.

      Une objection devrait te venir. Les vraies erreurs ne sont pas des X bien nets : un qubit dérive plutôt d'un petit angle, et il existe une infinité d'angles. Comment trois réparations suffiraient-elles ?

      Une rotation `rx(θ)` s'écrit comme une somme : « rien », avec l'amplitude cos(θ/2), plus « X », avec l'amplitude −i·sin(θ/2). Après elle, le code est dans une superposition d'un état sain et d'un état frappé. Ces deux états ont des syndromes différents, donc **la mesure du syndrome tranche**. Soit elle ne signale rien, et la dérive a disparu. Soit elle signale une erreur, et c'est désormais un X entier, que tu sais réparer.

      Voilà ce qui rend la correction quantique possible : la mesure ramène une infinité de petites erreurs à une courte liste.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      ry(pi/3) q[0];
      cx q[0], q[1];
      rx(pi/2) q[1];  // une demi-erreur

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

        A rotation `rx(θ)` can be written as a sum: "nothing", with amplitude cos(θ/2), plus "X", with amplitude −i·sin(θ/2). After it, the code is in a superposition of a healthy state and a struck one. These two states have different syndromes, so **measuring the syndrome decides between them**. Either it flags nothing, and the drift has gone. Or it flags an error, which is now a whole X, and you know how to repair that.

        This is what makes quantum error correction possible: measurement cuts infinitely many small errors down to a short list.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        ry(pi/3) q[0];
        cx q[0], q[1];
        rx(pi/2) q[1];  // half an error

        cx q[0], q[2];
        cx q[1], q[2];
        c[2] = measure q[2];
        if (c[2]) { x q[1]; }

        c[0] = measure q[0];
        c[1] = measure q[1];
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
          Encode, laisse passer le bruit, mesure les deux parités, puis écris un `if` par erreur possible.
        hints:
          - |
            Avec q[0] ⊕ q[1] dans c[0] et q[1] ⊕ q[2] dans c[1], quel nombre `c` contient-il pour chacune des trois erreurs ?
          - |
            Une erreur sur q[1] dérange les deux parités ; une erreur sur q[0] ou q[2] n'en dérange qu'une. Teste donc le registre entier, pas un bit isolé.
          - |
            Après l'encodage, `noise` et le circuit de la leçon précédente, applique `x` à q[0] si `c == 1`, à q[1] si `c == 3`, et à q[2] si `c == 2`.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d1; }

          qubit[5] q;
          bit[2] c;

          message q[0];
          // Encode ici.
          noise q[0], q[1], q[2];
          // Mesure le syndrome, puis répare.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2 { x d1; }

          qubit[5] q;
          bit[2] c;

          message q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          noise q[0], q[1], q[2];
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
            Encode, let the noise pass, measure the two parities, then write one `if` for each possible error.
          hints:
            - |
              With q[0] ⊕ q[1] in c[0] and q[1] ⊕ q[2] in c[1], what number does `c` hold for each of the three errors?
            - |
              An error on q[1] upsets both parities; an error on q[0] or q[2] upsets only one. So test the whole register, not a single bit.
            - |
              After the encoding, `noise` and the circuit of the last lesson, apply `x` to q[0] if `c == 1`, to q[1] if `c == 3`, and to q[2] if `c == 2`.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2 { x d1; }

            qubit[5] q;
            bit[2] c;

            message q[0];
            // Encode here.
            noise q[0], q[1], q[2];
            // Measure the syndrome, then repair.
          explanation: |
            Two `cx` gates encode the message. After `noise`, four more collect the parities. The syndrome `01`, which is 1, accuses q[0]; `11`, which is 3, accuses q[1]; `10`, which is 2, accuses q[2]. A second X cancels the first, and `00` sets off nothing.
          why_it_works: |
            Your measurements identify the error without revealing anything about the message, and a classical decision picks the repair. The logical qubit comes out encoded, ready for another cycle: this is how a quantum memory can outlast its qubits.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2 { x d1; }

            qubit[5] q;
            bit[2] c;

            message q[0];
            cx q[0], q[1];
            cx q[0], q[2];
            noise q[0], q[1], q[2];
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
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d1; }

              qubit[5] q;
              bit[2] c;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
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
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d1; }

              qubit[5] q;
              bit[2] c;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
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
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d1; }

              qubit[5] q;
              bit[2] c;

              message q[0];
              cx q[0], q[3];
              cx q[3], q[0];
              noise q[0], q[1], q[2];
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
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d1; }

              qubit[5] q;
              bit[2] c;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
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
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2 { x d1; }

              qubit[5] q;
              bit[2] c;

              message q[0];
              cx q[0], q[1];
              cx q[0], q[2];
              noise q[0], q[1], q[2];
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

  - id: 5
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

      De tels tests, que tout état du code réussit sans en être modifié, sont les **stabilisateurs** du code. Reste l'erreur Y : à une phase globale près, c'est un X et un Z sur le même qubit, et elle déclenche les deux alarmes.

      Les tests ne disent pas quel qubit a été frappé : ce code détecte, mais ne répare pas.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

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

      x q[0];  // le message 01
      encode q[0], q[1], q[2], q[3];
      x q[2];  // l'erreur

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

        Tests like these, which every state of the code passes without being changed, are the code's **stabilisers**. That leaves the Y error: up to a global phase it is an X and a Z on the same qubit, and it sets off both alarms.

        The tests do not say which qubit was struck: this code detects, but does not repair.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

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

        x q[0];  // the message 01
        encode q[0], q[1], q[2], q[3];
        x q[2];  // the error

        cx q[0], q[4];
        cx q[1], q[4];
        cx q[2], q[4];
        cx q[3], q[4];
        c[0] = measure q[4];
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
          Après `noise`, mesure deux parités des quatre qubits : l'une dans la base |0⟩, |1⟩, l'autre dans la base |+⟩, |−⟩.
        hints:
          - |
            Le test de l'exemple ne voit pas les erreurs Z. Quelle porte les déguise en erreurs X ?
          - |
            Le test XXXX est le test ZZZZ précédé d'un `h` sur chaque qubit du code. Pense à rendre ensuite au code sa base d'origine.
          - |
            Quatre `cx` vers q[4], puis `h` sur q[0] à q[3], quatre `cx` vers q[5], et de nouveau les quatre `h`. Mesure enfin les deux auxiliaires.
        starter: |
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
          encode q[0], q[1], q[2], q[3];
          noise q[0], q[1], q[2], q[3];
          // À toi : les deux tests.
          c[0] = measure q[4];
          c[1] = measure q[5];
        solution: |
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
          encode q[0], q[1], q[2], q[3];
          noise q[0], q[1], q[2], q[3];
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
            After `noise`, measure two parities of the four qubits: one in the |0⟩, |1⟩ basis, the other in the |+⟩, |−⟩ basis.
          hints:
            - |
              The example's test cannot see Z errors. Which gate disguises them as X errors?
            - |
              The XXXX test is the ZZZZ test with an `h` on each of the code's qubits before it. Remember to give the code its original basis back afterwards.
            - |
              Four `cx` gates onto q[4], then `h` on q[0] to q[3], four `cx` gates onto q[5], and the four `h` gates again. Finally measure both ancillas.
          starter: |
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
            encode q[0], q[1], q[2], q[3];
            noise q[0], q[1], q[2], q[3];
            // Your turn: the two tests.
            c[0] = measure q[4];
            c[1] = measure q[5];
          explanation: |
            q[4] collects the ZZZZ parity, which X and Y make odd. Between the two layers of `h`, q[5] collects the XXXX parity, which Z and Y make odd. With no error both are 0 for every message, and the second layer of `h` gives the state back as it was.
          why_it_works: |
            Any error on a single qubit takes the state out of the code, and your measurements check that it is still inside without telling one message from another. By keeping only the `00` shots, you get rid of every lone error that happened during `noise`.
        other_solutions:
          - |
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
            encode q[0], q[1], q[2], q[3];
            noise q[0], q[1], q[2], q[3];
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
            diagnosis: mismatch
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
              encode q[0], q[1], q[2], q[3];
              noise q[0], q[1], q[2], q[3];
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
              encode q[0], q[1], q[2], q[3];
              noise q[0], q[1], q[2], q[3];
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
              encode q[0], q[1], q[2], q[3];
              noise q[0], q[1], q[2], q[3];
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
              encode q[0], q[1], q[2], q[3];
              noise q[0], q[1], q[2], q[3];
              inv @ encode q[0], q[1], q[2], q[3];
              c[0] = measure q[2];
              c[1] = measure q[3];
              encode q[0], q[1], q[2], q[3];
        criteria:
          qubits: 6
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

  - id: 6
    title: Les neuf qubits de Shor
    concept: |
      Tu as un code contre X et un code contre Z. En 1995, Peter Shor les a **emboîtés** l'un dans l'autre, et a obtenu le premier code capable de réparer n'importe quelle erreur sur un qubit.

      **La couche extérieure** est le code d'inversion de phase. Elle répartit le message sur trois qubits, q[0], q[3] et q[6], dans l'état α|+++⟩ + β|−−−⟩.

      **La couche intérieure** protège chacun de ces trois qubits par le code d'inversion de bit, avec ses deux voisins. Cela fait trois blocs : q[0] à q[2], q[3] à q[5], q[6] à q[8]. Dans chaque bloc, au facteur 1/√2 près, |+⟩ devient |000⟩ + |111⟩ et |−⟩ devient |000⟩ − |111⟩.

      Suis maintenant chaque erreur.

      - Un **X** met un qubit en minorité dans son bloc. Le vote de ce bloc le répare.
      - Un **Z**, où qu'il tombe dans un bloc, change le signe entre |000⟩ et |111⟩. Le vote du bloc ne voit rien, mais ce bloc est passé de « plus » à « moins », ou l'inverse. Il contredit les deux autres, et le vote extérieur le répare.
      - Un **Y** est un X et un Z à la fois : chaque couche répare sa part.

      On décode dans l'ordre inverse de l'encodage : la dernière couche posée est la première retirée.

      Et les autres erreurs ? Toute action sur un seul qubit s'écrit comme une somme de « rien », X, Y et Z. Comme tu l'as vu pour `rx`, réparer chaque terme suffit à réparer leur somme.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      h q[0];  // un seul bloc, qui porte un plus
      cx q[0], q[1];
      cx q[0], q[2];

      y q[1];  // l'erreur

      cx q[0], q[1];
      cx q[0], q[2];
      ccx q[1], q[2], q[0];
      h q[0];
      c = measure q;
    what_to_observe: |
      Lance l'exemple, qui suit un seul bloc : `011` sort dans 100 % des cas. Le 1 du milieu est la trace de la part X de l'erreur, que le bloc a absorbée. Le 1 de droite montre que q[0] est ressorti dans |−⟩ au lieu de |+⟩ : c'est la part Z, laissée à la couche extérieure.
    promises:
      probabilities: {"011": 1}
    explore: |
      Mets une erreur `z` tour à tour sur chacun des trois qubits : peux-tu les distinguer, et en as-tu besoin ? Une fois l'exercice résolu, mets `h` ou `rx(1)` dans `noise`, et regarde la sphère de Bloch de q[0].
    en:
      title: Shor's nine qubits
      concept: |
        You have one code against X and another against Z. In 1995 Peter Shor **nested** one inside the other, and got the first code able to repair any error at all on one qubit.

        **The outer layer** is the phase-flip code. It spreads the message over three qubits, q[0], q[3] and q[6], in the state α|+++⟩ + β|−−−⟩.

        **The inner layer** protects each of these three qubits with the bit-flip code, using the two qubits after it. That makes three blocks: q[0] to q[2], q[3] to q[5], q[6] to q[8]. In each block, leaving out a factor of 1/√2, |+⟩ becomes |000⟩ + |111⟩ and |−⟩ becomes |000⟩ − |111⟩.

        Now follow each error.

        - An **X** puts one qubit in the minority in its block. That block's vote repairs it.
        - A **Z**, wherever it lands in a block, changes the sign between |000⟩ and |111⟩. The block's vote sees nothing, but the block has gone from "plus" to "minus", or the other way round. It contradicts the other two, and the outer vote repairs it.
        - A **Y** is an X and a Z together: each layer repairs its share.

        Decoding runs in the opposite order to encoding: the last layer applied is the first one undone.

        What about other errors? Anything that acts on a single qubit can be written as a sum of "nothing", X, Y and Z. As you saw with `rx`, repairing each term is enough to repair their sum.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        h q[0];  // a single block, which carries a plus
        cx q[0], q[1];
        cx q[0], q[2];

        y q[1];  // the error

        cx q[0], q[1];
        cx q[0], q[2];
        ccx q[1], q[2], q[0];
        h q[0];
        c = measure q;
      what_to_observe: |
        Run the example, which follows a single block: `011` comes up 100% of the time. The middle 1 is the trace of the X part of the error, which the block has absorbed. The 1 on the right shows that q[0] came out in |−⟩ instead of |+⟩: that is the Z part, left for the outer layer.
      explore: |
        Put a `z` error on each of the three qubits in turn: can you tell them apart, and do you need to? Once you have solved the exercise, put `h` or `rx(1)` in `noise`, and look at the Bloch sphere of q[0].
    exercises:
      - id: 8-6-a
        prompt: |
          `message` prépare un état inconnu sur q[0]. Au moment de `noise`, une erreur **X, Y ou Z** peut frapper un des neuf qubits. À la fin, q[0] doit contenir le message intact, sans intrication avec les autres qubits, dont l'état est libre.

          Déclare 9 qubits. Aucune mesure n'est nécessaire, et les mesures finales sont ignorées.

          Garde les définitions des deux boîtes noires, dont le correcteur remplace le contenu, et appelle chacune une seule fois, sans modificateur ni condition : `message` comme première opération sur q[0], et plus tard `noise` sur les neuf qubits, de q[0] à q[8], dans cet ordre.
        hint: |
          Encode contre Z, puis chaque bloc contre X. Décode dans l'ordre inverse, avec un vote à chaque couche.
        hints:
          - |
            Dans ton circuit de la leçon 2, par quoi remplacer `noise` pour que chacun des trois qubits soit à l'abri des erreurs X ?
          - |
            Définis deux portes sur trois qubits : `spread`, avec les deux `cx` de l'encodage, et `vote`, avec les deux `cx` et le `ccx` du décodage. Chacune servira quatre fois.
          - |
            `spread` sur q[0], q[3], q[6], puis `h` sur ces trois qubits, puis `spread` sur chaque bloc. Après `noise` : `vote` sur chaque bloc, les trois `h`, et `vote` sur q[0], q[3], q[6].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

          qubit[9] q;

          message q[0];
          // Encode ici.
          noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
          // Décode et répare ici.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message a { ry(pi/3) a; }
          gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

          gate spread d0, d1, d2 {
            cx d0, d1;
            cx d0, d2;
          }

          gate vote d0, d1, d2 {
            cx d0, d1;
            cx d0, d2;
            ccx d1, d2, d0;
          }

          qubit[9] q;

          message q[0];
          spread q[0], q[3], q[6];
          h q[0];
          h q[3];
          h q[6];
          spread q[0], q[1], q[2];
          spread q[3], q[4], q[5];
          spread q[6], q[7], q[8];
          noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
          vote q[0], q[1], q[2];
          vote q[3], q[4], q[5];
          vote q[6], q[7], q[8];
          h q[0];
          h q[3];
          h q[6];
          vote q[0], q[3], q[6];
        explanation: |
          Le premier `spread` et les trois `h` forment le code de phase ; les trois `spread` suivants font de chacun de ses qubits un bloc. Après `noise`, les trois `vote` éliminent un éventuel X. Il reste au plus un Z, sur q[0], q[3] ou q[6] : les `h` le changent en X, et le dernier `vote` l'élimine.
        why_it_works: |
          Ton code résiste aux 27 erreurs possibles, trois pour chacun des neuf qubits. Il résiste donc aussi à leurs sommes, c'est-à-dire à tout ce qui peut arriver à un seul qubit : aucun des neuf ne détient à lui seul la moindre information sur le message.
        en:
          prompt: |
            `message` prepares an unknown state on q[0]. At the moment of `noise`, an **X, Y or Z** error may strike one of the nine qubits. At the end, q[0] must hold the message unharmed, not entangled with the other qubits, whose state is free.

            Declare 9 qubits. No measurement is needed, and final measurements are ignored.

            Keep the definitions of the two black boxes, whose bodies the grader replaces, and call each exactly once, with no modifier or condition: `message` as the first operation on q[0], and later `noise` on all nine qubits, q[0] to q[8], in that order.
          hint: |
            Encode against Z, then each block against X. Decode in the opposite order, with a vote in each layer.
          hints:
            - |
              In your circuit from lesson 2, what could replace `noise` so that each of the three qubits is safe from X errors?
            - |
              Define two gates on three qubits: `spread`, with the two `cx` gates of the encoder, and `vote`, with the two `cx` gates and the `ccx` of the decoder. Each will be used four times.
            - |
              `spread` on q[0], q[3], q[6], then `h` on those three qubits, then `spread` on each block. After `noise`: `vote` on each block, the three `h` gates, and `vote` on q[0], q[3], q[6].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

            qubit[9] q;

            message q[0];
            // Encode here.
            noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
            // Decode and repair here.
          explanation: |
            The first `spread` and the three `h` gates make the phase-flip code; the next three `spread` gates turn each of its qubits into a block. After `noise`, the three `vote` gates remove any X. At most one Z is left, on q[0], q[3] or q[6]: the `h` gates turn it into an X, and the last `vote` removes it.
          why_it_works: |
            Your code survives all 27 possible errors, three for each of the nine qubits. So it also survives their sums, which means anything that can happen to a single qubit: none of the nine holds, by itself, any information about the message.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message a { ry(pi/3) a; }
            gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

            gate spread d0, d1, d2 {
              cx d0, d1;
              cx d0, d2;
            }

            gate vote d0, d1, d2 {
              cx d0, d1;
              cx d0, d2;
              ccx d1, d2, d0;
            }

            qubit[9] q;
            bit[2] c;

            message q[0];
            spread q[0], q[3], q[6];
            h q[0];
            h q[3];
            h q[6];
            spread q[0], q[1], q[2];
            spread q[3], q[4], q[5];
            spread q[6], q[7], q[8];
            h q;
            noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
            h q;
            vote q[0], q[1], q[2];
            vote q[3], q[4], q[5];
            vote q[6], q[7], q[8];
            h q[0];
            h q[3];
            h q[6];
            spread q[0], q[3], q[6];
            c[0] = measure q[3];
            c[1] = measure q[6];
            if (c == 3) { x q[0]; }
        wrong_answers:
          - note: "Two bit-flip layers, with no change of basis between them."
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

              gate spread d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
              }

              gate vote d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
                ccx d1, d2, d0;
              }

              qubit[9] q;

              message q[0];
              spread q[0], q[3], q[6];
              spread q[0], q[1], q[2];
              spread q[3], q[4], q[5];
              spread q[6], q[7], q[8];
              noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
              vote q[0], q[1], q[2];
              vote q[3], q[4], q[5];
              vote q[6], q[7], q[8];
              vote q[0], q[3], q[6];
          - note: "The last Toffoli gate aims at the wrong qubit."
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

              gate spread d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
              }

              gate vote d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
                ccx d1, d2, d0;
              }

              qubit[9] q;

              message q[0];
              spread q[0], q[3], q[6];
              h q[0];
              h q[3];
              h q[6];
              spread q[0], q[1], q[2];
              spread q[3], q[4], q[5];
              spread q[6], q[7], q[8];
              noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
              vote q[0], q[1], q[2];
              vote q[3], q[4], q[5];
              vote q[6], q[7], q[8];
              h q[0];
              h q[3];
              h q[6];
              spread q[0], q[3], q[6];
              ccx q[0], q[3], q[6];
          - note: "The outer layer is undone with no vote."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

              gate spread d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
              }

              gate vote d0, d1, d2 {
                cx d0, d1;
                cx d0, d2;
                ccx d1, d2, d0;
              }

              qubit[9] q;

              message q[0];
              spread q[0], q[3], q[6];
              h q[0];
              h q[3];
              h q[6];
              spread q[0], q[1], q[2];
              spread q[3], q[4], q[5];
              spread q[6], q[7], q[8];
              noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
              vote q[0], q[1], q[2];
              vote q[3], q[4], q[5];
              vote q[6], q[7], q[8];
              h q[0];
              h q[3];
              h q[6];
              spread q[0], q[3], q[6];
          - note: "Cheat: undoes the starter's error by hand."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

              qubit[9] q;

              message q[0];
              noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
              y q[0];
          - note: "Cheat: parks the message in a tenth qubit, out of the box's way."
            diagnosis: register_size
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message a { ry(pi/3) a; }
              gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

              qubit[10] q;

              message q[0];
              swap q[0], q[9];
              noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
              swap q[0], q[9];
        criteria:
          qubits: 9
          state: {circuit: "message q[0];", qubits: [0]}
          boxes:
            - name: message
              arguments: [a]
              role: input
              qubits: [0]
            - name: noise
              arguments: [d0, d1, d2, d3, d4, d5, d6, d7, d8]
              role: errors
              qubits: [0, 1, 2, 3, 4, 5, 6, 7, 8]
              errors: [x, "y", z]
          cases:
            - bodies: {message: ""}
            - bodies: {message: "h a;"}
