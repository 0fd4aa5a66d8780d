"""What officials do to a server as a whole."""
