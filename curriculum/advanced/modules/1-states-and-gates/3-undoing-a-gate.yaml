# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Défaire une porte
concept: |
  Ta recette « `ry` puis `p` » mérite un nom. Une porte que tu définis peut recevoir des **paramètres**, entre parenthèses, avant ses qubits :

  `gate turn(theta, phi) a { ry(theta) a; p(phi) a; }`

  Tu l'appelles ensuite comme une rotation : `turn(pi / 2, pi / 2) q[0];`.

  Comment revenir en arrière ? Toute porte quantique a une [**inverse**](lesson:maths/3-3), qui la défait exactement. `x`, `z`, `h` et `cx` sont leur propre inverse. Une rotation se défait avec l'angle opposé. Les inverses de `s` et `t` s'appellent `sdg` et `tdg`.

  Pour une suite de portes, il faut aussi **renverser l'ordre** : tu mets tes chaussettes puis tes chaussures, mais tu retires d'abord les chaussures. L'inverse de `turn` est donc `p(-phi)` puis `ry(-theta)`.

  Le modificateur `inv @` fait ce travail pour toi : `inv @ turn(pi / 2, pi / 2) q[0];`. Il fonctionne même sur une boîte noire dont tu ignores le contenu.

  L'inverse permet un tour qui reviendra dans tout le cours : **défais, agis, refais**. Tu l'as déjà joué pour changer le signe de |−⟩ sans toucher à |+⟩. Un premier `h` défait leur préparation et les ramène sur |1⟩ et |0⟩, où `z` sait agir ; un second `h` les remet en place. Mais `h` est sa propre inverse, ce qui cache une difficulté : avec une autre porte, l'aller et le retour diffèrent.
example_circuit: |
  gate turn(theta, phi) a {
    ry(theta) a;
    p(phi) a;
  }

  qubit[2] q;
  bit[2] c;

  // fr: q[0] : la porte, puis son inverse.
  // en: q[0]: the gate, then its inverse.
  turn(pi / 2, pi / 2) q[0];
  inv @ turn(pi / 2, pi / 2) q[0];

  // fr: q[1] : les angles opposés, sans renverser l'ordre.
  // en: q[1]: the opposite angles, without reversing the order.
  turn(pi / 2, pi / 2) q[1];
  turn(-pi / 2, -pi / 2) q[1];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` et `10` sortent chacun environ 50 % du temps. Le bit de droite vaut toujours 0 : `inv @` a ramené q[0] au départ. Celui de gauche est aléatoire : changer le signe des angles ne suffit pas.
promises:
  probabilities:
    "00": 0.5
    "10": 0.5
explore: |
  Écris ta propre porte `unturn(theta, phi)`, sans `inv @`, et vérifie qu'elle ramène q[1] à 0 quels que soient les angles.
en:
  title: Undoing a gate
  concept: |
    Your recipe of `ry` then `p` deserves a name. A gate that you define can take **parameters**, in round brackets, before its qubits:

    `gate turn(theta, phi) a { ry(theta) a; p(phi) a; }`

    You then call it like a rotation: `turn(pi / 2, pi / 2) q[0];`.

    How do you go back? Every quantum gate has an [**inverse**](lesson:maths/3-3), which undoes it exactly. `x`, `z`, `h` and `cx` are their own inverses. A rotation is undone by the opposite angle. The inverses of `s` and `t` are called `sdg` and `tdg`.

    For a sequence of gates you must also **reverse the order**: you put on your socks and then your shoes, but the shoes come off first. So the inverse of `turn` is `p(-phi)` and then `ry(-theta)`.

    The modifier `inv @` does that work for you: `inv @ turn(pi / 2, pi / 2) q[0];`. It even works on a black box whose contents you do not know.

    The inverse allows a trick that will return throughout this course: **undo, act, redo**. You have played it before, to change the sign of |−⟩ and leave |+⟩ alone. A first `h` undoes their preparation and brings them back to |1⟩ and |0⟩, where `z` can act; a second `h` puts them back in place. But `h` is its own inverse, which hides a difficulty: with another gate, the way there and the way back differ.
  what_to_observe: |
    Run the example: `00` and `10` each come up about 50% of the time. The right-hand bit is always 0: `inv @` has brought q[0] back to the start. The left-hand one is random: changing the signs of the angles is not enough.
  explore: |
    Write your own gate `unturn(theta, phi)`, without `inv @`, and check that it brings q[1] back to 0 whatever the angles.
exercises:
  - id: 1-3-a
    prompt: |
      La boîte noire `basis` envoie |0⟩ sur un état inconnu |u⟩ et |1⟩ sur un état inconnu |v⟩. Écris, sur un seul qubit, un circuit qui **échange** |u⟩ et |v⟩ : il transforme tout état α|u⟩ + β|v⟩ en α|v⟩ + β|u⟩, à une phase globale près.

      C'est l'opération entière qui est jugée : ne prépare pas d'état de départ, et ne mesure pas en cours de route. Garde la définition de `basis` : le correcteur en remplace le contenu. Appelle-la au moins une fois ; `inv @` est permis.
    hint: Défais, agis, refais.
    hints:
      - Quelle porte échange |0⟩ et |1⟩ ? Et comment passer de |u⟩ à |0⟩ ?
      - 'Suis le chemin |u⟩ → |0⟩ → |1⟩ → |v⟩ : chaque flèche est une porte.'
      - |
        Commence par `inv @ basis q[0];`, échange |0⟩ et |1⟩, puis rappelle `basis`.
    starter: |
      gate basis a {
        ry(pi / 3) a;
        p(pi / 4) a;
      }

      qubit[1] q;

      ___ // fr: À toi : cet appel seul ne suffit pas.
      ___ // en: Your turn: this call alone is not enough.
      ___ basis q[0];
    solution: |
      inv @ basis q[0];
      x q[0];
      basis q[0];
    explanation: |
      `inv @ basis` transforme α|u⟩ + β|v⟩ en α|0⟩ + β|1⟩. `x` en fait α|1⟩ + β|0⟩, et `basis` donne α|v⟩ + β|u⟩.
    why_it_works: |
      Ton circuit est un NON transporté sur |u⟩ et |v⟩, sans que tu aies eu à les connaître. La diffusion de Grover est bâtie de la même façon : défaire, agir, refaire.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate basis a {
          ry(pi / 3) a;
          p(pi / 4) a;
        }

        gate tilted a {
          h a;
          basis a;
        }

        qubit[1] q;

        inv @ tilted q[0];
        z q[0];
        tilted q[0];
    wrong_answers:
      - note: The box and its inverse are exchanged.
        diagnosis: gate_order
        misconception: matrices-in-diagram-order
        message: |
          Tu obtiens la boîte et son inverse à la place l'une de l'autre. Un produit de matrices se lit de droite à gauche, et un circuit de haut en bas : que doit-il arriver à |u⟩ en premier ?
        en:
          message: |
            Your result is what you get when the box and its inverse change places. A product of matrices reads from right to left, and a circuit from top to bottom: what must happen to |u⟩ first?
        circuit: |
          basis q[0];
          x q[0];
          inv @ basis q[0];
      - note: The z of the lesson changes a sign and exchanges nothing.
        diagnosis: wrong_gate
        circuit: |
          inv @ basis q[0];
          z q[0];
          basis q[0];
      - note: The NOT comes after the box is redone.
        diagnosis: gate_order
        circuit: |
          inv @ basis q[0];
          basis q[0];
          x q[0];
      - note: 'Cheat: copy the visible body in place of calling the box.'
        diagnosis: rule
        circuit: |
          p(-pi / 4) q[0];
          ry(-pi / 3) q[0];
          x q[0];
          ry(pi / 3) q[0];
          p(pi / 4) q[0];
    criteria:
      qubits: 1
      unitary: inv @ basis q[0]; x q[0]; basis q[0];
      boxes:
        - name: basis
          arguments: [a]
          modifiers: true
      rules: {measure_last: true}
      cases:
        - bodies:
            basis: ry(pi / 3) a; p(pi / 4) a;
        - bodies:
            basis: h a;
        - bodies:
            basis: h a; s a;
        - bodies:
            basis: t a;
        - bodies:
            basis: p(0.4) a; ry(2.1) a; p(-1.3) a;
    en:
      prompt: |
        The black box `basis` sends |0⟩ to an unknown state |u⟩ and |1⟩ to an unknown state |v⟩. On a single qubit, write a circuit that **exchanges** |u⟩ and |v⟩: it turns any state α|u⟩ + β|v⟩ into α|v⟩ + β|u⟩, up to a global phase.

        The whole operation is judged: do not prepare a starting state, and do not measure along the way. Keep the definition of `basis`: the grader replaces its body. Call it at least once; `inv @` is allowed.
      hint: Undo, act, redo.
      hints:
        - Which gate exchanges |0⟩ and |1⟩? And how do you get from |u⟩ to |0⟩?
        - 'Follow the path |u⟩ → |0⟩ → |1⟩ → |v⟩: each arrow is one gate.'
        - |
          Start with `inv @ basis q[0];`, exchange |0⟩ and |1⟩, then call `basis` again.
      explanation: |
        `inv @ basis` turns α|u⟩ + β|v⟩ into α|0⟩ + β|1⟩. `x` makes that α|1⟩ + β|0⟩, and `basis` gives α|v⟩ + β|u⟩.
      why_it_works: |
        Your circuit is a NOT carried over to |u⟩ and |v⟩, and you never had to know what they are. Grover's diffusion is built the same way: undo, act, redo.
skills:
  - id: inverse
    title: Inverser une suite de portes
    en:
      title: Inverting a sequence of gates
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Quels qubits ce circuit ramène-t-il à coup sûr dans |0⟩ ?
    explanation: |
      L'inverse ramène `q[0]` au départ. Sur `q[1]`, la rotation RY est défaite avant la phase, donc trop tôt : il reste sur l'équateur.
    en:
      prompt: Which qubits does this circuit surely bring back to |0⟩?
      explanation: |
        The inverse takes `q[0]` back to the start. On `q[1]`, the RY rotation is undone before the phase, which is too soon, and it stays on the equator.
    options:
      - text: Seulement `q[0]`
        en:
          text: Only `q[0]`
        right: true
      - text: Les deux qubits
        why: "Opposer les angles ne suffit pas : il faut aussi renverser l'ordre des portes."
        en:
          text: Both qubits
          why: "Negating the angles is not enough: the order of the gates must be reversed too."
        belief: inverse_keeps_order
      - text: Aucun des deux
        why: "Une porte ne perd aucune information : son inverse la défait exactement."
        en:
          text: Neither of them
          why: A gate loses no information, and its inverse undoes it exactly.
        belief: gates_are_irreversible
  - id: undo-by-hand
    kind: circuit
    draw:
      angle: [pi/3, pi/5, 3*pi/4, 2*pi/7]
      phase: [{g: s, back: sdg}, {g: t, back: tdg}, {g: sdg, back: s}]
      last: [h, x]
    solution: |
      <<last>> q[0];
      <<back>> q[0];
      ry(-<<angle>>) q[0];
    goal: operator
    prompt: |
      Une porte applique `ry(<<angle>>)`, puis `<<g>>`, puis `<<last>>`. Écris son inverse, sur un qubit.
    explanation: |
      Inverse chaque porte, en commençant par la dernière : `<<last>>`, puis `<<back>>`, puis `ry(-<<angle>>)`.
    en:
      prompt: |
        A gate applies `ry(<<angle>>)`, then `<<g>>`, then `<<last>>`. Write its inverse, on one qubit.
      explanation: |
        Invert each gate, beginning with the last: `<<last>>`, then `<<back>>`, then `ry(-<<angle>>)`.
  - id: unturn
    kind: line
    draw:
      fault:
        - {a: "p(pi/5)", b: "h", d: "ry(-pi/3)"}
        - {a: "p(-pi/5)", b: "h", d: "ry(pi/3)"}
        - {a: "p(-pi/5)", b: "z", d: "ry(-pi/3)"}
    goal: operator
    circuit: |
      <<a>> q[0]; => p(-pi/5) q[0];
      <<b>> q[0]; => h q[0];
      <<d>> q[0]; => ry(-pi/3) q[0];
    prompt: Ce circuit devrait défaire la suite `ry(pi/3)`, `h`, `p(pi/5)`. Quelle ligne est fautive ?
    explanation: Dans l'ordre inverse, chaque rotation prend l'angle opposé, et H reste H.
    en:
      prompt: This circuit should undo the sequence `ry(pi/3)`, `h`, `p(pi/5)`. Which line is at fault?
      explanation: In reverse order, each rotation takes the opposite angle, and H stays H.
