learn-edit = Écris ta réponse dans { $path } : elle est vérifiée à chaque enregistrement.
learn-keys =
    h indice · s solution · e lancer l'exemple · r lancer mon circuit · x l'expliquer · Entrée vérifier
    dessiner : c circuit · b Bloch · a amplitudes · g histogramme
    l leçon · n un autre exercice · p progression · q quitter
learn-goodbye = Ton travail est gardé. `quantum-tutor learn` reprendra ici.
learn-nothing-else = C'est le seul exercice ouvert qui reste à résoudre. Résous-le pour continuer ; `h` donne un indice.
learn-cannot-write = Impossible d'écrire { $path } ({ $cause }). Choisis un autre dossier avec `--folder`.
