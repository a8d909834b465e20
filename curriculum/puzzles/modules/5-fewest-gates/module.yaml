# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 5
title: Le moins de portes possible
summary: |
  Chaque porte est une occasion d'erreur. Tu sais simplifier un circuit, suivre des bits avec des lettres, et profiter d'un qubit vide ou d'une symétrie pour atteindre le minimum.
en:
  title: Fewest gates
  summary: |
    Every gate is a chance of an error. You can simplify a circuit, follow bits with letters, and use an empty qubit or a symmetry to reach the minimum.
