# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Deux mots
concept: |
  Un état GHZ superpose deux mots très sages, rien que des 0 et rien que des 1. Et si on t'imposait deux mots quelconques ?
en:
  title: Two words
  concept: |
    A GHZ state is a superposition of two very tidy words, all 0s and all 1s. What if you were handed any two words?
exercises:
  - id: 1-3-a
    prompt: |
      Sur cinq qubits, prépare (|01100⟩ − |10101⟩)/√2.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Écris les deux mots l'un sous l'autre.
    hints:
      - |
        À quelles places les deux mots diffèrent-ils ?
      - |
        Un seul qubit choisit le mot. Les autres sont constants, le suivent ou le contredisent.
      - |
        Mets q[0] en |−⟩. Écris le premier mot avec des `x`, puis fais inverser q[3] et q[4] par q[0].
    starter: |
      qubit[5] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      h q[0];
      z q[0];
      x q[2];
      x q[3];
      cx q[0], q[3];
      cx q[0], q[4];
    explanation: |
      q[0] en |−⟩ fournit les deux termes et leur signe. Les `x` écrivent 01100. Là où q[0] vaut 1, les `cx` changent les deux autres places qui diffèrent.
    why_it_works: |
      Toute superposition égale de deux mots est un état GHZ sur les places où ils diffèrent, à quelques inversions et à une phase près.
    other_solutions:
      - |
        x q[4];
        h q[4];
        cx q[4], q[0];
        cx q[0], q[3];
        x q[3];
        x q[2];
    wrong_answers:
      - misconception: sign-is-irrelevant
        diagnosis: relative_phase
        circuit: |
          h q[0];
          x q[2];
          x q[3];
          cx q[0], q[3];
          cx q[0], q[4];
        message: |
          Les deux mots sont les bons, mais ils ont le même signe. Une mesure directe ne le verrait pas ; c'est pourtant un autre état.
        en:
          message: |
            The two words are right, but they have the same sign. A direct measurement would not see it, yet it is another state.
      - note: The words are read from the left.
        diagnosis: bit_order
        circuit: |
          h q[4];
          z q[4];
          x q[2];
          x q[1];
          cx q[4], q[1];
          cx q[4], q[0];
    criteria:
      qubits: 5
      statevector_check: "|01100> - |10101>"
    en:
      prompt: |
        On five qubits, prepare (|01100⟩ − |10101⟩)/√2.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        Write the two words one above the other.
      hints:
        - |
          In which places do the two words differ?
        - |
          A single qubit chooses the word. The others stay constant, follow it or contradict it.
        - |
          Put q[0] in |−⟩. Write the first word with `x` gates, then have q[0] flip q[3] and q[4].
      explanation: |
        q[0] in |−⟩ supplies the two terms and their sign. The `x` gates write 01100. Where q[0] is 1, the `cx` gates change the other two places that differ.
      why_it_works: |
        Any equal superposition of two words is a GHZ state on the places where they differ, give or take a few flips and a phase.
skills:
  - id: two-word-states
    title: Superposer deux mots
    en: {title: Superposing two words}
questions:
  - id: entangled-places
    kind: number
    draw: {a: 1..7, b: 8..15}
    where: ones(xor(a, b)) > 1
    key: ones(xor(a, b))
    prompt: |
      Dans (|<<a:bits4>>⟩ + |<<b:bits4>>⟩)/√2, combien de qubits sont intriqués avec d'autres ?
    explanation: |
      Un qubit qui a la même valeur dans les deux mots se met en facteur. Restent les <<key>> places où ils diffèrent.
    en:
      prompt: |
        In (|<<a:bits4>>⟩ + |<<b:bits4>>⟩)/√2, how many qubits are entangled with others?
      explanation: |
        A qubit with the same value in both words factors out. That leaves the <<key>> places where they differ.
