"""A number with its noun, to go in a gap of a sentence."""

from bot.render.kit.spans import Bold
from solvers.phrases import Phrase, plural


def points(n: int) -> Phrase:
    return plural("{n:,} point", "{n:,} points", n=n)


def points_in_brief(n: int) -> Phrase:
    """For a line of a table."""
    return plural("{points} pt", "{points} pts", points=Bold(str(n)), n=n)


def rounds(n: int) -> Phrase:
    return plural("{n:,} round", "{n:,} rounds", n=n)


def letters(n: int) -> Phrase:
    return plural("{n:,} letter", "{n:,} letters", n=n)


def tiles(n: int) -> Phrase:
    return plural("{n:,} tile", "{n:,} tiles", n=n)


def words(n: int) -> Phrase:
    return plural("{n:,} word", "{n:,} words", n=n)


def methods(n: int) -> Phrase:
    return plural("{n:,} method", "{n:,} methods", n=n)


def games(n: int) -> Phrase:
    return plural("{n:,} game", "{n:,} games", n=n)


def wins(n: int) -> Phrase:
    return plural("{n:,} win", "{n:,} wins", n=n)


def nights(n: int) -> Phrase:
    return plural("{n:,} night", "{n:,} nights", n=n)


def days(n: int) -> Phrase:
    return plural("{n:,} day", "{n:,} days", n=n)


def players(n: int) -> Phrase:
    return plural("{n:,} player", "{n:,} players", n=n)


def seconds(n: int) -> Phrase:
    return plural("{n:,} second", "{n:,} seconds", n=n)


def minutes(n: int) -> Phrase:
    return plural("{n:,} minute", "{n:,} minutes", n=n)


def duration(in_seconds: int) -> Phrase:
    return seconds(in_seconds) if in_seconds % 60 else minutes(in_seconds // 60)
