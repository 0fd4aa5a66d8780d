"""A multiple-choice row: its choices, and which of them its key means."""

import ast
import re
from collections.abc import Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from bot.files.packs.cells import quoted
from bot.files.packs.columns import Columns
from bot.files.packs.headings import CHOICE
from bot.files.packs.other_languages import PACK_WORDS, in_english
from bot.game.kinds.choice import LETTERS
from bot.game.kinds.rules import Choices
from bot.game.trivia.terms import readings
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.phrases import phrase

TEXT, LETTER, NUMBER, NAMED = "text", "letter", "number", "named"
TRUE_OR_FALSE = ["True", "False"]

_LABEL = r"(?i)^\(?([a-j]|\d(?=\W+\s))(?:[.):]| [-–] )\s*(?=\S)"
_POINTER = r"(option|choice|answer)?[ _#]*\(?(?:([a-j])|(\d\d?)(?:\.0)?)[.)]?"
_BETWEEN = r"\s*(?:[,;|&/]|\band\b)\s*|(?<=\b\w) (?=\w\b)"
_GOES_LAST = r"(?i)(all|none|both|neither) of (the above|these|them)\.?"

Places = tuple[int, ...]


class Offer(NamedTuple):
    """As the row has them. A choice that is blank keeps its place, as the key may count it."""

    key: str
    choices: list[str]
    language: Language


class Keying:
    """How a sheet's keys say which choice is right. Beside the choices 1, 2, 4 and 8, other rows must explain a 4."""

    def __init__(self, offers: Sequence[Offer], columns: Columns) -> None:
        key_heading, layout = "".join(columns.headings_of("answer")), " ".join(columns.meant)
        offers = [offer for offer in offers if offer.key and any(offer.choices)]
        self._first_named = 0 if 0 in columns.choice_numbers else 1
        self._first = 0 if any(map(_counts_from_zero, offers)) else self._first_named
        found = [self._ways(offer) for offer in offers]
        self._usual = {way for ways in found if len(ways) == 1 for way in ways}
        headed = " ".join(columns.headings_of(CHOICE)).lower()
        self._as_headed = {LETTER, NUMBER} if not headed.strip() else {NUMBER} if "2" in headed else {LETTER}
        # Kahoot's template says so in its heading, and Quizizz's is known by its others.
        self._is_by_place = bool(
            re.search(r"(?i)choose|index|number|letter|option|choice|#", key_heading)
            or re.search(r"(?i)question text.*question type", layout)
        )
        reach_the_last = any(
            max(ways.get(NUMBER, (0,))) == len(offer.choices) - 1 for ways, offer in zip(found, offers, strict=True)
        )
        self._may_be_from_zero = "index" in key_heading.lower() and self._first == 1 and not reach_the_last
        self.choices_are_all_wrong = (
            len(offers) > 1
            and not re.search("answer|alternative", headed)
            and 2 * found.count({}) > len(found)
            and not any(ways.keys() - {NUMBER} for ways in found)
            and not any(_overlaps(offer) for offer in offers)
        )

    def right(self, offer: Offer) -> Places:
        ways, key = self._ways(offer), quoted(offer.key)
        has_figures = any(choice[:1].isdigit() for choice in offer.choices)
        if not ways or (ways.keys() == {NUMBER} and has_figures and TEXT in self._usual and not self._is_by_place):
            raise Unreadable(
                phrase("The answer {key} is none of its choices. Give the right one's letter, or its text.", key=key)
            )
        if NUMBER in ways and self._may_be_from_zero:
            raise Unreadable(
                phrase("The answer {key} could count from 0 or from 1. Give the right choice's letter.", key=key)
            )
        if len({*ways.values()}) == 1:
            return next(iter(ways.values()))
        if len(usual := self._usual & ways.keys()) == 1:
            return ways[usual.pop()]
        (by_place,) = ways.keys() - {TEXT}
        if by_place not in self._as_headed:
            return ways[TEXT]
        if self._is_by_place:
            return ways[by_place]
        one, other = (ascii_uppercase[ways[way][0]] for way in (TEXT, by_place))
        raise Unreadable(
            phrase(
                'The answer {key} could be a choice\'s text or its place. Write "option {one}" or "option {other}".',
                key=key,
                one=one,
                other=other,
            )
        )

    def _ways(self, offer: Offer) -> dict[str, Places]:
        ways = {TEXT: places} if (places := _by_text(offer)) else {}
        key = in_english(offer.key, offer.language, "keys")
        pointers = [re.fullmatch(_POINTER, part) for part in re.split(_BETWEEN, key.lower())]
        if pointers and all(pointers):
            named, letters, numbers = zip(*(each.groups() for each in pointers if each), strict=True)
            first = self._first_named if any(named) else self._first
            places = tuple(
                sorted(
                    {LETTERS.index(a.upper()) if a else int(n) - first for a, n in zip(letters, numbers, strict=True)}
                )
            )
            if all(0 <= place < len(offer.choices) and offer.choices[place] for place in places):
                ways[NAMED if any(named) else LETTER if any(letters) else NUMBER] = places
        return ways


def listed_in(cell: str) -> list[str]:
    """Several choices in one cell, parted by the first of these that it has."""
    if re.fullmatch(r"(?s)\[.{,2000}\]", cell):
        try:
            return [str(each).strip() for each in ast.literal_eval(cell)]
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            cell = cell[1:-1]
    for separator in (r"\n", r"\|", ";", r"[, ]+(?=\(?[B-Jb-j]\) )", ", ", " / ", ","):
        if re.search(separator, cell):
            return [each.strip() for each in re.split(separator, cell)]
    return [cell]


def without_labels(choices: list[str]) -> list[str]:
    """The board letters them, so "A) Quito" is Quito."""
    labels = [re.match(_LABEL, choice) for choice in filter(None, choices)]
    spelt = "".join(label[1].upper() if label else "?" for label in labels)
    if len(spelt) > 1 and (LETTERS.startswith(spelt) or "123456789".startswith(spelt)):
        return [re.sub(_LABEL, "", choice) for choice in choices]
    return choices


def in_order(choices: Sequence[str], right: Places) -> Choices:
    """Without blanks or repeats."""
    texts = tuple(dict.fromkeys(filter(None, choices)))
    return Choices(texts, tuple(sorted({texts.index(choices[place]) for place in right})))


def true_or_false(key: str, language: Language) -> list[str]:
    """Both, if the key is one of them."""
    pairs = [TRUE_OR_FALSE, *([PACK_WORDS[language].true_or_false] if language in PACK_WORDS else [])]
    return next((pair for pair in pairs if key.title() in pair), [])


def shuffled(right: str, wrong: Sequence[str], question: str, language: Language) -> Choices:
    """Always the same way, so that the preview shows what is played; and in a way that tells nothing of the answer."""
    texts = sorted({right, *wrong})
    Random(question).shuffle(texts)
    if sorted(map(str.title, texts), reverse=True) == true_or_false(right, language):
        texts.sort(key=str.title, reverse=True)
    texts.sort(key=lambda text: bool(re.fullmatch(_GOES_LAST, in_english(text, language, "keys"))))
    return Choices(tuple(texts), (texts.index(right),))


def _by_text(offer: Offer) -> Places:
    """As it stands, or failing that in any form: "B) Lima", 8.0 for 8, or several parted by |."""
    key, choices, language = offer
    if key in choices:
        return (choices.index(key),)
    if (label := re.match(_LABEL, key)) and label[1].isalpha():
        place = LETTERS.index(label[1].upper())
        if choices[place : place + 1] == [key[label.end() :]]:
            return (place,)
    places = []
    for part in key.split("|"):
        meant = readings(part, language)[0].meant
        alike = [
            place for place, choice in enumerate(choices) if choice and readings(choice, language)[0].meant == meant
        ]
        if len(alike) != 1:
            return ()
        places += alike
    return tuple(sorted(places))


def _counts_from_zero(offer: Offer) -> bool:
    return bool(re.fullmatch(r"0(\.0)?|0[,;].*", offer.key)) and not _by_text(offer)


def _overlaps(offer: Offer) -> bool:
    """Whether the key may be one of the choices in other words."""
    key = {*offer.key.lower().split()}
    return any(key <= (words := {*choice.lower().split()}) or words <= key for choice in filter(None, offer.choices))
