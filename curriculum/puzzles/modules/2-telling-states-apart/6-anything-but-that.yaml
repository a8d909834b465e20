# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Tout sauf ça
concept: |
  Un jeu à l'envers : il s'agit de donner une réponse **fausse**, à tous les coups. C'est plus dur qu'il n'y paraît. Si tu mesures deux qubits et lis 00, chacun a pu être |0⟩ comme |+⟩, et tu ne peux rien exclure.
en:
  title: Anything but that
  concept: |
    A game in reverse: you must give a **wrong** answer, every time. That is harder than it sounds. If you measure two qubits and read 00, each could have been either |0⟩ or |+⟩, and you can rule nothing out.
exercises:
  - id: 2-6-a
    prompt: |
      `mystery` cache deux bits : il met chaque qubit en |0⟩ pour un 0 et en |+⟩ pour un 1. Ainsi `01` veut dire |+⟩ sur q[0] et |0⟩ sur q[1]. Avec deux qubits et deux bits, lis une chaîne qui n'est **jamais** la chaîne cachée.

      Garde la définition de `mystery`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition.
    hint: |
      Il faut interroger les deux qubits ensemble.
    hints:
      - |
        Tourne chaque qubit vers a|0⟩ ∓ b|1⟩, avec a = cos(π/8) et b = sin(π/8). Après deux `h`, quelle est l'amplitude de la chaîne cachée ?
      - |
        Elle vaut (a² − 2ab + b²)/2. Or a² − b² et 2ab sont égaux : il ne manque qu'un signe pour l'annuler.
      - |
        Le terme b² vient de |11⟩. Change son signe entre les `ry(-pi / 4)` et les `h`.
    starter: |
      gate mystery a, b { h a; }

      qubit[2] q;
      bit[2] c;

      mystery q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      ry(-pi / 4) q;
      cz q[0], q[1];
      h q;
    explanation: |
      Les rotations rendent les deux états symétriques. Avec `cz`, l'amplitude de la chaîne cachée devient (a² − b² − 2ab)/2 = (cos(π/4) − sin(π/4))/2 = 0, dans les quatre cas.
    why_it_works: |
      Chacun de tes résultats correspond à un état orthogonal à l'une des quatre préparations. Cette mesure est au cœur du théorème de Pusey, Barrett et Rudolph sur la réalité de l'état quantique.
    other_solutions:
      - |
        ry(-pi / 4) q;
        h q[1];
        cx q[0], q[1];
        h q[0];
    wrong_answers:
      - misconception: separate-guesses-suffice
        diagnosis: missing_gate
        circuit: |
          ry(-pi / 4) q;
          h q;
        message: |
          Tu contredis ta meilleure estimation de chaque qubit, et tu tombes encore juste 2 % du temps. Pour arriver à zéro, les deux qubits doivent interférer.
        en:
          message: |
            You contradict your best guess at each qubit, and still hit the string 2% of the time. To get to zero, the two qubits must interfere.
      - note: Measures directly and says the opposite.
        diagnosis: mismatch
        circuit: |
          x q;
    criteria:
      qubits: 2
      boxes:
        - name: mystery
          arguments: [a, b]
          role: input
          qubits: [0, 1]
      cases:
        - bodies: {mystery: ""}
          forbidden_outcomes: ["00"]
        - bodies: {mystery: h a;}
          forbidden_outcomes: ["01"]
        - bodies: {mystery: h b;}
          forbidden_outcomes: ["10"]
        - bodies: {mystery: h a; h b;}
          forbidden_outcomes: ["11"]
    en:
      prompt: |
        `mystery` hides two bits: it puts each qubit in |0⟩ for a 0 and in |+⟩ for a 1. So `01` means |+⟩ on q[0] and |0⟩ on q[1]. With two qubits and two bits, read a string that is **never** the hidden one.

        Keep the definition of `mystery`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition.
      hint: |
        The two qubits have to be questioned together.
      hints:
        - |
          Turn each qubit to a|0⟩ ∓ b|1⟩, with a = cos(π/8) and b = sin(π/8). After two `h` gates, what is the amplitude of the hidden string?
        - |
          It is (a² − 2ab + b²)/2. But a² − b² and 2ab are equal: one sign is all it takes to cancel it.
        - |
          The term b² comes from |11⟩. Change its sign between the `ry(-pi / 4)` gates and the `h` gates.
      explanation: |
        The rotations make the two states symmetric. With `cz`, the amplitude of the hidden string becomes (a² − b² − 2ab)/2 = (cos(π/4) − sin(π/4))/2 = 0, in all four cases.
      why_it_works: |
        Each of your results stands for a state orthogonal to one of the four preparations. This measurement is at the heart of the Pusey–Barrett–Rudolph theorem on the reality of the quantum state.
skills:
  - id: rule-out-a-state
    title: Exclure un état par une mesure
    en: {title: Ruling out a state by measurement}
questions:
  - id: can-it-happen
    kind: number
    quantity: probability
    draw: {u: ["0", "1", +, '-'], v: ["0", "1", +, '-']}
    key: abs(inner((|01> + |10>)/sqrt(2), kron(|<<u>>⟩, |<<v>>⟩)))^2
    prompt: |
      Un résultat d'une mesure correspond à l'état (|01⟩ + |10⟩)/√2. Quelle est sa probabilité si les deux qubits sont en |<<u>>⟩|<<v>>⟩ ?
    explanation: |
      Ajoute les amplitudes de 01 et de 10, élève au carré et divise par 2 : <<key>>. Un résultat n'exclut un état que si cela donne zéro.
    en:
      prompt: |
        One result of a measurement stands for the state (|01⟩ + |10⟩)/√2. What is its probability if the two qubits are in |<<u>>⟩|<<v>>⟩?
      explanation: |
        Add the amplitudes of 01 and 10, square, and divide by 2: <<key>>. A result rules a state out only when that comes to zero.
