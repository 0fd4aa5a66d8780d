"""A numbers puzzle, its limits and its points."""

from collections import Counter
from dataclasses import dataclass

from solvers.errors import AgainstTheRules
from solvers.languages import read_language
from solvers.phrases import Template, phrase
from solvers.wording import clip

LARGE_TILES = (25, 50, 75, 100)
SMALL_TILES = tuple(range(1, 11)) * 2
SHOW_TILE_COUNT = 6
SHOW_TARGETS = range(100, 1000)

MIN_TILES, MAX_TILES = 2, 8
MAX_TILE = 1_000
MAX_TARGET = 9_999

_BAD_TILE = phrase("A tile must be a whole number from 1 to {most:,}, not {given}.")
_BAD_TARGET = phrase("The target must be a whole number from 1 to {most:,}, not {given}.")


@dataclass(frozen=True)
class Puzzle:
    """Tiles, in the order shown, and the target to make from them."""

    tiles: tuple[int, ...]
    target: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(self.tiles))
        check_tiles(self.tiles)
        _check_number(_BAD_TARGET, self.target, MAX_TARGET)

    @property
    def show_legal(self) -> bool:
        """Whether the show could deal this puzzle."""
        return self.target in SHOW_TARGETS and show_could_deal(self.tiles)


def numbers_points(distance: int, *, language: str | None = None) -> int:
    """The points for an answer this far from the target. They are the same in every language."""
    read_language(language)
    away = abs(distance)
    return 10 if away == 0 else 7 if away <= 5 else 5 if away <= 10 else 0


def show_could_deal(tiles: tuple[int, ...]) -> bool:
    stock = LARGE_TILES + SMALL_TILES
    return len(tiles) == SHOW_TILE_COUNT and all(n <= stock.count(t) for t, n in Counter(tiles).items())


def check_tiles(tiles: tuple[int, ...]) -> None:
    if not MIN_TILES <= len(tiles) <= MAX_TILES:
        raise AgainstTheRules(
            phrase("A puzzle has {least} to {most} tiles, not {n}.", least=MIN_TILES, most=MAX_TILES, n=len(tiles))
        )
    for tile in tiles:
        _check_number(_BAD_TILE, tile, MAX_TILE)


def _check_number(refusal: Template, number: object, most: int) -> None:
    if type(number) is not int or not 1 <= number <= most:
        raise AgainstTheRules(refusal.of(most=most, given=clip(repr(number))))
