# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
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

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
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
        `ry(θ)` is a quarter turn about x, then `rz(θ)`, then the opposite quarter turn.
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
