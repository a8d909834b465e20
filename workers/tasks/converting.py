"""Converting a circuit, or the code within a reply."""

from typing import cast

from curriculum.catalogue import say
from workers import limits
from workers.converting.circuits import converted
from workers.converting.completing import in_starter
from workers.converting.prose import Converter
from workers.messages.conversions import Completed, CompleteInPython, Conversion, Convert, ConvertedReply, ConvertReply
from workers.refusal import Json, Refusal

_LONGEST = limits.REPLY_CHARACTERS * 3 // 4  # JSON adds to it, and so do the warnings.


def convert(request: Convert) -> Conversion:
    circuit, program = converted(request.circuit, request.to)
    if len(circuit) > _LONGEST:
        raise Refusal("limit_exceeded", say("convert-too-long", limit=_LONGEST))
    return Conversion(circuit=circuit, syntax=request.to, warnings=list(program.warnings))


def convert_reply(request: ConvertReply) -> ConvertedReply:
    converter = Converter(request.circuits, keeps_lines=request.keeps_lines)
    content = {name: converter.within(value) for name, value in request.content.items()}
    # A question about OpenQASM's own spelling may have options that are alike in Python.
    options = [each["text"] for each in cast(list[Json], content.get("options", []))]
    return ConvertedReply(content=content if len(set(options)) == len(options) else request.content)


def complete(request: CompleteInPython) -> Completed:
    return Completed(completion=in_starter(request.answer, request.starter, request.solution))
