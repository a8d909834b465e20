# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 1
title: Préparer des états
summary: |
  Tu sais lire un état avant de le construire : chercher ses facteurs, ses bits libres, ses symétries, et même recommencer jusqu'à ce que la chance te serve.
en:
  title: Preparing states
  summary: |
    You can read a state before you build it: look for its factors, its free bits and its symmetries, and even try again until luck is on your side.
