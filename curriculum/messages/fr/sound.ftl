sound-invalid = Ce circuit ne s'exécute pas. { $cause }
sound-criteria = Ces critères sont inutilisables : { $cause }
sound-example-passes = L'exemple résout l'exercice { $id }. Donne un exemple qui ne soit pas la réponse.
sound-right-fails = Cette réponse devrait réussir, et elle échoue. { $cause }
sound-wrong-passes = Ce circuit devrait échouer, et il réussit. Change-le, ou resserre les critères.
sound-other-diagnosis = Cette réponse reçoit le diagnostic `{ $found }`, pas `{ $stated }`. { $cause }
sound-promise = La leçon promet { $promised }, et son exemple donne { $found }.
sound-promise-width = Ce résultat ne correspond pas à l'exemple, qui doit mesurer, et qui déclare { $count } { $count ->
        [one] bit
       *[other] bits
    }.
sound-mixture = un mélange d'états
sound-unpromised = Le texte annonce { $number }, qui n'est pas dans `promises.probabilities`. Ajoute-le pour qu'il soit vérifié, ou corrige-le.
