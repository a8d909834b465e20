"""Questions and memory: asking, answering, skills, and looking back."""
