# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Trois erreurs font une réussite
concept: |
  Ta porte X est une impulsion mal réglée : au lieu d'un demi-tour autour de X, elle tourne jusqu'à 20 % de trop ou de trop peu. Le qubit rate alors |1⟩ près d'une fois sur dix. Tu ne connais pas l'écart, mais c'est le même à chaque fois, et tes rotations autour de Z sont parfaites.
en:
  title: Three wrongs make a right
  concept: |
    Your X gate is a badly tuned pulse: instead of a half-turn about X, it turns up to 20% too far or too little. The qubit then misses |1⟩ nearly one time in ten. You do not know the error, but it is the same every time, and your rotations about Z are perfect.
exercises:
  - id: 8-6-a
    prompt: |
      `pulse` applique `rx(θ)`, avec un θ caché qui va de 0,8π à 1,2π par pas de 0,05π. Avec un qubit et un bit, lis `1` avec une probabilité d'au moins **99,9 %** pour chacun de ces 9 angles. Tu as droit à **trois appels au plus** et à des `rz`, sans autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent. Le bit garde le résultat de la mesure tel quel.

      Garde la définition de `pulse`, dont le correcteur fixe le contenu, et appelle-la sans modificateur. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Trois impulsions de suite triplent l'écart, parce qu'elles se trompent dans la même direction.
    hints:
      - |
        Chaque impulsion laisse la flèche un petit pas à côté du pôle. Que fait un `rz` à ce petit pas ?
      - |
        Il le fait pivoter. Trois pas de même longueur ramènent au départ s'ils dessinent un triangle équilatéral.
      - |
        Mets un tiers de tour entre les impulsions. Attention : chacune retourne la sphère, donc le sens des `rz` doit alterner.
    starter: |
      gate pulse a { rx(1.2 * pi) a; }

      qubit[1] q;
      bit[1] c;

      ___ pulse q[0];
      c = measure q;
    solution: |
      pulse q[0];
      rz(2 * pi / 3) q[0];
      pulse q[0];
      rz(-2 * pi / 3) q[0];
      pulse q[0];
    explanation: |
      Les deux `rz` placent les trois écarts à 120° les uns des autres, et leur somme s'annule. Si une impulsion seule rate avec la probabilité p, l'ensemble ne rate qu'avec la probabilité p³ : au pire 0,09 %.
    why_it_works: |
      Une erreur qui se répète à l'identique peut être retournée contre elle-même. Ces **impulsions composites** servent tous les jours en laboratoire.
    other_solutions:
      - |
        pulse q[0];
        rz(4 * pi / 3) q[0];
        pulse q[0];
        rz(2 * pi / 3) q[0];
        pulse q[0];
    wrong_answers:
      - misconception: opposite-errors-suffice
        diagnosis: angle
        circuit: |
          pulse q[0];
          rz(pi) q[0];
          pulse q[0];
          rz(pi) q[0];
          pulse q[0];
        message: |
          Tu ne fais pas mieux qu'avec une seule impulsion. Si deux écarts s'annulent entre eux, le troisième reste entier.
        en:
          message: |
            You do no better than with a single pulse. If two errors cancel each other, the third is left whole.
      - note: Forgets that each pulse turns the sphere over.
        diagnosis: angle
        circuit: |
          pulse q[0];
          rz(2 * pi / 3) q[0];
          pulse q[0];
          rz(2 * pi / 3) q[0];
          pulse q[0];
    criteria:
      qubits: 1
      accepted_outcomes: {bitstrings: ["1"], min_probability: 0.999}
      boxes:
        - name: pulse
          arguments: [a]
          max_calls: 3
      cases:
        - bodies: {pulse: rx(1 * pi) a;}
        - bodies: {pulse: rx(1.2 * pi) a;}
        - bodies: {pulse: rx(0.8 * pi) a;}
        - bodies: {pulse: rx(1.15 * pi) a;}
        - bodies: {pulse: rx(0.85 * pi) a;}
        - bodies: {pulse: rx(1.1 * pi) a;}
        - bodies: {pulse: rx(0.9 * pi) a;}
        - bodies: {pulse: rx(1.05 * pi) a;}
        - bodies: {pulse: rx(0.95 * pi) a;}
      rules: {no_reset: true, measure_last: true, allowed_gates: [rz], direct_readout: true}
    en:
      prompt: |
        `pulse` applies `rx(θ)`, with a hidden θ that runs from 0.8π to 1.2π in steps of 0.05π. With one qubit and one bit, read `1` with a probability of at least **99.9%** for each of these 9 angles. You may use **three calls at most** and `rz` gates, but no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for. The bit keeps the result of the measurement as it is.

        Keep the definition of `pulse`, whose body the grader sets, and call it with no modifier. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Three pulses in a row triple the error, because they all go wrong in the same direction.
      hints:
        - |
          Each pulse leaves the arrow one small step away from the pole. What does an `rz` do to that small step?
        - |
          It swings it round. Three steps of equal length lead back to the start if they draw an equilateral triangle.
        - |
          Put a third of a turn between the pulses. Take care: each turns the sphere over, so the direction of the `rz` gates must alternate.
      explanation: |
        The two `rz` gates set the three errors at 120° to each other, so that they add up to nothing. If one pulse misses with probability p, the three together miss with probability p³ only: 0.09% at worst.
      why_it_works: |
        An error that repeats itself exactly can be turned against itself. These **composite pulses** are in daily use in laboratories.
skills:
  - id: coherent-errors
    title: Voir s'ajouter des erreurs d'angle
    en: {title: Seeing errors of angle add up}
questions:
  - id: drifting
    kind: number
    quantity: probability
    draw: {n: [3, 5, 7, 9], d: [6, 12]}
    where: d == 6 or mod(n, 3) == 0
    key: sin(n*pi/(2*d))^2
    prompt: |
      Une impulsion applique `rx(pi + pi / <<d>>)`. Tu l'appliques <<n>> fois à |0⟩. Avec quelle probabilité lis-tu 0 au lieu de 1 ?
    explanation: |
      Ce sont les angles qui s'ajoutent, pas les probabilités. L'écart total est δ = <<n*pi/d>>, et sin²(δ/2) = <<key>>.
    en:
      prompt: |
        A pulse applies `rx(pi + pi / <<d>>)`. You apply it <<n>> times to |0⟩. With what probability do you read 0 instead of 1?
      explanation: |
        It is the angles that add up, not the probabilities. The total error is δ = <<n*pi/d>>, and sin²(δ/2) = <<key>>.
