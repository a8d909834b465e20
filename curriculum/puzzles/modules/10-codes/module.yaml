# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 10
title: Codes
summary: |
  Pour protéger un qubit, tu commences par étudier le bruit : tu ranges le message là où il ne regarde pas, ou tu lui fais laisser une trace qui ne dit rien du message.
en:
  title: Codes
  summary: |
    To protect a qubit, you begin by studying the noise: you put the message where it does not look, or make it leave a trace that says nothing about the message.
