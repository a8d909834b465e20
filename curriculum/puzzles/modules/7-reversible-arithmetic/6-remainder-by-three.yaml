# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Le reste par trois
concept: |
  En décimal, on sait si un nombre est divisible par 9 ou par 11 sans faire la division : ses chiffres suffisent. Le binaire a une astuce du même genre pour 3.
en:
  title: The remainder by three
  concept: |
    In decimal, you can tell whether a number is divisible by 9 or by 11 without dividing: its digits are enough. Binary has a trick of the same kind for 3.
exercises:
  - id: 7-6-a
    prompt: |
      Sur six qubits, x est dans q[0] à q[3], et q[4] et q[5] partent de 0. Écris-y le reste de x par 3, et rends x inchangé ; les bits de poids faible sont q[0] et q[4]. Utilise **huit `ccx` au plus**, des `x` et des `cx`, et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quels sont les restes par 3 de 1, 2, 4 et 8 ?
    hints:
      - |
        Si tu avais un compteur qui fait 0, 1, 2, 0…, que devrait lui faire chaque bit de x ?
      - |
        q[0] et q[2] l'avancent d'un cran, q[1] et q[3] le reculent. Construis un cran sous contrôle ; `inv @` devant ta porte donne l'autre.
      - |
        Pour 00 → 01 → 10 → 00 : ajoute le bit fort au bit faible, le faible au fort, puis inverse le faible. Donne un contrôle à ces trois portes.
    starter: |
      qubit[6] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      gate step go, low, high {
        ccx go, high, low;
        ccx go, low, high;
        cx go, low;
      }
      step q[0], q[4], q[5];
      inv @ step q[1], q[4], q[5];
      step q[2], q[4], q[5];
      inv @ step q[3], q[4], q[5];
    explanation: |
      `step` avance d'un cran le compteur modulo 3 quand son premier qubit vaut 1. Comme 1 et 4 ont pour reste 1, et que 2 et 8 ont pour reste 2, soit −1, les bits l'avancent et le reculent tour à tour.
    why_it_works: |
      Le reste par 3 est la somme alternée des bits, comme le reste par 11 est celle des chiffres décimaux. Deux qubits de mémoire suffisent, si long que soit le nombre.
    other_solutions:
      - |
        cx q[0], q[4];
        cx q[1], q[4];
        ccx q[1], q[4], q[5];
        ccx q[1], q[5], q[4];
        ccx q[2], q[5], q[4];
        ccx q[2], q[4], q[5];
        cx q[2], q[4];
        cx q[3], q[4];
        ccx q[3], q[4], q[5];
        ccx q[3], q[5], q[4];
    wrong_answers:
      - misconception: digit-sum-works-in-binary
        diagnosis: gate_order
        circuit: |
          gate step go, low, high {
            ccx go, high, low;
            ccx go, low, high;
            cx go, low;
          }
          for int k in [0:3] {
            step q[k], q[4], q[5];
          }
        message: |
          Tu calcules le reste du nombre de 1. Additionner les chiffres marche en décimal, parce que 10 a pour reste 1 ; ce n'est pas le cas de 2.
        en:
          message: |
            You compute the remainder of the number of 1s. Adding the digits works in decimal because 10 leaves remainder 1; 2 does not.
      - misconception: low-bits-are-the-remainder
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[4];
          cx q[1], q[5];
        message: |
          Tu écris les deux bits de poids faible, c'est-à-dire le reste par 4. Le reste par 3 dépend des quatre bits.
        en:
          message: |
            You write the two low bits, which is the remainder by 4. The remainder by 3 depends on all four bits.
    criteria:
      qubits: 6
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [4, 5]
        rows:
          "0000": "00"
          "0001": "01"
          "0010": "10"
          "0011": "00"
          "0100": "01"
          "0101": "10"
          "0110": "00"
          "0111": "01"
          "1000": "10"
          "1001": "00"
          "1010": "01"
          "1011": "10"
          "1100": "00"
          "1101": "01"
          "1110": "10"
          "1111": "00"
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [x, cx, ccx]
        max_gates: {ccx: 8}
    en:
      prompt: |
        On six qubits, x is in q[0] to q[3], and q[4] and q[5] start at 0. Write the remainder of x divided by 3 into them, and return x unchanged; the low bits are q[0] and q[4]. Use **eight `ccx` gates at most**, some `x` and `cx` gates, and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        What are the remainders of 1, 2, 4 and 8 divided by 3?
      hints:
        - |
          If you had a counter that went 0, 1, 2, 0…, what should each bit of x do to it?
        - |
          q[0] and q[2] move it one step on, and q[1] and q[3] one step back. Build one controlled step; `inv @` before your gate gives the other.
        - |
          For 00 → 01 → 10 → 00: add the high bit to the low bit, the low to the high, then flip the low. Give those three gates a control.
      explanation: |
        `step` moves the modulo 3 counter on by one when its first qubit is 1. Since 1 and 4 leave remainder 1, and 2 and 8 leave remainder 2, which is −1, the bits move it on and back in turn.
      why_it_works: |
        The remainder by 3 is the alternating sum of the bits, as the remainder by 11 is that of the decimal digits. Two qubits of memory are enough, however long the number.
skills:
  - id: remainder-from-bits
    title: Calculer un reste bit par bit
    en: {title: Working out a remainder bit by bit}
questions:
  - id: alternating-sum
    kind: number
    draw: {n: 97..127}
    key: mod(n, 3)
    prompt: |
      Quel est le reste par 3 du nombre binaire <<n:bits7>> ?
    explanation: |
      En partant de la droite, les bits comptent tour à tour pour +1 et −1. Modulo 3, leur somme vaut <<key>>.
    en:
      prompt: |
        What is the remainder when the binary number <<n:bits7>> is divided by 3?
      explanation: |
        Starting from the right, the bits count as +1 and −1 in turn. Modulo 3, their sum is <<key>>.
