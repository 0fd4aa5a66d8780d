"""Which of the show's targets some tiles can make."""

from collections.abc import Sequence

from solvers.languages import read_language
from solvers.numbers.puzzle import SHOW_TARGETS, check_tiles
from solvers.numbers.reach import Reach


def targets_made(tiles: Sequence[int], *, running_total: bool = False, language: str | None = None) -> tuple[int, ...]:
    """Those of 100 to 999 that the tiles make exactly, in order. They are the same in every language."""
    read_language(language)
    check_tiles(tuple(tiles))
    reach, missing = Reach(tiles, running_total), set(SHOW_TARGETS)
    for hand in reach.splits:
        if missing:
            missing -= reach.made(hand, missing)
    return tuple(target for target in SHOW_TARGETS if target not in missing)
