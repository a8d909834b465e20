## Lessons and progress

cli-lesson = Lesson { $module }-{ $lesson } · { $title }
cli-module-done = Module { $id } finished · { $title }
cli-example = Example
cli-exercise = Exercise { $id }
cli-exercise-solved = Exercise { $id } (solved)
cli-explore = To explore
cli-how-to-answer = `quantum-tutor learn` puts this exercise in a file and checks it at each save. Or write your own file, and run `quantum-tutor check { $id } FILE`.
cli-hint = Hint { $level } of { $levels }
cli-solution = A solution to { $id }
cli-locked = locked
cli-total = Solved: { $solved } of { $total } ({ $share })
cli-current = You are at module { $module }, lesson { $lesson }.
cli-other-course = Also: { $title }, { $solved }/{ $total } (`--course { $id }`)

## Circuits

cli-passed = ✔ { $id } passed
cli-failed = ✘ { $id }: not yet
cli-reminder = Remember: { $hint }
cli-warning = Note, line { $line }: { $message }
cli-error = Line { $line }: { $message }
cli-shots = shots
cli-exact = ideal
cli-others = others
cli-state = State before the final measurements
cli-device = Device: { $name }
cli-valid = This circuit is valid. Qubits: { $qubits }, bits: { $bits }, depth: { $depth }.
cli-inputs = Its inputs: { $names }. Give each a value with `--input NAME=VALUE`.
cli-concept = Key idea: { $name }
cli-png-needs-file = A PNG needs a file: add `--output picture.png`.
cli-picture-written = The picture is in { $path }.

## Jobs

cli-waiting = { $stage } ({ $seconds } s)
cli-simulating = Working…
cli-job = Job { $id }: { $status }
cli-job-goes-on = The job is kept. `quantum-tutor job { $id }` goes on with it and shows its result; `quantum-tutor cancel { $id }` stops it.
cli-job-columns = Job|Kind|Status|Backend
cli-no-jobs = No job to show.
cli-kind-check = answer
cli-kind-run = simulation
cli-kind-hardware = real device
cli-status-queued = queued
cli-status-running = running
cli-status-done = done
cli-status-failed = failed
cli-status-cancelled = cancelled
cli-queue = Jobs in its queue: { $count }
cli-worker = Working the queue of { $path }. Ctrl-C stops.
cli-link = { $words } (lesson { $lesson })
cli-link-to-course = { $words } (lesson { $lesson }, --course { $course })
cli-image = { "[" }Image: { $description }]
