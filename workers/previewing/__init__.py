"""What the page draws from: a circuit's operations, and its state after each step."""
