"""Who plays whom. A league's members have seats, numbered from 0, and a division is a run of those.

Fixtures are not stored, so a change here would change the leagues that are being played.
"""

import math
from typing import NamedTuple

MOST_IN_A_DIVISION = 8


class Fixture(NamedTuple):
    week: int
    seats: tuple[int, int]  # the lower first

    def rival_of(self, seat: int) -> int:
        return sum(self.seats) - seat


def divisions_of(members: int) -> list[range]:
    """As few as will hold them, and as even as can be. The larger come first."""
    count = math.ceil(members / MOST_IN_A_DIVISION)
    starts = [number * (members // count) + min(number, members % count) for number in range(count)]
    return list(map(range, starts, [*starts[1:], members]))


def weeks_for(division: range) -> int:
    """With an odd number, each rests once."""
    return len(division) if len(division) % 2 else len(division) - 1


def fixtures_of(division: range, week: int) -> list[Fixture]:
    """All against all, with the first two seats meeting in the last week."""
    weeks = weeks_for(division)
    if not 1 <= week <= weeks:
        return []
    pairs = []
    for one in range(weeks):
        other = (week + 1 - one) % weeks
        if other == one:  # they play the last seat, or if the number is odd, rest
            other = weeks
        if one < other < len(division):
            pairs.append(Fixture(week, (division[one], division[other])))
    return pairs
