# yaml-language-server: $schema=../module.schema.json
id: 1
title: Pièces et secrets
summary: Tu sais lancer plusieurs pièces quantiques à la fois, et agir sur un qubit sans connaître sa valeur.
lessons:
  - id: 1
    title: Deux pièces
    concept: |
      La porte `h` fait d'un qubit une pièce équilibrée : une fois mesuré, il donne 0 ou 1 avec la même probabilité.
      Une porte n'agit que sur le qubit qu'elle nomme, et laisse les autres tels quels.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      qubit[2] q;
      bit[2] c;
      h q[0];
      c = measure q;
    what_to_observe: |
      Tu lis `00` et `01`, chacun environ 50 % du temps. Le chiffre de gauche est q[1], qui ne bouge jamais.
    # `course check` confronte ces nombres, et les pourcentages ci-dessus, à l'exemple.
    promises:
      probabilities: {"00": 0.5, "01": 0.5}
    explore: |
      Déplace le `h` sur q[1]. Quel chiffre change maintenant ?
    exercises:
      - id: 1-1-a
        prompt: |
          Avec deux qubits et deux bits, rends les quatre résultats également probables. Mesure les deux qubits, en dernier.
        hints:
          - Quel qubit l'exemple laisse-t-il tranquille ?
          - Chaque qubit a besoin de son propre lancer.
          - Applique `h` aux deux qubits avant de mesurer.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          c = measure q;
        criteria:
          qubits: 2
          distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          h q[0];
          h q[1];
          c = measure q;
        explanation: |
          Chaque `h` donne à son qubit une chance sur deux de donner 1, quoi que donne l'autre.
        why_it_works: |
          Chacun des quatre résultats a une chance sur quatre.
        wrong_answers:
          - diagnosis: no_measurement
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";
              qubit[2] q;
              bit[2] c;
              h q;

  - id: 2
    title: Une boîte noire
    concept: |
      Une boîte noire est une porte que tu appelles sans savoir ce qu'elle contient.
      Ton circuit doit être juste quoi qu'elle cache : le tuteur essaie chaque contenu possible.
    example_circuit: |
      OPENQASM 3.0;
      include "stdgates.inc";
      gate secret a { x a; }
      qubit[1] q;
      bit[1] c;
      secret q[0];
      c = measure q;
    what_to_observe: |
      Cette boîte inverse le qubit : tu lis toujours `1`. Vide ses accolades et tu liras toujours `0`.
    promises:
      probabilities: {"1": 1}
    exercises:
      - id: 1-2-a
        prompt: |
          `secret` prépare |0⟩ ou |1⟩. Avec un qubit et un bit, lis toujours la valeur opposée.
          Garde la définition de `secret`, et appelle-la une fois, en premier, sans modificateur.
        hints:
          - Quelle porte échange |0⟩ et |1⟩ ?
          - Place-la entre la boîte et la mesure.
        starter: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate secret a { x a; }
          qubit[1] q;
          bit[1] c;
          secret q[0];
          c = measure q;
        criteria:
          qubits: 1
          # Le tuteur remplace le corps de `secret` par celui de chaque cas.
          boxes:
            - {name: secret, arguments: [a], role: input}
          cases:
            - bodies: {secret: ""}
              accepted_outcomes: {bitstrings: ["1"]}
            - bodies: {secret: "x a;"}
              accepted_outcomes: {bitstrings: ["0"]}
        solution: |
          OPENQASM 3.0;
          include "stdgates.inc";
          gate secret a { x a; }
          qubit[1] q;
          bit[1] c;
          secret q[0];
          x q[0];
          c = measure q;
        explanation: |
          `x` échange |0⟩ et |1⟩ : elle donne donc la valeur opposée sans savoir laquelle elle a reçue.
        wrong_answers:
          - note: Écrit la réponse en dur, sans appeler la boîte.
            diagnosis: rule
            circuit: |
              OPENQASM 3.0;
              include "stdgates.inc";
              gate secret a { x a; }
              qubit[1] q;
              bit[1] c;
              c = measure q;
