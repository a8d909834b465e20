"""Who is in the school, and how they prove it."""
