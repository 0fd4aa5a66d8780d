"""Which word list a language is played with. `words` is COUNTDOWN_WORDS: paths, parted as those of PATH are."""

import os

from solvers.errors import BadInput
from solvers.languages import Language
from solvers.letters.lexicon import Lexicon, load_lexicon


def lexicon_in(language: Language, words: str | None) -> Lexicon:
    """The operator's own, or else the bundled one, which is not read until it is needed."""
    return imported_lists(words).get(language) or load_lexicon(language=language)


def imported_lists(words: str | None) -> dict[Language, Lexicon]:
    """Each knows its own language. Raises BadInput."""
    found: dict[Language, Lexicon] = {}
    for lexicon in map(load_lexicon, filter(None, (words or "").split(os.pathsep))):
        if found.setdefault(lexicon.language, lexicon) is not lexicon:
            raise BadInput(f"COUNTDOWN_WORDS names two lists in {lexicon.language.rules.said}; keep one.")
    return found
