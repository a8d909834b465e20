# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Une couche de QAOA
concept: |
  Voici un casse-tête, **MaxCut**. Des sommets sont reliés par des arêtes. Répartis les sommets en deux camps, 0 et 1, pour **couper** le plus d'arêtes possible : une arête est coupée quand ses deux bouts sont dans des camps différents. Un tirage au hasard en coupe la moitié en moyenne.

  Donne un qubit à chaque sommet : chaque résultat de mesure est une répartition. L'arête entre q[0] et q[1] rapporte (1 − Z₀Z₁)/2, soit 1 si elle est coupée et 0 sinon. Le score moyen est donc une [valeur moyenne](lesson:maths/5-4), que l'algorithme **QAOA** cherche à faire monter en trois temps.

  1. **Superposer.** Un `h` sur chaque qubit donne la même amplitude à toutes les répartitions.
  2. **Marquer.** Pour chaque arête, le bloc `cx`, `rz(-γ)`, `cx` décale de −γ la phase des répartitions qui la coupent, par rapport aux autres. Le score est inscrit dans les phases, mais aucune probabilité n'a bougé.
  3. **Mélanger.** Un `rx(θ)` sur chaque qubit fait interférer chaque répartition avec ses voisines. Si θ est bien choisi, les bonnes se renforcent.

  Les étapes 2 et 3 forment une **couche**. Elle ressemble à un pas de Trotter, mais ses angles γ et θ se règlent par essais, comme dans la méthode variationnelle. Un mauvais θ peut faire pire que le hasard.

  Une seule couche ne garantit pas la meilleure répartition : elle biaise le tirage, et on garde le meilleur tir. Davantage de couches peuvent faire mieux, au prix de plus de bruit. Personne n'a encore montré que QAOA bat les meilleures méthodes classiques sur un problème pratique.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q;

  // fr: Une seule arête.
  // en: A single edge.
  cx q[0], q[1];
  rz(-pi/2) q[1];
  cx q[0], q[1];

  rx(pi/12) q;
  c = measure q;
what_to_observe: |
  Lance l'exemple, qui a deux sommets et une arête. `01` et `10`, qui la coupent, sortent chacun dans 37,5 % des cas ; `00` et `11` tombent à 12,5 % chacun. Le score moyen est passé de 0,5 à 0,75, avec un angle de mélange encore timide.
promises:
  probabilities: {"01": 0.375, "10": 0.375, "00": 0.125, "11": 0.125}
explore: |
  Augmente peu à peu l'angle de `rx` : peux-tu couper l'arête à coup sûr ? Que se passe-t-il si tu vas trop loin, si tu changes son signe, ou si tu retires `rx` ?
en:
  title: One layer of QAOA
  concept: |
    Here is a puzzle, **MaxCut**. Some vertices are joined by edges. Split the vertices into two teams, 0 and 1, so as to **cut** as many edges as possible: an edge is cut when its two ends are in different teams. A random split cuts half of them on average.

    Give each vertex a qubit, so that each measurement result is a split. The edge between q[0] and q[1] scores (1 − Z₀Z₁)/2, which is 1 if it is cut and 0 if not. So the average score is an [expectation value](lesson:maths/5-4), which the **QAOA** algorithm tries to raise in three moves.

    1. **Superpose.** An `h` on each qubit gives every split the same amplitude.
    2. **Mark.** For each edge, the block `cx`, `rz(-γ)`, `cx` shifts by −γ the phase of the splits that cut it, relative to the others. The score is written in the phases, but no probability has moved.
    3. **Mix.** An `rx(θ)` on each qubit makes each split interfere with its neighbours. If θ is well chosen, the good ones grow stronger.

    Steps 2 and 3 make one **layer**. It looks like a Trotter step, but its angles γ and θ are tuned by trial, as in the variational method. A bad θ can do worse than chance.

    A single layer does not guarantee the best split: it biases the draw, and you keep the best shot. More layers can do better, at the price of more noise. Nobody has yet shown that QAOA beats the best classical methods on a practical problem.
  what_to_observe: |
    Run the example, which has two vertices and one edge. `01` and `10`, which cut it, each come up 37.5% of the time; `00` and `11` drop to 12.5% each. The average score has gone from 0.5 to 0.75, with a mixing angle that is still timid.
  explore: |
    Raise the angle of `rx` little by little: can you cut the edge every time? What happens if you go too far, if you change its sign, or if you remove `rx`?
exercises:
  - id: 9-6-a
    prompt: |
      Quatre sommets sont reliés en anneau par quatre arêtes, dans un ordre caché. La boîte noire `cost` marque ces arêtes, avec γ = π/4. Complète la couche de QAOA et règle son angle pour couper **en moyenne au moins 2,95 arêtes**, quel que soit l'anneau. Le hasard en coupe 2.

      Déclare 4 qubits, un par sommet. Le score est calculé exactement, avant les éventuelles mesures finales : la valeur moyenne ⟨…⟩ affichée après un échec est ton nombre moyen d'arêtes coupées. Garde la définition de `cost`, dont le correcteur remplace le contenu, et appelle-la une seule fois, sans modificateur, sur q[0], q[1], q[2], q[3], dans cet ordre. Toutes les autres portes agissent sur un seul qubit ; une porte à toi est jugée sur son contenu.
    hint: |
      La boîte n'agit que sur les phases. Que faut-il avant elle pour que ces phases existent, et après pour qu'elles comptent ? Compare plusieurs angles.
    hints:
      - |
        Sur l'anneau du circuit de départ, `0101` et `1010` coupent 4 arêtes, `0000` et `1111` aucune, et tous les autres résultats en coupent 2. Quel angle favorise les premiers ?
      - |
        Il faut `h` sur tous les qubits avant `cost`, et le même `rx(θ)` sur tous après. Le score vaut 2 pour θ = 0, monte, puis redescend à 2 pour θ = π/2.
      - |
        Avec `h q;`, `cost` et `rx(θ) q;`, le score moyen vaut 2 + sin(2θ). Choisis θ pour que ce sinus vaille 1.
    starter: |
      // fr: Ici, l'anneau est 0-1-2-3-0.
      // en: Here the ring is 0-1-2-3-0.
      gate cost v0, v1, v2, v3 {
        cx v0, v1; rz(-pi/4) v1; cx v0, v1;
        cx v1, v2; rz(-pi/4) v2; cx v1, v2;
        cx v2, v3; rz(-pi/4) v3; cx v2, v3;
        cx v3, v0; rz(-pi/4) v0; cx v3, v0;
      }

      qubit[4] q;
      bit[4] c;

      ___ // fr: Superpose ici. // en: Superpose here.
      cost q[0], q[1], q[2], q[3];
      ___ // fr: Mélange ici. // en: Mix here.
      c = measure q;
    solution: |
      h q;
      ___
      rx(pi/4) q;
    explanation: |
      `h` donne la même amplitude aux seize répartitions, `cost` inscrit leur score dans leur phase, et `rx` change ces phases en probabilités. Le score moyen vaut 2 + sin(2θ), donc 3 pour θ = π/4. Les deux répartitions parfaites sortent alors un peu plus d'une fois sur deux, contre une fois sur huit au hasard.
    why_it_works: |
      Ton circuit ne connaît pas l'anneau : ce sont les phases inscrites par `cost` qui dirigent l'interférence vers les bonnes répartitions. Préparer, marquer par des phases, faire interférer : tu retrouves le fil de tout ce cours, dans un circuit assez court pour une machine d'aujourd'hui.
    en:
      prompt: |
        Four vertices are joined in a ring by four edges, in a hidden order. The black box `cost` marks these edges, with γ = π/4. Complete the QAOA layer and tune its angle so as to cut **at least 2.95 edges on average**, whatever the ring. Chance cuts 2.

        Declare 4 qubits, one for each vertex. The score is worked out exactly, before any final measurements: the mean value ⟨…⟩ shown after a failure is your average number of edges cut. Keep the definition of `cost`, whose body the grader replaces, and call it exactly once, with no modifier, on q[0], q[1], q[2], q[3], in that order. Every other gate acts on a single qubit; a gate of your own is judged by its contents.
      hint: |
        The box acts only on phases. What must come before it for those phases to exist, and after it for them to matter? Compare several angles.
      hints:
        - |
          On the starter's ring, `0101` and `1010` cut 4 edges, `0000` and `1111` cut none, and every other result cuts 2. Which angle favours the first two?
        - |
          You need `h` on every qubit before `cost`, and the same `rx(θ)` on all of them after it. The score is 2 at θ = 0, rises, then falls back to 2 at θ = π/2.
        - |
          With `h q;`, `cost` and `rx(θ) q;`, the average score is 2 + sin(2θ). Choose θ so that this sine is 1.
      explanation: |
        `h` gives the sixteen splits the same amplitude, `cost` writes their score in their phase, and `rx` turns these phases into probabilities. The average score is 2 + sin(2θ), so 3 at θ = π/4. The two perfect splits then come up slightly more than one time in two, against one in eight by chance.
      why_it_works: |
        Your circuit does not know the ring: it is the phases written by `cost` that steer the interference towards the good splits. Prepare, mark with phases, interfere: this is the thread of the whole course, in a circuit short enough for one of today's machines.
    other_solutions:
      - |
        x q;
        h q;
        ___
        h q;
        p(-0.7) q;
        h q;
    wrong_answers:
      - note: "No superposition to mark."
        diagnosis: missing_gate
        circuit: |
          ___
          rx(pi/4) q;
      - note: "No mixing, so the phases are never seen."
        diagnosis: missing_gate
        misconception: measurement-sees-phases
        message: |
          Tu coupes 2 arêtes en moyenne, comme le hasard. La boîte ne change que des phases : elles ne comptent que si elle agit sur une superposition, et si un mélange les fait ensuite interférer.
        en:
          message: |
            You cut 2 edges on average, as chance does. The box changes only phases: they count only if it acts on a superposition, and if mixing then makes them interfere.
        circuit: |
          h q;
          ___
      - note: "Mixes the wrong way, which favours the worst splits."
        diagnosis: angle
        circuit: |
          h q;
          ___
          rx(-pi/4) q;
      - note: "Cheat: writes in the best split of the starter's ring."
        diagnosis: mismatch
        circuit: |
          ___
          x q[0];
          x q[2];
    criteria:
      qubits: 4
      boxes:
        - name: cost
          arguments: [v0, v1, v2, v3]
          qubits: [0, 1, 2, 3]
          max_calls: 1
      cases:
        - bodies:
            cost: |
              cx v0, v1; rz(-pi/4) v1; cx v0, v1;
              cx v1, v2; rz(-pi/4) v2; cx v1, v2;
              cx v2, v3; rz(-pi/4) v3; cx v2, v3;
              cx v3, v0; rz(-pi/4) v0; cx v3, v0;
          expectations:
            - observable: {IIII: 2, IIZZ: -0.5, IZZI: -0.5, ZZII: -0.5, ZIIZ: -0.5}
              minimum: 2.95
        - bodies:
            cost: |
              cx v0, v2; rz(-pi/4) v2; cx v0, v2;
              cx v2, v1; rz(-pi/4) v1; cx v2, v1;
              cx v1, v3; rz(-pi/4) v3; cx v1, v3;
              cx v3, v0; rz(-pi/4) v0; cx v3, v0;
          expectations:
            - observable: {IIII: 2, IZIZ: -0.5, IZZI: -0.5, ZIZI: -0.5, ZIIZ: -0.5}
              minimum: 2.95
        - bodies:
            cost: |
              cx v0, v1; rz(-pi/4) v1; cx v0, v1;
              cx v1, v3; rz(-pi/4) v3; cx v1, v3;
              cx v3, v2; rz(-pi/4) v2; cx v3, v2;
              cx v2, v0; rz(-pi/4) v0; cx v2, v0;
          expectations:
            - observable: {IIII: 2, IIZZ: -0.5, ZIZI: -0.5, ZZII: -0.5, IZIZ: -0.5}
              minimum: 2.95
      rules:
        max_gate_qubits: 1
skills:
  - id: qaoa
    title: Comprendre ce qu'une couche de QAOA améliore
    en:
      title: What one layer of QAOA improves
questions:
  - id: predict
    kind: choice
    before: true
    circuit: example
    prompt: Voici une couche de QAOA pour une seule arête, avec un petit angle de mélange, tourné dans le bon sens. À quoi t'attends-tu ?
    options:
      - text: "`01` et `10` dominent, à égalité"
        right: true
        en:
          text: "`01` and `10` lead, and are level"
      - text: "`01` et `10` sont les seuls à sortir"
        belief: optimum_is_guaranteed
        why: Un petit mélange ne déplace qu'une partie de la probabilité.
        en:
          text: "`01` and `10` are all that come up"
          why: A small mixing angle moves only part of the probability.
      - text: "`01` l'emporte sur les trois autres"
        belief: one_answer_is_picked
        why: Échanger les deux camps ne change pas le score, et rien dans le circuit ne les distingue.
        en:
          text: "`01` beats each of the other three"
          why: Exchanging the two sides does not change the score, and nothing in the circuit tells them apart.
      - text: Les quatre résultats sont à égalité
        belief: phase_is_invisible
        why: C'est vrai jusqu'aux `rx`, qui changent les écarts de phase en écarts de probabilité.
        en:
          text: All four results come up equally
          why: That is true until the `rx` gates, which turn differences of phase into differences of probability.
    explanation: Les deux répartitions qui coupent l'arête montent à <<prob(01):%>> chacune. Le tirage est biaisé, mais pas certain.
    en:
      prompt: Here is one layer of QAOA for a single edge, with a small mixing angle, turned the right way. What do you expect?
      explanation: The two splits that cut the edge rise to <<prob(01):%>> each. The draw is biased, but not certain.
  - id: score-a-shot
    kind: number
    draw: {v: 1..30}
    prompt: Cinq sommets forment une ligne, 0–1–2–3–4, avec ses quatre arêtes. Un tir de QAOA donne `<<v:bits5>>`, un bit par sommet, dans l'ordre de la ligne. Combien d'arêtes cette répartition coupe-t-elle ?
    key: ones(bitand(xor(v, floor(v/2)), 15))
    slips:
      - answer: ones(v)
        belief: ones_are_the_score
        why: Tu as compté les sommets du camp 1. Le score compte les arêtes entre les deux camps.
        en:
          why: You counted the vertices on side 1. The score counts the edges between the two sides.
    explanation: Une arête est coupée chaque fois que deux bits voisins diffèrent. Dans `<<v:bits5>>`, le compte est de <<key>>.
    en:
      prompt: Five vertices form a line, 0–1–2–3–4, with its four edges. A shot of QAOA gives `<<v:bits5>>`, one bit for each vertex, in the order of the line. How many edges does this split cut?
      explanation: An edge is cut wherever two neighbouring bits differ. In `<<v:bits5>>`, the count is <<key>>.
  - id: no-mixer
    kind: choice
    prompt: Dans une couche de QAOA, tu superposes, tu marques, puis tu mesures sans avoir mélangé. Que vaut le score moyen ?
    options:
      - text: Celui du hasard, quel que soit γ
        right: true
        en:
          text: That of chance, whatever γ is
      - text: Plus que le hasard, si γ est bien choisi
        belief: phase_changes_probability
        why: Le marquage tourne les amplitudes sans changer leur taille.
        en:
          text: Above chance, if γ is well chosen
          why: Marking turns the amplitudes without changing their size.
      - text: Le maximum, car tout a été essayé
        belief: tries_every_answer
        why: Chaque répartition a reçu sa phase, mais la mesure en tire une seule, sans voir les phases.
        en:
          text: The maximum, as all were tried
          why: Every split has been given its phase, but the measurement draws just one, and is blind to phases.
    explanation: |
      Toutes les répartitions restent également probables : la moitié des arêtes sont coupées, en moyenne. Seul le mélange les fait interférer.
    en:
      prompt: In a layer of QAOA you superpose, you mark, then you measure without having mixed. What is the average score?
      explanation: All splits stay equally likely, so half the edges are cut, on average. Only mixing makes them interfere.
