# yaml-language-server: $schema=../../lesson.schema.json
id: 2
title: Une boîte noire
concept: |
  Une boîte noire est une porte que tu appelles sans savoir ce qu'elle contient.
  Ton circuit doit être juste quoi qu'elle cache : le tuteur essaie chaque contenu possible.
  Contrairement aux [deux pièces](lesson:1-1), celle de cette leçon ne laisse rien au hasard.
example_circuit: |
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
      gate secret a { x a; }
      qubit[1] q;
      bit[1] c;
      secret q[0];
      ___ // Écris tes portes ici.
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
      x q[0];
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
