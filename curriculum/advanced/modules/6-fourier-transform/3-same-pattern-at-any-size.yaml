# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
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
  qubit[3] q;
  // x = 2
  x q[1];
  for int j in [2:-1:1] {
    h q[j];
    for int k in [0:j - 1] {
      cp(pi / 2**(j - k)) q[k], q[j];
    }
  }
  // fr: q[0] n'a aucun qubit en dessous de lui
  // en: q[0] has no qubit below it
  h q[0];
  swap q[0], q[2];
figure: clock_hands
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. C'est ta QFT sur trois qubits, écrite avec des boucles et appliquée à x = 2. Les huit amplitudes valent 1, i, −1, −i, 1, i, −1, −i, divisés par √8. La phase fait deux tours complets le long de la liste : x est la *fréquence* de cette onde.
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
  what_to_observe: |
    Run the example and ask for the statevector. It is your three-qubit QFT, written with loops and applied to x = 2. The eight amplitudes are 1, i, −1, −i, 1, i, −1, −i, divided by √8. The phase makes two full turns along the list: x is the *frequency* of this wave.
  explore: |
    Try x = 1, then x = 4, and count the turns that the phase makes. Then, for x = 1, delete the `swap`: what is left of that steady progression?
exercises:
  - id: 6-3-a
    prompt: |
      Construis la QFT sur 4 qubits : |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, avec le poids faible dans q[0] pour x comme pour y. Utilise au plus 20 portes, une fois les boucles, les puissances entières et tes propres portes dépliées, chacune sur 1 ou 2 qubits.

      Ne prépare pas x : ton circuit est essayé sur tous les états de départ, superpositions comprises. Pas de mesure en cours de route. La phase globale est libre.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quatre `h`, un `cp` par paire de qubits, puis le registre entier à renverser.
    hints:
      - |
        Quel est l'angle du `cp` entre q[0] et q[3] ? Combien de `swap` faut-il pour renverser quatre qubits ?
      - |
        q[3] reçoit un `h`, puis des `cp` de π/2, π/4 et π/8. La suite est la QFT sur trois qubits, sans son `swap`. Le renversement se fait une seule fois, à la fin.
      - |
        Reprends l'exemple sans son `x`, et fais partir la boucle de j = 3. Remplace le `swap` par deux échanges, q[0] avec q[3] et q[1] avec q[2].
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
        Build the QFT on 4 qubits: |x⟩ → (1/4) Σ e^(2πi·xy/16) |y⟩, with the low bit in q[0] for both x and y. Use at most 20 gates, once loops, whole powers and your own gates are expanded, each on 1 or 2 qubits.

        Do not prepare x: your circuit is tried on every starting state, superpositions included. No measurement along the way. The global phase is free.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Four `h` gates, one `cp` for each pair of qubits, then the whole register to reverse.
      hints:
        - |
          What is the angle of the `cp` between q[0] and q[3]? How many swaps does it take to reverse four qubits?
        - |
          q[3] gets an `h`, then `cp` gates of π/2, π/4 and π/8. The rest is the three-qubit QFT, without its `swap`. The reversal is done just once, at the end.
        - |
          Take the example without its `x`, and start the loop from j = 3. Replace the `swap` with two exchanges, q[0] with q[3] and q[1] with q[2].
      explanation: |
        For j = 3, the loop makes the slowest hand, at x/16 of a turn. The later passes and the last `h` give x/8, x/4 and x/2. The two swaps reverse the register. In all: 4 `h`, 6 `cp` and 2 `swap`, which makes 12 gates.
      why_it_works: |
        The hand of q[k] ends at 2ᵏx/16 of a turn, and each pair of qubits needs only one rotation. One more qubit doubles the number of amplitudes, but adds only one row of gates.
