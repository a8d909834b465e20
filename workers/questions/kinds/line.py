"""The faulty line of a circuit. The author writes it as `faulty => mended`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np

from curriculum.arithmetic.algebra import EXACT, UnreadableError
from curriculum.catalogue import say
from curriculum.questions import Goal
from workers.messages.questions import Marking, Variant
from workers.program.plan import plan_of
from workers.program.program import Gate, Program
from workers.qasm.loading import load
from workers.questions.circuits import Run
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.refusal import Refusal
from workers.simulation.matrices import Complexes, Reals

_NUMBER = re.compile(
    r"[^\d\[\n-]{0,24}?(?P<number>\d{1,6})(?:e|ème|th|st|nd|rd)?(?: li[gn]+e)?(?:\s*:(?P<text>.+)|[.`\"])?",
    re.IGNORECASE,
)
_ANGLES = sorted({step * np.pi / parts for parts in (16, 24) for step in range(4 * parts)})
_REPLACEMENTS = {1: ("x", "y", "z", "h", "s", "sdg", "t", "tdg"), 2: ("cx", "cz", "swap")}


def draw(scope: Scope, chance: Random) -> Variant:
    halves = [line.partition("=>") for line in (scope.circuit or "").split("\n")]
    shown = [faulty.rstrip() for faulty, _, _ in halves]
    mended = [mend.strip() if arrow else faulty for faulty, arrow, mend in halves]
    faulty = [at + 1 for at, line in enumerate(shown) if line.strip() != mended[at].strip()]
    if len(faulty) != 1:
        raise FaultyQuestion(("circuit",), say("question-fault-lines", count=len(faulty)))
    with reading("circuit"):
        scope.known_run = run = Run(load("\n".join(mended)))
        goal = scope.question.goal or ("probabilities" if plan_of(run.program).measures else "state")
        if goal != "text":
            _behaviour(run, goal)
    program = _loaded("\n".join(shown))
    if program and _alike(Run(program), run, goal):
        raise FaultyQuestion(("circuit",), say("question-fault-harmless"))
    return Variant(
        kind="line",
        answer_format=say("question-format-line"),
        right_answer=str(faulty[0]),
        circuit="\n".join(shown),
        mended="\n".join(mended),
        goal=goal,
    )


def mark(variant: Variant, answer: str) -> Marking:
    assert variant.circuit and variant.mended and variant.goal
    line = _read(answer, variant.circuit.rstrip().split("\n"))
    if line == int(variant.right_answer):
        return Marking(correct=True)
    program, wanted = _loaded(variant.circuit), Run(load(variant.mended))
    if program and any(_alike(Run(each), wanted, variant.goal) for each in _mends(program, line)):
        return Marking(correct=True, reason=say("question-other-line", line=line, usual=variant.right_answer))
    mend = variant.mended.split("\n")[int(variant.right_answer) - 1].strip()
    if not mend:
        return Marking(correct=False, reason=say("question-line-extra", line=variant.right_answer))
    return Marking(correct=False, reason=say("question-line-mend", line=variant.right_answer, mend=mend))


def _read(answer: str, lines: list[str]) -> int:
    """A number, as in `7` and `ligne 7`, or the line itself."""

    def bare(text: str) -> str:
        return re.sub(r"//.*|[\s;`]", "", text)

    given = _NUMBER.fullmatch(answer.strip())
    quoted = bare(given["text"] or "") if given else bare(answer)
    numbers = [int(given["number"])] if given else range(1, len(lines) + 1)
    found = [
        at for at in numbers if 1 <= at <= len(lines) and (quoted == bare(lines[at - 1]) or (given and not quoted))
    ]
    if len(found) != 1 or not bare(lines[found[0] - 1]):
        raise UnreadableError("answer-line", count=len(lines))
    return found[0]


def _loaded(circuit: str) -> Program | None:
    """The fault may be one that stops the circuit from running."""
    try:
        return load(circuit)
    except Refusal:
        return None


def _mends(program: Program, line: int) -> Iterator[Program]:
    """The gate of that line removed, moved to other qubits, given another angle, or replaced by a simple one."""
    for at, op in enumerate(program.ops):
        if isinstance(op, Gate) and op.site.line == line:
            gates = [
                Gate(name, qubits, (), op.site)
                for size, names in _REPLACEMENTS.items()
                for qubits in permutations(range(program.num_qubits), size)
                for name in names
            ]
            if op.body is None and not op.controls and len(op.qubits) <= 3:
                gates += [replace(op, qubits=each) for each in permutations(range(program.num_qubits), len(op.qubits))]
            if op.body is None and len(op.params) == 1:
                gates += [replace(op, params=(angle,)) for angle in _ANGLES]
            for middle in ((), *((gate,) for gate in gates)):
                yield replace(program, ops=(*program.ops[:at], *middle, *program.ops[at + 1 :]))


def _behaviour(run: Run, goal: Goal) -> Complexes | Reals:
    if goal == "probabilities":
        return run.chances
    return run.unitary if goal == "operator" else run.state


def _alike(run: Run, wanted: Run, goal: Goal) -> bool:
    """Up to a global phase. With the goal `text`, nothing but the author's line will do."""
    if goal == "text":
        return False
    try:
        given, target = _behaviour(run, goal), _behaviour(wanted, goal)
    except UnreadableError:
        return False
    if given.shape != target.shape:
        return False
    return bool(abs(np.vdot(given, target)) > np.linalg.norm(given) * np.linalg.norm(target) * (1 - EXACT))
