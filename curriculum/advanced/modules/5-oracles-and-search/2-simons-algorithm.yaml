# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: L'algorithme de Simon
concept: |
  Voici une fonction dont le résultat compte plusieurs bits. Elle cache un secret s, une suite de bits non nulle : **les entrées x et x ⊕ s donnent le même résultat**, et aucune autre ne le donne. Le ⊕ se fait bit par bit. Comment trouver s ?

  Si la fonction est une boîte noire, un ordinateur classique doit à peu près attendre de tomber sur deux entrées jumelles. Avec 100 bits, cela demande environ un million de milliards d'appels. L'algorithme de Simon se contente d'une centaine.

  Commençons par la fin. Suppose que tes qubits contiennent deux jumeaux, en superposition :

  (|x⟩ + |x ⊕ s⟩)/√2

  Les lire tels quels donnerait un seul jumeau, au hasard. Lis-les plutôt dans la base X. Chaque résultat possible, noté y, reçoit alors deux contributions, une par jumeau. Elles s'annulent si y et s ont un nombre impair de 1 aux mêmes places. **Seuls sortent les y qui ont un nombre pair de 1 en commun avec s**, quel que soit x.

  Chaque tir fournit donc une contrainte sur s. Sur trois bits, lire `010` montre que le bit du milieu de s vaut 0. Lire `101` montre que les deux autres sont égaux. Comme s n'est pas nul, s = `101`. Avec n bits, à peine plus de n tirs suffisent en général.

  Reste à obtenir des jumeaux sans connaître s : ce sera ton exercice. Souviens-toi du brouillon non effacé. Quand d'autres qubits gardent la trace d'un calcul, seuls interfèrent les termes qui y ont laissé la même trace. Cette fois, ce défaut va te servir.

  Le circuit produit des contraintes, et un calcul classique conclut : l'algorithme de Shor reprendra ce plan.
example_circuit: |
  qubit[3] q;
  bit[3] c;
  // fr: Deux jumeaux pour s = 110, préparés à la main : 001 et 111
  // en: Two twins for s = 110, prepared by hand: 001 and 111
  x q[0];
  h q[1];
  cx q[1], q[2];
  // fr: Les faire interférer
  // en: Make them interfere
  h q;
  c = measure q;
what_to_observe: |
  Lance l'exemple, qui montre la fin de l'algorithme sur une seule paire de jumeaux. Seuls `000`, `001`, `110` et `111` sortent, à 25 % chacun : ils ont zéro ou deux 1 en commun avec s = `110`. Les quatre autres résultats se sont annulés. Sans crochets, `h q;` agit sur tous les qubits du registre. Attention dans l'exercice : `q` y contient aussi les sorties, qui doivent rester à 0 jusqu'à l'appel.
promises:
  probabilities: {"000": 0.25, "001": 0.25, "110": 0.25, "111": 0.25}
explore: |
  Supprime `x q[0];` : les jumeaux deviennent `000` et `110`. Les résultats changent-ils ? Ajoute ensuite `cx q[1], q[0];` avant `h q;`, et retrouve le nouveau secret à partir des seuls résultats.
en:
  title: Simon's algorithm
  concept: |
    Here is a function whose result has several bits. It hides a secret s, a string of bits that are not all 0: **the inputs x and x ⊕ s give the same result**, and no other input gives it. The ⊕ is taken bit by bit. How can we find s?

    If the function is a black box, a classical computer more or less has to stumble on two twin inputs. With 100 bits, that takes about a million billion calls. Simon's algorithm makes do with about a hundred.

    Let us start at the end. Suppose your qubits hold two twins, in superposition:

    (|x⟩ + |x ⊕ s⟩)/√2

    Reading them as they are would give a single twin, at random. Read them in the X basis instead. Each outcome y then receives two contributions, one from each twin. They cancel if y and s have an odd number of 1s in the same places. **The only y that come up share an even number of 1s with s**, whatever x is.

    So each shot gives a constraint on s. On three bits, reading `010` shows that the middle bit of s is 0. Reading `101` shows that the other two are equal. As s is not zero, s = `101`. With n bits, little more than n shots is usually enough.

    What remains is to get twins without knowing s: that will be your exercise. Remember rough work that is not rubbed out. When other qubits keep a trace of a calculation, only the terms that left the same trace there can interfere. This time, that flaw will work for you.

    The circuit produces constraints, and a classical calculation concludes: Shor's algorithm will follow the same plan.
  what_to_observe: |
    Run the example, which shows the end of the algorithm on a single pair of twins. Only `000`, `001`, `110` and `111` come up, at 25% each: they share zero or two 1s with s = `110`. The other four outcomes have cancelled. Without square brackets, `h q;` acts on every qubit of the register. Take care in the exercise: there, `q` also holds the outputs, which must stay at 0 until the call.
  explore: |
    Delete `x q[0];`: the twins become `000` and `110`. Do the outcomes change? Then add `cx q[1], q[0];` before `h q;`, and work out the new secret from the outcomes alone.
exercises:
  - id: 5-2-a
    prompt: |
      La boîte `oracle x0, x1, x2, out0, out1` ajoute f(x), par ou exclusif, à ses deux derniers qubits. f cache un secret s de trois bits, comme dans la leçon.

      Sur 5 qubits et en **un seul appel**, produis une contrainte sur s : les quatre y qui ont un nombre pair de 1 en commun avec s doivent sortir avec la même probabilité, et les autres jamais. Lis le résultat y dans le registre `c` : c[0] correspond à x0, c[1] à x1 et c[2] à x2. Tu peux déclarer d'autres bits. Les mesures viennent en dernier. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé, pour chacun des sept secrets.

      Les probabilités sont vérifiées à un demi-point de pourcentage près, sauf ce qui doit arriver toujours ou jamais, qui n'a pas de marge. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Quelles entrées laissent la même trace dans les sorties ? Il faut que toutes les entrées soient présentes lors de l'appel.
    hints:
      - |
        L'exemple prépare les jumeaux à la main. Dans quel état mettre les entrées pour que la boîte le fasse à ta place ?
      - |
        Il faut une couche de `h` sur les entrées avant l'appel, et une autre après. Pas de |−⟩ ici, car les sorties doivent retenir f(x).
      - |
        Applique `h` à q[0], q[1] et q[2], appelle la boîte sur les cinq qubits dans l'ordre, applique de nouveau ces trois `h`, puis mesure ces trois qubits.
    starter: |
      gate oracle x0, x1, x2, out0, out1 {
        cx x0, out0;
        cx x1, out0;
        cx x2, out1;
      }
      qubit[5] q;
      bit[3] c;
      ___ // fr: Entrées : q[0] à q[2]. Sorties : q[3] et q[4]. Ici, s = 011.
      ___ // en: Inputs: q[0] to q[2]. Outputs: q[3] and q[4]. Here, s = 011.
      ___ oracle q[0], q[1], q[2], q[3], q[4];
      ___ for int i in [0:2] { c[i] = measure q[i]; }
    solution: |
      for int i in [0:2] { h q[i]; }
      oracle q[0], q[1], q[2], q[3], q[4];
      for int i in [0:2] { h q[i]; }
      for int i in [0:2] { c[i] = measure q[i]; }
    explanation: |
      Les premiers `h` donnent la même amplitude aux huit entrées. La boîte les regroupe en quatre paires de jumeaux, une par valeur de f. Les seconds `h` font interférer les deux termes de chaque paire, et toutes les paires éliminent les mêmes y. Avec la boîte de départ, tu lis `000`, `011`, `100` ou `111` : le seul secret qui convient est `011`.
    why_it_works: |
      Deux entrées jumelles laissent les sorties dans le même état : elles seules peuvent interférer. Leurs contributions s'annulent pour tout y qui a un nombre impair de 1 en commun avec s. Deux résultats non nuls et différents suffisent alors à déterminer s.
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out0, out1 {
          cx x0, out0;
          cx x1, out0;
          cx x2, out1;
        }
        qubit[5] q;
        bit[5] c;
        for int i in [2:4] { ry(pi / 2) q[i]; }
        oracle q[2], q[3], q[4], q[0], q[1];
        for int i in [0:1] { c[i + 3] = measure q[i]; }
        for int i in [2:4] { ry(-pi / 2) q[i]; }
        for int i in [0:2] { c[i] = measure q[i + 2]; }
    wrong_answers:
      - note: The twins are read before they interfere.
        diagnosis: missing_gate
        circuit: |
          for int i in [0:2] { h q[i]; }
          oracle q[0], q[1], q[2], q[3], q[4];
          for int i in [0:2] { c[i] = measure q[i]; }
      - note: The result is read backwards.
        diagnosis: bit_order
        circuit: |
          for int i in [0:2] { h q[i]; }
          oracle q[0], q[1], q[2], q[3], q[4];
          for int i in [0:2] { h q[i]; }
          for int i in [0:2] { c[2 - i] = measure q[i]; }
      - note: "Cheat: writes in the results for the starter's secret."
        diagnosis: mismatch
        circuit: |
          oracle q[0], q[1], q[2], q[3], q[4];
          h q[0];
          cx q[0], q[1];
          h q[2];
          for int i in [0:2] { c[i] = measure q[i]; }
    criteria:
      qubits: 5
      no_other_outcomes: true
      read: [0, 1, 2]
      read_register: c
      boxes:
        - {name: oracle, arguments: [x0, x1, x2, out0, out1], max_calls: 1}
      cases:
        - bodies: {oracle: "cx x0, out0; cx x1, out0; cx x2, out1;"}
          distribution: {"000": 0.25, "011": 0.25, "100": 0.25, "111": 0.25}
        - bodies: {oracle: "cx x1, out0; cx x2, out1;"}
          distribution: {"000": 0.25, "010": 0.25, "100": 0.25, "110": 0.25}
        - bodies: {oracle: "cx x2, out0; cx x0, out1;"}
          distribution: {"000": 0.25, "001": 0.25, "100": 0.25, "101": 0.25}
        - bodies: {oracle: "x out0; cx x0, out0; cx x1, out1;"}
          distribution: {"000": 0.25, "001": 0.25, "010": 0.25, "011": 0.25}
        - bodies: {oracle: "cx x0, out0; cx x2, out0; cx x1, out1;"}
          distribution: {"000": 0.25, "010": 0.25, "101": 0.25, "111": 0.25}
        - bodies: {oracle: "cx x1, out0; cx x2, out0; x out1; cx x0, out1;"}
          distribution: {"000": 0.25, "001": 0.25, "110": 0.25, "111": 0.25}
        - bodies: {oracle: "cx x0, out0; cx x2, out0; cx x1, out1; cx x2, out1;"}
          distribution: {"000": 0.25, "011": 0.25, "101": 0.25, "110": 0.25}
        - bodies: {oracle: "x out0; cx x2, out0; cx x0, out1; cx x1, out1; cx x2, out1;"}
          distribution: {"000": 0.25, "011": 0.25, "100": 0.25, "111": 0.25}
    en:
      prompt: |
        The box `oracle x0, x1, x2, out0, out1` adds f(x), by exclusive or, to its last two qubits. f hides a three-bit secret s, as in the lesson.

        On 5 qubits and with **a single call**, produce a constraint on s: the four y that share an even number of 1s with s must come up with equal probability, and the others never. Read y into the register `c`: c[0] goes with x0, c[1] with x1 and c[2] with x2. You may declare more bits. Measurements come last. Keep the definition of the box and call it with no modifier: its body will be replaced, for each of the seven secrets.

        Probabilities are checked to within half a percentage point, but what must always or never happen has no margin. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Which inputs leave the same trace in the outputs? Every input must be present when the box is called.
      hints:
        - |
          The example prepares the twins by hand. What state should the inputs be in for the box to do that for you?
        - |
          You need one layer of `h` on the inputs before the call, and another after it. No |−⟩ here, because the outputs must remember f(x).
        - |
          Apply `h` to q[0], q[1] and q[2], call the box on the five qubits in order, apply those three `h` gates again, then measure those three qubits.
      explanation: |
        The first `h` gates give all eight inputs the same amplitude. The box groups them into four pairs of twins, one for each value of f. The second `h` gates make the two terms of each pair interfere, and every pair rules out the same y. With the starter's box you read `000`, `011`, `100` or `111`: the only secret that fits is `011`.
      why_it_works: |
        Two twin inputs leave the outputs in the same state, so they alone can interfere. Their contributions cancel for every y that shares an odd number of 1s with s. Two different non-zero outcomes are then enough to fix s.
skills:
  - id: simon
    title: Retrouver le secret de Simon à partir des tirs
    en:
      title: Finding Simon's secret from the shots
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Les trois premières portes superposent les jumeaux `001` et `111`. Quelle est la probabilité de chaque résultat ?
    explanation: Le secret est `001` ⊕ `111` = `110`. Seuls sortent les résultats qui ont zéro ou deux 1 en commun avec lui, donc ceux dont les deux bits de gauche sont égaux.
    en:
      prompt: The first three gates put the twins `001` and `111` in superposition. What is the probability of each result?
      explanation: The secret is `001` ⊕ `111` = `110`. The only results that come up share zero or two 1s with it, so they are those whose two left-hand bits are equal.
  - id: find-the-secret
    kind: choice
    draw: {u: 1..7, v: 1..7}
    where: u < v
    let:
      s0: xor(bit(u, 1)*bit(v, 2), bit(u, 2)*bit(v, 1))
      s1: xor(bit(u, 0)*bit(v, 2), bit(u, 2)*bit(v, 0))
      s2: xor(bit(u, 0)*bit(v, 1), bit(u, 1)*bit(v, 0))
      secret: s0 + 2*s1 + 4*s2
    prompt: Sur trois bits, deux tirs de l'algorithme de Simon donnent `<<u:bits3>>` et `<<v:bits3>>`. Quel est le secret ?
    explanation: |
      Le secret n'est pas nul, et il a un nombre pair de 1 en commun avec chaque tir. Seul `<<secret:bits3>>` convient : il en a <<ones(bitand(secret, u))>> avec le premier et <<ones(bitand(secret, v))>> avec le second.
    options:
      - text: "`<<secret:bits3>>`"
        right: true
        en:
          text: "`<<secret:bits3>>`"
      - text: "`<<xor(u, v):bits3>>`"
        belief: shots_are_twins
        why: "C'est le ou exclusif des deux tirs. Mais les tirs ne sont pas des jumeaux : ce sont des contraintes."
        en:
          text: "`<<xor(u, v):bits3>>`"
          why: "That is the exclusive or of the two shots. But the shots are not twins: they are constraints."
      - text: "`<<u:bits3>>`"
        belief: one_shot_reveals
        why: Un tir ne donne pas le secret lui-même. Compte les 1 en commun avec chacun des deux tirs.
        en:
          text: "`<<u:bits3>>`"
          why: A shot does not give the secret itself. Count the 1s shared with each of the two shots.
      - text: "`<<v:bits3>>`"
        belief: one_shot_reveals
        why: Un tir ne donne pas le secret lui-même. Compte les 1 en commun avec chacun des deux tirs.
        en:
          text: "`<<v:bits3>>`"
          why: A shot does not give the secret itself. Count the 1s shared with each of the two shots.
    en:
      prompt: On three bits, two shots of Simon's algorithm give `<<u:bits3>>` and `<<v:bits3>>`. What is the secret?
      explanation: |
        The secret is not zero, and it shares an even number of 1s with each shot. Only `<<secret:bits3>>` fits: it shares <<ones(bitand(secret, u))>> with the first and <<ones(bitand(secret, v))>> with the second.
  - id: still-possible
    kind: number
    draw: {n: 4..7}
    key: 2^(n - 1) - 1
    prompt: Le secret de Simon a <<n>> bits, et n'est pas nul. Ton premier tir donne un résultat non nul. Combien de secrets restent possibles ?
    explanation: |
      La moitié des <<2^n>> suites ont un nombre pair de 1 en commun avec ce résultat. Retire la suite nulle : il en reste <<key>>. Chaque contrainte nouvelle divise à peu près par deux.
    slips:
      - answer: 2^(n - 1)
        belief: zero_secret
        why: "Presque : tu as compté la suite nulle, qui ne peut pas être le secret."
        en:
          why: "Nearly: you counted the zero string, which cannot be the secret."
      - answer: 1
        belief: one_shot_reveals
        why: Un tir ne donne qu'une contrainte, pas le secret.
        en:
          why: A shot gives only one constraint, not the secret.
    en:
      prompt: Simon's secret has <<n>> bits, and is not zero. Your first shot gives a result that is not zero. How many secrets are still possible?
      explanation: Half of the <<2^n>> strings share an even number of 1s with that result. Take away the zero string, and <<key>> are left. Each new constraint roughly halves them.
