# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Trouver l'ordre
concept: |
  Pars de 1 et multiplie par 7 modulo 15, encore et encore : 1, 7, 4, 13, 1… Tu reviens à 1 en quatre pas. Cette longueur r est l'**ordre** de 7. Pour un nombre de plusieurs centaines de chiffres, le cycle est en général bien trop long pour être parcouru, et on ne connaît aucune méthode classique rapide pour trouver r.

  Or r se cache dans les [phases propres](lesson:maths/5-2) de la porte U qui multiplie. Regarde avec a = 14, dont le cycle est 1, 14, 1. U échange les nombres 1 et 14, donc, en écrivant les kets en décimal :

  - (|1⟩ + |14⟩)/√2 ne change pas : sa phase est de 0 tour ;
  - (|1⟩ − |14⟩)/√2 change de signe : sa phase est de 1/2 tour.

  C'est général. Un cycle de longueur r porte r états propres, dont les phases valent s/r tour, pour s de 0 à r − 1. L'estimation de phase peut donc livrer une fraction s/r.

  Il y a un obstacle : pour préparer un de ces états propres, il faudrait déjà connaître le cycle. Mais additionne les deux états ci-dessus : |14⟩ s'annule, et il reste |1⟩. C'est général aussi : **|1⟩ est une superposition à parts égales des r états propres**.

  Il suffit donc de mettre |1⟩ dans le **registre de travail**, celui qui subit les multiplications, et de lancer l'estimation de phase. Chaque tir donne une des r phases, au hasard. Avec n qubits de comptage, le nombre lu k vérifie k/2ⁿ = s/r, ou s'en approche si r ne divise pas 2ⁿ. Le registre de travail n'a pas besoin d'être mesuré.
example_circuit: |
  gate times4 y0, y1, y2, y3 {
    swap y0, y2;
    swap y1, y3;
  }

  gate qft2 b0, b1 {
    h b1;
    cp(pi/2) b0, b1;
    h b0;
    swap b0, b1;
  }

  qubit[6] q;
  bit[2] c;

  x q[2];  // fr: le registre de travail contient 1 // en: the work register holds 1
  h q[0];
  h q[1];
  ctrl @ times4 q[0], q[2], q[3], q[4], q[5];
  ctrl @ pow(2) @ times4 q[1], q[2], q[3], q[4], q[5];
  inv @ qft2 q[0], q[1];
  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Lance l'exemple : `00` et `10` sortent chacun dans 50 % des cas. Ce sont les phases 0/4 et 2/4 = 1/2. Le dénominateur 2 est l'ordre de 4 modulo 15. Le résultat `00`, lui, n'apprend rien : il sort quel que soit l'ordre.
promises:
  probabilities: {"00": 0.5, "10": 0.5}
explore: |
  Juste après `x q[2];`, ajoute `h q[4];` et `cx q[4], q[2];` pour préparer (|1⟩ + |4⟩)/√2. Quel résultat reste-t-il ? Ajoute encore `z q[4];` pour obtenir l'autre état propre.
en:
  title: Finding the order
  concept: |
    Start from 1 and multiply by 7 modulo 15, again and again: 1, 7, 4, 13, 1… You are back at 1 in four steps. This length r is the **order** of 7. For a number with hundreds of digits the cycle is usually far too long to walk round, and no fast classical way to find r is known.

    But r is hidden in the [eigenphases](lesson:maths/5-2) of the gate U that multiplies. Take a = 14, whose cycle is 1, 14, 1. U exchanges the numbers 1 and 14, so, with kets written in decimal:

    - (|1⟩ + |14⟩)/√2 does not change: its phase is 0 turns;
    - (|1⟩ − |14⟩)/√2 changes sign: its phase is 1/2 turn.

    This holds in general. A cycle of length r carries r eigenstates, whose phases are s/r of a turn, for s from 0 to r − 1. So phase estimation can deliver a fraction s/r.

    There is a snag: to prepare one of these eigenstates, you would need to know the cycle already. But add up the two states above: |14⟩ cancels, and |1⟩ is left. This too holds in general: **|1⟩ is an equal superposition of the r eigenstates**.

    So just put |1⟩ in the **work register**, the one that gets multiplied, and run phase estimation. Each shot gives one of the r phases at random. With n counting qubits, the number k that you read satisfies k/2ⁿ = s/r, or comes close if r does not divide 2ⁿ. The work register need not be measured.
  what_to_observe: |
    Run the example: `00` and `10` each come up 50% of the time. They are the phases 0/4 and 2/4 = 1/2. The denominator 2 is the order of 4 modulo 15. The result `00` tells you nothing: it comes up whatever the order.
  explore: |
    Just after `x q[2];`, add `h q[4];` and `cx q[4], q[2];` to prepare (|1⟩ + |4⟩)/√2. Which result is left? Add `z q[4];` as well to get the other eigenstate.
exercises:
  - id: 7-5-a
    prompt: |
      La boîte noire `multiply` multiplie modulo 15 par un nombre caché, d'ordre r = 2 ou 4 ; son premier qubit est le bit de poids faible. Estime sa phase s/r sur trois bits : lis k = 8s/r, avec le bit de poids faible dans c[0].

      La boîte `prepare` remplit le registre de travail, de q[3] à q[6]. Quand elle y met |1⟩, les r valeurs de k doivent être également probables. Le correcteur lui fait aussi préparer des états propres : tu dois alors lire leur k à coup sûr.

      Déclare 7 qubits et au moins 3 bits. Seuls c[0], c[1] et c[2] sont jugés, et chacun doit venir d'une mesure ; mesure en dernier. Garde la définition de `prepare` et appelle-la une seule fois, sans modificateur ni condition, comme première opération sur q[3], q[4], q[5], q[6], dans cet ordre.

      Garde la définition de `multiply` et appelle cette boîte noire au moins une fois : le correcteur en remplace le contenu. `ctrl`, `negctrl`, `inv` et les puissances entières y sont permis.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Dans le terme où le registre de comptage contient y, combien de multiplications le registre de travail doit-il subir ?
    hints:
      - |
        Qu'est-ce qui change par rapport à l'estimation de phase de la leçon 2, et qu'est-ce qui ne change pas ?
      - |
        Seule la cible change. q[0], q[1] et q[2] partent de |+⟩ et contrôlent 1, 2 et 4 multiplications du même registre de travail.
      - |
        Trois `h`, puis trois appels sur le modèle de `ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];`, puis `inv @ qft3` sur le registre de comptage.
    starter: |
      gate prepare y0, y1, y2, y3 { x y0; }

      gate multiply y0, y1, y2, y3 {
        swap y2, y3;
        swap y1, y2;
        swap y0, y1;
      }

      gate qft3 b0, b1, b2 {
        h b2;
        cp(pi/2) b1, b2;
        cp(pi/4) b0, b2;
        h b1;
        cp(pi/2) b0, b1;
        h b0;
        swap b0, b2;
      }

      qubit[7] q;
      bit[3] c;

      prepare q[3], q[4], q[5], q[6];
      ___ // fr: À toi. // en: Your turn.
      ___ c[0] = measure q[0];
      ___ c[1] = measure q[1];
      ___ c[2] = measure q[2];
    solution: |
      h q[0];
      h q[1];
      h q[2];
      ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
      ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
      ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
      inv @ qft3 q[0], q[1], q[2];
      c[0] = measure q[0];
      c[1] = measure q[1];
      c[2] = measure q[2];
    explanation: |
      Les appels contrôlés multiplient y fois le registre de travail dans le terme où le registre de comptage vaut y. Chaque état propre y imprime sa phase s/r, que `inv @ qft3` change en k = 8s/r. À partir de |1⟩, tu lis 0 ou 4 si l'ordre est 2, et 0, 2, 4 ou 6 s'il est 4.
    why_it_works: |
      Ton circuit lit la phase de chaque état propre, et |1⟩ les contient à parts égales. Les résultats forment donc r pics, espacés de 8/r : l'ordre apparaît sans que tu aies eu à connaître le multiplicateur.
    en:
      prompt: |
        The black box `multiply` multiplies modulo 15 by a hidden number of order r = 2 or 4; its first qubit is the lowest bit. Estimate its phase s/r to three bits: read k = 8s/r, with the lowest bit in c[0].

        The box `prepare` fills the work register, q[3] to q[6]. When it puts |1⟩ there, the r values of k must be equally likely. The grader also has it prepare eigenstates: you must then read their k with certainty.

        Declare 7 qubits and at least 3 bits. Only c[0], c[1] and c[2] are judged, and each must come from a measurement; measure last. Keep the definition of `prepare` and call it exactly once, with no modifier or condition, as the first operation on q[3], q[4], q[5], q[6], in that order.

        Keep the definition of `multiply` and call this black box at least once: the grader replaces its body. You may put `ctrl`, `negctrl`, `inv` and whole powers on it.

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        In the term where the counting register holds y, how many multiplications must the work register undergo?
      hints:
        - |
          What changes from the phase estimation of lesson 2, and what does not?
        - |
          Only the target changes. q[0], q[1] and q[2] start in |+⟩ and control 1, 2 and 4 multiplications of the same work register.
        - |
          Three `h` gates, then three calls along the lines of `ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];`, then `inv @ qft3` on the counting register.
      explanation: |
        In the term where the counting register holds y, the controlled calls multiply the work register y times. Each eigenstate prints its phase s/r there, and `inv @ qft3` turns it into k = 8s/r. Starting from |1⟩, you read 0 or 4 if the order is 2, and 0, 2, 4 or 6 if it is 4.
      why_it_works: |
        Your circuit reads the phase of each eigenstate, and |1⟩ holds them in equal shares. So the results form r peaks, 8/r apart: the order shows without your ever knowing the multiplier.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";

        gate prepare y0, y1, y2, y3 { x y0; }

        gate multiply y0, y1, y2, y3 {
          swap y2, y3;
          swap y1, y2;
          swap y0, y1;
        }

        qubit[7] q;
        bit[7] c;

        prepare q[3], q[4], q[5], q[6];
        h q[0];
        h q[1];
        h q[2];
        ctrl @ pow(4) @ multiply q[0], q[3], q[4], q[5], q[6];
        ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
        ctrl @ multiply q[2], q[3], q[4], q[5], q[6];
        h q[0];
        cp(-pi/2) q[0], q[1];
        h q[1];
        cp(-pi/4) q[0], q[2];
        cp(-pi/2) q[1], q[2];
        h q[2];
        c = measure q;
    wrong_answers:
      - note: "The counting register is never put in superposition."
        diagnosis: missing_gate
        circuit: |
          ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
          ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
          ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
          inv @ qft3 q[0], q[1], q[2];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
      - note: "The counting register is read without the inverse transform."
        diagnosis: missing_gate
        circuit: |
          h q[0];
          h q[1];
          h q[2];
          ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
          ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
          ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
      - note: "The bits are read in reverse."
        diagnosis: bit_order
        circuit: |
          h q[0];
          h q[1];
          h q[2];
          ctrl @ multiply q[0], q[3], q[4], q[5], q[6];
          ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6];
          ctrl @ pow(4) @ multiply q[2], q[3], q[4], q[5], q[6];
          inv @ qft3 q[0], q[1], q[2];
          c[0] = measure q[2];
          c[1] = measure q[1];
          c[2] = measure q[0];
      - note: "Cheat: draws the four peaks of order 4 with two coins."
        diagnosis: mismatch
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
          }

          qubit[7] q;
          bit[3] c;

          prepare q[3], q[4], q[5], q[6];
          multiply q[3], q[4], q[5], q[6];
          h q[1];
          h q[2];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
      - note: "Cheat: looks whether the square is 1 or 4, then draws the matching peaks."
        diagnosis: mismatch
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate prepare y0, y1, y2, y3 { x y0; }

          gate multiply y0, y1, y2, y3 {
            swap y2, y3;
            swap y1, y2;
            swap y0, y1;
          }

          qubit[7] q;
          bit[3] c;

          prepare q[3], q[4], q[5], q[6];
          pow(2) @ multiply q[3], q[4], q[5], q[6];
          ch q[5], q[1];
          h q[2];
          c[0] = measure q[0];
          c[1] = measure q[1];
          c[2] = measure q[2];
    criteria:
      qubits: 7
      no_other_outcomes: true
      read: [0, 1, 2]
      read_register: c
      boxes:
        - name: prepare
          arguments: [y0, y1, y2, y3]
          role: input
          qubits: [3, 4, 5, 6]
        - name: multiply
          arguments: [y0, y1, y2, y3]
          modifiers: true
      cases:
        - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {prepare: "x y0;", multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0;", multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0;", multiply: "x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {prepare: "x y0;", multiply: "swap y0, y2; swap y1, y3; x y0; x y1; x y2; x y3;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies:
            prepare: "x y0;"
            multiply: "swap y0, y1; swap y1, y2; swap y2, y3; x y0; x y1; x y2; x y3;"
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies:
            prepare: "x y0;"
            multiply: "swap y2, y3; swap y1, y2; swap y0, y1; x y0; x y1; x y2; x y3;"
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {prepare: "x y0; h y2; cx y2, y0; z y2;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"100": 1}
        - bodies:
            prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;"
            multiply: "swap y2, y3; swap y1, y2; swap y0, y1;"
          distribution: {"010": 1}
        - bodies:
            prepare: "h y1; h y2; sdg y1; z y2; ccx y1, y2, y3; cx y3, y1; cx y3, y2; x y0; cx y1, y0; cx y2, y0; cx y3, y0;"
            multiply: "swap y0, y1; swap y1, y2; swap y2, y3;"
          distribution: {"110": 1}
        - bodies: {prepare: "x y0; h y2; cx y2, y0;", multiply: "swap y0, y2; swap y1, y3;"}
          distribution: {"000": 1}
skills:
  - id: order-finding
    title: Relier l'ordre d'un nombre aux phases lues
    en:
      title: Linking a number's order to the phases read
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit estime, sur deux bits, une phase de la multiplication par 4 modulo 15, à partir du nombre 1. Quelle est la probabilité de chaque résultat ?
    explanation: 4 × 4 mod 15 = 1, donc r = 2. Les phases 0 et 1/2 sortent à parts égales ; sur quatre graduations, elles s'écrivent `00` et `10`.
    en:
      prompt: This circuit estimates, to two bits, a phase of multiplication by 4 modulo 15, starting from the number 1. What is the probability of each result?
      explanation: 4 × 4 mod 15 = 1, so r = 2. The phases 0 and 1/2 come up equally often; on a dial of four marks they are `00` and `10`.
  - id: find-the-order
    kind: number
    draw: {m: [7, 9, 13, 15, 21], a: 2..11}
    where: a < m and gcd(a, m) == 1 and (powmod(a, 6, m) == 1 or powmod(a, 4, m) == 1)
    prompt: Quel est l'ordre de <<a>> modulo <<m>> ?
    key: order(a, m)
    slips:
      - answer: key + 1
        belief: start_counted_twice
        why: Compte les multiplications, sans compter le 1 de départ.
        en:
          why: Count the multiplications, without counting the 1 that you start from.
    explanation: |
      Pars de 1 et multiplie par <<a>> en gardant le reste : <<a>>, puis <<powmod(a, 2, m)>>… Le premier retour à 1 prend <<key>> pas.
    en:
      prompt: What is the order of <<a>> modulo <<m>>?
      explanation: |
        Start from 1 and multiply by <<a>>, keeping the remainder: <<a>>, then <<powmod(a, 2, m)>>… The first return to 1 takes <<key>> steps.
  - id: what-a-shot-gives
    kind: choice
    prompt: Une multiplication est d'ordre 4. Tu estimes sa phase avec quatre qubits de comptage, le registre de travail partant de |1⟩. Que donne un tir ?
    options:
      - text: 0, 4, 8 ou 12, au hasard
        right: true
        en:
          text: 0, 4, 8 or 12, at random
      - text: 0, 1, 2 ou 3, au hasard
        belief: numerator_is_read
        why: Ce sont les valeurs de s. Le registre écrit s/4 sur un cadran de 16 graduations.
        en:
          text: 0, 1, 2 or 3, at random
          why: Those are the values of s. The register writes s/4 on a dial of 16 marks.
      - text: Toujours 4, qui est l'ordre
        belief: peak_is_the_period
        why: |
          |1⟩ n'est pas un état propre, mais une superposition de quatre : chaque tir donne la phase de l'un d'eux.
        en:
          text: Always 4, which is the order
          why: |
            |1⟩ is not an eigenstate but a superposition of four: each shot gives the phase of one of them.
    explanation: On lit k = 16s/4, avec s tiré au hasard de 0 à 3. L'ordre se cache dans le dénominateur de k/16.
    en:
      prompt: A multiplication has order 4. You estimate its phase with four counting qubits, the work register starting from |1⟩. What does one shot give?
      explanation: You read k = 16s/4, with s drawn at random from 0 to 3. The order hides in the denominator of k/16.
