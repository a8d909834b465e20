# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: L'état W
concept: |
  Trois qubits, un seul 1, et rien ne dit où : c'est l'**état W**,

  (|001⟩ + |010⟩ + |100⟩)/√3.

  Il est intriqué autrement que l'état GHZ, (|000⟩ + |111⟩)/√2. Perds un qubit de GHZ, et les deux autres n'ont plus aucune intrication. Perds un qubit de W, et il leur en reste ; la [trace partielle](lesson:maths/6-4) permet de le calculer.

  Avec `h` et `cx`, tu ne sais couper qu'en moitiés. Pour faire des tiers, nous allons partager **un seul terme** de l'état, dans la proportion de ton choix. C'est le rôle d'une **rotation contrôlée** : `cry(θ) q[0], q[1];`, qui s'écrit aussi `ctrl @ ry(θ)`, fait tourner la cible q[1] dans les termes où le contrôle q[0] vaut 1, et laisse les autres intacts.

  Vois le 1 comme un jeton que les qubits se passent. Au départ, q[0] le tient : |01⟩.

  1. `cry(θ) q[0], q[1];` donne cos(θ/2)|01⟩ + sin(θ/2)|11⟩. Dans le second terme, il y a maintenant un jeton de trop.
  2. `cx q[1], q[0];` le retire à q[0] : cos(θ/2)|01⟩ + sin(θ/2)|10⟩.

  q[0] a gardé la fraction cos²(θ/2) de sa probabilité et passé le reste à q[1]. Pour garder une fraction f, prends donc θ = 2·arccos(√f). Rien n'empêche q[1] de recommencer avec un voisin, mais attention : il ne partage que **ce qu'il a reçu**.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  x q[0];

  // fr: q[0] partage le jeton avec q[1].
  // en: q[0] shares the token with q[1].
  cry(2 * arccos(sqrt(0.75))) q[0], q[1];
  cx q[1], q[0];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `01` sort environ 75 % du temps et `10` 25 %. Il y a toujours exactement un 1 : ni `00` ni `11` n'apparaissent.
promises:
  probabilities:
    "01": 0.75
    "10": 0.25
    "00": 0
    "11": 0
explore: |
  Range les deux lignes du partage dans une porte `share(f) a, b`, puis construis l'état W à quatre qubits. Quelle fraction chacun doit-il garder ?
en:
  title: The W state
  concept: |
    Three qubits, a single 1, and nothing to say where: this is the **W state**,

    (|001⟩ + |010⟩ + |100⟩)/√3.

    It is entangled in a different way from the GHZ state, (|000⟩ + |111⟩)/√2. Lose one qubit of GHZ, and the other two have no entanglement left. Lose one qubit of W, and they still have some; the [partial trace](lesson:maths/6-4) lets you work this out.

    With `h` and `cx` you can only cut things in half. To make thirds we shall split **just one term** of the state, in the proportion of your choice. That is the job of a **controlled rotation**: `cry(θ) q[0], q[1];`, also written `ctrl @ ry(θ)`, rotates the target q[1] in the terms where the control q[0] is 1, and leaves the others untouched.

    Think of the 1 as a token that the qubits pass along. At first q[0] holds it: |01⟩.

    1. `cry(θ) q[0], q[1];` gives cos(θ/2)|01⟩ + sin(θ/2)|11⟩. The second term now has one token too many.
    2. `cx q[1], q[0];` takes it away from q[0]: cos(θ/2)|01⟩ + sin(θ/2)|10⟩.

    q[0] has kept the fraction cos²(θ/2) of its probability and passed the rest to q[1]. So to keep a fraction f, take θ = 2·arccos(√f). Nothing stops q[1] from doing the same with a neighbour, but take care: it shares out only **what it has received**.
  what_to_observe: |
    Run the example: `01` comes up about 75% of the time and `10` 25%. There is always exactly one 1: neither `00` nor `11` appears.
  explore: |
    Put the two sharing lines into a gate `share(f) a, b`, then build the W state on four qubits. What fraction must each one keep?
exercises:
  - id: 1-4-a
    prompt: |
      Avec trois qubits, prépare l'état W : (|001⟩ + |010⟩ + |100⟩)/√3, à une phase globale près. Les mesures sont inutiles ; si tu en mets, place-les à la fin.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: Un `cry` puis un `cx` en sens inverse passent une part du jeton.
    hints:
      - |
        Si q[0] garde un tiers, quelle fraction de ce qu'il reçoit q[1] doit-il garder ?
      - |
        Donne le jeton à q[0], puis partage deux fois : q[0] garde 1/3, et q[1] garde la moitié des 2/3 restants.
      - |
        Reprends l'exemple avec `1.0 / 3` à la place de `0.75`. Ajoute `cry(pi / 2) q[1], q[2];`, puis le `cx` qui retire le jeton à q[1].
    starter: |
      qubit[3] q;

      ___ // fr: À toi. // en: Your turn.
    solution: |
      x q[0];
      cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
      cx q[1], q[0];
      cry(pi / 2) q[1], q[2];
      cx q[2], q[1];
    explanation: |
      `x` donne |001⟩. Le premier partage en fait √(1/3)|001⟩ + √(2/3)|010⟩. Le second ne touche que le terme où q[1] vaut 1 et le coupe en deux, car cos²(π/4) = 1/2 : chaque moitié a l'amplitude √(2/3)·√(1/2) = √(1/3).
    why_it_works: |
      Tes trois termes ont la même amplitude, phase comprise. C'est une vraie superposition, et non un tirage au sort entre trois positions : ces termes peuvent encore interférer.
    other_solutions:
      - |
        ry(2 * arccos(sqrt(1.0 / 3))) q[0];
        ch q[0], q[1];
        cx q[1], q[2];
        cx q[0], q[1];
        x q[0];
      - |
        ry(2 * arccos(sqrt(2.0 / 3))) q[0];
        negctrl @ h q[0], q[1];
        negctrl @ negctrl @ x q[0], q[1], q[2];
    wrong_answers:
      - note: A probability is taken for an amplitude.
        diagnosis: angle
        circuit: |
          x q[0];
          cry(2 * arccos(1.0 / 3)) q[0], q[1];
          cx q[1], q[0];
          cry(pi / 2) q[1], q[2];
          cx q[2], q[1];
      - note: The last cx points the same way as its rotation.
        diagnosis: control_target
        circuit: |
          x q[0];
          cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
          cx q[1], q[0];
          cry(pi / 2) q[1], q[2];
          cx q[1], q[2];
      - note: 'Cheat: draw lots for the position, which gives the same histogram.'
        diagnosis: early_measurement
        misconception: superposition-is-a-coin-toss
        message: |
          Tu obtiens l'histogramme de l'état W, mais la place du 1 est tirée au sort à chaque tir. Un tirage au sort n'est pas une superposition : les trois termes doivent rester dans un seul état.
        en:
          message: |
            You get the W state's histogram, but the place of the 1 is drawn by lot in each shot. A draw is not a superposition: the three terms must stay in a single state.
        circuit: |
          bit[1] c;

          x q[0];
          cry(2 * arccos(sqrt(1.0 / 3))) q[0], q[1];
          c[0] = measure q[1];
          cx q[1], q[0];
          cry(pi / 2) q[1], q[2];
          cx q[2], q[1];
    criteria:
      qubits: 3
      statevector_check:
        "001": 1
        "010": 1
        "100": 1
      rules: {measure_last: true}
    en:
      prompt: |
        With three qubits, prepare the W state: (|001⟩ + |010⟩ + |100⟩)/√3, up to a global phase. No measurement is needed; if you add any, put them last.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: A `cry` and then a `cx` the other way pass on a share of the token.
      hints:
        - |
          If q[0] keeps a third, what fraction of what it receives must q[1] keep?
        - |
          Give the token to q[0], then share twice: q[0] keeps 1/3, and q[1] keeps half of the remaining 2/3.
        - |
          Take the example with `1.0 / 3` in place of `0.75`. Add `cry(pi / 2) q[1], q[2];`, then the `cx` that takes the token away from q[1].
      explanation: |
        `x` gives |001⟩. The first share makes that √(1/3)|001⟩ + √(2/3)|010⟩. The second touches only the term where q[1] is 1 and cuts it in two, since cos²(π/4) = 1/2: each half has the amplitude √(2/3)·√(1/2) = √(1/3).
      why_it_works: |
        Your three terms have the same amplitude, phase included. This is a true superposition and not a lottery among three positions: these terms can still interfere.
skills:
  - id: share-amplitude
    title: Partager un terme avec une rotation contrôlée
    en:
      title: Splitting a term with a controlled rotation
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      La rotation laisse la probabilité 3/4 sur |01⟩ et envoie le reste sur |11⟩, que la CNOT change en |10⟩.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        The rotation leaves the probability 3/4 on |01⟩ and sends the rest to |11⟩, which the CNOT turns into |10⟩.
  - id: share-of-a-share
    kind: number
    quantity: probability
    draw: {n: [4, 5, 6, 8, 10], m: [3, 4, 5], read: [2, 6]}
    circuit: |
      x q[0];
      cry(2 * arccos(sqrt(1.0 / <<n>>))) q[0], q[1];
      cx q[1], q[0];
      cry(2 * arccos(sqrt(1.0 / <<m>>))) q[1], q[2];
    key: prob(<<read:bits3>>)
    prompt: |
      Si l'on mesure les trois qubits après ce circuit, quelle est la probabilité de lire `<<read:bits3>>` ?
    explanation: |
      `q[0]` garde <<1/n>>, et `010` reçoit <<1 - 1/n>>. La dernière rotation ne partage que ce terme : `010` en garde la fraction <<1/m>>, et `110` prend le reste. La réponse est donc <<key>>.
    en:
      prompt: |
        If the three qubits are measured after this circuit, what is the probability of reading `<<read:bits3>>`?
      explanation: |
        `q[0]` keeps <<1/n>>, and `010` receives <<1 - 1/n>>. The last rotation splits only that term: `010` keeps the fraction <<1/m>> of it, and `110` takes the rest. So the answer is <<key>>.
    slips:
      - answer: key/(1 - 1/n)
        belief: shares_the_whole
        why: Cette fraction ne s'applique qu'à ce que `q[1]` a reçu, pas au total.
        en:
          why: That fraction applies only to what `q[1]` received, not to the whole.
  - id: measure-one-of-w
    kind: state
    draw: {k: 0..2, read: [0, 1]}
    key: read |00> + (1 - read) (|01> + |10>)/√2
    prompt: |
      Trois qubits sont dans (|001⟩ + |010⟩ + |100⟩)/√3. Tu mesures `q[<<k>>]` et tu lis <<read>>. Dans quel état sont les deux autres ?
    explanation: |
      Garde les termes où `q[<<k>>]` vaut <<read>>, retire ce chiffre, et ramène le total des probabilités à 1 : <<key>>.
    en:
      prompt: |
        Three qubits are in (|001⟩ + |010⟩ + |100⟩)/√3. You measure `q[<<k>>]` and read <<read>>. What state are the other two in?
      explanation: |
        Keep the terms where `q[<<k>>]` is <<read>>, drop that digit, and bring the total probability back to 1: <<key>>.
