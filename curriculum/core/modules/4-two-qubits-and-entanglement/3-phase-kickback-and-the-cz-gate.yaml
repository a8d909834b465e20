# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le retour de phase et la porte CZ
new_gates: [cz]
concept: |
  On croirait que CNOT ne change que sa cible. Pourtant, elle peut laisser la cible intacte et changer le contrôle !

  Regarde d'abord ce que fait X, qui échange les deux amplitudes d'un qubit :

  - |+⟩ reste |+⟩ ;
  - |−⟩ devient (|1⟩ − |0⟩)/√2, c'est-à-dire |−⟩ multiplié par −1.

  Sur un qubit isolé, ce −1 est une phase globale, sans effet. Mais CNOT n'applique X que dans les termes où le contrôle vaut 1. Avec une cible dans |−⟩, seuls ces termes changent de signe, et la phase devient *relative*. Un contrôle dans 0,6|0⟩ + 0,8|1⟩ se retrouve dans 0,6|0⟩ − 0,8|1⟩, tandis que la cible reste dans |−⟩.

  C'est le **retour de phase** (*phase kickback*) : la porte visait la cible, et le signe apparaît sur le contrôle. Les algorithmes du module 6 en tireront parti.

  Une autre porte fait ce travail directement : **CZ**, écrite `cz q[0], q[1];`. Cette [porte contrôlée](lesson:maths/4-3) applique Z à la cible quand le contrôle vaut 1. Autrement dit, elle change le signe de |11⟩ et laisse |00⟩, |01⟩ et |10⟩ intacts. Les deux qubits y jouent le même rôle : peu importe lequel tu nommes en premier.

  Mets les deux portes côte à côte :

  - CNOT change le signe quand le contrôle vaut 1 et que la cible est dans |−⟩, pas dans |+⟩ ;
  - CZ change le signe quand le contrôle vaut 1 et que la cible est dans |1⟩, pas dans |0⟩.

  C'est la même opération, vue dans deux bases de la cible. Une vraie machine ne dispose que de quelques portes, et fabrique les autres grâce à ce genre de traduction.
example_circuit: |
  qubit[2] q;
  bit[2] c;

  h q[0];         // fr: contrôle dans |+⟩ // en: control in |+⟩
  x q[1];
  h q[1];         // fr: cible dans |−⟩ // en: target in |−⟩
  cx q[0], q[1];
  h q;            // fr: |+⟩ se lit 0, |−⟩ se lit 1 // en: |+⟩ reads 0, |−⟩ reads 1
  c = measure q;
what_to_observe: |
  Lance l'exemple : tu lis `11` dans 100 % des tirs. Retire la ligne `cx` et relance : tu lis `10`. Le chiffre qui a changé est celui de droite, celui du contrôle `q[0]` ! La cible, à gauche, donne 1 dans les deux cas.
explore: |
  Encadre `cx q[0], q[1];` de deux `h q;`, qui touchent les deux qubits. Essaie les quatre états de base en ajoutant des X au début, et mesure. Quel qubit joue maintenant le rôle du contrôle ?
en:
  title: Phase kickback and the CZ gate
  concept: |
    You might think that CNOT changes only its target. Yet it can leave the target alone and change the control!

    First look at what X does, as it exchanges a qubit's two amplitudes:

    - |+⟩ stays |+⟩;
    - |−⟩ becomes (|1⟩ − |0⟩)/√2, which is |−⟩ multiplied by −1.

    On a lone qubit, that −1 is a global phase and has no effect. But CNOT applies X only in the terms where the control is 1. With a target in |−⟩, only those terms change sign, and the phase becomes *relative*. A control in 0.6|0⟩ + 0.8|1⟩ ends up in 0.6|0⟩ − 0.8|1⟩, while the target stays in |−⟩.

    This is **phase kickback**: the gate was aimed at the target, and the sign shows up on the control. The algorithms of module 6 will put it to use.

    Another gate does this job directly: **CZ**, typed `cz q[0], q[1];`. This [controlled gate](lesson:maths/4-3) applies Z to the target when the control is 1. In other words, it changes the sign of |11⟩ and leaves |00⟩, |01⟩ and |10⟩ alone. The two qubits play the same part, so it does not matter which you name first.

    Put the two gates side by side:

    - CNOT changes the sign when the control is 1 and the target is in |−⟩, not in |+⟩;
    - CZ changes the sign when the control is 1 and the target is in |1⟩, not in |0⟩.

    They are the same operation, seen in two bases of the target. A real machine has only a few gates, and builds the others by this kind of translation.
  what_to_observe: |
    Run the example: you read `11` in 100% of the shots. Remove the `cx` line and run it again: you read `10`. The digit that changed is the right-hand one, that of the control `q[0]`! The target, on the left, gives 1 either way.
  explore: |
    Put `h q;`, which touches both qubits, on each side of `cx q[0], q[1];`. Try the four basis states by adding X gates at the start, and measure. Which qubit now acts as the control?
promises:
  probabilities: {"11": 1}
exercises:
  - id: 4-3-a
    prompt: |
      Construis la porte CZ sur exactement deux qubits, avec une seule `cx` et autant de `h` que tu veux, sans autre porte. Ton circuit doit changer le signe de |11⟩ et laisser les trois autres états de base intacts. Le circuit doit être juste quel que soit l'état de départ : n'y laisse aucune porte d'essai. N'utilise que des portes, sauf une mesure à la fin si tu le souhaites.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      CNOT applique X à la cible quand le contrôle vaut 1 ; CZ lui applique Z.
    hints:
      - |
        Au module 3, tu as fabriqué X avec Z et deux H. Comment fabriquerais-tu Z avec X ?
      - |
        H·X·H = Z. Et quand le contrôle vaut 0, CNOT ne fait rien : que deviennent alors deux H sur la cible ?
      - |
        Place un H juste avant la `cx` et un autre juste après, tous deux sur la cible.
    starter: |
      qubit[2] q;
      bit[2] c;

      ___ // fr: Écris tes portes ici. // en: Write your gates here.

      c = measure q;
    solution: |
      h q[1];
      cx q[0], q[1];
      h q[1];
    explanation: |
      Les deux H encadrent la cible, `q[1]`. Quand le contrôle vaut 0, la CNOT ne fait rien, et H·H = I. Quand il vaut 1, la cible subit H·X·H = Z. Elle reçoit donc Z exactement quand le contrôle vaut 1 : c'est CZ.
    why_it_works: |
      Tes H transforment le basculement de CNOT en un changement de signe, et seul |11⟩ le reçoit. CNOT et CZ sont bien la même porte, vue dans deux bases.
    en:
      prompt: |
        Build the CZ gate on exactly two qubits, with a single `cx` and as many `h` gates as you like, and no other gate. Your circuit must change the sign of |11⟩ and leave the other three basis states alone. The circuit must be right whatever state it starts from: leave no test gates in it. Use gates only, apart from a measurement at the end if you wish.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        CNOT applies X to the target when the control is 1; CZ applies Z to it.
      hints:
        - |
          In module 3 you made X from Z and two H gates. How would you make Z from X?
        - |
          H·X·H = Z. And when the control is 0, CNOT does nothing: what then becomes of two H gates on the target?
        - |
          Put one H just before the `cx` and another just after it, both on the target.
      explanation: |
        The two H gates surround the target, `q[1]`. When the control is 0, the CNOT does nothing, and H·H = I. When it is 1, the target undergoes H·X·H = Z. So it gets Z exactly when the control is 1: that is CZ.
      why_it_works: |
        Your H gates turn CNOT's flip into a change of sign, and only |11⟩ receives it. CNOT and CZ really are the same gate, seen in two bases.
    criteria:
      qubits: 2
      unitary: "cz q[0], q[1];"
      rules: {allowed_gates: [h, cx], min_gates: {cx: 1}, max_gates: {cx: 1}, measure_last: true, no_reset: true}
    other_solutions:
      - |
        OPENQASM 3.0;
        include "stdgates.inc";
        qubit[2] q;
        h q[0];
        cx q[1], q[0];
        h q[0];
    wrong_answers:
      - note: H around the control.
        diagnosis: control_target
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          h q[0];
          cx q[0], q[1];
          h q[0];
      - note: H not undone.
        diagnosis: missing_gate
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          h q[1];
          cx q[0], q[1];
      - note: "Cheat: CZ itself."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          cz q[0], q[1];
      - note: "Cheat: doing nothing is right on 00."
        diagnosis: rule
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          h q[1];
          h q[1];
skills:
  - id: kickback
    title: Prévoir un retour de phase
    en:
      title: Predicting phase kickback
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      La CNOT de ce circuit reçoit un contrôle dans |+⟩ et une cible dans |−⟩. Quelle est la probabilité de chaque résultat final ?
    explanation: |
      La cible reste dans |−⟩, et le contrôle passe de |+⟩ à |−⟩. Les derniers H changent chaque |−⟩ en |1⟩ : on lit `11`.
    en:
      prompt: |
        This circuit's CNOT gets a control in |+⟩ and a target in |−⟩. What is the probability of each final result?
      explanation: |
        The target stays in |−⟩, and the control goes from |+⟩ to |−⟩. The last H gates turn each |−⟩ into |1⟩, so you read `11`.
  - id: control-afterwards
    kind: state
    draw:
      sizes: [{a: 4/5, b: 3/5}, {a: 5/13, b: -12/13}, {a: 1/2, b: √3/2}, {a: 1/√2, b: i/√2}, {a: 1/√2, b: -1/√2}]
      case:
        - {name: CNOT, target: "+", sign: 1}
        - {name: CNOT, target: "−", sign: -1}
        - {name: CZ, target: "0", sign: 1}
        - {name: CZ, target: "1", sign: -1}
    let:
      psi: a |0> + b |1>
    key: a |0> + sign*b |1>
    prompt: |
      Une porte <<name>> reçoit un contrôle dans <<psi:ket>> et une cible dans |<<target>>⟩. Dans quel état ressort le qubit de contrôle ?
    explanation: |
      Quand le contrôle vaut 1, la porte multiplie |<<target>>⟩ par <<sign:exact>>. Ce facteur ne touche que le terme |1⟩ du contrôle, qui ressort dans <<key>>.
    en:
      prompt: |
        A <<name>> gate gets a control in <<psi:ket>> and a target in |<<target>>⟩. What state does the control qubit come out in?
      explanation: |
        When the control is 1, the gate multiplies |<<target>>⟩ by <<sign:exact>>. That factor reaches only the control's |1⟩ term, so it comes out in <<key>>.
    slips:
      - answer: psi
        belief: control_never_changes
        why: La cible prend un signe moins, mais seulement dans le terme où le contrôle vaut 1.
        en:
          why: The target picks up a minus sign, but only in the term where the control is 1.
      - answer: Z psi
        belief: kickback_always_happens
        why: |
          Cette porte laisse cette cible intacte, sans aucun signe : rien ne revient sur le contrôle.
        en:
          why: This gate leaves this target as it is, with no sign, so nothing comes back to the control.
  - id: why-relative
    kind: choice
    prompt: |
      X multiplie |−⟩ par −1, ce qui ne se voit pas. Pourquoi ce signe compte-t-il quand X est contrôlée par un qubit dans |+⟩ ?
    explanation: |
      Le terme où le contrôle vaut 0 ne reçoit pas ce signe. La phase est donc relative, et peut changer une interférence.
    en:
      prompt: |
        X multiplies |−⟩ by −1, which cannot be seen. Why does that sign matter when X is controlled by a qubit in |+⟩?
      explanation: |
        The term where the control is 0 does not get the sign. So the phase is relative, and can change an interference.
    options:
      - text: Il ne touche qu'une partie des termes
        en:
          text: It reaches only some of the terms
        right: true
      - text: La porte mesure d'abord son contrôle
        why: "Une porte contrôlée ne mesure rien : elle agit sur chaque terme de la superposition."
        en:
          text: The gate first measures its control
          why: "A controlled gate measures nothing: it acts on each term of the superposition."
        belief: control_is_measured
      - text: La cible est copiée sur le qubit de contrôle
        why: "Rien n'est copié : un contrôle dans |0⟩ resterait dans |0⟩."
        en:
          text: The target is copied to the control
          why: "Nothing is copied: a control in |0⟩ would stay in |0⟩."
        belief: cnot_copies
