"""Names the mistake in a wrong answer."""
