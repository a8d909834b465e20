sound-invalid = This circuit does not run. { $cause }
sound-criteria = These criteria cannot be used: { $cause }
sound-example-passes = The example solves exercise { $id }. Give an example that is not the answer.
sound-right-fails = This answer should pass, and fails. { $cause }
sound-wrong-passes = This circuit should fail, and passes. Change it, or tighten the criteria.
sound-other-diagnosis = This answer gets the diagnosis `{ $found }`, not `{ $stated }`. { $cause }
sound-promise = The lesson promises { $promised }, and its example gives { $found }.
sound-promise-width = This outcome does not fit the example, which must measure, and declares { $count } { $count ->
        [one] bit
       *[other] bits
    }.
sound-mixture = a mixture of states
sound-unpromised = The text gives { $number }, which is not among `promises.probabilities`. Add it there so that it is checked, or correct it.
