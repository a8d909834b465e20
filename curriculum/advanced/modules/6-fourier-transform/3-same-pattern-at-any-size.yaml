# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le même motif à toute taille
concept: |
  Deux qubits, trois qubits : un motif se dessine. Sur n qubits, il y a N = 2ⁿ nombres et n aiguilles. Après la QFT de x, celle de q[0] a fait x/N tour, et chacune des suivantes va **deux fois plus vite** que la précédente. Celle de q[j] est donc à 2ʲ·x/N tour.

  Quand on connaît x, on peut régler chaque aiguille directement, comme dans l'exemple. La QFT, elle, doit tout tirer des bits de x. Relis tes circuits à deux et à trois qubits, et cherche leur règle commune. Comment l'angle d'un `cp` dépend-il de la **distance** entre ses deux qubits ? Où naît chaque aiguille, et où doit-elle finir ?

  Une règle régulière s'écrit avec des boucles, que tu peux imbriquer. En OpenQASM, `[2:-1:1]` compte à rebours de 2 à 1, le nombre du milieu étant le pas. La puissance s'écrit `**` : `2**3` vaut 8.

  Comptons les portes : n portes `h`, un `cp` par paire de qubits, soit n(n − 1)/2, et au plus n/2 `swap`. Pour 20 qubits, cela fait **220 portes**, qui transforment plus d'un million d'amplitudes. La transformée de Fourier rapide des ordinateurs classiques, celle qui analyse les sons, demande des millions d'opérations pour une liste de cette taille.

  Attention pourtant : la QFT ne te remet pas cette liste. Les nombres calculés sont des amplitudes, et une mesure ne donne qu'un seul résultat y, tiré au hasard. Elle n'est donc utile que si l'interférence concentre la probabilité sur quelques résultats qui t'apprennent quelque chose. Les prochaines leçons montrent comment.
example_circuit: |
  qubit[3] q;
  // fr: Les aiguilles de x = 2, réglées directement, de la rapide à la lente
  // en: The hands for x = 2, set directly, from the fast one to the slow one
  for int j in [2:-1:0] {
    h q[j];
    p(2 * pi * 2**j * 2 / 8) q[j];
  }
figure: clock_hands
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état : c'est celui que la QFT sur trois qubits donne pour x = 2. Les huit amplitudes valent 1, i, −1, −i, 1, i, −1, −i, divisés par √8. La phase fait deux tours complets le long de la liste : x est la *fréquence* de cette onde.
promises:
  state:
    "000": 1
    "001": "1i"
    "010": -1
    "011": "-1i"
    "100": 1
    "101": "1i"
    "110": -1
    "111": "-1i"
explore: |
  Remplace `2 / 8` par `1 / 8`, puis par `4 / 8`, et compte les tours que fait la phase. Pour x = 1, ajoute ensuite `swap q[0], q[2];` à la fin : que reste-t-il de cette progression régulière ?
en:
  title: The same pattern at any size
  concept: |
    Two qubits, three qubits: a pattern is emerging. On n qubits there are N = 2ⁿ numbers and n hands. After the QFT of x, the hand of q[0] has made x/N of a turn, and each of the others goes **twice as fast** as the one before. So the hand of q[j] is at 2ʲ·x/N turns.

    When x is known, each hand can be set directly, as in the example. The QFT has to draw everything from the bits of x. Read your two- and three-qubit circuits again, and look for the rule that they share. How does the angle of a `cp` depend on the **distance** between its two qubits? Where is each hand born, and where must it end?

    A regular rule can be written with loops, which you may nest. In OpenQASM, `[2:-1:1]` counts down from 2 to 1, the middle number being the step. A power is written `**`: `2**3` is 8.

    Let us count the gates: n `h` gates, one `cp` for each pair of qubits, which makes n(n − 1)/2, and at most n/2 swaps. For 20 qubits that is **220 gates**, which transform more than a million amplitudes. The fast Fourier transform of classical computers, the one that analyses sound, takes millions of operations for a list of that size.

    Take care, though: the QFT does not hand you that list. The numbers it computes are amplitudes, and a measurement gives just one outcome y, drawn at random. So it is useful only if interference gathers the probability on a few outcomes that tell you something. The next lessons show how.
  what_to_observe: |
    Run the example and ask for the state vector: it is what the three-qubit QFT gives for x = 2. The eight amplitudes are 1, i, −1, −i, 1, i, −1, −i, divided by √8. The phase makes two full turns along the list: x is the *frequency* of this wave.
  explore: |
    Replace `2 / 8` with `1 / 8`, then `4 / 8`, and count the turns that the phase makes. Then, for x = 1, add `swap q[0], q[2];` at the end: what is left of that steady progression?
exercises:
  - id: 6-3-a
    prompt: |
      Construis la QFT sur 4 qubits : |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, avec le poids faible dans q[0] pour x comme pour y. Utilise au plus 20 portes, chacune sur 1 ou 2 qubits, une fois les boucles et tes propres portes dépliées. Une puissance entière compte pour autant de portes, sauf celle d'une rotation comme `cp`, qui compte pour une seule. Chaque `negctrl` ajoute deux `x`.

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Écris x/16 avec les quatre bits de x. Une fois cette aiguille faite, que reste-t-il à faire que tu connais déjà ?
    hints:
      - |
        Quel est l'angle du `cp` entre q[0] et q[3] ? Combien de `swap` faut-il pour renverser quatre qubits ?
      - |
        q[3] reçoit un `h`, puis des `cp` de π/2, π/4 et π/8. La suite est la QFT sur trois qubits, sans son `swap`. Le renversement se fait une seule fois, à la fin.
      - |
        Pour j de 3 à 0, applique `h` à q[j], puis un `cp` d'angle π/2^(j − k) avec chaque q[k] de numéro plus petit. Termine par deux échanges, q[0] avec q[3] et q[1] avec q[2].
    starter: |
      qubit[4] q;
      ___ // fr: x arrive dans q[0] (poids faible) à q[3].
      ___ // en: x arrives in q[0] (low bit) to q[3].
    solution: |
      for int j in [3:-1:1] {
        h q[j];
        for int k in [0:j - 1] {
          cp(pi / 2**(j - k)) q[k], q[j];
        }
      }
      h q[0];
      swap q[0], q[3];
      swap q[1], q[2];
    explanation: |
      Pour j = 3, la boucle fabrique l'aiguille la plus lente, à x/16 de tour. Les passages suivants et le dernier `h` donnent x/8, x/4 et x/2. Les deux `swap` renversent le registre. Au total : 4 `h`, 6 `cp` et 2 `swap`, soit 12 portes.
    why_it_works: |
      L'aiguille de q[k] finit à 2ᵏx/16 de tour, et chaque paire de qubits n'a besoin que d'une rotation. Un qubit de plus double le nombre d'amplitudes, mais n'ajoute qu'une rangée de portes.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft2 x0, x1 { h x1; cp(pi / 2) x0, x1; h x0; swap x0, x1; }
        qubit[4] q;
        qft2 q[2], q[3];
        cp(pi / 8) q[0], q[2];
        cp(pi / 4) q[0], q[3];
        cp(pi / 4) q[1], q[2];
        cp(pi / 2) q[1], q[3];
        qft2 q[0], q[1];
        swap q[0], q[2];
        swap q[1], q[3];
    wrong_answers:
      - note: The two middle qubits are not swapped.
        diagnosis: relative_phase
        circuit: |
          for int j in [3:-1:1] {
            h q[j];
            for int k in [0:j - 1] { cp(pi / 2**(j - k)) q[k], q[j]; }
          }
          h q[0];
          swap q[0], q[3];
      - note: Every angle is doubled.
        diagnosis: angle
        circuit: |
          for int j in [3:-1:1] {
            h q[j];
            for int k in [0:j - 1] { cp(2 * pi / 2**(j - k)) q[k], q[j]; }
          }
          h q[0];
          swap q[0], q[3];
          swap q[1], q[2];
      - note: "Cheat: the approximate transform, without its smallest rotation."
        diagnosis: relative_phase
        circuit: |
          h q[3]; cp(pi / 2) q[2], q[3]; cp(pi / 4) q[1], q[3];
          h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
          h q[1]; cp(pi / 2) q[0], q[1];
          h q[0];
          swap q[0], q[3];
          swap q[1], q[2];
    criteria:
      qubits: 4
      unitary: "h q[3]; cp(pi / 2) q[2], q[3]; cp(pi / 4) q[1], q[3]; cp(pi / 8) q[0], q[3];\nh q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];\nh q[1]; cp(pi / 2) q[0], q[1];\nh q[0];\nswap q[0], q[3]; swap q[1], q[2];\n"
      rules: {max_total_gates: 20, max_gate_qubits: 2, measure_last: true}
    en:
      prompt: |
        Build the QFT on 4 qubits: |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, with the low bit in q[0] for both x and y. Use at most 20 gates, each on 1 or 2 qubits, once loops and your own gates are expanded. A whole power counts as that many gates, except that of a rotation such as `cp`, which counts as one. Each `negctrl` adds two `x`.

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Write x/16 with the four bits of x. Once that hand is made, what is left that you already know how to do?
      hints:
        - |
          What is the angle of the `cp` between q[0] and q[3]? How many swaps does it take to reverse four qubits?
        - |
          q[3] gets an `h`, then `cp` gates of π/2, π/4 and π/8. The rest is the three-qubit QFT, without its `swap`. The reversal is done just once, at the end.
        - |
          For j from 3 down to 0, apply `h` to q[j], then a `cp` of angle π/2^(j − k) with each lower-numbered q[k]. End with two exchanges, q[0] with q[3] and q[1] with q[2].
      explanation: |
        For j = 3, the loop makes the slowest hand, at x/16 of a turn. The later passes and the last `h` give x/8, x/4 and x/2. The two swaps reverse the register. In all: 4 `h`, 6 `cp` and 2 `swap`, which makes 12 gates.
      why_it_works: |
        The hand of q[k] ends at 2ᵏx/16 of a turn, and each pair of qubits needs only one rotation. One more qubit doubles the number of amplitudes, but adds only one row of gates.
skills:
  - id: qft-cost
    title: Savoir ce que la QFT coûte et ce qu'elle livre
    en:
      title: What the QFT costs and what it delivers
questions:
  - id: predict
    kind: number
    before: true
    quantity: phase
    circuit: example
    prompt: Avant de lancer ce circuit, imagine ses huit amplitudes, de |000⟩ à |111⟩. De quel angle, en radians, la phase avance-t-elle de l'une à la suivante ?
    key: arg(amp(001)/amp(000))
    explanation: De |000⟩ à |001⟩, seule l'aiguille de `q[0]` intervient, à 2/8 de tour, soit <<key>>. Les autres aiguilles prolongent la même progression.
    en:
      prompt: Before you run this circuit, picture its eight amplitudes, from |000⟩ to |111⟩. By what angle, in radians, does the phase move on from each to the next?
      explanation: From |000⟩ to |001⟩ only the hand of `q[0]` comes in, at 2/8 of a turn, or <<key>>. The other hands carry on the same progression.
  - id: count-the-phases
    kind: number
    draw: {n: 5..30}
    prompt: Combien de portes `cp` compte le circuit habituel de la QFT sur <<n>> qubits ?
    key: n*(n - 1)/2
    slips:
      - answer: n*(n - 1)
        belief: pairs_counted_twice
        why: Tu as compté chaque paire deux fois, une par qubit.
        en:
          why: You counted each pair twice, once for each of its qubits.
      - answer: n - 1
        belief: neighbours_only
        why: C'est le compte de l'aiguille lente seule. Chaque paire de qubits a sa porte.
        en:
          why: That is the count for the slow hand alone. Every pair of qubits has its gate.
    explanation: |
      Il y en a une par paire de qubits : <<n>> × <<n - 1>> / 2 = <<key>>, pour <<2^n>> amplitudes.
    en:
      prompt: How many `cp` gates are there in the usual circuit for the QFT on <<n>> qubits?
      explanation: |
        There is one for each pair of qubits: <<n>> × <<n - 1>> / 2 = <<key>>, for <<2^n>> amplitudes.
  - id: what-comes-out
    kind: choice
    prompt: Un son est écrit dans le million d'amplitudes de 20 qubits. Tu appliques la QFT, puis tu mesures une fois. Qu'obtiens-tu ?
    options:
      - text: Une fréquence, tirée selon son intensité
        right: true
        en:
          text: One frequency, drawn by its strength
      - text: La liste des intensités de toutes les fréquences
        belief: one_shot_reveals
        why: Cette liste est dans les amplitudes, mais un tir ne livre que 20 bits.
        en:
          text: The list of every frequency's strength
          why: That list is in the amplitudes, but one shot yields only 20 bits.
      - text: La fréquence la plus intense, à coup sûr
        belief: likeliest_is_certain
        why: Elle est la plus probable, mais les autres fréquences présentes peuvent sortir aussi.
        en:
          text: The strongest frequency, for certain
          why: It is the likeliest, but the other frequencies in the sound can come up too.
    explanation: Une mesure donne un seul y, avec pour probabilité le carré du module de son amplitude. La QFT ne remplace donc pas l'analyse classique d'un son.
    en:
      prompt: A sound is written in the million amplitudes of 20 qubits. You apply the QFT, then measure once. What do you get?
      explanation: A measurement gives a single y, whose probability is the squared modulus of its amplitude. So the QFT is no replacement for the classical analysis of a sound.
