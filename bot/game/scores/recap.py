"""A game as it is retold."""

from collections import Counter

from bot.game.modes.channel import mode_of
from bot.game.rounds import Bout
from bot.game.scores.marks import marks
from bot.game.scores.maximum import is_the_maximum, maximum
from bot.game.scores.standings import player_standings
from bot.game.state import Game


def bouts(game: Game) -> list[Bout]:
    own = mode_of(game).bouts(game)
    return [Bout(game.closed_rounds, [standing.side for standing in player_standings(game)])] if own is None else own


def maximums(game: Game) -> Counter[int]:
    """How many each player found."""
    found: Counter[int] = Counter()
    for round_ in game.closed_rounds:
        most = maximum(game, round_)
        found.update(player for player, mark in marks(game, round_).items() if is_the_maximum(mark, most))
    return found
