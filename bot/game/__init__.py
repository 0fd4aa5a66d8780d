"""The rules of play. Pure: no I/O, no clock, and no randomness that is not seeded."""
