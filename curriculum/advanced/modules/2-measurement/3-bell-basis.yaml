# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: La base de Bell
concept: |
  Pour deux qubits, une base compte quatre états. |00⟩, |01⟩, |10⟩ et |11⟩ en forment une. En voici une autre, dont tous les états sont intriqués, la **base de Bell** (Φ se lit « phi » et Ψ « psi ») :

  - |Φ+⟩ = (|00⟩ + |11⟩)/√2
  - |Φ−⟩ = (|00⟩ − |11⟩)/√2
  - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
  - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

  Deux renseignements suffisent à les identifier. La **parité** : les deux bits sont-ils égaux (Φ) ou différents (Ψ) ? Et le **signe** : plus ou moins ?

  Aucun des deux n'est inscrit dans un qubit pris seul : quelle que soit la base, celui-ci répond à pile ou face. Si tu mesures les deux qubits tels quels et que tu compares, tu obtiens la parité, mais le signe est perdu.

  Regarde plutôt comment ces états se fabriquent. Le circuit habituel, `h q[0];` puis `cx q[0], q[1];`, transforme |00⟩ en |Φ+⟩. Si q[0] valait 1 au départ, `h` produit |−⟩ : voilà le signe moins. Si q[1] valait 1, les deux bits finissent différents : voilà Ψ. Ce circuit traduit donc deux bits ordinaires en un signe et une parité, à une phase globale près.

  La recette de la première leçon vaut pour plusieurs qubits : pour mesurer dans une base, défais sa préparation. On appelle cela une **mesure de Bell**. Tu en as déjà fait une, sans la nommer, au cœur de la téléportation.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: q[0] part de 1 : le signe sera moins.
  // en: q[0] starts at 1: the sign will be minus.
  x q[0];

  h q[0];
  cx q[0], q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` et `11` sortent chacun environ 50 % du temps, exactement comme pour |Φ+⟩. Le vecteur d'état montre pourtant (|00⟩ − |11⟩)/√2 : cette mesure voit la parité, pas le signe.
promises:
  probabilities:
    "00": 0.5
    "11": 0.5
  state:
    "00": 1
    "11": -1
explore: |
  Prépare les quatre états de Bell et mesure chaque fois les deux qubits dans la base X. Lesquels donnent deux bits égaux ? Quel renseignement obtiens-tu, et lequel perds-tu ?
en:
  title: The Bell basis
  concept: |
    For two qubits, a basis has four states. |00⟩, |01⟩, |10⟩ and |11⟩ form one. Here is another, in which every state is entangled, the **Bell basis** (Φ is read "phi" and Ψ "psi"):

    - |Φ+⟩ = (|00⟩ + |11⟩)/√2
    - |Φ−⟩ = (|00⟩ − |11⟩)/√2
    - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
    - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

    Two facts are enough to identify them. The **parity**: are the two bits equal (Φ) or different (Ψ)? And the **sign**: plus or minus?

    Neither is written in one qubit taken alone: whatever the basis, that qubit answers like a tossed coin. If you measure both qubits as they are and compare, you get the parity, but the sign is lost.

    Look instead at how these states are made. The usual circuit, `h q[0];` then `cx q[0], q[1];`, turns |00⟩ into |Φ+⟩. If q[0] started at 1, `h` produces |−⟩: there is the minus sign. If q[1] started at 1, the two bits end up different: there is Ψ. So this circuit translates two ordinary bits into a sign and a parity, up to a global phase.

    The recipe of the first lesson holds for several qubits: to measure in a basis, undo its preparation. This is called a **Bell measurement**. You have already made one, without naming it, at the heart of teleportation.
  what_to_observe: |
    Run the example: `00` and `11` each come up about 50% of the time, exactly as for |Φ+⟩. Yet the state vector shows (|00⟩ − |11⟩)/√2: this measurement sees the parity, not the sign.
  explore: |
    Prepare the four Bell states and measure both qubits in the X basis each time. Which give two equal bits? Which fact do you get, and which do you lose?
exercises:
  - id: 2-3-a
    prompt: |
      La boîte noire `pair` prépare l'un des quatre états de Bell. Avec deux qubits et deux bits, identifie-le à coup sûr, le signe dans c[0] (à droite) et la parité dans c[1] :

      - `00` pour |Φ+⟩ = (|00⟩ + |11⟩)/√2 ;
      - `01` pour |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
      - `10` pour |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
      - `11` pour |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

      Garde la définition de `pair` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: Pour mesurer dans une base, défais sa préparation.
    hints:
      - |
        Quel circuit transforme |00⟩, |01⟩, |10⟩ et |11⟩ en ces quatre états ? Quel est son inverse ?
      - "`h` et `cx` sont chacune leur propre inverse : seul l'ordre change."
      - |
        `cx q[0], q[1];` écrit la parité dans q[1] et laisse q[0] dans |+⟩ ou |−⟩. Il manque une porte avant de mesurer.
    starter: |
      gate pair a, b {
        x a;
        h a;
        cx a, b;
      }

      qubit[2] q;
      bit[2] c;

      pair q[0], q[1];

      ___ // fr: À toi. // en: Your turn.
      ___
      ___ c = measure q;
    solution: |
      cx q[0], q[1];
      h q[0];
      c = measure q;
    explanation: |
      Le `cx` défait l'intrication : q[1] vaut 0 si les bits étaient égaux, 1 sinon, et q[0] se retrouve dans |+⟩ ou |−⟩ selon le signe. `h` change ce signe en bit. La mesure lit alors le signe dans c[0] et la parité dans c[1].
    why_it_works: |
      Les quatre états de Bell sont orthogonaux : un circuit peut donc les envoyer sur quatre résultats distincts. Le tien fait agir les deux qubits ensemble, et révèle ainsi deux bits qu'aucun ne portait seul.
    other_solutions:
      - |
        cx q[1], q[0];
        h q[1];
        c[0] = measure q[1];
        c[1] = measure q[0];
    wrong_answers:
      - note: The preparation is repeated, not undone.
        diagnosis: gate_order
        circuit: |
          h q[0];
          cx q[0], q[1];
          c = measure q;
      - note: The sign and the parity land in each other's bits.
        diagnosis: bit_order
        circuit: |
          cx q[1], q[0];
          h q[1];
          c = measure q;
      - note: 'Cheat: skip the box and write in the answer for the visible one.'
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[2] q;
          bit[2] c;

          x q[0];
          c = measure q;
    criteria:
      qubits: 2
      boxes:
        - name: pair
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies:
            pair: h a; cx a, b;
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies:
            pair: x a; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies:
            pair: x b; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies:
            pair: x a; x b; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["11"]}
    en:
      prompt: |
        The black box `pair` prepares one of the four Bell states. With two qubits and two bits, identify it without fail, with the sign in c[0] (on the right) and the parity in c[1]:

        - `00` for |Φ+⟩ = (|00⟩ + |11⟩)/√2;
        - `01` for |Φ−⟩ = (|00⟩ − |11⟩)/√2;
        - `10` for |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
        - `11` for |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

        Keep the definition of `pair` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: To measure in a basis, undo its preparation.
      hints:
        - |
          Which circuit turns |00⟩, |01⟩, |10⟩ and |11⟩ into these four states? What is its inverse?
        - '`h` and `cx` are each their own inverse: only the order changes.'
        - |
          `cx q[0], q[1];` writes the parity into q[1] and leaves q[0] in |+⟩ or |−⟩. One more gate is needed before measuring.
      explanation: |
        The `cx` undoes the entanglement: q[1] is 0 if the bits were equal and 1 otherwise, and q[0] ends up in |+⟩ or |−⟩ according to the sign. `h` turns that sign into a bit. The measurement then reads the sign into c[0] and the parity into c[1].
      why_it_works: |
        The four Bell states are orthogonal, so a circuit can send them to four distinct results. Yours makes the two qubits act together, and so reveals two bits that neither carried alone.
