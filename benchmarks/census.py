"""Count the show's solvable games with the project's own search: python -m benchmarks.census"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations

from benchmarks.report import print_table
from bot.cli.output import progress_bar
from solvers.numbers.puzzle import LARGE_TILES, SHOW_TARGETS, SHOW_TILE_COUNT, SMALL_TILES
from solvers.numbers.reach import Reach

PUBLISHED = {
    "Tile sets": 13_243,
    "Sets that reach every target": 1_226,
    "Solvable games, targets 100 to 999": 10_871_986,
    "Solvable from 101, 0 large": 1_963_726,
    "Solvable from 101, 1 large": 4_966_076,
    "Solvable from 101, 2 large": 3_192_103,
    "Solvable from 101, 3 large": 693_131,
    "Solvable from 101, 4 large": 43_710,
    "Hardest target": 947,
    "Sets that reach it": 9_017,
}


def tile_sets() -> list[tuple[int, ...]]:
    return sorted(set(combinations(sorted(SMALL_TILES + LARGE_TILES), SHOW_TILE_COUNT)))


def targets_reached(tiles: tuple[int, ...]) -> set[int]:
    reach = Reach(tiles)
    missing = set(SHOW_TARGETS)
    for hand in reach.splits:
        missing -= reach.made(hand, missing)
    return set(SHOW_TARGETS) - missing


def take_census(progress: Callable[[int, int], None]) -> Counter[str]:
    figures: Counter[str] = Counter()
    sets_by_target: Counter[int] = Counter()
    every_set = tile_sets()
    for tiles in every_set:
        reached = targets_reached(tiles)
        large = sum(tile in LARGE_TILES for tile in tiles)
        sets_by_target.update(reached)
        figures["Tile sets"] += 1
        figures["Sets that reach every target"] += len(reached) == len(SHOW_TARGETS)
        figures["Solvable games, targets 100 to 999"] += len(reached)
        figures[f"Solvable from 101, {large} large"] += len(reached - {100})
        progress(figures["Tile sets"], len(every_set))
    figures["Hardest target"], figures["Sets that reach it"] = sets_by_target.most_common()[-1]
    return figures


def main() -> int:
    started = time.process_time()
    with progress_bar("Solving") as progress:
        figures = take_census(progress)
    rows = [("", "Counted", "Published", "")]
    for name, published in PUBLISHED.items():
        verdict = "same" if figures[name] == published else "DIFFERENT"
        rows.append((name, f"{figures[name]:,}", f"{published:,}", verdict))
    print_table(f"The census, in {time.process_time() - started:.0f} s of CPU", rows)
    return 0 if dict(figures) == PUBLISHED else 1


if __name__ == "__main__":
    sys.exit(main())
