# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Lire une phase
concept: |
  On te confie un qubit dont l'information est cachée dans la phase. Sur une vraie machine, pas de vecteur d'état à consulter, et une mesure directe ignore la phase. Comment la lire ?

  L'idée : **défaire la préparation avant de mesurer**. Toute porte a une inverse : `sdg` défait `s`, tandis que H, X et Z se défont elles-mêmes. Pour défaire plusieurs portes, commence par la dernière, comme tu enlèves tes chaussures avant tes chaussettes.

  Supposons que le qubit ait été préparé par H puis T, à partir de |0⟩ ou de |1⟩, et que tu doives trouver lequel. Dans les deux cas, une mesure directe donne pile ou face : les deux états ne diffèrent que par leur phase relative, π/4 pour l'un, un demi-tour de plus pour l'autre.

  Applique `tdg`, puis `h` : le qubit revient à son point de départ, |0⟩ ou |1⟩. L'interférence a changé la phase en un résultat certain, et un seul tir suffit. On dit qu'on a **mesuré dans une autre [base](lesson:maths/2-4)**.

  Pour te confier un tel qubit, il nous faut un peu de syntaxe. `gate` définit une nouvelle porte à partir d'autres :

  `gate prepare a { h a; s a; }`

  Ici, `prepare` est le nom choisi, et `a` représente le qubit qui la recevra. Cette définition n'exécute rien. C'est l'**appel** `prepare q[0];` qui applique H puis S à `q[0]`. Avec des accolades vides, `{ }`, la porte ne fait rien.

  Dans l'exercice, une telle porte sert de **boîte noire**. Tu vois ce qu'il y a entre ses accolades, et tu peux le modifier pour faire des essais. Mais à la vérification, ce contenu est remplacé tour à tour par chaque cas possible. Le même circuit doit réussir à chaque fois, sans savoir ce que la boîte contient.
example_circuit: |
  gate prepare a { h a; s a; }

  qubit[1] q;
  bit[1] c;

  prepare q[0];
  sdg q[0];
  h q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple : tu lis `0` dans 100 % des tirs, car `sdg` défait `s`, puis `h` défait `h`. Ajoute ensuite `x a;` juste après l'accolade ouvrante, pour partir de |1⟩, et relance : tu lis toujours `1`. Sans les lignes `sdg` et `h`, les deux états donneraient le même pile ou face.
explore: |
  Mets `h a; t a;` dans la boîte `mystery` et relance ta solution : la réponse n'est plus certaine. Essaie avec deux, trois, puis quatre `t`. Comment la probabilité de lire 1 suit-elle la phase ?
en:
  title: Reading a phase
  concept: |
    You are handed a qubit whose information is hidden in its phase. On a real machine there is no state vector to look at, and a direct measurement ignores the phase. How can you read it?

    The idea: **undo the preparation before you measure**. Every gate has an inverse: `sdg` undoes `s`, while H, X and Z undo themselves. To undo several gates, begin with the last, just as you take off your shoes before your socks.

    Suppose that the qubit was prepared by H then T, from either |0⟩ or |1⟩, and you must find out which. Either way, a direct measurement is a coin toss: the two states differ only in their relative phase, π/4 for one and half a turn more for the other.

    Apply `tdg`, then `h`: the qubit goes back to where it started, |0⟩ or |1⟩. Interference has turned the phase into a certain result, and one shot is enough. We say that we have **measured in another [basis](lesson:maths/2-4)**.

    To hand you such a qubit, we need a little syntax. `gate` defines a new gate out of others:

    `gate prepare a { h a; s a; }`

    Here `prepare` is the name we chose, and `a` stands for the qubit that it will be applied to. The definition runs nothing. It is the **call** `prepare q[0];` that applies H then S to `q[0]`. With empty braces, `{ }`, the gate does nothing.

    In the exercise, such a gate serves as a **black box**. You can see what is between its braces, and you may edit that to experiment. But when your answer is checked, those contents are replaced by each possible case in turn. The same circuit must succeed every time, without knowing what the box holds.
  what_to_observe: |
    Run the example: you read `0` in 100% of the shots, since `sdg` undoes `s`, then `h` undoes `h`. Then add `x a;` just after the opening brace, to start from |1⟩, and run it again: you always read `1`. Without the `sdg` and `h` lines, both states would give the same coin toss.
  explore: |
    Put `h a; t a;` in the `mystery` box and run your solution again: the answer is no longer certain. Try two, three, then four `t` gates. How does the probability of reading 1 follow the phase?
promises:
  probabilities: {"0": 1}
exercises:
  - id: 3-3-a
    prompt: |
      La boîte noire `mystery` prépare soit |+⟩, soit |−⟩. Démasque-la : ton circuit doit toujours donner `0` pour |+⟩, et toujours `1` pour |−⟩.

      Garde exactement un qubit et un bit, et mesure le qubit en dernier. Garde la définition de `mystery` et appelle-la une seule fois, avant toute autre opération sur le qubit. Appelle-la telle quelle.
    hint: |
      Pour reconnaître un état, défais sa préparation avant de mesurer.
    hints:
      - |
        Quelle porte prépare |+⟩ à partir de |0⟩, et |−⟩ à partir de |1⟩ ? Et laquelle la défait ?
      - |
        Il faut ramener |+⟩ à |0⟩ et |−⟩ à |1⟩ avec la même porte. Souviens-toi que H·H = I.
      - |
        Ajoute un H sur `q[0]` entre l'appel de `mystery` et la mesure, en dehors des accolades.
    starter: |
      // fr: La boîte noire. Ici elle prépare |+⟩ ; avec { x a; h a; } ce serait |−⟩.
      // en: The black box. Here it prepares |+⟩; with { x a; h a; } it would be |−⟩.
      gate mystery a { h a; }

      qubit[1] q;
      bit[1] c;

      mystery q[0];
      ___ // fr: Écris tes portes ici. // en: Write your gates here.
      ___
      ___ c = measure q;
    solution: |
      h q[0];  // |+⟩ → |0⟩, |−⟩ → |1⟩
      c = measure q;
    explanation: |
      Après `mystery q[0];`, le qubit est dans |+⟩ ou |−⟩, et une mesure directe donnerait 50/50 dans les deux cas. `h q[0];` fait interférer les deux termes : |+⟩ devient |0⟩ et |−⟩ devient |1⟩. La mesure révèle alors le signe à coup sûr.
    why_it_works: |
      Ton circuit change la phase relative en un résultat certain : |+⟩ se lit 0 et |−⟩ se lit 1. Il a réussi avec les deux contenus possibles de la boîte.
    en:
      prompt: |
        The black box `mystery` prepares either |+⟩ or |−⟩. Unmask it: your circuit must always give `0` for |+⟩, and always `1` for |−⟩.

        Keep exactly one qubit and one bit, and measure the qubit last. Keep the definition of `mystery` and call it just once, before any other operation on the qubit. Call it as it is.
      hint: |
        To recognise a state, undo its preparation before you measure.
      hints:
        - |
          Which gate prepares |+⟩ from |0⟩, and |−⟩ from |1⟩? And which gate undoes it?
        - |
          You need to take |+⟩ back to |0⟩ and |−⟩ back to |1⟩ with the same gate. Remember that H·H = I.
        - |
          Add an H on `q[0]` between the call to `mystery` and the measurement, outside the braces.
      explanation: |
        After `mystery q[0];` the qubit is in |+⟩ or |−⟩, and a direct measurement would give 50/50 either way. `h q[0];` makes the two terms interfere: |+⟩ becomes |0⟩ and |−⟩ becomes |1⟩. The measurement then reveals the sign for certain.
      why_it_works: |
        Your circuit turns the relative phase into a certain result: |+⟩ reads 0 and |−⟩ reads 1. It succeeded with both possible contents of the box.
    criteria:
      qubits: 1
      no_other_outcomes: true
      boxes:
        - {name: mystery, arguments: [a], role: input}
      cases:
        - {bodies: {mystery: "h a;"}, distribution: {"0": 1}}
        - {bodies: {mystery: "x a; h a;"}, distribution: {"1": 1}}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate mystery a { x a; h a; }
        qubit[1] q;
        bit[1] c;
        mystery q[0];
        ry(-pi/2) q[0];
        c = measure q;
    wrong_answers:
      - note: Read directly.
        diagnosis: missing_gate
        circuit: |
          c = measure q;
      - note: H comes after the reading.
        diagnosis: gate_after_measurement
        circuit: |
          c = measure q;
          h q[0];
      - note: H before the box.
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate mystery a { h a; }
          qubit[1] q;
          bit[1] c;
          h q[0];
          mystery q[0];
          c = measure q;
      - note: "Cheat: reads 0 without calling the box."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate mystery a { h a; }
          qubit[1] q;
          bit[1] c;
          c = measure q;
      - note: Changes the sign, which is still not read.
        diagnosis: wrong_gate
        misconception: measurement-sees-signs
        message: |
          Tu lis `0` ou `1` au hasard, quelle que soit la boîte. Une mesure ne voit pas les signes : il faut d'abord que les amplitudes interfèrent, pour que le signe devienne un résultat.
        en:
          message: |
            You read `0` or `1` at random, whatever the box. A measurement does not see signs: the amplitudes must first interfere, so that the sign becomes a result.
        circuit: |
          z q[0];
          c = measure q;
skills:
  - id: read-a-phase
    title: Changer une phase en résultat
    en:
      title: Turning a phase into a result
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Suis la phase porte après porte. Quelle est la probabilité de chaque résultat ?
    explanation: "L'appel applique H puis S. `sdg` défait S, puis H défait H : le qubit est revenu à |0⟩."
    en:
      prompt: Follow the phase gate by gate. What is the probability of each result?
      explanation: The call applies H then S. `sdg` undoes S, then H undoes H, and the qubit is back in |0⟩.
  - id: certain-or-not
    kind: choice
    draw:
      g: [s, sdg, z, t, tdg]
      n: [-3, -2, -1, 1, 2, 3, 4, 5, 6]
    let: {theta: n*pi/4}
    circuit: |
      h q[0];
      <<g>> q[0];
      rz(<<theta>>) q[0];
      h q[0];
      c = measure q;
    where: prob(0) == 1 or prob(1) == 1 or (prob(0) == 1/2 and n > -2)
    prompt: Que lit-on à la sortie de ce circuit ?
    explanation: |
      Additionne les deux phases. Le dernier H lit 0 si le total est nul, à un tour près, et 1 s'il fait un demi-tour ; un quart de tour donne 50/50. Ici, la probabilité de 0 vaut <<prob(0)>>.
    en:
      prompt: What does this circuit read?
      explanation: |
        Add the two phases. The last H reads 0 if the total is zero or a whole turn, and 1 if it is half a turn; a quarter turn gives 50/50. Here the probability of 0 is <<prob(0)>>.
    options:
      - text: "`0` à chacun des tirs"
        why: Les deux H ne se défont que si les phases entre eux se compensent.
        en:
          text: "`0` in every single shot"
          why: The two H gates undo each other only if the phases between them cancel.
        right: prob(0) == 1
        belief: phase_is_invisible
      - text: "`1` à chacun des tirs"
        why: Il faudrait deux flèches exactement opposées avant le dernier H.
        en:
          text: "`1` in every single shot"
          why: That would need two exactly opposite arrows before the last H.
        right: prob(1) == 1
        belief: any_phase_flips
      - text: "`0` ou `1`, au hasard"
        why: |
          H ne tire pas au sort. Quand les flèches sont alignées ou opposées, un des résultats s'annule.
        en:
          text: "`0` or `1`, at random"
          why: H draws no lots. When the arrows are aligned or opposite, one of the results cancels.
        right: prob(0) == 1/2
        belief: h_randomises
  - id: faulty-undoing
    kind: line
    draw:
      fault:
        - {first: t, second: "ry(-pi/3)"}
        - {first: tdg, second: "ry(pi/3)"}
        - {first: sdg, second: "ry(-pi/3)"}
    goal: text
    circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate prepare a { ry(pi/3) a; t a; }
      qubit[1] q;
      prepare q[0];
      <<first>> q[0]; => tdg q[0];
      <<second>> q[0]; => ry(-pi/3) q[0];
    prompt: Les deux dernières lignes devraient défaire la porte `prepare`. Laquelle est fautive ?
    explanation: |
      On commence par la dernière porte : `tdg` défait `t`. Puis RY se défait avec l'angle opposé.
    en:
      prompt: The last two lines should undo the `prepare` gate. Which one is at fault?
      explanation: "Begin with the last gate: `tdg` undoes `t`. Then RY is undone by the opposite angle."
