# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: L'échange d'intrication
concept: |
  Alice et Bob veulent une paire de Bell, mais ils sont trop loin l'un de l'autre : dans une longue fibre optique, presque tous les photons se perdent. Et impossible d'amplifier le signal, car un état quantique inconnu ne se copie pas.

  Installons un **relais** à mi-chemin. Il partage une paire avec Alice, q[0] et q[1], et une autre avec Bob, q[2] et q[3]. Il tient donc q[1] et q[2]. Les qubits d'Alice et de Bob, eux, ne se sont jamais rencontrés.

  Souviens-toi de la téléportation : une mesure de Bell sur un qubit et une moitié de paire fait passer l'état de ce qubit sur l'autre moitié, à deux corrections près. Or elle transporte tout, **y compris l'intrication**. Si le relais téléporte q[1] vers Bob, q[3] prend la place de q[1] comme partenaire de q[0].

  1. Le relais fait une mesure de Bell sur ses deux qubits, et obtient un signe et une parité.
  2. Il annonce ces deux bits, par un message ordinaire.
  3. Bob s'en sert pour réparer la paire, en agissant sur son seul qubit. L'exemple te montrera ce qu'il y a à réparer.

  C'est l'**échange d'intrication** : deux paires courtes sont consommées, une paire longue apparaît. Les deux bits sont indispensables. Sans eux, Alice et Bob ont l'un des quatre états de Bell au hasard, et leurs résultats ne montrent aucune corrélation. Leur paire n'est alors qu'un [mélange](lesson:maths/6-2).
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
  Lance l'exemple : `0000`, `0101`, `1010` et `1111` sortent chacun environ 25 % du temps. Les deux bits de gauche répètent toujours ceux de droite : avant correction, Alice et Bob ont exactement l'état de Bell que le relais a trouvé. Cela vaut quand les deux paires sont |Φ+⟩. Sinon, additionne modulo 2 les bits de signe des deux paires et celui du relais, et fais de même pour les parités.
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
    3. Bob uses them to repair the pair, acting on his qubit alone. The example will show you what needs repairing.

    This is **entanglement swapping**: two short pairs are used up, and one long pair appears. The two bits are essential. Without them Alice and Bob have one of the four Bell states at random, and their results show no correlation at all. Their pair is then a mere [mixture](lesson:maths/6-2).
  what_to_observe: |
    Run the example: `0000`, `0101`, `1010` and `1111` each come up about 25% of the time. The two left-hand bits always repeat the two on the right: before correction, Alice and Bob have exactly the Bell state that the relay found. That holds when both pairs are |Φ+⟩. Otherwise, add modulo 2 the sign bits of the two pairs and of the relay, and do the same for the parities.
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
skills:
  - id: entanglement-swapping
    title: Suivre une paire à travers un relais
    en:
      title: Following a pair through a relay
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Le relais fait une mesure de Bell sur `q[1]` et `q[2]`. Sans aucune correction, on en fait ensuite une sur `q[0]` et `q[3]`. À ton avis, que trouve cette seconde mesure ?
    explanation: |
      Le relais a téléporté `q[1]` vers `q[3]`, mais les corrections manquent. Chaque 1 qu'il a lu laisse le signe ou la parité inversé : les deux mesures trouvent le même état de Bell.
    options:
      - text: Le même état de Bell que le relais
        right: true
        en:
          text: The same Bell state as the relay
      - text: Toujours |Φ+⟩, comme au départ
        belief: no_classical_bits
        why: Ce serait vrai après les corrections, qui demandent les deux bits du relais.
        en:
          text: Always |Φ+⟩, as at the start
          why: That would be true after the corrections, which need the relay's two bits.
      - text: Un état sans lien avec celui du relais
        belief: entanglement_needs_contact
        why: "`q[0]` et `q[3]` ne se sont jamais rencontrés, mais la mesure du relais les a intriqués."
        en:
          text: A state unrelated to what the relay found
          why: "`q[0]` and `q[3]` have never met, but the relay's measurement has entangled them."
    en:
      prompt: The relay makes a Bell measurement on `q[1]` and `q[2]`. With no correction, another is then made on `q[0]` and `q[3]`. What do you think this second measurement finds?
      explanation: |
        The relay has teleported `q[1]` to `q[3]`, but the corrections are missing. Each 1 that it read leaves the sign or the parity flipped: both measurements find the same Bell state.
  - id: follow-the-pair
    kind: state
    draw: {sa: [0, 1], pa: [0, 1], sb: [0, 1], pb: [0, 1], sr: [0, 1], pr: [0, 1]}
    let:
      left: unit([1 - pa, pa, pa * (-1)^sa, (1 - pa) * (-1)^sa])
      right: unit([1 - pb, pb, pb * (-1)^sb, (1 - pb) * (-1)^sb])
      found: unit([1 - pr, pr, pr * (-1)^sr, (1 - pr) * (-1)^sr])
      sign: mod(sa + sb + sr, 2)
      odd: mod(pa + pb + pr, 2)
    key: unit([1 - odd, odd, odd * (-1)^sign, (1 - odd) * (-1)^sign])
    prompt: Un relais partage <<left:ket>> avec Alice, et <<right:ket>> avec Bob. Sa mesure de Bell sur ses deux qubits trouve <<found:ket>>. Avant toute correction, dans quel état est la paire d'Alice et de Bob ?
    explanation: |
      Les trois bits de signe s'additionnent modulo 2 : <<sa>> + <<sb>> + <<sr>> donne <<sign>>. De même pour les parités : <<pa>> + <<pb>> + <<pr>> donne <<odd>>. C'est <<key:ket>>.
    en:
      prompt: A relay shares <<left:ket>> with Alice, and <<right:ket>> with Bob. Its Bell measurement on its two qubits finds <<found:ket>>. Before any correction, what state is Alice and Bob's pair in?
      explanation: |
        The three sign bits add modulo 2: <<sa>> + <<sb>> + <<sr>> gives <<sign>>. So do the parities: <<pa>> + <<pb>> + <<pr>> gives <<odd>>. That is <<key:ket>>.
  - id: lost-announcement
    kind: number
    quantity: probability
    key: 1/2
    prompt: Un relais partage |Φ+⟩ avec Alice et |Φ+⟩ avec Bob. Il fait sa mesure de Bell, mais son annonce se perd. Alice et Bob mesurent leurs qubits dans la base Z, sans correction. Avec quelle probabilité lisent-ils le même bit ?
    explanation: |
      Les quatre états de Bell sont également probables. Deux donnent des bits égaux, et deux des bits différents : sans l'annonce, aucune corrélation ne se voit.
    slips:
      - answer: 1
        belief: no_classical_bits
        why: Ils ont bien un état de Bell, mais une fois sur deux c'est un Ψ, dont les bits diffèrent.
        en:
          why: They do have a Bell state, but half the time it is a Ψ, whose bits differ.
    en:
      prompt: A relay shares |Φ+⟩ with Alice and |Φ+⟩ with Bob. It makes its Bell measurement, but its announcement is lost. Alice and Bob measure their qubits in the Z basis, with no correction. With what probability do they read the same bit?
      explanation: |
        The four Bell states are equally likely. Two give equal bits and two give different bits: without the announcement, no correlation shows.
