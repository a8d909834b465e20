"""Many learners on one server: accounts, classes, assignments and grades."""
