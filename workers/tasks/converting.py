"""Converting a circuit, or the code within a reply."""

from curriculum.catalogue import say
from workers import limits
from workers.converting.circuits import converted
from workers.converting.prose import Converter
from workers.messages.conversions import Conversion, Convert, ConvertedReply, ConvertReply
from workers.refusal import Refusal

_LONGEST = limits.REPLY_CHARACTERS * 3 // 4  # JSON adds to it, and so do the warnings.


def convert(request: Convert) -> Conversion:
    circuit, program = converted(request.circuit, request.to)
    if len(circuit) > _LONGEST:
        raise Refusal("limit_exceeded", say("convert-too-long", limit=_LONGEST))
    return Conversion(circuit=circuit, syntax=request.to, warnings=list(program.warnings))


def convert_reply(request: ConvertReply) -> ConvertedReply:
    converter = Converter(request.circuits, keeps_lines=request.keeps_lines)
    return ConvertedReply(content={name: converter.within(value) for name, value in request.content.items()})
