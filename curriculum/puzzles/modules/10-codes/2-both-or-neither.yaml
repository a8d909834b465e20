# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 2
title: Tout ou rien
concept: |
  Ce transporteur-ci retourne parfois son camion. Les deux qubits sont alors inversés, ensemble, et rien ne le signale à l'arrivée.
en:
  title: Both or neither
  concept: |
    This carrier sometimes overturns the lorry. Both qubits are then flipped, together, and nothing on arrival says whether it happened.
exercises:
  - id: 10-2-a
    prompt: |
      `noise` applique `x` aux deux qubits, ou ne fait rien. Sur deux qubits, q[0] doit finir dans l'état que `message` y a préparé. L'état de q[1] est libre.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Tu connais l'état de départ de l'un des deux qubits.
    hints:
      - |
        Si q[1] voyage à 0, que t'apprend-il à l'arrivée ?
      - |
        Il sert de témoin : il vaut 1 exactement quand le message a été inversé.
      - |
        Ne fais rien avant le trajet. Après, laisse q[1] commander la correction.
    starter: |
      gate message m { ry(0.7) m; }
      gate noise a, b { x a; x b; }

      qubit[2] q;

      message q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ___
      cx q[1], q[0];
    explanation: |
      q[1] part de 0 et subit le même sort que le message. Le `cx` inverse q[0] une seconde fois quand c'est nécessaire.
    why_it_works: |
      Un bruit qui frappe tout le monde pareil laisse intactes les relations entre qubits. C'est là que ton message a voyagé.
    other_solutions:
      - |
        h q[1];
        cx q[1], q[0];
        ___
        cx q[1], q[0];
    wrong_answers:
      - misconception: repetition-fixes-everything
        diagnosis: control_target
        circuit: |
          cx q[0], q[1];
          ___
          cx q[0], q[1];
        message: |
          Le message arrive inversé chaque fois que le bruit frappe. Un code ne vaut que contre un bruit donné : celui-ci change justement 00 en 11.
        en:
          message: |
            The message arrives flipped whenever the noise strikes. A code is good only against a given noise, and this one turns 00 into 11.
      - note: The message controls the witness.
        diagnosis: control_target
        circuit: |
          ___
          cx q[0], q[1];
    criteria:
      qubits: 2
      state: {circuit: 'message q[0];', qubits: [0]}
      boxes:
        - name: message
          arguments: [m]
          role: input
          qubits: [0]
        - name: noise
          arguments: [a, b]
          qubits: [0, 1]
          max_calls: 1
      rules: {no_reset: true, measure_last: true}
      cases:
        - bodies: {message: "", noise: ""}
        - bodies: {message: x m;, noise: ""}
        - bodies: {message: h m;, noise: ""}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: ""}
        - bodies: {message: "", noise: x a; x b;}
        - bodies: {message: x m;, noise: x a; x b;}
        - bodies: {message: h m;, noise: x a; x b;}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: x a; x b;}
    en:
      prompt: |
        `noise` applies `x` to both qubits, or does nothing. On two qubits, q[0] must end in the state that `message` prepared on it. The state of q[1] is free.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        You know the starting state of one of the two qubits.
      hints:
        - |
          If q[1] travels at 0, what does it tell you on arrival?
        - |
          It acts as a witness: it is 1 exactly when the message has been flipped.
        - |
          Do nothing before the journey. Afterwards, let q[1] control the correction.
      explanation: |
        q[1] starts at 0 and meets the same fate as the message. The `cx` flips q[0] a second time when that is needed.
      why_it_works: |
        Noise that strikes everyone alike leaves the relations between qubits intact. That is where your message travelled.
skills:
  - id: witness-qubit
    title: Corriger grâce à un témoin
    en: {title: Correcting with a witness}
questions:
  - id: after-the-witness
    kind: state
    draw: {t: [pi/3, 2*pi/3], a: [x, z], b: [x, z]}
    circuit: |
      ry(<<t>>) q[0];
      <<a>> q[0];
      <<b>> q[1];
      cx q[1], q[0];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      Le `cx` n'inverse q[0] que si q[1] a été inversé. On obtient <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        The `cx` flips q[0] only if q[1] has been flipped. The result is <<state:ket>>.
