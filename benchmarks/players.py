"""Players who keep a channel going whatever happens to the bot, and remember what they sent."""

import asyncio
import contextlib
import itertools
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from sqlalchemy import Row

from benchmarks.answers import Worth, answers_to, best_answer
from benchmarks.rig import Channel, as_posted, posted_at
from solvers import Method, closest, numbers_points, read_puzzle
from tests.fake_discord import Impossible, Interaction, Message, text_of, walk
from tests.harness import keys_for, labels, tiles_of

FORMAT, SECONDS = "LNC", 5
TRIES = 3
SHARE_WHO_TAP = 0.25


@dataclass(frozen=True)
class Post:
    """One of a game's own messages."""

    topic: str  # draw, pick, board, results or final
    game: str
    round: int  # for a tournament's draw, the number of its game, or 0 for the final


@dataclass(frozen=True)
class Attempt:
    text: str
    worth: set[int]  # the points that the rules allow it
    sent: Interaction
    receipt: str  # a pattern for the words of a reply that promise the answer is saved

    @property
    def has_receipt(self) -> bool:
        return bool(self.sent.original and re.search(self.receipt, self.sent.original.text))

    def is_stored_as(self, answer: Row | None) -> bool:
        return answer is not None and answer.typed == self.text


class Tap(Attempt):
    """One that got closer than the pad had saved. Its `text` is the number that it made."""

    @property
    def has_receipt(self) -> bool:
        """Any drawing of the pad may give it, as a tap whose own reply was lost can still have been saved."""
        return any(re.search(self.receipt, text_of(drawing)) for _, drawing in self.sent.source.history)

    def is_stored_as(self, answer: Row | None) -> bool:
        return answer is not None and answer.value == self.text


def read_post(message: Message) -> Post | None:
    """As it first appeared, which for a deferred reply is after its "thinking"."""
    first = next((version for _, version in message.history if text_of(version)), None)
    for button in walk(first["components"]) if first else ():
        verb, *fields = button.get("custom_id", "").split(":")
        if verb == "match":
            number = re.search(r"Game (\d+) of", text_of(first))
            return Post("draw", fields[0], int(number[1]) if number else 0)
        if topic := {"pick": "pick", "answer": "board", "mine": "results"}.get(verb):
            return Post("final" if "🏁" in text_of(first) else topic, fields[0], int(fields[1]))
    return None


def is_unprompted(message: Message) -> bool:
    return "interaction_metadata" not in message.data


class Table(ABC):
    """The people in one channel."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random) -> None:
        self.channel, self._discord, self._people, self._rng = channel, channel.discord, people, rng
        self.attempts: dict[tuple[Post, str], list[Attempt]] = defaultdict(list)  # by board and user id
        self._posts, self._read = [], 0

    @property
    def posts(self) -> list[tuple[Post, Message]]:
        """Each message is read only once, as a long run asks this very often."""
        for message in self.channel.posts[self._read :]:
            if is_unprompted(message) and (post := read_post(message)):
                self._posts.append((post, message))
        self._read = len(self.channel.posts)
        return self._posts

    @abstractmethod
    async def play(self, last_orders: asyncio.Event) -> None:
        """Once `last_orders` is set, whatever is in play is the last."""

    async def be_muted_for(self, seconds: float) -> None:
        await self._discord.mute(self.channel.place)
        await asyncio.sleep(seconds)
        await self._discord.mute(self.channel.place, False)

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
        self._remember(post, person, Attempt(*answer, sent, receipt))
        return await reply_to(sent)

    def _remember(self, board: Post, person: dict, attempt: Attempt) -> None:
        self.attempts[board, person["id"]].append(attempt)

    async def _command(self, name: str, **options: object) -> Message | None:
        return await reply_to(await self._discord.slash(name, at=self.channel.place, **options))

    async def _press(self, message: Message, label: str, person: dict) -> Message | None:
        """None if the button has gone, or no reply comes soon."""
        with contextlib.suppress(Impossible):
            return await reply_to(await self._discord.click(message, label=label, by=person))
        return None

    async def _is_told(self, words: str, command: str) -> bool:
        reply = await self._command(command)
        return reply is not None and words in reply.text

    async def _pause(self, longest: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, longest))
        while not self._discord.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


class GamePlayers(Table):
    """Game after game. `hurried` players skip each wait, and the others leave it all to the clocks.

    Whoever is in `guests` at the time plays too. They will erase their answers, so those are not remembered.
    """

    def __init__(
        self, channel: Channel, people: list[dict], rng: Random, *, hurried: bool, guests: Sequence[dict] = ()
    ) -> None:
        super().__init__(channel, people, rng)
        self._hurried, self._guests, self._heeded, self._joined = hurried, guests, 0, set()

    async def play(self, last_orders: asyncio.Event) -> None:
        answered = set()
        while True:
            await self._pause(0.6)
            post, message = self.posts[-1] if self.posts else (None, None)
            if self._needs_resuming():
                await self._resume()
            elif post is None or post.topic == "final":
                if not await self._between_games(last_orders):
                    return
            elif post.topic == "board" and post not in answered:
                answered.add(post)
                await asyncio.gather(*(self._answer(post, message, each) for each in (*self._people, *self._guests)))
            elif self._hurried:
                await self._skip()

    def rounds_cut_short(self) -> int:
        """Those whose results came less than their clock after their board. A tie-break may end sooner."""
        if self._hurried:
            return 0
        at = {post: posted_at(message) for post, message in reversed(self.posts) if post.round <= len(FORMAT)}
        results = (post for post in at if post.topic == "results")
        return sum(at[post] - at[Post("board", post.game, post.round)] < SECONDS for post in results)

    async def _between_games(self, last_orders: asyncio.Event) -> bool:
        """Take a step towards the next game. False once there is none to come."""
        if last_orders.is_set():
            return not await self._is_told("no game", "game skip")
        await self._start()
        return True

    async def _start(self) -> None:
        await self._command("game start", format=FORMAT, seconds=SECONDS, picks=self._rng.choice(["players", "auto"]))

    async def _skip(self) -> None:
        await self._command("game skip")
        await asyncio.sleep(0.5)

    def _lobby(self) -> Message | None:
        """One that has opened since the last game."""
        last = self.posts[-1][1] if self.posts else None
        since = itertools.takewhile(lambda message: message is not last, reversed(self.channel.posts))
        return next((message for message in since if "Join" in labels(message)), None)

    async def _join(self, lobby: Message) -> bool:
        """Whether everyone is now in."""

        async def join(person: dict) -> bool:
            seat = lobby.data["id"], person["id"]
            if seat not in self._joined and "Join" in labels(lobby):
                reply = await self._press(lobby, "Join", person)
                if reply and "You are in" in reply.text:
                    self._joined.add(seat)
            return seat in self._joined

        return all(await asyncio.gather(*map(join, self._people)))

    def _needs_resuming(self) -> bool:
        """Whether a pause has been announced that the host has not acted on."""
        if any("this game is paused" in as_posted(each) for each in self.channel.posts[self._heeded :]):
            return True
        self._heeded = len(self.channel.posts)
        return False

    async def _resume(self) -> None:
        seen, reply = len(self.channel.posts), await self._command("game resume")
        if reply and re.search("resumed|not paused|no game", reply.text):
            self._heeded = seen

    def _remember(self, board: Post, person: dict, attempt: Attempt) -> None:
        if person in self._people:
            super()._remember(board, person, attempt)

    def _may_answer(self, post: Post, person: dict) -> bool:
        return self.posts[-1][0] == post and (person in self._people or person in self._guests)

    async def _answer(self, post: Post, board: Message, person: dict) -> None:
        if "Tap tiles" in labels(board) and person in self._people and self._rng.random() < SHARE_WHO_TAP:
            await self._use_the_pad(post, board, person)
            return
        for answer in answers_to(board, self._rng):
            for _ in range(TRIES):
                await self._pause(1)
                if not self._may_answer(post, person):
                    return
                if (reply := await self._attempt(board, person, answer, "Saved:")) and "not saved" not in reply.text:
                    break

    async def _use_the_pad(self, post: Post, board: Message, person: dict) -> None:
        """After a tap that had no reply they cannot know what the pad holds, so they clear it and start again."""
        puzzle, pad = read_puzzle(tiles_of(board)), None
        taps = list(_taps_for(closest(puzzle)))
        for _ in range(TRIES):
            await self._pause(1)
            if not self._may_answer(post, person):
                return
            if pad and "Clear" in labels(pad):
                drawn = await self._press(pad, "Clear", person)
            else:
                drawn = pad = await self._press(board, "Tap tiles", person)
            for label, made in taps:
                if not drawn or "could not save" in pad.text or label not in labels(pad):
                    break
                drawn = await self._tap(post, pad, person, label, made, puzzle.target)
            else:
                if drawn:
                    return

    async def _tap(
        self, post: Post, pad: Message, person: dict, label: str, made: int | None, target: int
    ) -> Message | None:
        saved = re.search(r"Saved: \*\*(\d+)", pad.text)
        try:
            sent = await self._discord.click(pad, label=label, by=person)
        except Impossible:  # it has just been drawn again
            return None
        if made and (not saved or abs(made - target) < abs(int(saved[1]) - target)):
            worth = {numbers_points(made - target)}
            self._remember(post, person, Tap(str(made), worth, sent, rf"Saved: \*\*{made}\*\*"))
        await asyncio.sleep(self._rng.uniform(0, 0.3))
        return await reply_to(sent)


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
                await asyncio.gather(
                    *(self._attempt(board, each, answer, "as good as Dictionary Corner|You beat") for each in rivals)
                )
        while not await self._is_told("not practising", "practice stop"):
            await self._pause(1)


class PrivatePlayers(Table):
    async def _take_a_turn(
        self,
        person: dict,
        ask: Callable[[], Awaitable[Message | None]],
        is_the_end: Callable[[Message], bool],
        choose: Callable[[Message], Worth],
        receipt: str,
    ) -> None:
        """`ask` shows them where they are: at first, and whenever a reply does not come."""
        seen = None
        while not (seen and is_the_end(seen)):
            await self._pause(1)
            offered = labels(seen) if seen else []
            if "Answer" in offered:
                seen = await self._attempt(seen, person, choose(seen), receipt)
            elif label := next((each for each in ("Lock in", "Next") if each in offered), None):
                seen = await self._press(seen, label, person)
            else:
                seen = await ask()


class DailyPlayers(PrivatePlayers):
    """One newcomer after another."""

    async def play(self, last_orders: asyncio.Event) -> None:
        for number in itertools.takewhile(lambda _: not last_orders.is_set(), itertools.count()):
            person = self._discord.add_user(f"visitor{number}")
            ask, reveal = partial(self._command, "daily", by=person), f"\n{person['username']}: "
            await self._take_a_turn(person, ask, lambda seen: "Share" in labels(seen), best_answer, reveal)


def _taps_for(method: Method) -> Iterator[tuple[str, int | None]]:
    """Each key's label, and the number that it leaves selected. A sign leaves none."""
    results, ends_a_step = (int(step.split()[-1]) for step in method.steps), False
    for label in keys_for(method) or [str(method.value)]:
        yield label, next(results) if ends_a_step else int(label) if label.isdigit() else None
        ends_a_step = not label.isdigit()


async def reply_to(sent: Interaction) -> Message | None:
    """None if none comes soon."""
    with contextlib.suppress(TimeoutError):
        return await sent.reply(2) if sent.callback else None
    return None
