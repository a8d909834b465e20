# yaml-language-server: $schema=../../module.schema.json
id: 6
title: Transformée de Fourier
summary: |
  Tu sais écrire un nombre dans des phases avec la transformée de Fourier, le relire avec son inverse, faire apparaître une période et additionner sans retenue. Le module suivant s'en sert pour mesurer des phases inconnues, puis pour factoriser un nombre avec l'algorithme de Shor.
en:
  title: Fourier transform
  summary: |
    You can write a number into phases with the Fourier transform, read it back with the inverse, bring out a period and add with no carries. The next module uses all this to measure unknown phases, and then to factor a number with Shor's algorithm.
lessons:
- id: 1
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
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[2] q;
    // Les aiguilles de x = 1, réglées à la main
    h q[0];
    p(pi / 2) q[0];
    h q[1];
    p(pi) q[1];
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
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
      // The hands for x = 1, set directly
      h q[0];
      p(pi / 2) q[0];
      h q[1];
      p(pi) q[1];
    what_to_observe: |
      Run the example and ask for the statevector: it is the QFT of |01⟩. The amplitudes of |00⟩, |01⟩, |10⟩ and |11⟩ are 1/2, i/2, −1/2 and −i/2: the phase moves on by a quarter turn from each to the next. They all have the same size, so a measurement would say nothing about x. The number lies wholly in the phases.
    explore: |
      Set the hands for x = 2, then x = 3, by multiplying both angles by x. Look at them on the Bloch spheres: they turn round the equator. What happens for x = 4?
  exercises:
  - id: 6-1-a
    prompt: |
      Construis la QFT sur 2 qubits : |x⟩ → (1/2) Σ e^(2πi·xy/4) |y⟩, avec le poids faible dans q[0] pour x comme pour y. Autrement dit, l'aiguille de q[0] doit finir à x quarts de tour, et celle de q[1] à x demi-tours.

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.
    hint: "`h` fait d'un bit une aiguille, `cp` l'avance si un autre bit vaut 1, et `swap` échange deux qubits."
    hints:
    - Quelle aiguille dépend des deux bits de x ? Sur quel qubit faut-il donc commencer ?
    - Fabrique l'aiguille lente sur q[1], avec l'aide de q[0]. Fabrique ensuite l'aiguille rapide sur q[0]. Sont-elles à leur place ?
    - Il faut quatre portes. Commence par `h q[1];` et `cp(pi / 2) q[0], q[1];`. Il reste un `h` et un `swap`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
      // x arrive dans q[0] (poids faible) et q[1].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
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
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
      cx q[0], q[1];
      cx q[1], q[0];
      cx q[0], q[1];
      h q[0];
      ctrl @ s q[1], q[0];
      h q[1];
    wrong_answers:
    - note: The swap is forgotten.
      diagnosis: relative_phase
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        h q[1];
        cp(pi / 2) q[0], q[1];
        h q[0];
    - note: Starts from the low bit, as books do whose first qubit is the high one.
      diagnosis: bit_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        h q[0];
        cp(pi / 2) q[1], q[0];
        h q[1];
        swap q[0], q[1];
    - note: "Cheat: a layer of H, which is right on |00⟩ and has the right probabilities on every basis state."
      diagnosis: relative_phase
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        h q;
    criteria:
      qubits: 2
      unitary: |
        h q[1]; cp(pi / 2) q[0], q[1];
        h q[0];
        swap q[0], q[1];
    en:
      prompt: |
        Build the QFT on 2 qubits: |x⟩ → (1/2) Σ e^(2πi·xy/4) |y⟩, with the low bit in q[0] for both x and y. In other words, the hand of q[0] must end at x quarter turns, and that of q[1] at x half turns.

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.
      hint: "`h` turns a bit into a hand, `cp` moves it on if another bit is 1, and `swap` exchanges two qubits."
      hints:
      - Which hand depends on both bits of x? So which qubit should you start on?
      - Make the slow hand on q[1], with the help of q[0]. Then make the fast hand on q[0]. Are they where they belong?
      - You need four gates. Begin with `h q[1];` and `cp(pi / 2) q[0], q[1];`. That leaves an `h` and a `swap`.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        // x arrives in q[0] (low bit) and q[1].
      explanation: |
        `h q[1]` gives a hand at x₁ half turns, and `cp` adds x₀ quarter turns to it: it is now at x quarter turns. `h q[0]` then gives a hand at x₀ half turns, which is the same as x half turns. The `swap` puts the slow one in q[0] and the fast one in q[1].
      why_it_works: |
        Your circuit moves x from the bits to the phases: in the resulting state, the phase moves on by x quarter turns from one basis state to the next. Nothing is lost, because the four values of x give four orthogonal states.

- id: 2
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
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[3] q;
    // x = 3
    x q[0];
    x q[1];
    // L'aiguille lente seulement, fabriquée sur q[2]
    h q[2];
    cp(pi / 2) q[1], q[2];
    cp(pi / 4) q[0], q[2];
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
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      // x = 3
      x q[0];
      x q[1];
      // The slow hand only, made on q[2]
      h q[2];
      cp(pi / 2) q[1], q[2];
      cp(pi / 4) q[0], q[2];
    what_to_observe: |
      Run the example and ask for the statevector. It makes only the first line of the plan. |011⟩ has amplitude 1/√2 and |111⟩ has amplitude (−1 + i)/2: the hand of q[2] is at 135°, or 3/8 of a turn. The two bits on the right are still 1, ready to serve for the next hands.
    explore: |
      Prepare x = 5, then x = 7, and follow the hand of q[2] on its Bloch sphere. Also exchange the control and the target of a `cp`: nothing changes, because this gate touches only the term where both its qubits are 1.
  exercises:
  - id: 6-2-a
    prompt: |
      Construis la QFT sur 3 qubits : |x⟩ → (1/√8) Σ e^(2πi·xy/8) |y⟩, avec le poids faible dans q[0] pour x comme pour y. L'aiguille la plus lente doit donc finir dans q[0], et la plus rapide dans q[2].

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.
    hint: Un terme du plan, une porte. Commence par q[2], et range les aiguilles à la fin.
    hints:
    - Quelles lignes du plan l'exemple laisse-t-il de côté ? Sur quel qubit chaque aiguille naît-elle ?
    - Après l'aiguille lente sur q[2], fabrique celle du milieu sur q[1], puis la rapide sur q[0]. Pour renverser l'ordre de trois qubits, un seul échange suffit.
    - Reprends le `h` et les deux `cp` de l'exemple, sans les `x`. Continue par `h q[1];`, un `cp(pi / 2)` entre q[0] et q[1], et `h q[0];`. Échange enfin les deux qubits des extrémités.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      // x arrive dans q[0] (poids faible), q[1] et q[2].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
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
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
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
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 2) q[0], q[2];
        h q[1]; cp(pi / 2) q[0], q[1];
        h q[0];
        swap q[0], q[2];
    - note: q[0] becomes a hand before it has served as a control.
      diagnosis: gate_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
        h q[1];
        h q[0];
        cp(pi / 2) q[0], q[1];
        swap q[0], q[2];
    - note: "Cheat: sets the hands for the example's x = 3 directly."
      diagnosis: relative_phase
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q;
        p(3 * pi / 4) q[0];
        p(3 * pi / 2) q[1];
        p(pi) q[2];
    criteria:
      qubits: 3
      unitary: |
        h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
        h q[1]; cp(pi / 2) q[0], q[1];
        h q[0];
        swap q[0], q[2];
    en:
      prompt: |
        Build the QFT on 3 qubits: |x⟩ → (1/√8) Σ e^(2πi·xy/8) |y⟩, with the low bit in q[0] for both x and y. So the slowest hand must end in q[0], and the fastest in q[2].

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.
      hint: One term of the plan, one gate. Start with q[2], and put the hands in place at the end.
      hints:
      - Which lines of the plan does the example leave out? On which qubit is each hand born?
      - After the slow hand on q[2], make the middle one on q[1], then the fast one on q[0]. To reverse the order of three qubits, one exchange is enough.
      - Take the `h` and the two `cp` gates of the example, without the `x` gates. Go on with `h q[1];`, a `cp(pi / 2)` between q[0] and q[1], and `h q[0];`. Finally swap the two outer qubits.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        // x arrives in q[0] (low bit), q[1] and q[2].
      explanation: |
        The first three gates set q[2] to x/8 of a turn, the next two set q[1] to x/4 of a turn, and the last `h` sets q[0] to x/2 of a turn. Each `cp` acts while its control is still a bit of x. The `swap` exchanges the slow hand and the fast one; the middle one is already in place.
      why_it_works: |
        The bits of y have weights 1, 2 and 4, and your hands are at x/8, 2x/8 and 4x/8 of a turn. The phase of |y⟩ adds up the angles of the qubits that are 1 in y: it comes to xy/8 of a turn, just as the definition says.

- id: 3
  title: Le même motif à toute taille
  concept: |
    Deux qubits, trois qubits : un motif se dessine. Sur n qubits, la QFT suit toujours la même règle. Pour chaque qubit q[j], du poids fort au poids faible :

    1. applique `h` à q[j] ;
    2. pour chaque qubit q[k] de numéro plus petit, applique entre les deux un `cp` d'angle π/2^(j − k).

    L'angle ne dépend que de la **distance** entre les deux qubits : π/2 pour des voisins, puis la moitié à chaque pas. À la fin, renverse le registre : échange le premier qubit avec le dernier, le deuxième avec l'avant-dernier, et ainsi de suite jusqu'au milieu.

    Une règle aussi régulière s'écrit avec deux boucles imbriquées. En OpenQASM, `[2:-1:1]` compte à rebours de 2 à 1, le nombre du milieu étant le pas. La puissance s'écrit `**` : `2**3` vaut 8.

    Comptons les portes : n portes `h`, un `cp` par paire de qubits, soit n(n − 1)/2, et au plus n/2 `swap`. Pour 20 qubits, cela fait **220 portes**, qui transforment plus d'un million d'amplitudes. La transformée de Fourier rapide des ordinateurs classiques, celle qui analyse les sons, demande des millions d'opérations pour une liste de cette taille.

    Attention pourtant : la QFT ne te remet pas cette liste. Les nombres calculés sont des amplitudes, et une mesure ne donne qu'un seul résultat y, tiré au hasard. Elle n'est donc utile que si l'interférence concentre la probabilité sur quelques résultats qui t'apprennent quelque chose. Les prochaines leçons montrent comment.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[3] q;
    // x = 2
    x q[1];
    for int j in [2:-1:1] {
      h q[j];
      for int k in [0:j - 1] {
        cp(pi / 2**(j - k)) q[k], q[j];
      }
    }
    // q[0] n'a aucun qubit en dessous de lui
    h q[0];
    swap q[0], q[2];
  what_to_observe: |
    Lance l'exemple en demandant le vecteur d'état. C'est ta QFT sur trois qubits, écrite avec des boucles et appliquée à x = 2. Les huit amplitudes valent 1, i, −1, −i, 1, i, −1, −i, divisés par √8. La phase fait deux tours complets le long de la liste : x est la *fréquence* de cette onde.
  promises:
    state: {"000": 1, "001": "1i", "010": -1, "011": "-1i", "100": 1, "101": "1i", "110": -1, "111": "-1i"}
  explore: |
    Essaie x = 1, puis x = 4, et compte les tours que fait la phase. Pour x = 1, supprime ensuite le `swap` : que reste-t-il de cette progression régulière ?
  en:
    title: The same pattern at any size
    concept: |
      Two qubits, three qubits: a pattern is emerging. On n qubits, the QFT always follows the same rule. For each qubit q[j], from the high bit to the low bit:

      1. apply `h` to q[j];
      2. for each lower-numbered qubit q[k], apply a `cp` of angle π/2^(j − k) between the two.

      The angle depends only on the **distance** between the two qubits: π/2 for neighbours, then half as much at each step. At the end, reverse the register: swap the first qubit with the last, the second with the last but one, and so on up to the middle.

      So regular a rule can be written as two nested loops. In OpenQASM, `[2:-1:1]` counts down from 2 to 1, the middle number being the step. A power is written `**`: `2**3` is 8.

      Let us count the gates: n `h` gates, one `cp` for each pair of qubits, which makes n(n − 1)/2, and at most n/2 swaps. For 20 qubits that is **220 gates**, which transform more than a million amplitudes. The fast Fourier transform of classical computers, the one that analyses sound, takes millions of operations for a list of that size.

      Take care, though: the QFT does not hand you that list. The numbers it computes are amplitudes, and a measurement gives just one outcome y, drawn at random. So it is useful only if interference gathers the probability on a few outcomes that tell you something. The next lessons show how.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      // x = 2
      x q[1];
      for int j in [2:-1:1] {
        h q[j];
        for int k in [0:j - 1] {
          cp(pi / 2**(j - k)) q[k], q[j];
        }
      }
      // q[0] has no qubit below it
      h q[0];
      swap q[0], q[2];
    what_to_observe: |
      Run the example and ask for the statevector. It is your three-qubit QFT, written with loops and applied to x = 2. The eight amplitudes are 1, i, −1, −i, 1, i, −1, −i, divided by √8. The phase makes two full turns along the list: x is the *frequency* of this wave.
    explore: |
      Try x = 1, then x = 4, and count the turns that the phase makes. Then, for x = 1, delete the `swap`: what is left of that steady progression?
  exercises:
  - id: 6-3-a
    prompt: |
      Construis la QFT sur 4 qubits : |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, avec le poids faible dans q[0] pour x comme pour y. Utilise au plus 20 portes, une fois les boucles et tes propres portes dépliées, chacune sur 1 ou 2 qubits.

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.
    hint: Quatre `h`, un `cp` par paire de qubits, puis le registre entier à renverser.
    hints:
    - Quel est l'angle du `cp` entre q[0] et q[3] ? Combien de `swap` faut-il pour renverser quatre qubits ?
    - q[3] reçoit un `h`, puis des `cp` de π/2, π/4 et π/8. La suite est la QFT sur trois qubits, sans son `swap`. Le renversement se fait une seule fois, à la fin.
    - Reprends l'exemple sans son `x`, et fais partir la boucle de j = 3. Remplace le `swap` par deux échanges, q[0] avec q[3] et q[1] avec q[2].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
      // x arrive dans q[0] (poids faible) à q[3].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[4] q;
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
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        for int j in [3:-1:1] {
          h q[j];
          for int k in [0:j - 1] { cp(pi / 2**(j - k)) q[k], q[j]; }
        }
        h q[0];
        swap q[0], q[3];
    - note: Every angle is doubled.
      diagnosis: angle
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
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
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        h q[3]; cp(pi / 2) q[2], q[3]; cp(pi / 4) q[1], q[3];
        h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
        h q[1]; cp(pi / 2) q[0], q[1];
        h q[0];
        swap q[0], q[3];
        swap q[1], q[2];
    criteria:
      qubits: 4
      unitary: |
        h q[3]; cp(pi / 2) q[2], q[3]; cp(pi / 4) q[1], q[3]; cp(pi / 8) q[0], q[3];
        h q[2]; cp(pi / 2) q[1], q[2]; cp(pi / 4) q[0], q[2];
        h q[1]; cp(pi / 2) q[0], q[1];
        h q[0];
        swap q[0], q[3]; swap q[1], q[2];
      rules: {max_total_gates: 20, max_gate_qubits: 2}
    en:
      prompt: |
        Build the QFT on 4 qubits: |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, with the low bit in q[0] for both x and y. Use at most 20 gates, once loops and your own gates are expanded, each on 1 or 2 qubits.

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.
      hint: Four `h` gates, one `cp` for each pair of qubits, then the whole register to reverse.
      hints:
      - What is the angle of the `cp` between q[0] and q[3]? How many swaps does it take to reverse four qubits?
      - q[3] gets an `h`, then `cp` gates of π/2, π/4 and π/8. The rest is the three-qubit QFT, without its `swap`. The reversal is done just once, at the end.
      - Take the example without its `x`, and start the loop from j = 3. Replace the `swap` with two exchanges, q[0] with q[3] and q[1] with q[2].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[4] q;
        // x arrives in q[0] (low bit) to q[3].
      explanation: |
        For j = 3, the loop makes the slowest hand, at x/16 of a turn. The later passes and the last `h` give x/8, x/4 and x/2. The two swaps reverse the register. In all: 4 `h`, 6 `cp` and 2 `swap`, which makes 12 gates.
      why_it_works: |
        The hand of q[k] ends at 2ᵏx/16 of a turn, and each pair of qubits needs only one rotation. One more qubit doubles the number of amplitudes, but adds only one row of gates.

- id: 4
  title: Lire les aiguilles
  concept: |
    Un nombre est écrit dans des aiguilles. Comment le lire ? Une mesure directe ne donne que des bits au hasard. Il faut d'abord le ramener des phases vers les bits : c'est la **QFT inverse**.

    Commence par l'aiguille la plus rapide. Elle est à x₀ demi-tours, donc exactement dans |+⟩ ou dans |−⟩. Un `h` en fait le bit x₀, sans aucune incertitude.

    La suivante est à x₁/2 + x₀/4 de tour. Le second terme gêne, mais tu viens de récupérer x₀. Sers-t'en comme contrôle pour **reculer** l'aiguille d'un quart de tour, avec `cp(-pi / 2)`. Il ne reste que x₁ demi-tours, et un `h` donne x₁. Continue ainsi : chaque bit retrouvé aide à nettoyer les aiguilles plus lentes.

    Tu viens de parcourir la QFT à reculons. C'est la règle pour inverser n'importe quel circuit : **prendre les portes de la dernière à la première, et remplacer chacune par son inverse**. `h` et `swap` sont leurs propres inverses, et celle de `cp(φ)` est `cp(-φ)`. Les `swap` viennent donc en premier. Si tu as défini une porte `qft`, `inv @ qft` fait ce travail pour toi.

    Dans la formule, seul le signe de l'exposant change :

    |y⟩ → (1/√N) Σ e^(−2πi·xy/N) |x⟩, la somme portant cette fois sur x.

    C'est dans ce sens que la transformée sert le plus souvent. Un algorithme fait tourner des aiguilles d'un angle inconnu, puis la QFT inverse écrit cet angle en binaire. Tout le module suivant repose sur cette idée.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    qubit[2] q;
    bit[2] c;
    // Les aiguilles de x = 1
    h q;
    p(pi / 2) q[0];
    p(pi) q[1];
    // La QFT inverse sur deux qubits
    swap q[0], q[1];
    h q[0];
    cp(-pi / 2) q[0], q[1];
    h q[1];
    c = measure q;
  what_to_observe: |
    Lance l'exemple. Les aiguilles sont réglées comme dans la première leçon, sur x = 1. Après la QFT inverse, tu lis `01` dans 100 % des tirs : le nombre caché dans les phases est redevenu un nombre ordinaire.
  promises:
    probabilities: {"01": 1}
  explore: |
    Enlève le signe moins du `cp` : tu lis 3, c'est-à-dire −1 sur un cadran à quatre positions. Remets-le, puis règle les aiguilles entre deux graduations, sur x = 1,5, avec les angles `3 * pi / 4` et `3 * pi / 2`. Quels résultats dominent ?
  en:
    title: Reading the hands
    concept: |
      A number is written in the hands. How do we read it? Measuring directly gives only random bits. We must first bring it back from the phases to the bits: that is the **inverse QFT**.

      Start with the fastest hand. It is at x₀ half turns, so exactly in |+⟩ or in |−⟩. An `h` turns it into the bit x₀, with no uncertainty at all.

      The next one is at x₁/2 + x₀/4 of a turn. The second term is in the way, but you have just recovered x₀. Use it as a control to move the hand **back** a quarter turn, with `cp(-pi / 2)`. Only x₁ half turns remain, and an `h` gives x₁. Carry on like this: each bit you recover helps to clean up the slower hands.

      You have just walked through the QFT backwards. That is the rule for inverting any circuit: **take the gates from last to first, and replace each with its inverse**. `h` and `swap` are their own inverses, and the inverse of `cp(φ)` is `cp(-φ)`. So the swaps come first. If you have defined a gate `qft`, then `inv @ qft` does this work for you.

      In the formula, only the sign of the exponent changes:

      |y⟩ → (1/√N) Σ e^(−2πi·xy/N) |x⟩, where the sum now runs over x.

      This is the direction in which the transform is most often used. An algorithm turns some hands by an unknown angle, then the inverse QFT writes that angle in binary. The whole of the next module rests on this idea.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
      bit[2] c;
      // The hands for x = 1
      h q;
      p(pi / 2) q[0];
      p(pi) q[1];
      // The inverse QFT on two qubits
      swap q[0], q[1];
      h q[0];
      cp(-pi / 2) q[0], q[1];
      h q[1];
      c = measure q;
    what_to_observe: |
      Run the example. The hands are set as in the first lesson, to x = 1. After the inverse QFT you read `01` in 100% of the shots: the number hidden in the phases is an ordinary number again.
    explore: |
      Remove the minus sign from the `cp`: you read 3, which is −1 on a dial with four positions. Put it back, then set the hands between two marks, to x = 1.5, with the angles `3 * pi / 4` and `3 * pi / 2`. Which outcomes dominate?
  exercises:
  - id: 6-4-a
    prompt: |
      Construis la QFT inverse sur 3 qubits. Quand les aiguilles de q[0], q[1] et q[2] arrivent à x/8, x/4 et x/2 de tour, ton circuit doit rendre |x⟩, avec le poids faible dans q[0].

      Ne prépare pas les aiguilles : ton circuit est essayé sur tous les états de départ, et doit défaire exactement la QFT, à une phase globale près. Pas de mesure en cours de route.
    hint: Relis ta QFT sur trois qubits de bas en haut, et inverse chaque porte.
    hints:
    - Quelle est la dernière porte de la QFT ? Et qu'est-ce qui défait un `cp(pi / 4)` ?
    - Commence par le `swap`. Retrouve x₀ dans q[0], puis x₁ dans q[1]. Avant son `h`, q[2] doit reculer deux fois, une pour chacun de ces bits.
    - Après `swap q[0], q[2];` viennent les trois dernières portes de l'exemple. Ajoute un `cp(-pi / 4)` entre q[0] et q[2], un `cp(-pi / 2)` entre q[1] et q[2], et un dernier `h`.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      // L'aiguille la plus lente arrive dans q[0], la plus rapide dans q[2].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[3] q;
      swap q[0], q[2];
      h q[0];
      cp(-pi / 2) q[0], q[1];
      h q[1];
      cp(-pi / 4) q[0], q[2];
      cp(-pi / 2) q[1], q[2];
      h q[2];
    explanation: |
      Le `swap` amène l'aiguille rapide dans q[0], où `h` en fait x₀. Ce bit retire son quart de tour à q[1], et `h` donne x₁. Enfin, x₀ et x₁ retirent leur huitième et leur quart de tour à q[2], et `h` donne x₂.
    why_it_works: |
      Ton circuit fait interférer les huit amplitudes. Pour le bon x, il compense exactement leurs phases, et elles s'additionnent. Pour tout autre nombre, elles se répartissent régulièrement autour du cadran et s'annulent. Garde ce circuit : il sert à l'estimation de phase.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[3] q;
      inv @ qft q[0], q[1], q[2];
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[3] q;
      for int k in [1:3] { qft q[0], q[1], q[2]; }
    wrong_answers:
    - note: The order is reversed but the angles are not, which gives the forward transform again.
      diagnosis: angle
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        swap q[0], q[2];
        h q[0];
        cp(pi / 2) q[0], q[1]; h q[1];
        cp(pi / 4) q[0], q[2]; cp(pi / 2) q[1], q[2]; h q[2];
    - note: The swap is left at the end.
      diagnosis: bit_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q[0];
        cp(-pi / 2) q[0], q[1]; h q[1];
        cp(-pi / 4) q[0], q[2]; cp(-pi / 2) q[1], q[2]; h q[2];
        swap q[0], q[2];
    - note: "Cheat: reads each hand with H alone, which is right for x = 0 and x = 4."
      diagnosis: relative_phase
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        swap q[0], q[2];
        h q;
    criteria:
      qubits: 3
      unitary: |
        swap q[0], q[2];
        h q[0];
        cp(-pi / 2) q[0], q[1]; h q[1];
        cp(-pi / 4) q[0], q[2]; cp(-pi / 2) q[1], q[2]; h q[2];
    en:
      prompt: |
        Build the inverse QFT on 3 qubits. When the hands of q[0], q[1] and q[2] arrive at x/8, x/4 and x/2 of a turn, your circuit must give back |x⟩, with the low bit in q[0].

        Do not prepare the hands: your circuit is tried on every starting state, and must undo the QFT exactly, up to a global phase. No measurement along the way.
      hint: Read your three-qubit QFT from the bottom up, and invert each gate.
      hints:
      - What is the last gate of the QFT? And what undoes a `cp(pi / 4)`?
      - Start with the `swap`. Recover x₀ in q[0], then x₁ in q[1]. Before its `h`, q[2] must move back twice, once for each of those bits.
      - After `swap q[0], q[2];` come the last three gates of the example. Add a `cp(-pi / 4)` between q[0] and q[2], a `cp(-pi / 2)` between q[1] and q[2], and one last `h`.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        // The slowest hand arrives in q[0], the fastest in q[2].
      explanation: |
        The `swap` brings the fast hand to q[0], where `h` turns it into x₀. That bit takes its quarter turn off q[1], and `h` gives x₁. Finally x₀ and x₁ take their eighth and their quarter of a turn off q[2], and `h` gives x₂.
      why_it_works: |
        Your circuit makes the eight amplitudes interfere. For the right x it makes up for their phases exactly, and they add. For any other number they spread evenly round the dial and cancel. Keep this circuit: phase estimation needs it.

- id: 5
  title: Trouver une période
  concept: |
    Une fonction a la **période** r quand ses valeurs se répètent tous les r pas : 0, 1, 2, 3, 0, 1, 2, 3… Supposons qu'elles soient toutes différentes au sein d'une période. Comment trouver r ?

    Procède comme Simon. Mets les N entrées en superposition uniforme, laisse les sorties à 0, et appelle la boîte. À chaque valeur de sortie correspond alors un **peigne** d'entrées régulièrement espacées :

    |d⟩ + |d + r⟩ + |d + 2r⟩ + …

    Mesurer ces entrées ne t'apprendrait rien, car le décalage d change au hasard d'un tir à l'autre. Applique-leur d'abord la QFT. Chaque dent du peigne apporte une contribution au résultat y, et d'une dent à la suivante, la phase de cette contribution avance de ry/N de tour.

    Si ry/N est entier, toutes les contributions pointent dans le même sens et s'additionnent. Sinon, elles se dispersent autour du cadran. Quand r divise N, elles s'annulent alors exactement : **seuls sortent les multiples de N/r**. Le décalage d, lui, fait tourner toutes les contributions d'un même angle, et ne change aucune probabilité.

    Il suffit donc de repérer l'écart entre les pics. Avec N = 8, des pics en 0, 2, 4 et 6 donnent N/r = 2, soit r = 4. Plus le peigne est serré, plus les pics sont écartés.

    Quand r ne divise pas N, les pics tombent *près* des multiples de N/r et débordent sur leurs voisins. Pour r = 3, les résultats les plus probables sont 0, 3 et 5, proches de 0, 8/3 et 16/3.

    Trouver une période est le cœur de l'algorithme de Shor.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    gate qft x0, x1, x2 {
      h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
      h x1; cp(pi / 2) x0, x1;
      h x0;
      swap x0, x2;
    }
    qubit[3] q;
    bit[3] c;
    // Un peigne de période 4, décalé de 1 : les nombres 1 et 5
    x q[0];
    h q[2];
    qft q[0], q[1], q[2];
    c = measure q;
  what_to_observe: |
    Lance l'exemple, où le peigne est préparé à la main. Tu lis `000`, `010`, `100` et `110`, à 25 % chacun : ce sont 0, 2, 4 et 6, les multiples de 8/4. Les résultats révèlent la période, et ne disent rien du décalage.
  promises:
    probabilities: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
  explore: |
    Change le décalage en supprimant `x q[0];` ou en ajoutant `x q[1];` : les pics bougent-ils ? Ajoute ensuite `h q[1];` avant la QFT pour obtenir un peigne de période 2, et prévois le résultat.
  en:
    title: Finding a period
    concept: |
      A function has **period** r when its values repeat every r steps: 0, 1, 2, 3, 0, 1, 2, 3… Suppose that they are all different within one period. How can we find r?

      Do as Simon does. Put the N inputs in uniform superposition, leave the outputs at 0, and call the box. Each output value then goes with a **comb** of evenly spaced inputs:

      |d⟩ + |d + r⟩ + |d + 2r⟩ + …

      Measuring these inputs would teach you nothing, because the offset d changes at random from shot to shot. Apply the QFT to them first. Each tooth of the comb makes a contribution to the outcome y, and from one tooth to the next, the phase of that contribution moves on by ry/N of a turn.

      If ry/N is a whole number, all the contributions point the same way and add up. If not, they spread round the dial. When r divides N, they then cancel exactly: **only the multiples of N/r come up**. As for the offset d, it turns all the contributions by the same angle, and changes no probability.

      So you only have to spot the gap between the peaks. With N = 8, peaks at 0, 2, 4 and 6 give N/r = 2, so r = 4. The tighter the comb, the further apart the peaks.

      When r does not divide N, the peaks fall *near* the multiples of N/r and spill on to their neighbours. For r = 3, the likeliest outcomes are 0, 3 and 5, close to 0, 8/3 and 16/3.

      Finding a period is the heart of Shor's algorithm.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[3] q;
      bit[3] c;
      // A comb of period 4, offset by 1: the numbers 1 and 5
      x q[0];
      h q[2];
      qft q[0], q[1], q[2];
      c = measure q;
    what_to_observe: |
      Run the example, where the comb is prepared by hand. You read `000`, `010`, `100` and `110`, at 25% each: these are 0, 2, 4 and 6, the multiples of 8/4. The outcomes reveal the period, and say nothing of the offset.
    explore: |
      Change the offset by deleting `x q[0];` or adding `x q[1];`: do the peaks move? Then add `h q[1];` before the QFT to get a comb of period 2, and predict the result.
  exercises:
  - id: 6-5-a
    prompt: |
      La boîte `oracle x0, x1, x2, out0, out1` ajoute f(x), par ou exclusif, à ses deux derniers qubits ; x0 est le poids faible de x. f a une période cachée r, qui vaut 1, 2, 3 ou 4.

      Sur 5 qubits et en **un seul appel**, fais apparaître les pics de la leçon : tes résultats doivent avoir les probabilités que donne la QFT des peignes, pour N = 8. Lis le résultat y dans tes trois premiers bits, poids faible dans c[0]. Les mesures viennent en dernier. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé. La porte `qft` t'est fournie.
    hint: Le plan est celui de Simon, avec la QFT à la place de la seconde couche de `h`.
    hints:
    - Dans quel état les entrées doivent-elles être pour que la boîte les sépare en peignes ?
    - Superpose les huit entrées et laisse les deux sorties à 0. Après l'appel, ce sont les entrées qui portent la période. Transforme-les avant de les lire.
    - Applique `h` à q[0], q[1] et q[2] avant la boîte, et `qft q[0], q[1], q[2];` entre la boîte et les mesures.
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[5] q;
      bit[3] c;
      // Entrées : q[0] à q[2]. Sorties : q[3] et q[4]. Ici, r = 2.
      oracle q[0], q[1], q[2], q[3], q[4];
      for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[5] q;
      bit[3] c;
      for int i in [0:2] { h q[i]; }
      oracle q[0], q[1], q[2], q[3], q[4];
      qft q[0], q[1], q[2];
      for int i in [0:2] { c[i] = measure q[i]; }
    explanation: |
      Les `h` superposent les huit entrées, et la boîte intrique chaque peigne avec une valeur de sortie. La QFT change ces peignes en pics. Tu lis toujours 0 pour r = 1 ; 0 ou 4 pour r = 2 ; 0, 2, 4 ou 6 pour r = 4. Pour r = 3, les résultats 0, 3 et 5 réunissent environ 81 % des tirs.
    why_it_works: |
      Les sorties séparent les entrées en peignes de même pas. La transformée relègue leur décalage dans des phases, que la mesure ignore, et fait apparaître leur pas dans la position des pics. Tu trouves ainsi la période sans avoir besoin de lire une seule valeur de f.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[5] q;
      bit[5] c;
      qft q[0], q[1], q[2];
      oracle q[0], q[1], q[2], q[3], q[4];
      c[3] = measure q[3];
      c[4] = measure q[4];
      h q[2]; cp(-pi / 2) q[1], q[2]; cp(-pi / 4) q[0], q[2];
      h q[1]; cp(-pi / 2) q[0], q[1];
      h q[0];
      for int i in [0:2] { c[i] = measure q[2 - i]; }
    wrong_answers:
    - note: The inputs are never superposed.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[5] q;
        bit[3] c;
        oracle q[0], q[1], q[2], q[3], q[4];
        qft q[0], q[1], q[2];
        for int i in [0:2] { c[i] = measure q[i]; }
    - note: The peaks are read backwards.
      diagnosis: bit_order
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[5] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        oracle q[0], q[1], q[2], q[3], q[4];
        qft q[0], q[1], q[2];
        for int i in [0:2] { c[i] = measure q[2 - i]; }
    - note: "Cheat: Simon's circuit read backwards, which is right for every period but 3."
      diagnosis: mismatch
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[5] q;
        bit[3] c;
        for int i in [0:2] { h q[i]; }
        oracle q[0], q[1], q[2], q[3], q[4];
        for int i in [0:2] { h q[i]; }
        for int i in [0:2] { c[i] = measure q[2 - i]; }
    criteria:
      qubits: 5
      read: [0, 1, 2]
      boxes:
      - {name: oracle, arguments: [x0, x1, x2, out0, out1], max_calls: 1}
      cases:
      - bodies: {oracle: "cx x0, out0;"}
        distribution: {"000": 0.5, "100": 0.5}
      - bodies: {oracle: "cx x0, out0; cx x1, out1;"}
        distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
      - bodies: {oracle: ""}
        distribution: {"000": 1}
      - bodies: {oracle: "cx x0, out0; cx x2, out0; ccx x0, x1, out0; ccx x1, x2, out0; ctrl(3) @ x x0, x1, x2, out0; cx x1, out1; ccx x0, x1, out1; ccx x0, x2, out1; ccx x1, x2, out1;"}
        distribution: {"000": 0.3438, "001": 0.0145, "010": 0.0625, "011": 0.2355, "100": 0.0312, "101": 0.2355, "110": 0.0625, "111": 0.0145}
      - bodies: {oracle: "cx x0, out0; x out1; cx x0, out1;"}
        distribution: {"000": 0.5, "100": 0.5}
      - bodies: {oracle: "x out0; cx x1, out0; cx x0, out1; cx x1, out1;"}
        distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
      - bodies: {oracle: "x out0; cx x0, out0; cx x1, out0; cx x2, out0; ccx x0, x2, out0; ctrl(3) @ x x0, x1, x2, out0; x out1; cx x0, out1; cx x2, out1; ccx x0, x1, out1; ccx x1, x2, out1; ctrl(3) @ x x0, x1, x2, out1;"}
        distribution: {"000": 0.3438, "001": 0.0145, "010": 0.0625, "011": 0.2355, "100": 0.0312, "101": 0.2355, "110": 0.0625, "111": 0.0145}
    en:
      prompt: |
        The box `oracle x0, x1, x2, out0, out1` adds f(x), by exclusive or, to its last two qubits; x0 is the low bit of x. f has a hidden period r, which is 1, 2, 3 or 4.

        On 5 qubits and with **a single call**, bring out the peaks of the lesson: your outcomes must have the probabilities that the QFT of the combs gives, for N = 8. Read y into your first three bits, low bit in c[0]. Measurements come last. Keep the definition of the box and call it with no modifier: its body will be replaced. The gate `qft` is provided.
      hint: The plan is Simon's, with the QFT in place of the second layer of `h`.
      hints:
      - What state must the inputs be in for the box to cut combs out of them?
      - Superpose the eight inputs and leave the two outputs at 0. After the call, it is the inputs that carry the period. Transform them before you read them.
      - Apply `h` to q[0], q[1] and q[2] before the box, and `qft q[0], q[1], q[2];` between the box and the measurements.
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[5] q;
        bit[3] c;
        // Inputs: q[0] to q[2]. Outputs: q[3] and q[4]. Here, r = 2.
        oracle q[0], q[1], q[2], q[3], q[4];
        for int i in [0:2] { c[i] = measure q[i]; }
      explanation: |
        The `h` gates superpose the eight inputs, and the box entangles each comb with an output value. The QFT turns those combs into peaks. You always read 0 for r = 1; 0 or 4 for r = 2; 0, 2, 4 or 6 for r = 4. For r = 3, the outcomes 0, 3 and 5 together take about 81% of the shots.
      why_it_works: |
        The outputs split the inputs into combs with the same spacing. The transform moves their offset into phases, which measurement ignores, and shows their spacing in where the peaks fall. So you find the period without needing to read a single value of f.

- id: 6
  title: Additionner en tournant
  concept: |
    Pour avancer une montre de trois heures, tu ne poses pas d'addition : tu tournes les aiguilles. On peut additionner de la même façon sur des qubits.

    Après la QFT d'un nombre b de trois bits, les aiguilles sont à b/8, b/4 et b/2 de tour. Avance-les de a/8, a/4 et a/2 de tour : elles indiquent maintenant a + b. D'où un additionneur en trois temps :

    1. la QFT écrit b dans les phases ;
    2. chaque aiguille tourne de a fois son propre pas : π/4, π/2 ou π ;
    3. la QFT inverse ramène le total dans les bits.

    Il n'y a **ni retenue à ranger, ni auxiliaire à nettoyer** : les angles s'additionnent tout seuls. Et comme sur une montre, le compte repart de zéro après un tour. Le résultat est a + b **modulo 8**, c'est-à-dire le reste de sa division par 8 : 6 + 3 donne 1.

    Si tu connais a en écrivant le circuit, trois portes `p` suffisent pour l'étape 2. Mais a peut aussi se trouver dans d'autres qubits, éventuellement en superposition. Décompose-le alors : a = 4a₂ + 2a₁ + a₀. Ajouter a, c'est ajouter 1 si a₀ vaut 1, puis 2 si a₁ vaut 1, puis 4 si a₂ vaut 1. Les `p` deviennent des `cp`, contrôlés par les bits de a. Certains font un nombre entier de tours : tu peux les omettre.

    C'est l'*additionneur de Draper*. Il échange les qubits auxiliaires du module 4 contre des rotations précises.
  example_circuit: |
    OPENQASM 3.0;
    include "stdgates.inc";
    gate qft x0, x1, x2 {
      h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
      h x1; cp(pi / 2) x0, x1;
      h x0;
      swap x0, x2;
    }
    qubit[3] q;
    bit[3] c;
    // b = 6
    x q[1];
    x q[2];
    qft q[0], q[1], q[2];
    // Avancer chaque aiguille de 3 pas
    p(3 * pi / 4) q[0];
    p(3 * pi / 2) q[1];
    p(3 * pi) q[2];
    inv @ qft q[0], q[1], q[2];
    c = measure q;
  what_to_observe: |
    Lance l'exemple, qui ajoute 3 à 6. Tu lis `001` dans 100 % des tirs : 9 modulo 8 vaut 1. Entre les deux transformées, chaque porte n'agit que sur un qubit, et pourtant les retenues sont justes.
  promises:
    probabilities: {"001": 1}
  explore: |
    Change le signe des trois angles pour soustraire 3. Reviens à l'addition et ajoute `h q[0];` avant la QFT : b est une superposition de 6 et de 7. Quels totaux peux-tu lire ?
  en:
    title: Adding by turning
    concept: |
      To put a watch forward three hours you do not write out a sum: you turn the hands. We can add in the same way on qubits.

      After the QFT of a three-bit number b, the hands are at b/8, b/4 and b/2 of a turn. Move them on by a/8, a/4 and a/2 of a turn: they now show a + b. This gives an adder in three steps:

      1. the QFT writes b into the phases;
      2. each hand turns by a times its own step: π/4, π/2 or π;
      3. the inverse QFT brings the total back into the bits.

      There is **no carry to store and no ancilla to clean**: the angles add up by themselves. And as on a watch, the count starts again from zero after one turn. The result is a + b **modulo 8**, that is, its remainder on division by 8: 6 + 3 gives 1.

      If you know a when you write the circuit, three `p` gates are enough for step 2. But a may also sit in other qubits, perhaps in superposition. Then break it up: a = 4a₂ + 2a₁ + a₀. Adding a means adding 1 if a₀ is 1, then 2 if a₁ is 1, then 4 if a₂ is 1. The `p` gates become `cp` gates, controlled by the bits of a. Some of them make a whole number of turns: you can leave those out.

      This is the *Draper adder*. It trades the ancillas of module 4 for precise rotations.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[3] q;
      bit[3] c;
      // b = 6
      x q[1];
      x q[2];
      qft q[0], q[1], q[2];
      // Move each hand on by 3 steps
      p(3 * pi / 4) q[0];
      p(3 * pi / 2) q[1];
      p(3 * pi) q[2];
      inv @ qft q[0], q[1], q[2];
      c = measure q;
    what_to_observe: |
      Run the example, which adds 3 to 6. You read `001` in 100% of the shots: 9 modulo 8 is 1. Between the two transforms each gate acts on just one qubit, and yet the carries come out right.
    explore: |
      Change the sign of the three angles to subtract 3. Go back to adding, and put `h q[0];` before the QFT: b is a superposition of 6 and 7. Which totals can you read?
  exercises:
  - id: 6-6-a
    prompt: |
      Additionne deux nombres de trois bits par les phases, sur 6 qubits. a est dans q[0] à q[2], b dans q[3] à q[5], poids faible en premier. Remplace b par a + b modulo 8, et laisse a inchangé.

      Seules les portes `h`, `p`, `cp`, `cz` et `swap` sont permises, avec 6 `h` au plus. Tes propres portes comptent pour ce qu'elles contiennent : `qft`, qui t'est fournie, et `inv @ qft` conviennent donc. Ton circuit est essayé sur tous les a et tous les b, superpositions comprises : pas de mesure en cours de route, pas de phase relative à la fin.
    hint: Ne transforme que b. Chaque bit de a avance chaque aiguille de son poids, multiplié par le pas de l'aiguille.
    hints:
    - De quels angles faut-il tourner q[3], q[4] et q[5] pour ajouter 1 ? Pour ajouter 2 ? Pour ajouter 4 ?
    - Entre la QFT de b et son inverse, q[0] contrôle des rotations de π/4, π/2 et π. Pour q[1], ces angles doublent ; pour q[2], ils doublent encore.
    - Il reste six `cp`. Depuis q[0], π/4 sur q[3], π/2 sur q[4] et π sur q[5]. Depuis q[1], π/2 sur q[3] et π sur q[4]. Depuis q[2], π sur q[3].
    starter: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[6] q;
      // a : q[0] à q[2]. b : q[3] à q[5].
    solution: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[6] q;
      qft q[3], q[4], q[5];
      cp(pi / 4) q[0], q[3];
      cp(pi / 2) q[0], q[4];
      cp(pi) q[0], q[5];
      cp(pi / 2) q[1], q[3];
      cp(pi) q[1], q[4];
      cp(pi) q[2], q[3];
      inv @ qft q[3], q[4], q[5];
    explanation: |
      La QFT change b en trois aiguilles. Les trois `cp` contrôlés par q[0] ajoutent 1, les deux contrôlés par q[1] ajoutent 2, et celui que contrôle q[2] ajoute 4. Les trois rotations absentes feraient des tours entiers. La QFT inverse lit le total, modulo 8.
    why_it_works: |
      Dans les phases, additionner revient à tourner, et chaque aiguille tourne sans s'occuper des autres. C'est la lecture finale qui retrouve les retenues. Tu viens aussi de faire tourner des aiguilles sous le contrôle d'autres qubits, avant de les lire : l'estimation de phase n'est plus loin.
    other_solutions:
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[6] q;
      h q[5];
      cp(pi / 2) q[4], q[5]; cp(pi / 4) q[3], q[5];
      cz q[2], q[5]; cp(pi / 2) q[1], q[5]; cp(pi / 4) q[0], q[5];
      h q[4];
      cp(pi / 2) q[3], q[4];
      cz q[1], q[4]; cp(pi / 2) q[0], q[4];
      h q[3]; cz q[0], q[3]; h q[3];
      cp(-pi / 2) q[3], q[4]; h q[4];
      cp(-pi / 4) q[3], q[5]; cp(-pi / 2) q[4], q[5]; h q[5];
    - |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[6] q;
      inv @ qft q[3], q[4], q[5];
      for int j in [0:2] {
        for int k in [0:2] { ctrl @ p(-2**(j + k) * pi / 4) q[j], q[3 + k]; }
      }
      qft q[3], q[4], q[5];
    wrong_answers:
    - note: One angle is not doubled for the second bit of a.
      diagnosis: angle
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[6] q;
        qft q[3], q[4], q[5];
        cp(pi / 4) q[0], q[3]; cp(pi / 2) q[0], q[4]; cp(pi) q[0], q[5];
        cp(pi / 4) q[1], q[3]; cp(pi) q[1], q[4];
        cp(pi) q[2], q[3];
        inv @ qft q[3], q[4], q[5];
    - note: The high bit of a is never added.
      diagnosis: missing_gate
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[6] q;
        qft q[3], q[4], q[5];
        cp(pi / 4) q[0], q[3]; cp(pi / 2) q[0], q[4]; cp(pi) q[0], q[5];
        cp(pi / 2) q[1], q[3]; cp(pi) q[1], q[4];
        inv @ qft q[3], q[4], q[5];
    - note: "Cheat: a right adder made of carries, with no phase at all."
      diagnosis: rule
      circuit: |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[6] q;
        ctrl(3) @ x q[0], q[3], q[4], q[5];
        ccx q[0], q[3], q[4];
        cx q[0], q[3];
        ccx q[1], q[4], q[5];
        cx q[1], q[4];
        cx q[2], q[5];
    criteria:
      qubits: 6
      truth_table:
        inputs: [0, 1, 2, 3, 4, 5]
        outputs: [3, 4, 5]
        rows: {
          "000000": "000", "000001": "001", "000010": "010", "000011": "011",
          "000100": "100", "000101": "101", "000110": "110", "000111": "111",
          "001000": "001", "001001": "010", "001010": "011", "001011": "100",
          "001100": "101", "001101": "110", "001110": "111", "001111": "000",
          "010000": "010", "010001": "011", "010010": "100", "010011": "101",
          "010100": "110", "010101": "111", "010110": "000", "010111": "001",
          "011000": "011", "011001": "100", "011010": "101", "011011": "110",
          "011100": "111", "011101": "000", "011110": "001", "011111": "010",
          "100000": "100", "100001": "101", "100010": "110", "100011": "111",
          "100100": "000", "100101": "001", "100110": "010", "100111": "011",
          "101000": "101", "101001": "110", "101010": "111", "101011": "000",
          "101100": "001", "101101": "010", "101110": "011", "101111": "100",
          "110000": "110", "110001": "111", "110010": "000", "110011": "001",
          "110100": "010", "110101": "011", "110110": "100", "110111": "101",
          "111000": "111", "111001": "000", "111010": "001", "111011": "010",
          "111100": "011", "111101": "100", "111110": "101", "111111": "110",
        }
      rules:
        allowed_gates: [h, p, cp, cz, swap]
        max_gates: {h: 6}
    en:
      prompt: |
        Add two three-bit numbers by phases, on 6 qubits. a is in q[0] to q[2], b in q[3] to q[5], low bit first. Replace b with a + b modulo 8, and leave a unchanged.

        Only the gates `h`, `p`, `cp`, `cz` and `swap` are allowed, with 6 `h` at most. Your own gates count as what they contain, so `qft`, which is provided, and `inv @ qft` are fine. Your circuit is tried on every a and every b, superpositions included: no measurement along the way, no relative phase at the end.
      hint: Transform b only. Each bit of a moves each hand on by the bit's weight times the hand's step.
      hints:
      - By what angles must q[3], q[4] and q[5] turn to add 1? To add 2? To add 4?
      - Between the QFT of b and its inverse, q[0] controls rotations of π/4, π/2 and π. For q[1] those angles double; for q[2] they double again.
      - Six `cp` gates remain. From q[0], π/4 on q[3], π/2 on q[4] and π on q[5]. From q[1], π/2 on q[3] and π on q[4]. From q[2], π on q[3].
      starter: |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate qft x0, x1, x2 {
          h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
          h x1; cp(pi / 2) x0, x1;
          h x0;
          swap x0, x2;
        }
        qubit[6] q;
        // a: q[0] to q[2]. b: q[3] to q[5].
      explanation: |
        The QFT turns b into three hands. The three `cp` gates controlled by q[0] add 1, the two controlled by q[1] add 2, and the one controlled by q[2] adds 4. The three missing rotations would make whole turns. The inverse QFT reads the total, modulo 8.
      why_it_works: |
        In the phases, adding is turning, and each hand turns without regard to the others. It is the final reading that recovers the carries. You have also just turned hands under the control of other qubits, and then read them: phase estimation is not far off.
