# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 3
title: Interférence et phase
summary: |
  Les amplitudes s'additionnent avant d'être élevées au carré : elles peuvent se renforcer ou s'annuler. C'est l'interférence, et c'est pourquoi H·H = I. Z, S, T et RZ changent la phase relative sans toucher aux probabilités ; un H la rend ensuite lisible. Retiens ce schéma, superposer, changer les phases, faire interférer : tu le retrouveras au cœur des algorithmes. Au module 4, deux qubits vont agir l'un sur l'autre.
en:
  title: Interference and phase
  summary: |
    Amplitudes add up before they are squared, so they can reinforce or cancel each other. That is interference, and it is why H·H = I. Z, S, T and RZ change the relative phase without touching the probabilities; an H then makes it readable. Remember the pattern: superpose, change the phases, interfere. You will meet it again at the heart of the algorithms. In module 4, two qubits will act on each other.
