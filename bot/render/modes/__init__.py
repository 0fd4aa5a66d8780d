"""The messages of each mode. Its rules are in `game/modes`."""
