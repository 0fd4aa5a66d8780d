"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce


class Rating(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def shown(self) -> int:
        """A cautious estimate, on a scale where a newcomer has 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def rate(before: Mapping[int, Rating], places: Mapping[int, int]) -> dict[int, Rating]:
    model = PlackettLuce()
    teams = [[model.rating(*before[player])] for player in places]
    after = model.rate(teams, ranks=[float(place) for place in places.values()])
    return {player: Rating(new.mu, new.sigma) for player, (new,) in zip(places, after, strict=True)}
