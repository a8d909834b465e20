# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Un miroir pour chaque état
concept: |
  Pourquoi la diffusion s'écrit-elle `h`, `x`, un `z` contrôlé, `x`, `h` ? Regardons-la de l'intérieur vers l'extérieur.

  Au centre, le `z` contrôlé change le signe de |11…1⟩. Entouré de `x`, il change le signe de |00…0⟩, et de lui seul. Les `h`, enfin, font l'aller-retour entre la superposition uniforme et |00…0⟩. Au total, la diffusion change le signe de la superposition uniforme, et laisse intact tout état qui lui est *orthogonal*, c'est-à-dire perpendiculaire dans l'image des flèches.

  Une telle opération est une **réflexion**. À un signe global près, qui ne s'observe pas, cela revient à garder cet état et à retourner les autres : il sert de **miroir**. Une flèche située 30° en dessous du miroir se retrouve 30° au-dessus.

  Rien n'oblige à prendre la superposition uniforme pour miroir. Soit A un circuit sans mesure, qui prépare un état |ψ⟩ à partir de |00…0⟩. La même recette s'applique :

  1. défais A, ce qui envoie |ψ⟩ sur |00…0⟩ ;
  2. change le signe de |00…0⟩ ;
  3. refais A, ce qui ramène |00…0⟩ sur |ψ⟩.

  Pour défaire une porte nommée `prepare`, écris `inv @ prepare`. Dans la diffusion de Grover, la différence entre les étapes 1 et 3 ne se voyait pas, parce que `h` est sa propre inverse. En général, elle compte.

  Le plus remarquable est que tu n'as pas besoin de connaître |ψ⟩. Savoir le préparer, et défaire cette préparation, suffit pour en faire un miroir.
example_circuit: |
  // fr: Le miroir : cos 30° |0⟩ + sin 30° |1⟩
  // en: The mirror: cos 30° |0⟩ + sin 30° |1⟩
  gate prepare x0 { ry(pi / 3) x0; }
  qubit[1] q;
  bit[1] c;
  inv @ prepare q[0];
  // fr: Changer le signe de |0⟩
  // en: Change the sign of |0⟩
  x q[0];
  z q[0];
  x q[0];
  prepare q[0];
  c = measure q;
what_to_observe: |
  Lance l'exemple. Le qubit part de |0⟩, une flèche horizontale, et le miroir est incliné de 30°. Le reflet se trouve donc à 60°, au signe près : tu lis `1` avec la probabilité sin² 60°, soit 75 %, et `0` avec la probabilité 25 %.
promises:
  probabilities: {"1": 0.75, "0": 0.25}
explore: |
  Ajoute `prepare q[0];` avant `inv @ prepare` : le qubit part du miroir lui-même. Bouge-t-il ? Enlève cette ligne, puis cherche l'angle du `ry` pour lequel le reflet de |0⟩ est exactement |1⟩, au signe près.
en:
  title: A mirror for every state
  concept: |
    Why is the diffusion written `h`, `x`, a controlled `z`, `x`, `h`? Let us look at it from the inside out.

    In the middle, the controlled `z` changes the sign of |11…1⟩. Wrapped in `x` gates, it changes the sign of |00…0⟩, and of that alone. Lastly, the `h` gates make the round trip between the uniform superposition and |00…0⟩. All told, the diffusion changes the sign of the uniform superposition, and leaves alone every state that is *orthogonal* to it, that is, perpendicular in the picture of arrows.

    Such an operation is a **reflection**. Up to a global sign, which cannot be observed, it amounts to keeping that state and turning the others over: the state acts as a **mirror**. An arrow 30° below the mirror ends up 30° above it.

    Nothing forces us to take the uniform superposition as the mirror. Let A be a circuit with no measurement that prepares a state |ψ⟩ from |00…0⟩. The same recipe applies:

    1. undo A, which sends |ψ⟩ to |00…0⟩;
    2. change the sign of |00…0⟩;
    3. do A again, which takes |00…0⟩ back to |ψ⟩.

    To undo a gate named `prepare`, write `inv @ prepare`. In Grover's diffusion the difference between steps 1 and 3 did not show, because `h` is its own inverse. In general, it matters.

    The remarkable thing is that you do not need to know |ψ⟩. Being able to prepare it, and to undo that preparation, is enough to make a mirror of it.
  what_to_observe: |
    Run the example. The qubit starts from |0⟩, a horizontal arrow, and the mirror is tilted by 30°. So the image lies at 60°, up to a sign: you read `1` with probability sin² 60°, which is 75%, and `0` with probability 25%.
  explore: |
    Add `prepare q[0];` before `inv @ prepare`: the qubit starts from the mirror itself. Does it move? Remove that line, then find the angle of the `ry` for which the image of |0⟩ is exactly |1⟩, up to a sign.
exercises:
  - id: 5-5-a
    prompt: |
      La boîte `prepare x0, x1, x2` transforme |000⟩ en un état caché |ψ⟩. Sur 3 qubits, avec x0 = q[0], x1 = q[1] et x2 = q[2], construis la réflexion qui change |ψ⟩ en −|ψ⟩ et laisse intacts tous les états orthogonaux à |ψ⟩. La phase globale est libre.

      Ton circuit est essayé sur tous les états de départ : n'en prépare aucun, et ne mesure pas en cours de route. Appelle la boîte deux fois au plus ; les modificateurs sont permis, et `inv @ prepare` compte pour un appel. Garde la définition de la boîte : son contenu sera remplacé par d'autres préparations.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Défais la préparation, change le signe de |000⟩ seulement, puis refais la préparation.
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
        Undo the preparation, change the sign of |000⟩ only, then do the preparation again.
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
