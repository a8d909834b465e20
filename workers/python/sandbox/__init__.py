"""Runs a learner's Python in Monty, never in this interpreter."""
