state-view = View of the state
state-view-amplitudes = Amplitudes
state-view-bloch = Bloch
state-view-histogram = Histogram
state-view-matrix = Matrix
state-view-phase-dial = Dial
state-view-clock-hands = Hands
state-view-interference = Interference
state-view-reflections = Reflections
state-legend-amplitudes = A disc's area is the probability; its hand, the phase.
state-legend-bloch = Drag to turn the spheres.
state-legend-short = A short arrow: that qubit is entangled, or has been measured.
state-legend-matrix = Each column is what becomes of the state written above it.
state-legend-phase-dial = The hand is the phase of |1⟩ against |0⟩. Step through the circuit to see it turn.
state-legend-clock-hands = One hand for each qubit: its phase, counted in turns.
state-legend-interference = In colour, what each amplitude brings in this step. Under them, their sum.
state-legend-reflections = The oracle flips a sign; diffusion reflects all about the dashed line, up to a global sign.
state-phase = phase
state-spheres = Bloch spheres. The arrow keys turn them.
state-length = length { $length }
state-outcome = Outcome
state-bits-read = What the bits will read
state-qubits-read = If every qubit were measured here
state-likeliest = The { $count } likeliest outcomes
state-branches = { $others ->
    [0] { $count } branches
   *[other] The { $count } likeliest branches
  }: bits read, probability, state
state-no-matrix = The matrix is drawn for up to 4 qubits, before any measurement.
state-no-paths = Choose a step that applies a gate, on 3 qubits at most.
state-paths = { $effect ->
    [cancel] cancel
    [add] add up
   *[partly] partly cancel
  }
state-turn = { $share } turn
state-no-phase = no phase of its own
state-no-reflections = This figure needs real amplitudes, on 5 qubits at most, before any measurement.
state-mean = Mean: { $mean }
state-marked = marked
state-others = others
state-success = Reading a marked item: { $chance }
