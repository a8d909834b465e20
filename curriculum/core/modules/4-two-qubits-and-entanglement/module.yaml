# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 4
title: "2 qubits et intrication"
summary: |
  CNOT fait basculer sa cible quand son contrôle vaut 1. Avec un contrôle en superposition, elle peut créer de l'intrication : un état qui appartient à la paire, et non à chaque qubit. Tu sais préparer les quatre états de Bell, prévoir leurs mesures corrélées et construire CZ. Garde en tête le retour de phase : une cible dans |−⟩ renvoie un signe sur le contrôle. Le module 5 passe à trois qubits.
en:
  title: Two qubits and entanglement
  summary: |
    CNOT flips its target when its control is 1. With a control in superposition it can create entanglement: a state that belongs to the pair, not to each qubit. You can prepare the four Bell states, predict their correlated measurements and build CZ. Keep phase kickback in mind: a target in |−⟩ sends a sign back to the control. Module 5 moves on to three qubits.
