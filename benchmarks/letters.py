"""The letters solver against the obvious way: words in a dict, keyed by their sorted letters.

Each ratio is CPU time. The two sides take turns, and each keeps its best turn.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from random import Random
from string import ascii_uppercase

from solvers.letters.deal import deal_rack
from solvers.letters.lexicon import load_lexicon
from solvers.letters.rack import BLANK, MAX_TILES
from solvers.letters.search import solve_letters

TURNS = 15
PLAIN_SCRIPT = """
import sys
from itertools import combinations
by_key = {}
for word in open(sys.argv[1]).read().split():
    by_key.setdefault("".join(sorted(word)), []).append(word)
tiles = sorted(sys.argv[2])
keys = {"".join(pick) for size in range(2, 10) for pick in combinations(tiles, size)}
print([word for key in keys for word in by_key.get(key, ())])
"""


def letters_rows() -> list[tuple[str, float, float]]:
    """For each row: its label, our time over the baseline's, and the most that may be."""
    lexicon = load_lexicon()
    words = [word for word in lexicon if len(word) <= MAX_TILES and not lexicon.is_offensive(word)]
    by_key: dict[str, list[str]] = {}
    for word in words:
        by_key.setdefault("".join(sorted(word)), []).append(word)
    rng = Random(1)
    racks = [deal_rack(rng) for _ in range(400)]
    with_blanks = [rack[:7] + 2 * BLANK for rack in racks[:8]]
    return [
        ("Letters: every word, against sorted keys", _search_ratio(racks, by_key), 0.45),
        ("Letters: two blanks, against sorted keys", _search_ratio(with_blanks, by_key), 0.1),
        ("countdown letters, start to exit, against a plain script", _start_up_ratio(words), 1.0),
    ]


def sorted_key_search(rack: str, by_key: dict[str, list[str]]) -> list[str]:
    """The baseline. Unlike the solver, it does not have to put its words in order."""
    tiles = sorted(rack.replace(BLANK, ""))
    picks = {pick for size in range(len(tiles) + 1) for pick in combinations(tiles, size)}
    if BLANK in rack:
        spent = range(rack.count(BLANK) + 1)
        fills = [fill for size in spent for fill in combinations_with_replacement(ascii_uppercase, size)]
        picks = {tuple(sorted(pick + fill)) for pick in picks for fill in fills}
    return [word for pick in picks for word in by_key.get("".join(pick), ())]


def _search_ratio(racks: list[str], by_key: dict[str, list[str]]) -> float:
    for rack in racks:
        solution = solve_letters(rack)
        if sorted(solution.words + solution.obscure) != sorted(sorted_key_search(rack, by_key)):
            raise RuntimeError(f"The solver and the baseline disagree on {rack}.")

    def each_rack(search: Callable[[str], object]) -> None:
        for rack in racks:
            search(rack)

    return _ratio(
        lambda: each_rack(solve_letters),
        lambda: each_rack(lambda rack: sorted_key_search(rack, by_key)),
        time.process_time,
    )


def _start_up_ratio(words: list[str]) -> float:
    settings = {name: value for name, value in os.environ.items() if not name.startswith("COUNTDOWN_")}
    with tempfile.TemporaryDirectory() as folder:
        settings |= {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": folder,
        }  # compiled once, as installed
        Path(folder, "words.txt").write_text("\n".join(words))

        def run(*command: str | Path) -> None:
            subprocess.run([*command, "STPBUAERS"], cwd=folder, env=settings, check=True, stdout=subprocess.DEVNULL)

        return _ratio(
            lambda: run(Path(sys.executable).with_name("countdown"), "letters"),
            lambda: run(sys.executable, "-c", PLAIN_SCRIPT, "words.txt"),
            lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]),
        )


def _ratio(ours: Callable[[], None], baseline: Callable[[], None], clock: Callable[[], float]) -> float:
    def timed(work: Callable[[], None]) -> float:
        started = clock()
        work()
        return clock() - started

    turns = [(timed(ours), timed(baseline)) for _ in range(TURNS)]
    return min(turn[0] for turn in turns) / min(turn[1] for turn in turns)
