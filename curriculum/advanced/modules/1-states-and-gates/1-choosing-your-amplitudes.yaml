# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Choisir ses amplitudes
concept: |
  Bienvenue ! Ce cours suppose que tu as fini le cours de base : tu sais lire un ket et ses amplitudes, écrire un circuit avec `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` et `ccx`, te servir de `gate`, `if` et `ctrl @`, et tu as vu la téléportation et Grover. Tu croiseras deux nouveautés. `negctrl @` est un contrôle qui se déclenche sur 0 au lieu de 1. Une **boucle** répète des instructions : `for int k in [0:2] { h q[k]; }` donne tour à tour à k les valeurs 0, 1 et 2, et applique donc H à trois qubits. Comme avant, q[0] est à **droite** dans un ket. Côté mathématiques, il te faut le cosinus, le sinus et le nombre i ; le reste viendra en route, et le [cours de maths](lesson:maths/1-1) est là pour t'aider.

  Jusqu'ici, tes angles tombaient juste. Comment obtenir **n'importe quelle** probabilité ? La porte `ry(θ)` transforme |0⟩ en

  cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

  Il faut remonter cette formule, de l'amplitude vers l'angle. La fonction **arccos** retrouve un angle à partir de son cosinus : cos(π/3) = 1/2, donc arccos(1/2) = π/3. Il suffit de viser l'amplitude de |0⟩ : la taille de l'autre suit, puisque cos² + sin² = 1.

  L'exemple est un premier essai pour obtenir 0,6|0⟩ + 0,8|1⟩. Y parvient-il ?

  Pas besoin de calculatrice : OpenQASM connaît `sqrt` (la racine carrée) et `arccos`. Prends l'habitude d'écrire tes angles avec ces fonctions, car un angle trop arrondi prépare un autre état. Pour une fraction, écris `1.0 / 5` plutôt que `1 / 5` : en OpenQASM 3, la division de deux entiers perd son reste.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  ry(arccos(0.6)) q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple : `0` sort environ 80 % du temps et `1` 20 %. Demande aussi le vecteur d'état : les amplitudes valent 0,894 et 0,447, et non 0,6 et 0,8. L'essai est raté : c'est θ qui a pour cosinus 0,6, alors que l'amplitude est le cosinus de θ/2. Corrige l'angle, et vérifie dans le vecteur d'état.
promises:
  probabilities:
    "0": 0.8
    "1": 0.2
  state: [0.894427, 0.447214]
explore: |
  Une fois l'exemple corrigé, remplace `arccos` par `arcsin` : que deviennent les deux probabilités ? Mets ensuite un signe moins devant l'angle, et compare l'histogramme et le vecteur d'état.
en:
  title: Choosing your amplitudes
  concept: |
    Welcome! This course assumes that you have finished the core course: you can read a ket and its amplitudes, write a circuit with `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` and `ccx`, use `gate`, `if` and `ctrl @`, and you have met teleportation and Grover. You will come across two new things. `negctrl @` is a control that fires on 0 instead of 1. A **loop** repeats statements: `for int k in [0:2] { h q[k]; }` gives k the values 0, 1 and 2 in turn, and so applies H to three qubits. As before, q[0] is on the **right** of a ket. For mathematics you need cosine, sine and the number i; the rest will come along the way, and the [maths course](lesson:maths/1-1) is there to help.

    So far, your angles have been round ones. How do you get **any** probability you like? The gate `ry(θ)` turns |0⟩ into

    cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

    You need to work backwards through that formula, from the amplitude to the angle. The function **arccos** recovers an angle from its cosine: cos(π/3) = 1/2, so arccos(1/2) = π/3. It is enough to aim for the amplitude of |0⟩: the size of the other follows, since cos² + sin² = 1.

    The example is a first attempt at 0.6|0⟩ + 0.8|1⟩. Does it get there?

    No calculator needed: OpenQASM knows `sqrt` (the square root) and `arccos`. Make a habit of writing your angles with these functions, because an angle rounded too far prepares a different state. For a fraction, write `1.0 / 5` rather than `1 / 5`: in OpenQASM 3, dividing two integers drops the remainder.
  what_to_observe: |
    Run the example: `0` comes up about 80% of the time and `1` 20%. Ask for the state vector too: the amplitudes are 0.894 and 0.447, not 0.6 and 0.8. The attempt has failed: it is θ whose cosine is 0.6, whereas the amplitude is the cosine of θ/2. Mend the angle, and check the state vector.
  explore: |
    Once the example is mended, replace `arccos` with `arcsin`: what happens to the two probabilities? Then put a minus sign before the angle, and compare the histogram and the state vector.
exercises:
  - id: 1-1-a
    prompt: |
      Avec un seul qubit, prépare l'état √(1/3)|0⟩ + √(2/3)|1⟩. C'est l'état exact qui est jugé, à une phase globale près, et pas seulement ses probabilités. Une mesure est inutile ; si tu en mets une, place-la à la fin.
    hint: '`ry(θ)` donne à |0⟩ l''amplitude cos(θ/2).'
    hints:
      - Combien doit valoir cos(θ/2) ?
      - Il faut cos(θ/2) = √(1/3). `arccos` te rend θ/2, pas θ.
      - |
        Il faut cos(θ/2) = √(1/3). Donne donc à `ry` le double de l'arccos de `sqrt(1.0 / 3)`.
    starter: |
      qubit[1] q;

      ___ // fr: À toi. // en: Your turn.
    solution: |
      ry(2 * arccos(sqrt(1.0 / 3))) q[0];
    explanation: |
      `sqrt(1.0 / 3)` est l'amplitude voulue pour |0⟩. `arccos` en tire θ/2, et le facteur 2 donne θ, environ 1,91 radian. L'amplitude de |1⟩ vaut alors sin(θ/2) = √(1 − 1/3) = √(2/3).
    why_it_works: |
      Les carrés de tes amplitudes valent 1/3 et 2/3, et elles ont la même phase. Retiens ce partage en tiers : il resservira pour l'état W.
    other_solutions:
      - |
        ry(2 * arccos(sqrt(2.0 / 3))) q[0];
        x q[0];
    wrong_answers:
      - note: The factor 2 is forgotten.
        diagnosis: angle
        circuit: |
          ry(arccos(sqrt(1.0 / 3))) q[0];
      - note: A probability is taken for an amplitude.
        diagnosis: angle
        misconception: amplitude-is-probability
        message: |
          Ton amplitude a la valeur que devait avoir la probabilité. Or la probabilité est le carré de l'amplitude : quelle amplitude faut-il donc ?
        en:
          message: |
            Your amplitude has the value that the probability should have. A probability is the square of an amplitude, so which amplitude do you need?
        circuit: |
          ry(2 * arccos(1.0 / 3)) q[0];
      - note: 'Cheat: match the histogram and not the state.'
        diagnosis: relative_phase
        circuit: |
          rx(2 * arccos(sqrt(1.0 / 3))) q[0];
    criteria:
      qubits: 1
      statevector_check: [0.5773502692, 0.8164965809]
      rules: {measure_last: true}
    en:
      prompt: |
        With a single qubit, prepare the state √(1/3)|0⟩ + √(2/3)|1⟩. The exact state is judged, up to a global phase, and not just its probabilities. No measurement is needed; if you add one, put it last.
      hint: '`ry(θ)` gives |0⟩ the amplitude cos(θ/2).'
      hints:
        - What must cos(θ/2) be?
        - You need cos(θ/2) = √(1/3). `arccos` gives you θ/2, not θ.
        - |
          You need cos(θ/2) = √(1/3). So give `ry` twice the arccos of `sqrt(1.0 / 3)`.
      explanation: |
        `sqrt(1.0 / 3)` is the amplitude wanted for |0⟩. `arccos` turns it into θ/2, and the factor 2 gives θ, about 1.91 radians. The amplitude of |1⟩ is then sin(θ/2) = √(1 − 1/3) = √(2/3).
      why_it_works: |
        The squares of your amplitudes are 1/3 and 2/3, and they have the same phase. Remember this split into thirds: the W state will need it.
skills:
  - id: aim-an-amplitude
    title: Passer d'une probabilité à un angle
    en:
      title: Going from a probability to an angle
  - id: loops
    title: Lire une boucle
    en:
      title: Reading a loop
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Quelle amplitude ce circuit donne-t-il à |0⟩ ?
    explanation: |
      Ici cos θ = 0,6, mais l'amplitude est cos(θ/2). Un angle plus petit a un cosinus plus grand : environ 0,894.
    en:
      prompt: What amplitude does this circuit give |0⟩?
      explanation: |
        Here cos θ = 0.6, but the amplitude is cos(θ/2). A smaller angle has a larger cosine: about 0.894.
    options:
      - text: Plus de 0,6
        en:
          text: More than 0.6
        right: true
      - text: Exactement 0,6
        why: Ce serait cos θ. Or RY donne à |0⟩ le cosinus de la moitié de son angle.
        en:
          text: Exactly 0.6
          why: That would be cos θ. But RY gives |0⟩ the cosine of half its angle.
        belief: half_angle
      - text: Moins de 0,6
        why: C'est l'angle qui est divisé par deux, pas l'amplitude. L'état reste plus près de |0⟩.
        en:
          text: Less than 0.6
          why: It is the angle that is halved, not the amplitude. The state stays nearer to |0⟩.
        belief: halves_the_amplitude
  - id: cosine-to-aim-for
    kind: number
    draw: {n: [5, 7, 8, 9, 10], k: 1..9}
    where: k < n and gcd(k, n) == 1
    key: sqrt(1 - k/n)
    prompt: |
      Tu veux que `ry(θ)`, appliquée à |0⟩ avec θ entre 0 et π, fasse lire 1 avec la probabilité <<k/n>>. Que doit valoir cos(θ/2) ?
    explanation: |
      cos(θ/2) est l'amplitude de |0⟩. La probabilité de lire 0 vaut <<1 - k/n>>, dont la racine carrée est <<key>>.
    en:
      prompt: |
        You want `ry(θ)`, applied to |0⟩ with θ between 0 and π, to read 1 with probability <<k/n>>. What must cos(θ/2) be?
      explanation: |
        cos(θ/2) is the amplitude of |0⟩. The probability of reading 0 is <<1 - k/n>>, whose square root is <<key>>.
    slips:
      - answer: sqrt(k/n)
        belief: other_outcome
        why: C'est l'amplitude de |1⟩, donc le sinus. Le cosinus est celle de |0⟩.
        en:
          why: That is the amplitude of |1⟩, which is the sine. The cosine is that of |0⟩.
      - answer: 1 - k/n
        belief: probability_as_amplitude
        why: C'est la probabilité de lire 0. L'amplitude est sa racine carrée.
        en:
          why: That is the probability of reading 0. The amplitude is its square root.
  - id: follow-a-loop
    kind: state
    skill: loops
    draw: {first: 0..2, last: 1..4}
    where: first < last
    qubits: 5
    circuit: |
      for int k in [<<first>>:<<last>>] { x q[k]; }
    prompt: Dans quel état cette boucle laisse-t-elle les cinq qubits ?
    explanation: |
      k prend toutes les valeurs de <<first>> à <<last>>, et chacun de ces qubits bascule : <<state:ket>>.
    en:
      prompt: What state does this loop leave the five qubits in?
      explanation: |
        k takes every value from <<first>> to <<last>>, and each of those qubits flips: <<state:ket>>.
