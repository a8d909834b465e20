## Reset and replay

admin-ask-all = Remettre à zéro toute la progression de « { $name } » ? Rien n'est effacé, et c'est réversible. [o/N]
admin-ask-course = Remettre à zéro la progression de « { $name } » dans le cours { $course } ? Rien n'est effacé, et c'est réversible. [o/N]
admin-ask-module = Remettre à zéro la progression de « { $name } » dans le module { $module } de { $course } ? Rien n'est effacé, et c'est réversible. [o/N]
admin-reset-unconfirmed = Rien n'a été remis à zéro : il n'y a pas de terminal où poser la question. Ajoute `--yes` pour confirmer.
admin-reset-declined = Rien n'a été remis à zéro.
admin-reset-done = La progression est remise à zéro. `quantum-tutor admin undo-reset` revient en arrière.
admin-nothing-to-undo = Il n'y a aucune remise à zéro à annuler.
admin-file-stuck = La progression est en sécurité dans le journal, mais { $path } ne peut pas être écrit. Corrige ses droits ou libère de la place, puis relance `replay`.

## Learners

admin-no-learners = Personne n'a encore utilisé cette base.
admin-learner-columns = Élève|Résolus|Leçon|Échecs|Dernière activité
admin-failure-columns = Les plus ratés|Échecs|Élèves|Diagnostic le plus fréquent
admin-unknown-learner = Il n'y a pas d'élève « { $name } » ici. Les élèves sont : { $names }.

## Export and import

admin-exported = { $count } { $count ->
        [one] événement écrit
       *[other] événements écrits
    } dans { $path }.
admin-cannot-write = Impossible d'écrire { $path } ({ $cause }). Vérifie que son dossier existe et qu'il reste de la place, ou choisis un autre chemin.
admin-not-a-file = { $path } ne peut pas servir d'export. Donne le chemin d'un fichier ordinaire, par exemple sauvegarde.jsonl.
admin-other-export = { $path } est l'export d'un historique que cette base ne contient pas : il n'a pas été écrasé. Choisis un autre nom, ou importe-le d'abord.
admin-imported = { $count } { $count ->
        [one] événement importé
       *[other] événements importés
    } pour { $names } ; { $skipped } déjà là.
admin-left-out = { $count ->
        [one] Une tâche inachevée a été laissée de côté.
       *[other] { $count } tâches inachevées ont été laissées de côté.
    } Refais un export après la fin pour emporter les résultats.
admin-several-learners = `--as` demande l'export d'un seul élève, et celui-ci contient { $names }. Rien n'a été importé. Fais-en un avec `admin export FICHIER --only NOM`.
admin-empty-export = Ce fichier ne contient aucun événement, ni à la ligne 1 ni après : rien n'a été importé. Vérifie que c'est bien l'export, et qu'il a été copié en entier.
admin-cut-short = Cet export est tronqué : il s'arrête à la ligne { $line }, avec { $count } de ses { $promised } événements. Rien n'a été importé. Recopie-le, ou refais-en un.
admin-line-damaged = L'export est endommagé ou tronqué à la ligne { $line }, qui n'est pas un événement complet. Rien n'a été importé. Recopie le fichier, ou refais un export.
admin-line-orphan = L'export est endommagé à la ligne { $line }, qui parle d'une tâche qui n'y est pas ouverte. Rien n'a été importé. Recopie le fichier, ou refais un export.
admin-line-utf16 = L'export est illisible à la ligne { $line } : il semble enregistré en UTF-16. Rien n'a été importé. Enregistre-le en UTF-8.
admin-line-newer = À la ligne { $line }, l'export contient un événement d'une version plus récente de Quantum Tutor. Rien n'a été importé. Mets Quantum Tutor à jour, puis recommence.

## Verify

admin-verified = Base, journal, file et progression concordent ({ $count } { $count ->
        [one] événement
       *[other] événements
    }).
admin-log-gap = Dans le journal de « { $name } », il manque un événement avant la position { $position }. Renomme la base, puis lance `quantum-tutor admin restore`, ou importe ton dernier export.
admin-snapshot-differs = L'instantané (snapshot) de « { $name } » diffère du journal. `quantum-tutor admin replay` le reconstruit.
admin-file-differs = { $path } diffère du journal. `quantum-tutor admin replay` le réécrit.
admin-job-differs = La file et le journal se contredisent sur la tâche { $id }. `quantum-tutor admin verify --mend` suit le journal.
admin-job-missing = La tâche { $id } est dans le journal mais pas dans la file. `quantum-tutor admin verify --mend` l'y remet.
admin-job-stray = La tâche { $id } est dans la file mais pas dans le journal. `quantum-tutor admin verify --mend` l'en retire.

## Courses

admin-folder-taken = { $path } existe déjà et n'est pas un dossier vide : rien n'a été écrit. Choisis un autre chemin.
admin-course-written =
    Le cours `{ $id }` est écrit dans { $path }.
    Modifie son dossier modules/, vérifie-le avec `quantum-tutor course check`, et ajoute son chemin à QUANTUM_TUTOR_COURSES pour le proposer.
admin-course-sound = { $names } : aucun défaut dans { $count } { $count ->
        [one] exercice
       *[other] exercices
    }.
admin-course-faults = { $count } { $count ->
        [one] défaut
       *[other] défauts
    } à corriger.
