"""Every distinct method for a value, each built exactly once.

A sum is always built in one order: its added terms from the largest down, then the terms taken away
from the largest down. A product likewise. Steps in any other order are skipped, so nothing needs
comparing afterwards.
"""

from collections.abc import Container
from functools import cache

from solvers.numbers.part import PRODUCT, SUM, Part
from solvers.numbers.reach import SMALL_HAND, Hand, Reach

# Some of the terms of a sum, or of the factors of a product, worked out before the rest: the total
# of their ups, the total of their downs, and every number that can turn up on the way.
Group = tuple[int, int, frozenset[int]]
# A part and its groups. A group's place in the list has a bit for each of its terms: the last is the whole.
Built = tuple[Part, list[Group]]
# A last step: its kind, whether it goes down (− or ÷), then the hand and value on its left and on its right.
LastStep = tuple[str, bool, Hand, int, Hand, int]

_ANY_VALUE = range(1, 10**30)


def distinct_methods(reach: Reach, value: int) -> list[Part]:
    """The methods that make the value from any of the tiles, leaving out those with a useless step."""
    search = _Search(reach)
    hands = [hand for hand in reach.splits if hand.bit_count() > SMALL_HAND or value in reach.values(hand)]
    return [part for hand in hands for part, _ in search.build(hand, value)]


class _Search:
    def __init__(self, reach: Reach) -> None:
        self._splits = reach.splits
        self._tables = {h: reach.values(h) for h in reach.splits if h.bit_count() <= SMALL_HAND}
        self._built: dict[tuple[Hand, int], list[Built]] = {
            (1 << place, tile): [(Part(tile), [(tile, 0, frozenset([tile]))])] for place, tile in enumerate(reach.tiles)
        }

    def build(self, hand: Hand, value: int) -> list[Built]:
        found = self._built.get((hand, value))
        if found is not None:
            return found
        found = self._built[hand, value] = []
        for kind, down, left_hand, left_value, right_hand, right_value in self._last_steps(hand, value):
            for right, right_groups in self.build(right_hand, right_value):
                in_right = right_groups[-1][2]
                if right.kind == kind or value in in_right:
                    continue
                for left, groups in self.build(left_hand, left_value):
                    in_left = groups[-1][2]
                    ups, downs = (left.ups, left.downs) if left.kind == kind else ((left,), ())
                    out_of_order = (downs and downs[-1] < right) if down else (downs or ups[-1] < right)
                    if out_of_order or value in in_left:
                        continue
                    if left.kind == kind:
                        groups = _regroup(groups, kind, down, right_value, in_right)
                    else:
                        groups = _pair(kind, down, left_value, in_left, right_value, in_right, value)
                    if groups:
                        ups, downs = (ups, (*downs, right)) if down else ((*ups, right), downs)
                        found.append((Part(value, kind, ups, downs, hand.bit_count()), groups))
        return found

    def _last_steps(self, hand: Hand, value: int) -> set[LastStep]:
        """The steps that could end in the value, with the larger number on the left."""
        steps: set[LastStep] = set()
        tables = self._tables
        for small, large in self._splits[hand]:
            larges: Container[int] = tables.get(large, _ANY_VALUE)
            for a in tables[small]:
                if a < value:
                    if (b := value - a) in larges:
                        if a >= b:
                            steps.add((SUM, False, small, a, large, b))
                        if b >= a:
                            steps.add((SUM, False, large, b, small, a))
                    if not value % a and a > 1 and (b := value // a) in larges:
                        if a >= b:
                            steps.add((PRODUCT, False, small, a, large, b))
                        if b >= a:
                            steps.add((PRODUCT, False, large, b, small, a))
                elif a > value:
                    if a - value in larges:
                        steps.add((SUM, True, small, a, large, a - value))
                    if not a % value and a // value in larges:
                        steps.add((PRODUCT, True, small, a, large, a // value))
                else:
                    continue  # the step would give back a
                if value + a in larges:
                    steps.add((SUM, True, large, value + a, small, a))
                if value * a in larges and a > 1:
                    steps.add((PRODUCT, True, large, value * a, small, a))
        return steps


def _pair(
    kind: str,
    down: bool,
    left: int,
    in_left: frozenset[int],
    right: int,
    in_right: frozenset[int],
    value: int,
) -> list[Group]:
    """The groups of just two terms: neither, the left, the right and both."""
    nothing = 0 if kind == SUM else 1
    seen = in_left.union(in_right, (value,))
    right_alone = (nothing, right, in_right) if down else (right, nothing, in_right)
    both = (left, right, seen) if down else (value, nothing, seen)
    return [(nothing, nothing, frozenset()), (left, nothing, in_left), right_alone, both]


def _regroup(groups: list[Group], kind: str, down: bool, term: int, inside: frozenset[int]) -> list[Group]:
    """The groups once a term has joined them; none if any would give back a number that went into it.

    That one test finds every useless step: × 1, ÷ 1 and a part that cancels all give a number back.
    """
    grown: list[Group] = []
    for (ups, downs, seen), smaller in zip(groups, _one_term_less(len(groups)), strict=True):
        if kind == SUM:
            ups, downs = (ups, downs + term) if down else (ups + term, downs)
            result = abs(ups - downs)
        else:
            ups, downs = (ups, downs * term) if down else (ups * term, downs)
            result = ups // downs if not ups % downs else downs // ups if not downs % ups else 0
        if smaller:
            for place in smaller:
                seen |= grown[place][2]
            if result in seen:
                return []
            grown.append((ups, downs, seen | {result} if result else seen))
        else:
            grown.append((ups, downs, inside))
    return groups + grown


@cache
def _one_term_less(count: int) -> list[list[int]]:
    """For each group's place, the places of the groups that lack just one of its terms."""
    bits = [1 << term for term in range(count.bit_length())]
    return [[place - bit for bit in bits if place & bit] for place in range(count)]
