"""The names that hosts give to a pack's columns."""

import re
from collections.abc import Sequence

from bot.files.sheets import Fit
from solvers.errors import Unreadable

# Each column's own headings, and then those that it goes by only if no other column has one of its own.
_NAMES = {
    "round": ("round rounds", "rd"),
    "type": ("roundtype", "type kind game"),
    "order": ("", "no order roundno roundnumber"),
    "tiles": ("tiles tile", "selection selections rack racks puzzle board scramble scrambled anagram"),
    "letters": ("", "letters"),
    "numbers": ("", "numbers"),
    "conundrum": ("", "conundrum conundrums teaser"),
    "target": ("target targets", "goal targetnumber"),
    "answer": ("answer answers", "solution solutions acceptedanswers"),
    "seconds": ("seconds second secs timelimit", ""),
    "time": ("", "time timer clock duration minutes mins"),
    "clue": ("clue clues", "hint"),
    "question": ("", "question questions text message"),
    "variant": ("", "variant variants"),
    "points": ("", "points pts worth"),
}
_OWN = {heading: column for column, (own, _) in _NAMES.items() for heading in own.split()}
_COLUMNS = _OWN | {heading: column for column, (_, others) in _NAMES.items() for heading in others.split()}
_ONE_TILE = r"(?i)(?:tile|letter|number|num|[tln])?\W*\d\d?(?:\.0)?"
_ALSO_KINDS = {"letters", "numbers", "conundrum", "question"}  # alone in a row, one of these is a round
_PUZZLES = {"tiles", "target", "answer", *_ALSO_KINDS}

TILE = "tile"  # one of several columns, with a tile in each
MISSING = 'No row has the heading "round". Start with a row of headings: round, tiles, target, answer, seconds, clue.'


def fit_of(cells: Sequence[str]) -> Fit | None:
    known = set(filter(None, map(_column, cells)))
    if known & {"round", "type"}:
        return Fit(2 if "round" in known else 1, len(known))
    known.discard(TILE)  # a row of numbers looks like those
    return Fit(0, len(known)) if known & _PUZZLES and (len(known) > 1 or known - _ALSO_KINDS) else None


def columns_of(headings: Sequence[str]) -> list[str | None]:
    """None for a column that is not used."""
    columns = [_column(heading) for heading in headings]
    for name in set(filter(None, columns)) - {TILE}:
        places = [place for place, column in enumerate(columns) if column == name]
        own = [place for place in places if _bare(headings[place]) in _OWN]
        if len(own) > 1:
            raise Unreadable(f'Two columns are headed "{name}". Keep one.')
        for place in set(places) - {(own or places)[0]}:
            columns[place] = None
    return columns


def are_alike(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Whether a row has the same headings. One that is numbered, as in "Round 1", is not a heading here."""

    def known(row: Sequence[str]) -> dict[int, tuple[str, list[str]]]:
        return {
            place: (name, re.findall(r"\d+", cell.partition("(")[0]))
            for place, cell in enumerate(row)
            if (name := _column(cell))
        }

    return known(cells) == known(headings)


def _column(heading: str) -> str | None:
    if re.fullmatch(_ONE_TILE, heading):
        return TILE
    return "order" if heading == "#" else _COLUMNS.get(_bare(heading))


def _bare(heading: str) -> str:
    """A heading counts in any case, with any punctuation, and with a remark in brackets after it."""
    return re.sub(r"\(.*|[^a-z]", "", heading.lower())
