"""Players who keep a channel going whatever happens to the bot, and remember what they sent."""

import asyncio
import contextlib
import itertools
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass
from random import Random

from benchmarks.answers import Worth, answers_to, best_answer
from benchmarks.rig import Channel, posted_at
from tests.fake_discord import Impossible, Interaction, Message, text_of, walk
from tests.harness import labels

FORMAT, SECONDS = "LNC", 5
TRIES = 3


@dataclass(frozen=True)
class Post:
    """One of a game's own messages."""

    topic: str  # pick, board, results or final
    game: str
    round: int


@dataclass(frozen=True)
class Attempt:
    text: str
    worth: set[int]  # the points that the rules allow it
    sent: Interaction
    receipt: str  # the words of a reply that promise the answer is saved

    @property
    def has_receipt(self) -> bool:
        return bool(self.sent.original) and self.receipt in self.sent.original.text


def read_post(message: Message) -> Post | None:
    """As it first appeared, which for a deferred reply is after its "thinking"."""
    first = next((version for _, version in message.history if text_of(version)), None)
    for button in walk(first["components"]) if first else ():
        verb, *fields = button.get("custom_id", "").split(":")
        if topic := {"pick": "pick", "answer": "board", "mine": "results"}.get(verb):
            return Post("final" if "🏁" in text_of(first) else topic, fields[0], int(fields[1]))
    return None


class Table(ABC):
    """The people in one channel."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random) -> None:
        self.channel, self._discord, self._people, self._rng = channel, channel.discord, people, rng
        self.attempts: dict[tuple[Post, str], list[Attempt]] = defaultdict(list)  # by board and user id

    @property
    def posts(self) -> list[tuple[Post, Message]]:
        unprompted = (message for message in self.channel.posts if "interaction_metadata" not in message.data)
        return [(post, message) for message in unprompted if (post := read_post(message))]

    @abstractmethod
    async def play(self, last_orders: asyncio.Event) -> None:
        """Once `last_orders` is set, whatever is in play is the last."""

    async def _attempt(self, board: Message, person: dict, answer: Worth, receipt: str) -> Message | None:
        """By the form or by /answer."""
        text, post = answer[0], read_post(board)
        try:
            if self._rng.random() < 0.5:
                sent = await self._discord.slash("answer", text=text, by=person, at=self.channel.place)
            else:
                form = await self._discord.click(board, label="Answer", by=person)
                sent = await self._discord.submit(form, {"text": text})
        except Impossible:  # the button has gone, or the form did not open
            return None
        self.attempts[post, person["id"]].append(Attempt(*answer, sent, receipt))
        return await _reply(sent)

    async def _command(self, name: str, **options: object) -> Message | None:
        return await _reply(await self._discord.slash(name, at=self.channel.place, **options))

    async def _is_told(self, words: str, command: str) -> bool:
        reply = await self._command(command)
        return reply is not None and words in reply.text

    async def _pause(self, longest: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, longest))
        while not self._discord.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


class GamePlayers(Table):
    """Game after game. `hurried` players skip each wait, and the others leave it all to the clocks."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random, *, hurried: bool) -> None:
        super().__init__(channel, people, rng)
        self._hurried, self._heeded = hurried, None

    async def play(self, last_orders: asyncio.Event) -> None:
        answered = set()
        while True:
            await self._pause(0.6)
            post, message = self.posts[-1] if self.posts else (None, None)
            if notice := self._pause_notice():
                await self._resume(notice)
            elif post is None or post.topic == "final":
                if not last_orders.is_set():
                    picks = self._rng.choice(["players", "auto"])
                    await self._command("game start", format=FORMAT, seconds=SECONDS, picks=picks)
                elif await self._is_told("no game", "game skip"):
                    return
            elif post.topic == "board" and post not in answered:
                answered.add(post)
                await asyncio.gather(*(self._answer(post, message, person) for person in self._people))
            elif self._hurried:
                await self._command("game skip")
                await asyncio.sleep(0.5)

    def rounds_cut_short(self) -> int:
        """Those whose results came less than their clock after their board. A tie-break may end sooner."""
        if self._hurried:
            return 0
        at = {post: posted_at(message) for post, message in reversed(self.posts) if post.round <= len(FORMAT)}
        results = (post for post in at if post.topic == "results")
        return sum(at[post] - at[Post("board", post.game, post.round)] < SECONDS for post in results)

    def _pause_notice(self) -> Message | None:
        """The latest, unless the host has acted on it."""
        notice = next((each for each in reversed(self.channel.posts) if "this game is paused" in each.text), None)
        return None if notice is self._heeded else notice

    async def _resume(self, notice: Message) -> None:
        reply = await self._command("game resume")
        if reply and re.search("resumed|not paused|no game", reply.text):
            self._heeded = notice

    async def _answer(self, post: Post, board: Message, person: dict) -> None:
        for answer in answers_to(board, self._rng):
            for _ in range(TRIES):
                await self._pause(1)
                if self.posts[-1][0] != post:
                    return
                if (reply := await self._attempt(board, person, answer, "Saved:")) and "not saved" not in reply.text:
                    break


class Practisers(Table):
    """Two race for each puzzle's point."""

    async def play(self, last_orders: asyncio.Event) -> None:
        while not last_orders.is_set():
            await self._pause(2)
            if not self.channel.posts:
                await self._command("practice start")
            elif self.posts:
                board = self.posts[-1][1]
                rivals, answer = self._rng.sample(self._people, 2), best_answer(board)
                await asyncio.gather(*(self._attempt(board, each, answer, "the point is yours") for each in rivals))
        while not await self._is_told("not practising", "practice stop"):
            await self._pause(1)


class DailyPlayers(Table):
    """One newcomer after another. When a reply does not come, they ask for /daily again."""

    async def play(self, last_orders: asyncio.Event) -> None:
        for number in itertools.takewhile(lambda _: not last_orders.is_set(), itertools.count()):
            person, seen = self._discord.add_user(f"visitor{number}"), None
            while "Share" not in (offered := labels(seen) if seen else []):
                await self._pause(1)
                if "Answer" in offered:
                    seen = await self._attempt(seen, person, best_answer(seen), f"\n{person['username']}: ")
                elif "Lock in" in offered:
                    seen = await _reply(await self._discord.click(seen, label="Lock in", by=person))
                elif "Next" in offered:
                    seen = await _reply(await self._discord.click(seen, label="Next", by=person))
                else:
                    seen = await self._command("daily", by=person)


async def _reply(sent: Interaction) -> Message | None:
    """None if none comes soon."""
    with contextlib.suppress(TimeoutError):
        return await sent.reply(2) if sent.callback else None
    return None
