# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 6
title: Oracles
summary: |
  Tu sais écrire un oracle, le changer de forme, et lui arracher en un ou deux appels ce qu'aucune question classique n'obtiendrait.
en:
  title: Oracles
  summary: |
    You can write an oracle, change its form, and draw from it in one or two calls what no classical question could.
