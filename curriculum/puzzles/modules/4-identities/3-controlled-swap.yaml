# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: L'aiguillage
concept: |
  La porte de Fredkin, `cswap`, échange deux qubits là où un troisième vaut 1. Un échange se fait avec trois CNOT, en alternant leur sens ; il suffirait donc de trois Toffoli. Mais tu n'en as qu'une.
en:
  title: The railway switch
  concept: |
    The Fredkin gate, `cswap`, exchanges two qubits where a third is 1. An exchange takes three CNOTs, in alternating directions, so three Toffolis would do. But you have only one.
exercises:
  - id: 4-3-a
    prompt: |
      Sur trois qubits, échange q[1] et q[2] là où q[0] vaut 1. Utilise **un `ccx` au plus**, des `cx`, et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Une porte qui sera défaite plus loin ne gêne personne.
    hints:
      - |
        Que reste-t-il des trois CNOT d'un échange si tu en retires un ? Essaie chacun.
      - |
        Sans celui du milieu, les deux autres s'annulent.
      - |
        Écris l'échange de q[1] et q[2], et n'ajoute le contrôle q[0] qu'au CNOT du milieu.
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[2], q[1];
      ccx q[0], q[1], q[2];
      cx q[2], q[1];
    explanation: |
      Là où q[0] vaut 1, les trois portes font un échange. Là où il vaut 0, `ccx` ne fait rien et les deux `cx` s'annulent.
    why_it_works: |
      Pour contrôler « faire A, faire B, défaire A », il suffit de contrôler B.
    other_solutions:
      - |
        cx q[1], q[2];
        ccx q[0], q[2], q[1];
        cx q[1], q[2];
    wrong_answers:
      - note: Controls all three gates.
        diagnosis: rule
        circuit: |
          ccx q[0], q[2], q[1];
          ccx q[0], q[1], q[2];
          ccx q[0], q[2], q[1];
      - misconception: change-of-basis-not-undone
        diagnosis: missing_gate
        circuit: |
          cx q[2], q[1];
          ccx q[0], q[1], q[2];
        message: |
          Là où q[0] vaut 0, rien ne devrait bouger, mais il reste un CNOT de q[2] vers q[1].
        en:
          message: |
            Where q[0] is 0 nothing should move, but a CNOT from q[2] to q[1] remains.
    criteria:
      qubits: 3
      unitary: cswap q[0], q[1], q[2];
      rules: {no_reset: true, measure_last: true, allowed_gates: [cx, ccx], max_gates: {ccx: 1}}
    en:
      prompt: |
        On three qubits, exchange q[1] and q[2] where q[0] is 1. Use **one `ccx` at most**, some `cx` gates, and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A gate that will be undone later is in nobody's way.
      hints:
        - |
          What is left of the three CNOTs of an exchange if you remove one? Try each.
        - |
          Without the middle one, the other two cancel.
        - |
          Write the exchange of q[1] and q[2], and add the control q[0] to the middle CNOT only.
      explanation: |
        Where q[0] is 1, the three gates make an exchange. Where it is 0, `ccx` does nothing and the two `cx` gates cancel.
      why_it_works: |
        To control "do A, do B, undo A", you need only control B.
skills:
  - id: control-the-middle
    title: Ne contrôler que le milieu
    en: {title: Controlling only the middle}
questions:
  - id: only-the-middle
    kind: state
    draw: {a: [x, z], g: [x, h, y], m: [cz, cx]}
    circuit: |
      <<a>> q[0];
      <<g>> q[1];
      <<m>> q[0], q[1];
      <<g>> q[1];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Si q[0] vaut 0, les deux <<g:upper>> s'annulent ; sinon, la porte du milieu agit entre eux. Ici, on obtient <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        If q[0] is 0, the two <<g:upper>> gates cancel; otherwise the middle gate acts between them. Here the result is <<state:ket>>.
