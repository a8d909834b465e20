# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 1
title: Le qubit
summary: |
  Tu sais écrire un circuit : déclarer des qubits et des bits, appliquer une porte, mesurer. Un qubit démarre dans |0⟩, la porte X échange |0⟩ et |1⟩, et un résultat se lit avec le bit numéro 0 à droite. Jusqu'ici, des bits ordinaires en feraient autant. Le module 2 introduit ce qu'ils ne savent pas faire : la superposition.
en:
  title: The qubit
  summary: |
    You can write a circuit: declare qubits and bits, apply a gate, measure. A qubit starts in |0⟩, the X gate exchanges |0⟩ and |1⟩, and a result is read with bit number 0 on the right. So far, ordinary bits could do as much. Module 2 brings in what they cannot do: superposition.
