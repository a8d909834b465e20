"""`Program` and its plan: what every reader makes and every engine takes."""
