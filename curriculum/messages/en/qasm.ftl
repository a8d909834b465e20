## A refusal as a whole

qasm-refused = Line { $line }, `{ $code }`: { $text }
qasm-refused-blank = Line { $line }: { $text }
qasm-more-errors =
    { $count ->
        [1] One more error is listed with this one.
       *[other] { $count } more errors are listed with this one.
    }
qasm-did-you-mean = Did you mean `{ $suggestion }`?

## The text

qasm-empty = The circuit is empty. Start with `OPENQASM 3.0;` and `include "stdgates.inc";`, then declare a qubit: `qubit[1] q;`.
qasm-encoding = This text was saved in another encoding, and some characters are unreadable. Save the file as UTF-8 and try again.
qasm-not-plain-text = This is a formatted document. Save the circuit as plain text (UTF-8), or paste just its lines.
qasm-not-qasm = This does not look like OpenQASM. Give the circuit's own text: it starts with `OPENQASM 3.0;`, and each statement ends with `;`.
qasm-quirk = This is a circuit from Quirk, whose format is not read here. Write it in OpenQASM, column by column: Quirk's top wire is `q[0]`, and a `•` above an `X` is `cx q[0], q[1];`.
qasm-python = This line is Python, in a circuit that is read as OpenQASM. Keep to one language: `qc.h(0)` becomes `h q[0];`, or send the whole circuit in Python.
qasm-several-blocks = A second block of code starts here. Send one circuit only, in one block.
qasm-prose-ignored = The text outside the block of code was ignored.
qasm-text-before-header = Only comments may come before `OPENQASM`. Remove this text, or start its line with `//`.
qasm-line-prefix = Each line starts with a number or a mark, here `{ $word }`, that was copied along with the code. Remove it from the start of every line.
qasm-one-line = The whole text is on one line, so everything after this `//` is a comment and does not run. Put the line breaks back.
qasm-sentence = This reads as a sentence, not a statement. If it is a comment, start it with `//`.
qasm-comment-form = In OpenQASM a comment starts with `//`, not `{ $character }`.
qasm-backslash = `\` has no meaning in OpenQASM. Write real line breaks in place of `\n`, `"` in place of `\"`, and `pi` in place of `\pi`.
qasm-html-entity = `{ $word }` is a web page's code for a character. Write the character itself: `>` for `&gt;`, `<` for `&lt;`, `"` for `&quot;`, `&` for `&amp;`.
qasm-stray-character = The character `{ $character }` ({ $code }) has no meaning here. Remove it, or put it in a comment after `//`.
qasm-degrees = Angles are in radians, not degrees: 180° is `pi`, and 90° is `pi/2`.
qasm-like-degrees = Angles are in radians, so this is { $value } radians. If you meant { $value }°, write `{ $suggestion }`.
qasm-other-spelling = OpenQASM writes `{ $suggestion }`, not `{ $word }`.
qasm-decimal-comma = A comma separates two values, so `{ $written }` is not one number. Write decimals with a point: `{ $suggestion }`.

## Header and includes

qasm-missing-header = The header is missing. The standard form starts with `{ $suggestion }`.
qasm-header-form = The header is written `{ $suggestion }`.
qasm-header-not-first = The `OPENQASM` header comes once, before every other statement. Move it to the top, or remove this one if it is a copy.
qasm-unknown-version = Version { $version } is not one that can be read here: those are 2.0, 3.0 and 3.1. Write `{ $suggestion }`.
qasm-version-3-syntax = `{ $word }` belongs to version 3, and this circuit is in version 2. It runs here; other tools need `{ $suggestion }` and `include "stdgates.inc";`.
qasm-missing-include = The standard gates are used without their include. The standard form has `{ $suggestion }` just after the header.
qasm-other-include = `{ $name }` belongs to the other version of OpenQASM. The standard form here is `{ $suggestion }`.
qasm-unknown-include = `{ $name }` cannot be included: no file is ever read. The standard gates come from `{ $suggestion }`; paste your own definitions into the circuit.
qasm-include-form = An include is written `{ $suggestion }`, with its quotation marks.
qasm-letter-case = `{ $name }` is accepted, but capitals matter in OpenQASM: the standard form is `{ $suggestion }`.
qasm-other-name = `{ $name }` is accepted, but its standard name is `{ $suggestion }`.
qasm-identity = The gate `{ $name }` does nothing: it is the identity, whose standard name is `{ $suggestion }`. To multiply the amplitude of |1⟩ by the number i, use `s`.
qasm-non-standard-gate = The gate `{ $name }` is accepted, but it is not in `{ $file }`: other tools may need its definition.

## Syntax

qasm-missing-semicolon = A `{ $suggestion }` is missing at the end of this statement.
qasm-missing-comma = A gate's qubits are separated by commas: `{ $suggestion }`.
qasm-two-gates = A statement applies one gate only. Write one for each, in the order in which they act: `{ $suggestion }`.
qasm-missing-operator = An operator is missing here. Even a product is written out: `{ $suggestion }`.
qasm-missing-value = A value is missing after `{ $word }`.
qasm-missing-body = Nothing follows this condition or loop. Put its statements right after it, between `{"{"}` and `{"}"}`, with no `;` before them.
qasm-colon-for-braces = A block is not opened with `:` in OpenQASM. Put its statements between `{"{"}` and `{"}"}`.
qasm-unclosed = This `{ $opener }` is never closed. Add the `{ $suggestion }` that goes with it.
qasm-unopened = This `{ $closer }` closes nothing. Remove it, or add the opening one.
qasm-unclosed-comment = This comment is never closed. Add `*/` where it ends.
qasm-unclosed-quote = This quotation mark is never closed. Add the other one, on the same line.
qasm-unfinished = The text stops in the middle of this statement. Finish it, or check that the whole circuit was copied.
qasm-unexpected = `{ $word }` cannot come here. Check this statement against an example such as `cx q[0], q[1];` or `c = measure q;`.
qasm-unknown-word = `{ $name }` is not a word of OpenQASM.
qasm-declaration-form = This declaration is written `{ $suggestion }`.
qasm-one-declaration = A declaration names one thing only. Write one for each name, or a register such as `qubit[2] q;`.
qasm-const-form = A constant has a type, a name and a value: `const int n = 3;`.
qasm-type-form = This type cannot be used here. An array holds numbers or booleans, in 7 dimensions at most, and a `complex` is made of `float`.
qasm-bitstring-form = Between quotation marks, only the digits 0 and 1 may stand, as in `"0110"`.
qasm-square-brackets = An index goes between square brackets: `{ $suggestion }`.
qasm-qubit-by-number = A qubit is named by its register and its index: `{ $suggestion }`.
qasm-gate-call-form = A gate is followed by its qubits, with no parentheses around them: `{ $suggestion }`.
qasm-angle-in-parentheses = A gate's angle goes in parentheses, before its qubits: `{ $suggestion }`.
qasm-modifier-form = A modifier is joined to its gate by `@`: `ctrl @ x q[0], q[1];`, `inv @ s q[0];` or `pow(2) @ t q[0];`.
qasm-gphase-form = `gphase` takes one angle, in parentheses: `gphase(pi/2);`.
qasm-measure-form = A measurement reads a qubit or a register into bits: `c[0] = measure q[0];`, `c = measure q;` or `measure q -> c;`.
qasm-reset-form = `reset` takes one qubit or one register, with no parentheses: `reset q[0];`.
qasm-delay-form = A delay is written `delay[100ns] q[0];`.
qasm-gate-form = A definition gives plain names to its angles and qubits, then its body: `gate turn(theta) a, b {"{"} ry(theta) a; cx a, b; {"}"}`.
qasm-def-form = A subroutine gives each parameter its type: `def read(qubit a) -> bit {"{"} return measure a; {"}"}`.
qasm-for-form = A loop is written `for int i in [0:2] {"{"} h q[i]; {"}"}`. Both ends are included: here 0, 1 and 2. For a list of values, write `{"{"}0, 2{"}"}`.
qasm-switch-form = A choice is written `switch (n) {"{"} case 0, 1 {"{"} … {"}"} default {"{"} … {"}"} {"}"}`, with no `:` and no `break`, and one `default` at most, last.
qasm-sizeof-form = `sizeof` takes an `array` and, if need be, the number of one of its dimensions. For a register, keep its size in a `const int`.
qasm-condition-form = The condition of `{ $word }` goes in parentheses: `{ $word } (c[0] == 1) {"{"} x q[1]; {"}"}`.
qasm-assignment-in-condition = `=` gives a value to a variable. To compare two values, write `{ $suggestion }`.
qasm-measure-in-condition = A condition reads a bit. Measure first, `c[0] = measure q[0];`, then test `c[0]`.
qasm-else-without-if = This `else` follows no `if`. If the `if` has several statements, put them between `{"{"}` and `{"}"}`.

## What cannot be run

qasm-unsupported = `{ $word }` cannot be run here. Remove it, or say the same thing with gates.
qasm-opaque = `{ $name }` is declared `opaque`, so nothing says what it does. Define it with `gate`.
qasm-unitary-form = This `unitary` cannot be read. It needs a unitary matrix, then as many different declared qubits as the matrix acts on, { $limit } at most.
qasm-result-pragma = This Braket result is not computed. Results come from `measure`.
qasm-device-duration = This value depends on a device's timing (`dt`, `stretch` or `durationof`), which a simulation does not have. Use durations in `ns`.
qasm-needs-known-value = `{ $code }` depends on a measurement, but this value must be known before the circuit runs. Use `if` to tell the cases apart.

## Names

qasm-unknown-gate = There is no gate named `{ $name }`. Use a standard gate, or define it first with `gate`.
qasm-unknown-name = `{ $name }` is not declared. Declare qubits and bits before using them, as in `qubit[2] q;` and `bit[2] c;`, and variables as in `float theta = pi/2;`.
qasm-unknown-function = There is no function named `{ $name }`.
qasm-declared-later = `{ $name }` is used before its declaration, on line { $line }. Move that declaration above this statement.
qasm-out-of-scope = `{ $name }` exists only in the block that declares it, on line { $line }. Declare it outside that block to use it here.
qasm-outside-gate = `{ $name }` cannot be used inside a gate. Its body sees only constants and the names of its first line: `gate flip a {"{"} x a; {"}"}`.
qasm-outside-subroutine = `{ $name }` is hidden from a subroutine, which sees only constants and its own parameters. Pass it as a parameter.
qasm-name-taken = The name `{ $name }` is already taken, on line { $line }. Choose another, or remove one of the two declarations.
qasm-name-of-gate = `{ $name }` is already the name of a standard gate. Choose another, such as `{ $suggestion }`.
qasm-reserved-name = `{ $name }` is a reserved word of OpenQASM. Choose another name.
qasm-recursive-gate = The gate `{ $name }` cannot use itself: its definition would never end. Build it from gates defined above it.
qasm-not-a-gate = `{ $name }` is not a gate. The gate comes first, then its qubits: `h q[0];`.
qasm-gate-as-value = `{ $name }` is a gate or a subroutine, not a qubit or a value. Apply it in a statement of its own.
qasm-not-a-qubit = `{ $name }` is not a qubit. Gates, `measure` and `reset` act on what `qubit` declares.
qasm-qubit-as-value = `{ $name }` is quantum, and has no value to read. To act only when it is 1, make it a control, as in `cx q[0], q[1];`. Where you may measure it, you can instead test the bit from `c[0] = measure q[0];`.
qasm-assigned-qubit = `{ $name }` is quantum, and cannot be given a value. A qubit starts at 0: `x` flips it, and `reset` brings it back to 0.
qasm-assigned-constant = `{ $name }` is a constant or is read-only, so it cannot change. Declare a variable without `const`.
qasm-top-level-only = `{ $code }` cannot stand inside a block. Move it out, or check that no `{"}"}` is missing above it.
qasm-not-in-gate = `{ $code }` cannot stand inside a gate, which holds only gates and `for` loops. Move it out, or use a `def` subroutine.
qasm-gate-not-unitary = With these values, the body of `{ $name }` is more than a fixed list of gates. Make it a `def` subroutine.
qasm-no-qubits = This circuit has no qubit. Declare one with `{ $suggestion }`.
qasm-physical-and-declared = A qubit written `$n` is a device's own: it is none of the declared qubits, and is numbered before them. For a declared one, write `q[0]`.

## Gates and their operands

qasm-too-few-operands =
    `{ $name }` acts on { $wanted ->
        [1] one qubit
       *[other] { $wanted } qubits
    }, and is given { $given } here. Name each of them, with commas between: `{ $example }`.
qasm-too-many-operands =
    `{ $name }` acts on { $wanted ->
        [1] one qubit
       *[other] { $wanted } qubits
    }, and is given { $given } here. Write it like `{ $example }`. To apply it several times, repeat the statement or give it a whole register.
qasm-controlled-operand-count =
    With { $controls ->
        [1] its control
       *[other] its { $controls } controls
    }, `{ $name }` needs { $wanted ->
        [1] one qubit
       *[other] { $wanted } qubits
    }, and is given { $given } here. The controls come first.
qasm-parameter-count =
    `{ $name }` takes { $wanted ->
        [0] no angle
        [1] one angle
       *[other] { $wanted } angles
    }, and is given { $given ->
        [0] none
        [1] one
       *[other] { $given }
    } here. Write it like `{ $example }`.
qasm-control-count = This gate cannot have { $count } controls: it needs at least one, and a qubit for each, as in `ctrl(2) @ x q[0], q[1], q[2];`.
qasm-qubit-twice = `{ $name }` is used twice in this operation. Its qubits must all differ: one qubit cannot be both control and target.
qasm-register-sizes-differ = These registers have different sizes ({ $sizes }), so their qubits cannot be paired. Use registers of one size, or single qubits such as `q[0]`.
qasm-measure-sizes-differ =
    This measures { $qubits ->
        [1] one qubit
       *[other] { $qubits } qubits
    } into { $bits ->
        [1] one bit
       *[other] { $bits } bits
    }, and each qubit needs exactly one. Use registers of one size, or measure one at a time: `c[0] = measure q[0];`.
qasm-measure-not-stored = This measurement's result is kept nowhere, so the counts cannot show it. Store it in bits: `{ $suggestion }`.
qasm-phase-of-u = Under this modifier the global phase of `U` matters, and tools differ on it. This is the specification's `U`, which is Qiskit's times e^(iθ/2). For Qiskit's, write `u`.
qasm-phase-of-u3 = Under this modifier the global phase of `u2` or `u3` matters, and tools differ on it. This is the gate of `stdgates.inc`, which is Qiskit's times e^(−i(φ+λ)/2). For Qiskit's, write `u`, or `cu` with one control.

## Indices and sizes

qasm-index-out-of-range =
    `{ $name }` has no index { $index }. Counting starts at 0: { $size ->
        [0] it is empty
        [1] its only index is 0
       *[other] with a size of { $size }, its indices go from 0 to { $last }
    }.
qasm-range-out-of-range = This range reaches { $index }, and the indices of `{ $name }` go from 0 to { $last }. A range includes both its ends.
qasm-empty-selection = This selects nothing in `{ $name }`. To count down, give a step of -1 in the middle: `[2:-1:0]`.
qasm-empty-loop = The range `[{ $code }]` is empty, so this loop never runs. A range is `[first:last]` or `[first:step:last]`, as in `[2:-1:0]`.
qasm-zero-step = A range cannot have a step of 0. The step is the middle number: `[first:step:last]`.
qasm-too-many-indices = `{ $name }` is given too many indices. Name each qubit or bit in full, separated by commas, or select several with `{ $suggestion }`.
qasm-not-indexable = `{ $name }` is a single qubit or value here, so it takes no index. Remove the index, or declare a register such as `qubit[2] q;`.
qasm-size-not-positive = A size is a number of elements, 1 or more: `qubit[1] q;` declares one qubit, which is `q[0]`.
qasm-size-not-constant = A size should be a constant. This one is accepted, but other tools need `const` in the declaration of `{ $name }`.
qasm-bit-sizes-differ =
    The sizes differ: { $given ->
        [1] one bit
       *[other] { $given } bits
    } where { $wanted ->
        [1] one is
       *[other] { $wanted } are
    } expected. Select the bits you mean, as in `c[0]` or `c[0:1]`.
qasm-array-shape = This does not have the type and the dimensions of the array that is expected. Give one value for each element, as in `array[int, 2] a = {"{"}1, 2{"}"};`.
qasm-array-as-value = `{ $name }` is an array, and one value is needed here. Give it an index for each dimension.
qasm-list-as-value = A list between braces fills an `array`. A bit register takes a string, with bit 0 on the right: `bit[2] c = "01";`.
qasm-alias-form = `let` names qubits or bits that already exist, all of one kind: `let pair = q[0:1];`. For a number, write `const int n = 3;`.
qasm-join-form = `++` joins two registers of qubits, two registers of bits, or two arrays of one type, each given by its name: `a ++ b[0:1]`.
qasm-alias-repeats = This alias holds the same qubit or bit twice. Keep each one once.

## Values

qasm-integer-division = In version 3, `{ $code }` divides two integers and drops the remainder: `1/2` is 0. To keep the fraction, write `{ $suggestion }`; to drop it, put the division in `int(…)`.
qasm-caret = In version 3, `^` is not a power but an exclusive or, bit by bit. For a power, write `{ $suggestion }`; for an exclusive or of integers in an angle, put it in `int(…)`.
qasm-division-by-zero = This divides by zero. Check the value of the divisor.
qasm-not-finite = This has no finite real value. Look for a number that is too large, or a function outside its domain, such as `sqrt(-1)` or `arccos(2)`.
qasm-number-too-large = This number has too many digits to be worked with. Use a smaller one.
qasm-not-whole = A whole number is needed here, and this is { $value }. Round it with `floor(…)` or `int(…)`.
qasm-negative-exponent = This raises an integer to a negative power. Write the base with a decimal point, as in `2.0**k`.
qasm-negative-shift = Bits cannot be shifted by a negative number. Shift the other way instead.
qasm-does-not-fit = { $value } does not fit in a `{ $type }`. Bits are written between quotation marks, as in `"10"`.
qasm-never-equal = `{ $code }` is of type `{ $type }`, and can never equal { $value }. Bits are written between quotation marks, as in `"10"`, and `uint` reads them with no sign.
qasm-unsigned-comparison = `{ $code }` compares a negative `int` with a `uint`. As in C, the negative number then becomes a very large positive one. To compare their values, put the `uint` in `int(…)`.
qasm-wrong-type = This value is of type `{ $given }`, which cannot stand for the `{ $wanted }` that is needed here.
qasm-wrong-operands = `{ $symbol }` does not apply to these types: `{ $types }`. Convert first, for instance with `int(…)` or `float(…)`.
qasm-comparison-grouping = `{ $code }` does not test what it seems to: OpenQASM applies its operators one at a time, by order of priority. You probably mean `{ $suggestion }`.
qasm-no-effect = `{ $code }` is worked out, then nothing is done with it. To give a value to a variable, write `=`.

## Subroutines and control flow

qasm-argument-count =
    `{ $name }` takes { $wanted ->
        [0] no argument
        [1] one argument
       *[other] { $wanted } arguments
    }, and is given { $given ->
        [0] none
        [1] one
       *[other] { $given }
    } here.
qasm-argument-size =
    The parameter `{ $name }` takes { $wanted ->
        [1] one qubit
       *[other] { $wanted } qubits
    }, and is given { $given } here.
qasm-subroutine-as-gate = `{ $name }` is a subroutine, called here like a gate. The standard form is `{ $suggestion }`.
qasm-modified-subroutine = `{ $name }` is a subroutine, and only a gate takes `ctrl`, `inv` or `pow`. Define it with `gate`.
qasm-no-value = `{ $name }` gives no value. Call it in a statement of its own, or give it a result type such as `-> bit`.
qasm-missing-return = `{ $name }` must give a `{ $type }`, but can end without one. End each of its paths with `return` and a value.
qasm-unexpected-return-value = `{ $name }` has no result type, so it cannot return a value. Add one after its parameters, such as `-> bit`.
qasm-return-outside = `return` only makes sense in a `def` subroutine. To stop the circuit, write `end;`.
qasm-jump-outside = `{ $word }` only makes sense in a `for` or `while` loop. Remove it, or move it into one.
qasm-outside-block = This statement is indented, but it is outside the condition or loop above, which holds one statement only. To include it, put both between `{"{"}` and `{"}"}`.
qasm-case-twice = The value { $value } already has its `case`. Keep each value once.

## Limits

qasm-source-too-long = The text is longer than the limit of { $limit } KiB. Shorten it: loops and `gate` definitions save repeating lines.
qasm-too-many-qubits = This takes the circuit past the limit of { $limit } qubits. Use fewer.
qasm-too-many-bits = This takes the circuit past the limit of { $limit } classical bits. Use fewer: a bit can be measured into again.
qasm-too-many-steps = Once its loops, gates and subroutines are expanded, the circuit passes the limit of { $limit } steps here. Use fewer turns or fewer gates.
qasm-too-much-calculation = Expanding the circuit here passes the limit of { $limit } operations. Check that each loop ends, and shorten the calculations inside it.
qasm-endless-loop = This loop never ends, so it passes the limit of { $limit } steps. Make its condition become false, or leave it with `break`.
qasm-too-deep = Expressions, blocks or definitions are nested here past the limit of { $limit } levels. Flatten them, and check that no subroutine calls itself without end.
qasm-long-expression = This expression passes the limit of { $limit } operators. Split it with a variable or a loop.
qasm-type-too-wide = This type is wider than the limit of { $limit } bits. Choose a smaller width.
qasm-fractional-power = A fractional power is worked out on gates up to the limit of { $limit } qubits. Use a whole power, or a smaller gate.
