"""What is said because a game has a language."""

from collections.abc import Iterator
from typing import Any

from bot.render.kit.cards import Button
from bot.render.kit.spans import Link
from solvers.languages import Language
from solvers.letters.accents import wiktionary_page
from solvers.phrases import Catalogue, Phrase, phrase

_IN_ANOTHER = phrase("{said} Words are in {language}.")
_WIKTIONARY = phrase("Wiktionary")


class NamingItsLanguage(Phrase):
    """A sentence about some tiles. It goes on to name their language, if its reader's is another."""

    def __init__(self, said: Phrase, language: Language) -> None:
        self.said, self.language = said, language

    def pieces(self, catalogue: Catalogue) -> Iterator[Any]:
        if catalogue.language != self.language:
            return _IN_ANOTHER.of(said=self.said, language=self.language.rules.said).pieces(catalogue)
        return self.said.pieces(catalogue)


def wiktionary_button(word: str, language: Language) -> Button | None:
    """In the place of a definition."""
    return page_button(wiktionary_page(word, language))


def page_button(page: str) -> Button | None:
    return Button(_WIKTIONARY, Link(page)) if page else None
