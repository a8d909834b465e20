# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: La parité dans la base X
concept: |
  La parité de la leçon précédente compare deux qubits dans la base Z : on la note **ZZ**. On peut aussi les comparer dans la base X : sont-ils tous deux |+⟩ ou tous deux |−⟩ (réponse 0), ou bien différents (réponse 1) ? C'est la parité **XX**.

  On peut même choisir une base par qubit. Prenons **ZX** : q[1] dans la base Z, q[0] dans la base X, où |+⟩ compte pour 0 et |−⟩ pour 1. Pour la mesurer, **défais, agis, refais** : ramène la base de q[0] sur |0⟩ et |1⟩, écris la parité ordinaire dans un auxiliaire, puis remets q[0] en place. Cette dernière étape compte, puisque l'état doit resservir.

  Et que répondent les états de Bell à XX ? Réécris-les avec |+⟩ et |−⟩ :

  - |Φ+⟩ = (|00⟩ + |11⟩)/√2 = (|++⟩ + |−−⟩)/√2 : les deux qubits sont pareils ;
  - |Φ−⟩ = (|00⟩ − |11⟩)/√2 = (|+−⟩ + |−+⟩)/√2 : ils sont différents.

  De même, |Ψ+⟩ répond 0 et |Ψ−⟩ répond 1. **Le signe d'un état de Bell est sa parité XX.**

  Voilà qui surprend. Un qubit seul ne peut pas avoir une réponse certaine à la fois dans la base Z et dans la base X. Un état de Bell, lui, a une réponse certaine à ZZ **et** à XX. Tu peux donc poser ces deux questions, dans n'importe quel ordre et aussi souvent que tu veux, sans jamais l'abîmer. Les codes correcteurs surveillent leurs qubits de cette façon. En mathématiques, les états de Bell sont des [vecteurs propres](lesson:maths/5-1) à la fois de Z ⊗ Z et de X ⊗ X.
example_circuit: |
  qubit[3] q;
  bit[1] c;

  // fr: La paire (|0-> + |1+>) / sqrt(2).
  // en: The pair (|0-> + |1+>) / sqrt(2).
  x q[0];
  h q[0];
  h q[1];
  cz q[0], q[1];

  // fr: Sa parité ZX, lue sur l'auxiliaire q[2].
  // en: Its ZX parity, read on the ancilla q[2].
  h q[0];
  cx q[0], q[2];
  cx q[1], q[2];
  h q[0];
  c[0] = measure q[2];
what_to_observe: |
  Lance l'exemple : `1` sort dans 100 % des tirs, car |0−⟩ compte pour 01 et |1+⟩ pour 10. Le vecteur d'état est (|100⟩ − |101⟩ + |110⟩ + |111⟩)/2 : l'auxiliaire, à gauche, vaut 1, et la paire n'a pas changé.
promises:
  probabilities: {"1": 1}
  state: {"100": 1, "101": -1, "110": 1, "111": 1}
explore: |
  Remplace les quatre premières portes par `h q[1];`, pour mesurer ZX sur |+⟩|0⟩. La réponse devient aléatoire. Dans quel état chaque réponse laisse-t-elle q[0] et q[1] ? Une mesure peut créer de l'intrication !
en:
  title: Parity in the X basis
  concept: |
    The parity of the last lesson compares two qubits in the Z basis: it is written **ZZ**. You can also compare them in the X basis: are they both |+⟩ or both |−⟩ (answer 0), or are they different (answer 1)? That is the **XX** parity.

    You can even choose a basis for each qubit. Take **ZX**: q[1] in the Z basis and q[0] in the X basis, where |+⟩ counts as 0 and |−⟩ as 1. To measure it, **undo, act, redo**: bring the basis of q[0] to |0⟩ and |1⟩, write the ordinary parity into an ancilla, then put q[0] back in place. That last step matters, since the state is to be used again.

    And what do the Bell states answer to XX? Rewrite them with |+⟩ and |−⟩:

    - |Φ+⟩ = (|00⟩ + |11⟩)/√2 = (|++⟩ + |−−⟩)/√2: the two qubits are alike;
    - |Φ−⟩ = (|00⟩ − |11⟩)/√2 = (|+−⟩ + |−+⟩)/√2: they are different.

    Likewise |Ψ+⟩ answers 0 and |Ψ−⟩ answers 1. **The sign of a Bell state is its XX parity.**

    That is a surprise. A single qubit cannot have a definite answer in both the Z basis and the X basis. But a Bell state has a definite answer to ZZ **and** to XX. So you can ask both questions, in either order and as often as you like, without ever damaging it. Error-correcting codes watch over their qubits in this way. In mathematics, the Bell states are [eigenvectors](lesson:maths/5-1) of both Z ⊗ Z and X ⊗ X.
  what_to_observe: |
    Run the example: `1` comes up in 100% of the shots, because |0−⟩ counts as 01 and |1+⟩ as 10. The state vector is (|100⟩ − |101⟩ + |110⟩ + |111⟩)/2: the ancilla, on the left, is 1, and the pair has not changed.
  explore: |
    Replace the first four gates with `h q[1];`, to measure ZX on |+⟩|0⟩. The answer becomes random. In what state does each answer leave q[0] and q[1]? A measurement can create entanglement!
exercises:
  - id: 2-5-a
    prompt: |
      La boîte noire `pair` prépare l'un des quatre états de Bell sur q[0] et q[1]. Identifie-le à coup sûr **sans le détruire** : à la fin, ces deux qubits doivent être dans le même état qu'après la boîte. Le signe va dans c[0] (à droite) et la parité ZZ dans c[1] :

      - `00` pour |Φ+⟩ = (|00⟩ + |11⟩)/√2 ;
      - `01` pour |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
      - `10` pour |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
      - `11` pour |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

      Utilise quatre qubits et deux bits. Seuls les qubits auxiliaires q[2] et q[3] peuvent être mesurés ou remis à zéro. Chaque bit reçoit, telle quelle, la mesure de son propre auxiliaire, auquel tu ne touches plus ensuite. Aucune porte ni mesure ne doit dépendre des résultats : il s'agit de garder la paire, pas d'en refaire une.

      Garde la définition de `pair` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: Deux questions, XX et ZZ, et un qubit auxiliaire pour chacune.
    hints:
      - Quelle parité sépare Φ de Ψ ? Laquelle sépare + de − ?
      - |
        Écris XX dans q[2] et ZZ dans q[3]. Les `cx` de ZZ doivent rester en dehors des deux couches de `h`.
      - |
        Pour XX, encadre de `h`, sur q[0] et sur q[1], un `cx` de chacun vers q[2]. Ajoute ensuite un `cx` de q[0] vers q[3] et un autre de q[1] vers q[3].
    starter: |
      gate pair a, b {
        x a;
        h a;
        cx a, b;
      }

      qubit[4] q;
      bit[2] c;

      pair q[0], q[1];

      ___ // fr: À toi. // en: Your turn.
      ___
      ___ c[0] = measure q[2];
      ___ c[1] = measure q[3];
    solution: |
      h q[0];
      h q[1];
      cx q[0], q[2];
      cx q[1], q[2];
      h q[0];
      h q[1];

      cx q[0], q[3];
      cx q[1], q[3];

      c[0] = measure q[2];
      c[1] = measure q[3];
    explanation: |
      Entre les deux couches de `h`, les `cx` écrivent la parité XX, donc le signe, dans q[2]. La seconde couche rétablit la paire. Les deux derniers `cx` écrivent la parité ZZ dans q[3]. Les deux réponses étant certaines, les mesures ne perturbent rien.
    why_it_works: |
      Tes deux bits donnent XX et ZZ, deux questions auxquelles chaque état de Bell a une réponse certaine. Si un `x` ou un `z` frappait l'un des qubits, l'une de ces réponses changerait : tu tiens déjà un détecteur d'erreurs.
    other_solutions:
      - |
        cx q[0], q[3];
        cx q[1], q[3];
        h q[0];
        h q[1];
        cx q[0], q[2];
        cx q[1], q[2];
        h q[0];
        h q[1];
        c[0] = measure q[2];
        c[1] = measure q[3];
      - |
        cx q[0], q[1];
        h q[0];
        cx q[0], q[2];
        cx q[1], q[3];
        h q[0];
        cx q[0], q[1];
        c[0] = measure q[2];
        c[1] = measure q[3];
      - |
        h q[2];
        cx q[2], q[0];
        cx q[2], q[1];
        h q[2];
        cx q[0], q[3];
        cx q[1], q[3];
        c[0] = measure q[2];
        c[1] = measure q[3];
    wrong_answers:
      - note: Only one qubit is brought back from the X basis.
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[3];
          cx q[1], q[3];
          h q[0];
          h q[1];
          cx q[0], q[2];
          cx q[1], q[2];
          h q[0];
          c[0] = measure q[2];
          c[1] = measure q[3];
      - note: The two parities land in each other's bits.
        diagnosis: bit_order
        circuit: |
          cx q[0], q[2];
          cx q[1], q[2];
          h q[0];
          h q[1];
          cx q[0], q[3];
          cx q[1], q[3];
          h q[0];
          h q[1];
          c[0] = measure q[2];
          c[1] = measure q[3];
      - note: 'Cheat: measure the pair itself, then make a new one.'
        diagnosis: rule
        circuit: |
          cx q[0], q[1];
          h q[0];
          c[0] = measure q[0];
          c[1] = measure q[1];
          h q[0];
          cx q[0], q[1];
      - note: "Cheat: swaps the pair out, measures it, and prepares a new one to match."
        diagnosis: early_measurement
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b { x a; h a; cx a, b; }

          qubit[4] q;
          bit[2] c;

          pair q[0], q[1];
          swap q[0], q[2];
          swap q[1], q[3];
          cx q[2], q[3];
          h q[2];
          c[0] = measure q[2];
          c[1] = measure q[3];
          if (c[0]) { x q[0]; }
          if (c[1]) { x q[1]; }
          h q[0];
          cx q[0], q[1];
    criteria:
      qubits: 4
      no_other_outcomes: true
      state:
        circuit: pair q[0], q[1];
        qubits: [0, 1]
      boxes:
        - name: pair
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      rules:
        direct_readout: true
        measured_qubits: [2, 3]
      cases:
        - bodies:
            pair: h a; cx a, b;
          distribution: {"00": 1}
        - bodies:
            pair: x a; h a; cx a, b;
          distribution: {"01": 1}
        - bodies:
            pair: x b; h a; cx a, b;
          distribution: {"10": 1}
        - bodies:
            pair: x a; x b; h a; cx a, b;
          distribution: {"11": 1}
    en:
      prompt: |
        The black box `pair` prepares one of the four Bell states on q[0] and q[1]. Identify it without fail and **without destroying it**: at the end, those two qubits must be in the same state as after the box. The sign goes into c[0] (on the right) and the ZZ parity into c[1]:

        - `00` for |Φ+⟩ = (|00⟩ + |11⟩)/√2;
        - `01` for |Φ−⟩ = (|00⟩ − |11⟩)/√2;
        - `10` for |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
        - `11` for |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

        Use four qubits and two bits. Only the ancillas q[2] and q[3] may be measured or reset. Each bit holds, as it is, the measurement of its own ancilla, which you then leave alone. No gate or measurement may depend on the results: the point is to keep the pair, not to make another.

        Keep the definition of `pair` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: Two questions, XX and ZZ, and one ancilla for each.
      hints:
        - Which parity separates Φ from Ψ? Which separates + from −?
        - |
          Write XX into q[2] and ZZ into q[3]. The `cx` gates for ZZ must stay outside the two layers of `h`.
        - |
          For XX, put `h` on both q[0] and q[1] before and after a `cx` from each to q[2]. Then add a `cx` from q[0] to q[3] and another from q[1] to q[3].
      explanation: |
        Between the two layers of `h`, the `cx` gates write the XX parity, and so the sign, into q[2]. The second layer restores the pair. The last two `cx` gates write the ZZ parity into q[3]. As both answers are certain, the measurements disturb nothing.
      why_it_works: |
        Your two bits give XX and ZZ, two questions to which each Bell state has a definite answer. If an `x` or a `z` struck one of the qubits, one of those answers would change: you already have an error detector.
skills:
  - id: parity-in-any-basis
    title: Mesurer une parité dans d'autres bases
    en:
      title: Measuring a parity in other bases
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Les quatre premières portes préparent (|0−⟩ + |1+⟩)/√2, et la suite mesure la parité ZX. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Le `h` sur `q[0]` change l'état en (|01⟩ + |10⟩)/√2. Les deux termes sont impairs : l'auxiliaire vaut toujours 1.
    en:
      prompt: The first four gates prepare (|0−⟩ + |1+⟩)/√2, and the rest measures the ZX parity. What is the probability of each result?
      explanation: The `h` on `q[0]` turns the state into (|01⟩ + |10⟩)/√2. Both terms are odd, so the ancilla is always 1.
  - id: xx-answer
    kind: number
    quantity: probability
    draw: {a: 1..3, b: [-2, -1, 1, 2], odd: [0, 1], read: [0, 1]}
    where: gcd(a, abs(b)) == 1
    let:
      psi: if(odd == 0, unit([a, 0, 0, b]), unit([0, a, b, 0]))
    key: (1 + (-1)^read * expect(kron(X, X), psi))/2
    prompt: Tu mesures la parité XX de <<psi:ket>>. Elle vaut 0 pour un état de Bell de signe plus, et 1 pour un état de signe moins. Avec quelle probabilité lis-tu `<<read>>` ?
    explanation: Appelle a et b les deux amplitudes. L'état contient l'état de Bell de signe plus avec l'amplitude (a + b)/√2, et celui de signe moins avec (a − b)/√2. Pour `<<read>>`, le carré vaut <<key>>.
    en:
      prompt: You measure the XX parity of <<psi:ket>>. It is 0 for a Bell state with a plus sign, and 1 for one with a minus sign. With what probability do you read `<<read>>`?
      explanation: Call the two amplitudes a and b. The state holds the Bell state with a plus sign with amplitude (a + b)/√2, and the one with a minus sign with (a − b)/√2. For `<<read>>`, the square is <<key>>.
  - id: ask-again
    kind: choice
    prompt: Sur |00⟩, tu mesures la parité XX et tu lis 1. Tu mesures ensuite la parité ZZ, puis de nouveau XX. Que donnent ces deux mesures ?
    explanation: |
      |00⟩ = (|Φ+⟩ + |Φ−⟩)/√2, et la réponse 1 ne laisse que |Φ−⟩. Cet état répond 0 à ZZ et 1 à XX, aussi souvent qu'on l'interroge.
    options:
      - text: 0, puis 1 à coup sûr
        right: true
        en:
          text: 0, then 1 for sure
      - text: 0, puis un bit au hasard
        belief: fresh_draw
        why: La première mesure a laissé un état de Bell, et ZZ ne le dérange pas.
        en:
          text: 0, then a random bit
          why: The first measurement left a Bell state, and ZZ does not disturb it.
      - text: Deux bits au hasard
        belief: parities_disturb_each_other
        why: Z et X se dérangent sur un qubit seul. Les parités ZZ et XX, elles, peuvent être certaines ensemble.
        en:
          text: Two random bits
          why: Z and X disturb each other on a single qubit. The parities ZZ and XX can both be definite.
    en:
      prompt: On |00⟩ you measure the XX parity and read 1. Then you measure the ZZ parity, and XX once more. What do these two measurements give?
      explanation: |
        |00⟩ = (|Φ+⟩ + |Φ−⟩)/√2, and the answer 1 leaves only |Φ−⟩. That state answers 0 to ZZ and 1 to XX, however often you ask.
