"""What a child process can be asked to do. Plain data in, plain data out."""
