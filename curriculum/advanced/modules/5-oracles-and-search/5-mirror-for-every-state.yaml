# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Un miroir pour chaque état
concept: |
  Que fait vraiment la diffusion de Grover ? Partons d'une porte plus simple. `z` garde |0⟩, et change le signe de |1⟩. Dessine a|0⟩ + b|1⟩ comme une flèche dans un plan, |0⟩ à l'horizontale et |1⟩ à la verticale : `z` en donne l'image dans un **miroir** horizontal.

  Une telle opération est une **réflexion**. Tout état |ψ⟩ peut servir de miroir : on garde |ψ⟩, et l'on change le signe de tout état qui lui est *orthogonal*, c'est-à-dire perpendiculaire. Une flèche située 20° en dessous du miroir se retrouve 20° au-dessus. Avec un [produit extérieur](lesson:maths/6-1), cela s'écrit

  $$
  R = 2|\psi\rangle\langle\psi| - I
  $$

  Changer le signe de |ψ⟩ seul, et garder les états orthogonaux, donne −R. Ce signe global ne s'observe pas : choisis la version la plus facile à construire.

  Comment obtenir un miroir que tu n'as pas ? **Déplace le problème** : amène l'état voulu sur un miroir que tu sais construire, applique cette réflexion, puis fais le trajet inverse. Ainsi, `h` amène |+⟩ sur |0⟩, et HZH a pour miroir |+⟩ : c'est la porte X. La diffusion suit le même plan, avec pour miroir la superposition uniforme.

  Dans ces deux cas, l'aller et le retour se ressemblent, parce que `h` est sa propre inverse. En général, il faut les distinguer. Le modificateur `inv @` défait n'importe quelle porte, même une boîte noire.

  Le plus remarquable est que tu n'as pas besoin de connaître |ψ⟩. Savoir le préparer, et défaire cette préparation, suffit pour en faire un miroir.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  // fr: Le miroir : cos 30° |0⟩ + sin 30° |1⟩. Amène-le sur |0⟩.
  // en: The mirror: cos 30° |0⟩ + sin 30° |1⟩. Bring it to |0⟩.
  ry(-pi / 3) q[0];
  z q[0];
  // fr: Le trajet inverse
  // en: The journey back
  ry(pi / 3) q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple. Le qubit part de |0⟩, une flèche horizontale, et le miroir est incliné de 30°. Le reflet se trouve donc à 60° : tu lis `1` avec la probabilité sin² 60°, soit 75 %, et `0` avec la probabilité 25 %.
promises:
  probabilities: {"1": 0.75, "0": 0.25}
explore: |
  Ajoute `ry(pi / 3) q[0];` avant la première porte : le qubit part du miroir lui-même. Bouge-t-il ? Retire cette ligne, puis cherche l'angle des deux `ry` pour lequel l'image de |0⟩ est exactement |1⟩.
en:
  title: A mirror for every state
  concept: |
    What does Grover's diffusion really do? Start from a simpler gate. `z` keeps |0⟩, and changes the sign of |1⟩. Draw a|0⟩ + b|1⟩ as an arrow in a plane, with |0⟩ horizontal and |1⟩ vertical: `z` gives its image in a horizontal **mirror**.

    Such an operation is a **reflection**. Any state |ψ⟩ can be the mirror: keep |ψ⟩, and change the sign of every state that is *orthogonal* to it, that is, perpendicular. An arrow 20° below the mirror ends up 20° above it. With an [outer product](lesson:maths/6-1), this is written

    $$
    R = 2|\psi\rangle\langle\psi| - I
    $$

    Changing the sign of |ψ⟩ alone, and keeping the orthogonal states, gives −R. That global sign cannot be observed, so choose whichever is easier to build.

    How do you get a mirror that you do not have? **Move the problem**: bring the state that you want onto a mirror that you can build, apply that reflection, then make the journey back. Thus `h` brings |+⟩ to |0⟩, and HZH has |+⟩ as its mirror: it is the gate X. The diffusion follows the same plan, with the uniform superposition as its mirror.

    In both cases the way out and the way back look alike, because `h` is its own inverse. In general they must be told apart. The modifier `inv @` undoes any gate, even a black box.

    The remarkable thing is that you do not need to know |ψ⟩. Being able to prepare it, and to undo that preparation, is enough to make a mirror of it.
  what_to_observe: |
    Run the example. The qubit starts from |0⟩, a horizontal arrow, and the mirror is tilted by 30°. So the image lies at 60°: you read `1` with probability sin² 60°, which is 75%, and `0` with probability 25%.
  explore: |
    Add `ry(pi / 3) q[0];` before the first gate: the qubit starts from the mirror itself. Does it move? Remove that line, then find the angle of the two `ry` gates for which the image of |0⟩ is exactly |1⟩.
exercises:
  - id: 5-5-a
    prompt: |
      La boîte `prepare x0, x1, x2` transforme |000⟩ en un état caché |ψ⟩. Sur 3 qubits, avec x0 = q[0], x1 = q[1] et x2 = q[2], construis la réflexion qui change |ψ⟩ en −|ψ⟩ et laisse intacts tous les états orthogonaux à |ψ⟩. La phase globale est libre.

      Ton circuit est essayé sur tous les états de départ : n'en prépare aucun, et ne mesure pas en cours de route. Appelle la boîte deux fois au plus ; les modificateurs sont permis, et `inv @ prepare` compte pour un appel. Garde la définition de la boîte : son contenu sera remplacé par d'autres préparations.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Sur quel état connu peux-tu amener |ψ⟩ ? Sais-tu changer le signe de cet état, et de lui seul ?
    hints:
      - |
        Si les qubits arrivent dans |ψ⟩, quelle opération les amène dans un état que tu sais reconnaître ?
      - |
        Après `inv @ prepare`, |ψ⟩ est devenu |000⟩. Il faut changer le signe de cet état sans toucher aux sept autres ; un `z` sur chaque qubit ne convient pas.
      - |
        Entre `inv @ prepare` et `prepare`, place `x q;`, un `z` à deux contrôles sur les trois qubits, puis de nouveau `x q;`.
    starter: |
      gate prepare x0, x1, x2 {
        h x0;
        cx x0, x1;
        cx x1, x2;
      }
      qubit[3] q;
      ___ // fr: Ici, |ψ⟩ est l'état GHZ. // en: Here |ψ⟩ is the GHZ state.
      ___ prepare q[0], q[1], q[2];
    solution: |
      inv @ prepare q[0], q[1], q[2];
      x q;
      ctrl(2) @ z q[0], q[1], q[2];
      x q;
      prepare q[0], q[1], q[2];
    explanation: |
      `inv @ prepare` envoie |ψ⟩ sur |000⟩, et les états orthogonaux à |ψ⟩ sur des combinaisons des sept autres états de base. Les `x` et le `ctrl(2) @ z` changent le signe de |000⟩ seulement. `prepare` remet tout en place : seul |ψ⟩ a gagné un signe.
    why_it_works: |
      Les portes conservent l'orthogonalité. En défaisant la préparation, tu ramènes donc une question difficile, « est-ce |ψ⟩ ? », à une question facile, « est-ce |000⟩ ? ». Si la boîte contient trois `h`, ton circuit est la diffusion de Grover.
    other_solutions:
      - |
        inv @ prepare q[0], q[1], q[2];
        z q[0];
        negctrl @ z q[0], q[1];
        negctrl(2) @ z q[0], q[1], q[2];
        prepare q[0], q[1], q[2];
    wrong_answers:
      - note: The preparation and its inverse are exchanged.
        diagnosis: gate_order
        circuit: |
          prepare q[0], q[1], q[2];
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          x q;
          inv @ prepare q[0], q[1], q[2];
      - note: A flip where a sign was needed.
        diagnosis: wrong_gate
        circuit: |
          inv @ prepare q[0], q[1], q[2];
          x q;
          ccx q[0], q[1], q[2];
          x q;
          prepare q[0], q[1], q[2];
      - note: The second layer of X is forgotten.
        diagnosis: missing_gate
        circuit: |
          inv @ prepare q[0], q[1], q[2];
          x q;
          ctrl(2) @ z q[0], q[1], q[2];
          prepare q[0], q[1], q[2];
      - note: "Cheat: two calls that cancel, then the mirror of the starter's state written in."
        diagnosis: mismatch
        circuit: |
          prepare q[0], q[1], q[2];
          inv @ prepare q[0], q[1], q[2];
          cx q[1], q[2]; cx q[0], q[1]; h q[0];
          x q; ctrl(2) @ z q[0], q[1], q[2]; x q;
          h q[0]; cx q[0], q[1]; cx q[1], q[2];
    criteria:
      qubits: 3
      unitary: "inv @ prepare q[0], q[1], q[2];\nx q;\nctrl(2) @ z q[0], q[1], q[2];\nx q;\nprepare q[0], q[1], q[2];\n"
      boxes:
        - {name: prepare, arguments: [x0, x1, x2], max_calls: 2, modifiers: true}
      rules: {measure_last: true}
      cases:
        - {bodies: {prepare: "h x0; cx x0, x1; cx x1, x2;"}}
        - {bodies: {prepare: "x x0;"}}
        - {bodies: {prepare: "h x0; h x1; h x2;"}}
        - {bodies: {prepare: "ry(pi / 3) x1; cx x1, x2;"}}
        - {bodies: {prepare: "h x2; s x2; cx x2, x0; h x1; t x1;"}}
        - {bodies: {prepare: "ry(1) x0; ry(2) x1; cx x0, x2; t x2; h x2; cx x1, x0; s x0;"}}
    en:
      prompt: |
        The box `prepare x0, x1, x2` turns |000⟩ into a hidden state |ψ⟩. On 3 qubits, with x0 = q[0], x1 = q[1] and x2 = q[2], build the reflection that turns |ψ⟩ into −|ψ⟩ and leaves alone every state orthogonal to |ψ⟩. The global phase is free.

        Your circuit is tried on every starting state: prepare none, and do not measure along the way. Call the box twice at most; modifiers are allowed, and `inv @ prepare` counts as one call. Keep the definition of the box: its body will be replaced with other preparations.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        To which known state can you bring |ψ⟩? Can you change the sign of that state, and of no other?
      hints:
        - |
          If the qubits arrive in |ψ⟩, which operation takes them to a state that you know how to recognise?
        - |
          After `inv @ prepare`, |ψ⟩ has become |000⟩. You must change the sign of that state without touching the other seven; a `z` on each qubit will not do.
        - |
          Between `inv @ prepare` and `prepare`, put `x q;`, a `z` with two controls on the three qubits, then `x q;` again.
      explanation: |
        `inv @ prepare` sends |ψ⟩ to |000⟩, and the states orthogonal to |ψ⟩ to combinations of the other seven basis states. The `x` gates and the `ctrl(2) @ z` change the sign of |000⟩ only. `prepare` puts everything back: |ψ⟩ alone has gained a sign.
      why_it_works: |
        Gates keep orthogonal states orthogonal. So by undoing the preparation you reduce a hard question, "is this |ψ⟩?", to an easy one, "is this |000⟩?". If the box holds three `h` gates, your circuit is Grover's diffusion.
skills:
  - id: reflections
    title: Construire la réflexion dont un état est le miroir
    en:
      title: Building the reflection whose mirror is a given state
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit applique à |0⟩ la réflexion dont le miroir est cos 30° |0⟩ + sin 30° |1⟩. Quelle est la probabilité de chaque résultat ?
    explanation: |
      |0⟩ est 30° en dessous du miroir. Son image est 30° au-dessus, donc à 60° : tu lis 1 avec la probabilité sin²(60°) = 3/4.
    en:
      prompt: This circuit applies to |0⟩ the reflection whose mirror is cos 30° |0⟩ + sin 30° |1⟩. What is the probability of each result?
      explanation: |
        |0⟩ is 30° below the mirror. Its image is 30° above, and so at 60°: you read 1 with probability sin²(60°) = 3/4.
  - id: image
    kind: state
    draw: {a: 1..3, b: [-2, -1, 1, 2, 3], start: [0, 1]}
    where: gcd(a, abs(b)) == 1
    let:
      psi: unit([a, b])
      overlap: inner(psi, |<<start>>⟩)
    key: 2 * overlap * psi - |<<start>>⟩
    prompt: Quelle est l'image de |<<start>>⟩ par la réflexion dont le miroir est |ψ⟩ = <<psi:ket>> ?
    explanation: Le produit scalaire ⟨ψ|<<start>>⟩ vaut <<overlap>>. L'image est 2⟨ψ|<<start>>⟩|ψ⟩ − |<<start>>⟩ = <<key:ket>>, à un signe global près.
    slips:
      - answer: psi
        belief: reflection_projects
        why: "Une réflexion ne pose pas la flèche sur le miroir : elle l'envoie de l'autre côté, à la même distance."
        en:
          why: "A reflection does not lay the arrow on the mirror: it sends it to the other side, just as far away."
    en:
      prompt: What is the image of |<<start>>⟩ under the reflection whose mirror is |ψ⟩ = <<psi:ket>>?
      explanation: The inner product ⟨ψ|<<start>>⟩ is <<overlap>>. The image is 2⟨ψ|<<start>>⟩|ψ⟩ − |<<start>>⟩ = <<key:ket>>, up to a global sign.
  - id: matrix-of-a-mirror
    kind: matrix
    draw:
      mirror: [{a: 3/5, b: 4/5}, {a: 4/5, b: -3/5}, {a: 1/2, b: √3/2}, {a: 1/√2, b: -1/√2}]
    let:
      psi: a |0> + b |1>
    key: 2 * outer(psi, psi) - I
    prompt: Quelle matrice garde |ψ⟩ = <<psi:ket>>, et change le signe de l'état qui lui est orthogonal ?
    explanation: |
      |ψ⟩⟨ψ| contient les produits des amplitudes deux à deux : <<outer(psi, psi)>>. Double-la et retranche l'identité : <<key>>.
    slips:
      - answer: outer(psi, psi)
        belief: reflection_projects
        why: Cette matrice efface l'état orthogonal, au lieu d'en changer le signe.
        en:
          why: That matrix erases the orthogonal state instead of changing its sign.
    en:
      prompt: Which matrix keeps |ψ⟩ = <<psi:ket>>, and changes the sign of the state orthogonal to it?
      explanation: |
        |ψ⟩⟨ψ| holds the products of the amplitudes, two by two: <<outer(psi, psi)>>. Double it and subtract the identity: <<key>>.
