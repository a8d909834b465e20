"""What can be refused with no word from IBM, and with no import of its client."""

from curriculum.catalogue import say
from workers.program.plan import plan_of
from workers.program.program import Program
from workers.refusal import Refusal


def vet(program: Program) -> None:
    if not plan_of(program).measures:
        raise no_measurement(program)


def no_measurement(program: Program) -> Refusal:
    message = say("ibm-no-measurement")
    return Refusal("invalid_circuit", message, [program.start.notice("no_measurement", message)])
