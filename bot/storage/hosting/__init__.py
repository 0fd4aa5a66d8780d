"""What hosts and officials can do to a game."""
