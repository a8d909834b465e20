"""The job runner, and everything that touches a circuit."""
