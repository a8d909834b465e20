"""Random programs, each written both in OpenQASM and in Python: the Python one gives the exact distribution."""

import random
from collections import Counter

import pytest

from tests.workers.qasm.circuits import HEADER, outcomes

COINS = 7
PRELUDE = """qubit coin;
qubit[2] q;
bit[2] c;
def toss(qubit r) -> bit { reset r; h r; return measure r; }
"""


class Ended(Exception):
    pass


class OutOfCoins(Exception):
    pass


class Writer:
    """Each method gives a piece of OpenQASM and the same piece in Python. Numbers are `uint[2]`."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.names = 0
        self.callable = False

    def fresh(self):
        self.names += 1
        return f"v{self.names}"

    def number(self, names, depth=2):
        kind = self.chance.choice(["literal", "name", "name", "bit"] + ["operation"] * 2 * bool(depth))
        if kind == "operation":
            (a, pa), (b, pb) = self.number(names, depth - 1), self.number(names, depth - 1)
            symbol = self.chance.choice("+*+")
            return f"({a} {symbol} {b})", f"({pa} {symbol} {pb})"
        if kind == "bit":
            index, python_index = self.number(names, 0)
            return f"c[{index} % 2]", f"c[{python_index} % 2]"
        word = self.chance.choice(names) if kind == "name" else str(self.chance.randrange(4))
        return word, word

    def condition(self, names):
        (a, pa), (b, pb) = self.number(names, 1), self.number(names, 0)
        symbol = self.chance.choice(["<", "==", "!="])
        return self.chance.choice(
            [
                (f"{a} {symbol} {b}", f"{pa} {symbol} {pb}"),
                (f"{a} {symbol} {b}", f"{pa} {symbol} {pb}"),
                ("toss(coin)", "toss()"),
                (f"{a} {symbol} {b} && toss(coin)", f"{pa} {symbol} {pb} and toss()"),
                (f"c[0] || {a} > 1", f"c[0] or {pa} > 1"),
            ]
        )

    def block(self, names, jumps, depth, length=3):
        names, qasm, python = list(names), [], []
        for _ in range(self.chance.randint(1, length)):
            text, lines = self.statement(names, jumps, depth)
            qasm.append(text)
            python += lines
        return "\n".join(qasm), [f"    {line}" for line in python]

    def statement(self, names, jumps, depth):
        kinds = ["assign", "assign", "declare", "toss", "flip", "bit"] + ["call"] * self.callable
        kinds += ["if", "if", "if", "for", "while", "switch"] * bool(depth) + ["jump"] * 2 * (depth < 2)
        kind, name = self.chance.choice(kinds), self.chance.choice(names)
        value, python_value = self.number(names)
        if kind == "assign":
            return f"{name} += {value};", [f"{name} = ({name} + {python_value}) % 4"]
        if kind == "declare":
            names.append(name := self.fresh())
            return f"uint[2] {name} = {value};", [f"{name} = {python_value} % 4"]
        if kind == "toss":
            index = self.chance.randrange(2)
            return f"reset coin; h coin; c[{index}] = measure coin;", [f"c[{index}] = toss()"]
        if kind == "flip":
            return f"x q[{value} % 2];", [f"q[{python_value} % 2] ^= 1"]
        if kind == "bit":
            return f"c[{name} % 2] = {value} > 1;", [f"c[{name} % 2] = int({python_value} > 1)"]
        if kind == "call":
            return f"{name} = f({value}, c, coin, q);", [f"{name} = f({python_value} % 4, list(c))"]
        if kind == "jump":
            jump = self.chance.choice(jumps)
            python = {"end": "raise Ended", "return": f"return {python_value} % 4"}.get(jump, jump)
            return f"return {value};" if jump == "return" else f"{jump};", [python]
        return self.compound(kind, names, jumps, depth - 1)

    def compound(self, kind, names, jumps, depth):
        condition, python_condition = self.condition(names)
        value, python_value = self.number(names, 1)
        if kind in ("if", "switch"):
            (one, lines), (other, other_lines) = self.block(names, jumps, depth), self.block(names, jumps, depth, 1)
            if kind == "switch":
                text = f"switch (int({value})) {{ case 0, 2 {{ {one} }} case 1 {{ }} default {{ {other} }} }}"
                return text, [f"if {python_value} in (0, 2):", *lines, f"elif {python_value} != 1:", *other_lines]
            if self.chance.random() < 0.6:
                return f"if ({condition}) {{ {one} }}", [f"if {python_condition}:", *lines]
            text = f"if ({condition}) {{ {one} }} else {{ {other} }}"
            return text, [f"if {python_condition}:", *lines, "else:", *other_lines]
        counter, jumps = self.fresh(), [*jumps, "break", "break", "continue", "continue"]
        if kind == "for":
            body, lines = self.block([*names, counter], jumps, depth)
            text = f"for uint[2] {counter} in [0:{value} % 3] {{ {body} }}"
            return text, [f"for {counter} in range({python_value} % 3 + 1):", *lines]
        body, lines = self.block(names, jumps, depth)
        text = f"int {counter}; while ({counter} < 2 && ({condition})) {{ {counter} += 1; {body} }}"
        head = [f"{counter} = 0", f"while {counter} < 2 and ({python_condition}):", f"    {counter} += 1"]
        return text, head + lines

    def program(self):
        body, lines = self.block(["n"], ["return", "return", "return", "end"], 2)
        self.callable = True
        main, main_lines = self.block(["a", "b"], ["end"], 3, length=5)
        qasm = f"""{HEADER}{PRELUDE}
            def f(uint[2] n, bit[2] c, qubit coin, qubit[2] q) -> uint[2] {{ {body}\n return n; }}
            uint[2] a = 1; uint[2] b;
            {main}
            bit[2] shown_a = a; bit[2] shown_b = b; bit[2] shown_q = measure q;"""
        python = ["def f(n, c):", *lines, "    return n", "def main():", "    a, b = 1, 0", *main_lines]
        return qasm, "\n".join([*python, "    return a, b, q[0] + 2 * q[1]"])


def exact_distribution(python):
    """None if some run tosses too many coins to follow them all."""
    code, distribution, pending = compile(python, "program", "exec"), Counter(), [()]
    while pending:
        coins = pending.pop()
        if len(coins) > COINS:
            return None
        remaining = list(coins)

        def toss(remaining=remaining):
            if not remaining:
                raise OutOfCoins
            return remaining.pop(0)

        names = {"c": [0, 0], "q": [0, 0], "toss": toss, "Ended": Ended}
        exec(code, names)
        try:
            a, b, q = names["main"]()
        except OutOfCoins:
            pending += [(*coins, 0), (*coins, 1)]
            continue
        except Ended:
            a = b = q = 0
        distribution[f"{q:02b}{b:02b}{a:02b}{names['c'][1]}{names['c'][0]}"] += 0.5 ** len(coins)
    return distribution


@pytest.mark.parametrize("seed", range(60))
def test_a_random_program_does_what_its_python_twin_does(seed):
    writer, expected = Writer(seed), None
    while expected is None or len(expected) < 2:
        qasm, python = writer.program()
        writer.callable = False
        expected = exact_distribution(python)
    assert outcomes(qasm) == pytest.approx(dict(expected)), qasm
