# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: La porte H et la superposition
new_gates: [h]
concept: |
  Un qubit a bien d'autres états que |0⟩ et |1⟩. En général, il faut deux nombres pour le décrire, et l'on écrit :

  a|0⟩ + b|1⟩

  Les nombres a et b sont les **amplitudes**. Quand aucune des deux n'est nulle, on dit que le qubit est en **superposition**.

  La mesure, elle, ne donne toujours que 0 ou 1. Le résultat est tiré au hasard, selon une règle simple : **la probabilité est le carré de l'amplitude**. Dans l'état 0,6|0⟩ + 0,8|1⟩, tu lis 0 avec une probabilité de 0,6² = 36 %, et 1 avec une probabilité de 0,8² = 64 %. Le total fait toujours 100 %.

  Pour créer une superposition, voici la porte de Hadamard, **H**, qui s'écrit `h`. Elle transforme |0⟩ en un état si utile qu'il porte un nom, « ket plus » :

  |+⟩ = (|0⟩ + |1⟩)/√2

  Chaque amplitude vaut 1/√2, soit environ 0,707. Pourquoi cette racine ? Parce que son carré fait 1/2 : une chance sur deux pour chaque résultat.

  Mesurer n'est pas un simple coup d'œil : **la mesure change l'état**. Si tu lis 1, le qubit est désormais dans |1⟩, et le mesurer encore redonne 1. La superposition a disparu. Un tir ne révèle donc pas les amplitudes ; c'est en refaisant tout le circuit de nombreuses fois qu'on voit apparaître la **distribution**, la part de chaque résultat.

  Pour l'instant, |+⟩ ressemble à une pièce jouée à pile ou face. C'est pourtant un état parfaitement défini, et tu lui feras faire au module 3 ce dont aucune pièce n'est capable.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q[1];  // fr: seul q[1] reçoit une porte // en: only q[1] gets a gate
  c = measure q;
what_to_observe: |
  Lance l'exemple plusieurs fois. `00` et `10` sortent chacun dans environ 50 % des tirs. Le chiffre de gauche, celui de `q[1]`, est tiré au hasard ; celui de droite reste à 0, car `q[0]` n'a reçu aucune porte. Les comptages varient un peu d'une fois à l'autre, comme à pile ou face, mais les probabilités ne bougent pas.
explore: |
  Dans l'exemple, applique H aux deux qubits avec `h q;`. Combien de résultats différents attends-tu, et dans quelles proportions ? Compare ensuite 10 tirs et 10 000 tirs : lesquels sont les plus proches de ta prédiction ?
en:
  title: The H gate and superposition
  concept: |
    A qubit has many more states than |0⟩ and |1⟩. In general it takes two numbers to describe one, and we write:

    a|0⟩ + b|1⟩

    The numbers a and b are the **amplitudes**. When neither is zero, we say that the qubit is in **superposition**.

    A measurement still gives only 0 or 1. The result is drawn at random, by a simple rule: **the probability is the square of the amplitude**. In the state 0.6|0⟩ + 0.8|1⟩, you read 0 with probability 0.6² = 36%, and 1 with probability 0.8² = 64%. The total is always 100%.

    To create a superposition, meet the Hadamard gate, **H**, typed `h`. It turns |0⟩ into a state so useful that it has a name, "ket plus":

    |+⟩ = (|0⟩ + |1⟩)/√2

    Each amplitude is 1/√2, about 0.707. Why the square root? Because its square is 1/2: an even chance for each result.

    Measuring is more than taking a look: **a measurement changes the state**. If you read 1, the qubit is now in |1⟩, and measuring it again gives 1 again. The superposition is gone. So one shot does not reveal the amplitudes; only by repeating the whole circuit many times do you see the **distribution**, the share of each result.

    For now, |+⟩ looks like a tossed coin. Yet it is a perfectly definite state, and in module 3 you will make it do something that no coin can.
  what_to_observe: |
    Run the example several times. `00` and `10` each come up in about 50% of the shots. The left-hand digit, from `q[1]`, is random; the right-hand one stays at 0, because `q[0]` got no gate. The counts vary a little from one run to the next, as with a coin, but the probabilities do not move.
  explore: |
    In the example, apply H to both qubits with `h q;`. How many different results do you expect, and in what proportions? Then compare 10 shots with 10,000: which comes closer to your prediction?
promises:
  probabilities: {"00": 0.5, "10": 0.5}
exercises:
  - id: 2-1-a
    prompt: |
      Fabrique un pile ou face quantique : un circuit qui donne `0` ou `1` avec une chance sur deux. Garde exactement un qubit et un bit, et mesure le qubit en dernier. Ce sont les probabilités exactes qui sont vérifiées, à un demi-point de pourcentage près : la malchance aux tirs ne peut pas te faire échouer.
    hint: |
      Une probabilité est le carré d'une amplitude, et (1/√2)² = 1/2.
    hints:
      - |
        Quel état de la leçon donne 0 et 1 avec la même probabilité ?
      - |
        Il te faut |+⟩ juste avant la mesure. Une seule porte y mène depuis |0⟩.
      - |
        Applique `h` à `q[0]`, une seule fois, au-dessus de la mesure.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.
      ___
      ___ c = measure q;
    solution: |
      h q[0];
      c = measure q;
    explanation: |
      `h q[0];` transforme |0⟩ en |+⟩ = (|0⟩ + |1⟩)/√2. Chaque amplitude vaut 1/√2, donc chaque résultat a une probabilité de 1/2. Sur 1 024 tirs, attends-toi à 512 de chaque, à quelques dizaines près.
    why_it_works: |
      Juste avant la mesure, les deux amplitudes de ton qubit ont la même taille : chaque résultat a donc une chance sur deux. Le petit écart entre les comptages n'est que le hasard des tirs.
    en:
      prompt: |
        Make a quantum coin toss: a circuit that gives `0` or `1` with an even chance. Keep exactly one qubit and one bit, and measure the qubit last. It is the exact probabilities that are checked, to within half a percentage point: bad luck in the shots cannot fail you.
      hint: |
        A probability is the square of an amplitude, and (1/√2)² = 1/2.
      hints:
        - |
          Which state in the lesson gives 0 and 1 with the same probability?
        - |
          You need |+⟩ just before the measurement. A single gate leads there from |0⟩.
        - |
          Apply `h` to `q[0]`, just once, above the measurement.
      explanation: |
        `h q[0];` turns |0⟩ into |+⟩ = (|0⟩ + |1⟩)/√2. Each amplitude is 1/√2, so each result has probability 1/2. Out of 1,024 shots, expect 512 of each, give or take a few dozen.
      why_it_works: |
        Just before the measurement, your qubit's two amplitudes have the same size, so each result has an even chance. Any small gap between the counts is only the luck of the shots.
    criteria:
      qubits: 1
      distribution: {"0": 0.5, "1": 0.5}
    other_solutions:
      - |
        ry(pi/2) q[0];
        c = measure q;
      - |
        x q[0];
        h q[0];
        c = measure q;
    wrong_answers:
      - note: A flip is not a superposition.
        diagnosis: wrong_gate
        misconception: flip-is-superposition
        message: |
          Ton circuit donne `1` à tous les tirs. Échanger 0 et 1 ne laisse rien au hasard : il faut que les deux résultats aient chacun une amplitude.
        en:
          message: |
            Your circuit gives `1` on every shot. Exchanging 0 and 1 leaves nothing to chance: both results need an amplitude.
        circuit: |
          x q[0];
          c = measure q;
      - note: Never read.
        diagnosis: no_measurement
        circuit: |
          h q[0];
      - note: H comes after the reading.
        diagnosis: gate_after_measurement
        circuit: |
          c = measure q;
          h q[0];
      - note: "Cheat: 47/53, which sampled counts would let through."
        diagnosis: angle
        circuit: |
          ry(1.6308) q[0];
          c = measure q;
skills:
  - {id: born-rule, title: Passer des amplitudes aux probabilités, en: {title: From amplitudes to probabilities}}
  - {id: collapse, title: Savoir ce qu'une mesure fait à l'état, en: {title: What a measurement does to the state}}
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Avant de lancer ce circuit, fais une prédiction. Quelle est la probabilité de chaque résultat ?
    explanation: |
      H met `q[1]` dans |+⟩ : le chiffre de gauche vaut 0 ou 1, avec la probabilité (1/√2)² = 1/2. `q[0]` n'a reçu aucune porte : celui de droite reste à 0.
    en:
      prompt: Before you run this circuit, make a prediction. What is the probability of each result?
      explanation: |
        H puts `q[1]` in |+⟩: the left-hand digit is 0 or 1, each with probability (1/√2)² = 1/2. `q[0]` got no gate: the right-hand one stays at 0.
  - id: square-the-amplitude
    kind: number
    quantity: probability
    draw:
      n: [3, 4, 5, 6, 7, 8, 10]
      k: 1..9
      read: [0, 1]
    where: k < n and gcd(k, n) == 1
    let:
      psi: sqrt(k/n) |0> + sqrt(1 - k/n) |1>
      amplitude: entry(psi, read)
    prompt: Un qubit est dans l'état <<psi:ket>>. Quelle est la probabilité de lire `<<read>>` ?
    key: amplitude^2
    explanation: L'amplitude de |<<read>>⟩ vaut <<amplitude>>. La probabilité est son carré, <<key>>, soit <<key:%>>.
    en:
      prompt: A qubit is in the state <<psi:ket>>. What is the probability of reading `<<read>>`?
      explanation: The amplitude of |<<read>>⟩ is <<amplitude>>. The probability is its square, <<key>>, or <<key:%>>.
  - id: after-the-measurement
    kind: state
    skill: collapse
    draw:
      amplitudes:
        - {a: 3/5, b: 4/5}
        - {a: 12/13, b: 5/13}
        - {a: 1/2, b: √3/2}
        - {a: 1/√2, b: 1/√2}
      read: [0, 1]
    let:
      psi: a |0> + b |1>
    prompt: Un qubit est dans l'état <<psi:ket>>. Tu le mesures et tu lis `<<read>>`. Dans quel état est-il maintenant ?
    key: "|<<read>>⟩"
    slips:
      - answer: psi
        belief: measurement_is_passive
        why: C'est l'état d'avant. Mesurer n'est pas un simple coup d'œil, et la superposition n'y survit pas.
        en: {why: "That is the state before. Measuring is more than taking a look, and the superposition does not survive it."}
    explanation: La mesure laisse le qubit dans l'état qu'elle a lu, <<key>>. Le mesurer encore redonnerait `<<read>>` à coup sûr.
    en:
      prompt: A qubit is in the state <<psi:ket>>. You measure it and read `<<read>>`. What state is it in now?
      explanation: A measurement leaves the qubit in the state that it read, <<key>>. Measuring it again would surely give `<<read>>`.
