# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Le carré magique
concept: |
  Remplis une grille de 3 × 3 bits avec un nombre pair de 1 par ligne, et impair par colonne. Impossible : le total serait pair et impair. Alice et Bob vont pourtant faire croire qu'ils en ont une.

  Un outil : « mesurer XZ » sur deux qubits, c'est demander le OU exclusif d'une mesure selon X du premier et selon Z du second, sans rien apprendre d'autre. Deux telles questions sont compatibles si elles s'opposent, par deux lettres différentes, sur zéro ou deux qubits. Deux moitiés de paires de Bell y répondent pareil.
en:
  title: The magic square
  concept: |
    Fill a 3 × 3 grid of bits with an even number of 1s in each row, and an odd number in each column. Impossible: the total would be both even and odd. Yet Alice and Bob are going to pretend that they have one.

    A tool: "measuring XZ" on two qubits means asking for the exclusive OR of a measurement along X of the first and along Z of the second, and learning nothing else. Two such questions are compatible if they clash, with two different letters, on zero or two qubits. Two halves of Bell pairs answer them alike.
exercises:
  - id: 9-6-a
    prompt: |
      Sur huit qubits, `referee` écrit une ligne (0, 1 ou 2) pour Alice dans q[0], q[1], et une colonne pour Bob dans q[2], q[3], bit faible d'abord. Alice possède aussi q[4] et q[5], et donne les cases 0 et 1 de sa ligne dans c[0] et c[1] ; la case 2 complète à un nombre **pair** de 1. Bob possède aussi q[6] et q[7], et donne les cases 0 et 1 de sa colonne dans c[2] et c[3] ; la case 2 complète à un nombre **impair**. Ils doivent **toujours** être d'accord sur leur case commune.

      Dès l'appel de `referee`, aucune porte ne relie les qubits des deux joueurs, et aucun ne se sert, pour agir ou pour répondre, d'un bit que l'autre mesure ni d'une valeur qui en est tirée. Tu peux déclarer d'autres bits.

      Garde la définition de `referee`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Partage deux paires de Bell, et remplis la grille de questions plutôt que de réponses.
    hints:
      - |
        Note I un qubit qu'on ne regarde pas. Si la première ligne est ZI, IZ, ZZ, quelle ligne de X lui est compatible, colonne par colonne ?
      - |
        Prends IX, XI, XX. La dernière ligne commence alors par les contraires de ZX et de XZ. Reste à lire chaque ligne et chaque colonne.
      - |
        Ligne 1 : deux `h` et un `swap`. Ligne 2 : `cz`, la même chose, puis deux `x`. Colonne 0 : `h` sur q[7]. Colonne 1 : un `swap` d'abord. Colonne 2 : un `cx` de q[7] vers q[6] d'abord.
    starter: |
      gate referee a0, a1, b0, b1 { x a1; x b1; }

      qubit[8] q;
      bit[4] c;

      ___ // fr: À toi de jouer. // en: Your move.
      referee q[0], q[1], q[2], q[3];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[4];
      c[1] = measure q[5];
      c[2] = measure q[6];
      c[3] = measure q[7];
    solution: |
      h q[4];
      cx q[4], q[6];
      h q[5];
      cx q[5], q[7];
      ___
      gate row1 a, b { h a; h b; swap a, b; }
      gate row2 a, b { cz a, b; row1 a, b; x a; x b; }
      ctrl @ row1 q[0], q[4], q[5];
      ctrl @ row2 q[1], q[4], q[5];
      cswap q[2], q[6], q[7];
      ccx q[3], q[7], q[6];
      h q[7];
    explanation: |
      La grille est ZI, IZ, ZZ ; IX, XI, XX ; −ZX, −XZ, YY. Chaque joueur amène les deux premières questions de sa ligne ou de sa colonne sur ses deux qubits. Sur la case commune, ils posent la même question à deux paires de Bell, et obtiennent la même réponse.
    why_it_works: |
      Aucune grille n'existe, et tu gagnes toujours : seules la ligne et la colonne demandées reçoivent des valeurs. Une stratégie classique plafonne à huit cas sur neuf.
    other_solutions:
      - |
        h q[6];
        cx q[6], q[4];
        h q[7];
        cx q[7], q[5];
        ___
        ctrl @ cz q[1], q[4], q[5];
        cx q[1], q[0];
        ch q[0], q[4];
        ch q[0], q[5];
        cswap q[0], q[4], q[5];
        cx q[1], q[4];
        cx q[1], q[5];
        cswap q[2], q[6], q[7];
        ccx q[3], q[7], q[6];
        h q[7];
    wrong_answers:
      - misconception: a-clever-grid-exists
        diagnosis: mismatch
        circuit: |
          ___
          cx q[1], q[4];
          cx q[1], q[5];
        message: |
          Tu gagnes huit cas sur neuf, le maximum pour une grille écrite d'avance. Pour le neuvième, les réponses doivent naître de la mesure.
        en:
          message: |
            You win eight cases out of nine, the most that a grid written in advance can do. For the ninth, the answers must come from the measurement itself.
      - note: Shares the pairs, but always asks the same question.
        diagnosis: missing_gate
        circuit: |
          h q[4];
          cx q[4], q[6];
          h q[5];
          cx q[5], q[7];
          ___
    criteria:
      qubits: 8
      read: [0, 1, 2, 3]
      read_register: c
      boxes:
        - name: referee
          arguments: [a0, a1, b0, b1]
          role: input
          qubits: [0, 1, 2, 3]
      rules:
        separation:
          after: referee
          parties:
            - qubits: [0, 1, 4, 5]
              bits: [0, 1]
            - qubits: [2, 3, 6, 7]
              bits: [2, 3]
      cases:
        - bodies: {referee: ""}
          accepted_outcomes: {bitstrings: ["0000", "0010", "0101", "0111", "1000", "1010", "1101", "1111"]}
        - bodies: {referee: x b0;}
          accepted_outcomes: {bitstrings: ["0000", "0001", "0110", "0111", "1000", "1001", "1110", "1111"]}
        - bodies: {referee: x b1;}
          accepted_outcomes: {bitstrings: ["0000", "0011", "0101", "0110", "1000", "1011", "1101", "1110"]}
        - bodies: {referee: x a0;}
          accepted_outcomes: {bitstrings: ["0000", "0010", "0100", "0110", "1001", "1011", "1101", "1111"]}
        - bodies: {referee: x a0; x b0;}
          accepted_outcomes: {bitstrings: ["0000", "0001", "0100", "0101", "1010", "1011", "1110", "1111"]}
        - bodies: {referee: x a0; x b1;}
          accepted_outcomes: {bitstrings: ["0000", "0011", "0100", "0111", "1001", "1010", "1101", "1110"]}
        - bodies: {referee: x a1;}
          accepted_outcomes: {bitstrings: ["0001", "0011", "0100", "0110", "1000", "1010", "1101", "1111"]}
        - bodies: {referee: x a1; x b0;}
          accepted_outcomes: {bitstrings: ["0010", "0011", "0100", "0101", "1000", "1001", "1110", "1111"]}
        - bodies: {referee: x a1; x b1;}
          accepted_outcomes: {bitstrings: ["0001", "0010", "0100", "0111", "1000", "1011", "1101", "1110"]}
    en:
      prompt: |
        On eight qubits, `referee` writes a row (0, 1 or 2) for Alice in q[0], q[1], and a column for Bob in q[2], q[3], low bit first. Alice also owns q[4] and q[5], and gives cells 0 and 1 of her row in c[0] and c[1]; cell 2 makes the number of 1s **even**. Bob also owns q[6] and q[7], and gives cells 0 and 1 of his column in c[2] and c[3]; cell 2 makes the number **odd**. They must **always** agree on the cell that they share.

        From the call of `referee` on, no gate joins the two players' qubits, and neither uses, to act or to answer, a bit that the other measures or a value worked out from one. You may declare more bits.

        Keep the definition of `referee`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Share two Bell pairs, and fill the grid with questions instead of answers.
      hints:
        - |
          Write I for a qubit that is not looked at. If the first row is ZI, IZ, ZZ, which row of Xs is compatible with it, column by column?
        - |
          Take IX, XI, XX. The last row then begins with the opposites of ZX and XZ. It remains to read each row and each column.
        - |
          Row 1: two `h` gates and a `swap`. Row 2: `cz`, the same again, then two `x` gates. Column 0: `h` on q[7]. Column 1: a `swap` first. Column 2: a `cx` from q[7] to q[6] first.
      explanation: |
        The grid is ZI, IZ, ZZ; IX, XI, XX; −ZX, −XZ, YY. Each player brings the first two questions of their row or column onto their two qubits. In the shared cell they put the same question to two Bell pairs, and get the same answer.
      why_it_works: |
        No such grid exists, and you always win: only the row and the column that are asked for ever get values. A classical strategy wins eight cases out of nine at most.
skills:
  - id: compatible-questions
    title: Reconnaître des mesures compatibles
    en: {title: Recognising compatible measurements}
questions:
  - id: commute-or-not
    kind: number
    draw: {a: [x, z], b: [x, y, z], u: [x, z], v: [x, z]}
    key: tr(kron(a, b) * kron(u, v) * kron(a, b) * kron(u, v))/4
    prompt: |
      Sur deux qubits, soit A = <<a:upper>>⊗<<b:upper>> et B = <<u:upper>>⊗<<v:upper>>. On a AB = k·BA. Que vaut k ?
    explanation: |
      Chaque qubit où les lettres diffèrent apporte un facteur −1, donc k = <<key>>. Les mesures sont compatibles quand k vaut 1.
    en:
      prompt: |
        On two qubits, let A = <<a:upper>>⊗<<b:upper>> and B = <<u:upper>>⊗<<v:upper>>. Then AB = k·BA. What is k?
      explanation: |
        Each qubit on which the letters differ brings a factor of −1, so k = <<key>>. The measurements are compatible when k is 1.
