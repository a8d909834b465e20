# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Du bit au signe
concept: |
  Tu as rencontré deux sortes de boîtes noires, ou *oracles*, pour une même fonction f :

  - l'**oracle à bit** inverse une cible quand f(x) = 1, comme les circuits du module précédent ;
  - l'**oracle de phase** n'a pas de cible : il change |x⟩ en −|x⟩ quand f(x) = 1, comme celui de Grover.

  Le premier est celui que l'on sait construire. Le second est celui dont une recherche a besoin, car ce sont les signes qui font interférer les amplitudes. Il faut donc savoir passer de l'un à l'autre, sans ouvrir la boîte.

  La recette du décalcul y parvient. Appelle la boîte avec un auxiliaire à 0 pour cible : il reçoit f(x). Applique-lui `z`, qui change le signe des termes où il vaut 1. Rappelle la boîte pour l'effacer :

  |x⟩|0⟩ → |x⟩|f(x)⟩ → ±|x⟩|f(x)⟩ → ±|x⟩|0⟩

  L'auxiliaire est revenu à 0, mais le signe est resté. Un signe n'appartient pas à un qubit en particulier : il multiplie le terme tout entier.

  Cette méthode coûte **deux appels**. Or la boîte est presque toujours la partie la plus chère d'un algorithme, et l'on peut faire deux fois mieux. Souviens-toi du retour de phase (*kickback*) de Deutsch-Jozsa : il existe un état de la cible que l'inversion ne modifie pas, à un signe près. Une cible dans cet état n'apprend rien sur x. Il n'y a donc rien à décalculer. En mathématiques, un tel état est un [vecteur propre](lesson:maths/5-1) de X.
example_circuit: |
  gate oracle x0, x1, out { ccx x0, x1, out; }
  qubit[3] q;
  h q[0];
  h q[1];
  // fr: Calculer f, changer le signe, décalculer
  // en: Compute f, change the sign, uncompute
  oracle q[0], q[1], q[2];
  z q[2];
  oracle q[0], q[1], q[2];
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Ici, f est le ET. Les états |000⟩, |001⟩ et |010⟩ ont l'amplitude 1/2, et |011⟩ a l'amplitude −1/2 : seule l'entrée où f vaut 1 a changé de signe. L'auxiliaire, à gauche, vaut 0 partout.
promises:
  state: {"000": 1, "001": 1, "010": 1, "011": -1}
explore: |
  Mets ton circuit du OU dans la boîte et prévois les quatre signes. Remplace ensuite `z` par `s` : la méthode à deux appels sait poser n'importe quelle phase, pas seulement −1.
en:
  title: From bit to sign
  concept: |
    You have met two kinds of black box, or *oracle*, for one and the same function f:

    - the **bit-flip oracle** flips a target when f(x) = 1, like the circuits of the last module;
    - the **phase oracle** has no target: it turns |x⟩ into −|x⟩ when f(x) = 1, like Grover's.

    The first is the one we know how to build. The second is the one a search needs, because signs are what make amplitudes interfere. So we must be able to go from one to the other without opening the box.

    The uncomputing recipe does it. Call the box with an ancilla at 0 as its target: the ancilla receives f(x). Apply `z` to it, which changes the sign of the terms where it is 1. Call the box again to erase it:

    |x⟩|0⟩ → |x⟩|f(x)⟩ → ±|x⟩|f(x)⟩ → ±|x⟩|0⟩

    The ancilla is back at 0, but the sign has stayed. A sign does not belong to any one qubit: it multiplies the whole term.

    This method costs **two calls**. Yet the box is nearly always the most expensive part of an algorithm, and we can do twice as well. Remember the phase kickback of Deutsch-Jozsa: there is a state of the target that a flip leaves unchanged, except for a sign. A target in that state learns nothing about x. So there is nothing to uncompute. In mathematics, such a state is an [eigenvector](lesson:maths/5-1) of X.
  what_to_observe: |
    Run the example and ask for the state vector. Here f is AND. The states |000⟩, |001⟩ and |010⟩ have amplitude 1/2, and |011⟩ has amplitude −1/2: only the input where f is 1 has changed sign. The ancilla, on the left, is 0 throughout.
  explore: |
    Put your OR circuit in the box and predict the four signs. Then replace `z` with `s`: the two-call method can apply any phase, not only −1.
exercises:
  - id: 5-1-a
    prompt: |
      La boîte `oracle x0, x1, out` inverse `out` quand une fonction cachée f vaut 1. Fais-en un oracle de phase, en **un seul appel**.

      Sur 3 qubits, ton circuit doit changer le signe de |x⟩ quand f(x) = 1 et ne rien changer d'autre, avec x0 = q[0] et x1 = q[1]. L'auxiliaire q[2] part de 0 et doit revenir à 0. Ne prépare pas q[0] et q[1] : ils sont essayés dans tous les états. Ni mesure ni `reset` en cours de route. Garde la définition de la boîte et appelle-la sans modificateur : son contenu sera remplacé par chacune des 16 fonctions possibles.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Prépare l'auxiliaire avant l'appel, et défais cette préparation après.
    hints:
      - |
        Que devient (|0⟩ − |1⟩)/√2 quand on échange |0⟩ et |1⟩ ?
      - |
        Inverser une cible dans |−⟩ multiplie le terme par −1, et la cible reste dans |−⟩. Il suffit ensuite de la ramener à |0⟩.
      - |
        Applique `x` puis `h` à q[2], appelle la boîte, et termine par les deux mêmes portes dans l'ordre inverse.
    starter: |
      gate oracle x0, x1, out { ccx x0, x1, out; }
      qubit[3] q;
      ___ // fr: Entrées : q[0] et q[1]. Auxiliaire : q[2].
      ___ // en: Inputs: q[0] and q[1]. Ancilla: q[2].
      ___ oracle q[0], q[1], q[2];
    solution: |
      x q[2];
      h q[2];
      oracle q[0], q[1], q[2];
      h q[2];
      x q[2];
    explanation: |
      `x` puis `h` mettent l'auxiliaire dans |−⟩. Quand f(x) = 1, la boîte l'inverse, ce qui donne −|−⟩ : le terme change de signe. Dans tous les cas, l'auxiliaire reste dans |−⟩, sans intrication avec les entrées. `h` puis `x` le ramènent donc à |0⟩.
    why_it_works: |
      Une cible dans |−⟩ transforme chaque inversion en un signe, sans rien retenir de l'entrée. Tout circuit réversible qui répond par oui ou par non devient ainsi un oracle de phase, pour le prix d'un seul appel.
    other_solutions:
      - |
        ry(-pi / 2) q[2];
        oracle q[0], q[1], q[2];
        ry(pi / 2) q[2];
    wrong_answers:
      - note: The target is in |+⟩, which a flip leaves alone.
        diagnosis: kickback
        circuit: |
          h q[2];
          oracle q[0], q[1], q[2];
          h q[2];
      - note: The ancilla ends at 1.
        diagnosis: missing_gate
        circuit: |
          x q[2];
          h q[2];
          oracle q[0], q[1], q[2];
          h q[2];
      - note: The two calls of the example.
        diagnosis: rule
        circuit: |
          oracle q[0], q[1], q[2];
          z q[2];
          oracle q[0], q[1], q[2];
      - note: "Cheat: writes in the starter's sign and calls the box where it does nothing."
        diagnosis: relative_phase
        circuit: |
          cz q[0], q[1];
          h q[2];
          oracle q[0], q[1], q[2];
          h q[2];
    criteria:
      qubits: 3
      ancillas: [2]
      boxes:
        - {name: oracle, arguments: [x0, x1, out], max_calls: 1}
      rules: {measure_last: true, no_reset: true}
      cases:
        - {bodies: {oracle: "ccx x0, x1, out;"}, unitary: "cz q[0], q[1];"}
        - {bodies: {oracle: "cx x1, out;"}, unitary: "z q[1];"}
        - {bodies: {oracle: "cx x0, out;"}, unitary: "z q[0];"}
        - {bodies: {oracle: "cx x1, out; ccx x0, x1, out;"}, unitary: "z q[1]; cz q[0], q[1];"}
        - {bodies: {oracle: "cx x0, out; ccx x0, x1, out;"}, unitary: "z q[0]; cz q[0], q[1];"}
        - {bodies: {oracle: "cx x0, out; cx x1, out;"}, unitary: "z q[0]; z q[1];"}
        - {bodies: {oracle: "x out; cx x0, out;"}, unitary: "z q[0];"}
        - {bodies: {oracle: "x out; cx x1, out;"}, unitary: "z q[1];"}
        - {bodies: {oracle: "x out; ccx x0, x1, out;"}, unitary: "cz q[0], q[1];"}
        - bodies: {oracle: "cx x0, out; cx x1, out; ccx x0, x1, out;"}
          unitary: "z q[0]; z q[1]; cz q[0], q[1];"
        - {bodies: {oracle: "x out; cx x0, out; cx x1, out;"}, unitary: "z q[0]; z q[1];"}
        - bodies: {oracle: "x out; cx x0, out; ccx x0, x1, out;"}
          unitary: "z q[0]; cz q[0], q[1];"
        - bodies: {oracle: "x out; cx x1, out; ccx x0, x1, out;"}
          unitary: "z q[1]; cz q[0], q[1];"
        - bodies: {oracle: "x out; cx x0, out; cx x1, out; ccx x0, x1, out;"}
          unitary: "z q[0]; z q[1]; cz q[0], q[1];"
        - {bodies: {oracle: ""}, unitary: "id q[0];"}
        - {bodies: {oracle: "x out;"}, unitary: "id q[0];"}
    en:
      prompt: |
        The box `oracle x0, x1, out` flips `out` when a hidden function f is 1. Turn it into a phase oracle, with **a single call**.

        On 3 qubits, your circuit must change the sign of |x⟩ when f(x) = 1 and change nothing else, with x0 = q[0] and x1 = q[1]. The ancilla q[2] starts at 0 and must return to 0. Do not prepare q[0] and q[1]: they are tried in every state. No measurement or `reset` along the way. Keep the definition of the box and call it with no modifier: its body will be replaced with each of the 16 possible functions.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Prepare the ancilla before the call, and undo that preparation after it.
      hints:
        - |
          What becomes of (|0⟩ − |1⟩)/√2 when |0⟩ and |1⟩ are exchanged?
        - |
          Flipping a target in |−⟩ multiplies the term by −1, and the target stays in |−⟩. You then only have to bring it back to |0⟩.
        - |
          Apply `x` then `h` to q[2], call the box, and finish with the same two gates in reverse order.
      explanation: |
        `x` then `h` put the ancilla in |−⟩. When f(x) = 1 the box flips it, which gives −|−⟩: the term changes sign. In every case the ancilla stays in |−⟩, not entangled with the inputs. So `h` then `x` bring it back to |0⟩.
      why_it_works: |
        A target in |−⟩ turns every flip into a sign, and remembers nothing of the input. Any reversible circuit that answers yes or no thus becomes a phase oracle, for the price of a single call.
skills:
  - id: phase-oracle-from-bits
    title: Transformer un oracle à bit en oracle de phase
    en:
      title: Turning a bit-flip oracle into a phase oracle
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Dans quel état ce circuit laisse-t-il les trois qubits ?
    explanation: |
      L'auxiliaire ne vaut 1 que pour l'entrée `11` : `z` change le signe de ce seul terme. Le second appel ramène l'auxiliaire à 0, et le signe reste.
    en:
      prompt: What state does this circuit leave the three qubits in?
      explanation: The ancilla is 1 only for the input `11`, so `z` changes the sign of that term alone. The second call takes the ancilla back to 0, and the sign stays.
  - id: any-phase
    kind: state
    draw: {f1: [0, 1], f2: [0, 1], f3: [0, 1], g: [z, s, sdg]}
    where: f1 + f2 + f3 > 0
    let:
      factor: entry(g, 1, 1)
    key: unit([1, factor^f1, factor^f2, factor^f3])
    prompt: Sur les entrées `00`, `01`, `10` et `11`, f vaut 0, <<f1>>, <<f2>> et <<f3>>. Tu pars de leur superposition uniforme, tu calcules f dans un auxiliaire à 0, tu lui appliques `<<g>>`, puis tu le décalcules. Dans quel état sont les deux qubits d'entrée ?
    explanation: |
      `<<g>>` multiplie par <<factor>> les termes où l'auxiliaire vaut 1, donc ceux où f vaut 1. Ce facteur reste après le décalcul : <<key:ket>>.
    slips:
      - answer: unit([1, 1, 1, 1])
        belief: uncomputing_erases_phase
        why: Le décalcul efface la valeur de l'auxiliaire, pas la phase, qui multiplie le terme entier.
        en:
          why: Uncomputing erases the ancilla's value, not the phase, which multiplies the whole term.
    en:
      prompt: On the inputs `00`, `01`, `10` and `11`, f is 0, <<f1>>, <<f2>> and <<f3>>. You start from their uniform superposition, compute f into an ancilla at 0, apply `<<g>>` to it, then uncompute it. What state are the two input qubits in?
      explanation: |
        `<<g>>` multiplies by <<factor>> the terms where the ancilla is 1, and so those where f is 1. That factor stays after the uncomputing: <<key:ket>>.
  - id: target-in-plus
    kind: choice
    prompt: Un oracle à bit inverse sa cible quand f(x) = 1. Tu l'appelles avec des entrées en superposition et une cible dans |+⟩. Qu'arrive-t-il aux termes où f vaut 1 ?
    explanation: Échanger |0⟩ et |1⟩ dans (|0⟩ + |1⟩)/√2 redonne exactement le même état, sans aucun facteur. Cet appel est gâché.
    options:
      - text: Ils restent tels quels
        right: true
        en:
          text: They stay as they are
      - text: Ils changent de signe
        belief: any_superposition_kicks_back
        why: Il faudrait que l'inversion multiplie la cible par −1. Sur |+⟩, elle la multiplie par 1.
        en:
          text: They all change their sign
          why: The flip would have to multiply the target by −1. On |+⟩ it multiplies it by 1.
      - text: Leur cible passe dans |−⟩
        belief: x_swaps_plus_and_minus
        why: C'est `z` qui échange |+⟩ et |−⟩. Un oracle à bit applique `x`.
        en:
          text: Their target turns into |−⟩
          why: It is `z` that exchanges |+⟩ and |−⟩. A bit-flip oracle applies `x`.
    en:
      prompt: A bit-flip oracle flips its target when f(x) = 1. You call it with the inputs in superposition and the target in |+⟩. What happens to the terms where f is 1?
      explanation: Exchanging |0⟩ and |1⟩ in (|0⟩ + |1⟩)/√2 gives back exactly the same state, with no factor at all. This call is wasted.
