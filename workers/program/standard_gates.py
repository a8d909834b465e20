"""Qiskit's standard gates, which are a `Program`'s: their names and arguments. Tests hold them to Qiskit's own."""

from typing import NamedTuple


class StandardGate(NamedTuple):
    class_name: str
    angles: tuple[str, ...]
    qubits: tuple[str, ...]
    base: str | None = None  # For a controlled gate, what it applies.

    @property
    def num_qubits(self) -> int:
        return len(self.qubits)

    @property
    def num_ctrl_qubits(self) -> int:
        """They are its first qubits."""
        return self.num_qubits - STANDARD_GATES[self.base].num_qubits if self.base else 0


_ONE = ("qubit",)
_PAIR = ("qubit1", "qubit2")
_CONTROLLED = ("control_qubit", "target_qubit")
_TWO_CONTROLS = ("control_qubit1", "control_qubit2", "target_qubit")
_THREE_CONTROLS = ("control_qubit1", "control_qubit2", "control_qubit3", "target_qubit")
_THETA = ("theta",)
_EULER = ("theta", "phi", "lam")

STANDARD_GATES = {
    "id": StandardGate("IGate", (), _ONE),
    **{name: StandardGate(f"{name.upper()}Gate", (), _ONE) for name in ("h", "x", "y", "z", "s", "t", "sx")},
    **{f"{name}dg": StandardGate(f"{name.upper()}dgGate", (), _ONE) for name in ("s", "t", "sx")},
    **{name: StandardGate(f"{name.upper()}Gate", _THETA, _ONE) for name in ("rx", "ry", "u1")},
    "rz": StandardGate("RZGate", ("phi",), _ONE),
    "p": StandardGate("PhaseGate", _THETA, _ONE),
    "r": StandardGate("RGate", ("theta", "phi"), _ONE),
    "u": StandardGate("UGate", _EULER, _ONE),
    "u2": StandardGate("U2Gate", ("phi", "lam"), _ONE),
    "u3": StandardGate("U3Gate", _EULER, _ONE),
    "swap": StandardGate("SwapGate", (), _PAIR),
    "iswap": StandardGate("iSwapGate", (), _PAIR),
    **{name: StandardGate(f"{name.upper()}Gate", (), _PAIR) for name in ("dcx", "ecr")},
    **{name: StandardGate(f"{name.upper()}Gate", _THETA, _PAIR) for name in ("rxx", "ryy", "rzz", "rzx")},
    "xx_plus_yy": StandardGate("XXPlusYYGate", ("theta", "beta"), _PAIR),
    "xx_minus_yy": StandardGate("XXMinusYYGate", ("theta", "beta"), _PAIR),
    **{f"c{x}": StandardGate(f"C{x.upper()}Gate", (), _CONTROLLED, x) for x in ("h", "x", "y", "z", "s", "sx")},
    "csdg": StandardGate("CSdgGate", (), _CONTROLLED, "sdg"),
    **{f"c{x}": StandardGate(f"C{x.upper()}Gate", _THETA, _CONTROLLED, x) for x in ("rx", "ry", "rz", "u1")},
    "cp": StandardGate("CPhaseGate", _THETA, _CONTROLLED, "p"),
    "cu3": StandardGate("CU3Gate", _EULER, _CONTROLLED, "u3"),
    "cu": StandardGate("CUGate", (*_EULER, "gamma"), _CONTROLLED, "u"),
    "cswap": StandardGate("CSwapGate", (), ("control_qubit", "target_qubit1", "target_qubit2"), "swap"),
    "ccx": StandardGate("CCXGate", (), _TWO_CONTROLS, "x"),
    "ccz": StandardGate("CCZGate", (), _TWO_CONTROLS, "z"),
    "rccx": StandardGate("RCCXGate", (), _TWO_CONTROLS),
    "rcccx": StandardGate("RC3XGate", (), _THREE_CONTROLS),
    "c3sx": StandardGate("C3SXGate", (), _THREE_CONTROLS, "sx"),
}
