# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 9
title: Jeux
summary: |
  Avec un qubit bien préparé ou une paire bien partagée, tu gagnes des jeux que toute stratégie classique perd parfois, et sans jamais transmettre de message caché.
en:
  title: Games
  summary: |
    With a well-prepared qubit or a well-shared pair, you win games that every classical strategy sometimes loses, and without ever passing a hidden message.
