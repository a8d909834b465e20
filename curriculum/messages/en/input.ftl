input-missing =
    { $count ->
        [one] The circuit needs a value for { $names } before it can run.
       *[other] The circuit needs values for { $names } before it can run.
    } Give `inputs`, as in `{ $example }`, or in a terminal `--input { $name }=pi/3`.
input-unknown = `inputs` gives a value to `{ $name }`, which is not an input of this circuit. Its inputs are { $names }.
input-none-declared = `inputs` gives a value to `{ $name }`, but this circuit has no input. Declare one, as in `input float theta;`, or leave `inputs` out.
input-unreadable = The value `{ $value }` of `{ $name }` cannot be read. { $cause }
input-wrong-type = `{ $name }` is of type `{ $type }`, which cannot hold `{ $value }`. Give it a value of that type.
