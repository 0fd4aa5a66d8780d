"""The maximum: the most that any answer could score in a game. Dictionary Corner may have less.

A share of it counts what answers were worth, and not their points, so it owes nothing to an opponent or a bonus.
"""

from collections.abc import Mapping

from bot.game.kinds import rules_of
from bot.game.rounds import Mark, Round
from bot.game.scores.marks import deciding_rulings, marks, remembered, remembered_so_far
from bot.game.scores.standings import player_totals, team_totals
from bot.game.state import Game


def maximum(game: Game, round_: Round) -> int:
    if round_.contenders:  # a tie-break earns no points
        return 0
    return remembered(round_, "maximum", game.rulings, lambda: _maximum(game, round_))


def is_the_maximum(mark: Mark | None, most: int) -> bool:
    return mark is not None and 0 < most <= mark.worth


def game_maximum(game: Game) -> int:
    return sum(maximum(game, round_) for round_ in game.closed_rounds)


def players_worth(game: Game) -> Mapping[int, int]:
    """What each player's answers were worth in all. It is never more than the game's maximum."""
    return remembered_so_far(game, "worth", lambda: player_totals(game, lambda mark: mark.worth))


def teams_worth(game: Game) -> Mapping[int, int]:
    return team_totals(game, lambda mark: mark.worth)


def _maximum(game: Game, round_: Round) -> int:
    """A host raises it by allowing a word that was given, and may lower it by rejecting one."""
    rejected = {}
    for player, ruling in deciding_rulings(game, round_).items():
        answer = round_.answers[player]
        if not ruling.allow and not answer.fault:
            rejected[id(ruling)] = answer.value  # once for each word, though an erased player's has lost its letters
    best_given = next((mark.worth for mark in marks(game, round_).values()), 0)
    return max(rules_of(round_.board).maximum(round_.board, round_.corner, list(rejected.values())), best_given)
