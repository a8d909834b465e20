# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le syndrome
concept: |
  Jusqu'ici, tu as décodé pour réparer, et le message s'est retrouvé seul et sans défense dans q[0]. Un long calcul ne peut pas se le permettre : il faut localiser l'erreur **sans sortir du code**.

  Mesurer un des trois qubits de α|000⟩ + β|111⟩ serait fatal, car le résultat choisirait un des deux termes. Il faut poser une question à laquelle les deux termes répondent pareil. Non pas « que vaut q[0] ? », mais « q[0] et q[1] sont-ils différents ? ».

  C'est une mesure de **parité**, comme au module 2. Prends un qubit auxiliaire dans |0⟩, vise-le avec un `cx` depuis chacun des deux qubits, et ne mesure que lui. Il contient q[0] ⊕ q[1] : 0 s'ils sont égaux, 1 sinon.

  Supposons q[0] frappé : l'état est α|001⟩ + β|110⟩. Dans le premier terme, q[0] et q[1] diffèrent. Dans le second aussi. L'auxiliaire vaut donc 1 dans les deux, il n'est pas intriqué avec le message, et sa mesure ne dérange rien.

  Une parité ne suffit pas : elle signale une erreur sur q[0] comme sur q[1], sans les distinguer, et ignore q[2]. Il y a quatre situations à distinguer (aucune erreur, ou une sur l'un des trois qubits), donc il faut deux bits. La liste des parités mesurées s'appelle le **syndrome**. Comme en médecine, c'est un ensemble de symptômes qui désigne la maladie, sans rien dire des pensées du patient.
example_circuit: |
  qubit[4] q;
  bit[1] c;

  ry(pi/3) q[0];
  cx q[0], q[1];
  cx q[0], q[2];
  x q[0];  // fr: l'erreur // en: the error

  cx q[0], q[3];
  cx q[1], q[3];
  c[0] = measure q[3];
what_to_observe: |
  Lance l'exemple en demandant aussi l'état. Tu lis `1` dans 100 % des cas : l'erreur est signalée. L'état garde deux termes, |1001⟩ et |1110⟩, avec les amplitudes √3/2 et 1/2 du message. L'auxiliaire, à gauche, vaut 1 dans les deux : le mesurer n'en élimine aucun.
promises:
  probabilities: {"1": 1}
  state: {"1001": 0.8660254, "1110": 0.5}
explore: |
  Déplace l'erreur sur q[1], puis sur q[2]. Supprime ensuite `cx q[1], q[3];` : le résultat devient aléatoire. Qu'es-tu alors en train de mesurer ?
en:
  title: Syndromes
  concept: |
    So far you have decoded in order to repair, which left the message alone and defenceless in q[0]. A long computation cannot afford that: the error has to be located **without leaving the code**.

    Measuring one of the three qubits of α|000⟩ + β|111⟩ would be fatal, because the result would pick one of the two terms. You need a question to which both terms give the same answer. Not "what is q[0]?", but "are q[0] and q[1] different?".

    That is a **parity** measurement, as in module 2. Take an ancilla in |0⟩, aim a `cx` at it from each of the two qubits, and measure only the ancilla. It holds q[0] ⊕ q[1]: 0 if they are equal, 1 if not.

    Suppose q[0] was struck: the state is α|001⟩ + β|110⟩. In the first term, q[0] and q[1] differ. In the second they do too. So the ancilla is 1 in both, it is not entangled with the message, and measuring it disturbs nothing.

    One parity is not enough: it flags an error on q[0] just as it does one on q[1], and it ignores q[2]. There are four situations to tell apart (no error, or one on any of the three qubits), so two bits are needed. The list of measured parities is called the **syndrome**. As in medicine, it is a set of symptoms that points to the illness, and says nothing about what the patient is thinking.
  what_to_observe: |
    Run the example and ask for the state too. You read `1` 100% of the time: the error is flagged. The state keeps two terms, |1001⟩ and |1110⟩, with the message's amplitudes √3/2 and 1/2. The ancilla, on the left, is 1 in both: measuring it removes neither.
  explore: |
    Move the error to q[1], then to q[2]. Then delete `cx q[1], q[3];`: the result becomes random. What are you measuring now?
exercises:
  - id: 8-3-a
    prompt: |
      La boîte noire `received` prépare α|000⟩ + β|111⟩ sur q[0], q[1], q[2], avec peut-être une erreur X sur l'un d'eux. Mesure le syndrome : q[0] ⊕ q[1] dans c[0], et q[1] ⊕ q[2] dans c[1]. Ces trois qubits doivent finir dans l'état exact où tu les as reçus, superposition et erreur comprises : ne répare rien.

      Déclare 5 qubits et 2 bits, chacun venant d'une mesure ; seuls les auxiliaires q[3] et q[4] peuvent être mesurés ou remis à zéro. Garde la définition de `received`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[0], q[1], q[2], dans cet ordre.
    hint: |
      Recueille chaque parité dans un qubit auxiliaire, et ne mesure que les auxiliaires.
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
        Collect each parity in an ancilla, and measure only the ancillas.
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
