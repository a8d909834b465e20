"""Classical values, their operators, and where they are kept."""
