"""The French recipe: Dicollecte's dictionary for Hunspell, without its conjugations."""

from collections.abc import Iterator
from pathlib import Path

from bot.files.words.hunspell import Affixed, Stem, read_stems
from solvers.languages import Language
from solvers.letters.entries import ABBREVIATION, CONJUGATED, NAME
from tools.words.labels import LISTS
from tools.words.recipe import Recipe
from tools.words.spellers import read_hunspell
from tools.words.spellings import Spelling, make_from, name_or_abbreviation

_SYMBOL_FLAGS = {"||", "--"}
_NOT_WORDS = {"err", "pfx", "sfx"}
_NAMES = {"npr", "prn", "patr", "loc.patr"}
_TENSES = {"ipre", "iimp", "ipsi", "ifut", "cond", "spre", "simp", "impe"}
_NOT_CONJUGATED = {"infi", "ppre", "ppas"}
_EVERYDAY_MULTIPLES = {"", "giga", "méga", "kilo", "hecto", "déca", "déci", "centi", "milli", "micro", "nano"}


def spellings(share: Path) -> Iterator[Spelling]:
    dic, affixes = read_hunspell(share / "hunspell", "fr")
    for stem in read_stems(dic, affixes):
        parts = _parts_of_speech(stem.notes)
        if parts and parts <= _NOT_WORDS:
            continue
        cause = _cause(stem, parts)
        for form in affixes.forms(stem.text, stem.flags):
            multiple = form.prefix.add if form.prefix else ""  # its only prefixes are those of units
            if cause or multiple in _EVERYDAY_MULTIPLES:
                is_obscure = "-" in form.text or _is_a_rare_unit(multiple, stem)
                yield Spelling(form.text, multiple + stem.text, is_obscure, cause or _if_conjugated(form))


def _parts_of_speech(notes: list[str]) -> set[str]:
    return {note.removeprefix("po:") for note in notes if note.startswith("po:")}


def _cause(stem: Stem, parts: set[str]) -> str:
    if _SYMBOL_FLAGS.intersection(stem.flags) and not parts & _NAMES:
        return ABBREVIATION
    if not stem.text.islower():
        return name_or_abbreviation(stem.text)
    return NAME if parts and parts <= _NAMES else ""


def _if_conjugated(form: Affixed) -> str:
    parts = _parts_of_speech(form.suffixes[-1].notes) if form.suffixes else set()
    return CONJUGATED if parts & _TENSES and not parts & _NOT_CONJUGATED else ""


def _is_a_rare_unit(multiple: str, stem: Stem) -> bool:
    """KILOMETRE is an everyday word, and DECIKATAL is not."""
    return bool(multiple) and stem.text not in ("mètre", "litre", "gramme", "seconde", "watt", "hertz")


FRENCH = Recipe(
    Language.FR,
    lambda share, data: make_from(spellings(share), Language.FR, data),
    LISTS / Language.FR,
    packages={"hunspell-fr-comprehensive": "hunspell/fr.dic"},
    licences={
        "LICENSE-MPL-2.0.txt": "common-licenses/MPL-2.0",
        "NOTICE-HUNSPELL-FR.txt": "doc/hunspell-fr-comprehensive/copyright",
    },
)
