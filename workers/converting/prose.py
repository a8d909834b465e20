"""The OpenQASM that a sentence quotes, in Python. What is not OpenQASM stays as it is."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml
from openqasm3 import ast

import curriculum
from curriculum.catalogue import Language, current_language
from workers.converting.circuits import to_qiskit
from workers.converting.expressions import UntranslatableError, python_name
from workers.converting.layout import laid_out, on_one_line, on_the_same_lines
from workers.converting.translating import Translation
from workers.qasm.signatures import ACCEPTED
from workers.refusal import Refusal

_HEADER = "OPENQASM 3.0; "
_CODE = re.compile(
    r"```(?:open)?(?:qasm\d?)?\n(?P<block>.*?)```|```.*?```|`(?P<inline>[^`\n]+)`|(?P<bare>^gate [^{\n]+\{[^}]*\}$)",
    re.DOTALL | re.MULTILINE,
)
_DEFINITION = re.compile(r"\bgate\s+(\w+)\s*(?:\([^)]*\))?\s*([\w\s,]+?)\s*\{")
_WORDS = {
    "//": "#",
    "if": "if_test",
    "gate": "QuantumCircuit",
    **dict.fromkeys(["ctrl", "ctrl @"], ".control()"),
    **dict.fromkeys(["negctrl", "negctrl @"], ".control(ctrl_state=0)"),
    **dict.fromkeys(["inv", "inv @"], ".inverse()"),
    **dict.fromkeys(["pow", "pow @"], ".power()"),
}


class Converter:
    """`circuits` tell which gates a text may name, and whose qubit `out` is in `x out;`."""

    def __init__(self, circuits: Iterable[str] = (), *, keeps_lines: bool = False) -> None:
        self._keeps_lines = keeps_lines
        found = (match.groups() for circuit in circuits for match in _DEFINITION.finditer(circuit))
        self._gates = {name: tuple(re.findall(r"\w+", qubits)) for name, qubits in found}

    def within(self, data: object) -> object:
        """Every text of some JSON, but for the learner's own lines."""
        if isinstance(data, dict):
            return {name: value if name == "source_line" else self.within(value) for name, value in data.items()}
        if isinstance(data, list):
            return [self.within(each) for each in data]
        return self.text(data) if isinstance(data, str) else data

    def text(self, text: str) -> str:
        """A whole circuit, or sentences."""
        if not text.lstrip().startswith("OPENQASM"):
            return self._prose(text)
        # A question may show a circuit that is faulty on purpose.
        with suppress(UntranslatableError, Refusal):
            if self._keeps_lines:
                return on_the_same_lines(text, Translation(text))
            return to_qiskit(text, reword=self._prose)
        return text

    def _prose(self, text: str) -> str:
        kept: list[str] = []  # Set aside, as they are Python already.
        text = text.replace("\0", "")
        for old, new in _rewordings(current_language()):
            text = old.sub(f"\0{len(kept)}\0", text)
            kept.append(new)
        gates = Converter([text])._gates | self._gates
        text = _CODE.sub(lambda match: _code(match, gates), text)
        return re.sub(r"\0(\d+)\0", lambda match: kept[int(match[1])], text)


@cache
def _rewordings(language: Language) -> list[tuple[re.Pattern[str], str]]:
    """The few sentences of the built-in courses and messages that are about OpenQASM itself."""
    path = Path(curriculum.__file__).with_name("reference") / language / "qiskit-wording.yaml"
    phrases = yaml.safe_load(path.read_text(encoding="utf-8"))
    return [(re.compile(r"\s".join(map(re.escape, old.split()))), new) for old, new in phrases.items()]


def _code(match: re.Match[str], gates: dict[str, tuple[str, ...]]) -> str:
    around = match.string[: match.start()], match.string[match.end() :]
    with suppress(UntranslatableError, Refusal):
        if code := match["inline"]:
            name, *qubits = re.findall(r"\w+", re.sub(r"\(.*\)", "", code)) or [""]
            if not code.endswith(";") and tuple(qubits) == gates.get(name):
                return f"`{name}` (`{', '.join(qubits)}`)"
            return f"`{_inline(code, gates, around)}`"
        if code := match["block"] or match["bare"]:
            is_whole = code.startswith("OPENQASM")
            python = to_qiskit(code) if is_whole else laid_out(code, _fragment(code, gates, around))
            return f"```python\n{python}```" if match["block"] else python.rstrip()
    return match[0]


def _fragment(code: str, gates: dict[str, tuple[str, ...]], around: tuple[str, str] = ("", "")) -> Translation:
    """Statements on the qubits of a definition go to that gate's circuit: the one named nearby, if several fit."""
    words = set(re.findall(r"\w+", re.sub(r"\([^)]*\)", "", code))) - ACCEPTED.keys()
    owners = [name for name, qubits in gates.items() if words & {*qubits} and name not in words]
    if not owners or "[" in code or "q" in words or code.startswith("gate "):
        return Translation(_HEADER + code, gates)
    before, after = around
    owner = max(owners, key=lambda name: (len(words & {*gates[name]}), before.rfind(f"`{name}"), f"`{name}`" in after))
    translation = Translation(_HEADER + code, gates, python_name(owner))
    translation.scope.arguments = {each: python_name(each) for each in gates[owner]}
    return translation


def _inline(code: str, gates: dict[str, tuple[str, ...]], around: tuple[str, str] = ("", "")) -> str:
    if code in _WORDS:
        return _WORDS[code]
    if head := re.fullmatch(r"gate (\w+) ([\w, ]+?)(?: …| \{ … \})?", code):
        return f'{python_name(head[1])} = QuantumCircuit({head[2].count(",") + 1}, name="{head[1]}")'
    if re.fullmatch(r"\[-?\w+:[-\w: ]+\]", code):
        return _fragment(f"for int i in {code} {{}}", {}).lines()[0].text.removeprefix("for i in ").rstrip(":")
    if " @ " in code and re.fullmatch(r"(?:\w+(?:\([^@]*\))? @ )+\w+(?:\([^@]*\))?", code):
        name = re.findall(r"(\w+)(?:\(.*)?$", code.rpartition(" @ ")[2])[0]
        translation = _fragment(f"{code} q;", gates if name in ACCEPTED else gates | {name: ()})
        call = translation.statements[0]
        assert isinstance(call, ast.QuantumGate | ast.QuantumPhase)
        return translation.gate_object(call)
    if head := re.fullmatch(r"((?:if|while|for) [^{;]*[)\]])(?: \{ (?:…|\.\.\.) \})?", code):
        return _fragment(f"{head[1]} {{}}", gates).lines()[0].text
    if not re.search(r"[\w)\]] [\w$=]|^barrier;", code) or "." in re.sub(r"\d\.\d*", "", code):
        raise UntranslatableError
    lines = _fragment(code if code.endswith((";", "}")) else f"{code};", gates, around).lines()
    if not lines:
        raise UntranslatableError
    return on_one_line(lines)
