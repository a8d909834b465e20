"""`input` variables, which the caller sets, and the variables whose final values are reported."""

import math
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from workers.program.inputs import input_number, input_real, wrong_type
from workers.program.program import Expr
from workers.qasm.classical.memory import Cell
from workers.qasm.classical.symbols import Variable
from workers.qasm.classical.values import BOOL, COMPLEX, FLOAT, Type, Value, as_expr, converted, lifted, wrapper
from workers.qasm.errors import NUMERIC_ERRORS, QasmError
from workers.qasm.lowering.context import Context
from workers.qasm.lowering.variables import read, write, write_elements

_TRUTHS = {"true": 1, "false": 0, "1": 1, "0": 0}
_WHOLE = re.compile(r"[+-]?[0-9]{1,200}")
_LONGEST_ARRAY = 64  # That is reported.


def set_input(context: Context, name: str, variable: Variable) -> None:
    context.declared_inputs.append(name)
    if variable.type.kind == "duration":
        raise QasmError("qasm-unsupported", word="input duration")
    text = context.inputs.get(name)
    if text is None:
        context.memory.flush(variable.cells)
        context.memory.forget(variable.cells)
    elif variable.shape:
        items = re.sub(r"""[][{}"']""", "", text).split(",")
        if len(items) != len(variable.cells):
            raise wrong_type(name, text, f"array[{variable.type}, {', '.join(map(str, variable.shape))}]")
        write_elements(context, variable, [_value(name, item.strip(), variable.type) for item in items])
    else:
        write(context, variable, _value(name, text.strip(), variable.type))


def _value(name: str, text: str, type: Type) -> Value:
    """Nothing is wrapped around or cut to fit the type: the caller would not see it."""
    if type.kind == "complex":
        return Value(COMPLEX, input_number(name, text))
    if type.kind in ("float", "angle"):
        try:
            return converted(Value(FLOAT, input_real(name, text)), type)
        except NUMERIC_ERRORS:
            pass
    elif type.kind == "bits":
        bits = text.strip('"')
        if len(bits) == type.size and not bits.strip("01"):
            return Value(type, int(bits, 2))
    elif type.kind in ("bit", "bool"):
        if text.lower() in _TRUTHS:
            return Value(BOOL, _TRUTHS[text.lower()])
    else:
        number = int(text) if _WHOLE.fullmatch(text) else input_real(name, text)
        if wrapper(type)(number) == number:
            return Value(type, int(number))
    raise wrong_type(name, text, str(type))


def cells_to_report(context: Context) -> list[Cell]:
    return [cell for variable in _candidates(context).values() for cell in variable.cells]


def outputs(context: Context) -> dict[str, Expr]:
    """The `output` variables or, with none and no bits, the top-level variables that a measurement decides."""
    texts = {name: _text(context, variable) for name, variable in _candidates(context).items()}
    return {name: as_expr(text) for name, text in texts.items() if context.declared_outputs or isinstance(text, Expr)}


def _candidates(context: Context) -> dict[str, Variable]:
    names = context.declared_outputs or ([] if context.bit_names else context.variables)
    return {
        name: variable
        for name in names
        if isinstance(variable := context.globals.names.get(name), Variable)
        and variable.type.kind != "duration"
        and (not variable.shape or len(variable.cells) <= _LONGEST_ARRAY)
    }


def _text(context: Context, variable: Variable) -> Any:
    if not variable.shape:
        return lifted(partial(_written, variable.type), read(context, variable, context.statement).data)
    elements = [_text(context, Variable(variable.type, (cell,))) for cell in variable.cells]
    return lifted(lambda *texts: _listed(texts, variable.shape), *elements)


def _listed(texts: Sequence[str], shape: Sequence[int]) -> str:
    if not shape:
        return texts[0]
    stride = math.prod(shape[1:])
    rows = (_listed(texts[row * stride : (row + 1) * stride], shape[1:]) for row in range(shape[0]))
    return f"[{', '.join(rows)}]"


def _written(type: Type, data: Any) -> str:
    match type.kind:
        case "bits":
            return f"{data:0{type.size}b}"
        case "bool":
            return "true" if data else "false"
        case "angle" | "float":
            return f"{converted(Value(type, data), FLOAT).data + 0.0:.12g}"
        case "complex":
            return f"{data.real:.12g}{data.imag:+.12g}im"
    return str(data)
