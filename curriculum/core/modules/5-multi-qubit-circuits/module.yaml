# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 5
title: Circuits multi-qubits
summary: |
  L'état de n qubits est une liste de 2ⁿ amplitudes, et tu sais lire ce vecteur d'état en entier. Tu as intriqué trois qubits dans un état GHZ, posé une condition sur deux qubits avec Toffoli, et changé le signe d'une seule amplitude parmi huit. Ta méthode : transformer, agir, défaire. Tu as maintenant tous les outils pour les algorithmes du module 6.
en:
  title: Multi-qubit circuits
  summary: |
    The state of n qubits is a list of 2ⁿ amplitudes, and you can read that whole state vector. You have entangled three qubits in a GHZ state, set a condition on two qubits with Toffoli, and changed the sign of a single amplitude out of eight. Your method: transform, act, undo. You now have all the tools for the algorithms of module 6.
