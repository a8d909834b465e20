"""The text as it was sent, cleaned and cut into tokens."""
