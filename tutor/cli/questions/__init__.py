"""Questions, skills and past answers in a terminal."""
