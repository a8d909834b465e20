"""Cells of the CSV files that teachers open in a spreadsheet."""

import re


def as_text(cell: str) -> str:
    """A spreadsheet must see neither a formula nor a number, whichever separator it splits at."""
    if cell and not any(map(str.isalpha, cell)):
        cell = f"'{cell}"
    return re.sub(r'(^|[;,])(?=[\s"]*[=+@-])', r"\1'", cell)
