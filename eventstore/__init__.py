"""The append-only log and the job table."""
