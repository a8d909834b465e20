## Kets and lists

explain-more-terms = … [{ $count } more { $count ->
    [one] term
   *[other] terms
}]
explain-list = { $items } and { $last }
explain-list-cut = { $items } and { $count } more
explain-others = { $count } more
explain-order = Kets and outcomes are read from the right: `{ $first }` is the rightmost digit, `{ $last }` the leftmost.
explain-order-single = With fewer than two qubits, there is no order to remember.
explain-register = `{ $name }` ({ $size ->
    [one] 1 digit
   *[other] { $size } digits
})
explain-registers = From left to right, the registers are { $registers }.
explain-branch = If { $values } ({ $share })
explain-branch-unnamed = In { $share } of shots
explain-branch-state = { $title }: { $state }
explain-more-branches = … [{ $count } more { $count ->
    [one] branch
   *[other] branches
}]

## Statements

explain-plain-gate = The gate `{ $name }`.
explain-modified-gate = The gate `{ $name }`, modified.
explain-own-gate = Your gate `{ $name }`, defined on line { $line }{ $count ->
    [0] {""}, is empty: it does nothing.
   *[other] {""}, stands for { $body }.
}
explain-angles = { $count ->
    [one] Angle
   *[other] Angles
} in radians: { $angles }.
explain-inverse = Here it is inverted: it undoes what it would otherwise do.
explain-power = Here it is raised to the power { $power }.
explain-more-powers = Further powers or inversions apply on top.
explain-measured-angle = Its angle or power depends on a measured value.
explain-control = the control `{ $qubit }` is { $value }
explain-controlled = { $count ->
    [0] The phase applies
    [one] It acts on the target { $targets }
   *[other] It acts on the targets { $targets }
} only where { $tests }.
explain-broadcast = It is applied in turn to { $operands }.
explain-broadcast-controls = { $count ->
    [one] Each time, the first qubit is the control and must be { $values }.
   *[other] Each time, the first { $count } qubits are the controls and must be { $values }.
}
explain-effect-on-zero = Turns |0⟩ into { $state }
explain-measure = Reads { $qubits } into { $bits }.
explain-measure-aside = Reads { $qubits }, without writing straight into the bits of the counts.
explain-reset = Puts the qubit back to |0⟩, whatever its state.
explain-barrier = A marker that does not change the state.
explain-assign = A classical assignment: it changes bits, not qubits.
explain-loop = A loop: it repeats for as long as its condition holds, which depends on the measurements. Its statements follow, listed once; the state given here is the one after the loop.
explain-exit = Leaves the current turn, loop, subroutine or program at once.
explain-if = This runs only when the test of `{ $head }` holds.
explain-else = This runs only when the test of `{ $head }` fails.
explain-in-loop = This is inside the loop `{ $head }`.
explain-more-guards = This is nested in several conditions or loops, of which the last two follow.
explain-runs = It runs in { $share } of shots.
explain-never-runs = No shot gets here, so it never runs.

## Interference and entanglement

explain-cancelled = Destructive interference: the amplitudes that reach { $outcomes } cancel, so { $count ->
    [one] that outcome is
   *[other] those outcomes are
} impossible at this point.
explain-cancelled-parts = |{ $outcome }⟩ receives { $first } and { $second }, which add up to 0.
explain-reinforced = Interference: the amplitudes that reach |{ $outcome }⟩ reinforce each other. Its probability is { $actual }, where adding up probabilities would give { $classical }.
explain-entangled = { $qubits } are entangled.
explain-entangled-by-branch = { $qubits } are entangled, for at least one result of the earlier measurements.
explain-entangled-meaning = An entangled qubit has no state of its own: only its group has one.
explain-not-entangled = No qubits are entangled at the end of the circuit, before any final measurement.
explain-entanglement-unknown = Measurements or resets have left a mixture of states, and the tutor cannot tell whether entanglement remains in it.

## Concepts

explain-concept = { $concept ->
   *[basis_state] basis state
    [superposition] superposition
    [phase] phase
    [interference] interference
    [entanglement] entanglement
    [feed_forward] feed-forward
}
explain-concept-meaning = { $concept ->
   *[basis_state] The qubits go from one basis state to another, as ordinary bits would: nothing is left to chance.
    [superposition] Several outcomes get an amplitude. Measuring gives just one of them, with a probability equal to the square of its amplitude's size.
    [phase] Some amplitudes differ in sign or phase. Measuring right then would not show it, but a later gate can turn it into a difference of probabilities.
    [interference] Amplitudes that reach the same outcome add up: with the same phase they reinforce each other, with opposite phases they cancel.
    [entanglement] The circuit reaches a state that cannot be described one qubit at a time: each of the entangled qubits is tied to the others of its group.
    [feed_forward] The result of a measurement decides, during the shot, what is done next.
}

## Outcomes

explain-outcomes-counts = Taken from your counts: the dominant outcomes are the most frequent, and the missing ones never came out, which does not prove them impossible.
explain-outcomes-partial = Taken from your counts: the dominant outcomes are the most frequent. The counts may have been cut short, so no outcome is listed as missing.
explain-outcomes-exact = Taken from the exact probabilities: the dominant outcomes are the likeliest, and the missing ones are impossible.
explain-outcomes-state = The circuit measures nothing, so these are what measuring every qubit would give: the dominant outcomes are the likeliest, and the missing ones are impossible.
explain-outcomes-sampled = Estimated from { $shots } simulated shots: the dominant outcomes are the most frequent. A sample cannot show that an outcome is impossible, so none is listed as missing.
explain-outcomes-unknown = There are no probabilities to take outcomes from. If the circuit measures qubits, give the counts of `run_circuit`.

## Counts

explain-counts-fit = These counts fit the circuit{ $outcomes ->
    [1] {""}: it has only one possible outcome.
   *[other] {""}: over { $shots } { $shots ->
        [one] shot
       *[other] shots
    }, chance is enough to explain any gap from the exact probabilities.
}
explain-counts-impossible = These counts do not fit the ideal circuit: { $share } of the shots gave an outcome that it never gives, such as `{ $outcome }`.
explain-counts-gap = These counts are further from the ideal circuit than chance explains: `{ $outcome }`, for one, has { $seen } of the shots for a probability of { $expected }.
explain-counts-noise = A real device's noise would explain a gap of this size, since its gates and measurements sometimes go wrong. If the counts come from the ideal simulator, check that they are this circuit's.
explain-counts-reversed = They do fit once each outcome is read backwards: the bit order looks reversed.
explain-counts-reversed-noise = Read backwards, they are close enough for a real device's noise to explain the rest: the bit order looks reversed.
explain-counts-mismatch = A device's usual noise would not explain that either. They probably come from another circuit, or another version of this one: run it again with `run_circuit`.
explain-counts-partial = Every one of these outcomes is possible, but their frequencies cannot be judged: there are exactly { $limit }, so this may be a longer list cut down to its most frequent outcomes. Measure fewer qubits to get whole counts.
explain-counts-sampled = These counts could only be compared with { $shots } simulated shots. That shows no sure difference, but cannot prove that each of their outcomes is possible.
explain-counts-unlike-sample = These counts differ from { $shots } simulated shots of the ideal circuit by more than chance explains. Either they come from another circuit, or a real device's noise has altered them.
explain-counts-unknown = The circuit is too large to simulate here, so the counts were not checked.
explain-counts-unmeasured = This circuit measures nothing into its bits, so it has no counts. Leave out `counts`, or send the circuit that gave them, with its `measure`.
explain-counts-key = `{ $key }` is not an outcome of this circuit. Each key of `counts` must have { $width } { $width ->
    [one] digit
   *[other] digits
}, a 0 or a 1 for each declared bit, such as `{ $like }`.
explain-counts-value = The count of `{ $key }` must be a number of shots or a probability, 0 or more.
explain-counts-total = `counts` must add up to between 1 and { $limit } shots. Send those of `run_circuit`, or leave them out.
explain-initial-too-wide = `initial_state` has a limit of { $limit } qubits. Prepare the input with gates at the start of the circuit instead.
explain-initial-normalised = The probabilities of `initial_state` did not add up to 1, so it was scaled to { $state }.
explain-initial-zero = `initial_state` is not a state: the squares of its amplitudes must add up to 1. Try `(|0> + |1>)/sqrt(2)`.
explain-initial-size = `initial_state` needs one digit for each qubit of the circuit, { $count } in all, the first qubit on the right: `{ $like }`, for instance.
explain-initial-unreadable = `initial_state` cannot be read. { $cause }
explain-counts-read-negative = The negative ones, which error mitigation leaves in quasi-probabilities, count as 0.
explain-counts-read-rounded = The values were rounded to whole numbers of shots.
explain-counts-read-probabilities = The values were read as probabilities, and judged as if they came from { $shots } shots. For a surer verdict, send the counts themselves.
explain-counts-read-keys = The keys were read as { $kind ->
    [prefixed] numbers in the base that their prefix gives
    [tuple] lists of bits, the first bit first
    [unpadded] bits without their leading zeros
   *[decimal] decimal numbers
}: `{ $key }` is the outcome `{ $bits }`.
explain-counts-two-ways = Is the key `{ $key }` a decimal number, the outcome `{ $decimal }`, or is it bits, the outcome `{ $binary }`? Write each key with all its bits, or in hexadecimal, as in `0xa`.
explain-counts-sum = These values are not whole numbers of shots, and as probabilities they add up to { $total } instead of 1. Send every outcome, or the counts themselves.

## Statevector

explain-statevector-same = The given statevector is this circuit's state before the final measurements, up to a global phase, which no measurement can see.
explain-statevector-other = The given statevector, { $given }, is not this circuit's state: their fidelity is { $overlap }.
explain-statevector-reversed = It would be with its qubits in reverse order.
explain-statevector-phases = It has the right probabilities, but other relative phases.
explain-statevector-mixture = This circuit has no single state to compare the statevector with: its measurements or resets leave one that changes from shot to shot.
explain-statevector-unknown = The circuit's exact state is out of reach here, so the statevector was not checked.
explain-statevector-length = With { $qubits } { $qubits ->
    [one] qubit
   *[other] qubits
}, `statevector` must have a length of { $expected }, not { $given }: one `[re, im]` pair for each amplitude. Send that of `run_circuit`, or leave it out.
explain-statevector-pair = Amplitude { $index } of `statevector` must be a pair `[re, im]` of finite numbers between -1 and 1, such as `[0.7071, 0]`.
explain-statevector-norm = The probabilities of `statevector` (re² + im² for each amplitude) must add up to 1, not { $total }. Send that of `run_circuit`, or leave it out.

## What was left out

explain-cut-steps = Only the first { $shown } of { $total } steps are listed. To see later ones, explain a shorter circuit.
explain-cut-states = From line { $line } on, the state is too large or branches too much to be followed step by step. The key concept may miss what happens from there to the end.
explain-cut-outcomes = Each list stops at { $limit } outcomes.
explain-cut-amplitudes = Each list of `statevector_summary` stops at { $limit } amplitudes.
explain-cut-warnings = { $count } more { $count ->
    [one] warning is
   *[other] warnings are
} left out: see `validate_circuit`.
explain-sampled = The measurements of this circuit can go too many ways to follow them all: its final state is left out, and at most { $shots } simulated shots stand in for it.
explain-not-simulated = This circuit is too large to simulate to its end here, so its final state and probabilities are left out. Try fewer qubits or steps, or run it with `run_circuit`.
explain-mixture = Measurements or resets leave a state that changes from shot to shot, so it is given branch by branch. The circuit's zero amplitudes are those that are zero in every branch.
