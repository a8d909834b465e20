"""The counts that a caller sends: how they are read, and whether they fit the circuit."""
