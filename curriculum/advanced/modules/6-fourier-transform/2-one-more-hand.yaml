# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Une aiguille de plus
concept: |
  Avec trois qubits, x = 4x₂ + 2x₁ + x₀ va de 0 à 7. Pour distinguer huit valeurs, il faut une aiguille encore plus lente, qui avance par huitièmes de tour. Après la QFT, chaque aiguille va deux fois plus vite que la précédente :

  - q[0] a fait x/8 de tour ;
  - q[1] a fait x/4 de tour ;
  - q[2] a fait x/2 tour.

  Pour fabriquer une aiguille, écris son angle avec les bits de x, et jette les tours entiers. Pour la plus lente :

  x/8 = x₂/2 + x₁/4 + x₀/8

  Cette ligne est un plan de circuit : **un terme, une porte**. Le demi-tour est un `h` sur le qubit qui porte ce bit : c'est là que l'aiguille naît. Chaque autre terme est un `cp`, contrôlé par le bit correspondant. Plus ce bit est de poids faible, moins il pousse l'aiguille.

  Les deux autres aiguilles ont chacune leur ligne, que tu vas écrire toi-même. Elles sont plus courtes, car un bit qui n'apporte que des tours entiers disparaît du plan.

  Avec les trois lignes sous les yeux, il te restera deux questions à régler. Dans quel ordre fabriquer les aiguilles, sachant qu'un qubit devenu aiguille ne peut plus servir de contrôle pour son ancien bit ? Et chacune naît-elle sur le qubit où elle doit finir ?

  Les huit positions de l'aiguille lente sont les [racines huitièmes de l'unité](lesson:maths/1-4).
example_circuit: |
  qubit[3] q;
  // x = 3
  x q[0];
  x q[1];
  // fr: L'aiguille lente seulement, fabriquée sur q[2]
  // en: The slow hand only, made on q[2]
  h q[2];
  cp(pi / 2) q[1], q[2];
  cp(pi / 4) q[0], q[2];
figure: clock_hands
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Il ne fabrique que la première ligne du plan. |011⟩ a l'amplitude 1/√2 et |111⟩ l'amplitude (−1 + i)/2 : l'aiguille de q[2] est à 135°, soit 3/8 de tour. Les deux bits de droite valent toujours 1, prêts à servir pour les aiguilles suivantes.
promises:
  state: {"011": 1.41421356, "111": "-1+1i"}
explore: |
  Prépare x = 5, puis x = 7, et suis l'aiguille de q[2] sur sa sphère de Bloch. Échange aussi le contrôle et la cible d'un `cp` : rien ne change, car cette porte ne touche que le terme où ses deux qubits valent 1.
en:
  title: One more hand
  concept: |
    With three qubits, x = 4x₂ + 2x₁ + x₀ runs from 0 to 7. To tell eight values apart we need a still slower hand, one that moves in eighths of a turn. After the QFT, each hand goes twice as fast as the one before:

    - q[0] has made x/8 of a turn;
    - q[1] has made x/4 of a turn;
    - q[2] has made x/2 of a turn.

    To make a hand, write its angle with the bits of x, and throw away whole turns. For the slowest:

    x/8 = x₂/2 + x₁/4 + x₀/8

    This line is the plan of a circuit: **one term, one gate**. The half turn is an `h` on the qubit that holds that bit, which is where the hand is born. Every other term is a `cp`, controlled by the matching bit. The lower that bit, the less it pushes the hand.

    The other two hands each have a line too, which you will write yourself. They are shorter, because a bit that adds only whole turns drops out of the plan.

    With all three lines in front of you, two questions will be left. In what order should the hands be made, given that a qubit that has become a hand can no longer act as a control for its old bit? And is each one born on the qubit where it must end?

    The slow hand's eight positions are the [eighth roots of unity](lesson:maths/1-4).
  what_to_observe: |
    Run the example and ask for the state vector. It makes only the first line of the plan. |011⟩ has amplitude 1/√2 and |111⟩ has amplitude (−1 + i)/2: the hand of q[2] is at 135°, or 3/8 of a turn. The two bits on the right are still 1, ready to serve for the next hands.
  explore: |
    Prepare x = 5, then x = 7, and follow the hand of q[2] on its Bloch sphere. Also exchange the control and the target of a `cp`: nothing changes, because this gate touches only the term where both its qubits are 1.
exercises:
  - id: 6-2-a
    prompt: |
      Construis la QFT sur 3 qubits : |x⟩ → (1/√8) Σ e^(2πi·xy/8) |y⟩, avec le poids faible dans q[0] pour x comme pour y. L'aiguille la plus lente doit donc finir dans q[0], et la plus rapide dans q[2].

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Écris x/4 et x/2 avec les bits de x. Quel bit ne sert que dans une seule des trois lignes ?
    hints:
      - |
        Quelles lignes du plan l'exemple laisse-t-il de côté ? Sur quel qubit chaque aiguille naît-elle ?
      - |
        Après l'aiguille lente sur q[2], fabrique celle du milieu sur q[1], puis la rapide sur q[0]. Pour renverser l'ordre de trois qubits, un seul échange suffit.
      - |
        Reprends le `h` et les deux `cp` de l'exemple, sans les `x`. Continue par `h q[1];`, un `cp(pi / 2)` entre q[0] et q[1], et `h q[0];`. Échange enfin les deux qubits des extrémités.
    starter: |
      qubit[3] q;
      ___ // fr: x arrive dans q[0] (poids faible), q[1] et q[2].
      ___ // en: x arrives in q[0] (low bit), q[1] and q[2].
    solution: |
      h q[2];
      cp(pi / 2) q[1], q[2];
      cp(pi / 4) q[0], q[2];
      h q[1];
      cp(pi / 2) q[0], q[1];
      h q[0];
      swap q[0], q[2];
    explanation: |
      Les trois premières portes mettent q[2] à x/8 de tour, les deux suivantes mettent q[1] à x/4 de tour, et le dernier `h` met q[0] à x/2 tour. Chaque `cp` agit tant que son contrôle est encore un bit de x. Le `swap` échange l'aiguille lente et la rapide ; celle du milieu est déjà à sa place.
    why_it_works: |
      Les bits de y ont les poids 1, 2 et 4, et tes aiguilles sont à x/8, 2x/8 et 4x/8 de tour. La phase de |y⟩ additionne les angles des qubits qui valent 1 dans y : elle vaut xy/8 de tour, comme le veut la définition.
    other_solutions:
      - |
        swap q[0], q[2];
        h q[0];
        ctrl @ s q[0], q[1];
        h q[1];
        ctrl @ t q[0], q[2];
        ctrl @ s q[1], q[2];
        h q[2];
    wrong_answers:
      - note: The distant control pushes as hard as the near one.
        diagnosis: angle
        circuit: |
          h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 2) q[0], q[2];
          h q[1]; cp(pi / 2) q[0], q[1];
          h q[0];
          swap q[0], q[2];
      - note: q[0] becomes a hand before it has served as a control.
        diagnosis: gate_order
        circuit: |
          h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
          h q[1];
          h q[0];
          cp(pi / 2) q[0], q[1];
          swap q[0], q[2];
      - note: "Cheat: sets the hands for the example's x = 3 directly."
        diagnosis: relative_phase
        circuit: |
          h q;
          p(3 * pi / 4) q[0];
          p(3 * pi / 2) q[1];
          p(pi) q[2];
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
          cp(pi / 4) q[2], q[0];
          h q[1];
          cp(pi / 2) q[2], q[1];
          h q[2];
          swap q[0], q[2];
    criteria:
      qubits: 3
      unitary: "h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];\nh q[1]; cp(pi / 2) q[0], q[1];\nh q[0];\nswap q[0], q[2];\n"
      rules: {measure_last: true}
    en:
      prompt: |
        Build the QFT on 3 qubits: |x⟩ → (1/√8) Σ e^(2πi·xy/8) |y⟩, with the low bit in q[0] for both x and y. So the slowest hand must end in q[0], and the fastest in q[2].

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Write x/4 and x/2 with the bits of x. Which bit is needed in only one of the three lines?
      hints:
        - |
          Which lines of the plan does the example leave out? On which qubit is each hand born?
        - |
          After the slow hand on q[2], make the middle one on q[1], then the fast one on q[0]. To reverse the order of three qubits, one exchange is enough.
        - |
          Take the `h` and the two `cp` gates of the example, without the `x` gates. Go on with `h q[1];`, a `cp(pi / 2)` between q[0] and q[1], and `h q[0];`. Finally swap the two outer qubits.
      explanation: |
        The first three gates set q[2] to x/8 of a turn, the next two set q[1] to x/4 of a turn, and the last `h` sets q[0] to x/2 of a turn. Each `cp` acts while its control is still a bit of x. The `swap` exchanges the slow hand and the fast one; the middle one is already in place.
      why_it_works: |
        The bits of y have weights 1, 2 and 4, and your hands are at x/8, 2x/8 and 4x/8 of a turn. The phase of |y⟩ adds up the angles of the qubits that are 1 in y: it comes to xy/8 of a turn, just as the definition says.
skills:
  - id: qft-circuit
    title: Construire la QFT bit par bit
    en:
      title: Building the QFT bit by bit
questions:
  - id: predict
    kind: number
    before: true
    quantity: phase
    circuit: example
    prompt: |
      Avant de lancer ce circuit, suis `q[2]`. Il finit dans l'état (|0⟩ + e^(iφ)|1⟩)/√2 : que vaut φ, en radians ?
    key: arg(amp(111)/amp(011))
    explanation: |
      `h` pose l'aiguille à 0. Les deux contrôles valent 1, donc elle avance de π/2 + π/4 = <<key>>.
    en:
      prompt: |
        Before you run this circuit, follow `q[2]`. It ends in the state (|0⟩ + e^(iφ)|1⟩)/√2: what is φ, in radians?
      explanation: |
        `h` sets the hand at 0. Both controls are 1, so it moves on by π/2 + π/4 = <<key>>.
  - id: where-is-the-hand
    kind: number
    draw: {a: 1..7, j: 0..2}
    prompt: |
      Tu appliques la QFT sur trois qubits à x = <<a>>. À quelle fraction de tour finit l'aiguille de `q[<<j>>]` ? Retire les tours entiers : réponds entre 0 inclus et 1 exclu.
    key: mod(a*2^j, 8)/8
    slips:
      - answer: mod(a*2^(2 - j), 8)/8
        belief: bit_order
        why: À la fin de la QFT, l'aiguille lente est dans `q[0]`, et la rapide dans `q[2]`.
        en:
          why: At the end of the QFT the slow hand is in `q[0]`, and the fast one in `q[2]`.
    explanation: Cette aiguille avance de <<2^j>>/8 de tour par unité, soit <<a*2^j>>/8 en tout. Sans les tours entiers, il reste <<key>>.
    en:
      prompt: |
        You apply the three-qubit QFT to x = <<a>>. At what fraction of a turn does the hand of `q[<<j>>]` end? Drop whole turns: answer with at least 0 and less than 1.
      explanation: This hand moves <<2^j>>/8 of a turn per unit, or <<a*2^j>>/8 in all. Without the whole turns, that leaves <<key>>.
  - id: slow-hand
    kind: line
    circuit: |
      h q[2];
      cp(pi/2) q[1], q[2];
      cp(pi/8) q[0], q[2]; => cp(pi/4) q[0], q[2];
    goal: operator
    prompt: Pour tout x = 4x₂ + 2x₁ + x₀, avec x₀ dans `q[0]`, ce circuit devrait mettre dans `q[2]` une aiguille à x/8 de tour. Quelle ligne est fausse ?
    explanation: x₀ doit apporter un huitième de tour. Un tour vaut 2π, donc son huitième vaut π/4, et non π/8.
    en:
      prompt: For any x = 4x₂ + 2x₁ + x₀, with x₀ in `q[0]`, this circuit should leave in `q[2]` a hand at x/8 of a turn. Which line is wrong?
      explanation: x₀ must add an eighth of a turn. One turn is 2π, so an eighth is π/4, not π/8.
