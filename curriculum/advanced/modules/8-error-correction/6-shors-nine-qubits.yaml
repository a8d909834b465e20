# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Les neuf qubits de Shor
concept: |
  Tu as un code contre X et un code contre Z. En 1995, Peter Shor les a **emboîtés** l'un dans l'autre, et a obtenu le premier code capable de réparer n'importe quelle erreur sur un qubit.

  L'idée de l'emboîtement est simple : un code répartit un qubit sur trois, et rien n'empêche de protéger à son tour chacun de ces trois qubits par un autre code. Au facteur 1/√8 près, celui de Shor écrit |0⟩ et |1⟩ ainsi :

  - |0⟩ devient (|000⟩ + |111⟩)(|000⟩ + |111⟩)(|000⟩ + |111⟩)
  - |1⟩ devient (|000⟩ − |111⟩)(|000⟩ − |111⟩)(|000⟩ − |111⟩)

  C'est un [produit tensoriel](lesson:maths/4-1) de trois **blocs** : q[0] à q[2], q[3] à q[5], q[6] à q[8]. Dans un bloc, un bit se répète : c'est la **couche intérieure**. D'un bloc à l'autre, c'est un signe qui se répète : la **couche extérieure**. Reconnais-tu le code de chacune ?

  Suis maintenant chaque erreur.

  - Un **X** met un qubit en minorité dans son bloc. Le vote de ce bloc le répare.
  - Un **Z**, où qu'il tombe dans un bloc, change le signe entre |000⟩ et |111⟩. Le vote du bloc ne voit rien, mais ce bloc est passé de « plus » à « moins », ou l'inverse. Il contredit les deux autres, et le vote extérieur le répare.
  - Un **Y** est un X et un Z à la fois : chaque couche répare sa part.

  On décode dans l'ordre inverse de l'encodage : la dernière couche posée est la première retirée.

  Et les autres erreurs ? Toute action sur un seul qubit s'écrit comme une somme de « rien », X, Y et Z. Comme tu l'as vu pour `rx`, réparer chaque terme suffit à réparer leur somme.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q[0];  // fr: un seul bloc, qui porte un plus // en: a single block, which carries a plus
  cx q[0], q[1];
  cx q[0], q[2];

  y q[1];  // fr: l'erreur // en: the error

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

    Nesting is a simple idea: a code spreads one qubit over three, and nothing stops you from protecting each of those three in turn with another code. Up to a factor of 1/√8, Shor's code writes |0⟩ and |1⟩ like this:

    - |0⟩ becomes (|000⟩ + |111⟩)(|000⟩ + |111⟩)(|000⟩ + |111⟩)
    - |1⟩ becomes (|000⟩ − |111⟩)(|000⟩ − |111⟩)(|000⟩ − |111⟩)

    It is a [tensor product](lesson:maths/4-1) of three **blocks**: q[0] to q[2], q[3] to q[5], q[6] to q[8]. Within a block, a bit is repeated: that is the **inner layer**. From block to block, a sign is repeated: the **outer layer**. Can you recognise the code of each?

    Now follow each error.

    - An **X** puts one qubit in the minority in its block. That block's vote repairs it.
    - A **Z**, wherever it lands in a block, changes the sign between |000⟩ and |111⟩. The block's vote sees nothing, but the block has gone from "plus" to "minus", or the other way round. It contradicts the other two, and the outer vote repairs it.
    - A **Y** is an X and a Z together: each layer repairs its share.

    Decoding runs in the opposite order to encoding: the last layer applied is the first one undone.

    What about other errors? Anything that acts on a single qubit can be written as a sum of "nothing", X, Y and Z. As you saw with `rx`, repairing each term is enough to repair their sum.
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
      Quel état d'un seul qubit, une fois réparti sur trois, donne |000⟩ − |111⟩ ? Que faut-il donc préparer avant de former les blocs ?
    hints:
      - |
        Dans ton circuit de la leçon 2, par quoi remplacer `noise` pour que chacun des trois qubits soit à l'abri des erreurs X ?
      - |
        Définis deux portes sur trois qubits : `spread`, avec les deux `cx` de l'encodage, et `vote`, avec les deux `cx` et le `ccx` du décodage. Chacune servira quatre fois.
      - |
        `spread` sur q[0], q[3], q[6], puis `h` sur ces trois qubits, puis `spread` sur chaque bloc. Après `noise` : `vote` sur chaque bloc, les trois `h`, et `vote` sur q[0], q[3], q[6].
    starter: |
      gate message a { ry(pi/3) a; }
      gate noise d0, d1, d2, d3, d4, d5, d6, d7, d8 { y d0; }

      qubit[9] q;

      message q[0];
      ___ // fr: Encode ici. // en: Encode here.
      noise q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8];
      ___ // fr: Décode et répare ici. // en: Decode and repair here.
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
        Which state of one qubit, once spread over three, gives |000⟩ − |111⟩? So what must be prepared before the blocks are formed?
      hints:
        - |
          In your circuit from lesson 2, what could replace `noise` so that each of the three qubits is safe from X errors?
        - |
          Define two gates on three qubits: `spread`, with the two `cx` gates of the encoder, and `vote`, with the two `cx` gates and the `ccx` of the decoder. Each will be used four times.
        - |
          `spread` on q[0], q[3], q[6], then `h` on those three qubits, then `spread` on each block. After `noise`: `vote` on each block, the three `h` gates, and `vote` on q[0], q[3], q[6].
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
          ___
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
skills:
  - id: nested-codes
    title: Suivre une erreur dans le code de Shor
    en:
      title: Following an error through Shor's code
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit suit un seul bloc, frappé par un Y, c'est-à-dire un X et un Z à la fois. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: La part X laisse un 1 dans `q[1]`. La part Z fait ressortir `q[0]` dans |−⟩, que le dernier `h` change en 1. On lit toujours `011`.
    en:
      prompt: This circuit follows a single block, struck by a Y, which is an X and a Z at once. Before you run it, what is the probability of each result?
      explanation: The X part leaves a 1 in `q[1]`. The Z part makes `q[0]` come out in |−⟩, which the last `h` turns into 1. You always read `011`.
  - id: which-layer
    kind: choice
    draw: {g: [x, y, z], k: 0..8}
    let: {first: 3*floor(k/3)}
    prompt: Dans le code de Shor à neuf qubits, une erreur <<g:upper>> frappe `q[<<k>>]`. Quel vote trouve un désaccord ?
    options:
      - text: Celui des bits du bloc, seul
        right: g == X
        belief: inner_vote_sees_signs
        why: Cette erreur change le signe du bloc, et seul le vote entre les blocs compare les signes.
        en:
          text: Only the one within the block
          why: This error changes the block's sign, and only the vote between blocks compares signs.
      - text: Celui entre les blocs, seul
        right: g == Z
        belief: outer_vote_sees_bits
        why: Cette erreur inverse un bit, qui contredit alors ses deux voisins de bloc.
        en:
          text: Only the one between blocks
          why: This error flips a bit, which then contradicts the other two in its block.
      - text: Les deux votes, tour à tour
        right: g == Y
        belief: every_error_crosses_layers
        why: Il faudrait inverser à la fois un bit et un signe, ce que seul Y fait.
        en:
          text: Both votes, one after the other
          why: That would take flipping both a bit and a sign, which only Y does.
    explanation: Le bloc touché va de `q[<<first>>]` à `q[<<first + 2>>]`. X y inverse un bit, Z inverse son signe, et Y fait les deux.
    en:
      prompt: In Shor's nine-qubit code, an error, <<g:upper>>, strikes `q[<<k>>]`. Which vote finds a disagreement?
      explanation: The block hit runs from `q[<<first>>]` to `q[<<first + 2>>]`. X flips one of its bits, Z flips its sign, and Y does both.
  - id: one-too-many
    kind: choice
    prompt: Les blocs du code de Shor sont `q[0]` à `q[2]`, `q[3]` à `q[5]` et `q[6]` à `q[8]`. Laquelle de ces doubles erreurs peut abîmer le message malgré les votes ?
    options:
      - text: Z sur `q[1]` et Z sur `q[4]`
        right: true
        en:
          text: Z on `q[1]` and Z on `q[4]`
      - text: X sur `q[1]` et X sur `q[4]`
        belief: two_errors_always_fail
        why: Chaque bloc n'a qu'un bit inversé, et le répare par son propre vote.
        en:
          text: X on `q[1]` and X on `q[4]`
          why: Each block has only one flipped bit, and repairs it with its own vote.
      - text: Z sur `q[3]` et Z sur `q[4]`
        belief: errors_always_add
        why: |
          Le signe du même bloc change deux fois : l'état n'a pas bougé.
        en:
          text: Z on `q[3]` and Z on `q[4]`
          why: The sign of one block changes twice, so the state has not moved.
      - text: X sur `q[1]` et Z sur `q[4]`
        belief: two_errors_always_fail
        why: Chaque couche n'a qu'une erreur à réparer.
        en:
          text: X on `q[1]` and Z on `q[4]`
          why: Each layer has only one error to repair.
    explanation: Deux blocs sur trois changent de signe. Le vote extérieur leur donne raison, et « répare » le seul bloc sain.
    en:
      prompt: The blocks of Shor's code are `q[0]` to `q[2]`, `q[3]` to `q[5]` and `q[6]` to `q[8]`. Which of these double errors can damage the message in spite of the votes?
      explanation: Two blocks out of three change sign. The outer vote sides with them, and "repairs" the only healthy block.
