"""Small pieces of English."""

from collections.abc import Iterable, Sequence

from bot.render.kit.cards import Listing
from bot.render.kit.spans import Bold, Code, Text

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def sentence(clause: str) -> str:
    stop = "" if clause.endswith((".", "?", "!")) else "."
    return clause[:1].upper() + clause[1:] + stop


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"


def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return count(seconds, "second") if rest else count(minutes, "minute")


def listed(items: Sequence[str], most: int | None = None) -> str:
    """ "A, B and C", or past `most` of them, "A, B and 7 more"."""
    if most is not None and len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def place(number: int) -> str:
    """Never "4.", which Discord would take for a list and renumber."""
    return _MEDALS.get(number) or ordinal(number)


def tiles_line(tiles: Iterable[object], target: int = 0) -> Text:
    """For screen readers, and for pasting into the solver afterwards."""
    line = Text(Code(" ".join(map(str, tiles))))
    return Text(line, " Target ", Bold(str(target))) if target else line


def percent(got: int, best: int) -> str:
    return f"{got / best:.0%}" if best else "–"


def meaning(word: str, definition: str | None) -> Listing | None:
    return Listing([f"{word}, {definition}"], quoted=True) if definition else None
