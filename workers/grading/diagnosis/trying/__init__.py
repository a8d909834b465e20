"""Tries many edits of an answer at little cost, within a budget."""
