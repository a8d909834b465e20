"""What `visualize` answers. The server imports this, so it stays free of numpy, Qiskit and matplotlib."""

from typing import Literal

from pydantic import Field

from workers.refusal import Notice, Reply

View = Literal["circuit", "bloch", "histogram", "state", "matrix"]
Format = Literal["png", "text", "svg"]
Cause = Literal["entanglement", "measurement", "both", "undetermined"]


class ShortVector(Reply):
    """A qubit with no state of its own. `measurement` also stands for a reset of a qubit it was entangled with."""

    qubit: int
    length: float
    cause: Cause


class Amplitude(Reply):
    """`phase` is in radians, in (−π, π]."""

    basis: str
    ket: str
    re: float
    im: float
    probability: float
    phase: float
    text: str


class Branch(Reply):
    """The state that some results of the measurements lead to."""

    title: str
    probability: float
    amplitudes: list[Amplitude]
    other_probability: float | None = None


class Picture(Reply):
    """`drawing` holds text or SVG; a PNG travels apart. `other_probability` is what the listed entries leave."""

    view: View
    format: Format
    caption: str
    drawing: str | None = None
    warnings: list[Notice] = Field(default_factory=list)
    qubit_names: list[str] | None = None
    matrix: list[list[list[float]]] | None = None
    vectors: list[list[float]] | None = None
    short_vectors: list[ShortVector] | None = None
    probabilities: dict[str, float] | None = None
    amplitudes: list[Amplitude] | None = None
    branches: list[Branch] | None = None
    other_probability: float | None = None
