"""Scheduled quizzes in the fault run: each must open once, and reach its end with no help from its host."""

import asyncio
import contextlib
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random

from benchmarks.audit import Finding, Stored, audit_games, repeats
from benchmarks.players import FORMAT, SECONDS, GamePlayers, Post, is_unprompted, reply_to
from benchmarks.report import Figure
from benchmarks.rig import Channel, as_posted, posted_at
from tests.fake_discord import Call, Impossible, Message

NOT_OPENED_ONCE = "Quiz nights that did not open exactly once"
NOT_PLAYED_OUT = "Quiz nights that did not reach their end unaided"
CHECKS = (NOT_OPENED_ONCE, NOT_PLAYED_OUT)

TITLE = r"Night \d+"
LEAST_NOTICE_SECONDS = 5
LONGEST_MUTE = 10  # after the first refusal


class QuizPlayers(GamePlayers):
    """The host only keeps the calendar: one night at a time, and a weekly one is cancelled once it has been played."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random) -> None:
        super().__init__(channel, people, rng, hurried=False)
        self._role = self._discord.add_role("quizzers", mentionable=True)
        self.booked: dict[str, bool] = {}  # by title, whether the host was told that it is on the calendar

    @property
    def endings(self) -> list[Message]:
        return [message for post, message in self.posts if post.topic == "final"]

    def refusals(self, first_call: int = 0) -> list[Call]:
        calls = self._discord.calls[first_call:]
        return [call for call in calls if call.status == 403 and self.channel.place.id in call.path]

    def _needs_resuming(self) -> bool:
        return False

    async def _answer(self, post: Post, board: Message, person: dict) -> None:
        """Every other night is muted in its first round, as most mutes that come by chance find only a lobby."""
        is_time = person is self._people[0] and post.round == 1 and len(self.endings) % 2 == 0
        await asyncio.gather(super()._answer(post, board, person), *([self._hold_up_results(post)] if is_time else []))

    async def _hold_up_results(self, board: Post) -> None:
        """Until they have been refused, as a kill may make the round outlast any fixed time."""
        earlier = len(self._discord.calls)
        await self._discord.mute(self.channel.place)
        while self.posts[-1][0] == board and not self.refusals(earlier):
            await self._pause(1)
        await self.be_muted_for(self._rng.uniform(0, LONGEST_MUTE))

    async def _between_games(self, last_orders: asyncio.Event) -> bool:
        if lobby := self._lobby():
            await self._join(lobby)
        elif calendar := await self._command("quiz list"):
            if "No quiz" not in calendar.text:
                await self._go_through(re.findall(TITLE, calendar.text))
            elif last_orders.is_set():
                return False
            else:
                await self._start()
        await asyncio.sleep(1)
        return True

    async def _go_through(self, listed: list[str]) -> None:
        over = {title for ending in self.endings for title in re.findall(TITLE, ending.text)}
        for title in listed:
            self.booked[title] = True
            if title in over:
                await self._cancel(title)

    async def _cancel(self, title: str) -> None:
        """If a step is lost, it is still on the calendar at the next look."""
        host, console = self._discord.user, await self._command("manage")
        if not (console and await self._press(console, "Quizzes", host)):
            return
        with contextlib.suppress(Impossible):  # it has left the calendar by itself
            if await reply_to(await self._discord.select(console, title)):
                for label in ("Cancel the quiz", "Take it off"):
                    await self._press(console, label, host)

    async def _start(self) -> None:
        """For the next whole minute, which is the soonest that a host can name."""
        title = f"Night {len(self.booked) + 1}"
        when = datetime.fromtimestamp(self._discord.now() + LEAST_NOTICE_SECONDS + 60, UTC).strftime("%Y-%m-%d %H:%M")
        options = {"format": FORMAT, "seconds": SECONDS, "repeat": self._rng.choice(["once", "weekly"])}
        reply = await self._command("quiz schedule", when=when, title=title, role=self._role, **options)
        self.booked[title] = bool(reply) and "is on the calendar" in reply.text


def audit_nights(table: QuizPlayers, stored: Stored) -> Iterator[Finding]:
    yield from audit_games(table, stored)
    news = [as_posted(message) for message in table.channel.posts if is_unprompted(message)]
    yield from repeats(text for text in news if re.search(TITLE, text))
    for title, was_promised in table.booked.items():
        games = [game for game in stored.games_of(table) if game.state["setup"]["title"] == title]
        lobbies = sum(f"⏱️ {title}\n" in text for text in news)
        if (len(games), lobbies) != (1, 1) and (was_promised or games or lobbies):
            yield NOT_OPENED_ONCE, f"{title} in {table.channel.place.id} had {len(games)} games and {lobbies} lobbies"
    for game in stored.games_of(table):
        if (ending := game.state["ending"]) != "finished":
            yield NOT_PLAYED_OUT, f"{game.id} has the ending {ending}, after rounds {stored.closed_rounds[game.id]}"


def played(tables: list[QuizPlayers], stored: Stored) -> list[Figure]:
    return [
        Figure("Scheduled quizzes", sum(len(stored.games_of(table)) for table in tables)),
        Figure("Of those, with a post refused by a mute", sum(map(_nights_muted, tables))),
    ]


def _nights_muted(table: QuizPlayers) -> int:
    """A refused post is put down to the night whose end came next."""
    ends = list(map(posted_at, table.endings))
    return len({sum(end < call.at for end in ends) for call in table.refusals()})
