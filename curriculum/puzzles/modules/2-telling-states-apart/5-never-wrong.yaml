# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Ne jamais se tromper
concept: |
  |0⟩ et |+⟩ ne sont pas orthogonaux : impossible de toujours les reconnaître. Un témoin honnête a pourtant une issue. Il dit « je ne sais pas » quand il le faut, et quand il parle, il a raison. Reste à le faire parler le plus souvent possible.
en:
  title: Never wrong
  concept: |
    |0⟩ and |+⟩ are not orthogonal, so you cannot always recognise them. Yet an honest witness has a way out: say "I don't know" when you must, and be right whenever you do speak. The task is to speak as often as possible.
exercises:
  - id: 2-5-a
    prompt: |
      `mystery` laisse q[0] en |0⟩ ou le met en |+⟩. Avec deux qubits et deux bits, réponds `00` pour |0⟩, `01` pour |+⟩, ou abstiens-toi avec `10` ou `11`. Ne donne **jamais** la mauvaise réponse, et donne la bonne avec une probabilité d'au moins **29 %** dans chacun des deux cas.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Tirer la base au sort donne 25 %. Le second qubit peut servir à mieux qu'un tirage.
    hints:
      - |
        Tourne les deux états pour qu'ils s'écrivent a|0⟩ − b|1⟩ et a|0⟩ + b|1⟩. Que faudrait-il pour qu'ils soient orthogonaux ?
      - |
        Il faudrait a = b. Envoie l'excédent d'amplitude de |0⟩ vers « je ne sais pas », c'est-à-dire q[1] = 1.
      - |
        Après `ry(-pi / 4)`, b/a = tan(π/8). Là où q[0] vaut 0, tourne q[1] pour ne garder que cette fraction de l'amplitude. Il reste à distinguer |−⟩ de |+⟩.
    starter: |
      gate mystery a { h a; }

      qubit[2] q;
      bit[2] c;

      mystery q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      ry(-pi / 4) q[0];
      negctrl @ ry(2 * arccos(tan(pi / 8))) q[0], q[1];
      h q[0];
      x q[0];
    explanation: |
      La première rotation place les états de part et d'autre de |0⟩. La seconde rabote leur amplitude commune : là où q[1] reste à 0, ils sont devenus |−⟩ et |+⟩. `h` et `x` les lisent. Cette branche a la probabilité 2·sin²(π/8), soit 29,3 %.
    why_it_works: |
      Les portes conservent le produit scalaire, ici 1/√2. Tu l'as logé tout entier dans l'abstention, ce qui laisse au mieux 1 − 1/√2 de chances de répondre.
    other_solutions:
      - |
        ry(3 * pi / 4) q[0];
        cry(2 * arccos(sqrt(2) - 1)) q[0], q[1];
        h q[0];
    wrong_answers:
      - misconception: random-basis-is-best
        diagnosis: mismatch
        circuit: |
          h q[1];
          ch q[1], q[0];
          swap q[0], q[1];
          x q;
        message: |
          Tu ne te trompes jamais, mais tu ne réponds qu'une fois sur quatre. On peut faire mieux qu'un tirage au sort entre deux bases.
        en:
          message: |
            You are never wrong, but you answer only one time in four. There is a better way than drawing lots between two bases.
      - note: The best guess, which is sometimes wrong.
        diagnosis: mismatch
        circuit: |
          ry(pi / 4) q[0];
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a]
          role: input
          qubits: [0]
      cases:
        - bodies: {mystery: ""}
          accepted_outcomes: {bitstrings: ["00"], min_probability: 0.29}
          forbidden_outcomes: ["01"]
        - bodies: {mystery: h a;}
          accepted_outcomes: {bitstrings: ["01"], min_probability: 0.29}
          forbidden_outcomes: ["00"]
    en:
      prompt: |
        `mystery` leaves q[0] in |0⟩ or puts it in |+⟩. With two qubits and two bits, answer `00` for |0⟩, `01` for |+⟩, or abstain with `10` or `11`. **Never** give the wrong answer, and give the right one with a probability of at least **29%** in each of the two cases.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        Picking the basis at random gives 25%. The second qubit can do better than draw lots.
      hints:
        - |
          Turn the two states so that they read a|0⟩ − b|1⟩ and a|0⟩ + b|1⟩. What would it take for them to be orthogonal?
        - |
          It would take a = b. Send the excess amplitude of |0⟩ off to "I don't know", that is, to q[1] = 1.
        - |
          After `ry(-pi / 4)`, b/a = tan(π/8). Where q[0] is 0, turn q[1] so as to keep only that fraction of the amplitude. All that remains is to tell |−⟩ from |+⟩.
      explanation: |
        The first rotation places the states on either side of |0⟩. The second shaves down their common amplitude: where q[1] stays 0, they have become |−⟩ and |+⟩. `h` and `x` read them. That branch has probability 2·sin²(π/8), or 29.3%.
      why_it_works: |
        Gates preserve the inner product, here 1/√2. You have lodged all of it in the abstention, which leaves at best a chance of 1 − 1/√2 of answering.
skills:
  - id: certain-or-silent
    title: Répondre à coup sûr ou s'abstenir
    en: {title: Answering for certain or abstaining}
questions:
  - id: caught-out
    kind: number
    quantity: probability
    draw: {a: 1..4, b: 1..5}
    key: b^2/(a^2 + b^2)/2
    prompt: |
      Un qubit est en |0⟩ ou en <<unit([a, b]):ket>>, à chances égales. Tu le mesures directement. Avec quelle probabilité le résultat te dit-il à coup sûr lequel c'était ?
    explanation: |
      Seul un 1 tranche. Il faut le second état, une chance sur deux, puis qu'il donne 1 : <<key>> en tout.
    en:
      prompt: |
        A qubit is in |0⟩ or in <<unit([a, b]):ket>>, with equal chances. You measure it directly. With what probability does the result tell you for certain which it was?
      explanation: |
        Only a 1 settles it. That takes the second state, one chance in two, and then a 1 from it: <<key>> in all.
