"""`quantum-tutor learn`."""
