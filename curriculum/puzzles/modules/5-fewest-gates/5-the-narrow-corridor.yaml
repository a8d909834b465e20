# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le couloir étroit
concept: |
  Trois qubits en ligne : q[0] – q[1] – q[2]. Seuls les voisins peuvent partager une porte, et ceux des bouts veulent échanger leurs places. Trois échanges entre voisins y arrivent, pour neuf CNOT. Il y en a un de trop.
en:
  title: The narrow corridor
  concept: |
    Three qubits in a line: q[0] – q[1] – q[2]. Only neighbours can share a gate, and the two at the ends want to change places. Three exchanges between neighbours will do it, for nine CNOTs. That is one too many.
exercises:
  - id: 5-5-a
    prompt: |
      Sur trois qubits, échange q[0] et q[2] en rendant q[1] inchangé, avec **huit `cx` au plus** et aucune autre porte. Chaque `cx` relie q[1] à l'un de ses voisins, dans le sens que tu veux. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Le problème est symétrique. Ta solution peut l'être aussi.
    hints:
      - |
        Si tu fais toujours la même chose à gauche et à droite, de quels coups disposes-tu ?
      - |
        Il y en a deux : les bouts s'ajoutent au milieu, ou le milieu s'ajoute aux bouts. Chacun coûte deux portes, et le répéter l'annule.
      - |
        Alterne les deux coups. Après les deux premiers, (a, b, c) est devenu (b ⊕ c, a ⊕ b ⊕ c, a ⊕ b).
    starter: |
      qubit[3] q;

      ___ swap q[0], q[1];
      ___ swap q[1], q[2];
      ___ swap q[0], q[1];
    solution: |
      for int round in [1:2] {
        cx q[0], q[1];
        cx q[2], q[1];
        cx q[1], q[0];
        cx q[1], q[2];
      }
    explanation: |
      Un premier tour de boucle donne (b ⊕ c, a ⊕ b ⊕ c, a ⊕ b). Au second, le milieu retrouve b, puis l'efface des deux bouts : il reste (c, b, a).
    why_it_works: |
      Les deux lettres se croisent dans le qubit du milieu, additionnées, au lieu d'y passer chacune à son tour. Une recherche parmi tous les circuits montre que sept portes ne suffisent pas.
    other_solutions:
      - |
        for int round in [1:2] {
          cx q[1], q[0];
          cx q[1], q[2];
          cx q[0], q[1];
          cx q[2], q[1];
        }
    wrong_answers:
      - misconception: middle-qubit-is-empty
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          cx q[2], q[1];
          cx q[1], q[0];
          cx q[1], q[2];
          cx q[0], q[1];
          cx q[2], q[1];
        message: |
          Ton circuit n'est juste que si q[1] vaut 0. Sinon, sa valeur reste ajoutée aux deux bouts.
        en:
          message: |
            Your circuit is right only if q[1] is 0. Otherwise its value stays added to both ends.
      - note: Joins the two ends directly.
        diagnosis: rule
        circuit: |
          cx q[0], q[2];
          cx q[2], q[0];
          cx q[0], q[2];
    criteria:
      qubits: 3
      unitary: swap q[0], q[2];
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [cx]
        max_gates: {cx: 8}
        coupling: [[0, 1], [1, 2]]
    en:
      prompt: |
        On three qubits, exchange q[0] and q[2] and return q[1] unchanged, with **eight `cx` gates at most** and no other gate. Each `cx` joins q[1] to one of its neighbours, either way round. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        The problem is symmetric. Your solution can be too.
      hints:
        - |
          If you always do the same thing on the left and on the right, which moves do you have?
        - |
          There are two: the ends are added to the middle, or the middle is added to the ends. Each costs two gates, and repeating it undoes it.
        - |
          Alternate the two moves. After the first two, (a, b, c) has become (b ⊕ c, a ⊕ b ⊕ c, a ⊕ b).
      explanation: |
        One turn of the loop gives (b ⊕ c, a ⊕ b ⊕ c, a ⊕ b). In the second, the middle gets b back and then erases it from both ends, which leaves (c, b, a).
      why_it_works: |
        The two letters pass each other in the middle qubit, added together, instead of taking turns. A search through all circuits shows that seven gates are not enough.
skills:
  - id: route-on-a-line
    title: Faire circuler des bits sur une ligne
    en: {title: Routing bits along a line}
questions:
  - id: naive-cost
    kind: number
    draw: {n: 3..22}
    key: 3*(2*n - 3)
    prompt: |
      Sur une ligne de <<n>> qubits, tu échanges les deux bouts par des échanges entre voisins, à trois CNOT chacun, et les autres retrouvent leur place. Combien de CNOT faut-il au moins, sans autre simplification ?
    explanation: |
      Un bout traverse la ligne en <<n - 1>> échanges, et l'autre, déjà avancé d'un pas, en <<n - 2>>. À trois portes chacun, cela fait <<key>>.
    en:
      prompt: |
        On a line of <<n>> qubits, you exchange the two ends by exchanges between neighbours, at three CNOTs each, and the others end where they began. What is the least number of CNOTs, with no other simplification?
      explanation: |
        One end crosses the line in <<n - 1>> exchanges, and the other, already one step along, in <<n - 2>>. At three gates each, that makes <<key>>.
