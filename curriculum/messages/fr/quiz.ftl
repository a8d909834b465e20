quiz-right = C'est juste !
quiz-wrong = Pas cette fois.
quiz-right-answer = La réponse : { $answer }
quiz-right-circuit =
    Voici un circuit qui convient :

    ```
    { $circuit }
    ```
quiz-mastered = Tu maîtrises maintenant cette compétence : tu as répondu juste des jours différents.
quiz-unknown-question = La question « { $id } » n'existe pas. Demande une question, et réponds avec l'identifiant qui l'accompagne.
quiz-no-questions = Il n'y a pas de questions ici.
quiz-lesson-done = Tu as répondu juste à toutes ces questions. L'entraînement en propose de nouvelles.
quiz-exercise-next = Place à l'exercice de la leçon.
quiz-nothing-due = Rien à réviser pour l'instant. Prochaine révision le { $date }.
quiz-nothing-yet = Rien à réviser encore. Une compétence revient un jour ou plus après ta réponse à l'une de ses questions.
quiz-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

quiz-no-test = Le module { $id } n'a pas de questions, et donc pas de test.
quiz-test-opens = Si tu le connais déjà, passe son test : 80 % l'ouvrent, ainsi que le suivant (`get_question` en mode `test`, ou `quantum-tutor test { $id }`).
quiz-test-passed = Tu as réussi le test du module { $id }, avec { $right } sur { $size }.
quiz-test-failed = Tu as obtenu { $right } sur { $size } au test du module { $id }, et il faut 80 %. Rien n'est perdu : étudie ou entraîne-toi, puis repasse-en un quand tu veux.

quiz-unknown-cursor = « { $cursor } » ne désigne aucun endroit de cette liste. Donne le `next_cursor` de la page précédente, ou rien.
quiz-empty-query = Donne un ou deux mots à chercher.
quiz-no-match = Aucune leçon ne contient tous ces mots. Essaie avec moins de mots, ou d'autres.

## In a terminal

quiz-heading = Question ({ $course } { $place })
quiz-heading-prediction = Prédis d'abord ({ $course } { $place })
quiz-heading-test = Test, question { $number } sur { $size }
quiz-keys = Tape ta réponse, puis Entrée. `?` je ne sais pas · Entrée seule : plus tard · `q` quitter
quiz-keys-circuit = Tape-le ou colle-le, puis finis par une ligne vide (deux après un programme entier). `?` je ne sais pas · Entrée seule : plus tard · `q` quitter
quiz-how-to-answer = Pour répondre : `quantum-tutor answer { $id } "TA RÉPONSE"`. Avec `-`, elle est lue sur l'entrée standard.
quiz-goodbye = Tes réponses sont gardées. La même commande reprendra ici.
quiz-needs-keyboard = Ici, les questions demandent un clavier. Utilise `quantum-tutor question`, `practice` ou `review`.
quiz-predict-first = Fais une prédiction avant de lire la suite : `{ $command }`.
quiz-left = Il te reste des questions sur cette leçon : `{ $command }`.
quiz-read-on = Appuie sur Entrée pour lire la suite, ou sur `q` puis Entrée pour quitter.
quiz-due = { $count ->
        [one] Une compétence est
       *[other] { $count } compétences sont
    } à réviser : `quantum-tutor review`.
quiz-due-key = { $count ->
        [one] Une compétence est
       *[other] { $count } compétences sont
    } à réviser : appuie sur v.
quiz-column-lesson = Leçon
quiz-column-skill = Compétence
quiz-column-level = Niveau
quiz-column-due = Révision
quiz-level = { $level ->
        [new] nouvelle
        [mastered] maîtrisée
       *[learning] en cours
    }
quiz-now = maintenant
quiz-your-answer = Ta réponse : { $answer }
quiz-no-attempts = Aucune réponse ne correspond.
quiz-more-attempts = Pour les plus anciennes, ajoute `--cursor { $cursor }`.
quiz-how-to-read = Pour en lire une : `quantum-tutor lesson MODULE LEÇON --course COURS`.
