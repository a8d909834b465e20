# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 1
title: États et portes
summary: |
  Tu sais préparer n'importe quel état d'un qubit, défaire une porte, partager une amplitude entre plusieurs qubits, et bâtir rotations contrôlées et Toffoli avec des portes plus petites. Garde en tête « défais, agis, refais » : c'est aussi la clé de la mesure.
en:
  title: States and gates
  summary: |
    You can prepare any state of a qubit, undo a gate, share an amplitude among several qubits, and build controlled rotations and Toffoli from smaller gates. Keep "undo, act, redo" in mind: it is the key to measurement too.
