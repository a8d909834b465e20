# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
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

    Do as Simon does. Put the N inputs in uniform superposition, leave the outputs at 0, and call the box. Each output value then goes with a **comb** of evenly spaced inputs:

    |d⟩ + |d + r⟩ + |d + 2r⟩ + …

    Measuring these inputs would teach you nothing, because the offset d changes at random from shot to shot. Apply the QFT to them first. Each tooth of the comb makes a contribution to the outcome y, and from one tooth to the next, the phase of that contribution moves on by ry/N of a turn.

    If ry/N is a whole number, all the contributions point the same way and add up. If not, they spread round the dial. When r divides N, they then cancel exactly: **only the multiples of N/r come up**. As for the offset d, it turns all the contributions by the same angle, and changes no probability.

    So you only have to spot the gap between the peaks. With N = 8, peaks at 0, 2, 4 and 6 give N/r = 2, so r = 4. The tighter the comb, the further apart the peaks.

    When r does not divide N, the peaks fall *near* the multiples of N/r and spill on to their neighbours. For r = 3, the likeliest outcomes are 0, 3 and 5, close to 0, 8/3 and 16/3.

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
      Le plan est celui de Simon, avec la QFT à la place de la seconde couche de `h`.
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
        The plan is Simon's, with the QFT in place of the second layer of `h`.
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
