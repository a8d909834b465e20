# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 6
title: Matrices densité
summary: |
  La matrice densité décrit aussi ce qu'un vecteur ne peut pas : un mélange, ou la moitié d'une paire intriquée. Sa diagonale donne les probabilités, ses autres cases ce qui peut encore interférer. Pour un qubit, c'est un point de la boule de Bloch. Tu as maintenant les outils des premiers chapitres d'un manuel.
en:
  title: Density matrices
  summary: |
    A density matrix also describes what a vector cannot: a mixture, or half of an entangled pair. Its diagonal gives the probabilities, and its other entries what can still interfere. For one qubit it is a point of the Bloch ball. You now have the tools of a textbook's first chapters.
