## setup

install-added = Quantum Tutor est maintenant dans { $client } ({ $path }). Quitte complètement { $client }, rouvre-le, puis demande une première leçon.
install-same = Quantum Tutor est déjà dans { $client } ({ $path }) : rien n'a été modifié.
install-backup = Les réglages précédents sont conservés dans { $path }.
install-no-client = Ni Claude Desktop, ni Claude Code, ni VS Code n'a été trouvé sur cet ordinateur. Installe l'un d'eux et ouvre-le une fois, ou nomme-le, comme dans `quantum-tutor setup claude-desktop`. Tu peux aussi suivre le cours ici, avec `quantum-tutor learn`.
install-unreadable = Les réglages de { $client } sont illisibles, et n'ont pas été touchés : { $path } ({ $cause }). Corrige ou renomme ce fichier, puis lance `quantum-tutor setup`.
install-not-json = JSON invalide à la ligne { $line }, colonne { $column }
install-odd-shape = il doit contenir un objet, où `{ $key }` donne à chaque serveur une `command` et une liste `args`
install-not-utf8 = il n'est pas enregistré en UTF-8
install-cannot-write = Les réglages de { $client } n'ont pas pu être écrits, et sont restés tels quels : { $path } ({ $cause }). Libère de la place ou corrige les droits du fichier, puis réessaie.

## doctor

install-version = Quantum Tutor { $version }, Python { $python }, { $system }.
install-folder = Tes données peuvent être enregistrées dans { $path }.
install-folder-closed = Impossible d'écrire dans { $path } ({ $cause }). Corrige ses droits, ou indique un autre dossier dans QUANTUM_TUTOR_HOME.
install-disk-full = Il ne reste que { $free } Mo sur le disque de { $path }. Libère de la place.
install-database = La base de données est saine.
install-server-works = Le serveur démarre, simule avec et sans bruit, et dessine.
install-server-fails = Le serveur ne fonctionne pas. Réinstalle Quantum Tutor, dans un nouvel environnement qui lui soit réservé. La cause : { $cause }
install-no-answer = aucune réponse en { $seconds } s.
install-client-works = { $client } connaît Quantum Tutor, et sa commande démarre le serveur.
install-client-without = Les réglages de { $client } ne mentionnent pas Quantum Tutor. Pour l'ajouter : `quantum-tutor setup { $name }`.
install-client-remote = { $client } joint Quantum Tutor par le réseau. Cela n'a pas été essayé.
install-client-gone = { $client } lance Quantum Tutor avec { $command }, qui est introuvable : son dossier a peut-être été déplacé. Lance `quantum-tutor setup { $name }`.
install-client-fails = La commande que { $client } a pour Quantum Tutor ne démarre pas le serveur. Lance `quantum-tutor setup { $name }`, ou corrige ses arguments. La cause : { $cause }
install-client-other = { $client } lance Quantum Tutor avec une autre commande, { $command }, qui fonctionne dans ce terminal. Pour utiliser cette installation-ci : `quantum-tutor setup { $name }`.
install-ibm = Un compte IBM semble configuré. `quantum-tutor account` le met à l'essai.
install-no-ibm = Aucun compte IBM n'est configuré. Seules les vraies machines en demandent un.
