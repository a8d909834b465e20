# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: L'écho
concept: |
  Dans une molécule, les qubits interagissent sans qu'on le leur demande. Pendant que tu attends, chacun tourne autour de Z, et chaque paire subit un **couplage** : `cx a, b; rz(θ) b; cx a, b;`, une phase qui dépend seulement de l'accord ou du désaccord de ses deux bits.

  Tu ne peux rien éteindre. Tu voudrais pourtant n'en garder qu'un.
en:
  title: The echo
  concept: |
    In a molecule, qubits interact without being asked. While you wait, each turns about Z, and each pair undergoes a **coupling**: `cx a, b; rz(θ) b; cx a, b;`, a phase that depends only on whether its two bits agree.

    You cannot switch anything off. Yet you would like to keep just one.
exercises:
  - id: 4-6-a
    prompt: |
      `drift` applique à trois qubits trois rotations autour de Z et trois couplages, d'angles cachés. Sur trois qubits, réalise le seul couplage de q[0] et q[1], avec un angle quatre fois plus grand. Tu as droit à **quatre appels au plus**, sur q[0], q[1], q[2] dans cet ordre, et à des portes à **un seul qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Garde la définition de `drift`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Ce qu'on ne peut pas arrêter, on peut le faire tourner à l'envers la moitié du temps.
    hints:
      - |
        Si un qubit est retourné par `x` pendant un appel, quels angles changent de signe ? Et si deux le sont ?
      - |
        Chaque qubit doit être retourné deux appels sur quatre. q[0] et q[1] le sont toujours ensemble ; q[2] n'est d'accord avec eux que deux fois.
      - |
        Retourne q[2] après chaque appel, et les deux autres après le deuxième et le quatrième.
    starter: |
      gate drift a, b, d {
        rz(0.3) a;
        rz(0.5) b;
        rz(0.9) d;
        cx a, b;
        rz(0.2) b;
        cx a, b;
        cx a, d;
        rz(0.7) d;
        cx a, d;
        cx b, d;
        rz(0.4) d;
        cx b, d;
      }

      qubit[3] q;

      ___ drift q[0], q[1], q[2];
    solution: |
      for int half in [1:2] {
        drift q[0], q[1], q[2];
        x q[2];
        drift q[0], q[1], q[2];
        x q;
      }
    explanation: |
      Au fil des appels, q[0] et q[1] ont les signes + + − −, et q[2] les signes + − + −. Chaque rotation s'annule. Un couplage reçoit le produit de deux signes : seul celui de q[0] et q[1] vaut toujours +.
    why_it_works: |
      Chaque terme indésirable avance autant qu'il recule. Cet écho sert en résonance magnétique, et protège les qubits des processeurs pendant qu'ils attendent.
    other_solutions:
      - |
        drift q[0], q[1], q[2];
        x q;
        drift q[0], q[1], q[2];
        x q[2];
        drift q[0], q[1], q[2];
        x q;
        drift q[0], q[1], q[2];
        x q[2];
    wrong_answers:
      - misconception: flipping-all-cancels-all
        diagnosis: relative_phase
        circuit: |
          for int step in [1:4] {
            drift q[0], q[1], q[2];
            x q;
          }
        message: |
          Les trois rotations ont disparu, mais les trois couplages restent : retourner deux qubits ensemble ne change pas leur accord.
        en:
          message: |
            The three rotations are gone, but all three couplings remain: turning two qubits over together does not change whether they agree.
      - note: Removes the third qubit, but not the rotations of the other two.
        diagnosis: relative_phase
        circuit: |
          for int step in [1:4] {
            drift q[0], q[1], q[2];
            x q[2];
          }
    criteria:
      qubits: 3
      boxes:
        - name: drift
          arguments: [a, b, d]
          qubits: [0, 1, 2]
          max_calls: 4
      rules: {no_reset: true, measure_last: true, max_gate_qubits: 1}
      cases:
        - bodies:
            drift: |
              rz(0.3) a; rz(0.5) b; rz(0.9) d;
              cx a, b; rz(0.2) b; cx a, b;
              cx a, d; rz(0.7) d; cx a, d;
              cx b, d; rz(0.4) d; cx b, d;
          unitary: cx q[0], q[1]; rz(4 * 0.2) q[1]; cx q[0], q[1];
        - bodies:
            drift: |
              rz(1.13) a; rz(-0.41) b; rz(0.29) d;
              cx a, b; rz(0.67) b; cx a, b;
              cx a, d; rz(-0.83) d; cx a, d;
              cx b, d; rz(1.9) d; cx b, d;
          unitary: cx q[0], q[1]; rz(4 * 0.67) q[1]; cx q[0], q[1];
        - bodies:
            drift: |
              rz(-0.77) a; rz(1.31) b; rz(2.3) d;
              cx a, b; rz(1.07) b; cx a, b;
              cx a, d; rz(0.19) d; cx a, d;
              cx b, d; rz(-0.59) d; cx b, d;
          unitary: cx q[0], q[1]; rz(4 * 1.07) q[1]; cx q[0], q[1];
    en:
      prompt: |
        `drift` applies three rotations about Z and three couplings to three qubits, with hidden angles. On three qubits, carry out just the coupling of q[0] and q[1], with four times its angle. You may use **four calls at most**, on q[0], q[1], q[2] in that order, and **one-qubit** gates. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        Keep the definition of `drift`, whose body the grader sets, and call it with no modifier.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        What you cannot stop, you can run backwards half of the time.
      hints:
        - |
          If one qubit is turned over by `x` during a call, which angles change sign? And if two are?
        - |
          Each qubit must be turned over for two calls out of four. q[0] and q[1] always go together; q[2] agrees with them only twice.
        - |
          Turn q[2] over after every call, and the other two after the second and the fourth.
      explanation: |
        Over the four calls, q[0] and q[1] have the signs + + − −, and q[2] has + − + −. Each rotation cancels. A coupling gets the product of two signs: only that of q[0] and q[1] is always +.
      why_it_works: |
        Each unwanted term goes backwards as much as forwards. This echo is used in magnetic resonance, and protects a processor's qubits while they wait.
skills:
  - id: spin-echo
    title: Annuler une dérive par un écho
    en: {title: Cancelling a drift with an echo}
questions:
  - id: net-angle
    kind: number
    draw: {a: 1..5, b: 1..5}
    where: abs(a - b) < 4
    key: a - b
    circuit: |
      rz(<<a>>) q[0];
      x q[0];
      rz(<<b>>) q[0];
      x q[0];
    prompt: |
      Ce circuit équivaut à `rz(θ)`. Que vaut θ, entre −π et π ?
    explanation: |
      Entre deux `x`, la seconde rotation tourne à l'envers : θ = <<a>> − <<b>> = <<key>>.
    en:
      prompt: |
        This circuit amounts to `rz(θ)`. What is θ, between −π and π?
      explanation: |
        Between two `x` gates the second rotation runs backwards: θ = <<a>> − <<b>> = <<key>>.
