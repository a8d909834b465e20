# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: "La phase : Z, S, T et RZ"
new_gates: [s, sdg, t, tdg, rz]
concept: |
  Entre le signe plus et le signe moins, il y a tout un cercle. Imagine cette fois **chaque amplitude** comme une petite flèche sur un cadran : vers la droite si elle est positive, vers la gauche si elle est négative. Changer de signe, c'est faire un demi-tour. Et si l'on s'arrêtait au quart de tour ?

  La flèche pointe alors vers le haut, et l'on dit qu'elle a été multipliée par **i**. Deux quarts de tour font un demi-tour, donc i × i = −1. Ces flèches sont les [**nombres complexes**](lesson:maths/1-1). On les écrit avec deux coordonnées, la partie réelle (horizontale) et la partie imaginaire (verticale) : 0,5 + 0,5i pointe en diagonale. C'est la paire de nombres du vecteur d'état.

  La probabilité est le carré de la **longueur** de la flèche. Sa direction s'appelle la [**phase**](lesson:maths/1-3). Voici des portes qui laissent l'amplitude de |0⟩ en place et font tourner celle de |1⟩ :

  - **Z** (`z`), d'un demi-tour : π ;
  - **S** (`s`), de la moitié de cet angle ;
  - **T** (`t`), de la moitié encore : π/4, un huitième de tour.

  `sdg` et `tdg` tournent en sens inverse : elles défont `s` et `t`.

  Côté phases, seul compte l'angle *entre* les deux flèches, la **phase relative**, car c'est lui qui décide des interférences. Faire tourner toutes les flèches ensemble ne change rien d'observable : c'est une **phase globale**, et les exercices n'en tiennent jamais compte.

  Pour un angle quelconque, il y a **RZ**. `rz(θ)` tourne la flèche de |0⟩ de −θ/2 et celle de |1⟩ de +θ/2 : la phase relative augmente de θ. Ainsi `rz(pi/4)` agit comme T, à une phase globale près.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  h q[0];  // |+⟩
  t q[0];  // fr: l'amplitude de |1⟩ tourne d'un huitième de tour // en: the amplitude of |1⟩ turns by an eighth of a turn
  c = measure q;
figure: phase_dial
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. L'amplitude de |0⟩ vaut toujours 0,707. Celle de |1⟩ est devenue 0,5 + 0,5i : la même longueur, mais tournée de 45°. Chaque résultat sort donc encore dans environ 50 % des tirs. Tu verras parfois l'écriture `e^(iπ/4)` : elle signifie simplement « tourné de π/4 », et de même pour tout autre angle.
explore: |
  Dans l'exemple, ajoute des T un par un et suis l'amplitude de |1⟩ autour du cadran. Combien en faut-il pour atteindre |−⟩ ? Pour revenir à |+⟩ ? Demande aussi la sphère de Bloch, qui dessine l'état comme un point sur un globe : |0⟩ est au nord, |1⟩ au sud, et chaque T te fait avancer le long de l'équateur. L'angle de RY règle la distance au pôle nord, et la phase relative règle la longitude : l'aiguille du module 2 ne montrait que les états aux amplitudes réelles.
en:
  title: "Phase: Z, S, T and RZ"
  concept: |
    Between the plus sign and the minus sign lies a whole circle. This time, picture **each amplitude** as a little arrow on a dial: pointing right if it is positive, left if it is negative. Changing the sign is making half a turn. What if we stopped at a quarter of a turn?

    The arrow then points up, and we say that it has been multiplied by **i**. Two quarter turns make a half turn, so i × i = −1. These arrows are the [**complex numbers**](lesson:maths/1-1). They are written with two coordinates, the real part (horizontal) and the imaginary part (vertical): 0.5 + 0.5i points diagonally. That is the pair of numbers in the state vector.

    The probability is the square of the arrow's **length**. Its direction is called the [**phase**](lesson:maths/1-3). Here are some gates that leave the amplitude of |0⟩ in place and turn that of |1⟩:

    - **Z** (`z`), by half a turn: π;
    - **S** (`s`), by half of that angle;
    - **T** (`t`), by half of S's angle: π/4, an eighth of a turn.

    `sdg` and `tdg` turn the other way: they undo `s` and `t`.

    As for phases, all that matters is the angle *between* the two arrows, the **relative phase**, because that is what decides interference. Turning all the arrows together changes nothing you could observe: that is a **global phase**, and the exercises always ignore it.

    For any other angle there is **RZ**. `rz(θ)` turns the arrow of |0⟩ by −θ/2 and that of |1⟩ by +θ/2, so the relative phase grows by θ. Thus `rz(pi/4)` acts like T, up to a global phase.
  what_to_observe: |
    Run the example and ask for the state vector. The amplitude of |0⟩ is still 0.707. That of |1⟩ has become 0.5 + 0.5i: the same length, but turned by 45°. So each result still comes up in about 50% of the shots. You will sometimes see `e^(iπ/4)` written: it simply means "turned by π/4", and likewise for any other angle.
  explore: |
    In the example, add T gates one by one and follow the amplitude of |1⟩ round the dial. How many does it take to reach |−⟩? To get back to |+⟩? Ask for the Bloch sphere too, which draws the state as a point on a globe: |0⟩ is north, |1⟩ is south, and each T moves you along the equator. RY's angle sets the distance from the north pole, and the relative phase sets the longitude: the needle of module 2 showed only the states with real amplitudes.
promises:
  probabilities: {"0": 0.5, "1": 0.5}
  state: {"0": 0.70710678, "1": [0.5, 0.5]}
exercises:
  - id: 3-2-a
    prompt: |
      Prépare l'état (|0⟩ + i|1⟩)/√2, avec exactement un qubit. Si tu écris un angle, utilise `pi` plutôt qu'une valeur arrondie. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.
    hint: |
      Dessine les deux flèches de l'état demandé. Compare leurs longueurs, puis leurs directions.
    hints:
      - |
        Compare l'état demandé à |+⟩. Quelle amplitude a changé, et de quelle fraction de tour ?
      - |
        Crée d'abord deux amplitudes égales, puis fais tourner celle de |1⟩ d'un quart de tour. Dans l'autre ordre, il n'y aurait encore rien à faire tourner.
      - |
        Commence par H, comme dans l'exemple. Ensuite, T ne fait que la moitié du chemin : prends S.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[0];  // (|0⟩ + |1⟩)/√2
      s q[0];  // (|0⟩ + i|1⟩)/√2
    explanation: |
      `h q[0];` prépare (|0⟩ + |1⟩)/√2, puis `s q[0];` multiplie l'amplitude de |1⟩ par i. Deux `t` feraient le même quart de tour. `rz(pi/2)` convient aussi : son vecteur d'état semble différent, mais ce n'est qu'une phase globale.
    why_it_works: |
      Tes deux amplitudes ont la même longueur, et celle de |1⟩ a un quart de tour d'avance sur celle de |0⟩. C'est cette phase relative qui distingue ton état de |+⟩ et de |−⟩.
    en:
      prompt: |
        Prepare the state (|0⟩ + i|1⟩)/√2, with exactly one qubit. If you write an angle, use `pi` rather than a rounded value. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.
      hint: |
        Draw the two arrows of the state that you want. Compare their lengths, then their directions.
      hints:
        - |
          Compare the state you want with |+⟩. Which amplitude has changed, and by what fraction of a turn?
        - |
          First create two equal amplitudes, then turn that of |1⟩ by a quarter of a turn. In the other order, there would be nothing to turn yet.
        - |
          Begin with H, as in the example. After that, T goes only half the way: use S.
      explanation: |
        `h q[0];` prepares (|0⟩ + |1⟩)/√2, then `s q[0];` multiplies the amplitude of |1⟩ by i. Two `t` gates would make the same quarter turn. `rz(pi/2)` works too: its state vector looks different, but only by a global phase.
      why_it_works: |
        Your two amplitudes have the same length, and that of |1⟩ is a quarter of a turn ahead of that of |0⟩. It is this relative phase that sets your state apart from |+⟩ and |−⟩.
    criteria:
      qubits: 1
      statevector_check: {"0": 1, "1": [0, 1]}
      rules: {measure_last: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[1] q;
        rx(-pi/2) q[0];
      - |
        h q[0];
        t q[0];
        t q[0];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[1] q;
        h q[0];
        rz(pi/2) q[0];
    wrong_answers:
      - note: The phase comes before there is anything to turn.
        diagnosis: gate_order
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          s q[0];
          h q[0];
      - note: Turns the other way.
        diagnosis: angle
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          h q[0];
          rz(-pi/2) q[0];
      - note: "Cheat: the same counts, with no phase."
        diagnosis: relative_phase
        misconception: phase-cannot-matter
        message: |
          Tu obtiens |+⟩ : les bons comptages, mais sans le facteur i. Une phase entre |0⟩ et |1⟩ fait partie de l'état, même si une mesure directe ne la voit pas.
        en:
          message: |
            You get |+⟩: the right counts, but without the factor i. A phase between |0⟩ and |1⟩ is part of the state, even though a direct measurement cannot see it.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          h q[0];
skills:
  - id: relative-phase
    title: Suivre une phase relative
    en:
      title: Following a relative phase
  - id: global-phase
    title: Reconnaître une phase globale
    en:
      title: Recognising a global phase
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quelle est la probabilité de chaque résultat après ces deux portes ?
    explanation: |
      H donne deux flèches de longueur 1/√2. T en fait tourner une sans changer sa longueur : chaque probabilité reste 1/2.
    en:
      prompt: What is the probability of each result after these two gates?
      explanation: |
        H gives two arrows of length 1/√2. T turns one without changing its length, so each probability stays at 1/2.
  - id: add-the-turns
    kind: number
    quantity: phase
    draw:
      one: [{g: z, a: 4}, {g: t, a: 1}, {g: sdg, a: -2}, {g: tdg, a: -1}]
      two: [{k: z, b: 4}, {k: t, b: 1}, {k: tdg, b: -1}]
      n: [1, 2, 3]
    where: mod(a + b + n, 8) != 2
    let: {theta: n*pi/4}
    circuit: |
      h q[0];
      <<g>> q[0];
      rz(<<theta>>) q[0];
      <<k>> q[0];
    key: (a + b + n)*pi/4
    prompt: |
      À la fin de ce circuit, de quel angle l'amplitude de |1⟩ est-elle tournée par rapport à celle de |0⟩, en radians ?
    explanation: |
      Après H, la phase relative est nulle. Les trois portes y ajoutent <<a*pi/4>>, <<theta>> et <<b*pi/4>>, soit <<key>>. Un tour entier, 2π, ne compte pas.
    en:
      prompt: |
        At the end of this circuit, by what angle is the amplitude of |1⟩ turned from that of |0⟩, in radians?
      explanation: |
        After H the relative phase is zero. The three gates add <<a*pi/4>>, <<theta>> and <<b*pi/4>> to it, making <<key>>. A whole turn, 2π, does not count.
  - id: same-up-to-phase
    kind: choice
    skill: global-phase
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 12/13, b: 5/13}]
      u: [i, -1, -i]
    let:
      psi: a |0> + b |1>
    prompt: Lequel de ces états aucune expérience ne peut-elle distinguer de <<psi:ket>> ?
    explanation: |
      Multiplier les deux amplitudes par <<u:exact>> fait tourner les deux flèches ensemble : c'est une phase globale.
    en:
      prompt: Which of these states can no experiment tell from <<psi:ket>>?
      explanation: |
        Multiplying both amplitudes by <<u:exact>> turns the two arrows together, which is a global phase.
    options:
      - {text: "<<u*psi:ket>>", right: true}
      - text: "<<u*a |0> - u*b |1>:ket>>"
        belief: phase_is_invisible
        why: Les deux flèches sont maintenant opposées. Une porte H révélerait cette phase relative.
        en:
          why: The two arrows now point opposite ways. An H gate would reveal that relative phase.
      - text: "<<u*a |0> + i*u*b |1>:ket>>"
        belief: phase_is_invisible
        why: |
          Les probabilités sont les mêmes, mais un quart de tour sépare les flèches : elles interféreront autrement.
        en:
          why: |
            The probabilities are the same, but the arrows are a quarter of a turn apart, so they will interfere differently.
