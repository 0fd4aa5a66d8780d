"""Which of 100 to 999 some tiles can make."""

from collections.abc import Sequence
from itertools import groupby

from bot.render.kit import colours
from bot.render.kit.cards import Card, Listing, LongForm, Note, Subheading
from bot.render.kit.text import tiles_line
from bot.render.pictures import TargetMap
from solvers.numbers.puzzle import SHOW_TARGETS
from solvers.phrases import phrase, plural

MADE, MISSED = "█", "·"
ROW = 50
_HOW_MANY = plural("{n} of {targets} targets can be made", "{n} of {targets} targets can be made")
_HOW_MANY_AS_A_RUNNING_TOTAL = plural(
    "{n} of {targets} targets can be made as a running total", "{n} of {targets} targets can be made as a running total"
)
_OUT_OF_REACH, _THEY_MAKE = phrase("Out of reach: {targets}"), phrase("They make: {targets}")


def targets_card(tiles: Sequence[int], made: Sequence[int], running_total: bool) -> Card:
    """The text names those that it makes, or those that it misses: whichever are fewer."""
    lit, how_many = frozenset(made), _HOW_MANY_AS_A_RUNNING_TOTAL if running_total else _HOW_MANY
    missed = [target for target in SHOW_TARGETS if target not in lit]
    which, named = (_OUT_OF_REACH, missed) if len(missed) <= len(made) else (_THEY_MAKE, made)
    return Card(
        colours.AMBER,
        TargetMap(lit),
        tiles_line(tiles),
        Subheading(how_many.of(n=len(made), targets=len(SHOW_TARGETS))),
        LongForm(_in_characters(lit), short=Card()),
        Note(which.of(targets=_in_runs(named))) if named else None,
    )


def _in_characters(made: frozenset[int]) -> Card:
    def row(start: int) -> str:
        tens = (range(ten, ten + 10) for ten in range(start, start + ROW, 10))
        return f"{start} " + " ".join("".join(MADE if target in made else MISSED for target in ten) for ten in tens)

    return Card(Listing(map(row, SHOW_TARGETS[::ROW])))


def _in_runs(targets: Sequence[int]) -> str:
    """Such as "100–104, 107"."""
    runs = ([target for _, target in run] for _, run in groupby(enumerate(targets), lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
