# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Choisir ses amplitudes
concept: |
  Bienvenue ! Ce cours suppose que tu as fini le cours de base : tu sais lire un ket et ses amplitudes, écrire un circuit avec `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` et `ccx`, te servir de `gate`, `for`, `if` et `ctrl @`, et tu as vu la téléportation et Grover. Tu croiseras aussi `negctrl @`, un contrôle qui se déclenche sur 0 au lieu de 1. Comme avant, q[0] est à **droite** dans un ket. Côté mathématiques, il te faut le cosinus, le sinus et le nombre i ; le reste viendra en route.

  Jusqu'ici, tes angles tombaient juste. Comment obtenir **n'importe quelle** probabilité ? La porte `ry(θ)` transforme |0⟩ en

  cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

  Il suffit de remonter cette formule. Tu veux lire 0 huit fois sur dix ?

  1. Une probabilité est le carré d'une amplitude : l'amplitude de |0⟩ doit valoir √0,8.
  2. Il faut donc cos(θ/2) = √0,8. La fonction **arccos** retrouve un angle à partir de son cosinus : θ/2 = arccos(√0,8).
  3. Reste à doubler : θ = 2·arccos(√0,8).

  L'amplitude de |1⟩ suit toute seule, puisque cos² + sin² = 1.

  Pas besoin de calculatrice : OpenQASM connaît `sqrt` (la racine carrée) et `arccos`. Écris `ry(2 * arccos(sqrt(0.8))) q[0];`. Garde l'habitude de ces expressions exactes, car un angle trop arrondi prépare un autre état. Pour une fraction, écris `1.0 / 5` plutôt que `1 / 5` : en OpenQASM 3, la division de deux entiers perd son reste.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  ry(2 * arccos(sqrt(0.8))) q[0];
  c[0] = measure q[0];
what_to_observe: |
  Lance l'exemple : `0` sort environ 80 % du temps et `1` 20 %. Demande aussi le vecteur d'état : les amplitudes valent 0,894 et 0,447, les racines carrées de ces probabilités.
promises:
  probabilities:
    "0": 0.8
    "1": 0.2
  state: [0.894427, 0.447214]
explore: |
  Remplace `arccos` par `arcsin` : que deviennent les deux probabilités ? Mets ensuite un signe moins devant l'angle, et compare l'histogramme et le vecteur d'état.
en:
  title: Choosing your amplitudes
  concept: |
    Welcome! This course assumes that you have finished the core course: you can read a ket and its amplitudes, write a circuit with `x`, `h`, `z`, `s`, `t`, `ry`, `rz`, `cx`, `cz` and `ccx`, use `gate`, `for`, `if` and `ctrl @`, and you have met teleportation and Grover. You will also come across `negctrl @`, a control that fires on 0 instead of 1. As before, q[0] is on the **right** of a ket. For mathematics you need cosine, sine and the number i; the rest will come along the way.

    So far, your angles have been round ones. How do you get **any** probability you like? The gate `ry(θ)` turns |0⟩ into

    cos(θ/2)|0⟩ + sin(θ/2)|1⟩.

    Just work backwards through that formula. Say you want to read 0 eight times out of ten.

    1. A probability is the square of an amplitude: the amplitude of |0⟩ must be √0.8.
    2. So you need cos(θ/2) = √0.8. The function **arccos** recovers an angle from its cosine: θ/2 = arccos(√0.8).
    3. Now double it: θ = 2·arccos(√0.8).

    The amplitude of |1⟩ takes care of itself, since cos² + sin² = 1.

    No calculator needed: OpenQASM knows `sqrt` (the square root) and `arccos`. Write `ry(2 * arccos(sqrt(0.8))) q[0];`. Make a habit of such exact expressions, because an angle rounded too far prepares a different state. For a fraction, write `1.0 / 5` rather than `1 / 5`: in OpenQASM 3, dividing two integers drops the remainder.
  what_to_observe: |
    Run the example: `0` comes up about 80% of the time and `1` 20%. Ask for the state vector too: the amplitudes are 0.894 and 0.447, the square roots of those probabilities.
  explore: |
    Replace `arccos` with `arcsin`: what happens to the two probabilities? Then put a minus sign before the angle, and compare the histogram and the state vector.
exercises:
  - id: 1-1-a
    prompt: |
      Avec un seul qubit, prépare l'état √(1/3)|0⟩ + √(2/3)|1⟩. C'est l'état exact qui est jugé, à une phase globale près, et pas seulement ses probabilités. Une mesure est inutile ; si tu en mets une, place-la à la fin.
    hint: '`ry(θ)` donne à |0⟩ l''amplitude cos(θ/2).'
    hints:
      - Combien doit valoir cos(θ/2) ?
      - Il faut cos(θ/2) = √(1/3). `arccos` te rend θ/2, pas θ.
      - |
        Reprends la ligne `ry` de l'exemple et remplace `0.8` par la probabilité de lire 0, écrite comme une fraction.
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
          Take the example's `ry` line and replace `0.8` with the probability of reading 0, written as a fraction.
      explanation: |
        `sqrt(1.0 / 3)` is the amplitude wanted for |0⟩. `arccos` turns it into θ/2, and the factor 2 gives θ, about 1.91 radians. The amplitude of |1⟩ is then sin(θ/2) = √(1 − 1/3) = √(2/3).
      why_it_works: |
        The squares of your amplitudes are 1/3 and 2/3, and they have the same phase. Remember this split into thirds: the W state will need it.
