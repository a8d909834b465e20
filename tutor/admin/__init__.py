"""What whoever looks after the data can do: replay, reset, verify, export and import."""
