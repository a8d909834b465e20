# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 7
title: Calculer à l'endroit et à l'envers
summary: |
  Tu sais compter, multiplier et prendre un reste sans jamais rien effacer, et même calculer sur un qubit emprunté.
en:
  title: Reversible arithmetic
  summary: |
    You can count, multiply and take a remainder without ever erasing anything, and even compute on a borrowed qubit.
