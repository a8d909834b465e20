question-outcome-separator = { ", " }
question-starter = // Your gates here
question-unreadable = { $cause } This does not count as a try.
question-not-known = Saying so is better than guessing.
question-options-missing = What you picked is right, but something else is too.
question-other-line = Changing line { $line } does mend it. So does changing line { $usual }, as follows.
question-line-mend = Line { $line } should read `{ $mend }`.
question-line-extra = Line { $line } should not be there.

question-format-number = { $quantity ->
        [probability] A probability: a fraction, a decimal or a percentage.
        [phase] An angle: in radians, with `pi`, or in degrees, with `°`.
        [degrees] An angle, in degrees.
       *[any] A number. You may use fractions, `sqrt(…)`, `pi` and `i`.
    } If you round, keep at least two significant figures.
question-format-probabilities = Each outcome with its probability, as a fraction, a decimal or a percentage: `{ $first }: …; { $last }: …`. Leave out those that never happen.
question-format-state = A vector of { $size } entries: a list `[…, …]`, or a sum of kets such as `a|…> + b|…>`. You may use `sqrt(…)` and `i`. { $freedom ->
        [phase] The global phase is free.
        [factor] Any multiple but zero will do.
       *[nothing] Every sign and phase counts, the global phase too.
    }
question-format-matrix = A matrix of { $rows } rows and { $columns } columns, row by row: `[[a, b], [c, d]]` or `a b; c d`. A factor may stand before the brackets. { $freedom ->
        [phase] The global phase is free.
        [factor] Any multiple but zero will do.
       *[nothing] Every sign and phase counts, the global phase too.
    }
question-format-choice = The letter of one option.
question-format-choices = The letters of all the right options, with commas between them. There may be one or several.
question-format-line = The number of the faulty line. The circuit's first line is 1, and blank lines count.
question-format-circuit = A whole circuit, or just its statements on `q`.

question-slip-amplitude-as-probability = That is an amplitude, not a probability. A probability is the square of the amplitude's size.
question-slip-probability-as-amplitude = That is a probability, not an amplitude. An amplitude's size is the square root of the probability, and it has a sign or a phase.
question-slip-bit-order = That would be right with the bits read the other way round. Here `q[0]` and `c[0]` are on the right.
question-slip-hidden-coin = That is what you would get if each gate tossed a coin. But amplitudes add up, with their signs, before any probability is taken, and they can cancel.
question-slip-control-target = That would be right with control and target exchanged. In `cx`, the first qubit is the control and the second is flipped.
question-slip-matrix-order = That is what you get with the operations in the opposite order. A circuit reads from top to bottom, and in a product the matrix on the right acts first.
question-slip-tensor-order = That is the tensor product in the opposite order. In A ⊗ B, each entry of A multiplies a whole copy of B.
question-slip-lost-sign = The size is right, but a sign or a phase is not. Follow it through each step.
question-slip-conjugate = That is the conjugate of the right answer: `i` has the wrong sign. Remember that i² = −1, and check what must be conjugated.
question-slip-transposed = Rows and columns are exchanged. Each column is what the matrix makes of one basis state.
question-slip-other-outcome = That is the probability of the opposite event.
question-slip-global-phase = That is right up to a sign or a phase on the whole, and here it counts.
question-slip-not-normalised = The proportions are right, but the squared sizes of a state's amplitudes must add up to 1. Divide by the norm.
question-slip-missing-factor = The proportions are right, but a factor on the whole is not.
question-slip-total = Your probabilities do not add up to 1, and one of the outcomes always happens.
question-slip-rounding = That is close. Give the exact value, or round it to at least two significant figures.

question-fault-with = With { $parameters }: { $message }
question-fault-needs = A question of kind `{ $kind }` needs `{ $field }`.
question-fault-no-use = A question of kind `{ $kind }` has no use for `{ $field }`.
question-fault-no-key = Give a `circuit`, or a `key` that needs none.
question-fault-option = An option that can be wrong needs its `belief` and its `why`.
question-fault-combinations = The parameters have more than { $limit } combinations. Narrow a range.
question-fault-name = The name `{ $name }` is taken. Choose another.
question-fault-range = `{ $name }` must be a list, or a range such as `1..9`.
question-fault-rows = `{ $name }` needs values, and all its rows need the same names. Inside braces, put quotes around a value that holds a comma or a bracket.
question-fault-unknown = `{ $text }` is neither a parameter nor a known name.
question-fault-circular = `{ $name }` is defined by way of itself.
question-fault-style = There is no style `{ $style }`. Use `exact`, `decimal`, `%`, `ket`, `polar`, `bits3`, `code` or `upper`.
question-fault-placeholder = A `<<` is left in this text. Close it with `>>` on the same line, with no space after `<<`.
question-fault-bits = `{ $text }` needs { $count } bits here, and only `prob` takes `?`.
question-fault-too-wide = A key can be computed for { $limit } qubits or bits at most.
question-fault-mixture = This circuit's measurements leave no single state.
question-fault-no-matrix = Only a circuit of gates, on { $limit } qubits at most, has a matrix here.
question-fault-slip-shape = This slip does not have the shape of the key.
question-fault-probability = This key is not between 0 and 1.
question-fault-vector = This key is not a vector.
question-fault-norm = This key is not a state of norm 1. Wrap it in `unit(…)`, or set `up_to: nothing`.
question-fault-matrix = This key is not a matrix of 2 to 8 rows and columns.
question-fault-distribution = This key is not a list of 2, 4, 8… probabilities that add up to 1.
question-fault-right = Of { $count } different options, { $right } are right. There must be two options or more, and one right, or more with `several: true`.
question-fault-letter = An option that is just a letter could be taken for another's id. Add a word to it.
question-fault-lines = { $count } lines are marked `faulty => mended`. Mark exactly one.
question-fault-harmless = The circuit does the same with this line mended. Choose another fault, or another `goal`.
question-fault-starter-passes = The circuit that is given already passes. Leave this variant out with `where`.
question-fault-no-variant = This condition keeps no variant.
question-fault-hidden-parameter = Two variants look the same and have different answers. Show every parameter that matters.
question-fault-skill = No lesson up to this one names the skill `{ $id }`. Add it under `skills`.
question-fault-no-skill = This question has no skill. Give the lesson `skills`, or the question a `skill`.
question-fault-no-example = This lesson has no example.
question-broken = The question { $id } cannot be asked: { $cause } Its author can find the fault with `quantum-tutor course check`.

question-preview-head = { $id } ({ $kind }, { $skill }): { $count } different { $count ->
        [one] variant
       *[other] variants
    } among the { $proved } proved
question-preview-key = Key: { $key }
question-preview-slip = Slip ({ $belief }): { $value }
question-preview-also = Also accepted: { $lines }
question-preview-longest = The longest option is right in { $longest } of these variants; chance would give { $chance }.
question-preview-none = No lesson here has questions.
question-preview-sound = No fault.
question-preview-no-course = { $path } is not a file or a folder of a course.
