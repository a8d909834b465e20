## Black boxes

rule-box-undefined = This exercise is checked by changing what is inside the black box `{ $name }`, and your circuit does not define it. Copy its definition (`{ $head } …`) from the starter, then call it.
rule-box-signature = The black box must keep the form `{ $head }`, with no parameter. You may change what is between its braces, but not its arguments.
rule-box-uncalled = The black box `{ $name }` is defined but never called, so your result cannot depend on what it hides. Call it like any other gate.
rule-box-modifier = `{ $name }` is under a modifier (`ctrl`, `inv`, `pow`…) that this exercise does not allow on the black box. Call it as it is.
rule-box-qubits = This exercise asks for `{ $name }` to be called on { $qubits }, in that order.
rule-box-calls = This is one call of `{ $name }` too many: the exercise allows { $most ->
        [one] only one
       *[other] { $most } at most
    }, including those that come from loops, modifiers and your own gates. A range includes its end, so `[0:2]` makes three turns.
rule-box-conditional = `{ $name }` must be called exactly once, whatever was measured. Take it out of the condition or loop.
rule-box-first = `{ $name }` prepares its input from |0⟩, so it must be the first operation on { $qubit }. Move it before the others.
rule-box-order = `{ $name }` must come after `{ $first }`: errors strike once there is something to protect.

## Gates

rule-gate-forbidden = This line uses the gate `{ $name }` (or amounts to it), and the exercise allows only { $allowed }. If it was only there to try your circuit, take it out. Otherwise, look for a way to get its effect from those.
rule-gate-wide = This gate acts on { $count } qubits, controls included, and the exercise allows { $most } at most. Do you need it? If so, build it from smaller gates.
rule-gate-most = { $most ->
        [0] This exercise does not allow the gate `{ $name }`. Look for another way to get its effect.
       *[other] This is one `{ $name }` too many: the exercise allows { $most } at most, including those that come from loops, modifiers and your own gates.
    }
rule-gate-total = With this gate the circuit passes the { $most } that the exercise allows, including those that come from loops, modifiers and your own gates. Look for gates that cancel, or for a shorter way.
rule-gate-least-in-a-run = The exercise asks for { $least } × `{ $name }`, and your circuit never runs that many, whatever is measured. A gate under a condition counts only when it runs.
rule-gate-least = The exercise asks for { $least } × `{ $name }`, and your circuit has { $count }. Build your answer around that gate.

## Places

rule-measured-only = { $qubit } is measured or reset here, and the exercise allows that only on { $allowed }: measuring it would disturb what must be kept.
rule-measured-none = { $qubit } is measured or reset here, and this exercise allows neither. Use gates alone.
rule-coupling = { $qubits } are not neighbours in this exercise, so they cannot share a gate. Go through the qubits between them.
rule-coupling-no-path = { $qubits } cannot share a gate in this exercise, directly or through other qubits. Keep to the pairs that the task allows.
rule-isolate-direct = { $source } and { $target } share a gate here, but in this exercise they are far apart. Only measured bits may travel between them.
rule-isolate-through = { $target } shares a gate with { $through }, which { $source } has already reached through earlier gates. From then on, only measured bits may travel to { $target }: anything they share must be prepared before.
rule-separation-gate = This gate joins { $qubits }, which belong to different parties. Once `{ $box }` is called they are apart: each acts on its own qubits alone, and anything they share must be prepared before.
rule-separation-bit = What happens to { $qubits } here depends on a bit that another party measured. Once `{ $box }` is called, each party may read only its own bits.
rule-separation-answer = The answer in { $bit } depends on another party's measurement. Each party must answer from its own qubits.
rule-untouched = This line acts on { $qubit }, and the exercise asks you to leave that qubit alone: only its black box may touch it.

## Measurements

rule-measure-last = Your result is right, but { $qubit } is measured along the way: a later line acts on it, or a gate or measurement depends on its result. This exercise allows that measurement only at the end. Move it after the gates, and get there with gates alone.
rule-no-reset = Your result is right, but { $qubit } is reset along the way, and this exercise does not allow that. To bring a qubit back to |0⟩, undo with gates what you did to it.
rule-direct-readout = The result is right, but { $bit } is worked out from other bits, or reads the same qubit as another bit. In this exercise, each bit must hold the measurement of its own qubit, as it is: let the gates do the work.
rule-register-unnamed = This exercise reads the register `{ $name }`, and your circuit has none of that name with { $size ->
        [one] a bit
       *[other] { $size } bits
    }. The first bits declared ({ $bits }) were read instead, and they do not give what is asked. Declare `bit[{ $size }] { $name };` and put your result there.
