mistake-at-line = Line { $line }. { $message }
mistake-likeliest = The likeliest cause:
mistake-several = There seem to be { $count } things to mend.
mistake-one-of-several = There seems to be more than one thing to mend. Start with this one.
mistake-same-slip = { $count ->
        [one] Line { $lines } has the same fault.
       *[other] Lines { $lines } have the same fault.
    }
mistake-order-too = { $count ->
        [one] Look at where line { $lines } stands too.
       *[other] Look at where lines { $lines } stand too.
    }

## What is declared and measured

mistake-qubit-count = Your circuit declares { $count } { $count ->
        [one] qubit
       *[other] qubits
    }, and the exercise asks for { $wanted }. Every declared qubit counts, even an unused one.
mistake-bit-count = Your circuit declares { $count } { $count ->
        [one] bit
       *[other] bits
    }, and the exercise reads { $wanted }. Each declared bit is one digit of the result: change the size in your `bit` declaration.
mistake-no-measurement = Your circuit stores no measurement, so there is no result to read. A qubit tells nothing until it is measured: end by measuring into each bit, with a line such as `{ $example }`.
mistake-no-bits = Your circuit stores no measurement, so there is no result to read. Declare where the result goes, with `bit[{ $wanted }] c;`, and end by measuring into it, as in `{ $example }`.
mistake-bit-unmeasured = { $bit } never receives a measurement, so its value says nothing about your qubits. Measure a qubit into each bit.
mistake-missing-measurement = A measurement is missing on { $qubits }: its value is needed in a bit.
mistake-measurement-not-last = This measurement of { $qubit } is not the end of the story: later lines touch the qubit or its bit. In this exercise, measurements come last.
mistake-gate-after-measurement = `{ $gate }` acts on { $qubit } after its measurement on line { $measured }. Lines run from top to bottom, and a gate cannot change a result that was already read. Measure after the gates.
mistake-measured-halfway = `{ $gate }` acts on { $qubit } after a first measurement, on line { $measured }. That one already settles the qubit on 0 or 1: any superposition is gone, and measuring again later does not bring it back. Do you need that first measurement?
mistake-early-measurement = { $qubit } is measured here while gates are still to come. A measurement settles the qubit on 0 or 1 at random, so the superposition that those gates needed is gone. Measure later, or not at all.
mistake-measured-to-steer = { $qubit } is measured here, and what follows depends on the bit read. A measurement settles the qubit on 0 or 1 at random: each shot then ends in a different state, and the exercise asks for a single one. Let a gate on several qubits do this, with no measurement.
mistake-irreversible = { $qubit } is measured or reset here while its value depends on the input or on chance. That loses information for good, and the exercise asks for a reversible operation, right on superpositions too. Use gates: they can be undone.
mistake-nothing-to-send = The gates are in place, but the result still depends on the values of { $qubits }, and no bit holds them. Measure, then use the bits to choose a correction.
mistake-missing-reset = After `{ $gate }`, the qubit still holds the value that was read, and the next gates use it as if it were back at |0⟩. Put it back to |0⟩ before each new use.
mistake-overwritten = `{ $gate }` writes into a bit that already holds a result, and so erases it. A bit keeps only its last measurement.

## Algorithms

mistake-kickback = When the oracle is called, its output qubit { $qubit } is not in the state that turns a flip into a sign, so the oracle's answer does not come back as a phase on the inputs. Which state does the X gate multiply by −1?
mistake-kickback-ancilla = That qubit is an ancilla: whatever prepares it must be undone after the call.
mistake-correction = Your `if` lines do not correct every case. Up to those lines, all is well: the right state is on { $qubits }, except that, depending on the bits read, { $flips }. Take each value of the bits in turn: which lines run, on which qubit, and what is left to put right?
mistake-no-correction = Up to the measurements all is well: the right state is on { $qubits }, except that, depending on the bits read, { $flips }. Nothing undoes this yet. Use the measured bits, with `if`, to correct it.
mistake-flips-x = 0 and 1 may be exchanged
mistake-flips-z = a sign may be changed
mistake-flips-xyz = 0 and 1 may be exchanged, a sign may be changed, or both
mistake-missing-correction = A correction is missing on { $qubits }: what must happen there depends on a bit measured earlier. Take each value of those bits in turn: what is left to put right?
mistake-unconditional = `{ $gate }` runs every time, and it is needed only for some values of the bits read.
mistake-too-few-rounds = Your round (the oracle, then what follows it) is right, but it runs { $count ->
        [one] only once
       *[other] only { $count } times
    }. Each round moves the state only part of the way towards the marked item.
mistake-too-many-rounds = Your round (the oracle, then what follows it) is right, but it runs { $count } times, and that overshoots: past the best moment, each round lowers the chance again.
mistake-missing-round = There are too few rounds (the oracle, then what follows it). Each one moves the state only part of the way towards the marked item.
mistake-extra-round = There are too many rounds (the oracle, then what follows it): past the best moment, each one lowers the chance again.

## Single edits

mistake-bit-order = Your circuit is the mirror image of a right one. In a result or a ket, { $first } is the rightmost digit and { $last } the leftmost: read the task again from right to left.
mistake-control-target = In `{ $gate }`, control and target are the wrong way round. Controls are written first and only decide; the last qubit is the one acted on.
mistake-gate-order = The order of the gates is at fault: look at where `{ $gate }` stands. Each gate starts from the state that the earlier ones have made.
mistake-order-of-a-part = `{ $gate }` acts on several qubits at the same step, and at least one of them needs that gate at another step. Follow each qubit in turn: when does it need it?
mistake-order-and-angle = `{ $gate }` is not in the right place: what must the state be when it acts? Once you have moved it, check its angle too.
mistake-idle-gate = Where it stands, `{ $gate }` makes no difference to the result. At what point would it make one? Once you have moved it, check that it is the gate you need.
mistake-other-reading = Or leave that line as it is, and look at line { $line }. { $message }
mistake-or-missing = Or else that line is right, and the fault is elsewhere. { $message }
mistake-or-line = Or else look at line { $line }. { $message }
mistake-angle-degrees = The angle in `{ $gate }` is in degrees, and gates take radians: half a turn is `pi`, not 180.
mistake-degrees-too = Its angle also looks like degrees, and gates take radians: half a turn is `pi`, not 180.
mistake-place-too = Check where it stands too.
mistake-value-too = Check its value too.
mistake-angle-sign = `{ $gate }` turns by the right amount, but in the wrong direction.
mistake-angle-half = `{ $gate }` turns only half as far as needed. Check where a factor of 2 comes in.
mistake-angle-double = `{ $gate }` turns twice as far as needed. Check where a factor of 2 comes in.
mistake-half-angle = `{ $name }(θ)` halves its angle in the amplitudes, which are cos(θ/2) and sin(θ/2).
mistake-angle-exchanged = The angle in `{ $gate }` exchanges the probabilities of 0 and 1. From |0⟩, this gate gives 0 with probability cos²(θ/2), and 1 with probability sin²(θ/2).
mistake-angle-amplitude = The angle in `{ $gate }` makes an amplitude equal to the probability that you wanted. A probability is the square of an amplitude.
mistake-angle-maybe-amplitude = `{ $gate }` is the right gate in the right place, but its angle is off. Work it out again from the result that you want, and remember that a probability is the square of an amplitude.
mistake-angle-rounded = The angle in `{ $gate }` is close, but not close enough. Write it with more decimals or, better, as an exact expression.
mistake-angle-other = The angle in `{ $gate }` is off. Work it out again from the result that you want.
mistake-wrong-qubit = `{ $gate }` is the right gate, but it does not act on the right qubits.
mistake-operand-order = `{ $gate }` is the right gate on the right qubits, but they are given in the wrong order. What part does each one play in it?
mistake-wrong-reading = `{ $gate }` does not pair the right qubit with the right bit.
mistake-wrong-condition = `{ $gate }` does not make the right test. On which measurements should this step depend, and for which of their values?
mistake-extra-gate = Your circuit does one thing too many. Follow the state step by step: what does `{ $gate }` change, and do you need it?
mistake-extra-gates = Your circuit does more than is needed. Follow the state step by step: what do `{ $gate }` and the gates that go with it change, and do you need them?
mistake-every-turn = `{ $gate }` runs at every turn of the loop, and it is needed only once. Should it be inside the loop?
mistake-too-many-turns = `{ $gate }` runs at too many turns of the loop, and so does the same thing more than once. Check the loop's range.
mistake-extra-qubits = `{ $gate }` acts on more qubits than it should. Which of them need it?
mistake-whole-register = With no number in brackets, `{ $gate }` acts on every qubit of the register.
mistake-is-it-meant = Is that what you want?
mistake-which-qubits = That is too many: which of them need it?
mistake-missing-gate = A gate is missing on { $qubits }.
mistake-missing-joint-gate = A gate is missing, one that acts on { $qubits } together.
mistake-missing-call = A call of `{ $name }` is missing.
mistake-missing-in-definition = Something is missing from it.
mistake-never-called = The gate `{ $name }` is defined, but never called. A definition does nothing by itself: it acts only where a line names it, with its qubits.
mistake-no-gate = Your circuit has no gate of its own yet. Write yours where the starter leaves room for them, then send it again.
mistake-missing-layer = The same gate is missing on each of { $qubits }.
mistake-missing-gates = Several gates of one kind are missing on { $qubits }.
mistake-missing-again = Start there, with the qubits that need it: something is missing further on too.
mistake-missing-steps = Several gates are missing on { $qubits }, perhaps not all in one place.
mistake-not-undone = What `{ $gate }` does is needed only for a while, and nothing undoes it afterwards. Undo it as soon as you no longer need it. If there are several things to undo, start with the last.
mistake-not-undone-others = Other lines need undoing too.
mistake-after = Look at the state just after `{ $gate }`.
mistake-after-a-turn = Look at the loop that holds `{ $gate }`: check its range, and what stands inside it and outside it.
mistake-before = Look at the state just before `{ $gate }`.
mistake-before-the-loop = Look at the state just before the loop that holds `{ $gate }`.
mistake-after-the-loop = Look at the state at the end of the loop that holds `{ $gate }`, after its last turn.
mistake-wrong-gate = `{ $gate }` is not the gate needed here. Compare what it does with what must happen at this step.
mistake-wrong-part = `{ $gate }` does the same to several qubits, and not all of them need that gate. What must happen to each one at this step?
mistake-wrong-passage = The stage that starts with `{ $gate }` does not do what is needed here. Work out the state just before it, and what that state must become.
mistake-inverse = `{ $gate }` goes the wrong way. At this step, must that operation be done, or undone?
mistake-power = `{ $gate }` is in the right place, but it does not apply its gate the right number of times.
mistake-too-few-controls = `{ $gate }` has too few controls: it acts in more cases than it should. Which qubits must have a say, and for which value of each?
mistake-too-many-controls = `{ $gate }` has too many controls: it acts in fewer cases than it should. Which qubits must it involve, and which have no part in it?
mistake-control-value = In `{ $gate }`, at least one control waits for the wrong value: `ctrl` acts when its qubit is 1, `negctrl` when it is 0. Check each of them.
mistake-control-on-one = `{ $gate }` acts when all its controls are 1, but here at least one of them must trigger it when it is 0. Which, and how can you make it do so?
mistake-in-definition = Look inside the definition of `{ $name }`, which line { $line } calls.

## Facts about the state

mistake-not-entangled = Your qubits end up independent, each with a state of its own, and the state asked for is entangled. That takes a gate on several qubits, with its control in superposition and its target in a state that the gate really changes.
mistake-relative-phase = The probabilities are right, but { $kind ->
        [signs] not the signs of the amplitudes
       *[phases] not the phases: some amplitudes differ by a sign or a turn
    }. Counts cannot show this; compare the two states term by term.
mistake-operator-phase = Each input leads to the right outcomes, but { $kind ->
        [signs] not always with the right signs
       *[phases] not with the right phases: some amplitudes differ by a sign or a turn
    }. Counts cannot show this; compare the two lines below.
mistake-ancillas = The result is right, but { $qubits } must be back at |0⟩ at the end. Undo, in reverse order, what you computed there.
mistake-dirty-ancillas = Your circuit does not always bring { $qubits } back to |0⟩. An ancilla must end as it started: undo, in reverse order, what you did to it.
mistake-mismatch = Your circuit does not yet do what is asked. Compare what is expected with what you obtain, then follow the state gate by gate to find where it goes astray.

## No verdict

mistake-too-many-branches = This answer measures so often along the way that its cases cannot all be followed (the limit is { $limit }, fewer with many qubits), and a verdict is never guessed. Use fewer measurements before the end.
mistake-faulty-exercise = This exercise is faulty, not your answer: { $cause } Tell the course's author, who can run `quantum-tutor course check`.
mistake-faulty-table = a truth table must send different inputs to different outputs, and have the same inputs in every case.
mistake-faulty-reference = a reference circuit may hold only gates.
mistake-faulty-size = its hidden cases together pass the limit of { $limit } amplitudes.
