# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Un pas de Fibonacci
concept: |
  Pour comprendre un circuit de CNOT, **suis les bits avec des lettres**. Si q[0] et q[1] contiennent (a, b), alors `cx q[0], q[1];` donne (a, a ⊕ b), où ⊕ est le OU exclusif. Une lettre ajoutée deux fois s'efface.

  La suite de Fibonacci remplace deux nombres par le second et leur somme. Avec des bits, on penserait à un échange, soit trois CNOT, puis à un quatrième.
en:
  title: A Fibonacci step
  concept: |
    To understand a circuit of CNOTs, **follow the bits with letters**. If q[0] and q[1] hold (a, b), then `cx q[0], q[1];` gives (a, a ⊕ b), where ⊕ is exclusive OR. A letter added twice is erased.

    The Fibonacci sequence replaces two numbers with the second and their sum. With bits, you might think of an exchange, which is three CNOTs, and then a fourth.
exercises:
  - id: 5-2-a
    prompt: |
      Sur deux qubits, change le contenu (a, b) de q[0], q[1] en (b, a ⊕ b), avec **deux `cx` au plus** et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Un bit peut arriver quelque part sans y avoir été déplacé.
    hints:
      - |
        Lequel des deux qubits peux-tu rendre juste en une porte ?
      - |
        Une fois la somme écrite, b s'obtient à partir de a et de cette somme.
      - |
        a ⊕ (a ⊕ b) = b. Ajoute q[0] à q[1], puis l'inverse.
    starter: |
      qubit[2] q;

      ___ swap q[0], q[1];
      ___ cx q[0], q[1];
    solution: |
      cx q[0], q[1];
      cx q[1], q[0];
    explanation: |
      Le premier `cx` donne (a, a ⊕ b). Le second ajoute la somme à a, qui s'efface et laisse b.
    why_it_works: |
      Dans « échange, puis CNOT », deux portes voisines s'annulent. On ne peut pas faire moins : deux qubits doivent changer, et un `cx` n'en change qu'un.
    other_solutions:
      - |
        for int k in [0:1] {
          cx q[k], q[1 - k];
        }
    wrong_answers:
      - misconception: cnots-commute
        diagnosis: bit_order
        circuit: |
          cx q[1], q[0];
          cx q[0], q[1];
        message: |
          Tu obtiens (a ⊕ b, a), soit un pas en arrière. L'ordre de deux CNOT compte quand la cible de l'un contrôle l'autre.
        en:
          message: |
            You get (a ⊕ b, a), which is a step backwards. The order of two CNOTs matters when the target of one controls the other.
      - note: Writes the sum, but keeps a.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
    criteria:
      qubits: 2
      truth_table: {inputs: [0, 1], outputs: [0, 1], rows: {"00": "00", "01": "10", "10": "11", "11": "01"}}
      rules: {no_reset: true, measure_last: true, allowed_gates: [cx], max_gates: {cx: 2}}
    en:
      prompt: |
        On two qubits, change the contents (a, b) of q[0], q[1] into (b, a ⊕ b), with **two `cx` gates at most** and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A bit can turn up somewhere without having been moved there.
      hints:
        - |
          Which of the two qubits can you get right with one gate?
        - |
          Once the sum is written, b can be had from a and that sum.
        - |
          a ⊕ (a ⊕ b) = b. Add q[0] to q[1], then the other way round.
      explanation: |
        The first `cx` gives (a, a ⊕ b). The second adds the sum to a, which is erased and leaves b.
      why_it_works: |
        In "exchange, then CNOT", two neighbouring gates cancel. Fewer is impossible: two qubits must change, and a `cx` changes only one.
skills:
  - id: follow-letters
    title: Suivre les bits à travers des CNOT
    en: {title: Following bits through CNOTs}
questions:
  - id: three-cnots
    kind: state
    draw: {a: 0..2, b: 0..2, k: 0..2}
    where: a != b
    qubits: 3
    circuit: |
      x q[<<k>>];
      cx q[0], q[1];
      cx q[<<a>>], q[<<b>>];
      cx q[1], q[2];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Chaque `cx` ajoute la valeur actuelle de son contrôle à sa cible. On arrive à <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        Each `cx` adds the current value of its control to its target. That leads to <<state:ket>>.
