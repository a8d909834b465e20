"""Where circuits can run, and asking for a real device."""
