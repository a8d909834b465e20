# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Branché dans quel sens ?
concept: |
  Ce circuit devait échanger deux qubits. Mais son unique CNOT a été soudé une fois pour toutes, et personne n'a noté dans quel sens. Tu n'auras pas l'occasion de le tester.
en:
  title: Wired which way?
  concept: |
    This circuit was meant to exchange two qubits. But its only CNOT has been soldered in for good, and nobody wrote down which way round. You will have no chance to test it.
exercises:
  - id: 8-4-a
    prompt: |
      `link a, b` applique `cx a, b` ou `cx b, a`, toujours le même. Sur deux qubits, échange q[0] et q[1] dans les deux cas. Tu as droit à **trois appels au plus**, sur q[0], q[1] dans cet ordre, et à des portes à **un seul qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Garde la définition de `link`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Cherche une réparation qui traite les deux qubits de la même façon.
    hints:
      - |
        Un échange, ce sont trois CNOT de sens alternés. Le sens du premier compte-t-il ?
      - |
        Il suffit de retourner celui du milieu, et cela peut se faire sans connaître son sens.
      - |
        Des `h` sur les deux qubits, avant et après un CNOT, échangent son contrôle et sa cible.
    starter: |
      gate link a, b { cx b, a; }

      qubit[2] q;

      ___ link q[0], q[1];
      ___ link q[0], q[1];
      ___ link q[0], q[1];
    solution: |
      link q[0], q[1];
      h q;
      link q[0], q[1];
      h q;
      link q[0], q[1];
    explanation: |
      Les `h` retournent le deuxième appel, quel que soit son sens. Les trois CNOT alternent donc, et font un échange.
    why_it_works: |
      L'échange est symétrique : si un circuit symétrique le réalise avec un sens, il le réalise aussi avec l'autre. Tu n'as jamais eu besoin de connaître la panne.
    other_solutions:
      - |
        for int k in [1:3] {
          h q;
          link q[0], q[1];
        }
        h q;
    wrong_answers:
      - note: Changes the basis of one qubit only.
        diagnosis: missing_gate
        circuit: |
          link q[0], q[1];
          h q[1];
          link q[0], q[1];
          h q[1];
          link q[0], q[1];
      - misconception: two-cnots-swap
        diagnosis: missing_gate
        circuit: |
          link q[0], q[1];
          h q;
          link q[0], q[1];
          h q;
        message: |
          Deux CNOT ne font passer qu'une des deux valeurs de l'autre côté. L'autre qubit contient encore leur somme.
        en:
          message: |
            Two CNOTs carry only one of the two values across. The other qubit still holds their sum.
    criteria:
      qubits: 2
      unitary: swap q[0], q[1];
      boxes:
        - name: link
          arguments: [a, b]
          qubits: [0, 1]
          max_calls: 3
      cases:
        - bodies: {link: 'cx a, b;'}
        - bodies: {link: 'cx b, a;'}
      rules: {no_reset: true, measure_last: true, max_gate_qubits: 1}
    en:
      prompt: |
        `link a, b` applies `cx a, b` or `cx b, a`, always the same one. On two qubits, exchange q[0] and q[1] in both cases. You may use **three calls at most**, on q[0], q[1] in that order, and **one-qubit** gates. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        Keep the definition of `link`, whose body the grader sets, and call it with no modifier.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Look for a repair that treats both qubits alike.
      hints:
        - |
          An exchange is three CNOTs in alternating directions. Does the direction of the first matter?
        - |
          You need only reverse the middle one, and that can be done without knowing its direction.
        - |
          `h` gates on both qubits, before and after a CNOT, exchange its control and its target.
      explanation: |
        The `h` gates reverse the second call, whichever way it points. So the three CNOTs alternate, and make an exchange.
      why_it_works: |
        An exchange is symmetric: if a symmetric circuit makes it with one direction, it makes it with the other too. You never needed to know the fault.
skills:
  - id: swap-from-cnots
    title: Échanger avec trois CNOT
    en: {title: Exchanging with three CNOTs}
questions:
  - id: broken-swap
    kind: line
    goal: operator
    draw: {k: 0..1, g: [cz, cy, ch]}
    circuit: |
      cx q[<<k>>], q[<<1 - k>>];
      <<g>> q[<<1 - k>>], q[<<k>>]; => cx q[<<1 - k>>], q[<<k>>];
      cx q[<<k>>], q[<<1 - k>>];
    prompt: |
      Ce circuit devrait échanger q[0] et q[1]. Quelle ligne est fautive ?
    explanation: |
      Un échange est fait de trois CNOT de sens alternés. Celui du milieu a été remplacé par une autre porte.
    en:
      prompt: |
        This circuit should exchange q[0] and q[1]. Which line is at fault?
      explanation: |
        An exchange is made of three CNOTs in alternating directions. The middle one has been replaced with another gate.
