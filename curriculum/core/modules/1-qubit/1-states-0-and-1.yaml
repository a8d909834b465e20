# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: États |0⟩ et |1⟩
new_gates: [x]
concept: |
  Un ordinateur ordinaire calcule avec des bits, qui valent 0 ou 1. Un ordinateur quantique calcule avec des **qubits**. Commençons par leurs deux états les plus simples, les **états de base**, notés |0⟩ et |1⟩. Prononce « ket zéro » et « ket un » : la barre et le chevron signalent seulement qu'il s'agit d'un état quantique.

  Dans nos circuits, un qubit démarre toujours dans |0⟩. On peut ensuite lui faire deux choses :

  - Lui appliquer une **porte**, qui change son état. La porte **X** l'inverse, on dit aussi qu'elle le fait basculer : |0⟩ devient |1⟩, et |1⟩ devient |0⟩.
  - Le **mesurer**, seule façon d'en tirer un résultat. La mesure donne un bit ordinaire : 0 pour |0⟩, 1 pour |1⟩.

  Une suite de portes et de mesures s'appelle un **circuit**. Nous les écrirons dans le langage OpenQASM. Voici ce que disent les lignes de l'exemple :

  - `OPENQASM 3.0;` et `include "stdgates.inc";` annoncent le langage et chargent les portes usuelles. Tous tes circuits commenceront ainsi.
  - `qubit[1] q;` crée une rangée de qubits nommée `q`, ici d'un seul qubit. On numérote à partir de zéro : il s'appelle donc `q[0]`.
  - `bit[1] c;` crée un bit ordinaire, pour noter le résultat.
  - `x q[0];` applique la porte X à `q[0]`. Son nom s'écrit en minuscule.
  - `c = measure q;` mesure le qubit et note le résultat dans `c`.

  Les instructions s'exécutent de haut en bas, et chacune finit par un point-virgule. Ce qui suit `//` sur une ligne est un commentaire, que la machine ignore.

  Enfin, on exécute un circuit de nombreuses fois, en repartant toujours de |0⟩. Chaque exécution est un **tir**, et les **comptages** indiquent combien de tirs ont donné chaque résultat.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  x q[0];  // fr: une première porte X // en: a first X gate
  x q[0];  // fr: puis une seconde // en: then a second one
  c = measure q;
what_to_observe: |
  Lance l'exemple. Tu lis `0` dans 100 % des tirs : le premier X mène à |1⟩, le second ramène à |0⟩. Il n'y a ici aucun hasard.
explore: |
  Enchaîne trois X, puis quatre : quelle règle vois-tu ? Ensuite, retire exprès un point-virgule et lance le circuit. Tu ne casseras rien, et tu sauras à quoi ressemble un message d'erreur.
en:
  title: The states |0⟩ and |1⟩
  concept: |
    An ordinary computer works with bits, which are 0 or 1. A quantum computer works with **qubits**. Let us begin with their two simplest states, the **basis states**, written |0⟩ and |1⟩. Say "ket zero" and "ket one": the bar and the bracket only signal that this is a quantum state.

    In our circuits, a qubit always starts in |0⟩. You can then do two things to it:

    - Apply a **gate**, which changes its state. The **X** gate flips it: |0⟩ becomes |1⟩, and |1⟩ becomes |0⟩.
    - **Measure** it, the only way to get a result out. A measurement gives an ordinary bit: 0 for |0⟩, 1 for |1⟩.

    A sequence of gates and measurements is called a **circuit**. We shall write ours in the OpenQASM language. Here is what the lines of the example say:

    - `OPENQASM 3.0;` and `include "stdgates.inc";` name the language and load the usual gates. All your circuits will begin this way.
    - `qubit[1] q;` creates a row of qubits called `q`, here just one qubit long. Numbering starts from zero, so that qubit is `q[0]`.
    - `bit[1] c;` creates an ordinary bit, to record the result.
    - `x q[0];` applies the X gate to `q[0]`. Its name is typed in lower case.
    - `c = measure q;` measures the qubit and records the result in `c`.

    Statements run from top to bottom, and each ends with a semicolon. Whatever follows `//` on a line is a comment, which the machine ignores.

    Finally, a circuit is run many times, always starting afresh from |0⟩. Each run is a **shot**, and the **counts** say how many shots gave each result.
  what_to_observe: |
    Run the example. You read `0` in 100% of the shots: the first X leads to |1⟩, and the second leads back to |0⟩. Nothing is left to chance here.
  explore: |
    Chain three X gates, then four: what rule do you see? Next, remove a semicolon on purpose and run the circuit. You will break nothing, and you will know what an error message looks like.
promises:
  probabilities: {"0": 1}
exercises:
  - id: 1-1-a
    prompt: |
      Écris un circuit qui donne `1` à tous les tirs. Garde exactement un qubit et un bit, et mesure le qubit en dernier, après toutes les portes : le bit doit garder ce résultat tel quel.
    hint: |
      Un qubit démarre dans |0⟩, et la porte X échange |0⟩ et |1⟩.
    hints:
      - |
        Dans quel état le qubit doit-il être, juste avant la mesure, pour que tu lises `1` ?
      - |
        Il part de |0⟩ et doit arriver dans |1⟩. L'exemple le fait basculer deux fois : c'est une de trop.
      - |
        Écris une seule fois la ligne `x q[0];`, au-dessus de la mesure.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.
      ___
      ___ c = measure q;
    solution: |
      x q[0];
      c = measure q;
    explanation: |
      Le qubit démarre dans |0⟩. `x q[0];` le fait passer dans |1⟩, puis `c = measure q;` lit cet état et note 1 dans `c`. L'ordre compte : un X placé après la mesure changerait le qubit, mais pas le bit déjà noté.
    why_it_works: |
      Ton circuit amène le qubit dans |1⟩ avant de le mesurer, et la mesure de |1⟩ donne toujours 1.
    en:
      prompt: |
        Write a circuit that gives `1` on every shot. Keep exactly one qubit and one bit, and measure the qubit last, after all the gates: the bit must keep that result as it is.
      hint: |
        A qubit starts in |0⟩, and the X gate exchanges |0⟩ and |1⟩.
      hints:
        - |
          What state must the qubit be in, just before the measurement, for you to read `1`?
        - |
          It starts in |0⟩ and must end in |1⟩. The example flips it twice, which is once too often.
        - |
          Write the line `x q[0];` just once, above the measurement.
      explanation: |
        The qubit starts in |0⟩. `x q[0];` takes it to |1⟩, then `c = measure q;` reads that state and records 1 in `c`. Order matters: an X placed after the measurement would change the qubit, but not the bit already recorded.
      why_it_works: |
        Your circuit brings the qubit to |1⟩ before measuring it, and measuring |1⟩ always gives 1.
    criteria:
      qubits: 1
      no_other_outcomes: true
      required_outcomes: [{bitstring: "1", min_ratio: 0.95}]
      forbidden_outcomes: ["0"]
      distribution: {"1": 1}
      rules: {direct_readout: true}
    other_solutions:
      - |
        rx(pi) q[0];
        c[0] = measure q[0];
      - |
        x q[0];
        x q[0];
        x q[0];
        c = measure q;
    wrong_answers:
      - note: Flipped but never read.
        diagnosis: no_measurement
        circuit: |
          x q[0];
      - note: Flipped after the reading.
        diagnosis: gate_after_measurement
        circuit: |
          c = measure q;
          x q[0];
      - note: The two flips cancel.
        diagnosis: extra_gate
        circuit: |
          x q[0];
          x q[0];
          c = measure q;
      - note: "Cheat: the right reading, with a spare qubit."
        diagnosis: register_size
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[1] c;
          x q[0];
          c[0] = measure q[0];
skills:
  - {id: flip, title: Suivre un qubit à travers des portes X, en: {title: Following a qubit through X gates}}
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Avant de lancer ce circuit, fais une prédiction. Que lira-t-on ?
    explanation: Le premier X mène de |0⟩ à |1⟩, et le second ramène à |0⟩. Deux X à la suite s'annulent.
    en:
      prompt: Before you run this circuit, make a prediction. What will it read?
      explanation: The first X leads from |0⟩ to |1⟩, and the second leads back to |0⟩. Two X gates in a row cancel.
    options:
      - text: "`0` à chacun des tirs"
        right: true
        en: {text: "`0` in every single shot"}
      - text: "`1` à chacun des tirs"
        belief: x_sets_one
        why: X ne met pas le qubit à 1, elle l'inverse. Que fait-elle d'un qubit déjà dans |1⟩ ?
        en:
          text: "`1` in every single shot"
          why: X does not set the qubit to 1, it flips it. What does it do to a qubit that is already in |1⟩?
      - text: "`0` ou `1`, au hasard"
        belief: always_random
        why: Un circuit quantique n'est pas toujours aléatoire. Dans |0⟩ ou dans |1⟩, la mesure est certaine.
        en:
          text: "`0` or `1`, at random"
          why: A quantum circuit is not always random. In |0⟩ or in |1⟩, the measurement is certain.
  - id: count-flips
    kind: number
    draw:
      flips: 3..12
      shots: [50, 100, 200, 500]
      read: [0, 1]
    prompt: |
      Un circuit applique <<flips>> portes X à un qubit, puis le mesure. Sur <<shots>> tirs, combien donnent `<<read>>` ?
    key: if(mod(flips, 2) == read, shots, 0)
    slips:
      - answer: shots/2
        belief: always_random
        why: Il n'y a ici aucun hasard. Chaque tir repart de |0⟩ et suit le même chemin.
        en: {why: Nothing is left to chance here. Each shot starts afresh from |0⟩ and takes the same path.}
      - answer: shots - key
        belief: x_sets_one
        why: Le qubit part de |0⟩, et chaque X l'inverse. Groupe les X par deux, et regarde s'il en reste un.
        en: {why: "The qubit starts in |0⟩, and each X flips it. Pair the X gates up, and see whether one is left."}
    explanation: |
      Deux X s'annulent. Après <<flips>> portes X, le qubit est donc dans |<<mod(flips, 2)>>⟩, et tous les tirs donnent `<<mod(flips, 2)>>`.
    en:
      prompt: |
        A circuit applies <<flips>> X gates to a qubit, then measures it. Out of <<shots>> shots, how many give `<<read>>`?
      explanation: |
        Two X gates cancel. So after <<flips>> X gates the qubit is in |<<mod(flips, 2)>>⟩, and every shot gives `<<mod(flips, 2)>>`.
  - id: find-the-typo
    kind: line
    draw:
      fault:
        - {first: "x q[0]", second: "x q[0];", third: "x q[0];"}
        - {first: "x q[0];", second: "x q[1];", third: "x q[0];"}
        - {first: "x q[0];", second: "x q[0];", third: "x c[0];"}
    qubits: 1
    circuit: |
      <<first>> => x q[0];
      <<second>> => x q[0];
      <<third>> => x q[0];
      c = measure q;
    prompt: Ce circuit devrait inverser trois fois son qubit, mais il est refusé. Quelle ligne est fautive ?
    explanation: Chaque instruction finit par un point-virgule, et une porte agit sur un qubit. Ici il n'y en a qu'un, `q[0]`.
    en:
      prompt: This circuit should flip its qubit three times, but it is refused. Which line is at fault?
      explanation: Each statement ends with a semicolon, and a gate acts on a qubit. Here there is only one, `q[0]`.
