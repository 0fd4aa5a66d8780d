"""Reads a list with an entry to a line, which may have a number before it and a count or a definition after it."""

import csv
import re
import textwrap
from itertools import pairwise, product
from typing import NamedTuple

from solvers.errors import Unreadable

LONGEST_SENSE = 160
_COMMENT = re.compile(r"#|//|;|%|sep=.?$")
_LINE = re.compile(
    r"""(?:\d[\d.]*[.)]?[\s,;|]+ | [-*•]\s+)?   # a rank or a bullet
        ["“]?(?P<word>[^\s,;:|="”]+)["”]?
        (?P<mark>[ ]*(?:[\t,;:|=]|\s[-–—]\s|\s(?=[(\[]|(?:n|v|a|adj|adv)\.)))?
        [\s,;|]*(?P<rest>.*)""",
    re.VERBOSE,
)
_HEADINGS = {"word", "words", "headword", "lemma", "term", "entry", "mot", "mots", "palabra", "palabras"}
_DEFINITION_HEADINGS = {
    "definition",
    "definitions",
    "meaning",
    "gloss",
    "définition",
    "sens",
    "definición",
    "significado",
}
_OTHER_HEADINGS = r"^(count|fr[eé]q.*|frecuencia|rank|rango?|pos|part of speech|length|score|level|id|notes?)$"
_TITLE_ROWS = 5
_PARTS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "interj": "interjection"}
_PARTS |= {"pron": "pronoun", "prep": "preposition", "conj": "conjunction"}
_GRAMMAR = re.compile(rf"\s*\[({'|'.join(_PARTS)})\b[^\]]*\]")


class Headword(NamedTuple):
    written: str
    definition: str = ""


class _Line(NamedTuple):
    text: str
    word: str = ""
    mark: str = ""
    rest: str = ""

    @property
    def is_bare(self) -> bool:
        return bool(self.word) and not any(map(str.isalpha, self.rest))


def read_lines(text: str) -> list[Headword] | None:
    """None if the text is not such a list. A line that is no entry, such as a title, comes back whole."""
    rows = [row for row in map(str.strip, text.splitlines()) if row.strip(",;|") and not _COMMENT.match(row)]
    if table := _under_headings(rows):
        return table
    lines = _without_tags(list(map(_split, rows)))
    worded = [line for line in lines if not line.is_bare]
    are_titles = len(worded) <= _TITLE_ROWS and len(worded) * 5 < len(lines)
    defined = set() if are_titles else set(_set_off(worded) or _in_order(worded, len(lines)))
    if 3 * sum(line not in defined for line in worded) > len(lines):
        return None
    return [
        Headword(line.word, line.rest) if line in defined else Headword(line.word if line.is_bare else line.text)
        for line in lines
    ]


def _under_headings(rows: list[str]) -> list[Headword] | None:
    """A spreadsheet says which column holds the words."""
    for place, delimiter in product(range(min(_TITLE_ROWS, len(rows))), "\t,;|"):
        headings = [cell.strip('" ').lower() for cell in rows[place].split(delimiter)]
        if len(headings) > 1 and len(words := _HEADINGS.intersection(headings)) == 1 and _are_headings(headings):
            meaning = min(_DEFINITION_HEADINGS.intersection(headings), default="")
            try:
                cells = list(
                    csv.DictReader((f"{row}\n" for row in rows[place + 1 :]), headings, restval="", delimiter=delimiter)
                )
            except csv.Error as error:
                raise Unreadable(f"Its rows cannot be read as a table: {error}.") from None
            return [
                *map(Headword, rows[:place]),
                *(Headword(row[min(words)], meaning and row[meaning]) for row in cells),
            ]
    return None


def _are_headings(cells: list[str]) -> bool:
    """And not a row of words that happens to hold WORD."""
    return any(cell in _DEFINITION_HEADINGS or re.search(_OTHER_HEADINGS, cell) for cell in cells)


def _split(line: str) -> _Line:
    found = _LINE.match(line)
    return _Line(line, *(part or "" for part in found.groups())) if found else _Line(line)


def _without_tags(lines: list[_Line]) -> list[_Line]:
    """The same few labels on line after line are not definitions: "the det 53097401"."""
    tags = {line: re.findall(r"[^\W\d]+", line.rest) for line in lines if line.rest}
    tagged = {line: words[0] for line, words in tags.items() if len(words) == 1}
    if len(set(tagged.values())) * 10 > len(tagged):
        return lines
    return [line._replace(rest="") if line in tagged else line for line in lines]


def _set_off(lines: list[_Line]) -> list[_Line]:
    """The lines whose first word is set off by capitals or by a mark, if that is how most of them go."""
    if len({line.word for line in lines}) * 3 < len(lines):  # the speakers in a play
        return []
    capitals = [line for line in lines if len(line.word) > 1 and line.word.isupper() and not line.rest.isupper()]
    marked = [line for line in lines if line.mark]
    if 2 * sum(bool(re.search(r"\w \w", line.rest)) for line in marked) < len(marked):  # as in "cat, dog, eel"
        marked = []
    found = max(capitals, marked, key=len)
    is_the_rule = len(found) > 1 and 2 * len(found) >= len(lines)
    return found if is_the_rule or any(_GRAMMAR.search(line.rest) for line in found) else []


def _in_order(lines: list[_Line], total: int) -> list[_Line]:
    """With nothing to set them off, headwords show by their order. But "ice cream" and "aa ab ad" define nothing."""
    in_order = sum(one.word.lower() <= two.word.lower() for one, two in pairwise(lines))
    like_definitions = sum(" " in line.rest and line.rest[0].lower() != line.word[0].lower() for line in lines)
    is_a_dictionary = total >= 10 and in_order >= 0.8 * total and like_definitions >= 0.6 * total
    return [line for line in lines if line.word] if is_a_dictionary else []


def senses_in(definition: str) -> list[str]:
    """Short lines like our own. Scrabble's lists put a slash between senses, and the grammar in square brackets."""
    senses = []
    for sense in definition.split(" / "):
        grammar = _GRAMMAR.search(sense)
        sense = re.sub(r"<\w+=\w+>|\{(\w+)=\w+\}", r"\1", _GRAMMAR.sub("", sense))  # pointers to other entries
        sense = "".join(filter(str.isprintable, " ".join(sense.split()))).strip('", ')
        if any(map(str.isalpha, sense)):
            sense = f"{_PARTS[grammar[1]]}: {sense}" if grammar else sense
            is_short = len(sense) <= LONGEST_SENSE
            senses.append(sense if is_short else textwrap.shorten(sense, LONGEST_SENSE, placeholder="…"))
    return senses
