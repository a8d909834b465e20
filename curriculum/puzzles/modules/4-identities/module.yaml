# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 4
title: Identités
summary: |
  Une porte en cache beaucoup d'autres. Change de point de vue, applique-la, reviens : tu sais ainsi la retourner, la contrôler, l'inverser ou la faire disparaître.
en:
  title: Identities
  summary: |
    One gate hides many others. Change your point of view, apply it, and change back: that way you can turn it round, control it, reverse it or make it vanish.
