"""What an exercise asks of an answer, as data.

Qubit k is the k-th declared, and so is bit k. In a bitstring the first qubit or bit is rightmost; where a list
picks some of them, the first listed is rightmost. Reference circuits are bare statements on a register `q`, and
may call the exercise's boxes.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from curriculum.catalogue import say
from curriculum.quantities import Amplitudes, Bitstring, Operator, Probability, Real

Index = Annotated[int, Field(ge=0, lt=256)]
Count = Annotated[int, Field(ge=0)]
Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]

MAX_QUBITS = 16


class Data(BaseModel):
    # `scripts/course_files.py` puts the docstring under each field into the editors' schemas.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


class RequiredOutcome(Data):
    """The exact probability lies between the two ratios, give or take two standard deviations at 1,024 shots."""

    bitstring: Bitstring
    min_ratio: Probability | None = None
    """Left out, the outcome only has to be possible."""
    max_ratio: Probability = 1


class AcceptedOutcomes(Data):
    """Taken together, these outcomes have at least this exact probability."""

    bitstrings: list[Bitstring] = Field(min_length=1)
    min_probability: Probability = 1


class State(Data):
    """Before the final measurements, `qubits` hold the state that `circuit` prepares. The others are free."""

    circuit: str
    """A reference circuit on as many qubits as are judged: its `q[0]` is the first of `qubits`."""
    qubits: list[Index] | None = None
    """Left out, all of them."""


class TruthTable(Data):
    """A reversible function, right on superpositions too: no stray phase, no measurement.

    Qubits outside `inputs` start at 0. Qubits outside `outputs` end as they started. Inputs with no row are free.
    """

    inputs: list[Index] = Field(min_length=1)
    outputs: list[Index] = Field(min_length=1)
    rows: dict[Bitstring, Bitstring] = Field(min_length=1)


class Expectation(Data):
    """The mean value of an observable before the final measurements lies between two bounds."""

    observable: dict[Annotated[str, StringConstraints(pattern=r"^[IXYZ]+$")], Real] = Field(min_length=1)
    """Weights of Pauli strings, one letter a qubit, the first qubit rightmost."""
    minimum: Real | None = None
    maximum: Real | None = None


class Checks(Data):
    """What must hold of one run."""

    required_outcomes: list[RequiredOutcome] = []
    forbidden_outcomes: list[Bitstring] = []
    distribution: dict[Bitstring, Probability] | None = None
    """Each exact probability within 0.005; outcomes left out count as 0. Every bit comes from a measurement."""
    accepted_outcomes: AcceptedOutcomes | None = None
    statevector_check: Amplitudes | None = None
    """The state of all qubits before the final measurements. Global phase and norm are free."""
    state: State | None = None
    unitary: Operator | None = None
    """The operator, up to global phase: a reference circuit, or a matrix row by row, whose common factor is free."""
    truth_table: TruthTable | None = None
    expectations: list[Expectation] = []

    def bitstrings(self) -> list[str]:
        return [
            *(outcome.bitstring for outcome in self.required_outcomes),
            *self.forbidden_outcomes,
            *(self.distribution or ()),
            *(self.accepted_outcomes.bitstrings if self.accepted_outcomes else ()),
        ]

    def widths(self) -> list[int]:
        """How many qubits its amplitudes and its matrix are about."""
        matrix = [len(self.unitary).bit_length() - 1] if isinstance(self.unitary, list) else []
        return [*map(len, self.statevector_check or ()), *matrix]

    def judges(self) -> bool:
        return self.judges_operator() or self.judges_run()

    def judges_operator(self) -> bool:
        return self.unitary is not None or self.truth_table is not None

    def judges_run(self) -> bool:
        return bool(self.bitstrings() or self.statevector_check or self.state or self.expectations)


class Box(Data):
    """A gate that the starter defines and whose body the grader swaps for each hidden case."""

    name: Identifier
    arguments: list[Identifier] = Field(min_length=1, max_length=MAX_QUBITS)
    role: Literal["oracle", "input", "errors"] = "oracle"
    """An `input` is called once, first on its qubits. `errors` is called once, after the inputs, and marks the
    moment when one hidden error, or none, strikes one of the qubits in use, be it an argument or not."""
    qubits: list[Index] | None = None
    """The operands that each call must have. Left out, any."""
    max_calls: Count | None = None
    """`pow(k)` counts as k calls."""
    modifiers: bool = False
    """Allows `ctrl`, `negctrl`, `inv` and whole powers."""
    errors: list[Literal["x", "y", "z"]] = []
    """For the role `errors`: what may strike."""


class Case(Checks):
    """One hidden case: a body for each box, and what must hold in it besides the exercise's own checks."""

    bodies: dict[Identifier, str]


class Isolation(Data):
    """`target` never shares a gate with `source`, nor with a qubit that `source` has reached through gates."""

    source: Index
    target: Index


class Party(Data):
    qubits: list[Index] = Field(min_length=1)
    bits: list[Index] = []
    """The bits that hold this party's answer."""


class Separation(Data):
    """Once the box `after` is called, the parties share no gate and read none of each other's bits."""

    after: Identifier
    parties: list[Party] = Field(min_length=2)


class Rules(Data):
    """Counted after expanding loops and the learner's own gates. `ctrl @ x` is a `cx`; boxes are not counted."""

    allowed_gates: list[str] | None = None
    max_gates: dict[str, Count] = {}
    min_gates: dict[str, Count] = {}
    max_total_gates: Count | None = None
    max_gate_qubits: Count | None = None
    """The most qubits that one gate may act on, controls included."""
    coupling: list[tuple[Index, Index]] | None = None
    """The only pairs that may share a gate, either way round."""
    measured_qubits: list[Index] | None = None
    """The only qubits that may be measured or reset."""
    untouched_qubits: list[Index] = []
    """Only the boxes may act on these."""
    measure_last: bool | list[Index] = False
    """Every measurement, or every one of these qubits, is final."""
    no_reset: bool = False
    """No `reset`, except of a qubit that is still at its starting 0."""
    direct_readout: bool = False
    """Each bit that is read holds the measurement of a qubit of its own, with no arithmetic."""
    isolate: list[Isolation] = []
    separation: Separation | None = None


class Criteria(Checks):
    """All that decides a verdict. The checks given here hold in every hidden case."""

    # Built at once, so that the models which hold it share its schema and do not each work it out.
    model_config = ConfigDict(defer_build=False)

    qubits: int | None = Field(default=None, ge=1, le=MAX_QUBITS)
    """How many qubits the answer declares."""
    read: list[Index] | None = None
    """The bits that outcomes speak of; the answer may then declare more. Left out, exactly all of them."""
    read_register: Identifier | None = None
    """The register that the prompt names. If the answer has it, `read` and the parties' bits count within it."""
    no_other_outcomes: bool = False
    """What a `distribution` leaves out never happens: it gets no margin of 0.005."""
    ancillas: list[Index] = []
    """Qubits that start at 0, also where an operator is judged, and must be back at 0."""
    feed_forward: bool = False
    """With a `distribution`, allows measurements that do not come last."""
    boxes: list[Box] = []
    cases: list[Case] = Field(default=[], max_length=256)
    when_struck: Checks | None = None
    """Replaces all other checks in the cases where a hidden error strikes."""
    rules: Rules = Field(default_factory=Rules)

    def all_checks(self) -> list[Checks]:
        return [self, *self.cases, *([self.when_struck] if self.when_struck else [])]

    def bit_count(self) -> int:
        """How many bits the outcomes speak of; 0 where none is judged."""
        return next((len(bits) for checks in self.all_checks() for bits in checks.bitstrings()), 0)

    def qubit_count(self) -> int | None:
        return self.qubits or next((width for checks in self.all_checks() for width in checks.widths()), None)

    def input_qubits(self) -> set[int]:
        """Those that do not start at 0, since an operator is judged."""
        for checks in self.all_checks():
            if checks.truth_table:
                return set(checks.truth_table.inputs)
            if checks.unitary is not None:
                return set(range(self.qubit_count() or 0)) - set(self.ancillas)
        return set()

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        for fault in (*self._faults_in_checks(), *self._faults_in_boxes(), *self._faults_in_qubits()):
            raise ValueError(fault)
        return self

    def _faults_in_checks(self) -> Iterator[str]:
        checks = self.all_checks()
        operators = sum((each.unitary is not None) + (each.truth_table is not None) for each in checks)
        if not self.judges() and not (self.cases and all(case.judges() for case in self.cases)):
            yield say("course-no-check")
        if operators and (any(each.judges_run() for each in checks) or operators not in (1, len(self.cases))):
            yield say("course-operator-alone")
        widths = {len(bits) for each in checks for bits in each.bitstrings()}
        if len(widths | ({len(self.read)} if self.read else set())) > 1:
            yield say("course-bit-widths")
        if self.read_register and not self.read:
            yield say("criteria-register-without-read")
        if any(each.distribution and abs(sum(each.distribution.values()) - 1) > 0.005 for each in checks):
            yield say("course-distribution-sum")
        for table in (each.truth_table for each in checks if each.truth_table):
            if {(len(a), len(b)) for a, b in table.rows.items()} != {(len(table.inputs), len(table.outputs))}:
                yield say("course-table-widths")

    def _faults_in_boxes(self) -> Iterator[str]:
        hidden = {box.name for box in self.boxes if box.role != "errors"}
        if (hidden and not self.cases) or any(case.bodies.keys() != hidden for case in self.cases):
            yield say("course-case-bodies", names=", ".join(sorted(hidden)))
        if sum(box.role == "errors" for box in self.boxes) > 1:
            yield say("course-one-error-box")
        for box in self.boxes:
            if bool(box.errors) != (box.role == "errors") or len(box.qubits or box.arguments) != len(box.arguments):
                yield say("course-box-fields", name=box.name)
        if self.rules.separation and self.rules.separation.after not in hidden:
            yield say("course-separation-box", name=self.rules.separation.after)

    def _faults_in_qubits(self) -> Iterator[str]:
        count, rules = self.qubit_count(), self.rules
        lists = [self.ancillas, rules.measured_qubits or [], *(box.qubits or [] for box in self.boxes)]
        lists += [list(pair) for pair in rules.coupling or ()] + [[each.source, each.target] for each in rules.isolate]
        lists += [rules.untouched_qubits, [] if isinstance(rules.measure_last, bool) else rules.measure_last]
        if rules.separation:
            lists.append([qubit for party in rules.separation.parties for qubit in party.qubits])
        widths: set[int] = set()
        for checks in self.all_checks():
            lists += [checks.state.qubits or [0]] if checks.state else []
            lists += [[0]] if checks.unitary is not None else []
            lists += [checks.truth_table.inputs, checks.truth_table.outputs] if checks.truth_table else []
            widths |= {len(pauli) for each in checks.expectations for pauli in each.observable}
            widths |= {*checks.widths()}
        if count is None:
            if any(lists) or widths or self.boxes:
                yield say("course-qubits-needed")
        elif widths - {count} or any(max(each, default=0) >= count or len(set(each)) < len(each) for each in lists):
            yield say("course-qubits-range", count=count)
