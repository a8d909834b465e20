# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Le lutin de Hadamard
concept: |
  Contre un `x` sur un qubit parmi trois, on connaît la parade : envoyer α|000⟩ + β|111⟩, comparer deux qubits au premier à l'arrivée, et corriger celui-ci s'il contredit les deux autres. Mais ce lutin-là ne lance pas des `x`. Il lance des `h`.
en:
  title: The Hadamard gremlin
  concept: |
    Against an `x` on one qubit out of three, the defence is well known: send α|000⟩ + β|111⟩, compare two qubits with the first on arrival, and correct it if it contradicts both. But this gremlin does not throw `x` gates. It throws `h` gates.
exercises:
  - id: 10-4-a
    prompt: |
      `noise` applique `h` à l'un des trois qubits, ou ne fait rien. Sur trois qubits, q[0] doit finir dans l'état que `message` y a préparé ; l'état des autres est libre.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      `h` et `x` sont deux demi-tours de la sphère de Bloch.
    hints:
      - |
        Entre quelles portes un `h` deviendrait-il un `x` ?
      - |
        Penche les trois qubits pendant le trajet, pour que l'axe X du code soit sur l'axe de H.
      - |
        Encode avec deux `cx`, puis `ry(-pi / 4)` partout. À l'arrivée, défais tout cela, et corrige q[0] avec un `ccx`.
    starter: |
      gate message m { ry(0.7) m; }
      gate noise a, b, d { h a; }

      qubit[3] q;

      message q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1], q[2];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[0], q[1];
      cx q[0], q[2];
      ry(-pi / 4) q;
      ___
      ry(pi / 4) q;
      cx q[0], q[1];
      cx q[0], q[2];
      ccx q[1], q[2], q[0];
    explanation: |
      Entre les deux `ry`, un `h` devient un `x`, et rien reste rien. Les `cx` comparent alors q[1] et q[2] à q[0], et `ccx` corrige q[0] s'il diffère des deux.
    why_it_works: |
      Trois qubits suffisent contre n'importe quel demi-tour d'axe connu : il suffit de tourner le code face à l'erreur.
    other_solutions:
      - |
        cx q[0], q[1];
        cx q[0], q[2];
        h q;
        ry(pi / 4) q;
        ___
        ry(-pi / 4) q;
        h q;
        cx q[0], q[1];
        cx q[0], q[2];
        ccx q[1], q[2], q[0];
    wrong_answers:
      - misconception: repetition-fixes-everything
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ___
          cx q[0], q[1];
          cx q[0], q[2];
          ccx q[1], q[2], q[0];
        message: |
          Les bits arrivent, mais pas toujours le signe. H est moitié X, moitié Z, et ce code ne voit pas les Z.
        en:
          message: |
            The bits arrive, but not always the sign. H is half X and half Z, and this code does not see a Z.
      - note: Finds the error, but does not correct it.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          cx q[0], q[2];
          ry(-pi / 4) q;
          ___
          ry(pi / 4) q;
          cx q[0], q[1];
          cx q[0], q[2];
    criteria:
      qubits: 3
      state: {circuit: 'message q[0];', qubits: [0]}
      boxes:
        - name: message
          arguments: [m]
          role: input
          qubits: [0]
        - name: noise
          arguments: [a, b, d]
          qubits: [0, 1, 2]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {message: "", noise: ""}
        - bodies: {message: x m;, noise: ""}
        - bodies: {message: h m;, noise: ""}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: ""}
        - bodies: {message: "", noise: h a;}
        - bodies: {message: x m;, noise: h a;}
        - bodies: {message: h m;, noise: h a;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: h a;}
        - bodies: {message: "", noise: h b;}
        - bodies: {message: x m;, noise: h b;}
        - bodies: {message: h m;, noise: h b;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: h b;}
        - bodies: {message: "", noise: h d;}
        - bodies: {message: x m;, noise: h d;}
        - bodies: {message: h m;, noise: h d;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: h d;}
    en:
      prompt: |
        `noise` applies `h` to one of the three qubits, or does nothing. On three qubits, q[0] must end in the state that `message` prepared on it; the state of the others is free.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        `h` and `x` are both half-turns of the Bloch sphere.
      hints:
        - |
          Between which gates would an `h` become an `x`?
        - |
          Tilt all three qubits for the journey, so that the code's X axis lies along the axis of H.
        - |
          Encode with two `cx` gates, then `ry(-pi / 4)` everywhere. On arrival undo all that, and correct q[0] with a `ccx`.
      explanation: |
        Between the two `ry` gates, an `h` becomes an `x`, and nothing stays nothing. The `cx` gates then compare q[1] and q[2] with q[0], and `ccx` corrects q[0] if it differs from both.
      why_it_works: |
        Three qubits are enough against any half-turn about a known axis: you need only turn the code to face the error.
skills:
  - id: what-a-code-sees
    title: Savoir quelles erreurs un code voit
    en: {title: Knowing which errors a code sees}
questions:
  - id: comparisons
    kind: probabilities
    draw: {g: [x, z, h], k: 0..2}
    circuit: |
      cx q[0], q[1];
      cx q[0], q[2];
      <<g>> q[<<k>>];
      cx q[0], q[1];
      cx q[0], q[2];
    prompt: |
      La porte du milieu est une erreur. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Les comparaisons voient un X, pas un Z, et voient un H une fois sur deux. L'état final est <<state:ket>>.
    en:
      prompt: |
        The middle gate is an error. What is the probability of each result?
      explanation: |
        The comparisons see an X but not a Z, and see an H half of the time. The final state is <<state:ket>>.
