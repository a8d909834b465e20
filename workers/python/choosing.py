"""Which of a program's circuits is meant."""

import ast

from workers.python.api.circuits.circuit import Circuit
from workers.python.api.session import Session
from workers.python.errors import PythonError
from workers.python.source import Source


def chosen_circuit(session: Session, tree: ast.Module, source: Source) -> Circuit:
    """The one named alone on the last line, else the last one run, else the last one built that is part of no other."""
    if isinstance(session.named_last, Circuit):
        return session.named_last
    circuits: list[Circuit] = session.circuits
    for circuit in reversed(circuits):
        if _is_copy(circuit) and isinstance(original := circuit.parts[0], Circuit):
            original.run_at = max(original.run_at, circuit.run_at)
            original.variable = original.variable or circuit.variable
    built = [circuit for circuit in circuits if not _is_copy(circuit)]
    kept = [circuit for circuit in built if circuit.variable or circuit.run_at or not circuit.parts]
    parts = _parts_of(kept or built)
    candidates = [circuit for circuit in kept or built if circuit.run_at or circuit not in parts]
    if not (candidates := candidates or kept or built):
        raise _no_circuit(tree, source)
    # An empty circuit is seldom the one that is meant, unless it is a starter's `qc`.
    chosen = max(candidates, key=lambda each: (each.run_at, bool(each.steps) or each.variable == "qc", each.changed_at))
    session.site = chosen.site
    if len(candidates) > 1:
        key = "python-several-circuits-run" if chosen.run_at else "python-several-circuits"
        session.warn(key, name=chosen.describe(), line=str(chosen.site.line), count=len(candidates))
    if 0 < chosen.run_at < chosen.changed_at:
        session.warn("python-changed-after-run", name=chosen.describe())
    return chosen


def _is_copy(circuit: Circuit) -> bool:
    return circuit.is_view and circuit.is_unchanged()


def _parts_of(circuits: list[Circuit]) -> set[Circuit]:
    parts: set[Circuit] = set()
    waiting = list(circuits)
    while waiting:
        whole = waiting.pop()
        found = {part for part in whole.parts if isinstance(part, Circuit) and part is not whole} - parts
        parts |= found
        waiting += found
    return parts


def _no_circuit(tree: ast.Module, source: Source) -> PythonError:
    for node in reversed(tree.body):
        if isinstance(node, ast.FunctionDef) and "QuantumCircuit" in ast.unparse(node):
            call = f"qc = {node.name}({', '.join(each.arg for each in node.args.args)})"
            return PythonError("python-never-called", source.site(node), name=node.name, suggestion=call)
    site = source.site(tree.body[0]) if tree.body else None
    return PythonError("python-no-circuit", site, suggestion="qc = QuantumCircuit(2, 2)")
