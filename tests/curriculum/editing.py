"""Changing a course's file, as its author would."""


def edit(file, old, new):
    """Gives the line of the change."""
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1
