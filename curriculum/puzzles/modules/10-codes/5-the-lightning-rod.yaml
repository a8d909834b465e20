# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le paratonnerre
concept: |
  L'orage frappe tes trois qubits d'un coup : trois `x`, trois `y` ou trois `z`. Tu dois pourtant faire passer **deux** qubits de message.

  Pour suivre une erreur à travers un CNOT : un X sur le contrôle gagne la cible, et un Z sur la cible gagne le contrôle. Un Y, c'est les deux à la fois.
en:
  title: The lightning rod
  concept: |
    The storm strikes all three of your qubits at once: three `x`, three `y` or three `z` gates. Yet you must get **two** qubits of message through.

    To follow an error through a CNOT: an X on the control spreads to the target, and a Z on the target spreads to the control. A Y is both at once.
exercises:
  - id: 10-5-a
    prompt: |
      `noise` applique la même porte `x`, `y` ou `z` aux trois qubits, ou ne fait rien. Sur trois qubits, q[0] et q[1] doivent finir dans l'état, peut-être intriqué, que `message` y a préparé. L'état de q[2] est libre.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Construis le décodeur d'abord. L'encodeur sera son inverse.
    hints:
      - |
        Quels CNOT changent trois X en un seul X, sur q[2] ? Que font-ils de trois Z ?
      - |
        Deux CNOT partant de q[2] y rassemblent les X. Deux CNOT arrivant sur q[2] y rassemblent ensuite les Z, sans disperser le X.
      - |
        Après le bruit : de q[2] vers les deux autres, puis des deux autres vers q[2]. Avant le bruit : les mêmes portes, dans l'ordre inverse.
    starter: |
      gate message m, n { ry(0.7) m; cx m, n; }
      gate noise a, b, d { y a; y b; y d; }

      qubit[3] q;

      message q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1], q[2];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[1], q[2];
      cx q[0], q[2];
      cx q[2], q[1];
      cx q[2], q[0];
      ___
      cx q[2], q[0];
      cx q[2], q[1];
      cx q[0], q[2];
      cx q[1], q[2];
    explanation: |
      À travers le décodeur, XXX devient un X sur q[2], et ZZZ un Z sur q[2] ; YYY, leur produit, y finit aussi. L'encodeur est son inverse : les deux autres qubits ne voient rien.
    why_it_works: |
      Ces trois erreurs se combinent entre elles comme X, Y et Z sur un seul qubit. Un seul suffit donc à attirer toute la foudre.
    other_solutions:
      - |
        cx q[2], q[0];
        cx q[2], q[1];
        cx q[0], q[2];
        cx q[1], q[2];
        ___
        cx q[0], q[2];
        cx q[1], q[2];
        cx q[2], q[0];
        cx q[2], q[1];
    wrong_answers:
      - misconception: only-bit-flips-matter
        diagnosis: relative_phase
        circuit: |
          ___
          cx q[2], q[0];
          cx q[2], q[1];
        message: |
          Ton témoin corrige les inversions de bits, mais les Z passent sans qu'il les voie, et abîment les superpositions.
        en:
          message: |
            Your witness corrects the bit flips, but the Zs get past it unseen, and damage superpositions.
      - note: The encoder is the decoder, not its inverse.
        diagnosis: gate_order
        circuit: |
          cx q[2], q[0];
          cx q[2], q[1];
          cx q[0], q[2];
          cx q[1], q[2];
          ___
          cx q[2], q[0];
          cx q[2], q[1];
          cx q[0], q[2];
          cx q[1], q[2];
    criteria:
      qubits: 3
      state: {circuit: 'message q[0], q[1];', qubits: [0, 1]}
      boxes:
        - name: message
          arguments: [m, n]
          role: input
          qubits: [0, 1]
        - name: noise
          arguments: [a, b, d]
          qubits: [0, 1, 2]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {message: "", noise: ""}
        - bodies: {message: h m;, noise: ""}
        - bodies: {message: h n;, noise: ""}
        - bodies: {message: 'ry(0.7) m; cx m, n; rx(1.9) n;', noise: ""}
        - bodies: {message: "", noise: x a; x b; x d;}
        - bodies: {message: h m;, noise: x a; x b; x d;}
        - bodies: {message: h n;, noise: x a; x b; x d;}
        - bodies: {message: 'ry(0.7) m; cx m, n; rx(1.9) n;', noise: x a; x b; x d;}
        - bodies: {message: "", noise: z a; z b; z d;}
        - bodies: {message: h m;, noise: z a; z b; z d;}
        - bodies: {message: h n;, noise: z a; z b; z d;}
        - bodies: {message: 'ry(0.7) m; cx m, n; rx(1.9) n;', noise: z a; z b; z d;}
        - bodies: {message: "", noise: y a; y b; y d;}
        - bodies: {message: h m;, noise: y a; y b; y d;}
        - bodies: {message: h n;, noise: y a; y b; y d;}
        - bodies: {message: 'ry(0.7) m; cx m, n; rx(1.9) n;', noise: y a; y b; y d;}
    en:
      prompt: |
        `noise` applies the same gate, `x`, `y` or `z`, to all three qubits, or does nothing. On three qubits, q[0] and q[1] must end in the state, possibly entangled, that `message` prepared on them. The state of q[2] is free.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Build the decoder first. The encoder will be its inverse.
      hints:
        - |
          Which CNOTs turn three Xs into a single X, on q[2]? What do they do to three Zs?
        - |
          Two CNOTs out of q[2] gather the Xs there. Two CNOTs into q[2] then gather the Zs, without scattering the X.
        - |
          After the noise: from q[2] to the other two, then from the other two to q[2]. Before the noise: the same gates, in reverse order.
      explanation: |
        Through the decoder, XXX becomes an X on q[2], and ZZZ a Z on q[2]; YYY, their product, ends there too. The encoder is its inverse, so the other two qubits see nothing.
      why_it_works: |
        These three errors combine with each other like X, Y and Z on a single qubit. So one qubit is enough to draw all the lightning.
skills:
  - id: phase-errors-spread
    title: Suivre un Z à travers des CNOT
    en: {title: Following a Z through CNOTs}
questions:
  - id: where-z-goes
    kind: probabilities
    draw: {k: 0..2, a: 0..2, b: 0..2}
    where: a != b
    qubits: 3
    circuit: |
      h q;
      z q[<<k>>];
      cx q[<<a>>], q[<<b>>];
      h q;
    prompt: |
      Les derniers `h` affichent un 1 sur chaque qubit que le Z a atteint. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Un Z passe de la cible au contrôle, jamais dans l'autre sens. On lit toujours <<state:ket>>.
    en:
      prompt: |
        The last `h` gates show a 1 on each qubit that the Z has reached. What is the probability of each result?
      explanation: |
        A Z passes from target to control, never the other way. You always read <<state:ket>>.
