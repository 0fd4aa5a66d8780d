"""Playing in a league, moving it on from week to week, and mending it."""
