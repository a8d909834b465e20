## Signing in

classroom-sign-in = Se connecter
classroom-email = Adresse e-mail
classroom-password = Mot de passe
classroom-new-password = Nouveau mot de passe (10 caractères ou plus)
classroom-name = Prénom et nom
classroom-forgotten = Mot de passe oublié ? Demande un nouveau lien à ton professeur.
classroom-have-code = J'arrive, et j'ai un code de classe
classroom-have-account = J'ai déjà un compte
classroom-join = Rejoindre une classe
classroom-join-now = Rejoindre
classroom-code = Code de la classe
classroom-create-account = Créer mon compte
classroom-teacher-sees = Les professeurs de la classe verront tes réponses et les aides que tu demandes.
classroom-welcome = Bienvenue
classroom-start = Commencer
classroom-consent = Connecter un client de discussion
classroom-consent-asks = « { $client } » demande à agir au nom de { $email } : lire tes leçons et ton travail, prendre des indices et envoyer des réponses qui comptent.
classroom-consent-destination = L'accès sera donné à { $destination }. N'accepte que si tu viens de le demander toi-même.
classroom-allow = Autoriser
classroom-refuse = Refuser

## The account

classroom-account = Compte
classroom-sign-out = Se déconnecter partout
classroom-sign-out-ends = Te déconnecter, ou changer de mot de passe, déconnecte aussi tes autres navigateurs et tes clients de discussion, et annule tes jetons. Te déconnecter efface les brouillons de ce navigateur ; ce que tu as envoyé reste dans tes essais.
classroom-current-password = Mot de passe actuel
classroom-change-password = Changer de mot de passe
classroom-password-changed = Ton mot de passe est changé.
classroom-your-data = Tes données
classroom-your-data-lead = Ton compte et tout ce que tu as fait ici, dans un fichier que Quantum Tutor sait importer sur ton propre ordinateur. Pour tout faire effacer, demande à ton professeur.
classroom-export = Télécharger mes données
classroom-chat-clients = Clients de discussion
classroom-chat-lead = Pour apprendre dans un client de discussion, donne-lui cette adresse comme connecteur (serveur MCP distant). Il t'enverra ici pour te connecter.
classroom-chat-language = Langue de la discussion
classroom-address = Adresse
classroom-copy = Copier
classroom-copied = Copié
classroom-token = Jeton
classroom-new-token = Nouveau jeton personnel
classroom-token-lead = Il sert à un script, ou à un client qui ne sait pas se connecter. Quiconque le détient peut agir en ton nom, pendant un an.
classroom-token-name = À quoi il sert
classroom-token-once = Copie-le maintenant : il ne sera plus affiché.
classroom-token-kind = { $kind ->
        [personal] Jeton personnel, créé le { $time }
       *[refresh] Client de discussion, dernière connexion le { $time }
    }
classroom-create = Créer
classroom-revoke = Révoquer

## Assignments

classroom-assignments = Devoirs
classroom-nothing-assigned = Aucun devoir pour l'instant. En attendant, les cours sont ouverts.
classroom-listed = On te propose de rejoindre « { $name } » ({ $teachers }).
classroom-assigned-questions = Questions du devoir
classroom-one-answer = Chaque question n'accepte qu'une réponse : relis la tienne avant de l'envoyer. Tu peux partir et revenir.
classroom-late-earns-nothing = Tu peux encore y travailler. Ce qui est envoyé après l'échéance est noté en retard, et ne rapporte de points qu'avec un délai.
classroom-extended = Délai accordé
classroom-opens = Ouverture
classroom-deadline = Échéance
classroom-hints = Indices
classroom-solutions = Solutions
classroom-release = { $when ->
        [deadline] Après l'échéance
        [date] À partir d'une date
        [never] Jamais
       *[usual] Au fil du travail
    }
classroom-state = { $state ->
        [coming] À venir
        [closed] Échéance passée
       *[open] Ouvert
    }
classroom-item = { $kind ->
        [question] Question { $id }
        [test] Test du module { $id }
       *[exercise] Exercice { $id }
    }
classroom-status = { $status ->
        [done] Fait
        [trying] En cours
        [wrong] Faux
        [late] En retard
       *[untried] Pas commencé
    }
classroom-tries = { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
classroom-hints-taken = { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
classroom-saw-solution = solution vue
classroom-points-of = { $points } / { $total }
classroom-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## A teacher's classes and courses

classroom-classes = Classes
classroom-new-class = Nouvelle classe
classroom-create-class = Créer la classe
classroom-class-name = Nom
classroom-time-zone = Fuseau horaire
classroom-zone-change = Un nouveau fuseau change l'affichage des dates. Les échéances déjà fixées ne bougent pas.
classroom-tab = { $name ->
        [assignments] Devoirs
        [students] Élèves
        [settings] Réglages
       *[progress] Suivi
    }
classroom-delete = Supprimer
classroom-delete-named = Supprimer « { $name } » ?
classroom-delete-class = Supprimer cette classe
classroom-own-courses = Tes propres cours
classroom-own-courses-lead = Commences-en un avec `quantum-tutor course new`, puis compresse son dossier. Une classe le voit dès qu'un devoir qui en est tiré s'ouvre.
classroom-archive = Le cours, en fichier ZIP
classroom-upload = Vérifier et envoyer
classroom-upload-time = Chaque solution est exécutée : un long cours prend une ou deux minutes.
classroom-course-sound = { $count ->
        [one] « { $id } » est correct, avec { $count } exercice. Tu peux en tirer des devoirs.
       *[other] « { $id } » est correct, avec { $count } exercices. Tu peux en tirer des devoirs.
    }
classroom-course-unproved = Ceux-ci n'ont pas de solution, donc rien ne prouve qu'on peut les résoudre : { $ids }.
classroom-course-faults = { $count ->
        [one] Le cours n'a pas été gardé. Corrige cette faute et renvoie-le.
       *[other] Le cours n'a pas été gardé. Corrige ces { $count } fautes et renvoie-le.
    }

## Students

classroom-student = Élève
classroom-student-count = { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
classroom-add-students = Ajouter des élèves
classroom-add = Ajouter
classroom-roster-paste = Colle des adresses, ou les lignes d'un tableur avec les noms et les adresses
classroom-roster-file = Ou choisis un fichier CSV, venu d'un tableur ou de Moodle
classroom-code-lead = Avec un code, les élèves créent eux-mêmes leur compte. Quiconque le connaît peut entrer : retire-le quand tout le monde est là.
classroom-make-code = Créer un code
classroom-withdraw-code = Retirer le code
classroom-links = Liens d'invitation
classroom-links-once = Envoie à chaque élève son propre lien. Il sert une fois, pendant 14 jours, et n'est affiché que maintenant.
classroom-download-links = Télécharger les liens
classroom-link-for = Lien pour { $email }
classroom-outcome = { $outcome ->
        [asked] A déjà un compte : devra accepter
        [teacher] Compte de professeur : pas ajouté
       *[member] Dans la classe
    }
classroom-standing = { $standing ->
        [pending] N'a pas encore accepté
        [removed] Hors de la classe
       *[invited] N'a pas utilisé son lien
    }
classroom-new-link = Nouveau lien
classroom-remove = Retirer
classroom-remove-named = Retirer { $name } de la classe ?
classroom-remove-lead = L'élève perd toutes ses sessions et quitte la feuille de notes. Son travail est gardé : ajoute de nouveau son adresse pour l'y remettre.
classroom-erase = Effacer
classroom-erase-named = Effacer { $name } ?
classroom-erase-lead = Son compte, son travail et ses notes quittent la base et ses sauvegardes automatiques. L'élève peut d'abord télécharger ses données, dans Compte.
classroom-erase-understood = Je sais que c'est définitif
classroom-erase-for-good = Effacer pour de bon

## Assigning

classroom-new-assignment = Nouveau devoir
classroom-no-assignment = Un devoir réunit des exercices, des questions et des tests de module, avec des points et une échéance.
classroom-title = Titre
classroom-opens-field = Ouverture (vide : tout de suite)
classroom-course = Cours
classroom-points-field = Points
classroom-pick-items = Ouvre un module, et coche ce que tu veux donner.
classroom-test-lead = Jusqu'à dix questions du module, en un seul passage. Les points suivent la part de bonnes réponses.
classroom-questions-reserved = Chaque élève tire ses propres variantes. Jusqu'à l'ouverture des solutions, une question donnée quitte les leçons, l'entraînement et les révisions. Un test en retire toutes les questions de son module dès son ouverture : prévois-le court.
classroom-edit = Modifier
classroom-extend = Accorder un délai
classroom-extend-lead = Un travail en retard compte s'il est arrivé avant cette date.
classroom-has-until = { $name } a jusqu'au { $time }
classroom-take-back = Annuler ce délai
classroom-delete-assignment = Ses notes disparaissent avec lui, et ses solutions ne sont plus retenues. Les élèves gardent leurs essais.

## Following

classroom-shown = Devoir ou cours
classroom-grades = Notes (CSV)
classroom-grades-semicolons = Pour Excel en français
classroom-last-active = Dernière activité
classroom-stuck = Qui bloque
classroom-nobody-stuck = Personne n'a échoué trois fois à un exercice sans le réussir.
classroom-mistakes = Erreurs les plus répandues
classroom-no-mistake = Aucune erreur pour l'instant.
classroom-all-attempts = Tous les essais
classroom-no-attempt = Aucun essai pour l'instant.
classroom-their-answer = La réponse de l'élève
