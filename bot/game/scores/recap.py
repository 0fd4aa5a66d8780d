"""A game as it is retold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.rounds import Round
from bot.game.scores.marks import marks
from bot.game.scores.maximum import is_the_maximum, maximum
from bot.game.scores.standings import player_standings
from bot.game.state import Game
from bot.game.tournament import matches


@dataclass(frozen=True)
class Bout:
    """A run of rounds with one running score: a whole game, or one of a tournament's matches."""

    rounds: Sequence[Round]
    players: Sequence[int]


def bouts(game: Game) -> list[Bout]:
    if not game.draws:
        return [Bout(game.closed_rounds, [standing.side for standing in player_standings(game)])]
    found: list[Bout] = []
    for number, draw in enumerate(game.draws, 1):
        if rounds := matches.rounds_of(game, number):
            found += (Bout(rounds, match) for match in dict.fromkeys(draw.matches.values()))
    return found


def maximums(game: Game) -> Counter[int]:
    """How many each player found."""
    found: Counter[int] = Counter()
    for round_ in game.closed_rounds:
        most = maximum(game, round_)
        found.update(player for player, mark in marks(game, round_).items() if is_the_maximum(mark, most))
    return found
