"""Putting the server into chat clients, and saying what is wrong with an install."""
