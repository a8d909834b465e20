"""What the models of a course are made of."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, StringConstraints

from curriculum.criteria import Data

Slug = Annotated[str, StringConstraints(pattern=r"^[\w.-]+$", max_length=64)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=12_000)]
Circuit = Annotated[str, StringConstraints(max_length=12_000)]

DiagnosisCode = Literal[
    "rule",
    "register_size",
    "no_measurement",
    "gate_after_measurement",
    "early_measurement",
    "kickback",
    "correction",
    "iterations",
    "bit_order",
    "control_target",
    "gate_order",
    "angle",
    "not_entangled",
    "relative_phase",
    "wrong_qubit",
    "extra_gate",
    "missing_gate",
    "wrong_gate",
    "mismatch",
]


class Translated(Data):
    fr: dict[str, Any] | None = None
    """The fields beside this one that read differently in French."""
    en: dict[str, Any] | None = None
    """The fields beside this one that read differently in English."""


class Outline(Data):
    """The part of a course that progress needs. It is much quicker to read than the whole, which extends it."""

    model_config = ConfigDict(extra="ignore")
