"""What is assigned, and what was done of it."""
