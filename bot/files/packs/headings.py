"""The names that hosts give to a pack's columns."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.files.packs.other_languages import name_in
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.phrases import phrase

# Each of these may head several columns.
TILE, CHOICE, WRONG, ALSO, MEDIA = "tile", "choice", "wrong", "also", "media"
ASIDE = "aside"  # we know what it is, and it is not played
HOLDING_TILES = ("tiles", TILE, "letters", "numbers", "conundrum")

_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WHICH = rf"#?(?:\d\d?|[a-j]|{'|'.join(_IN_WORDS)})"
_A_BARE_CHOICE = r"[aoc]\d|[a-j]|option|choice"
_SEVERAL = {
    WRONG: rf"(?:(?:incorrect|wrong|distractor|decoy)(?:answer|option|choice)?|(?:false|fake)answer)s?(?:{_WHICH})?",
    ALSO: rf"(?:(?:alt|alternative|alternate|other)answers?|alsoaccept(?:ed)?|accept)(?:{_WHICH})?",
    CHOICE: rf"(?:answer)?(?:answers?|ans|options?|opt|choices?|alternative){_WHICH}(?:text)?|{_A_BARE_CHOICE}",
    MEDIA: r"(?:question)?(?:image|img|picture|pic|photo|audio|sound|video|media)s?(?:link|url|file|path|name)?\d?",
}
# Each column's own headings, and then those that it goes by only if no other column has one of its own.
_NAMES = {
    "round": ("rounds?", "rd"),
    "type": ("roundtype", "type|kind|game|q(uestion)?type"),
    "order": ("", "#|no|order|(round|question|q)(#|no|num|number)"),
    "tiles": ("tiles?", "selections?|racks?|puzzle|board|scrambled?|anagram"),
    "letters": ("", "letters(rounds?)?"),
    "numbers": ("", "numbers(rounds?)?"),
    "conundrum": ("", "(crucial)?conundrums?|(teatime)?teasers?"),
    "target": ("targets?", "goal|targetnumber"),
    "answer": (
        "answers?",
        "solutions?|acceptedanswers?|ans|key|response|answer(key|text|index|number|letter)"
        "|(is)?(correct|right)(answer|ans|option|choice|response)?s?(#|index|number|no|letter|id|key|text)?",
    ),
    "choices": ("", "(answer|multiple)?(options|choices)(separatedby.*)?|possibleanswers"),
    "seconds": ("seconds?|secs|timelimit", ""),
    "time": ("", "timer?|clock|duration|minutes|mins|time(limit)?(in)?sec(ond)?s?"),
    "clue": ("clues?", "hint"),
    "question": ("", "questions?|question(text|title)|q|prompt|text|message"),
    "variant": ("", "variants?"),
    "points": ("", "points|pts|worth"),
    ASIDE: (
        "",
        "(sub)?categor(y|ies)|topic|subject|theme|difficulty|level|tags?|notes?|comments?|source|author|setter|date|id|value|score"
        "|(answer)?explanation|feedback",
    ),
}
_ONE_TILE = r"(?i)(?:tile|letter|number|num|[tln])?\W*\d\d?(?:\.0)?"
_LONGEST = 200


@lru_cache(maxsize=512)  # each row is compared with the same headings
def column_named(heading: str) -> str | None:
    if not heading or len(heading) > _LONGEST:
        return None
    if re.fullmatch(_ONE_TILE, heading):
        return TILE
    numbered = _bare(heading)
    several = next((column for column, names in _SEVERAL.items() if re.fullmatch(names, numbered)), None)
    bare = re.sub(r"#?\d", "", numbered)
    named = (column for column, names in _NAMES.items() if bare and any(re.fullmatch(each, bare) for each in names))
    return several or next(named, None)


def columns_named(headings: Sequence[str]) -> list[str | None]:
    """By their headings alone, so two may have the same name."""
    columns, bare = list(map(column_named, headings)), list(map(_bare, headings))
    for place, name in enumerate(bare):
        if len(name) == 1 and columns[place] == CHOICE and not {"a", "b"} <= {*bare}:
            columns[place] = "answer" if name == "a" else None  # as in Q and A
        elif name == "answers" and any("correct" in other for other in bare) and WRONG not in columns:
            columns[place] = "choices"
    if "question" in columns and not {"round", "target"} & {*columns}:
        return [CHOICE if column == TILE else column for column in columns]
    return columns


def one_of_each(columns: Sequence[str | None], headings: Sequence[str], language: Language) -> list[str | None]:
    """Of two columns with one name, the one that is not used has None."""
    kept = list(columns)
    for name in _NAMES.keys() - {ASIDE}:
        places = [place for place, column in enumerate(columns) if column == name]
        own = [place for place in places if re.fullmatch(rf"(?:{_NAMES[name][0]})\d*", _bare(headings[place]))]
        if len(own) > 1:
            raise Unreadable(phrase('Two columns are headed "{heading}". Keep one.', heading=name_in(language, name)))
        for place in set(places) - set((own or places)[:1]):
            kept[place] = None
    return kept


def number_in(heading: str) -> int | None:
    """Of a choice: 2 for B, "Option 2" or "answer_two"."""
    which = re.sub(
        r"answers?|ans|options?|opt|choices?|alternative|text|#|^\D(?=\d)", "", _bare(heading.removesuffix(".0"))
    )
    if which.isdecimal():
        return int(which)
    return next((names.index(which) + 1 for names in (_IN_WORDS, tuple("abcdefghij")) if which in names), None)


def are_alike(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Whether a row has the same headings. One that is numbered, as in "Round 1", is not a heading here."""
    named = [(cell, heading) for cell, heading in zip(cells, headings, strict=False) if column_named(heading)]
    return bool(named) and all(_bare(cell) == _bare(heading) for cell, heading in named)


def _bare(heading: str) -> str:
    """A heading counts in any case, with any punctuation, and with a remark after it in brackets or after a dash.

    With more after a colon, as in "round (la manche) : lettres…", it is a note.
    """
    return re.sub(r"(?s)(?<=.)[(\[](?![^)]*\) ?: \w).*|\s[-–—]\s.*|[^\w#]|_", "", heading.lower())
