"""A course's OpenQASM put into a learner's Python: a starter around gates alone, or a box's hidden case."""

import re
from collections.abc import Mapping
from textwrap import dedent

from curriculum.completion import Completion, completion_of
from workers.converting.circuits import to_qiskit
from workers.converting.prose import Converter

_GAP = "the answer goes here"
_MEASURED = re.compile(r"\.measure\(.*?(?:, *(?:\w+\[)?(\d+)\]?)?\) *(?:#.*)?$", re.MULTILINE)


def in_starter(answer: str, starter: str, solution: str | None) -> Completion | None:
    """The gap is found in the OpenQASM, from a stand-in that measures into the bits that the answer does."""
    typed = dedent(re.sub(r"(?m)^\s*?```.*$|`", "", answer)).rstrip() + "\n"
    register = "".join(re.findall(r"\bbit\[\d+\] (\w+);", starter)[:1])
    bits = [f"{register}[{index}]" if index else register for index in _MEASURED.findall(typed)]
    if adds_bits := re.search(r"\.measure_all\( *\)", typed):
        bits = [register]
    has_gates_after = re.search(r"\.(?!measure|draw|barrier)\w+\(", typed.rpartition(".measure")[2])
    stand_in = "".join(f"{each} = measure q;" for each in bits if each and not has_gates_after) or ";"
    if not (found := completion_of(stand_in, starter, solution)):
        return None
    head = found.head
    if adds_bits and not re.search(r"\b(?:measure|if)\b", re.sub(r"//.*", "", head + found.tail)):
        head = re.sub(r"\bbit\[\d+\] \w+;", "", head)
    return around(head, typed, found.tail)


def around(head: str, typed: str, tail: str) -> Completion | None:
    """None for a starter that does not convert statement for statement, or leaves its gap inside a block."""
    parts = to_qiskit(f"{head}// {_GAP}\n{tail}").split(f"\n# {_GAP}\n")
    return Completion(f"{parts[0]}\n", typed, parts[1]) if len(parts) == 2 else None


def with_boxes(answer: str, definitions: Mapping[str, str]) -> str | None:
    """None unless each box is built as in the starter, on lines that follow one another."""
    for name, definition in definitions.items():
        old = re.search(rf"(?m)^{name} = QuantumCircuit\(.*\n(?:(?:{name}\.|.* = {name}\.qubits).*\n)*", answer)
        if not old or re.search(rf"\b{name}(?:\.(?!to_gate|inverse|control|power)| *=)", answer[old.end() :]):
            return None
        new = Converter(definitions.values()).text(definition)
        answer = f"{answer[: old.start()]}{new}\n{answer[old.end() :]}"
    return answer
