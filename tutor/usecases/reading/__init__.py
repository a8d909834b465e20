"""What a learner reads: lessons, the map of a course, reference pages and search results."""
