"""Qiskit Python to a `Program`, or to a refusal that says where and why."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from curriculum.completion import Completion
from workers import limits
from workers.program.inputs import Inputs
from workers.program.program import Program
from workers.python.api.session import Session, new_session
from workers.python.choosing import chosen_circuit
from workers.python.errors import PythonError, PythonLimitError
from workers.python.lowering import lower
from workers.python.sandbox import running
from workers.python.sandbox.host import Host
from workers.python.sandbox.rewriting import rewrite
from workers.python.source import Source
from workers.qasm.errors import refusal

_LISTED_LINES = 12
# Each returns a new circuit, which beginners take for a change to the old one.
_RETURN_A_CIRCUIT = ("compose", "tensor", "inverse", "assign_parameters", "bind_parameters", "reverse_bits", "repeat")


def load(
    text: str,
    max_qubits: int = limits.SIMULATED_QUBITS,
    inputs: Inputs | None = None,
    *,
    allow_missing_inputs: bool = False,
    given_lines: int = 0,
) -> Program:
    """Raises `Refusal` and nothing else. The first `given_lines` are a starter's, and are not counted."""
    source = Source(text[: limits.SOURCE_BYTES + 1], given_lines)
    try:
        if len(text) > limits.SOURCE_BYTES or len(text.encode(errors="replace")) > limits.SOURCE_BYTES:
            raise PythonLimitError("qasm-source-too-long", limit=limits.SOURCE_BYTES // 1024)
        tree = source.parse()
        loops = tuple(source.span(node) for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
        with new_session() as session:
            rewritten = rewrite(tree, source)
            running.run(rewritten, Host(rewritten, source, session))
            if session.unfinished:
                raise session.unfinished[0]
            circuit = chosen_circuit(session, tree, source)
            program = lower(circuit, max_qubits, inputs or {}, allow_missing_inputs)
        warnings = [*source.warnings, *session.warnings.values(), *_lost_results(tree, source), *_passed_over(session)]
        notices = sorted((each.notice() for each in warnings), key=lambda notice: notice.line)
        return replace(program, warnings=tuple(notices[: 2 * _LISTED_LINES]), loops=loops)
    except RecursionError:
        error: PythonError = PythonLimitError("qasm-too-deep", limit=limits.NESTING)
    except PythonError as found:
        error = found
    error.site = error.site or source.line_site(1)
    raise refusal([error.notice()], excess=isinstance(error, PythonLimitError))


def load_completed(completion: Completion, max_qubits: int, inputs: Inputs | None = None) -> Program:
    """Lines count in what was typed."""
    return load(completion.circuit, max_qubits, inputs, given_lines=completion.head.count("\n"))


def _lost_results(tree: ast.Module, source: Source) -> Iterator[PythonError]:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)) as call):
                if method in _RETURN_A_CIRCUIT and all(each.arg != "inplace" for each in call.keywords):
                    site = source.site(call)
                    yield PythonError("python-result-lost", site, name=method, suggestion=f"{name} = {site.text}")
            case ast.Expr(value=ast.Attribute(attr="measure_all" | "measure" | "h" | "x") as method):
                site = source.site(method)
                yield PythonError("python-not-called", site, name=site.text)


def _passed_over(session: Session) -> Iterator[PythonError]:
    if lines := sorted(session.passed_over):
        listed = ", ".join([*map(str, lines[:_LISTED_LINES]), *["…"] * (len(lines) > _LISTED_LINES)])
        yield PythonError("python-passed-over", session.passed_over[lines[0]], count=len(lines), lines=listed)
