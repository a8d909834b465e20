# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Poussez-vous !
concept: |
  Deux passagers, trois sièges, et chacun doit se décaler d'une place. Deux échanges feraient l'affaire, pour six CNOT. Mais est-ce bien la peine d'échanger quelqu'un avec un siège vide ?
en:
  title: Move along!
  concept: |
    Two passengers, three seats, and each must move along by one. Two exchanges would do it, for six CNOTs. But is it really worth exchanging someone with an empty seat?
exercises:
  - id: 5-3-a
    prompt: |
      Sur trois qubits, change le contenu (a, b, 0) de q[0], q[1], q[2] en (0, a, b), avec **quatre `cx` au plus** et aucune autre porte. q[2] part toujours de 0. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Un CNOT dont le contrôle vaut 0 ne sert à rien.
    hints:
      - |
        Combien de portes faut-il pour passer de (b, 0) à (0, b) ?
      - |
        Écris la lettre à sa nouvelle place, puis sers-toi d'elle pour effacer l'ancienne.
      - |
        Déplace d'abord b en deux `cx` : son siège est alors libre pour a.
    starter: |
      qubit[3] q;

      ___ swap q[1], q[2];
      ___ swap q[0], q[1];
    solution: |
      cx q[1], q[2];
      cx q[2], q[1];
      cx q[0], q[1];
      cx q[1], q[0];
    explanation: |
      Les deux premiers `cx` donnent (a, b, b) puis (a, 0, b). Les deux suivants font de même pour a.
    why_it_works: |
      Savoir qu'un qubit vaut 0 économise une porte par déplacement. Il en faut encore deux : tant que l'original n'est pas effacé, l'état n'a pas déménagé.
    other_solutions:
      - |
        cx q[1], q[2];
        cx q[0], q[1];
        cx q[2], q[1];
        cx q[1], q[0];
    wrong_answers:
      - misconception: cnot-moves-a-state
        diagnosis: missing_gate
        circuit: |
          cx q[1], q[2];
          cx q[2], q[1];
          cx q[0], q[1];
        message: |
          Tu obtiens (a, a, b). Un CNOT ne déplace rien : q[0] garde sa lettre, et resterait intriqué avec q[1].
        en:
          message: |
            You get (a, a, b). A CNOT moves nothing: q[0] keeps its letter, and would stay entangled with q[1].
      - note: Moves a into a seat that is not yet free.
        diagnosis: gate_order
        circuit: |
          cx q[0], q[1];
          cx q[1], q[0];
          cx q[1], q[2];
          cx q[2], q[1];
    criteria:
      qubits: 3
      truth_table:
        inputs: [0, 1]
        outputs: [0, 1, 2]
        rows: {"00": "000", "01": "010", "10": "100", "11": "110"}
      rules: {no_reset: true, measure_last: true, allowed_gates: [cx], max_gates: {cx: 4}}
    en:
      prompt: |
        On three qubits, change the contents (a, b, 0) of q[0], q[1], q[2] into (0, a, b), with **four `cx` gates at most** and no other gate. q[2] always starts at 0. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A CNOT whose control is 0 is of no use.
      hints:
        - |
          How many gates does it take to get from (b, 0) to (0, b)?
        - |
          Write the letter in its new place, then use it to erase the old one.
        - |
          Move b first, with two `cx` gates: its seat is then free for a.
      explanation: |
        The first two `cx` gates give (a, b, b) and then (a, 0, b). The next two do the same for a.
      why_it_works: |
        Knowing that a qubit is 0 saves one gate for each move. It still takes two: until the original is erased, the state has not moved.
skills:
  - id: move-a-state
    title: Déplacer un état vers un qubit vide
    en: {title: Moving a state to an empty qubit}
questions:
  - id: moved-or-not
    kind: state
    draw: {g: [z, s, x, sdg], last: [cx, cz]}
    circuit: |
      h q[0];
      <<g>> q[0];
      cx q[0], q[1];
      <<last>> q[1], q[0];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Le premier `cx` intrique les deux qubits. Un `cx` en retour viderait q[0] ; un `cz` ne change qu'un signe. Ici : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        The first `cx` entangles the two qubits. A `cx` back would empty q[0]; a `cz` changes only a sign. Here: <<state:ket>>.
