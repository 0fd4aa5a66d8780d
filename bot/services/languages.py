"""Which language each server plays in, and which each message is put into."""

from bot.translation import load_catalogue, spoken_as
from solvers.languages import Language
from solvers.phrases import Catalogue


class Languages:
    """It is all in memory, as every reply asks. Only a server's own process changes its language."""

    def __init__(self, own_messages: str | None = None, servers: dict[int, Language] | None = None) -> None:
        self._own_messages, self._servers = own_messages, servers or {}
        self._direct_messages: dict[int, Language] = {}  # neither has any that is English

    def played_in(self, home: int) -> Language:
        return self._servers.get(home, Language.EN)

    def for_the_channel(self, home: int) -> Catalogue:
        return load_catalogue(self._direct_messages.get(home) or self.played_in(home), self._own_messages)

    def for_a_reader(self, home: int, locale: str) -> Catalogue:
        """For what only they see. `locale` is the language of their Discord."""
        language = spoken_as(locale)
        return load_catalogue(language, self._own_messages) if language else self.for_the_channel(home)

    def note_server(self, home: int, language: Language) -> None:
        _note(self._servers, home, language)

    def note_direct_message(self, home: int, locale: str) -> None:
        """It has no settings, and one reader."""
        _note(self._direct_messages, home, spoken_as(locale) or Language.EN)


def _note(languages: dict[int, Language], home: int, language: Language) -> None:
    if language is Language.EN:
        languages.pop(home, None)
    else:
        languages[home] = language
