"""Playing a game, whatever its mode."""
