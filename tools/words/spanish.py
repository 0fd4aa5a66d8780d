"""The Spanish recipe: the dictionary for Hunspell, and the headwords of wspanish with their plurals."""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.files.words.hunspell import Affixed, read_stems
from solvers.languages import Language
from tools.words.labels import LISTS
from tools.words.recipe import Recipe
from tools.words.spellers import read_hunspell
from tools.words.spellings import Spelling, make_from, name_or_abbreviation

_DERIVING = set("ABCFHJKLMNOPQT")  # the flags that make a new word, as -ción does; the others inflect one
_PRONOUNS = "(?:me|te|se|nos|os)?(?:me|te|nos)?(?:l[aeo]s?)?"
_WITH_A_PRONOUN = re.compile(rf"(?:[aeiáéí]r|[áé]ndo){_PRONOUNS}$")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def spellings(share: Path) -> Iterator[Spelling]:
    dic, affixes = read_hunspell(share / "hunspell", "es_ES")
    stems = list(read_stems(dic, affixes))
    made = set()
    for stem in stems:
        if not stem.text.islower():
            yield Spelling(stem.text, stem.text, refused_as=name_or_abbreviation(stem.text))
            continue
        for form in affixes.forms(stem.text, stem.flags):
            has_a_pronoun = any(not suffix.flag.isascii() for suffix in form.suffixes)
            if not has_a_pronoun or _WITH_A_PRONOUN.search(form.text):
                made.add(form.text)
                yield Spelling(form.text, _base(stem.text, form), has_a_pronoun)
    known = {stem.text for stem in stems}
    for word in (share / "dict/spanish").read_text(encoding="utf-8").split():
        if word not in made:
            yield Spelling(word, word)
        if word not in known and (plural := _plural(word)) and plural not in made:
            yield Spelling(plural, word)


def _base(stem: str, form: Affixed) -> str:
    for suffix in form.suffixes:
        if suffix.flag in _DERIVING:
            stem = stem.removesuffix(suffix.strip) + suffix.add
    return form.prefix.add + stem.removeprefix(form.prefix.strip) if form.prefix else stem


def _plural(word: str) -> str:
    """Blank for what looks like a verb or an adverb, and for a word that is the same in the plural."""
    if re.search("([aeií]r(se)?|mente)$", word):
        return ""
    if word[-1] in "aeiouáéó":
        return word + "s"
    if re.search("[áéíóú][ns]$", word) and not re.search("[aeo][íú].$", word):
        return word[:-2] + word[-2:].translate(_UNSTRESSED) + "es"
    if word[-1] in "sx":
        return ""
    return word[:-1] + "ces" if word[-1] == "z" else word + ("es" if word[-1] in "íúdjlnry" else "s")


SPANISH = Recipe(
    Language.ES,
    lambda share, data: make_from(spellings(share), Language.ES, data),
    LISTS / Language.ES,
    packages={"hunspell-es": "hunspell/es_ES.dic", "wspanish": "dict/spanish"},
    licences={"NOTICE-WSPANISH.txt": "doc/wspanish/copyright"},  # the LGPL's text is in the folder above
)
