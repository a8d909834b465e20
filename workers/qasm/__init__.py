"""OpenQASM text to `Program`."""
