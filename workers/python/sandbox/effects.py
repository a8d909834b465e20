"""What a statement could change, read from its text: this decides whether it may be passed over."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from workers.python.api.signatures import GATE_METHODS
from workers.qasm.text.tokens import words

# Lists, dicts, states and circuits share some of these names: the value at hand tells which it is.
_CHANGING = words("append extend insert pop remove clear sort reverse update add setdefault discard popitem fill")
_CHANGING_A_CIRCUIT = words("compose tensor measure reset assign_parameters remove_final_measurements")


@dataclass
class Effects:
    assigned: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)  # Variables whose value may change in place.
    suspect: set[str] = field(default_factory=set)  # Those that may change only if they are circuits.
    gated: set[str] = field(default_factory=set)  # Variables that get a gate; "" for any other expression.
    attributes: set[str] = field(default_factory=set)  # Those that lead from a variable to what may change.
    builds: bool = False  # It may make a circuit of its own.
    jumps: bool = False  # It may leave the loop or the function around it.


class Analysis:
    def __init__(self, tree: ast.Module) -> None:
        self._functions: dict[str, list[ast.FunctionDef | ast.Lambda]] = {}
        self._of_function: dict[str, Effects] = {}
        self._variables: set[str] = set()
        for node in ast.walk(tree):
            match node:
                case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                    self._variables.add(name)
                case ast.FunctionDef():
                    self._functions.setdefault(node.name, []).append(node)
                case ast.ClassDef():
                    self._functions[node.name] = [each for each in node.body if isinstance(each, ast.FunctionDef)]
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                    self._functions.setdefault(name, []).append(function)

    def of(self, nodes: Sequence[ast.AST]) -> Effects:
        effects = Effects()
        for node in nodes:
            self._gather(node, effects, in_loop=False)
        if effects.suspect & effects.assigned:
            # As in `for each in [qc]: each.reset(0)`, where the circuit goes by another name.
            effects.suspect |= {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}
        return effects

    def _gather(self, node: ast.AST, effects: Effects, in_loop: bool) -> None:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                effects.assigned.add(node.name)
                return
            case ast.comprehension():
                for child in (node.iter, *node.ifs):
                    self._gather(child, effects, in_loop)
                return
            case ast.Name(ctx=ast.Store()):
                effects.assigned.add(node.id)
            case ast.Name(id="QuantumCircuit"):
                effects.builds = True
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in self._functions:
                inner = self._function(name)
                effects.changed |= inner.changed - {""}
                effects.suspect |= inner.suspect - {""}
                effects.gated |= inner.gated
                effects.attributes |= inner.attributes
                effects.builds |= inner.builds
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                effects.changed.add(_root(node))
                effects.attributes |= _attributes(node)
            case ast.AugAssign():
                effects.changed.add(_root(node.target))
            case ast.Call():
                self._call(node, effects)
            case ast.Return():
                effects.jumps = True
            case ast.Break() | ast.Continue():
                effects.jumps |= not in_loop
        for each in ast.iter_child_nodes(node):
            is_body = isinstance(node, ast.For | ast.While) and each not in node.orelse
            self._gather(each, effects, in_loop or is_body)

    def _call(self, call: ast.Call, effects: Effects) -> None:
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        given = set(map(_root, [call.func, *call.args, *(each.value for each in call.keywords)]))
        if name in self._functions:
            effects.attributes |= _attributes(call) if isinstance(call.func, ast.Name) else set()
            effects.changed |= given if "" in self._function(name).changed else set()
            effects.suspect |= given if "" in self._function(name).suspect else set()
        # As in `oracles[k](qc)`: which function a variable holds is not in the text.
        is_held = isinstance(call.func, ast.Name) and name in self._variables and name not in self._functions
        if name == "getattr" or is_held or not isinstance(call.func, ast.Name | ast.Attribute):
            effects.gated.add("")
        elif isinstance(call.func, ast.Attribute):
            receiver = _root(call.func)
            if name in GATE_METHODS or (name in _CHANGING | _CHANGING_A_CIRCUIT and receiver in self._functions):
                effects.gated.add(receiver)
            elif name in _CHANGING | _CHANGING_A_CIRCUIT:
                effects.suspect.add(receiver)
                effects.attributes |= _attributes(call.func.value)
                effects.changed |= {receiver} if name in _CHANGING else set()

    def _function(self, name: str) -> Effects:
        """As its caller sees it. "" among the changed or suspect stands for its arguments."""
        if name not in self._of_function:
            seen = self._of_function[name] = Effects()
            for function in self._functions[name]:
                body: list[ast.AST] = [function.body] if isinstance(function, ast.Lambda) else [*function.body]
                inner, own, shared = self.of(body), _made_in(function), declared_outside(function)
                local = (inner.assigned - shared) | parameters(function)
                seen.changed |= {"" if each in local else each for each in inner.changed - own}
                seen.suspect |= {"" if each in local else each for each in inner.suspect - own}
                seen.changed |= inner.assigned & shared
                seen.gated |= {""} if inner.gated - (own - shared) else set()
                seen.attributes |= inner.attributes
                seen.builds |= inner.builds or bool(inner.gated)
        return self._of_function[name]


def parameters(function: ast.FunctionDef | ast.Lambda) -> set[str]:
    return {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}


def declared_outside(function: ast.AST) -> set[str]:
    return {name for node in ast.walk(function) if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}


def _made_in(function: ast.FunctionDef | ast.Lambda) -> set[str]:
    """The variables that the function gives a value of its own making."""
    return {
        target.id
        for node in ast.walk(function)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call | ast.List | ast.Dict | ast.Constant)
        for target in node.targets
        if isinstance(target, ast.Name)
    } - parameters(function)


def _attributes(node: ast.expr) -> set[str]:
    return {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
