# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Doser le hasard avec RY
new_gates: [ry]
concept: |
  H donne une chance sur deux. Comment obtenir d'autres proportions ?

  Dessine l'état a|0⟩ + b|1⟩ comme une aiguille de longueur 1 : a est sa coordonnée horizontale, b sa coordonnée verticale. Pour |0⟩, l'aiguille est horizontale ; pour |1⟩, verticale ; pour |+⟩, à mi-chemin, à 45°. Plus elle est proche de la verticale, plus tu as de chances de lire 1. Ses deux coordonnées sont le cosinus et le sinus de son angle.

  La porte **RY** fait tourner cette aiguille. Tu lui donnes entre parenthèses un angle θ (« thêta »), et **l'aiguille tourne de la moitié de θ**. À partir de |0⟩, on obtient :

  cos(θ/2)|0⟩ + sin(θ/2)|1⟩

  La probabilité de lire 1 est donc le carré de sin(θ/2).

  Les angles s'écrivent en **radians**, jamais en degrés. Un demi-tour, 180°, vaut π radians, et π se tape `pi`. Ainsi 90° s'écrit `pi/2`, et 120° s'écrit `2*pi/3`, avec une étoile pour multiplier. Voici les sinus les plus utiles :

  - sin(π/6) = 1/2, pour 30° ;
  - sin(π/4) = 1/√2, pour 45° ;
  - sin(π/3) = √3/2, pour 60° ;
  - sin(π/2) = 1, pour 90°.

  Pour viser une probabilité, remonte le calcul en trois étapes. Disons que tu veux lire 1 une fois sur deux :

  1. L'amplitude est la racine carrée de la probabilité : √(1/2) = 1/√2.
  2. C'est le sinus de π/4 : voilà l'angle de l'aiguille.
  3. La porte demande le double : `ry(pi/2) q[0];`.

  Pourquoi cette moitié ? Parce que θ se mesure sur un autre dessin du même état, la **sphère de Bloch** : un globe avec |0⟩ au pôle nord et |1⟩ au pôle sud. De |0⟩ à |1⟩, notre aiguille tourne de 90°, mais on parcourt 180° sur le globe. Les angles y sont doublés, et RY y tourne bien de θ.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  ry(2*pi/3) q[0];  // θ = 120°
  c = measure q;
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Tu lis `1` dans environ 75 % des tirs et `0` dans environ 25 %. Les amplitudes valent 0,5 pour |0⟩ et 0,866 pour |1⟩ : élève-les au carré, et tu retrouves ces proportions. L'aiguille a tourné de 60° ; sur la sphère de Bloch, le même état est à 120° du pôle nord.
explore: |
  Essaie `ry(pi/2)`, `ry(pi)` et `ry(-pi/2)` en regardant le vecteur d'état : tu connais déjà ces trois états. Que donnent deux `ry(pi/4)` à la suite ?
en:
  title: Tuning the odds with RY
  concept: |
    H gives an even chance. How do you get other proportions?

    Draw the state a|0⟩ + b|1⟩ as a needle of length 1: a is its horizontal coordinate, b its vertical one. For |0⟩ the needle is horizontal; for |1⟩, vertical; for |+⟩, halfway between, at 45°. The nearer it is to vertical, the likelier you are to read 1. Its two coordinates are the cosine and the sine of its angle.

    The **RY** gate turns this needle. You give it an angle θ ("theta") in parentheses, and **the needle turns by half of θ**. Starting from |0⟩, you get:

    cos(θ/2)|0⟩ + sin(θ/2)|1⟩

    So the probability of reading 1 is the square of sin(θ/2).

    Angles are written in **radians**, never in degrees. Half a turn, 180°, is π radians, and π is typed `pi`. Thus 90° is `pi/2`, and 120° is `2*pi/3`, with a star for multiplying. Here are the most useful sines:

    - sin(π/6) = 1/2, for 30°;
    - sin(π/4) = 1/√2, for 45°;
    - sin(π/3) = √3/2, for 60°;
    - sin(π/2) = 1, for 90°.

    To aim for a probability, work backwards in three steps. Say you want to read 1 half the time:

    1. The amplitude is the square root of the probability: √(1/2) = 1/√2.
    2. That is the sine of π/4, which is the needle's angle.
    3. The gate needs twice that: `ry(pi/2) q[0];`.

    Why the half? Because θ is measured on another picture of the same state, the **Bloch sphere**: a globe with |0⟩ at the north pole and |1⟩ at the south pole. From |0⟩ to |1⟩ our needle turns by 90°, but on the globe you travel 180°. Angles are doubled there, and RY does turn by θ.
  what_to_observe: |
    Run the example and ask for the state vector. You read `1` in about 75% of the shots and `0` in about 25%. The amplitudes are 0.5 for |0⟩ and 0.866 for |1⟩: square them and you get those proportions back. The needle has turned by 60°; on the Bloch sphere, the same state is 120° from the north pole.
  explore: |
    Try `ry(pi/2)`, `ry(pi)` and `ry(-pi/2)` and look at the state vector: you already know all three states. What do two `ry(pi/4)` in a row give?
promises:
  probabilities: {"0": 0.25, "1": 0.75}
  state: {"0": 0.5, "1": 0.8660254}
exercises:
  - id: 2-3-a
    prompt: |
      Truque la pièce : écris un circuit qui donne `1` une fois sur quatre (25 %) et `0` le reste du temps (75 %), à un demi-point de pourcentage près. Garde exactement un qubit et un bit, et mesure le qubit en dernier.
    hint: |
      Après `ry(θ)` sur |0⟩, la probabilité de lire 1 est le carré de sin(θ/2), avec θ en radians.
    hints:
      - |
        Quelle amplitude faut-il donner à |1⟩ pour que son carré fasse 1/4 ?
      - |
        L'amplitude doit valoir 1/2. Cherche dans la leçon l'angle qui a ce sinus : c'est celui de l'aiguille, pas encore celui de la porte.
      - |
        sin(π/6) = 1/2, donc θ/2 = π/6. Donne à `ry` le double de `pi/6`.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      ry(pi/3) q[0];
    explanation: |
      Une probabilité de 1/4 demande une amplitude de 1/2, qui est le sinus de π/6. Comme RY tourne l'aiguille de la moitié de son angle, on écrit `ry(pi/3)`. L'état est (√3/2)|0⟩ + (1/2)|1⟩, et les carrés donnent 3/4 et 1/4.
    why_it_works: |
      L'amplitude de |1⟩ a une taille de 1/2, et (1/2)² = 1/4. Tu as réglé une amplitude pour obtenir une probabilité.
    en:
      prompt: |
        Load the coin: write a circuit that gives `1` one time in four (25%) and `0` the rest of the time (75%), to within half a percentage point. Keep exactly one qubit and one bit, and measure the qubit last.
      hint: |
        After `ry(θ)` on |0⟩, the probability of reading 1 is the square of sin(θ/2), with θ in radians.
      hints:
        - |
          What amplitude must |1⟩ have for its square to be 1/4?
        - |
          The amplitude must be 1/2. Find in the lesson the angle with that sine: it is the needle's angle, not yet the gate's.
        - |
          sin(π/6) = 1/2, so θ/2 = π/6. Give `ry` twice `pi/6`.
      explanation: |
        A probability of 1/4 calls for an amplitude of 1/2, which is the sine of π/6. Since RY turns the needle by half its angle, we write `ry(pi/3)`. The state is (√3/2)|0⟩ + (1/2)|1⟩, and the squares give 3/4 and 1/4.
      why_it_works: |
        The amplitude of |1⟩ has size 1/2, and (1/2)² = 1/4. You tuned an amplitude to get a probability.
    criteria:
      qubits: 1
      distribution: {"0": 0.75, "1": 0.25}
    other_solutions:
      - |
        ry(2*pi/3) q[0];
        x q[0];
      - |
        h q[0];
        ry(-pi/6) q[0];
    wrong_answers:
      - note: Forgets that the gate halves its angle.
        diagnosis: angle
        circuit: |
          ry(pi/6) q[0];
      - note: Degrees.
        diagnosis: angle
        circuit: |
          ry(60) q[0];
      - note: An amplitude of a quarter.
        diagnosis: angle
        misconception: amplitude-is-probability
        message: |
          Ton amplitude a la valeur que devait avoir la probabilité. Or la probabilité est le carré de l'amplitude : quelle amplitude faut-il donc ?
        en:
          message: |
            Your amplitude has the value that the probability should have. A probability is the square of an amplitude, so which amplitude do you need?
        circuit: |
          ry(0.5054) q[0];
      - note: "Cheat: the probability written in as the angle."
        diagnosis: angle
        misconception: angle-is-probability
        message: |
          Tu lis `1` bien moins d'une fois sur quatre. Ni l'angle ni son sinus ne sont la probabilité : l'angle fixe les amplitudes, dont les carrés sont les probabilités.
        en:
          message: |
            You read `1` far less than one time in four. Neither the angle nor its sine is the probability: the angle sets the amplitudes, whose squares are the probabilities.
        circuit: |
          ry(0.25) q[0];
skills:
  - id: ry-angle
    title: Relier l'angle de RY aux probabilités
    en:
      title: Relating RY's angle to the probabilities
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat de ce circuit ?
    explanation: |
      L'aiguille tourne de la moitié de 2π/3, soit π/3. Son sinus vaut √3/2, de carré 3/4 : c'est la probabilité de lire 1. Il reste 1/4 pour 0.
    en:
      prompt: What is the probability of each result of this circuit?
      explanation: |
        The needle turns by half of 2π/3, which is π/3. Its sine is √3/2, whose square, 3/4, is the probability of reading 1. That leaves 1/4 for 0.
  - id: two-turns
    kind: number
    quantity: probability
    draw: {a: 1..7, total: [0, 3, 4, 6], read: [0, 1]}
    where: a != total
    let:
      first: a*pi/6
      second: (total - a)*pi/6
    circuit: |
      ry(<<first>>) q[0];
      ry(<<second>>) q[0];
      c = measure q;
    key: prob(<<read>>)
    prompt: |
      Ce circuit fait tourner l'aiguille deux fois ; un angle négatif la ramène en arrière. Quelle est la probabilité de lire `<<read>>` ?
    explanation: |
      Les angles s'ajoutent : θ = <<total*pi/6>>. L'aiguille tourne de la moitié, d'où l'état <<state:ket>>. Le carré de l'amplitude de |<<read>>⟩ vaut <<key>>.
    en:
      prompt: |
        This circuit turns the needle twice; a negative angle turns it back. What is the probability of reading `<<read>>`?
      explanation: |
        The angles add up: θ = <<total*pi/6>>. The needle turns by half of that, giving <<state:ket>>. The square of the amplitude of |<<read>>⟩ is <<key>>.
  - id: needle-and-globe
    kind: choice
    draw: {degrees: [20, 24, 30, 36, 40]}
    prompt: |
      Une porte RY écarte l'aiguille des amplitudes de <<degrees>>° de |0⟩. Sur la sphère de Bloch, à quel angle du pôle nord l'état se trouve-t-il ?
    explanation: "Les angles sont doublés sur la sphère : <<2*degrees>>°. C'est aussi l'angle θ de la porte."
    en:
      prompt: |
        An RY gate turns the needle of amplitudes <<degrees>>° away from |0⟩. On the Bloch sphere, how far is the state from the north pole?
      explanation: "Angles are doubled on the sphere: <<2*degrees>>°. That is also the gate's angle θ."
    options:
      - {text: "<<2*degrees>>°", right: true}
      - text: "<<degrees>>°"
        belief: needle_is_bloch_vector
        why: |
          Ce sont deux dessins différents : |1⟩ est à 90° de |0⟩ pour l'aiguille, mais à 180° sur la sphère.
        en:
          why: |
            These are two different pictures: |1⟩ is 90° from |0⟩ for the needle, but 180° on the sphere.
      - text: "<<degrees/2>>°"
        belief: half_angle
        why: |
          C'est l'aiguille qui tourne de la moitié. Sur la sphère, l'angle est le plus grand des deux.
        en:
          why: It is the needle that turns by half. The angle on the sphere is the larger of the two.
