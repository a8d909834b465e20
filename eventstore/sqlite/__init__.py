"""The log and the queue on one SQLite file, which several processes may share."""
