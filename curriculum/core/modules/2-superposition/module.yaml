# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 2
title: Superposition
summary: |
  L'état d'un qubit tient en deux amplitudes, dont les carrés donnent les probabilités. H mène de |0⟩ à |+⟩ et de |1⟩ à |−⟩ : deux états qui se mesurent à 50/50 et ne diffèrent que par un signe. RY règle les probabilités à volonté. Reste une énigme : à quoi sert un signe que la mesure ne voit pas ? Le module 3 y répond.
en:
  title: Superposition
  summary: |
    A qubit's state comes down to two amplitudes, whose squares give the probabilities. H takes |0⟩ to |+⟩ and |1⟩ to |−⟩: two states that both measure 50/50 and differ only by a sign. RY sets the probabilities at will. One puzzle remains: what use is a sign that measurement cannot see? Module 3 has the answer.
