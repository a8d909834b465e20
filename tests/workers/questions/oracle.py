"""Keys worked out a second time: circuits by Qiskit, expressions by Python and NumPy."""

import cmath
import functools
import math
import re

import numpy as np
from qiskit import qasm3
from qiskit.circuit import Clbit
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import DensityMatrix, Operator, Statevector, partial_trace
from qiskit.transpiler.passes import UnrollForLoops

from workers.backends.qiskit_circuit import to_qiskit
from workers.qasm.loading import load

STANDARD = get_standard_gate_name_mapping()


@functools.lru_cache(maxsize=64)
def qiskit_circuit(text):
    try:
        return UnrollForLoops()(qasm3.loads(re.sub(r"if \((\w+\[\d+\]) == 1\)", r"if (\1)", text)))
    except (qasm3.QASM3ImporterError, TypeError):
        # Qiskit's importer lacks loops over qubits and functions. Qiskit still does the simulation.
        return to_qiskit(load(text)).circuit


def histories(circuit, start):
    """Each way that the measurements can go: an unnormalised state, and the bits read."""
    for instruction in circuit.data:
        operation = instruction.operation
        start = [each for state, bits in start for each in _step(circuit, instruction, operation, state, bits)]
    return start


def _step(circuit, instruction, operation, state, bits, places=None):
    places = places or {bit: at for group in (circuit.qubits, circuit.clbits) for at, bit in enumerate(group)}
    qubits = [places[qubit] for qubit in instruction.qubits]
    if operation.name in ("measure", "reset"):
        for value in (0, 1):
            projector = np.zeros((2, 2))
            projector[value if operation.name == "measure" else 0, value] = 1
            after = state.evolve(Operator(projector), qubits)
            if np.linalg.norm(after.data) > 1e-9:
                yield after, bits | {places[bit]: value for bit in instruction.clbits}
    elif operation.name == "if_else":
        tested, wanted = operation.condition
        read = [tested] if isinstance(tested, Clbit) else list(tested)
        holds = sum(bits.get(places[bit], 0) << at for at, bit in enumerate(read)) == int(wanted)
        block, ways = operation.params[0 if holds else 1], [(state, bits)]
        for inner in block.data if block else ():
            outer = (*instruction.qubits, *instruction.clbits)
            inside = dict(zip((*block.qubits, *block.clbits), (places[bit] for bit in outer), strict=True))
            ways = [each for way in ways for each in _step(block, inner, inner.operation, *way, inside)]
        yield from ways
    else:
        yield state if operation.name == "barrier" else state.evolve(operation, qubits), bits


def chances(text):
    circuit = qiskit_circuit(text)
    if not circuit.num_clbits or "measure" not in text:
        return np.abs(state(text)) ** 2
    table = np.zeros(2**circuit.num_clbits)
    for final, bits in histories(circuit, [(Statevector.from_int(0, 2**circuit.num_qubits), {})]):
        table[sum(value << at for at, value in bits.items())] += np.linalg.norm(final.data) ** 2
    return table


def state(text):
    circuit = qiskit_circuit(text).remove_final_measurements(inplace=False)
    final = histories(circuit, [(Statevector.from_int(0, 2**circuit.num_qubits), {})])[0][0].data
    return final / np.linalg.norm(final)


def unitary(text):
    return Operator(qiskit_circuit(text).remove_final_measurements(inplace=False)).data


class Term:
    """A number or a matrix, on which Python's operators mean what an author's do. `@` is the tensor product."""

    def __init__(self, value):
        array = np.array(value.array if isinstance(value, Term) else value, dtype=complex)
        self.array = array.reshape(()) if array.size == 1 else array.reshape(len(array), -1)

    def __complex__(self):
        return complex(self.array) + 0j

    def __float__(self):
        return round(complex(self).real, 11)

    def __int__(self):
        return round(float(self))

    def __bool__(self):
        return abs(complex(self)) > 1e-9

    def __add__(self, other):
        return Term(self.array + other.array)

    def __sub__(self, other):
        return Term(self.array - other.array)

    def __neg__(self):
        return Term(-self.array)

    def __pos__(self):
        return self

    def __mul__(self, other):
        if not (self.array.ndim and other.array.ndim):
            return Term(self.array * other.array)
        return self @ other if self.array.shape[1] == other.array.shape[1] == 1 else Term(self.array @ other.array)

    def __matmul__(self, other):
        return Term(np.kron(self.array, other.array))

    def __truediv__(self, other):
        return Term(self.array / other.array)

    def __pow__(self, other):
        return Term(
            np.linalg.matrix_power(self.array, int(other)) if self.array.ndim else complex(self) ** complex(other)
        )

    def __eq__(self, other):
        return Term(self.array.shape == other.array.shape and np.allclose(self.array, other.array, rtol=0, atol=1e-9))

    def __ne__(self, other):
        return Term(not self == other)

    def __lt__(self, other):
        return Term(float(self) < float(other))

    def __le__(self, other):
        return Term(float(self) <= float(other))

    @property
    def dagger(self):
        return Term(self.array.conj().T)


def _on(convert, function):
    return lambda *terms: Term(function(*(convert(Term(term)) for term in terms)))


def _arrays(term):
    return term.array


def _density(array):
    return DensityMatrix(array.ravel() if array.shape[1] == 1 else array)


def _listed(*items):
    return Term([np.ravel(Term(item).array) for item in items]) if len(items) > 1 else Term(items[0])


def _ket(label):
    label = re.sub(r"[ ,]", "", label)
    return Term(Statevector.from_label({"i": "r", "+i": "r", "-i": "l"}.get(label, label)).data)


def _rotation(name):
    return _on(float, lambda angle: STANDARD[name].base_class(angle).to_matrix())


GATES = {
    name: Term(STANDARD[name].to_matrix())
    for name in ["id", "x", "y", "z", "h", "s", "sdg", "t", "tdg", "cx", "cz", "swap"]
}
NAMES = {
    **{name.upper(): gate for name, gate in GATES.items()},
    **{"I": GATES["id"], "i": Term(1j), "j": Term(1j), "e": Term(math.e), "pi": Term(math.pi)},
    **{"true": Term(1), "false": Term(0)},
    **{name.upper(): _rotation(name) for name in ("rx", "ry", "rz", "p")},
    **{
        name: _on(complex, getattr(cmath, name))
        for name in ["sqrt", "exp", "cos", "sin", "tan", "acos", "asin", "atan"]
    },
    **{f"arc{name}": _on(complex, getattr(cmath, f"a{name}")) for name in ("cos", "sin", "tan")},
    **{name: _on(float, getattr(math, name)) for name in ("floor", "ceil", "log2")},
    **{name: _on(_arrays, getattr(np, name)) for name in ("abs", "conj", "transpose")},
    **{name: _on(_arrays, getattr(np.linalg, name)) for name in ("inv", "det", "norm")},
    "re": _on(_arrays, np.real),
    "im": _on(_arrays, np.imag),
    "arg": _on(complex, lambda value: np.angle(np.round(value, 14) + 0j)),
    "ln": _on(float, math.log),
    "round": _on(float, lambda value: math.floor(value + 0.5)),
    "min": _on(float, min),
    "max": _on(float, max),
    "mod": _on(float, lambda value, modulus: value - modulus * math.floor(round(value / modulus, 9))),
    "gcd": _on(int, math.gcd),
    "powmod": _on(int, pow),
    "order": _on(int, lambda base, modulus: len({pow(base, power, modulus) for power in range(modulus)})),
    "xor": _on(int, np.bitwise_xor),
    "bitand": _on(int, np.bitwise_and),
    "bit": _on(int, lambda value, place: value // 2**place % 2),
    "ones": _on(int, lambda value: bin(value).count("1")),
    "diag": _on(complex, lambda *entries: np.diag(entries)),
    "dag": lambda term: term.dagger,
    "tr": _on(_arrays, np.trace),
    "unit": _on(_arrays, lambda vector: vector / np.linalg.norm(vector)),
    "inner": _on(_arrays, np.vdot),
    "outer": _on(_arrays, lambda left, right: np.outer(left, right.conj())),
    "kron": _on(_arrays, lambda *factors: functools.reduce(np.kron, factors)),
    "expect": _on(_arrays, lambda observable, given: _density(given).expectation_value(Operator(observable))),
    "reduced": lambda term, kept: Term(
        partial_trace(
            _density(term.array), [at for at in range(len(term.array).bit_length() - 1) if at != int(kept)]
        ).data
    ),
    "entry": lambda term, row, column=0: Term(term.array[int(row), int(column)]),
    "eigmin": _on(_arrays, lambda array: min(np.linalg.eigvals(array).real)),
    "eigmax": _on(_arrays, lambda array: max(np.linalg.eigvals(array).real)),
    "if": lambda condition, then, otherwise: then if condition else otherwise,
}

_LABEL = r"[01+i ,-]+"
_TOKEN = re.compile(
    rf"(?:prob|amp|binary)\(\s*[01?]+\s*\)|<{_LABEL}\|{_LABEL}>|\|{_LABEL}>|<{_LABEL}\|"
    r"|[\d.]+(?:e-?\d+)?|[^\W\d]\w*|[=!<>]=|\*\*|\S"
)
_SPELLINGS = str.maketrans(
    {"⟩": ">", "⟨": "<", "−": "-", "·": "*", "×": "*", "π": "pi", "²": "^2", "³": "^3", "≠": "!="}
)
_SIGNS = {
    "^": "**",
    "⊗": "@",
    "†": ".dagger",
    "%": "/Term(100)",
    "°": "*Term(pi/180)",
    "(": "listed(",
    "[": "listed(",
    "]": ")",
}


class Oracle:
    """Evaluates an author's expressions for one variant, by rewriting them as Python."""

    def __init__(self, question, parameters, circuit):
        self.parameters, self.circuit = parameters, circuit
        self.written = {**parameters, **question.let}

    def __call__(self, expression):
        text = re.sub(r"<<(.+?)(?::(\w+))?>>", self._filled, expression).translate(_SPELLINGS)
        text = re.sub(r"√([\d.]+|\w+)", r"sqrt(\1)", text).replace("√", "sqrt")
        code, last = "", "sign"
        for token in (part for word in _TOKEN.findall(text) for part in self._split(word)):
            kind, python = self._python(token)
            if last == "function":
                python = "("
            elif last in ("value", "closing") and kind in ("value", "function", "opening"):
                code += " *"
            code, last = f"{code} {python}", kind
        tools = {"Term": Term, "listed": _listed, "ket": _ket, "named": self._named, "by_bits": self._by_bits}
        return Term(eval(code.strip(), {"pi": math.pi, **tools}))

    def _filled(self, found):
        expression, style = found.groups()
        if expression in self.parameters and style in (None, "upper"):
            text = re.sub(r"<<(.+?)(?::(\w+))?>>", self._filled, self.parameters[expression])
            return text.upper() if style else text
        value = self(expression)
        if style and style.startswith("bits"):
            return np.binary_repr(int(value) % 2 ** int(style[4:]), int(style[4:]))
        return str(int(value)) if float(value) == int(value) else repr(complex(value).real)

    def _split(self, token):
        names = sorted(
            {*NAMES, *self.written, "state", "unitary", "chances", "and", "or", "not"}, key=len, reverse=True
        )
        return re.findall("|".join([*names, r"\d+"]), token) if token.isidentifier() else [token]

    def _python(self, token):
        if call := re.fullmatch(r"(\w+)\(\s*([01?]+)\s*\)", token):
            return "value", f"by_bits{call.groups()!r}"
        if "|" in token:
            bra, ket = (label.strip("<>") for label in token.split("|"))
            parts = [f"ket({bra!r}).dagger"] * bool(bra) + [f"ket({ket!r})"] * bool(ket)
            return "value", f"({' * '.join(parts)})"
        if token[0] in "0123456789.":
            return "value", f"Term({float(token)})"
        if token.isidentifier() and token not in ("and", "or", "not"):
            is_function = token not in self.written and callable(NAMES.get(token))
            return "function" if is_function else "value", f"named({token!r})"
        kind = "opening" if token in ("(", "[") else "closing" if token in (")", "]", "†", "%", "°") else "sign"
        return kind, _SIGNS.get(token, token)

    def _named(self, name):
        if name in self.written:
            return GATES[text] if (text := self.written[name]) in GATES and name in self.parameters else self(text)
        of_circuit = {"state": state, "unitary": unitary, "chances": chances}
        return Term(of_circuit[name](self.circuit)) if name in of_circuit else NAMES[name]

    def _by_bits(self, function, pattern):
        if function == "binary":
            return Term(int(pattern, 2))
        numbers = (chances if function == "prob" else state)(self.circuit).reshape([2] * len(pattern))
        return Term(numbers[tuple(slice(None) if bit == "?" else int(bit) for bit in pattern)].sum())
