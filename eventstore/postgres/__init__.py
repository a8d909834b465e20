"""The log on PostgreSQL, with jobs delivered by procrastinate. Any number of machines may share it."""
