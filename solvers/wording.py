"""Phrases that the refusals of both rounds share."""

QUOTE_LENGTH = 32
_HOW_MANY = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def clip(text: object) -> str:
    """Short enough to quote."""
    whole = str(text)
    return whole if len(whole) <= QUOTE_LENGTH else whole[: QUOTE_LENGTH - 1].rstrip() + "…"


def shortage(tile: object, held: int) -> str:
    """Why a tile cannot be used as often as it was."""
    if held == 0:
        return f"there is no {tile}"
    if held == 1:
        return f"there is only one {tile}"
    return f"there are only {in_words(held)} {tile}s"


def in_words(number: int) -> str:
    return _HOW_MANY[number] if number < len(_HOW_MANY) else str(number)
