# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Reconnaître une porte en un appel
concept: |
  Cette fois, l'inconnue n'est plus un état mais une **porte**. Une boîte noire contient l'une de deux portes connues, et tu ne peux l'appeler qu'une fois. Tu gagnes une liberté : c'est toi qui choisis l'état qui entre, la **sonde**.

  Supposons que la boîte applique `z`, ou ne fasse rien. Envoie |0⟩ : il ressort inchangé dans les deux cas, et l'appel est gâché. Envoie |+⟩ : il ressort en |−⟩ ou en |+⟩. Ces deux sorties sont orthogonales, et une mesure dans la base X tranche.

  La méthode est là : **choisis une sonde dont les deux sorties possibles sont orthogonales, puis mesure dans la base qu'elles forment.**

  Pour trouver cette sonde, regarde les portes comme des rotations de la sphère de Bloch. Plusieurs sont des demi-tours :

  - `x`, autour de l'axe X, qui passe par |+⟩ et |−⟩ ;
  - `z`, autour de l'axe Z, qui passe par |0⟩ et |1⟩ ;
  - `y`, nouvelle venue, autour de l'axe Y, qui passe par |+i⟩ et |−i⟩ ;
  - `h`, autour de la diagonale à mi-chemin entre |0⟩ et |+⟩, perpendiculaire à l'axe Y.

  Un demi-tour laisse en place une flèche posée **sur** son axe, et envoie à l'opposé une flèche **perpendiculaire** à son axe. Tu cherches donc une flèche que l'une des portes laisse en place et que l'autre retourne. Il n'en existe pas toujours : entre `t` et rien du tout, un seul appel ne suffit jamais pour être sûr.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: Sonde |0> sur q[0].
  // en: Probe |0> on q[0].
  z q[0];

  // fr: Sonde |+> sur q[1], lue dans la base X.
  // en: Probe |+> on q[1], read in the X basis.
  h q[1];
  z q[1];
  h q[1];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `10` sort dans 100 % des tirs. Les deux qubits ont subi `z`, mais seul q[1], à gauche, le signale. Retire les deux `z` : le bit de gauche passe à 0, et celui de droite ne change pas.
promises:
  probabilities:
    "10": 1
explore: |
  Prends pour sonde une moitié de paire de Bell, applique-lui `x`, `y`, `z` ou rien, puis fais une mesure de Bell. Combien de portes distingues-tu en un seul appel ?
en:
  title: Recognising a gate in one call
  concept: |
    This time the unknown is not a state but a **gate**. A black box holds one of two known gates, and you may call it only once. You gain one freedom: you choose the state that goes in, the **probe**.

    Suppose the box applies `z`, or does nothing. Send in |0⟩: it comes out unchanged in both cases, and the call is wasted. Send in |+⟩: it comes out as |−⟩ or as |+⟩. Those two outputs are orthogonal, and a measurement in the X basis settles it.

    There is the method: **choose a probe whose two possible outputs are orthogonal, then measure in the basis that they form.**

    To find that probe, see the gates as rotations of the Bloch sphere. Several are half-turns:

    - `x`, about the X axis, through |+⟩ and |−⟩;
    - `z`, about the Z axis, through |0⟩ and |1⟩;
    - `y`, a newcomer, about the Y axis, through |+i⟩ and |−i⟩;
    - `h`, about the diagonal halfway between |0⟩ and |+⟩, perpendicular to the Y axis.

    A half-turn leaves in place an arrow that lies **along** its axis, and sends an arrow **perpendicular** to its axis to the opposite side. So you are looking for an arrow that one gate leaves in place and the other reverses. There is not always one: between `t` and nothing at all, a single call is never enough to be sure.
  what_to_observe: |
    Run the example: `10` comes up in 100% of the shots. Both qubits went through `z`, but only q[1], on the left, reports it. Remove both `z` gates: the left-hand bit goes to 0, and the right-hand one does not change.
  explore: |
    Use half of a Bell pair as the probe, apply `x`, `y`, `z` or nothing to it, then make a Bell measurement. How many gates can you tell apart in a single call?
exercises:
  - id: 2-6-a
    prompt: |
      La boîte noire `mystery` applique la porte `y` ou la porte `h`. Avec un qubit et un bit, lis à coup sûr `0` si c'est `y` et `1` si c'est `h`. Tu peux placer des portes avant et après l'appel.

      Garde la définition de `mystery` : le correcteur en remplace le contenu. Appelle-la exactement une fois, sans modificateur.
    hint: |
      Cherche une flèche que l'une des portes laisse en place et que l'autre retourne.
    hints:
      - Quels états `y` laisse-t-elle en place ? Que leur fait `h` ?
      - |
        |+i⟩ est sur l'axe de `y` et perpendiculaire à celui de `h` : il ressort en |+i⟩ ou en |−i⟩.
      - |
        Prépare la sonde avec `h` puis `s`, appelle la boîte, et mesure dans la base Y comme à la première leçon du module.
    starter: |
      gate mystery a {
        h a;
      }

      qubit[1] q;
      bit[1] c;

      ___ // fr: Prépare ta sonde. // en: Prepare your probe.

      mystery q[0];

      ___ // fr: Choisis ta base de mesure. // en: Choose your measurement basis.

      c[0] = measure q[0];
    solution: |
      h q[0];
      s q[0];
      ___
      sdg q[0];
      h q[0];
    explanation: |
      `h` puis `s` préparent |+i⟩. La porte `y` le laisse tel quel ; la porte `h` le change en |−i⟩, à une phase globale près. `sdg` puis `h` mènent ces deux états à |0⟩ et |1⟩.
    why_it_works: |
      Ta sonde ressort dans deux états orthogonaux selon la porte, et ta mesure suit leur axe. Bien choisir l'entrée, puis la base de lecture : Deutsch-Jozsa ne faisait pas autre chose.
    other_solutions:
      - |
        ry(pi / 4) q[0];
        ___
        ry(3 * pi / 4) q[0];
    wrong_answers:
      - note: The right probe, read in the X basis.
        diagnosis: missing_gate
        circuit: |
          h q[0];
          s q[0];
          ___
          h q[0];
      - note: The probe's preparation is not undone in reverse order.
        diagnosis: gate_order
        circuit: |
          h q[0];
          s q[0];
          ___
          h q[0];
          sdg q[0];
      - note: 'Cheat: two calls, which need no probe.'
        diagnosis: rule
        circuit: |
          ___
          z q[0];
          mystery q[0];
    criteria:
      qubits: 1
      boxes:
        - name: mystery
          arguments: [a]
          max_calls: 1
      cases:
        - bodies:
            mystery: y a;
          accepted_outcomes: {bitstrings: ["0"]}
        - bodies:
            mystery: h a;
          accepted_outcomes: {bitstrings: ["1"]}
    en:
      prompt: |
        The black box `mystery` applies the gate `y` or the gate `h`. With one qubit and one bit, read `0` if it is `y` and `1` if it is `h`, without fail. You may put gates before and after the call.

        Keep the definition of `mystery`: the grader replaces its body. Call it exactly once, with no modifier.
      hint: |
        Look for an arrow that one gate leaves in place and the other reverses.
      hints:
        - Which states does `y` leave in place? What does `h` do to them?
        - |
          |+i⟩ lies along the axis of `y` and is perpendicular to that of `h`: it comes out as |+i⟩ or as |−i⟩.
        - |
          Prepare the probe with `h` then `s`, call the box, and measure in the Y basis as in the module's first lesson.
      explanation: |
        `h` then `s` prepare |+i⟩. The gate `y` leaves it as it is; the gate `h` turns it into |−i⟩, up to a global phase. `sdg` then `h` take those two states to |0⟩ and |1⟩.
      why_it_works: |
        Your probe comes out in one of two orthogonal states depending on the gate, and your measurement follows their axis. Choose the input well, then the basis for reading: Deutsch-Jozsa did just that.
