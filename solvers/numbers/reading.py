"""Read a numbers puzzle as people type it."""

import re
import unicodedata

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language, read_language
from solvers.numbers.puzzle import LARGE_TILES, SMALL_TILES, Puzzle, check_tiles, show_could_deal
from solvers.numbers.vocabulary import VOCABULARIES
from solvers.phrases import phrase
from solvers.rewording import reworded, unaccented
from solvers.wording import clip

MAX_TEXT = 200

_TARGET_WORD = r"(?:target|goal|total|make|makes|making|get|gets|reach|to|for|[@🎯])"
_ARROW = r"(?:[-–—=]*>|[=:→⇒➔➜➡⟶]|equals)"
_FROM = r"(?:from|using|with|out of)"
_FILLER = {"and", "the", "is", "of", "are", "use", "tiles", "numbers", "selection", "solve", "out"}
_PUNCTUATION = set(",;.·•|/\\&-–—−()[]{}<\"'‘’“”«»!?#、")
_RESPELLINGS = (
    (r"🔟", " 10 "),
    (r"💯", " 100 "),
    (r"(?<![\d\s])\*+|(?<!\d)\*+|\*+(?![\d*])|[`_~]|^\s*>+", " "),  # Markdown, but not the * of 4*7
    (r"^\W*(?:r|round\s*)\d{1,2}\b\s*[:.)]?", " "),
    (r"^\W*\d{1,2}[.):]\s*(?=(?:target|goal|numbers|tiles|selection|make)\b)|^\W*\d{1,2}[.)]\s+(?=\d+[\s,]+\d)", " "),
    (r"\b(?:4\s*l|(?:4|four)\s*large)\b", " 25 50 75 100 "),
    # A comma parts numbers ("75,100") unless that reading makes no sense.
    (r"(?<!\d)(\d{1,3}),(0\d\d)(?!\d)", r"\1\2"),
    (rf"({_TARGET_WORD}[\s:=]*\d),(\d{{3}})(?!,?\d)", r"\1\2"),
    (rf"(\d\W*{_ARROW}\s*\d),(\d{{3}})(?=\D*$)", r"\1\2"),
    (r"^(\D*(?:\d+[,;]?\s+){6,}\d),(\d{3})(?=\D*$)", r"\1\2"),
)
# Where thousands are 1.234 or 1 234. A space parts numbers too, unless that reading makes no sense.
_THOUSANDS = (
    r"(?<![\d.])([1-9])\.(\d{3})(?!\.?\d)",
    r"(?<!\d)([1-9]) (0\d\d)(?!\d)",
    rf"({_TARGET_WORD}[\s:=]*[1-9]) (\d{{3}})(?![\s,]*\d)",
    rf"(\d\W*{_ARROW}\s*[1-9]) (\d{{3}})(?=\D*$)",
    rf"^(\D*[1-9]) (\d{{3}})(?=\s*(?:{_FROM}|{_ARROW})(?:\D+\d+){{2}})",
    r"^(\D*(?:\d+\s+){8}[1-9]) (\d{3})(?=\D*$)",
)
_BOUND_THOUSANDS = r"(?<= [1-9])[\u00a0\u2009\u202f](?=\d{3}(?!\d))"  # among spaces of the usual kind
_DECIMAL_COMMA = r"(?<!\d)(?<!\d,)\d+,\d\d?(?!,?\d)"  # 7,5 is a decimal, and 7,5,3 a list
_NOT_WHOLE = phrase("{number} is not a whole number.")
_TOKEN = (
    rf"(?P<target>{_TARGET_WORD}(?![a-z]))|(?P<arrow>{_ARROW})|(?P<source>{_FROM}(?![a-z]))"
    r"|(?P<negative>(?<![^\s,;:=(\[@>])[-−–]\d+)|(?P<decimal>(?<![\d.])\d*\.\d+(?!\.?\d))"
    r"|(?P<number>\d+)|(?P<word>[^\W\d]+)|(?P<sign>\S)"
)


def read_puzzle(text: str, *, language: str | None = None) -> Puzzle:
    """Read tiles and a target, such as "100 25 7 4 2 8 725" or "make 725 from 100, 25, 7, 4, 2 and 8"."""
    numbers, place = _read_numbers(text, read_language(language))
    if len(numbers) == 1:
        raise Unreadable(phrase("That is only one number. Give the tiles and then the target."))
    if place is None:
        place = _guess_target_place(numbers)
    target = numbers.pop(place)
    return Puzzle(tuple(numbers), target)


def read_tiles(text: str, *, language: str | None = None) -> tuple[int, ...]:
    """Read tiles alone, in any of the forms that `read_puzzle` takes."""
    numbers, place = _read_numbers(text, read_language(language))
    if place is not None:
        raise Unreadable(
            phrase("The tiles come with a target, {target}. Give the target only once.", target=numbers[place])
        )
    check_tiles(tuple(numbers))
    return tuple(numbers)


def _tidy(text: str, language: Language) -> str:
    if len(text) > MAX_TEXT:
        raise Unreadable(phrase("That is too long for a puzzle: the limit is {most} characters.", most=MAX_TEXT))
    for character in text:
        if unicodedata.category(character) == "No":  # normalising would turn 10² into 102
            raise Unreadable(phrase('I do not understand "{character}". Use plain whole numbers.', character=character))
    if language in VOCABULARIES:
        text = re.sub(_BOUND_THOUSANDS, "", text)
    text = unicodedata.normalize("NFKC", text).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn", "Me"))
    if language in VOCABULARIES:
        text = _in_english(text, language)
    for pattern, plain in _RESPELLINGS:
        text = re.sub(pattern, plain, text)
    return text


def _in_english(text: str, language: Language) -> str:
    text = reworded(unaccented(text).replace("’", "'"), VOCABULARIES[language].puzzle)
    for pattern in _THOUSANDS:
        text = re.sub(pattern, r"\1\2", text)
    if decimal := re.search(_DECIMAL_COMMA, text):
        raise AgainstTheRules(_NOT_WHOLE.of(number=clip(decimal[0])))
    return text


def _read_numbers(text: str, language: Language) -> tuple[list[int], int | None]:
    """The numbers in the text, and the place of the one that it marks as the target, if any."""
    numbers: list[int] = []
    marks: list[tuple[str | None, int]] = []
    for token in re.finditer(_TOKEN, _tidy(text, language)):
        kind, typed = token.lastgroup, token.group()
        if kind == "number":
            numbers.append(int(typed))
        elif kind == "negative":
            raise AgainstTheRules(phrase("{number} is negative. Tiles and targets are 1 or more.", number=clip(typed)))
        elif kind == "decimal":
            raise AgainstTheRules(_NOT_WHOLE.of(number=clip(typed)))
        elif kind in ("target", "arrow", "source"):
            marks.append((kind, len(numbers)))
        elif typed not in _FILLER and typed not in _PUNCTUATION:
            raise Unreadable(phrase('I do not understand "{word}". Give the numbers in digits.', word=clip(typed)))
    if not numbers:
        raise Unreadable(phrase("There are no numbers in that."))
    return numbers, _marked_place(marks, len(numbers))


def _marked_place(marks: list[tuple[str | None, int]], count: int) -> int | None:
    """Each mark is its kind and how many numbers come before it."""
    named = {place for kind, place in marks if kind == "target" and place < count}
    if len(named) > 1:
        raise Unreadable(phrase("That names more than one target."))
    if named:
        return named.pop()
    if ("arrow", count - 1) in marks and count > 1:
        return count - 1
    if ("arrow", 1) in marks or ("source", 1) in marks:
        return 0
    return None


def _guess_target_place(numbers: list[int]) -> int:
    first, *rest = numbers
    if show_could_deal(tuple(numbers)):
        raise Unreadable(
            phrase(
                "That looks like six tiles with no target. Add one, or write = {n} if that is the target.", n=rest[-1]
            )
        )
    if first > max(LARGE_TILES) >= max(rest) and rest[-1] in LARGE_TILES + SMALL_TILES:
        return 0
    return len(rest)
