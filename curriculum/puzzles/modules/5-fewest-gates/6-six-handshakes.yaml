# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Six poignées de main
concept: |
  Quatre qubits en |+⟩ se saluent : un `cz` pour chacune des six paires. Chaque terme reçoit donc un signe moins par paire de 1 qu'il contient. On ne te demande que l'**état** final, et pas ces six portes : tu peux y arriver par un tout autre chemin.
en:
  title: Six handshakes
  concept: |
    Four qubits in |+⟩ greet each other: one `cz` for each of the six pairs. So each term gets a minus sign for every pair of 1s in it. You are asked only for the final **state**, not for those six gates: you may get there by quite another road.
exercises:
  - id: 5-6-a
    prompt: |
      Sur quatre qubits, prépare l'état dont les seize amplitudes valent −1/4 pour les chaînes qui ont deux ou trois 1, et 1/4 pour les autres. Utilise **trois `cx` au plus**, et pour le reste seulement `h`, `x`, `z`, `s` et `sdg`. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quel état célèbre de quatre qubits ne coûte que trois CNOT ?
    hints:
      - |
        Selon le nombre w de 1, les signes sont +, +, −, −, +. Quelles puissances se répètent aussi de quatre en quatre ?
      - |
        À un facteur près, le signe vaut i^w + i·(−i)^w. Chacun de ces deux morceaux est un état produit : c'est un GHZ dans une autre base.
      - |
        Prépare (|0000⟩ + i|1111⟩)/√2, puis envoie sur chaque qubit |0⟩ vers (|0⟩ + i|1⟩)/√2 et |1⟩ vers (|0⟩ − i|1⟩)/√2.
    starter: |
      qubit[4] q;

      ___ h q;
      ___ cz q[0], q[1];
      ___ cz q[0], q[2];
      ___ cz q[0], q[3];
      ___ cz q[1], q[2];
      ___ cz q[1], q[3];
      ___ cz q[2], q[3];
    solution: |
      h q[0];
      s q[0];
      cx q[0], q[1];
      cx q[0], q[2];
      cx q[0], q[3];
      h q;
      s q;
    explanation: |
      Les cinq premières portes donnent (|0000⟩ + i|1111⟩)/√2. Après `h` et `s` partout, une chaîne à w bits 1 a une amplitude proportionnelle à i^w + i·(−i)^w, soit (1 + i) fois +, +, −, −, +.
    why_it_works: |
      Cet état est un GHZ déguisé par des portes à un qubit. Deux CNOT ne suffiraient pas : ils laisseraient les quatre qubits en deux groupes sans lien.
    other_solutions:
      - |
        h q[0];
        sdg q[0];
        cx q[0], q[1];
        cx q[1], q[2];
        cx q[2], q[3];
        h q;
        sdg q;
    wrong_answers:
      - misconception: any-ghz-phase-will-do
        diagnosis: missing_gate
        circuit: |
          h q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          cx q[0], q[3];
          h q;
          s q;
        message: |
          Les chaînes qui ont un nombre impair de 1 ont disparu : tes deux morceaux s'y annulent. Leur phase relative compte.
        en:
          message: |
            The strings with an odd number of 1s have vanished: your two pieces cancel there. Their relative phase matters.
      - note: The last layer of phases is left out.
        diagnosis: relative_phase
        circuit: |
          h q[0];
          s q[0];
          cx q[0], q[1];
          cx q[0], q[2];
          cx q[0], q[3];
          h q;
    criteria:
      qubits: 4
      state:
        circuit: |
          h q;
          cz q[0], q[1]; cz q[0], q[2]; cz q[0], q[3];
          cz q[1], q[2]; cz q[1], q[3]; cz q[2], q[3];
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [cx, h, x, z, s, sdg]
        max_gates: {cx: 3}
    en:
      prompt: |
        On four qubits, prepare the state whose sixteen amplitudes are −1/4 for the strings with two or three 1s, and 1/4 for the others. Use **three `cx` gates at most**, and otherwise only `h`, `x`, `z`, `s` and `sdg`. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which famous state of four qubits costs only three CNOTs?
      hints:
        - |
          By the number w of 1s, the signs are +, +, −, −, +. Which powers also repeat every four steps?
        - |
          Up to a factor, the sign is i^w + i·(−i)^w. Each of those two pieces is a product state: this is a GHZ state in another basis.
        - |
          Prepare (|0000⟩ + i|1111⟩)/√2, then on each qubit send |0⟩ to (|0⟩ + i|1⟩)/√2 and |1⟩ to (|0⟩ − i|1⟩)/√2.
      explanation: |
        The first five gates give (|0000⟩ + i|1111⟩)/√2. After `h` and `s` everywhere, a string with w 1s has an amplitude proportional to i^w + i·(−i)^w, which is (1 + i) times +, +, −, −, +.
      why_it_works: |
        This state is a GHZ state disguised by one-qubit gates. Two CNOTs would not do: they would leave the four qubits in two unconnected groups.
skills:
  - id: graph-state-signs
    title: Lire les signes laissés par des CZ
    en: {title: Reading the signs that CZ gates leave}
questions:
  - id: sign-of-a-term
    kind: number
    draw: {n: 1..31}
    key: (-1)^(ones(n)*(ones(n) - 1)/2)
    prompt: |
      On applique un `cz` à chaque paire de cinq qubits. Par quel nombre |<<n:bits5>>⟩ est-il multiplié ?
    explanation: |
      Chaque paire de 1 apporte un facteur −1. Il y en a <<ones(n)*(ones(n) - 1)/2>>, d'où <<key>>.
    en:
      prompt: |
        A `cz` is applied to every pair of five qubits. What number is |<<n:bits5>>⟩ multiplied by?
      explanation: |
        Each pair of 1s brings a factor of −1. The number of pairs is <<ones(n)*(ones(n) - 1)/2>>, which gives <<key>>.
