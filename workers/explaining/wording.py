"""Names, lists and states, in words and at a bounded length."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from curriculum.catalogue import percent, say
from workers.explaining.kets import ket_text, largest
from workers.program.program import Memory, Program, Register, registers_of
from workers.refusal import Notice
from workers.simulation.branches import Branches, weights

_SHOWN_BRANCHES = 4
_SHOWN_WARNINGS = 4


def clipped(text: str, limit: int) -> str:
    """The learner's text on one line, with nothing that a terminal would obey."""
    line = " ".join("".join(char if char.isprintable() else " " for char in text[: 8 * limit]).split())
    return line if len(line) <= limit and len(text) <= 8 * limit else line[: limit - 1] + "…"


def short_name(name: str) -> str:
    """A qubit's or a bit's name, shortened before its index."""
    register, bracket, index = name.partition("[")
    return clipped(register, 20) + bracket + index


def listed(items: Sequence[str], limit: int = 6) -> str:
    if len(items) > limit:
        return say("explain-list-cut", items=", ".join(items[: limit - 1]), count=len(items) - limit + 1)
    return say("explain-list", items=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


def named(names: Sequence[str], chosen: Iterable[int]) -> str:
    return listed([f"`{short_name(names[index])}`" for index in chosen])


def order_text(names: Sequence[str]) -> str:
    """Which end of a bitstring is which."""
    if len(names) < 2:
        return ""
    return sentences(
        say("explain-order", first=short_name(names[0]), last=short_name(names[-1])), _registers_text(names)
    )


def _registers_text(names: Sequence[str]) -> str | None:
    registers = _shown_registers(names)
    if len(registers) < 2:
        return None
    parts = [say("explain-register", name=clipped(each.name, 20), size=len(each.indices)) for each in registers[::-1]]
    return say("explain-registers", registers=listed(parts))


def _shown_registers(names: Sequence[str]) -> list[Register]:
    """Where every register is one digit, there is no boundary worth showing."""
    registers = registers_of(names)
    return registers if len(registers) < len(names) else [Register("", range(len(names)))]


def by_register(bits: str, names: Sequence[str]) -> list[str]:
    """A bitstring cut where one register ends and the next begins."""
    end = len(bits)
    return [bits[end - each.indices.stop : end - each.indices.start] for each in _shown_registers(names)[::-1]]


def split_kets(text: str, program: Program) -> str:
    """With one ket for each register: `|101⟩` becomes `|1⟩|01⟩`."""
    whole = rf"\|([01+]{{{program.num_qubits}}})⟩"
    return re.sub(whole, lambda ket: "".join(f"|{part}⟩" for part in by_register(ket[1], program.qubit_names)), text)


def idle_text(program: Program) -> str | None:
    if not program.idle_qubits:
        return None
    kept = named(program.qubit_names, range(program.num_qubits))
    return say("wide-idle", count=len(program.idle_qubits), qubits=kept)


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def heaviest(branches: Branches, program: Program, slots: Sequence[int]) -> list[tuple[int, str, float]]:
    """The few likeliest branches: the place of each, the values of `slots` that lead to it, and its chance."""
    shares = weights(branches.states[:, 0])
    telling = [slot for slot in slots if len({memory[slot] for memory in branches.memories}) > 1]
    shown = [
        (index, _values_text(branches.memories[index], telling, program), float(shares[index]))
        for index in largest(shares, _SHOWN_BRANCHES)
    ]
    return sorted(shown, key=lambda branch: branch[1])


def branch_title(values: str, share: float) -> str:
    if values:
        return say("explain-branch", values=values, share=percent(share))
    return say("explain-branch-unnamed", share=percent(share))


def state_text(branches: Branches, program: Program, slots: Sequence[int]) -> str:
    """One ket or, where measurements left several, one for each of the likeliest branches."""
    terms = 8 if program.num_qubits <= 12 else 4
    if (state := branches.single_state()) is not None:
        return split_kets(ket_text(state, terms, program.num_qubits), program)
    lines = []
    for index, values, share in heaviest(branches, program, slots):
        ket = ket_text(branches.states[index, 0] / np.sqrt(share), terms // 2, program.num_qubits)
        lines.append(say("explain-branch-state", title=branch_title(values, share), state=ket))
    if len(branches) > len(lines):
        lines.append(say("explain-more-branches", count=len(branches) - len(lines)))
    return split_kets("\n".join(lines), program)


def warnings_of(program: Program, own: Iterable[Notice]) -> list[Notice]:
    """The program's first warnings, then the reply's own. A source line may be as long as the source."""
    notices = list(program.warnings[:_SHOWN_WARNINGS])
    if len(program.warnings) > len(notices):
        message = say("explain-cut-warnings", count=len(program.warnings) - len(notices))
        notices.append(program.start.notice("shortened", message))
    if idle := idle_text(program):
        notices.append(program.start.notice("idle_qubits", idle))
    return [
        notice.model_copy(
            update={
                "message": clipped(notice.message, 400),
                "source_line": notice.source_line[:160],
                "suggestion": notice.suggestion and clipped(notice.suggestion, 120),
            }
        )
        for notice in (*notices, *own)
    ]


def _values_text(memory: Memory, slots: Sequence[int], program: Program) -> str:
    values = [f"{short_name(program.bit_names[slot])} = {int(bool(memory[slot]))}" for slot in slots[:6]]
    return ", ".join(values + ["…"] * (len(slots) > len(values)))
