"""Pictures of a circuit and of its states."""
