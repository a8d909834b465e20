"""Events, histories, decisions and progress: pure, with no input, output or clock."""
