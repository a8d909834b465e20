child-exhausted = Cet ordinateur n'avait plus assez de mémoire libre pour ce circuit. Cela ne dit pas s'il est juste, et rien n'est perdu. Ferme d'autres programmes et réessaie, ou prends moins de qubits.
child-killed = Le calcul a été arrêté de l'extérieur, par un autre programme ou par le système. Cela ne dit rien de ton circuit, et rien n'est perdu. Réessaie.
child-crashed = Le calcul s'est arrêté sur un défaut de Quantum Tutor. L'erreur vient de nous, pas de toi, et rien n'est perdu. Si cela se reproduit, lance `quantum-tutor doctor`.
child-unstartable = Le programme qui fait les calculs n'a pas pu démarrer. Cela ne dit rien de ton circuit, et rien n'est perdu. Lance `quantum-tutor doctor` pour en trouver la cause.
child-log = Les détails, utiles pour signaler le problème, sont dans { $path }
child-no-log = Les détails, utiles pour signaler le problème, ont été écrits sur la sortie d'erreur.
