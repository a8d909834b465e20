# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 4
title: Logique réversible
summary: |
  Tu sais faire calculer un circuit quantique : écrire une fonction dans une cible sans perdre les entrées, voter à la majorité, additionner, comparer, et remettre à 0 chaque qubit auxiliaire. Voilà de quoi sont faites les boîtes noires. Le module suivant s'en sert pour chercher.
en:
  title: Reversible logic
  summary: |
    You can make a quantum circuit calculate: write a function into a target without losing the inputs, take a majority vote, add, compare, and return every ancilla to 0. This is what black boxes are made of. The next module uses them to search.
