# yaml-language-server: $schema=../../module.schema.json
id: 2
title: La mesure
summary: |
  Mesurer, c'est choisir une question. Tu sais la poser dans n'importe quelle base, celle de Bell comprise, deviner au mieux quand la certitude est impossible, lire une parité sans abîmer l'état et reconnaître une porte en un appel. Alice et Bob vont avoir besoin de tout cela.
en:
  title: Measurement
  summary: |
    To measure is to choose a question. You can ask it in any basis, the Bell basis included, make the best guess when certainty is impossible, read a parity without damaging the state, and recognise a gate in one call. Alice and Bob are about to need all of it.
lessons:
  - id: 1
    title: Mesurer dans une autre base
    concept: |
      `measure` ne sait poser qu'une question : « |0⟩ ou |1⟩ ? ». Il en existe pourtant une infinité d'autres. Deux états diamétralement opposés sur la sphère de Bloch sont dits **orthogonaux** ; ensemble, ils forment une **base**, et une mesure peut les distinguer à coup sûr. Trois bases portent le nom de leur axe :

      - la base **Z** : |0⟩ et |1⟩ ;
      - la base **X** : |+⟩ et |−⟩ ;
      - la base **Y** : |+i⟩ = (|0⟩ + i|1⟩)/√2 et |−i⟩ = (|0⟩ − i|1⟩)/√2.

      Puisque tu ne peux pas tourner l'appareil de mesure, tourne le qubit. Pour mesurer dans la base formée de |u⟩ et |v⟩ :

      1. trouve le circuit qui **prépare** |u⟩ à partir de |0⟩, et donc |v⟩ à partir de |1⟩ ;
      2. applique son **inverse** : les portes inverses, dans l'ordre inverse ;
      3. mesure. 0 signifie |u⟩, et 1 signifie |v⟩.

      Tu connais le cas de la base X : `h` prépare |+⟩ et |−⟩, et `h` est sa propre inverse, d'où « `h` puis mesure ».

      Un résultat n'est donc pas certain ou aléatoire en soi : tout dépend de la question. |+⟩ répond au hasard dans la base Z, et toujours 0 dans la base X. Mais tu n'as droit qu'à une question : après la mesure, l'état de départ est perdu.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // Le même état penché sur les deux qubits.
      ry(pi / 3) q[0];
      ry(pi / 3) q[1];

      // q[0] est mesuré dans la base penchée, q[1] dans la base Z.
      ry(-pi / 3) q[0];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` sort environ 75 % du temps et `10` 25 %. Les deux qubits étaient dans le même état, mais q[0], à droite, reçoit la question qui lui convient et répond toujours 0.
    promises:
      probabilities:
        "00": 0.75
        "10": 0.25
    explore: |
      Ajoute `x q[0];` avant la première rotation pour préparer l'autre état de la base penchée. Mesure ensuite |+i⟩ dans la base Z, puis dans la base X : qu'apprends-tu ?
    en:
      title: Measuring in another basis
      concept: |
        `measure` can ask only one question: "|0⟩ or |1⟩?" Yet there are infinitely many others. Two states directly opposite each other on the Bloch sphere are called **orthogonal**; together they form a **basis**, and a measurement can tell them apart without fail. Three bases are named after their axes:

        - the **Z** basis: |0⟩ and |1⟩;
        - the **X** basis: |+⟩ and |−⟩;
        - the **Y** basis: |+i⟩ = (|0⟩ + i|1⟩)/√2 and |−i⟩ = (|0⟩ − i|1⟩)/√2.

        Since you cannot turn the measuring device, turn the qubit. To measure in the basis made of |u⟩ and |v⟩:

        1. find the circuit that **prepares** |u⟩ from |0⟩, and so |v⟩ from |1⟩;
        2. apply its **inverse**: the inverse gates, in reverse order;
        3. measure. 0 means |u⟩, and 1 means |v⟩.

        You know the case of the X basis: `h` prepares |+⟩ and |−⟩, and `h` is its own inverse, hence "`h`, then measure".

        So a result is not certain or random in itself: it all depends on the question. |+⟩ answers at random in the Z basis, and always 0 in the X basis. But you get only one question: after the measurement, the original state is lost.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // The same tilted state on both qubits.
        ry(pi / 3) q[0];
        ry(pi / 3) q[1];

        // q[0] is measured in the tilted basis, q[1] in the Z basis.
        ry(-pi / 3) q[0];
        c = measure q;
      what_to_observe: |
        Run the example: `00` comes up about 75% of the time and `10` 25%. Both qubits were in the same state, but q[0], on the right, is asked the question that suits it and always answers 0.
      explore: |
        Add `x q[0];` before the first rotation to prepare the other state of the tilted basis. Then measure |+i⟩ in the Z basis, and in the X basis: what do you learn?
    exercises:
      - id: 2-1-a
        prompt: |
          La boîte noire `mystery` prépare q[0] dans l'état |+i⟩ = (|0⟩ + i|1⟩)/√2 ou dans l'état |−i⟩ = (|0⟩ − i|1⟩)/√2. Avec un qubit et un bit, lis à coup sûr `0` pour |+i⟩ et `1` pour |−i⟩.

          Garde la définition de `mystery` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: Défais la préparation de la base, puis mesure.
        hints:
          - |
            Quelles portes préparent |+i⟩ à partir de |0⟩ ? Que font-elles de |1⟩ ?
          - |
            `h` puis `s` envoient |0⟩ sur |+i⟩ et |1⟩ sur |−i⟩. Défais-les, en commençant par la dernière.
          - |
            Après la boîte, `sdg` te ramène à |+⟩ ou |−⟩. Il reste à mesurer dans la base X.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
            s a;
          }

          qubit[1] q;
          bit[1] c;

          mystery q[0];

          // À toi.

          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
            s a;
          }

          qubit[1] q;
          bit[1] c;

          mystery q[0];
          sdg q[0];
          h q[0];
          c[0] = measure q[0];
        explanation: |
          `sdg` multiplie l'amplitude de |1⟩ par −i : |+i⟩ devient |+⟩ et |−i⟩ devient |−⟩. `h` les envoie ensuite sur |0⟩ et |1⟩, que la mesure distingue.
        why_it_works: |
          Ton circuit amène l'axe Y de la sphère sur l'axe des pôles. Une phase, invisible dans la base Z, est devenue un bit certain : tu as mesuré dans la base Y.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
              s a;
            }

            qubit[1] q;
            bit[1] c;

            mystery q[0];
            rx(pi / 2) q[0];
            c[0] = measure q[0];
        wrong_answers:
          - note: The gates are inverted but their order is not.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
                s a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              h q[0];
              sdg q[0];
              c[0] = measure q[0];
          - note: The X basis in place of the Y basis.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
                s a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              h q[0];
              c[0] = measure q[0];
          - note: 'Cheat: write in the answer for the visible box.'
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
                s a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              reset q[0];
              c[0] = measure q[0];
        criteria:
          qubits: 1
          boxes:
            - name: mystery
              arguments: [a]
              role: input
              qubits: [0]
          cases:
            - bodies:
                mystery: h a; s a;
              accepted_outcomes: {bitstrings: ["0"]}
            - bodies:
                mystery: h a; sdg a;
              accepted_outcomes: {bitstrings: ["1"]}
        en:
          prompt: |
            The black box `mystery` prepares q[0] in the state |+i⟩ = (|0⟩ + i|1⟩)/√2 or in the state |−i⟩ = (|0⟩ − i|1⟩)/√2. With one qubit and one bit, read `0` for |+i⟩ and `1` for |−i⟩, without fail.

            Keep the definition of `mystery` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
          hint: Undo the preparation of the basis, then measure.
          hints:
            - Which gates prepare |+i⟩ from |0⟩? What do they do to |1⟩?
            - |
              `h` then `s` send |0⟩ to |+i⟩ and |1⟩ to |−i⟩. Undo them, starting with the last.
            - |
              After the box, `sdg` brings you back to |+⟩ or |−⟩. What remains is to measure in the X basis.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
              s a;
            }

            qubit[1] q;
            bit[1] c;

            mystery q[0];

            // Your turn.

            c[0] = measure q[0];
          explanation: |
            `sdg` multiplies the amplitude of |1⟩ by −i: |+i⟩ becomes |+⟩ and |−i⟩ becomes |−⟩. `h` then sends them to |0⟩ and |1⟩, which the measurement tells apart.
          why_it_works: |
            Your circuit brings the sphere's Y axis onto the axis of the poles. A phase, invisible in the Z basis, has become a definite bit: you have measured in the Y basis.
  - id: 2
    title: Deviner au mieux
    concept: |
      On te tend un qubit : il est dans l'état |0⟩ ou dans l'état |+⟩. Lequel ? Ces deux états ne sont pas orthogonaux : sur la sphère de Bloch, leurs flèches font un angle de 90°, pas de 180°. Or une porte fait tourner la sphère d'un bloc, sans changer les angles. Aucune ne peut donc envoyer l'un au pôle nord et l'autre au pôle sud. **Deux états non orthogonaux ne se distinguent jamais à coup sûr**, et des qubits en plus n'y changent rien.

      Reste à se tromper le moins possible. Une seule formule suffit : une flèche à l'angle γ du pôle nord donne 0 avec la probabilité **cos²(γ/2)**.

      Dessine le cercle sur lequel tourne `ry` : |0⟩ est à 0°, |+⟩ à 90°, |1⟩ à 180° et |−⟩ à 270°. `ry(θ)` ajoute θ à tous ces angles.

      Mesure sans rien tourner, et réponds « |0⟩ » si tu lis 0, « |+⟩ » si tu lis 1. Sur |0⟩, tu as toujours raison. Sur |+⟩, une fois sur deux. Cela fait 75 % en moyenne.

      Tu peux faire mieux. Près d'un pôle, la probabilité varie très lentement ; près de l'équateur, très vite. En tournant un peu les deux flèches, tu ne perds donc presque rien sur la première et tu gagnes beaucoup sur la seconde. Le bénéfice continue jusqu'à ce que chacune soit aussi proche de son pôle que l'autre.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // q[0] reste dans |0>, q[1] passe dans |+>.
      h q[1];

      // La même petite rotation de 15 degrés pour les deux.
      ry(pi / 12) q[0];
      ry(pi / 12) q[1];
      c = measure q;
    what_to_observe: |
      Lance l'exemple et additionne les résultats bit par bit. Celui de droite vaut 0 dans environ 98 % des tirs : |0⟩ est presque toujours reconnu. Celui de gauche vaut 1 dans environ 63 % des tirs : |+⟩ est reconnu nettement plus d'une fois sur deux.
    promises:
      probabilities:
        "?0": 0.983
        "1?": 0.629
    explore: |
      Essaie des angles de plus en plus grands et note la moyenne des deux réussites. Recommence avec deux états plus proches, |0⟩ et celui que prépare `ry(pi / 6)` : jusqu'où montes-tu ?
    en:
      title: Making the best guess
      concept: |
        You are handed a qubit: it is in the state |0⟩ or in the state |+⟩. Which? These two states are not orthogonal: on the Bloch sphere their arrows make an angle of 90°, not 180°. Now a gate turns the sphere as a whole, without changing angles. So none can send one state to the north pole and the other to the south pole. **Two states that are not orthogonal can never be told apart without fail**, and extra qubits do not help.

        What you can do is be wrong as rarely as possible. One formula is enough: an arrow at an angle γ from the north pole gives 0 with probability **cos²(γ/2)**.

        Draw the circle round which `ry` turns: |0⟩ is at 0°, |+⟩ at 90°, |1⟩ at 180° and |−⟩ at 270°. `ry(θ)` adds θ to all those angles.

        Measure without turning anything, and answer "|0⟩" if you read 0, "|+⟩" if you read 1. On |0⟩ you are always right. On |+⟩, half the time. That makes 75% on average.

        You can do better. Near a pole the probability changes very slowly; near the equator, very fast. So by turning both arrows a little you lose almost nothing on the first and gain a lot on the second. The benefit goes on until each is as close to its pole as the other.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // q[0] stays in |0>, q[1] goes to |+>.
        h q[1];

        // The same small rotation of 15 degrees for both.
        ry(pi / 12) q[0];
        ry(pi / 12) q[1];
        c = measure q;
      what_to_observe: |
        Run the example and add up the results bit by bit. The right-hand one is 0 in about 98% of the shots: |0⟩ is nearly always recognised. The left-hand one is 1 in about 63% of the shots: |+⟩ is recognised well over half the time.
      explore: |
        Try larger and larger angles and note the average of the two success rates. Start again with two closer states, |0⟩ and the one that `ry(pi / 6)` prepares: how high can you get?
    exercises:
      - id: 2-2-a
        prompt: |
          La boîte noire `mystery` laisse q[0] dans l'état |0⟩ ou le met dans l'état |+⟩. Avec un qubit et un bit, lis `0` pour |0⟩ et `1` pour |+⟩, avec une probabilité d'au moins 85 % **dans chacun des deux cas**.

          Garde la définition de `mystery` et son unique appel, sur q[0], avant toute autre opération sur ce qubit, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: À l'angle γ du pôle nord, on lit 0 avec la probabilité cos²(γ/2).
        hints:
          - |
            Les flèches sont à 0° et 90°. Où les placer pour que la première soit aussi près du nord que la seconde du sud ?
          - |
            De part et d'autre de l'équateur, à 45° et 135°. Une même rotation y amène les deux.
          - |
            Ajoute un `ry` de 45° entre la boîte et la mesure. L'angle s'écrit en radians : 180° font `pi`.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
          }

          qubit[1] q;
          bit[1] c;

          mystery q[0];

          // À toi.

          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
          }

          qubit[1] q;
          bit[1] c;

          mystery q[0];
          ry(pi / 4) q[0];
          c[0] = measure q[0];
        explanation: |
          `ry(pi / 4)` amène |0⟩ à 45° du pôle nord et |+⟩ à 45° du pôle sud. Chacun donne la bonne réponse avec la probabilité cos²(π/8), environ 85,4 %.
        why_it_works: |
          Ta mesure répartit l'erreur entre les deux états. Aucune ne dépasse cos²(π/8) ≈ 85,4 % de réussite moyenne : c'est la borne de Helstrom. Tu retrouveras ce nombre au module suivant.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
            }

            qubit[1] q;
            bit[1] c;

            mystery q[0];
            h q[0];
            ry(pi / 4) q[0];
            x q[0];
            c[0] = measure q[0];
        wrong_answers:
          - note: The rotation goes the wrong way.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              ry(-pi / 4) q[0];
              c[0] = measure q[0];
          - note: The half angle of the formula is taken for the rotation.
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              ry(pi / 8) q[0];
              c[0] = measure q[0];
          - note: 'Cheat: be certain of the visible box and ignore the other.'
            diagnosis: wrong_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              h q[0];
              x q[0];
              c[0] = measure q[0];
        criteria:
          qubits: 1
          boxes:
            - name: mystery
              arguments: [a]
              role: input
              qubits: [0]
          cases:
            - bodies:
                mystery: ""
              accepted_outcomes: {bitstrings: ["0"], min_probability: 0.85}
            - bodies:
                mystery: h a;
              accepted_outcomes: {bitstrings: ["1"], min_probability: 0.85}
        en:
          prompt: |
            The black box `mystery` leaves q[0] in the state |0⟩ or puts it in the state |+⟩. With one qubit and one bit, read `0` for |0⟩ and `1` for |+⟩, with a probability of at least 85% **in each of the two cases**.

            Keep the definition of `mystery` and its single call, on q[0], before any other operation on that qubit, with no modifier and no `if`: the grader replaces its body.
          hint: |
            At an angle γ from the north pole, you read 0 with probability cos²(γ/2).
          hints:
            - |
              The arrows are at 0° and 90°. Where should they go so that the first is as near the north as the second is near the south?
            - |
              On either side of the equator, at 45° and 135°. One and the same rotation takes both there.
            - |
              Add an `ry` of 45° between the box and the measurement. The angle is written in radians: 180° is `pi`.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
            }

            qubit[1] q;
            bit[1] c;

            mystery q[0];

            // Your turn.

            c[0] = measure q[0];
          explanation: |
            `ry(pi / 4)` brings |0⟩ to 45° from the north pole and |+⟩ to 45° from the south pole. Each gives the right answer with probability cos²(π/8), about 85.4%.
          why_it_works: |
            Your measurement shares the error between the two states. None can beat an average success of cos²(π/8) ≈ 85.4%: this is the Helstrom bound. You will meet that number again in the next module.
  - id: 3
    title: La base de Bell
    concept: |
      Pour deux qubits, une base compte quatre états. |00⟩, |01⟩, |10⟩ et |11⟩ en forment une. En voici une autre, dont tous les états sont intriqués, la **base de Bell** (Φ se lit « phi » et Ψ « psi ») :

      - |Φ+⟩ = (|00⟩ + |11⟩)/√2
      - |Φ−⟩ = (|00⟩ − |11⟩)/√2
      - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
      - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

      Deux renseignements suffisent à les identifier. La **parité** : les deux bits sont-ils égaux (Φ) ou différents (Ψ) ? Et le **signe** : plus ou moins ?

      Aucun des deux n'est inscrit dans un qubit pris seul : quelle que soit la base, celui-ci répond à pile ou face. Si tu mesures les deux qubits tels quels et que tu compares, tu obtiens la parité, mais le signe est perdu.

      Regarde plutôt comment ces états se fabriquent. Le circuit habituel, `h q[0];` puis `cx q[0], q[1];`, transforme |00⟩ en |Φ+⟩. Si q[0] valait 1 au départ, `h` produit |−⟩ : voilà le signe moins. Si q[1] valait 1, les deux bits finissent différents : voilà Ψ. Ce circuit traduit donc deux bits ordinaires en un signe et une parité, à une phase globale près.

      La recette de la première leçon vaut pour plusieurs qubits : pour mesurer dans une base, défais sa préparation. On appelle cela une **mesure de Bell**. Tu en as déjà fait une, sans la nommer, au cœur de la téléportation.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // q[0] part de 1 : le signe sera moins.
      x q[0];

      h q[0];
      cx q[0], q[1];
      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` et `11` sortent chacun environ 50 % du temps, exactement comme pour |Φ+⟩. Le vecteur d'état montre pourtant (|00⟩ − |11⟩)/√2 : cette mesure voit la parité, pas le signe.
    promises:
      probabilities:
        "00": 0.5
        "11": 0.5
      state:
        "00": 1
        "11": -1
    explore: |
      Prépare les quatre états de Bell et mesure chaque fois les deux qubits dans la base X. Lesquels donnent deux bits égaux ? Quel renseignement obtiens-tu, et lequel perds-tu ?
    en:
      title: The Bell basis
      concept: |
        For two qubits, a basis has four states. |00⟩, |01⟩, |10⟩ and |11⟩ form one. Here is another, in which every state is entangled, the **Bell basis** (Φ is read "phi" and Ψ "psi"):

        - |Φ+⟩ = (|00⟩ + |11⟩)/√2
        - |Φ−⟩ = (|00⟩ − |11⟩)/√2
        - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
        - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

        Two facts are enough to identify them. The **parity**: are the two bits equal (Φ) or different (Ψ)? And the **sign**: plus or minus?

        Neither is written in one qubit taken alone: whatever the basis, that qubit answers like a tossed coin. If you measure both qubits as they are and compare, you get the parity, but the sign is lost.

        Look instead at how these states are made. The usual circuit, `h q[0];` then `cx q[0], q[1];`, turns |00⟩ into |Φ+⟩. If q[0] started at 1, `h` produces |−⟩: there is the minus sign. If q[1] started at 1, the two bits end up different: there is Ψ. So this circuit translates two ordinary bits into a sign and a parity, up to a global phase.

        The recipe of the first lesson holds for several qubits: to measure in a basis, undo its preparation. This is called a **Bell measurement**. You have already made one, without naming it, at the heart of teleportation.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // q[0] starts at 1: the sign will be minus.
        x q[0];

        h q[0];
        cx q[0], q[1];
        c = measure q;
      what_to_observe: |
        Run the example: `00` and `11` each come up about 50% of the time, exactly as for |Φ+⟩. Yet the state vector shows (|00⟩ − |11⟩)/√2: this measurement sees the parity, not the sign.
      explore: |
        Prepare the four Bell states and measure both qubits in the X basis each time. Which give two equal bits? Which fact do you get, and which do you lose?
    exercises:
      - id: 2-3-a
        prompt: |
          La boîte noire `pair` prépare l'un des quatre états de Bell. Avec deux qubits et deux bits, identifie-le à coup sûr, le signe dans c[0] (à droite) et la parité dans c[1] :

          - `00` pour |Φ+⟩ = (|00⟩ + |11⟩)/√2 ;
          - `01` pour |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
          - `10` pour |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
          - `11` pour |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

          Garde la définition de `pair` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: Pour mesurer dans une base, défais sa préparation.
        hints:
          - |
            Quel circuit transforme |00⟩, |01⟩, |10⟩ et |11⟩ en ces quatre états ? Quel est son inverse ?
          - "`h` et `cx` sont chacune leur propre inverse : seul l'ordre change."
          - |
            `cx q[0], q[1];` écrit la parité dans q[1] et laisse q[0] dans |+⟩ ou |−⟩. Il manque une porte avant de mesurer.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[2] q;
          bit[2] c;

          pair q[0], q[1];

          // À toi.

          c = measure q;
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[2] q;
          bit[2] c;

          pair q[0], q[1];
          cx q[0], q[1];
          h q[0];
          c = measure q;
        explanation: |
          Le `cx` défait l'intrication : q[1] vaut 0 si les bits étaient égaux, 1 sinon, et q[0] se retrouve dans |+⟩ ou |−⟩ selon le signe. `h` change ce signe en bit. La mesure lit alors le signe dans c[0] et la parité dans c[1].
        why_it_works: |
          Les quatre états de Bell sont orthogonaux : un circuit peut donc les envoyer sur quatre résultats distincts. Le tien fait agir les deux qubits ensemble, et révèle ainsi deux bits qu'aucun ne portait seul.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pair a, b {
              x a;
              h a;
              cx a, b;
            }

            qubit[2] q;
            bit[2] c;

            pair q[0], q[1];
            cx q[1], q[0];
            h q[1];
            c[0] = measure q[1];
            c[1] = measure q[0];
        wrong_answers:
          - note: The preparation is repeated, not undone.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[2] q;
              bit[2] c;

              pair q[0], q[1];
              h q[0];
              cx q[0], q[1];
              c = measure q;
          - note: The sign and the parity land in each other's bits.
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[2] q;
              bit[2] c;

              pair q[0], q[1];
              cx q[1], q[0];
              h q[1];
              c = measure q;
          - note: 'Cheat: skip the box and write in the answer for the visible one.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[2] q;
              bit[2] c;

              x q[0];
              c = measure q;
        criteria:
          qubits: 2
          boxes:
            - name: pair
              arguments: [a, b]
              role: input
              qubits: [0, 1]
          cases:
            - bodies:
                pair: h a; cx a, b;
              accepted_outcomes: {bitstrings: ["00"]}
            - bodies:
                pair: x a; h a; cx a, b;
              accepted_outcomes: {bitstrings: ["01"]}
            - bodies:
                pair: x b; h a; cx a, b;
              accepted_outcomes: {bitstrings: ["10"]}
            - bodies:
                pair: x a; x b; h a; cx a, b;
              accepted_outcomes: {bitstrings: ["11"]}
        en:
          prompt: |
            The black box `pair` prepares one of the four Bell states. With two qubits and two bits, identify it without fail, with the sign in c[0] (on the right) and the parity in c[1]:

            - `00` for |Φ+⟩ = (|00⟩ + |11⟩)/√2;
            - `01` for |Φ−⟩ = (|00⟩ − |11⟩)/√2;
            - `10` for |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
            - `11` for |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

            Keep the definition of `pair` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: To measure in a basis, undo its preparation.
          hints:
            - |
              Which circuit turns |00⟩, |01⟩, |10⟩ and |11⟩ into these four states? What is its inverse?
            - '`h` and `cx` are each their own inverse: only the order changes.'
            - |
              `cx q[0], q[1];` writes the parity into q[1] and leaves q[0] in |+⟩ or |−⟩. One more gate is needed before measuring.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pair a, b {
              x a;
              h a;
              cx a, b;
            }

            qubit[2] q;
            bit[2] c;

            pair q[0], q[1];

            // Your turn.

            c = measure q;
          explanation: |
            The `cx` undoes the entanglement: q[1] is 0 if the bits were equal and 1 otherwise, and q[0] ends up in |+⟩ or |−⟩ according to the sign. `h` turns that sign into a bit. The measurement then reads the sign into c[0] and the parity into c[1].
          why_it_works: |
            The four Bell states are orthogonal, so a circuit can send them to four distinct results. Yours makes the two qubits act together, and so reveals two bits that neither carried alone.
  - id: 4
    title: La parité sans effondrement
    concept: |
      « Mesurer détruit la superposition » : c'est trop vite dit. Une mesure ne détruit que ce qu'elle **distingue**. Elle garde les termes compatibles avec sa réponse, et efface les autres.

      Prends α|00⟩ + β|11⟩, et demande la **parité** : le nombre de 1 est-il pair (0) ou impair (1) ? Tu pourrais mesurer les deux qubits, puis compter. Mais tu apprendrais aussi s'il s'agit de `00` ou de `11`, et l'état s'effondrerait sur l'un des deux. Tu en aurais trop demandé.

      Pour n'apprendre que la parité, confie-la à un **qubit auxiliaire**, un qubit de travail qui part de |0⟩. Fais un `cx` de chaque qubit de données vers lui. Chaque 1 le retourne une fois : il finit à 0 si les 1 sont en nombre pair, à 1 sinon. Puis mesure-le, **lui seul**.

      Dans le terme |00⟩, l'auxiliaire n'a pas bougé. Dans le terme |11⟩, il a été retourné deux fois. Il vaut 0 dans les deux cas et ne garde aucune trace de ce qui les sépare. Tu lis 0, et α|00⟩ + β|11⟩ est toujours là, avec ses amplitudes et ses phases.

      Si l'état mêle des termes pairs et impairs, la réponse est aléatoire et seuls les termes de la parité lue survivent, toujours superposés. Interroger des qubits sans lire leur contenu : toute la correction d'erreurs reposera là-dessus.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      // Une paire de Bell.
      h q[0];
      cx q[0], q[1];

      // Sa parité, lue sur le qubit auxiliaire q[2].
      cx q[0], q[2];
      cx q[1], q[2];
      c[2] = measure q[2];

      // Une mesure de Bell vérifie que la paire a survécu.
      cx q[0], q[1];
      h q[0];
      c[0] = measure q[0];
      c[1] = measure q[1];
    what_to_observe: |
      Lance l'exemple : `000` sort dans 100 % des tirs. Le 0 de gauche dit que le nombre de 1 est pair. Les deux autres disent que l'état de Bell est encore |Φ+⟩, signe compris, après cette mesure.
    promises:
      probabilities:
        "000": 1
    explore: |
      Retire `cx q[1], q[2];`. L'auxiliaire lit alors la valeur de q[0], et non plus la parité : que devient le signe de la paire, dans c[0] ?
    en:
      title: Parity without collapse
      concept: |
        "Measuring destroys superposition" is too quick. A measurement destroys only what it **tells apart**. It keeps the terms that agree with its answer, and erases the others.

        Take α|00⟩ + β|11⟩, and ask for its **parity**: is the number of 1s even (0) or odd (1)? You could measure both qubits and then count. But you would also learn whether it is `00` or `11`, and the state would collapse to one of the two. You would have asked too much.

        To learn the parity alone, hand it to an **ancilla**, a working qubit that starts in |0⟩. Apply a `cx` from each data qubit to it. Each 1 flips it once: it ends at 0 if the number of 1s is even, and at 1 otherwise. Then measure it, **and nothing else**.

        In the term |00⟩ the ancilla has not moved. In the term |11⟩ it has been flipped twice. It is 0 in both cases and keeps no trace of what separates them. You read 0, and α|00⟩ + β|11⟩ is still there, with its amplitudes and its phases.

        If the state mixes even and odd terms, the answer is random and only the terms with the parity that you read survive, still in superposition. Questioning qubits without reading their contents: all of error correction will rest on this.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        // A Bell pair.
        h q[0];
        cx q[0], q[1];

        // Its parity, read on the ancilla q[2].
        cx q[0], q[2];
        cx q[1], q[2];
        c[2] = measure q[2];

        // A Bell measurement checks that the pair has survived.
        cx q[0], q[1];
        h q[0];
        c[0] = measure q[0];
        c[1] = measure q[1];
      what_to_observe: |
        Run the example: `000` comes up in 100% of the shots. The 0 on the left says that the parity is even. The other two say that the pair is still |Φ+⟩, sign included, after that measurement.
      explore: |
        Remove `cx q[1], q[2];`. The ancilla now reads the value of q[0] and no longer the parity: what happens to the sign of the pair, in c[0]?
    exercises:
      - id: 2-4-a
        prompt: |
          La boîte noire `data` prépare q[0], q[1] et q[2] dans un état dont tous les termes ont la même parité. Lis cette parité à coup sûr dans c[0] : `0` si le nombre de 1 est pair, `1` s'il est impair. À la fin, ces trois qubits doivent être dans l'état que la boîte a préparé.

          Utilise quatre qubits et un bit. Seul le qubit auxiliaire q[3] peut être mesuré ou remis à zéro.

          Garde la définition de `data` et son unique appel, sur q[0], q[1], q[2] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: L'auxiliaire doit apprendre la parité, et rien d'autre.
        hints:
          - |
            Dans quel état finit un qubit parti de 0 que l'on retourne une fois par 1 rencontré ?
          - |
            Chaque qubit de données sert de contrôle, jamais de cible : ainsi, aucun ne change de valeur.
          - |
            Écris `cx q[0], q[3];`, puis la même porte pour les deux autres qubits de données, avant la mesure de q[3].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate data d0, d1, d2 {
            h d0;
            cx d0, d1;
            x d2;
          }

          qubit[4] q;
          bit[1] c;

          data q[0], q[1], q[2];

          // À toi.

          c[0] = measure q[3];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate data d0, d1, d2 {
            h d0;
            cx d0, d1;
            x d2;
          }

          qubit[4] q;
          bit[1] c;

          data q[0], q[1], q[2];
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[2], q[3];
          c[0] = measure q[3];
        explanation: |
          Dans chaque terme, les trois `cx` retournent q[3] autant de fois qu'il y a de 1. Tous les termes ayant la même parité, q[3] finit avec la même valeur partout. Il n'est donc pas intriqué avec les données, et le mesurer ne leur fait rien.
        why_it_works: |
          Ta mesure donne la même réponse pour tous les termes de l'état : elle n'en distingue aucun, donc n'en efface aucun. Tu as appris un bit sur trois qubits sans toucher à leur superposition.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate data d0, d1, d2 {
              h d0;
              cx d0, d1;
              x d2;
            }

            qubit[4] q;
            bit[1] c;

            data q[0], q[1], q[2];
            h q[3];
            cz q[3], q[0];
            cz q[3], q[1];
            cz q[3], q[2];
            h q[3];
            c[0] = measure q[3];
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate data d0, d1, d2 {
              h d0;
              cx d0, d1;
              x d2;
            }

            qubit[4] q;
            bit[1] c;

            data q[0], q[1], q[2];
            cx q[0], q[1];
            cx q[1], q[2];
            cx q[2], q[3];
            c[0] = measure q[3];
            cx q[1], q[2];
            cx q[0], q[1];
        wrong_answers:
          - note: The third qubit is not counted.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate data d0, d1, d2 {
                h d0;
                cx d0, d1;
                x d2;
              }

              qubit[4] q;
              bit[1] c;

              data q[0], q[1], q[2];
              cx q[0], q[3];
              cx q[1], q[3];
              c[0] = measure q[3];
          - note: The ancilla is made the control of one cx.
            diagnosis: control_target
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate data d0, d1, d2 {
                h d0;
                cx d0, d1;
                x d2;
              }

              qubit[4] q;
              bit[1] c;

              data q[0], q[1], q[2];
              cx q[0], q[3];
              cx q[1], q[3];
              cx q[3], q[2];
              c[0] = measure q[3];
          - note: The parity is right, but the data are left scrambled.
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate data d0, d1, d2 {
                h d0;
                cx d0, d1;
                x d2;
              }

              qubit[4] q;
              bit[1] c;

              data q[0], q[1], q[2];
              cx q[0], q[1];
              cx q[1], q[2];
              cx q[2], q[3];
              c[0] = measure q[3];
          - note: 'Cheat: measure each qubit and count the 1s.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate data d0, d1, d2 {
                h d0;
                cx d0, d1;
                x d2;
              }

              qubit[4] q;
              bit[1] c;

              data q[0], q[1], q[2];
              c[0] = measure q[0];
              if (c[0] == 1) { x q[3]; }
              c[0] = measure q[1];
              if (c[0] == 1) { x q[3]; }
              c[0] = measure q[2];
              if (c[0] == 1) { x q[3]; }
              c[0] = measure q[3];
        criteria:
          qubits: 4
          state:
            circuit: data q[0], q[1], q[2];
            qubits: [0, 1, 2]
          boxes:
            - name: data
              arguments: [d0, d1, d2]
              role: input
              qubits: [0, 1, 2]
          rules:
            measured_qubits: [3]
          cases:
            - bodies:
                data: ""
              accepted_outcomes: {bitstrings: ["0"]}
            - bodies:
                data: x d0;
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies:
                data: x d1;
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies:
                data: x d2;
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies:
                data: h d0; cx d0, d1;
              accepted_outcomes: {bitstrings: ["0"]}
            - bodies:
                data: h d0; cx d0, d1; x d2;
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies:
                data: ry(1.1) d0; t d0; ry(2.0) d1; s d1; cx d0, d2; cx d1, d2;
              accepted_outcomes: {bitstrings: ["0"]}
            - bodies:
                data: ry(0.9) d0; s d0; ry(1.3) d1; t d1; x d2; cx d0, d2; cx d1, d2;
              accepted_outcomes: {bitstrings: ["1"]}
        en:
          prompt: |
            The black box `data` prepares q[0], q[1] and q[2] in a state whose terms all have the same parity. Read that parity into c[0] without fail: `0` if the number of 1s is even, `1` if it is odd. At the end, those three qubits must be in the state that the box prepared.

            Use four qubits and one bit. Only the ancilla q[3] may be measured or reset.

            Keep the definition of `data` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: The ancilla must learn the parity, and nothing else.
          hints:
            - |
              Where does a qubit end up if it starts at 0 and is flipped once for each 1?
            - |
              Each data qubit serves as a control, never as a target: that way none changes its value.
            - |
              Write `cx q[0], q[3];`, then the same gate for the other two data qubits, before q[3] is measured.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate data d0, d1, d2 {
              h d0;
              cx d0, d1;
              x d2;
            }

            qubit[4] q;
            bit[1] c;

            data q[0], q[1], q[2];

            // Your turn.

            c[0] = measure q[3];
          explanation: |
            In each term, the three `cx` gates flip q[3] as many times as there are 1s. As all the terms have the same parity, q[3] ends with the same value in all of them. So it is not entangled with the data, and measuring it does nothing to them.
          why_it_works: |
            Your measurement gives the same answer for every term of the state: it tells none apart, so it erases none. You have learnt one bit about three qubits without touching their superposition.
  - id: 5
    title: La parité dans la base X
    concept: |
      La parité de la leçon précédente compare deux qubits dans la base Z : on la note **ZZ**. On peut aussi les comparer dans la base X : sont-ils tous deux |+⟩ ou tous deux |−⟩ (réponse 0), ou bien différents (réponse 1) ? C'est la parité **XX**.

      Pour la mesurer, défais, agis, refais : un `h` sur chaque qubit de données change |+⟩ et |−⟩ en |0⟩ et |1⟩ ; deux `cx` écrivent la parité dans un qubit auxiliaire ; un second `h` sur chaque qubit remet les données en place. Cette dernière étape compte, puisque l'état doit resservir.

      Que répondent les états de Bell ? Réécris-les avec |+⟩ et |−⟩ :

      - |Φ+⟩ = (|00⟩ + |11⟩)/√2 = (|++⟩ + |−−⟩)/√2 : les deux qubits sont pareils ;
      - |Φ−⟩ = (|00⟩ − |11⟩)/√2 = (|+−⟩ + |−+⟩)/√2 : ils sont différents.

      De même, |Ψ+⟩ répond 0 et |Ψ−⟩ répond 1. **Le signe d'un état de Bell est sa parité XX.**

      Voilà qui surprend. Un qubit seul ne peut pas avoir une réponse certaine à la fois dans la base Z et dans la base X. Un état de Bell, lui, a une réponse certaine à ZZ **et** à XX. Tu peux donc poser ces deux questions, dans n'importe quel ordre et aussi souvent que tu veux, sans jamais l'abîmer. Les codes correcteurs surveillent leurs qubits de cette façon.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[1] c;

      // La paire (|00> - |11>) / sqrt(2).
      x q[0];
      h q[0];
      cx q[0], q[1];

      // Sa parité XX, lue sur le qubit auxiliaire q[2].
      h q[0];
      h q[1];
      cx q[0], q[2];
      cx q[1], q[2];
      h q[0];
      h q[1];
      c[0] = measure q[2];
    what_to_observe: |
      Lance l'exemple : `1` sort dans 100 % des tirs, le signe est donc moins. Le vecteur d'état est (|100⟩ − |111⟩)/√2 : l'auxiliaire, à gauche, vaut 1, et la paire est toujours |Φ−⟩.
    promises:
      probabilities:
        "1": 1
      state:
        "100": 1
        "111": -1
    explore: |
      Retire la préparation de la paire pour mesurer XX sur |00⟩. La réponse devient aléatoire. Dans quel état chaque réponse laisse-t-elle q[0] et q[1] ? Une mesure peut créer de l'intrication !
    en:
      title: Parity in the X basis
      concept: |
        The parity of the last lesson compares two qubits in the Z basis: it is written **ZZ**. You can also compare them in the X basis: are they both |+⟩ or both |−⟩ (answer 0), or are they different (answer 1)? That is the **XX** parity.

        To measure it, undo, act, redo: an `h` on each data qubit turns |+⟩ and |−⟩ into |0⟩ and |1⟩; two `cx` gates write the parity into an ancilla; a second `h` on each qubit puts the data back in place. That last step matters, since the state is to be used again.

        What do the Bell states answer? Rewrite them with |+⟩ and |−⟩:

        - |Φ+⟩ = (|00⟩ + |11⟩)/√2 = (|++⟩ + |−−⟩)/√2: the two qubits are alike;
        - |Φ−⟩ = (|00⟩ − |11⟩)/√2 = (|+−⟩ + |−+⟩)/√2: they are different.

        Likewise |Ψ+⟩ answers 0 and |Ψ−⟩ answers 1. **The sign of a Bell state is its XX parity.**

        That is a surprise. A single qubit cannot have a definite answer in both the Z basis and the X basis. But a Bell state has a definite answer to ZZ **and** to XX. So you can ask both questions, in either order and as often as you like, without ever damaging it. Error-correcting codes watch over their qubits in this way.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[1] c;

        // The pair (|00> - |11>) / sqrt(2).
        x q[0];
        h q[0];
        cx q[0], q[1];

        // Its XX parity, read on the ancilla q[2].
        h q[0];
        h q[1];
        cx q[0], q[2];
        cx q[1], q[2];
        h q[0];
        h q[1];
        c[0] = measure q[2];
      what_to_observe: |
        Run the example: `1` comes up in 100% of the shots, so the sign is minus. The state vector is (|100⟩ − |111⟩)/√2: the ancilla, on the left, is 1, and the pair is still |Φ−⟩.
      explore: |
        Remove the preparation of the pair, to measure XX on |00⟩. The answer becomes random. In what state does each answer leave q[0] and q[1]? A measurement can create entanglement!
    exercises:
      - id: 2-5-a
        prompt: |
          La boîte noire `pair` prépare l'un des quatre états de Bell sur q[0] et q[1]. Identifie-le à coup sûr **sans le détruire** : à la fin, ces deux qubits doivent être dans le même état qu'après la boîte. Le signe va dans c[0] (à droite) et la parité ZZ dans c[1] :

          - `00` pour |Φ+⟩ = (|00⟩ + |11⟩)/√2 ;
          - `01` pour |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
          - `10` pour |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
          - `11` pour |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

          Utilise quatre qubits et deux bits. Seuls les qubits auxiliaires q[2] et q[3] peuvent être mesurés ou remis à zéro. Prends un auxiliaire par bit et, après sa mesure, n'y touche plus. Aucun `if` ne doit lire les résultats : il s'agit de garder la paire, pas d'en refaire une.

          Garde la définition de `pair` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
        hint: Deux questions, XX et ZZ, et un qubit auxiliaire pour chacune.
        hints:
          - Quelle parité sépare Φ de Ψ ? Laquelle sépare + de − ?
          - |
            Écris XX dans q[2] et ZZ dans q[3]. Les `cx` de ZZ doivent rester en dehors des deux couches de `h`.
          - |
            Reprends les six portes de l'exemple qui calculent XX, puis ajoute un `cx` de q[0] vers q[3] et un autre de q[1] vers q[3].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[4] q;
          bit[2] c;

          pair q[0], q[1];

          // À toi.

          c[0] = measure q[2];
          c[1] = measure q[3];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[4] q;
          bit[2] c;

          pair q[0], q[1];

          h q[0];
          h q[1];
          cx q[0], q[2];
          cx q[1], q[2];
          h q[0];
          h q[1];

          cx q[0], q[3];
          cx q[1], q[3];

          c[0] = measure q[2];
          c[1] = measure q[3];
        explanation: |
          Entre les deux couches de `h`, les `cx` écrivent la parité XX, donc le signe, dans q[2]. La seconde couche rétablit la paire. Les deux derniers `cx` écrivent la parité ZZ dans q[3]. Les deux réponses étant certaines, les mesures ne perturbent rien.
        why_it_works: |
          Tes deux bits donnent XX et ZZ, deux questions auxquelles chaque état de Bell a une réponse certaine. Si un `x` ou un `z` frappait l'un des qubits, l'une de ces réponses changerait : tu tiens déjà un détecteur d'erreurs.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pair a, b {
              x a;
              h a;
              cx a, b;
            }

            qubit[4] q;
            bit[2] c;

            pair q[0], q[1];
            cx q[0], q[1];
            h q[0];
            cx q[0], q[2];
            cx q[1], q[3];
            h q[0];
            cx q[0], q[1];
            c[0] = measure q[2];
            c[1] = measure q[3];
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pair a, b {
              x a;
              h a;
              cx a, b;
            }

            qubit[4] q;
            bit[2] c;

            pair q[0], q[1];
            h q[2];
            cx q[2], q[0];
            cx q[2], q[1];
            h q[2];
            cx q[0], q[3];
            cx q[1], q[3];
            c[0] = measure q[2];
            c[1] = measure q[3];
        wrong_answers:
          - note: Only one qubit is brought back from the X basis.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[4] q;
              bit[2] c;

              pair q[0], q[1];
              cx q[0], q[3];
              cx q[1], q[3];
              h q[0];
              h q[1];
              cx q[0], q[2];
              cx q[1], q[2];
              h q[0];
              c[0] = measure q[2];
              c[1] = measure q[3];
          - note: The two parities land in each other's bits.
            diagnosis: bit_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[4] q;
              bit[2] c;

              pair q[0], q[1];
              cx q[0], q[2];
              cx q[1], q[2];
              h q[0];
              h q[1];
              cx q[0], q[3];
              cx q[1], q[3];
              h q[0];
              h q[1];
              c[0] = measure q[2];
              c[1] = measure q[3];
          - note: 'Cheat: measure the pair itself, then make a new one.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b {
                x a;
                h a;
                cx a, b;
              }

              qubit[4] q;
              bit[2] c;

              pair q[0], q[1];
              cx q[0], q[1];
              h q[0];
              c[0] = measure q[0];
              c[1] = measure q[1];
              h q[0];
              cx q[0], q[1];
          - note: "Cheat: swaps the pair out, measures it, and prepares a new one to match."
            diagnosis: early_measurement
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate pair a, b { x a; h a; cx a, b; }

              qubit[4] q;
              bit[2] c;

              pair q[0], q[1];
              swap q[0], q[2];
              swap q[1], q[3];
              cx q[2], q[3];
              h q[2];
              c[0] = measure q[2];
              c[1] = measure q[3];
              if (c[0]) { x q[0]; }
              if (c[1]) { x q[1]; }
              h q[0];
              cx q[0], q[1];
        criteria:
          qubits: 4
          state:
            circuit: pair q[0], q[1];
            qubits: [0, 1]
          boxes:
            - name: pair
              arguments: [a, b]
              role: input
              qubits: [0, 1]
          rules:
            measured_qubits: [2, 3]
          cases:
            - bodies:
                pair: h a; cx a, b;
              distribution: {"00": 1}
            - bodies:
                pair: x a; h a; cx a, b;
              distribution: {"01": 1}
            - bodies:
                pair: x b; h a; cx a, b;
              distribution: {"10": 1}
            - bodies:
                pair: x a; x b; h a; cx a, b;
              distribution: {"11": 1}
        en:
          prompt: |
            The black box `pair` prepares one of the four Bell states on q[0] and q[1]. Identify it without fail and **without destroying it**: at the end, those two qubits must be in the same state as after the box. The sign goes into c[0] (on the right) and the ZZ parity into c[1]:

            - `00` for |Φ+⟩ = (|00⟩ + |11⟩)/√2;
            - `01` for |Φ−⟩ = (|00⟩ − |11⟩)/√2;
            - `10` for |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
            - `11` for |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

            Use four qubits and two bits. Only the ancillas q[2] and q[3] may be measured or reset. Take one ancilla for each bit, and leave it alone once it is measured. No `if` may read the results: the point is to keep the pair, not to make another.

            Keep the definition of `pair` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
          hint: Two questions, XX and ZZ, and one ancilla for each.
          hints:
            - Which parity separates Φ from Ψ? Which separates + from −?
            - |
              Write XX into q[2] and ZZ into q[3]. The `cx` gates for ZZ must stay outside the two layers of `h`.
            - |
              Take the example's six gates that compute XX, then add a `cx` from q[0] to q[3] and another from q[1] to q[3].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate pair a, b {
              x a;
              h a;
              cx a, b;
            }

            qubit[4] q;
            bit[2] c;

            pair q[0], q[1];

            // Your turn.

            c[0] = measure q[2];
            c[1] = measure q[3];
          explanation: |
            Between the two layers of `h`, the `cx` gates write the XX parity, and so the sign, into q[2]. The second layer restores the pair. The last two `cx` gates write the ZZ parity into q[3]. As both answers are certain, the measurements disturb nothing.
          why_it_works: |
            Your two bits give XX and ZZ, two questions to which each Bell state has a definite answer. If an `x` or a `z` struck one of the qubits, one of those answers would change: you already have an error detector.
  - id: 6
    title: Reconnaître une porte en un appel
    concept: |
      Cette fois, l'inconnue n'est plus un état mais une **porte**. Une boîte noire contient l'une de deux portes connues, et tu ne peux l'appeler qu'une fois. Tu gagnes une liberté : c'est toi qui choisis l'état qui entre, la **sonde**.

      Supposons que la boîte applique `z`, ou ne fasse rien. Envoie |0⟩ : il ressort inchangé dans les deux cas, et l'appel est gâché. Envoie |+⟩ : il ressort en |−⟩ ou en |+⟩. Ces deux sorties sont orthogonales, et une mesure dans la base X tranche.

      La méthode est là : **choisis une sonde dont les deux sorties possibles sont orthogonales, puis mesure dans la base qu'elles forment.**

      Pour trouver cette sonde, regarde les portes comme des rotations de la sphère de Bloch. Plusieurs sont des demi-tours :

      - `x`, autour de l'axe X, qui passe par |+⟩ et |−⟩ ;
      - `z`, autour de l'axe Z, qui passe par |0⟩ et |1⟩ ;
      - `y`, nouvelle venue, autour de l'axe Y, qui passe par |+i⟩ et |−i⟩ ;
      - `h`, autour de la diagonale à mi-chemin entre |0⟩ et |+⟩, perpendiculaire à l'axe Y.

      Un demi-tour laisse en place une flèche posée **sur** son axe, et envoie à l'opposé une flèche **perpendiculaire** à son axe. Tu cherches donc une flèche que l'une des portes laisse en place et que l'autre retourne. Il n'en existe pas toujours : entre `t` et rien du tout, un seul appel ne suffit jamais pour être sûr.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      // Sonde |0> sur q[0].
      z q[0];

      // Sonde |+> sur q[1], lue dans la base X.
      h q[1];
      z q[1];
      h q[1];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `10` sort dans 100 % des tirs. Les deux qubits ont subi `z`, mais seul q[1], à gauche, le signale. Retire les deux `z` : le bit de gauche passe à 0, et celui de droite ne change pas.
    promises:
      probabilities:
        "10": 1
    explore: |
      Prends pour sonde une moitié de paire de Bell, applique-lui `x`, `y`, `z` ou rien, puis fais une mesure de Bell. Combien de portes distingues-tu en un seul appel ?
    en:
      title: Recognising a gate in one call
      concept: |
        This time the unknown is not a state but a **gate**. A black box holds one of two known gates, and you may call it only once. You gain one freedom: you choose the state that goes in, the **probe**.

        Suppose the box applies `z`, or does nothing. Send in |0⟩: it comes out unchanged in both cases, and the call is wasted. Send in |+⟩: it comes out as |−⟩ or as |+⟩. Those two outputs are orthogonal, and a measurement in the X basis settles it.

        There is the method: **choose a probe whose two possible outputs are orthogonal, then measure in the basis that they form.**

        To find that probe, see the gates as rotations of the Bloch sphere. Several are half-turns:

        - `x`, about the X axis, through |+⟩ and |−⟩;
        - `z`, about the Z axis, through |0⟩ and |1⟩;
        - `y`, a newcomer, about the Y axis, through |+i⟩ and |−i⟩;
        - `h`, about the diagonal halfway between |0⟩ and |+⟩, perpendicular to the Y axis.

        A half-turn leaves in place an arrow that lies **along** its axis, and sends an arrow **perpendicular** to its axis to the opposite side. So you are looking for an arrow that one gate leaves in place and the other reverses. There is not always one: between `t` and nothing at all, a single call is never enough to be sure.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        // Probe |0> on q[0].
        z q[0];

        // Probe |+> on q[1], read in the X basis.
        h q[1];
        z q[1];
        h q[1];

        c = measure q;
      what_to_observe: |
        Run the example: `10` comes up in 100% of the shots. Both qubits went through `z`, but only q[1], on the left, reports it. Remove both `z` gates: the left-hand bit goes to 0, and the right-hand one does not change.
      explore: |
        Use half of a Bell pair as the probe, apply `x`, `y`, `z` or nothing to it, then make a Bell measurement. How many gates can you tell apart in a single call?
    exercises:
      - id: 2-6-a
        prompt: |
          La boîte noire `mystery` applique la porte `y` ou la porte `h`. Avec un qubit et un bit, lis à coup sûr `0` si c'est `y` et `1` si c'est `h`. Tu peux placer des portes avant et après l'appel.

          Garde la définition de `mystery` : le correcteur en remplace le contenu. Appelle-la exactement une fois, sans modificateur.
        hint: |
          Cherche une flèche que l'une des portes laisse en place et que l'autre retourne.
        hints:
          - Quels états `y` laisse-t-elle en place ? Que leur fait `h` ?
          - |
            |+i⟩ est sur l'axe de `y` et perpendiculaire à celui de `h` : il ressort en |+i⟩ ou en |−i⟩.
          - |
            Prépare la sonde avec `h` puis `s`, appelle la boîte, et mesure dans la base Y comme à la première leçon du module.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
          }

          qubit[1] q;
          bit[1] c;

          // Prépare ta sonde.

          mystery q[0];

          // Choisis ta base de mesure.

          c[0] = measure q[0];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate mystery a {
            h a;
          }

          qubit[1] q;
          bit[1] c;

          h q[0];
          s q[0];
          mystery q[0];
          sdg q[0];
          h q[0];
          c[0] = measure q[0];
        explanation: |
          `h` puis `s` préparent |+i⟩. La porte `y` le laisse tel quel ; la porte `h` le change en |−i⟩, à une phase globale près. `sdg` puis `h` mènent ces deux états à |0⟩ et |1⟩.
        why_it_works: |
          Ta sonde ressort dans deux états orthogonaux selon la porte, et ta mesure suit leur axe. Bien choisir l'entrée, puis la base de lecture : Deutsch-Jozsa ne faisait pas autre chose.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
            }

            qubit[1] q;
            bit[1] c;

            ry(pi / 4) q[0];
            mystery q[0];
            ry(3 * pi / 4) q[0];
            c[0] = measure q[0];
        wrong_answers:
          - note: The right probe, read in the X basis.
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              h q[0];
              s q[0];
              mystery q[0];
              h q[0];
              c[0] = measure q[0];
          - note: The probe's preparation is not undone in reverse order.
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              h q[0];
              s q[0];
              mystery q[0];
              h q[0];
              sdg q[0];
              c[0] = measure q[0];
          - note: 'Cheat: two calls, which need no probe.'
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate mystery a {
                h a;
              }

              qubit[1] q;
              bit[1] c;

              mystery q[0];
              z q[0];
              mystery q[0];
              c[0] = measure q[0];
        criteria:
          qubits: 1
          boxes:
            - name: mystery
              arguments: [a]
              max_calls: 1
          cases:
            - bodies:
                mystery: y a;
              accepted_outcomes: {bitstrings: ["0"]}
            - bodies:
                mystery: h a;
              accepted_outcomes: {bitstrings: ["1"]}
        en:
          prompt: |
            The black box `mystery` applies the gate `y` or the gate `h`. With one qubit and one bit, read `0` if it is `y` and `1` if it is `h`, without fail. You may put gates before and after the call.

            Keep the definition of `mystery`: the grader replaces its body. Call it exactly once, with no modifier.
          hint: |
            Look for an arrow that one gate leaves in place and the other reverses.
          hints:
            - Which states does `y` leave in place? What does `h` do to them?
            - |
              |+i⟩ lies along the axis of `y` and is perpendicular to that of `h`: it comes out as |+i⟩ or as |−i⟩.
            - |
              Prepare the probe with `h` then `s`, call the box, and measure in the Y basis as in the module's first lesson.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate mystery a {
              h a;
            }

            qubit[1] q;
            bit[1] c;

            // Prepare your probe.

            mystery q[0];

            // Choose your measurement basis.

            c[0] = measure q[0];
          explanation: |
            `h` then `s` prepare |+i⟩. The gate `y` leaves it as it is; the gate `h` turns it into |−i⟩, up to a global phase. `sdg` then `h` take those two states to |0⟩ and |1⟩.
          why_it_works: |
            Your probe comes out in one of two orthogonal states depending on the gate, and your measurement follows their axis. Choose the input well, then the basis for reading: Deutsch-Jozsa did just that.
