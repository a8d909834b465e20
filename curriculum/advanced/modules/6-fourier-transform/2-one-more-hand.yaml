# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Une aiguille de plus
concept: |
  Avec trois qubits, x = 4x₂ + 2x₁ + x₀ va de 0 à 7. Pour distinguer huit valeurs, il faut une aiguille encore plus lente, qui avance par huitièmes de tour. Après la QFT, chaque aiguille va deux fois plus vite que la précédente :

  - q[0] a fait x/8 de tour ;
  - q[1] a fait x/4 de tour ;
  - q[2] a fait x/2 tour.

  Remplace x par ses bits, et jette les tours entiers :

  - x/8 devient x₂/2 + x₁/4 + x₀/8 ;
  - x/4 devient x₁/2 + x₀/4 ;
  - x/2 devient x₀/2.

  Ces trois lignes sont le plan du circuit : **un terme, une porte**. Le premier terme de chaque ligne, un demi-tour, est un `h` sur le qubit qui porte ce bit. Chaque autre terme est un `cp` contrôlé par un bit de poids plus faible : `cp(pi / 2)` pour un quart de tour, `cp(pi / 4)` pour un huitième. Plus le contrôle est loin, moins il pousse l'aiguille.

  L'ordre se lit aussi sur ce plan. Un qubit devenu aiguille ne peut plus servir de contrôle pour son ancien bit. Or x₂ ne figure que sur la première ligne, tandis que x₀ sert jusqu'au bout. On transforme donc les qubits **du poids fort au poids faible**.

  Regarde enfin les deux dernières lignes : ce sont celles de la leçon précédente. Une fois l'aiguille lente fabriquée, tu connais la suite. Comme avant, les aiguilles naissent dans l'ordre inverse de celui que l'on veut, et il reste à les ranger.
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

    Replace x with its bits, and throw away the whole turns:

    - x/8 becomes x₂/2 + x₁/4 + x₀/8;
    - x/4 becomes x₁/2 + x₀/4;
    - x/2 becomes x₀/2.

    These three lines are the plan of the circuit: **one term, one gate**. The first term of each line, a half turn, is an `h` on the qubit that holds that bit. Every other term is a `cp` controlled by a lower bit: `cp(pi / 2)` for a quarter turn, `cp(pi / 4)` for an eighth. The further away the control, the less it pushes the hand.

    The plan shows the order too. Once a qubit has become a hand, it can no longer act as a control for its old bit. Now x₂ appears on the first line only, while x₀ is needed to the end. So we transform the qubits **from the high bit to the low bit**.

    Finally, look at the last two lines: they are those of the previous lesson. Once the slow hand is made, you know the rest. As before, the hands are born in the opposite order to the one we want, and still have to be put in place.
  what_to_observe: |
    Run the example and ask for the statevector. It makes only the first line of the plan. |011⟩ has amplitude 1/√2 and |111⟩ has amplitude (−1 + i)/2: the hand of q[2] is at 135°, or 3/8 of a turn. The two bits on the right are still 1, ready to serve for the next hands.
  explore: |
    Prepare x = 5, then x = 7, and follow the hand of q[2] on its Bloch sphere. Also exchange the control and the target of a `cp`: nothing changes, because this gate touches only the term where both its qubits are 1.
exercises:
  - id: 6-2-a
    prompt: |
      Construis la QFT sur 3 qubits : |x⟩ → (1/√8) Σ e^(2πi·xy/8) |y⟩, avec le poids faible dans q[0] pour x comme pour y. L'aiguille la plus lente doit donc finir dans q[0], et la plus rapide dans q[2].

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Un terme du plan, une porte. Commence par q[2], et range les aiguilles à la fin.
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
          Tu obtiens la transformée de Fourier des livres dont le premier qubit porte le bit de poids fort. Ici, c'est l'inverse : `q[0]` porte le bit de poids faible, à l'entrée comme à la sortie.
        en:
          message: |
            You get the Fourier transform of books whose first qubit holds the high bit. Here it is the other way round: `q[0]` holds the low bit, going in and coming out.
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
        One term of the plan, one gate. Start with q[2], and put the hands in place at the end.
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
