"""Tokens to syntax trees, and the names of the slips that prevent it."""
