# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: L'échange d'intrication
concept: |
  Alice et Bob veulent une paire de Bell, mais ils sont trop loin l'un de l'autre : dans une longue fibre optique, presque tous les photons se perdent. Et impossible d'amplifier le signal, car un état quantique inconnu ne se copie pas.

  Installons un **relais** à mi-chemin. Il partage une paire avec Alice, q[0] et q[1], et une autre avec Bob, q[2] et q[3]. Il tient donc q[1] et q[2]. Les qubits d'Alice et de Bob, eux, ne se sont jamais rencontrés.

  Souviens-toi de la téléportation : une mesure de Bell sur un qubit et une moitié de paire fait passer l'état de ce qubit sur l'autre moitié, à deux corrections près. Or elle transporte tout, **y compris l'intrication**. Si le relais téléporte q[1] vers Bob, q[3] prend la place de q[1] comme partenaire de q[0].

  1. Le relais fait une mesure de Bell sur ses deux qubits, et obtient un signe et une parité.
  2. Il annonce ces deux bits, par un message ordinaire.
  3. Si la parité vaut 1, Bob applique `x`. Si le signe vaut 1, il applique `z`.

  C'est l'**échange d'intrication** : deux paires courtes sont consommées, une paire longue apparaît. Les deux bits sont indispensables. Sans eux, Alice et Bob ont l'un des quatre états de Bell au hasard, et leurs résultats ne montrent aucune corrélation.
example_circuit: |
  qubit[4] q;
  bit[4] c;

  h q[0];
  cx q[0], q[1];
  h q[2];
  cx q[2], q[3];

  // fr: La mesure de Bell du relais.
  // en: The relay's Bell measurement.
  cx q[1], q[2];
  h q[1];
  c[0] = measure q[1];
  c[1] = measure q[2];

  // fr: Pour vérifier seulement : quel état de Bell ont Alice et Bob ?
  // en: Only as a check: which Bell state do Alice and Bob have?
  cx q[0], q[3];
  h q[0];
  c[2] = measure q[0];
  c[3] = measure q[3];
what_to_observe: |
  Lance l'exemple : `0000`, `0101`, `1010` et `1111` sortent chacun environ 25 % du temps. Les deux bits de gauche répètent toujours ceux de droite : avant correction, Alice et Bob ont exactement l'état de Bell que le relais a trouvé.
promises:
  probabilities:
    "0000": 0.25
    "0101": 0.25
    "1010": 0.25
    "1111": 0.25
explore: |
  Allonge la chaîne : six qubits, trois paires, deux relais. Bob peut-il attendre les deux annonces et tout corriger à la fin ?
en:
  title: Entanglement swapping
  concept: |
    Alice and Bob want a Bell pair, but they are too far apart: in a long optical fibre nearly every photon is lost. Nor can the signal be amplified, because an unknown quantum state cannot be copied.

    So put a **relay** halfway. It shares one pair with Alice, q[0] and q[1], and another with Bob, q[2] and q[3]. It therefore holds q[1] and q[2]. Alice's and Bob's qubits have never met.

    Remember teleportation: a Bell measurement on a qubit and half of a pair moves that qubit's state to the other half, give or take two corrections. And it carries everything, **entanglement included**. If the relay teleports q[1] to Bob, q[3] takes the place of q[1] as the partner of q[0].

    1. The relay makes a Bell measurement on its two qubits, and gets a sign and a parity.
    2. It announces those two bits, in an ordinary message.
    3. If the parity is 1, Bob applies `x`. If the sign is 1, he applies `z`.

    This is **entanglement swapping**: two short pairs are used up, and one long pair appears. The two bits are essential. Without them Alice and Bob have one of the four Bell states at random, and their results show no correlation at all.
  what_to_observe: |
    Run the example: `0000`, `0101`, `1010` and `1111` each come up about 25% of the time. The two left-hand bits always repeat the two on the right: before correction, Alice and Bob have exactly the Bell state that the relay found.
  explore: |
    Lengthen the chain: six qubits, three pairs, two relays. Can Bob wait for both announcements and correct everything at the end?
exercises:
  - id: 3-2-a
    prompt: |
      Sur quatre qubits, la boîte noire `pairs` prépare un état de Bell inconnu sur q[0] (Alice) et q[1], et |Φ+⟩ sur q[2] et q[3] (Bob). Fais en sorte qu'à la fin q[0] et q[3] soient dans cet état de Bell inconnu, quels que soient les résultats de tes mesures.

      Seuls les qubits du relais, q[1] et q[2], peuvent partager une porte. Les portes à un qubit sont permises partout, et chacun peut lire les bits mesurés avec `if` ; déclare autant de bits que tu veux.

      Garde la définition de `pairs` et son unique appel, sur q[0], q[1], q[2], q[3] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: Téléporte q[1] vers q[3].
    hints:
      - |
        Dans la mesure de Bell du relais, quel bit donne le signe, et lequel la parité ?
      - |
        Le qubit qui reçoit `h` donne le signe, que `z` corrige. La cible du `cx` donne la parité, que `x` corrige.
      - |
        Reprends les quatre lignes du relais dans l'exemple. Ajoute `if (c[1] == 1) { x q[3]; }`, puis la correction du signe.
    starter: |
      gate pairs alice, left, right, bob {
        h alice;
        cx alice, left;
        h right;
        cx right, bob;
      }

      qubit[4] q;
      bit[2] c;

      pairs q[0], q[1], q[2], q[3];

      ___ // fr: Le relais mesure, puis Bob corrige.
      ___ // en: The relay measures, then Bob corrects.
    solution: |
      cx q[1], q[2];
      h q[1];
      c[0] = measure q[1];
      c[1] = measure q[2];
      if (c[1] == 1) { x q[3]; }
      if (c[0] == 1) { z q[3]; }
    explanation: |
      `cx` et `h`, suivis des deux mesures, forment la mesure de Bell : c[0] reçoit le signe et c[1] la parité. q[3] a alors pris le rôle de q[1], à un `x` près si c[1] vaut 1 et à un `z` près si c[0] vaut 1. Les deux `if` annulent ces écarts.
    why_it_works: |
      Aucune de tes portes ne relie Alice à Bob, et les voilà intriqués : la mesure du relais a soudé les deux paires, et ses bits ont indiqué quoi corriger. C'est le principe des répéteurs quantiques.
    other_solutions:
      - |
        cx q[2], q[1];
        h q[2];
        c[0] = measure q[2];
        c[1] = measure q[1];
        if (c[0] == 1) { z q[0]; }
        if (c[1] == 1) { x q[0]; }
    wrong_answers:
      - note: The sign is not corrected.
        diagnosis: correction
        circuit: |
          cx q[1], q[2];
          h q[1];
          c[0] = measure q[1];
          c[1] = measure q[2];
          if (c[1] == 1) { x q[3]; }
      - note: Each correction reads the other's bit.
        diagnosis: correction
        circuit: |
          cx q[1], q[2];
          h q[1];
          c[0] = measure q[1];
          c[1] = measure q[2];
          if (c[0] == 1) { x q[3]; }
          if (c[1] == 1) { z q[3]; }
      - note: "Cheat: carry the relay's qubit to Bob."
        diagnosis: rule
        circuit: |
          swap q[1], q[3];
    criteria:
      qubits: 4
      boxes:
        - name: pairs
          arguments: [alice, left, right, bob]
          role: input
          qubits: [0, 1, 2, 3]
      rules:
        coupling: [[1, 2]]
      cases:
        - bodies:
            pairs: h alice; cx alice, left; h right; cx right, bob;
          state:
            circuit: h q[0]; cx q[0], q[1];
            qubits: [0, 3]
        - bodies:
            pairs: x alice; h alice; cx alice, left; h right; cx right, bob;
          state:
            circuit: x q[0]; h q[0]; cx q[0], q[1];
            qubits: [0, 3]
        - bodies:
            pairs: x left; h alice; cx alice, left; h right; cx right, bob;
          state:
            circuit: x q[1]; h q[0]; cx q[0], q[1];
            qubits: [0, 3]
        - bodies:
            pairs: x alice; x left; h alice; cx alice, left; h right; cx right, bob;
          state:
            circuit: x q[0]; x q[1]; h q[0]; cx q[0], q[1];
            qubits: [0, 3]
    en:
      prompt: |
        On four qubits, the black box `pairs` prepares an unknown Bell state on q[0] (Alice) and q[1], and |Φ+⟩ on q[2] and q[3] (Bob). Arrange for q[0] and q[3] to end in that unknown Bell state, whatever the results of your measurements.

        Only the relay's qubits, q[1] and q[2], may share a gate. One-qubit gates are allowed anywhere, and anyone may read the measured bits with `if`; declare as many bits as you like.

        Keep the definition of `pairs` and its single call, on q[0], q[1], q[2], q[3] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: Teleport q[1] to q[3].
      hints:
        - |
          In the relay's Bell measurement, which bit gives the sign, and which the parity?
        - |
          The qubit that gets the `h` gives the sign, which `z` corrects. The target of the `cx` gives the parity, which `x` corrects.
        - |
          Take the relay's four lines from the example. Add `if (c[1] == 1) { x q[3]; }`, then the correction of the sign.
      explanation: |
        `cx` and `h`, followed by the two measurements, make up the Bell measurement: c[0] gets the sign and c[1] the parity. q[3] has then taken over from q[1], except for an `x` if c[1] is 1 and a `z` if c[0] is 1. The two `if` statements cancel those.
      why_it_works: |
        None of your gates joins Alice to Bob, and yet they are entangled: the relay's measurement has spliced the two pairs, and its bits have said what to correct. This is the principle of quantum repeaters.
