"""The exact walk over a `Program`."""
