## Files

course-no-main-file = Aucun cours ici : il faut un course.yaml ou un curriculum.json dans le dossier. `quantum-tutor course new CHEMIN` en écrit un.
course-outside-folder = Ce n'est pas un fichier ordinaire du dossier du cours. Copie-le dans ce dossier au lieu d'y mettre un lien.
course-file-too-large = Ce fichier dépasse { $mebibytes } Mio. Découpe-le, une leçon par fichier, dans modules/.
course-unreadable = Ce fichier est illisible ({ $cause }). Vérifie ses droits d'accès.
course-encoding = Ce fichier n'est pas du texte UTF-8. Enregistre-le de nouveau en UTF-8.
course-json-syntax = Ce n'est pas du JSON valide ({ $cause }). Cherche une virgule ou un guillemet, manquant ou en trop.
course-yaml-syntax = Ce n'est pas du YAML valide ({ $cause }). Vérifie l'indentation, les guillemets et les crochets, et écris dans un bloc `|` tout texte qui contient un deux-points.
course-tab = Cette ligne est indentée par une tabulation, et YAML n'accepte que des espaces. Remplace-la par des espaces.
course-no-break-space = Cette ligne a une espace insécable là où YAML en veut une ordinaire. Retape le début de la ligne.
course-fence = Cette ligne d'accents graves vient d'une discussion ou d'une page web, et n'est pas du YAML. Retire-la, ainsi que celle de la fin.
course-unexpected = Quantum Tutor a échoué en lisant ce cours ({ $cause }). Annule ta dernière modification, et signale le défaut.
course-too-deep = Les valeurs sont trop imbriquées ici. Compare avec les fichiers qu'écrit `course new`.
course-not-a-table = Des lignes de la forme `nom: valeur` sont attendues ici.
course-alias = Les alias YAML (*nom) ne sont pas lus. Écris la valeur en entier.
course-key-twice = `{ $key }` apparaît deux fois. N'en garde qu'un.
course-two-documents = Un second document YAML commence ici. Retire le `---` au-dessus, ou mets la suite dans un autre fichier.
course-newer-format = Ce cours est au format { $version }, que cette version ne lit pas. Mets Quantum Tutor à jour.
course-no-module = Le cours n'a aucun module. Ajoute un dossier sous modules/, avec un module.yaml et un fichier par leçon, et écris `format_version: 2` dans course.yaml.
course-file-missing = Ce fichier manque. Le dossier d'un module en a besoin, avec l'`id` et le `title` du module.
course-not-a-list = `{ $key }` doit être une liste, dont chaque élément est sur une ligne qui commence par `- `.
course-lessons-are-files = Dans le dossier d'un module, chaque leçon a son propre fichier. Sors ces leçons de module.yaml.
course-blank-count = Trous dans le circuit de départ : { $blanks }. Parties dans cette réponse : { $parts }. Donne une partie par trou, avec une ligne `___` entre deux parties, ou un circuit entier qui commence par `OPENQASM 3.0;`.

## Fields

course-field-missing = Il manque `{ $key }`.
course-field-unknown = Il n'y a pas de champ `{ $key }` ici. Vérifie son indentation, ou retire-le.
course-field-misspelt = Il n'y a pas de champ `{ $key }` ici. Voulais-tu écrire `{ $near }` ?
course-field-invalid = La valeur « { $value } » ne convient pas ici ({ $cause }).
course-not-translatable = `{ $key }` n'est pas un texte traduisible. Vérifie son orthographe, ou sors-le de ce bloc.
course-id-twice = L'id { $id } sert déjà, dans { $first }. Donne à chacun le sien.
course-decimal-comma = `{ $value }` a une virgule décimale, or ici une virgule sépare deux valeurs. Écris le nombre avec un point.
course-backslash = Entre guillemets droits, une barre oblique inverse commence un échappement : `\alpha` n'est pas lu tel quel. Écris le texte dans un bloc `|` ou, en JSON, double la barre.
course-colon-in-text = Un texte est attendu ici, et un deux-points ou des accolades en font une table. Écris le texte dans un bloc `|`.
course-name-taken = Un autre cours porte déjà l'identifiant `{ $id }`. Change l'`id` de celui-ci.

## Criteria

course-amplitude-count = Un état a 2, 4, 8… amplitudes, pas { $count }.
course-amplitude-state = Les chaînes de bits d'un état doivent avoir la même longueur, et au moins une amplitude doit être non nulle.
course-amplitude-number = « { $value } » n'est pas une amplitude. Écris un nombre, une paire [re, im], ou 1-2i.
course-no-check = Ces critères accepteraient n'importe quelle réponse. Donne au moins une vérification, pour l'exercice ou pour chaque cas.
course-operator-alone = `unitary` ou `truth_table` s'emploie seul, une fois ou dans chaque cas : on ne peut pas vérifier en plus des résultats ou des états.
course-bit-widths = Tous les résultats doivent avoir le même nombre de bits, qui est aussi la longueur de `read`.
course-distribution-sum = La somme des probabilités d'une `distribution` doit valoir 1.
course-table-widths = Chaque ligne doit avoir autant de bits que `inputs` à gauche, et que `outputs` à droite.
course-case-bodies = Il faut des `cases`, chacun avec un corps pour ces boîtes exactement : { $names }.
course-one-error-box = Une seule boîte peut avoir le rôle `errors`.
course-box-fields = Boîte `{ $name }` : `errors` va avec le rôle `errors`, et `qubits` a une entrée par argument.
course-separation-box = `after` nomme `{ $name }`, qui n'est pas une des boîtes.
course-qubits-needed = Ces critères ont besoin de `qubits`, le nombre de qubits d'une réponse.
course-qubits-range = Les critères nomment un qubit deux fois dans une liste, ou ne cadrent pas avec le nombre de qubits ({ $count }, numérotés à partir de 0).
