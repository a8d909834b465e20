# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Deutsch-Jozsa et Bernstein-Vazirani
concept: |
  Une boîte noire, l'**oracle**, cache une fonction f : tu lui donnes trois bits, l'**entrée**, et elle répond 0 ou 1. L'oracle lit l'entrée sur trois qubits, et fait basculer un quatrième, la **sortie**, quand la réponse est 1.

  On te promet que f est **constante** (toujours la même réponse) ou **équilibrée** (1 pour quatre des huit entrées). Lequel des deux ? Pour en être sûr, un programme ordinaire peut avoir besoin de cinq appels, car quatre réponses identiques ne prouvent encore rien. L'algorithme de **Deutsch-Jozsa** n'en fait qu'un, grâce à deux idées que tu connais.

  **Inscrire les réponses dans des signes.** Sur la superposition uniforme des entrées, l'oracle agit terme par terme. Mais mesurer sa sortie ne livrerait qu'une réponse, pour une entrée tirée au hasard. Mieux vaut un [retour de phase](lesson:4-3) : si la sortie est dans un état que X multiplie par −1, chaque terme pour lequel f répond 1 change de signe.

  **Faire interférer ces signes.** Quand chaque qubit d'entrée traverse ensuite H, l'amplitude de `000` devient **la moyenne des huit signes**, comptés +1 ou −1.

  - Si f est constante, les huit signes sont égaux. La moyenne vaut +1 ou −1 : tu lis `000` à coup sûr.
  - Si f est équilibrée, quatre plus annulent quatre moins : tu ne lis jamais `000`.

  Le même circuit réserve une surprise, appelée algorithme de **Bernstein-Vazirani**. Certains oracles ne sont faits que de CNOT, qui vont de quelques qubits d'entrée vers la sortie. Lesquels ? C'est leur **secret** : `101` désigne le premier et le dernier. Le retour de phase fait passer ces qubits-là de |+⟩ à |−⟩, et les derniers H en font des 1. **Tu lis le secret directement**, là où un programme ordinaire ferait un appel par bit.
example_circuit: |
  // fr: f répond la valeur de x1 : elle est équilibrée, de secret 10.
  // en: f answers with the value of x1: it is balanced, with secret 10.
  gate oracle x0, x1, out { cx x1, out; }

  qubit[3] q;
  bit[2] c;

  h q;  // fr: les trois qubits passent dans |+⟩ // en: all three qubits go to |+⟩
  oracle q[0], q[1], q[2];
  h q[0];
  h q[1];
  c[0] = measure q[0];
  c[1] = measure q[1];
what_to_observe: |
  Dans l'exemple, l'oracle n'a que deux qubits d'entrée, nommés `x0` et `x1` : ce sont de simples noms, sans rapport avec la porte `x`. Comme au module 5, l'appel fournit les qubits dans l'ordre : `q[0]` pour `x0`, `q[1]` pour `x1`, `q[2]` pour la sortie `out`, qui n'est jamais mesurée.

  Lance l'exemple : tu lis `00` dans 100 % des tirs, comme si f était constante. Ce circuit se trompe ! Sa sortie est dans |+⟩, que X laisse intact : l'oracle n'a inscrit aucun signe.

  Répare la préparation de la sortie, jusqu'à lire toujours `10`. Ce n'est pas `00`, donc f est équilibrée. C'est aussi le secret : la seule CNOT part de `x1`, le chiffre de gauche.

  Une fois le circuit réparé, ajoute `x out;` dans l'oracle, pour inverser toutes ses réponses. Tous les signes changent ensemble, ce qui n'est qu'une phase globale : tu lis encore `10`. Vide enfin les accolades : f répond toujours 0, elle est constante, et tu lis `00`.
explore: |
  Dans ta solution, mets `ccx x0, x1, out; cx x2, out;` dans l'oracle. Cette fonction est équilibrée, mais n'a pas de secret : plusieurs résultats sortent, jamais `000`. Garde ensuite la `ccx` seule, qui trahit la promesse : peux-tu encore conclure en un tir ?
en:
  title: Deutsch-Jozsa and Bernstein-Vazirani
  concept: |
    A black box, the **oracle**, hides a function f: you give it three bits, the **input**, and it answers 0 or 1. The oracle reads the input on three qubits, and flips a fourth, the **output**, when the answer is 1.

    You are promised that f is **constant** (always the same answer) or **balanced** (1 for four of the eight inputs). Which is it? To be certain, an ordinary program may need five calls, since four identical answers still prove nothing. The **Deutsch-Jozsa** algorithm makes only one, thanks to two ideas that you already know.

    **Write the answers into signs.** On the uniform superposition of the inputs, the oracle acts term by term. But measuring its output would yield just one answer, for an input drawn at random. [Phase kickback](lesson:4-3) does better: if the output is in a state that X multiplies by −1, each term for which f answers 1 changes sign.

    **Make those signs interfere.** When each input qubit then goes through H, the amplitude of `000` becomes **the average of the eight signs**, counted as +1 or −1.

    - If f is constant, all eight signs are the same. The average is +1 or −1: you read `000` for certain.
    - If f is balanced, four pluses cancel four minuses: you never read `000`.

    The same circuit holds a surprise, called the **Bernstein-Vazirani** algorithm. Some oracles are made only of CNOTs, which go from some of the input qubits to the output. Which ones? That is their **secret**: `101` picks out the first and the last. Kickback takes just those qubits from |+⟩ to |−⟩, and the last H gates turn them into 1s. **You read the secret directly**, where an ordinary program would make one call per bit.
  what_to_observe: |
    In the example the oracle has only two input qubits, named `x0` and `x1`: these are just names, and have nothing to do with the `x` gate. As in module 5, the call supplies the qubits in order: `q[0]` for `x0`, `q[1]` for `x1`, `q[2]` for the output `out`, which is never measured.

    Run the example: you read `00` in 100% of the shots, as if f were constant. This circuit is wrong! Its output is in |+⟩, which X leaves alone, so the oracle wrote no sign.

    Mend the preparation of the output, until you always read `10`. That is not `00`, so f is balanced. It is also the secret: the only CNOT starts from `x1`, the left-hand digit.

    Once the circuit is mended, add `x out;` to the oracle, to invert all its answers. All the signs change together, which is only a global phase: you still read `10`. Finally, empty the braces: f always answers 0, so it is constant, and you read `00`.
  explore: |
    In your solution, put `ccx x0, x1, out; cx x2, out;` in the oracle. This function is balanced but has no secret: several results come up, never `000`. Then keep only the `ccx`, which breaks the promise: can you still decide in one shot?
promises:
  probabilities: {"00": 1}
exercises:
  - id: 6-1-a
    prompt: |
      La boîte noire `oracle` cache une fonction de trois bits, constante ou équilibrée. Ses entrées sont `x0`, `x1`, `x2` et sa sortie est `out`. En un seul appel, obtiens :

      - toujours `000` si f est constante, et jamais `000` si elle est équilibrée ;
      - toujours le secret quand l'oracle en a un, c'est-à-dire quand il n'est fait que de CNOT vers la sortie, avec ou sans `x out;`.

      Garde exactement quatre qubits et trois bits. Termine en mesurant les trois entrées : celle de `x0` dans `c[0]`, de `x1` dans `c[1]`, de `x2` dans `c[2]`, sans calcul sur ces bits ni mesure en cours de route. Garde la définition d'`oracle` et appelle-le exactement une fois, sans modificateur. Ton circuit sera essayé sur les 72 fonctions possibles.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      L'oracle applique X à la sortie. Dans quel état doit-elle être pour qu'un signe revienne sur les entrées ?
    hints:
      - |
        Dans quel état la sortie `q[3]` doit-elle être pour que son basculement devienne un signe moins ? Et les entrées, pour que ce signe se voie ?
      - |
        Avant l'appel, mets les trois entrées dans |+⟩ et la sortie dans |−⟩. Après, l'information est dans les phases des entrées : fais-les interférer avant de mesurer.
      - |
        Avant l'oracle : X sur `q[3]`, puis H sur les quatre qubits. Après l'oracle : H sur `q[0]`, `q[1]` et `q[2]`.
    starter: |
      // fr: La boîte noire. Ici les CNOT partent de x0 et x1 : le secret est 011.
      // en: The black box. Here the CNOTs start from x0 and x1: the secret is 011.
      gate oracle x0, x1, x2, out { cx x0, out; cx x1, out; }

      qubit[4] q;
      bit[3] c;

      ___ // fr: Avant l'appel : prépare les entrées et la sortie.
      ___ // en: Before the call: prepare the inputs and the output.
      ___
      ___ oracle q[0], q[1], q[2], q[3];
      ___
      ___ // fr: Après l'appel : rends les signes lisibles.
      ___ // en: After the call: make the signs readable.

      c[0] = measure q[0];
      c[1] = measure q[1];
      c[2] = measure q[2];
    solution: |
      x q[3];
      h q;  // fr: entrées dans |+⟩, sortie dans |−⟩ // en: inputs in |+⟩, output in |−⟩
      oracle q[0], q[1], q[2], q[3];
      h q[0];
      h q[1];
      h q[2];
    explanation: |
      `x q[3];` puis `h q;` mettent les entrées dans |+⟩ et la sortie dans |−⟩. L'oracle change alors le signe des termes pour lesquels f répond 1. Avec celui du code de départ, `q[0]` et `q[1]` passent dans |−⟩ et `q[2]` reste dans |+⟩ : les derniers H donnent `011`, le secret. Pour toute fonction équilibrée, quatre signes plus et quatre signes moins annulent l'amplitude de `000`.
    why_it_works: |
      Ton unique appel inscrit la fonction dans les signes, puis l'interférence en fait un résultat lisible. Le même circuit a réussi sur les 72 fonctions constantes ou équilibrées.
    en:
      prompt: |
        The black box `oracle` hides a function of three bits, constant or balanced. Its inputs are `x0`, `x1`, `x2` and its output is `out`. With a single call, get:

        - always `000` if f is constant, and never `000` if it is balanced;
        - always the secret when the oracle has one, that is, when it is made only of CNOTs to the output, with or without `x out;`.

        Keep exactly four qubits and three bits. End by measuring the three inputs: that of `x0` into `c[0]`, of `x1` into `c[1]`, of `x2` into `c[2]`, with no arithmetic on those bits and no measurement along the way. Keep the definition of `oracle` and call it exactly once, with no modifier. Your circuit will be tried on all 72 possible functions.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        The oracle applies X to the output. What state must that be in, for a sign to come back to the inputs?
      hints:
        - |
          What state must the output `q[3]` be in for its flip to become a minus sign? And the inputs, for that sign to show?
        - |
          Before the call, put the three inputs in |+⟩ and the output in |−⟩. After it, the information is in the phases of the inputs: make them interfere before you measure.
        - |
          Before the oracle: X on `q[3]`, then H on all four qubits. After the oracle: H on `q[0]`, `q[1]` and `q[2]`.
      explanation: |
        `x q[3];` then `h q;` put the inputs in |+⟩ and the output in |−⟩. The oracle then changes the sign of the terms for which f answers 1. With the starter's oracle, `q[0]` and `q[1]` go to |−⟩ and `q[2]` stays in |+⟩, so the last H gates give `011`, the secret. For any balanced function, four plus signs and four minus signs cancel the amplitude of `000`.
      why_it_works: |
        Your single call writes the function into the signs, then interference turns them into a readable result. The same circuit succeeded on all 72 constant or balanced functions.
    criteria:
      qubits: 4
      boxes:
        - {name: oracle, arguments: [x0, x1, x2, out], max_calls: 1}
      rules: {measure_last: true, direct_readout: true}
      cases:
        - {bodies: {oracle: ""}, accepted_outcomes: {bitstrings: ["000"]}}
        - {bodies: {oracle: "cx x0, out;"}, accepted_outcomes: {bitstrings: ["001"]}}
        - {bodies: {oracle: "cx x1, out;"}, accepted_outcomes: {bitstrings: ["010"]}}
        - {bodies: {oracle: "cx x2, out;"}, accepted_outcomes: {bitstrings: ["100"]}}
        - {bodies: {oracle: "cx x0, out; cx x1, out;"}, accepted_outcomes: {bitstrings: ["011"]}}
        - {bodies: {oracle: "cx x0, out; cx x2, out;"}, accepted_outcomes: {bitstrings: ["101"]}}
        - {bodies: {oracle: "cx x1, out; cx x2, out;"}, accepted_outcomes: {bitstrings: ["110"]}}
        - bodies: {oracle: "cx x0, out; cx x1, out; cx x2, out;"}
          accepted_outcomes: {bitstrings: ["111"]}
        - {bodies: {oracle: "x out;"}, accepted_outcomes: {bitstrings: ["000"]}}
        - {bodies: {oracle: "x out; cx x0, out;"}, accepted_outcomes: {bitstrings: ["001"]}}
        - {bodies: {oracle: "x out; cx x1, out;"}, accepted_outcomes: {bitstrings: ["010"]}}
        - {bodies: {oracle: "x out; cx x2, out;"}, accepted_outcomes: {bitstrings: ["100"]}}
        - bodies: {oracle: "x out; cx x0, out; cx x1, out;"}
          accepted_outcomes: {bitstrings: ["011"]}
        - bodies: {oracle: "x out; cx x0, out; cx x2, out;"}
          accepted_outcomes: {bitstrings: ["101"]}
        - bodies: {oracle: "x out; cx x1, out; cx x2, out;"}
          accepted_outcomes: {bitstrings: ["110"]}
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; cx x2, out;"}
          accepted_outcomes: {bitstrings: ["111"]}
        - {bodies: {oracle: "cx x0, out; ccx x1, x2, out;"}, forbidden_outcomes: ["000"]}
        - {bodies: {oracle: "cx x1, out; ccx x0, x2, out;"}, forbidden_outcomes: ["000"]}
        - {bodies: {oracle: "cx x2, out; ccx x0, x1, out;"}, forbidden_outcomes: ["000"]}
        - bodies: {oracle: "cx x0, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; cx x2, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x2, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x2, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; cx x2, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; cx x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x2, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; cx x2, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; cx x2, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x0, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "cx x1, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - {bodies: {oracle: "x out; cx x0, out; ccx x1, x2, out;"}, forbidden_outcomes: ["000"]}
        - {bodies: {oracle: "x out; cx x1, out; ccx x0, x2, out;"}, forbidden_outcomes: ["000"]}
        - {bodies: {oracle: "x out; cx x2, out; ccx x0, x1, out;"}, forbidden_outcomes: ["000"]}
        - bodies: {oracle: "x out; cx x0, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; cx x2, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x2, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; cx x2, out; ccx x0, x1, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; cx x2, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; cx x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x0, out; cx x2, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; cx x2, out; ccx x0, x1, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies: {oracle: "x out; cx x1, out; cx x2, out; ccx x0, x2, out; ccx x1, x2, out;"}
          forbidden_outcomes: ["000"]
        - bodies:
            oracle: "x out; cx x0, out; cx x1, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"
          forbidden_outcomes: ["000"]
        - bodies:
            oracle: "x out; cx x0, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"
          forbidden_outcomes: ["000"]
        - bodies:
            oracle: "x out; cx x1, out; cx x2, out; ccx x0, x1, out; ccx x0, x2, out; ccx x1, x2, out;"
          forbidden_outcomes: ["000"]
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        gate oracle x0, x1, x2, out { cx x0, out; cx x1, out; }
        qubit[4] q;
        bit[3] c;
        ry(-pi/2) q[0];
        for int i in [1:3] { ry(pi/2) q[i]; }
        oracle q[1], q[2], q[3], q[0];
        for int i in [1:3] { ry(-pi/2) q[i]; }
        c[0] = measure q[1];
        c[1] = measure q[2];
        c[2] = measure q[3];
    wrong_answers:
      - note: Output in the plus state.
        diagnosis: kickback
        circuit: |
          h q;
          oracle q[0], q[1], q[2], q[3];
          h q[0];
          h q[1];
          h q[2];
      - note: No H after the call.
        diagnosis: missing_gate
        misconception: every-answer-is-read
        message: |
          Les huit résultats sont aussi probables les uns que les autres, quel que soit l'oracle : ta mesure n'apprend rien sur f. Les réponses de l'oracle ne se voient que si ses entrées sont en superposition pendant l'appel, et interfèrent ensuite.
        en:
          message: |
            All eight results are equally likely, whatever the oracle: your measurement learns nothing about f. The oracle's answers show only if its inputs are in superposition during the call, and interfere afterwards.
        circuit: |
          x q[3];
          h q;
          oracle q[0], q[1], q[2], q[3];
      - note: Inputs reversed.
        diagnosis: bit_order
        circuit: |
          x q[3];
          h q;
          oracle q[2], q[1], q[0], q[3];
          h q[0];
          h q[1];
          h q[2];
      - note: "Cheat: the starter's secret written in."
        diagnosis: mismatch
        circuit: |
          oracle q[0], q[1], q[2], q[3];
          x q[0];
          x q[1];
skills:
  - id: one-call
    title: Savoir ce que révèle un appel à l'oracle
    en:
      title: What one call to an oracle reveals
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      Regarde bien dans quel état la sortie `q[2]` entre dans l'oracle. Quelle est la probabilité de chaque résultat ?
    explanation: |
      La sortie est dans |+⟩, que X ne change pas. Aucun signe ne revient sur les entrées, et les derniers H les ramènent à `00`.
    en:
      prompt: |
        Look closely at the state in which the output `q[2]` enters the oracle. What is the probability of each result?
      explanation: |
        The output is in |+⟩, which X does not change. No sign comes back to the inputs, and the last H gates return them to `00`.
    slips:
      - answer: "[0, 0, 1, 0]"
        belief: kickback_always_happens
        why: Ce serait le cas avec un retour de phase. Mais X change-t-elle le signe de |+⟩ ?
        en:
          why: That is what phase kickback would give. But does X change the sign of |+⟩?
  - id: average-the-signs
    kind: number
    quantity: probability
    draw: {n: [3, 4], k: 0..16}
    where: k <= 2^n
    let: {size: 2^n}
    key: ((size - 2*k)/size)^2
    prompt: |
      Une fonction de <<n>> bits répond 1 pour <<k>> de ses <<size>> entrées, sans forcément tenir la promesse de Deutsch-Jozsa. On lance quand même cet algorithme. Quelle est la probabilité de ne lire que des 0 ?
    explanation: |
      L'amplitude de ce résultat est la moyenne des signes : (<<size - k>> − <<k>>)/<<size>>. Son carré vaut <<key>>.
    en:
      prompt: |
        A function of <<n>> bits answers 1 for <<k>> of its <<size>> inputs, whether or not that keeps the Deutsch-Jozsa promise. The algorithm is run all the same. What is the probability of reading all zeros?
      explanation: |
        That result's amplitude is the average of the signs: (<<size - k>> − <<k>>)/<<size>>. Its square is <<key>>.
    slips:
      - answer: (size - k)/size
        belief: probabilities_add
        why: |
          C'est la part des signes plus. Or chaque signe moins en annule un : prends la moyenne, puis son carré.
        en:
          why: |
            That is the share of plus signs. But each minus sign cancels one of them: take the average, then its square.
  - id: what-was-learnt
    kind: choice
    draw: {read: ["011", "100", "101", "110"]}
    prompt: |
      On te promet seulement que f est constante ou équilibrée. Un tir de Deutsch-Jozsa donne `<<read>>`. De quoi es-tu sûr ?
    explanation: |
      Une fonction constante donnerait `000` à coup sûr. Tu apprends une propriété d'ensemble de f, sans connaître aucune de ses réponses.
    en:
      prompt: |
        You are promised only that f is constant or balanced. One shot of Deutsch-Jozsa reads `<<read>>`. What do you know for certain?
      explanation: |
        A constant function would surely give `000`. You learn something about f as a whole, without knowing any one of its answers.
    options:
      - text: f répond 1 pour quatre entrées
        en:
          text: f answers 1 for four inputs
        right: true
      - text: f répond 1 pour l'entrée `<<read>>`
        why: |
          Le résultat n'est pas une entrée que l'on aurait testée. Inverser toutes les réponses de f ne le changerait pas.
        en:
          text: f answers 1 for the input `<<read>>`
          why: |
            The result is not an input that was tried. Inverting all of f's answers would not change it.
        belief: tries_every_answer
      - text: De rien, tant qu'il n'y a qu'un tir
        why: "Ici un tir suffit : pour une fonction constante, ce résultat a une amplitude nulle."
        en:
          text: Nothing, from just one shot
          why: "One shot is enough here: for a constant function, this result has amplitude zero."
        belief: always_random
