"""What only one mode needs."""
