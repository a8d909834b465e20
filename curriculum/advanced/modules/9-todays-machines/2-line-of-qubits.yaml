# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Des qubits en ligne
concept: |
  Sur une puce supraconductrice, les qubits sont gravés à leur place, et une porte à deux qubits n'existe qu'entre **voisins** reliés. Sur les processeurs Heron, chacun a au plus trois voisins. Prenons le cas le plus simple, une ligne :

  q[0] – q[1] – q[2]

  Comment appliquer un `cx` de q[0] à q[2] ? La méthode générale, le **routage**, déplace les états : un `swap` amène celui de q[0] dans q[1], on fait le `cx`, et un second `swap` remet tout en place. Mais un `swap` coûte trois `cx`. En voilà sept au lieu d'un, alors que ces portes se trompent quelques fois sur mille, au moins dix fois plus que les portes à un qubit.

  Pour trouver moins cher, il y a un outil : **suivre les bits avec des lettres**. Appelle a, b, c les valeurs de q[0], q[1], q[2]. Un `cx` ajoute son contrôle à sa cible par un OU exclusif, noté ⊕, et ajouter deux fois la même lettre l'efface : b ⊕ b = 0.

  Vérifions ainsi le `swap` de q[1] et q[2], qui contiennent (b, c) :

  - `cx q[1], q[2];` donne (b, b ⊕ c) ;
  - `cx q[2], q[1];` donne (c, b ⊕ c) ;
  - `cx q[1], q[2];` donne (c, b).

  Un circuit fait de [portes `cx`](lesson:maths/4-3) n'ajoute aucune phase. S'il est juste pour toutes les valeurs des lettres, il l'est donc aussi pour toutes les superpositions. Et rien n'oblige à déménager un état en entier : une lettre peut traverser un qubit, pourvu qu'on efface ensuite ses traces.
example_circuit: |
  qubit[3] q;
  bit[3] c;

  h q[0];
  cx q[0], q[1];

  // fr: Échange q[1] et q[2].
  // en: Exchange q[1] and q[2].
  cx q[1], q[2];
  cx q[2], q[1];
  cx q[1], q[2];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `000` et `101` sortent chacun dans 50 % des cas. Les deux bouts de la ligne forment une paire de Bell sans avoir jamais partagé une porte : la moitié de la paire a été déplacée de q[1] à q[2].
promises:
  probabilities: {"000": 0.5, "101": 0.5}
  state: {"000": 1, "101": 1}
explore: |
  Ici, q[2] part de 0, et un des trois `cx` de l'échange ne sert à rien. Trouve lequel avec les lettres, puis vérifie en le supprimant.
en:
  title: A line of qubits
  concept: |
    On a superconducting chip the qubits are etched in place, and a two-qubit gate exists only between connected **neighbours**. On Heron processors each qubit has three neighbours at most. Take the simplest case, a line:

    q[0] – q[1] – q[2]

    How do you apply a `cx` from q[0] to q[2]? The general method, **routing**, moves states around: a `swap` brings the state of q[0] into q[1], you do the `cx`, and a second `swap` puts everything back. But a `swap` costs three `cx` gates. That makes seven instead of one, and these gates go wrong a few times in a thousand, at least ten times as often as one-qubit gates.

    To find something cheaper there is a tool: **follow the bits with letters**. Let a, b and c be the values of q[0], q[1] and q[2]. A `cx` adds its control to its target with an exclusive OR, written ⊕, and adding the same letter twice erases it: b ⊕ b = 0.

    Let us check the `swap` of q[1] and q[2] in this way. They hold (b, c):

    - `cx q[1], q[2];` gives (b, b ⊕ c);
    - `cx q[2], q[1];` gives (c, b ⊕ c);
    - `cx q[1], q[2];` gives (c, b).

    A circuit made of [`cx` gates](lesson:maths/4-3) adds no phase. So if it is right for all values of the letters, it is right for all superpositions too. And nothing forces you to move a whole state: a letter can pass through a qubit, as long as you erase its tracks afterwards.
  what_to_observe: |
    Run the example: `000` and `101` each come up 50% of the time. The two ends of the line form a Bell pair without ever having shared a gate: one half of the pair was moved from q[1] to q[2].
  explore: |
    Here q[2] starts at 0, and one of the three `cx` gates of the exchange does nothing. Use the letters to find which, then check by deleting it.
exercises:
  - id: 9-2-a
    prompt: |
      Réalise `cx q[0], q[2];` sur la ligne q[0] – q[1] – q[2], avec **quatre `cx` au plus** et aucune autre porte. Chaque `cx` relie q[0] et q[1], ou q[1] et q[2], dans le sens que tu veux. Le qubit q[1] contient une donnée quelconque, qu'il doit retrouver à la fin.

      Déclare 3 qubits. Le circuit doit être juste pour tout état d'entrée, à une phase globale près : ne prépare aucun état, et ne fais ni `reset` ni mesure en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Suis les lettres : il faut passer de (a, b, c) à (a, b, c ⊕ a).
    hints:
      - |
        Que contiennent les trois qubits après `cx q[0], q[1];` puis `cx q[1], q[2];` ? Quelles lettres sont en trop ?
      - |
        Tu obtiens (a, a ⊕ b, a ⊕ b ⊕ c). Il reste à effacer a de q[1], et b de q[2].
      - |
        Un troisième `cx` rend à q[1] sa valeur b. Le quatrième peut alors ajouter b une seconde fois à q[2].
    starter: |
      qubit[3] q;

      ___ // fr: Ces deux qubits ne sont pas voisins : passe par q[1].
      ___ // en: These two qubits are not neighbours: go through q[1].
      ___ cx q[0], q[2];
    solution: |
      cx q[0], q[1];
      cx q[1], q[2];
      cx q[0], q[1];
      cx q[1], q[2];
    explanation: |
      Les deux premiers `cx` donnent (a, a ⊕ b, a ⊕ b ⊕ c). Le troisième rend b à q[1]. Le dernier ajoute b une seconde fois à q[2], ce qui l'efface : il reste (a, b, c ⊕ a).
    why_it_works: |
      La valeur de q[1] atteint deux fois q[2] et s'annule, tandis que celle de q[0] n'y arrive qu'une fois. Ce « pont » coûte quatre portes au lieu de sept : sur une vraie machine, c'est autant d'occasions d'erreur en moins.
    en:
      prompt: |
        Carry out `cx q[0], q[2];` on the line q[0] – q[1] – q[2], with **four `cx` gates at most** and no other gate. Each `cx` joins q[0] and q[1], or q[1] and q[2], either way round. The qubit q[1] holds some data of its own, which it must have back at the end.

        Declare 3 qubits. The circuit must be right for every input state, up to a global phase: do not prepare any state, and do not reset or measure along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Follow the letters: you need to get from (a, b, c) to (a, b, c ⊕ a).
      hints:
        - |
          What do the three qubits hold after `cx q[0], q[1];` and then `cx q[1], q[2];`? Which letters should not be there?
        - |
          You get (a, a ⊕ b, a ⊕ b ⊕ c). It remains to erase a from q[1], and b from q[2].
        - |
          A third `cx` gives q[1] its value b back. The fourth can then add b to q[2] a second time.
      explanation: |
        The first two `cx` gates give (a, a ⊕ b, a ⊕ b ⊕ c). The third gives b back to q[1]. The last adds b to q[2] a second time, which erases it: (a, b, c ⊕ a) is left.
      why_it_works: |
        The value of q[1] reaches q[2] twice and cancels, while that of q[0] gets there only once. This "bridge" costs four gates instead of seven: on a real machine, that is three fewer chances of an error.
    other_solutions:
      - |
        cx q[1], q[2];
        cx q[0], q[1];
        cx q[1], q[2];
        cx q[0], q[1];
    wrong_answers:
      - note: "Right only when the middle qubit holds 0."
        diagnosis: missing_gate
        misconception: middle-qubit-is-empty
        message: |
          Ton circuit n'est juste que si `q[1]` vaut 0. Or il porte ses propres données, qui se retrouvent ajoutées à `q[2]`.
        en:
          message: |
            Your circuit is right only if `q[1]` is 0. But it holds a value of its own, which ends up added to `q[2]`.
        circuit: |
          cx q[0], q[1];
          cx q[1], q[2];
          cx q[0], q[1];
      - note: "Routes with two swaps, which takes seven gates."
        diagnosis: rule
        circuit: |
          cx q[0], q[1];
          cx q[1], q[0];
          cx q[0], q[1];
          cx q[1], q[2];
          cx q[0], q[1];
          cx q[1], q[0];
          cx q[0], q[1];
      - note: "Cheat: hides the distant gate in a definition."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";

          gate bridge a, b, c { cx a, c; }

          qubit[3] q;

          bridge q[0], q[1], q[2];
    criteria:
      qubits: 3
      unitary: "cx q[0], q[2];"
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [cx]
        max_gates: {cx: 4}
        coupling: [[0, 1], [1, 2]]
skills:
  - id: routing
    title: Faire circuler l'information entre qubits voisins
    en:
      title: Moving information between neighbouring qubits
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: Dans ce circuit, `q[0]` et `q[2]` ne partagent aucune porte. Avant de le lancer, quelle est la probabilité de chaque résultat ?
    explanation: La paire de Bell naît sur `q[0]` et `q[1]`, puis trois `cx` échangent `q[1]` et `q[2]`. On obtient <<state:ket>>.
    en:
      prompt: In this circuit, `q[0]` and `q[2]` share no gate. Before you run it, what is the probability of each result?
      explanation: The Bell pair is made on `q[0]` and `q[1]`, then three `cx` gates exchange `q[1]` and `q[2]`. That gives <<state:ket>>.
  - id: cost-of-distance
    kind: number
    draw: {a: 0..3, b: 4..9}
    where: b - a > 1
    prompt: Sur une ligne de dix qubits, tu veux `cx q[<<a>>], q[<<b>>];`. Par des `swap` entre voisins, tu amènes le contrôle à côté de la cible, tu fais le `cx`, puis tu remets tout en place. Combien de `cx` cela coûte-t-il en tout ?
    key: 6*(b - a - 1) + 1
    slips:
      - answer: 3*(b - a - 1) + 1
        belief: no_way_back
        why: |
          Il manque le retour : les qubits traversés sont encore décalés.
        en:
          why: |
            The way back is missing: the qubits passed through are still shifted.
      - answer: 2*(b - a - 1) + 1
        belief: swap_is_one_gate
        why: Chaque `swap` coûte lui-même trois `cx`.
        en:
          why: Each `swap` itself costs three `cx` gates.
      - answer: 6*(b - a) + 1
        belief: one_swap_too_many
        why: Le contrôle s'arrête à côté de la cible, un pas plus tôt.
        en:
          why: The control stops next to the target, one step sooner.
    explanation: |
      Il faut <<b - a - 1>> `swap` à l'aller et autant au retour, à trois `cx` chacun, plus le `cx` voulu : <<key>>.
    en:
      prompt: On a line of ten qubits, you want `cx q[<<a>>], q[<<b>>];`. With `swap` gates between neighbours you bring the control next to the target, do the `cx`, then put everything back. How many `cx` gates does that cost in all?
      explanation: |
        It takes <<b - a - 1>> `swap` going and as many coming back, at three `cx` each, plus the `cx` you wanted: <<key>>.
  - id: follow-the-letters
    kind: circuit
    prompt: |
      `q[0]`, `q[1]` et `q[2]` contiennent les bits a, b et c. Fais-en (b, a ⊕ b, c), dans le même ordre, avec deux portes `cx` au plus et aucune autre. Déclare trois qubits.
    qubits: 3
    solution: |
      cx q[0], q[1];
      cx q[1], q[0];
    goal: operator
    criteria: {rules: {allowed_gates: [cx], max_total_gates: 2}}
    explanation: |
      Le premier `cx` met a ⊕ b dans `q[1]`. Le second ajoute cette somme à `q[0]`, où les deux a s'effacent : il reste b.
    en:
      prompt: |
        `q[0]`, `q[1]` and `q[2]` hold the bits a, b and c. Turn them into (b, a ⊕ b, c), in the same order, with at most two `cx` gates and no other gate. Declare three qubits.
      explanation: The first `cx` puts a ⊕ b in `q[1]`. The second adds that sum to `q[0]`, where the two a's cancel and leave b.
