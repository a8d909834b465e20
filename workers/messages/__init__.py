"""What crosses to a child process and back. The server imports this, so nothing here imports a heavy library."""
