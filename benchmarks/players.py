"""Players who keep a channel's games going whatever happens to the bot, and remember what they sent."""

import asyncio
import contextlib
from collections import defaultdict
from dataclasses import dataclass
from random import Random

from benchmarks.rig import Channel, as_posted
from solvers import closest, read_puzzle, solve_letters
from tests.fake_discord import Impossible, Interaction, Message, walk
from tests.harness import tiles_of

FORMAT = "LNC"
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

    @property
    def has_receipt(self) -> bool:
        return bool(self.sent.original) and "Saved:" in self.sent.original.text


def read_post(message: Message) -> Post | None:
    text = as_posted(message)
    buttons = [each for each in walk(message.history[0][1]["components"]) if each["type"] == 2] if text else []
    if "interaction_metadata" in message.data or not buttons:
        return None
    verb, game, number, *_ = buttons[0]["custom_id"].split(":")
    topic = {"pick": "pick", "answer": "board", "mine": "final" if "🏁" in text else "results"}.get(verb)
    return topic and Post(topic, game, int(number))


def answers_to(board: Message, rng: Random) -> list[tuple[str, set[int]]]:
    """What one player sends, in order, and what each is worth. The last is meant to stand."""
    tiles, title = tiles_of(board), as_posted(board).partition("\n")[0]
    if "Numbers" in title:
        puzzle = read_puzzle(tiles)
        best = closest(puzzle)
        tried = [(str(puzzle.tiles[0]), puzzle.tiles[0]), (best.expression, best.value)]
        rng.shuffle(tried)
        return [(text, {_numbers_points(abs(value - puzzle.target))}) for text, value in tried]
    solution = solve_letters(tiles)
    if "Conundrum" in title:
        return [(solution.best[0], {0} if "Tie-break" in title else {10, 5})]
    words = rng.choices(solution.words, k=rng.randint(1, 2))
    return [(word, {word_points(word)}) for word in words]


def word_points(word: str) -> int:
    return 18 if len(word) == 9 else len(word)


def _numbers_points(distance: int) -> int:
    return 10 if distance == 0 else 7 if distance <= 5 else 5 if distance <= 10 else 0


class Players:
    """`hurried` players skip each wait. The others leave it all to the clocks."""

    def __init__(self, channel: Channel, people: list[dict], rng: Random, *, hurried: bool) -> None:
        self.channel, self._discord, self._people = channel, channel.discord, people
        self._rng, self._hurried = rng, hurried
        self.attempts: dict[tuple[Post, str], list[Attempt]] = defaultdict(list)  # by board and user id

    @property
    def posts(self) -> list[tuple[Post, Message]]:
        return [(post, message) for message in self.channel.posts if (post := read_post(message))]

    async def play(self, last_orders: asyncio.Event) -> None:
        """Game after game. Once `last_orders` is set, the one in play is the last."""
        answered = set()
        while True:
            await self._pause(0.6)
            post, message = self.posts[-1] if self.posts else (None, None)
            if post is None or post.topic == "final":
                if not last_orders.is_set():
                    picks = self._rng.choice(["players", "auto"])
                    await self._command("game start", format=FORMAT, seconds=5, picks=picks)
                elif "no game" in await self._command("game skip"):
                    return
            elif post.topic == "board" and post not in answered:
                answered.add(post)
                await asyncio.gather(*(self._answer(post, message, person) for person in self._people))
            elif self._hurried:
                await self._command("game skip")
                await asyncio.sleep(0.5)

    async def _answer(self, post: Post, board: Message, person: dict) -> None:
        for text, worth in answers_to(board, self._rng):
            for _ in range(TRIES):
                await self._pause(1)
                if self.posts[-1][0] != post:
                    return
                if sent := await self._send(board, person, text):
                    self.attempts[post, person["id"]].append(Attempt(text, worth, sent))
                    if (reply := await _reply(sent)) and "not saved" not in reply:
                        break

    async def _send(self, board: Message, person: dict, text: str) -> Interaction | None:
        if self._rng.random() < 0.5:
            return await self._discord.slash("answer", text=text, by=person, at=self.channel.place)
        with contextlib.suppress(Impossible):  # the button has gone, or the form did not open
            form = await self._discord.click(board, label="Answer", by=person)
            return await self._discord.submit(form, {"text": text})
        return None

    async def _command(self, name: str, **options: object) -> str:
        return await _reply(await self._discord.slash(name, at=self.channel.place, **options))

    async def _pause(self, longest: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, longest))
        while not self._discord.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def _reply(sent: Interaction) -> str:
    """Blank if none comes soon."""
    with contextlib.suppress(TimeoutError):
        return (await sent.reply(2)).text if sent.callback else ""
    return ""
