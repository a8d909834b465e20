## A lost database

data-lost = Il manque de la progression dans la base { $database }, qui a sans doute été supprimée, vidée ou remplacée. Ce qui était acquis est noté dans { $path }. `quantum-tutor admin restore` le récupère dans les sauvegardes automatiques, et `quantum-tutor admin import FICHIER` dans un export ; aucun des deux n'annule ce que tu as fait depuis. Si tu préfères repartir de zéro, supprime { $name }.
data-kept = La base a perdu de la progression, qui reste notée dans { $path }. `quantum-tutor progress` explique comment la récupérer.
data-no-backup = Il n'y a ici aucune sauvegarde automatique. Si tu as un export, utilise `quantum-tutor admin import FICHIER`, après avoir renommé la base si elle est endommagée.
data-not-a-backup = { $path } est introuvable, endommagé, ou n'est pas une base de Quantum Tutor : rien n'en a été repris. Un export se lit avec `quantum-tutor admin import FICHIER`.
data-set-aside = La base endommagée est conservée sous le nom { $path }.
data-in-use = La base endommagée { $path } n'a pas pu être mise de côté ({ $cause }). Ferme ton client de discussion et tout autre Quantum Tutor, puis réessaie.
data-restored = { $count } { $count ->
        [one] événement restauré
       *[other] événements restaurés
    } depuis { $paths }. Les tâches alors inachevées sont laissées de côté.
data-nothing-lost = Rien n'a été trouvé qui manque à la base.
data-not-moved = La progression enregistrée dans { $path } n'a pas encore pu être entièrement reprise ({ $cause }). Elle n'est pas perdue, et le prochain démarrage réessaiera.

## One history, two names

data-filed-elsewhere = L'historique de ce fichier est déjà ici, sous le nom « { $holder } » : rien n'a été importé sous le nom « { $name } ». Pour le mettre à jour, importe-le avec `--as { $holder }`. Pour le renommer : `quantum-tutor admin move { $holder } { $name }`.
data-joined = Ce que le fichier appelle « { $name } » est ici sous le nom « { $holder } », et y a été rangé.
data-moved = { $count } { $count ->
        [one] événement déplacé
       *[other] événements déplacés
    } de « { $old } » vers « { $new } ».
data-same-name = Les deux noms sont identiques : rien n'a été déplacé.
data-name-taken = « { $new } » a déjà un historique : rien n'a été déplacé. Pour y ajouter définitivement celui de « { $old } », ajoute `--merge`.
data-open-jobs = « { $name } » a une tâche inachevée : rien n'a été déplacé. Attends-la ou annule-la : `quantum-tutor jobs --learner { $name }` l'affiche.
