"""A tournament's draws, matches and table."""
