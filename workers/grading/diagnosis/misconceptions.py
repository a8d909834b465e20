"""Recognises the wrong answers that a course has a message for, by what an answer does in every hidden case."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from curriculum.catalogue import Language, current_language
from curriculum.context import Misconception
from curriculum.criteria import Criteria
from workers.grading.diagnosis.references import course_circuit
from workers.grading.judge import Judge
from workers.grading.replies import Finding
from workers.grading.requirements import (
    FinalStates,
    OperatorRequirement,
    OutcomeRequirement,
    Requirement,
    StateRequirement,
)
from workers.program.program import Gate, Op, Program, nested
from workers.refusal import Refusal
from workers.simulation.matrices import Complexes
from workers.simulation.walk import TooManyBranches

_TOLERANCE = 1e-3  # Of an angle typed with three decimals.


class Behaviour(NamedTuple):
    """All that the criteria can see of an answer: the rule that it breaks, or its results."""

    fault: str = ""
    results: Complexes = np.zeros(0, dtype=np.complex128)

    def is_like(self, other: "Behaviour") -> bool:
        same_kind = self.fault == other.fault and self.results.shape == other.results.shape
        return same_kind and np.allclose(self.results, other.results, atol=_TOLERANCE, rtol=0)


def behaviour_of(judge: Judge, outcome: Finding | FinalStates) -> Behaviour:
    if isinstance(outcome, Finding):
        return Behaviour(fault=outcome.message)
    seen = [_seen_by(requirement, outcome).ravel() for requirement in judge.cases.requirements]
    return Behaviour(results=np.concatenate(seen))


def recognised(behaviour: Behaviour, criteria: Criteria, known: Sequence[Misconception]) -> Misconception | None:
    stated = criteria.model_dump_json(exclude_defaults=True) if known else ""
    for misconception in known:
        theirs = _behaviour(misconception.circuit, stated, current_language())
        if theirs and behaviour.is_like(theirs):
            return misconception
    return None


def has_the_gates_of(program: Program, misconception: Misconception) -> bool:
    def kinds(ops: Sequence[Op]) -> Counter[str]:
        return Counter(op.name for op in nested(ops) if isinstance(op, Gate))

    theirs = course_circuit(misconception.circuit)
    return theirs is not None and kinds(theirs.ops) == kinds(program.ops)


@lru_cache(maxsize=64)
def _behaviour(circuit: str, criteria: str, language: Language) -> Behaviour | None:
    """The language is that of a broken rule's message."""
    if not (program := course_circuit(circuit)):
        return None
    judge = Judge(program, Criteria.model_validate_json(criteria))
    try:
        return behaviour_of(judge, judge.formal_fault(judge.plan) or judge.run(judge.plan))
    except (Refusal, TooManyBranches):
        return None


def _seen_by(requirement: Requirement, final: FinalStates) -> Complexes:
    if isinstance(requirement, OutcomeRequirement):
        return final.outcomes.astype(np.complex128)
    if isinstance(requirement, StateRequirement):
        return _density_sample(requirement.parts(final))
    if isinstance(requirement, OperatorRequirement):
        return _density_sample(final.branches.states[:, :, None])
    return requirement.values(final).astype(np.complex128)


def _density_sample(parts: Complexes) -> Complexes:
    """Each row's density matrix times one generic vector, which tells two apart without building them."""
    vector = np.random.default_rng(0).normal(size=(parts.shape[-1], 2)) @ [1, 1j]
    sample: Complexes = ((parts.conj() @ vector)[..., None] * parts).sum(axis=(0, 2))
    return sample
