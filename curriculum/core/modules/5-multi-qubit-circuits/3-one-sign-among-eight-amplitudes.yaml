# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Un signe parmi huit amplitudes
concept: |
  Applique H à trois qubits dans |000⟩ : chaque porte double le nombre de termes, et tu obtiens la **superposition uniforme**. Les huit amplitudes du vecteur d'état valent toutes 1/√8, soit environ 0,354. C'est le point de départ de nombreux algorithmes, qui y inscrivent ensuite de l'information sous forme de signes.

  Comment changer le signe d'une seule amplitude ? Chaque contrôle ajouté réduit de moitié le nombre de termes touchés :

  - `z q[0];` change le signe des quatre termes où `q[0]` vaut 1 ;
  - `cz q[0], q[1];` celui des deux termes |011⟩ et |111⟩ ;
  - un Z à deux contrôles, appelé **CCZ**, celui du seul terme |111⟩.

  CCZ ne figure pas parmi les portes usuelles, mais OpenQASM sait ajouter des contrôles à n'importe quelle porte, grâce à un préfixe appelé **modificateur**. `ctrl @ z` est un Z à un contrôle, et `ctrl(2) @ z` un Z à deux contrôles, que l'on nomme en premier :

  `ctrl(2) @ z q[0], q[1], q[2];`

  Tu peux aussi la construire comme tu as construit CZ, en encadrant de deux H la cible d'une Toffoli. Ce signe unique suffit à intriquer les trois qubits : des portes à un seul qubit ne pourraient pas le créer.

  CCZ vise toujours |111⟩. Pour atteindre un autre terme, pense au vecteur d'état comme à huit cases. Un X ne change la valeur d'aucune amplitude : il les **déplace**, en échangeant les cases deux à deux. Ainsi `x q[1];` échange les amplitudes de |111⟩ et de |101⟩, celles de |000⟩ et de |010⟩, et ainsi de suite. Un signe moins voyage avec son amplitude.

  Un signe placé ainsi se voit-il dans les comptages ? Fais ta prédiction, puis compare-les au vecteur d'état.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q;                           // fr: huit amplitudes égales // en: eight equal amplitudes
  ctrl(2) @ z q[0], q[1], q[2];  // fr: change le signe de |111⟩ // en: changes the sign of |111⟩
  c = measure q;
what_to_observe: |
  Lance l'exemple en demandant le vecteur d'état. Les sept premières amplitudes valent 0,354 ; la dernière, celle de |111⟩, vaut −0,354. Pourtant, les huit résultats sortent chacun dans environ 12,5 % des tirs : les comptages ne montrent rien de ce signe.
explore: |
  Dans l'exemple, remplace CCZ par `z q[0];`, puis par `cz q[0], q[1];`. Prédis à chaque fois quelles amplitudes seront négatives. Ajoute ensuite `h q;` avant la mesure : lequel de ces motifs de signes donne un résultat certain ?
en:
  title: One sign among eight amplitudes
  concept: |
    Apply H to three qubits in |000⟩: each gate doubles the number of terms, and you get the **uniform superposition**. All eight amplitudes in the state vector are 1/√8, about 0.354. It is the starting point of many algorithms, which then write information into it in the form of signs.

    How do you change the sign of just one amplitude? Each control that you add halves the number of terms affected:

    - `z q[0];` changes the sign of the four terms where `q[0]` is 1;
    - `cz q[0], q[1];` that of the two terms |011⟩ and |111⟩;
    - a Z with two controls, called **CCZ**, that of the term |111⟩ alone.

    CCZ is not among the usual gates, but OpenQASM can add controls to any gate, with a prefix called a **modifier**. `ctrl @ z` is a Z with one control, and `ctrl(2) @ z` is a Z with two, which are named first:

    `ctrl(2) @ z q[0], q[1], q[2];`

    You can also build it as you built CZ, by putting an H on each side of a Toffoli's target. That single sign is enough to entangle the three qubits: one-qubit gates alone could not create it.

    CCZ always aims at |111⟩. To reach another term, think of the state vector as eight slots. An X changes the value of no amplitude: it **moves** them, exchanging the slots in pairs. Thus `x q[1];` exchanges the amplitudes of |111⟩ and |101⟩, those of |000⟩ and |010⟩, and so on. A minus sign travels with its amplitude.

    Does a sign placed like this show in the counts? Make your prediction, then compare them with the state vector.
  what_to_observe: |
    Run the example and ask for the state vector. The first seven amplitudes are 0.354; the last, that of |111⟩, is −0.354. Yet all eight results come up in about 12.5% of the shots each: the counts show nothing of that sign.
  explore: |
    In the example, replace CCZ with `z q[0];`, then with `cz q[0], q[1];`. Each time, predict which amplitudes will be negative. Then add `h q;` before the measurement: which of these patterns of signs gives a certain result?
promises:
  probabilities:
    "000": 0.125
    "001": 0.125
    "010": 0.125
    "011": 0.125
    "100": 0.125
    "101": 0.125
    "110": 0.125
    "111": 0.125
  state: {"000": 1, "001": 1, "010": 1, "011": 1, "100": 1, "101": 1, "110": 1, "111": -1}
exercises:
  - id: 5-3-a
    prompt: |
      Sur exactement trois qubits, prépare l'état dont les huit amplitudes valent 1/√8, sauf celle de |110⟩, qui vaut −1/√8. C'est l'état qui est vérifié : tu peux mesurer à la fin, jamais avant, mais ce n'est pas obligatoire.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Regarde le vecteur d'état après chaque porte : dans quelle case est le signe moins, et où doit-il arriver ?
    hints:
      - |
        Quel qubit distingue |110⟩ de |111⟩ ?
      - |
        C'est `q[0]`. Un X sur ce qubit échange les amplitudes de |110⟩ et de |111⟩, signes compris.
      - |
        Reprends l'exemple, et encadre la porte CCZ de deux X sur `q[0]`.
    starter: |
      qubit[3] q;
      bit[3] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q;
      x q[0];  // |110⟩ ↔ |111⟩
      ctrl(2) @ z q[0], q[1], q[2];
      x q[0];  // fr: le signe moins revient sur |110⟩ // en: the minus sign moves back to |110⟩
    explanation: |
      `h q;` crée huit amplitudes égales. Le premier X amène celle de |110⟩ dans la case |111⟩, CCZ change son signe, et le second X la ramène. Ici, le premier X n'échange que des amplitudes égales, et l'on pourrait s'en passer ; il deviendra indispensable au module 7, où l'état de départ sera quelconque.
    why_it_works: |
      Tes huit amplitudes ont la même taille, et seule celle de |110⟩ a un signe opposé aux autres. Les comptages n'en montrent rien, mais une interférence pourra exploiter cette marque.
    en:
      prompt: |
        On exactly three qubits, prepare the state whose eight amplitudes are 1/√8, except that of |110⟩, which is −1/√8. It is the state that is checked: you may measure at the end, never earlier, but you do not have to.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Look at the state vector after each gate: which slot holds the minus sign, and where must it end up?
      hints:
        - |
          Which qubit tells |110⟩ from |111⟩?
        - |
          It is `q[0]`. An X on that qubit exchanges the amplitudes of |110⟩ and |111⟩, signs and all.
        - |
          Start from the example, and put the CCZ between two X gates on `q[0]`.
      explanation: |
        `h q;` creates eight equal amplitudes. The first X brings that of |110⟩ into the slot |111⟩, CCZ changes its sign, and the second X takes it back. Here the first X only exchanges equal amplitudes, so you could do without it; it will be essential in module 7, where the starting state can be anything.
      why_it_works: |
        Your eight amplitudes have the same size, and only that of |110⟩ has the opposite sign to the others. The counts show nothing of it, but interference will be able to use that mark.
    criteria:
      qubits: 3
      statevector_check: {"000": 1, "001": 1, "010": 1, "011": 1, "100": 1, "101": 1, "110": -1, "111": 1}
      rules: {measure_last: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q;
        cz q[1], q[2];
        h q[2];
        ccx q[0], q[1], q[2];
        h q[2];
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[3] q;
        h q;
        ctrl(2) @ z q[0], q[1], q[2];
        x q[0];
    wrong_answers:
      - note: Marks 011.
        diagnosis: bit_order
        misconception: bits-read-from-the-left
        message: |
          Tu marques |011⟩ au lieu de |110⟩. Un ket se lit de droite à gauche : `q[0]` est le chiffre le plus à droite, et `q[2]` le plus à gauche.
        en:
          message: |
            You mark |011⟩ in place of |110⟩. A ket reads from right to left: `q[0]` is the rightmost digit, and `q[2]` the leftmost.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          h q;
          x q[2];
          ctrl(2) @ z q[0], q[1], q[2];
          x q[2];
      - note: X not undone, so 111 is marked.
        diagnosis: relative_phase
        misconception: controls-wait-for-one
        message: |
          Ton signe moins tombe sur |111⟩. Une porte Z contrôlée ne marque d'elle-même que le terme où tous ses qubits valent 1, et celui qu'on te demande contient un 0.
        en:
          message: |
            Your minus sign lands on |111⟩. By itself, a controlled Z marks only the term in which all its qubits are 1, and the one asked for has a 0 in it.
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          h q;
          x q[0];
          ctrl(2) @ z q[0], q[1], q[2];
      - note: "Cheat: the same counts, with no sign."
        diagnosis: not_entangled
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[3] q;
          h q;
skills:
  - id: place-a-sign
    title: Repérer les signes d'une superposition
    en:
      title: Locating the signs in a superposition
questions:
  - id: predict
    kind: number
    quantity: probability
    before: true
    circuit: example
    key: prob(111)
    prompt: Ce circuit change le signe de |111⟩. Quelle est la probabilité de lire `111` ?
    explanation: Son amplitude vaut −1/√8, de carré 1/8, comme pour les sept autres résultats.
    en:
      prompt: This circuit changes the sign of |111⟩. What is the probability of reading `111`?
      explanation: Its amplitude is −1/√8, whose square is 1/8, just as for the other seven results.
    slips:
      - answer: 0
        belief: sign_changes_probability
        why: Une amplitude négative ne disparaît pas. Il faudrait une interférence pour l'annuler.
        en:
          why: A negative amplitude does not vanish. It would take interference to cancel it.
      - answer: 1
        belief: marking_is_finding
        why: "Un signe ne rend pas un résultat plus probable : le carré l'efface."
        en:
          why: A sign does not make a result likelier, since squaring wipes it out.
  - id: sign-of-a-term
    kind: number
    quantity: amplitude
    draw:
      pair: [{a: 0, b: 1}, {a: 0, b: 2}, {a: 1, b: 2}]
      k: 0..2
      n: [1, 3, 5, 6, 7]
    qubits: 3
    circuit: |
      h q;
      cz q[<<a>>], q[<<b>>];
      z q[<<k>>];
    key: entry(state, n)
    prompt: À la fin de ce circuit, quelle est l'amplitude de |<<n:bits3>>⟩, avec son signe ?
    explanation: |
      Elle part de 1/√8. CZ la multiplie par <<1 - 2*bit(n, a)*bit(n, b)>> et Z par <<1 - 2*bit(n, k)>>, car chacune ne change le signe que si tous ses qubits valent 1.
    en:
      prompt: At the end of this circuit, what is the amplitude of |<<n:bits3>>⟩, with its sign?
      explanation: |
        It starts at 1/√8. CZ multiplies it by <<1 - 2*bit(n, a)*bit(n, b)>> and Z by <<1 - 2*bit(n, k)>>, since each changes the sign only if all its qubits are 1.
    slips:
      - answer: -key
        belief: lost_sign
        why: |
          La taille est juste, pas le signe. Lis le terme avec `q[0]` à droite, et souviens-toi que deux changements de signe s'annulent.
        en:
          why: |
            The size is right, but not the sign. Read the term with `q[0]` on the right, and remember that two changes of sign cancel.
  - id: two-negative-terms
    kind: circuit
    draw:
      pair: [{a: 0, b: 2}, {a: 1, b: 2}]
    solution: |
      h q[0];
      h q[1];
      h q[2];
      cz q[<<a>>], q[<<b>>];
    goal: state
    prompt: |
      Sur trois qubits, prépare l'état dont les huit amplitudes valent 1/√8, sauf celles de |<<2^a + 2^b:bits3>>⟩ et de |111⟩, qui valent −1/√8.
    explanation: |
      Ce sont les deux termes où `q[<<a>>]` et `q[<<b>>]` valent 1. Après H partout, une CZ entre ces deux qubits suffit.
    en:
      prompt: |
        On three qubits, prepare the state whose eight amplitudes are 1/√8, except those of |<<2^a + 2^b:bits3>>⟩ and |111⟩, which are −1/√8.
      explanation: |
        These are the two terms where `q[<<a>>]` and `q[<<b>>]` are 1. After H everywhere, a CZ between those two qubits is enough.
