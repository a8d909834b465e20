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

  Chose remarquable, on passe de l'un à l'autre **en ne touchant qu'un seul qubit**. Calcule terme par terme, en ne regardant que le chiffre de ce qubit. Sur `q[0]`, celui de droite, et en omettant le √2 :

  - X fait basculer ce chiffre : |00⟩ + |11⟩ devient |01⟩ + |10⟩ ;
  - Z change le signe des termes où il vaut 1 : |00⟩ + |11⟩ devient |00⟩ − |11⟩.

  Une mesure directe répond à la première question. Pour la seconde, fais comme au module 3 : applique H, ici aux deux qubits, avant de mesurer. Avec |Φ+⟩, les chemins vers `01` et `10` s'annulent, et les bits restent égaux. Avec |Φ−⟩, ce sont les chemins vers `00` et `11` qui s'annulent.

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

    Remarkably, you can go from one to another **by touching only one qubit**. Work term by term, looking only at that qubit's digit. On `q[0]`, the right-hand one, and leaving out the √2:

    - X flips that digit: |00⟩ + |11⟩ becomes |01⟩ + |10⟩;
    - Z changes the sign of the terms where it is 1: |00⟩ + |11⟩ becomes |00⟩ − |11⟩.

    A direct measurement answers the first question. For the second, do as in module 3: apply H, here to both qubits, before measuring. With |Φ+⟩, the paths to `01` and `10` cancel, and the bits stay equal. With |Φ−⟩, it is the paths to `00` and `11` that cancel.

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
      Sur un seul qubit d'une paire de Bell, X échange bits égaux et bits opposés, et Z change le signe entre les termes.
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
        On one qubit of a Bell pair, X switches between equal and opposite bits, and Z changes the sign between the terms.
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
