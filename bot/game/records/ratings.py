"""Elo ratings. A game is scored as a match against each of the others, and moves a rating by the mean of those.

So a better place never gains less, a tie gains alike, and a crowd moves a rating no further than a duel does.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping

NEWCOMER = 1000.0
MOST_CHANGE = 64  # Elo's K: what a certain loser would gain by winning
SCALE = 400  # a lead of this much is odds of ten to one


def changes(before: Mapping[int, float], places: Mapping[int, int]) -> dict[int, float]:
    """What a game of two or more adds to each player's rating."""
    rivals, order = len(places) - 1, sorted(places.values())
    ratings = {player: round(before[player]) for player in places}
    expected = _expected_wins(Counter(ratings.values()))

    def wins(place: int) -> float:
        ahead, not_behind = bisect_left(order, place), bisect_right(order, place)
        return len(order) - not_behind + (not_behind - ahead - 1) / 2

    return {
        player: MOST_CHANGE * (wins(place) - expected[ratings[player]]) / rivals for player, place in places.items()
    }


def _expected_wins(players_at: Mapping[int, int]) -> dict[int, float]:
    """For each rating. A crowd has far fewer ratings than players, which keeps this quick."""
    strengths = {rating: 10 ** ((rating - NEWCOMER) / SCALE) for rating in players_at}
    field = [(strengths[rating], players) for rating, players in players_at.items()]
    against_themselves = 0.5
    return {
        rating: mine * sum([players / (mine + theirs) for theirs, players in field]) - against_themselves
        for rating, mine in strengths.items()
    }
