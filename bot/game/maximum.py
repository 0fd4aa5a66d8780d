"""The maximum: the most that any answer could score in a game. Dictionary Corner may have less.

A share of it counts what answers were worth, and not their points, so it owes nothing to an opponent or a bonus.
"""

from collections import Counter
from collections.abc import Mapping

from bot.game.rounds import Corner, Kind, Round
from bot.game.scoring import deciding_rulings, marks, player_totals, remembered, remembered_so_far, team_totals
from bot.game.state import Game
from solvers.letters.rack import word_points


def maximum(game: Game, round_: Round) -> int:
    if round_.contenders:  # a tie-break earns no points
        return 0
    if round_.kind is not Kind.LETTERS:
        return round_.corner.points
    return remembered(round_, "maximum", game.rulings, lambda: _letters_maximum(game, round_))


def game_maximum(game: Game) -> int:
    return sum(maximum(game, round_) for round_ in game.closed_rounds)


def players_worth(game: Game) -> Mapping[int, int]:
    """What each player's answers were worth in all. It is never more than the game's maximum."""
    return remembered_so_far(game, "worth", lambda: player_totals(game, lambda mark: mark.worth))


def teams_worth(game: Game) -> Mapping[int, int]:
    return team_totals(game, lambda mark: mark.worth)


def _letters_maximum(game: Game, round_: Round) -> int:
    """A host raises it by allowing a word that was given, and lowers it by rejecting all the longest."""
    words = _words_by_length(round_.corner)
    decided = ((ruling, round_.answers[player]) for player, ruling in deciding_rulings(game, round_).items())
    rejected = {id(ruling): answer.value for ruling, answer in decided if not ruling.allow and not answer.fault}
    words -= Counter(rejected.values())
    best_given = next((mark.worth for mark in marks(game, round_).values()), 0)
    return max(word_points("?" * max(words, default=0)), best_given)


def _words_by_length(corner: Corner) -> Counter[int]:
    if corner.lengths:
        return Counter(dict(enumerate(corner.lengths)))
    allowed = (word for word, allow in corner.rulings.items() if allow)  # stored rounds may predate `lengths`
    return Counter(len(word) for word in {*corner.words, corner.obscure, *allowed})
