# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: 'BB84 : partager une clé'
concept: |
  Pour chiffrer leurs messages, Alice et Bob ont besoin d'une **clé** : une suite de bits aléatoires qu'eux seuls connaissent. Comment se la transmettre sur une ligne peut-être écoutée ? En 1984, Bennett et Brassard ont proposé **BB84**, qui ne demande même pas d'intrication. Le qubit voyageur est un photon, dans une fibre optique.

  Pour chaque photon :

  1. Alice tire au hasard un bit et une base. Dans la base Z, elle envoie |0⟩ pour 0 et |1⟩ pour 1. Dans la base X, elle envoie |+⟩ pour 0 et |−⟩ pour 1.
  2. Bob, qui ignore ces choix, tire sa propre base au hasard et mesure.
  3. **Ensuite seulement**, ils annoncent publiquement leurs bases, mais pas leurs bits.

  Ils gardent le bit s'ils ont choisi la même base, et le jettent sinon : l'exemple te dira pourquoi. Ce **tri** conserve en moyenne un photon sur deux. Leurs annonces peuvent être écoutées, mais chacun doit être sûr de parler à l'autre : BB84 ne protège pas d'un imposteur.

  Pourquoi deux bases ? Avec une seule, n'importe qui pourrait mesurer le photon au passage sans le changer. Avec deux, les quatre états ne sont pas tous orthogonaux, et personne ne peut les identifier à coup sûr.

  Dans un circuit, un choix peut être porté par un qubit, qui sert alors de contrôle. Toute porte a sa [version contrôlée](lesson:maths/4-3) : `ctrl @ s q[0], q[1];` applique `s` à q[1] si q[0] vaut 1. Les plus courantes ont un nom court, comme `cz`, `ch` ou `cry`.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: Alice envoie deux fois le bit 1 dans la base X.
  // en: Alice sends the bit 1 in the X basis, twice.
  x q[0];
  h q[0];
  x q[1];
  h q[1];

  // fr: Bob lit q[0] dans la base X, et q[1] dans la base Z.
  // en: Bob reads q[0] in the X basis, and q[1] in the Z basis.
  h q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `01` et `11` sortent chacun environ 50 % du temps. À droite, les bases sont les mêmes et Bob lit toujours le 1 d'Alice. À gauche, elles diffèrent : ce bit aléatoire sera jeté au tri.
promises:
  probabilities:
    "01": 0.5
    "11": 0.5
explore: |
  Une fois l'exercice réussi, fais tirer les trois choix au hasard avec des `h` dans `choices`, et mesure-les aussi. Fais le tri toi-même dans les résultats.
en:
  title: 'BB84: sharing a key'
  concept: |
    To encrypt their messages, Alice and Bob need a **key**: a string of random bits that only they know. How can they share one over a line that may be tapped? In 1984 Bennett and Brassard proposed **BB84**, which does not even need entanglement. The travelling qubit is a photon, in an optical fibre.

    For each photon:

    1. Alice picks a bit and a basis at random. In the Z basis she sends |0⟩ for 0 and |1⟩ for 1. In the X basis she sends |+⟩ for 0 and |−⟩ for 1.
    2. Bob, who does not know those choices, picks his own basis at random and measures.
    3. **Only then** do they announce their bases in public, but not their bits.

    They keep the bit if they chose the same basis, and throw it away if not: the example will tell you why. This **sifting** keeps one photon in two on average. Their announcements may be overheard, but each must be sure of talking to the other: BB84 is no defence against an impostor.

    Why two bases? With only one, anybody could measure the photon on its way without changing it. With two, the four states are not all orthogonal, and nobody can identify them without fail.

    In a circuit, a choice can be carried by a qubit, which then serves as a control. Every gate has a [controlled version](lesson:maths/4-3): `ctrl @ s q[0], q[1];` applies `s` to q[1] if q[0] is 1. The commonest have short names, such as `cz`, `ch` or `cry`.
  what_to_observe: |
    Run the example: `01` and `11` each come up about 50% of the time. On the right the bases match, and Bob always reads Alice's 1. On the left they differ: that random bit will be thrown away in the sifting.
  explore: |
    Once you have solved the exercise, have the three choices drawn at random with `h` gates in `choices`, and measure them too. Do the sifting yourself on the results.
exercises:
  - id: 3-3-a
    prompt: |
      Écris un tour de BB84, sur cinq qubits. La boîte noire `choices` met le bit d'Alice dans q[0], sa base dans q[1] et la base de Bob dans q[2] (0 pour Z, 1 pour X).

      1. Alice prépare le photon q[3] : |0⟩ ou |1⟩ dans la base Z, |+⟩ ou |−⟩ dans la base X.
      2. Le photon traverse la boîte noire `fibre`.
      3. Bob le mesure dans sa base, et range le résultat dans c[0]. Les autres bits sont libres.

      Laisse q[4] tranquille, sans porte ni mesure : il appartient à une espionne. D'ordinaire, `fibre` ne fait rien, mais dans certains cas cachés elle échange q[3] et q[4]. L'espionne doit alors tenir l'état préparé par Alice, et Bob mesurer le |0⟩ qu'il reçoit à la place.

      Garde la définition de `choices` et son unique appel, sur q[0], q[1], q[2] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu. Garde de même `fibre`, appelée une seule fois, sur q[3], q[4], sans modificateur.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge.
    hint: |
      Écris d'abord, à part, la préparation de chacun des quatre états. De quel choix dépend chaque porte ?
    hints:
      - |
        Quelles portes préparent |−⟩ à partir de |0⟩, et dans quel ordre ? De quel choix dépend chacune ?
      - |
        Alice applique `x` si son bit vaut 1, puis `h` si sa base est X. Après la fibre, Bob applique `h` si sa propre base est X.
      - |
        Avant `fibre` : `cx q[0], q[3];` puis `ch q[1], q[3];`. Après : un seul `ch`, contrôlé par la base de Bob.
    starter: |
      gate choices value, alice_basis, bob_basis {
        x value;
        x alice_basis;
        x bob_basis;
      }

      gate fibre photon, spy {
      }

      qubit[5] q;
      bit[1] c;

      choices q[0], q[1], q[2];

      ___ // fr: Alice prépare le photon q[3]. // en: Alice prepares the photon q[3].

      fibre q[3], q[4];

      ___ // fr: Bob le mesure dans sa base. // en: Bob measures it in his basis.

      c[0] = measure q[3];
    solution: |
      cx q[0], q[3];
      ch q[1], q[3];
      ___
      ch q[2], q[3];
    explanation: |
      Le `cx` écrit le bit d'Alice sur le photon, et le premier `ch` le fait passer dans la base X si elle l'a choisie. Le second `ch` est le choix de Bob. À bases égales, il y a zéro ou deux `h` et le bit ressort intact. Sinon, il n'y en a qu'un, et la mesure est un pile ou face.
    why_it_works: |
      Dans ta fibre passe l'un des quatre états de BB84, et rien qui dise sa base. Bob retrouve le bit quand il choisit la même qu'Alice. Une espionne devrait deviner, elle aussi : c'est la prochaine leçon.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate choices value, alice_basis, bob_basis {
          x value;
          x alice_basis;
          x bob_basis;
        }

        gate fibre photon, spy {
        }

        qubit[5] q;
        bit[4] c;

        choices q[0], q[1], q[2];
        c[1] = measure q[0];
        c[2] = measure q[1];
        c[3] = measure q[2];
        if (c[1] == 1) { x q[3]; }
        if (c[2] == 1) { h q[3]; }
        fibre q[3], q[4];
        if (c[3] == 1) { ry(-pi / 2) q[3]; }
        c[0] = measure q[3];
    wrong_answers:
      - note: The bit is written after the change of basis.
        diagnosis: gate_order
        circuit: |
          ch q[1], q[3];
          cx q[0], q[3];
          ___
          ch q[2], q[3];
      - note: Bob uses Alice's basis.
        diagnosis: wrong_qubit
        circuit: |
          cx q[0], q[3];
          ch q[1], q[3];
          ___
          ch q[1], q[3];
      - note: "Cheat: send nothing down the fibre and let Bob read Alice's choices."
        diagnosis: gate_order
        circuit: |
          ___
          cx q[0], q[3];
          ch q[1], q[3];
          ch q[2], q[3];
    criteria:
      qubits: 5
      no_other_outcomes: true
      read: [0]
      read_register: c
      feed_forward: true
      boxes:
        - name: choices
          arguments: [value, alice_basis, bob_basis]
          role: input
          qubits: [0, 1, 2]
        - name: fibre
          arguments: [photon, spy]
          qubits: [3, 4]
          max_calls: 1
      rules: {untouched_qubits: [4]}
      cases:
        - bodies:
            choices: ""
            fibre: ""
          distribution: {"0": 1}
        - bodies:
            choices: x value;
            fibre: ""
          distribution: {"1": 1}
        - bodies:
            choices: x alice_basis;
            fibre: ""
          distribution: {"0": 0.5, "1": 0.5}
        - bodies:
            choices: x value; x alice_basis;
            fibre: ""
          distribution: {"0": 0.5, "1": 0.5}
        - bodies:
            choices: x bob_basis;
            fibre: ""
          distribution: {"0": 0.5, "1": 0.5}
        - bodies:
            choices: x value; x bob_basis;
            fibre: ""
          distribution: {"0": 0.5, "1": 0.5}
        - bodies:
            choices: x alice_basis; x bob_basis;
            fibre: ""
          distribution: {"0": 1}
        - bodies:
            choices: x value; x alice_basis; x bob_basis;
            fibre: ""
          distribution: {"1": 1}
        - bodies:
            choices: ""
            fibre: swap photon, spy;
          distribution: {"0": 1}
          state:
            circuit: id q[0];
            qubits: [4]
        - bodies:
            choices: x value;
            fibre: swap photon, spy;
          distribution: {"0": 1}
          state:
            circuit: x q[0];
            qubits: [4]
        - bodies:
            choices: x alice_basis;
            fibre: swap photon, spy;
          distribution: {"0": 1}
          state:
            circuit: h q[0];
            qubits: [4]
        - bodies:
            choices: x value; x alice_basis;
            fibre: swap photon, spy;
          distribution: {"0": 1}
          state:
            circuit: x q[0]; h q[0];
            qubits: [4]
        - bodies:
            choices: x bob_basis;
            fibre: swap photon, spy;
          distribution: {"0": 0.5, "1": 0.5}
          state:
            circuit: id q[0];
            qubits: [4]
        - bodies:
            choices: x value; x bob_basis;
            fibre: swap photon, spy;
          distribution: {"0": 0.5, "1": 0.5}
          state:
            circuit: x q[0];
            qubits: [4]
        - bodies:
            choices: x alice_basis; x bob_basis;
            fibre: swap photon, spy;
          distribution: {"0": 0.5, "1": 0.5}
          state:
            circuit: h q[0];
            qubits: [4]
        - bodies:
            choices: x value; x alice_basis; x bob_basis;
            fibre: swap photon, spy;
          distribution: {"0": 0.5, "1": 0.5}
          state:
            circuit: x q[0]; h q[0];
            qubits: [4]
    en:
      prompt: |
        Write one round of BB84, on five qubits. The black box `choices` puts Alice's bit in q[0], her basis in q[1] and Bob's basis in q[2] (0 for Z, 1 for X).

        1. Alice prepares the photon q[3]: |0⟩ or |1⟩ in the Z basis, |+⟩ or |−⟩ in the X basis.
        2. The photon goes through the black box `fibre`.
        3. Bob measures it in his basis, and stores the result in c[0]. Any other bits are free.

        Leave q[4] alone, with no gate and no measurement: it belongs to a spy. Usually `fibre` does nothing, but in some hidden cases it exchanges q[3] and q[4]. The spy must then hold the state that Alice prepared, and Bob must measure the |0⟩ that he receives instead.

        Keep the definition of `choices` and its single call, on q[0], q[1], q[2] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body. Likewise keep `fibre`, called just once, on q[3], q[4], with no modifier.

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin.
      hint: |
        First write out how to prepare each of the four states by itself. On which choice does each gate depend?
      hints:
        - |
          Which gates prepare |−⟩ from |0⟩, and in what order? On which choice does each depend?
        - |
          Alice applies `x` if her bit is 1, then `h` if her basis is X. After the fibre, Bob applies `h` if his own basis is X.
        - |
          Before `fibre`: `cx q[0], q[3];` then `ch q[1], q[3];`. After it: a single `ch`, controlled by Bob's basis.
      explanation: |
        The `cx` writes Alice's bit on the photon, and the first `ch` moves it to the X basis if she chose that. The second `ch` is Bob's choice. With matching bases there are zero or two `h` gates and the bit comes out intact. Otherwise there is only one, and the measurement is a coin toss.
      why_it_works: |
        Down your fibre goes one of the four BB84 states, and nothing to say which basis it is in. Bob recovers the bit when he chooses the same one as Alice. A spy would have to guess too: that is the next lesson.
skills:
  - id: bb84
    title: Dérouler BB84 et son tri
    en:
      title: Running BB84 and its sifting
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Alice envoie deux fois le bit 1 dans la base X. Bob lit `q[0]` dans la base X, et `q[1]` dans la base Z. Quelle est la probabilité de chaque résultat ?
    explanation: Les deux photons sont dans |−⟩. Lu dans sa propre base, `q[0]` donne toujours 1. Lu dans l'autre, `q[1]` donne 0 ou 1 à chances égales.
    en:
      prompt: Alice sends the bit 1 in the X basis, twice. Bob reads `q[0]` in the X basis and `q[1]` in the Z basis. What is the probability of each result?
      explanation: Both photons are in |−⟩. Read in its own basis, `q[0]` always gives 1. Read in the other, `q[1]` gives 0 or 1 with an even chance.
  - id: two-photons
    kind: probabilities
    draw:
      first: [{a: "0"}, {a: "1"}, {a: "+"}, {a: "−"}]
      second: [{b: "0"}, {b: "1"}, {b: "+"}, {b: "−"}]
      bases: [{first_basis: Z, u: I, second_basis: X, v: H}, {first_basis: X, u: H, second_basis: Z, v: I}]
    let:
      turned: kron(v |<<b>>⟩, u |<<a>>⟩)
    key: "[entry(turned, 0)^2, entry(turned, 1)^2, entry(turned, 2)^2, entry(turned, 3)^2]"
    prompt: |
      Dans BB84, Bob reçoit |<<a>>⟩ et le mesure dans la base <<first_basis>> : c'est son bit de droite. Il reçoit ensuite |<<b>>⟩ et le mesure dans la base <<second_basis>> : c'est son bit de gauche. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Dans sa propre base, un photon rend son bit : 0 pour |0⟩ et |+⟩, 1 pour |1⟩ et |−⟩. Dans l'autre base, il répond à pile ou face. Les deux photons sont indépendants, donc les probabilités se multiplient.
    en:
      prompt: |
        In BB84, Bob receives |<<a>>⟩ and measures it in the <<first_basis>> basis: that is his right-hand bit. He then receives |<<b>>⟩ and measures it in the <<second_basis>> basis: that is his left-hand bit. What is the probability of each result?
      explanation: |
        In its own basis a photon gives back its bit: 0 for |0⟩ and |+⟩, 1 for |1⟩ and |−⟩. In the other basis it answers like a tossed coin. The two photons are independent, so the probabilities multiply.
  - id: announce-too-soon
    kind: choice
    prompt: Pour ne plus jeter de photons dans BB84, Alice propose d'annoncer publiquement sa base avant chaque envoi. Quel est le problème ?
    explanation: Dans une base connue, il n'y a que deux états, orthogonaux. On peut les lire à coup sûr sans les changer, donc sans causer la moindre erreur chez Bob.
    options:
      - text: Un espion peut tout lire sans laisser de trace
        right: true
        en:
          text: A spy can read every bit and leave no trace
      - text: L'annonce révèle à elle seule le bit d'Alice
        belief: basis_reveals_bit
        why: Chaque base porte aussi bien 0 que 1. Il faut encore mesurer le photon.
        en:
          text: The announcement alone gives Alice's bit away
          why: Each basis carries 0 as readily as 1. The photon still has to be measured.
      - text: "Aucun : toute mesure d'un espion crée des erreurs"
        belief: measurement_always_collapses
        why: Un état mesuré dans sa propre base ne change pas.
        en:
          text: "None: whatever a spy measures, errors follow"
          why: A state measured in its own basis does not change.
    en:
      prompt: To stop wasting photons in BB84, Alice suggests announcing her basis in public before each one is sent. What is the problem?
      explanation: In a known basis there are only two states, and they are orthogonal. They can be read without fail and without change, so Bob sees no error at all.
