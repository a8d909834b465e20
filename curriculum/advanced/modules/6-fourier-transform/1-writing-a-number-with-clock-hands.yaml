# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Écrire un nombre avec des aiguilles
concept: |
  Dans l'état (|0⟩ + e^(iφ)|1⟩)/√2, le facteur e^(iφ) fait tourner une amplitude de φ sans changer sa taille. Vois cette phase φ comme l'angle d'une **aiguille** sur un cadran. |+⟩ est à l'angle 0, |−⟩ à un demi-tour, et `p(φ)` avance l'aiguille de φ. Un tour vaut 2π, et les tours entiers ne comptent pas. Pour revoir e^(iφ), passe par la [forme polaire](lesson:maths/1-3).

  Une montre écrit l'heure avec des aiguilles qui tournent à des vitesses différentes. La **transformée de Fourier quantique**, ou QFT, écrit de même un nombre x. Sur deux qubits, x = 2x₁ + x₀, avec x₀ dans q[0]. Après la QFT :

  - q[0], l'aiguille lente, a fait x quarts de tour ;
  - q[1], l'aiguille rapide, a fait x demi-tours.

  En développant, avec N = 4 états de base, on obtient la définition générale, où Σ additionne les termes de y = 0 à N − 1 :

  |x⟩ → (1/√N) Σ e^(2πi·xy/N) |y⟩

  Comment régler les aiguilles sans connaître x ? Remplace x par ses bits, et jette les tours entiers. Une aiguille qui ferait 3x quarts de tour serait ainsi à 3x₁/2 + 3x₀/4 de tour, ce qui revient à x₁/2 + 3x₀/4 : chaque bit apporte sa part.

  Tu disposes de trois outils :

  - `h` fait d'un bit une aiguille : angle 0 pour |0⟩, demi-tour pour |1⟩. Ce qubit ne porte alors plus son bit.
  - `cp(φ)`, abréviation de `ctrl @ p(φ)`, avance une aiguille de φ **si un autre qubit vaut 1**.
  - `swap` échange les états de deux qubits.

  À toi de trouver de quels bits dépend chacune des deux aiguilles de la QFT, et par laquelle commencer.
example_circuit: |
  qubit[2] q;
  // fr: Les aiguilles de x = 1, réglées à la main
  // en: The hands for x = 1, set directly
  h q[0];
  p(pi / 2) q[0];
  h q[1];
  p(pi) q[1];
figure: clock_hands
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état : c'est la QFT de |01⟩. Les amplitudes de |00⟩, |01⟩, |10⟩ et |11⟩ valent 1/2, i/2, −1/2 et −i/2 : la phase avance d'un quart de tour de l'une à la suivante. Elles ont toutes la même taille, si bien qu'une mesure ne dirait rien de x. Le nombre est tout entier dans les phases.

  Tu viens de trouver la deuxième colonne de la [matrice](lesson:maths/3-1) de la QFT, qui en a une pour chaque x :

  $$\frac{1}{2}\begin{pmatrix} 1 & 1 & 1 & 1 \\ 1 & i & -1 & -i \\ 1 & -1 & 1 & -1 \\ 1 & -i & -1 & i \end{pmatrix}$$
promises:
  state: {"00": 1, "01": "1i", "10": -1, "11": "-1i"}
explore: |
  Règle les aiguilles pour x = 2, puis x = 3, en multipliant les deux angles par x. Regarde-les sur les sphères de Bloch : elles tournent sur l'équateur. Que se passe-t-il pour x = 4 ?
en:
  title: Writing a number with clock hands
  concept: |
    In the state (|0⟩ + e^(iφ)|1⟩)/√2, the factor e^(iφ) turns an amplitude by φ without changing its size. Think of this phase φ as the angle of a **hand** on a dial. |+⟩ is at angle 0, |−⟩ at half a turn, and `p(φ)` moves the hand on by φ. One turn is 2π, and whole turns do not count. For a reminder of e^(iφ), see [polar form](lesson:maths/1-3).

    A watch writes the time with hands that turn at different speeds. The **quantum Fourier transform**, or QFT, writes a number x in the same way. On two qubits, x = 2x₁ + x₀, with x₀ in q[0]. After the QFT:

    - q[0], the slow hand, has made x quarter turns;
    - q[1], the fast hand, has made x half turns.

    Multiplying out, with N = 4 basis states, gives the general definition, where Σ adds up the terms from y = 0 to N − 1:

    |x⟩ → (1/√N) Σ e^(2πi·xy/N) |y⟩

    How can we set the hands without knowing x? Replace x with its bits, and throw away whole turns. A hand that made 3x quarter turns, say, would be at 3x₁/2 + 3x₀/4 of a turn, which comes to x₁/2 + 3x₀/4: each bit adds its share.

    You have three tools:

    - `h` turns a bit into a hand: angle 0 for |0⟩, half a turn for |1⟩. That qubit then no longer holds its bit.
    - `cp(φ)`, short for `ctrl @ p(φ)`, moves a hand on by φ **if another qubit is 1**.
    - `swap` exchanges the states of two qubits.

    It is up to you to find which bits each of the QFT's two hands depends on, and which hand to make first.
  what_to_observe: |
    Run the example and ask for the state vector: it is the QFT of |01⟩. The amplitudes of |00⟩, |01⟩, |10⟩ and |11⟩ are 1/2, i/2, −1/2 and −i/2: the phase moves on by a quarter turn from each to the next. They all have the same size, so a measurement would say nothing about x. The number lies wholly in the phases.

    You have just found the second column of the QFT's [matrix](lesson:maths/3-1), which has one for each x:

    $$\frac{1}{2}\begin{pmatrix} 1 & 1 & 1 & 1 \\ 1 & i & -1 & -i \\ 1 & -1 & 1 & -1 \\ 1 & -i & -1 & i \end{pmatrix}$$
  explore: |
    Set the hands for x = 2, then x = 3, by multiplying both angles by x. Look at them on the Bloch spheres: they turn round the equator. What happens for x = 4?
exercises:
  - id: 6-1-a
    prompt: |
      Construis la QFT sur 2 qubits : |x⟩ → (1/2) Σ e^(2πi·xy/4) |y⟩, avec le poids faible dans q[0] pour x comme pour y. Autrement dit, l'aiguille de q[0] doit finir à x quarts de tour, et celle de q[1] à x demi-tours.

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      `h` fait d'un bit une aiguille, `cp` l'avance si un autre bit vaut 1, et `swap` échange deux qubits.
    hints:
      - |
        Quelle aiguille dépend des deux bits de x ? Sur quel qubit faut-il donc commencer ?
      - |
        Fabrique l'aiguille lente sur q[1], avec l'aide de q[0]. Fabrique ensuite l'aiguille rapide sur q[0]. Sont-elles à leur place ?
      - |
        Il faut quatre portes. Commence par `h q[1];` et `cp(pi / 2) q[0], q[1];`. Il reste un `h` et un `swap`.
    starter: |
      qubit[2] q;
      ___ // fr: x arrive dans q[0] (poids faible) et q[1].
      ___ // en: x arrives in q[0] (low bit) and q[1].
    solution: |
      h q[1];
      cp(pi / 2) q[0], q[1];
      h q[0];
      swap q[0], q[1];
    explanation: |
      `h q[1]` donne une aiguille à x₁ demi-tours, et `cp` lui ajoute x₀ quarts de tour : la voilà à x quarts de tour. `h q[0]` donne ensuite une aiguille à x₀ demi-tours, ce qui revient à x demi-tours. Le `swap` place la lente dans q[0] et la rapide dans q[1].
    why_it_works: |
      Ton circuit fait passer x des bits aux phases : dans l'état obtenu, la phase avance de x quarts de tour d'un état de base au suivant. Rien n'est perdu, car les quatre valeurs de x donnent quatre états orthogonaux.
    other_solutions:
      - |
        cx q[0], q[1];
        cx q[1], q[0];
        cx q[0], q[1];
        h q[0];
        ctrl @ s q[1], q[0];
        h q[1];
    wrong_answers:
      - note: The swap is forgotten.
        diagnosis: relative_phase
        misconception: fourier-keeps-the-order
        message: |
          Les deux aiguilles sont justes, mais chacune finit sur le qubit de l'autre.
        en:
          message: |
            Both hands are right, but each ends on the other's qubit.
        circuit: |
          h q[1];
          cp(pi / 2) q[0], q[1];
          h q[0];
      - note: Starts from the low bit, as books do whose first qubit is the high one.
        diagnosis: bit_order
        misconception: first-qubit-is-the-high-bit
        message: |
          Tu obtiens la transformée de Fourier telle que bien des livres l'écrivent, avec le bit de poids fort dans le premier qubit. Ici, c'est l'inverse : `q[0]` porte le bit de poids faible, à l'entrée comme à la sortie.
        en:
          message: |
            You get the Fourier transform as many books write it, with the high bit in the first qubit. Here it is the other way round: `q[0]` holds the low bit, going in and coming out.
        circuit: |
          h q[0];
          cp(pi / 2) q[1], q[0];
          h q[1];
          swap q[0], q[1];
      - note: "Cheat: a layer of H, which is right on |00⟩ and has the right probabilities on every basis state."
        diagnosis: relative_phase
        circuit: |
          h q;
    criteria:
      qubits: 2
      unitary: "h q[1]; cp(pi / 2) q[0], q[1];\nh q[0];\nswap q[0], q[1];\n"
      rules: {measure_last: true}
    en:
      prompt: |
        Build the QFT on 2 qubits: |x⟩ → (1/2) Σ e^(2πi·xy/4) |y⟩, with the low bit in q[0] for both x and y. In other words, the hand of q[0] must end at x quarter turns, and that of q[1] at x half turns.

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        `h` turns a bit into a hand, `cp` moves it on if another bit is 1, and `swap` exchanges two qubits.
      hints:
        - |
          Which hand depends on both bits of x? So which qubit should you start on?
        - |
          Make the slow hand on q[1], with the help of q[0]. Then make the fast hand on q[0]. Are they where they belong?
        - |
          You need four gates. Begin with `h q[1];` and `cp(pi / 2) q[0], q[1];`. That leaves an `h` and a `swap`.
      explanation: |
        `h q[1]` gives a hand at x₁ half turns, and `cp` adds x₀ quarter turns to it: it is now at x quarter turns. `h q[0]` then gives a hand at x₀ half turns, which is the same as x half turns. The `swap` puts the slow one in q[0] and the fast one in q[1].
      why_it_works: |
        Your circuit moves x from the bits to the phases: in the resulting state, the phase moves on by x quarter turns from one basis state to the next. Nothing is lost, because the four values of x give four orthogonal states.
skills:
  - id: fourier-hands
    title: Écrire un nombre dans des phases
    en:
      title: Writing a number into phases
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: |
      Chaque qubit de ce circuit devient une aiguille. Avant de le lancer, développe leur produit : quel est l'état final ?
    explanation: Un terme reçoit le facteur i si `q[0]` y vaut 1, et le facteur −1 si `q[1]` y vaut 1. D'où <<state:ket>>.
    en:
      prompt: |
        Each qubit of this circuit becomes a hand. Before you run it, multiply them out: what is the final state?
      explanation: A term gets the factor i if `q[0]` is 1 in it, and the factor −1 if `q[1]` is. Hence <<state:ket>>.
  - id: phase-of-a-term
    kind: number
    quantity: phase
    draw: {n: [2, 3], a: 1..7, b: 1..7}
    let: {size: 2^n}
    where: a < size and b < size
    prompt: Tu appliques la QFT sur <<n>> qubits au nombre x = <<a>>. Quelle est la phase, en radians, de l'amplitude du terme y = <<b>> ?
    key: 2*pi*mod(a*b, size)/size
    slips:
      - answer: pi*a*b/size
        belief: turn_is_pi
        why: Un tour entier vaut 2π, et non π.
        en:
          why: A whole turn is 2π, not π.
    explanation: La phase vaut xy/N tour, ici <<a*b>>/<<size>>. Sans les tours entiers, cela fait <<key>> en radians.
    en:
      prompt: You apply the QFT on <<n>> qubits to the number x = <<a>>. What is the phase, in radians, of the amplitude of the term y = <<b>>?
      explanation: The phase is xy/N turns, here <<a*b>>/<<size>>. Without the whole turns, that is <<key>> in radians.
  - id: set-the-hands
    kind: circuit
    draw: {a: 1..7, b: 1..3}
    prompt: Sur deux qubits, prépare deux aiguilles, celle de `q[0]` à <<a>>/8 de tour et celle de `q[1]` à <<b>>/4 de tour. Une aiguille à l'angle φ est l'état (|0⟩ + e^(iφ)|1⟩)/√2.
    solution: |
      h q[0];
      p(<<a*pi/4>>) q[0];
      h q[1];
      p(<<b*pi/2>>) q[1];
    goal: state
    explanation: |
      `h` pose une aiguille à l'angle 0, puis `p` l'avance. Un tour valant 2π, les angles sont <<a*pi/4>> et <<b*pi/2>>.
    en:
      prompt: On two qubits, prepare two hands, that of `q[0]` at <<a>>/8 of a turn and that of `q[1]` at <<b>>/4 of a turn. A hand at angle φ is the state (|0⟩ + e^(iφ)|1⟩)/√2.
      explanation: |
        `h` sets a hand at angle 0, then `p` moves it on. One turn is 2π, so the angles are <<a*pi/4>> and <<b*pi/2>>.
  - id: measure-the-hands
    kind: choice
    prompt: Tu appliques la QFT à un nombre x de deux bits, puis tu mesures aussitôt. Que lis-tu ?
    options:
      - text: Un nombre au hasard, sans aucun lien avec x
        right: true
        en:
          text: A random number that has nothing to do with x
      - text: Le nombre x lui-même, à chaque tir
        belief: measurement_reads_phases
        why: x est passé dans les phases, que cette mesure ne voit pas.
        en:
          text: The number x itself, in every shot
          why: x has moved into the phases, which this measurement does not see.
      - text: Un nombre au hasard, le plus souvent x
        belief: phase_changes_probability
        why: |
          Tourner une amplitude ne change pas sa taille : aucun résultat n'est favorisé.
        en:
          text: A random number, most often x
          why: |
            Turning an amplitude does not change its size: no result is favoured.
    explanation: Les quatre amplitudes ont le module 1/2, donc chaque résultat a une chance sur quatre. Seules leurs phases dépendent de x.
    en:
      prompt: You apply the QFT to a two-bit number x, then measure at once. What do you read?
      explanation: All four amplitudes have modulus 1/2, so each result has one chance in four. Only their phases depend on x.
