# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 8
title: L'atelier de réparation
summary: |
  Tu sais suivre une panne à travers un circuit, et la corriger sans ouvrir la machine : à un autre endroit, sur un autre qubit, parfois sans même la connaître.
en:
  title: The repair shop
  summary: |
    You can follow a fault through a circuit, and mend it without opening the machine: in another place, on another qubit, and sometimes without even knowing what it is.
