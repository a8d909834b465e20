"""The values that a caller gives to a circuit's inputs, whichever reader finds those."""

import json
from collections.abc import Collection, Mapping
from itertools import islice

from curriculum.catalogue import say
from workers.refusal import Refusal, quoted

Inputs = Mapping[str, str]  # From a name to its value as it was typed.

_NAMED = 8


def check_inputs(declared: Collection[str], given: Inputs | None, allow_missing: bool) -> tuple[str, ...]:
    """The declared inputs that have no value. Refuses a value for anything else, which would be lost in silence."""
    given = given or {}
    for name in given:
        if name not in declared:
            key = "input-unknown" if declared else "input-none-declared"
            raise Refusal("invalid_argument", say(key, name=quoted(name), names=_listed(declared)))
    missing = tuple(name for name in declared if name not in given)
    if missing and not allow_missing:
        name = quoted(missing[0])
        example = json.dumps({name: "pi/3"}, ensure_ascii=False)
        message = say("input-missing", count=len(missing), names=_listed(missing), example=example, name=name)
        raise Refusal("invalid_argument", message)
    return missing


def _listed(names: Collection[str]) -> str:
    return ", ".join([f"`{quoted(name, 30)}`" for name in islice(names, _NAMED)] + ["…"] * (len(names) > _NAMED))


def input_number(name: str, text: str) -> complex:
    # Imported late: few circuits have inputs.
    from curriculum.arithmetic.numbers import UnreadableError, read_number

    try:
        return read_number(text)
    except UnreadableError as error:
        message = say("input-unreadable", name=quoted(name), value=quoted(text), cause=str(error))
        raise Refusal("invalid_argument", message) from None


def input_real(name: str, text: str) -> float:
    number = input_number(name, text)
    if number.imag:
        raise wrong_type(name, text, "float")
    return number.real


def wrong_type(name: str, text: str, type: str) -> Refusal:
    return Refusal("invalid_argument", say("input-wrong-type", name=quoted(name), value=quoted(text), type=type))
