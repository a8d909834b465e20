# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Les quatre états de Bell
concept: |
  Glisse dans deux enveloppes le même chiffre, tiré à pile ou face. En les ouvrant, tu trouveras `00` ou `11`, comme avec une paire de Bell. Qu'est-ce que l'intrication a de plus ? Des amplitudes, donc une phase relative et des interférences.

  Il existe en fait **quatre états de Bell**, notés avec les lettres grecques phi et psi :

  - |Φ+⟩ = (|00⟩ + |11⟩)/√2, celui que tu connais ;
  - |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
  - |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
  - |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

  Deux questions suffisent à les distinguer : les bits sont-ils égaux ou opposés ? Le signe est-il plus ou moins ?

  Chose remarquable, on passe de l'un à l'autre **en ne touchant qu'un seul qubit**. Calcule terme par terme, en ne regardant que le chiffre de ce qubit. Par exemple, Z sur `q[0]` change le signe des termes dont le chiffre de droite vaut 1 : |Φ+⟩ devient |Φ−⟩. À toi de trouver les autres passages.

  Une mesure directe répond à la première question. Pour la seconde, fais comme au module 3 : applique H, ici aux deux qubits, avant de mesurer. Avec |Φ+⟩, les chemins vers `01` et `10` s'annulent, et les bits restent égaux. Pour le voir, développe sans les facteurs : |00⟩ devient |00⟩ + |01⟩ + |10⟩ + |11⟩, et |11⟩ devient |00⟩ − |01⟩ − |10⟩ + |11⟩. Et si l'on soustrait ces deux sommes au lieu de les ajouter ?

  Voilà la différence avec nos enveloppes. Si les qubits étaient simplement dans |00⟩ ou dans |11⟩ sans qu'on sache lequel, ces deux H donneraient les quatre résultats, au hasard. Le signe appartient à la paire : aucun qubit, examiné seul, ne peut le révéler.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q[0];
  cx q[0], q[1];  // (|00⟩ + |11⟩)/√2
  z q[0];         // (|00⟩ − |11⟩)/√2
  h q;            // fr: rend le signe visible // en: makes the sign visible
  c = measure q;
what_to_observe: |
  Lance l'exemple. Il prépare |Φ−⟩, puis applique H aux deux qubits : `01` et `10` sortent chacun dans environ 50 % des tirs. Retire la ligne `z` et relance : tu ne lis plus que `00` et `11`. Un signe invisible a renversé la corrélation.
explore: |
  Prépare |Ψ−⟩, applique la même rotation aux deux qubits, par exemple `ry(0.7) q;`, puis mesure-les. Change l'angle autant que tu veux : arrives-tu à leur faire donner le même résultat ?
en:
  title: The four Bell states
  concept: |
    Toss a coin and slip the same digit into two envelopes. On opening them you will find `00` or `11`, just as with a Bell pair. What more does entanglement have? Amplitudes, and therefore a relative phase and interference.

    There are in fact **four Bell states**, named with the Greek letters phi and psi:

    - |Φ+⟩ = (|00⟩ + |11⟩)/√2, the one you know;
    - |Φ−⟩ = (|00⟩ − |11⟩)/√2;
    - |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
    - |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

    Two questions are enough to tell them apart: are the bits equal or opposite? Is the sign plus or minus?

    Remarkably, you can go from one to another **by touching only one qubit**. Work term by term, looking only at that qubit's digit. For example, Z on `q[0]` changes the sign of the terms whose right-hand digit is 1, so |Φ+⟩ becomes |Φ−⟩. The other moves are for you to find.

    A direct measurement answers the first question. For the second, do as in module 3: apply H, here to both qubits, before measuring. With |Φ+⟩, the paths to `01` and `10` cancel, and the bits stay equal. To see it, expand without the factors: |00⟩ becomes |00⟩ + |01⟩ + |10⟩ + |11⟩, and |11⟩ becomes |00⟩ − |01⟩ − |10⟩ + |11⟩. What if you subtract those two sums instead of adding them?

    That is the difference from our envelopes. If the qubits were simply in |00⟩ or in |11⟩ without our knowing which, those two H gates would give all four results, at random. The sign belongs to the pair: neither qubit, examined alone, can reveal it.
  what_to_observe: |
    Run the example. It prepares |Φ−⟩, then applies H to both qubits: `01` and `10` each come up in about 50% of the shots. Remove the `z` line and run it again: now you read only `00` and `11`. An invisible sign has reversed the correlation.
  explore: |
    Prepare |Ψ−⟩, apply the same rotation to both qubits, for example `ry(0.7) q;`, then measure them. Change the angle as much as you like: can you make them give the same result?
promises:
  probabilities: {"01": 0.5, "10": 0.5}
exercises:
  - id: 4-2-a
    prompt: |
      Prépare l'état de Bell |Ψ−⟩ = (|01⟩ − |10⟩)/√2, avec exactement deux qubits. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Compare l'état demandé à |Φ+⟩ : les bits sont-ils toujours égaux ? Le signe est-il le même ?
    hints:
      - |
        Compare l'état demandé à (|00⟩ + |11⟩)/√2. Quelles sont les deux différences ?
      - |
        Fabrique la paire habituelle, puis règle une différence à la fois : une porte pour le signe, une autre pour rendre les bits opposés.
      - |
        Après le H et la CNOT, applique Z puis X à `q[0]`.
    starter: |
      qubit[2] q;
      bit[2] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[0];
      cx q[0], q[1];  // (|00⟩ + |11⟩)/√2
      z q[0];         // (|00⟩ − |11⟩)/√2
      x q[0];         // (|01⟩ − |10⟩)/√2
    explanation: |
      H et CNOT préparent (|00⟩ + |11⟩)/√2. `z q[0];` change le signe du terme où `q[0]` vaut 1 : (|00⟩ − |11⟩)/√2. `x q[0];` fait basculer le chiffre de droite : (|01⟩ − |10⟩)/√2. Avec X avant Z, tous les signes seraient inversés : c'est le même état, à une phase globale près.
    why_it_works: |
      Tes deux qubits donnent toujours des résultats opposés, et les deux termes ont des signes contraires. Cet état, appelé singulet, reste le même si l'on applique une même porte à chacun des deux qubits.
    en:
      prompt: |
        Prepare the Bell state |Ψ−⟩ = (|01⟩ − |10⟩)/√2, with exactly two qubits. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Compare the state that you want with |Φ+⟩: are the bits still equal? Is the sign the same?
      hints:
        - |
          Compare the state you want with (|00⟩ + |11⟩)/√2. What are the two differences?
        - |
          Make the usual pair, then deal with one difference at a time: one gate for the sign, another to make the bits opposite.
        - |
          After the H and the CNOT, apply Z then X to `q[0]`.
      explanation: |
        H and CNOT prepare (|00⟩ + |11⟩)/√2. `z q[0];` changes the sign of the term where `q[0]` is 1: (|00⟩ − |11⟩)/√2. `x q[0];` flips the right-hand digit: (|01⟩ − |10⟩)/√2. With X before Z, every sign would be reversed: the same state, up to a global phase.
      why_it_works: |
        Your two qubits always give opposite results, and the two terms have opposite signs. This state, called the singlet, stays the same if you apply one and the same gate to each of the two qubits.
    criteria:
      qubits: 2
      statevector_check: {"01": 1, "10": -1}
      rules: {measure_last: true}
    other_solutions:
      - |
        x q;
        h q[0];
        cx q[0], q[1];
    wrong_answers:
      - note: The sign, but equal bits.
        diagnosis: missing_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          h q[0];
          cx q[0], q[1];
          z q[0];
      - note: Control and target exchanged.
        diagnosis: control_target
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          x q;
          h q[0];
          cx q[1], q[0];
      - note: "Cheat: the same counts, with a plus sign."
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
          qubit[2] q;
          x q[1];
          h q[0];
          cx q[0], q[1];
skills:
  - id: bell-states
    title: Calculer avec les états de Bell
    en:
      title: Working with Bell states
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      Ce circuit prépare (|00⟩ − |11⟩)/√2, puis applique H aux deux qubits. Quelle est la probabilité de chaque résultat ?
    explanation: Le signe moins annule les chemins vers `00` et `11`. Il reste <<state:ket>>.
    en:
      prompt: |
        This circuit prepares (|00⟩ − |11⟩)/√2, then applies H to both qubits. What is the probability of each result?
      explanation: The minus sign cancels the paths to `00` and `11`. What is left is <<state:ket>>.
  - id: touch-one-qubit
    kind: state
    draw:
      terms: [{u: "00", v: "11"}, {u: "01", v: "10"}]
      sign: [1, -1]
      g: [z, s, h]
      k: [0, 1]
    let:
      psi: (|<<u>>⟩ + sign |<<v>>⟩)/√2
      after: if(k == 0, kron(I, g), kron(g, I)) psi
    where: abs(inner(after, (|01> - |10>)/√2)) < 0.9
    key: after
    prompt: |
      Une paire est dans l'état <<psi:ket>>. Tu appliques <<g:upper>> à `q[<<k>>]` seulement. Quel état obtiens-tu ?
    explanation: |
      Dans chaque terme, applique la porte au chiffre de `q[<<k>>]` et recopie l'autre ; `q[0]` est à droite. Tu obtiens <<key>>.
    en:
      prompt: |
        A pair is in the state <<psi:ket>>. You apply <<g:upper>> to `q[<<k>>]` alone. What state do you get?
      explanation: |
        In each term, apply the gate to the digit of `q[<<k>>]` and copy the other; `q[0]` is on the right. You get <<key>>.
  - id: no-message
    kind: choice
    prompt: |
      Alice et Bob, loin l'un de l'autre, partagent (|00⟩ + |11⟩)/√2. Alice applique Z à son qubit, sans le dire. Comment Bob peut-il s'en apercevoir avec son seul qubit ?
    explanation: |
      Quoi qu'il fasse, Bob lit 50/50, avec ou sans le Z. Le signe n'apparaît qu'en comparant ses résultats à ceux d'Alice.
    en:
      prompt: |
        Alice and Bob, far apart, share (|00⟩ + |11⟩)/√2. Alice applies Z to her qubit, and says nothing. How can Bob find out, with his qubit alone?
      explanation: |
        Whatever he does, Bob reads 50/50, with or without the Z. The sign shows only when his results are compared with Alice's.
    options:
      - text: Il n'a aucun moyen de le savoir
        en:
          text: He has no way of knowing
        right: true
      - text: En appliquant H avant de mesurer
        why: |
          Cela marche pour un qubit qui a son propre état. Ici, le signe appartient à la paire, et Bob lit encore 50/50.
        en:
          text: By applying H, then measuring
          why: |
            That works for a qubit with a state of its own. Here the sign belongs to the pair, and Bob still reads 50/50.
        belief: entanglement_signals
      - text: En mesurant son qubit deux fois
        why: La première mesure donne 50/50, et la seconde ne fait que répéter son résultat.
        en:
          text: By measuring his qubit twice
          why: The first measurement gives 50/50, and the second merely repeats its result.
        belief: fresh_draw
