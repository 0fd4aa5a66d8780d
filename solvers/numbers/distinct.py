"""Every distinct method for a value, each built exactly once.

A sum is always built in one order: its added terms from the largest down, then the terms taken away
from the largest down. A product likewise. Steps in any other order are skipped, so nothing needs
comparing afterwards.
"""

from functools import cache

from solvers.numbers.part import PRODUCT, SUM, Part
from solvers.numbers.reach import SMALL_HAND, Hand, Reach

Numbers = tuple[int, ...]  # few enough that a set would cost more to make than it saves
# Some of the terms of a sum, or of the factors of a product, worked out before the rest: the total of their ups,
# the total of their downs, and what they give. That is their result, or for a lone term all that turns up in it.
Group = tuple[int, int, Numbers]
# A last step: its kind, whether it goes down (− or ÷), then the hand and value on its left and on its right.
LastStep = tuple[str, bool, Hand, int, Hand, int]


def distinct_methods(reach: Reach, value: int) -> list[Part]:
    """The methods that make the value from any of the tiles, leaving out those with a useless step."""
    search = _Search(reach)
    hands = [hand for hand in reach.splits if hand.bit_count() > SMALL_HAND or value in reach.values(hand)]
    return [built.part for hand in hands for built in search.build(hand, value)]


class _Built:
    """A part, and every number that can turn up on the way to it."""

    def __init__(self, part: Part, seen: Numbers, groups: list[Group]) -> None:
        self.part = part
        self.seen = seen
        self.groups = groups  # a group's place has a bit for each of its terms: the last is the whole


class _Search:
    def __init__(self, reach: Reach) -> None:
        self._splits = reach.splits
        self._tables = {hand: reach.values(hand) for hand in reach.splits if hand.bit_count() <= SMALL_HAND}
        self._built: dict[Hand, dict[int, list[_Built]]] = {hand: {} for hand in reach.splits}
        for place, tile in enumerate(reach.tiles):
            self._built[1 << place] = {tile: [_Built(Part(tile), (tile,), [])]}

    def build(self, hand: Hand, value: int) -> list[_Built]:
        """Every way for the whole hand to make the value."""
        known = self._built[hand]
        found = known.get(value)
        if found is not None:
            return found
        found = known[value] = []
        for kind, down, left_hand, left_value, right_hand, right_value in self._last_steps(hand, value):
            for right in self.build(right_hand, right_value):
                if right.part.kind == kind or value in right.seen:
                    continue
                for left in self.build(left_hand, left_value):
                    built = _take_step(left, kind, down, right, value)
                    if built is not None:
                        found.append(built)
        return found

    def _last_steps(self, hand: Hand, value: int) -> list[LastStep]:
        """The steps that could end in the value, with the larger number on the left."""
        steps: list[LastStep] = []
        for small, large in self._splits[hand]:
            larges = self._tables.get(large)  # with no table, any value may be made
            differ = small != large  # if not, each step is met from both sides
            for a in self._tables[small]:
                if a < value:
                    b = value - a
                    if larges is None or b in larges:
                        if a >= b:
                            steps.append((SUM, False, small, a, large, b))
                        if b >= a and differ:
                            steps.append((SUM, False, large, b, small, a))
                    if not value % a and a > 1 and (larges is None or value // a in larges):
                        b = value // a
                        if a >= b:
                            steps.append((PRODUCT, False, small, a, large, b))
                        if b >= a and differ:
                            steps.append((PRODUCT, False, large, b, small, a))
                elif a == value:
                    continue  # the step would give back a
                elif differ:
                    if larges is None or a - value in larges:
                        steps.append((SUM, True, small, a, large, a - value))
                    if not a % value and (larges is None or a // value in larges):
                        steps.append((PRODUCT, True, small, a, large, a // value))
                if larges is None or value + a in larges:
                    steps.append((SUM, True, large, value + a, small, a))
                if a > 1 and (larges is None or value * a in larges):
                    steps.append((PRODUCT, True, large, value * a, small, a))
        return steps


def _take_step(left: _Built, kind: str, down: bool, right: _Built, value: int) -> _Built | None:
    """None if the step is out of order, or useless."""
    start, term = left.part, right.part
    carries_on = start.kind == kind
    ups, downs = (start.ups, start.downs) if carries_on else ((start,), ())
    out_of_order = (bool(downs) and downs[-1] < term) if down else (bool(downs) or ups[-1] < term)
    if out_of_order or value in left.seen:
        return None
    seen = left.seen + right.seen
    if carries_on:
        groups, seen = _regroup(left.groups, kind, down, right, seen)
    else:
        groups, seen = _pair(left, kind, down, right, value), (*seen, value)
    if not groups:
        return None
    ups, downs = (ups, (*downs, term)) if down else ((*ups, term), downs)
    return _Built(Part(value, kind, ups, downs, start.tile_count + term.tile_count), seen, groups)


def _pair(left: _Built, kind: str, down: bool, right: _Built, value: int) -> list[Group]:
    """The groups of just two terms: neither, the left, the right and both."""
    nothing = 0 if kind == SUM else 1
    a, b = left.part.value, right.part.value
    right_alone: Group = (nothing, b, right.seen) if down else (b, nothing, right.seen)
    both: Group = (a, b, (value,)) if down else (value, nothing, (value,))
    return [(nothing, nothing, ()), (a, nothing, left.seen), right_alone, both]


def _regroup(groups: list[Group], kind: str, down: bool, right: _Built, seen: Numbers) -> tuple[list[Group], Numbers]:
    """The groups, and all that is seen, once a term has joined; no groups if any gives back a number that went into it.

    That one test finds every useless step: × 1, ÷ 1 and a part that cancels all give a number back.
    """
    term = right.part.value
    grown = groups.copy()
    for ups, downs, _ in groups:
        if kind == SUM:
            ups, downs = (ups, downs + term) if down else (ups + term, downs)
            result = abs(ups - downs)
        else:
            ups, downs = (ups, downs * term) if down else (ups * term, downs)
            result = ups // downs if not ups % downs else downs // ups if not downs % ups else 0
        if len(grown) == len(groups):
            gives = right.seen  # the new term alone
        elif result in seen and any(result in grown[place][2] for place in _groups_within(len(grown))):
            return [], ()
        else:
            gives = (result,) if result else ()
            seen += gives
        grown.append((ups, downs, gives))
    return grown, seen


@cache
def _groups_within(place: int) -> list[int]:
    """The places of the smaller groups that have only terms of this one."""
    return [smaller for smaller in range(1, place) if smaller & place == smaller]
