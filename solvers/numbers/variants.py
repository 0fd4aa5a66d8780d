"""What each variant makes of the numbers round."""

import re
from dataclasses import dataclass

from solvers.errors import AgainstTheRules
from solvers.languages import read_language
from solvers.numbers.puzzle import LARGE_TILES, MAX_TILES, SHOW_TARGETS, SHOW_TILE_COUNT
from solvers.phrases import phrase
from solvers.variants import Variant, read_variant


@dataclass(frozen=True)
class NumberRules:
    tiles: int = SHOW_TILE_COUNT
    targets: range = SHOW_TARGETS
    targets_with_no_large: range = SHOW_TARGETS
    large_tiles: tuple[int, ...] = LARGE_TILES
    with_replacement: bool = False
    locks_the_first: bool = False

    def locked_tile(self, tiles: tuple[int, ...]) -> int | None:
        """The one that must be used. Another with the same number will do."""
        return tiles[0] if self.locks_the_first else None

    def allows(self, expression: str, tiles: tuple[int, ...]) -> bool:
        """For a legal method, written as one expression over the tiles."""
        return not self.locks_the_first or str(tiles[0]) in re.findall(r"\d+", expression)


USUAL = NumberRules()
_RULES: dict[Variant | None, NumberRules] = {
    Variant.TOUCHDOWN: NumberRules(with_replacement=True),
    Variant.LOCKDOWN: NumberRules(locks_the_first=True),
    # Small tiles alone are a long way from a higher target, for a player and for the search.
    Variant.HYPER: NumberRules(tiles=MAX_TILES, targets=range(1000, 10_000), targets_with_no_large=range(1000, 3000)),
    Variant.NASTY: NumberRules(large_tiles=(12, 37, 62, 87)),
}


def number_rules(variant: str | None, language: str | None = None) -> NumberRules:
    """They are the same in every language that we have."""
    read_language(language)
    if (read := read_variant(variant)) is Variant.OMELETTE:
        raise AgainstTheRules(phrase("Omelette has no numbers round."))
    return _RULES.get(read, USUAL)
