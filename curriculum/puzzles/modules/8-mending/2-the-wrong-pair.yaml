# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Erreur de livraison
concept: |
  Ce téléporteur marchait très bien jusqu'à ce que le fournisseur change de modèle. Il livre maintenant des paires (|01⟩ − |10⟩)/√2, et les messages arrivent tout retournés. Bob est déjà loin, avec sa moitié.
en:
  title: The wrong delivery
  concept: |
    This teleporter worked perfectly until the supplier changed models. It now delivers pairs in the state (|01⟩ − |10⟩)/√2, and messages arrive upside down. Bob is already far away, with his half.
exercises:
  - id: 8-2-a
    prompt: |
      Répare le circuit : sur trois qubits, q[2] doit finir dans l'état inconnu que `message` prépare sur q[0], quels que soient les résultats des mesures. En dehors de `pair`, aucune porte ne relie q[2] à un autre qubit. Le nombre de bits est libre.

      Garde les définitions de `message` et de `pair`, dont le correcteur fixe le contenu. Appelle chacune une fois, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Essaie les messages |0⟩ et |+⟩, et regarde ce qui arrive.
    hints:
      - |
        Quelles portes, sur la moitié de Bob, changent la paire habituelle en celle-ci ?
      - |
        La nouvelle paire est l'ancienne avec un X et un Z déjà appliqués chez Bob.
      - |
        Bob doit maintenant faire chaque correction exactement quand il ne la faisait pas.
    starter: |
      gate message m { ry(0.7) m; }
      gate pair a, b { x a; h a; x b; cx a, b; }

      qubit[3] q;
      bit[2] c;

      message q[0];
      pair q[1], q[2];

      cx q[0], q[1];
      h q[0];
      c[0] = measure q[0];
      c[1] = measure q[1];
      ___ if (c[1] == 1) x q[2];
      ___ if (c[0] == 1) z q[2];
    solution: |
      if (c[1] == 0) x q[2];
      if (c[0] == 0) z q[2];
    explanation: |
      La paire apporte un X et un Z de trop. Quand le protocole demandait l'une de ces corrections, elle est déjà faite ; sinon, il faut la défaire. Les deux conditions s'inversent.
    why_it_works: |
      Les quatre états de Bell ne diffèrent que par des portes sur une moitié. Tous téléportent aussi bien, pourvu qu'on sache lequel on a.
    other_solutions:
      - |
        y q[2];
        if (c[1] == 1) x q[2];
        if (c[0] == 1) z q[2];
    wrong_answers:
      - misconception: sign-is-irrelevant
        diagnosis: correction
        circuit: |
          if (c[1] == 0) x q[2];
          if (c[0] == 1) z q[2];
        message: |
          |0⟩ et |1⟩ arrivent bien, mais |+⟩ devient |−⟩. Le signe moins de la paire voyage, lui aussi.
        en:
          message: |
            |0⟩ and |1⟩ arrive safely, but |+⟩ becomes |−⟩. The pair's minus sign travels too.
      - note: Mends the sign, but not the bit.
        diagnosis: correction
        circuit: |
          if (c[1] == 1) x q[2];
          if (c[0] == 0) z q[2];
    criteria:
      qubits: 3
      state: {circuit: 'message q[0];', qubits: [2]}
      boxes:
        - name: message
          arguments: [m]
          role: input
          qubits: [0]
        - name: pair
          arguments: [a, b]
          role: input
          qubits: [1, 2]
      rules: {coupling: [[0, 1]]}
      cases:
        - bodies: {message: "", pair: 'x a; h a; x b; cx a, b;'}
        - bodies: {message: h m;, pair: 'x a; h a; x b; cx a, b;'}
        - bodies: {message: h m; s m;, pair: 'x a; h a; x b; cx a, b;'}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, pair: 'x a; h a; x b; cx a, b;'}
    en:
      prompt: |
        Mend the circuit: on three qubits, q[2] must end in the unknown state that `message` prepares on q[0], whatever the measurements give. Apart from `pair`, no gate joins q[2] to another qubit. The number of bits is free.

        Keep the definitions of `message` and `pair`, whose bodies the grader sets. Call each once, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        Try the messages |0⟩ and |+⟩, and see what arrives.
      hints:
        - |
          Which gates, on Bob's half, turn the usual pair into this one?
        - |
          The new pair is the old one with an X and a Z already applied at Bob's end.
        - |
          Bob must now make each correction exactly when he used not to.
      explanation: |
        The pair brings one X and one Z too many. When the protocol called for one of those corrections, it is already made; otherwise it must be undone. Both conditions are reversed.
      why_it_works: |
        The four Bell states differ only by gates on one half. They all teleport equally well, as long as you know which one you have.
skills:
  - id: between-bell-states
    title: Passer d'un état de Bell à un autre
    en: {title: Going from one Bell state to another}
questions:
  - id: which-bell-state
    kind: state
    draw: {g: [x, z, y], k: 0..1}
    circuit: |
      x q;
      h q[0];
      cx q[0], q[1];
      <<g>> q[<<k>>];
    qubits: 2
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Avant la dernière porte, c'est (|01⟩ − |10⟩)/√2, au signe près. `x` rend les bits égaux, `z` change le signe relatif, `y` fait les deux : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Before the last gate it is (|01⟩ − |10⟩)/√2, up to a sign. `x` makes the bits equal, `z` changes the relative sign, and `y` does both: <<state:ket>>.
