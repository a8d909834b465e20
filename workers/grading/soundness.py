"""Proves a lesson sound: its example keeps its promises, and each of its answers gets the verdict it should."""

import re
from collections.abc import Iterator

import numpy as np

from curriculum.catalogue import percent, say
from curriculum.context import GradingContext
from curriculum.course import Exercise, Lesson
from curriculum.documents import Trail
from workers.explaining.kets import ket_text
from workers.grading.cases import FaultyCriteria, amplitudes
from workers.grading.requirements import DISTRIBUTION_TOLERANCE, ZERO
from workers.grading.rules import unknown_gate_faults
from workers.grading.verdict import grade
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.outcomes import Simulation, simulate

Faults = Iterator[tuple[Trail, str]]

_PERCENTAGE = re.compile(r"(\d+)(?:[.,](\d+))?\s?%")


def lesson_faults(lesson: Lesson) -> Faults:
    """Each with its place within the lesson."""
    example = lesson.example_circuit
    try:
        if example is not None:
            yield from _broken_promises(lesson, simulate(load(example)))
    except Refusal as refusal:
        yield ("example_circuit",), say("sound-invalid", cause=refusal.message)
        example = None
    for index, exercise in enumerate(lesson.exercises):
        try:
            yield from ((("exercises", index, *trail), message) for trail, message in _exercise_faults(exercise))
            if example and not grade(load(example), exercise.criteria):
                yield ("example_circuit",), say("sound-example-passes", id=exercise.id)
        except FaultyCriteria as faulty:
            yield ("exercises", index, "criteria"), say("sound-criteria", cause=faulty.cause)
        except Refusal as refusal:
            yield ("example_circuit",), say("sound-invalid", cause=refusal.message)


def _exercise_faults(exercise: Exercise) -> Faults:
    yield from ((("criteria", "rules", rule), text) for rule, text in unknown_gate_faults(exercise.criteria.rules))
    answers: list[tuple[Trail, str, bool, str | None]] = [(("starter",), exercise.starter, False, None)]
    if exercise.solution is not None:
        answers.append((("solution",), exercise.solution, True, None))
    answers += [(("other_solutions", at), circuit, True, None) for at, circuit in enumerate(exercise.other_solutions)]
    answers += [
        (("wrong_answers", at), each.circuit, False, each.diagnosis) for at, each in enumerate(exercise.wrong_answers)
    ]
    for trail, circuit, right, code in answers:
        try:
            program = load(circuit)
            diagnosis = grade(program, exercise.criteria, GradingContext.of(exercise))
            simulate(program)
        except FaultyCriteria:
            raise
        except Refusal as refusal:
            yield trail, say("sound-invalid", cause=refusal.message)
            continue
        if right and diagnosis:
            yield trail, say("sound-right-fails", cause=diagnosis.message)
        elif not right and not diagnosis:
            yield trail, say("sound-wrong-passes")
        elif diagnosis and code not in (None, "mismatch", diagnosis.code):
            yield trail, say("sound-other-diagnosis", stated=code or "", found=diagnosis.code, cause=diagnosis.message)


def _broken_promises(lesson: Lesson, run: Simulation) -> Faults:
    promises = lesson.promises
    chances = run.distribution.top(2**16)
    for pattern, promised in promises.probabilities.items():
        found = sum(chance for bits, chance in chances.items() if re.fullmatch(pattern.replace("?", "."), bits))
        if len(pattern) != run.distribution.width or not chances:
            yield ("promises", "probabilities", pattern), say("sound-promise-width", count=run.distribution.width)
        elif abs(found - promised) > DISTRIBUTION_TOLERANCE:
            yield (
                ("promises", "probabilities", pattern),
                say("sound-promise", promised=percent(promised), found=percent(found)),
            )
    if promises.state:
        wanted = amplitudes(promises.state)
        if (
            run.state is None
            or run.state.shape != wanted.shape
            or abs(np.vdot(wanted, run.state)) ** 2 < 1 - 100 * ZERO
        ):
            found_state = say("sound-mixture") if run.state is None else ket_text(run.state)
            yield ("promises", "state"), say("sound-promise", promised=ket_text(wanted), found=found_state)
    # A course in the original schema has no promises to hold its prose against.
    for written in _PERCENTAGE.finditer(lesson.what_to_observe or "") if "promises" in lesson.model_fields_set else ():
        whole, decimals = written.groups("")
        value, margin = float(f"{whole}.{decimals}"), 0.5 * 10 ** -len(decimals) + 1e-9
        if not any(abs(100 * promised - value) <= margin for promised in promises.probabilities.values()):
            yield ("what_to_observe",), say("sound-unpromised", number=written.group())
