"""A game's own scores."""
