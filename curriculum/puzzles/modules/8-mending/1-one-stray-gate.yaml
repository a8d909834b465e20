# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Une porte égarée
concept: |
  Bienvenue à l'atelier. Les machines qu'on y apporte sont scellées : tu peux lire leur plan, mais le correcteur remettra toujours la panne. Il faut réparer de l'extérieur.

  Celle-ci fabrique des états GHZ. Un `x` est tombé au milieu de la chaîne, et l'erreur a gagné trois qubits.
en:
  title: One stray gate
  concept: |
    Welcome to the repair shop. The machines that come in are sealed: you can read their plans, but the grader will always put the fault back. You must mend them from outside.

    This one makes GHZ states. An `x` has fallen into the middle of the chain, and the error has spread to three qubits.
exercises:
  - id: 8-1-a
    prompt: |
      Sur quatre qubits, obtiens (|0000⟩ + |1111⟩)/√2 en ajoutant après `factory` **une seule porte, à un qubit**. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent : `pow(2) @ x` fait deux portes, et `negctrl @` ajoute deux `x`.

      Garde la définition de `factory`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Écris l'état qui sort vraiment de la machine.
    hints:
      - |
        Dans chacun des deux termes, quel qubit n'est pas comme les autres ?
      - |
        Peu importe lequel des deux termes devient 0000.
      - |
        La machine donne (|1110⟩ + |0001⟩)/√2. Inverse le seul qubit que la panne a épargné.
    starter: |
      gate factory a, b, d, e { h a; cx a, b; x b; cx b, d; cx d, e; }

      qubit[4] q;

      factory q[0], q[1], q[2], q[3];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      x q[0];
    explanation: |
      Les `cx` ont transmis l'erreur de q[1] à q[2] et q[3]. Inverser q[0] change |1110⟩ en |1111⟩ et |0001⟩ en |0000⟩.
    why_it_works: |
      Inverser les quatre qubits ne change pas un GHZ. Trois erreurs et une quatrième font donc zéro erreur.
    other_solutions:
      - |
        rx(pi) q[0];
    wrong_answers:
      - misconception: errors-stay-put
        diagnosis: wrong_qubit
        circuit: |
          x q[1];
        message: |
          Tu répares le qubit où la porte est tombée, mais les CNOT ont déjà transmis l'erreur aux suivants.
        en:
          message: |
            You mend the qubit where the gate fell, but the CNOTs have already passed the error on to the next ones.
      - note: Right, but with three gates.
        diagnosis: rule
        circuit: |
          x q[1];
          x q[2];
          x q[3];
    criteria:
      qubits: 4
      statevector_check: "|0000> + |1111>"
      boxes:
        - name: factory
          arguments: [a, b, d, e]
          role: input
          qubits: [0, 1, 2, 3]
      cases:
        - bodies: {factory: 'h a; cx a, b; x b; cx b, d; cx d, e;'}
      rules: {no_reset: true, measure_last: true, max_total_gates: 1, max_gate_qubits: 1}
    en:
      prompt: |
        On four qubits, get (|0000⟩ + |1111⟩)/√2 by adding **a single one-qubit gate** after `factory`. Loops, modifiers and gates of your own count as the plain gates that they stand for: `pow(2) @ x` is two gates, and `negctrl @` adds two `x`.

        Keep the definition of `factory`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Write down the state that really comes out of the machine.
      hints:
        - |
          In each of the two terms, which qubit is unlike the others?
        - |
          It does not matter which of the two terms becomes 0000.
        - |
          The machine gives (|1110⟩ + |0001⟩)/√2. Flip the only qubit that the fault has spared.
      explanation: |
        The `cx` gates have passed the error from q[1] to q[2] and q[3]. Flipping q[0] turns |1110⟩ into |1111⟩ and |0001⟩ into |0000⟩.
      why_it_works: |
        Flipping all four qubits does not change a GHZ state. So three errors and a fourth make no error at all.
skills:
  - id: errors-spread
    title: Suivre une erreur à travers des CNOT
    en: {title: Following an error through CNOTs}
questions:
  - id: how-far
    kind: number
    draw: {k: 0..3, a: 0..2}
    qubits: 4
    circuit: |
      x q[<<k>>];
      cx q[0], q[1];
      cx q[<<a>>], q[3];
      cx q[1], q[2];
    key: prob(1???) + prob(?1??) + prob(??1?) + prob(???1)
    prompt: |
      Le `x` est une erreur. Combien de qubits sont inversés à la fin ?
    explanation: |
      Une inversion passe du contrôle à la cible, jamais dans l'autre sens. Elle en atteint <<key>>.
    en:
      prompt: |
        The `x` is an error. How many qubits are flipped at the end?
      explanation: |
        A flip passes from control to target, never the other way. It reaches <<key>> in all.
