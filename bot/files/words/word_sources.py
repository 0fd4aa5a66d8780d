"""Tells what kind of word list a source is, and takes its entries as they are written."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from urllib.parse import urlsplit

from bot.files.text import DAMAGED, decode, mended
from bot.files.words.hunspell import Affixes, expand
from bot.files.words.source import Progress, read_source
from bot.files.words.web_pages import is_a_page, visible_text
from bot.files.words.word_lines import Headword, read_lines
from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.lexicon import load_lexicon

MAX_FORMS = 5_000_000

_ACCENTED = r"(?<![^ \n])[!-~\t]*+[^\0-\x7f][^ \n]*"  # each is mended alone, as a file may be in two encodings
_WITH_FLAGS = re.compile(r"(?m)^[^\s/]+/[A-Z0-9]\S*\s*$")
_AFFIX_RULE = re.compile(r"(?m)^[PS]FX +\S+ +[YN] +\d+")
# Hyphens, apostrophes and inner stops hold a token together, so that no part of WON'T or X-RAY is taken.
_LETTERS = rf"(?:[^\W_]|{DAMAGED})+"
_TOKEN = rf"{_LETTERS}(?:[-‐‑'’.@_]{_LETTERS})*"


class Form(StrEnum):
    LIST = "list"
    DEFINITIONS = "definitions"
    HUNSPELL = "hunspell"
    PAGE = "page"
    PROSE = "prose"


@dataclass(frozen=True)
class Source:
    form: Form
    entries: list[Headword]
    warnings: list[str] = field(default_factory=list)


def read_word_source(name: str, language: Language, progress: Progress | None = None) -> Source:
    text = _with_its_accents(re.sub(r"\r\n?", "\n", decode(read_source(name, progress))), language)
    if is_a_page(text, name):
        return Source(Form.PAGE, _every_word(visible_text(text), language))
    if _AFFIX_RULE.search(text):
        raise BadInput("That is a Hunspell .aff file, which holds rules and no words. Give the .dic beside it.")
    if _is_hunspell(text, name):
        return _hunspell(text, name)
    if entries := _from_json(text) or read_lines(text):
        return Source(Form.DEFINITIONS if any(entry.definition for entry in entries) else Form.LIST, entries)
    return Source(Form.PROSE, _every_word(text, language))


def _with_its_accents(text: str, language: Language) -> str:
    """Where some were garbled, any other may be a stray byte. It is believed only in a word that we know."""
    words = {word: mended(word, entities=False) for word in set(re.findall(_ACCENTED, text))}
    if any(len(new) < len(unicodedata.normalize("NFC", old)) for old, new in words.items()):
        words = {old: _if_known(new, language) if new == old else new for old, new in words.items()}
    return re.sub(_ACCENTED, lambda word: words[word[0]], text)


def _if_known(text: str, language: Language) -> str:
    word = re.sub(r"^\W+|\W+$", "", text)
    is_sound = word.isascii() or language.fold(word) in load_lexicon(language=language)
    return text if is_sound else re.sub(r"[^\0-\x7f]", DAMAGED, text)


def _every_word(text: str, language: Language) -> list[Headword]:
    return list(map(Headword, dict.fromkeys(re.findall(_TOKEN, language.fold(re.sub("[™℠]", " ", text))))))


def _is_hunspell(text: str, name: str) -> bool:
    """It starts with a count, unless somebody made it by hand."""
    flagged = len(_WITH_FLAGS.findall(text))
    if re.match(r"\s*\d+[ \t]*(#.*)?\n", text):
        return flagged > 0 or name.lower().endswith(".dic")
    return flagged > 1 and 5 * flagged > text.count("\n")


def _hunspell(dic: str, name: str) -> Source:
    beside, warnings = _aff_beside(name), []
    try:
        aff = read_source(beside)
    except BadInput as error:
        aff = b""
        cause = str(error).partition(". ")[0].rstrip(".")
        warnings.append(
            f"Only the stems were taken, so most plurals and other endings will be refused. They need {beside}, "
            f"which could not be read: {cause[:1].lower()}{cause[1:]}."
        )
    affixes = Affixes(unicodedata.normalize("NFC", decode(aff)))
    if aff and not affixes.suffixes and not affixes.prefixes:
        warnings.append(f"Only the stems were taken, as {beside} has no rules for endings.")
    forms = list(islice(expand(dic, affixes), MAX_FORMS + 1))
    if len(forms) > MAX_FORMS:
        raise BadInput(f"The dictionary makes more than the limit of {MAX_FORMS:,} words.")
    return Source(Form.HUNSPELL, list(map(Headword, dict.fromkeys(forms))), warnings)


def _aff_beside(name: str) -> str:
    def with_aff(path: str) -> str:
        return re.sub(r"\.\w+$", "", path) + (".AFF" if path.endswith(".DIC") else ".aff")

    if "://" not in name:
        return with_aff(name)
    address = urlsplit(name)
    return address._replace(path=with_aff(address.path)).geturl()


def _from_json(text: str) -> list[Headword] | None:
    """An array of words, or of objects that have a "word"; or an object that has words for its keys."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(value, dict):
        if len(value) > 1 or not isinstance(only := next(iter(value.values()), None), list):
            return [Headword(word, about if isinstance(about, str) else "") for word, about in value.items()]
        value = only  # as in {"words": [...]}
    return list(map(_from_item, value)) if isinstance(value, list) else None


def _from_item(item: object) -> Headword:
    match item:
        case {"word": str(word), "definition": str(definition)}:
            return Headword(word, definition)
        case {"word": str(word)} | str(word):
            return Headword(word)
    return Headword(json.dumps(item))
