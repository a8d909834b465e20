"""The gates that a circuit may use without defining them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from workers.program.standard_gates import STANDARD_GATES


@dataclass(frozen=True, slots=True)
class Signature:
    """`name` is the gate's name once lowered. Its first `num_controls` operands become controls of that gate."""

    name: str
    num_params: int
    num_qubits: int
    num_controls: int = 0


def _named(num_params: int, num_qubits: int, names: str) -> dict[str, Signature]:
    return {name: Signature(name, num_params, num_qubits) for name in names.split()}


def _standard(names: str) -> dict[str, Signature]:
    gates = {name: STANDARD_GATES[name] for name in names.split()}
    return {name: Signature(name, len(gate.angles), gate.num_qubits) for name, gate in gates.items()}


STDGATES: Mapping[str, Signature] = {
    **_standard("h x y z s sdg t tdg sx id rx ry rz p u1 u2 u3 cx cy cz ch swap cp crx cry crz cu ccx cswap"),
    "CX": Signature("cx", 0, 2),
    "phase": Signature("p", 1, 1),
    "cphase": Signature("cp", 1, 2),
}

# The file as it was published with version 2. Its names are taken once it is included.
QELIB1: Mapping[str, Signature] = _standard("h x y z s sdg t tdg id rx ry rz u1 u2 u3 cx cy cz ch crz ccx cu1 cu3")

# What Qiskit's own copy of that file adds.
QISKIT_QELIB1: Mapping[str, Signature] = {
    **_standard("p sx swap cswap crx cry cp cu sxdg u csx rxx rzz rccx"),
    **_named(1, 1, "u0"),
    "rc3x": Signature("rcccx", 0, 4),
    "c3sqrtx": Signature("c3sx", 0, 4),
    "c3x": Signature("x", 0, 4, num_controls=3),
    "c4x": Signature("x", 0, 5, num_controls=4),
}

_QISKIT_LIBRARY = _standard("r cs csdg dcx ecr iswap ryy rzx xx_plus_yy xx_minus_yy ccz c3sx rcccx")

_BRAKET = {
    "i": STDGATES["id"],
    "si": STDGATES["sdg"],
    "ti": STDGATES["tdg"],
    "v": STDGATES["sx"],
    "vi": QISKIT_QELIB1["sxdg"],
    "phaseshift": STDGATES["p"],
    "prx": _QISKIT_LIBRARY["r"],
    "cnot": STDGATES["cx"],
    "cv": QISKIT_QELIB1["csx"],
    "cphaseshift": STDGATES["cp"],
    "xx": QISKIT_QELIB1["rxx"],
    "yy": _QISKIT_LIBRARY["ryy"],
    "zz": QISKIT_QELIB1["rzz"],
    "ccnot": STDGATES["ccx"],
    **_named(1, 1, "gpi gpi2"),
    **_named(1, 2, "xy pswap cphaseshift00 cphaseshift01 cphaseshift10"),
    **_named(3, 2, "ms"),
}

ACCEPTED: Mapping[str, Signature] = {**STDGATES, **QELIB1, **QISKIT_QELIB1, **_QISKIT_LIBRARY, **_BRAKET}
# Quantinuum's own gates. The rest of its file, which pytket includes, is Qiskit's `qelib1.inc`.
_HQSLIB1 = {
    **QELIB1,
    "Rz": STDGATES["rz"],
    "U1q": _QISKIT_LIBRARY["r"],
    "RZZ": QISKIT_QELIB1["rzz"],
    **_named(0, 2, "ZZ"),
    **_named(3, 2, "Rxxyyzz"),
}
INCLUDES: Mapping[str, Mapping[str, Signature]] = {
    "stdgates.inc": STDGATES,
    "qelib1.inc": QELIB1,
    "hqslib1.inc": _HQSLIB1,
    "qdk.inc": {},
}
QDK_MEASUREMENT = "mresetz_checked"  # A function of `qdk.inc`: measures a qubit, resets it, and gives an `int`.
STANDARD_INCLUDE = {2: "qelib1.inc", 3: "stdgates.inc"}
BUILT_IN: Mapping[int, Mapping[str, Signature]] = {
    2: {"U": Signature("u", 3, 1), "CX": STDGATES["CX"]},
    3: {"U": Signature("U", 3, 1)},
}
GPHASE = Signature("gphase", 1, 0)


@dataclass(frozen=True, slots=True)
class RecipeStep:
    """One gate of a recipe. Each angle is `(factor, k)`: the factor times parameter k, or alone if k is None."""

    name: str
    operands: tuple[int, ...]
    angles: tuple[tuple[float, int | None], ...] = ()


def _turned(axis: int, *steps: RecipeStep) -> tuple[RecipeStep, ...]:
    """The steps, with the X axis of that qubit turned about Z by the parameter of the same rank."""
    return RecipeStep("rz", (axis,), ((-1, axis),)), *steps, RecipeStep("rz", (axis,), ((1, axis),))


def _phase_where_zero(*zeros: int) -> tuple[RecipeStep, ...]:
    flips = [RecipeStep("x", (operand,)) for operand in zeros]
    return *flips, RecipeStep("cp", (0, 1), ((1, 0),)), *flips


# Accepted gates that Qiskit does not name, from gates that it does, phase included.
RECIPES: Mapping[str, tuple[RecipeStep, ...]] = {
    "u0": (RecipeStep("id", (0,)),),
    "gpi": _turned(0, RecipeStep("x", (0,))),
    "gpi2": _turned(0, RecipeStep("rx", (0,), ((math.pi / 2, None),))),
    "ms": _turned(0, *_turned(1, RecipeStep("rxx", (0, 1), ((1, 2),)))),
    "xy": (RecipeStep("xx_plus_yy", (0, 1), ((-1, 0), (0, None))),),
    "pswap": (
        RecipeStep("swap", (0, 1)),
        RecipeStep("cx", (0, 1)),
        RecipeStep("p", (1,), ((1, 0),)),
        RecipeStep("cx", (0, 1)),
    ),
    "ZZ": (RecipeStep("rzz", (0, 1), ((math.pi / 2, None),)),),
    "Rxxyyzz": tuple(RecipeStep(name, (0, 1), ((1, k),)) for k, name in enumerate(("rxx", "ryy", "rzz"))),
    "cphaseshift00": _phase_where_zero(0, 1),
    "cphaseshift01": _phase_where_zero(0),
    "cphaseshift10": _phase_where_zero(1),
}
