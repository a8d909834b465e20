# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Quand les amplitudes s'annulent
new_gates: [z]
concept: |
  Lance une pièce, puis relance-la sans regarder : c'est toujours du hasard. Applique H à |0⟩, puis encore H : tu lis 0 **à coup sûr**. Une superposition n'est donc pas une pièce dont on ignore le côté.

  Faisons le calcul. Après le premier H, l'état est (|0⟩ + |1⟩)/√2. Le second agit sur chaque terme, et 1/√2 × 1/√2 = 1/2 :

  - le terme |0⟩/√2 devient (|0⟩ + |1⟩)/2 ;
  - le terme |1⟩/√2 devient (|0⟩ − |1⟩)/2.

  Additionne. Pour |0⟩ : 1/2 + 1/2 = 1. Pour |1⟩ : 1/2 − 1/2 = 0. Deux chemins menaient à |1⟩, et ils se sont annulés ! C'est l'**interférence** : les amplitudes s'additionnent *avant* qu'on les élève au carré. Des probabilités, jamais négatives, ne pourraient pas s'annuler ainsi.

  Pars de |−⟩, et le même calcul fait disparaître |0⟩. H fonctionne donc dans les deux sens :

  - de |0⟩ à |+⟩, et de |+⟩ à |0⟩ ;
  - de |1⟩ à |−⟩, et de |−⟩ à |1⟩.

  On résume cela par **H·H = I**, où I, l'identité, est l'opération qui ne change rien.

  Puisque le signe décide du résultat qui survit, il nous faut une porte pour le choisir. La porte **Z**, écrite `z`, laisse |0⟩ intact et change le signe de |1⟩ : a|0⟩ + b|1⟩ devient a|0⟩ − b|1⟩. Elle échange donc |+⟩ et |−⟩. Juste avant une mesure, Z ne change aucune probabilité. Avant une interférence, elle peut tout changer.
example_circuit: |
  qubit[1] q;
  bit[1] c;

  h q[0];  // fr: |0⟩ devient |+⟩ // en: |0⟩ becomes |+⟩
  h q[0];  // fr: les deux contributions à |1⟩ s'annulent // en: the two contributions to |1⟩ cancel
  c = measure q;
figure: interference
what_to_observe: |
  Lance l'exemple. Tu lis `0` dans 100 % des tirs. Retire un H : le hasard revient. Remets-le : il disparaît. La seconde porte n'ajoute pas du hasard au hasard, elle défait exactement la première.
explore: |
  Dans l'exemple, glisse `c = measure q;` entre les deux H. Le résultat final redevient 50/50 : la mesure a laissé |0⟩ ou |1⟩, et il ne reste plus deux chemins à faire interférer.
en:
  title: When amplitudes cancel
  concept: |
    Toss a coin, then toss it again without looking: it is still random. Apply H to |0⟩, then H again: you read 0 **every time**. So a superposition is not a coin whose face you happen not to know.

    Let us work it out. After the first H, the state is (|0⟩ + |1⟩)/√2. The second acts on each term, and 1/√2 × 1/√2 = 1/2:

    - the term |0⟩/√2 becomes (|0⟩ + |1⟩)/2;
    - the term |1⟩/√2 becomes (|0⟩ − |1⟩)/2.

    Add them up. For |0⟩: 1/2 + 1/2 = 1. For |1⟩: 1/2 − 1/2 = 0. Two paths led to |1⟩, and they cancelled! This is **interference**: amplitudes add up *before* they are squared. Probabilities, which are never negative, could not cancel like that.

    Start from |−⟩, and the same working makes |0⟩ vanish. So H works in both directions:

    - from |0⟩ to |+⟩, and from |+⟩ to |0⟩;
    - from |1⟩ to |−⟩, and from |−⟩ to |1⟩.

    We sum this up as **H·H = I**, where I, the identity, is the operation that changes nothing.

    Since the sign decides which result survives, we need a gate to choose it. The **Z** gate, typed `z`, leaves |0⟩ alone and changes the sign of |1⟩: a|0⟩ + b|1⟩ becomes a|0⟩ − b|1⟩. So it exchanges |+⟩ and |−⟩. Just before a measurement, Z changes no probability. Before an interference, it can change everything.
  what_to_observe: |
    Run the example. You read `0` in 100% of the shots. Remove one H, and chance comes back. Put it back, and chance is gone. The second gate does not add randomness to randomness: it exactly undoes the first.
  explore: |
    In the example, slip `c = measure q;` between the two H gates. The final result is 50/50 again: the measurement left |0⟩ or |1⟩, and there are no longer two paths to interfere.
promises:
  probabilities: {"0": 1}
exercises:
  - id: 3-1-a
    prompt: |
      Ta porte X est en panne ! Reconstruis-la avec les seules portes `h` et `z`, sur exactement un qubit : ton circuit doit transformer a|0⟩ + b|1⟩ en a|1⟩ + b|0⟩. Le circuit doit être juste quel que soit l'état de départ : n'y laisse aucune porte d'essai. N'utilise que des portes, sauf une mesure à la fin si tu le souhaites.
    hint: |
      H mène de |0⟩ et |1⟩ à |+⟩ et |−⟩, et inversement. Z échange |+⟩ et |−⟩.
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
        H leads from |0⟩ and |1⟩ to |+⟩ and |−⟩, and back. Z exchanges |+⟩ and |−⟩.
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
