# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Le club des impairs
concept: |
  Ce club n'admet que les chaînes de trois bits qui ont un nombre impair de 1. Elles sont quatre, et aucune ne doit être favorisée.
en:
  title: Odd ones only
  concept: |
    This club admits only the three-bit strings that have an odd number of 1s. There are four of them, and none may be favoured.
exercises:
  - id: 1-2-a
    prompt: |
      Sur trois qubits, prépare (|001⟩ + |010⟩ + |100⟩ + |111⟩)/2.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales.
    hint: |
      Observe les quatre chaînes avant de penser aux portes.
    hints:
      - |
        Cache le bit de gauche. Que reste-t-il ?
      - |
        Deux bits sont libres, et le troisième se calcule à partir d'eux.
      - |
        Mets q[0] et q[1] en |+⟩. Fais partir q[2] de 1, et inverse-le pour chaque 1 des deux autres.
    starter: |
      qubit[3] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      h q[0];
      h q[1];
      x q[2];
      cx q[0], q[2];
      cx q[1], q[2];
    explanation: |
      Les `h` créent les quatre valeurs de q[0] et q[1]. `x` donne un premier 1 à q[2], puis chaque `cx` l'inverse quand un autre 1 apparaît : le total reste impair.
    why_it_works: |
      Quatre termes égaux, c'est deux bits libres. Le troisième ne fait qu'obéir à la règle du club.
    other_solutions:
      - |
        x q[0];
        h q[0];
        cx q[0], q[1];
        cx q[0], q[2];
        h q;
    wrong_answers:
      - misconception: wrong-parity
        diagnosis: missing_gate
        circuit: |
          h q[0];
          h q[1];
          cx q[0], q[2];
          cx q[1], q[2];
        message: |
          Tu as fondé le club d'en face : toutes tes chaînes ont un nombre pair de 1.
        en:
          message: |
            You have founded the rival club: all your strings have an even number of 1s.
      - note: One free bit is not counted.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          h q[1];
          x q[2];
          cx q[0], q[2];
    criteria:
      qubits: 3
      statevector_check: "|001> + |010> + |100> + |111>"
    en:
      prompt: |
        On three qubits, prepare (|001⟩ + |010⟩ + |100⟩ + |111⟩)/2.

        The state is judged, up to a global phase, before any final measurements.
      hint: |
        Study the four strings before you think about gates.
      hints:
        - |
          Cover the left-hand bit. What is left?
        - |
          Two bits are free, and the third can be worked out from them.
        - |
          Put q[0] and q[1] in |+⟩. Start q[2] at 1, and flip it for each 1 in the other two.
      explanation: |
        The `h` gates create the four values of q[0] and q[1]. `x` gives q[2] a first 1, then each `cx` flips it when another 1 turns up: the total stays odd.
      why_it_works: |
        Four equal terms mean two free bits. The third merely obeys the club's rule.
skills:
  - id: free-bits
    title: Séparer les bits libres des bits calculés
    en: {title: Telling free bits from computed ones}
questions:
  - id: follow-the-free-bit
    kind: state
    draw: {a: 0..2, b: 0..2, k: 0..2}
    where: a != b
    qubits: 3
    circuit: |
      h q[<<a>>];
      x q[<<k>>];
      cx q[<<a>>], q[<<b>>];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Un seul bit est libre, donc il y a deux termes. En suivant chacun, on trouve <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Only one bit is free, so there are two terms. Following each gives <<state:ket>>.
