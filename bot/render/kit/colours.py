"""The colours that frame cards and edge tiles: one for each kind of round, and one for all else."""

from bot.render.kit.cards import Colour

TEAL = Colour(0x2EC4B6)
AMBER = Colour(0xFFB02E)
VIOLET = Colour(0xA98BFF)
CORAL = Colour(0xFF6B6B)
