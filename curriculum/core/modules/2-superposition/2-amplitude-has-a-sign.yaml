# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Une amplitude a un signe
concept: |
  Une probabilité n'est jamais négative. Une amplitude, si ! Tu le découvres en appliquant H à |1⟩ plutôt qu'à |0⟩ :

  - H transforme |0⟩ en |+⟩ = (|0⟩ + |1⟩)/√2 ;
  - H transforme |1⟩ en |−⟩ = (|0⟩ − |1⟩)/√2.

  Dans ce nouvel état, « ket moins », l'amplitude de |1⟩ vaut −1/√2. Son carré fait toujours 1/2. Mesurés tels quels, |+⟩ et |−⟩ donnent donc la même distribution, 50/50, même après un million de tirs. Ce sont pourtant deux états différents : H garde dans ce signe la trace du point de départ.

  Comment voir le signe, alors ? Une vraie machine ne montre que des résultats de mesure. Mais tes circuits tournent sur un **simulateur**, un programme qui calcule les amplitudes. Il peut t'en donner la liste juste avant la mesure finale : c'est le **vecteur d'état** ([pour aller plus loin](lesson:maths/2-1)). Celui de |+⟩ contient 0,707 et 0,707 ; celui de |−⟩ contient 0,707 et −0,707. Si chaque amplitude s'affiche comme une paire de nombres, ne regarde pour l'instant que le premier.

  Tu peux aussi calculer à la main, avec une seule règle : **une porte agit sur chaque terme séparément, et chaque terme garde son amplitude en facteur**. Par exemple, X échange |0⟩ et |1⟩, donc transforme 0,6|0⟩ − 0,8|1⟩ en 0,6|1⟩ − 0,8|0⟩. Le signe moins a voyagé avec son terme.

  Une précision : changer le signe de *toutes* les amplitudes ne change rien à l'état. Seul compte le fait que les deux signes soient identiques, comme dans |+⟩, ou opposés, comme dans |−⟩.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  h q[0];  // fr: |0⟩ devient |+⟩ // en: |0⟩ becomes |+⟩
  x q[0];  // fr: que devient |+⟩ ? // en: what becomes of |+⟩?
  c = measure q;
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Les deux amplitudes valent 0,707, toutes deux positives, et chaque résultat sort dans environ 50 % des tirs. X a échangé deux amplitudes égales : l'état est toujours |+⟩. Placé après H, X ne crée donc aucun signe moins.
explore: |
  Prépare |−⟩, puis ajoute un X. Calcule le vecteur d'état à la main avant de le demander. Les deux signes ont changé : est-ce un nouvel état ?
en:
  title: An amplitude has a sign
  concept: |
    A probability is never negative. An amplitude can be! You find this out by applying H to |1⟩ instead of |0⟩:

    - H turns |0⟩ into |+⟩ = (|0⟩ + |1⟩)/√2;
    - H turns |1⟩ into |−⟩ = (|0⟩ − |1⟩)/√2.

    In this new state, "ket minus", the amplitude of |1⟩ is −1/√2. Its square is still 1/2. Measured as they are, |+⟩ and |−⟩ therefore give the same 50/50 distribution, even after a million shots. Yet they are two different states: in that sign, H keeps a trace of where the qubit started.

    How can you see the sign, then? A real machine shows only measurement results. But your circuits run on a **simulator**, a program that works out the amplitudes. It can list them for you just before the final measurement: that list is the **state vector** ([more on this](lesson:maths/2-1)). For |+⟩ it holds 0.707 and 0.707; for |−⟩ it holds 0.707 and −0.707. If each amplitude is shown as a pair of numbers, look only at the first for now.

    You can also calculate by hand, with a single rule: **a gate acts on each term separately, and each term keeps its amplitude as a factor**. For example, X exchanges |0⟩ and |1⟩, so it turns 0.6|0⟩ − 0.8|1⟩ into 0.6|1⟩ − 0.8|0⟩. The minus sign has travelled with its term.

    One more point: changing the sign of *all* the amplitudes does not change the state. All that matters is whether the two signs are the same, as in |+⟩, or opposite, as in |−⟩.
  what_to_observe: |
    Run the example and ask for the state vector. Both amplitudes are 0.707, both positive, and each result comes up in about 50% of the shots. X has exchanged two equal amplitudes, so the state is still |+⟩. Placed after H, X creates no minus sign.
  explore: |
    Prepare |−⟩, then add an X. Work out the state vector by hand before you ask for it. Both signs have changed: is this a new state?
promises:
  probabilities: {"0": 0.5, "1": 0.5}
  state: {"0": 1, "1": 1}
exercises:
  - id: 2-2-a
    prompt: |
      Prépare l'état |−⟩ = (|0⟩ − |1⟩)/√2, avec exactement un qubit. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.
    hint: |
      Ce que produit H dépend de l'état qu'elle reçoit.
    hints:
      - |
        De quel état faut-il partir pour que H donne |−⟩ ?
      - |
        H transforme |1⟩ en |−⟩. Mais ton qubit démarre dans |0⟩ : il y a une étape à faire avant H.
      - |
        Reprends les deux portes de l'exemple, dans l'autre ordre : d'abord X, puis H.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      x q[0];  // |1⟩
      h q[0];  // |−⟩
    explanation: |
      `x q[0];` mène de |0⟩ à |1⟩, puis `h q[0];` mène de |1⟩ à |−⟩. Dans l'ordre inverse, H donnerait |+⟩, que X laisse inchangé. Les comptages seraient les mêmes, mais pas l'état : l'ordre des portes compte.
    why_it_works: |
      Tes deux amplitudes ont la même taille et des signes opposés : c'est |−⟩. Les comptages seuls ne le distingueraient pas de |+⟩.
    en:
      prompt: |
        Prepare the state |−⟩ = (|0⟩ − |1⟩)/√2, with exactly one qubit. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.
      hint: |
        What H produces depends on the state that it is given.
      hints:
        - |
          Which state must you start from for H to give |−⟩?
        - |
          H turns |1⟩ into |−⟩. But your qubit starts in |0⟩, so there is a step to take before H.
        - |
          Use the example's two gates in the other order: first X, then H.
      explanation: |
        `x q[0];` leads from |0⟩ to |1⟩, then `h q[0];` leads from |1⟩ to |−⟩. In the other order, H would give |+⟩, which X leaves unchanged. The counts would be the same, but not the state: the order of gates matters.
      why_it_works: |
        Your two amplitudes have the same size and opposite signs: that is |−⟩. Counts alone would not tell it from |+⟩.
    criteria:
      qubits: 1
      statevector_check: {"0": 1, "1": -1}
      rules: {measure_last: true}
    other_solutions:
      - |
        h q[0];
        z q[0];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[1] q;
        ry(-pi/2) q[0];
    wrong_answers:
      - note: X leaves the plus state as it is.
        diagnosis: gate_order
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          h q[0];
          x q[0];
      - note: Stops at 1.
        diagnosis: missing_gate
        circuit: |
          x q[0];
      - note: "Cheat: the same counts, with the wrong sign."
        diagnosis: relative_phase
        misconception: sign-cannot-matter
        message: |
          Tu obtiens les bons comptages, mais pas le bon état. Le signe d'une amplitude fait partie de l'état, même si une mesure directe ne le voit pas.
        en:
          message: |
            You get the right counts, but not the right state. The sign of an amplitude is part of the state, even though a direct measurement cannot see it.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          h q[0];
skills:
  - id: signed-amplitudes
    title: Suivre un signe, terme par terme
    en:
      title: Following a sign, term by term
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel est l'état du qubit juste avant la mesure ?
    explanation: |
      H donne (|0⟩ + |1⟩)/√2. X échange les deux termes, qui ont la même amplitude : l'état reste |+⟩.
    en:
      prompt: What is the qubit's state just before the measurement?
      explanation: |
        H gives (|0⟩ + |1⟩)/√2. X exchanges the two terms, which have the same amplitude, so the state is still |+⟩.
    slips:
      - answer: "|->"
        belief: x_changes_sign
        why: X échange |0⟩ et |1⟩, mais ne crée aucun signe moins.
        en:
          why: X exchanges |0⟩ and |1⟩, but it creates no minus sign.
  - id: flip-the-terms
    kind: state
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 4/5, b: 3/5}, {a: 5/13, b: 12/13}, {a: 12/13, b: 5/13}, {a: 8/17, b: 15/17}, {a: 24/25, b: 7/25}, {a: 1/2, b: √3/2}]
      signs: [{u: 1, v: -1}, {u: -1, v: 1}, {u: 1, v: 1}]
    let:
      psi: u*a |0> + v*b |1>
    key: X psi
    prompt: Un qubit est dans l'état <<psi:ket>>. Tu lui appliques X. Quel est son nouvel état ?
    explanation: "X échange |0⟩ et |1⟩, et chaque amplitude suit son terme, signe compris : <<key>>."
    en:
      prompt: A qubit is in the state <<psi:ket>>. You apply X to it. What is its new state?
      explanation: "X exchanges |0⟩ and |1⟩, and each amplitude follows its term, sign and all: <<key>>."
  - id: same-state
    kind: choice
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 12/13, b: 5/13}, {a: 8/17, b: 15/17}]
      signs: [{u: -1, v: -1}, {u: 1, v: -1}, {u: -1, v: 1}]
      swapped: [0, 1]
    where: swapped == 0 or u == 1
    let:
      first: a |0> + b |1>
      second: u*if(swapped, b, a) |0> + v*if(swapped, a, b) |1>
    prompt: Compare <<first:ket>> et <<second:ket>>. Que peux-tu en dire ?
    explanation: |
      Les carrés des amplitudes donnent les probabilités. Changer tous les signes laisse le même état ; n'en changer qu'un en donne un autre.
    en:
      prompt: Compare <<first:ket>> with <<second:ket>>. What can you say?
      explanation: |
        The squares of the amplitudes give the probabilities. Changing every sign leaves the same state; changing just one gives another.
    options:
      - text: Même état, et donc mêmes probabilités
        why: Pour garder le même état, il faut changer tous les signes à la fois, et rien d'autre.
        en:
          text: The same state, and the same probabilities
          why: To keep the same state you must change all the signs at once, and nothing else.
        right: u == v
        belief: sign_is_irrelevant
      - text: États différents, mêmes probabilités
        why: Il faudrait qu'un seul signe ait changé, et que chaque amplitude garde sa taille.
        en:
          text: Different states, the same probabilities
          why: That would need just one sign to change, and each amplitude to keep its size.
        right: u != v and swapped == 0
        belief: global_phase_is_visible
      - text: États et probabilités différents
        why: "Élève chaque amplitude au carré : le signe disparaît."
        en:
          text: Different states and probabilities
          why: Square each amplitude, and the sign disappears.
        right: swapped == 1
        belief: amplitude_as_probability
