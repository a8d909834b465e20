# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Toffoli en pièces détachées
concept: |
  La porte de Toffoli, `ccx`, agit sur trois qubits. Peut-on la bâtir avec des portes à un ou deux qubits ? En logique classique réversible, c'est impossible. Avec des phases, on y arrive.

  Le point dur est de réagir seulement quand deux bits a **et** b valent 1. Un `cx` ne sait calculer que leur OU exclusif, a ⊕ b, qui vaut 1 quand ils diffèrent. Mais regarde la somme

  a + b − (a ⊕ b).

  Elle vaut 0 si les deux bits sont à 0. S'il y a un seul 1, elle vaut 1 − 1 = 0. S'il y en a deux, elle vaut **2**. Voilà un ET, fait d'additions. Et les phases, justement, s'additionnent :

  1. `p(φ)` sur un qubit ajoute φ à la phase des termes où il vaut 1 : c'est φ fois son bit.
  2. Un `cx` écrit a ⊕ b dans b, où une porte de phase peut le lire à son tour.
  3. Un second `cx` rend à b sa valeur.

  L'exemple s'en sert pour calculer notre somme dans la phase, avec φ = π/2. Quelle porte connue fabrique-t-il ?

  Pour l'exercice, il te reste deux pas à faire : tenir compte d'un troisième qubit, et obtenir un basculement plutôt qu'une phase. Voici un outil de plus, la **phase contrôlée** `cp(φ) q[0], q[1];`, ou `ctrl @ p(φ)`. Cette [porte contrôlée](lesson:maths/4-3) n'agit que sur deux qubits : elle multiplie par e^(iφ) les termes où tous deux valent 1.
example_circuit: |
  qubit[2] q;

  // fr: Quatre termes égaux, pour voir toutes les phases.
  // en: Four equal terms, to see every phase.
  h q[0];
  h q[1];

  // a + b
  p(pi / 2) q[0];
  p(pi / 2) q[1];

  // - (a xor b)
  cx q[0], q[1];
  p(-pi / 2) q[1];
  cx q[0], q[1];
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état : |00⟩, |01⟩ et |10⟩ ont l'amplitude 0,5, et |11⟩ l'amplitude −0,5. Les quarts de tour se sont annulés partout, sauf là où les deux bits valent 1 : 2 × π/2 = π, un signe moins. C'est la porte `cz`.
promises:
  state: [0.5, 0.5, 0.5, -0.5]
explore: |
  Remplace partout `pi / 2` par `pi / 4` : quelle phase contrôlée obtiens-tu ? Déduis-en un Toffoli fait seulement de `h`, `t`, `tdg` et `cx`.
en:
  title: Toffoli in pieces
  concept: |
    The Toffoli gate, `ccx`, acts on three qubits. Can it be built from gates on one or two? In classical reversible logic it cannot. With phases, it can.

    The hard part is to react only when two bits a **and** b are both 1. A `cx` can compute only their exclusive OR, a ⊕ b, which is 1 when they differ. But look at the sum

    a + b − (a ⊕ b).

    It is 0 if both bits are 0. With a single 1 it is 1 − 1 = 0. With two, it is **2**. That is an AND, made of additions. And adding up is just what phases do:

    1. `p(φ)` on a qubit adds φ to the phase of the terms where it is 1: that is φ times its bit.
    2. A `cx` writes a ⊕ b into b, where a phase gate can read it in turn.
    3. A second `cx` gives b its value back.

    The example uses this to work out our sum in the phase, with φ = π/2. Which familiar gate does it make?

    For the exercise, two steps are left to you: taking a third qubit into account, and getting a flip rather than a phase. Here is one more tool, the **controlled phase** `cp(φ) q[0], q[1];`, or `ctrl @ p(φ)`. This [controlled gate](lesson:maths/4-3) acts on just two qubits: it multiplies by e^(iφ) the terms where both are 1.
  what_to_observe: |
    Run the example and ask for the state vector: |00⟩, |01⟩ and |10⟩ have the amplitude 0.5, and |11⟩ has −0.5. The quarter-turns have cancelled everywhere except where both bits are 1: 2 × π/2 = π, a minus sign. This is the `cz` gate.
  explore: |
    Replace `pi / 2` with `pi / 4` throughout: which controlled phase do you get? Use it to make a Toffoli from `h`, `t`, `tdg` and `cx` alone.
exercises:
  - id: 1-6-a
    prompt: |
      Sur trois qubits, construis l'équivalent de `ccx q[0], q[1], q[2];` (contrôles q[0] et q[1], cible q[2]). Aucune porte ne doit agir sur plus de deux qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      C'est l'opération entière qui est jugée, à une phase globale près : ne prépare pas d'état de départ, et ne mesure pas en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: a + b − (a ⊕ b) vaut 2 si a = b = 1, et 0 sinon.
    hints:
      - |
        Comment modifier l'exemple pour que le signe moins n'apparaisse que si q[2] vaut 1 aussi ?
      - |
        Remplace chaque `p` par un `cp` avec q[2] ; les deux `cx` ne changent pas. Seul |111⟩ change alors de signe. Il reste à faire de ce signe un NON sur q[2].
      - |
        Entre deux `h q[2];`, écris `cp(pi / 2) q[0], q[2];`, la même porte pour q[1], puis `cp(-pi / 2) q[1], q[2];` encadrée par deux `cx q[0], q[1];`.
    starter: |
      qubit[3] q;

      ___ // fr: À toi. // en: Your turn.
    solution: |
      h q[2];
      cp(pi / 2) q[0], q[2];
      cp(pi / 2) q[1], q[2];
      cx q[0], q[1];
      cp(-pi / 2) q[1], q[2];
      cx q[0], q[1];
      h q[2];
    explanation: |
      Appelle a et b les valeurs de q[0] et q[1]. Là où q[2] vaut 1, les trois `cp` donnent la phase (a + b − (a ⊕ b))·π/2 : π si a = b = 1, et 0 sinon. Le second `cx` restaure q[1]. Le cœur du circuit applique donc `z` à q[2] quand les deux contrôles valent 1, et les deux `h` changent ce `z` en `x`.
    why_it_works: |
      Aucune de tes portes ne voit les trois qubits, mais leurs effets ne se cumulent en un NON que si les deux contrôles valent 1. C'est général : tout circuit quantique se décompose en portes à un et deux qubits.
    other_solutions:
      - |
        ctrl @ sx q[1], q[2];
        cx q[0], q[1];
        ctrl @ inv @ sx q[1], q[2];
        cx q[0], q[1];
        ctrl @ sx q[0], q[2];
      - |
        h q[2];
        t q[0];
        t q[1];
        t q[2];
        cx q[0], q[2];
        tdg q[2];
        cx q[1], q[2];
        t q[2];
        cx q[0], q[2];
        tdg q[2];
        cx q[1], q[2];
        cx q[0], q[1];
        tdg q[1];
        cx q[0], q[1];
        h q[2];
    wrong_answers:
      - note: The second control is left holding the exclusive OR.
        diagnosis: missing_gate
        circuit: |
          h q[2];
          cp(pi / 2) q[0], q[2];
          cp(pi / 2) q[1], q[2];
          cx q[0], q[1];
          cp(-pi / 2) q[1], q[2];
          h q[2];
      - note: The third phase is added, not subtracted.
        diagnosis: angle
        circuit: |
          h q[2];
          cp(pi / 2) q[0], q[2];
          cp(pi / 2) q[1], q[2];
          cx q[0], q[1];
          cp(pi / 2) q[1], q[2];
          cx q[0], q[1];
          h q[2];
      - note: 'Cheat: the built-in gate, wrapped in another.'
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate toffoli a, b, target {
            ctrl @ cx a, b, target;
          }

          qubit[3] q;

          toffoli q[0], q[1], q[2];
    criteria:
      qubits: 3
      unitary: ccx q[0], q[1], q[2];
      rules:
        measure_last: true
        max_gate_qubits: 2
    en:
      prompt: |
        On three qubits, build the equivalent of `ccx q[0], q[1], q[2];` (controls q[0] and q[1], target q[2]). No gate may act on more than two qubits, controls included; a gate of your own is judged by its contents.

        The whole operation is judged, up to a global phase: do not prepare a starting state, and do not measure along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: a + b − (a ⊕ b) is 2 if a = b = 1, and 0 otherwise.
      hints:
        - |
          How could you change the example so that the minus sign appears only if q[2] is 1 as well?
        - |
          Replace each `p` with a `cp` involving q[2]; the two `cx` gates stay as they are. Only |111⟩ then changes sign. What remains is to turn that sign into a NOT on q[2].
        - |
          Between two `h q[2];` lines, write `cp(pi / 2) q[0], q[2];`, the same gate for q[1], then `cp(-pi / 2) q[1], q[2];` with a `cx q[0], q[1];` on each side.
      explanation: |
        Call a and b the values of q[0] and q[1]. Where q[2] is 1, the three `cp` gates give the phase (a + b − (a ⊕ b))·π/2: π if a = b = 1, and 0 otherwise. The second `cx` restores q[1]. So the core of the circuit applies `z` to q[2] when both controls are 1, and the two `h` gates turn that `z` into an `x`.
      why_it_works: |
        None of your gates sees all three qubits, yet their effects add up to a NOT only when both controls are 1. This is general: any quantum circuit breaks down into gates on one and two qubits.
skills:
  - id: add-phases
    title: Calculer une somme de bits dans la phase
    en:
      title: Adding bits up in the phase
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: |
      Additionne les phases que reçoit chacun des quatre termes. Quel état ce circuit prépare-t-il ?
    explanation: |
      Chaque terme reçoit π/2 fois a + b − (a ⊕ b). Cela fait π pour |11⟩ et 0 pour les autres : <<state:ket>>.
    en:
      prompt: |
        Add up the phases that each of the four terms receives. What state does this circuit prepare?
      explanation: |
        Each term receives π/2 times a + b − (a ⊕ b). That makes π for |11⟩ and 0 for the others: <<state:ket>>.
  - id: phase-of-a-term
    kind: number
    quantity: phase
    draw: {a: [1, 2, 3], b: [1, 3], d: [-1, 2], n: 1..3}
    let: {alpha: a*pi/8, beta: b*pi/8, gamma: d*pi/8}
    circuit: |
      p(<<alpha>>) q[0];
      p(<<beta>>) q[1];
      cx q[0], q[1];
      p(<<gamma>>) q[1];
      cx q[0], q[1];
    key: arg(entry(unitary, n, n))
    prompt: Appliqué à |<<n:bits2>>⟩, ce circuit le multiplie par e^(iφ). Que vaut φ, en radians ?
    explanation: |
      Les trois portes de phase lisent `q[0]`, `q[1]`, puis leur OU exclusif. Ici elles apportent <<bit(n, 0)*alpha>>, <<bit(n, 1)*beta>> et <<xor(bit(n, 0), bit(n, 1))*gamma>>, soit <<key>>.
    en:
      prompt: Applied to |<<n:bits2>>⟩, this circuit multiplies it by e^(iφ). What is φ, in radians?
      explanation: |
        The three phase gates read `q[0]`, `q[1]`, then their exclusive OR. Here they bring <<bit(n, 0)*alpha>>, <<bit(n, 1)*beta>> and <<xor(bit(n, 0), bit(n, 1))*gamma>>, making <<key>>.
  - id: phase-if-different
    kind: circuit
    draw: {phi: [pi/3, pi/5, 3*pi/4]}
    solution: |
      cx q[0], q[1];
      p(<<phi>>) q[1];
      cx q[0], q[1];
    goal: operator
    prompt: |
      Sur deux qubits, écris un circuit qui ajoute la phase <<phi:exact>> à |01⟩ et à |10⟩, et laisse |00⟩ et |11⟩ intacts.
    explanation: |
      Ce sont les termes où le OU exclusif vaut 1. Une CNOT l'écrit dans un qubit, une porte de phase le lit, et une seconde CNOT remet tout en place.
    en:
      prompt: |
        On two qubits, write a circuit that adds the phase <<phi:exact>> to |01⟩ and |10⟩, and leaves |00⟩ and |11⟩ alone.
      explanation: |
        These are the terms where the exclusive OR is 1. A CNOT writes it into a qubit, a phase gate reads it, and a second CNOT puts everything back.
