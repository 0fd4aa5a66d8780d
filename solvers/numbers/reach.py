"""Which numbers a set of tiles can make.

Small hands get a table of all their values. Larger ones are searched backwards from the wanted
value until they meet a table. One function serves both ways, because every step can be undone by
another: if a and b can make c, then c and a can make b.
"""

from array import array
from collections.abc import Collection
from functools import cache
from itertools import pairwise
from typing import Final

from solvers.numbers.part import Part, join, outcomes

Hand = int  # a choice of tiles: one bit for each place among the sorted tiles
Split = tuple[Hand, Hand]  # the smaller side, then the larger

# A hand earns a table once it has been asked for a value for every so many in the table one tile down.
_VALUES_PER_ASKING: Final = 3

# The show's tiles form only about 2,500 hands of up to four, so their tables are kept between
# puzzles. Packed, they take 3 MB. Four tiles of at most 1,000 always fit 64 bits.
SMALL_HAND: Final = 4
_MOST_KEPT = 4_000
kept_tables: dict[tuple[int, ...], "array[int]"] = {}


def combine(firsts: set[int], seconds: set[int]) -> set[int]:
    """Every result of one step between a number from each side."""
    results: set[int] = set()
    for a in firsts:
        for b in seconds:
            results.add(a + b)
            results.add(a * b)
            if b > a:
                results.add(b - a)
                if not b % a:
                    results.add(b // a)
            else:
                results.add(a - b)
                if not a % b:
                    results.add(a // b)
    results.discard(0)
    return results


def carry_on(tiles: set[int], totals: set[int]) -> set[int]:
    """Every result of one step with a running total on the left and a tile on the right."""
    (tile,) = tiles
    results = {total + tile for total in totals}
    results.update([total * tile for total in totals])
    results.update([total - tile for total in totals if total > tile])
    results.update([total // tile for total in totals if not total % tile])
    return results


@cache
def _hands_and_splits(twins: tuple[bool, ...], running_total: bool) -> dict[Hand, list[Split]]:
    """Every hand, smallest first, with the ways to cut it in two.

    `twins` says which tiles equal the one before. Of equal tiles a hand always takes the earliest,
    so no choice of tiles is met twice. There are only 254 patterns of twins, which bounds the cache.
    """

    def earliest(hand: Hand) -> Hand:
        for place, is_twin in enumerate(twins, start=1):
            if is_twin and hand >> (place - 1) & 0b11 == 0b10:
                return earliest(hand - (1 << (place - 1)))
        return hand

    def by_size(hand: Hand) -> tuple[int, int]:
        return hand.bit_count(), hand

    same_as = [earliest(hand) for hand in range(2 << len(twins))]
    splits = {}
    for hand in sorted(set(same_as[1:]), key=by_size):
        cuts = {(same_as[side], same_as[hand - side]) for side in range(1, hand) if side & hand == side}
        if running_total:
            kept = [(small, large) for small, large in cuts if small.bit_count() == 1]
        else:
            kept = [(small, large) for small, large in cuts if by_size(small) <= by_size(large)]
        splits[hand] = sorted(kept, key=lambda split: by_size(split[0]))
    return splits


class Reach:
    """The search over one set of tiles. A hand's values are those that use every tile in it."""

    def __init__(self, tiles: Collection[int], running_total: bool = False) -> None:
        self.tiles = sorted(tiles)
        self.splits = _hands_and_splits(tuple(a == b for a, b in pairwise(self.tiles)), running_total)
        self._running_total = running_total
        self._tables = {1 << place: {tile} for place, tile in enumerate(self.tiles)}
        self._asked: dict[Hand, int] = {}

    def _step(self, smalls: set[int], larges: set[int]) -> set[int]:
        return carry_on(smalls, larges) if self._running_total else combine(smalls, larges)

    def values(self, hand: Hand) -> set[int]:
        """Everything that the hand makes."""
        table = self._tables.get(hand)
        if table is None:
            keep = hand.bit_count() <= SMALL_HAND and not self._running_total
            table = self._tables[hand] = self._unpacked_table(hand) if keep else self._new_table(hand)
        return table

    def _new_table(self, hand: Hand) -> set[int]:
        table: set[int] = set()
        for small, large in self.splits[hand]:
            table |= self._step(self.values(small), self.values(large))
        return table

    def _unpacked_table(self, hand: Hand) -> set[int]:
        tiles = tuple([tile for place, tile in enumerate(self.tiles) if hand >> place & 1])
        if packed := kept_tables.get(tiles):
            return set(packed)
        if len(kept_tables) >= _MOST_KEPT:
            kept_tables.clear()
        table = self._new_table(hand)
        kept_tables[tiles] = array("q", table)
        return table

    def made(self, hand: Hand, wanted: set[int]) -> set[int]:
        """Those of the wanted values that the hand makes."""
        if hand.bit_count() <= SMALL_HAND:
            return wanted & self.values(hand)
        self._asked[hand] = asked = self._asked.get(hand, 0) + len(wanted)
        if self._worth_a_table(hand, asked):
            return wanted & self.values(hand)
        found: set[int] = set()
        for small, large in self.splits[hand]:
            smalls = self.values(small)
            if larges := self.made(large, self._step(smalls, wanted)):
                found |= wanted & self._step(smalls, larges)
                if len(found) == len(wanted):
                    break
        return found

    def _worth_a_table(self, hand: Hand, asked: int) -> bool:
        """Tables hold a few values or millions, so judge by the next one down, if that is worth having."""
        if hand in self._tables or hand.bit_count() <= SMALL_HAND:
            return True
        _, lesser = self.splits[hand][0]
        return self._worth_a_table(lesser, asked) and asked * _VALUES_PER_ASKING >= len(self.values(lesser))

    def _hands_with(self, tile: int | None) -> list[Hand]:
        needed = 0 if tile is None else 1 << self.tiles.index(tile)
        return [hand for hand in self.splits if hand & needed == needed]

    def makes(self, target: int, using: int | None = None) -> bool:
        """Quicker than `nearest`, as the largest hands have the most ways, and the first that is found will do."""
        return any(self.made(hand, {target}) for hand in reversed(self._hands_with(using)))

    def nearest(self, target: int, using: int | None = None) -> dict[int, Hand]:
        """The closest value, or the two that tie, each with a smallest hand that makes it, and has the tile `using`.

        Of two, the one that takes fewer tiles comes first.
        """
        hands, near, far = self._hands_with(using), 0, 0
        while True:
            wanted = {v for d in range(near, far + 1) for v in (target - d, target + d) if v > 0}
            found: dict[int, Hand] = {}
            for hand in hands:
                if made := self.made(hand, wanted):
                    found.update(dict.fromkeys(sorted(made), hand))
                    distance = min(abs(value - target) for value in made)
                    wanted = {value for value in wanted - made if abs(value - target) <= distance}
                    if not wanted:
                        break
            if found:
                return {value: hand for value, hand in found.items() if abs(value - target) == distance}
            near, far = far + 1, far * 3 + 1

    def one_way(self, hand: Hand, value: int) -> Part:
        """A method for a value that the hand is known to make."""
        for small, large in self.splits[hand]:
            smalls = self.values(small)
            if larges := self.made(large, self._step(smalls, {value})):
                b = min(larges)
                a = min(a for a in smalls if value in self._step({a}, {b}))
                first, second = self.one_way(large, b), self.one_way(small, a)
                for left, right in (first, second), (second, first):
                    for sign, result in outcomes(left.value, right.value):
                        if result == value:
                            return join(left, sign, right)
        return Part(value)
