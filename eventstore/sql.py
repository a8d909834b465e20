"""Tables beside the log, for whoever keeps something that must commit with it or that may not enter it."""

from typing import Any, Protocol

Row = dict[str, Any]
Value = str | int | float | bytes | None


class Sql(Protocol):
    async def run(self, statement: str, /, **values: Value) -> list[Row]:
        """One statement, with `:name` for each value, in the SQL that SQLite and PostgreSQL both accept.

        A write locks nothing but its transaction's streams, which need not have events: name one to take turns.
        A broken constraint is a `StorageError`, so write `ON CONFLICT` and `RETURNING` where one is expected.
        """
