"""What a learner does: events, progress, use cases, and their two faces."""
