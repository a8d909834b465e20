# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le syndrome
concept: |
  Jusqu'ici, tu as décodé pour réparer, et le message s'est retrouvé seul et sans défense dans q[0]. Un long calcul ne peut pas se le permettre : il faut localiser l'erreur **sans sortir du code**.

  Mesurer un des trois qubits de α|000⟩ + β|111⟩ serait fatal, car le résultat choisirait un des deux termes. Il faut poser une question à laquelle les deux termes répondent pareil. Non pas « que vaut q[0] ? », mais « q[0] et q[2] sont-ils différents ? ».

  La réponse est leur **parité**, q[0] ⊕ q[2] : 0 s'ils sont égaux, 1 sinon. Supposons q[2] frappé : l'état est α|100⟩ + β|011⟩. Dans le premier terme, q[0] et q[2] diffèrent. Dans le second aussi. Un qubit auxiliaire qui contient cette parité vaut donc 1 dans les deux. Il n'est pas [intriqué](lesson:maths/4-4) avec le message, et sa mesure ne dérange rien.

  Mais suffit-il de passer par un auxiliaire pour être à l'abri ? L'exemple fait un premier essai.

  Une parité ne suffit d'ailleurs pas : celle-ci signale une erreur sur q[0] comme sur q[2], sans les distinguer, et ignore q[1]. Il y a quatre situations à distinguer (aucune erreur, ou une sur l'un des trois qubits), donc il faut deux bits. La liste des parités mesurées s'appelle le **syndrome**. Comme en médecine, c'est un ensemble de symptômes qui désigne la maladie, sans rien dire des pensées du patient.
example_circuit: |
  qubit[4] q;
  bit[1] c;

  ry(pi/3) q[0];
  cx q[0], q[1];
  cx q[0], q[2];
  x q[0];  // fr: l'erreur // en: the error

  // fr: Un premier essai pour repérer l'erreur
  // en: A first attempt at spotting the error
  cx q[0], q[3];
  c[0] = measure q[3];
what_to_observe: |
  Lance l'exemple : tu lis `1` dans 75 % des cas et `0` dans 25 %. Ce sont les probabilités du message, et c'est mauvais signe. L'auxiliaire n'a pas la même valeur dans les deux termes, donc sa mesure en élimine un. Tu as détruit la superposition sans même savoir s'il y avait une erreur.
promises:
  probabilities: {"1": 0.75, "0": 0.25}
explore: |
  Change l'angle du message : le résultat le suit. Modifie ensuite le circuit pour que le résultat ne dépende plus de cet angle, mais change quand tu retires l'erreur.
en:
  title: Syndromes
  concept: |
    So far you have decoded in order to repair, which left the message alone and defenceless in q[0]. A long computation cannot afford that: the error has to be located **without leaving the code**.

    Measuring one of the three qubits of α|000⟩ + β|111⟩ would be fatal, because the result would pick one of the two terms. You need a question that both terms answer alike. Not "what is q[0]?", but "do q[0] and q[2] differ?".

    The answer is their **parity**, q[0] ⊕ q[2]: 0 if they are equal, 1 if not. Suppose that q[2] is struck, so that the state is α|100⟩ + β|011⟩. In the first term, q[0] and q[2] differ. So they do in the second. An ancilla that holds this parity is therefore 1 in both. It is not [entangled](lesson:maths/4-4) with the message, and measuring it disturbs nothing.

    But is going through an ancilla enough to be safe? The example makes a first attempt.

    In any case, one parity will not do: this one flags an error on q[0] or on q[2] without telling them apart, and ignores q[1]. There are four situations to tell apart (no error, or one on any of the three qubits), so it takes two bits. The list of measured parities is called the **syndrome**. As in medicine, it is a set of symptoms that points to the illness, while saying nothing of the patient's thoughts.
  what_to_observe: |
    Run the example: you read `1` 75% of the time and `0` 25% of the time. Those are the message's probabilities, which is a bad sign. The ancilla does not have the same value in both terms, so measuring it removes one of them. You have destroyed the superposition without even learning whether there was an error.
  explore: |
    Change the message's angle: the result follows it. Then alter the circuit so that the result no longer depends on that angle, but changes when you remove the error.
exercises:
  - id: 8-3-a
    prompt: |
      La boîte noire `received` prépare α|000⟩ + β|111⟩ sur q[0], q[1], q[2], avec peut-être une erreur X sur l'un d'eux. Mesure le syndrome : q[0] ⊕ q[1] dans c[0], et q[1] ⊕ q[2] dans c[1]. Ces trois qubits doivent finir dans l'état exact où tu les as reçus, superposition et erreur comprises : ne répare rien.

      Déclare 5 qubits et 2 bits, chacun venant d'une mesure ; seuls les auxiliaires q[3] et q[4] peuvent être mesurés ou remis à zéro. Garde la définition de `received`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[0], q[1], q[2], dans cet ordre.
    hint: |
      Un auxiliaire ne doit jamais finir avec la valeur d'un seul qubit du code. Comment as-tu mesuré une parité au module 2 ?
    hints:
      - |
        Quels qubits peux-tu mesurer sans choisir entre le terme α et le terme β ?
      - |
        Un auxiliaire par parité. Les qubits du code servent seulement de contrôles, et q[1] participe aux deux parités.
      - |
        Vise q[3] avec des `cx` depuis q[0] et q[1], et q[4] depuis q[1] et q[2]. Mesure q[3] dans c[0] et q[4] dans c[1].
    starter: |
      gate received d0, d1, d2 {
        ry(pi/3) d0;
        cx d0, d1;
        cx d0, d2;
        x d2;
      }

      qubit[5] q;
      bit[2] c;

      received q[0], q[1], q[2];
      ___ // fr: À toi. // en: Your turn.
      ___ c[0] = measure q[3];
      ___ c[1] = measure q[4];
    solution: |
      cx q[0], q[3];
      cx q[1], q[3];
      cx q[1], q[4];
      cx q[2], q[4];
      c[0] = measure q[3];
      c[1] = measure q[4];
    explanation: |
      Deux `cx` déposent q[0] ⊕ q[1] dans q[3], et deux autres q[1] ⊕ q[2] dans q[4]. Chaque parité est la même dans les deux termes de l'état, si bien que mesurer les auxiliaires laisse le code intact. Dans le circuit de départ, q[2] est frappé et tu lis `10`.
    why_it_works: |
      Tes deux bits parlent de l'erreur et jamais du message, qui survit donc à leur mesure. `00` signifie que tout va bien, `01` désigne q[0], `11` désigne q[1] et `10` désigne q[2].
    en:
      prompt: |
        The black box `received` prepares α|000⟩ + β|111⟩ on q[0], q[1], q[2], perhaps with an X error on one of them. Measure the syndrome: q[0] ⊕ q[1] into c[0], and q[1] ⊕ q[2] into c[1]. These three qubits must end in exactly the state in which you received them, superposition and error included: do not repair anything.

        Declare 5 qubits and 2 bits, each coming from a measurement; only the ancillas q[3] and q[4] may be measured or reset. Keep the definition of `received`, whose body the grader replaces, and call it exactly once, with no modifier or condition, as the first operation on q[0], q[1], q[2], in that order.
      hint: |
        An ancilla must never end up with the value of a single qubit of the code. How did you measure a parity in module 2?
      hints:
        - |
          Which qubits can you measure without choosing between the α term and the β term?
        - |
          One ancilla for each parity. The code's qubits act only as controls, and q[1] takes part in both parities.
        - |
          Aim `cx` gates at q[3] from q[0] and q[1], and at q[4] from q[1] and q[2]. Measure q[3] into c[0] and q[4] into c[1].
      explanation: |
        Two `cx` gates put q[0] ⊕ q[1] in q[3], and two more put q[1] ⊕ q[2] in q[4]. Each parity is the same in both terms of the state, so measuring the ancillas leaves the code untouched. In the starter, q[2] is struck and you read `10`.
      why_it_works: |
        Your two bits speak of the error and never of the message, which therefore survives their measurement. `00` means that all is well, `01` points to q[0], `11` to q[1] and `10` to q[2].
    other_solutions:
      - |
        cx q[0], q[3];
        cx q[1], q[3];
        c[0] = measure q[3];
        reset q[3];
        h q[3];
        cz q[3], q[1];
        cz q[3], q[2];
        h q[3];
        c[1] = measure q[3];
    wrong_answers:
      - note: "One parity lacks a qubit, so its ancilla reads the message."
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[2], q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
      - note: "The two parities are exchanged."
        diagnosis: bit_order
        circuit: |
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[1], q[4];
          cx q[2], q[4];
          c[0] = measure q[4];
          c[1] = measure q[3];
      - note: "Cheat: reads a qubit of the code, then takes the parities."
        diagnosis: rule
        circuit: |
          c[0] = measure q[0];
          cx q[0], q[3];
          cx q[1], q[3];
          cx q[1], q[4];
          cx q[2], q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
      - note: "Cheat: writes in the starter's syndrome."
        diagnosis: mismatch
        circuit: |
          x q[4];
          c[0] = measure q[3];
          c[1] = measure q[4];
      - note: "Cheat: decodes, measures the data and encodes again, with no ancilla."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate received d0, d1, d2 { ry(pi/3) d0; cx d0, d1; cx d0, d2; x d2; }

          qubit[5] q;
          bit[2] c;

          received q[0], q[1], q[2];
          cx q[1], q[0];
          cx q[1], q[2];
          c[0] = measure q[0];
          c[1] = measure q[2];
          cx q[1], q[0];
          cx q[1], q[2];
    criteria:
      qubits: 5
      no_other_outcomes: true
      feed_forward: true
      state: {circuit: "received q[0], q[1], q[2];", qubits: [0, 1, 2]}
      rules:
        measured_qubits: [3, 4]
      boxes:
        - name: received
          arguments: [d0, d1, d2]
          role: input
          qubits: [0, 1, 2]
      cases:
        - bodies: {received: "cx d0, d1; cx d0, d2;"}
          distribution: {"00": 1}
        - bodies: {received: "cx d0, d1; cx d0, d2; x d0;"}
          distribution: {"01": 1}
        - bodies: {received: "cx d0, d1; cx d0, d2; x d1;"}
          distribution: {"11": 1}
        - bodies: {received: "cx d0, d1; cx d0, d2; x d2;"}
          distribution: {"10": 1}
        - bodies: {received: "h d0; cx d0, d1; cx d0, d2;"}
          distribution: {"00": 1}
        - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d0;"}
          distribution: {"01": 1}
        - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d1;"}
          distribution: {"11": 1}
        - bodies: {received: "h d0; cx d0, d1; cx d0, d2; x d2;"}
          distribution: {"10": 1}
        - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2;"}
          distribution: {"00": 1}
        - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d0;"}
          distribution: {"01": 1}
        - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d1;"}
          distribution: {"11": 1}
        - bodies: {received: "ry(1) d0; s d0; cx d0, d1; cx d0, d2; x d2;"}
          distribution: {"10": 1}
skills:
  - id: syndromes
    title: Localiser une erreur sans lire le message
    en:
      title: Locating an error without reading the message
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit ne mesure qu'un auxiliaire. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: |
      Après l'erreur, `q[0]` vaut 1 dans le terme d'amplitude √3/2, et 0 dans l'autre. L'auxiliaire prend cette valeur : le mesurer revient à mesurer le message.
    en:
      prompt: This circuit measures only an ancilla. Before you run it, what is the probability of each result?
      explanation: After the error, `q[0]` is 1 in the term with amplitude √3/2, and 0 in the other. The ancilla takes that value, so measuring it amounts to measuring the message.
  - id: find-the-culprit
    kind: number
    draw: {k: 0..4, a: 0..4, b: 0..4}
    where: a < b and (k == a or k == b)
    let: {other: a + b - k, witness: "if(a != 0, 0, if(b != 1, 1, 2))"}
    prompt: |
      Un message est réparti sur cinq qubits, α|00000⟩ + β|11111⟩, et un seul subit un X. Tu mesures deux parités : `q[<<a>>]` ⊕ `q[<<b>>]` = 1, et `q[<<witness>>]` ⊕ `q[<<a>>]` = <<if(k == a, 1, 0)>>. Quel est le numéro du qubit frappé ?
    key: k
    slips:
      - answer: other
        belief: parity_names_one_qubit
        why: Ce qubit explique la première parité, mais donnerait l'autre valeur à la seconde.
        en:
          why: That qubit accounts for the first parity, but would give the second the other value.
    explanation: Une parité vaut 1 quand le qubit frappé en fait partie, et 0 sinon. Seul `q[<<k>>]` convient aux deux.
    en:
      prompt: |
        A message is spread over five qubits, α|00000⟩ + β|11111⟩, and just one suffers an X. You measure two parities: `q[<<a>>]` ⊕ `q[<<b>>]` = 1, and `q[<<witness>>]` ⊕ `q[<<a>>]` = <<if(k == a, 1, 0)>>. What is the number of the qubit that was struck?
      explanation: A parity is 1 when the struck qubit takes part in it, and 0 otherwise. Only `q[<<k>>]` fits both.
  - id: what-it-tells
    kind: choice
    prompt: Le code α|000⟩ + β|111⟩ a subi au plus un X. Tu mesures son syndrome, et les deux parités valent 0. Qu'as-tu appris ?
    options:
      - text: Aucun des trois qubits du code n'a été inversé
        right: true
        en:
          text: None of the code's three qubits has been flipped
      - text: Les trois qubits sont maintenant à 0
        belief: syndrome_reveals_data
        why: |
          |111⟩ a les mêmes parités que |000⟩ : les deux termes sont toujours là.
        en:
          text: All three qubits are now at 0
          why: |
            |111⟩ has the same parities as |000⟩: both terms are still there.
      - text: α est sans doute plus grand que β
        belief: syndrome_reveals_data
        why: Sans erreur, ce syndrome sort à coup sûr, quels que soient α et β.
        en:
          text: α is probably larger than β
          why: With no error this syndrome is certain, whatever α and β are.
    explanation: Le syndrome dépend de l'erreur et jamais du message. C'est pour cela que le message survit à sa mesure.
    en:
      prompt: The code α|000⟩ + β|111⟩ has suffered at most one X. You measure its syndrome, and both parities are 0. What have you learnt?
      explanation: The syndrome depends on the error and never on the message. That is why the message survives its measurement.
