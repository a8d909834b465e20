"""Columns and bars in plain text."""

from collections.abc import Sequence

_BAR_WIDTH = 20


def bar(share: float) -> str:
    """Twenty characters stand for 1. What is not zero always shows."""
    whole, eighths = divmod(max(round(share * _BAR_WIDTH * 8), share > 0), 8)
    return ("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(_BAR_WIDTH, "·")


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
