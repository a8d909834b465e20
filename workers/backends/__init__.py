"""Where circuits run: the ideal simulator, a noisy one, and IBM."""
