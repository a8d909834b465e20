# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: La diffusion et la recherche de Grover
concept: |
  L'oracle a marqué la bonne réponse d'un signe moins. Pour changer ce signe en probabilité, voici l'**opérateur de diffusion**. Il remplace chaque amplitude par sa **symétrique par rapport à la moyenne** de toutes les amplitudes :

  nouvelle amplitude = 2 × moyenne − ancienne amplitude

  Essaie avec quatre qubits. Après l'oracle, quinze amplitudes valent 1/4, et la marquée −1/4. Leur moyenne est 7/32. Les quinze descendent à 7/16 − 1/4 = 3/16 ; la marquée, très en dessous de la moyenne, rebondit à 7/16 + 1/4 = 11/16.

  La diffusion se construit sans connaître cette réponse :

  1. H sur tous les qubits. Comme au module 6, l'amplitude de l'état où tout vaut 0 recueille la moyenne, à un facteur près.
  2. Marque cet état, comme le ferait un [oracle de phase](lesson:7-1).
  3. H sur tous les qubits, pour revenir.

  La moyenne a changé de signe, mais pas les écarts à la moyenne : c'est notre symétrie, à un signe global près.

  L'**algorithme de Grover** prépare la superposition uniforme, répète le **tour** « oracle, puis diffusion », et mesure. Avec nos seize possibilités, la probabilité de lire la bonne réponse vaut :

  - 47,3 % après un tour ;
  - 90,8 % après deux tours ;
  - 96,1 % après trois tours ;
  - 58,2 % après quatre tours.

  Il faut donc savoir s'arrêter : comme une aiguille qui tourne à pas réguliers, l'état s'approche de la réponse, puis la dépasse.

  Pour une seule bonne réponse parmi N, le bon nombre de tours est (π/4)√N, arrondi à l'entier inférieur. Parmi un million de combinaisons, cela fait 785 appels à l'oracle, contre 500 000 essais en moyenne pour un programme ordinaire. Tout le gain vient de l'interférence, qui affaiblit les mauvaises réponses et renforce la bonne.
example_circuit: |
  // fr: Marque 10 : x1 vaut 1 et x0 vaut 0.
  // en: Marks 10: x1 is 1 and x0 is 0.
  gate oracle x0, x1 { x x0; cz x0, x1; x x0; }

  qubit[2] q;
  bit[2] c;

  h q;
  oracle q[0], q[1];

  // fr: La diffusion
  // en: The diffusion
  h q;
  x q;
  cz q[0], q[1];
  x q;
  h q;

  c = measure q;
figure: reflections
what_to_observe: |
  Lance l'exemple, une recherche parmi quatre possibilités : tu lis `10`, la combinaison marquée, dans 100 % des tirs, après un seul appel. Retire les deux `x x0;` de l'oracle pour qu'il marque `11`, et relance : la même diffusion trouve la nouvelle réponse.
explore: |
  Lance ta recherche avec un troisième tour, et regarde la probabilité retomber. Reviens à deux tours et essaie le simulateur bruité (`noisy`) : la bonne réponse domine-t-elle encore ? Avec un compte IBM Quantum et un peu de quota, tu peux finir ce cours sur un vrai processeur.
en:
  title: Diffusion and Grover's search
  concept: |
    The oracle has marked the right answer with a minus sign. To turn that sign into probability, here is the **diffusion operator**. It replaces each amplitude with its **reflection about the average** of all the amplitudes:

    new amplitude = 2 × average − old amplitude

    Try it with four qubits. After the oracle, fifteen amplitudes are 1/4, and the marked one is −1/4. Their average is 7/32. The fifteen drop to 7/16 − 1/4 = 3/16; the marked one, far below the average, bounces up to 7/16 + 1/4 = 11/16.

    The diffusion is built without knowing that answer:

    1. H on every qubit. As in module 6, the amplitude of the state where everything is 0 collects the average, up to a factor.
    2. Mark that state, as a [phase oracle](lesson:7-1) would.
    3. H on every qubit, to come back.

    The average has changed sign, but the differences from it have not: that is our reflection, up to a global sign.

    **Grover's algorithm** prepares the uniform superposition, repeats the **round** "oracle, then diffusion", and measures. With our sixteen possibilities, the probability of reading the right answer is:

    - 47.3% after one round;
    - 90.8% after two rounds;
    - 96.1% after three rounds;
    - 58.2% after four rounds.

    So you must know when to stop: like a needle turning in regular steps, the state approaches the answer, then overshoots it.

    For a single right answer among N, the right number of rounds is (π/4)√N, rounded down. Among a million combinations, that is 785 calls to the oracle, against 500,000 tries on average for an ordinary program. The whole gain comes from interference, which weakens the wrong answers and strengthens the right one.
  what_to_observe: |
    Run the example, a search among four possibilities: you read `10`, the marked combination, in 100% of the shots, after a single call. Remove both `x x0;` from the oracle so that it marks `11`, and run it again: the same diffusion finds the new answer.
  explore: |
    Run your search with a third round, and watch the probability fall. Go back to two rounds and try the noisy simulator (`noisy`): does the right answer still stand out? With an IBM Quantum account and a little quota, you can finish this course on a real processor.
promises:
  probabilities: {"10": 1}
exercises:
  - id: 7-2-a
    prompt: |
      La boîte noire `oracle` marque l'une des huit combinaisons de trois bits. Trouve-la : ton circuit doit la donner avec une probabilité d'au moins 94 %, quelle qu'elle soit. Les huit oracles seront essayés.

      Garde exactement trois qubits et trois bits, et termine en mesurant les trois qubits, chacun dans son bit, sans calcul sur ces bits ni mesure en cours de route : `c[0]` correspond à `x0`, et `c[2]` à `x2`. Garde la définition d'`oracle` et appelle-le au moins une fois et au plus deux, sans modificateur.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Combien de tours faut-il pour huit possibilités ? Et quel état la diffusion doit-elle marquer, sur trois qubits ?
    hints:
      - |
        Combien de tours faut-il pour dépasser 94 % ? Et quelle porte de la diffusion doit changer quand on passe de deux à trois qubits ?
      - |
        Prépare la superposition uniforme une seule fois, puis fais deux tours complets. La diffusion est celle de l'exemple, avec CCZ à la place de CZ.
      - |
        Commence par `h q;`. Écris ensuite deux fois ce bloc : l'appel de l'oracle, `h q;`, `x q;`, CCZ, `x q;`, `h q;`. Termine par la mesure.
    starter: |
      // fr: La boîte noire. Ici elle marque 101.
      // en: The black box. Here it marks 101.
      gate oracle x0, x1, x2 { x x1; ctrl(2) @ z x0, x1, x2; x x1; }

      qubit[3] q;
      bit[3] c;

      ___ // fr: Prépare la superposition uniforme.
      ___ // en: Prepare the uniform superposition.
      ___
      ___ oracle q[0], q[1], q[2];
      ___
      ___ // fr: Écris la suite ici. // en: Write the rest here.

      c = measure q;
    solution: |
      h q;

      // fr: Premier tour
      // en: First round
      oracle q[0], q[1], q[2];
      h q;
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      h q;

      // fr: Second tour
      // en: Second round
      oracle q[0], q[1], q[2];
      h q;
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      h q;
    explanation: |
      Après `h q;`, les huit amplitudes valent 0,354. Au signe global près, le premier tour porte l'amplitude marquée à 0,884 et abaisse les autres à 0,177. Le second la porte à 0,972, et les autres ne valent plus que −0,088. La probabilité de succès est 0,972², soit environ 94,5 %. Seul l'oracle dépend de la réponse : le reste du circuit sert donc pour les huit.
    why_it_works: |
      Chaque appel marque la réponse d'un signe, et l'interférence change ce signe en amplitude. Deux appels te donnent au moins 94 % de réussite, quand un programme ordinaire, avec deux essais puis un pari, n'a que trois chances sur huit.
    en:
      prompt: |
        The black box `oracle` marks one of the eight three-bit combinations. Find it: your circuit must give it with a probability of at least 94%, whichever it is. All eight oracles will be tried.

        Keep exactly three qubits and three bits, and end by measuring all three qubits, each into its own bit, with no arithmetic on those bits and no measurement along the way: `c[0]` goes with `x0`, and `c[2]` with `x2`. Keep the definition of `oracle` and call it at least once and at most twice, with no modifier.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        How many rounds do eight possibilities take? And which state must the diffusion mark, on three qubits?
      hints:
        - |
          How many rounds does it take to pass 94%? And which gate of the diffusion must change when you go from two qubits to three?
        - |
          Prepare the uniform superposition just once, then do two full rounds. The diffusion is the example's, with CCZ in place of CZ.
        - |
          Begin with `h q;`. Then write this block twice: the call to the oracle, `h q;`, `x q;`, CCZ, `x q;`, `h q;`. End with the measurement.
      explanation: |
        After `h q;`, all eight amplitudes are 0.354. Up to a global sign, the first round raises the marked amplitude to 0.884 and lowers the others to 0.177. The second raises it to 0.972, and the others are only −0.088. The probability of success is 0.972², about 94.5%. Only the oracle depends on the answer, so the rest of the circuit serves for all eight.
      why_it_works: |
        Each call marks the answer with a sign, and interference turns that sign into amplitude. Two calls give you at least 94% success, where an ordinary program, with two tries and then a guess, has only three chances in eight.
    criteria:
      qubits: 3
      boxes:
        - {name: oracle, arguments: [x0, x1, x2], max_calls: 2}
      rules: {measure_last: true, direct_readout: true}
      cases:
        - bodies: {oracle: "ctrl(2) @ z x0, x1, x2;"}
          accepted_outcomes: {bitstrings: ["111"], min_probability: 0.94}
        - bodies: {oracle: "x x0; ctrl(2) @ z x0, x1, x2; x x0;"}
          accepted_outcomes: {bitstrings: ["110"], min_probability: 0.94}
        - bodies: {oracle: "x x1; ctrl(2) @ z x0, x1, x2; x x1;"}
          accepted_outcomes: {bitstrings: ["101"], min_probability: 0.94}
        - bodies: {oracle: "x x0; x x1; ctrl(2) @ z x0, x1, x2; x x0; x x1;"}
          accepted_outcomes: {bitstrings: ["100"], min_probability: 0.94}
        - bodies: {oracle: "x x2; ctrl(2) @ z x0, x1, x2; x x2;"}
          accepted_outcomes: {bitstrings: ["011"], min_probability: 0.94}
        - bodies: {oracle: "x x0; x x2; ctrl(2) @ z x0, x1, x2; x x0; x x2;"}
          accepted_outcomes: {bitstrings: ["010"], min_probability: 0.94}
        - bodies: {oracle: "x x1; x x2; ctrl(2) @ z x0, x1, x2; x x1; x x2;"}
          accepted_outcomes: {bitstrings: ["001"], min_probability: 0.94}
        - bodies: {oracle: "x x0; x x1; x x2; ctrl(2) @ z x0, x1, x2; x x0; x x1; x x2;"}
          accepted_outcomes: {bitstrings: ["000"], min_probability: 0.94}
    other_solutions:
      - |
        h q;
        for int i in [1:2] { oracle q[0], q[1], q[2]; ry(pi/2) q; h q[2]; ccx q[0], q[1], q[2]; h q[2]; ry(-pi/2) q; }
    wrong_answers:
      - note: One round.
        diagnosis: iterations
        circuit: |
          h q;
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
      - note: Three rounds.
        diagnosis: rule
        circuit: |
          h q;
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
      - note: No superposition to start from.
        diagnosis: missing_gate
        circuit: |
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
          oracle q[0], q[1], q[2];
          h q;
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          h q;
      - note: "Cheat: the starter's item written in."
        diagnosis: mismatch
        circuit: |
          oracle q[0], q[1], q[2];
          x q[0];
          x q[2];
      - note: The oracle alone, on a superposition.
        diagnosis: missing_gate
        misconception: every-answer-is-read
        message: |
          Les huit résultats restent aussi probables les uns que les autres. L'oracle ne change qu'un signe, qu'une mesure ne voit pas : c'est l'interférence qui doit faire grandir l'amplitude marquée.
        en:
          message: |
            All eight results stay equally likely. The oracle changes only a sign, which a measurement does not see: it is interference that must make the marked amplitude grow.
        circuit: |
          h q;
          oracle q[0], q[1], q[2];
skills:
  - id: diffusion
    title: Calculer une symétrie par rapport à la moyenne
    en:
      title: Reflecting amplitudes about their average
  - id: grover-rounds
    title: Choisir le nombre de tours de Grover
    en:
      title: Choosing the number of Grover rounds
questions:
  - id: predict
    kind: number
    quantity: probability
    before: true
    circuit: example
    key: prob(10)
    prompt: |
      Ce circuit fait un tour de Grover sur deux qubits, et son oracle marque `10`. Quelle est la probabilité de lire `10` ?
    explanation: |
      Après l'oracle, trois amplitudes valent 1/2 et la marquée −1/2 : la moyenne est 1/4. La marquée devient 2 × 1/4 + 1/2 = 1, et les autres 0.
    en:
      prompt: |
        This circuit does one Grover round on two qubits, and its oracle marks `10`. What is the probability of reading `10`?
      explanation: |
        After the oracle, three amplitudes are 1/2 and the marked one is −1/2, so the average is 1/4. The marked one becomes 2 × 1/4 + 1/2 = 1, and the others 0.
    slips:
      - answer: 1/4
        belief: sign_is_irrelevant
        why: |
          C'est la probabilité avant la diffusion. Celle-ci change le signe en une différence de taille.
        en:
          why: |
            That is the probability before the diffusion, which turns the sign into a difference in size.
  - id: reflect
    kind: number
    draw:
      n: [6, 8, 10, 12]
      k: [-3, -2, -1, 2, 3]
    let: {average: 1/n, old: k/n}
    key: 2*average - old
    prompt: |
      Les amplitudes d'un registre ont pour moyenne <<average>>, et l'une d'elles vaut <<old>>. Que devient-elle par la symétrie par rapport à la moyenne, celle de la diffusion de Grover ?
    explanation: |
      Elle passe de l'autre côté de la moyenne, à la même distance : 2 × <<average>> − (<<old>>) = <<key>>.
    en:
      prompt: |
        A register's amplitudes have the average <<average>>, and one of them is <<old>>. What does it become under the reflection about the average, as in Grover's diffusion?
      explanation: |
        It crosses to the other side of the average, at the same distance: 2 × <<average>> − (<<old>>) = <<key>>.
    slips:
      - answer: -old
        belief: reflects_about_zero
        why: C'est la symétrique par rapport à zéro. Le miroir est placé à la moyenne.
        en:
          why: That is the reflection about zero. The mirror stands at the average.
      - answer: average - old
        belief: missing_factor
        why: C'est l'écart à la moyenne. Il reste à le reporter de l'autre côté de celle-ci.
        en:
          why: That is the gap to the average. You still have to add it on the other side.
  - id: twice-as-long
    kind: choice
    skill: grover-rounds
    draw: {n: [8, 10, 12]}
    let: {rounds: floor(pi/4*sqrt(2^n))}
    prompt: |
      Pour une bonne réponse parmi <<2^n>>, Grover réussit presque à coup sûr en <<rounds>> tours. Par prudence, tu en fais <<2*rounds>>. Que devient la probabilité de réussir ?
    explanation: |
      L'état tourne à pas réguliers. Un quart de tour l'amène sur la réponse ; un second l'en éloigne tout autant.
    en:
      prompt: |
        With one right answer among <<2^n>>, Grover almost surely succeeds in <<rounds>> rounds. To be safe, you do <<2*rounds>>. What happens to the probability of success?
      explanation: |
        The state turns in regular steps. A quarter turn brings it to the answer, and a second takes it just as far away.
    options:
      - text: Elle retombe presque à zéro
        en:
          text: It falls back almost to zero
        right: true
      - text: Elle se rapproche encore de 1
        why: "Les tours n'accumulent pas des chances : ils font tourner l'état, qui dépasse la réponse."
        en:
          text: It gets closer still to 1
          why: Rounds do not pile up chances. They turn the state, which overshoots the answer.
        belief: more_rounds_are_better
      - text: Elle reste à peu près la même
        why: "Rien n'arrête l'état sur la réponse : chaque tour le déplace du même angle."
        en:
          text: It stays at about the same level
          why: "Nothing holds the state at the answer: each round moves it by the same angle."
        belief: search_stops_itself
