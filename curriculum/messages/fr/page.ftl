page-loading = Chargement…
page-skip = Aller au contenu
page-menu = Menu
page-theme = Thème clair ou sombre
page-away = Le serveur ne répond pas. Ton brouillon est gardé, et la page reprendra dès son retour.
page-away-retry = Le serveur n'a pas répondu. Réessaie quand il sera de retour.
page-not-found = Il n'y a rien à cette adresse
page-broken = Cette page n'a pas pu s'afficher. Recharge-la : ton brouillon est gardé.
page-uninvited-title = Il manque la clé
page-uninvited = Lance `quantum-tutor web` dans un terminal, puis ouvre l'adresse entière qu'il affiche.
page-close = Fermer
page-cancel = Annuler
page-continue = Continuer

page-home = Parcours
page-courses = Cours
page-welcome = Lis une courte leçon, pose des portes sur un circuit, et regarde l'état changer sous ta main.
page-welcome-back = C'est ici que tu en es.
page-begin = Commencer
page-course-done = Cours terminé !
page-course-done-lead = Entraîne-toi pour ne rien oublier, ou choisis un autre cours.
page-progress = Progression
page-lessons-done = { $done ->
    [one] { $done } leçon sur { $total }
   *[other] { $done } leçons sur { $total }
  }
page-module = Module { $id }
page-test = Passer le test
page-test-to-open = L'ouvrir par un test
page-done = (terminée)
page-locked = (verrouillée)
page-locked-title = Ce module est encore verrouillé
page-locked-lead = Il s'ouvre quand tu as réussi les deux tiers des exercices du module précédent, ou son propre test.
page-review = Réviser
page-review-now = Réviser maintenant
page-due = { $count ->
    [0] Rien à réviser pour l'instant.
    [one] Une notion est à réviser.
   *[other] { $count } notions sont à réviser.
  }
page-next-review = Prochaine révision : { $time }.
page-practice = S'entraîner
page-skills = Compétences
page-skills-ahead = { $count ->
    [0] Tu les as toutes abordées.
    [one] Une reste à découvrir.
   *[other] { $count } restent à découvrir.
  }
page-level = { $level ->
    [mastered] Maîtrisée
   *[learning] En cours
  }
page-badges = Badges
page-no-badges = Le premier t'attend avec ta première superposition.

page-lesson = Leçon { $id }
page-lessons = Leçons
page-example = Exemple
page-change-example = Code et portes
page-predict = Prédis d'abord
page-unveil = L'exemple s'ouvre après ta prédiction. Le voir tout de suite
page-explore = Pour aller plus loin
page-exercise = Exercice
page-your-turn = À toi
page-solved = Réussi
page-check = Vérifier
page-hint = Indice
page-solution = Solution
page-load-solution = La mettre sur l'établi
page-passed = C'est juste !
page-failed = Pas encore
page-verdict-old = Le circuit a changé depuis.
page-details = Détails
page-expected = Attendu
page-obtained = Obtenu
page-load-case = Charger le cas qui échoue
page-load-input = Essayer à partir de { $state }
page-next-exercise = Exercice suivant
page-next-lesson = Leçon suivante
page-part = Partie de la leçon
page-part-name = { $part ->
    [example] Exemple
    [exercise] Exercice
   *[lesson] Leçon
  }

page-question = Question
page-test-place = Question { $number } sur { $size }
page-your-answer = Ta réponse
page-answer = Répondre
page-dont-know = Je ne sais pas
page-pick-one = Choisis une réponse.
page-pick-several = Coche toutes les réponses justes.
page-pick-line = Choisis la ligne fautive.
page-type = Écrire { $symbol }
page-series-title = { $mode ->
    [review] Réviser
    [test] Test du module { $module }
   *[practice] S'entraîner
  }
page-series-lead = { $mode ->
    [review] Ce que tu as appris revient juste avant que tu l'oublies.
    [test] Sans indice. Avec 80 % de bonnes réponses, ce module et le suivant s'ouvrent.
   *[practice] Des questions nouvelles, là où tu en as le plus besoin. Arrête quand tu veux.
  }

page-sandbox = Bac à sable
page-shared = Circuit partagé
page-share = Partager
page-save = Enregistrer
page-open = Ouvrir
page-link = Ce lien contient ton circuit :
page-link-copied = Lien copié. Il contient ton circuit :
page-file-too-large = Ce fichier dépasse { $limit } Kio. Choisis un fichier qui contient un circuit.

page-attempts = Essais
page-filter = Filtre
page-attempts-filter = { $passed ->
    [true] Réussis
    [false] Manqués
   *[all] Tous
  }
page-no-attempts = Aucun essai ici. Chaque réponse que tu donnes y est gardée.
page-older = Plus anciens
page-to-exercise = Aller à l'exercice
page-to-sandbox = Ouvrir dans le bac à sable

page-search = Chercher
page-search-example = intrication, phase, Grover…
page-matches = { $count ->
    [0] Aucune leçon n'en parle. Essaie un autre mot.
    [one] Une leçon
   *[other] { $count } leçons
  }
page-reference = Aide-mémoire
page-reference-name = { $name ->
    [gates] Portes
    [glossary] Glossaire
    [openqasm] OpenQASM
    [qiskit] Qiskit
   *[other] { $name }
  }

page-run = Lancer
page-runs = Machines
page-runs-lead = Dans une leçon ou le bac à sable, choisis la machine à côté du bouton « Lancer ».
page-backend = Machine
page-backend-name = { $backend ->
    [local] Sans bruit
    [noisy] Avec bruit
    [ibm] IBM
   *[other] { $backend }
  }
page-shots = { $shots } tirs · { $backend }
page-ideal = En théorie
page-fidelity = Fidélité au résultat idéal : { $fidelity }.
page-qubits = { $count ->
    [one] { $count } qubit
   *[other] { $count } qubits
  }
page-queue = { $count } en attente
page-your-runs = Tes lancements
page-no-runs = Tu n'as encore rien lancé.
page-status = { $status ->
    [queued] En attente
    [running] En cours
    [done] Terminé
    [cancelled] Annulé
   *[failed] Échec
  }
page-cancel-run = Annuler ce lancement
page-device = Machine
page-least-busy = La moins occupée
page-hardware-title = Lancer sur une machine d'IBM
page-hardware-spends = Ces { $shots } tirs dépenseront quelques secondes de ton quota IBM. Le résultat peut prendre des minutes ou des heures ; tu peux fermer la page en attendant.
page-hardware-send = Dépenser et envoyer
page-hardware-wrong = Rien n'a été envoyé, car la réponse n'est pas encore juste.
page-hardware-unsure = Le serveur n'a pas répondu, mais le circuit est peut-être parti. Regarde la page « Machines » avant de le renvoyer.
