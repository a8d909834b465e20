"""What each kind of statement and expression does to a lowering."""
