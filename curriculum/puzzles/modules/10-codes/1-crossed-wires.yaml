# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Les fils croisés
concept: |
  Un **code** répartit un message sur plusieurs qubits avant un trajet risqué, puis le rassemble à l'arrivée. Le message est un état inconnu α|0⟩ + β|1⟩, qu'on ne peut ni lire ni copier.

  Premier transporteur : il n'abîme rien, mais il lui arrive d'intervertir les deux colis.
en:
  title: Crossed wires
  concept: |
    A **code** spreads a message over several qubits before a risky journey, and gathers it up again on arrival. The message is an unknown state α|0⟩ + β|1⟩, which can be neither read nor copied.

    The first carrier damages nothing, but sometimes mixes up the two parcels.
exercises:
  - id: 10-1-a
    prompt: |
      `noise` échange q[0] et q[1], ou ne fait rien. Sur deux qubits, q[0] doit finir dans l'état que `message` y a préparé.

      Garde la définition de `message`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, avant toute autre opération sur eux, sans modificateur ni condition. Garde la définition de `noise`, dont le correcteur fixe le contenu, et son unique appel, sur les mêmes qubits dans le même ordre, sans modificateur.

      C'est l'état qui est jugé, à une phase globale près, avant les éventuelles mesures finales. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Le meilleur code est parfois celui où l'erreur ne fait rien.
    hints:
      - |
        Quels états de base un échange laisse-t-il en place ?
      - |
        Fais voyager α|00⟩ + β|11⟩, puis détache q[1].
      - |
        Un `cx` avant le trajet, le même après.
    starter: |
      gate message m { ry(0.7) m; }
      gate noise a, b { swap a, b; }

      qubit[2] q;

      message q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      noise q[0], q[1];
      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      cx q[0], q[1];
      ___
      cx q[0], q[1];
    explanation: |
      Le premier `cx` donne α|00⟩ + β|11⟩, que l'échange ne change pas. Le second rend q[1] à 0 et le message à q[0].
    why_it_works: |
      Le message voyage dans des états que le bruit ne sait pas distinguer. Il n'y a rien à détecter, ni à corriger.
    other_solutions:
      - |
        cx q[0], q[1];
        h q;
        ___
        h q;
        cx q[0], q[1];
    wrong_answers:
      - misconception: code-copies-state
        diagnosis: missing_gate
        circuit: |
          cx q[0], q[1];
          ___
        message: |
          Les bits arrivent, mais pas les superpositions. q[1] n'est pas une copie : tant qu'il reste intriqué avec q[0], celui-ci ne contient pas le message.
        en:
          message: |
            The bits arrive, but superpositions do not. q[1] is not a copy: while it stays entangled with q[0], that qubit does not hold the message.
      - note: Undoes an exchange that may not have happened.
        diagnosis: missing_gate
        circuit: |
          ___
          swap q[0], q[1];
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
        - bodies: {message: "", noise: 'swap a, b;'}
        - bodies: {message: x m;, noise: 'swap a, b;'}
        - bodies: {message: h m;, noise: 'swap a, b;'}
        - bodies: {message: ry(0.7) m; rz(1.9) m;, noise: 'swap a, b;'}
    en:
      prompt: |
        `noise` exchanges q[0] and q[1], or does nothing. On two qubits, q[0] must end in the state that `message` prepared on it.

        Keep the definition of `message`, whose body the grader sets, and its single call, on the same qubits in the same order, before anything else acts on them, with no modifier or condition. Keep the definition of `noise`, whose body the grader sets, and its single call, on the same qubits in the same order, with no modifier.

        The state is judged, up to a global phase, before any final measurements. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Sometimes the best code is one on which the error does nothing.
      hints:
        - |
          Which basis states does an exchange leave in place?
        - |
          Send α|00⟩ + β|11⟩, then detach q[1].
        - |
          One `cx` before the journey, and the same after.
      explanation: |
        The first `cx` gives α|00⟩ + β|11⟩, which the exchange does not change. The second returns q[1] to 0 and the message to q[0].
      why_it_works: |
        The message travels in states that the noise cannot tell apart. There is nothing to detect, and nothing to correct.
skills:
  - id: encode-a-qubit
    title: Encoder un qubit sans le copier
    en: {title: Encoding a qubit without copying it}
questions:
  - id: encoded
    kind: state
    draw: {t: [pi/3, pi/2, 2*pi/3], g: [z, s, x]}
    circuit: |
      ry(<<t>>) q[0];
      <<g>> q[0];
      cx q[0], q[1];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      `cx` change α|0⟩ + β|1⟩ en α|00⟩ + β|11⟩, et non en deux copies : <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        `cx` turns α|0⟩ + β|1⟩ into α|00⟩ + β|11⟩, not into two copies: <<state:ket>>.
