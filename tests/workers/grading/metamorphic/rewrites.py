"""Ways to write an answer differently and keep its meaning. Each gives None where it does not apply."""

import re

_OPERAND = r"(\w+)\[(\d+)\]"
_KEYWORDS = "OPENQASM|include|gate|def|qubit|qreg|bit|creg|if|for|while|switch|measure|reset|barrier|let|const|end"
_GATE_CALL = re.compile(rf"(?!(?:{_KEYWORDS})\b)([^;{{}}=\[\]]+?) ((?:{_OPERAND},? ?)+);")
_MEASUREMENT = re.compile(r"(\w+\[\d+\]) = measure (\w+\[\d+\]);")
_NUMBERS_ONLY = {"pi", "sqrt", "arccos", "arcsin", "arctan", "sin", "cos"}


class Answer:
    """An answer as its top-level statements."""

    def __init__(self, text, program, criteria):
        self.statements, self.program, self.criteria = _statements(text), program, criteria
        self.boxes = {box.name for box in criteria.boxes}
        self.body = 1 + max(at for at, each in enumerate(self.statements) if re.match(r"qubit|qreg", each))

    def calls(self):
        """The places of gate calls with plain operands and constant angles."""
        return [at for at, each in enumerate(self.statements) if _is_plain_call(each)]

    def with_at(self, at, *statements):
        return [*self.statements[:at], *statements, *self.statements[at + 1 :]]

    def may_measure(self):
        rules = self.criteria.rules
        allowed = range(self.program.num_qubits) if rules.measured_qubits is None else rules.measured_qubits
        return [self.program.qubit_names[qubit] for qubit in allowed if qubit not in rules.untouched_qubits]


def _statements(text):
    statements, current, depth = [], "", 0
    text = " ".join(re.sub(r"//.*", "", text).split())
    for at, sign in enumerate(text):
        current += sign
        depth += (sign in "{[(") - (sign in "}])")
        if sign in ";}" and not depth and not re.match(r" ?(else\b|[;{])", text[at + 1 :]):
            statements.append(current.strip())
            current = ""
    return statements


def _is_plain_call(statement):
    call = _GATE_CALL.fullmatch(statement)
    angles = " ".join(re.findall(r"\(.*\)", call[1])) if call else ""
    return bool(call) and set(re.findall(r"[a-z_]\w*", angles)) <= _NUMBERS_ONLY


def _with_arguments(call):
    """The call on arguments named w0, w1…, those names, and its operands."""
    head, operands = _GATE_CALL.fullmatch(call).groups()[:2]
    names = [f"w{place}" for place in range(operands.count(",") + 1)]
    return f"{head} {', '.join(names)};", names, operands


def renamed(answer, chance):
    registers = {name.partition("[")[0] for name in answer.program.qubit_names}
    if answer.program.num_bits <= answer.criteria.bit_count() or not answer.criteria.read_register:
        registers |= {name.partition("[")[0] for name in answer.program.bit_names}
    own = answer.program.definitions.keys() - answer.boxes
    pattern = re.compile(rf"\b({'|'.join(registers | own)})\b")
    return [pattern.sub(r"my_\1", each) for each in answer.statements]


def wrapped_in_gates(answer, chance):
    statements = list(answer.statements)
    for at in answer.calls():
        body, names, operands = _with_arguments(statements[at])
        statements[at] = f"gate step{at} {', '.join(names)} {{ {body} }} step{at} {operands};"
    return statements


def wrapped_in_subroutines(answer, chance):
    statements = list(answer.statements)
    for at in answer.calls():
        body, names, operands = _with_arguments(statements[at])
        statements[at] = (
            f"def step{at}({', '.join(f'qubit {name}' for name in names)}) {{ {body} }} step{at}({operands});"
        )
    reader = "def read_one(qubit w) -> bit { return measure w; }"
    return [
        *statements[: answer.body],
        reader,
        *(_MEASUREMENT.sub(r"\1 = read_one(\2);", each) for each in statements[answer.body :]),
    ]


def in_a_loop(answer, chance):
    """Each turn runs one statement."""
    if not (calls := answer.calls()):
        return None
    first = last = chance.choice(calls)
    while last + 1 in calls:
        last += 1
    turns = " ".join(f"if (turn == {at}) {{ {answer.statements[at]} }}" for at in range(first, last + 1))
    loop = f"for int turn in [{first}:{last}] {{ {turns} }}"
    return [*answer.statements[:first], loop, *answer.statements[last + 1 :]]


def with_a_cancelling_pair(answer, chance):
    rules = answer.criteria.rules
    own = {*answer.program.definitions}
    calls = [at for at in answer.calls() if own.isdisjoint(re.findall(r"\w+", answer.statements[at]))]
    if rules.allowed_gates is not None:
        calls = [at for at in calls if answer.statements[at].split()[0] in ("h", "x", "z", "cx", "cz", "ccx", "swap")]
    if not calls or rules.max_gates or rules.max_total_gates is not None:
        return None
    call = answer.statements[at := chance.choice(calls)]
    return answer.with_at(at, call, f"inv @ {call}", call)


def with_barriers_and_a_global_phase(answer, chance):
    rest = (f"{each} barrier;" for each in answer.statements[answer.body :])
    return [*answer.statements[: answer.body], "gphase(0.3);", *rest]


def with_resets_at_the_start(answer, chance):
    inputs = answer.criteria.input_qubits()
    resets = [f"reset {name};" for qubit, name in enumerate(answer.program.qubit_names) if qubit not in inputs]
    return answer.with_at(answer.body - 1, answer.statements[answer.body - 1], *resets) if resets else None


def with_spare_bits_first(answer, chance):
    named = any(name.partition("[")[0] == answer.criteria.read_register for name in answer.program.bit_names)
    if answer.criteria.bit_count() and not named:
        return None
    at = next(at for at, each in enumerate(answer.statements) if re.match("bit|creg|qubit|qreg", each))
    return answer.with_at(at, "bit[2] spare;", answer.statements[at])


def with_later_arithmetic(answer, chance):
    bits, reading = list(answer.program.bit_names), []
    if not answer.criteria.bit_count():
        bits = [f"last[{place}]" for place in range(len(answer.may_measure()))][:3]
        reading = [f"bit[{len(bits)}] last;", *map("{} = measure {};".format, bits, answer.may_measure())]
    if not bits:
        return None
    one, other = chance.choice(bits), chance.choice(bits)
    tally = f"int tally = 0; if ({one}) {{ tally += 1; }} while (tally > 0) {{ tally -= 1; }}"
    return [*answer.statements, *reading, f"bool same = ({one} == {other});", tally, f"if ({other}) {{ end; }}"]


def measured_as_soon_as_possible(answer, chance):
    statements = list(answer.statements)
    for at, statement in enumerate(answer.statements):
        if measurement := _MEASUREMENT.fullmatch(statement):
            place = at
            while _is_plain_call(before := statements[place - 1]) and measurement[2] not in before:
                if not answer.boxes.isdisjoint(re.findall(r"\w+", before)):
                    break
                place -= 1
            statements.insert(place, statements.pop(at))
    return statements


def with_both_arms_alike(answer, chance):
    """What follows an early measurement, written once for each of its results."""
    if answer.criteria.rules.separation or not any(each.startswith("if") for each in answer.statements):
        return None
    at = next(at for at, each in enumerate(answer.statements) if each.startswith("if"))
    tested = re.match(rf"if \(({_OPERAND})", answer.statements[at])
    rest = " ".join(answer.statements[at:])
    once_only = {box.name for box in answer.criteria.boxes if box.role != "oracle"}
    if not tested or {"gate", "def", "bit", *once_only} & {*re.findall(r"\w+", rest)}:
        return None
    return [*answer.statements[:at], f"if ({tested[1]}) {{ {rest} }} else {{ {rest} }}"]


def with_measurements_deferred(answer, chance):
    """Each condition on one measured bit becomes a control. That may break a rule, but changes no result."""
    statements, measured, readings = [], {}, []
    for each in answer.statements:
        condition = re.fullmatch(r"if \((\w+\[\d+\])(?: == 1)?\) \{? ?([^;{}]+;) ?\}?", each)
        if measurement := _MEASUREMENT.fullmatch(each):
            measured[measurement[1]] = measurement[2]
            readings.append(each)
        elif condition and condition[1] in measured and _is_plain_call(condition[2]):
            head, operands = _GATE_CALL.fullmatch(condition[2]).groups()[:2]
            if any(qubit in operands for qubit in measured.values()):
                return None
            statements.append(f"ctrl @ {head} {measured[condition[1]]}, {operands};")
        elif measured and (not _is_plain_call(each) or any(qubit in each for qubit in measured.values())):
            return None
        else:
            statements.append(each)
    return statements + readings


REWRITES = [
    renamed,
    wrapped_in_gates,
    wrapped_in_subroutines,
    in_a_loop,
    with_a_cancelling_pair,
    with_barriers_and_a_global_phase,
    with_resets_at_the_start,
    with_spare_bits_first,
    with_later_arithmetic,
    measured_as_soon_as_possible,
    with_both_arms_alike,
]
