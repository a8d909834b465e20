"""Syntax trees to the operations of a `Program`."""
