"""What `explain_result` answers. The server imports this, so it stays free of numpy, Qiskit and the parser."""

from typing import Literal

from workers.refusal import Notice, Reply

ConceptId = Literal["basis_state", "superposition", "phase", "interference", "entanglement", "feed_forward"]
CountsVerdict = Literal["fits", "noise", "reversed", "mismatch", "undecided"]


class Step(Reply):
    """One statement as it runs. Qubits are numbered in the order of their declaration."""

    gate: str
    line: int
    qubit: int | None = None
    control: int | None = None
    target: int | None = None
    qubits: list[int] | None = None
    description: str
    effect_on_zero: str | None = None
    state_after: str | None = None
    interference: str | None = None
    cancelled_outcomes: list[str] | None = None
    entangled_qubits: list[list[int]] | None = None


class StatevectorSummary(Reply):
    """Indices of amplitudes: those of the given statevector, else the circuit's. The lists may be cut short."""

    non_zero_amplitudes: list[int]
    zero_amplitudes: list[int]
    num_non_zero: int
    num_zero: int


class Explanation(Reply):
    """`final_state` and `entangled_qubits` are taken before the final measurements. `warnings` say what was cut."""

    gate_breakdown: list[Step]
    num_steps: int
    num_qubits: int
    bit_order: str
    initial_state: str | None = None
    key_concept: str | None = None
    concept_id: ConceptId | None = None
    concept_explanation: str | None = None
    final_state: str | None = None
    entangled_qubits: list[list[int]] | None = None
    entanglement: str | None = None
    dominant_outcomes: list[str]
    missing_outcomes: list[str]
    outcomes_explanation: str
    statevector_summary: StatevectorSummary | None = None
    counts_reading: str | None = None
    counts_match_circuit: bool | None = None
    counts_verdict: CountsVerdict | None = None
    counts_explanation: str | None = None
    statevector_matches_circuit: bool | None = None
    statevector_explanation: str | None = None
    warnings: list[Notice]


class Comparison(Reply):
    """Where the circuits differ, `input` is a state that shows it, and the two outputs are what each makes of it."""

    equivalent: bool
    same_from_zero: bool
    explanation: str
    input: str | None = None
    output: str | None = None
    other_output: str | None = None
    warnings: list[Notice]
    other_warnings: list[Notice]
