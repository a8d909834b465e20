"""What `course check` finds without running a circuit. None of it keeps a course from loading."""
