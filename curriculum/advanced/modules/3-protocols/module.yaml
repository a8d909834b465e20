# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 3
title: Protocoles
summary: |
  Tu as logé deux bits dans un qubit et une paire, intriqué des qubits qui ne s'étaient jamais rencontrés, partagé une clé, vu pourquoi une espionne se fait prendre et gagné deux jeux mieux que toute stratégie classique. Il ne t'a fallu que de l'intrication et des bases bien choisies. Place au calcul.
en:
  title: Protocols
  summary: |
    You have fitted two bits into one qubit and a pair, entangled qubits that had never met, shared a key, seen why an eavesdropper gets caught, and won two games better than any classical strategy. All it took was entanglement and well-chosen bases. Now for computing.
