"""What a learner or a teacher does. Each use case takes the services and a `Caller`."""
