"""Small pieces of English and Markdown."""

import re
from collections.abc import Iterable, Sequence

_UNSEEN = r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_MARKUP = r"[\\*_~`|\[\]<>]|^[#-]"
_ZERO_WIDTH = "\u200b"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def escape(text: str) -> str:
    """Somebody's own text, on one line, unable to format, link or ping."""
    text = re.sub(_MARKUP, r"\\\g<0>", re.sub(_UNSEEN, " ", text).strip())
    return re.sub(r"@|:(?=//)|(?<=\.gg)/", rf"\g<0>{_ZERO_WIDTH}", text)


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}"


def listed(items: Sequence[str], most: int | None = None) -> str:
    """ "A, B and C", or past `most` of them, "A, B and 7 more"."""
    if most is not None and len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def place(number: int) -> str:
    """Never "4.", which Discord would take for a list and renumber."""
    return _MEDALS.get(number) or ordinal(number)


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def tiles_line(tiles: Iterable[object], target: int = 0) -> str:
    """For screen readers, and for pasting into the solver afterwards."""
    return f"`{' '.join(map(str, tiles))}`" + (f" Target **{target}**" if target else "")


def relative(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def percent(got: int, best: int) -> str:
    return f"{got / best:.0%}" if best else "–"


def meaning(word: str, definition: str | None) -> str | None:
    return f"> {word}, {escape(definition)}" if definition else None


def distance(value: int, target: int) -> str:
    return f"{abs(value - target):,} away" if value != target else "spot on"


def difficulty(name: str | None, chance: float | None) -> str | None:
    if not name or chance is None:
        return None
    return (
        f"Difficulty: **{name}**. On TV a contestant would get it about {min(max(chance, 0.01), 0.99):.0%} of the time."
    )
