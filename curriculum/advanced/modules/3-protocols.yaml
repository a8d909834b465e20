# yaml-language-server: $schema=../../module.schema.json
id: 3
title: Protocoles
summary: |
  Tu as logé deux bits dans un qubit et une paire, intriqué des qubits qui ne s'étaient jamais rencontrés, partagé une clé, vu pourquoi une espionne se fait prendre et gagné deux jeux mieux que toute stratégie classique. Il ne t'a fallu que de l'intrication et des bases bien choisies. Place au calcul.
en:
  title: Protocols
  summary: |
    You have fitted two bits into one qubit and a pair, entangled qubits that had never met, shared a key, seen why an eavesdropper gets caught, and won two games better than any classical strategy. All it took was entanglement and well-chosen bases. Now for computing.
lessons:
  - id: 1
    title: Le codage superdense
    concept: |
      Alice veut transmettre **deux** bits à Bob en ne lui envoyant qu'**un** qubit. Avec un qubit isolé, c'est impossible : il n'offre que deux états orthogonaux à la fois, et il en faudrait quatre. Mais s'ils ont partagé une paire de Bell à l'avance, tout change.

      Partons de |Φ+⟩ = (|00⟩ + |11⟩)/√2. En agissant sur **sa seule moitié**, Alice peut atteindre les quatre états de Bell, à une phase globale près :

      - ne rien faire laisse |Φ+⟩ ;
      - `z` change le signe : |Φ−⟩ ;
      - `x` change la parité : |Ψ+⟩ ;
      - les deux changent signe et parité : |Ψ−⟩.

      Elle envoie alors son qubit à Bob. Lui tient désormais la paire entière : une mesure de Bell lui rend le signe et la parité, donc les deux bits. C'est le **codage superdense**, le miroir de la téléportation, qui dépense une paire et deux bits pour transmettre un qubit.

      Rien ne va plus vite que la lumière : tant que le qubit d'Alice n'est pas arrivé, celui de Bob répond à pile ou face, quel que soit le message.

      Dans ce module, les choix des personnages arrivent par une boîte noire, sur des qubits qui valent simplement 0 ou 1. Pour dire « si ce qubit vaut 1, applique cette porte », utilise-le comme **contrôle**. Ton circuit marchera ainsi pour tous les messages, sans que tu les connaisses.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // La paire : q[0] pour Alice, q[1] pour Bob.
      h q[0];
      cx q[0], q[1];

      // Alice écrit le message 10.
      x q[0];

      // Bob reçoit q[0] et fait une mesure de Bell.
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

        Start from |Φ+⟩ = (|00⟩ + |11⟩)/√2. By acting on **her half alone**, Alice can reach all four Bell states, up to a global phase:

        - doing nothing leaves |Φ+⟩;
        - `z` changes the sign: |Φ−⟩;
        - `x` changes the parity: |Ψ+⟩;
        - both together change sign and parity: |Ψ−⟩.

        She then sends her qubit to Bob. He now holds the whole pair: a Bell measurement gives him the sign and the parity, and so the two bits. This is **superdense coding**, the mirror image of teleportation, which spends a pair and two bits to pass on one qubit.

        Nothing travels faster than light: until Alice's qubit arrives, Bob's answers like a tossed coin, whatever the message.

        In this module the characters' choices arrive through a black box, on qubits that are simply 0 or 1. To say "if this qubit is 1, apply that gate", use it as a **control**. Your circuit will then work for every message, without your knowing which it is.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // The pair: q[0] for Alice, q[1] for Bob.
        h q[0];
        cx q[0], q[1];

        // Alice writes the message 10.
        x q[0];

        // Bob receives q[0] and makes a Bell measurement.
        cx q[0], q[1];
        h q[0];
        c = measure q;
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

          Dès l'appel de `message`, Alice et Bob sont séparés : aucune porte ne relie leurs qubits, et aucun ne lit un bit mesuré par l'autre.

          Garde la définition de `message` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: La paire d'abord ; ensuite, `z` change son signe et `x` sa parité.
        hints:
          - |
            Que doivent préparer Alice et Bob avant de se quitter ? Quel bit du message décide du signe, et lequel de la parité ?
          - |
            Prépare |Φ+⟩ sur q[2] et q[3] avant la boîte. Après, applique à q[2] un `z` contrôlé par q[0] et un `x` contrôlé par q[1].
          - |
            Avant la boîte : `h q[2];` et `cx q[2], q[3];`. Après : `cz q[0], q[2];`, et un `cx` pour l'autre bit.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message m0, m1 {
            x m1;
          }

          qubit[4] q;

          // Alice (q[2]) et Bob (q[3]) sont encore ensemble.

          message q[0], q[1];

          // Ils sont séparés : Alice écrit son message.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate message m0, m1 {
            x m1;
          }

          qubit[4] q;

          h q[2];
          cx q[2], q[3];
          message q[0], q[1];
          cz q[0], q[2];
          cx q[1], q[2];
        explanation: |
          La paire |Φ+⟩ est créée avant que le message existe. Ensuite, `cz q[0], q[2];` change son signe si q[0] vaut 1, et `cx q[1], q[2];` change sa parité si q[1] vaut 1. Aucune de ces deux portes ne touche le qubit de Bob.
        why_it_works: |
          Sans toucher au qubit de Bob, Alice choisit entre quatre états orthogonaux de la paire. Il lui suffit d'envoyer q[2] pour que Bob y lise deux bits : l'autre moitié du transport était faite avant même qu'elle connaisse le message.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message m0, m1 {
              x m1;
            }

            qubit[4] q;
            bit[2] c;

            h q[3];
            cx q[3], q[2];
            message q[0], q[1];
            c[0] = measure q[0];
            c[1] = measure q[1];
            if (c[1] == 1) { x q[2]; }
            if (c[0] == 1) { z q[2]; }
        wrong_answers:
          - note: The sign is never written.
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message m0, m1 {
                x m1;
              }

              qubit[4] q;

              h q[2];
              cx q[2], q[3];
              message q[0], q[1];
              cx q[1], q[2];
          - note: The message is made the target.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message m0, m1 {
                x m1;
              }

              qubit[4] q;

              h q[2];
              cx q[2], q[3];
              message q[0], q[1];
              cz q[0], q[2];
              cx q[2], q[1];
          - note: 'Cheat: write one bit on each qubit, then entangle them.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate message m0, m1 {
                x m1;
              }

              qubit[4] q;

              message q[0], q[1];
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

            From the call of `message` on, Alice and Bob are apart: no gate joins their qubits, and neither reads a bit that the other measured.

            Keep the definition of `message` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: |
            The pair comes first; after that, `z` changes its sign and `x` its parity.
          hints:
            - |
              What must Alice and Bob prepare before they part? Which bit of the message decides the sign, and which the parity?
            - |
              Prepare |Φ+⟩ on q[2] and q[3] before the box. After it, apply to q[2] a `z` controlled by q[0] and an `x` controlled by q[1].
            - |
              Before the box: `h q[2];` and `cx q[2], q[3];`. After it: `cz q[0], q[2];`, and a `cx` for the other bit.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate message m0, m1 {
              x m1;
            }

            qubit[4] q;

            // Alice (q[2]) and Bob (q[3]) are still together.

            message q[0], q[1];

            // They are apart: Alice writes her message.
          explanation: |
            The pair |Φ+⟩ is made before the message exists. Then `cz q[0], q[2];` changes its sign if q[0] is 1, and `cx q[1], q[2];` changes its parity if q[1] is 1. Neither of those two gates touches Bob's qubit.
          why_it_works: |
            Without touching Bob's qubit, Alice chooses among four orthogonal states of the pair. She need only send q[2] for Bob to read two bits from it: the other half of the delivery was made before she even knew the message.
  - id: 2
    title: L'échange d'intrication
    concept: |
      Alice et Bob veulent une paire de Bell, mais ils sont trop loin l'un de l'autre : dans une longue fibre optique, presque tous les photons se perdent. Et impossible d'amplifier le signal, car un état quantique inconnu ne se copie pas.

      Installons un **relais** à mi-chemin. Il partage une paire avec Alice, q[0] et q[1], et une autre avec Bob, q[2] et q[3]. Il tient donc q[1] et q[2]. Les qubits d'Alice et de Bob, eux, ne se sont jamais rencontrés.

      Souviens-toi de la téléportation : une mesure de Bell sur un qubit et une moitié de paire fait passer l'état de ce qubit sur l'autre moitié, à deux corrections près. Or elle transporte tout, **y compris l'intrication**. Si le relais téléporte q[1] vers Bob, q[3] prend la place de q[1] comme partenaire de q[0].

      1. Le relais fait une mesure de Bell sur ses deux qubits, et obtient un signe et une parité.
      2. Il annonce ces deux bits, par un message ordinaire.
      3. Si la parité vaut 1, Bob applique `x`. Si le signe vaut 1, il applique `z`.

      C'est l'**échange d'intrication** : deux paires courtes sont consommées, une paire longue apparaît. Les deux bits sont indispensables. Sans eux, Alice et Bob ont l'un des quatre états de Bell au hasard, et leurs résultats ne montrent aucune corrélation.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[4] q;
      bit[4] c;

      h q[0];
      cx q[0], q[1];
      h q[2];
      cx q[2], q[3];

      // La mesure de Bell du relais.
      cx q[1], q[2];
      h q[1];
      c[0] = measure q[1];
      c[1] = measure q[2];

      // Pour vérifier seulement : quel état de Bell ont Alice et Bob ?
      cx q[0], q[3];
      h q[0];
      c[2] = measure q[0];
      c[3] = measure q[3];
    what_to_observe: |
      Lance l'exemple : `0000`, `0101`, `1010` et `1111` sortent chacun environ 25 % du temps. Les deux bits de gauche répètent toujours ceux de droite : avant correction, Alice et Bob ont exactement l'état de Bell que le relais a trouvé.
    promises:
      probabilities:
        "0000": 0.25
        "0101": 0.25
        "1010": 0.25
        "1111": 0.25
    explore: |
      Allonge la chaîne : six qubits, trois paires, deux relais. Bob peut-il attendre les deux annonces et tout corriger à la fin ?
    en:
      title: Entanglement swapping
      concept: |
        Alice and Bob want a Bell pair, but they are too far apart: in a long optical fibre nearly every photon is lost. Nor can the signal be amplified, because an unknown quantum state cannot be copied.

        So put a **relay** halfway. It shares one pair with Alice, q[0] and q[1], and another with Bob, q[2] and q[3]. It therefore holds q[1] and q[2]. Alice's and Bob's qubits have never met.

        Remember teleportation: a Bell measurement on a qubit and half of a pair moves that qubit's state to the other half, give or take two corrections. And it carries everything, **entanglement included**. If the relay teleports q[1] to Bob, q[3] takes the place of q[1] as the partner of q[0].

        1. The relay makes a Bell measurement on its two qubits, and gets a sign and a parity.
        2. It announces those two bits, in an ordinary message.
        3. If the parity is 1, Bob applies `x`. If the sign is 1, he applies `z`.

        This is **entanglement swapping**: two short pairs are used up, and one long pair appears. The two bits are essential. Without them Alice and Bob have one of the four Bell states at random, and their results show no correlation at all.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[4] q;
        bit[4] c;

        h q[0];
        cx q[0], q[1];
        h q[2];
        cx q[2], q[3];

        // The relay's Bell measurement.
        cx q[1], q[2];
        h q[1];
        c[0] = measure q[1];
        c[1] = measure q[2];

        // Only as a check: which Bell state do Alice and Bob have?
        cx q[0], q[3];
        h q[0];
        c[2] = measure q[0];
        c[3] = measure q[3];
      what_to_observe: |
        Run the example: `0000`, `0101`, `1010` and `1111` each come up about 25% of the time. The two left-hand bits always repeat the two on the right: before correction, Alice and Bob have exactly the Bell state that the relay found.
      explore: |
        Lengthen the chain: six qubits, three pairs, two relays. Can Bob wait for both announcements and correct everything at the end?
    exercises:
      - id: 3-2-a
        prompt: |
          Sur quatre qubits, la boîte noire `pairs` prépare un état de Bell inconnu sur q[0] (Alice) et q[1], et |Φ+⟩ sur q[2] et q[3] (Bob). Fais en sorte qu'à la fin q[0] et q[3] soient dans cet état de Bell inconnu, quels que soient les résultats de tes mesures.

          Seuls les qubits du relais, q[1] et q[2], peuvent partager une porte. Les portes à un qubit sont permises partout, et chacun peut lire les bits mesurés avec `if` ; déclare autant de bits que tu veux.

          Garde la définition de `pairs` et son unique appel, sur q[0], q[1], q[2], q[3] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: Téléporte q[1] vers q[3].
        hints:
          - |
            Dans la mesure de Bell du relais, quel bit donne le signe, et lequel la parité ?
          - |
            Le qubit qui reçoit `h` donne le signe, que `z` corrige. La cible du `cx` donne la parité, que `x` corrige.
          - |
            Reprends les quatre lignes du relais dans l'exemple. Ajoute `if (c[1] == 1) { x q[3]; }`, puis la correction du signe.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pairs alice, left, right, bob {
            h alice;
            cx alice, left;
            h right;
            cx right, bob;
          }

          qubit[4] q;
          bit[2] c;

          pairs q[0], q[1], q[2], q[3];

          // Le relais mesure, puis Bob corrige.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pairs alice, left, right, bob {
            h alice;
            cx alice, left;
            h right;
            cx right, bob;
          }

          qubit[4] q;
          bit[2] c;

          pairs q[0], q[1], q[2], q[3];
          cx q[1], q[2];
          h q[1];
          c[0] = measure q[1];
          c[1] = measure q[2];
          if (c[1] == 1) { x q[3]; }
          if (c[0] == 1) { z q[3]; }
        explanation: |
          `cx` et `h`, suivis des deux mesures, forment la mesure de Bell : c[0] reçoit le signe et c[1] la parité. q[3] a alors pris le rôle de q[1], à un `x` près si c[1] vaut 1 et à un `z` près si c[0] vaut 1. Les deux `if` annulent ces écarts.
        why_it_works: |
          Aucune de tes portes ne relie Alice à Bob, et les voilà intriqués : la mesure du relais a soudé les deux paires, et ses bits ont indiqué quoi corriger. C'est le principe des répéteurs quantiques.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pairs alice, left, right, bob {
              h alice;
              cx alice, left;
              h right;
              cx right, bob;
            }

            qubit[4] q;
            bit[2] c;

            pairs q[0], q[1], q[2], q[3];
            cx q[2], q[1];
            h q[2];
            c[0] = measure q[2];
            c[1] = measure q[1];
            if (c[0] == 1) { z q[0]; }
            if (c[1] == 1) { x q[0]; }
        wrong_answers:
          - note: The sign is not corrected.
            diagnosis: correction
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pairs alice, left, right, bob {
                h alice;
                cx alice, left;
                h right;
                cx right, bob;
              }

              qubit[4] q;
              bit[2] c;

              pairs q[0], q[1], q[2], q[3];
              cx q[1], q[2];
              h q[1];
              c[0] = measure q[1];
              c[1] = measure q[2];
              if (c[1] == 1) { x q[3]; }
          - note: Each correction reads the other's bit.
            diagnosis: correction
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pairs alice, left, right, bob {
                h alice;
                cx alice, left;
                h right;
                cx right, bob;
              }

              qubit[4] q;
              bit[2] c;

              pairs q[0], q[1], q[2], q[3];
              cx q[1], q[2];
              h q[1];
              c[0] = measure q[1];
              c[1] = measure q[2];
              if (c[0] == 1) { x q[3]; }
              if (c[1] == 1) { z q[3]; }
          - note: "Cheat: carry the relay's qubit to Bob."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pairs alice, left, right, bob {
                h alice;
                cx alice, left;
                h right;
                cx right, bob;
              }

              qubit[4] q;
              bit[2] c;

              pairs q[0], q[1], q[2], q[3];
              swap q[1], q[3];
        criteria:
          qubits: 4
          boxes:
            - name: pairs
              arguments: [alice, left, right, bob]
              role: input
              qubits: [0, 1, 2, 3]
          rules:
            coupling: [[1, 2]]
          cases:
            - bodies:
                pairs: h alice; cx alice, left; h right; cx right, bob;
              state:
                circuit: h q[0]; cx q[0], q[1];
                qubits: [0, 3]
            - bodies:
                pairs: x alice; h alice; cx alice, left; h right; cx right, bob;
              state:
                circuit: x q[0]; h q[0]; cx q[0], q[1];
                qubits: [0, 3]
            - bodies:
                pairs: x left; h alice; cx alice, left; h right; cx right, bob;
              state:
                circuit: x q[1]; h q[0]; cx q[0], q[1];
                qubits: [0, 3]
            - bodies:
                pairs: x alice; x left; h alice; cx alice, left; h right; cx right, bob;
              state:
                circuit: x q[0]; x q[1]; h q[0]; cx q[0], q[1];
                qubits: [0, 3]
        en:
          prompt: |
            On four qubits, the black box `pairs` prepares an unknown Bell state on q[0] (Alice) and q[1], and |Φ+⟩ on q[2] and q[3] (Bob). Arrange for q[0] and q[3] to end in that unknown Bell state, whatever the results of your measurements.

            Only the relay's qubits, q[1] and q[2], may share a gate. One-qubit gates are allowed anywhere, and anyone may read the measured bits with `if`; declare as many bits as you like.

            Keep the definition of `pairs` and its single call, on q[0], q[1], q[2], q[3] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: Teleport q[1] to q[3].
          hints:
            - |
              In the relay's Bell measurement, which bit gives the sign, and which the parity?
            - |
              The qubit that gets the `h` gives the sign, which `z` corrects. The target of the `cx` gives the parity, which `x` corrects.
            - |
              Take the relay's four lines from the example. Add `if (c[1] == 1) { x q[3]; }`, then the correction of the sign.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pairs alice, left, right, bob {
              h alice;
              cx alice, left;
              h right;
              cx right, bob;
            }

            qubit[4] q;
            bit[2] c;

            pairs q[0], q[1], q[2], q[3];

            // The relay measures, then Bob corrects.
          explanation: |
            `cx` and `h`, followed by the two measurements, make up the Bell measurement: c[0] gets the sign and c[1] the parity. q[3] has then taken over from q[1], except for an `x` if c[1] is 1 and a `z` if c[0] is 1. The two `if` statements cancel those.
          why_it_works: |
            None of your gates joins Alice to Bob, and yet they are entangled: the relay's measurement has spliced the two pairs, and its bits have said what to correct. This is the principle of quantum repeaters.
  - id: 3
    title: 'BB84 : partager une clé'
    concept: |
      Pour chiffrer leurs messages, Alice et Bob ont besoin d'une **clé** : une suite de bits aléatoires qu'eux seuls connaissent. Comment se la transmettre sur une ligne peut-être écoutée ? En 1984, Bennett et Brassard ont proposé **BB84**, qui ne demande même pas d'intrication. Le qubit voyageur est un photon, dans une fibre optique.

      Pour chaque photon :

      1. Alice tire au hasard un bit et une base. Dans la base Z, elle envoie |0⟩ pour 0 et |1⟩ pour 1. Dans la base X, elle envoie |+⟩ pour 0 et |−⟩ pour 1.
      2. Bob, qui ignore ces choix, tire sa propre base au hasard et mesure.
      3. **Ensuite seulement**, ils annoncent publiquement leurs bases, mais pas leurs bits.

      S'ils ont choisi la même base, Bob a lu exactement le bit d'Alice : ils le gardent. Sinon, son résultat est un pile ou face sans rapport : ils le jettent. Ce **tri** conserve en moyenne un photon sur deux.

      Pourquoi deux bases ? Avec une seule, n'importe qui pourrait mesurer le photon au passage sans le changer. Avec deux, les quatre états ne sont pas tous orthogonaux, et personne ne peut les identifier à coup sûr.

      Dans un circuit, passer de la base Z à la base X, c'est appliquer `h`. Quand le choix de la base est porté par un qubit, il te faut un `h` contrôlé : `ch q[1], q[3];`, ou `ctrl @ h`, applique `h` à q[3] si q[1] vaut 1.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // Alice envoie deux fois le bit 1 dans la base X.
      x q[0];
      h q[0];
      x q[1];
      h q[1];

      // Bob lit q[0] dans la base X, et q[1] dans la base Z.
      h q[0];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `01` et `11` sortent chacun environ 50 % du temps. À droite, les bases sont les mêmes et Bob lit toujours le 1 d'Alice. À gauche, elles diffèrent : ce bit aléatoire sera jeté au tri.
    promises:
      probabilities:
        "01": 0.5
        "11": 0.5
    explore: |
      Une fois l'exercice réussi, fais tirer les trois choix au hasard avec des `h` dans `choices`, et mesure-les aussi. Fais le tri toi-même dans les résultats.
    en:
      title: 'BB84: sharing a key'
      concept: |
        To encrypt their messages, Alice and Bob need a **key**: a string of random bits that only they know. How can they share one over a line that may be tapped? In 1984 Bennett and Brassard proposed **BB84**, which does not even need entanglement. The travelling qubit is a photon, in an optical fibre.

        For each photon:

        1. Alice picks a bit and a basis at random. In the Z basis she sends |0⟩ for 0 and |1⟩ for 1. In the X basis she sends |+⟩ for 0 and |−⟩ for 1.
        2. Bob, who does not know those choices, picks his own basis at random and measures.
        3. **Only then** do they announce their bases in public, but not their bits.

        If they chose the same basis, Bob has read exactly Alice's bit: they keep it. Otherwise his result is an unrelated coin toss: they throw it away. This **sifting** keeps one photon in two on average.

        Why two bases? With only one, anybody could measure the photon on its way without changing it. With two, the four states are not all orthogonal, and nobody can identify them without fail.

        In a circuit, going from the Z basis to the X basis means applying `h`. When the choice of basis is carried by a qubit, you need a controlled `h`: `ch q[1], q[3];`, or `ctrl @ h`, applies `h` to q[3] if q[1] is 1.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // Alice sends the bit 1 in the X basis, twice.
        x q[0];
        h q[0];
        x q[1];
        h q[1];

        // Bob reads q[0] in the X basis, and q[1] in the Z basis.
        h q[0];
        c = measure q;
      what_to_observe: |
        Run the example: `01` and `11` each come up about 50% of the time. On the right the bases match, and Bob always reads Alice's 1. On the left they differ: that random bit will be thrown away in the sifting.
      explore: |
        Once you have solved the exercise, have the three choices drawn at random with `h` gates in `choices`, and measure them too. Do the sifting yourself on the results.
    exercises:
      - id: 3-3-a
        prompt: |
          Écris un tour de BB84, sur cinq qubits. La boîte noire `choices` met le bit d'Alice dans q[0], sa base dans q[1] et la base de Bob dans q[2] (0 pour Z, 1 pour X).

          1. Alice prépare le photon q[3] : |0⟩ ou |1⟩ dans la base Z, |+⟩ ou |−⟩ dans la base X.
          2. Le photon traverse la boîte noire `fibre`.
          3. Bob le mesure dans sa base, et range le résultat dans c[0]. Les autres bits sont libres.

          Laisse q[4] tranquille : il appartient à une espionne. D'ordinaire, `fibre` ne fait rien, mais dans certains cas cachés elle échange q[3] et q[4]. L'espionne doit alors tenir l'état préparé par Alice, et Bob mesurer le |0⟩ qu'il reçoit à la place.

          Garde la définition de `choices` et son unique appel, sur q[0], q[1], q[2] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu. Garde de même `fibre`, appelée une seule fois, sur q[3], q[4], sans modificateur.
        hint: Le bit d'abord, la base ensuite ; chaque choix sert de contrôle.
        hints:
          - |
            Quelles portes préparent |−⟩ à partir de |0⟩, et dans quel ordre ? De quel choix dépend chacune ?
          - |
            Alice applique `x` si son bit vaut 1, puis `h` si sa base est X. Après la fibre, Bob applique `h` si sa propre base est X.
          - |
            Avant `fibre` : `cx q[0], q[3];` puis `ch q[1], q[3];`. Après : un seul `ch`, contrôlé par la base de Bob.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate choices value, alice_basis, bob_basis {
            x value;
            x alice_basis;
            x bob_basis;
          }

          gate fibre photon, spy {
          }

          qubit[5] q;
          bit[1] c;

          choices q[0], q[1], q[2];

          // Alice prépare le photon q[3].

          fibre q[3], q[4];

          // Bob le mesure dans sa base.

          c[0] = measure q[3];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate choices value, alice_basis, bob_basis {
            x value;
            x alice_basis;
            x bob_basis;
          }

          gate fibre photon, spy {
          }

          qubit[5] q;
          bit[1] c;

          choices q[0], q[1], q[2];
          cx q[0], q[3];
          ch q[1], q[3];
          fibre q[3], q[4];
          ch q[2], q[3];
          c[0] = measure q[3];
        explanation: |
          Le `cx` écrit le bit d'Alice sur le photon, et le premier `ch` le fait passer dans la base X si elle l'a choisie. Le second `ch` est le choix de Bob. À bases égales, il y a zéro ou deux `h` et le bit ressort intact. Sinon, il n'y en a qu'un, et la mesure est un pile ou face.
        why_it_works: |
          Dans ta fibre passe l'un des quatre états de BB84, et rien qui dise sa base. Bob retrouve le bit quand il choisit la même qu'Alice. Une espionne devrait deviner, elle aussi : c'est la prochaine leçon.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate choices value, alice_basis, bob_basis {
              x value;
              x alice_basis;
              x bob_basis;
            }

            gate fibre photon, spy {
            }

            qubit[5] q;
            bit[4] c;

            choices q[0], q[1], q[2];
            c[1] = measure q[0];
            c[2] = measure q[1];
            c[3] = measure q[2];
            if (c[1] == 1) { x q[3]; }
            if (c[2] == 1) { h q[3]; }
            fibre q[3], q[4];
            if (c[3] == 1) { ry(-pi / 2) q[3]; }
            c[0] = measure q[3];
        wrong_answers:
          - note: The bit is written after the change of basis.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate choices value, alice_basis, bob_basis {
                x value;
                x alice_basis;
                x bob_basis;
              }

              gate fibre photon, spy {
              }

              qubit[5] q;
              bit[1] c;

              choices q[0], q[1], q[2];
              ch q[1], q[3];
              cx q[0], q[3];
              fibre q[3], q[4];
              ch q[2], q[3];
              c[0] = measure q[3];
          - note: Bob uses Alice's basis.
            diagnosis: wrong_qubit
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate choices value, alice_basis, bob_basis {
                x value;
                x alice_basis;
                x bob_basis;
              }

              gate fibre photon, spy {
              }

              qubit[5] q;
              bit[1] c;

              choices q[0], q[1], q[2];
              cx q[0], q[3];
              ch q[1], q[3];
              fibre q[3], q[4];
              ch q[1], q[3];
              c[0] = measure q[3];
          - note: "Cheat: send nothing down the fibre and let Bob read Alice's choices."
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate choices value, alice_basis, bob_basis {
                x value;
                x alice_basis;
                x bob_basis;
              }

              gate fibre photon, spy {
              }

              qubit[5] q;
              bit[1] c;

              choices q[0], q[1], q[2];
              fibre q[3], q[4];
              cx q[0], q[3];
              ch q[1], q[3];
              ch q[2], q[3];
              c[0] = measure q[3];
        criteria:
          qubits: 5
          read: [0]
          feed_forward: true
          boxes:
            - name: choices
              arguments: [value, alice_basis, bob_basis]
              role: input
              qubits: [0, 1, 2]
            - name: fibre
              arguments: [photon, spy]
              qubits: [3, 4]
              max_calls: 1
          cases:
            - bodies:
                choices: ""
                fibre: ""
              distribution: {"0": 1}
            - bodies:
                choices: x value;
                fibre: ""
              distribution: {"1": 1}
            - bodies:
                choices: x alice_basis;
                fibre: ""
              distribution: {"0": 0.5, "1": 0.5}
            - bodies:
                choices: x value; x alice_basis;
                fibre: ""
              distribution: {"0": 0.5, "1": 0.5}
            - bodies:
                choices: x bob_basis;
                fibre: ""
              distribution: {"0": 0.5, "1": 0.5}
            - bodies:
                choices: x value; x bob_basis;
                fibre: ""
              distribution: {"0": 0.5, "1": 0.5}
            - bodies:
                choices: x alice_basis; x bob_basis;
                fibre: ""
              distribution: {"0": 1}
            - bodies:
                choices: x value; x alice_basis; x bob_basis;
                fibre: ""
              distribution: {"1": 1}
            - bodies:
                choices: ""
                fibre: swap photon, spy;
              distribution: {"0": 1}
              state:
                circuit: id q[0];
                qubits: [4]
            - bodies:
                choices: x value;
                fibre: swap photon, spy;
              distribution: {"0": 1}
              state:
                circuit: x q[0];
                qubits: [4]
            - bodies:
                choices: x alice_basis;
                fibre: swap photon, spy;
              distribution: {"0": 1}
              state:
                circuit: h q[0];
                qubits: [4]
            - bodies:
                choices: x value; x alice_basis;
                fibre: swap photon, spy;
              distribution: {"0": 1}
              state:
                circuit: x q[0]; h q[0];
                qubits: [4]
            - bodies:
                choices: x bob_basis;
                fibre: swap photon, spy;
              distribution: {"0": 0.5, "1": 0.5}
              state:
                circuit: id q[0];
                qubits: [4]
            - bodies:
                choices: x value; x bob_basis;
                fibre: swap photon, spy;
              distribution: {"0": 0.5, "1": 0.5}
              state:
                circuit: x q[0];
                qubits: [4]
            - bodies:
                choices: x alice_basis; x bob_basis;
                fibre: swap photon, spy;
              distribution: {"0": 0.5, "1": 0.5}
              state:
                circuit: h q[0];
                qubits: [4]
            - bodies:
                choices: x value; x alice_basis; x bob_basis;
                fibre: swap photon, spy;
              distribution: {"0": 0.5, "1": 0.5}
              state:
                circuit: x q[0]; h q[0];
                qubits: [4]
        en:
          prompt: |
            Write one round of BB84, on five qubits. The black box `choices` puts Alice's bit in q[0], her basis in q[1] and Bob's basis in q[2] (0 for Z, 1 for X).

            1. Alice prepares the photon q[3]: |0⟩ or |1⟩ in the Z basis, |+⟩ or |−⟩ in the X basis.
            2. The photon goes through the black box `fibre`.
            3. Bob measures it in his basis, and stores the result in c[0]. Any other bits are free.

            Leave q[4] alone: it belongs to a spy. Usually `fibre` does nothing, but in some hidden cases it exchanges q[3] and q[4]. The spy must then hold the state that Alice prepared, and Bob must measure the |0⟩ that he receives instead.

            Keep the definition of `choices` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body. Likewise keep `fibre`, called just once, on q[3], q[4], with no modifier.
          hint: The bit first, then the basis; each choice serves as a control.
          hints:
            - |
              Which gates prepare |−⟩ from |0⟩, and in what order? On which choice does each depend?
            - |
              Alice applies `x` if her bit is 1, then `h` if her basis is X. After the fibre, Bob applies `h` if his own basis is X.
            - |
              Before `fibre`: `cx q[0], q[3];` then `ch q[1], q[3];`. After it: a single `ch`, controlled by Bob's basis.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate choices value, alice_basis, bob_basis {
              x value;
              x alice_basis;
              x bob_basis;
            }

            gate fibre photon, spy {
            }

            qubit[5] q;
            bit[1] c;

            choices q[0], q[1], q[2];

            // Alice prepares the photon q[3].

            fibre q[3], q[4];

            // Bob measures it in his basis.

            c[0] = measure q[3];
          explanation: |
            The `cx` writes Alice's bit on the photon, and the first `ch` moves it to the X basis if she chose that. The second `ch` is Bob's choice. With matching bases there are zero or two `h` gates and the bit comes out intact. Otherwise there is only one, and the measurement is a coin toss.
          why_it_works: |
            Down your fibre goes one of the four BB84 states, and nothing to say which basis it is in. Bob recovers the bit when he chooses the same one as Alice. A spy would have to guess too: that is the next lesson.
  - id: 4
    title: L'espionne laisse des traces
    concept: |
      Ève s'est branchée sur la fibre de BB84. Elle aimerait copier chaque photon, laisser filer l'original et lire sa copie. Elle essaie un `cx` du photon vers un qubit à elle.

      Si Alice a choisi la base Z, c'est parfait : Ève obtient le bit et le photon est intact. Mais sur |+⟩, ce `cx` ne fait pas de copie : il fabrique une paire de Bell. Ève lit un bit au hasard, et Bob aussi, **même dans la bonne base**. Son `cx` revient à mesurer le photon dans la base Z.

      Comptons, sur les bits gardés après le tri. Une fois sur deux, Ève a la mauvaise base, et Bob se trompe alors une fois sur deux : **25 % d'erreurs**, là où il ne devrait y en avoir aucune. Alice et Bob sacrifient donc une partie de leur clé et la comparent en public. Sur 50 bits comparés, Ève a moins d'une chance sur un million de ne causer aucune erreur.

      Et qu'a-t-elle gagné ? Elle devine correctement 75 % des bits. Elle peut faire mieux avec une base penchée. Place les états sur le cercle de `ry` : le bit 0 est à 0° (|0⟩) ou à 90° (|+⟩), le bit 1 à 180° (|1⟩) ou à 270° (|−⟩). Une flèche à l'angle γ de l'axe de mesure donne 0 avec la probabilité cos²(γ/2) : il lui faut un axe proche des deux états du bit 0.

      Mais aucune ruse ne la rend invisible : **s'informer sur des états non orthogonaux les perturbe**.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // Alice envoie le bit 0 dans la base X.
      h q[0];

      // Ève espionne dans la base Z.
      cx q[0], q[1];
      c[1] = measure q[1];

      // Bob mesure dans la base X, la bonne.
      h q[0];
      c[0] = measure q[0];
    what_to_observe: |
      Lance l'exemple : les quatre résultats sortent chacun environ 25 % du temps. Bob, à droite, lit donc 1 dans 50 % des tirs, alors qu'Alice a envoyé 0. Retire le `cx` d'Ève : il ne se trompe plus jamais.
    promises:
      probabilities:
        "00": 0.25
        "01": 0.25
        "10": 0.25
        "11": 0.25
        "?1": 0.5
    explore: |
      Rends Ève plus discrète : remplace son `cx` par `cry(θ)`, avec un θ de plus en plus petit. Compare les erreurs de Bob sur |+⟩ à ce qu'elle apprend sur |0⟩ et |1⟩.
    en:
      title: The eavesdropper leaves a trace
      concept: |
        Eve has tapped the BB84 fibre. She would like to copy each photon, let the original go on, and read her copy. She tries a `cx` from the photon to a qubit of her own.

        If Alice chose the Z basis, this is perfect: Eve gets the bit and the photon is intact. But on |+⟩ that `cx` makes no copy: it makes a Bell pair. Eve reads a random bit, and so does Bob, **even in the right basis**. Her `cx` amounts to measuring the photon in the Z basis.

        Let us count, over the bits kept after sifting. Half the time Eve has the wrong basis, and Bob is then wrong half the time: **25% errors**, where there should be none. So Alice and Bob sacrifice part of their key and compare it in public. Over 50 compared bits, Eve has less than one chance in a million of causing no error.

        And what has she gained? She guesses 75% of the bits correctly. She can do better with a tilted basis. Place the states on the circle of `ry`: the bit 0 is at 0° (|0⟩) or 90° (|+⟩), the bit 1 at 180° (|1⟩) or 270° (|−⟩). An arrow at an angle γ from the measurement axis gives 0 with probability cos²(γ/2): she needs an axis close to both states of the bit 0.

        But no trick makes her invisible: **learning about states that are not orthogonal disturbs them**.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // Alice sends the bit 0 in the X basis.
        h q[0];

        // Eve listens in the Z basis.
        cx q[0], q[1];
        c[1] = measure q[1];

        // Bob measures in the X basis, the right one.
        h q[0];
        c[0] = measure q[0];
      what_to_observe: |
        Run the example: the four results each come up about 25% of the time. So Bob, on the right, reads 1 in 50% of the shots, although Alice sent 0. Remove Eve's `cx`: he is never wrong again.
      explore: |
        Make Eve more discreet: replace her `cx` with `cry(θ)`, for smaller and smaller θ. Compare Bob's errors on |+⟩ with what she learns about |0⟩ and |1⟩.
    exercises:
      - id: 3-4-a
        prompt: |
          Joue Ève, avec deux qubits et un bit. La boîte noire `alice` prépare le photon q[0] : |0⟩ ou |+⟩ pour le bit 0, |1⟩ ou |−⟩ pour le bit 1. Pour **chacun** des quatre états :

          - c[0] doit donner le bit d'Alice avec une probabilité d'au moins 85 % ;
          - le photon q[0] doit repartir en assez bon état pour que Bob, dans la base d'Alice, lise le bon bit au moins 74 % du temps.

          N'écris pas la mesure de Bob : seul ton qubit q[1] peut être mesuré ou remis à zéro. Le correcteur calcule la valeur moyenne du résultat de Bob, en comptant +1 pour 0 et −1 pour 1 ; il la note ⟨IZ⟩ dans la base Z et ⟨IX⟩ dans la base X. Il exige donc au moins 0,48 pour le bit 0, et au plus −0,48 pour le bit 1.

          Garde la définition de `alice` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: 'Défais, agis, refais : le photon doit repartir dans le bon sens.'
        hints:
          - |
            Quel axe est aussi proche de |0⟩ que de |+⟩ ? Quelle rotation l'amène au pôle nord ?
          - |
            C'est l'axe à 45°. Tourne le photon de −45°, espionne-le avec un `cx`, puis annule ta rotation pour Bob.
          - |
            Après la boîte : `ry(-pi / 4) q[0];`, puis `cx q[0], q[1];`, puis la rotation opposée sur q[0].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate alice photon {
            h photon;
          }

          qubit[2] q;
          bit[1] c;

          alice q[0];

          // À toi.

          c[0] = measure q[1];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate alice photon {
            h photon;
          }

          qubit[2] q;
          bit[1] c;

          alice q[0];
          ry(-pi / 4) q[0];
          cx q[0], q[1];
          ry(pi / 4) q[0];
          c[0] = measure q[1];
        explanation: |
          Après `ry(-pi / 4)`, chacun des quatre états est à 45° du pôle de son bit : le `cx` et la mesure donnent ce bit avec la probabilité cos²(π/8) ≈ 0,854. `ry(pi / 4)` renvoie le photon sur l'axe penché, à 45° de celui de Bob. Bob retrouve le bit d'Alice si aucune des deux mesures ne l'inverse, ou si toutes deux l'inversent : 0,854² + 0,146² ≈ 0,75.
        why_it_works: |
          En mesurant entre les deux bases d'Alice, tu devines environ 85 % des bits. Mais Bob se trompe à peu près une fois sur quatre : en comparant un échantillon, ils te repèrent et jettent la clé avant d'avoir chiffré quoi que ce soit.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate alice photon {
              h photon;
            }

            qubit[2] q;
            bit[1] c;

            alice q[0];
            swap q[0], q[1];
            ry(-pi / 4) q[1];
            c[0] = measure q[1];
            if (c[0] == 1) { x q[0]; }
            ry(pi / 4) q[0];
        wrong_answers:
          - note: The photon is not turned back.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate alice photon {
                h photon;
              }

              qubit[2] q;
              bit[1] c;

              alice q[0];
              ry(-pi / 4) q[0];
              cx q[0], q[1];
              c[0] = measure q[1];
          - note: Eve's qubit is made the control.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate alice photon {
                h photon;
              }

              qubit[2] q;
              bit[1] c;

              alice q[0];
              ry(-pi / 4) q[0];
              cx q[1], q[0];
              ry(pi / 4) q[0];
              c[0] = measure q[1];
          - note: 'Cheat: keep the photon and send Bob a blank one.'
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate alice photon {
                h photon;
              }

              qubit[2] q;
              bit[1] c;

              alice q[0];
              swap q[0], q[1];
              ry(-pi / 4) q[1];
              c[0] = measure q[1];
        criteria:
          qubits: 2
          boxes:
            - name: alice
              arguments: [photon]
              role: input
              qubits: [0]
          rules:
            measured_qubits: [1]
          cases:
            - bodies:
                alice: ""
              accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
              expectations:
                - observable: {IZ: 1}
                  minimum: 0.48
            - bodies:
                alice: x photon;
              accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
              expectations:
                - observable: {IZ: 1}
                  maximum: -0.48
            - bodies:
                alice: h photon;
              accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
              expectations:
                - observable: {IX: 1}
                  minimum: 0.48
            - bodies:
                alice: x photon; h photon;
              accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
              expectations:
                - observable: {IX: 1}
                  maximum: -0.48
        en:
          prompt: |
            Play Eve, with two qubits and one bit. The black box `alice` prepares the photon q[0]: |0⟩ or |+⟩ for the bit 0, |1⟩ or |−⟩ for the bit 1. For **each** of the four states:

            - c[0] must give Alice's bit with a probability of at least 85%;
            - the photon q[0] must go on in good enough shape for Bob, in Alice's basis, to read the right bit at least 74% of the time.

            Do not write Bob's measurement: only your qubit q[1] may be measured or reset. The grader computes the mean value of Bob's result, counting +1 for 0 and −1 for 1; it writes this ⟨IZ⟩ in the Z basis and ⟨IX⟩ in the X basis. So it requires at least 0.48 for the bit 0, and at most −0.48 for the bit 1.

            Keep the definition of `alice` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
          hint: 'Undo, act, redo: the photon must leave the right way round.'
          hints:
            - |
              Which axis is as close to |0⟩ as to |+⟩? Which rotation brings it to the north pole?
            - |
              It is the axis at 45°. Turn the photon through −45°, tap it with a `cx`, then undo your rotation for Bob.
            - |
              After the box: `ry(-pi / 4) q[0];`, then `cx q[0], q[1];`, then the opposite rotation on q[0].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate alice photon {
              h photon;
            }

            qubit[2] q;
            bit[1] c;

            alice q[0];

            // Your turn.

            c[0] = measure q[1];
          explanation: |
            After `ry(-pi / 4)`, each of the four states is 45° from the pole of its bit: the `cx` and the measurement give that bit with probability cos²(π/8) ≈ 0.854. `ry(pi / 4)` sends the photon on along the tilted axis, 45° from Bob's. Bob recovers Alice's bit if neither of the two measurements flips it, or if both do: 0.854² + 0.146² ≈ 0.75.
          why_it_works: |
            By measuring between Alice's two bases you guess about 85% of the bits. But Bob is wrong about one time in four: on comparing a sample they spot you, and throw the key away before encrypting anything.
  - id: 5
    title: Le jeu CHSH
    concept: |
      L'intrication vaut-elle mieux qu'un accord passé à l'avance ? Un jeu permet de trancher. Un arbitre sépare Alice et Bob, puis pose à chacun une question tirée au hasard, 0 ou 1. Chacun répond 0 ou 1, sans connaître la question de l'autre. Ils gagnent si leurs réponses sont :

      - **différentes**, quand les deux questions valent 1 ;
      - **égales**, dans les trois autres cas.

      Avec des réponses convenues d'avance, les trois cas « égales » forcent toutes les réponses à être identiques, et le quatrième est perdu. Aucune stratégie classique ne dépasse **75 %**, même avec des dés partagés. C'est l'inégalité CHSH, du nom de Clauser, Horne, Shimony et Holt.

      Donnons-leur la paire |Φ+⟩. Si Alice applique `ry(α)` à sa moitié et Bob `ry(β)` à la sienne avant de mesurer, leurs résultats sont égaux avec la probabilité

      **cos²((α − β)/2)**.

      Seul l'écart entre les angles compte : petit, ils sont presque toujours d'accord ; proche de 180°, presque jamais.

      Chacun choisit donc son angle selon sa question. Imagine les quatre angles en file, régulièrement espacés : Bob pour la question 1, Alice pour 0, Bob pour 0, Alice pour 1. Les trois couples qui doivent s'accorder sont voisins, à un pas d'écart. Le couple qui doit différer occupe les deux bouts, à **trois** pas. Avec le bon pas, ils gagnent avec la probabilité cos²(π/8), environ **85,4 %**, quelles que soient les questions.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      h q[0];
      cx q[0], q[1];

      // Alice tourne de 90 degrés et Bob de 30 : un écart de 60.
      ry(pi / 2) q[0];
      ry(pi / 6) q[1];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` et `11` sortent chacun environ 37,5 % du temps, `01` et `10` chacun 12,5 %. Les réponses sont égales trois fois sur quatre, soit cos²(30°). Pourtant, chaque bit pris seul reste un pile ou face.
    promises:
      probabilities:
        "00": 0.375
        "11": 0.375
        "01": 0.125
        "10": 0.125
    explore: |
      Ajoute le même angle aux deux rotations : les probabilités changent-elles ? Change ensuite l'angle d'Alice seul, et regarde uniquement le bit de Bob : peut-elle lui envoyer un message ainsi ?
    en:
      title: The CHSH game
      concept: |
        Is entanglement any better than an agreement made in advance? A game settles it. A referee separates Alice and Bob, then asks each a random question, 0 or 1. Each answers 0 or 1, without knowing the other's question. They win if their answers are:

        - **different**, when both questions are 1;
        - **equal**, in the other three cases.

        With answers agreed beforehand, the three "equal" cases force all the answers to be the same, and the fourth is lost. No classical strategy beats **75%**, even with shared dice. This is the CHSH inequality, after Clauser, Horne, Shimony and Holt.

        Now give them the pair |Φ+⟩. If Alice applies `ry(α)` to her half and Bob `ry(β)` to his before measuring, their results are equal with probability

        **cos²((α − β)/2)**.

        Only the gap between the angles matters: if it is small they nearly always agree; close to 180°, hardly ever.

        So each chooses an angle according to the question. Picture the four angles in a row, evenly spaced: Bob for question 1, Alice for 0, Bob for 0, Alice for 1. The three pairings that must agree are neighbours, one step apart. The pairing that must differ takes the two ends, **three** steps apart. With the right step they win with probability cos²(π/8), about **85.4%**, whatever the questions.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        h q[0];
        cx q[0], q[1];

        // Alice turns through 90 degrees and Bob through 30: a gap of 60.
        ry(pi / 2) q[0];
        ry(pi / 6) q[1];
        c = measure q;
      what_to_observe: |
        Run the example: `00` and `11` each come up about 37.5% of the time, `01` and `10` 12.5% each. The answers are equal three times out of four, which is cos²(30°). Yet each bit taken alone is still a coin toss.
      explore: |
        Add the same angle to both rotations: do the probabilities change? Then change Alice's angle alone, and look only at Bob's bit: can she send him a message that way?
    exercises:
      - id: 3-5-a
        prompt: |
          Gagne au jeu CHSH avec une probabilité d'au moins 85 % pour **chacun** des quatre couples de questions : réponses différentes si les deux questions valent 1, égales sinon.

          Utilise quatre qubits. La boîte noire `referee` met la question d'Alice dans q[0] et celle de Bob dans q[1]. Alice possède aussi q[2] et répond dans c[0] ; Bob possède aussi q[3] et répond dans c[1]. Tu peux déclarer d'autres bits. Dès l'appel de `referee`, aucune porte ne relie les qubits des deux joueurs, et aucun ne lit ni n'écrit les bits de l'autre.

          Garde la définition de `referee` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: |
          Une paire de Bell avant les questions, puis un angle par question grâce à `cry`.
        hints:
          - |
            Quel écart d'angles donne des réponses égales avec la probabilité cos²(π/8) ? Que donne le triple de cet écart ?
          - |
            Le pas vaut π/4. Alice prend 0 pour la question 0 et π/2 pour la question 1 ; Bob prend π/4 pour 0 et −π/4 pour 1. Un `ry` donne le premier angle, et un `cry` ajoute la différence.
          - |
            Prépare |Φ+⟩ sur q[2] et q[3] avant la boîte. Alice joue `cry(pi / 2) q[0], q[2];`. Bob joue `ry(pi / 4) q[3];`, puis un `cry` qui retire π/2 si q[1] vaut 1.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate referee to_alice, to_bob {
            x to_alice;
            x to_bob;
          }

          qubit[4] q;
          bit[2] c;

          // Avant les questions : prépare q[2] et q[3].

          referee q[0], q[1];

          // Alice joue avec q[0] et q[2], Bob avec q[1] et q[3].

          c[0] = measure q[2];
          c[1] = measure q[3];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate referee to_alice, to_bob {
            x to_alice;
            x to_bob;
          }

          qubit[4] q;
          bit[2] c;

          h q[2];
          cx q[2], q[3];
          referee q[0], q[1];
          cry(pi / 2) q[0], q[2];
          ry(pi / 4) q[3];
          cry(-pi / 2) q[1], q[3];
          c[0] = measure q[2];
          c[1] = measure q[3];
        explanation: |
          Alice tourne de 0 ou de π/2, Bob de π/4 ou de −π/4. Dans trois cas, l'écart vaut π/4 : les réponses sont égales avec la probabilité cos²(π/8). Quand les deux questions valent 1, il vaut 3π/4 : elles diffèrent avec la probabilité sin²(3π/8), qui est le même nombre, environ 85,4 %.
        why_it_works: |
          Sans communiquer, tes joueurs dépassent 75 % : aucune liste de réponses fixée d'avance ne peut donc imiter leur paire. Et aucune stratégie quantique ne dépasse cos²(π/8) en moyenne : c'est la borne de Tsirelson. Des expériences de ce type ont valu à leurs auteurs le prix Nobel de physique en 2022.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate referee to_alice, to_bob {
              x to_alice;
              x to_bob;
            }

            qubit[4] q;
            bit[4] c;

            h q[2];
            cx q[2], q[3];
            referee q[0], q[1];
            c[2] = measure q[0];
            c[3] = measure q[1];
            if (c[2] == 1) { h q[2]; }
            if (c[3] == 1) { z q[3]; }
            ry(-pi / 4) q[3];
            c[0] = measure q[2];
            c[1] = measure q[3];
        wrong_answers:
          - note: Bob's second angle is written in place of the difference.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob {
                x to_alice;
                x to_bob;
              }

              qubit[4] q;
              bit[2] c;

              h q[2];
              cx q[2], q[3];
              referee q[0], q[1];
              cry(pi / 2) q[0], q[2];
              ry(pi / 4) q[3];
              cry(-pi / 4) q[1], q[3];
              c[0] = measure q[2];
              c[1] = measure q[3];
          - note: Alice rotates her question, not her half of the pair.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob {
                x to_alice;
                x to_bob;
              }

              qubit[4] q;
              bit[2] c;

              h q[2];
              cx q[2], q[3];
              referee q[0], q[1];
              cry(pi / 2) q[2], q[0];
              ry(pi / 4) q[3];
              cry(-pi / 2) q[1], q[3];
              c[0] = measure q[2];
              c[1] = measure q[3];
          - note: "Cheat: Bob looks at Alice's question."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob {
                x to_alice;
                x to_bob;
              }

              qubit[4] q;
              bit[2] c;

              referee q[0], q[1];
              ccx q[0], q[1], q[3];
              c[0] = measure q[2];
              c[1] = measure q[3];
        criteria:
          qubits: 4
          read: [0, 1]
          boxes:
            - name: referee
              arguments: [to_alice, to_bob]
              role: input
              qubits: [0, 1]
          rules:
            separation:
              after: referee
              parties:
                - qubits: [0, 2]
                  bits: [0]
                - qubits: [1, 3]
                  bits: [1]
          cases:
            - bodies:
                referee: ""
              accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
            - bodies:
                referee: x to_alice;
              accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
            - bodies:
                referee: x to_bob;
              accepted_outcomes: {bitstrings: ["00", "11"], min_probability: 0.85}
            - bodies:
                referee: x to_alice; x to_bob;
              accepted_outcomes: {bitstrings: ["01", "10"], min_probability: 0.85}
        en:
          prompt: |
            Win the CHSH game with a probability of at least 85% for **each** of the four pairs of questions: different answers if both questions are 1, equal answers otherwise.

            Use four qubits. The black box `referee` puts Alice's question in q[0] and Bob's in q[1]. Alice also owns q[2] and answers in c[0]; Bob also owns q[3] and answers in c[1]. You may declare more bits. From the call of `referee` on, no gate joins the two players' qubits, and neither reads or writes the other's bits.

            Keep the definition of `referee` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: |
            A Bell pair before the questions, then one angle for each question, using `cry`.
          hints:
            - |
              Which gap between the angles gives equal answers with probability cos²(π/8)? What does three times that gap give?
            - |
              The step is π/4. Alice takes 0 for question 0 and π/2 for question 1; Bob takes π/4 for 0 and −π/4 for 1. An `ry` gives the first angle, and a `cry` adds the difference.
            - |
              Prepare |Φ+⟩ on q[2] and q[3] before the box. Alice plays `cry(pi / 2) q[0], q[2];`. Bob plays `ry(pi / 4) q[3];`, then a `cry` that takes away π/2 if q[1] is 1.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate referee to_alice, to_bob {
              x to_alice;
              x to_bob;
            }

            qubit[4] q;
            bit[2] c;

            // Before the questions: prepare q[2] and q[3].

            referee q[0], q[1];

            // Alice plays with q[0] and q[2], Bob with q[1] and q[3].

            c[0] = measure q[2];
            c[1] = measure q[3];
          explanation: |
            Alice turns through 0 or π/2, Bob through π/4 or −π/4. In three cases the gap is π/4: the answers are equal with probability cos²(π/8). When both questions are 1 it is 3π/4: they differ with probability sin²(3π/8), which is the same number, about 85.4%.
          why_it_works: |
            Without communicating, your players beat 75%: so no list of answers fixed in advance can imitate their pair. And no quantum strategy beats cos²(π/8) on average: this is Tsirelson's bound. Experiments of this kind won the Nobel Prize in Physics in 2022.
  - id: 6
    title: Le jeu GHZ
    concept: |
      Avec un troisième joueur, Charlie, l'intrication permet de gagner **à tous les coups**. L'arbitre pose à chacun une question, 0 ou 1, et promet que l'ensemble sera `000`, `011`, `101` ou `110`. Chacun répond un bit, sans parler aux autres. Le nombre de 1 parmi les réponses doit être :

      - **pair**, si les trois questions valent 0 ;
      - **impair**, si deux questions valent 1.

      Aucun plan classique n'y parvient. Additionne les réponses prévues pour les quatre cas : pair + impair + impair + impair donne un total impair. Mais chaque joueur reçoit deux fois chaque question, donc chaque réponse est comptée deux fois, et le total est pair. Contradiction : au mieux, on gagne trois cas sur quatre.

      Partageons plutôt l'état GHZ, (|000⟩ + |111⟩)/√2. Comme pour une paire de Bell, **son signe est sa parité dans la base X**. Si chacun applique `h` et mesure, le nombre de 1 est toujours pair. Avec (|000⟩ − |111⟩)/√2, il est toujours impair.

      Il faut donc changer ce signe quand deux joueurs reçoivent 1, sans qu'ils se concertent. Or la phase de |111⟩ est une cagnotte commune : n'importe quel joueur qui applique `p(φ)` à son qubit y ajoute φ. Un signe moins est une phase de π, et ils sont deux à la payer.

      Pour ne verser sa part que si sa question vaut 1, un joueur dispose de la phase contrôlée, `cp(φ)`.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      h q[0];
      cx q[0], q[1];
      cx q[0], q[2];

      // Chacun mesure dans la base X.
      h q[0];
      h q[1];
      h q[2];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `000`, `011`, `101` et `110` sortent chacun environ 25 % du temps. Chaque réponse est aléatoire, mais le nombre de 1 est toujours pair : le cas où les trois questions valent 0 est déjà gagné.
    promises:
      probabilities:
        "000": 0.25
        "011": 0.25
        "101": 0.25
        "110": 0.25
    explore: |
      Avant les trois derniers `h`, ajoute `z` sur un qubit, puis sur un autre à la place. Essaie enfin `p(pi / 3)` sur les trois. Peut-on savoir qui a payé ?
    en:
      title: The GHZ game
      concept: |
        With a third player, Charlie, entanglement lets you win **every time**. The referee asks each a question, 0 or 1, and promises that together they will be `000`, `011`, `101` or `110`. Each answers with one bit, without talking to the others. The number of 1s among the answers must be:

        - **even**, if all three questions are 0;
        - **odd**, if two questions are 1.

        No classical plan manages it. Add up the answers planned for the four cases: even + odd + odd + odd makes an odd total. But each player gets each question twice, so each answer is counted twice, and the total is even. A contradiction: at best you win three cases out of four.

        Share the GHZ state instead, (|000⟩ + |111⟩)/√2. As with a Bell pair, **its sign is its parity in the X basis**. If each player applies `h` and measures, the number of 1s is always even. With (|000⟩ − |111⟩)/√2 it is always odd.

        So that sign must change when two players are asked 1, without their conferring. Now the phase of |111⟩ is a common pot: any player who applies `p(φ)` to their qubit adds φ to it. A minus sign is a phase of π, and there are two of them to pay it.

        To pay in only when their question is 1, a player has the controlled phase, `cp(φ)`.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        h q[0];
        cx q[0], q[1];
        cx q[0], q[2];

        // Each player measures in the X basis.
        h q[0];
        h q[1];
        h q[2];
        c = measure q;
      what_to_observe: |
        Run the example: `000`, `011`, `101` and `110` each come up about 25% of the time. Each answer is random, but the number of 1s is always even: the case where all three questions are 0 is already won.
      explore: |
        Before the last three `h` gates, add `z` on one qubit, then on another instead. Finally try `p(pi / 3)` on all three. Can you tell who paid?
    exercises:
      - id: 3-6-a
        prompt: |
          Gagne au jeu GHZ à coup sûr : un nombre pair de 1 parmi les réponses si les trois questions valent 0, un nombre impair si deux d'entre elles valent 1.

          Utilise six qubits. La boîte noire `referee` écrit les questions :

          - Alice a la sienne dans q[0], possède aussi q[3] et répond dans c[0] ;
          - Bob a la sienne dans q[1], possède aussi q[4] et répond dans c[1] ;
          - Charlie a la sienne dans q[2], possède aussi q[5] et répond dans c[2].

          Tu peux déclarer d'autres bits. Dès l'appel de `referee`, aucune porte ne relie les qubits de deux joueurs, et aucun ne lit ni n'écrit les bits d'un autre.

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
          OPENQASM 3.0;
          include "stdgates.inc";

          gate referee to_alice, to_bob, to_charlie {
            x to_alice;
            x to_bob;
          }

          qubit[6] q;
          bit[3] c;

          // Avant les questions : prépare q[3], q[4] et q[5].

          referee q[0], q[1], q[2];

          // Chacun joue de son côté.

          c[0] = measure q[3];
          c[1] = measure q[4];
          c[2] = measure q[5];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate referee to_alice, to_bob, to_charlie {
            x to_alice;
            x to_bob;
          }

          qubit[6] q;
          bit[3] c;

          h q[3];
          cx q[3], q[4];
          cx q[3], q[5];
          referee q[0], q[1], q[2];
          cp(pi / 2) q[0], q[3];
          h q[3];
          cp(pi / 2) q[1], q[4];
          h q[4];
          cp(pi / 2) q[2], q[5];
          h q[5];
          c[0] = measure q[3];
          c[1] = measure q[4];
          c[2] = measure q[5];
        explanation: |
          Si toutes les questions valent 0, aucun `cp` n'agit : l'état reste (|000⟩ + |111⟩)/√2, de parité paire dans la base X. Si deux questions valent 1, |111⟩ est multiplié par i × i = −1, et la parité devient impaire. Les `h` et les mesures lisent cette parité, un bit par joueur.
        why_it_works: |
          Chaque réponse prise seule est un pile ou face, mais leur parité est certaine et dépend des trois questions. Tu gagnes toujours à un jeu où tout plan classique perd au moins un cas sur quatre.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate referee to_alice, to_bob, to_charlie {
              x to_alice;
              x to_bob;
            }

            qubit[6] q;
            bit[3] c;

            h q[3];
            h q[4];
            cx q[3], q[5];
            cx q[4], q[5];
            referee q[0], q[1], q[2];
            crx(pi / 2) q[0], q[3];
            crx(pi / 2) q[1], q[4];
            crx(pi / 2) q[2], q[5];
            c[0] = measure q[3];
            c[1] = measure q[4];
            c[2] = measure q[5];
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
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob, to_charlie {
                x to_alice;
                x to_bob;
              }

              qubit[6] q;
              bit[3] c;

              h q[3];
              cx q[3], q[4];
              cx q[3], q[5];
              referee q[0], q[1], q[2];
              cp(pi) q[0], q[3];
              h q[3];
              cp(pi) q[1], q[4];
              h q[4];
              cp(pi) q[2], q[5];
              h q[5];
              c[0] = measure q[3];
              c[1] = measure q[4];
              c[2] = measure q[5];
          - note: Charlie's qubit is never entangled.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob, to_charlie {
                x to_alice;
                x to_bob;
              }

              qubit[6] q;
              bit[3] c;

              h q[3];
              cx q[3], q[4];
              cx q[5], q[3];
              referee q[0], q[1], q[2];
              cp(pi / 2) q[0], q[3];
              h q[3];
              cp(pi / 2) q[1], q[4];
              h q[4];
              cp(pi / 2) q[2], q[5];
              h q[5];
              c[0] = measure q[3];
              c[1] = measure q[4];
              c[2] = measure q[5];
          - note: The players measure in the Z basis.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob, to_charlie {
                x to_alice;
                x to_bob;
              }

              qubit[6] q;
              bit[3] c;

              h q[3];
              cx q[3], q[4];
              cx q[3], q[5];
              referee q[0], q[1], q[2];
              cp(pi / 2) q[0], q[3];
              cp(pi / 2) q[1], q[4];
              cp(pi / 2) q[2], q[5];
              c[0] = measure q[3];
              c[1] = measure q[4];
              c[2] = measure q[5];
          - note: "Cheat: Alice looks at Bob's question."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate referee to_alice, to_bob, to_charlie {
                x to_alice;
                x to_bob;
              }

              qubit[6] q;
              bit[3] c;

              referee q[0], q[1], q[2];
              x q[3];
              negctrl(2) @ x q[0], q[1], q[3];
              c[0] = measure q[3];
              c[1] = measure q[4];
              c[2] = measure q[5];
        criteria:
          qubits: 6
          read: [0, 1, 2]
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

            You may declare more bits. From the call of `referee` on, no gate joins two players' qubits, and none reads or writes another's bits.

            Keep the definition of `referee` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: The three players' phases add up on |111⟩.
          hints:
            - |
              Two players add the same phase, and the total must make a minus sign. How much does each pay?
            - |
              Prepare GHZ on q[3], q[4] and q[5] before the box. Then each player adds the phase π/2 if their question is 1, and measures in the X basis.
            - |
              With GHZ prepared and the box called, Alice plays `cp(pi / 2) q[0], q[3];` then `h q[3];`. Bob and Charlie do the same on their qubits.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate referee to_alice, to_bob, to_charlie {
              x to_alice;
              x to_bob;
            }

            qubit[6] q;
            bit[3] c;

            // Before the questions: prepare q[3], q[4] and q[5].

            referee q[0], q[1], q[2];

            // Each player plays alone.

            c[0] = measure q[3];
            c[1] = measure q[4];
            c[2] = measure q[5];
          explanation: |
            If every question is 0, no `cp` acts: the state stays (|000⟩ + |111⟩)/√2, whose parity in the X basis is even. If two questions are 1, |111⟩ is multiplied by i × i = −1, and the parity becomes odd. The `h` gates and the measurements read that parity, one bit for each player.
          why_it_works: |
            Each answer taken alone is a coin toss, but their parity is certain and depends on all three questions. You always win a game in which any classical plan loses at least one case in four.
