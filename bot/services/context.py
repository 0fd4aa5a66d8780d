"""What every service works with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from bot.errors import Fault
from bot.files.words.in_use import lexicon_in
from bot.game.console.suspensions import Suspension, suspension_of
from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.state import Game
from bot.render.console.changes import why_they_cannot_play
from bot.render.kit.cards import Card, Picture
from bot.render.pictures.painting import with_files_made
from bot.services.languages import Languages
from bot.services.runtime.timekeeping import Clock
from bot.services.stage import Coverage, Stage
from bot.storage import servers
from bot.storage.console import suspensions
from bot.storage.database import Database
from bot.storage.play import games
from bot.workers import Pool
from solvers import AgainstTheRules, Lexicon
from solvers.languages import Language
from solvers.phrases import Catalogue, Phrase, Words, phrase


class GameRemoved(AgainstTheRules):
    def __init__(self, reason: Words | None = None) -> None:
        super().__init__(reason or phrase("that game is no longer stored; /countdown or /train begins another"))


@dataclass(frozen=True)
class Context:
    database: Database
    pool: Pool
    stage: Stage
    words: str | None
    coverage: Coverage
    clock: Clock
    chance: Random  # the system's, outside tests, so that nobody can work out the tiles to come
    languages: Languages = field(default_factory=Languages)
    barred: dict[int, Sequence[Suspension]] = field(default_factory=dict)  # by server, whose process alone changes them

    def lexicon(self, language: Language) -> Lexicon:
        return lexicon_in(language, self.words)

    def now(self) -> float:
        return self.clock.now()

    def new_seed(self) -> str:
        return self.chance.randbytes(32).hex()

    async def house_rules(self, home: int) -> HouseRules:
        async with self.database.read() as connection:
            return await servers.house_rules(connection, home)

    async def recognise(self, home: int, who: Who) -> Who:
        """The same person, as an official if they hold that server's role."""
        if who.moderator or not who.roles:
            return who
        return (await self.house_rules(home)).recognise(who)

    async def official(self, home: int, who: Who, refusal: Phrase) -> Who:
        """Raises, unless they are one. The refusal says that only an official can, and this adds who those are."""
        who = await self.recognise(home, who)
        if not who.is_official:
            raise AgainstTheRules(phrase("{refusal}: a moderator, or the role in /settings officials", refusal=refusal))
        return who

    async def suspension_of(self, guild: int, user: int) -> Suspension | None:
        if guild and guild not in self.barred:
            async with self.database.read() as connection:
                self.barred.setdefault(guild, await suspensions.without_names(connection, guild))
        return suspension_of(self.barred.get(guild, ()), user, self.now())

    async def check_may_play(self, guild: int, who: Who) -> None:
        if suspension := await self.suspension_of(guild, who.id):
            raise AgainstTheRules(why_they_cannot_play(suspension))

    async def stored_game(self, game_id: str) -> tuple[Game, float]:
        """The game, and when a process last looked after it. A damaged one is set aside. Raises GameRemoved."""
        try:
            async with self.database.read() as connection:
                found = await games.load(connection, game_id)
        except games.Damaged:
            found = await self._load_or_set_aside(game_id)
        if found is None:
            raise GameRemoved
        return found

    async def painted(self, card: Card, user: int, catalogue: Catalogue, *, is_owed: bool = False) -> Card:
        """A picture is an extra: if it cannot be painted, the text goes alone. `user` is who caused it."""
        if not card.all(Picture):
            return card
        try:
            return await self.pool.run(with_files_made, card, catalogue, user=user, is_owed=is_owed)
        except Fault:
            return card.without(Picture)

    async def _load_or_set_aside(self, game_id: str) -> tuple[Game, float] | None:
        """A sound game can look damaged if it changed while it was being read, so it is read again, held still."""
        async with self.database.write() as connection:
            await games.editions(connection, [game_id])
            try:
                return await games.load(connection, game_id)
            except games.Damaged as damage:
                await games.set_aside(connection, damage, self.now())
        raise GameRemoved(phrase("that game's record is damaged, so I have set it aside; a new game will work"))
