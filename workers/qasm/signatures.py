"""The gates that a circuit may use without defining them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Signature:
    """`name` is the gate's name once lowered. Its first `num_controls` operands become controls of that gate."""

    name: str
    num_params: int
    num_qubits: int
    num_controls: int = 0


def _named(num_params: int, num_qubits: int, names: str) -> dict[str, Signature]:
    return {name: Signature(name, num_params, num_qubits) for name in names.split()}


STDGATES: Mapping[str, Signature] = {
    **_named(0, 1, "h x y z s sdg t tdg sx id"),
    **_named(1, 1, "rx ry rz p u1"),
    **_named(2, 1, "u2"),
    **_named(3, 1, "u3"),
    **_named(0, 2, "cx cy cz ch swap"),
    **_named(1, 2, "cp crx cry crz"),
    **_named(4, 2, "cu"),
    **_named(0, 3, "ccx cswap"),
    "CX": Signature("cx", 0, 2),
    "phase": Signature("p", 1, 1),
    "cphase": Signature("cp", 1, 2),
}
