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
_WITH_A_PRONOUN = re.compile("(.*(?:[aeiáéí]r|[áé]ndo))(?:me|te|se|nos|os|l[aeo]s?){1,3}")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def spellings(share: Path) -> Iterator[Spelling]:
    dic, affixes = read_hunspell(share / "hunspell", "es_ES")
    stems = list(read_stems(dic, affixes))
    known, made = {stem.text for stem in stems}, set()
    for stem in stems:
        if not stem.text.islower():
            yield Spelling(stem.text, stem.text, refused_as=name_or_abbreviation(stem.text))
        elif not stem.flags and (verb := _verb_in(stem.text)) in known:
            made.add(stem.text)
            yield Spelling(stem.text, verb, is_obscure=True)
        else:
            for form in affixes.forms(stem.text, stem.flags):
                has_a_pronoun = any(not suffix.flag.isascii() for suffix in form.suffixes)
                if not has_a_pronoun or _WITH_A_PRONOUN.fullmatch(form.text):
                    made.add(form.text)
                    yield Spelling(form.text, _base(stem.text, form), has_a_pronoun)
    for word in (share / "dict/spanish").read_text(encoding="utf-8").split():
        may_be_a_name = word not in made and word.title() in known  # wspanish has no capitals, even for España
        if word not in made:
            yield Spelling(word, word, may_be_a_name)
        if word not in known and (plural := _plural(word)) and plural not in made:
            yield Spelling(plural, word, may_be_a_name)


def _verb_in(word: str) -> str:
    """The dictionary writes out the forms of the most irregular verbs, such as dárselo."""
    found = _WITH_A_PRONOUN.fullmatch(word)
    return found[1].translate(_UNSTRESSED) if found else ""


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
    licences={
        "LICENSE-LGPL-3.txt": "common-licenses/LGPL-3",
        "LICENSE-GPL-3.txt": "common-licenses/GPL-3",
        "NOTICE-WSPANISH.txt": "doc/wspanish/copyright",
    },
)
