"""An answer without what makes no difference: case, accents on Latin letters, an article, and idle punctuation."""

import re
import unicodedata
from typing import NamedTuple

from bot.game.trivia.wordings import WORDINGS
from solvers.languages import Language

_TWINS = str.maketrans(
    {**dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("’‘`´ʼ′", "'"), **dict.fromkeys("“”„″", '"'), "º": "°"}
    | dict.fromkeys("™®©\0\ufe0e\ufe0f")
)
OFF_THE_LINE = {
    "<super>": "^",
    "<sub>": " ",
    "<fraction>": " ",
}  # Unicode's forms, and what leads each when it is typed
_WRAPPED = r"""(["']|\*+)(.*\w.*)\1[.!]?"""
# A is no article in A minor, A positive or A B C.
_ARTICLE = (
    r"\W*?(THE(?= +\W?\w)|AN?(?= +[^\W\d]{2})"
    r"(?! +(?:MAJOR|MINOR|SHARP|FLAT|PLUS|MINUS|POSITIVE|NEGATIVE|STAR|AND|OR|TO)\b)) +"
)
_FORMULA = r"[=<>^√×÷]|[\w)] ?\+ ?[\w(]|[\d)] ?\*|\* ?[\d(]"
_TELLING = re.compile(
    r"""[%‰&@§]
    | (?<=[A-Z])\# | (?<=[A-Z][ ])\#(?!\w)  # C#
    | (?<=\d)[.,](?=\d) | (?<![\w.])\.(?=\d)  # 1.5, 1,000 and .5
    | (?:(?<=\d)|(?<=\d[ ]))[-/:](?=[ ]?[-.]?\d)  # 3-1, 1/2 and 9:30
    | (?:(?<=\b[A-Z])|(?<=\b[A-Z][ ]))[-/](?=[ ]?[A-Z]\b)  # x-y
    | ^-(?=[ ]?[£$€]?\.?\d) | (?<![\w)])-(?=[£$€]?\.?\d|[A-Z]\b)  # -5 and -x
    | (?:(?<=\b[A-Z])|(?<=\b[A-Z]{2})|(?<=\d))-(?![\w-]) | (?:(?<=\b[A-Z][ ])|(?<=\b[A-Z]{2}[ ]))-$  # B-
    | (?<=\w)\*(?!\w) | (?<=\d)! | (?<=\d)['"](?!S\b)  # A*, 5! and 6'2"
    """,
    re.VERBOSE,
)


class Plain(NamedTuple):
    article: str
    rest: str


def plainly(text: str, language: Language = Language.EN) -> Plain:
    """It is still fit to show. A sign or a mark that may change the meaning stays, as in B-, 10² and バス."""
    seen = (char for char in text.translate(_TWINS) if unicodedata.category(char) not in ("Cf", "Cs"))
    plain = (_plain_character(char, language) for char in unicodedata.normalize("NFC", "".join(seen)))
    text = unicodedata.normalize("NFC", "".join(plain))
    text = " ".join(re.sub("(?<=[A-Z])[\u0300-\u036f]+", "", text).split())
    if wrapped := re.fullmatch(_WRAPPED, text):
        text = wrapped[2].strip()
    article = re.match(WORDINGS[language].article if language in WORDINGS else _ARTICLE, text)
    return Plain(article[1], _bare(text[article.end() :])) if article else Plain("", _bare(text))


def _plain_character(char: str, language: Language) -> str:
    if char.isascii():
        return char.upper()
    if unicodedata.decomposition(char).startswith(tuple(OFF_THE_LINE)):
        return char
    if char.isdecimal():
        return str(int(char))
    usual = unicodedata.normalize("NFKC", char)
    if usual.isascii() or unicodedata.name(char, "").startswith("LATIN"):
        return language.fold(char)
    return usual if unicodedata.decomposition(char).startswith("<narrow>") else char


def _bare(text: str) -> str:
    """Every sign counts in a formula, and in an answer that has nothing else."""
    if not any(map(str.isalnum, text)):
        return text
    if re.search(_FORMULA, text):
        return text.removesuffix(".")
    telling = {found.start() for found in _TELLING.finditer(text)}
    kept = (
        char if place in telling or unicodedata.category(char)[0] != "P" else "" if char == "'" else " "
        for place, char in enumerate(text)
    )
    return " ".join("".join(kept).split())
