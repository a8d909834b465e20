# yaml-language-server: $schema=../../module.schema.json
id: 1
title: États et portes
summary: |
  Tu sais préparer n'importe quel état d'un qubit, défaire une porte, partager une amplitude entre plusieurs qubits, et bâtir rotations contrôlées et Toffoli avec des portes plus petites. Garde en tête « défais, agis, refais » : c'est aussi la clé de la mesure.
en:
  title: States and gates
  summary: |
    You can prepare any state of a qubit, undo a gate, share an amplitude among several qubits, and build controlled rotations and Toffoli from smaller gates. Keep "undo, act, redo" in mind: it is the key to measurement too.
lessons:
  - id: 1
    title: Choisir ses amplitudes
    concept: |
      Bienvenue ! Ce cours suppose que tu as fini le cours de base : tu sais lire un ket et ses amplitudes, écrire un circuit avec `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` et `ccx`, te servir de `gate`, `for`, `if` et `ctrl @`, et tu as vu la téléportation et Grover. Tu croiseras aussi `negctrl @`, un contrôle qui se déclenche sur 0 au lieu de 1. Comme avant, q[0] est à **droite** dans un ket. Côté mathématiques, il te faut le cosinus, le sinus et le nombre i ; le reste viendra en route.

      Jusqu'ici, tes angles tombaient juste. Comment obtenir **n'importe quelle** probabilité ? La porte `ry(θ)` transforme |0⟩ en

      cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

      Il suffit de remonter cette formule. Tu veux lire 0 huit fois sur dix ?

      1. Une probabilité est le carré d'une amplitude : l'amplitude de |0⟩ doit valoir √0,8.
      2. Il faut donc cos(θ/2) = √0,8. La fonction **arccos** retrouve un angle à partir de son cosinus : θ/2 = arccos(√0,8).
      3. Reste à doubler : θ = 2·arccos(√0,8).

      L'amplitude de |1⟩ suit toute seule, puisque cos² + sin² = 1.

      Pas besoin de calculatrice : OpenQASM connaît `sqrt` (la racine carrée) et `arccos`. Écris `ry(2 * arccos(sqrt(0.8))) q[0];`. Garde l'habitude de ces expressions exactes, car un angle trop arrondi prépare un autre état. Pour une fraction, écris `1.0 / 5` plutôt que `1 / 5` : en OpenQASM 3, la division de deux entiers perd son reste.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[1] q;
      bit[1] c;

      ry(2 * arccos(sqrt(0.8))) q[0];
      c[0] = measure q[0];
    what_to_observe: |
      Lance l'exemple : `0` sort environ 80 % du temps et `1` 20 %. Demande aussi le vecteur d'état : les amplitudes valent 0,894 et 0,447, les racines carrées de ces probabilités.
    promises:
      probabilities:
        "0": 0.8
        "1": 0.2
      state: [0.894427, 0.447214]
    explore: |
      Remplace `arccos` par `arcsin` : que deviennent les deux probabilités ? Mets ensuite un signe moins devant l'angle, et compare l'histogramme et le vecteur d'état.
    en:
      title: Choosing your amplitudes
      concept: |
        Welcome! This course assumes that you have finished the core course: you can read a ket and its amplitudes, write a circuit with `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` and `ccx`, use `gate`, `for`, `if` and `ctrl @`, and you have met teleportation and Grover. You will also come across `negctrl @`, a control that fires on 0 instead of 1. As before, q[0] is on the **right** of a ket. For mathematics you need cosine, sine and the number i; the rest will come along the way.

        So far, your angles have been round ones. How do you get **any** probability you like? The gate `ry(θ)` turns |0⟩ into

        cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

        Just work backwards through that formula. Say you want to read 0 eight times out of ten.

        1. A probability is the square of an amplitude: the amplitude of |0⟩ must be √0.8.
        2. So you need cos(θ/2) = √0.8. The function **arccos** recovers an angle from its cosine: θ/2 = arccos(√0.8).
        3. Now double it: θ = 2·arccos(√0.8).

        The amplitude of |1⟩ takes care of itself, since cos² + sin² = 1.

        No calculator needed: OpenQASM knows `sqrt` (the square root) and `arccos`. Write `ry(2 * arccos(sqrt(0.8))) q[0];`. Make a habit of such exact expressions, because an angle rounded too far prepares a different state. For a fraction, write `1.0 / 5` rather than `1 / 5`: in OpenQASM 3, dividing two integers drops the remainder.
      what_to_observe: |
        Run the example: `0` comes up about 80% of the time and `1` 20%. Ask for the state vector too: the amplitudes are 0.894 and 0.447, the square roots of those probabilities.
      explore: |
        Replace `arccos` with `arcsin`: what happens to the two probabilities? Then put a minus sign before the angle, and compare the histogram and the state vector.
    exercises:
      - id: 1-1-a
        prompt: |
          Avec un seul qubit, prépare l'état √(1/3)|0⟩ + √(2/3)|1⟩. C'est l'état exact qui est jugé, à une phase globale près, et pas seulement ses probabilités. Une mesure est inutile ; si tu en mets une, place-la à la fin.
        hint: '`ry(θ)` donne à |0⟩ l''amplitude cos(θ/2).'
        hints:
          - Combien doit valoir cos(θ/2) ?
          - Il faut cos(θ/2) = √(1/3). `arccos` te rend θ/2, pas θ.
          - |
            Reprends la ligne `ry` de l'exemple et remplace `0.8` par la probabilité de lire 0, écrite comme une fraction.
        starter: 'OPENQASM 3.0;

          include "stdgates.inc";


          qubit[1] q;


          // À toi.

          '
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[1] q;

          ry(2 * arccos(sqrt(1.0 / 3))) q[0];
        explanation: |
          `sqrt(1.0 / 3)` est l'amplitude voulue pour |0⟩. `arccos` en tire θ/2, et le facteur 2 donne θ, environ 1,91 radian. L'amplitude de |1⟩ vaut alors sin(θ/2) = √(1 − 1/3) = √(2/3).
        why_it_works: |
          Les carrés de tes amplitudes valent 1/3 et 2/3, et elles ont la même phase. Retiens ce partage en tiers : il resservira pour l'état W.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[1] q;

            ry(2 * arccos(sqrt(2.0 / 3))) q[0];
            x q[0];
        wrong_answers:
          - note: The factor 2 is forgotten.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              ry(arccos(sqrt(1.0 / 3))) q[0];
          - note: A probability is taken for an amplitude.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              ry(2 * arccos(1.0 / 3)) q[0];
          - note: 'Cheat: match the histogram and not the state.'
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              rx(2 * arccos(sqrt(1.0 / 3))) q[0];
        criteria:
          qubits: 1
          statevector_check: [0.5773502692, 0.8164965809]
        en:
          prompt: |
            With a single qubit, prepare the state √(1/3)|0⟩ + √(2/3)|1⟩. The exact state is judged, up to a global phase, and not just its probabilities. No measurement is needed; if you add one, put it last.
          hint: '`ry(θ)` gives |0⟩ the amplitude cos(θ/2).'
          hints:
            - What must cos(θ/2) be?
            - You need cos(θ/2) = √(1/3). `arccos` gives you θ/2, not θ.
            - |
              Take the example's `ry` line and replace `0.8` with the probability of reading 0, written as a fraction.
          starter: 'OPENQASM 3.0;

            include "stdgates.inc";


            qubit[1] q;


            // Your turn.

            '
          explanation: |
            `sqrt(1.0 / 3)` is the amplitude wanted for |0⟩. `arccos` turns it into θ/2, and the factor 2 gives θ, about 1.91 radians. The amplitude of |1⟩ is then sin(θ/2) = √(1 − 1/3) = √(2/3).
          why_it_works: |
            The squares of your amplitudes are 1/3 and 2/3, and they have the same phase. Remember this split into thirds: the W state will need it.
  - id: 2
    title: Tous les états d'un qubit
    concept: |
      `ry` règle les probabilités, mais ne fabrique que des amplitudes réelles. Il manque la **phase**.

      Le nombre e^(iφ) = cos φ + i·sin φ est un point du cercle de rayon 1, repéré par son angle φ. Il vaut 1 pour φ = 0, i pour φ = π/2 et −1 pour φ = π. Multiplier une amplitude par e^(iφ) la fait tourner de φ sans changer sa probabilité, et les angles s'additionnent.

      La porte `p(φ)` fait cela à l'amplitude de |1⟩ et laisse |0⟩ tranquille. Tu en connais déjà trois cas : `z` est `p(pi)`, `s` est `p(pi / 2)` et `t` est `p(pi / 4)`.

      Applique `ry(θ)` puis `p(φ)` à |0⟩, et tu obtiens

      cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩.

      **Tout** état d'un qubit s'écrit ainsi. Et si l'amplitude de |0⟩ a une phase, elle aussi ? Mets-la en facteur : une phase **globale**, commune à tout l'état, ne change aucune mesure. Par exemple, (i|0⟩ − |1⟩)/√2 = i·(|0⟩ + i|1⟩)/√2. Seule compte la différence : φ = phase de |1⟩ − phase de |0⟩, ici π − π/2.

      Deux angles, comme pour un point sur un globe : c'est la **sphère de Bloch**. L'état y est une flèche, |0⟩ au pôle nord, |1⟩ au pôle sud, |+⟩ sur l'équateur. `ry(θ)` fait descendre la flèche d'un angle θ depuis le nord, en direction de |+⟩ ; `p(φ)` la fait tourner de φ autour de l'axe des pôles.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[1] q;
      bit[1] c;

      ry(pi / 3) q[0];
      p(pi / 2) q[0];
      c[0] = measure q[0];
    what_to_observe: |
      Lance l'exemple : `0` sort environ 75 % du temps et `1` 25 %, comme sans la porte `p`. La phase ne se voit que dans le vecteur d'état, 0,866|0⟩ + 0,5i|1⟩, ou sur la sphère de Bloch.
    promises:
      probabilities:
        "0": 0.75
        "1": 0.25
      state: [0.866025, 0.5i]
    explore: |
      Affiche la sphère de Bloch pour plusieurs valeurs de φ. Place ensuite `p` avant `ry` : pourquoi ne fait-elle plus rien ?
    en:
      title: Every state of a qubit
      concept: |
        `ry` sets the probabilities, but it only makes real amplitudes. What is missing is the **phase**.

        The number e^(iφ) = cos φ + i·sin φ is a point on the circle of radius 1, located by its angle φ. It is 1 for φ = 0, i for φ = π/2 and −1 for φ = π. Multiplying an amplitude by e^(iφ) turns it through φ without changing its probability, and the angles add up.

        The gate `p(φ)` does that to the amplitude of |1⟩ and leaves |0⟩ alone. You already know three cases of it: `z` is `p(pi)`, `s` is `p(pi / 2)` and `t` is `p(pi / 4)`.

        Apply `ry(θ)` and then `p(φ)` to |0⟩, and you get

        cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩.

        **Every** state of a qubit can be written that way. What if the amplitude of |0⟩ has a phase too? Factor it out: a **global** phase, shared by the whole state, changes no measurement. For example, (i|0⟩ − |1⟩)/√2 = i·(|0⟩ + i|1⟩)/√2. Only the difference matters: φ = phase of |1⟩ − phase of |0⟩, here π − π/2.

        Two angles, as for a point on a globe: this is the **Bloch sphere**. A state is an arrow on it, with |0⟩ at the north pole, |1⟩ at the south pole and |+⟩ on the equator. `ry(θ)` tips the arrow down from the north through an angle θ, towards |+⟩; `p(φ)` turns it through φ about the axis of the poles.
      what_to_observe: |
        Run the example: `0` comes up about 75% of the time and `1` 25%, just as without the `p` gate. The phase shows only in the state vector, 0.866|0⟩ + 0.5i|1⟩, or on the Bloch sphere.
      explore: |
        Draw the Bloch sphere for several values of φ. Then put `p` before `ry`: why does it no longer do anything?
    exercises:
      - id: 1-2-a
        prompt: |
          Avec un seul qubit, prépare l'état (3/5)·i|0⟩ + (4/5)·e^(iπ/6)|1⟩, à une phase globale près. Une mesure est inutile ; si tu en mets une, place-la à la fin.
        hint: |
          `ry` règle la taille des amplitudes, puis `p` leur différence de phase.
        hints:
          - |
            Quelle est la phase de l'amplitude de |0⟩ ? Que reste-t-il si tu la mets en facteur ?
          - |
            i = e^(iπ/2), donc φ = π/6 − π/2. Et 3/5 est déjà une amplitude : pas de racine carrée cette fois.
          - Applique `ry` avec θ = 2·arccos(0,6), puis `p` avec φ = −π/3.
        starter: 'OPENQASM 3.0;

          include "stdgates.inc";


          qubit[1] q;


          // À toi.

          '
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[1] q;

          ry(2 * arccos(0.6)) q[0];
          p(-pi / 3) q[0];
        explanation: |
          Une fois i = e^(iπ/2) mis en facteur, il reste (3/5)|0⟩ + (4/5)·e^(−iπ/3)|1⟩, car π/6 − π/2 = −π/3. `ry` donne les amplitudes 3/5 et 4/5, puis `p(-pi / 3)` fait tourner la seconde.
        why_it_works: |
          Tes amplitudes ont pour tailles 3/5 et 4/5, et celle de |1⟩ retarde de π/3 sur celle de |0⟩. Un partage et une différence de phase : il n'y a rien d'autre dans l'état d'un qubit.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[1] q;

            ry(2 * arccos(0.8)) q[0];
            s q[0];
            x q[0];
            p(pi / 6) q[0];
        wrong_answers:
          - note: The phases are subtracted the wrong way round.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              ry(2 * arccos(0.6)) q[0];
              p(pi / 3) q[0];
          - note: The phase is applied while the qubit is still at 0.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              p(-pi / 3) q[0];
              ry(2 * arccos(0.6)) q[0];
          - note: 'Cheat: match the histogram and skip the phase.'
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[1] q;

              ry(2 * arccos(0.6)) q[0];
        criteria:
          qubits: 1
          statevector_check:
            "0": 0.6i
            "1": 0.692820323+0.4i
        en:
          prompt: |
            With a single qubit, prepare the state (3/5)·i|0⟩ + (4/5)·e^(iπ/6)|1⟩, up to a global phase. No measurement is needed; if you add one, put it last.
          hint: |
            `ry` sets the sizes of the amplitudes, then `p` their phase difference.
          hints:
            - |
              What is the phase of the amplitude of |0⟩? What is left if you factor it out?
            - |
              i = e^(iπ/2), so φ = π/6 − π/2. And 3/5 is already an amplitude: no square root this time.
            - Apply `ry` with θ = 2·arccos(0.6), then `p` with φ = −π/3.
          starter: 'OPENQASM 3.0;

            include "stdgates.inc";


            qubit[1] q;


            // Your turn.

            '
          explanation: |
            With i = e^(iπ/2) factored out, what is left is (3/5)|0⟩ + (4/5)·e^(−iπ/3)|1⟩, since π/6 − π/2 = −π/3. `ry` gives the amplitudes 3/5 and 4/5, then `p(-pi / 3)` turns the second.
          why_it_works: |
            Your amplitudes have sizes 3/5 and 4/5, and that of |1⟩ lags π/3 behind that of |0⟩. A split and a phase difference: there is nothing else in the state of a qubit.
  - id: 3
    title: Défaire une porte
    concept: |
      Ta recette « `ry` puis `p` » mérite un nom. Une porte que tu définis peut recevoir des **paramètres**, entre parenthèses, avant ses qubits :

      `gate turn(theta, phi) a { ry(theta) a; p(phi) a; }`

      Tu l'appelles ensuite comme une rotation : `turn(pi / 2, pi / 2) q[0];`.

      Comment revenir en arrière ? Toute porte quantique a une **inverse**, qui la défait exactement. `x`, `z`, `h` et `cx` sont leur propre inverse. Une rotation se défait avec l'angle opposé. Les inverses de `s` et `t` s'appellent `sdg` et `tdg`.

      Pour une suite de portes, il faut aussi **renverser l'ordre** : tu mets tes chaussettes puis tes chaussures, mais tu retires d'abord les chaussures. L'inverse de `turn` est donc `p(-phi)` puis `ry(-theta)`.

      Le modificateur `inv @` fait ce travail pour toi : `inv @ turn(pi / 2, pi / 2) q[0];`. Il fonctionne même sur une boîte noire dont tu ignores le contenu.

      L'inverse permet un tour qui reviendra dans tout le cours. Une porte envoie |0⟩ sur un état |u⟩ et |1⟩ sur un état |v⟩, et tu veux agir sur |u⟩ et |v⟩ ? **Défais, agis, refais** : l'inverse les ramène sur |0⟩ et |1⟩, où tu sais travailler, puis la porte les remet en place. Tu l'as déjà fait : dans `h`, `z`, `h`, la porte `z` change le signe de |1⟩, donc l'ensemble change le signe de |−⟩.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate turn(theta, phi) a {
        ry(theta) a;
        p(phi) a;
      }

      qubit[2] q;
      bit[2] c;

      // q[0] : la porte, puis son inverse.
      turn(pi / 2, pi / 2) q[0];
      inv @ turn(pi / 2, pi / 2) q[0];

      // q[1] : les angles opposés, sans renverser l'ordre.
      turn(pi / 2, pi / 2) q[1];
      turn(-pi / 2, -pi / 2) q[1];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` et `10` sortent chacun environ 50 % du temps. Le bit de droite vaut toujours 0 : `inv @` a ramené q[0] au départ. Celui de gauche est aléatoire : changer le signe des angles ne suffit pas.
    promises:
      probabilities:
        "00": 0.5
        "10": 0.5
    explore: |
      Écris ta propre porte `unturn(theta, phi)`, sans `inv @`, et vérifie qu'elle ramène q[1] à 0 quels que soient les angles.
    en:
      title: Undoing a gate
      concept: |
        Your recipe of `ry` then `p` deserves a name. A gate that you define can take **parameters**, in round brackets, before its qubits:

        `gate turn(theta, phi) a { ry(theta) a; p(phi) a; }`

        You then call it like a rotation: `turn(pi / 2, pi / 2) q[0];`.

        How do you go back? Every quantum gate has an **inverse**, which undoes it exactly. `x`, `z`, `h` and `cx` are their own inverses. A rotation is undone by the opposite angle. The inverses of `s` and `t` are called `sdg` and `tdg`.

        For a sequence of gates you must also **reverse the order**: you put on your socks and then your shoes, but the shoes come off first. So the inverse of `turn` is `p(-phi)` and then `ry(-theta)`.

        The modifier `inv @` does that work for you: `inv @ turn(pi / 2, pi / 2) q[0];`. It even works on a black box whose contents you do not know.

        The inverse allows a trick that will return throughout this course. Suppose a gate sends |0⟩ to a state |u⟩ and |1⟩ to a state |v⟩, and you want to act on |u⟩ and |v⟩. **Undo, act, redo**: the inverse brings them back to |0⟩ and |1⟩, where you know what to do, and then the gate puts them back in place. You have done it before: in `h`, `z`, `h`, the `z` changes the sign of |1⟩, so the whole changes the sign of |−⟩.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate turn(theta, phi) a {
          ry(theta) a;
          p(phi) a;
        }

        qubit[2] q;
        bit[2] c;

        // q[0]: the gate, then its inverse.
        turn(pi / 2, pi / 2) q[0];
        inv @ turn(pi / 2, pi / 2) q[0];

        // q[1]: the opposite angles, without reversing the order.
        turn(pi / 2, pi / 2) q[1];
        turn(-pi / 2, -pi / 2) q[1];

        c = measure q;
      what_to_observe: |
        Run the example: `00` and `10` each come up about 50% of the time. The right-hand bit is always 0: `inv @` has brought q[0] back to the start. The left-hand one is random: changing the signs of the angles is not enough.
      explore: |
        Write your own gate `unturn(theta, phi)`, without `inv @`, and check that it brings q[1] back to 0 whatever the angles.
    exercises:
      - id: 1-3-a
        prompt: |
          La boîte noire `basis` envoie |0⟩ sur un état inconnu |u⟩ et |1⟩ sur un état inconnu |v⟩. Écris, sur un seul qubit, un circuit qui **échange** |u⟩ et |v⟩ : il transforme tout état α|u⟩ + β|v⟩ en α|v⟩ + β|u⟩, à une phase globale près.

          C'est l'opération entière qui est jugée : ne prépare pas d'état de départ, et ne mesure pas en cours de route. Garde la définition de `basis` : le correcteur en remplace le contenu. Appelle-la au moins une fois ; `inv @` est permis.
        hint: Défais, agis, refais.
        hints:
          - Quelle porte échange |0⟩ et |1⟩ ? Et comment passer de |u⟩ à |0⟩ ?
          - 'Suis le chemin |u⟩ → |0⟩ → |1⟩ → |v⟩ : chaque flèche est une porte.'
          - |
            Commence par `inv @ basis q[0];`, échange |0⟩ et |1⟩, puis rappelle `basis`.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate basis a {
            ry(pi / 3) a;
            p(pi / 4) a;
          }

          qubit[1] q;

          // À toi : cet appel seul ne suffit pas.
          basis q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate basis a {
            ry(pi / 3) a;
            p(pi / 4) a;
          }

          qubit[1] q;

          inv @ basis q[0];
          x q[0];
          basis q[0];
        explanation: |
          `inv @ basis` transforme α|u⟩ + β|v⟩ en α|0⟩ + β|1⟩. `x` en fait α|1⟩ + β|0⟩, et `basis` donne α|v⟩ + β|u⟩.
        why_it_works: |
          Ton circuit est un NON transporté sur |u⟩ et |v⟩, sans que tu aies eu à les connaître. La diffusion de Grover est bâtie de la même façon : défaire, agir, refaire.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate basis a {
              ry(pi / 3) a;
              p(pi / 4) a;
            }

            gate tilted a {
              h a;
              basis a;
            }

            qubit[1] q;

            inv @ tilted q[0];
            z q[0];
            tilted q[0];
        wrong_answers:
          - note: The box and its inverse are exchanged.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate basis a {
                ry(pi / 3) a;
                p(pi / 4) a;
              }

              qubit[1] q;

              basis q[0];
              x q[0];
              inv @ basis q[0];
          - note: The z of the lesson changes a sign and exchanges nothing.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate basis a {
                ry(pi / 3) a;
                p(pi / 4) a;
              }

              qubit[1] q;

              inv @ basis q[0];
              z q[0];
              basis q[0];
          - note: The NOT comes after the box is redone.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate basis a {
                ry(pi / 3) a;
                p(pi / 4) a;
              }

              qubit[1] q;

              inv @ basis q[0];
              basis q[0];
              x q[0];
          - note: 'Cheat: copy the visible body in place of calling the box.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate basis a {
                ry(pi / 3) a;
                p(pi / 4) a;
              }

              qubit[1] q;

              p(-pi / 4) q[0];
              ry(-pi / 3) q[0];
              x q[0];
              ry(pi / 3) q[0];
              p(pi / 4) q[0];
        criteria:
          qubits: 1
          unitary: inv @ basis q[0]; x q[0]; basis q[0];
          boxes:
            - name: basis
              arguments: [a]
              modifiers: true
          cases:
            - bodies:
                basis: ry(pi / 3) a; p(pi / 4) a;
            - bodies:
                basis: h a;
            - bodies:
                basis: h a; s a;
            - bodies:
                basis: t a;
            - bodies:
                basis: p(0.4) a; ry(2.1) a; p(-1.3) a;
        en:
          prompt: |
            The black box `basis` sends |0⟩ to an unknown state |u⟩ and |1⟩ to an unknown state |v⟩. On a single qubit, write a circuit that **exchanges** |u⟩ and |v⟩: it turns any state α|u⟩ + β|v⟩ into α|v⟩ + β|u⟩, up to a global phase.

            The whole operation is judged: do not prepare a starting state, and do not measure along the way. Keep the definition of `basis`: the grader replaces its body. Call it at least once; `inv @` is allowed.
          hint: Undo, act, redo.
          hints:
            - Which gate exchanges |0⟩ and |1⟩? And how do you get from |u⟩ to |0⟩?
            - 'Follow the path |u⟩ → |0⟩ → |1⟩ → |v⟩: each arrow is one gate.'
            - |
              Start with `inv @ basis q[0];`, exchange |0⟩ and |1⟩, then call `basis` again.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate basis a {
              ry(pi / 3) a;
              p(pi / 4) a;
            }

            qubit[1] q;

            // Your turn: this call alone is not enough.
            basis q[0];
          explanation: |
            `inv @ basis` turns α|u⟩ + β|v⟩ into α|0⟩ + β|1⟩. `x` makes that α|1⟩ + β|0⟩, and `basis` gives α|v⟩ + β|u⟩.
          why_it_works: |
            Your circuit is a NOT carried over to |u⟩ and |v⟩, and you never had to know what they are. Grover's diffusion is built the same way: undo, act, redo.
  - id: 4
    title: L'état W
    concept: |
      Trois qubits, un seul 1, et rien ne dit où : c'est l'**état W**,

      (|001⟩ + |010⟩ + |100⟩)/√3.

      Il est intriqué autrement que l'état GHZ, (|000⟩ + |111⟩)/√2. Perds un qubit de GHZ, et les deux autres n'ont plus aucune intrication. Perds un qubit de W, et il leur en reste.

      Avec `h` et `cx`, tu ne sais couper qu'en moitiés. Pour faire des tiers, il faut partager **un seul terme** de l'état, dans la proportion de ton choix. C'est le rôle d'une **rotation contrôlée** : `cry(θ) q[0], q[1];`, qui s'écrit aussi `ctrl @ ry(θ)`, fait tourner la cible q[1] dans les termes où le contrôle q[0] vaut 1, et laisse les autres intacts.

      Vois le 1 comme un jeton que les qubits se passent. Au départ, q[0] le tient : |01⟩.

      1. `cry(θ) q[0], q[1];` donne cos(θ/2)|01⟩ + sin(θ/2)|11⟩. Dans le second terme, il y a maintenant un jeton de trop.
      2. `cx q[1], q[0];` le retire à q[0] : cos(θ/2)|01⟩ + sin(θ/2)|10⟩.

      q[0] a gardé la fraction cos²(θ/2) de sa probabilité et passé le reste à q[1]. Pour garder une fraction f, prends donc θ = 2·arccos(√f). Rien n'empêche q[1] de recommencer avec un voisin, mais attention : il ne partage que **ce qu'il a reçu**.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      x q[0];

      // q[0] garde les trois quarts et passe le reste.
      cry(2 * arccos(sqrt(0.75))) q[0], q[1];
      cx q[1], q[0];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `01` sort environ 75 % du temps et `10` 25 %. Il y a toujours exactement un 1 : ni `00` ni `11` n'apparaissent.
    promises:
      probabilities:
        "01": 0.75
        "10": 0.25
        "00": 0
        "11": 0
    explore: |
      Range les deux lignes du partage dans une porte `share(f) a, b`, puis construis l'état W à quatre qubits. Quelle fraction chacun doit-il garder ?
    en:
      title: The W state
      concept: |
        Three qubits, a single 1, and nothing to say where: this is the **W state**,

        (|001⟩ + |010⟩ + |100⟩)/√3.

        It is entangled in a different way from the GHZ state, (|000⟩ + |111⟩)/√2. Lose one qubit of GHZ, and the other two have no entanglement left. Lose one qubit of W, and they still have some.

        With `h` and `cx` you can only cut things in half. To make thirds you must split **just one term** of the state, in the proportion of your choice. That is the job of a **controlled rotation**: `cry(θ) q[0], q[1];`, also written `ctrl @ ry(θ)`, rotates the target q[1] in the terms where the control q[0] is 1, and leaves the others untouched.

        Think of the 1 as a token that the qubits pass along. At first q[0] holds it: |01⟩.

        1. `cry(θ) q[0], q[1];` gives cos(θ/2)|01⟩ + sin(θ/2)|11⟩. The second term now has one token too many.
        2. `cx q[1], q[0];` takes it away from q[0]: cos(θ/2)|01⟩ + sin(θ/2)|10⟩.

        q[0] has kept the fraction cos²(θ/2) of its probability and passed the rest to q[1]. So to keep a fraction f, take θ = 2·arccos(√f). Nothing stops q[1] from doing the same with a neighbour, but take care: it shares out only **what it has received**.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        x q[0];

        // q[0] keeps three quarters and passes on the rest.
        cry(2 * arccos(sqrt(0.75))) q[0], q[1];
        cx q[1], q[0];

        c = measure q;
      what_to_observe: |
        Run the example: `01` comes up about 75% of the time and `10` 25%. There is always exactly one 1: neither `00` nor `11` appears.
      explore: |
        Put the two sharing lines into a gate `share(f) a, b`, then build the W state on four qubits. What fraction must each one keep?
    exercises:
      - id: 1-4-a
        prompt: |
          Avec trois qubits, prépare l'état W : (|001⟩ + |010⟩ + |100⟩)/√3, à une phase globale près. Les mesures sont inutiles ; si tu en mets, place-les à la fin.
        hint: Un `cry` puis un `cx` en sens inverse passent une part du jeton.
        hints:
          - |
            Si q[0] garde un tiers, quelle fraction de ce qu'il reçoit q[1] doit-il garder ?
          - |
            Donne le jeton à q[0], puis partage deux fois : q[0] garde 1/3, et q[1] garde la moitié des 2/3 restants.
          - |
            Reprends l'exemple avec `1.0 / 3` à la place de `0.75`. Ajoute `cry(pi / 2) q[1], q[2];`, puis le `cx` qui retire le jeton à q[1].
        starter: 'OPENQASM 3.0;

          include "stdgates.inc";


          qubit[3] q;


          // À toi.

          '
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          x q[0];
          cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
          cx q[1], q[0];
          cry(pi / 2) q[1], q[2];
          cx q[2], q[1];
        explanation: |
          `x` donne |001⟩. Le premier partage en fait √(1/3)|001⟩ + √(2/3)|010⟩. Le second ne touche que le terme où q[1] vaut 1 et le coupe en deux, car cos²(π/4) = 1/2 : chaque moitié a l'amplitude √(2/3)·√(1/2) = √(1/3).
        why_it_works: |
          Tes trois termes ont la même amplitude, phase comprise. C'est une vraie superposition, et non un tirage au sort entre trois positions : ces termes peuvent encore interférer.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            ry(2 * arccos(sqrt(2.0 / 3))) q[0];
            negctrl @ h q[0], q[1];
            negctrl @ negctrl @ x q[0], q[1], q[2];
        wrong_answers:
          - note: A probability is taken for an amplitude.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              x q[0];
              cry(2 * arccos(1.0 / 3)) q[0], q[1];
              cx q[1], q[0];
              cry(pi / 2) q[1], q[2];
              cx q[2], q[1];
          - note: The last cx points the same way as its rotation.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              x q[0];
              cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
              cx q[1], q[0];
              cry(pi / 2) q[1], q[2];
              cx q[1], q[2];
          - note: 'Cheat: draw lots for the position, which gives the same histogram.'
            diagnosis: early_measurement
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;
              bit[1] c;

              x q[0];
              cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
              c[0] = measure q[1];
              cx q[1], q[0];
              cry(pi / 2) q[1], q[2];
              cx q[2], q[1];
        criteria:
          qubits: 3
          statevector_check:
            "001": 1
            "010": 1
            "100": 1
        en:
          prompt: |
            With three qubits, prepare the W state: (|001⟩ + |010⟩ + |100⟩)/√3, up to a global phase. No measurement is needed; if you add any, put them last.
          hint: A `cry` and then a `cx` the other way pass on a share of the token.
          hints:
            - |
              If q[0] keeps a third, what fraction of what it receives must q[1] keep?
            - |
              Give the token to q[0], then share twice: q[0] keeps 1/3, and q[1] keeps half of the remaining 2/3.
            - |
              Take the example with `1.0 / 3` in place of `0.75`. Add `cry(pi / 2) q[1], q[2];`, then the `cx` that takes the token away from q[1].
          starter: 'OPENQASM 3.0;

            include "stdgates.inc";


            qubit[3] q;


            // Your turn.

            '
          explanation: |
            `x` gives |001⟩. The first share makes that √(1/3)|001⟩ + √(2/3)|010⟩. The second touches only the term where q[1] is 1 and cuts it in two, since cos²(π/4) = 1/2: each half has the amplitude √(2/3)·√(1/2) = √(1/3).
          why_it_works: |
            Your three terms have the same amplitude, phase included. This is a true superposition and not a lottery among three positions: these terms can still interfere.
  - id: 5
    title: Fabriquer une rotation contrôlée
    concept: |
      Une vraie machine n'a pas une porte pour chaque besoin. Elle offre des rotations sur un qubit et très peu de portes à deux qubits, par exemple `cx`. Comment en tirer une rotation contrôlée ?

      Tout repose sur un fait : **entre deux `x`, une rotation `rz` tourne à l'envers**. La suite `x`, `rz(α)`, `x` équivaut à `rz(-α)`. Sur la sphère de Bloch, `x` est un demi-tour autour de l'axe X, celui qui passe par |+⟩ et |−⟩. Ce demi-tour retourne les deux autres axes : l'axe Z des pôles, autour duquel tourne `rz`, et l'axe Y, autour duquel tourne `ry`. Or tourner autour d'un axe retourné, c'est tourner dans l'autre sens.

      Remplace ces deux `x` par des `cx` : le sens de la rotation dépend maintenant du contrôle. Il reste à couper l'angle en deux, et à appliquer à la cible :

      `rz(θ/2)`, `cx`, `rz(-θ/2)`, `cx`.

      - Si le contrôle vaut 0, les `cx` ne font rien. Les deux moitiés s'annulent : θ/2 − θ/2 = 0.
      - S'il vaut 1, la seconde moitié est renversée. Elles s'ajoutent : θ/2 + θ/2 = θ.

      C'est exactement `crz(θ)`, la rotation `rz` contrôlée. Aucune mesure n'a consulté le contrôle : s'il est en superposition, chaque terme reçoit son traitement et la superposition survit.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate my_crz(theta) a, b {
        rz(theta / 2) b;
        cx a, b;
        rz(-theta / 2) b;
        cx a, b;
      }

      qubit[2] q;
      bit[2] c;

      h q[0];

      // Les deux h de la cible rendent la rotation visible.
      h q[1];
      my_crz(pi) q[0], q[1];
      h q[1];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` et `11` sortent chacun environ 50 % du temps. Quand le contrôle q[0] vaut 0, la cible reste dans |+⟩ et se lit 0. Quand il vaut 1, elle fait un demi-tour jusqu'à |−⟩ et se lit 1.
    promises:
      probabilities:
        "00": 0.5
        "11": 0.5
    explore: |
      Retire le signe moins dans `my_crz` : pour quelle valeur du contrôle la cible tourne-t-elle ? La même recette marcherait-elle avec `rx`, la rotation autour de l'axe X ?
    en:
      title: Building a controlled rotation
      concept: |
        A real machine does not have a gate for every need. It offers rotations on one qubit and very few two-qubit gates, `cx` for example. How do you get a controlled rotation out of those?

        It all rests on one fact: **between two `x` gates, an `rz` rotation turns backwards**. The sequence `x`, `rz(α)`, `x` equals `rz(-α)`. On the Bloch sphere, `x` is a half-turn about the X axis, the one through |+⟩ and |−⟩. That half-turn reverses the other two axes: the Z axis of the poles, about which `rz` turns, and the Y axis, about which `ry` turns. And turning about a reversed axis is turning the other way.

        Replace those two `x` gates with `cx` gates: the direction of the rotation now depends on the control. All that is left is to cut the angle in two, and apply to the target:

        `rz(θ/2)`, `cx`, `rz(-θ/2)`, `cx`.

        - If the control is 0, the `cx` gates do nothing. The two halves cancel: θ/2 − θ/2 = 0.
        - If it is 1, the second half is reversed. They add up: θ/2 + θ/2 = θ.

        That is exactly `crz(θ)`, the controlled `rz` rotation. No measurement has looked at the control: if it is in superposition, each term gets its own treatment and the superposition survives.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate my_crz(theta) a, b {
          rz(theta / 2) b;
          cx a, b;
          rz(-theta / 2) b;
          cx a, b;
        }

        qubit[2] q;
        bit[2] c;

        h q[0];

        // The two h gates on the target make the rotation visible.
        h q[1];
        my_crz(pi) q[0], q[1];
        h q[1];

        c = measure q;
      what_to_observe: |
        Run the example: `00` and `11` each come up about 50% of the time. When the control q[0] is 0, the target stays in |+⟩ and reads 0. When it is 1, the target makes a half-turn to |−⟩ and reads 1.
      explore: |
        Remove the minus sign in `my_crz`: for which value of the control does the target turn? Would the same recipe work with `rx`, the rotation about the X axis?
    exercises:
      - id: 1-5-a
        prompt: |
          Sur deux qubits, construis l'équivalent de `cry(2 * pi / 3) q[0], q[1];` (contrôle q[0], cible q[1]) avec seulement les portes `ry` et `cx`. Tu peux les ranger dans une porte à toi.

          C'est l'opération entière qui est jugée, à une phase globale près : ne prépare pas d'état de départ, et ne mesure pas en cours de route.
        hint: Deux moitiés qui s'annulent ou s'ajoutent, selon le contrôle.
        hints:
          - Que devient `ry(α)` entre deux `x` ?
          - |
            Comme `rz`, elle tourne à l'envers. Coupe 2π/3 en deux moitiés de signes opposés, et encadre la moitié négative par des `cx`.
          - |
            Commence par `ry(pi / 3) q[1];` et `cx q[0], q[1];`. Il reste l'angle opposé et un second `cx`.
        starter: 'OPENQASM 3.0;

          include "stdgates.inc";


          qubit[2] q;


          // À toi.

          '
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[2] q;

          ry(pi / 3) q[1];
          cx q[0], q[1];
          ry(-pi / 3) q[1];
          cx q[0], q[1];
        explanation: |
          Quand q[0] vaut 0, il reste `ry(pi / 3)` puis `ry(-pi / 3)` : rien. Quand il vaut 1, la seconde rotation est prise entre deux NON et devient `ry(pi / 3)` : au total, 2π/3.
        why_it_works: |
          Dans ton circuit, les rotations s'annulent quand q[0] vaut 0 et totalisent 2π/3 quand il vaut 1. Des `cx` et des portes à un qubit suffisent ainsi à contrôler n'importe quelle rotation.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[2] q;

            ry(pi / 6) q[1];
            cx q[0], q[1];
            ry(-pi / 3) q[1];
            cx q[0], q[1];
            ry(pi / 6) q[1];
        wrong_answers:
          - note: Both halves have the same sign.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ry(pi / 3) q[1];
              cx q[0], q[1];
              ry(pi / 3) q[1];
              cx q[0], q[1];
          - note: The second cx is forgotten.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ry(pi / 3) q[1];
              cx q[0], q[1];
              ry(-pi / 3) q[1];
          - note: 'Cheat: the built-in gate, spelt with a modifier.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ctrl @ ry(2 * pi / 3) q[0], q[1];
        criteria:
          qubits: 2
          unitary: cry(2 * pi / 3) q[0], q[1];
          rules:
            allowed_gates: [ry, cx]
        en:
          prompt: |
            On two qubits, build the equivalent of `cry(2 * pi / 3) q[0], q[1];` (control q[0], target q[1]) from `ry` and `cx` gates alone. You may put them in a gate of your own.

            The whole operation is judged, up to a global phase: do not prepare a starting state, and do not measure along the way.
          hint: Two halves that cancel or add up, depending on the control.
          hints:
            - What becomes of `ry(α)` between two `x` gates?
            - |
              Like `rz`, it turns backwards. Cut 2π/3 into two halves of opposite signs, and put the negative half between `cx` gates.
            - |
              Start with `ry(pi / 3) q[1];` and `cx q[0], q[1];`. That leaves the opposite angle and a second `cx`.
          starter: 'OPENQASM 3.0;

            include "stdgates.inc";


            qubit[2] q;


            // Your turn.

            '
          explanation: |
            When q[0] is 0, what remains is `ry(pi / 3)` then `ry(-pi / 3)`: nothing. When it is 1, the second rotation sits between two NOTs and becomes `ry(pi / 3)`: 2π/3 in all.
          why_it_works: |
            In your circuit the rotations cancel when q[0] is 0 and total 2π/3 when it is 1. In the same way, `cx` and one-qubit gates are enough to control any rotation.
  - id: 6
    title: Toffoli en pièces détachées
    concept: |
      La porte de Toffoli, `ccx`, agit sur trois qubits. Peut-on la bâtir avec des portes à un ou deux qubits ? En logique classique réversible, c'est impossible. Avec des phases, on y arrive.

      Le point dur est de réagir seulement quand deux bits a **et** b valent 1. Un `cx` ne sait calculer que leur OU exclusif, a ⊕ b, qui vaut 1 quand ils diffèrent. Mais regarde la somme

      a + b − (a ⊕ b).

      Elle vaut 0 si les deux bits sont à 0. S'il y a un seul 1, elle vaut 1 − 1 = 0. S'il y en a deux, elle vaut **2**. Voilà un ET, fait d'additions. Et les phases, justement, s'additionnent :

      1. `p(pi / 2)` sur a, puis sur b ;
      2. un `cx` écrit a ⊕ b dans b, qui reçoit `p(-pi / 2)` ;
      3. un second `cx` rend à b sa valeur.

      Seul |11⟩ garde une phase, 2 × π/2 = π, c'est-à-dire un signe moins. Tu viens de fabriquer `cz`.

      Pour un qubit de plus, il suffit que chacune des trois phases ne s'applique que si ce troisième qubit vaut 1. La **phase contrôlée** `cp(φ) q[0], q[2];`, ou `ctrl @ p(φ)`, fait cela avec deux qubits seulement : elle multiplie par e^(iφ) les termes où tous deux valent 1. Le signe moins ne frappe alors que |111⟩. Enfin, souviens-toi qu'entre deux `h`, un changement de signe devient un NON.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;

      // Quatre termes égaux, pour voir toutes les phases.
      h q[0];
      h q[1];

      // a + b
      p(pi / 2) q[0];
      p(pi / 2) q[1];

      // - (a xor b)
      cx q[0], q[1];
      p(-pi / 2) q[1];
      cx q[0], q[1];
    what_to_observe: |
      Lance l'exemple en demandant le vecteur d'état : |00⟩, |01⟩ et |10⟩ ont l'amplitude 0,5, et |11⟩ l'amplitude −0,5. Les quarts de tour se sont annulés partout, sauf là où les deux bits valent 1.
    promises:
      state: [0.5, 0.5, 0.5, -0.5]
    explore: |
      Remplace partout `pi / 2` par `pi / 4` : quelle phase contrôlée obtiens-tu ? Déduis-en un Toffoli fait seulement de `h`, `t`, `tdg` et `cx`.
    en:
      title: Toffoli in pieces
      concept: |
        The Toffoli gate, `ccx`, acts on three qubits. Can it be built from gates on one or two? In classical reversible logic it cannot. With phases, it can.

        The hard part is to react only when two bits a **and** b are both 1. A `cx` can compute only their exclusive OR, a ⊕ b, which is 1 when they differ. But look at the sum

        a + b − (a ⊕ b).

        It is 0 if both bits are 0. With a single 1 it is 1 − 1 = 0. With two, it is **2**. That is an AND, made of additions. And adding up is just what phases do:

        1. `p(pi / 2)` on a, then on b;
        2. a `cx` writes a ⊕ b into b, which gets `p(-pi / 2)`;
        3. a second `cx` gives b its value back.

        Only |11⟩ keeps a phase, 2 × π/2 = π, which is a minus sign. You have just made `cz`.

        For one more qubit, each of the three phases need only apply when that third qubit is 1. The **controlled phase** `cp(φ) q[0], q[2];`, or `ctrl @ p(φ)`, does that with just two qubits: it multiplies by e^(iφ) the terms where both are 1. The minus sign then strikes |111⟩ alone. Finally, remember that between two `h` gates a change of sign becomes a NOT.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;

        // Four equal terms, to see every phase.
        h q[0];
        h q[1];

        // a + b
        p(pi / 2) q[0];
        p(pi / 2) q[1];

        // - (a xor b)
        cx q[0], q[1];
        p(-pi / 2) q[1];
        cx q[0], q[1];
      what_to_observe: |
        Run the example and ask for the state vector: |00⟩, |01⟩ and |10⟩ have the amplitude 0.5, and |11⟩ has −0.5. The quarter-turns have cancelled everywhere except where both bits are 1.
      explore: |
        Replace `pi / 2` with `pi / 4` throughout: which controlled phase do you get? Use it to make a Toffoli from `h`, `t`, `tdg` and `cx` alone.
    exercises:
      - id: 1-6-a
        prompt: |
          Sur trois qubits, construis l'équivalent de `ccx q[0], q[1], q[2];` (contrôles q[0] et q[1], cible q[2]). Aucune porte ne doit agir sur plus de deux qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

          C'est l'opération entière qui est jugée, à une phase globale près : ne prépare pas d'état de départ, et ne mesure pas en cours de route.
        hint: a + b − (a ⊕ b) vaut 2 si a = b = 1, et 0 sinon.
        hints:
          - |
            Comment modifier l'exemple pour que le signe moins n'apparaisse que si q[2] vaut 1 aussi ?
          - |
            Remplace chaque `p` par un `cp` avec q[2] ; les deux `cx` ne changent pas. Seul |111⟩ change alors de signe. Il reste à faire de ce signe un NON sur q[2].
          - |
            Entre deux `h q[2];`, écris `cp(pi / 2) q[0], q[2];`, la même porte pour q[1], puis `cp(-pi / 2) q[1], q[2];` encadrée par deux `cx q[0], q[1];`.
        starter: 'OPENQASM 3.0;

          include "stdgates.inc";


          qubit[3] q;


          // À toi.

          '
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          h q[2];
          cp(pi / 2) q[0], q[2];
          cp(pi / 2) q[1], q[2];
          cx q[0], q[1];
          cp(-pi / 2) q[1], q[2];
          cx q[0], q[1];
          h q[2];
        explanation: |
          Appelle a et b les valeurs de q[0] et q[1]. Là où q[2] vaut 1, les trois `cp` donnent la phase (a + b − (a ⊕ b))·π/2 : π si a = b = 1, et 0 sinon. Le second `cx` restaure q[1]. Le cœur du circuit applique donc `z` à q[2] quand les deux contrôles valent 1, et les deux `h` changent ce `z` en `x`.
        why_it_works: |
          Aucune de tes portes ne voit les trois qubits, mais leurs effets ne se cumulent en un NON que si les deux contrôles valent 1. C'est général : tout circuit quantique se décompose en portes à un et deux qubits.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            h q[2];
            t q[0];
            t q[1];
            t q[2];
            cx q[0], q[2];
            tdg q[2];
            cx q[1], q[2];
            t q[2];
            cx q[0], q[2];
            tdg q[2];
            cx q[1], q[2];
            cx q[0], q[1];
            tdg q[1];
            cx q[0], q[1];
            h q[2];
        wrong_answers:
          - note: The second control is left holding the exclusive OR.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              h q[2];
              cp(pi / 2) q[0], q[2];
              cp(pi / 2) q[1], q[2];
              cx q[0], q[1];
              cp(-pi / 2) q[1], q[2];
              h q[2];
          - note: The third phase is added, not subtracted.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              h q[2];
              cp(pi / 2) q[0], q[2];
              cp(pi / 2) q[1], q[2];
              cx q[0], q[1];
              cp(pi / 2) q[1], q[2];
              cx q[0], q[1];
              h q[2];
          - note: 'Cheat: the built-in gate, wrapped in another.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate toffoli a, b, target {
                ctrl @ cx a, b, target;
              }

              qubit[3] q;

              toffoli q[0], q[1], q[2];
        criteria:
          qubits: 3
          unitary: ccx q[0], q[1], q[2];
          rules:
            max_gate_qubits: 2
        en:
          prompt: |
            On three qubits, build the equivalent of `ccx q[0], q[1], q[2];` (controls q[0] and q[1], target q[2]). No gate may act on more than two qubits, controls included; a gate of your own is judged by its contents.

            The whole operation is judged, up to a global phase: do not prepare a starting state, and do not measure along the way.
          hint: a + b − (a ⊕ b) is 2 if a = b = 1, and 0 otherwise.
          hints:
            - |
              How could you change the example so that the minus sign appears only if q[2] is 1 as well?
            - |
              Replace each `p` with a `cp` involving q[2]; the two `cx` gates stay as they are. Only |111⟩ then changes sign. What remains is to turn that sign into a NOT on q[2].
            - |
              Between two `h q[2];` lines, write `cp(pi / 2) q[0], q[2];`, the same gate for q[1], then `cp(-pi / 2) q[1], q[2];` with a `cx q[0], q[1];` on each side.
          starter: 'OPENQASM 3.0;

            include "stdgates.inc";


            qubit[3] q;


            // Your turn.

            '
          explanation: |
            Call a and b the values of q[0] and q[1]. Where q[2] is 1, the three `cp` gates give the phase (a + b − (a ⊕ b))·π/2: π if a = b = 1, and 0 otherwise. The second `cx` restores q[1]. So the core of the circuit applies `z` to q[2] when both controls are 1, and the two `h` gates turn that `z` into an `x`.
          why_it_works: |
            None of your gates sees all three qubits, yet their effects add up to a NOT only when both controls are 1. This is general: any quantum circuit breaks down into gates on one and two qubits.
