# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Fabriquer une rotation contrôlée
concept: |
  Une vraie machine n'a pas une porte pour chaque besoin. Elle offre des rotations sur un qubit et très peu de portes à deux qubits, par exemple `cx`. Comment en tirer une rotation contrôlée ?

  Tout repose sur un fait : **entre deux `x`, une rotation `rz` tourne à l'envers**. La suite `x`, `rz(α)`, `x` équivaut à `rz(-α)`. Sur la sphère de Bloch, `x` est un demi-tour autour de l'axe X, celui qui passe par |+⟩ et |−⟩. Ce demi-tour retourne les deux autres axes : l'axe Z des pôles, autour duquel tourne `rz`, et l'axe Y, autour duquel tourne `ry`. Or tourner autour d'un axe retourné, c'est tourner dans l'autre sens.

  Remplace ces deux `x` par des `cx` : le sens de la rotation dépend maintenant du contrôle. Il reste à couper l'angle en deux, et à appliquer à la cible :

  `rz(θ/2)`, `cx`, `rz(-θ/2)`, `cx`.

  - Si le contrôle vaut 0, les `cx` ne font rien. Les deux moitiés s'annulent : θ/2 − θ/2 = 0.
  - S'il vaut 1, la seconde moitié est renversée. Elles s'ajoutent : θ/2 + θ/2 = θ.

  C'est exactement `crz(θ)`, la rotation `rz` contrôlée. Aucune mesure n'a consulté le contrôle : s'il est en superposition, chaque terme reçoit son traitement et la superposition survit.
example_circuit: |
  gate my_crz(theta) a, b {
    rz(theta / 2) b;
    cx a, b;
    rz(-theta / 2) b;
    cx a, b;
  }

  qubit[2] q;
  bit[2] c;

  h q[0];

  // fr: Les deux h de la cible rendent la rotation visible.
  // en: The two h gates on the target make the rotation visible.
  h q[1];
  my_crz(pi) q[0], q[1];
  h q[1];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `00` et `11` sortent chacun environ 50 % du temps. Quand le contrôle q[0] vaut 0, la cible reste dans |+⟩ et se lit 0. Quand il vaut 1, elle fait un demi-tour jusqu'à |−⟩ et se lit 1.
promises:
  probabilities:
    "00": 0.5
    "11": 0.5
explore: |
  Retire le signe moins dans `my_crz` : pour quelle valeur du contrôle la cible tourne-t-elle ? La même recette marcherait-elle avec `rx`, la rotation autour de l'axe X ?
en:
  title: Building a controlled rotation
  concept: |
    A real machine does not have a gate for every need. It offers rotations on one qubit and very few two-qubit gates, `cx` for example. How do you get a controlled rotation out of those?

    It all rests on one fact: **between two `x` gates, an `rz` rotation turns backwards**. The sequence `x`, `rz(α)`, `x` equals `rz(-α)`. On the Bloch sphere, `x` is a half-turn about the X axis, the one through |+⟩ and |−⟩. That half-turn reverses the other two axes: the Z axis of the poles, about which `rz` turns, and the Y axis, about which `ry` turns. And turning about a reversed axis is turning the other way.

    Replace those two `x` gates with `cx` gates: the direction of the rotation now depends on the control. All that is left is to cut the angle in two, and apply to the target:

    `rz(θ/2)`, `cx`, `rz(-θ/2)`, `cx`.

    - If the control is 0, the `cx` gates do nothing. The two halves cancel: θ/2 − θ/2 = 0.
    - If it is 1, the second half is reversed. They add up: θ/2 + θ/2 = θ.

    That is exactly `crz(θ)`, the controlled `rz` rotation. No measurement has looked at the control: if it is in superposition, each term gets its own treatment and the superposition survives.
  what_to_observe: |
    Run the example: `00` and `11` each come up about 50% of the time. When the control q[0] is 0, the target stays in |+⟩ and reads 0. When it is 1, the target makes a half-turn to |−⟩ and reads 1.
  explore: |
    Remove the minus sign in `my_crz`: for which value of the control does the target turn? Would the same recipe work with `rx`, the rotation about the X axis?
exercises:
  - id: 1-5-a
    prompt: |
      Sur deux qubits, construis l'équivalent de `cry(2 * pi / 3) q[0], q[1];` (contrôle q[0], cible q[1]) avec seulement les portes `ry` et `cx`. Tu peux les ranger dans une porte à toi.

      C'est l'opération entière qui est jugée, à une phase globale près : ne prépare pas d'état de départ, et ne mesure pas en cours de route.

      Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: Deux moitiés qui s'annulent ou s'ajoutent, selon le contrôle.
    hints:
      - Que devient `ry(α)` entre deux `x` ?
      - |
        Comme `rz`, elle tourne à l'envers. Coupe 2π/3 en deux moitiés de signes opposés, et encadre la moitié négative par des `cx`.
      - |
        Commence par `ry(pi / 3) q[1];` et `cx q[0], q[1];`. Il reste l'angle opposé et un second `cx`.
    starter: |
      qubit[2] q;

      ___ // fr: À toi. // en: Your turn.
    solution: |
      ry(pi / 3) q[1];
      cx q[0], q[1];
      ry(-pi / 3) q[1];
      cx q[0], q[1];
    explanation: |
      Quand q[0] vaut 0, il reste `ry(pi / 3)` puis `ry(-pi / 3)` : rien. Quand il vaut 1, la seconde rotation est prise entre deux NON et devient `ry(pi / 3)` : au total, 2π/3.
    why_it_works: |
      Dans ton circuit, les rotations s'annulent quand q[0] vaut 0 et totalisent 2π/3 quand il vaut 1. Des `cx` et des portes à un qubit suffisent ainsi à contrôler n'importe quelle rotation.
    other_solutions:
      - |
        ry(pi / 6) q[1];
        cx q[0], q[1];
        ry(-pi / 3) q[1];
        cx q[0], q[1];
        ry(pi / 6) q[1];
    wrong_answers:
      - note: Both halves have the same sign.
        diagnosis: angle
        circuit: |
          ry(pi / 3) q[1];
          cx q[0], q[1];
          ry(pi / 3) q[1];
          cx q[0], q[1];
      - note: The second cx is forgotten.
        diagnosis: missing_gate
        circuit: |
          ry(pi / 3) q[1];
          cx q[0], q[1];
          ry(-pi / 3) q[1];
      - note: 'Cheat: the built-in gate, spelt with a modifier.'
        diagnosis: rule
        circuit: |
          ctrl @ ry(2 * pi / 3) q[0], q[1];
    criteria:
      qubits: 2
      unitary: cry(2 * pi / 3) q[0], q[1];
      rules:
        measure_last: true
        allowed_gates: [ry, cx]
    en:
      prompt: |
        On two qubits, build the equivalent of `cry(2 * pi / 3) q[0], q[1];` (control q[0], target q[1]) from `ry` and `cx` gates alone. You may put them in a gate of your own.

        The whole operation is judged, up to a global phase: do not prepare a starting state, and do not measure along the way.

        A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: Two halves that cancel or add up, depending on the control.
      hints:
        - What becomes of `ry(α)` between two `x` gates?
        - |
          Like `rz`, it turns backwards. Cut 2π/3 into two halves of opposite signs, and put the negative half between `cx` gates.
        - |
          Start with `ry(pi / 3) q[1];` and `cx q[0], q[1];`. That leaves the opposite angle and a second `cx`.
      explanation: |
        When q[0] is 0, what remains is `ry(pi / 3)` then `ry(-pi / 3)`: nothing. When it is 1, the second rotation sits between two NOTs and becomes `ry(pi / 3)`: 2π/3 in all.
      why_it_works: |
        In your circuit the rotations cancel when q[0] is 0 and total 2π/3 when it is 1. In the same way, `cx` and one-qubit gates are enough to control any rotation.
