"""The solver commands, and their lock."""
