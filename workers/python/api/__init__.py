"""What a learner's Python can call. These objects stay on our side: the sandbox only holds their numbers."""
