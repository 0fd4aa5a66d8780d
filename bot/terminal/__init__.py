"""The terminal face: the same game, on the same services, with no token."""
