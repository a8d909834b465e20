"""Declaring names, finding gates by name, and saying why a name is not found."""

from openqasm3 import ast

from workers.qasm.classical import functions
from workers.qasm.classical.symbols import DefinedGate, Qubits, Scope, Subroutine, Symbol
from workers.qasm.errors import QasmError, extent, nearest
from workers.qasm.lowering.context import Context
from workers.qasm.signatures import ACCEPTED, INCLUDES, QELIB1, QISKIT_QELIB1, STANDARD_INCLUDE, STDGATES, Signature
from workers.qasm.text.tokens import KEYWORDS, Token

# Names from textbooks and from Qiskit's Python methods, which no spelling distance would match.
_SYNONYMS = {
    **{"hadamard": "h", "not": "x", "non": "x", "paulix": "x", "pauliy": "y", "pauliz": "z", "identity": "id"},
    **{"toffoli": "ccx", "fredkin": "cswap", "sdag": "sdg", "tdag": "tdg", "sqrtx": "sx", "xor": "cx"},
    **{"mcx": "ctrl(n) @ x", "mct": "ctrl(n) @ x", "mcz": "ctrl(n) @ z", "mcp": "ctrl(n) @ p", "control": "ctrl"},
    **{"m": "measure", "mesurer": "measure", "measure_all": "c = measure q;", "quantum": "qubit", "cbit": "bit"},
}
_STATEMENT_WORDS = ("qubit", "bit", "qreg", "creg", "measure", "reset", "barrier", "gate", "gphase", "include")
# Letters of other alphabets that look like a gate's or a register's.
_HOMOGLYPHS = str.maketrans("аеорсухһѕіԛχρυν", "aeopcyxhsiqxpuv")


def declare(context: Context, name: ast.Identifier, symbol: Symbol, scope: Scope | None = None) -> None:
    scope = scope or context.scope
    check_free(context, name, scope)
    scope.names[name.name] = symbol
    scope.declarations[name.name] = name


def check_free(context: Context, name: ast.Identifier, scope: Scope) -> None:
    word = name.name
    if word in scope.declarations:
        line = context.report.line(scope.declarations[word])
        raise QasmError("qasm-name-taken", name, name=word, line=str(line))
    if scope is not context.globals:
        return
    if word in context.gates:
        raise QasmError("qasm-name-of-gate", name, name=word, suggestion=f"my_{word}")
    if word == "pi" or (word in functions.CONSTANTS and context.dialect.version == 3):
        raise QasmError("qasm-reserved-name", name, name=word)


def check_top_level(context: Context) -> None:
    if context.scope is not context.globals:
        raise QasmError("qasm-top-level-only", code=context.site().text)


def include(context: Context, node: ast.Include) -> None:
    check_top_level(context)
    standard = STANDARD_INCLUDE[context.dialect.version]
    form, file = f'include "{standard}";', node.filename.lower().replace(" ", "")
    if file not in INCLUDES:
        raise QasmError("qasm-unknown-include", name=node.filename, suggestion=form)
    if file != standard and file in STANDARD_INCLUDE.values():
        context.report.warn(QasmError("qasm-other-include", node, name=node.filename, suggestion=form))
    elif file != node.filename.replace(" ", ""):
        context.report.warn(QasmError("qasm-letter-case", node, name=node.filename, suggestion=f'include "{file}";'))
    for word, name in context.globals.declarations.items():
        if word in INCLUDES[file]:
            raise QasmError("qasm-name-of-gate", name, name=word, suggestion=f"my_{word}")
    context.includes.append(file)
    context.gates.update(INCLUDES[file])


def lookup(context: Context, name: ast.Identifier) -> Symbol:
    word = name.name
    if (symbol := context.find(word)) is not None:
        return symbol
    if word.startswith("$"):
        return _physical(context, name)
    if word in context.globals.names:
        in_gate = isinstance(context.definitions[-1], ast.QuantumGateDefinition)
        raise QasmError("qasm-outside-gate" if in_gate else "qasm-outside-subroutine", name, name=word)
    if word.lower() in functions.CONSTANTS:
        context.report.warn(QasmError("qasm-letter-case", name, name=word, suggestion=word.lower()))
        return functions.CONSTANTS[word.lower()]
    if declaration := _declaration(context, word):
        line = context.report.line(declaration)
        later = declaration.start > context.report.tokens[extent(name)[0]].start
        raise QasmError("qasm-declared-later" if later else "qasm-out-of-scope", name, name=word, line=str(line))
    if word in context.gates:
        raise QasmError("qasm-gate-as-value", name, name=word)
    if word == "measure_all":
        raise QasmError("qasm-measure-form", name)
    visible = {known for scope in context.scope.chain() for known in scope.names}
    raise QasmError("qasm-unknown-name", name, name=word, near=_near_name(context, word, visible))


def find_gate(context: Context, name: ast.Identifier) -> Signature | DefinedGate | Subroutine:
    """A gate that is not standard is accepted where the source has none of that name."""
    word, version = name.name, context.dialect.version
    if gate := context.gates.get(word):
        return gate
    if isinstance(subroutine := context.globals.names.get(word), Subroutine):
        return subroutine
    check_defined(context, name)
    if word in ("i", "I") and (word == "i" or "i" not in context.gates):
        context.report.warn(QasmError("qasm-identity", name, name=word, suggestion="id"))
        return ACCEPTED["id"]
    if word == "Rxxyyzz_zphase":
        raise QasmError("qasm-unsupported", name, word=word)
    if word in ACCEPTED:
        return _accepted(context, name, word)
    alike = [known for known in context.gates if known.lower() == word.lower()]
    own = [known for known in alike if isinstance(context.gates[known], DefinedGate)]
    if len(own) == 1:
        context.report.warn(QasmError("qasm-letter-case", name, name=word, suggestion=own[0]))
        return context.gates[own[0]]
    if word.lower() in ACCEPTED and not own:
        gate = ACCEPTED[word.lower()]
        standard = gate.name if STDGATES.get(gate.name) == gate else word.lower()
        context.report.warn(QasmError("qasm-letter-case", name, name=word, suggestion=standard))
        return _accepted(context, name, standard)
    if context.find(word) is not None:
        raise QasmError("qasm-not-a-gate", name, name=word)
    candidates = {*INCLUDES[STANDARD_INCLUDE[version]], *context.gates, *context.globals.names, *_STATEMENT_WORDS}
    candidates -= {"CX", *(known for known in context.globals.names if known not in context.dialect.gate_names)}
    near = _SYNONYMS.get(word.lower()) or nearest(word.translate(_HOMOGLYPHS), candidates)
    raise QasmError("qasm-unknown-word" if near in KEYWORDS else "qasm-unknown-gate", name, name=word, near=near)


def example(name: str, gate: Signature | DefinedGate) -> str:
    angles = f"({', '.join(['pi/2'] * gate.num_params)})" if gate.num_params else ""
    return f"{name}{angles} {', '.join(f'q[{k}]' for k in range(gate.num_qubits))};"


def check_defined(context: Context, name: ast.Identifier) -> None:
    """For a gate or a subroutine that is not known yet."""
    if context.definitions and context.definitions[-1].name.name == name.name:
        raise QasmError("qasm-recursive-gate", name, name=name.name)
    if definition := context.dialect.gate_names.get(name.name):
        raise QasmError("qasm-declared-later", name, name=name.name, line=str(context.report.line(definition)))


def _accepted(context: Context, name: ast.Identifier, word: str) -> Signature:
    gate, version = ACCEPTED[word], context.dialect.version
    file = STANDARD_INCLUDE[version]
    if word in STDGATES if version == 3 else word in QELIB1 or word in QISKIT_QELIB1:
        if not context.includes:
            context.report.warn(QasmError("qasm-missing-include", name, suggestion=f'include "{file}";'))
    elif word != gate.name and STDGATES.get(gate.name) == gate:
        context.report.warn(QasmError("qasm-other-name", name, name=word, suggestion=gate.name))
    elif set(context.includes) <= {file}:
        context.report.warn(QasmError("qasm-non-standard-gate", name, name=word, file=file))
    return gate


def _physical(context: Context, name: ast.Identifier) -> Qubits:
    if context.definitions and isinstance(context.definitions[-1], ast.QuantumGateDefinition):
        raise QasmError("qasm-outside-gate", name, name=name.name)
    index = context.physical.get(int(name.name[1:]))
    return Qubits((), single=False) if index is None else Qubits((index,), single=True)


def _declaration(context: Context, word: str) -> Token | None:
    tokens = context.report.tokens
    declarers = {"qubit", "bit", "qreg", "creg", "int", "uint", "float", "angle", "bool", "let"}
    for index, token in enumerate(tokens):
        if token.text == word and index:
            sized = index > 3 and tokens[index - 1].kind == "]" and tokens[index - 3].kind == "["
            if tokens[index - (4 if sized else 1)].kind in declarers:
                return token
    return None


def _near_name(context: Context, word: str, visible: set[str]) -> str | None:
    register = word.rstrip("0123456789")
    if register != word and register.rstrip("_") in visible:
        return f"{register.rstrip('_')}[{word[len(register) :]}]"
    for known in sorted(visible):
        gate = word.removesuffix(known)
        if gate != word and gate in context.gates:
            return f"{gate} {known}"
    return nearest(word.translate(_HOMOGLYPHS), visible | {"pi"})
