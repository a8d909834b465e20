# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Quand les amplitudes s'annulent
new_gates: [z]
concept: |
  Lance une pièce, puis relance-la sans regarder : c'est toujours pile ou face. Si H était un simple lancer de pièce, elle donnerait 50/50 quel que soit l'état reçu. Est-ce le cas ?

  Essayons sur 0,8|0⟩ + 0,6|1⟩. H agit sur chaque terme :

  - le terme 0,8|0⟩ devient (0,8|0⟩ + 0,8|1⟩)/√2 ;
  - le terme 0,6|1⟩ devient (0,6|0⟩ − 0,6|1⟩)/√2.

  Deux chemins mènent à chaque résultat. Additionne-les. Pour |0⟩, ils se renforcent : (0,8 + 0,6)/√2, dont le carré fait 98 %. Pour |1⟩, ils s'annulent presque : (0,8 − 0,6)/√2, dont le carré fait 2 %. Nous voilà loin de 50/50 !

  C'est l'**interférence** : les amplitudes s'additionnent *avant* qu'on les élève au carré. Des probabilités, jamais négatives, ne pourraient pas s'annuler ainsi. Une superposition n'est donc pas une pièce dont on ignore le côté.

  Le calcul vaut pour tout état a|0⟩ + b|1⟩. Après H, l'amplitude de |0⟩ est **la somme** (a + b)/√2, et celle de |1⟩ **la différence** (a − b)/√2. Une [matrice](lesson:maths/3-1) résume cette règle, une ligne par résultat : $\frac{1}{\sqrt{2}}\begin{pmatrix}1 & 1 \\ 1 & -1\end{pmatrix}$. Que se passe-t-il quand a et b sont égales ? Ce sera ta prédiction pour l'exemple.

  Puisque le signe décide du résultat qui survit, il nous faut une porte pour le choisir. La porte **Z**, écrite `z`, laisse |0⟩ intact et change le signe de |1⟩ : a|0⟩ + b|1⟩ devient a|0⟩ − b|1⟩. Juste avant une mesure, Z ne change aucune probabilité. Avant une interférence, elle peut tout changer.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  h q[0];  // fr: |0⟩ devient |+⟩ // en: |0⟩ becomes |+⟩
  h q[0];  // fr: que devient |+⟩ ? // en: what becomes of |+⟩?
  c = measure q;
figure: interference
what_to_observe: |
  Lance l'exemple. Tu lis `0` dans 100 % des tirs. Les deux chemins vers |1⟩ se sont annulés : 1/2 − 1/2 = 0. La seconde porte n'ajoute pas du hasard au hasard, elle défait exactement la première.

  H ramène donc |+⟩ à |0⟩ et, par le même calcul, |−⟩ à |1⟩. On résume cela par **H·H = I**, où I, l'identité, est l'opération qui ne change rien.
explore: |
  Dans l'exemple, glisse `c = measure q;` entre les deux H. Le résultat final redevient 50/50 : la mesure a laissé |0⟩ ou |1⟩, et il ne reste plus deux chemins à faire interférer.
en:
  title: When amplitudes cancel
  concept: |
    Toss a coin, then toss it again without looking: it is still heads or tails. If H were just a coin toss, it would give 50/50 whatever state it was handed. Does it?

    Let us try 0.8|0⟩ + 0.6|1⟩. H acts on each term:

    - the term 0.8|0⟩ becomes (0.8|0⟩ + 0.8|1⟩)/√2;
    - the term 0.6|1⟩ becomes (0.6|0⟩ − 0.6|1⟩)/√2.

    Two paths lead to each result. Add them up. For |0⟩ they reinforce each other: (0.8 + 0.6)/√2, whose square is 98%. For |1⟩ they nearly cancel: (0.8 − 0.6)/√2, whose square is 2%. That is a long way from 50/50!

    This is **interference**: amplitudes add up *before* they are squared. Probabilities, which are never negative, could not cancel like that. So a superposition is not a coin whose face you happen not to know.

    The same working holds for any state a|0⟩ + b|1⟩. After H, the amplitude of |0⟩ is **the sum** (a + b)/√2, and that of |1⟩ is **the difference** (a − b)/√2. A [matrix](lesson:maths/3-1) sums up this rule, with a row for each result: $\frac{1}{\sqrt{2}}\begin{pmatrix}1 & 1 \\ 1 & -1\end{pmatrix}$. What happens when a and b are equal? That will be your prediction for the example.

    Since the sign decides which result survives, we need a gate to choose it. The **Z** gate, typed `z`, leaves |0⟩ alone and changes the sign of |1⟩: a|0⟩ + b|1⟩ becomes a|0⟩ − b|1⟩. Just before a measurement, Z changes no probability. Before an interference, it can change everything.
  what_to_observe: |
    Run the example. You read `0` in 100% of the shots. The two paths to |1⟩ have cancelled: 1/2 − 1/2 = 0. The second gate does not add randomness to randomness: it exactly undoes the first.

    So H takes |+⟩ back to |0⟩ and, by the same working, |−⟩ back to |1⟩. We sum this up as **H·H = I**, where I, the identity, is the operation that changes nothing.
  explore: |
    In the example, slip `c = measure q;` between the two H gates. The final result is 50/50 again: the measurement left |0⟩ or |1⟩, and there are no longer two paths to interfere.
promises:
  probabilities: {"0": 1}
exercises:
  - id: 3-1-a
    prompt: |
      Ta porte X est en panne ! Reconstruis-la avec les seules portes `h` et `z`, sur exactement un qubit : ton circuit doit transformer a|0⟩ + b|1⟩ en a|1⟩ + b|0⟩. Le circuit doit être juste quel que soit l'état de départ : n'y laisse aucune porte d'essai. N'utilise que des portes, sauf une mesure à la fin si tu le souhaites.
    hint: |
      Z n'échange pas |0⟩ et |1⟩. Y a-t-il deux autres états qu'elle échange ?
    hints:
      - |
        Tu dois échanger |0⟩ et |1⟩. Quels sont les deux états que Z sait échanger ?
      - |
        Suis ce trajet : |0⟩, puis |+⟩, puis |−⟩, puis |1⟩. Quelle porte fait chaque pas ?
      - |
        Il faut trois portes : reprends les deux H de l'exemple, et place un Z entre eux.
    starter: |
      qubit[1] q;
      bit[1] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[0];  // |0⟩ → |+⟩, |1⟩ → |−⟩
      z q[0];  // |+⟩ ↔ |−⟩
      h q[0];  // |−⟩ → |1⟩, |+⟩ → |0⟩
    explanation: |
      Le premier H mène de |0⟩ à |+⟩, Z en fait |−⟩, et le second H mène de |−⟩ à |1⟩. En partant de |1⟩, le trajet passe par |−⟩ puis |+⟩ et finit en |0⟩. Les deux états de base sont échangés sans aucun signe en plus : H·Z·H = X.
    why_it_works: |
      Tes H transforment un changement de signe en un basculement : les chemins qui ramenaient à l'état de base de départ s'annulent, et les autres se renforcent. Tu as construit X par interférence.
    en:
      prompt: |
        Your X gate is broken! Rebuild it from the gates `h` and `z` alone, on exactly one qubit: your circuit must turn a|0⟩ + b|1⟩ into a|1⟩ + b|0⟩. The circuit must be right whatever state it starts from: leave no test gates in it. Use gates only, apart from a measurement at the end if you wish.
      hint: |
        Z does not exchange |0⟩ and |1⟩. Are there two other states that it does exchange?
      hints:
        - |
          You have to exchange |0⟩ and |1⟩. Which two states can Z exchange?
        - |
          Follow this route: |0⟩, then |+⟩, then |−⟩, then |1⟩. Which gate takes each step?
        - |
          It takes three gates: keep the example's two H gates, and put a Z between them.
      explanation: |
        The first H leads from |0⟩ to |+⟩, Z makes that |−⟩, and the second H leads from |−⟩ to |1⟩. Starting from |1⟩, the route goes through |−⟩ and |+⟩ and ends at |0⟩. The two basis states are exchanged with no extra sign: H·Z·H = X.
      why_it_works: |
        Your H gates turn a change of sign into a flip: the paths that led back to the starting basis state cancel, and the others reinforce. You have built X out of interference.
    criteria:
      qubits: 1
      unitary: "x q[0];"
      rules: {allowed_gates: [h, z], measure_last: true, no_reset: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[1] q;
        z q[0];
        h q[0];
        z q[0];
        h q[0];
        z q[0];
    wrong_answers:
      - note: Z outside the two H.
        diagnosis: gate_order
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          z q[0];
          h q[0];
          h q[0];
      - note: The sign never becomes a reading.
        diagnosis: missing_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          h q[0];
          z q[0];
      - note: "Cheat: X itself."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[1] q;
          x q[0];
      - note: "Cheat: X under another name."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate flip a { x a; }
          qubit[1] q;
          flip q[0];
skills:
  - id: interference
    title: Additionner les amplitudes avant le carré
    en:
      title: Adding amplitudes before squaring
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Ce circuit applique H deux fois. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Pour |0⟩, les chemins s'ajoutent : 1/2 + 1/2 = 1. Pour |1⟩, ils s'annulent : 1/2 − 1/2 = 0.
    en:
      prompt: This circuit applies H twice. What is the probability of each result?
      explanation: "For |0⟩ the paths add up: 1/2 + 1/2 = 1. For |1⟩ they cancel: 1/2 − 1/2 = 0."
  - id: sum-and-difference
    kind: number
    quantity: probability
    draw:
      sizes: [{a: 3/5, b: 4/5}, {a: 1/√5, b: 2/√5}, {a: 2/√5, b: 1/√5}, {a: 3/√10, b: 1/√10}, {a: 1/√10, b: 3/√10}, {a: 3/√13, b: 2/√13}]
      u: [1, -1]
      read: [0, 1]
    let:
      psi: a |0> + u*b |1>
    key: entry(H psi, read)^2
    prompt: |
      Un qubit est dans l'état <<psi:ket>>. Tu appliques H, puis tu mesures. Quelle est la probabilité de lire `<<read>>` ?
    explanation: |
      H donne à |0⟩ la somme des amplitudes et à |1⟩ leur différence, divisées par √2. Pour |<<read>>⟩, cela fait <<entry(H psi, read)>>, de carré <<key>>.
    en:
      prompt: |
        A qubit is in the state <<psi:ket>>. You apply H, then measure. What is the probability of reading `<<read>>`?
      explanation: |
        H gives |0⟩ the sum of the amplitudes and |1⟩ their difference, each over √2. For |<<read>>⟩ that makes <<entry(H psi, read)>>, whose square is <<key>>.
    slips:
      - answer: 1/2
        belief: probabilities_add
        why: |
          Tu as additionné les probabilités des deux chemins. Additionne leurs amplitudes, puis élève au carré.
        en:
          why: You added the probabilities of the two paths. Add their amplitudes, then square.
  - id: coin-or-superposition
    kind: choice
    prompt: |
      Une machine fournit des qubits tous dans |+⟩. Une autre tire à pile ou face, puis fournit |0⟩ ou |1⟩. Avec beaucoup de qubits, comment les distinguer ?
    explanation: Après H, |+⟩ donne toujours 0, alors que |0⟩ et |1⟩ donnent chacun 50/50.
    en:
      prompt: |
        One machine supplies qubits that are all in |+⟩. Another tosses a coin, then supplies |0⟩ or |1⟩. With plenty of qubits, how can you tell the machines apart?
      explanation: After H, |+⟩ always reads 0, whereas |0⟩ and |1⟩ each give 50/50.
    options:
      - text: Appliquer H, puis mesurer
        en:
          text: Apply H, then measure
        right: true
      - text: Appliquer Z, puis mesurer
        why: Z change un signe, que le carré efface. Les deux machines donnent encore 50/50.
        en:
          text: Apply Z, then measure
          why: Z changes a sign, which squaring wipes out. Both machines still give 50/50.
        belief: sign_changes_probability
      - text: Mesurer, puis appliquer H
        why: "La mesure change |+⟩ en |0⟩ ou |1⟩, au hasard : la différence est déjà perdue."
        en:
          text: Measure, then apply H
          why: Measuring turns |+⟩ into |0⟩ or |1⟩ at random, so the difference is already lost.
        belief: measurement_is_passive
      - text: Aucun test ne le permet
        why: Dans |+⟩, deux amplitudes peuvent interférer. Un qubit dans |0⟩ ou dans |1⟩ n'en a qu'une.
        en:
          text: No test can do it
          why: In |+⟩, two amplitudes can interfere. A qubit in |0⟩ or in |1⟩ has only one.
        belief: superposition_is_mixture
