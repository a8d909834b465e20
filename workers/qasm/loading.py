"""OpenQASM text to a `Program`, or to a refusal that says where and why."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from workers import limits
from workers.program.inputs import Inputs
from workers.program.program import Program
from workers.qasm.errors import LimitError, QasmError, Report, refusal
from workers.qasm.lowering.lower import lower
from workers.qasm.syntax import parsing
from workers.qasm.syntax.dialect import read_dialect
from workers.qasm.text.source import Source

# Each level of a circuit takes a dozen frames of the parser or the lowering.
_EXTRA_FRAMES = 4000


def load(
    source: str,
    max_qubits: int = limits.SIMULATED_QUBITS,
    inputs: Inputs | None = None,
    *,
    allow_missing_inputs: bool = False,
) -> Program:
    """Raises `Refusal` and nothing else: with placed errors for the circuit, or `invalid_argument` for its `inputs`.

    `max_qubits` bounds those that are declared. A program with missing inputs may be drawn, but never run.
    """
    report = Report(Source(source[: limits.SOURCE_BYTES + 1]))
    try:
        if len(source) > limits.SOURCE_BYTES or len(source.encode(errors="replace")) > limits.SOURCE_BYTES:
            raise LimitError("qasm-source-too-long", limit=limits.SOURCE_BYTES // 1024)
        with _deeper_stack():
            return lower(
                report, read_dialect(report), parsing.statements(report), max_qubits, inputs or {}, allow_missing_inputs
            )
    except QasmError as error:
        raise refusal([report.notice(error)], excess=isinstance(error, LimitError)) from None


@contextmanager
def _deeper_stack() -> Iterator[None]:
    """The limit on nesting allows more frames than Python does by default."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + _EXTRA_FRAMES)
    try:
        yield
    except RecursionError:
        # Blocks, expressions and calls may each keep within the limit, and still pile up.
        raise LimitError("qasm-too-deep", limit=limits.NESTING) from None
    finally:
        sys.setrecursionlimit(limit)
