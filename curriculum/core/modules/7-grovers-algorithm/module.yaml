# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 7
title: Algorithme de Grover
summary: |
  Tu as construit l'algorithme de Grover en entier. L'oracle de phase marque la bonne réponse d'un signe moins, la diffusion change ce signe en amplitude, et il faut s'arrêter au bon tour : environ (π/4)√N pour N possibilités. Superposition, phase, interférence, intrication : tu sais maintenant t'en servir. Le cours avancé (`advanced`) poursuit la route jusqu'à l'algorithme de Shor et la correction d'erreurs.
en:
  title: Grover's algorithm
  summary: |
    You have built the whole of Grover's algorithm. The phase oracle marks the right answer with a minus sign, the diffusion turns that sign into amplitude, and you must stop at the right round: about (π/4)√N for N possibilities. Superposition, phase, interference, entanglement: you now know how to use them. The advanced course (`advanced`) carries on to Shor's algorithm and error correction.
