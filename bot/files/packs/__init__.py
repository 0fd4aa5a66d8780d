"""Reading a host's quiz pack."""
