## Files

course-no-main-file = No course here: the folder needs a course.yaml or a curriculum.json. `quantum-tutor course new PATH` writes one.
course-outside-folder = This is not an ordinary file inside the course's folder. Copy it there instead of linking to it.
course-file-too-large = This file is over { $mebibytes } MiB. Split it, one lesson a file, under modules/.
course-unreadable = This file cannot be read ({ $cause }). Check its permissions.
course-encoding = This file is not UTF-8 text. Save it again as UTF-8.
course-json-syntax = This is not valid JSON ({ $cause }). Look for a comma or a quote, missing or extra.
course-yaml-syntax = This is not valid YAML ({ $cause }). Check the indentation, the quotes and the brackets, and write a text that holds a colon as a `|` block.
course-tab = This line is indented with a tab, and YAML takes only spaces. Replace it with spaces.
course-no-break-space = This line has a no-break space where YAML needs an ordinary one. Type the start of the line again.
course-fence = This line of backticks comes from a chat or a web page, and is not YAML. Remove it, and the one at the end.
course-unexpected = Quantum Tutor failed while reading this course ({ $cause }). Undo your last change to it, and report the fault.
course-too-deep = Values are nested too deeply here. Compare with the files that `course new` writes.
course-not-a-table = Lines of the form `name: value` are expected here.
course-alias = YAML aliases (*name) are not read. Write the value out.
course-key-twice = `{ $key }` is given twice. Keep one.
course-two-documents = A second YAML document starts here. Remove the `---` above, or move the rest to its own file.
course-newer-format = This course is in format { $version }, which this version does not read. Update Quantum Tutor.
course-no-module = The course has no module. Add a folder under modules/, with a module.yaml and a file for each lesson, and write `format_version: 2` in course.yaml.
course-file-missing = This file is missing. A module's folder needs it, with the module's `id` and `title`.
course-not-a-list = `{ $key }` must be a list, each of its items on a line that starts with `- `.
course-lessons-are-files = In a module's folder, each lesson is a file of its own. Move these lessons out of module.yaml.
course-blank-count = Blanks in the starter: { $blanks }. Parts in this answer: { $parts }. Give one part for each blank, with a line `___` between two parts, or a whole circuit that begins with `OPENQASM 3.0;`.

## Fields

course-field-missing = `{ $key }` is missing.
course-field-unknown = There is no field `{ $key }` here. Check its indentation, or remove it.
course-field-misspelt = There is no field `{ $key }` here. Did you mean `{ $near }`?
course-field-invalid = The value “{ $value }” does not fit here ({ $cause }).
course-not-translatable = `{ $key }` is not a text that can be translated. Check its spelling, or move it out of this block.
course-id-twice = The id { $id } is already used, at { $first }. Give each its own.
course-decimal-comma = `{ $value }` has a decimal comma, and here a comma separates two values. Write the number with a point.
course-backslash = Between double quotes, a backslash starts an escape, so `\alpha` is not read as written. Write the text as a `|` block or, in JSON, double the backslash.
course-colon-in-text = A text is expected here, and a colon or braces make this a table. Write the text as a `|` block.
course-name-taken = Another course already has the id `{ $id }`. Change the `id` of this one.

## Criteria

course-amplitude-count = A state has 2, 4, 8… amplitudes, not { $count }.
course-amplitude-state = The bitstrings of a state must have one length, and at least one amplitude must not be zero.
course-amplitude-number = “{ $value }” is not an amplitude. Write a number, a pair [re, im], or 1-2i.
course-no-check = These criteria would accept any answer. Give at least one check, for the exercise or for each case.
course-operator-alone = `unitary` or `truth_table` stands alone, once or in every case: outcomes and states cannot be checked beside it.
course-bit-widths = All outcomes must have the same number of bits, which is also the length of `read`.
course-distribution-sum = The probabilities of a `distribution` must add up to 1.
course-table-widths = Each row must have as many bits as `inputs` on its left, and as `outputs` on its right.
course-case-bodies = `cases` must be given, each with a body for exactly these boxes: { $names }.
course-one-error-box = Only one box can have the role `errors`.
course-box-fields = Box `{ $name }`: `errors` goes with the role `errors`, and `qubits` has one entry for each argument.
course-separation-box = `after` names `{ $name }`, which is not one of the boxes.
course-qubits-needed = These criteria need `qubits`, the number of qubits of an answer.
course-qubits-range = The criteria name a qubit twice in one list, or do not fit the number of qubits ({ $count }, numbered from 0).
