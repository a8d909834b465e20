# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 4
title: Multiplier modulo 15
concept: |
  Pour factoriser 15, l'algorithme de Shor estime les phases d'une porte bien particulière : une multiplication **modulo 15**. Calculer modulo 15, c'est ne garder que le reste de la division par 15, comme sur une horloge à quinze heures. Ainsi 2 × 11 = 22 devient 7, ce qu'on écrit 22 mod 15 = 7.

  Quatre qubits suffisent pour un nombre y, avec les poids 1, 2, 4 et 8 de q[0] à q[3]. On veut la porte

  |y⟩ → |a·y mod 15⟩, pour y de 1 à 14

  Une porte doit être [réversible](lesson:maths/3-3). Si a n'a aucun facteur commun avec 15, la multiplication ne fait que mélanger les nombres de 1 à 14, sans jamais en confondre deux. Mais quatre qubits peuvent aussi contenir 0 et 15, que la formule enverrait tous deux sur 0 : aucune porte ne fait cela. On les laisse donc en place, ou on les échange. Peu importe, puisque l'algorithme part de 1 et ne les rencontre jamais.

  Pour un grand nombre, on la construirait avec des additionneurs. Mais 15 = 16 − 1 offre deux raccourcis.

  **Multiplier par 2** décale chaque bit d'un rang vers la gauche. Le bit qui déborde vaudrait 16, et 16 mod 15 = 1 : il revient donc à droite. Les quatre bits tournent en rond, ce que font trois portes `swap`. Par exemple, `1011` (11) devient `0111` (7).

  **Multiplier par 14**, c'est multiplier par −1, donc calculer 15 − y. Comme 15 s'écrit `1111`, il suffit d'inverser les quatre bits : `0011` (3) devient `1100` (12).

  En enchaînant ces deux opérations, tu obtiens tous les multiplicateurs sans facteur commun avec 15. Multiplier par 4, c'est doubler deux fois ; multiplier par 11, c'est multiplier par −4.
example_circuit: |
  gate times2 y0, y1, y2, y3 {
    swap y2, y3;
    swap y1, y2;
    swap y0, y1;
  }

  qubit[4] q;
  bit[4] c;

  x q[0];
  h q[3];  // fr: une superposition de 1 et de 9 // en: a superposition of 1 and 9
  times2 q[0], q[1], q[2], q[3];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `0010` et `0011` sortent chacun dans 50 % des cas. Le terme 1 est devenu 2, et le terme 9 est devenu 18 mod 15 = 3.
promises:
  probabilities: {"0010": 0.5, "0011": 0.5}
explore: |
  Appelle `times2` deux, trois, puis quatre fois. Quand retrouves-tu les nombres de départ ? Essaie aussi `inv @ times2` : par quel nombre cela multiplie-t-il ?
en:
  title: Multiplying modulo 15
  concept: |
    To factor 15, Shor's algorithm estimates the phases of one particular gate: a multiplication **modulo 15**. Working modulo 15 means keeping only the remainder after dividing by 15, as on a clock with fifteen hours. So 2 × 11 = 22 becomes 7, which is written 22 mod 15 = 7.

    Four qubits are enough for a number y, with q[0] to q[3] worth 1, 2, 4 and 8. The gate we want is

    |y⟩ → |a·y mod 15⟩, for y from 1 to 14

    A gate must be [reversible](lesson:maths/3-3). If a has no factor in common with 15, the multiplication only shuffles the numbers from 1 to 14, and never merges two of them. But four qubits can also hold 0 and 15, which the formula would both send to 0: no gate can do that. So they are left where they are, or exchanged. It does not matter which, since the algorithm starts from 1 and never meets them.

    For a large number you would build it from adders. But 15 = 16 − 1 offers two shortcuts.

    **Multiplying by 2** moves every bit one place to the left. The bit that falls off would be worth 16, and 16 mod 15 = 1, so it comes back in on the right. The four bits go round in a circle, which three `swap` gates can do. For instance, `1011` (11) becomes `0111` (7).

    **Multiplying by 14** is multiplying by −1, that is, working out 15 − y. Since 15 is written `1111`, you only have to flip all four bits: `0011` (3) becomes `1100` (12).

    By chaining these two operations you get every multiplier that has no factor in common with 15. Multiplying by 4 is doubling twice; multiplying by 11 is multiplying by −4.
  what_to_observe: |
    Run the example: `0010` and `0011` each come up 50% of the time. The term 1 has become 2, and the term 9 has become 18 mod 15 = 3.
  explore: |
    Call `times2` two, three, then four times. When do the starting numbers come back? Try `inv @ times2` as well: what number does that multiply by?
exercises:
  - id: 7-4-a
    prompt: |
      Construis la multiplication par 7 modulo 15 : |y⟩ → |7y mod 15⟩ pour chaque y de 1 à 14. Ce que deviennent 0 et 15 est libre.

      Déclare 4 qubits ; q[0] est le bit de poids faible, à l'entrée comme à la sortie. Le correcteur fournit lui-même les entrées : n'en prépare aucune. Le circuit doit aussi être juste sur une superposition, donc sans phase parasite, sans `reset` et sans mesure en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Faire tourner les bits multiplie par 2, 4 ou 8 ; les inverser tous multiplie par −1.
    hints:
      - |
        Modulo 15, le nombre 7 est l'opposé de quelle puissance de 2 ?
      - |
        7 = 15 − 8 : multiplie par 8, puis par −1. Trois rangs vers la gauche, sur quatre bits, c'est un rang vers la droite.
      - |
        Reprends les trois `swap` de l'exemple dans l'ordre inverse, puis applique `x` aux quatre qubits.
    starter: |
      qubit[4] q;

      ___ // fr: À toi : multiplie par 7 le nombre écrit dans q.
      ___ // en: Your turn: multiply the number held in q by 7.
    solution: |
      swap q[0], q[1];
      swap q[1], q[2];
      swap q[2], q[3];
      x q;
    explanation: |
      Les trois `swap` font tourner les bits d'un rang vers la droite, ce qui multiplie par 8. `x q;` inverse les quatre bits, ce qui multiplie par −1, et −8 mod 15 = 7. Vérifie avec 1 : `0001` devient `1000`, puis `0111`, soit 7.
    why_it_works: |
      Ton circuit envoie chaque nombre de 1 à 14 sur son produit par 7, sans toucher aux phases. Répété à partir de 1, il donne 7, 4, 13, puis de nouveau 1. La longueur de ce cycle est ce que mesure la prochaine leçon.
    en:
      prompt: |
        Build multiplication by 7 modulo 15: |y⟩ → |7y mod 15⟩ for every y from 1 to 14. What becomes of 0 and 15 is up to you.

        Declare 4 qubits; q[0] is the lowest bit, going in and coming out. The grader supplies the inputs itself: do not prepare any. The circuit must be right on a superposition too, so no stray phase, no `reset` and no measurement along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Rotating the bits multiplies by 2, 4 or 8; flipping them all multiplies by −1.
      hints:
        - |
          Modulo 15, the number 7 is minus which power of 2?
        - |
          7 = 15 − 8: multiply by 8, then by −1. On four bits, three places to the left is one place to the right.
        - |
          Take the three `swap` gates of the example in reverse order, then apply `x` to all four qubits.
      explanation: |
        The three `swap` gates rotate the bits one place to the right, which multiplies by 8. `x q;` flips all four bits, which multiplies by −1, and −8 mod 15 = 7. Check with 1: `0001` becomes `1000`, then `0111`, which is 7.
      why_it_works: |
        Your circuit sends every number from 1 to 14 to its product with 7, and leaves the phases alone. Repeated from 1, it gives 7, 4, 13, then 1 again. The length of this cycle is what the next lesson measures.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate times2 y0, y1, y2, y3 {
          swap y0, y1;
          swap y0, y2;
          swap y0, y3;
        }

        qubit[4] q;

        x q;
        pow(3) @ times2 q[0], q[1], q[2], q[3];
      - |
        swap q[0], q[3];
        swap q[0], q[2];
        swap q[0], q[1];
        x q;
    wrong_answers:
      - note: "The bits turn the wrong way, which multiplies by 13."
        diagnosis: gate_order
        misconception: bits-turn-the-wrong-way
        message: |
          Tu multiplies par 13, et non par 7 : tes bits tournent dans le mauvais sens. Suis le bit de `q[0]` d'un échange à l'autre : où finit-il, et où devrait-il finir ?
        en:
          message: |
            You multiply by 13, not by 7: your bits turn the wrong way. Follow the bit in `q[0]` from one exchange to the next: where does it end, and where should it?
        circuit: |
          swap q[2], q[3];
          swap q[1], q[2];
          swap q[0], q[1];
          x q;
      - note: "No change of sign, which multiplies by 8."
        diagnosis: missing_gate
        misconception: seven-is-a-power-of-two
        message: |
          Tu multiplies par 8. Faire tourner les bits ne multiplie que par des puissances de 2 : quel lien y a-t-il entre 7 et 8, modulo 15 ?
        en:
          message: |
            You multiply by 8. Turning the bits round multiplies only by powers of 2: how are 7 and 8 related, modulo 15?
        circuit: |
          swap q[0], q[1];
          swap q[1], q[2];
          swap q[2], q[3];
      - note: "Cheat: turns 1 into 7 and nothing more."
        diagnosis: mismatch
        circuit: |
          x q[1];
          x q[2];
    criteria:
      qubits: 4
      truth_table:
        inputs: [0, 1, 2, 3]
        outputs: [0, 1, 2, 3]
        rows:
          "0001": "0111"
          "0010": "1110"
          "0011": "0110"
          "0100": "1101"
          "0101": "0101"
          "0110": "1100"
          "0111": "0100"
          "1000": "1011"
          "1001": "0011"
          "1010": "1010"
          "1011": "0010"
          "1100": "1001"
          "1101": "0001"
          "1110": "1000"
      rules: {measure_last: true, no_reset: true}
skills:
  - id: modular-multiplication
    title: Multiplier modulo 15 de façon réversible
    en:
      title: Multiplying reversibly modulo 15
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Quels nombres ce circuit prépare-t-il, et qu'en fait `times2` ? Avant de le lancer, donne la probabilité de chaque résultat.
    explanation: |
      Les termes 1 et 9 deviennent 2 et 18 mod 15 = 3, chacun gardant son amplitude : `0010` et `0011`, à parts égales.
    en:
      prompt: Which numbers does this circuit prepare, and what does `times2` do to them? Before you run it, give the probability of each result.
      explanation: |
        The terms 1 and 9 become 2 and 18 mod 15 = 3, each keeping its amplitude: `0010` and `0011`, in equal parts.
  - id: multiply-two-terms
    kind: state
    draw: {a: [2, 4, 11, 14], u: 1..6, v: [9, 13]}
    let: {first: "mod(a*u, 15)", second: "mod(a*v, 15)"}
    prompt: Quatre qubits sont dans l'état (|<<u:bits4>>⟩ − |<<v:bits4>>⟩)/√2, poids faible à droite. Quel est leur état après la multiplication par <<a>> modulo 15 ?
    key: (|<<first:bits4>>⟩ - |<<second:bits4>>⟩)/√2
    explanation: <<u>> devient <<first>>, et <<v>> devient <<second>>. Chaque terme emporte son amplitude, signe compris.
    en:
      prompt: Four qubits are in the state (|<<u:bits4>>⟩ − |<<v:bits4>>⟩)/√2, low bit on the right. What is their state after multiplication by <<a>> modulo 15?
      explanation: <<u>> becomes <<first>>, and <<v>> becomes <<second>>. Each term takes its amplitude along, sign included.
  - id: no-such-gate
    kind: choice
    prompt: Pourquoi aucune porte sur quatre qubits ne fait-elle |y⟩ → |2y mod 15⟩ pour les seize valeurs de y, de 0 à 15 ?
    options:
      - text: 0 et 15 auraient la même image
        right: true
        en:
          text: 0 and 15 would have the same image
      - text: 7 et 14 auraient la même image
        belief: remainders_always_collide
        why: 7 donne 14, et 14 donne 13. De 1 à 14, les images sont toutes différentes.
        en:
          text: 7 and 14 would have the same image
          why: 7 gives 14, and 14 gives 13. From 1 to 14, the images are all different.
      - text: Le résultat demanderait un cinquième bit
        belief: no_wrap_around
        why: Un reste modulo 15 vaut au plus 14, et tient sur quatre bits.
        en:
          text: The result would need a fifth bit
          why: A remainder modulo 15 is at most 14, which fits in four bits.
    explanation: Tous deux iraient sur 0, et on ne pourrait plus revenir en arrière. La vraie porte suit la formule de 0 à 14, et laisse 15 en place.
    en:
      prompt: Why does no gate on four qubits do |y⟩ → |2y mod 15⟩ for all sixteen values of y, from 0 to 15?
      explanation: Both would go to 0, and there would be no way back. The real gate follows the formula from 0 to 14, and leaves 15 where it is.
