# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 6
title: Premiers algorithmes
summary: |
  Deutsch-Jozsa et Bernstein-Vazirani partagent un circuit : le retour de phase inscrit une fonction dans des signes, et l'interférence en tire une propriété d'ensemble, en un seul appel. La téléportation déplace un état inconnu avec une paire de Bell et deux bits ordinaires, sans le copier. Il te reste à voir comment faire grandir l'amplitude d'une bonne réponse : c'est l'algorithme de Grover, au module 7.
en:
  title: First algorithms
  summary: |
    Deutsch-Jozsa and Bernstein-Vazirani share one circuit: phase kickback writes a function into signs, and interference draws an overall property from them, in a single call. Teleportation moves an unknown state with a Bell pair and two ordinary bits, without copying it. What remains is to see how to make a right answer's amplitude grow: that is Grover's algorithm, in module 7.
