"""Asking for help with an exercise: a hint, or the solution."""

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.domain import decisions
from tutor.replies import HintResult, SolutionResult
from tutor.usecases.services import Services
from tutor.usecases.syntax import circuits_of, in_syntax
from workers.syntax import CourseSyntax


async def get_hint(
    services: Services, caller: Caller, exercise_id: str, syntax: CourseSyntax | None = None
) -> HintResult:
    storage = services.storage
    asked = storage.courses.exercise(exercise_id)
    async with storage.histories.writing(caller.learner) as writer:
        storage.status(writer.history, asked.course).require_open(asked.module)
        decisions.require_released(caller.rules.closed_hints, asked.id, "hints")
        given = decisions.give_hint(writer.history, asked, caller.learner, writer.stamp())
        await writer.record(given)
    ladder = asked.exercise.ladder
    last = (
        given.level == len(ladder)
        and asked.exercise.solution is not None
        and asked.id not in caller.rules.closed_solutions
    )
    result = HintResult(
        exercise_id=asked.id,
        hint=ladder[given.level - 1],
        level=given.level,
        levels=len(ladder),
        next_step=say("study-last-hint") if last else None,
    )
    return await in_syntax(services, caller, result, [*circuits_of(asked.lesson), asked.exercise.solution], syntax)


async def get_solution(
    services: Services, caller: Caller, exercise_id: str, syntax: CourseSyntax | None = None
) -> SolutionResult:
    storage = services.storage
    asked = storage.courses.exercise(exercise_id)
    async with storage.histories.writing(caller.learner) as writer:
        storage.status(writer.history, asked.course).require_open(asked.module)
        decisions.require_released(caller.rules.closed_solutions, asked.id, "solution")
        freely = caller.rules.teaches or asked.id in caller.rules.open_solutions
        await writer.record(
            decisions.show_solution(writer.history, asked, caller.learner, writer.stamp(), freely=freely)
        )
    exercise = asked.exercise
    explanation = exercise.explanation or exercise.why_it_works or say("study-no-explanation")
    result = SolutionResult(exercise_id=asked.id, circuit=exercise.solution or "", explanation=explanation)
    return await in_syntax(services, caller, result, [*circuits_of(asked.lesson), exercise.solution], syntax)
