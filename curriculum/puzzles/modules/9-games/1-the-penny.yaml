# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: La pièce sous le gobelet
concept: |
  Une pièce est posée côté 0 sous un gobelet. Sans regarder, tu joues un coup, ton adversaire la retourne ou non, puis tu rejoues. Tu gagnes si elle montre 1. Il croit le jeu équitable : il ignore que la pièce est un qubit.
en:
  title: The penny under the cup
  concept: |
    A penny lies under a cup, showing 0. Without looking, you make a move, your opponent turns it over or not, and you move again. You win if it shows 1. He thinks that the game is fair: he does not know that the penny is a qubit.
exercises:
  - id: 9-1-a
    prompt: |
      `rival` applique `x` ou ne fait rien. Avec un qubit et un bit, lis toujours `1`. Le bit garde le résultat de la mesure tel quel.

      Garde la définition de `rival`, dont le correcteur fixe le contenu, et appelle-la exactement une fois, sans modificateur. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Inutile de deviner son coup s'il ne change rien.
    hints:
      - |
        Existe-t-il un état que `x` laisse en place ?
      - |
        Pose la pièce sur la tranche, puis couche-la du bon côté.
      - |
        `x` ne change |−⟩ que d'une phase globale, et `h` mène |−⟩ à |1⟩.
    starter: |
      gate rival a { x a; }

      qubit[1] q;
      bit[1] c;

      ___ // fr: À toi de jouer. // en: Your move.
      rival q[0];
      ___ // fr: À toi de jouer. // en: Your move.
      c = measure q;
    solution: |
      x q[0];
      h q[0];
      ___
      h q[0];
    explanation: |
      Ton premier coup prépare |−⟩. Retourné ou non, il reste |−⟩ à une phase globale près, et `h` en fait |1⟩.
    why_it_works: |
      Ta flèche est posée sur l'axe autour duquel ton adversaire fait tourner la sphère : son coup ne la déplace pas.
    other_solutions:
      - |
        h q[0];
        ___
        ry(pi / 2) q[0];
    wrong_answers:
      - misconception: h-randomises
        diagnosis: missing_gate
        circuit: |
          h q[0];
          ___
        message: |
          Tu gagnes une fois sur deux, comme avec une pièce ordinaire. Une superposition n'est pas un tirage déjà fait : une porte peut encore la rendre certaine.
        en:
          message: |
            You win half of the time, as with an ordinary penny. A superposition is not a toss already made: a gate can still make it certain.
      - note: 'Cheat: wipes the rival''s move.'
        diagnosis: rule
        circuit: |
          ___
          reset q[0];
          x q[0];
    criteria:
      qubits: 1
      accepted_outcomes: {bitstrings: ["1"]}
      boxes:
        - name: rival
          arguments: [a]
          max_calls: 1
      cases:
        - bodies: {rival: ""}
        - bodies: {rival: x a;}
      rules: {no_reset: true, measure_last: true, direct_readout: true}
    en:
      prompt: |
        `rival` applies `x` or does nothing. With one qubit and one bit, always read `1`. The bit keeps the result of the measurement as it is.

        Keep the definition of `rival`, whose body the grader sets, and call it exactly once, with no modifier. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        There is no need to guess his move if it changes nothing.
      hints:
        - |
          Is there a state that `x` leaves in place?
        - |
          Stand the penny on its edge, then lay it down the right way up.
        - |
          `x` changes |−⟩ only by a global phase, and `h` takes |−⟩ to |1⟩.
      explanation: |
        Your first move prepares |−⟩. Turned over or not, it stays |−⟩ up to a global phase, and `h` makes it |1⟩.
      why_it_works: |
        Your arrow lies along the axis about which your opponent turns the sphere, so his move does not shift it.
skills:
  - id: unmoved-states
    title: Trouver l'état qu'une porte ne déplace pas
    en: {title: Finding the state that a gate does not move}
questions:
  - id: eigenstate
    kind: state
    up_to: factor
    draw: {g: [x, y, z], s: [1, -1]}
    key: (I + s*g) * [2, 1]
    prompt: |
      Quel état la porte <<g:upper>> multiplie-t-elle simplement par <<s>> ? Inutile de le normaliser.
    explanation: |
      Ce demi-tour ne laisse en place que les deux bouts de son axe : l'un reçoit le facteur 1, l'autre −1.
    en:
      prompt: |
        Which state does the gate <<g:upper>> simply multiply by <<s>>? There is no need to normalise it.
      explanation: |
        This half-turn leaves only the two ends of its axis in place: one gets the factor 1, and the other −1.
