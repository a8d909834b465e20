## Ce que les règles d'une école disent à un élève

school-help-later = Cet exercice fait partie d'un devoir. { $kind ->
        [hints] Ses indices s'ouvrent
       *[solution] Sa solution s'ouvre
    } après le { $time }. D'ici là, relis la leçon et vérifie ton circuit autant de fois que tu veux.
school-help-never = Cet exercice fait partie d'un devoir, et ton professeur n'en donne pas { $kind ->
        [hints] les indices
       *[solution] la solution
    }. Relis la leçon et vérifie ton circuit autant de fois que tu veux.
school-key-later = Cette question fait partie d'un devoir : sa réponse et son explication seront dans tes essais quand ton professeur ouvrira les solutions.
school-questions-reserved = Les autres questions d'ici sont réservées à un devoir. Tu les y trouveras dès son ouverture.
school-test-reserved = Un devoir utilise les questions de ce module : son test est donc fermé pour l'instant. Va voir tes devoirs.
school-unknown-assignment = Aucun de tes devoirs ouverts n'a cet identifiant. Va voir tes devoirs.
school-questions-done = Aucune question de devoir n'attend ta réponse.
school-queue-full = Tu as déjà { $limit } calculs en attente, et c'est la limite. Attends-les, ou annules-en quelques-uns.
school-ibm-off = Cette école n'utilise pas les machines d'IBM. Le simulateur `noisy` montre ce que ferait une vraie machine.
school-ibm-left = { $count ->
        [0] Tu as utilisé toutes les exécutions sur une vraie machine que l'école t'accorde. Le simulateur `noisy` est gratuit.
        [one] L'école t'accorde encore une exécution sur une vraie machine.
       *[other] L'école t'accorde encore { $count } exécutions sur une vraie machine.
    }
school-ibm-shots = Sur le compte de l'école, une exécution compte au plus { $limit } tirs. Demandes-en moins.

## Comptes

school-bad-email = `{ $email }` n'est pas une adresse e-mail. Vérifie comment elle est écrite.
school-long-name = `{ $name }` est trop long : ne dépasse pas { $limit } caractères.
school-unknown-account = Aucun compte n'a l'adresse `{ $email }`. `quantum-tutor school invite` en crée un.
school-signed-out = Ta session est fermée. Reconnecte-toi.
school-too-many-tries = Trop d'essais. Attends { $count ->
        [one] une minute
       *[other] { $count } minutes
    }, ou demande un nouveau lien à ton professeur.
school-password-length = Un mot de passe compte de { $shortest } à { $longest } caractères. Quelques mots en font un bon.
school-wrong-password = Cette adresse et ce mot de passe ne vont pas ensemble. Si tu as oublié le tien, demande un nouveau lien à ton professeur.
school-wrong-current-password = Ce n'est pas ton mot de passe actuel. Tape-le de nouveau.
school-spent-invitation = Ce lien a déjà servi, ou il a expiré. Connecte-toi avec ton mot de passe, ou demande un nouveau lien.
school-email-taken = Cette adresse a déjà un compte. Connecte-toi d'abord, puis entre le code dans Devoirs.
school-other-role = { $email } a déjà un compte { $role ->
        [teacher] de professeur. Ajoute --teacher, ou retire --class
       *[learner] d'élève. Prends une autre adresse, ou efface d'abord ce compte
    }.
school-not-found = Il n'y a rien à toi à cette adresse. Reviens à la liste.
school-teachers-only = C'est réservé aux professeurs. Ton propre travail est dans Devoirs.
school-bad-field = `{ $name }` manque ou n'a pas de valeur valable. Corrige et renvoie.
school-not-in-charge = Cet élève est aussi dans la classe d'un autre professeur : seule la personne qui gère le serveur peut le faire.
school-bad-consent = Cette demande de connexion n'est pas valable. Recommence depuis ton client de discussion.

## Classes

school-class-needs-name = Donne un nom à la classe.
school-bad-time-zone = `{ $zone }` n'est pas un fuseau horaire. Écris-le comme `Europe/Paris`.
school-class-name-taken = L'école a déjà une classe nommée « { $name } ». Choisis un autre nom.
school-class-not-empty = Cette classe a encore des élèves. Télécharge ses notes, puis retire-les ou efface-les d'abord.
school-class-full = Une classe compte au plus { $limit } personnes. Crées-en une seconde.
school-unknown-class = Aucune classe ne s'appelle `{ $name }`. Voici les classes : { $names }.
school-unknown-code = Aucune classe n'a ce code. Vérifie-le auprès de ton professeur.
school-cannot-join = { $role ->
        [teacher] Un code sert aux élèves. La personne qui gère le serveur peut t'ajouter aux professeurs de cette classe.
       *[learner] Tu ne fais plus partie de cette classe. Seul son professeur peut t'y remettre.
    }
school-roster-not-text = Ce fichier n'est pas une liste au format texte. Enregistre-le en CSV, ou copie ses cellules et colle-les.
school-roster-line = La ligne { $line } (`{ $text }`) n'a pas d'adresse e-mail claire. Corrige-la ou retire-la. Personne n'a été ajouté.
school-roster-two-addresses = Une même personne a plusieurs adresses ({ $emails }). Garde une seule colonne d'adresses. Personne n'a été ajouté.
school-roster-empty = Cette liste n'a aucune adresse e-mail. Mets un élève par ligne.

## Devoirs et cours

school-assignment-incomplete = Il faut à un devoir un titre, et au moins un exercice, une question ou un test.
school-title-taken = Cette classe a déjà un devoir nommé « { $title } ». Choisis un autre titre.
school-many-assignments = Une classe compte au plus { $limit } devoirs. Supprimes-en un ancien.
school-deadline-too-early = L'échéance doit venir après l'ouverture.
school-extension-too-early = Un délai doit finir après l'échéance de la classe.
school-bad-time = `{ $text }` n'est pas une date avec une heure. Écris-la comme `2027-01-31T23:59`.
school-unknown-item = `{ $id }` ne peut pas être donné en devoir, ou y figure deux fois. Choisis dans la liste du cours.
school-question-in-test = `{ $id }` pourrait aussi tomber dans le test de son module. Garde la question ou le test.
school-item-assigned = `{ $id }` figure dans le devoir « { $title } » et ne peut donc pas disparaître. Modifie d'abord ce devoir.
school-course-taken = Un autre cours a déjà l'identifiant `{ $id }`. Change `id` dans course.yaml.
school-not-an-archive = Ce n'est pas un fichier ZIP lisible. Compresse le dossier du cours, sans mot de passe.
school-archive-size = Un cours compte au plus { $files } fichiers et { $mebibytes } Mio. Retire ce dont il ne se sert pas.
school-not-one-course = Cette archive contient { $count } cours. Il lui faut un seul dossier avec un course.yaml.

## Commandes

school-ready = L'école est ouverte à l'adresse { $address }
school-listening = À l'écoute sur { $address }. MCP est à l'adresse { $mcp }. Ctrl-C arrête le serveur.
school-no-teacher = Il n'y a pas encore de professeur. Dans un autre terminal : quantum-tutor school invite toi@example.org --teacher
school-not-https = Attention : cette adresse n'est pas en HTTPS. Les mots de passe circulent donc en clair, et il faut un jeton personnel aux clients de discussion. Voir docs/school.md.
school-no-url = Seul cet ordinateur peut utiliser l'école tant que tu ne donnes pas --url, l'adresse que taperont les élèves.
school-bad-url = `{ $url }` ne peut pas être l'adresse de l'école. Donnes-en une sans chemin, comme `https://quantum.example.org`.
school-cannot-listen = Impossible d'utiliser { $host }, port { $port } ({ $cause }). Change --host ou --port.
school-erase-unconfirmed = Cela supprime { $email } et tout son travail, pour de bon. Pour continuer, ajoute --yes.
school-erased = Le compte { $email } est effacé.
