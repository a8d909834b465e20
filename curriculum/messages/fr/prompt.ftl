prompt-bad-cursor = Ce curseur ne vient pas de ce serveur, qui donne chaque liste en entier. Redemande-la sans curseur.
prompt-unknown = « { $name } » n'existe pas. Choisis parmi : { $names }.

prompt-start-title = Commencer ou reprendre
prompt-start-description = Reprends le cours là où tu l'as laissé.
prompt-start-text = Je veux apprendre l'informatique quantique. Regarde ma progression (get_progress), dis-moi en une phrase où j'en suis, et vérifie si une tâche est encore en cours (list_jobs). Puis enseigne-moi la leçon du moment (get_lesson) : explique-la brièvement, lance son exemple, et laisse-moi écrire l'exercice moi-même.
prompt-review-mistake-title = Revoir mon erreur
prompt-review-mistake-description = Comprends pourquoi une réponse a échoué, sans recevoir la solution.
prompt-review-mistake-text = Aide-moi à comprendre mon erreur sans me donner la réponse. Si mon circuit est ci-dessous, vérifie-le (check_exercise) ; sinon, retrouve mon dernier verdict (list_jobs, get_job). Montre-moi ce que fait vraiment mon circuit (explain_result, visualize) à côté de ce qui était demandé, puis pose-moi une question qui me mette sur la voie.
prompt-explain-result-title = Expliquer ce résultat
prompt-explain-result-description = Vois, porte par porte, pourquoi un circuit donne ce qu'il donne.
prompt-explain-result-text = Explique-moi ce résultat ; je débute. Prends le circuit ci-dessous, ou à défaut le dernier que nous avons lancé, et tire les faits de explain_result. Dis-moi comment l'état change à chaque porte, pourquoi certains résultats apparaissent et d'autres non, et si mes comptages concordent. Ajoute une image (visualize) si elle aide.
prompt-explore-title = Explorer librement
prompt-explore-description = Essaie tes propres circuits, sans rien de noté.
prompt-explore-text = Je veux expérimenter, sans rien de noté. Regarde ma progression (get_progress) et propose-moi deux ou trois petites expériences à ma portée, sur le sujet ci-dessous s'il y en a un. Laisse-moi écrire chaque circuit et prédire son résultat avant de le lancer (run_circuit), puis aide-moi à comprendre l'écart.

prompt-argument-course = Le cours
prompt-argument-exercise-id = L'exercice
prompt-argument-circuit = Le circuit, en OpenQASM
prompt-argument-counts = Les comptages obtenus
prompt-argument-topic = Ce qui m'intrigue

prompt-resource-openqasm = Aide-mémoire OpenQASM
prompt-resource-gates = Les portes
prompt-resource-glossary = Glossaire
prompt-resource-progress = Ma progression
