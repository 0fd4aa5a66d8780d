"""Puts each word's senses in the order that a person would think of them, and passes them on to its inflections."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.languages import Language
from solvers.letters.offensive import offensive_among
from tools.words.american import in_british
from tools.words.derived import derived_senses, explained
from tools.words.inflect import with_ending, with_s
from tools.words.labels import Choice, Written, read_choices
from tools.words.wordnet import Sense, read_irregular_forms, read_senses

LATER_SENSE = 20  # how much less likely a sense is than the one before it in the same part of speech
INFLECTION = 100  # how much commoner a lemma must be for its irregular form to beat a word's own entry
_PART_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_AS_WORDNET_SPELLS = (("IS(E|ER|ATION|ABLE)$", r"IZ\1"), ("YSE$", "YZE"), ("OUR", "OR"))


class Definition(NamedTuple):
    lemma: str
    sense: Sense
    form: str | None = None
    """How the word comes from the lemma, such as "plural"; None for the lemma itself."""

    def __str__(self) -> str:
        label = f"{self.form} of {self.lemma}" if self.form else _PART_NAMES.get(self.sense.part, self.sense.part)
        return f"{label}: {self.sense.gloss}"


class Meanings:
    """The senses of the accepted, inoffensive words: WordNet's, and those that we wrote."""

    def __init__(self, levels: Mapping[str, int], wordnet: Path, spellings: Mapping[str, str]) -> None:
        offensive = offensive_among(list(levels), Language.EN)
        self._levels = {word: levels[word] for word in sorted(levels.keys() - offensive)}
        self._written, self._choices = Written(), read_choices()
        self._irregular = read_irregular_forms(wordnet)
        for form, lemma, part in self._written.forms:
            self._choices.setdefault(form, Choice(form_of=lemma))
            self._irregular.setdefault((lemma, part), []).append(form)
        found = read_senses(wordnet)
        american = {british: word for word, british in spellings.items() if word in found}
        self._senses: dict[str, list[Sense]] = {}
        for lemma in self._levels:
            word = self._written.same_as.get(lemma, lemma)
            ways = (word, american.get(word, ""), *(re.sub(*change, word) for change in _AS_WORDNET_SPELLS))
            spelt = next((way for way in ways if way in found), word)
            theirs = _in_order(word, found.get(spelt, []), self._choices.get(word, Choice()))
            theirs = [sense._replace(gloss=in_british(sense.gloss, spellings)) for sense in theirs]
            if senses := [*self._written.before.get(word, ()), *theirs, *self._written.after.get(word, ())]:
                self._senses[lemma] = senses

    def definitions(self) -> dict[str, list[Definition]]:
        """Every definition of each word that has one, as itself or as an inflection; the likeliest first."""
        senses = self._senses
        return self._passed_on({word: [explained(word, sense, senses) for sense in senses[word]] for word in senses})

    def derived_definitions(self) -> dict[str, list[Definition]]:
        """The same for words that are known only by their roots."""
        return self._passed_on({word: [sense] for word, sense in derived_senses(self._senses, self._levels).items()})

    def _passed_on(self, senses: Mapping[str, Sequence[Sense]]) -> dict[str, list[Definition]]:
        by_lemma: dict[str, dict[str, list[Definition]]] = defaultdict(lambda: defaultdict(list))
        for lemma in sorted(senses):
            forms = {part: list(self._inflections(lemma, part)) for part in {sense.part for sense in senses[lemma]}}
            for sense in senses[lemma]:
                for word, form in [(lemma, None), *forms[sense.part]]:
                    by_lemma[word][lemma].append(Definition(lemma, sense, form))
        return {word: self._merged(word, found) for word, found in by_lemma.items()}

    def _merged(self, word: str, by_lemma: Mapping[str, list[Definition]]) -> list[Definition]:
        """The first definition under each lemma, and then the rest."""
        choice = self._choices.get(word, Choice())
        chosen = word if word in self._written.before or choice.first else choice.form_of

        def weight(lemma: str) -> tuple[bool, bool, float]:
            """A word's own entry beats a regular ending, but ARE is a form of BE before it is a unit of area."""
            sense = by_lemma[lemma][0].sense
            is_irregular = word in self._irregular.get((lemma, sense.part), ())
            may_lead = (word not in by_lemma or lemma == word or is_irregular) and not sense.is_marginal
            return lemma == chosen, may_lead, (sense.uses + 1) / (1 if lemma == word else INFLECTION)

        groups = [by_lemma[lemma] for lemma in sorted(by_lemma, key=weight, reverse=True)]
        return [*(group[0] for group in groups), *(later for group in groups for later in group[1:])]

    def _inflections(self, lemma: str, part: str) -> Iterator[tuple[str, str]]:
        levels, irregular = self._levels, self._irregular.get((lemma, part), [])
        regular: set[str] = set()
        if part == "n":
            regular = with_s(lemma) | ({lemma.removesuffix("MAN") + "MEN"} if lemma.endswith("MAN") else set())
        elif part == "v":
            regular = with_s(lemma) | with_ending(lemma, "ING")
            if not irregular or lemma + "E" not in levels:  # SINGED is no form of SING
                regular |= with_ending(lemma, "ED")
        elif part == "a" and any(word in levels for word in with_ending(lemma, "EST")):
            regular = with_ending(lemma, "ER") | with_ending(lemma, "EST")
        for word in sorted({*irregular, *regular} - {lemma}):
            if word in levels and (word in irregular or not self._is_chance(word, lemma, part)):
                graded = "superlative" if word.endswith("ST") else "comparative"
                yield word, {"n": "plural", "v": "form"}.get(part, graded)

    def _is_chance(self, word: str, lemma: str, part: str) -> bool:
        """Whether a regular ending is a coincidence: HIS is commoner than HI, and SEED and NUMBER stand alone."""
        if self._choices.get(word, Choice()).form_of == lemma:
            return False
        if word in self._senses and (len(lemma) <= 3 or part == "a"):
            return not word.endswith("S") or len(lemma) <= 2
        return len(word) <= 4 and self._levels[word] < self._levels[lemma]


def _in_order(word: str, senses: Sequence[Sense], choice: Choice) -> list[Sense]:
    """Those that we put first, and then by use. Another part of speech comes before a second sense of the same."""
    earlier: Counter[str] = Counter()
    weights = {}
    for sense in senses:
        weights[sense.key] = (sense.uses + 1) / LATER_SENSE ** earlier[sense.part]
        earlier[sense.part] += 1
    if missing := {*choice.first, *choice.dropped} - weights.keys():
        raise ValueError(f"first_senses.txt: {word} has no sense {min(missing)}")
    keys = list(dict.fromkeys([*choice.first, *sorted(weights, key=lambda key: -weights[key])]))
    return sorted((sense for sense in senses if sense.key not in choice.dropped), key=lambda it: keys.index(it.key))
