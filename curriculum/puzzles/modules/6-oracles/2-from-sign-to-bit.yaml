# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Du signe au bit
concept: |
  Ton oracle répond par un signe, et ton client veut un bit. Tu connais le chemin dans l'autre sens : c'est le retour de phase.

  La boîte accepte un contrôle : `ctrl @ oracle q[2], q[0], q[1];` l'applique à q[0] et q[1] là où q[2] vaut 1.
en:
  title: From sign to bit
  concept: |
    Your oracle answers with a sign, and your client wants a bit. You know the way in the other direction: it is phase kickback.

    The box accepts a control: `ctrl @ oracle q[2], q[0], q[1];` applies it to q[0] and q[1] where q[2] is 1.
exercises:
  - id: 6-2-a
    prompt: |
      `oracle x0, x1` change le signe de |x⟩ quand une fonction cachée f(x) vaut 1. Sur trois qubits, avec x0 = q[0] et x1 = q[1], inverse q[2] quand f(x) = 1, sans rien changer d'autre.

      Garde la définition de `oracle`, dont le correcteur fixe le contenu, et appelle-la **une seule fois**, au besoin avec des modificateurs comme `ctrl @`.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Fixe x, et regarde les choses du point de vue de q[2].
    hints:
      - |
        Quand f(x) = 1, quelle porte l'appel contrôlé applique-t-il à son propre contrôle ?
      - |
        Il lui applique Z. Tu sais changer un Z en X.
      - |
        Place l'appel contrôlé par q[2] entre deux `h` sur q[2].
    starter: |
      gate oracle x0, x1 { cz x0, x1; }

      qubit[3] q;

      ___ oracle q[0], q[1];
    solution: |
      h q[2];
      ctrl @ oracle q[2], q[0], q[1];
      h q[2];
    explanation: |
      Si f(x) = 0, les deux `h` s'annulent. Si f(x) = 1, l'appel change le signe de la branche où q[2] vaut 1 : c'est un Z sur q[2], et HZH = X.
    why_it_works: |
      Un signe n'appartient à aucun qubit en particulier : tu peux l'attribuer au contrôle. Oracles à bit et oracles de phase contrôlés sont donc interchangeables.
    other_solutions:
      - |
        ry(-pi / 2) q[2];
        ctrl @ oracle q[2], q[0], q[1];
        ry(pi / 2) q[2];
    wrong_answers:
      - misconception: control-makes-a-bit
        diagnosis: missing_gate
        circuit: |
          ctrl @ oracle q[2], q[0], q[1];
        message: |
          Tu ne changes encore que des signes : q[2] reçoit un Z là où il lui faudrait un X.
        en:
          message: |
            You are still changing only signs: q[2] gets a Z where it needs an X.
      - note: Without the control, the sign never reaches q[2].
        diagnosis: wrong_gate
        circuit: |
          h q[2];
          oracle q[0], q[1];
          h q[2];
    criteria:
      qubits: 3
      boxes:
        - name: oracle
          arguments: [x0, x1]
          max_calls: 1
          modifiers: true
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {oracle: 'cz x0, x1;'}
          unitary: ccx q[0], q[1], q[2];
        - bodies: {oracle: z x0;}
          unitary: cx q[0], q[2];
        - bodies: {oracle: 'cz x0, x1; z x0;'}
          unitary: ccx q[0], q[1], q[2]; cx q[0], q[2];
        - bodies: {oracle: z x1;}
          unitary: cx q[1], q[2];
        - bodies: {oracle: 'cz x0, x1; z x1;'}
          unitary: ccx q[0], q[1], q[2]; cx q[1], q[2];
        - bodies: {oracle: z x0; z x1;}
          unitary: cx q[0], q[2]; cx q[1], q[2];
        - bodies: {oracle: 'cz x0, x1; z x0; z x1;'}
          unitary: ccx q[0], q[1], q[2]; cx q[0], q[2]; cx q[1], q[2];
        - bodies: {oracle: gphase(pi);}
          unitary: x q[2];
        - bodies: {oracle: 'cz x0, x1; gphase(pi);'}
          unitary: ccx q[0], q[1], q[2]; x q[2];
        - bodies: {oracle: z x0; gphase(pi);}
          unitary: cx q[0], q[2]; x q[2];
        - bodies: {oracle: 'cz x0, x1; z x0; gphase(pi);'}
          unitary: ccx q[0], q[1], q[2]; cx q[0], q[2]; x q[2];
        - bodies: {oracle: z x1; gphase(pi);}
          unitary: cx q[1], q[2]; x q[2];
        - bodies: {oracle: 'cz x0, x1; z x1; gphase(pi);'}
          unitary: ccx q[0], q[1], q[2]; cx q[1], q[2]; x q[2];
        - bodies: {oracle: z x0; z x1; gphase(pi);}
          unitary: cx q[0], q[2]; cx q[1], q[2]; x q[2];
        - bodies: {oracle: 'cz x0, x1; z x0; z x1; gphase(pi);'}
          unitary: ccx q[0], q[1], q[2]; cx q[0], q[2]; cx q[1], q[2]; x q[2];
        - bodies: {oracle: ""}
          unitary: id q[2];
    en:
      prompt: |
        `oracle x0, x1` changes the sign of |x⟩ when a hidden function f(x) is 1. On three qubits, with x0 = q[0] and x1 = q[1], flip q[2] when f(x) = 1 and change nothing else.

        Keep the definition of `oracle`, whose body the grader sets, and call it **just once**, with modifiers such as `ctrl @` if need be.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Fix x, and look at things from the point of view of q[2].
      hints:
        - |
          When f(x) = 1, which gate does the controlled call apply to its own control?
        - |
          It applies Z to it. You know how to turn a Z into an X.
        - |
          Put the call controlled by q[2] between two `h` gates on q[2].
      explanation: |
        If f(x) = 0, the two `h` gates cancel. If f(x) = 1, the call changes the sign of the branch where q[2] is 1: that is a Z on q[2], and HZH = X.
      why_it_works: |
        A sign belongs to no qubit in particular, so you may credit it to the control. Bit oracles and controlled phase oracles are therefore interchangeable.
skills:
  - id: sign-to-bit
    title: Changer un signe en bit
    en: {title: Turning a sign into a bit}
questions:
  - id: sign-on-the-control
    kind: probabilities
    draw: {a: [x, h, z], b: [x, h, z]}
    circuit: |
      <<a>> q[0];
      <<b>> q[1];
      h q[2];
      ctrl @ cz q[2], q[0], q[1];
      h q[2];
    prompt: |
      Quelle est la probabilité de chaque résultat ?
    explanation: |
      Entre les deux `h`, le signe devient une inversion : q[2] finit à 1 exactement là où q[0] et q[1] valent tous deux 1.
    en:
      prompt: |
        What is the probability of each result?
      explanation: |
        Between the two `h` gates the sign becomes a flip: q[2] ends at 1 exactly where q[0] and q[1] are both 1.
