# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Écrire un nombre avec des aiguilles
concept: |
  Dans l'état (|0⟩ + e^(iφ)|1⟩)/√2, le facteur e^(iφ) fait tourner une amplitude de φ sans changer sa taille. Vois cette phase φ comme l'angle d'une **aiguille** sur un cadran. |+⟩ est à l'angle 0, |−⟩ à un demi-tour, et `p(φ)` avance l'aiguille de φ. Un tour vaut 2π, et les tours entiers ne comptent pas.

  Une montre écrit l'heure avec des aiguilles qui tournent à des vitesses différentes. La **transformée de Fourier quantique**, ou QFT, écrit de même un nombre x. Sur deux qubits, x = 2x₁ + x₀, avec x₀ dans q[0]. Après la QFT :

  - q[0], l'aiguille lente, a fait x quarts de tour ;
  - q[1], l'aiguille rapide, a fait x demi-tours.

  En développant, avec N = 4 états de base, on obtient la définition générale, où Σ additionne les termes de y = 0 à N − 1 :

  |x⟩ → (1/√N) Σ e^(2πi·xy/N) |y⟩

  Comment régler les aiguilles sans connaître x ? `h` fait déjà d'un bit une aiguille : angle 0 pour |0⟩, demi-tour pour |1⟩.

  L'aiguille rapide est à x₀ demi-tours, puisque x₁ ne lui ajoute qu'un tour entier. Un `h` sur le qubit qui porte x₀ la fabrique.

  L'aiguille lente est à x₁ demi-tours, plus x₀ quarts de tour. Il faut un `h` sur le qubit qui porte x₁, puis un quart de tour **si x₀ vaut 1**. C'est le rôle de `cp(pi / 2)`, abréviation de `ctrl @ p(pi / 2)`. Fabrique celle-ci d'abord, tant que x₀ est encore un simple bit.

  Chaque aiguille naît ainsi sur le qubit de l'autre. La porte `swap q[0], q[1];`, qui échange les états de deux qubits, les remet à leur place.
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
promises:
  state: {"00": 1, "01": "1i", "10": -1, "11": "-1i"}
explore: |
  Règle les aiguilles pour x = 2, puis x = 3, en multipliant les deux angles par x. Regarde-les sur les sphères de Bloch : elles tournent sur l'équateur. Que se passe-t-il pour x = 4 ?
en:
  title: Writing a number with clock hands
  concept: |
    In the state (|0⟩ + e^(iφ)|1⟩)/√2, the factor e^(iφ) turns an amplitude by φ without changing its size. Think of this phase φ as the angle of a **hand** on a dial. |+⟩ is at angle 0, |−⟩ at half a turn, and `p(φ)` moves the hand on by φ. One turn is 2π, and whole turns do not count.

    A watch writes the time with hands that turn at different speeds. The **quantum Fourier transform**, or QFT, writes a number x in the same way. On two qubits, x = 2x₁ + x₀, with x₀ in q[0]. After the QFT:

    - q[0], the slow hand, has made x quarter turns;
    - q[1], the fast hand, has made x half turns.

    Multiplying out, with N = 4 basis states, gives the general definition, where Σ adds up the terms from y = 0 to N − 1:

    |x⟩ → (1/√N) Σ e^(2πi·xy/N) |y⟩

    How can we set the hands without knowing x? `h` already turns a bit into a hand: angle 0 for |0⟩, half a turn for |1⟩.

    The fast hand is at x₀ half turns, since x₁ only adds a whole turn to it. An `h` on the qubit that holds x₀ makes it.

    The slow hand is at x₁ half turns, plus x₀ quarter turns. It needs an `h` on the qubit that holds x₁, then a quarter turn **if x₀ is 1**. That is the job of `cp(pi / 2)`, short for `ctrl @ p(pi / 2)`. Make this hand first, while x₀ is still a plain bit.

    Each hand is thus born on the other's qubit. The gate `swap q[0], q[1];`, which exchanges the states of two qubits, puts them where they belong.
  what_to_observe: |
    Run the example and ask for the statevector: it is the QFT of |01⟩. The amplitudes of |00⟩, |01⟩, |10⟩ and |11⟩ are 1/2, i/2, −1/2 and −i/2: the phase moves on by a quarter turn from each to the next. They all have the same size, so a measurement would say nothing about x. The number lies wholly in the phases.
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
          Tu obtiens la transformée de Fourier des livres dont le premier qubit porte le bit de poids fort. Ici, c'est l'inverse : `q[0]` porte le bit de poids faible, à l'entrée comme à la sortie.
        en:
          message: |
            You get the Fourier transform of books whose first qubit holds the high bit. Here it is the other way round: `q[0]` holds the low bit, going in and coming out.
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
