# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Le motif décalé
concept: |
  Tu connais le motif d'un papier peint, mais on l'a posé de travers. Le motif est f(x) = x₀x₁ ⊕ x₂x₃, où un produit est un ET et ⊕ un OU exclusif. Le décalage s inverse certains bits de x avant le calcul. Il y a seize décalages possibles, et tu as droit à un coup d'œil.
en:
  title: The shifted pattern
  concept: |
    You know the pattern of a wallpaper, but it has been hung out of line. The pattern is f(x) = x₀x₁ ⊕ x₂x₃, where a product is an AND and ⊕ an exclusive OR. The shift s flips some bits of x before the calculation. There are sixteen possible shifts, and you get one glance.
exercises:
  - id: 6-4-a
    prompt: |
      `oracle x0, x1, x2, x3` change le signe de |x⟩ quand f(x ⊕ s) = 1. Avec quatre qubits et quatre bits, lis toujours s, le bit qui inverse x0 dans c[0], et ainsi de suite.

      Garde la définition de `oracle`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      Rien ne t'empêche d'appliquer toi-même le motif non décalé.
    hints:
      - |
        Développe (x₀ ⊕ s₀)(x₁ ⊕ s₁). Quel terme ne dépend pas du secret ?
      - |
        Annule x₀x₁ et x₂x₃ avec des `cz`. Il reste une fonction que Bernstein-Vazirani sait lire.
      - |
        Des `h`, l'appel, deux `cz`, des `h`. Attention : x₀ est multiplié par s₁, et x₁ par s₀.
    starter: |
      gate oracle x0, x1, x2, x3 { x x0; cz x0, x1; cz x2, x3; x x0; }

      qubit[4] q;
      bit[4] c;

      ___ // fr: À toi de jouer. // en: Your move.
      oracle q[0], q[1], q[2], q[3];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      h q;
      ___
      cz q[0], q[1];
      cz q[2], q[3];
      h q;
      swap q[0], q[1];
      swap q[2], q[3];
    explanation: |
      Après les `cz`, le signe ne dépend plus de x que par s₁x₀ ⊕ s₀x₁ ⊕ s₃x₂ ⊕ s₂x₃. Les `h` en font les bits de s, échangés deux à deux, et les `swap` les rangent.
    why_it_works: |
      Superposés, le motif et sa copie décalée font un moiré tout simple, dont les rayures donnent le décalage.
    other_solutions:
      - |
        h q;
        ___
        h q;
        cz q[0], q[1];
        cz q[2], q[3];
        h q;
    wrong_answers:
      - misconception: hadamard-reads-any-oracle
        diagnosis: missing_gate
        circuit: |
          h q;
          ___
          h q;
        message: |
          Tes seize résultats sont équiprobables. Les `h` seuls ne lisent que des parités, et cet oracle contient aussi des ET.
        en:
          message: |
            Your sixteen results are equally likely. `h` gates alone read only parities, and this oracle holds ANDs as well.
      - note: Each bit comes out in its partner's place.
        diagnosis: missing_gate
        circuit: |
          h q;
          ___
          cz q[0], q[1];
          cz q[2], q[3];
          h q;
    criteria:
      qubits: 4
      boxes:
        - name: oracle
          arguments: [x0, x1, x2, x3]
          max_calls: 1
      cases:
        - bodies: {oracle: 'cz x0, x1; cz x2, x3;'}
          accepted_outcomes: {bitstrings: ["0000"]}
        - bodies: {oracle: 'x x0; cz x0, x1; cz x2, x3; x x0;'}
          accepted_outcomes: {bitstrings: ["0001"]}
        - bodies: {oracle: 'x x1; cz x0, x1; cz x2, x3; x x1;'}
          accepted_outcomes: {bitstrings: ["0010"]}
        - bodies: {oracle: 'x x0; x x1; cz x0, x1; cz x2, x3; x x0; x x1;'}
          accepted_outcomes: {bitstrings: ["0011"]}
        - bodies: {oracle: 'x x2; cz x0, x1; cz x2, x3; x x2;'}
          accepted_outcomes: {bitstrings: ["0100"]}
        - bodies: {oracle: 'x x0; x x2; cz x0, x1; cz x2, x3; x x0; x x2;'}
          accepted_outcomes: {bitstrings: ["0101"]}
        - bodies: {oracle: 'x x1; x x2; cz x0, x1; cz x2, x3; x x1; x x2;'}
          accepted_outcomes: {bitstrings: ["0110"]}
        - bodies: {oracle: 'x x0; x x1; x x2; cz x0, x1; cz x2, x3; x x0; x x1; x x2;'}
          accepted_outcomes: {bitstrings: ["0111"]}
        - bodies: {oracle: 'x x3; cz x0, x1; cz x2, x3; x x3;'}
          accepted_outcomes: {bitstrings: ["1000"]}
        - bodies: {oracle: 'x x0; x x3; cz x0, x1; cz x2, x3; x x0; x x3;'}
          accepted_outcomes: {bitstrings: ["1001"]}
        - bodies: {oracle: 'x x1; x x3; cz x0, x1; cz x2, x3; x x1; x x3;'}
          accepted_outcomes: {bitstrings: ["1010"]}
        - bodies: {oracle: 'x x0; x x1; x x3; cz x0, x1; cz x2, x3; x x0; x x1; x x3;'}
          accepted_outcomes: {bitstrings: ["1011"]}
        - bodies: {oracle: 'x x2; x x3; cz x0, x1; cz x2, x3; x x2; x x3;'}
          accepted_outcomes: {bitstrings: ["1100"]}
        - bodies: {oracle: 'x x0; x x2; x x3; cz x0, x1; cz x2, x3; x x0; x x2; x x3;'}
          accepted_outcomes: {bitstrings: ["1101"]}
        - bodies: {oracle: 'x x1; x x2; x x3; cz x0, x1; cz x2, x3; x x1; x x2; x x3;'}
          accepted_outcomes: {bitstrings: ["1110"]}
        - bodies: {oracle: 'x x0; x x1; x x2; x x3; cz x0, x1; cz x2, x3; x x0; x x1; x x2; x x3;'}
          accepted_outcomes: {bitstrings: ["1111"]}
    en:
      prompt: |
        `oracle x0, x1, x2, x3` changes the sign of |x⟩ when f(x ⊕ s) = 1. With four qubits and four bits, always read s, with the bit that flips x0 in c[0], and so on.

        Keep the definition of `oracle`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        Nothing stops you from applying the unshifted pattern yourself.
      hints:
        - |
          Expand (x₀ ⊕ s₀)(x₁ ⊕ s₁). Which term does not depend on the secret?
        - |
          Cancel x₀x₁ and x₂x₃ with `cz` gates. What remains is a function that Bernstein-Vazirani can read.
        - |
          `h` gates, the call, two `cz` gates, `h` gates. Take care: x₀ is multiplied by s₁, and x₁ by s₀.
      explanation: |
        After the `cz` gates, the sign depends on x only through s₁x₀ ⊕ s₀x₁ ⊕ s₃x₂ ⊕ s₂x₃. The `h` gates turn that into the bits of s, exchanged in pairs, and the `swap` gates put them in order.
      why_it_works: |
        Laid on top of each other, the pattern and its shifted copy make a simple moiré, whose stripes give the shift.
skills:
  - id: cancel-the-known
    title: Annuler la partie connue d'un oracle
    en: {title: Cancelling the known part of an oracle}
questions:
  - id: what-is-left
    kind: matrix
    up_to: phase
    draw: {k: 0..1, g: [x, y, z]}
    circuit: |
      <<g>> q[<<k>>];
      cz q[0], q[1];
      <<g>> q[<<k>>];
      cz q[0], q[1];
    prompt: |
      Quelle est la matrice de ce circuit, à une phase globale près ?
    explanation: |
      Si le qubit est inversé autour du premier `cz`, il reste un Z sur l'autre qubit ; sinon, tout s'annule. Ici : <<key>>.
    en:
      prompt: |
        What is the matrix of this circuit, up to a global phase?
      explanation: |
        If the qubit is flipped around the first `cz`, a Z remains on the other qubit; otherwise everything cancels. Here: <<key>>.
