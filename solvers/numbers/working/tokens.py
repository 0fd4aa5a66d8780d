"""Cut tidied text into numbers, signs, brackets, breaks and words."""

import re

from solvers.errors import AgainstTheRules, Unreadable
from solvers.languages import Language
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.vocabulary import VOCABULARIES
from solvers.numbers.working import refusals
from solvers.numbers.working.doubts import Doubts, Guess
from solvers.wording import clip, shortage

MAX_DEPTH = 20
MAX_NUMBERS = 60  # eight tiles, with every step and result written out, need 21
MAX_DIGITS = 25  # eight tiles of 1,000 multiplied together

BREAK = ";"
NEW_LINE = "\n"
GAP = " "
"""A space beside a bracket with no sign in it, which may or may not mean times."""

_TOKEN = re.compile(
    r"""\d+ | [^\W\d]+(?:'[^\W\d]+)* | (?<=[\d)])[ ]+(?=\() | (?<=\))[ ]+(?=\d)
      | \n+ | =+ | [-+×÷→()&] | [^\w\s+×÷→()&=-]+""",
    re.VERBOSE,
)
_SAME_AS = {"-": "−", "&": "and"} | {sign: sign for sign in (*"+−×÷=→()", GAP, NEW_LINE)}

_GROUPED = re.compile(r"(?<![\d.])\d{1,3}(?:[, ]\d{3})+(?!\d)")
_DECIMAL = re.compile(r"(?<!\d)\d+\.\d+|(?<=[-+×÷(])\s?\.\d+")
# Where a comma is the decimal sign. These are compiled only if they are used.
_DOTTED = r"(?<![\d.])[1-9]\d{0,2}(?:[.']\d{3})+(?![.']?\d)"
_SPACED = r"(?<![\d.])[1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)"
_AFTER_A_RESULT = r"((?:[=→]|\bis) *\d+),(?=[1-9]\d* *[-−+×÷:])"
_DECIMAL_COMMA = r"(?<!\d)\d+[,']\d+"
_COLON = re.compile(r"(?<=[\d)])( *):( *)(?=[\d(])")
_DECLARATION = re.compile(r"(\D*)(\d+) *([-:])(?= *[\d(])")
_FAULTS = [
    (re.compile(r"[\d)] *\^(?! *\(?[a-z]{2})"), refusals.NO_POWERS),
    (re.compile(r"\d!+ *[-+×÷)] *[\d()+×÷=-]|\d! *= *\d"), refusals.NO_FACTORIALS),
    (re.compile(r"\d(?:k\b|e\d)"), refusals.NOT_IN_FULL),
    (re.compile(r"[√∛]"), refusals.NO_ROOTS),
    (re.compile(r"÷÷"), refusals.NO_ROUNDING),
    (re.compile(r"[\d)] *(?:%|<|≠|±)"), refusals.OTHER_SIGN),
]
_DASH_AFTER_CHATTER = re.compile(r"^(?!one )([^\d(]*[^\d\s(-]) +-+ ")
_SIGN_BETWEEN_STEPS = re.compile(r"(= ?\d+)(?: (?:-|÷÷?) | ?: ?)(?=\(*\d+ ?[-+×÷][^=\n]+=)")
_DISTANCE = re.compile(r"(= ?\d+) ?\([-+]\d+\)$")
_FIRST_DASH = re.compile(r"(?:[^\d(]*\n)? ?- ")
_LEADING_MARK = re.compile(r"^[-×][.:] ")
_SIGN_IN_CHATTER = re.compile(r"(?<=[a-z])[-÷](?=[a-z])|(?<!-)-{2,}+(?![\d(])")


def tokenise(text: str, puzzle: Puzzle, doubts: Doubts, language: Language) -> list[str]:
    """Punctuation and emoji all become BREAK."""
    if _SIGN_BETWEEN_STEPS.search(text) and doubts.suppose(Guess.SIGN_PARTS):
        text = _SIGN_BETWEEN_STEPS.sub(r"\1;", text)
    for pattern, reason in _FAULTS:
        if pattern.search(text):
            raise AgainstTheRules(reason)
    _check_brackets(text)
    if len(re.findall(r"\d+", text)) > MAX_NUMBERS:
        raise Unreadable(refusals.TOO_MANY_NUMBERS.of(most=MAX_NUMBERS))
    text = _SIGN_IN_CHATTER.sub(" ", _DASH_AFTER_CHATTER.sub(r"\1;", text))
    text = _without_puzzle(_DISTANCE.sub(r"\1", _LEADING_MARK.sub("", text)), puzzle)
    if (bullet := _FIRST_DASH.match(text)) and doubts.suppose(Guess.DASH_IS_BULLET):
        text = text[bullet.end() :]
    if language not in VOCABULARIES:
        text = _GROUPED.sub(lambda number: _thousands(number, puzzle, doubts), text)
    else:
        text = _with_decimal_commas(text, puzzle, doubts)
    text = _DECIMAL.sub(_whole, text)
    text = _COLON.sub(_colon, _part_declaration(text, puzzle, doubts))
    tokens = []
    for token in _TOKEN.findall(text):
        if token.isdecimal():
            if len(token) > MAX_DIGITS:
                raise AgainstTheRules(shortage(clip(token), 0))
            tokens.append(token)
        else:
            tokens.append(token if token[0].isalnum() else _SAME_AS.get(token[0], BREAK))
    return tokens


def _check_brackets(text: str) -> None:
    opened = []
    for bracket in re.finditer(r"[()]", text):
        if bracket[0] == "(":
            opened.append(bracket.start())
            if len(opened) > MAX_DEPTH:
                raise Unreadable(refusals.TOO_DEEP.of(most=MAX_DEPTH))
        elif opened:
            opened.pop()
        else:
            before = " ".join(text[: bracket.end()].split())[-24:]
            raise Unreadable(refusals.NEVER_OPENED.of(typed=before))
    if opened:
        after = " ".join(text[opened[-1] :].split())
        raise Unreadable(refusals.NEVER_CLOSED.of(typed=clip(after)))


def _without_puzzle(text: str, puzzle: Puzzle) -> str:
    """Drop a pasted copy of the tiles, and the target after it."""
    count = len(puzzle.tiles)
    listed = re.match(rf"\D*((?:\d+[ ,]+){{{count - 1}}}\d+)\b(?! *[-+×÷])", text)
    if not listed or sorted(map(int, re.findall(r"\d+", listed[1]))) != sorted(puzzle.tiles):
        return text
    rest = re.sub(rf"^[ ,:=→]*{puzzle.target}\b(?! *[+×÷])", "", text[listed.end() :])
    return f"{text[: listed.start(1)]};{rest}"


def _thousands(number: re.Match[str], puzzle: Puzzle, doubts: Doubts) -> str:
    """2,500 is one number, but in 100 × 7 = 700,700 + 25 the comma parts two steps."""
    groups = re.split("[, ]", number[0])
    joined = "".join(groups)
    if groups[1].startswith("0"):
        return joined
    text = number.string
    starts_step = text[number.end() :].lstrip(" ").startswith(("+", "-", "×", "÷"))
    known = int(groups[-1]) in puzzle.tiles or groups[-1] in re.findall(r"\d+", text[: number.end() - 3])
    follows_sign = text[: number.start()].rstrip(" ").endswith(("+", "-", "×", "÷"))
    if " " in number[0] or (starts_step and (known or follows_sign) and text.count(number[0]) == 1):
        return joined if doubts.suppose(Guess.COMMAS_JOIN) else number[0]
    return number[0] if doubts.suppose(Guess.COMMAS_PART) else joined


def _with_decimal_commas(text: str, puzzle: Puzzle, doubts: Doubts) -> str:
    """7.500 and 7 500 are thousands, and 7,5 is no whole number. Only after a result can that comma part two steps."""

    def thousands(number: re.Match[str]) -> str:
        *others, last = groups = re.split("[, ]", number[0])
        if last.startswith("0"):
            return "".join(groups)
        before, after = number.string[: number.start()], number.string[number.end() :]
        known = {*map(str, puzzle.tiles), *re.findall(r"\d+", re.sub(r"\d \d{3}\b(?! *[-−+×÷:])", "", before))}
        starts_step = re.match(" *[-−+×÷:]", after) and last in {*known, "".join(others)}
        if starts_step and re.search(r"(?:[=→]|\bis) *$", before):
            is_parted = not doubts.suppose(Guess.COMMAS_JOIN)
        else:
            is_parted = doubts.suppose(Guess.COMMAS_PART)
        return "".join(others) + (BREAK if is_parted else "") + last

    text = re.sub(_DOTTED, lambda number: re.sub(r"\D", "", number[0]), text)
    text = re.sub(_SPACED, thousands, text)
    return re.sub(_DECIMAL_COMMA, _whole, re.sub(_AFTER_A_RESULT, r"\1;", text))


def _whole(decimal: re.Match[str]) -> str:
    whole, fraction = re.split("[.,']", decimal[0])
    if fraction not in ("0", "00"):
        raise AgainstTheRules(refusals.NOT_WHOLE.of(number=clip(decimal[0].strip())))
    return whole


def _part_declaration(text: str, puzzle: Puzzle, doubts: Doubts) -> str:
    """Working cannot start by dividing or taking from a number that is not a tile: that is the result."""
    opening = _DECLARATION.match(text)
    if not opening or "(" in opening[1] or int(opening[2]) in puzzle.tiles:
        return text
    if opening[3] == ":" or doubts.suppose(Guess.DASH_DECLARES):
        return f"{text[: opening.end(2)]};{text[opening.end() :]}"
    return text


def _colon(colon: re.Match[str]) -> str:
    """Divides, unless it is spaced as in a sentence and more working follows: "9: 6 + 3"."""
    heads = not colon[1] and colon[2] and re.match(r"\(|\d+ *[-+×÷]", colon.string[colon.end() :])
    return BREAK if heads else "÷"
