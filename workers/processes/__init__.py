"""The job runner, and the child processes that do the heavy work."""
