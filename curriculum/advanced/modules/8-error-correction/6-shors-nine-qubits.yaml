# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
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

    **The outer layer** is the phase-flip code. It spreads the message over three qubits, q[0], q[3] and q[6], in the state α|+++⟩ + β|−−−⟩.

    **The inner layer** protects each of these three qubits with the bit-flip code, using the two qubits after it. That makes three blocks: q[0] to q[2], q[3] to q[5], q[6] to q[8]. In each block, leaving out a factor of 1/√2, |+⟩ becomes |000⟩ + |111⟩ and |−⟩ becomes |000⟩ − |111⟩.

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
      Encode contre Z, puis chaque bloc contre X. Décode dans l'ordre inverse, avec un vote à chaque couche.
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
        Encode against Z, then each block against X. Decode in the opposite order, with a vote in each layer.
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
