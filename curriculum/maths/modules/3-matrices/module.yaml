# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 3
title: Matrices et portes
summary: |
  Les colonnes d'une matrice sont les images des états de base. Enchaîner des portes, c'est multiplier leurs matrices, la première à droite. Une porte est unitaire : son adjointe la défait. Sur un qubit, c'est toujours une rotation, à une phase globale près.
en:
  title: Matrices and gates
  summary: |
    A matrix's columns are the images of the basis states. To chain gates is to multiply their matrices, the first on the right. A gate is unitary: its adjoint undoes it. On one qubit it is always a rotation, up to a global phase.
