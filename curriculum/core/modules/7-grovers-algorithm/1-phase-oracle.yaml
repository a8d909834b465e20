# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: L'oracle de phase
concept: |
  Imagine un cadenas à trois bits : huit combinaisons, dont une seule ouvre. Vérifier une combinaison est facile ; trouver la bonne oblige à les essayer une à une. L'algorithme de **Grover** accélère ce genre de recherche avec deux outils. Voici le premier, celui qui joue le rôle du cadenas.

  Un **oracle de phase** change le signe de l'état de base recherché, dit **marqué**, et laisse tous les autres intacts. Au module 6, tu obtenais de tels signes par retour de phase, avec un qubit de sortie dans |−⟩. Ici, on les inscrit directement, sans qubit supplémentaire.

  Tu connais déjà deux oracles de phase : CZ marque `11`, et CCZ marque `111`. Comment marquer une autre combinaison ? Pense à la [méthode en trois temps](lesson:5-2), transformer, agir, défaire : le terme visé doit se trouver dans la bonne case au moment où le signe change. L'exemple le fait sur deux qubits. Suis-y chacun des quatre états de base, et trouve celui qu'il marque.

  Au module 5, tu préparais un *état*, à partir de |000⟩. Un oracle est une *opération* : Grover l'appellera plusieurs fois, sur des amplitudes chaque fois différentes. Il ne crée donc pas lui-même la superposition, et ne doit laisser aucune amplitude déplacée. Seul un signe doit avoir changé à sa sortie.

  N'est-ce pas tricher que d'écrire la réponse dans l'oracle ? Ici, tu fabriques le cadenas, pour comprendre son mécanisme. Dans un vrai problème, l'oracle teste une condition, comme « cette grille de sudoku est-elle valide ? », et l'on sait écrire ce test sans connaître la solution.

  Marquer ne suffit pas encore à trouver : un signe ne change aucune probabilité. Ce sera le travail du second outil.
example_circuit: |
  gate oracle x0, x1 { x x0; cz x0, x1; x x0; }

  qubit[2] q;
  bit[2] c;

  h q;  // fr: pour voir l'effet sur les quatre états de base // en: to see the effect on all four basis states
  oracle q[0], q[1];
  c = measure q;
figure: reflections
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Cet oracle à deux qubits marque `10` : l'amplitude de |10⟩ vaut −0,5, et les trois autres 0,5. Chaque résultat sort pourtant dans environ 25 % des tirs. Note que `h q;` est en dehors de l'oracle : il ne sert qu'à le tester.
explore: |
  Ajoute `h q;` devant ton oracle pour voir son effet dans le vecteur d'état. Écris ensuite l'oracle deux fois de suite : que devient la marque ? Saurais-tu marquer à la fois `011` et `111` avec une seule porte ?
en:
  title: The phase oracle
  concept: |
    Picture a three-bit padlock: eight combinations, only one of which opens it. Checking a combination is easy; finding the right one means trying them one by one. **Grover's** algorithm speeds up this kind of search with two tools. Here is the first, which plays the part of the padlock.

    A **phase oracle** changes the sign of the basis state that we are looking for, said to be **marked**, and leaves all the others alone. In module 6 you got such signs by phase kickback, with an output qubit in |−⟩. Here we write them directly, with no extra qubit.

    You already know two phase oracles: CZ marks `11`, and CCZ marks `111`. How do you mark another combination? Think of the [three-step method](lesson:5-2), transform, act, undo: the term that you want must be in the right slot at the moment when the sign changes. The example does this on two qubits. Follow each of the four basis states through it, and find the one that it marks.

    In module 5 you prepared a *state*, starting from |000⟩. An oracle is an *operation*: Grover will call it several times, on different amplitudes each time. So it does not create the superposition itself, and it must leave no amplitude out of place. When it is done, nothing but one sign may have changed.

    Is it not cheating to write the answer into the oracle? Here you are making the padlock, to understand how it works. In a real problem the oracle tests a condition, such as "is this sudoku grid valid?", and that test can be written without knowing the solution.

    Marking is not yet finding: a sign changes no probability. That will be the job of the second tool.
  what_to_observe: |
    Run the example and ask for the state vector. This two-qubit oracle marks `10`: the amplitude of |10⟩ is −0.5, and the other three are 0.5. Yet each result comes up in about 25% of the shots. Note that `h q;` is outside the oracle: it is only there to test it.
  explore: |
    Add `h q;` in front of your oracle to see its effect in the state vector. Then write the oracle twice in a row: what becomes of the mark? Could you mark both `011` and `111` with a single gate?
promises:
  probabilities: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
  state: {"00": 0.5, "01": 0.5, "10": -0.5, "11": 0.5}
exercises:
  - id: 7-1-a
    prompt: |
      Sur exactement trois qubits, écris l'oracle de phase qui marque `011` : il change le signe de |011⟩ et laisse les sept autres états de base intacts. Écris l'oracle seul, sans préparer de superposition avant lui. Le circuit doit être juste quel que soit l'état de départ : n'y laisse aucune porte d'essai. N'utilise que des portes, sauf une mesure à la fin si tu le souhaites.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Rappel : CCZ s'écrit `ctrl(2) @ z q[0], q[1], q[2];`. Quelle combinaison marque-t-elle, à elle seule ?
    hints:
      - |
        Dans `011`, quel qubit vaut 0 ?
      - |
        C'est `q[2]`, à gauche. Change |011⟩ en |111⟩, marque-le, puis remets tout en place.
      - |
        Trois lignes suffisent : encadre la porte CCZ de deux X sur `q[2]`, sans `h q;` au début.
    starter: |
      qubit[3] q;
      bit[3] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      x q[2];  // |011⟩ ↔ |111⟩
      ctrl(2) @ z q[0], q[1], q[2];
      x q[2];  // fr: chaque état retrouve sa place // en: every state goes back to its place
    explanation: |
      Le premier `x q[2];` change |011⟩ en |111⟩. CCZ lui donne un signe moins, et le second X le ramène : on obtient −|011⟩. Tout autre état de base arrive devant CCZ avec au moins un 0 ; il ne reçoit aucun signe, et les deux X s'annulent.
    why_it_works: |
      Quel que soit l'état reçu, ton circuit inverse le signe de |011⟩ par rapport aux autres termes, sans rien déplacer. C'est ce qui permet de l'appeler à chaque tour d'une recherche de Grover.
    en:
      prompt: |
        On exactly three qubits, write the phase oracle that marks `011`: it changes the sign of |011⟩ and leaves the other seven basis states alone. Write only the oracle, without preparing a superposition before it. The circuit must be right whatever state it starts from: leave no test gates in it. Use gates only, apart from a measurement at the end if you wish.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        A reminder: CCZ is typed `ctrl(2) @ z q[0], q[1], q[2];`. Which combination does it mark on its own?
      hints:
        - |
          In `011`, which qubit is 0?
        - |
          It is `q[2]`, on the left. Turn |011⟩ into |111⟩, mark it, then put everything back.
        - |
          Three lines are enough: put the CCZ between two X gates on `q[2]`, with no `h q;` at the start.
      explanation: |
        The first `x q[2];` turns |011⟩ into |111⟩. CCZ gives it a minus sign, and the second X takes it back, leaving −|011⟩. Every other basis state reaches CCZ with at least one 0; it gets no sign, and the two X gates cancel.
      why_it_works: |
        Whatever state it is given, your circuit reverses the sign of |011⟩ relative to the other terms, and moves nothing. That is what allows it to be called in every round of a Grover search.
    criteria:
      qubits: 3
      unitary: "x q[2]; h q[2]; ccx q[0], q[1], q[2]; h q[2]; x q[2];"
      rules: {measure_last: true, no_reset: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        cz q[0], q[1];
        h q[2];
        ccx q[0], q[1], q[2];
        h q[2];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        x q[2];
        h q[2];
        ccx q[0], q[1], q[2];
        h q[2];
        x q[2];
    wrong_answers:
      - note: Marks 110.
        diagnosis: bit_order
        misconception: bits-read-from-the-left
        message: |
          Tu marques |110⟩ au lieu de |011⟩. Un ket se lit de droite à gauche : `q[0]` est le chiffre le plus à droite, et `q[2]` le plus à gauche.
        en:
          message: |
            You mark |110⟩ in place of |011⟩. A ket reads from right to left: `q[0]` is the rightmost digit, and `q[2]` the leftmost.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[0];
          ctrl(2) @ z q[0], q[1], q[2];
          x q[0];
      - note: X not undone.
        diagnosis: missing_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          x q[2];
          ctrl(2) @ z q[0], q[1], q[2];
      - note: Prepares a state instead of an operation.
        diagnosis: extra_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          h q;
          x q[2];
          ctrl(2) @ z q[0], q[1], q[2];
          x q[2];
      - note: "Cheat: ignores q[2], so marks 111 too."
        diagnosis: relative_phase
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          cz q[0], q[1];
      - note: The controlled Z as it is.
        diagnosis: relative_phase
        misconception: controls-wait-for-one
        message: |
          Ton signe moins tombe sur |111⟩. Une porte Z contrôlée ne marque d'elle-même que le terme où tous ses qubits valent 1, et celui qu'on te demande contient un 0.
        en:
          message: |
            Your minus sign lands on |111⟩. By itself, a controlled Z marks only the term in which all its qubits are 1, and the one asked for has a 0 in it.
        circuit: |
          ctrl(2) @ z q[0], q[1], q[2];
skills:
  - id: phase-oracle
    title: Lire un oracle de phase
    en:
      title: Reading a phase oracle
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel est l'état des deux qubits juste avant la mesure ? Attention aux signes.
    explanation: |
      Le premier X envoie |10⟩ sur |11⟩, CZ change son signe, et le second X le remet en place : <<state:ket>>.
    en:
      prompt: What is the state of the two qubits just before the measurement? Mind the signs.
      explanation: |
        The first X sends |10⟩ to |11⟩, CZ changes its sign, and the second X puts it back: <<state:ket>>.
  - id: which-is-marked
    kind: choice
    draw: {a: 0..4, b: 0..4}
    where: a < b and a + b != 4
    let: {zeros: 2^a + 2^b}
    prompt: |
      Sur cinq qubits, un oracle applique X à `q[<<a>>]` et à `q[<<b>>]`, change le signe de |11111⟩, puis répète les deux X. Quelle combinaison marque-t-il ?
    explanation: |
      C'est celle que les premiers X changent en `11111` : `q[<<a>>]` et `q[<<b>>]` y valent 0, et les autres 1.
    en:
      prompt: |
        On five qubits, an oracle applies X to `q[<<a>>]` and `q[<<b>>]`, changes the sign of |11111⟩, then repeats the two X gates. Which combination does it mark?
      explanation: |
        It is the one that the first X gates turn into `11111`: `q[<<a>>]` and `q[<<b>>]` are 0 in it, and the others 1.
    options:
      - {text: "`<<31 - zeros:bits5>>`", right: true}
      - text: "`<<zeros:bits5>>`"
        belief: x_marks_the_ones
        why: "Applique les deux X à cette combinaison : tu obtiens `00000`, dont le signe ne change pas."
        en:
          why: |
            Apply the two X gates to this combination, and you get `00000`, whose sign does not change.
      - text: "`<<31 - 2^(4 - a) - 2^(4 - b):bits5>>`"
        belief: bit_order
        why: Tu as compté depuis la gauche. `q[0]` est à droite.
        en:
          why: You counted from the left. `q[0]` is on the right.
  - id: call-the-oracle
    kind: state
    draw: {marked: 0..3, other: 0..3, sign: [1, -1]}
    where: marked != other
    let:
      psi: 3/5 |<<other:bits2>>⟩ + sign*4/5 |<<marked:bits2>>⟩
    key: 3/5 |<<other:bits2>>⟩ - sign*4/5 |<<marked:bits2>>⟩
    prompt: |
      Un oracle de phase marque `<<marked:bits2>>`. Tu l'appliques à <<psi:ket>>. Quel état obtiens-tu ?
    explanation: |
      L'amplitude de |<<marked:bits2>>⟩ est multipliée par −1, quel que soit son signe de départ, et rien d'autre ne bouge : <<key>>.
    en:
      prompt: |
        A phase oracle marks `<<marked:bits2>>`. You apply it to <<psi:ket>>. What state do you get?
      explanation: |
        The amplitude of |<<marked:bits2>>⟩ is multiplied by −1, whatever its sign was, and nothing else moves: <<key>>.
    slips:
      - answer: "|<<marked:bits2>>⟩"
        belief: marking_is_finding
        why: L'oracle ne garde pas la bonne réponse en écartant les autres. Il ne change qu'un signe.
        en:
          why: The oracle does not keep the right answer and drop the rest. It only changes a sign.
