# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 2
title: La mesure
summary: |
  Mesurer, c'est choisir une question. Tu sais la poser dans n'importe quelle base, celle de Bell comprise, deviner au mieux quand la certitude est impossible, lire une parité sans abîmer l'état et reconnaître une porte en un appel. Alice et Bob vont avoir besoin de tout cela.
en:
  title: Measurement
  summary: |
    To measure is to choose a question. You can ask it in any basis, the Bell basis included, make the best guess when certainty is impossible, read a parity without damaging the state, and recognise a gate in one call. Alice and Bob are about to need all of it.
