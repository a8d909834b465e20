# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Jumeaux ou contraires ?
concept: |
  Deux qubits arrivent, dans des états dont tu ignores tout. Tu ne pourras pas les identifier, mais tu peux les comparer.

  La porte `swap` échange deux qubits, et `cswap q[0], q[1], q[2];` échange q[1] et q[2] là où q[0] vaut 1.
en:
  title: Twins or opposites?
  concept: |
    Two qubits arrive, in states you know nothing about. You will not be able to identify them, but you can compare them.

    The gate `swap` exchanges two qubits, and `cswap q[0], q[1], q[2];` exchanges q[1] and q[2] where q[0] is 1.
exercises:
  - id: 2-4-a
    prompt: |
      `mystery` prépare q[0] et q[1] dans deux états inconnus, identiques ou orthogonaux. S'ils sont identiques, c[0] doit toujours valoir 0. S'ils sont orthogonaux, il doit valoir 1 au moins une fois sur deux. Utilise trois qubits ; tu peux déclarer d'autres bits.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Deux qubits dans le même état ne donnent pas forcément le même bit.
    hints:
      - |
        Quelle opération ne change rien à deux jumeaux, quel que soit leur état ?
      - |
        Fais interférer deux branches : l'une où tu les échanges, l'autre non.
      - |
        Mets q[2] en |+⟩, fais-lui contrôler l'échange, puis regarde s'il est toujours en |+⟩.
    starter: |
      gate mystery a, b { h a; h b; }

      qubit[3] q;
      bit[1] c;

      mystery q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      c[0] = measure q[2];
    solution: |
      h q[2];
      cswap q[2], q[0], q[1];
      h q[2];
    explanation: |
      Pour des jumeaux, l'échange ne fait rien : q[2] reste |+⟩, et `h` le ramène à 0. Pour des états orthogonaux, les deux branches n'interfèrent plus, et q[2] donne 1 une fois sur deux.
    why_it_works: |
      Tu testes une symétrie, et non un état. Deux jumeaux sont symétriques par échange ; deux contraires ne le sont qu'à moitié.
    other_solutions:
      - |
        cx q[0], q[1];
        h q[0];
        ccx q[0], q[1], q[2];
    wrong_answers:
      - misconception: equal-states-give-equal-bits
        diagnosis: wrong_gate
        circuit: |
          cx q[0], q[2];
          cx q[1], q[2];
        message: |
          Tu compares des bits, pas des états. Deux qubits en |+⟩ sont jumeaux, et donnent pourtant des bits différents une fois sur deux.
        en:
          message: |
            You are comparing bits, not states. Two qubits in |+⟩ are twins, yet they give different bits half of the time.
      - note: The two branches are never brought back together.
        diagnosis: missing_gate
        circuit: |
          h q[2];
          cswap q[2], q[0], q[1];
    criteria:
      qubits: 3
      read: [0]
      read_register: c
      boxes:
        - name: mystery
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies: {mystery: ""}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
        - bodies: {mystery: x a; x b;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b; x a; x b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
        - bodies: {mystery: h a; h b;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b; h a; h b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
        - bodies: {mystery: h a; s a; h b; s b;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b; h a; s a; h b; s b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
        - bodies: {mystery: ry(0.7) a; rz(1.9) a; ry(0.7) b; rz(1.9) b;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b; ry(0.7) a; rz(1.9) a; ry(0.7) b; rz(1.9) b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
        - bodies: {mystery: ry(2.3) a; rz(-0.8) a; ry(2.3) b; rz(-0.8) b;}
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies: {mystery: x b; ry(2.3) a; rz(-0.8) a; ry(2.3) b; rz(-0.8) b;}
          accepted_outcomes: {bitstrings: ["1"], min_probability: 0.5}
    en:
      prompt: |
        `mystery` prepares q[0] and q[1] in two unknown states, either identical or orthogonal. If they are identical, c[0] must always be 0. If they are orthogonal, it must be 1 at least half of the time. Use three qubits; you may declare more bits.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Two qubits in the same state need not give the same bit.
      hints:
        - |
          Which operation changes nothing about twins, whatever their state?
        - |
          Make two branches interfere: one where you exchange them, and one where you do not.
        - |
          Put q[2] in |+⟩, let it control the exchange, then see whether it is still in |+⟩.
      explanation: |
        For twins the exchange does nothing: q[2] stays |+⟩, and `h` takes it back to 0. For orthogonal states the two branches no longer interfere, and q[2] gives 1 half of the time.
      why_it_works: |
        You are testing a symmetry rather than a state. Twins are symmetric under exchange; opposites are only half so.
skills:
  - id: swap-test
    title: Comparer deux états inconnus
    en: {title: Comparing two unknown states}
questions:
  - id: how-alike
    kind: number
    quantity: probability
    draw: {a: [x, h, z], t: [pi/3, pi/2, 2*pi/3, pi]}
    circuit: |
      <<a>> q[0];
      ry(<<t>>) q[1];
      h q[2];
      cswap q[2], q[0], q[1];
      h q[2];
      c[0] = measure q[2];
    key: prob(1)
    prompt: |
      Avec quelle probabilité ce circuit lit-il 1 ?
    explanation: |
      Elle vaut (1 − |⟨u|v⟩|²)/2, où u et v sont les états échangés : ici, <<key>>.
    en:
      prompt: |
        With what probability does this circuit read 1?
      explanation: |
        It is (1 − |⟨u|v⟩|²)/2, where u and v are the states exchanged: here, <<key>>.
