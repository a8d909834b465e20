"""Where histories, courses and progress files are kept."""
