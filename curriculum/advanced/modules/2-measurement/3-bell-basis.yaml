# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: La base de Bell
concept: |
  Pour deux qubits, une base compte quatre états. |00⟩, |01⟩, |10⟩ et |11⟩ en forment une. En voici une autre, dont tous les états sont intriqués, la **base de Bell** (Φ se lit « phi » et Ψ « psi ») :

  - |Φ+⟩ = (|00⟩ + |11⟩)/√2
  - |Φ−⟩ = (|00⟩ − |11⟩)/√2
  - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
  - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

  Deux renseignements suffisent à les identifier. La **parité** : les deux bits sont-ils égaux (Φ) ou différents (Ψ) ? Et le **signe** : plus ou moins ?

  Aucun des deux n'est inscrit dans un qubit pris seul : quelle que soit la base, celui-ci répond à pile ou face. Pour obtenir les deux renseignements d'un coup, il faut faire interagir les qubits avant de les lire. C'est une **mesure de Bell**.

  Commence par un cas plus facile. (|00⟩ + |10⟩)/√2 et (|00⟩ − |10⟩)/√2 ne diffèrent, eux aussi, que par un signe. Mais ils se factorisent en |+⟩|0⟩ et |−⟩|0⟩ : le signe est porté par q[1] tout seul, et une mesure de ce qubit dans la base X le révèle.

  Un état de Bell, lui, [ne se factorise pas](lesson:maths/4-4). Tout le travail est donc de se ramener au cas facile, où chaque qubit porte un renseignement et un seul, avec des portes qui conviennent aux quatre états à la fois. Pour essayer une porte, applique-la à chaque terme, puis regarde si le résultat se factorise.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  // fr: q[0] part de 1 : le signe sera moins.
  // en: q[0] starts at 1: the sign will be minus.
  x q[0];

  h q[0];
  cx q[0], q[1];
  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` et `11` sortent chacun environ 50 % du temps, exactement comme pour |Φ+⟩. Le vecteur d'état montre pourtant (|00⟩ − |11⟩)/√2 : cette mesure voit la parité, pas le signe.
promises:
  probabilities:
    "00": 0.5
    "11": 0.5
  state:
    "00": 1
    "11": -1
explore: |
  Prépare les quatre états de Bell et mesure chaque fois les deux qubits dans la base X. Lesquels donnent deux bits égaux ? Quel renseignement obtiens-tu, et lequel perds-tu ?
en:
  title: The Bell basis
  concept: |
    For two qubits, a basis has four states. |00⟩, |01⟩, |10⟩ and |11⟩ form one. Here is another, in which every state is entangled, the **Bell basis** (Φ is read "phi" and Ψ "psi"):

    - |Φ+⟩ = (|00⟩ + |11⟩)/√2
    - |Φ−⟩ = (|00⟩ − |11⟩)/√2
    - |Ψ+⟩ = (|01⟩ + |10⟩)/√2
    - |Ψ−⟩ = (|01⟩ − |10⟩)/√2

    Two facts are enough to identify them. The **parity**: are the two bits equal (Φ) or different (Ψ)? And the **sign**: plus or minus?

    Neither is written in one qubit taken alone: whatever the basis, that qubit answers like a tossed coin. To get both facts at once, you must make the qubits interact before you read them. This is a **Bell measurement**.

    Start with an easier case. (|00⟩ + |10⟩)/√2 and (|00⟩ − |10⟩)/√2 also differ by a sign alone. But they factor into |+⟩|0⟩ and |−⟩|0⟩: q[1] carries the sign by itself, and measuring that qubit in the X basis reveals it.

    A Bell state [does not factor](lesson:maths/4-4). So the whole job is to get back to the easy case, where each qubit carries just one fact, with gates that suit all four states at once. To try a gate, apply it to each term, then see whether the result factors.
  what_to_observe: |
    Run the example: `00` and `11` each come up about 50% of the time, exactly as for |Φ+⟩. Yet the state vector shows (|00⟩ − |11⟩)/√2: this measurement sees the parity, not the sign.
  explore: |
    Prepare the four Bell states and measure both qubits in the X basis each time. Which give two equal bits? Which fact do you get, and which do you lose?
exercises:
  - id: 2-3-a
    prompt: |
      La boîte noire `pair` prépare l'un des quatre états de Bell. Avec deux qubits et deux bits, identifie-le à coup sûr, le signe dans c[0] (à droite) et la parité dans c[1] :

      - `00` pour |Φ+⟩ = (|00⟩ + |11⟩)/√2 ;
      - `01` pour |Φ−⟩ = (|00⟩ − |11⟩)/√2 ;
      - `10` pour |Ψ+⟩ = (|01⟩ + |10⟩)/√2 ;
      - `11` pour |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

      Garde la définition de `pair` et son unique appel, sur q[0], q[1] dans cet ordre, avant toute autre opération sur ces qubits, sans modificateur ni `if` : le correcteur en remplace le contenu.
    hint: |
      Cherche d'abord à désintriquer la paire. Dans quelle base faut-il alors lire chaque qubit ?
    hints:
      - |
        Quel circuit transforme |00⟩, |01⟩, |10⟩ et |11⟩ en ces quatre états ? Quel est son inverse ?
      - "`h` et `cx` sont chacune leur propre inverse : seul l'ordre change."
      - |
        `cx q[0], q[1];` écrit la parité dans q[1] et laisse q[0] dans |+⟩ ou |−⟩. Il manque une porte avant de mesurer.
    starter: |
      gate pair a, b {
        x a;
        h a;
        cx a, b;
      }

      qubit[2] q;
      bit[2] c;

      pair q[0], q[1];

      ___ // fr: À toi. // en: Your turn.
      ___
      ___ c = measure q;
    solution: |
      cx q[0], q[1];
      h q[0];
      c = measure q;
    explanation: |
      Le `cx` défait l'intrication : q[1] vaut 0 si les bits étaient égaux, 1 sinon, et q[0] se retrouve dans |+⟩ ou |−⟩ selon le signe. `h` change ce signe en bit. La mesure lit alors le signe dans c[0] et la parité dans c[1].
    why_it_works: |
      Les quatre états de Bell sont orthogonaux : un circuit peut donc les envoyer sur quatre résultats distincts. Le tien fait agir les deux qubits ensemble, et révèle ainsi deux bits qu'aucun ne portait seul.
    other_solutions:
      - |
        cx q[1], q[0];
        h q[1];
        c[0] = measure q[1];
        c[1] = measure q[0];
    wrong_answers:
      - note: The preparation is repeated, not undone.
        diagnosis: gate_order
        circuit: |
          h q[0];
          cx q[0], q[1];
          c = measure q;
      - note: The sign and the parity land in each other's bits.
        diagnosis: bit_order
        circuit: |
          cx q[1], q[0];
          h q[1];
          c = measure q;
      - note: 'Cheat: skip the box and write in the answer for the visible one.'
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate pair a, b {
            x a;
            h a;
            cx a, b;
          }

          qubit[2] q;
          bit[2] c;

          x q[0];
          c = measure q;
    criteria:
      qubits: 2
      boxes:
        - name: pair
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies:
            pair: h a; cx a, b;
          accepted_outcomes: {bitstrings: ["00"]}
        - bodies:
            pair: x a; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["01"]}
        - bodies:
            pair: x b; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["10"]}
        - bodies:
            pair: x a; x b; h a; cx a, b;
          accepted_outcomes: {bitstrings: ["11"]}
    en:
      prompt: |
        The black box `pair` prepares one of the four Bell states. With two qubits and two bits, identify it without fail, with the sign in c[0] (on the right) and the parity in c[1]:

        - `00` for |Φ+⟩ = (|00⟩ + |11⟩)/√2;
        - `01` for |Φ−⟩ = (|00⟩ − |11⟩)/√2;
        - `10` for |Ψ+⟩ = (|01⟩ + |10⟩)/√2;
        - `11` for |Ψ−⟩ = (|01⟩ − |10⟩)/√2.

        Keep the definition of `pair` and its single call, on q[0], q[1] in that order, before any other operation on those qubits, with no modifier and no `if`: the grader replaces its body.
      hint: |
        First look for a way to disentangle the pair. In which basis must each qubit then be read?
      hints:
        - |
          Which circuit turns |00⟩, |01⟩, |10⟩ and |11⟩ into these four states? What is its inverse?
        - '`h` and `cx` are each their own inverse: only the order changes.'
        - |
          `cx q[0], q[1];` writes the parity into q[1] and leaves q[0] in |+⟩ or |−⟩. One more gate is needed before measuring.
      explanation: |
        The `cx` undoes the entanglement: q[1] is 0 if the bits were equal and 1 otherwise, and q[0] ends up in |+⟩ or |−⟩ according to the sign. `h` turns that sign into a bit. The measurement then reads the sign into c[0] and the parity into c[1].
      why_it_works: |
        The four Bell states are orthogonal, so a circuit can send them to four distinct results. Yours makes the two qubits act together, and so reveals two bits that neither carried alone.
skills:
  - id: bell-basis
    title: Reconnaître la parité et le signe d'un état de Bell
    en:
      title: Recognising the parity and sign of a Bell state
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Dans quel état sont les deux qubits juste avant la mesure ?
    explanation: |
      `x` puis `h` mettent `q[0]` dans |−⟩. Le `cx` change ensuite |01⟩ en |11⟩, sans toucher à son signe : c'est |Φ−⟩ = <<key:ket>>.
    en:
      prompt: What state are the two qubits in just before the measurement?
      explanation: |
        `x` then `h` put `q[0]` in |−⟩. The `cx` then turns |01⟩ into |11⟩ and keeps its sign: this is |Φ−⟩ = <<key:ket>>.
  - id: overlap
    kind: number
    quantity: probability
    draw:
      a: 1..3
      b: [-2, -1, 1, 2]
      target: [{name: Φ+, u: 1, v: 1}, {name: Φ−, u: 1, v: -1}]
    where: gcd(a, abs(b)) == 1
    let:
      psi: unit([a, 0, 0, b])
      bell: unit([u, 0, 0, v])
    key: abs(inner(bell, psi))^2
    prompt: Tu fais une mesure de Bell sur <<psi:ket>>. Avec quelle probabilité trouves-tu |<<name>>⟩ = <<bell:ket>> ?
    explanation: |
      Multiplie terme à terme les amplitudes des deux états, puis additionne : le produit scalaire vaut <<inner(bell, psi)>>. La probabilité est son carré, <<key>>.
    slips:
      - answer: 1/4
        belief: always_random
        why: "Les quatre réponses n'ont pas les mêmes chances : ici les bits sont égaux, ce qui exclut déjà les deux états Ψ."
        en:
          why: "The four answers are not equally likely: the bits are equal here, which already rules out both Ψ states."
    en:
      prompt: You make a Bell measurement on <<psi:ket>>. With what probability do you find |<<name>>⟩ = <<bell:ket>>?
      explanation: |
        Multiply the two states' amplitudes term by term, then add: the inner product is <<inner(bell, psi)>>. The probability is its square, <<key>>.
  - id: read-as-they-are
    kind: choice
    prompt: Une paire est dans l'un des quatre états de Bell. Tu mesures ses deux qubits sans aucune porte, et tu lis `10`. Que sais-tu de l'état qu'elle avait ?
    explanation: |
      Des bits différents révèlent la parité : c'était un état Ψ. Mais |Ψ+⟩ et |Ψ−⟩ donnent tous deux `10` une fois sur deux.
    options:
      - text: C'était |Ψ+⟩ ou |Ψ−⟩
        right: true
        en:
          text: It was |Ψ+⟩ or |Ψ−⟩
      - text: C'était forcément |Ψ+⟩
        belief: one_shot_reveals
        why: "Le signe disparaît dans le carré : |Ψ−⟩ donne `10` tout aussi souvent."
        en:
          text: It must have been |Ψ+⟩
          why: "The sign vanishes on squaring: |Ψ−⟩ gives `10` just as often."
      - text: Les quatre restent possibles
        belief: always_random
        why: "Chaque bit est aléatoire, mais pas leur comparaison : un état Φ ne donne jamais `10`."
        en:
          text: All four are still possible
          why: "Each bit is random, but how they compare is not: a Φ state never gives `10`."
    en:
      prompt: A pair is in one of the four Bell states. You measure both qubits with no gate at all, and read `10`. What do you know of the state that it was in?
      explanation: |
        Different bits reveal the parity: it was a Ψ state. But |Ψ+⟩ and |Ψ−⟩ both give `10` half the time.
