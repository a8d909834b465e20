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

  Un demi-tour laisse en place une flèche posée **sur** son axe, et envoie à l'opposé une flèche **perpendiculaire** à son axe (voir les [rotations](lesson:maths/3-4)). Une flèche que l'une des portes laisse en place et que l'autre retourne fait donc une bonne sonde. Ce n'est pas la seule façon de réussir : `s` et `sdg` déplacent toutes deux |+⟩, mais vers deux états opposés, et cela suffit. Parfois, enfin, aucune sonde ne convient : entre `t` et rien du tout, un seul appel ne permet pas de trancher à tous les coups.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: Deux portes à distinguer, avec la même sonde |0>.
  // en: Two gates to tell apart, with the same probe |0>.
  ry(pi / 2) q[0];
  ry(-pi / 2) q[1];

  // fr: Les deux sorties sont lues dans la base X.
  // en: Both outputs are read in the X basis.
  h q;
  c = measure q;
what_to_observe: |
  Lance l'exemple : `10` sort dans 100 % des tirs. Les deux portes ont déplacé la sonde, l'une vers |+⟩ et l'autre vers |−⟩ : la base X les distingue à coup sûr. Retire `h q;` : dans la base Z, elles donnent le même pile ou face.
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

    A half-turn leaves in place an arrow that lies **along** its axis, and sends an arrow **perpendicular** to its axis to the opposite side (see [rotations](lesson:maths/3-4)). So an arrow that one gate leaves in place and the other reverses makes a good probe. That is not the only way to succeed: `s` and `sdg` both move |+⟩, but to two opposite states, and that is enough. And sometimes no probe will do: between `t` and nothing at all, a single call cannot settle it every time.
  what_to_observe: |
    Run the example: `10` comes up in 100% of the shots. Both gates moved the probe, one to |+⟩ and the other to |−⟩: the X basis tells them apart without fail. Remove `h q;`: in the Z basis they give the same coin toss.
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
skills:
  - id: choosing-a-probe
    title: Choisir une sonde pour distinguer deux portes
    en:
      title: Choosing a probe to tell two gates apart
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Deux quarts de tour en sens contraires, chacun sur la sonde |0⟩, lus dans la base X. Quelle est la probabilité de chaque résultat ?
    explanation: |
      `q[0]` devient |+⟩, qui se lit 0, et `q[1]` devient |−⟩, qui se lit 1. Les deux sorties sont orthogonales, bien qu'aucune porte ne laisse la sonde en place.
    en:
      prompt: Two quarter-turns in opposite directions, each on the probe |0⟩, are read in the X basis. What is the probability of each result?
      explanation: |
        `q[0]` becomes |+⟩, which reads 0, and `q[1]` becomes |−⟩, which reads 1. The two outputs are orthogonal, although neither gate leaves the probe in place.
  - id: judge-the-probe
    kind: choice
    draw:
      gates: [{g: x, k: z}, {g: s, k: sdg}, {g: z, k: s}, {g: x, k: y}, {g: y, k: z}, {g: x, k: h}, {g: t, k: z}]
      probe: ["0", "1", "+", "−"]
    let:
      first: g |<<probe>>⟩
      second: k |<<probe>>⟩
      alike: abs(inner(first, second))
    prompt: Une boîte contient la porte `<<g>>` ou la porte `<<k>>`. Tu y envoies |<<probe>>⟩, une seule fois, puis tu mesures dans la meilleure base. Que vaut cette sonde ?
    explanation: Les deux sorties sont <<first:ket>> et <<second:ket>>. Orthogonales, elles tranchent ; égales à une phase globale près, elles n'apprennent rien ; entre les deux, elles donnent un indice.
    options:
      - text: Elle tranche à coup sûr
        right: alike == 0
        belief: different_means_distinguishable
        why: Il faudrait deux sorties orthogonales, aux deux bouts d'un même diamètre.
        en:
          text: It settles it for sure
          why: That would take two orthogonal outputs, at the two ends of one diameter.
      - text: Elle n'apprend rien du tout
        right: alike == 1
        belief: probe_changes_nothing
        why: "Les deux sorties diffèrent par plus qu'une phase globale : une base bien choisie le voit."
        en:
          text: It tells you nothing at all
          why: "The two outputs differ by more than a global phase: a well-chosen basis sees it."
      - text: Elle aide, sans certitude
        right: alike > 0.01 and alike < 0.99
        belief: always_random
        why: "C'est le cas quand les sorties ne sont ni opposées ni confondues sur la sphère. Place-les : ici, elles sont l'un ou l'autre."
        en:
          text: It helps, with no certainty
          why: "That holds when the outputs are neither opposite nor the same on the sphere. Place them: here they are one or the other."
    en:
      prompt: A box holds the gate `<<g>>` or the gate `<<k>>`. You send in |<<probe>>⟩, just once, then measure in the best basis. How good is this probe?
      explanation: The two outputs are <<first:ket>> and <<second:ket>>. If orthogonal, they settle it; if equal up to a global phase, they tell you nothing; in between, they give a clue.
  - id: wasted-call
    kind: line
    circuit: |
      x q[0]; => h q[0];
      rz(pi) q[0];
      h q[0];
      c = measure q;
    goal: text
    prompt: La porte `rz(pi)` joue la boîte, et le `h` sert à lire dans la base X. Ce circuit devrait donner 1 à coup sûr, et 0 si l'on retire la boîte. Quelle ligne faut-il changer ?
    explanation: |
      La sonde |1⟩ est sur l'axe de la rotation : elle n'y gagne qu'une phase globale. Il en faut une perpendiculaire à cet axe, comme |+⟩.
    en:
      prompt: The gate `rz(pi)` plays the box, and the `h` is there to read in the X basis. This circuit should give 1 for sure, and 0 if the box is taken out. Which line must change?
      explanation: The probe |1⟩ lies along the rotation's axis, and gains only a global phase. You need one perpendicular to that axis, such as |+⟩.
