"""How replies and lessons look in a terminal."""
