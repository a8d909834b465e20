"""A failing case for the learner to try again: as a whole circuit, and as the states that it goes through."""

import re
from collections.abc import Mapping
from itertools import groupby, takewhile

import numpy as np

from curriculum.catalogue import say
from workers.explaining.kets import ket_text
from workers.grading.judge import Judge
from workers.program.program import Gate, Program, reads
from workers.simulation.matrices import Complexes

_MOST_STATEMENTS = 10
_MOST_QUBITS = 7
# From `gate` to its closing brace, past comments.
_DEFINITION = re.compile(r"gate\s[^{}/]*\{(?://[^\n]*\n|/(?![/*])|[^{}/])*\}")


def with_definitions(source: str, program: Program, definitions: Mapping[str, str]) -> str | None:
    """The answer with other definitions of its boxes. None unless they are plainly written there."""
    if program.syntax == "qiskit":
        # Imported late: those who write OpenQASM never pay for it.
        from workers.converting.completing import with_boxes

        return with_boxes(source, definitions)
    lines = source.split("\n")
    sites = {name: program.definitions[name].site for name in definitions}
    starts = {name: sum(len(line) + 1 for line in lines[: at.line - 1]) + at.column - 1 for name, at in sites.items()}
    for name in sorted(starts, key=starts.__getitem__, reverse=True):
        if not (old := _DEFINITION.match(source, starts[name])):
            return None
        source = source[: old.start()] + definitions[name] + source[old.end() :]
    return source


def trace(judge: Judge, case: int, start: Complexes | None) -> str:
    """The state after each of the first statements, up to any measurement. `start` is all zeros if left out."""
    qubits = judge.program.num_qubits
    gates = list(takewhile(lambda op: isinstance(op, Gate) and not reads(op), judge.plan.body))
    if not gates or qubits > _MOST_QUBITS:
        return ""
    state = np.eye(1, 1 << qubits, dtype=np.complex128) if start is None else start[None].copy()
    lines = [say("compare-trace", state=ket_text(state[0]))]
    act = judge.cases.act(np.array([case]))
    for number, (site, statement) in enumerate(groupby(gates, lambda gate: gate.site)):
        if number == _MOST_STATEMENTS:
            return "\n".join([*lines, say("compare-trace-more")])
        for gate in statement:
            assert isinstance(gate, Gate)
            act(gate, state[None])
        lines.append(say("compare-trace-step", line=site.line, gate=site.text, state=ket_text(state[0])))
    if len(gates) < len(judge.plan.body):
        lines.append(say("compare-trace-more"))
    return "\n".join(lines)
