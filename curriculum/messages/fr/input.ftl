input-missing =
    { $count ->
        [one] Pour être exécuté, le circuit a besoin d'une valeur pour { $names }.
       *[other] Pour être exécuté, le circuit a besoin de valeurs pour { $names }.
    } Donne `inputs`, par exemple `{ $example }`, ou dans un terminal `--input { $name }=pi/3`.
input-unknown = `inputs` donne une valeur à `{ $name }`, qui n'est pas une entrée de ce circuit. Ses entrées sont { $names }.
input-none-declared = `inputs` donne une valeur à `{ $name }`, mais ce circuit n'a pas d'entrée. Déclares-en une, comme dans `input float theta;`, ou retire `inputs`.
input-unreadable = La valeur `{ $value }` de `{ $name }` est illisible. { $cause }
input-wrong-type = `{ $name }` est de type `{ $type }`, qui ne peut pas contenir `{ $value }`. Donne-lui une valeur de ce type.
