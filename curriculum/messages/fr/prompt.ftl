prompt-bad-cursor = Ce curseur ne vient pas de ce serveur, qui donne chaque liste en entier. Redemande-la sans curseur.
prompt-unknown = « { $name } » n'existe pas. Choisis parmi : { $names }.

prompt-start-title = Commencer ou reprendre
prompt-start-description = Reprends le cours là où tu l'as laissé.
prompt-start-text = Je veux apprendre l'informatique quantique. Regarde ma progression (get_progress), dis-moi en une phrase où j'en suis, et vérifie si une tâche est encore en cours (list_jobs). Si des révisions m'attendent, propose-les d'abord. Puis enseigne-moi la leçon en cours (get_lesson) : explique-la brièvement, pose ses questions (get_question) et attends mes propres réponses, lance son exemple une fois ma prédiction faite, et laisse-moi écrire l'exercice moi-même.
prompt-review-title = Réviser
prompt-review-description = Quelques questions sur ce que tu risques d'oublier.
prompt-review-text = Révisons. Prends ce qui est à réviser (get_question, mode `review`) et pose-moi une question à la fois. Ne donne aucun indice, attends ma propre réponse, transmets-la telle quelle (answer_question) et explique-moi le retour. Continue jusqu'à ce qu'il ne reste rien, puis dis-moi quand revenir.
prompt-practice-title = M'entraîner
prompt-practice-description = De nouvelles questions sur tes compétences les plus fragiles.
prompt-practice-text = Je veux m'entraîner. Si je nomme un sujet ci-dessous, trouve sa leçon (search_lessons). Pose-moi de nouvelles questions, une à la fois (get_question, mode `practice`). Ne donne aucun indice, attends ma propre réponse, transmets-la telle quelle (answer_question) et explique-moi le retour. Toutes les cinq questions, demande-moi si je veux continuer.
prompt-review-mistake-title = Revoir mon erreur
prompt-review-mistake-description = Comprends pourquoi une réponse a échoué, sans recevoir la solution.
prompt-review-mistake-text = Aide-moi à comprendre mon erreur sans me donner la réponse. Si mon circuit est ci-dessous, vérifie-le (check_exercise) ; sinon, retrouve mon dernier verdict (list_attempts). Montre-moi ce que fait vraiment mon circuit (explain_result, visualize) à côté de ce qui était demandé, puis pose-moi une question qui me mette sur la voie.
prompt-explain-result-title = Expliquer ce résultat
prompt-explain-result-description = Vois, porte par porte, pourquoi un circuit donne ce qu'il donne.
prompt-explain-result-text = Explique-moi ce résultat ; je débute. Prends le circuit ci-dessous, ou à défaut le dernier que nous avons lancé, et tire les faits de explain_result. Dis-moi comment l'état change à chaque porte, pourquoi certains résultats apparaissent et d'autres non, et si mes comptages concordent. Ajoute une image (visualize) si elle aide.
prompt-explore-title = Explorer librement
prompt-explore-description = Essaie tes propres circuits, sans rien de noté.
prompt-explore-text = Je veux expérimenter, sans rien de noté. Regarde ma progression (get_progress) et propose-moi deux ou trois petites expériences à ma portée, sur le sujet ci-dessous s'il y en a un. Laisse-moi écrire chaque circuit et prédire son résultat avant de le lancer (run_circuit), puis aide-moi à comprendre l'écart.

prompt-argument-course = Le cours
prompt-argument-exercise-id = L'exercice
prompt-argument-circuit = Le circuit, en OpenQASM ou en Python (Qiskit)
prompt-argument-counts = Les comptages obtenus
prompt-argument-topic = Ce qui m'intrigue

prompt-resource-openqasm = Aide-mémoire OpenQASM
prompt-resource-qiskit = Qiskit et OpenQASM côte à côte
prompt-resource-gates = Les portes
prompt-resource-glossary = Glossaire
prompt-resource-progress = Ma progression
