# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Fabriquer une rotation contrôlée
concept: |
  Une vraie machine n'a pas une porte pour chaque besoin. Elle offre des rotations sur un qubit et très peu de portes à deux qubits, par exemple `cx`. Comment en tirer une rotation contrôlée ?

  Tout repose sur un fait : **entre deux `x`, une rotation `rz` tourne à l'envers**. La suite `x`, `rz(α)`, `x` équivaut à `rz(-α)`. Sur la sphère de Bloch, `x` est un demi-tour autour de l'axe X, celui qui passe par |+⟩ et |−⟩. Ce demi-tour retourne les deux autres axes : l'axe Z des pôles, autour duquel tourne `rz`, et l'axe Y, autour duquel tourne `ry`. Or tourner autour d'un axe retourné, c'est tourner dans l'autre sens.

  Remplace ces deux `x` par des `cx` : le sens de la rotation dépend maintenant du contrôle. Une rotation placée *entre* les deux `cx` tourne à l'endroit si le contrôle vaut 0, et à l'envers s'il vaut 1. Une rotation placée *avant* eux tourne toujours dans le même sens.

  Or deux [rotations](lesson:maths/3-4) autour du même axe additionnent leurs angles. Avec `rz(α)` avant et `rz(β)` entre les deux `cx`, la cible tourne donc :

  - de α + β si le contrôle vaut 0 ;
  - de α − β s'il vaut 1.

  Deux angles à choisir, deux résultats à obtenir : tu peux commander à ta guise ce qui arrive dans chaque cas. L'exemple essaie deux angles égaux. Pour quelle valeur du contrôle sa cible tourne-t-elle ?

  Aucune mesure n'a consulté le contrôle : s'il est en superposition, chaque terme reçoit son traitement et la superposition survit.
example_circuit: |
  gate halves(theta) a, b {
    rz(theta / 2) b;
    cx a, b;
    rz(theta / 2) b;
    cx a, b;
  }

  qubit[2] q;
  bit[2] c;

  h q[0];

  // fr: Les deux h de la cible rendent la rotation visible.
  // en: The two h gates on the target make the rotation visible.
  h q[1];
  halves(pi) q[0], q[1];
  h q[1];

  c = measure q;
what_to_observe: |
  Lance l'exemple : `01` et `10` sortent chacun environ 50 % du temps. Quand le contrôle q[0] vaut 0, les deux moitiés s'ajoutent : la cible fait un demi-tour jusqu'à |−⟩ et se lit 1. Quand il vaut 1, elles s'annulent : la cible reste dans |+⟩ et se lit 0. C'est le contraire d'une rotation contrôlée ordinaire, qui agit quand le contrôle vaut 1.
promises:
  probabilities:
    "01": 0.5
    "10": 0.5
explore: |
  Modifie `halves` pour obtenir `crz(θ)`, la rotation `rz` contrôlée. La même recette marcherait-elle avec `rx`, la rotation autour de l'axe X ?
en:
  title: Building a controlled rotation
  concept: |
    A real machine does not have a gate for every need. It offers rotations on one qubit and very few two-qubit gates, `cx` for example. How do you get a controlled rotation out of those?

    It all rests on one fact: **between two `x` gates, an `rz` rotation turns backwards**. The sequence `x`, `rz(α)`, `x` equals `rz(-α)`. On the Bloch sphere, `x` is a half-turn about the X axis, the one through |+⟩ and |−⟩. That half-turn reverses the other two axes: the Z axis of the poles, about which `rz` turns, and the Y axis, about which `ry` turns. And turning about a reversed axis is turning the other way.

    Replace those two `x` gates with `cx` gates: the direction of the rotation now depends on the control. A rotation placed *between* the two `cx` gates turns forwards if the control is 0, and backwards if it is 1. A rotation placed *before* them always turns the same way.

    Now, two [rotations](lesson:maths/3-4) about the same axis add their angles. So with `rz(α)` before the two `cx` gates and `rz(β)` between them, the target turns:

    - by α + β if the control is 0;
    - by α − β if it is 1.

    Two angles to choose, and two results to get: you can decide what happens in each case. The example tries two equal angles. For which value of the control does its target turn?

    No measurement has looked at the control: if it is in superposition, each term gets its own treatment and the superposition survives.
  what_to_observe: |
    Run the example: `01` and `10` each come up about 50% of the time. When the control q[0] is 0, the two halves add up: the target makes a half-turn to |−⟩ and reads 1. When it is 1 they cancel: the target stays in |+⟩ and reads 0. That is the opposite of an ordinary controlled rotation, which acts when the control is 1.
  explore: |
    Change `halves` to get `crz(θ)`, the controlled `rz` rotation. Would the same recipe work with `rx`, the rotation about the X axis?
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
skills:
  - id: reverse-a-rotation
    title: Renverser une rotation avec des CNOT
    en:
      title: Reversing a rotation with CNOTs
questions:
  - id: predict
    kind: probabilities
    before: true
    circuit: example
    prompt: |
      Suis la cible `q[1]` pour chaque valeur du contrôle `q[0]`. Quelle est la probabilité de chaque résultat ?
    explanation: |
      Si le contrôle vaut 0, la cible tourne de π/2 + π/2 et se lit 1 : `10`. S'il vaut 1, elle tourne de π/2 − π/2 et se lit 0 : `01`.
    en:
      prompt: |
        Follow the target `q[1]` for each value of the control `q[0]`. What is the probability of each result?
      explanation: |
        If the control is 0, the target turns by π/2 + π/2 and reads 1: `10`. If it is 1, the target turns by π/2 − π/2 and reads 0: `01`.
  - id: net-angle
    kind: number
    quantity: phase
    draw: {a: 1..4, b: 1..3, control: [0, 1]}
    let: {alpha: a*pi/8, beta: b*pi/8}
    circuit: |
      rz(<<alpha>>) q[1];
      cx q[0], q[1];
      rz(<<beta>>) q[1];
      cx q[0], q[1];
    key: alpha + (1 - 2*control)*beta
    prompt: |
      Si `q[0]` entre dans ce circuit dans l'état |<<control>>⟩, `q[1]` subit en tout une rotation `rz`. De quel angle, en radians ?
    explanation: |
      La seconde rotation n'est renversée que si le contrôle vaut 1. Ici, les angles sont <<alpha>> et <<(1 - 2*control)*beta>>, soit <<key>> en tout.
    en:
      prompt: |
        If `q[0]` enters this circuit in the state |<<control>>⟩, then all in all `q[1]` undergoes an `rz` rotation. By what angle, in radians?
      explanation: |
        The second rotation is reversed only if the control is 1. Here the angles are <<alpha>> and <<(1 - 2*control)*beta>>, making <<key>> in all.
    slips:
      - answer: alpha - (1 - 2*control)*beta
        belief: control_value
        why: C'est l'angle pour l'autre valeur du contrôle. Les CNOT n'agissent que s'il vaut 1.
        en:
          why: That is the angle for the control's other value. The CNOTs act only if it is 1.
  - id: own-axis
    kind: choice
    prompt: |
      Sur la sphère de Bloch, `rx(α)` tourne autour de l'axe X. Que devient cette rotation entre deux portes X ?
    explanation: |
      X est un demi-tour autour de ce même axe, qu'elle ne retourne donc pas. Les deux X s'annulent, et il reste `rx(α)`.
    en:
      prompt: |
        On the Bloch sphere, `rx(α)` turns about the X axis. What does that rotation become between two X gates?
      explanation: |
        X is a half-turn about that same axis, so it does not reverse it. The two X gates cancel, leaving `rx(α)`.
    options:
      - text: Une rotation de α autour de X
        en:
          text: A rotation by α about X
        right: true
      - text: Une rotation de −α autour de X
        why: X retourne les axes Y et Z, mais laisse son propre axe en place.
        en:
          text: A rotation by −α about X
          why: X reverses the Y and Z axes, but leaves its own in place.
        belief: x_reverses_everything
      - text: Une rotation de α autour de Z
        why: C'est H qui échange les axes X et Z.
        en:
          text: A rotation by α about Z
          why: It is H that exchanges the X and Z axes.
        belief: x_changes_basis
