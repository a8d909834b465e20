# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 6
title: Le colis piégé
concept: |
  Ce colis est vide, ou contient une bombe si sensible qu'un qubit à 1 la fait sauter. Un qubit à 0 passe sans rien déclencher, et sans rien apprendre. Peut-on savoir que la bombe est là sans la faire sauter ?

  Dans notre modèle, deux qubits comptent les explosions, en binaire. Tu n'as pas le droit d'y toucher.
en:
  title: The bomb
  concept: |
    This parcel is empty, or holds a bomb so sensitive that a qubit at 1 sets it off. A qubit at 0 goes through without triggering anything, and without learning anything. Can you know that the bomb is there without setting it off?

    In our model, two qubits count the explosions, in binary. You may not touch them.
exercises:
  - id: 3-6-a
    prompt: |
      `parcel` ne fait rien si le colis est vide ; sinon, elle ajoute 1 au compteur q[1], q[2] là où q[0] vaut 1. Sur trois qubits, avec **trois appels au plus** :

      - colis vide : q[0] doit toujours finir à 1 ;
      - bombe : les trois qubits doivent finir en |000⟩ avec une probabilité d'au moins **42 %**.

      Le correcteur calcule ces deux probabilités avant toute mesure finale, et les appelle des valeurs moyennes. Seule `parcel` peut agir sur q[1] et q[2] : ne les mesure pas dans ta réponse. Ses appels portent sur q[0], q[1], q[2], dans cet ordre. Garde la définition de `parcel`, dont le correcteur fixe le contenu, et appelle-la sans modificateur.
    hint: |
      Même quand elle ne saute pas, la bombe agit comme une mesure.
    hints:
      - |
        Tourne un peu q[0], puis envoie-le. S'il y a une bombe et qu'elle ne saute pas, où est-il revenu ?
      - |
        Sans bombe, de petites rotations s'additionnent jusqu'à |1⟩. Avec elle, q[0] repart de |0⟩ à chaque fois.
      - |
        Partage le demi-tour de |0⟩ à |1⟩ en trois `ry` égaux, avec un appel après chacun.
    starter: |
      gate parcel probe, low, high { ccx probe, low, high; cx probe, low; }

      qubit[3] q;

      ___ x q[0];
      ___ parcel q[0], q[1], q[2];
    solution: |
      for int step in [1:3] {
        ry(pi / 3) q[0];
        parcel q[0], q[1], q[2];
      }
    explanation: |
      Sans bombe, trois tiers de demi-tour mènent à |1⟩. Avec elle, chaque passage ramène q[0] à 0 sans explosion trois fois sur quatre, soit (3/4)³ = 42,2 % en tout.
    why_it_works: |
      Un qubit qu'on surveille bouge moins : c'est l'effet Zénon. Avec assez de petits pas, on détecte la bombe presque à coup sûr sans la faire sauter.
    other_solutions:
      - |
        rx(pi / 3) q[0];
        parcel q[0], q[1], q[2];
        rx(pi / 3) q[0];
        parcel q[0], q[1], q[2];
        rx(pi / 3) q[0];
        parcel q[0], q[1], q[2];
    wrong_answers:
      - misconception: one-look-is-best
        diagnosis: angle
        circuit: |
          ry(pi / 2) q[0];
          parcel q[0], q[1], q[2];
          ry(pi / 2) q[0];
        message: |
          Tu repères la bombe sans explosion une fois sur quatre, ce qui est déjà étonnant. Avec plus de douceur, tu feras mieux.
        en:
          message: |
            You find the bomb with no explosion one time in four, which is surprising already. Be gentler, and you will do better.
      - note: 'Cheat: reads the counter and wipes it.'
        diagnosis: rule
        circuit: |
          x q[0];
          parcel q[0], q[1], q[2];
          cx q[1], q[0];
          reset q[1];
    criteria:
      qubits: 3
      boxes:
        - name: parcel
          arguments: [probe, low, high]
          qubits: [0, 1, 2]
          max_calls: 3
      rules: {untouched_qubits: [1, 2]}
      cases:
        - bodies: {parcel: ""}
          expectations:
            - observable: {III: 0.5, IIZ: -0.5}
              minimum: 1
        - bodies: {parcel: 'ccx probe, low, high; cx probe, low;'}
          expectations:
            - observable:
                III: 0.125
                IIZ: 0.125
                IZI: 0.125
                IZZ: 0.125
                ZII: 0.125
                ZIZ: 0.125
                ZZI: 0.125
                ZZZ: 0.125
              minimum: 0.42
    en:
      prompt: |
        `parcel` does nothing if the parcel is empty; otherwise it adds 1 to the counter q[1], q[2] where q[0] is 1. On three qubits, with **three calls at most**:

        - empty parcel: q[0] must always end at 1;
        - bomb: all three qubits must end in |000⟩ with a probability of at least **42%**.

        The grader works out these two probabilities before any final measurements, and calls them mean values. Only `parcel` may act on q[1] and q[2]: do not measure them in your answer. Its calls are on q[0], q[1], q[2], in that order. Keep the definition of `parcel`, whose body the grader sets, and call it with no modifier.
      hint: |
        Even when it does not go off, the bomb acts as a measurement.
      hints:
        - |
          Turn q[0] a little, then send it in. If there is a bomb and it does not go off, where is q[0] now?
        - |
          With no bomb, small rotations add up to |1⟩. With one, q[0] starts again from |0⟩ each time.
        - |
          Split the half-turn from |0⟩ to |1⟩ into three equal `ry` gates, with a call after each.
      explanation: |
        With no bomb, three thirds of a half-turn lead to |1⟩. With one, each pass brings q[0] back to 0 with no explosion three times in four, which makes (3/4)³ = 42.2% in all.
      why_it_works: |
        A watched qubit moves less: that is the Zeno effect. With enough small steps, you can detect the bomb almost surely without setting it off.
skills:
  - id: zeno-effect
    title: Freiner un qubit en le mesurant
    en: {title: Slowing a qubit by measuring it}
questions:
  - id: watched
    kind: number
    quantity: probability
    draw: {t: [pi/3, pi/2, 2*pi/3], n: 2..4}
    key: cos(t/2)^(2*n)
    prompt: |
      Un qubit part de |0⟩. Tu lui appliques `ry(<<t>>)` puis tu le mesures, <<n>> fois de suite. Quelle est la probabilité de ne lire que des 0 ?
    explanation: |
      Chaque 0 lu le remet en |0⟩, et a la probabilité <<cos(t/2)^2>>. Ces probabilités se multiplient : <<key>>.
    en:
      prompt: |
        A qubit starts in |0⟩. You apply `ry(<<t>>)` and then measure it, <<n>> times in a row. What is the probability of reading only 0s?
      explanation: |
        Each 0 that is read puts it back in |0⟩, and has probability <<cos(t/2)^2>>. These probabilities multiply: <<key>>.
