# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Défaire une porte
concept: |
  Ta recette « `ry` puis `p` » mérite un nom. Une porte que tu définis peut recevoir des **paramètres**, entre parenthèses, avant ses qubits :

  `gate turn(theta, phi) a { ry(theta) a; p(phi) a; }`

  Tu l'appelles ensuite comme une rotation : `turn(pi / 2, pi / 2) q[0];`.

  Comment revenir en arrière ? Toute porte quantique a une **inverse**, qui la défait exactement. `x`, `z`, `h` et `cx` sont leur propre inverse. Une rotation se défait avec l'angle opposé. Les inverses de `s` et `t` s'appellent `sdg` et `tdg`.

  Pour une suite de portes, il faut aussi **renverser l'ordre** : tu mets tes chaussettes puis tes chaussures, mais tu retires d'abord les chaussures. L'inverse de `turn` est donc `p(-phi)` puis `ry(-theta)`.

  Le modificateur `inv @` fait ce travail pour toi : `inv @ turn(pi / 2, pi / 2) q[0];`. Il fonctionne même sur une boîte noire dont tu ignores le contenu.

  L'inverse permet un tour qui reviendra dans tout le cours. Une porte envoie |0⟩ sur un état |u⟩ et |1⟩ sur un état |v⟩, et tu veux agir sur |u⟩ et |v⟩ ? **Défais, agis, refais** : l'inverse les ramène sur |0⟩ et |1⟩, où tu sais travailler, puis la porte les remet en place. Tu l'as déjà fait : dans `h`, `z`, `h`, la porte `z` change le signe de |1⟩, donc l'ensemble change le signe de |−⟩.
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

    How do you go back? Every quantum gate has an **inverse**, which undoes it exactly. `x`, `z`, `h` and `cx` are their own inverses. A rotation is undone by the opposite angle. The inverses of `s` and `t` are called `sdg` and `tdg`.

    For a sequence of gates you must also **reverse the order**: you put on your socks and then your shoes, but the shoes come off first. So the inverse of `turn` is `p(-phi)` and then `ry(-theta)`.

    The modifier `inv @` does that work for you: `inv @ turn(pi / 2, pi / 2) q[0];`. It even works on a black box whose contents you do not know.

    The inverse allows a trick that will return throughout this course. Suppose a gate sends |0⟩ to a state |u⟩ and |1⟩ to a state |v⟩, and you want to act on |u⟩ and |v⟩. **Undo, act, redo**: the inverse brings them back to |0⟩ and |1⟩, where you know what to do, and then the gate puts them back in place. You have done it before: in `h`, `z`, `h`, the `z` changes the sign of |1⟩, so the whole changes the sign of |−⟩.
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
            You get the box and its inverse in each other's place. A product of matrices reads from right to left, and a circuit from top to bottom: what must happen to |u⟩ first?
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
