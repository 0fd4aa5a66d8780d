"""The word that a player nearly had."""

from collections import Counter

from bot.game.rounds import Round
from solvers.letters.lexicon import Lexicon
from solvers.letters.search import solve_letters


def nearest_longer_word(round_: Round, word: str, lexicon: Lexicon) -> str:
    """A longer word that keeps the most of theirs, adds the least, and is familiar; blank if there is none.

    With no word to build on, it is the most familiar of the longest.
    """
    words = solve_letters(round_.board.letters, lexicon).words
    longer = [other for other in words if len(other) > len(word) and round_.corner.rulings.get(other, True)]

    def distance(other: str) -> tuple[int, int, int]:
        return (Counter(word) - Counter(other)).total(), len(other) if word else -len(other), lexicon.level(other) or 0

    return min(longer, key=distance, default="")
