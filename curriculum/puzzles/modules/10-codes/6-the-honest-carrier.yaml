# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Le transporteur honnête
concept: |
  Ce dernier transporteur peut infliger n'importe quoi à l'un de tes quatre qubits, mais il a l'honnêteté de dire **lequel**. Le message doit donc se retrouver en entier dans trois qubits quelconques, alors qu'on ne peut pas le copier.
en:
  title: The honest carrier
  concept: |
    This last carrier may do anything at all to one of your four qubits, but is honest enough to say **which**. So the whole message must be recoverable from any three qubits, even though it cannot be copied.
exercises:
  - id: 10-6-a
    prompt: |
      `noise` applique `x`, `y`, `z` ou rien à l'un des qubits q[0] à q[3], et écrit son numéro en binaire par des `x` sur q[4] (bit faible) et q[5]. Sur six qubits, q[0] doit finir dans l'état que `message` y a préparé ; l'état des autres est libre.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      On te dit où. Il ne reste à découvrir que deux bits : y a-t-il eu un X, et y a-t-il eu un Z ?
    hints:
      - |
        Peux-tu trouver deux mots de code dont tout X change la parité, et tout Z le signe entre une chaîne et son contraire ?
      - |
        Prends |0000⟩ + |1111⟩ et |0101⟩ + |1010⟩. Après décodage, un qubit signale un X et un autre un Z. Suis chaque erreur pour savoir si elle a atteint q[0].
      - |
        Encode par q[0] et q[1] vers q[2], puis q[3] en |+⟩ vers les trois autres. Décodé, un X allume q[2] et atteint le message s'il vient de 0 ou 3 ; un Z allume q[3] et l'atteint s'il vient de 0 ou 2.
    starter: |
      gate message m { ry(0.7) m; }
      gate noise d0, d1, d2, d3, low, high { y d0; }

      qubit[6] q;

      message q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1], q[2], q[3], q[4], q[5];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      gate encode a, b, d, e {
        cx a, d;
        cx b, d;
        h e;
        cx e, a;
        cx e, b;
        cx e, d;
      }
      encode q[0], q[1], q[2], q[3];
      ___
      inv @ encode q[0], q[1], q[2], q[3];
      negctrl @ cz q[4], q[3], q[0];
      cx q[4], q[5];
      negctrl @ cx q[5], q[2], q[0];
    explanation: |
      Après le décodage, q[2] signale un X et q[3] un Z. Le Z n'a atteint le message que si le numéro est pair, et le X que si ses deux bits sont égaux : les dernières portes corrigent ces cas.
    why_it_works: |
      Savoir où frappe l'erreur est précieux : quatre qubits suffisent, là où il en faut cinq sans cette aide. Et comme toute porte à un qubit est une combinaison de I, X, Y et Z, tu les corriges toutes.
    other_solutions:
      - |
        cx q[0], q[2];
        h q[3];
        cx q[3], q[0];
        cx q[3], q[1];
        cx q[3], q[2];
        ___
        cx q[3], q[0];
        cx q[3], q[1];
        cx q[3], q[2];
        h q[3];
        cx q[0], q[2];
        cx q[1], q[2];
        cx q[2], q[0];
        ccx q[4], q[2], q[0];
        ccx q[5], q[2], q[0];
        cz q[3], q[0];
        ctrl @ cz q[4], q[3], q[0];
    wrong_answers:
      - misconception: only-bit-flips-matter
        diagnosis: relative_phase
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[0];
        message: |
          Tu corriges les inversions de bits, mais un Z sur un seul qubit change encore le signe du message. Aucun qubit ne doit, à lui seul, en savoir quoi que ce soit.
        en:
          message: |
            You correct the bit flips, but a Z on a single qubit still changes the sign of the message. No qubit may know anything about it by itself.
      - note: Corrects without looking at the number.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[2];
          h q[3];
          cx q[3], q[0];
          cx q[3], q[1];
          cx q[3], q[2];
          ___
          cx q[3], q[0];
          cx q[3], q[1];
          cx q[3], q[2];
          h q[3];
          cx q[0], q[2];
          cx q[1], q[2];
          cx q[2], q[0];
          cz q[3], q[0];
    criteria:
      qubits: 6
      state: {circuit: 'message q[0];', qubits: [0]}
      boxes:
        - name: message
          arguments: [m]
          role: input
          qubits: [0]
        - name: noise
          arguments: [d0, d1, d2, d3, low, high]
          qubits: [0, 1, 2, 3, 4, 5]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {message: h m;, noise: ""}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: ""}
        - bodies: {message: h m;, noise: x low;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x low;}
        - bodies: {message: h m;, noise: x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x high;}
        - bodies: {message: h m;, noise: x low; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x low; x high;}
        - bodies: {message: h m;, noise: x d0;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x d0;}
        - bodies: {message: h m;, noise: x d1; x low;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x d1; x low;}
        - bodies: {message: h m;, noise: x d2; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x d2; x high;}
        - bodies: {message: h m;, noise: x d3; x low; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x d3; x low; x high;}
        - bodies: {message: h m;, noise: z d0;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: z d0;}
        - bodies: {message: h m;, noise: z d1; x low;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: z d1; x low;}
        - bodies: {message: h m;, noise: z d2; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: z d2; x high;}
        - bodies: {message: h m;, noise: z d3; x low; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: z d3; x low; x high;}
        - bodies: {message: h m;, noise: y d0;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: y d0;}
        - bodies: {message: h m;, noise: y d1; x low;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: y d1; x low;}
        - bodies: {message: h m;, noise: y d2; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: y d2; x high;}
        - bodies: {message: h m;, noise: y d3; x low; x high;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: y d3; x low; x high;}
    en:
      prompt: |
        `noise` applies `x`, `y`, `z` or nothing to one of the qubits q[0] to q[3], and writes its number in binary with `x` gates on q[4] (the low bit) and q[5]. On six qubits, q[0] must end in the state that `message` prepared on it; the state of the others is free.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        You are told where. Only two bits remain to be found: was there an X, and was there a Z?
      hints:
        - |
          Can you find two code words in which any X changes the parity, and any Z the sign between a string and its opposite?
        - |
          Take |0000⟩ + |1111⟩ and |0101⟩ + |1010⟩. After decoding, one qubit reports an X and another a Z. Follow each error to see whether it has reached q[0].
        - |
          Encode with q[0] and q[1] onto q[2], then q[3] in |+⟩ onto the other three. Once decoded, an X lights q[2] and reaches the message if it came from 0 or 3; a Z lights q[3] and reaches it if it came from 0 or 2.
      explanation: |
        After decoding, q[2] reports an X and q[3] a Z. The Z has reached the message only if the number is even, and the X only if its two bits are equal: the last gates correct those cases.
      why_it_works: |
        Knowing where the error strikes is precious: four qubits are enough, where it takes five without that help. And since any one-qubit gate is a combination of I, X, Y and Z, you correct them all.
skills:
  - id: known-location
    title: Corriger une erreur dont on connaît la place
    en: {title: Correcting an error whose place is known}
questions:
  - id: struck-word
    kind: state
    draw: {g: [x, z, y], k: 0..3}
    circuit: |
      h q[3];
      cx q[3], q[0];
      cx q[3], q[1];
      cx q[3], q[2];
      <<g>> q[<<k>>];
    prompt: |
      La dernière porte est une erreur sur un mot de code. Quel état obtient-on ?
    explanation: |
      Un X rend impair le nombre de 1, un Z change le signe relatif, et un Y fait les deux : <<state:ket>>.
    en:
      prompt: |
        The last gate is an error on a code word. What state results?
      explanation: |
        An X makes the number of 1s odd, a Z changes the relative sign, and a Y does both: <<state:ket>>.
