# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 7
title: Estimation de phase et Shor
summary: |
  Tu sais lire la phase d'un état propre : par des statistiques avec le test de Hadamard, en binaire avec l'estimation de phase, ou bit par bit avec un seul qubit de comptage. Appliquée à une multiplication modulaire, cette phase révèle un ordre, au besoin par les fractions continues, et l'ordre révèle les facteurs : c'est l'algorithme de Shor. Pour de grands nombres, il faudrait des milliards de portes sans une seule faute. Le prochain module montre comment corriger les erreurs.
en:
  title: Phase estimation and Shor
  summary: |
    You can read the phase of an eigenstate: from statistics with the Hadamard test, in binary with phase estimation, or bit by bit with a single counting qubit. Applied to a modular multiplication, that phase reveals an order, through continued fractions if need be, and the order reveals the factors: this is Shor's algorithm. Large numbers would take billions of gates without a single slip. The next module shows how errors are corrected.
