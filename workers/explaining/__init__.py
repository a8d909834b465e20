"""What a circuit does, told step by step."""
