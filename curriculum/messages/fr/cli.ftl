## Lessons and progress

cli-lesson = Leçon { $module }-{ $lesson } · { $title }
cli-module-done = Module { $id } terminé · { $title }
cli-example = Exemple
cli-exercise = Exercice { $id }
cli-exercise-solved = Exercice { $id } (résolu)
cli-explore = À explorer
cli-how-to-answer = `quantum-tutor learn` met cet exercice dans un fichier et le vérifie à chaque enregistrement. Ou bien écris ton propre fichier, et lance `quantum-tutor check { $id } FICHIER`.
cli-hint = Indice { $level } sur { $levels }
cli-solution = Une solution de { $id }
cli-locked = verrouillé
cli-total = Résolus : { $solved } sur { $total } ({ $share })
cli-current = Tu en es au module { $module }, leçon { $lesson }.
cli-other-course = Aussi : { $title }, { $solved }/{ $total } (`--course { $id }`)

## Circuits

cli-passed = ✔ { $id } réussi
cli-failed = ✘ { $id } : pas encore
cli-reminder = Rappel : { $hint }
cli-warning = Remarque, ligne { $line } : { $message }
cli-error = Ligne { $line } : { $message }
cli-shots = tirs
cli-exact = idéal
cli-others = autres
cli-state = État avant les mesures finales
cli-device = Machine : { $name }
cli-valid = Ce circuit est valide. Qubits : { $qubits }, bits : { $bits }, profondeur : { $depth }.
cli-inputs = Ses entrées : { $names }. Donne une valeur à chacune avec `--input NOM=VALEUR`.
cli-concept = Idée clé : { $name }
cli-png-needs-file = Un PNG demande un fichier : ajoute `--output image.png`.
cli-picture-written = L'image est dans { $path }.

## Jobs

cli-waiting = { $stage } ({ $seconds } s)
cli-simulating = Calcul en cours…
cli-job = Tâche { $id } : { $status }
cli-job-goes-on = La tâche est gardée. `quantum-tutor job { $id }` la poursuit et montre son résultat ; `quantum-tutor cancel { $id }` l'arrête.
cli-job-columns = Tâche|Type|État|Machine
cli-no-jobs = Aucune tâche à montrer.
cli-kind-check = réponse
cli-kind-run = simulation
cli-kind-hardware = vraie machine
cli-status-queued = en attente
cli-status-running = en cours
cli-status-done = terminée
cli-status-failed = échouée
cli-status-cancelled = annulée
cli-queue = Tâches en attente : { $count }
cli-worker = Je traite la file de { $path }. Ctrl-C pour arrêter.
cli-link = { $words } (leçon { $lesson })
cli-link-to-course = { $words } (leçon { $lesson }, --course { $course })
cli-image = { "[" }Image : { $description }]
