## Reset and replay

admin-ask-all = Reset all the progress of “{ $name }”? Nothing is erased, and it can be undone. [y/N]
admin-ask-course = Reset the progress of “{ $name }” in the course { $course }? Nothing is erased, and it can be undone. [y/N]
admin-ask-module = Reset the progress of “{ $name }” in module { $module } of { $course }? Nothing is erased, and it can be undone. [y/N]
admin-reset-unconfirmed = Nothing was reset: there is no terminal to ask in. Add `--yes` to confirm.
admin-reset-declined = Nothing was reset.
admin-reset-done = Progress is reset. `quantum-tutor admin undo-reset` takes that back.
admin-nothing-to-undo = There is no reset to take back.
admin-file-stuck = Progress is safe in the log, but { $path } cannot be written. Mend its permissions or free some space, then replay again.

## Learners

admin-no-learners = Nobody has used this database yet.
admin-learner-columns = Learner|Solved|Lesson|Failures|Last seen
admin-failure-columns = Most failed|Failures|Learners|Commonest diagnosis
admin-unknown-learner = There is no learner “{ $name }” here. The learners are: { $names }.

## Export and import

admin-exported = { $count } { $count ->
        [one] event
       *[other] events
    } written to { $path }.
admin-cannot-write = { $path } cannot be written ({ $cause }). Check that its folder exists and has room, or choose another path.
admin-not-a-file = { $path } cannot serve as an export. Give the path of an ordinary file, such as backup.jsonl.
admin-other-export = { $path } is an export of a history that this database does not hold, so it was not overwritten. Choose another name, or import it first.
admin-imported = { $count } { $count ->
        [one] event
       *[other] events
    } imported for { $names }; { $skipped } already here.
admin-left-out = { $count ->
        [one] One unfinished job was left out.
       *[other] { $count } unfinished jobs were left out.
    } Export again once finished to carry the results.
admin-several-learners = `--as` needs an export of one learner, and this one holds { $names }. Nothing was imported. Make one with `admin export FILE --only NAME`.
admin-empty-export = This file holds no event at line 1 or after, so nothing was imported. Check that it is the export, and that it was copied whole.
admin-cut-short = This export is cut short: it ends at line { $line }, with { $count } of its { $promised } events. Nothing was imported. Copy it again, or make a new one.
admin-line-damaged = The export is damaged or cut short at line { $line }, which is not a whole event. Nothing was imported. Copy the file again, or make a new export.
admin-line-orphan = The export is damaged at line { $line }, which is about a job that is not open there. Nothing was imported. Copy the file again, or make a new export.
admin-line-utf16 = The export cannot be read at line { $line }: it seems to be saved as UTF-16. Nothing was imported. Save it as UTF-8.
admin-line-newer = At line { $line } the export holds an event from a newer version of Quantum Tutor. Nothing was imported. Update Quantum Tutor, then import it again.

## Verify

admin-verified = Database, log, queue and progress agree ({ $count } { $count ->
        [one] event
       *[other] events
    }).
admin-log-gap = In the log of “{ $name }”, an event is missing before position { $position }. Rename the database, then run `quantum-tutor admin restore`, or import your last export.
admin-snapshot-differs = The snapshot of “{ $name }” differs from the log. `quantum-tutor admin replay` rebuilds it.
admin-file-differs = { $path } differs from the log. `quantum-tutor admin replay` rewrites it.
admin-job-differs = The queue and the log disagree about job { $id }. `quantum-tutor admin verify --mend` follows the log.
admin-job-missing = Job { $id } is in the log but not in the queue. `quantum-tutor admin verify --mend` puts it back.
admin-job-stray = Job { $id } is in the queue but not in the log. `quantum-tutor admin verify --mend` removes it.

## Courses

admin-folder-taken = { $path } already exists and is not an empty folder, so nothing was written. Choose another path.
admin-course-written =
    The course `{ $id }` is written in { $path }.
    Edit its modules/ folder, prove it with `quantum-tutor course check`, and add its path to QUANTUM_TUTOR_COURSES to offer it.
admin-course-sound = { $names }: no fault in { $count } { $count ->
        [one] exercise
       *[other] exercises
    }.
admin-course-faults = { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend.
