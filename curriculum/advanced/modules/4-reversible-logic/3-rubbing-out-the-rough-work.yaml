# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Effacer son brouillon
concept: |
  Un long calcul demande un brouillon. Pour obtenir le ET de trois bits avec des `ccx`, on range d'abord le ET des deux premiers dans un **qubit auxiliaire**, qui part de 0. Un second `ccx` combine ce résultat avec le troisième bit.

  Un ordinateur classique s'arrêterait là. Ici, ce serait une faute. Si les entrées sont en superposition, l'auxiliaire reste **intriqué** avec elles : il garde une trace de leur valeur. Or deux amplitudes ne peuvent s'additionner ou s'annuler que si elles aboutissent au même état de *tous* les qubits. Un brouillon qui vaut 0 d'un côté et 1 de l'autre empêche l'interférence, même si personne ne le lit. Et sans interférence, plus d'algorithme quantique. La [trace partielle](lesson:maths/6-4) le montre par le calcul.

  Remettre l'auxiliaire à 0 de force, avec l'instruction `reset`, ne répare rien : cela revient à le mesurer. Il faut **décalculer**, c'est-à-dire défaire le calcul avec des portes :

  1. calcule les résultats intermédiaires dans les auxiliaires ;
  2. inverse la cible d'après ces résultats ;
  3. défais l'étape 1, de sa dernière porte à sa première.

  Comme `x`, `cx` et `ccx` sont leurs propres inverses, l'étape 3 est l'étape 1 recopiée à l'envers. L'ordre compte : pour effacer un résultat, il faut que les valeurs qui ont servi à le calculer soient encore là.

  À la fin, la cible garde la réponse, et les auxiliaires valent 0 quelle que soit l'entrée. Ils ne trahissent plus rien et peuvent resservir.
example_circuit: |
  qubit[5] q;
  bit[1] c;
  // fr: Entrées : q[0] dans |+⟩, q[1] et q[2] à 1
  // en: Inputs: q[0] in |+⟩, q[1] and q[2] at 1
  h q[0];
  x q[1];
  x q[2];
  // fr: Cible dans |−⟩ : l'inverser change le signe
  // en: Target in |−⟩: flipping it changes the sign
  x q[3];
  h q[3];
  // fr: Calculer dans l'auxiliaire q[4], utiliser, décalculer
  // en: Compute into the ancilla q[4], use, uncompute
  ccx q[0], q[1], q[4];
  ccx q[4], q[2], q[3];
  ccx q[0], q[1], q[4];
  h q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple. Le ET des trois entrées vaut 1 quand q[0] vaut 1. La cible étant dans |−⟩, ce terme change de signe : q[0] passe de |+⟩ à |−⟩. Le dernier `h` fait interférer ses deux amplitudes, et tu lis `1` dans 100 % des tirs.
promises:
  probabilities: {"1": 1}
explore: |
  Supprime le dernier `ccx`, qui ne change pourtant que l'auxiliaire : q[0] donne maintenant 0 ou 1 à pile ou face. Mets `reset q[4];` à sa place : l'interférence revient-elle ?
en:
  title: Rubbing out the rough work
  concept: |
    A long calculation needs rough paper. To get the AND of three bits from `ccx` gates, we first store the AND of the first two in an **ancilla**, a spare qubit that starts at 0. A second `ccx` combines that result with the third bit.

    A classical computer would stop there. Here that would be a mistake. If the inputs are in superposition, the ancilla stays **entangled** with them: it keeps a trace of their value. But two amplitudes can add up or cancel only if they end on the same state of *all* the qubits. Rough work that is 0 on one side and 1 on the other prevents interference, even if nobody reads it. And without interference there is no quantum algorithm. The [partial trace](lesson:maths/6-4) shows this by calculation.

    Forcing the ancilla back to 0 with the `reset` instruction mends nothing: it amounts to measuring it. You have to **uncompute**, that is, undo the calculation with gates:

    1. compute the intermediate results into the ancillas;
    2. flip the target according to those results;
    3. undo step 1, from its last gate to its first.

    As `x`, `cx` and `ccx` are their own inverses, step 3 is step 1 copied backwards. The order matters: to erase a result, the values it was computed from must still be there.

    In the end the target keeps the answer, and the ancillas are 0 whatever the input. They no longer give anything away, and can be used again.
  what_to_observe: |
    Run the example. The AND of the three inputs is 1 when q[0] is 1. As the target is in |−⟩, that term changes sign: q[0] goes from |+⟩ to |−⟩. The last `h` makes its two amplitudes interfere, and you read `1` in 100% of the shots.
  explore: |
    Delete the last `ccx`, though all it changes is the ancilla: q[0] now gives 0 or 1 like a coin toss. Put `reset q[4];` in its place: does the interference come back?
exercises:
  - id: 4-3-a
    prompt: |
      Construis le ET de quatre bits. Sur 7 qubits, inverse q[4] quand q[0], q[1], q[2] et q[3] valent tous 1 ; ces quatre entrées doivent finir comme elles ont commencé. Les auxiliaires q[5] et q[6] partent de 0 et doivent revenir à 0. Aucune porte ne peut agir sur plus de 3 qubits, contrôles compris ; une porte à toi est jugée sur son contenu.

      Ton circuit est essayé sur toutes les valeurs de départ de q[0] à q[4], superpositions comprises : ni mesure ni `reset` en cours de route, pas de phase relative.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Calcule, inverse la cible, puis décalcule dans l'ordre inverse.
    hints:
      - |
        Un `ccx` ne combine que deux bits. Quels résultats intermédiaires ranger dans q[5] et q[6] ?
      - |
        Range le ET de q[0] et q[1] dans q[5], puis le ET de q[5] et q[2] dans q[6]. Il ne reste alors que deux bits à combiner.
      - |
        Il faut cinq `ccx`. Le troisième est `ccx q[6], q[3], q[4];`. Les deux derniers répètent les deux premiers, en effaçant q[6] avant q[5].
    starter: |
      qubit[7] q;
      ___ // fr: Entrées : q[0] à q[3]. Cible : q[4]. Auxiliaires : q[5] et q[6].
      ___ // en: Inputs: q[0] to q[3]. Target: q[4]. Ancillas: q[5] and q[6].
    solution: |
      ccx q[0], q[1], q[5];
      ccx q[5], q[2], q[6];
      ccx q[6], q[3], q[4];
      ccx q[5], q[2], q[6];
      ccx q[0], q[1], q[5];
    explanation: |
      q[5] reçoit le ET des deux premières entrées, puis q[6] celui des trois premières. Le `ccx` central y joint q[3] et inverse la cible. On efface ensuite q[6], tant que q[5] contient encore la valeur qui a servi à le calculer, et enfin q[5].
    why_it_works: |
      Les auxiliaires finissent à 0 pour toutes les entrées : ils n'en gardent aucune trace. Vu de l'extérieur, ton circuit est exactement un `ctrl(4) @ x`, et il laisse les amplitudes libres d'interférer.
    other_solutions:
      - |
        gate pairs x0, x1, x2, x3, low, high {
          ccx x0, x1, low;
          ccx x2, x3, high;
        }
        pairs q[0], q[1], q[2], q[3], q[5], q[6];
        ccx q[5], q[6], q[4];
        pairs q[0], q[1], q[2], q[3], q[5], q[6];
    wrong_answers:
      - note: Uncomputes in the order of the computation.
        diagnosis: gate_order
        circuit: |
          ccx q[0], q[1], q[5];
          ccx q[5], q[2], q[6];
          ccx q[6], q[3], q[4];
          ccx q[0], q[1], q[5];
          ccx q[5], q[2], q[6];
      - note: One ancilla is left dirty.
        diagnosis: missing_gate
        circuit: |
          ccx q[0], q[1], q[5];
          ccx q[5], q[2], q[6];
          ccx q[6], q[3], q[4];
          ccx q[5], q[2], q[6];
      - note: "Cheat: one built-in gate does it all."
        diagnosis: rule
        circuit: |
          ctrl(4) @ x q[0], q[1], q[2], q[3], q[4];
      - note: "Cheat: resets the ancillas."
        diagnosis: early_measurement
        misconception: reset-uncomputes
        message: |
          Les qubits auxiliaires finissent à 0, mais leur contenu est jeté au lieu d'être défait. Il dépendait des entrées : le jeter revient à le mesurer, et détruit leurs superpositions.
        en:
          message: |
            The ancillas end at 0, but what they held is thrown away, not undone. It depended on the inputs: throwing it away amounts to measuring it, and destroys their superpositions.
        circuit: |
          ccx q[0], q[1], q[5];
          ccx q[5], q[2], q[6];
          ccx q[6], q[3], q[4];
          reset q[5];
          reset q[6];
    criteria:
      qubits: 7
      ancillas: [5, 6]
      truth_table:
        inputs: [0, 1, 2, 3, 4]
        outputs: [4]
        rows:
          "00000": "0"
          "00001": "0"
          "00010": "0"
          "00011": "0"
          "00100": "0"
          "00101": "0"
          "00110": "0"
          "00111": "0"
          "01000": "0"
          "01001": "0"
          "01010": "0"
          "01011": "0"
          "01100": "0"
          "01101": "0"
          "01110": "0"
          "01111": "1"
          "10000": "1"
          "10001": "1"
          "10010": "1"
          "10011": "1"
          "10100": "1"
          "10101": "1"
          "10110": "1"
          "10111": "1"
          "11000": "1"
          "11001": "1"
          "11010": "1"
          "11011": "1"
          "11100": "1"
          "11101": "1"
          "11110": "1"
          "11111": "0"
      rules: {max_gate_qubits: 3, measure_last: true, no_reset: true}
    en:
      prompt: |
        Build the AND of four bits. On 7 qubits, flip q[4] when q[0], q[1], q[2] and q[3] are all 1; those four inputs must end as they started. The ancillas q[5] and q[6] start at 0 and must return to 0. No gate may act on more than 3 qubits, controls included; a gate of your own is judged by its contents.

        Your circuit is tried on every starting value of q[0] to q[4], superpositions included: no measurement or `reset` along the way, no relative phase.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Compute, flip the target, then uncompute in reverse order.
      hints:
        - |
          A `ccx` combines only two bits. Which intermediate results could you store in q[5] and q[6]?
        - |
          Store the AND of q[0] and q[1] in q[5], then the AND of q[5] and q[2] in q[6]. That leaves only two bits to combine.
        - |
          You need five `ccx` gates. The third is `ccx q[6], q[3], q[4];`. The last two repeat the first two, erasing q[6] before q[5].
      explanation: |
        q[5] receives the AND of the first two inputs, then q[6] that of the first three. The middle `ccx` brings in q[3] and flips the target. We then erase q[6], while q[5] still holds the value it was computed from, and finally q[5].
      why_it_works: |
        The ancillas end at 0 for every input, so they keep no trace of it. Seen from outside, your circuit is exactly a `ctrl(4) @ x`, and it leaves the amplitudes free to interfere.
skills:
  - id: uncomputing
    title: Décalculer les qubits auxiliaires
    en:
      title: Uncomputing ancillas
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      La cible `q[3]` est dans |−⟩ : l'inverser change le signe du terme. Quelle est la probabilité de chaque résultat ?
    explanation: La cible n'est inversée que dans le terme où `q[0]` vaut 1. L'auxiliaire étant revenu à 0, `q[0]` est dans |−⟩, et le dernier `h` donne toujours 1.
    en:
      prompt: The target `q[3]` is in |−⟩, so flipping it changes the sign of the term. What is the probability of each result?
      explanation: The target is flipped only in the term where `q[0]` is 1. As the ancilla is back at 0, `q[0]` is in |−⟩, and the last `h` always gives 1.
  - id: what-is-left-behind
    kind: number
    quantity: probability
    draw:
      angle: [pi/6, pi/3, pi/2, 2*pi/3]
      ending: [{last: "cx q[0], q[1]", clean: 1}, {last: "x q[1]", clean: 0}]
      turn: [pi/6, pi/3, 2*pi/3]
    circuit: |
      qubit[2] q;
      bit[1] c;
      ry(<<angle>>) q[0];
      cx q[0], q[1];
      <<last>>;
      ry(<<turn>>) q[0];
      c[0] = measure q[0];
    key: prob(0)
    prompt: L'auxiliaire `q[1]` reçoit la valeur de `q[0]`, puis une porte tente de l'effacer. Avec quelle probabilité lis-tu 0 ? Tu peux garder trois décimales.
    explanation: |
      Un second `cx` efface l'auxiliaire : les deux rotations s'ajoutent alors, et la probabilité est <<cos((angle + turn)/2)^2:decimal>>. Un `x` lui laisse une trace de `q[0]` : il faut alors traiter à part les cas 0 et 1, et additionner leurs probabilités, soit <<(1 + cos(angle)*cos(turn))/2:decimal>>. Ici, c'est <<key:decimal>>.
    slips:
      - answer: cos((angle + turn)/2)^2
        belief: ancillas_can_stay
        why: Ce serait juste avec un auxiliaire effacé. Ici, il distingue encore les deux termes, qui n'interfèrent plus.
        en:
          why: That would be right with the ancilla erased. Here it still tells the two terms apart, so they no longer interfere.
    en:
      prompt: The ancilla `q[1]` receives the value of `q[0]`, then a gate tries to erase it. With what probability do you read 0? You may keep three decimals.
      explanation: |
        A second `cx` erases the ancilla: the two rotations then add, and the probability is <<cos((angle + turn)/2)^2:decimal>>. An `x` leaves it with a trace of `q[0]`: you must then treat the cases 0 and 1 apart and add their probabilities, which gives <<(1 + cos(angle)*cos(turn))/2:decimal>>. Here it is <<key:decimal>>.
  - id: reset-instead
    kind: choice
    prompt: Un auxiliaire contient un résultat intermédiaire, qui dépend d'entrées en superposition. Pour gagner des portes, tu le remets à 0 avec `reset` au lieu de le décalculer. Que se passe-t-il ?
    explanation: |
      `reset` revient à mesurer l'auxiliaire, puis à le retourner s'il vaut 1. Les termes où il valait 0 ne peuvent plus interférer avec ceux où il valait 1.
    options:
      - text: Certains termes ne peuvent plus interférer
        right: true
        en:
          text: Some terms can no longer interfere
      - text: Rien ne change, puisqu'il finit bien à 0
        belief: reset_uncomputes
        why: "Sa valeur n'a pas été défaite : elle est partie dans l'environnement, comme lors d'une mesure."
        en:
          text: Nothing changes, since it does end at 0
          why: "Its value has not been undone: it has gone into the surroundings, as in a measurement."
      - text: Les entrées sont elles aussi remises à 0
        belief: entanglement_signals
        why: "`reset` n'agit que sur l'auxiliaire : lues tout de suite, les entrées gardent leurs probabilités."
        en:
          text: The inputs are put back to 0 as well
          why: "`reset` acts on the ancilla alone: if read at once, the inputs keep their probabilities."
    en:
      prompt: An ancilla holds an intermediate result, which depends on inputs in superposition. To save gates, you put it back to 0 with `reset` instead of uncomputing it. What happens?
      explanation: |
        `reset` amounts to measuring the ancilla, then flipping it if it is 1. The terms where it was 0 can no longer interfere with those where it was 1.
  - id: badly-erased
    kind: line
    circuit: |
      cx q[0], q[3];
      cx q[1], q[3];
      cz q[3], q[2];
      cx q[1], q[3];
      cx q[3], q[0]; => cx q[0], q[3];
    goal: operator
    prompt: Ce circuit doit changer le signe quand `q[2]` vaut 1 et que `q[0]` et `q[1]` diffèrent, puis rendre l'auxiliaire `q[3]` à 0, sans changer les entrées. Quelle ligne est fautive ?
    explanation: Décalculer, c'est reprendre les portes dans l'ordre inverse, pas échanger contrôle et cible. Ce dernier `cx` efface l'entrée `q[0]` au lieu de l'auxiliaire.
    en:
      prompt: This circuit should change the sign when `q[2]` is 1 and `q[0]` differs from `q[1]`, then hand the ancilla `q[3]` back at 0, with the inputs unchanged. Which line is at fault?
      explanation: Uncomputing takes the gates in reverse order; it does not exchange control and target. This last `cx` erases the input `q[0]` instead of the ancilla.
