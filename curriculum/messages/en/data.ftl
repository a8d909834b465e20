## A lost database

data-lost = Progress is missing from the database { $database }, which was probably deleted, emptied or replaced. What had been earned is recorded in { $path }. `quantum-tutor admin restore` brings it back from the automatic backups, and `quantum-tutor admin import FILE` from an export; neither undoes what you did since. To start afresh instead, delete { $name }.
data-kept = The database has lost progress, which is still recorded in { $path }. `quantum-tutor progress` says how to bring it back.
data-no-backup = There is no automatic backup here. If you have an export, use `quantum-tutor admin import FILE`, after renaming the database if it is damaged.
data-not-a-backup = { $path } is missing, damaged, or not a database of Quantum Tutor, so nothing was taken from it. An export goes to `quantum-tutor admin import FILE`.
data-set-aside = The damaged database is kept as { $path }.
data-in-use = The damaged database { $path } could not be put aside ({ $cause }). Close your chat client and any other Quantum Tutor, then try again.
data-restored = { $count } { $count ->
        [one] event
       *[other] events
    } restored from { $paths }. Jobs that were unfinished then are left out.
data-nothing-lost = Nothing was found that the database lacks.
data-not-moved = Earlier progress in { $path } could not be wholly taken over yet ({ $cause }). It is not lost, and the next start tries again.

## One history, two names

data-filed-elsewhere = The history in this file is here already, under the name “{ $holder }”, so nothing was imported as “{ $name }”. To bring it up to date, import it with `--as { $holder }`. To rename it: `quantum-tutor admin move { $holder } { $name }`.
data-joined = What the file calls “{ $name }” is here under the name “{ $holder }”, and was filed there.
data-moved = { $count } { $count ->
        [one] event
       *[other] events
    } moved from “{ $old }” to “{ $new }”.
data-same-name = The two names are the same, so nothing was moved.
data-name-taken = “{ $new }” has a history already, so nothing was moved. To add that of “{ $old }” to it for good, add `--merge`.
data-open-jobs = “{ $name }” has an unfinished job, so nothing was moved. Wait for it or cancel it: `quantum-tutor jobs --learner { $name }` lists it.
