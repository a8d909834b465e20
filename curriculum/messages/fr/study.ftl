## Finding one's way

study-unknown-course = Il n'y a pas de cours « { $name } ». Choisis parmi : { $names }.
study-broken-course =
    Ce cours est illisible. Son auteur peut en voir tous les défauts avec `quantum-tutor course check`.
    { $cause }
study-unknown-module = Ce cours n'a pas de module { $id }. Ses modules sont { $ids }.
study-unknown-lesson = Le module { $module } n'a pas de leçon { $id }. Ses leçons sont { $ids }.
study-unknown-exercise = Il n'y a pas d'exercice « { $id } ». Chaque leçon donne l'identifiant du sien, par exemple `{ $example }`.
study-module-locked = Le module { $id } est encore verrouillé : résous encore { $count ->
        [one] un exercice
       *[other] { $count } exercices
    } du module { $before } pour l'ouvrir.
study-next-lesson = La suite : module { $module }, leçon { $lesson }, « { $title } ».
study-course-finished = Tu as résolu tous les exercices de ce cours. Ta progression liste les autres cours, et tu peux essayer n'importe quel circuit.
study-module-finished = Tu as résolu tous les exercices de « { $title } ».
study-no-exercise = Le cours `{ $course }` n'a pas d'exercice. Lis ses leçons, et réponds à leurs questions.
study-questions-next = Cette leçon n'a pas d'exercice : réponds à ses questions pour la terminer.
study-explore = Change une ligne de l'exemple, prédis le résultat, puis lance-le pour voir.

## Help

study-plain-hint = Relis la leçon, et lance son exemple en ne changeant qu'une chose à la fois.
study-no-hints = Cet exercice n'a pas d'indice. Tente une réponse : son diagnostic te dira où regarder.
study-last-hint = C'était le dernier indice. Dès que tu as tenté une réponse, la solution est accessible.
study-no-solution = Cet exercice n'a pas de solution rédigée. Tente une réponse : son diagnostic te dira où regarder.
study-no-explanation = Lance ce circuit et suis son état porte par porte pour voir pourquoi il fonctionne.
study-solution-try = La solution s'ouvre après un essai. Soumets un circuit qui s'exécute, même inachevé.
study-solution-hints = La solution s'ouvre quand tu as lu tous les indices. { $count ->
        [one] Il en reste un : demande-le.
       *[other] Il en reste { $count } : demande le suivant.
    }
study-solution-both = La solution s'ouvre quand tu as tenté une réponse et lu tous les indices (il en reste { $count }). Commence par un essai, même inachevé.

## A pass

study-passed = Bravo, c'est juste !
study-passed-again = C'est encore juste ; tu avais déjà résolu cet exercice.
study-passed-why = Le résultat exact de ton circuit remplit toutes les conditions de l'exercice.
study-module-opened = Le module { $id }, « { $title } », est maintenant ouvert.
study-badge-earned = Nouveau badge : { $title } !
study-badge-superposition = Première superposition
study-badge-entanglement = Première paire intriquée
study-badge-unaided = Un module entier sans indice
study-badge-hardware = Un calcul sur un vrai ordinateur quantique
study-badge-course = Cours terminé : { $title }
