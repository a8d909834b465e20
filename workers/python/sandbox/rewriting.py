"""Rewrites a learner's syntax tree as text that the sandbox runs on top of `prelude.monty`.

Monty's objects cannot catch an attribute or a truth test, so these become calls, which also carry the number of
their place in the source. Each statement gets a handler: one that needs a value which is only known by running
the circuit is passed over, provided that it could not change a circuit.
"""

import ast
import re
from copy import copy
from dataclasses import dataclass, field

from workers.python.api import modules
from workers.python.api.signatures import GATE_METHODS
from workers.python.errors import PythonError
from workers.python.sandbox.effects import Analysis, Effects, declared_outside, parameters
from workers.python.source import Source

Node = ast.stmt | ast.expr

_OPERATORS = {
    ast.Add: ("add", "+"),
    ast.Sub: ("sub", "-"),
    ast.Mult: ("mul", "*"),
    ast.Div: ("truediv", "/"),
    ast.FloorDiv: ("floordiv", "//"),
    ast.Mod: ("mod", "%"),
    ast.Pow: ("pow", "**"),
    ast.MatMult: ("matmul", "@"),
    ast.BitAnd: ("and", "&"),
    ast.BitXor: ("xor", "^"),
    ast.Eq: ("eq", "=="),
}
_OPERATOR = """def _qt_{name}(left, right):
 if _qt_isinstance(left, {asked}): return _qt_ask("{name}", left, right)
 if _qt_isinstance(right, _qt_Object): return _qt_ask("{reflected}", right, left)
 return left {sign} right"""
_UNSUPPORTED = {ast.Yield: "yield", ast.YieldFrom: "yield", ast.Await: "await", ast.AsyncFunctionDef: "async"}
_UNSUPPORTED |= {ast.AsyncFor: "async", ast.AsyncWith: "async", ast.TryStar: "except*"}
# The prelude has its own of these, which know our objects.
_BUILTINS = ("len", "isinstance", "getattr", "bool", "any", "all", "abs", "sum", "map")
_ITERATING = ("list", "tuple", "set", "enumerate", "zip", "reversed", "sorted", "min", "max")
# These would take one of our objects for a plain one, and answer wrongly.
_INSPECTING = ("hasattr", "setattr")
# The host looks at its clock between requests, so a slow synthesis must not hide in a batch.
_QUEUED = (GATE_METHODS | {"measure"}) - {"unitary", "diagonal", "initialize", "prepare_state"}
_SIGNS_IN = re.compile(r"QiskitRuntimeService|IBMQ|IBMProvider|(?:save|enable)_account")


@dataclass
class Rewritten:
    code: str = ""
    places: list[Node] = field(default_factory=list)
    effects: dict[int, Effects] = field(default_factory=dict)  # Of the statements, by place.
    strings: list[str] = field(default_factory=list)
    constants: list[object] = field(default_factory=list)
    methods: set[str] = field(default_factory=set)
    queued: set[int] = field(default_factory=set)  # Gates whose result is not used: they need no answer.
    names: set[str] = field(default_factory=set)  # Those that the source binds.
    catches: bool = False

    def statement_at(self, line: int) -> Node | None:
        """For a line of `code`: the outermost loop around it, else its statement."""
        try:
            tree = ast.parse(self.code)
        except (SyntaxError, RecursionError, MemoryError):
            return None  # The handlers have made it too deep for this parser.
        around = [
            self.places[int(match[1])]
            for node in ast.walk(tree)
            if isinstance(node, ast.Try) and node.lineno <= line <= (node.end_lineno or 0) and node.handlers
            if (match := re.match(r"_qt_unknown = _qt_failed\(_qt_error, (\d+)", ast.unparse(node.handlers[0].body[0])))
        ]
        loops = [node for kind in (ast.While, ast.For) for node in around if isinstance(node, kind)]
        return loops[0] if loops else around[-1] if around else None


def rewrite(tree: ast.Module, source: Source) -> Rewritten:
    return _Rewriter(tree, source).rewritten()


class _Rewriter:
    """Builds a new tree: the learner's own stays as it is, to quote from."""

    def __init__(self, tree: ast.Module, source: Source) -> None:
        self._tree, self._source, self._analysis = tree, source, Analysis(tree)
        self._result = Rewritten()
        self._read: set[str] = set()
        self._operators: set[str] = set()  # The definitions of those in use.
        self._local: set[str] | None = None  # Within a function, the names that it may assign.
        words = set()
        for node in ast.walk(tree):
            match node:
                case ast.Name(ctx=ast.Load()):
                    self._read.add(node.id)
                case ast.Name(id=name) | ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                    self._result.names.add(name)
                case ast.Attribute(attr=name) | ast.alias(name=name):
                    words.add(name)
        self._signs_in = any(map(_SIGNS_IN.fullmatch, words | self._read))

    def rewritten(self) -> Rewritten:
        given = ((name, modules.predefined(name, self._signs_in)) for name in sorted(self._read))
        opening = [self._bind(name, value) for name, value in given if value is not None]
        opening += ["import math"] if "math" in self._read else []
        match self._tree.body:
            # The inside of a function is sometimes pasted alone.
            case [*statements, ast.Expr(value=ast.Name(id=shown)) | ast.Return(value=ast.Name(id=shown)) as last]:
                body = self._block([*statements, ast.copy_location(ast.Expr(ast.Name(shown)), last)])
            case statements:
                body, shown = self._block(statements), "None"
        self._result.code = "\n".join([*sorted(self._operators), *opening, *body, f"_qt_ask('finish', {shown})"])
        return self._result

    def _place(self, node: Node) -> int:
        self._result.places.append(node)
        return len(self._result.places) - 1

    def _string(self, text: str) -> int:
        """Strings go by number, as an f-string has no room for more quotes."""
        self._result.strings.append(text)
        return len(self._result.strings) - 1

    def _bind(self, name: str, value: object) -> str:
        self._result.constants.append(value)
        return f"{name} = _qt_constants[{len(self._result.constants) - 1}]"

    def _unsupported(self, node: Node, name: str) -> PythonError:
        return PythonError("python-unsupported", self._source.site(node), name=name)

    def _block(self, statements: list[ast.stmt]) -> list[str]:
        return [line for statement in statements for line in self._guarded(statement)] or ["pass"]

    def _guarded(self, node: ast.stmt) -> list[str]:
        lines = self._statement(node)
        if isinstance(node, ast.Import | ast.ImportFrom | ast.Global | ast.Nonlocal | ast.Pass):
            return lines
        return self._handled(node, lines, self._analysis.of([node]))

    def _handled(self, node: ast.stmt, lines: list[str], effects: Effects, then: str = "pass") -> list[str]:
        place = self._place(node)
        self._result.effects[place] = effects
        names = sorted((effects.assigned | effects.changed) - {""})
        readers = ", ".join(f"lambda: {name}" for name in sorted({*names, *effects.suspect} - {""}))
        attributes = sorted(effects.attributes)
        handler = [f"_qt_unknown = _qt_failed(_qt_error, {place}, [{readers}], {attributes})"]
        for name in names:
            spoiled = f"_qt_spoil({name}, _qt_unknown, {attributes})" if name not in effects.assigned else "_qt_unknown"
            line = f"{name} = {spoiled}" if self._local is None or name in self._local else spoiled
            handler += [line] if name in effects.assigned else ["try:", f" {line}", "except NameError: pass"]
        return ["try:", *_indented(lines), "except Exception as _qt_error:", *_indented([*handler, then])]

    def _statement(self, node: ast.stmt) -> list[str]:
        match node:
            case ast.Import() | ast.ImportFrom():
                return self._import(node)
            case ast.FunctionDef():
                return self._function(node)
            case ast.ClassDef():
                return self._class(node)
            case ast.If() | ast.While():
                head = f"{'if' if isinstance(node, ast.If) else 'while'} _qt_truth({self._text(node.test)})"
                return self._clause(head, node.body) + self._clause("else", node.orelse)
            case ast.For():
                head = f"for {self._text(node.target)} in _qt_ordered({self._text(node.iter)})"
                return self._clause(head, node.body) + self._clause("else", node.orelse)
            case ast.With():
                return self._clause(f"with {', '.join(map(self._text, node.items))}", node.body)
            case ast.Try():
                return self._try(node)
            case ast.Match():
                heads = (ast.unparse(each.pattern) + self._guard(each.guard) for each in node.cases)
                cases = (self._clause(f"case {head}", each.body) for head, each in zip(heads, node.cases, strict=True))
                return [f"match _qt_certain({self._text(node.subject)}):", *_indented(sum(cases, []))]  # noqa: RUF017
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
                return [self._assignment(node, target, self._text(value))]
            case ast.AugAssign():
                return self._in_place(node)
            case ast.Delete() if not all(isinstance(target, ast.Name) for target in node.targets):
                raise self._unsupported(node, "del")
            case ast.Delete() | ast.AnnAssign():
                return ["pass"]
            case ast.Expr(value=ast.Call(func=ast.Attribute(attr=name))) if name in _QUEUED:
                self._result.queued.add(len(self._result.places))
            case ast.Expr(value=ast.GeneratorExp() | ast.Call(func=ast.Name(id="map"))):
                # Monty would run it at once, and add gates that Python does not.
                raise PythonError("python-lazy", self._source.site(node))
            case ast.Return() if self._local is None:
                raise PythonError("python-return", self._source.site(node))
            case ast.Assert():
                return [f"assert _qt_truth({self._text(node.test)})"]
        return [self._text(node)]

    def _guard(self, test: ast.expr | None) -> str:
        return f" if _qt_truth({self._text(test)})" if test else ""

    def _clause(self, head: str, body: list[ast.stmt]) -> list[str]:
        return [f"{head}:", *_indented(self._block(body))] if body else []

    def _assignment(self, node: ast.stmt, target: ast.expr, value: str) -> str:
        if isinstance(target, ast.Attribute):
            return (
                f"_qt_assign({self._place(node)}, ({value}), {self._text(target.value)}, {self._string(target.attr)})"
            )
        if isinstance(target, ast.Name):
            return f"{target.id} = _qt_named(({value}), {self._string(target.id)})"
        if isinstance(target, ast.Subscript):
            return f"_qt_store(({value}), {self._text(target.value)}, {self._text(target.slice)})"
        return f"{self._text(target)} = _qt_ordered(({value}))"

    def _in_place(self, node: ast.AugAssign) -> list[str]:
        """Monty has no `__iadd__`, yet `qc += other` must change the circuit that others hold too."""
        loaded = copy(node.target)
        loaded.ctx = ast.Load()
        read = self._text(loaded)
        value, (name, _) = self._text(node.value), _OPERATORS.get(type(node.op), ("", ""))
        plain = "_qt_left = _qt_left @ _qt_right" if name == "matmul" else ast.unparse(_augmented(node.op))
        return [
            f"_qt_left, _qt_right = {read}, ({value})",
            f"if _qt_isinstance(_qt_left, _qt_Object): _qt_left = _qt_ask('i{name}', _qt_left, _qt_right)",
            "elif _qt_isinstance(_qt_right, _qt_Object) and not _qt_isinstance(_qt_left, _qt_list):",
            f" _qt_left = _qt_ask('r{name}', _qt_right, _qt_left)",
            f"else: {plain}",
            self._assignment(node, node.target, "_qt_left"),
        ]

    def _try(self, node: ast.Try) -> list[str]:
        self._result.catches = True
        lines = self._clause("try", node.body)
        for handler in node.handlers:
            head = f"except {self._text(handler.type)}" if handler.type else "except"
            lines += self._clause(f"{head} as {handler.name}" if handler.name else head, handler.body)
        return lines + self._clause("else", node.orelse) + self._clause("finally", node.finalbody)

    def _function(self, node: ast.FunctionDef) -> list[str]:
        """From the first statement that may return, and after which no gate comes, the rest can be passed over."""
        head = [f"@{self._text(each)}" for each in node.decorator_list]
        head.append(f"def {node.name}({self._text(node.args)}):")
        outer, self._local = self._local, self._analysis.of(node.body).assigned | parameters(node)
        effects = [self._analysis.of([statement]) for statement in node.body]
        last_gate = max((index for index, each in enumerate(effects) if each.gated), default=-1)
        start = next((index for index, each in enumerate(effects) if each.jumps and index > last_gate), None)
        lines = self._block(node.body[:start])
        if start is not None:
            rest = self._analysis.of(node.body[start:])
            rest.jumps, rest.assigned = False, rest.assigned & declared_outside(node)
            lines += self._handled(node.body[start], self._block(node.body[start:]), rest, "return _qt_unknown")
        self._local = outer
        return head + _indented(lines)

    def _class(self, node: ast.ClassDef) -> list[str]:
        if node.bases and ast.unparse(node.bases[0]) != "object":
            raise self._unsupported(node, f"class {node.name}({ast.unparse(node.bases[0])})")
        lines = []
        for each in node.body:
            if isinstance(each, ast.FunctionDef) and each.decorator_list:
                raise self._unsupported(each.decorator_list[0], f"@{ast.unparse(each.decorator_list[0])}")
            lines += self._function(each) if isinstance(each, ast.FunctionDef) else [self._text(each)]
        return [*(f"@{self._text(each)}" for each in node.decorator_list), f"class {node.name}:", *_indented(lines)]

    def _import(self, node: ast.Import | ast.ImportFrom) -> list[str]:
        origin = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else None
        lines = []
        for alias in node.names:
            path = origin or alias.name
            if path in modules.IN_SANDBOX:
                lines.append(f"{f'from {origin} ' if origin else ''}import {ast.unparse(alias)}")
                continue
            if not modules.is_allowed(path):
                raise PythonError("python-import", self._source.site(node), name=path)
            if origin is None:
                path = path if alias.asname else path.partition(".")[0]
                lines.append(self._bind(alias.asname or path, modules.Module(path, self._signs_in)))
            elif alias.name == "*":
                found = modules.starred(origin, self._read)
                lines += [self._bind(name, value) for name, value in found.items()]
            else:
                value = modules.Module(origin, self._signs_in).member(alias.name)
                lines.append(self._bind(alias.asname or alias.name, value))
        return lines or ["pass"]

    def _text(self, node: ast.AST) -> str:
        return ast.unparse(self._copy(node))

    def _copy(self, node: ast.AST) -> ast.AST:
        if type(node) in _UNSUPPORTED:
            assert isinstance(node, Node)
            raise self._unsupported(node, _UNSUPPORTED[type(node)])
        match node:
            case ast.Constant() | ast.Name():
                return node
            case ast.arg():
                return ast.arg(node.arg)
            case ast.Call():
                return self._call(node)
            case ast.Attribute(ctx=ast.Load()):
                return _helper("get", self._place(node), self._copy(node.value), self._string(node.attr))
        made = type(node)(**{name: self._field(value) for name, value in ast.iter_fields(node)})
        match made:
            case ast.BinOp(op=sign, left=left, right=right) if type(sign) in _OPERATORS:
                return self._operator(sign, left, right)
            case ast.Compare(ops=[ast.Eq() | ast.NotEq() as test], left=left, comparators=[right]):
                equal = self._operator(ast.Eq(), left, right)
                return equal if isinstance(test, ast.Eq) else ast.UnaryOp(ast.Not(), equal)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[right]):
                made.comparators = [_helper("container", right)]
            case ast.UnaryOp(op=ast.USub(), operand=operand) if not isinstance(operand, ast.Constant):
                return _helper("negative", operand)
            case ast.Subscript(ctx=ast.Load()):
                return _helper("item", made.value, made.slice)
            case ast.Slice():
                return _helper("slice", *(each or ast.Constant(None) for each in (made.lower, made.upper, made.step)))
            case ast.Starred(ctx=ast.Load()):
                made.value = _helper("ordered", made.value)
            case ast.Attribute():
                made.value = _helper("plain", made.value)
            case ast.BoolOp():
                made.values[:-1] = [_helper("truth", value) for value in made.values[:-1]]
            case ast.UnaryOp(op=ast.Not()):
                made.operand = _helper("truth", made.operand)
            case ast.IfExp():
                made.test = _helper("truth", made.test)
            case ast.comprehension():
                made.iter, made.ifs = _helper("ordered", made.iter), [_helper("truth", test) for test in made.ifs]
            case ast.Compare(ops=[ast.Is() | ast.IsNot()]):
                made.left = _helper("certain", made.left)
        return ast.copy_location(made, node)

    def _operator(self, operator: ast.AST, left: ast.expr, right: ast.expr) -> ast.Call:
        name, sign = _OPERATORS[type(operator)]
        reflected = name if name == "eq" else f"r{name}"
        # `[1, -1] / np.sqrt(2)` is an array, thanks to NumPy's own numbers; here they are plain ones.
        asked = "(_qt_Object, _qt_list)" if name == "truediv" else "_qt_Object"
        self._operators.add(_OPERATOR.format(name=name, sign=sign, reflected=reflected, asked=asked))
        return _helper(name, left, right)

    def _field(self, value: object) -> object:
        if isinstance(value, list):
            return [self._field(each) for each in value]
        return self._copy(value) if isinstance(value, ast.AST) else value

    def _call(self, node: ast.Call) -> ast.Call:
        place, called = self._place(node), node.func
        builtin = called.id if isinstance(called, ast.Name) and called.id not in self._result.names else ""
        function: ast.expr
        if isinstance(called, ast.Attribute):
            if called.attr.startswith("__"):
                raise self._unsupported(node, called.attr)
            self._result.methods.add(called.attr)
            function = ast.Attribute(_helper("at", place, self._copy(called.value)), called.attr)
        elif builtin in _BUILTINS:
            function = ast.Name(f"_qt_own_{builtin}")
        else:
            function = _helper("at", place, self._copy(called))
        args = [self._copy(each) for each in node.args]
        if builtin in _ITERATING and (len(args) == 1 or builtin in ("zip", "enumerate")):
            args = [each if isinstance(each, ast.Starred) else _helper("ordered", each) for each in args]
        elif builtin in _INSPECTING and args:
            args[0] = _helper("plain", args[0])
        return ast.Call(function, args, [self._copy(each) for each in node.keywords])  # type: ignore[arg-type, misc]


def _helper(name: str, *args: ast.AST | int) -> ast.Call:
    nodes = [ast.Constant(each) if isinstance(each, int) else each for each in args]
    return ast.Call(ast.Name(f"_qt_{name}"), nodes, [])  # type: ignore[arg-type]


def _augmented(operator: ast.operator) -> ast.AugAssign:
    return ast.AugAssign(ast.Name("_qt_left"), operator, ast.Name("_qt_right"))


def _indented(lines: list[str]) -> list[str]:
    return [f" {line}" for line in lines]
