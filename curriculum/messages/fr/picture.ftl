picture-shows = { $view ->
    [histogram] Les résultats :
    [bloch] La flèche de chaque qubit, dans l'ordre :
   *[state] L'état :
} { $entries }.
picture-as-text = Si aucune image n'apparaît, le format `text` la dessine en caractères.
picture-saved = Elle est aussi enregistrée dans { $path }
