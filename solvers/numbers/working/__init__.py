"""Read a player's working as they typed it, and check it against the tiles.

The text passes through `tidy` (symbols and markup, with `other_languages`), `words` (English and remarks),
`tokens` and `phrases` (what is arithmetic and what is chatter), `steps` (the sums) and `tracing` (the tiles, with
`retelling` for a method that is told twice). `reader` runs them, more than once where the
text can be read in more than one way. `refusals` has all that they can say against it.
"""

from solvers.numbers.working.reader import MAX_LENGTH, Working, read_working

__all__ = ["MAX_LENGTH", "Working", "read_working"]
