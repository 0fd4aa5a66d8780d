"""A server's own rules: what `/settings` changes."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import time

from bot.game.days import UTC
from bot.game.events import Who
from bot.game.quiz.teams import ANY_ROSTERS, Rosters
from bot.game.state import Scoring
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.numbers.chance import Difficulty
from solvers.phrases import phrase

MOST_RULINGS = 500
NO_GAMES_HERE = phrase("this server keeps its games to certain channels, and this is not one of them")


@dataclass(frozen=True)
class HouseRules:
    format: str = "quick"
    seconds: int = 30
    scoring: Scoring = Scoring.EVERYONE
    obscure: bool = True
    difficulty: Difficulty | None = None
    solvable_only: bool = False
    text_only: bool = False
    starter_role: int | None = None
    channels: tuple[int, ...] = ()
    rulings: dict[str, bool] = field(default_factory=dict)  # see `Language.key`
    officials_role: int | None = None
    zone: str = UTC
    daily_channel: int | None = None  # where the daily is posted
    daily_time: time = time(9)
    rosters: Rosters = ANY_ROSTERS
    language: Language = Language.EN  # of the channels' messages, and of the tiles unless a game asks for another

    def recognise(self, who: Who) -> Who:
        """The same person, as an official if they hold the role."""
        return replace(who, appointed=True) if self.officials_role in who.roles else who

    def rulings_in(self, language: Language) -> dict[str, bool]:
        keyed = ((*Language.of_key(key), allow) for key, allow in self.rulings.items())
        return {word: allow for its_language, word, allow in keyed if its_language is language}

    def with_ruling(self, word: str, allow: bool | None, language: Language = Language.EN) -> "HouseRules":
        """None forgets the word."""
        word = language.key(word)
        rulings = {other: allowed for other, allowed in self.rulings.items() if other != word}
        if allow is None:
            return replace(self, rulings=rulings)
        if len(rulings) >= MOST_RULINGS:
            raise AgainstTheRules(
                phrase("a server can remember {most} rulings; forget one with /settings word", most=MOST_RULINGS)
            )
        return replace(self, rulings=rulings | {word: allow})


def are_games_allowed(chosen: Collection[int], channel: int, parent: int | None) -> bool:
    """`chosen` is a server's `channels`. A thread goes by its parent too."""
    return not chosen or channel in chosen or parent in chosen
