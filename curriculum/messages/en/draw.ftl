## Refusals

draw-svg-circuit-only = Only the `circuit` view comes as SVG. For this view, ask for `png` or `text`.
draw-no-qubit = There is nothing to draw: the circuit has no qubit. Declare some, with `qubit[1] q;` for instance.
draw-too-wide = A diagram can show { $limit } qubits at most and still be read. Draw a smaller part of the circuit.
draw-matrix-too-large = A matrix is shown up to the limit of { $limit } qubits, and this circuit has { $qubits }. To see one of its columns, ask for the `state` view with an `initial_state`.
draw-too-costly = With { $qubits } qubits, this circuit has too many steps to be simulated for a picture. Use fewer qubits or steps, ask for the `circuit` view, or run it with `run_circuit`.
draw-too-many-branches = The measurements or resets of this circuit can go too many ways for this view to show them. Ask for the `bloch` view, or remove some of those that come before the end.

## What was left out

draw-cut-circuit = Only the first { $shown } of { $total } elements are drawn, so that the diagram can be read. Draw the rest separately.
draw-cut-spheres = Only the first { $limit } qubits get a sphere. The `text` format shows them all.
draw-cut-outcomes = Only the { $limit } likeliest outcomes are shown. The others add up to { $rest }.
draw-cut-amplitudes = Only the { $limit } largest amplitudes of a state are shown.
draw-rest = … all the others: { $rest }
draw-estimated = These values are estimates from { $shots } simulated shots: the measurements can go too many ways to follow them all.
draw-unmeasured = The circuit measures nothing: this is what measuring every qubit would give.
draw-initial-ignored = This view is the same for every input, so `initial_state` has no effect on it. The `state` view shows what becomes of it.
draw-mixture = Measurements or resets leave a state that changes from shot to shot. { $more ->
    [0] Each of its { $count } branches is shown.
   *[other] The { $shown } likeliest of its { $count } branches are shown.
}

## Labels

draw-percent = { $value }%
draw-outcome = Outcome
draw-probability = Probability
draw-basis-state = Basis state
draw-amplitude = Amplitude
draw-size = Size
draw-phase = Phase
draw-qubit = Qubit
draw-length = Length
draw-own-state = State
draw-measure = measure
draw-histogram-title = Probability of each outcome
draw-state-title = Amplitudes and their phases
draw-matrix-title = Matrix of the circuit
draw-bloch-state = state: { $state }
draw-bloch-length = length { $length }
draw-bloch-cause = { $cause ->
    [entanglement] entangled
    [measurement] changes from shot to shot
    [both] entangled, and changes with the shot
   *[undetermined] no state of its own
}

## Captions

draw-circuit-caption = Read from left to right. Each line is a qubit, which starts in |0⟩, and each box is a gate. Loops with a fixed number of turns are unrolled.
draw-circuit-controls = A filled mark on a line is a control: the gate joined to it (⊕ stands for X) acts only where that qubit is 1. Two such marks joined together are a controlled Z, or a controlled phase if an angle is shown.
draw-circuit-negative-controls = A hollow mark is a control that must be 0.
draw-circuit-own-gates = A defined gate is a box that bears its name; on several qubits, the numbers inside give the order of its operands.
draw-circuit-powers = † marks the inverse of a gate, and ^ a power.
draw-circuit-measurements = A measurement (a dial, or M) writes on the double line of its register, into the bit whose number is shown.
draw-circuit-conditions = What lies between a marker that ends in `{"{"}` and its `{"}"}` depends on a measurement: it runs only if the condition holds or, for a loop, for as long as it does.
draw-circuit-exits = A marker such as `break ▸1` jumps to the marker `▸1`.
draw-circuit-global-phase = `gphase` acts on no qubit, so it is not drawn.
draw-histogram-caption = Each bar is the exact probability of one outcome. Real shots scatter around these values, and the more shots there are, the closer their shares come. Phases do not show here: see the `state` view.
draw-histogram-caption-estimated = Each bar is the share of the simulated shots that gave one outcome, which estimates its probability.
draw-state-caption-png = Each row is a basis state. The bar is the size of its amplitude, to the scale of the largest; the dial and the colour give its phase.
draw-state-caption-text = Each row is a basis state. The bar is the size of its amplitude, and the arrow gives its phase.
draw-state-caption = An arrow to the right is a positive amplitude, to the left a negative one, upwards a multiple of i. The probability is the square of the size; only differences of phase between rows can affect a later result. The state is taken before the final measurements.
draw-matrix-caption = Each column is what the circuit makes of the basis state above it, and each row gives the amplitude of the basis state on its left. Final measurements are left aside.
draw-initial = The qubits start in { $state }.
draw-bloch-caption = Each qubit is an arrow (x, y, z) in a sphere, taken before the final measurements. Straight up (z = 1) is |0⟩ and straight down is |1⟩: the higher the tip, the likelier a 0. On the equator both are equally likely, and the direction gives the phase: |+⟩ along x, |+i⟩ along y. A length of 1 means that the qubit has a state of its own.
draw-bloch-why = { $count ->
    [one] The arrow of { $qubits } is
   *[other] The arrows of { $qubits } are
} shorter than 1 { $cause ->
    [entanglement] because of entanglement: an entangled qubit has no state of its own, and what is missing here lies in its correlations with the others. At length 0, only a dot at the centre is left.
    [measurement] because of a measurement or a reset, not of entanglement: in each shot such a qubit has a state of its own, but not always the same one, and the arrow is their average.
    [both] for two reasons: entanglement with other qubits, and a measurement or a reset whose result changes from shot to shot.
   *[undetermined] because such a qubit has no state of its own. Measurements or resets have left a mixture, and the tutor cannot tell what part entanglement plays in it.
}
