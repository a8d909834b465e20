learn-read-on = Appuie sur Entrée pour lire la suite. (Ta réponse à { $id } ira dans { $path }.)
learn-edit = Ouvre { $path } dans un éditeur, dans une autre fenêtre, et écris ta réponse : elle est vérifiée à chaque enregistrement.
learn-next = Appuie sur Entrée pour la leçon suivante, « { $title } » ({ $id }, dans { $path }), ou reste ici pour explorer.
learn-running = Exécution de { $path }. Modifie ce fichier et enregistre-le pour essayer autre chose.
learn-keys = e lancer l'exemple · h indice · t énoncé · x expliquer · c dessiner · ? aide · q quitter
learn-help =
    Lire :      l leçon · t énoncé · h indice · s solution · p progression
    Lancer :    e l'exemple, dans un fichier modifiable · r relancer · m avec le bruit d'une vraie machine
    Observer :  x pas à pas · c circuit · b sphères de Bloch · a amplitudes · g histogramme
    Répondre :  i les questions de la leçon · d entraînement · v révisions
    Avancer :   Entrée page suivante, ou revérifier · n un autre exercice · q quitter

    Les touches qui lancent et observent prennent le dernier fichier enregistré ou lancé.
    Pour revenir à un exercice, quitte et nomme-le : `quantum-tutor learn 1-1-a`.
    Pour un autre nombre de tirs : `quantum-tutor run FICHIER --shots 10`.
learn-goodbye = Ton travail est gardé. La même commande reprendra ici.
learn-finished = Tu as résolu tous les exercices de ce cours. Suis-en un autre avec `quantum-tutor learn --course ID`, ou reviens à un exercice avec `quantum-tutor learn EXERCICE`.
learn-nothing-else = Aucun autre exercice non résolu n'est ouvert. Résous celui-ci pour continuer ; `h` donne un indice.
learn-cannot-write = Impossible d'écrire { $path } ({ $cause }). Choisis un autre dossier avec `--folder`.
learn-no-example = Cette leçon n'a pas d'exemple. Appuie sur r pour lancer ton propre circuit.
