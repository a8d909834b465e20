"""Real hardware, through IBM's own client."""
