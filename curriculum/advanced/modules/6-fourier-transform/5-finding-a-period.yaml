# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Trouver une période
concept: |
  Une fonction a la **période** r quand ses valeurs se répètent tous les r pas : 0, 1, 2, 3, 0, 1, 2, 3… Supposons qu'elles soient toutes différentes au sein d'une période. Comment trouver r ?

  Suppose que les N entrées x figurent toutes dans l'état, à parts égales, chacune accompagnée de sa valeur f(x) dans un autre registre. Regroupe les termes qui ont la même valeur. Leurs entrées forment un **peigne** aux dents régulièrement espacées :

  |d⟩ + |d + r⟩ + |d + 2r⟩ + …

  Mesurer un peigne ne donne qu'une dent, et le décalage d change au hasard d'un tir à l'autre. Que devient-il sous la QFT ? Chaque dent apporte une contribution au résultat y, et d'une dent à la suivante, la phase de cette contribution avance de ry/N de tour.

  Si ry/N est entier, toutes les contributions pointent dans le même sens et s'additionnent. Sinon, elles se dispersent autour du cadran. Quand r divise N, elles s'annulent alors exactement : **seuls sortent les multiples de N/r**. Le décalage d, lui, fait tourner toutes les contributions d'un même angle, et ne change aucune probabilité.

  Il suffit donc de repérer l'écart entre les pics. Avec N = 32, des pics en 0, 4, 8… donnent N/r = 4, soit r = 8. Plus le peigne est serré, plus les pics sont écartés. Entre eux, tout s'annule comme une somme de [racines de l'unité](lesson:maths/1-4).

  Quand r ne divise pas N, les pics tombent *près* des multiples de N/r et débordent sur leurs voisins. Pour N = 8 et r = 3, les résultats les plus probables sont 0, 3 et 5, proches de 0, 8/3 et 16/3.

  Trouver une période est le cœur de l'algorithme de Shor.
example_circuit: |
  gate qft x0, x1, x2 {
    h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
    h x1; cp(pi / 2) x0, x1;
    h x0;
    swap x0, x2;
  }
  qubit[3] q;
  bit[3] c;
  // fr: Un peigne de période 4, décalé de 1 : les nombres 1 et 5
  // en: A comb of period 4, offset by 1: the numbers 1 and 5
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

    Suppose that all N inputs x appear in the state, in equal parts, each along with its value f(x) in another register. Group the terms that have the same value. Their inputs form a **comb** with evenly spaced teeth:

    |d⟩ + |d + r⟩ + |d + 2r⟩ + …

    Measuring a comb gives just one tooth, and the offset d changes at random from shot to shot. What does the QFT make of it? Each tooth contributes to the result y, and from one tooth to the next, the phase of that contribution moves on by ry/N of a turn.

    If ry/N is a whole number, all the contributions point the same way and add up. If not, they spread round the dial. When r divides N, they then cancel exactly: **only the multiples of N/r come up**. As for the offset d, it turns all the contributions by the same angle, and changes no probability.

    So all you need is the gap between the peaks. With N = 32, peaks at 0, 4, 8… give N/r = 4, so r = 8. The tighter the comb, the further apart the peaks. Between them, everything cancels like a sum of [roots of unity](lesson:maths/1-4).

    When r does not divide N, the peaks fall *near* the multiples of N/r and spill on to their neighbours. For N = 8 and r = 3, the likeliest outcomes are 0, 3 and 5, close to 0, 8/3 and 16/3.

    Finding a period is the heart of Shor's algorithm.
  what_to_observe: |
    Run the example, where the comb is prepared by hand. You read `000`, `010`, `100` and `110`, at 25% each: these are 0, 2, 4 and 6, the multiples of 8/4. The outcomes reveal the period, and say nothing of the offset.
  explore: |
    Change the offset by deleting `x q[0];` or adding `x q[1];`: do the peaks move? Then add `h q[1];` before the QFT to get a comb of period 2, and predict the result.
exercises:
  - id: 6-5-a
    prompt: |
      La boîte `oracle x0, x1, x2, out0, out1` ajoute f(x), par ou exclusif, à ses deux derniers qubits ; x0 est le poids faible de x. f a une période cachée r, qui vaut 1, 2, 3 ou 4.

      Sur 5 qubits et en **un seul appel**, fais apparaître les pics de la leçon : tes résultats doivent avoir les probabilités que donne la QFT des peignes, pour N = 8. Lis le résultat y dans c[0], c[1] et c[2], poids faible dans c[0] ; tu peux déclarer d'autres bits. Les mesures viennent en dernier. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé. La porte `qft` t'est fournie.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Tu ne connais pas r : c'est à la boîte de fabriquer les peignes. Que doit-elle recevoir dans chacun de ses deux registres ?
    hints:
      - |
        Dans quel état les entrées doivent-elles être pour que la boîte les sépare en peignes ?
      - |
        Superpose les huit entrées et laisse les deux sorties à 0. Après l'appel, ce sont les entrées qui portent la période. Transforme-les avant de les lire.
      - |
        Applique `h` à q[0], q[1] et q[2] avant la boîte, et `qft q[0], q[1], q[2];` entre la boîte et les mesures.
    starter: |
      gate oracle x0, x1, x2, out0, out1 { cx x0, out0; }
      gate qft x0, x1, x2 {
        h x2; cp(pi / 2) x1, x2; cp(pi / 4) x0, x2;
        h x1; cp(pi / 2) x0, x1;
        h x0;
        swap x0, x2;
      }
      qubit[5] q;
      bit[3] c;
      ___ // fr: Entrées : q[0] à q[2]. Sorties : q[3] et q[4]. Ici, r = 2.
      ___ // en: Inputs: q[0] to q[2]. Outputs: q[3] and q[4]. Here, r = 2.
      ___ oracle q[0], q[1], q[2], q[3], q[4];
      ___ for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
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
          oracle q[0], q[1], q[2], q[3], q[4];
          qft q[0], q[1], q[2];
          for int i in [0:2] { c[i] = measure q[i]; }
      - note: The peaks are read backwards.
        diagnosis: bit_order
        circuit: |
          for int i in [0:2] { h q[i]; }
          oracle q[0], q[1], q[2], q[3], q[4];
          qft q[0], q[1], q[2];
          for int i in [0:2] { c[i] = measure q[2 - i]; }
      - note: "Cheat: Simon's circuit read backwards, which is right for every period but 3."
        diagnosis: mismatch
        circuit: |
          for int i in [0:2] { h q[i]; }
          oracle q[0], q[1], q[2], q[3], q[4];
          for int i in [0:2] { h q[i]; }
          for int i in [0:2] { c[i] = measure q[2 - i]; }
    criteria:
      qubits: 5
      no_other_outcomes: true
      read: [0, 1, 2]
      read_register: c
      boxes:
        - {name: oracle, arguments: [x0, x1, x2, out0, out1], max_calls: 1}
      cases:
        - {bodies: {oracle: "cx x0, out0;"}, distribution: {"000": 0.5, "100": 0.5}}
        - bodies: {oracle: "cx x0, out0; cx x1, out1;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - {bodies: {oracle: ""}, distribution: {"000": 1}}
        - bodies:
            oracle: "cx x0, out0; cx x2, out0; ccx x0, x1, out0; ccx x1, x2, out0; ctrl(3) @ x x0, x1, x2, out0; cx x1, out1; ccx x0, x1, out1; ccx x0, x2, out1; ccx x1, x2, out1;"
          distribution:
            "000": 0.3438
            "001": 0.0145
            "010": 0.0625
            "011": 0.2355
            "100": 0.0312
            "101": 0.2355
            "110": 0.0625
            "111": 0.0145
        - bodies: {oracle: "cx x0, out0; x out1; cx x0, out1;"}
          distribution: {"000": 0.5, "100": 0.5}
        - bodies: {oracle: "x out0; cx x1, out0; cx x0, out1; cx x1, out1;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies:
            oracle: "x out0; cx x0, out0; cx x1, out0; cx x2, out0; ccx x0, x2, out0; ctrl(3) @ x x0, x1, x2, out0; x out1; cx x0, out1; cx x2, out1; ccx x0, x1, out1; ccx x1, x2, out1; ctrl(3) @ x x0, x1, x2, out1;"
          distribution:
            "000": 0.3438
            "001": 0.0145
            "010": 0.0625
            "011": 0.2355
            "100": 0.0312
            "101": 0.2355
            "110": 0.0625
            "111": 0.0145
    en:
      prompt: |
        The box `oracle x0, x1, x2, out0, out1` adds f(x), by exclusive or, to its last two qubits; x0 is the low bit of x. f has a hidden period r, which is 1, 2, 3 or 4.

        On 5 qubits and with **a single call**, bring out the peaks of the lesson: your outcomes must have the probabilities that the QFT of the combs gives, for N = 8. Read y into c[0], c[1] and c[2], low bit in c[0]; you may declare more bits. Measurements come last. Keep the definition of the box and call it with no modifier: its body will be replaced. The gate `qft` is provided.

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        You do not know r, so the box has to make the combs. What must it be given in each of its two registers?
      hints:
        - |
          What state must the inputs be in for the box to cut combs out of them?
        - |
          Superpose the eight inputs and leave the two outputs at 0. After the call, it is the inputs that carry the period. Transform them before you read them.
        - |
          Apply `h` to q[0], q[1] and q[2] before the box, and `qft q[0], q[1], q[2];` between the box and the measurements.
      explanation: |
        The `h` gates superpose the eight inputs, and the box entangles each comb with an output value. The QFT turns those combs into peaks. You always read 0 for r = 1; 0 or 4 for r = 2; 0, 2, 4 or 6 for r = 4. For r = 3, the outcomes 0, 3 and 5 together take about 81% of the shots.
      why_it_works: |
        The outputs split the inputs into combs with the same spacing. The transform moves their offset into phases, which measurement ignores, and shows their spacing in where the peaks fall. So you find the period without needing to read a single value of f.
skills:
  - id: period-finding
    title: Lire une période dans les pics de la QFT
    en:
      title: Reading a period from the QFT's peaks
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit prépare un peigne, puis lui applique la QFT. Trouve ses dents, puis prédis la probabilité de chaque résultat.
    explanation: |
      Les dents sont 1 et 5, donc r = 4. Seuls sortent les multiples de 8/4 = 2, à parts égales : 0, 2, 4 et 6.
    en:
      prompt: This circuit prepares a comb, then applies the QFT to it. Find its teeth, then predict the probability of each result.
      explanation: |
        The teeth are 1 and 5, so r = 4. Only the multiples of 8/4 = 2 come out, in equal parts: 0, 2, 4 and 6.
  - id: first-peak
    kind: number
    draw: {n: 5..8, r: [2, 4, 8], d: 0..3}
    where: d < r
    prompt: Un registre de <<n>> qubits contient, à parts égales et sans phase, les nombres <<d>>, <<d + r>>, <<d + 2*r>>… jusqu'à <<2^n - r + d>>. Après la QFT, quel est le plus petit résultat non nul que tu peux lire ? Réponds en décimal.
    key: 2^n/r
    slips:
      - answer: r
        belief: peak_is_the_period
        why: C'est l'écart entre les dents. Celui des pics est N/r.
        en:
          why: That is the gap between the teeth. The gap between the peaks is N/r.
      - answer: 2^n/r + d
        belief: offset_moves_the_peaks
        why: |
          Le décalage ne change que des phases : il ne déplace pas les pics.
        en:
          why: |
            The offset changes only phases: it does not move the peaks.
    explanation: La période est <<r>> et N = <<2^n>>. Les pics sont aux multiples de N/r = <<key>>.
    en:
      prompt: A register of <<n>> qubits holds, in equal parts and with no phases, the numbers <<d>>, <<d + r>>, <<d + 2*r>>… up to <<2^n - r + d>>. After the QFT, what is the smallest non-zero result that you can read? Answer in decimal.
      explanation: The period is <<r>> and N = <<2^n>>. The peaks are at the multiples of N/r = <<key>>.
  - id: one-shot
    kind: choice
    prompt: Avec N = 16, tu cherches une période r qui divise 16. Un seul tir, après la QFT, donne y = 8. Que sais-tu de r ?
    options:
      - text: Il vaut 2, 4, 8 ou 16
        right: true
        en:
          text: It is 2, 4, 8 or 16
      - text: Il vaut 2, c'est-à-dire 16/8
        belief: first_peak_assumed
        why: |
          Rien ne dit que 8 est le premier pic : avec r = 4, on lit 0, 4, 8 ou 12.
        en:
          text: It is 2, which is 16/8
          why: |
            Nothing says that 8 is the first peak: with r = 4 you read 0, 4, 8 or 12.
      - text: Il vaut 8, le nombre lu
        belief: peak_is_the_period
        why: On lit un multiple de N/r, et non la période elle-même.
        en:
          text: It is 8, the number read
          why: What you read is a multiple of N/r, not the period itself.
    explanation: 8 doit être un multiple de 16/r, ce qui n'écarte que r = 1. Il faut quelques tirs de plus pour connaître l'écart entre les pics.
    en:
      prompt: With N = 16, you are looking for a period r that divides 16. A single shot, after the QFT, gives y = 8. What do you know about r?
      explanation: 8 must be a multiple of 16/r, which rules out only r = 1. It takes a few more shots to learn the gap between the peaks.
