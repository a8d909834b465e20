# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Le retour de phase et la porte CZ
new_gates: [cz]
concept: |
  On croirait que CNOT ne change que sa cible. Pourtant, elle peut laisser la cible intacte et changer le contrôle !

  Regarde d'abord ce que fait X, qui échange les deux amplitudes d'un qubit :

  - |+⟩ reste |+⟩ ;
  - |−⟩ devient (|1⟩ − |0⟩)/√2, c'est-à-dire |−⟩ multiplié par −1.

  Sur un qubit isolé, ce −1 est une phase globale, sans effet. Mais CNOT n'applique X que dans les termes où le contrôle vaut 1. Avec une cible dans |−⟩, seuls ces termes changent de signe, et la phase devient *relative*. Un contrôle dans (|0⟩ + |1⟩)/√2 se retrouve dans (|0⟩ − |1⟩)/√2, tandis que la cible reste dans |−⟩.

  C'est le **retour de phase** (*phase kickback*) : la porte visait la cible, et le signe apparaît sur le contrôle. Les algorithmes du module 6 en tireront parti.

  Une autre porte fait ce travail directement : **CZ**, écrite `cz q[0], q[1];`. Elle applique Z à la cible quand le contrôle vaut 1. Autrement dit, elle change le signe de |11⟩ et laisse |00⟩, |01⟩ et |10⟩ intacts. Les deux qubits y jouent le même rôle : peu importe lequel tu nommes en premier.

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
  cx q[0], q[1];  // fr: le contrôle passe dans |−⟩ // en: the control goes to |−⟩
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

    On a lone qubit, that −1 is a global phase and has no effect. But CNOT applies X only in the terms where the control is 1. With a target in |−⟩, only those terms change sign, and the phase becomes *relative*. A control in (|0⟩ + |1⟩)/√2 ends up in (|0⟩ − |1⟩)/√2, while the target stays in |−⟩.

    This is **phase kickback**: the gate was aimed at the target, and the sign shows up on the control. The algorithms of module 6 will put it to use.

    Another gate does this job directly: **CZ**, typed `cz q[0], q[1];`. It applies Z to the target when the control is 1. In other words, it changes the sign of |11⟩ and leaves |00⟩, |01⟩ and |10⟩ alone. The two qubits play the same part, so it does not matter which you name first.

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
