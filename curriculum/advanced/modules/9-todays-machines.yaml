# yaml-language-server: $schema=../../module.schema.json
id: 9
title: Les machines d'aujourd'hui
summary: |
  Tu sais plier un circuit aux contraintes d'une vraie puce, avec ses portes natives et ses voisins imposés. Tu sais aussi tirer parti de circuits courts : estimer une valeur moyenne, simuler une évolution pas à pas, et régler des angles pour abaisser une énergie ou améliorer une coupe. C'est la fin de ce cours. Reprends tes circuits préférés sur le simulateur bruité ou sur une vraie machine, et regarde lesquels résistent.
en:
  title: Today's machines
  summary: |
    You can fit a circuit to the constraints of a real chip, with its native gates and its fixed neighbours. You can also make the most of short circuits: estimate an expectation value, simulate an evolution step by step, and tune angles to lower an energy or improve a cut. This is the end of the course. Take your favourite circuits to the noisy simulator or to a real machine, and see which ones hold up.
lessons:
  - id: 1
    title: Les portes natives
    concept: |
      Une vraie machine ne connaît ni `h`, ni `ry`, ni `ccx`. Elle sait exécuter quelques gestes soigneusement réglés, ses **portes natives**, et un compilateur y ramène tout le reste. Sur les processeurs Heron d'IBM, quatre portes suffisent :

      - `rz(θ)`, la rotation autour de l'axe z. Elle ne coûte rien : l'électronique décale simplement la phase des impulsions suivantes.
      - `x`, un demi-tour autour de l'axe x.
      - `sx`, un quart de tour autour de ce même axe. C'est la racine carrée de `x` : deux `sx` font un `x`, et quatre ne font rien.
      - `cz`, pour intriquer. C'est de loin la moins fiable des quatre.

      Une seule a un angle réglable. Comment tourner alors autour d'un autre axe ? Imagine la sphère de Bloch : **amène l'axe voulu sur l'axe z, tourne, puis remets-le en place**. Le quart de tour `sx` amène justement l'axe y sur l'axe z. Un `rz(θ)` placé entre ce quart de tour et son inverse agit donc comme `ry(θ)`.

      D'autres recettes se retiennent vite. La suite `rz(pi/2)`, `sx`, `rz(pi/2)` donne `h`. Et tu sais depuis le premier cours qu'un `h` de chaque côté de la cible change `cx` en `cz`, ou l'inverse.

      Ces égalités valent à une phase globale près, ce qui ne change aucune mesure. Avec au plus deux `sx` et trois `rz`, on obtient ainsi n'importe quelle porte à un qubit. Voilà pourquoi le circuit qu'une machine exécute est souvent bien plus long que celui que tu as écrit.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate hadamard a {
        rz(pi/2) a;
        sx a;
        rz(pi/2) a;
      }

      qubit[2] q;
      bit[2] c;

      hadamard q[0];

      hadamard q[1];
      cz q[0], q[1];
      hadamard q[1];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `00` et `11` sortent chacun dans 50 % des cas. C'est la paire de Bell, écrite en portes natives. Les deux portes habituelles, `h` et `cx`, en sont devenues dix.
    promises:
      probabilities: {"00": 0.5, "11": 0.5}
      state: {"00": 1, "11": 1}
    explore: |
      Lance-le sur le simulateur bruité, `noisy` : quelques `01` et `10` apparaissent. Puis, sur un seul qubit, applique `sx` une, deux, trois et quatre fois en regardant la sphère de Bloch.
    en:
      title: Native gates
      concept: |
        A real machine knows nothing of `h`, `ry` or `ccx`. It can carry out a few carefully tuned moves, its **native gates**, and a compiler reduces everything else to them. On IBM's Heron processors, four gates are enough:

        - `rz(θ)`, the rotation about the z axis. It costs nothing: the electronics simply shift the phase of the pulses that follow.
        - `x`, half a turn about the x axis.
        - `sx`, a quarter turn about that same axis. It is the square root of `x`: two `sx` gates make an `x`, and four do nothing.
        - `cz`, for entangling. It is by far the least reliable of the four.

        Only one has an angle that you can set. So how do you turn about another axis? Picture the Bloch sphere: **bring the axis you want onto the z axis, turn, then put it back**. The quarter turn `sx` happens to bring the y axis onto the z axis. So an `rz(θ)` placed between this quarter turn and its inverse acts as `ry(θ)`.

        Other recipes are quickly learnt. The sequence `rz(pi/2)`, `sx`, `rz(pi/2)` gives `h`. And you know from the first course that an `h` on each side of the target turns `cx` into `cz`, or the other way round.

        These equalities hold up to a global phase, which changes no measurement. With at most two `sx` and three `rz` gates you can get any one-qubit gate in this way. That is why the circuit a machine runs is often much longer than the one you wrote.
      what_to_observe: |
        Run the example: `00` and `11` each come up 50% of the time. It is the Bell pair, written in native gates. The usual two gates, `h` and `cx`, have become ten.
      explore: |
        Run it on the `noisy` simulator: a few `01` and `10` results appear. Then, on a single qubit, apply `sx` once, twice, three and four times, and watch the Bloch sphere.
    exercises:
      - id: 9-1-a
        prompt: |
          Fais le travail du compilateur. Réécris le circuit `ry(pi/3) q[0]; cx q[0], q[1];` avec les seules portes `rz`, `sx`, `x` et `cz`. Tu peux les regrouper dans tes propres portes, mais `inv @ sx` n'est pas native.

          Déclare 2 qubits. Le circuit doit être juste pour tout état d'entrée, à une phase globale près : ne prépare aucun état, et ne fais ni `reset` ni mesure en cours de route.
        hint: |
          `ry(θ)`, c'est un quart de tour autour de x, puis `rz(θ)`, puis le quart de tour inverse.
        hints:
          - |
            Comment reculer d'un quart de tour quand tu ne sais tourner que vers l'avant ?
          - |
            Trois quarts de tour en avant valent un quart en arrière : `sx` puis `x` défont un `sx`. Pour `cx`, reprends la recette de l'exemple.
          - |
            Sur q[0] : `sx`, `rz(pi/3)`, `sx`, `x`. Puis un `cz` entre deux `h` sur q[1], chaque `h` s'écrivant `rz(pi/2)`, `sx`, `rz(pi/2)`.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[2] q;

          // Remplace ces deux portes par des portes natives.
          ry(pi/3) q[0];
          cx q[0], q[1];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate hadamard a {
            rz(pi/2) a;
            sx a;
            rz(pi/2) a;
          }

          qubit[2] q;

          sx q[0];
          rz(pi/3) q[0];
          sx q[0];
          x q[0];
          hadamard q[1];
          cz q[0], q[1];
          hadamard q[1];
        explanation: |
          `sx` amène l'axe y sur l'axe z, `rz(pi/3)` fait la rotation, et `sx` suivi de `x` remet l'axe en place : c'est `ry(pi/3)`. La porte `hadamard` refait `h` en trois portes natives. De part et d'autre de `cz`, sur q[1], elle en fait un `cx` dont q[1] est la cible.
        why_it_works: |
          Ton circuit fait la même chose que l'original sur tous les états, avec des portes que la machine possède. Un angle libre, un quart de tour fixe et une porte d'intrication suffisent à écrire n'importe quel circuit.
        en:
          prompt: |
            Do the compiler's job. Rewrite the circuit `ry(pi/3) q[0]; cx q[0], q[1];` using only the gates `rz`, `sx`, `x` and `cz`. You may group them in gates of your own, but `inv @ sx` is not native.

            Declare 2 qubits. The circuit must be right for every input state, up to a global phase: do not prepare any state, and do not reset or measure along the way.
          hint: |
            `ry(θ)` is a quarter turn about x, then `rz(θ)`, then the opposite quarter turn.
          hints:
            - |
              How do you go back a quarter turn when you can only turn forwards?
            - |
              Three quarter turns forwards are one quarter turn back: `sx` then `x` undo an `sx`. For `cx`, reuse the example's recipe.
            - |
              On q[0]: `sx`, `rz(pi/3)`, `sx`, `x`. Then a `cz` between two `h` gates on q[1], each `h` being written `rz(pi/2)`, `sx`, `rz(pi/2)`.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[2] q;

            // Replace these two gates with native ones.
            ry(pi/3) q[0];
            cx q[0], q[1];
          explanation: |
            `sx` brings the y axis onto the z axis, `rz(pi/3)` does the turning, and `sx` followed by `x` puts the axis back: that is `ry(pi/3)`. The gate `hadamard` rebuilds `h` from three native gates. On either side of `cz`, on q[1], it makes a `cx` whose target is q[1].
          why_it_works: |
            Your circuit does the same as the original on every state, with gates that the machine really has. One free angle, one fixed quarter turn and one entangling gate are enough to write any circuit.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[2] q;

            sx q[0];
            rz(4*pi/3) q[0];
            sx q[0];
            rz(pi) q[0];

            rz(pi/2) q[1];
            sx q[1];
            cz q[1], q[0];
            rz(pi) q[1];
            sx q[1];
            rz(pi/2) q[1];
        wrong_answers:
          - note: "A second quarter turn forwards instead of one back."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate hadamard a {
                rz(pi/2) a;
                sx a;
                rz(pi/2) a;
              }

              qubit[2] q;

              sx q[0];
              rz(pi/3) q[0];
              sx q[0];
              hadamard q[1];
              cz q[0], q[1];
              hadamard q[1];
          - note: "Halves the angle, as in the amplitudes."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate hadamard a {
                rz(pi/2) a;
                sx a;
                rz(pi/2) a;
              }

              qubit[2] q;

              sx q[0];
              rz(pi/6) q[0];
              sx q[0];
              x q[0];
              hadamard q[1];
              cz q[0], q[1];
              hadamard q[1];
          - note: "Cheat: hides the two gates in a definition."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate native a, b {
                ry(pi/3) a;
                cx a, b;
              }

              qubit[2] q;

              native q[0], q[1];
        criteria:
          qubits: 2
          unitary: "ry(pi/3) q[0]; cx q[0], q[1];"
          rules:
            allowed_gates: [rz, sx, x, cz]

  - id: 2
    title: Des qubits en ligne
    concept: |
      Sur une puce supraconductrice, les qubits sont gravés à leur place, et une porte à deux qubits n'existe qu'entre **voisins** reliés. Sur les processeurs Heron, chacun a au plus trois voisins. Prenons le cas le plus simple, une ligne :

      q[0] – q[1] – q[2]

      Comment appliquer un `cx` de q[0] à q[2] ? La méthode générale, le **routage**, déplace les états : un `swap` amène celui de q[0] dans q[1], on fait le `cx`, et un second `swap` remet tout en place. Mais un `swap` coûte trois `cx`. En voilà sept au lieu d'un, alors que ces portes se trompent quelques fois sur mille, au moins dix fois plus que les portes à un qubit.

      Pour trouver moins cher, il y a un outil : **suivre les bits avec des lettres**. Appelle a, b, c les valeurs de q[0], q[1], q[2]. Un `cx` ajoute son contrôle à sa cible par un OU exclusif, noté ⊕, et ajouter deux fois la même lettre l'efface : b ⊕ b = 0.

      Vérifions ainsi le `swap` de q[1] et q[2], qui contiennent (b, c) :

      - `cx q[1], q[2];` donne (b, b ⊕ c) ;
      - `cx q[2], q[1];` donne (c, b ⊕ c) ;
      - `cx q[1], q[2];` donne (c, b).

      Un circuit fait de `cx` n'ajoute aucune phase. S'il est juste pour toutes les valeurs des lettres, il l'est donc aussi pour toutes les superpositions. Et rien n'oblige à déménager un état en entier : une lettre peut traverser un qubit, pourvu qu'on efface ensuite ses traces.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[3] q;
      bit[3] c;

      h q[0];
      cx q[0], q[1];

      // Échange q[1] et q[2].
      cx q[1], q[2];
      cx q[2], q[1];
      cx q[1], q[2];

      c = measure q;
    what_to_observe: |
      Lance l'exemple : `000` et `101` sortent chacun dans 50 % des cas. Les deux bouts de la ligne forment une paire de Bell sans avoir jamais partagé une porte : la moitié de la paire a été déplacée de q[1] à q[2].
    promises:
      probabilities: {"000": 0.5, "101": 0.5}
      state: {"000": 1, "101": 1}
    explore: |
      Ici, q[2] part de 0, et un des trois `cx` de l'échange ne sert à rien. Trouve lequel avec les lettres, puis vérifie en le supprimant.
    en:
      title: A line of qubits
      concept: |
        On a superconducting chip the qubits are etched in place, and a two-qubit gate exists only between connected **neighbours**. On Heron processors each qubit has three neighbours at most. Take the simplest case, a line:

        q[0] – q[1] – q[2]

        How do you apply a `cx` from q[0] to q[2]? The general method, **routing**, moves states around: a `swap` brings the state of q[0] into q[1], you do the `cx`, and a second `swap` puts everything back. But a `swap` costs three `cx` gates. That makes seven instead of one, and these gates go wrong a few times in a thousand, at least ten times as often as one-qubit gates.

        To find something cheaper there is a tool: **follow the bits with letters**. Let a, b and c be the values of q[0], q[1] and q[2]. A `cx` adds its control to its target with an exclusive OR, written ⊕, and adding the same letter twice erases it: b ⊕ b = 0.

        Let us check the `swap` of q[1] and q[2] in this way. They hold (b, c):

        - `cx q[1], q[2];` gives (b, b ⊕ c);
        - `cx q[2], q[1];` gives (c, b ⊕ c);
        - `cx q[1], q[2];` gives (c, b).

        A circuit made of `cx` gates adds no phase. So if it is right for all values of the letters, it is right for all superpositions too. And nothing forces you to move a whole state: a letter can pass through a qubit, as long as you erase its tracks afterwards.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[3] q;
        bit[3] c;

        h q[0];
        cx q[0], q[1];

        // Exchange q[1] and q[2].
        cx q[1], q[2];
        cx q[2], q[1];
        cx q[1], q[2];

        c = measure q;
      what_to_observe: |
        Run the example: `000` and `101` each come up 50% of the time. The two ends of the line form a Bell pair without ever having shared a gate: one half of the pair was moved from q[1] to q[2].
      explore: |
        Here q[2] starts at 0, and one of the three `cx` gates of the exchange does nothing. Use the letters to find which, then check by deleting it.
    exercises:
      - id: 9-2-a
        prompt: |
          Réalise `cx q[0], q[2];` sur la ligne q[0] – q[1] – q[2], avec **quatre `cx` au plus** et aucune autre porte. Chaque `cx` relie q[0] et q[1], ou q[1] et q[2], dans le sens que tu veux. Le qubit q[1] contient une donnée quelconque, qu'il doit retrouver à la fin.

          Déclare 3 qubits. Le circuit doit être juste pour tout état d'entrée, à une phase globale près : ne prépare aucun état, et ne fais ni `reset` ni mesure en cours de route.
        hint: |
          Suis les lettres : il faut passer de (a, b, c) à (a, b, c ⊕ a).
        hints:
          - |
            Que contiennent les trois qubits après `cx q[0], q[1];` puis `cx q[1], q[2];` ? Quelles lettres sont en trop ?
          - |
            Tu obtiens (a, a ⊕ b, a ⊕ b ⊕ c). Il reste à effacer a de q[1], et b de q[2].
          - |
            Un troisième `cx` rend à q[1] sa valeur b. Le quatrième peut alors ajouter b une seconde fois à q[2].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          // Ces deux qubits ne sont pas voisins : passe par q[1].
          cx q[0], q[2];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          cx q[0], q[1];
          cx q[1], q[2];
          cx q[0], q[1];
          cx q[1], q[2];
        explanation: |
          Les deux premiers `cx` donnent (a, a ⊕ b, a ⊕ b ⊕ c). Le troisième rend b à q[1]. Le dernier ajoute b une seconde fois à q[2], ce qui l'efface : il reste (a, b, c ⊕ a).
        why_it_works: |
          La valeur de q[1] atteint deux fois q[2] et s'annule, tandis que celle de q[0] n'y arrive qu'une fois. Ce « pont » coûte quatre portes au lieu de sept : sur une vraie machine, c'est autant d'occasions d'erreur en moins.
        en:
          prompt: |
            Carry out `cx q[0], q[2];` on the line q[0] – q[1] – q[2], with **four `cx` gates at most** and no other gate. Each `cx` joins q[0] and q[1], or q[1] and q[2], either way round. The qubit q[1] holds some data of its own, which it must have back at the end.

            Declare 3 qubits. The circuit must be right for every input state, up to a global phase: do not prepare any state, and do not reset or measure along the way.
          hint: |
            Follow the letters: you need to get from (a, b, c) to (a, b, c ⊕ a).
          hints:
            - |
              What do the three qubits hold after `cx q[0], q[1];` and then `cx q[1], q[2];`? Which letters should not be there?
            - |
              You get (a, a ⊕ b, a ⊕ b ⊕ c). It remains to erase a from q[1], and b from q[2].
            - |
              A third `cx` gives q[1] its value b back. The fourth can then add b to q[2] a second time.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            // These two qubits are not neighbours: go through q[1].
            cx q[0], q[2];
          explanation: |
            The first two `cx` gates give (a, a ⊕ b, a ⊕ b ⊕ c). The third gives b back to q[1]. The last adds b to q[2] a second time, which erases it: (a, b, c ⊕ a) is left.
          why_it_works: |
            The value of q[1] reaches q[2] twice and cancels, while that of q[0] gets there only once. This "bridge" costs four gates instead of seven: on a real machine, that is three fewer chances of an error.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            cx q[1], q[2];
            cx q[0], q[1];
            cx q[1], q[2];
            cx q[0], q[1];
        wrong_answers:
          - note: "Right only when the middle qubit holds 0."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              cx q[0], q[1];
              cx q[1], q[2];
              cx q[0], q[1];
          - note: "Routes with two swaps, which takes seven gates."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              cx q[0], q[1];
              cx q[1], q[0];
              cx q[0], q[1];
              cx q[1], q[2];
              cx q[0], q[1];
              cx q[1], q[0];
              cx q[0], q[1];
          - note: "Cheat: hides the distant gate in a definition."
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate bridge a, b, c { cx a, c; }

              qubit[3] q;

              bridge q[0], q[1], q[2];
        criteria:
          qubits: 3
          unitary: "cx q[0], q[2];"
          rules:
            allowed_gates: [cx]
            max_gates: {cx: 4}
            coupling: [[0, 1], [1, 2]]

  - id: 3
    title: Les valeurs moyennes
    concept: |
      Sur une machine bruitée, un tir isolé ne prouve rien. Beaucoup d'algorithmes actuels cherchent donc une **valeur moyenne**, estimée sur des milliers de tirs.

      Mesure un qubit, et compte +1 quand tu lis 0, −1 quand tu lis 1. La moyenne se note ⟨Z⟩ :

      ⟨Z⟩ = P(0) − P(1)

      C'est la coordonnée z du qubit sur la sphère de Bloch. La machine ne mesure que selon cet axe ; pour les deux autres, tourne le qubit juste avant la mesure :

      - pour ⟨X⟩, applique `h`, qui envoie |+⟩ sur |0⟩ ;
      - pour ⟨Y⟩, applique `sdg` (l'inverse de `s`) puis `h`, ce qui envoie (|0⟩ + i|1⟩)/√2 sur |0⟩.

      Avec plusieurs qubits, on choisit un axe pour chacun et on **multiplie** leurs ±1. Ainsi ⟨X₀Z₁⟩ est la moyenne du produit, quand q[0] est mesuré selon x et q[1] selon z. Le produit vaut +1 si les deux bits sont égaux, et −1 sinon : seule leur **parité** compte. Tu peux la calculer après coup, ou la faire calculer par un `cx` et ne lire qu'un bit.

      Ces produits s'appellent des **chaînes de Pauli**. On les écrit aussi sans indices, q[0] à droite, avec I pour un qubit ignoré : X₀Z₁ devient ZX, et Z₀ seul devient IZ. Ils sont précieux parce que toute grandeur, l'énergie d'une molécule par exemple, s'écrit comme une somme pondérée de telles chaînes. On estime chaque terme avec son circuit, puis on additionne.

      La précision se paie en tirs : avec n tirs, l'incertitude est de l'ordre de 1/√n. Une décimale de plus en demande cent fois plus.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[1] c;

      ry(pi/6) q[0];
      cx q[0], q[1];

      // Les deux qubits selon x, puis leur parité.
      h q[0];
      h q[1];
      cx q[0], q[1];
      c[0] = measure q[1];
    what_to_observe: |
      Lance l'exemple : la parité vaut `0` dans 75 % des cas et `1` dans 25 % des cas. Pour l'état que préparent les deux premières portes, ⟨X₀X₁⟩ = 0,75 − 0,25 = 0,5. Refais le calcul avec tes propres tirs : de combien t'en écartes-tu ?
    promises:
      probabilities: {"0": 0.75, "1": 0.25}
    explore: |
      Retire les deux `h` pour obtenir ⟨Z₀Z₁⟩. Remets-les et retire le dernier `cx` : tu mesures ⟨X₁⟩. La moyenne d'un produit est-elle le produit des moyennes ?
    en:
      title: Expectation values
      concept: |
        On a noisy machine, a single shot proves nothing. So many of today's algorithms look for an **expectation value**, an average estimated over thousands of shots.

        Measure a qubit, and score +1 when you read 0, −1 when you read 1. The average is written ⟨Z⟩:

        ⟨Z⟩ = P(0) − P(1)

        It is the qubit's z coordinate on the Bloch sphere. The machine measures along this axis only; for the other two, turn the qubit just before measuring:

        - for ⟨X⟩, apply `h`, which sends |+⟩ to |0⟩;
        - for ⟨Y⟩, apply `sdg` (the inverse of `s`) and then `h`, which sends (|0⟩ + i|1⟩)/√2 to |0⟩.

        With several qubits, you choose an axis for each and **multiply** their ±1 scores. So ⟨X₀Z₁⟩ is the average of the product when q[0] is measured along x and q[1] along z. The product is +1 if the two bits are equal, and −1 if not: only their **parity** matters. You can work it out afterwards, or have a `cx` work it out and read just one bit.

        These products are called **Pauli strings**. They are also written without subscripts, with q[0] on the right and I for a qubit that is ignored: X₀Z₁ becomes ZX, and Z₀ alone becomes IZ. They are valuable because any quantity, such as the energy of a molecule, can be written as a weighted sum of them. You estimate each term with its own circuit, then add up.

        Precision is paid for in shots: with n shots, the uncertainty is around 1/√n. One more decimal place takes a hundred times as many.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[1] c;

        ry(pi/6) q[0];
        cx q[0], q[1];

        // Both qubits along x, then their parity.
        h q[0];
        h q[1];
        cx q[0], q[1];
        c[0] = measure q[1];
      what_to_observe: |
        Run the example: the parity is `0` 75% of the time and `1` 25% of the time. For the state that the first two gates prepare, ⟨X₀X₁⟩ = 0.75 − 0.25 = 0.5. Redo the sum with your own shots: how far off are you?
      explore: |
        Remove the two `h` gates to get ⟨Z₀Z₁⟩. Put them back and remove the last `cx`: you are measuring ⟨X₁⟩. Is the average of a product the product of the averages?
    exercises:
      - id: 9-3-a
        prompt: |
          La boîte noire `prepare` met q[0] et q[1] dans un état inconnu. Construis le circuit qui estime ⟨X₀Y₁⟩, avec q[0] selon x et q[1] selon y. Ton unique bit doit valoir 0 quand le produit est +1, et 1 quand il est −1, de sorte que P(0) − P(1) = ⟨X₀Y₁⟩.

          Déclare 2 qubits et 1 bit, qui vient d'une mesure faite en dernier. Garde la définition de `prepare`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[0], q[1], dans cet ordre.
        hint: |
          Amène l'axe de chaque qubit sur z, puis mesure la parité des deux.
        hints:
          - |
            Quelles portes faut-il à q[0] pour être lu selon x ? Et à q[1] pour être lu selon y ?
          - |
            Les changements de base viennent d'abord, chacun sur son qubit. Ensuite seulement, un `cx` rassemble la parité dans sa cible.
          - |
            `h` sur q[0] ; `sdg` puis `h` sur q[1] ; un `cx` de q[0] vers q[1], et la mesure de q[1].
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare a, b {
            h a;
            h b;
            s b;
          }

          qubit[2] q;
          bit[1] c;

          prepare q[0], q[1];
          // À toi.
          c[0] = measure q[1];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare a, b {
            h a;
            h b;
            s b;
          }

          qubit[2] q;
          bit[1] c;

          prepare q[0], q[1];
          h q[0];
          sdg q[1];
          h q[1];
          cx q[0], q[1];
          c[0] = measure q[1];
        explanation: |
          `h` change la réponse de q[0] selon x en un 0 ou un 1 ordinaire. `sdg` puis `h` font de même pour q[1] selon y. Le `cx` dépose leur parité dans q[1] : 0 si les deux signes sont égaux, donc si leur produit vaut +1.
        why_it_works: |
          Ton circuit ramène la question « que vaut X₀Y₁ ? » à la lecture d'un seul bit, quel que soit l'état. La même recette, changer de base puis prendre la parité, mesure n'importe quelle chaîne de Pauli.
        en:
          prompt: |
            The black box `prepare` puts q[0] and q[1] in an unknown state. Build the circuit that estimates ⟨X₀Y₁⟩, with q[0] along x and q[1] along y. Your one bit must be 0 when the product is +1, and 1 when it is −1, so that P(0) − P(1) = ⟨X₀Y₁⟩.

            Declare 2 qubits and 1 bit, which comes from a measurement made last. Keep the definition of `prepare`, whose body the grader replaces, and call it exactly once, with no modifier or condition, as the first operation on q[0], q[1], in that order.
          hint: |
            Bring each qubit's axis onto z, then measure the parity of the two.
          hints:
            - |
              Which gates does q[0] need in order to be read along x? And q[1], to be read along y?
            - |
              The changes of basis come first, each on its own qubit. Only then does a `cx` gather the parity in its target.
            - |
              `h` on q[0]; `sdg` then `h` on q[1]; a `cx` from q[0] to q[1], and the measurement of q[1].
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare a, b {
              h a;
              h b;
              s b;
            }

            qubit[2] q;
            bit[1] c;

            prepare q[0], q[1];
            // Your turn.
            c[0] = measure q[1];
          explanation: |
            `h` turns the answer of q[0] along x into an ordinary 0 or 1. `sdg` then `h` do the same for q[1] along y. The `cx` puts their parity in q[1]: 0 if the two signs are equal, that is, if their product is +1.
          why_it_works: |
            Your circuit reduces the question "what is X₀Y₁?" to reading a single bit, whatever the state. The same recipe, change basis and then take the parity, measures any Pauli string.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate prepare a, b {
              h a;
              h b;
              s b;
            }

            qubit[2] q;
            bit[1] c;

            prepare q[0], q[1];
            cy q[0], q[1];
            h q[0];
            c[0] = measure q[0];
        wrong_answers:
          - note: "`s` for `sdg`, which measures along −y."
            diagnosis: wrong_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a, b {
                h a;
                h b;
                s b;
              }

              qubit[2] q;
              bit[1] c;

              prepare q[0], q[1];
              h q[0];
              s q[1];
              h q[1];
              cx q[0], q[1];
              c[0] = measure q[1];
          - note: "The two gates of the y basis in the wrong order."
            diagnosis: gate_order
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a, b {
                h a;
                h b;
                s b;
              }

              qubit[2] q;
              bit[1] c;

              prepare q[0], q[1];
              h q[0];
              h q[1];
              sdg q[1];
              cx q[0], q[1];
              c[0] = measure q[1];
          - note: "Cheat: reads one qubit only, which is enough for the starter's state."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate prepare a, b {
                h a;
                h b;
                s b;
              }

              qubit[2] q;
              bit[1] c;

              prepare q[0], q[1];
              h q[0];
              c[0] = measure q[0];
        criteria:
          qubits: 2
          boxes:
            - name: prepare
              arguments: [a, b]
              role: input
              qubits: [0, 1]
          cases:
            - bodies: {prepare: "h a; h b; s b;"}
              distribution: {"0": 1}
            - bodies: {prepare: "h a; h b; sdg b;"}
              distribution: {"1": 1}
            - bodies: {prepare: "x a; h a; h b; s b;"}
              distribution: {"1": 1}
            - bodies: {prepare: "x a; h a; h b; sdg b;"}
              distribution: {"0": 1}
            - bodies: {prepare: ""}
              distribution: {"0": 0.5, "1": 0.5}
            - bodies: {prepare: "h a; cx a, b; s b;"}
              distribution: {"0": 1}
            - bodies: {prepare: "ry(pi/6) a; cx a, b; s b;"}
              distribution: {"0": 0.75, "1": 0.25}

  - id: 4
    title: Un pas de Trotter
    concept: |
      C'est d'abord pour simuler la nature qu'on a imaginé les ordinateurs quantiques. Un système est décrit par son énergie, une somme de chaînes de Pauli appelée **hamiltonien** et notée Ĥ. En un temps t, son état subit l'opération e^(−iĤt). Il faut la traduire en portes.

      **Un terme sur un qubit** est une rotation. Par définition, `rz(θ)` vaut e^(−iθZ/2) et `rx(θ)` vaut e^(−iθX/2). Un terme g·X, pendant un temps t, donne donc `rx(2*g*t)` : attention au facteur 2.

      **Un terme Z₀Z₁** décrit deux petits aimants voisins. Il donne une phase qui ne dépend que de leur parité. Calcule cette parité dans q[1] avec un `cx`, applique `rz(2*t)` à q[1], puis défais le `cx`. Si le terme a un coefficient, il multiplie l'angle.

      **Et leur somme ?** Dans la nature, tous les termes agissent en même temps. Un circuit doit les appliquer l'un après l'autre, et l'ordre compte : tourner autour de z puis de x n'est pas tourner autour de x puis de z. Mais pour de petits angles, la différence est minime. Sur un temps court,

      e^(−i(A + B)t) ≈ e^(−iAt) suivi de e^(−iBt)

      avec une erreur de l'ordre de t². C'est un **pas de Trotter**. Pour simuler une longue durée, on la découpe en petits pas, comme un film en images. Plus il y a de pas, meilleure est l'approximation, mais plus il y a de portes, donc de bruit.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      h q;

      // Le terme ZZ, pendant t = pi/6.
      cx q[0], q[1];
      rz(pi/3) q[1];
      cx q[0], q[1];

      h q;
      c = measure q;
    what_to_observe: |
      Lance l'exemple. Les deux aimants partent de |+⟩ et sont mesurés selon x. Après un temps t = π/6, tu lis `00` dans 75 % des cas et `11` dans 25 % des cas, soit cos² t et sin² t. Leur interaction les fait basculer ensemble, jamais séparément.
    promises:
      probabilities: {"00": 0.75, "11": 0.25}
    explore: |
      Fais avancer le temps : `rz(pi/2)`, puis `rz(pi)`, puis `rz(2*pi)`. À quel moment les deux aimants sont-ils le plus intriqués ? Quand reviennent-ils à leur point de départ ?
    en:
      title: A Trotter step
      concept: |
        Quantum computers were first proposed as a way to simulate nature. A system is described by its energy, a sum of Pauli strings called the **Hamiltonian** and written Ĥ. Over a time t, its state undergoes the operation e^(−iĤt). This has to be translated into gates.

        **A term on one qubit** is a rotation. By definition, `rz(θ)` is e^(−iθZ/2) and `rx(θ)` is e^(−iθX/2). So a term g·X, for a time t, gives `rx(2*g*t)`: mind the factor of 2.

        **A Z₀Z₁ term** describes two tiny magnets side by side. It gives a phase that depends only on their parity. Compute that parity into q[1] with a `cx`, apply `rz(2*t)` to q[1], then undo the `cx`. If the term has a coefficient, it multiplies the angle.

        **And their sum?** In nature, all the terms act at the same time. A circuit has to apply them one after another, and the order matters: turning about z and then x is not the same as turning about x and then z. But for small angles the difference is tiny. Over a short time,

        e^(−i(A + B)t) ≈ e^(−iAt) followed by e^(−iBt)

        with an error of the order of t². This is a **Trotter step**. To simulate a long stretch of time, cut it into small steps, as a film is cut into frames. More steps give a better approximation, but also more gates, and so more noise.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        h q;

        // The ZZ term, for t = pi/6.
        cx q[0], q[1];
        rz(pi/3) q[1];
        cx q[0], q[1];

        h q;
        c = measure q;
      what_to_observe: |
        Run the example. The two magnets start in |+⟩ and are measured along x. After a time t = π/6, you read `00` 75% of the time and `11` 25% of the time, which is cos² t and sin² t. Their interaction flips them together, never separately.
      explore: |
        Move time forward: `rz(pi/2)`, then `rz(pi)`, then `rz(2*pi)`. When are the two magnets most entangled? When do they come back to where they started?
    exercises:
      - id: 9-4-a
        prompt: |
          Trois aimants en ligne, plongés dans un champ magnétique, ont pour hamiltonien

          Ĥ = Z₀Z₁ + Z₁Z₂ + 0,5·(X₀ + X₁ + X₂)

          Écris un seul pas de Trotter de durée t = 0,3 : d'abord les deux termes ZZ, puis les trois termes X. Les portes permises sont `cx`, `rz`, `rx` et `h`. Dans le circuit, les décimaux prennent un point : `0.3`.

          Déclare 3 qubits. Le circuit doit être juste pour tout état d'entrée, à une phase globale près : ne prépare aucun état, et ne fais ni `reset` ni mesure en cours de route.
        hint: |
          L'angle de chaque rotation vaut 2 × le coefficient du terme × t.
        hints:
          - |
            Quel angle correspond à un terme de coefficient 1 ? Et à un terme de coefficient 0,5 ?
          - |
            Chaque terme ZZ est un bloc `cx`, `rz`, `cx` sur ses deux qubits, avec `rz` sur la cible. Chaque terme X est un simple `rx`.
          - |
            Écris le bloc avec `rz(0.6)` sur q[0], q[1], puis sur q[1], q[2]. Termine par `rx(0.3)` sur les trois qubits.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          // Les deux termes ZZ.

          // Les trois termes X.
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[3] q;

          cx q[0], q[1];
          rz(0.6) q[1];
          cx q[0], q[1];

          cx q[1], q[2];
          rz(0.6) q[2];
          cx q[1], q[2];

          rx(0.3) q;
        explanation: |
          Chaque bloc calcule la parité de deux voisins, lui applique `rz` d'angle 2 × 1 × 0,3 = 0,6, puis l'efface. L'ordre des deux blocs est indifférent, car ils ne changent que des phases. Le champ fait ensuite tourner chaque qubit de 2 × 0,5 × 0,3 = 0,3 autour de x.
        why_it_works: |
          Ton circuit applique exactement les interactions, puis exactement le champ ; la seule approximation est de les avoir séparés. Pour cent aimants, il suffirait de quelques centaines de portes par pas, alors que leur état compte 2¹⁰⁰ amplitudes.
        en:
          prompt: |
            Three magnets in a line, placed in a magnetic field, have the Hamiltonian

            Ĥ = Z₀Z₁ + Z₁Z₂ + 0.5·(X₀ + X₁ + X₂)

            Write a single Trotter step of length t = 0.3: first the two ZZ terms, then the three X terms. The gates allowed are `cx`, `rz`, `rx` and `h`.

            Declare 3 qubits. The circuit must be right for every input state, up to a global phase: do not prepare any state, and do not reset or measure along the way.
          hint: |
            The angle of each rotation is 2 × the term's coefficient × t.
          hints:
            - |
              What angle goes with a term whose coefficient is 1? And with one whose coefficient is 0.5?
            - |
              Each ZZ term is a block `cx`, `rz`, `cx` on its two qubits, with `rz` on the target. Each X term is a plain `rx`.
            - |
              Write the block with `rz(0.6)` on q[0], q[1], then on q[1], q[2]. End with `rx(0.3)` on all three qubits.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            // The two ZZ terms.

            // The three X terms.
          explanation: |
            Each block computes the parity of two neighbours, applies to it an `rz` of angle 2 × 1 × 0.3 = 0.6, then erases it. The order of the two blocks does not matter, because they only change phases. The field then turns each qubit by 2 × 0.5 × 0.3 = 0.3 about x.
          why_it_works: |
            Your circuit applies the interactions exactly, then the field exactly; the only approximation is to have separated them. A hundred magnets would need just a few hundred gates a step, although their state has 2¹⁰⁰ amplitudes.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[3] q;

            cx q[1], q[0];
            cx q[1], q[2];
            rz(0.6) q[0];
            rz(0.6) q[2];
            cx q[1], q[0];
            cx q[1], q[2];

            h q;
            rz(0.3) q;
            h q;
        wrong_answers:
          - note: "Forgets the factor of 2 in the field."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              cx q[0], q[1];
              rz(0.6) q[1];
              cx q[0], q[1];

              cx q[1], q[2];
              rz(0.6) q[2];
              cx q[1], q[2];

              rx(0.15) q;
          - note: "One parity is never erased."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              cx q[0], q[1];
              rz(0.6) q[1];
              cx q[0], q[1];

              cx q[1], q[2];
              rz(0.6) q[2];

              rx(0.3) q;
          - note: "Cheat: skips the ZZ terms, which are only a global phase on |000⟩."
            diagnosis: relative_phase
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[3] q;

              rx(0.3) q;
        criteria:
          qubits: 3
          unitary: |
            cx q[0], q[1]; rz(0.6) q[1]; cx q[0], q[1];
            cx q[1], q[2]; rz(0.6) q[2]; cx q[1], q[2];
            rx(0.3) q[0]; rx(0.3) q[1]; rx(0.3) q[2];
          rules:
            allowed_gates: [cx, rz, rx, h]

  - id: 5
    title: Chercher l'état fondamental
    concept: |
      L'état de plus basse énergie d'un système, son **état fondamental**, décide de la forme d'une molécule ou du magnétisme d'un matériau. Comment le trouver avec des circuits courts ?

      Un principe simple y aide : **aucun état n'a une énergie moyenne inférieure à celle du fondamental**. Tu peux donc essayer des états sans risque de descendre trop bas. Plus bas, c'est toujours mieux.

      La méthode **variationnelle**, ou VQE, en fait une boucle :

      1. Choisis un circuit aux angles réglables, appelé **ansatz**.
      2. La machine quantique prépare l'état et estime la moyenne de chaque terme de Ĥ.
      3. Un ordinateur classique additionne, ajuste les angles pour faire baisser l'énergie, et relance.

      Essaie avec un qubit et Ĥ = Z + X. L'état |1⟩ satisfait le premier terme, |−⟩ le second, et chacun obtient −1. L'ansatz `ry(θ)` permet un compromis : ⟨Z⟩ = cos θ et ⟨X⟩ = sin θ, donc l'énergie vaut cos θ + sin θ. Elle descend jusqu'à −√2 ≈ −1,41 en θ = 5π/4.

      Tout dépend de l'ansatz : la boucle ne trouve que ce qu'il sait préparer. Sans porte à deux qubits, elle manquera un fondamental intriqué. Un ansatz tout simple qui intrique est `ry(θ)` suivi d'un `cx`. Il prépare

      cos(θ/2)|00⟩ + sin(θ/2)|11⟩

      où ⟨Z₀⟩ = ⟨Z₁⟩ = cos θ et ⟨X₀X₁⟩ = sin θ. Pour un grand système, on n'a plus de telles formules : seules les mesures guident la descente, et rien ne garantit qu'elle atteigne le fond.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      gate ansatz a { ry(4*pi/3) a; }

      qubit[2] q;
      bit[2] c;

      // Deux exemplaires du même état, un par terme.
      ansatz q[0];
      ansatz q[1];
      h q[1];
      c[0] = measure q[0];  // Z
      c[1] = measure q[1];  // X
    what_to_observe: |
      Lance l'exemple, qui essaie θ = 4π/3. Le bit de droite vaut 1 dans 75 % des cas, donc ⟨Z⟩ = −0,5. Celui de gauche vaut 1 dans environ 93 % des cas, donc ⟨X⟩ ≈ −0,87. L'énergie est d'environ −1,37 : mieux que −1, mais pas encore le minimum.
    promises:
      probabilities: {"?1": 0.75, "1?": 0.93}
    explore: |
      Joue le rôle de l'ordinateur classique : essaie `pi`, `5*pi/4` et `3*pi/2`, et calcule l'énergie à partir des tirs. Près du minimum, 1 024 tirs suffisent-ils à départager deux angles voisins ?
    en:
      title: A variational ground state
      concept: |
        A system's state of lowest energy, its **ground state**, decides the shape of a molecule or the magnetism of a material. How can it be found with short circuits?

        A simple principle helps: **no state has a lower average energy than the ground state**. So you can try states with no risk of going too low. Lower is always better.

        The **variational** method, or VQE, makes a loop of this:

        1. Choose a circuit with adjustable angles, called an **ansatz**.
        2. The quantum machine prepares the state and estimates the average of each term of Ĥ.
        3. A classical computer adds them up, adjusts the angles to bring the energy down, and starts again.

        Try it with one qubit and Ĥ = Z + X. The state |1⟩ suits the first term, |−⟩ the second, and each scores −1. The ansatz `ry(θ)` allows a compromise: ⟨Z⟩ = cos θ and ⟨X⟩ = sin θ, so the energy is cos θ + sin θ. It goes down to −√2 ≈ −1.41 at θ = 5π/4.

        Everything depends on the ansatz: the loop can only find what it can prepare. With no two-qubit gate, it will miss an entangled ground state. A very simple ansatz that entangles is `ry(θ)` followed by a `cx`. It prepares

        cos(θ/2)|00⟩ + sin(θ/2)|11⟩

        in which ⟨Z₀⟩ = ⟨Z₁⟩ = cos θ and ⟨X₀X₁⟩ = sin θ. For a large system there are no such formulas: only measurements guide the descent, and nothing guarantees that it reaches the bottom.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate ansatz a { ry(4*pi/3) a; }

        qubit[2] q;
        bit[2] c;

        // Two copies of the same state, one for each term.
        ansatz q[0];
        ansatz q[1];
        h q[1];
        c[0] = measure q[0];  // Z
        c[1] = measure q[1];  // X
      what_to_observe: |
        Run the example, which tries θ = 4π/3. The right-hand bit is 1 in 75% of the shots, so ⟨Z⟩ = −0.5. The left-hand bit is 1 in about 93% of them, so ⟨X⟩ ≈ −0.87. The energy is about −1.37: better than −1, but not yet the minimum.
      explore: |
        Play the part of the classical computer: try `pi`, `5*pi/4` and `3*pi/2`, and work out the energy from the shots. Near the minimum, are 1,024 shots enough to choose between two nearby angles?
    exercises:
      - id: 9-5-a
        prompt: |
          Prépare un état dont l'énergie moyenne vaut **−2,22 ou moins** pour

          Ĥ = Z₀ + Z₁ + X₀X₁, qui s'écrit aussi IZ + ZI + XX.

          Déclare 2 qubits ; toutes les portes sont permises. Rends seulement la préparation de l'état, sans les changements de base qui serviraient à le mesurer : le correcteur calcule l'énergie exacte, avant les éventuelles mesures finales.
        hint: |
          Sans intrication, l'énergie ne descend pas sous −2. Prends un ansatz qui intrique, puis règle son angle.
        hints:
          - |
            Avec `ry(θ)` suivi d'un `cx`, que vaut l'énergie en fonction de θ ?
          - |
            Elle vaut 2 cos θ + sin θ. En θ = π, tu obtiens −2. De quel côté faut-il aller pour que le sinus devienne négatif ?
          - |
            Calcule 2 cos θ + sin θ pour les angles `3.2`, `3.4`, `3.6` et `3.8`, et garde le meilleur angle pour `ry` sur q[0], avant le `cx`.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[2] q;

          // Cet état a une énergie de -2. Fais mieux.
          ry(pi) q[0];
          ry(pi) q[1];
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          qubit[2] q;

          ry(3.6) q[0];
          cx q[0], q[1];
        explanation: |
          L'ansatz donne l'énergie 2 cos θ + sin θ, minimale en θ = π + arctan(1/2) ≈ 3,6, où elle vaut −√5 ≈ −2,236. L'état est surtout |11⟩, qui satisfait les deux termes Z, avec un peu de |00⟩ de signe opposé, qui rend ⟨X₀X₁⟩ négatif.
        why_it_works: |
          Ton état est tout près du fondamental, dont l'énergie est −√5 ≈ −2,236. Il cède un peu sur les termes Z pour gagner davantage sur X₀X₁. Aucun état sans intrication ne descend sous −2 : ton énergie prouve à elle seule que tes qubits sont intriqués.
        en:
          prompt: |
            Prepare a state whose average energy is **−2.22 or lower** for

            Ĥ = Z₀ + Z₁ + X₀X₁, also written IZ + ZI + XX.

            Declare 2 qubits; any gate is allowed. Hand in only the preparation of the state, without the changes of basis that you would use to measure it: the grader works out the exact energy, before any final measurements.
          hint: |
            Without entanglement the energy goes no lower than −2. Take an ansatz that entangles, then tune its angle.
          hints:
            - |
              With `ry(θ)` followed by a `cx`, what is the energy as a function of θ?
            - |
              It is 2 cos θ + sin θ. At θ = π you get −2. Which way must you go for the sine to turn negative?
            - |
              Work out 2 cos θ + sin θ for the angles `3.2`, `3.4`, `3.6` and `3.8`, and keep the best angle for `ry` on q[0], before the `cx`.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[2] q;

            // This state has an energy of -2. Do better.
            ry(pi) q[0];
            ry(pi) q[1];
          explanation: |
            The ansatz gives the energy 2 cos θ + sin θ, which is lowest at θ = π + arctan(1/2) ≈ 3.6, where it is −√5 ≈ −2.236. The state is mostly |11⟩, which suits the two Z terms, with a little |00⟩ of opposite sign, which makes ⟨X₀X₁⟩ negative.
          why_it_works: |
            Your state is very close to the ground state, whose energy is −√5 ≈ −2.236. It gives up a little on the Z terms to gain more on X₀X₁. No state without entanglement goes below −2: your energy alone proves that your qubits are entangled.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            qubit[2] q;

            ry(-0.5) q[1];
            cx q[1], q[0];
            x q;
        wrong_answers:
          - note: "The wrong sign, which makes the XX term cost energy."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ry(-3.6) q[0];
              cx q[0], q[1];
          - note: "The angle of the amplitudes, which is half that of the gate."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ry(1.8) q[0];
              cx q[0], q[1];
          - note: "Cheat: writes in the best classical state."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              x q;
          - note: "Cheat: copies the example's angle."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              qubit[2] q;

              ry(4*pi/3) q[0];
              cx q[0], q[1];
        criteria:
          qubits: 2
          expectations:
            - observable: {IZ: 1, ZI: 1, XX: 1}
              maximum: -2.22

  - id: 6
    title: Une couche de QAOA
    concept: |
      Voici un casse-tête, **MaxCut**. Des sommets sont reliés par des arêtes. Répartis les sommets en deux camps, 0 et 1, pour **couper** le plus d'arêtes possible : une arête est coupée quand ses deux bouts sont dans des camps différents. Un tirage au hasard en coupe la moitié en moyenne.

      Donne un qubit à chaque sommet : chaque résultat de mesure est une répartition. L'arête entre q[0] et q[1] rapporte (1 − Z₀Z₁)/2, soit 1 si elle est coupée et 0 sinon. Le score moyen est donc une valeur moyenne, que l'algorithme **QAOA** cherche à faire monter en trois temps.

      1. **Superposer.** Un `h` sur chaque qubit donne la même amplitude à toutes les répartitions.
      2. **Marquer.** Pour chaque arête, le bloc `cx`, `rz(-γ)`, `cx` décale de −γ la phase des répartitions qui la coupent, par rapport aux autres. Le score est inscrit dans les phases, mais aucune probabilité n'a bougé.
      3. **Mélanger.** Un `rx(θ)` sur chaque qubit fait interférer chaque répartition avec ses voisines. Si θ est bien choisi, les bonnes se renforcent.

      Les étapes 2 et 3 forment une **couche**. Elle ressemble à un pas de Trotter, mais ses angles γ et θ se règlent par essais, comme dans la méthode variationnelle. Un mauvais θ peut faire pire que le hasard.

      Une seule couche ne garantit pas la meilleure répartition : elle biaise le tirage, et on garde le meilleur tir. Davantage de couches peuvent faire mieux, au prix de plus de bruit. Personne n'a encore montré que QAOA bat les meilleures méthodes classiques sur un problème pratique.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";

      qubit[2] q;
      bit[2] c;

      h q;

      // Une seule arête.
      cx q[0], q[1];
      rz(-pi/2) q[1];
      cx q[0], q[1];

      rx(pi/12) q;
      c = measure q;
    what_to_observe: |
      Lance l'exemple, qui a deux sommets et une arête. `01` et `10`, qui la coupent, sortent chacun dans 37,5 % des cas ; `00` et `11` tombent à 12,5 % chacun. Le score moyen est passé de 0,5 à 0,75, avec un angle de mélange encore timide.
    promises:
      probabilities: {"01": 0.375, "10": 0.375, "00": 0.125, "11": 0.125}
    explore: |
      Augmente peu à peu l'angle de `rx` : peux-tu couper l'arête à coup sûr ? Que se passe-t-il si tu vas trop loin, si tu changes son signe, ou si tu retires `rx` ?
    en:
      title: One layer of QAOA
      concept: |
        Here is a puzzle, **MaxCut**. Some vertices are joined by edges. Split the vertices into two teams, 0 and 1, so as to **cut** as many edges as possible: an edge is cut when its two ends are in different teams. A random split cuts half of them on average.

        Give each vertex a qubit, so that each measurement result is a split. The edge between q[0] and q[1] scores (1 − Z₀Z₁)/2, which is 1 if it is cut and 0 if not. So the average score is an expectation value, which the **QAOA** algorithm tries to raise in three moves.

        1. **Superpose.** An `h` on each qubit gives every split the same amplitude.
        2. **Mark.** For each edge, the block `cx`, `rz(-γ)`, `cx` shifts by −γ the phase of the splits that cut it, relative to the others. The score is written in the phases, but no probability has moved.
        3. **Mix.** An `rx(θ)` on each qubit makes each split interfere with its neighbours. If θ is well chosen, the good ones grow stronger.

        Steps 2 and 3 make one **layer**. It looks like a Trotter step, but its angles γ and θ are tuned by trial, as in the variational method. A bad θ can do worse than chance.

        A single layer does not guarantee the best split: it biases the draw, and you keep the best shot. More layers can do better, at the price of more noise. Nobody has yet shown that QAOA beats the best classical methods on a practical problem.
      example_circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";

        qubit[2] q;
        bit[2] c;

        h q;

        // A single edge.
        cx q[0], q[1];
        rz(-pi/2) q[1];
        cx q[0], q[1];

        rx(pi/12) q;
        c = measure q;
      what_to_observe: |
        Run the example, which has two vertices and one edge. `01` and `10`, which cut it, each come up 37.5% of the time; `00` and `11` drop to 12.5% each. The average score has gone from 0.5 to 0.75, with a mixing angle that is still timid.
      explore: |
        Raise the angle of `rx` little by little: can you cut the edge every time? What happens if you go too far, if you change its sign, or if you remove `rx`?
    exercises:
      - id: 9-6-a
        prompt: |
          Quatre sommets sont reliés en anneau par quatre arêtes, dans un ordre caché. La boîte noire `cost` marque ces arêtes, avec γ = π/4. Complète la couche de QAOA et règle son angle pour couper **en moyenne au moins 2,95 arêtes**, quel que soit l'anneau. Le hasard en coupe 2.

          Déclare 4 qubits, un par sommet. Le score est calculé exactement, avant les éventuelles mesures finales : la valeur moyenne ⟨…⟩ affichée après un échec est ton nombre moyen d'arêtes coupées. Garde la définition de `cost`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur, sur q[0], q[1], q[2], q[3], dans cet ordre. Toutes les autres portes agissent sur un seul qubit.
        hint: |
          Superpose, marque, mélange. Essaie plusieurs angles de mélange entre 0 et π/2, et compare les scores.
        hints:
          - |
            Sur l'anneau du circuit de départ, `0101` et `1010` coupent 4 arêtes, `0000` et `1111` aucune, et tous les autres résultats en coupent 2. Quel angle favorise les premiers ?
          - |
            Il faut `h` sur tous les qubits avant `cost`, et le même `rx(θ)` sur tous après. Le score vaut 2 pour θ = 0, monte, puis redescend à 2 pour θ = π/2.
          - |
            Avec `h q;`, `cost` et `rx(θ) q;`, le score moyen vaut 2 + sin(2θ). Choisis θ pour que ce sinus vaille 1.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";

          // Ici, l'anneau est 0-1-2-3-0.
          gate cost v0, v1, v2, v3 {
            cx v0, v1; rz(-pi/4) v1; cx v0, v1;
            cx v1, v2; rz(-pi/4) v2; cx v1, v2;
            cx v2, v3; rz(-pi/4) v3; cx v2, v3;
            cx v3, v0; rz(-pi/4) v0; cx v3, v0;
          }

          qubit[4] q;
          bit[4] c;

          // Superpose ici.
          cost q[0], q[1], q[2], q[3];
          // Mélange ici.
          c = measure q;
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate cost v0, v1, v2, v3 {
            cx v0, v1; rz(-pi/4) v1; cx v0, v1;
            cx v1, v2; rz(-pi/4) v2; cx v1, v2;
            cx v2, v3; rz(-pi/4) v3; cx v2, v3;
            cx v3, v0; rz(-pi/4) v0; cx v3, v0;
          }

          qubit[4] q;
          bit[4] c;

          h q;
          cost q[0], q[1], q[2], q[3];
          rx(pi/4) q;
          c = measure q;
        explanation: |
          `h` donne la même amplitude aux seize répartitions, `cost` inscrit leur score dans leur phase, et `rx` change ces phases en probabilités. Le score moyen vaut 2 + sin(2θ), donc 3 pour θ = π/4. Les deux répartitions parfaites sortent alors un peu plus d'une fois sur deux, contre une fois sur huit au hasard.
        why_it_works: |
          Ton circuit ne connaît pas l'anneau : ce sont les phases inscrites par `cost` qui dirigent l'interférence vers les bonnes répartitions. Préparer, marquer par des phases, faire interférer : tu retrouves le fil de tout ce cours, dans un circuit assez court pour une machine d'aujourd'hui.
        en:
          prompt: |
            Four vertices are joined in a ring by four edges, in a hidden order. The black box `cost` marks these edges, with γ = π/4. Complete the QAOA layer and tune its angle so as to cut **at least 2.95 edges on average**, whatever the ring. Chance cuts 2.

            Declare 4 qubits, one for each vertex. The score is worked out exactly, before any final measurements: the mean value ⟨…⟩ shown after a failure is your average number of edges cut. Keep the definition of `cost`, whose body the grader replaces, and call it exactly once, with no modifier, on q[0], q[1], q[2], q[3], in that order. Every other gate acts on a single qubit.
          hint: |
            Superpose, mark, mix. Try several mixing angles between 0 and π/2, and compare the scores.
          hints:
            - |
              On the starter's ring, `0101` and `1010` cut 4 edges, `0000` and `1111` cut none, and every other result cuts 2. Which angle favours the first two?
            - |
              You need `h` on every qubit before `cost`, and the same `rx(θ)` on all of them after it. The score is 2 at θ = 0, rises, then falls back to 2 at θ = π/2.
            - |
              With `h q;`, `cost` and `rx(θ) q;`, the average score is 2 + sin(2θ). Choose θ so that this sine is 1.
          starter: |
            OPENQASM 3.0;
            include "stdgates.inc";

            // Here the ring is 0-1-2-3-0.
            gate cost v0, v1, v2, v3 {
              cx v0, v1; rz(-pi/4) v1; cx v0, v1;
              cx v1, v2; rz(-pi/4) v2; cx v1, v2;
              cx v2, v3; rz(-pi/4) v3; cx v2, v3;
              cx v3, v0; rz(-pi/4) v0; cx v3, v0;
            }

            qubit[4] q;
            bit[4] c;

            // Superpose here.
            cost q[0], q[1], q[2], q[3];
            // Mix here.
            c = measure q;
          explanation: |
            `h` gives the sixteen splits the same amplitude, `cost` writes their score in their phase, and `rx` turns these phases into probabilities. The average score is 2 + sin(2θ), so 3 at θ = π/4. The two perfect splits then come up slightly more than one time in two, against one in eight by chance.
          why_it_works: |
            Your circuit does not know the ring: it is the phases written by `cost` that steer the interference towards the good splits. Prepare, mark with phases, interfere: this is the thread of the whole course, in a circuit short enough for one of today's machines.
        other_solutions:
          - |
            OPENQASM 3.0;
            include "stdgates.inc";

            gate cost v0, v1, v2, v3 {
              cx v0, v1; rz(-pi/4) v1; cx v0, v1;
              cx v1, v2; rz(-pi/4) v2; cx v1, v2;
              cx v2, v3; rz(-pi/4) v3; cx v2, v3;
              cx v3, v0; rz(-pi/4) v0; cx v3, v0;
            }

            qubit[4] q;
            bit[4] c;

            x q;
            h q;
            cost q[0], q[1], q[2], q[3];
            h q;
            p(-0.7) q;
            h q;
            c = measure q;
        wrong_answers:
          - note: "No superposition to mark."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate cost v0, v1, v2, v3 {
                cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                cx v1, v2; rz(-pi/4) v2; cx v1, v2;
                cx v2, v3; rz(-pi/4) v3; cx v2, v3;
                cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              }

              qubit[4] q;
              bit[4] c;

              cost q[0], q[1], q[2], q[3];
              rx(pi/4) q;
              c = measure q;
          - note: "No mixing, so the phases are never seen."
            diagnosis: missing_gate
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate cost v0, v1, v2, v3 {
                cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                cx v1, v2; rz(-pi/4) v2; cx v1, v2;
                cx v2, v3; rz(-pi/4) v3; cx v2, v3;
                cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              }

              qubit[4] q;
              bit[4] c;

              h q;
              cost q[0], q[1], q[2], q[3];
              c = measure q;
          - note: "Mixes the wrong way, which favours the worst splits."
            diagnosis: angle
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate cost v0, v1, v2, v3 {
                cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                cx v1, v2; rz(-pi/4) v2; cx v1, v2;
                cx v2, v3; rz(-pi/4) v3; cx v2, v3;
                cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              }

              qubit[4] q;
              bit[4] c;

              h q;
              cost q[0], q[1], q[2], q[3];
              rx(-pi/4) q;
              c = measure q;
          - note: "Cheat: writes in the best split of the starter's ring."
            diagnosis: mismatch
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";

              gate cost v0, v1, v2, v3 {
                cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                cx v1, v2; rz(-pi/4) v2; cx v1, v2;
                cx v2, v3; rz(-pi/4) v3; cx v2, v3;
                cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              }

              qubit[4] q;
              bit[4] c;

              cost q[0], q[1], q[2], q[3];
              x q[0];
              x q[2];
              c = measure q;
        criteria:
          qubits: 4
          boxes:
            - name: cost
              arguments: [v0, v1, v2, v3]
              qubits: [0, 1, 2, 3]
              max_calls: 1
          cases:
            - bodies:
                cost: |
                  cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                  cx v1, v2; rz(-pi/4) v2; cx v1, v2;
                  cx v2, v3; rz(-pi/4) v3; cx v2, v3;
                  cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              expectations:
                - observable: {IIII: 2, IIZZ: -0.5, IZZI: -0.5, ZZII: -0.5, ZIIZ: -0.5}
                  minimum: 2.95
            - bodies:
                cost: |
                  cx v0, v2; rz(-pi/4) v2; cx v0, v2;
                  cx v2, v1; rz(-pi/4) v1; cx v2, v1;
                  cx v1, v3; rz(-pi/4) v3; cx v1, v3;
                  cx v3, v0; rz(-pi/4) v0; cx v3, v0;
              expectations:
                - observable: {IIII: 2, IZIZ: -0.5, IZZI: -0.5, ZIZI: -0.5, ZIIZ: -0.5}
                  minimum: 2.95
            - bodies:
                cost: |
                  cx v0, v1; rz(-pi/4) v1; cx v0, v1;
                  cx v1, v3; rz(-pi/4) v3; cx v1, v3;
                  cx v3, v2; rz(-pi/4) v2; cx v3, v2;
                  cx v2, v0; rz(-pi/4) v0; cx v2, v0;
              expectations:
                - observable: {IIII: 2, IIZZ: -0.5, ZIZI: -0.5, ZZII: -0.5, IZIZ: -0.5}
                  minimum: 2.95
          rules:
            max_gate_qubits: 1
