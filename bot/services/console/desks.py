"""The one way that an official changes a server: a transaction that also writes the log, and any news."""

import contextlib
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from bot.errors import StorageFault
from bot.game.console.changes import Change, Entry
from bot.game.events import Who
from bot.game.house_rules import are_games_allowed
from bot.game.play.starting import Place
from bot.game.quiz.notices import News, notice_in
from bot.render.console.changes import done_card
from bot.render.kit.cards import Card
from bot.services.modes.scheduled import ScheduledQuizzes
from bot.services.runtime.live_games import LiveGames
from bot.storage.console import changes
from bot.storage.database import Transaction, hold_mutex
from bot.storage.play import games
from bot.storage.quiz import notices
from solvers.languages import Language
from solvers.phrases import Phrase

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Desk:
    """An official, in their server. A service that is given one need not ask again who they are."""

    home: int
    who: Who
    channel: int | None = None  # where they are, if the bot may post there
    language: Language = Language.EN  # the server's


@dataclass
class Changing:
    desk: Desk
    connection: Transaction
    now: float
    entries: list[Entry] = field(default_factory=list)

    @property
    def done(self) -> Card:
        """What to tell the official."""
        return done_card(self.entries)

    async def record(self, change: Change, member: Who | None = None, *, tell: int | None = None) -> None:
        """`tell` is a channel."""
        home, entry = self.desk.home, Entry(change, self.now, self.desk.who, member)
        change_id = await changes.record(self.connection, home, entry)
        self.entries.append(entry)
        if tell:
            await notices.owe(self.connection, notice_in(home, tell, News.CHANGED, self.now, change=change_id))

    async def quiz_channel(self) -> int | None:
        """For news that belongs to no one game: where the latest quiz was, or else where the official is."""
        return await games.latest_quiz_channel(self.connection, self.desk.home) or self.desk.channel


class Desks:
    def __init__(self, live_games: LiveGames, scheduled: ScheduledQuizzes) -> None:
        self._live_games, self._context, self._scheduled = live_games, live_games.context, scheduled

    async def of(self, who: Who, place: Place, parent_channel: int | None, refusal: Phrase) -> Desk:
        """Raises, unless they are an official."""
        who, house = await self._context.official(place.home, who, refusal), await self._context.house_rules(place.home)
        may_post = are_games_allowed(house.channels, place.channel, parent_channel)
        return Desk(place.home, who, place.channel if may_post else None, house.language)

    @contextlib.asynccontextmanager
    async def changing(self, desk: Desk) -> AsyncIterator[Changing]:
        async with self._context.database.write() as connection:
            await hold_mutex(connection, desk.home)
            yield (changing := Changing(desk, connection, self._context.now()))
        for entry in changing.entries:
            log.info("Server %d: an official's change: %s", desk.home, entry.change.deed)
        with contextlib.suppress(StorageFault):  # it is done, and housekeeping catches up too
            await self._live_games.catch_up()
        self._scheduled.hurry()
        self._live_games.tasks.start(self._live_games.watch_deadlines(), "Correcting what was posted")
