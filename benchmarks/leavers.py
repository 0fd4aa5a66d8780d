"""Erasure in the fault run: in each life of the bot a guest plays at many tables, and in a later one erases it all.

Nobody asks again once their erasure has begun, so one that a kill cuts short has to finish by itself.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass

from sqlalchemy import func, select

from benchmarks.audit import LEAVER, Finding, Stored, promises
from benchmarks.players import Table, reply_to
from benchmarks.report import Figure
from benchmarks.rig import Channel
from bot.storage.database import Database
from bot.storage.tables import people
from tests.fake_discord import Interaction
from tests.harness import Bot, labels
from tests.stored import tables_holding

TRACE_LEFT = "Erased people whose id or name is still stored"
CHECKS = (TRACE_LEFT,)

LONGEST_AIM_SECONDS = 3
SECONDS_TO_CATCH_UP = 25  # over two rounds of housekeeping


@dataclass
class Leaver:
    person: dict
    games: int  # that named them when they stopped playing
    pressed: Interaction | None = None

    @property
    def was_told(self) -> bool:
        return bool(self.pressed) and "has been erased" in self.pressed.source.text


class Leavers:
    def __init__(self, bot: Bot) -> None:
        self._discord, self._url = bot.discord, bot.settings["COUNTDOWN_DATABASE_URL"]
        self._place = Channel(bot.discord).place
        self.playing: list[dict] = []  # the tables share this list
        self._waiting: deque[Leaver] = deque()
        self._begun: list[Leaver] = []
        self._arrivals, self._cut_short, self._asking = 0, 0, None

    async def after_a_start(self) -> None:
        """An erasure that is let finish comes now, while games that it changes are live and have time to go on."""
        self._arrivals += 1
        self.playing.append(guest := self._discord.add_user(f"{LEAVER}{self._arrivals}"))
        daily = self._discord.slash("daily", by=guest, at=self._place)  # a game that is removed whole
        await asyncio.gather(daily, *([self._erase()] if self._waiting and not self._is_time_to_aim() else []))

    @contextlib.asynccontextmanager
    async def moment_to_kill(self) -> AsyncIterator[None]:
        """If this kill is to cut an erasure short, that is as soon as its first games have gone."""
        async with Database(self._url) as database:
            if self.playing and self._waiting and self._is_time_to_aim():
                leaver, give_up_at = self._waiting[0], self._discord.clock() + LONGEST_AIM_SECONDS
                self._asking = asyncio.create_task(self._ask(leaver))  # the restart need not wait for its reply
                while await _games_naming(database, leaver.person) == leaver.games:
                    if self._discord.clock() > give_up_at:
                        break
                    await asyncio.sleep(0.002)
            yield
        await self._after_a_kill()

    async def _after_a_kill(self) -> None:
        """The guest stops now, so that none of their answers can still be on its way when they are erased."""
        guests, self.playing[:] = list(self.playing), []
        if self._waiting:
            self._cut_short += bool(await self._note_a_beginning())
        async with Database(self._url) as database:
            self._waiting += [Leaver(each, games) for each in guests if (games := await _games_naming(database, each))]

    async def see_the_last_out(self) -> None:
        await asyncio.sleep(SECONDS_TO_CATCH_UP)
        while self._waiting:
            await self._erase()

    async def traces(self) -> list[Finding]:
        marks = {each.person["username"]: (each.person["id"], each.person["username"]) for each in self._begun}
        found = await tables_holding(self._url, *(mark for pair in marks.values() for mark in pair))
        left = {name: {mark: found[mark] for mark in pair if mark in found} for name, pair in marks.items()}
        return [(TRACE_LEFT, f"{name} is in {where}") for name, where in left.items() if where]

    def played(self, tables: list[Table], stored: Stored) -> list[Figure]:
        shared = {game for game, _, user in stored.answers if int(user) < 0}
        beside = sum(board.game in shared for table in tables for (board, _), _ in promises(table))
        games = f"of {len(self._begun)} begun, from {sum(each.games for each in self._begun):,} games"
        return [
            Figure("Erasures confirmed", sum(each.was_told for each in self._begun), None, games),
            Figure("Erasures cut short by a kill", self._cut_short),
            Figure("Others' answers in games that lost a player", beside, None, f"in {len(shared):,} games"),
        ]

    def _is_time_to_aim(self) -> bool:
        """At about half of them."""
        return 2 * self._cut_short <= len(self._begun)

    async def _erase(self) -> None:
        await self._ask(self._waiting[0])
        await self._note_a_beginning()

    async def _ask(self, leaver: Leaver) -> None:
        offer = await reply_to(await self._discord.slash("privacy delete", by=leaver.person, at=self._place))
        if offer and "Delete my data" in labels(offer):
            leaver.pressed = await self._discord.click(offer, label="Delete my data", by=leaver.person)
            await reply_to(leaver.pressed)

    async def _note_a_beginning(self) -> int:
        """For the first in the queue. Returns how many games still name them, if it has begun."""
        leaver = self._waiting[0]
        async with Database(self._url) as database:
            games = await _games_naming(database, leaver.person)
        if games >= leaver.games and not leaver.was_told:
            return 0
        self._begun.append(self._waiting.popleft())
        return games


async def _games_naming(database: Database, person: dict) -> int:
    async with database.read() as connection:
        return await connection.scalar(select(func.count()).where(people.c.user_id == int(person["id"])))
