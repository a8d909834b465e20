# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Les portes natives
concept: |
  Une vraie machine ne connaît pas toutes les portes que tu écris. Elle sait exécuter quelques gestes soigneusement réglés, ses **portes natives**, et un compilateur y ramène tout le reste. Sur les processeurs Heron d'IBM, quatre portes suffisent :

  - `rz(θ)`, la rotation autour de l'axe z. Elle ne coûte rien : l'électronique décale simplement la phase des impulsions suivantes.
  - `x`, un demi-tour autour de l'axe x.
  - `sx`, un quart de tour autour de ce même axe. C'est la racine carrée de `x` : deux `sx` font un `x`, et quatre ne font rien.
  - `cz`, pour intriquer. C'est de loin la moins fiable des quatre.

  Une seule des quatre a un angle réglable. Comment tourner alors autour d'un autre axe ? Imagine la sphère de Bloch : **amène l'axe voulu sur l'axe z, tourne, puis remets-le en place**. Par exemple, `h` échange les axes x et z, et se défait elle-même. Un `rz(θ)` entre deux `h` agit donc comme `rx(θ)`. Pour un autre axe, il faut une autre [rotation](lesson:maths/3-4) à l'aller, et son inverse au retour.

  Encore faut-il que chaque morceau soit natif. `h` ne l'est pas, mais la suite `rz(pi/2)`, `sx`, `rz(pi/2)` la remplace.

  Ces égalités valent à une phase globale près, ce qui ne change aucune mesure. Avec au plus deux `sx` et trois `rz`, on obtient ainsi n'importe quelle porte à un qubit. Voilà pourquoi le circuit qu'une machine exécute est souvent bien plus long que celui que tu as écrit.
example_circuit: |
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
    A real machine does not know every gate that you write. It can carry out a few carefully tuned moves, its **native gates**, and a compiler reduces everything else to them. On IBM's Heron processors, four gates are enough:

    - `rz(θ)`, the rotation about the z axis. It costs nothing: the electronics simply shift the phase of the pulses that follow.
    - `x`, half a turn about the x axis.
    - `sx`, a quarter turn about that same axis. It is the square root of `x`: two `sx` gates make an `x`, and four do nothing.
    - `cz`, for entangling. It is by far the least reliable of the four.

    Only one of the four has an adjustable angle. So how do you turn about another axis? Picture the Bloch sphere: **bring the axis you want onto the z axis, turn, then put it back**. For instance, `h` exchanges the x and z axes, and undoes itself. An `rz(θ)` between two `h` gates therefore acts as `rx(θ)`. Another axis needs another [rotation](lesson:maths/3-4) on the way out, and its inverse on the way back.

    Each piece still has to be native. `h` is not, but the sequence `rz(pi/2)`, `sx`, `rz(pi/2)` stands in for it.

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

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quelle porte native amène l'axe y sur l'axe z ? Et comment la défaire avec des portes natives ?
    hints:
      - |
        Comment reculer d'un quart de tour quand tu ne sais tourner que vers l'avant ?
      - |
        Trois quarts de tour en avant valent un quart en arrière : `sx` puis `x` défont un `sx`. Pour `cx`, reprends la recette de l'exemple.
      - |
        Sur q[0] : `sx`, `rz(pi/3)`, `sx`, `x`. Puis un `cz` entre deux `h` sur q[1], chaque `h` s'écrivant `rz(pi/2)`, `sx`, `rz(pi/2)`.
    starter: |
      qubit[2] q;

      ___ // fr: Remplace ces deux portes par des portes natives.
      ___ // en: Replace these two gates with native ones.
      ___ ry(pi/3) q[0];
      ___ cx q[0], q[1];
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

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which native gate brings the y axis onto the z axis? And how can native gates undo it?
      hints:
        - |
          How do you go back a quarter turn when you can only turn forwards?
        - |
          Three quarter turns forwards are one quarter turn back: `sx` then `x` undo an `sx`. For `cx`, reuse the example's recipe.
        - |
          On q[0]: `sx`, `rz(pi/3)`, `sx`, `x`. Then a `cz` between two `h` gates on q[1], each `h` being written `rz(pi/2)`, `sx`, `rz(pi/2)`.
      explanation: |
        `sx` brings the y axis onto the z axis, `rz(pi/3)` does the turning, and `sx` followed by `x` puts the axis back: that is `ry(pi/3)`. The gate `hadamard` rebuilds `h` from three native gates. On either side of `cz`, on q[1], it makes a `cx` whose target is q[1].
      why_it_works: |
        Your circuit does the same as the original on every state, with gates that the machine really has. One free angle, one fixed quarter turn and one entangling gate are enough to write any circuit.
    other_solutions:
      - |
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
        no_reset: true
        measure_last: true
        allowed_gates: [rz, sx, x, cz]
skills:
  - id: native-gates
    title: Réécrire un circuit en portes natives
    en:
      title: Rewriting a circuit in native gates
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit n'emploie que des portes natives. Reconnais-tu ce qu'il fait ? Donne la probabilité de chaque résultat, sur une machine sans bruit.
    explanation: |
      Un `cz` entre deux `h` sur `q[1]` est un `cx`. Précédé d'un `h` sur `q[0]`, il prépare une paire de Bell : `00` ou `11`, à parts égales.
    en:
      prompt: This circuit uses only native gates. Can you recognise what it does? Give the probability of each result, on a machine with no noise.
      explanation: |
        A `cz` between two `h` gates on `q[1]` is a `cx`. After an `h` on `q[0]`, it prepares a Bell pair: `00` or `11`, in equal parts.
  - id: compile
    kind: circuit
    draw: {k: [1, 2, 3, 5, 6, 7, 9], last: [{g: s, angle: pi/2}, {g: t, angle: pi/4}, {g: z, angle: pi}]}
    prompt: Sur un qubit, réécris `rx(<<k>> * pi / 8) q[0];` suivie de `<<g>> q[0];` avec les seules portes `rz`, `sx` et `x`. Le circuit doit être juste pour tout état de départ, à une phase globale près.
    solution: |
      rz(pi/2) q[0];
      sx q[0];
      rz(pi/2) q[0];
      rz(<<k*pi/8>>) q[0];
      rz(pi/2) q[0];
      sx q[0];
      rz(pi/2) q[0];
      rz(<<angle>>) q[0];
    goal: operator
    criteria: {rules: {allowed_gates: [rz, sx, x]}}
    explanation: |
      `rx` est un `rz` entre deux `h`, et chaque `h` s'écrit avec trois portes natives. <<g:upper>> est déjà une rotation autour de z, d'angle <<angle:exact>>. Un compilateur fusionnerait ensuite les `rz` voisins.
    en:
      prompt: On one qubit, rewrite `rx(<<k>> * pi / 8) q[0];` followed by `<<g>> q[0];` using only the gates `rz`, `sx` and `x`. The circuit must be right for every starting state, up to a global phase.
      explanation: |
        `rx` is an `rz` between two `h` gates, and each `h` takes three native gates. <<g:upper>> is already a rotation about z, by <<angle:exact>>. A compiler would then merge neighbouring `rz` gates.
  - id: best-saving
    kind: choice
    prompt: Sur un processeur dont les portes natives sont `rz`, `sx`, `x` et `cz`, quelle économie réduit en général le plus les erreurs ?
    options:
      - text: Retirer deux `cz`
        right: true
        en:
          text: Removing two `cz`
      - text: Retirer vingt `rz`
        belief: all_gates_cost_the_same
        why: |
          Un `rz` n'envoie aucune impulsion : il décale seulement la phase des suivantes.
        en:
          text: Removing twenty `rz`
          why: |
            An `rz` sends no pulse: it only shifts the phase of those that follow.
      - text: Retirer trois `sx`
        belief: all_gates_cost_the_same
        why: Une porte à un qubit se trompe bien moins souvent qu'une porte à deux qubits.
        en:
          text: Removing three `sx`
          why: A one-qubit gate goes wrong far less often than a two-qubit gate.
    explanation: Le nombre total de portes trompe. Ce sont d'abord les portes à deux qubits qu'un compilateur cherche à épargner.
    en:
      prompt: On a processor whose native gates are `rz`, `sx`, `x` and `cz`, which saving usually cuts errors the most?
      explanation: The total number of gates is misleading. Two-qubit gates are what a compiler tries to save first.
