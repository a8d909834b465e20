# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: L'oracle qui fuit
concept: |
  Ce circuit de Bernstein-Vazirani est correct, et pourtant il ne donne pas le secret. Le coupable est l'oracle : il note quelque chose sur x dans un qubit de brouillon, et ne l'efface pas. Les branches, devenues reconnaissables, n'interfèrent plus. Et tu n'as pas de second appel pour nettoyer.
en:
  title: The leaky oracle
  concept: |
    This Bernstein-Vazirani circuit is correct, and yet it does not give the secret. The oracle is to blame: it notes something about x on a scratch qubit, and does not erase it. The branches can now be told apart, so they no longer interfere. And you have no second call to clean up with.
exercises:
  - id: 8-5-a
    prompt: |
      `oracle x0, x1, out, junk` inverse `out` quand s₀x₀ ⊕ s₁x₁ vaut 1, et inverse `junk` selon une fonction inconnue de x. Avec quatre qubits, lis toujours s₀ dans c[0] et s₁ dans c[1]. Tu peux déclarer d'autres bits.

      Garde la définition de `oracle`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur.
    hint: |
      Si tu ne peux pas effacer la note, donne-lui un papier qui ne prend pas l'encre.
    hints:
      - |
        Quelle est la seule chose que l'oracle sache faire à `junk` ?
      - |
        Choisis pour q[3] un état qu'un X ne change pas du tout, pas même de signe.
      - |
        |−⟩ change un X en signe ; son voisin |+⟩ n'en garde aucune trace.
    starter: |
      gate oracle x0, x1, out, junk { cx x1, out; ccx x0, x1, junk; }

      qubit[4] q;
      bit[2] c;

      ___ x q[2];
      ___ h q[2];
      ___ h q[0];
      ___ h q[1];
      oracle q[0], q[1], q[2], q[3];
      ___ h q[0];
      ___ h q[1];
      c[0] = measure q[0];
      c[1] = measure q[1];
    solution: |
      x q[2];
      h q[2];
      h q[0];
      h q[1];
      h q[3];
      ___
      h q[0];
      h q[1];
    explanation: |
      Le seul ajout est `h q[3];`. Comme X laisse |+⟩ intact, le brouillon finit dans le même état pour tous les x, et l'interférence revient.
    why_it_works: |
      Ce qui détruit l'interférence n'est pas de toucher un qubit, c'est d'y laisser une trace.
    other_solutions:
      - |
        ry(pi / 2) q;
        z q[2];
        ___
        h q;
    wrong_answers:
      - misconception: ancillas-can-stay
        diagnosis: missing_gate
        circuit: |
          x q[2];
          h q[2];
          h q[0];
          h q[1];
          ___
          reset q[3];
          h q[0];
          h q[1];
        message: |
          Le brouillon a reçu une trace de x. L'ignorer, le mesurer ou le remettre à zéro ensuite ne rend pas l'interférence.
        en:
          message: |
            The scratch qubit has taken a trace of x. Ignoring it, measuring it or resetting it afterwards does not bring the interference back.
      - note: The junk is kicked back as a sign.
        diagnosis: extra_gate
        circuit: |
          x q[2];
          x q[3];
          h q;
          ___
          h q[0];
          h q[1];
    criteria:
      qubits: 4
      read: [0, 1]
      read_register: c
      boxes:
        - name: oracle
          arguments: [x0, x1, out, junk]
          max_calls: 1
      cases:
        - bodies: {oracle: ""}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; cx x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: x junk;}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; cx x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
        - bodies: {oracle: 'cx x0, junk; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies: {oracle: 'cx x0, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies: {oracle: 'cx x1, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies: {oracle: 'cx x0, out; cx x1, out; cx x0, junk; cx x1, junk; ccx x0, x1, junk; x junk;'}
          accepted_outcomes: {bitstrings: ["11"]}
    en:
      prompt: |
        `oracle x0, x1, out, junk` flips `out` when s₀x₀ ⊕ s₁x₁ is 1, and flips `junk` according to an unknown function of x. With four qubits, always read s₀ in c[0] and s₁ in c[1]. You may declare more bits.

        Keep the definition of `oracle`, whose body the grader sets, and call it exactly once, with no modifier.
      hint: |
        If you cannot erase the note, hand over paper that takes no ink.
      hints:
        - |
          What is the only thing that the oracle can do to `junk`?
        - |
          Choose a state for q[3] that an X does not change at all, not even in sign.
        - |
          |−⟩ turns an X into a sign; its partner |+⟩ keeps no trace of it.
      explanation: |
        The only addition is `h q[3];`. Since X leaves |+⟩ alone, the scratch qubit ends in the same state for every x, and the interference is back.
      why_it_works: |
        What destroys interference is not touching a qubit, but leaving a trace on it.
skills:
  - id: leave-no-trace
    title: Ne laisser aucune trace
    en: {title: Leaving no trace}
questions:
  - id: trace-or-not
    kind: number
    quantity: probability
    draw: {t: ["0", pi/6, pi/2, -pi/6, -pi/2, pi]}
    circuit: |
      h q[0];
      ry(<<t>>) q[1];
      cx q[0], q[1];
      h q[0];
      c[0] = measure q[0];
    key: prob(0)
    prompt: |
      Avec quelle probabilité ce circuit lit-il 0 ?
    explanation: |
      Elle vaut (1 + r)/2, où r est le produit scalaire de l'état de q[1] avec sa version inversée. Ici, r = <<sin(t)>>, d'où <<key>>.
    en:
      prompt: |
        With what probability does this circuit read 0?
      explanation: |
        It is (1 + r)/2, where r is the inner product of the state of q[1] with its flipped version. Here r = <<sin(t)>>, which gives <<key>>.
