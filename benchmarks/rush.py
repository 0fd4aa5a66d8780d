"""One rush of answers at a steady rate, at the bot or at the echo bot.

The rush is open-loop: each answer is sent when it is due, whatever became of the others, and its wait is
counted from then. So a stand-in that falls behind makes the figures worse, never better.
"""

import asyncio
import contextlib
import gc
import math
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from benchmarks.answers import word_points
from benchmarks.rig import BusyDiscord, Channel, countdown, cpu_seconds, echo_bot, megabytes, posted_at
from bot.game.play.clock import STRAGGLER_SECONDS
from solvers import solve_letters
from tests.fake_discord import Interaction
from tests.harness import scores_in, tiles_of
from tests.postgres import PrivatePostgres

T = TypeVar("T")

PLAYERS = 20
STARTS_PER_SECOND = 20  # they end as fast, and their results and next boards must fit Discord's 50 a second
WARM_UP_GAMES = 10
TIMED_GAMES = 10  # beside the others, with deadlines that fall during the rush
SPARE_SECONDS = 8


@dataclass(frozen=True)
class Rush:
    waits: list[float]  # for each receipt, in order of length; infinite if there was none
    cpu_ms: float  # for each answer, in the bot and its workers
    stand_in_cpu_ms: float
    unacknowledged: int  # within Discord's 3 s
    kilobytes: float = 0  # for each answer, its share of a game included
    lost: int = 0
    latest_results: float = 0  # seconds after the round's deadline

    def wait_ms(self, share: float) -> float:
        return 1000 * self.waits[math.ceil(share * len(self.waits)) - 1]

    @property
    def holds(self) -> bool:
        return not self.lost and not self.unacknowledged and self.wait_ms(0.99) <= 1000 and self.latest_results <= 1


@dataclass(frozen=True)
class _Round:
    channel: Channel
    deadline: float
    words: list[str]  # one for each player


async def at_the_echo_bot(answers: int, rate: float) -> Rush:
    async with no_collector(), echo_bot() as discord:
        send = partial(discord.slash, "echo", text="Saved:")
        await paced([send] * WARM_UP_GAMES * PLAYERS, rate)
        return await _rush(discord, [send] * answers, rate)


async def at_the_bot(postgres: PrivatePostgres | None, games: int, rate: float) -> Rush:
    """Every game is live throughout, each in its own server, and the answers go to each in turn."""
    async with no_collector(), countdown(postgres) as bot:
        discord = bot.discord
        people = [discord.add_user(f"player{n}") for n in range(PLAYERS)]
        warm_up, timed, channels = map(discord.channels, (WARM_UP_GAMES, TIMED_GAMES, games))
        process = await bot.start()

        def answers(rounds: list[_Round]) -> list[Callable[[], Awaitable[Interaction]]]:
            return [
                partial(discord.slash, "answer", text=each.words[n], by=person, at=each.channel.place)
                for n, person in enumerate(people)
                for each in rounds
            ]

        await paced(answers(await _open_rounds(warm_up, [600] * len(warm_up))), rate)
        before, seconds = sum(megabytes(process)), games * PLAYERS / rate
        lead = 5 + STRAGGLER_SECONDS  # the soonest that a round can end
        clock = math.ceil(games / STARTS_PER_SECOND + lead + seconds + SPARE_SECONDS)
        rounds = await _open_rounds(channels, [clock] * games)
        others = await _open_rounds(timed, [5 + int(n * seconds / len(timed)) for n in range(len(timed))])
        await asyncio.sleep(others[0].deadline - 0.25 - discord.clock())
        if discord.clock() + seconds > min(each.deadline for each in rounds) - STRAGGLER_SECONDS:
            raise SystemExit("The games started too slowly to stay open for the whole rush. Is the machine busy?")
        rush = await _rush(discord, answers(rounds), rate)
        kilobytes = 1000 * (sum(megabytes(process)) - before) / len(rush.waits)
        results = [(each, await each.channel.next_post(" results\n", clock + 60)) for each in rounds + others]
    lost = [
        f"{person['username']} sent {word}, and the channel was shown:\n{shown.text}"
        for each, shown in results[:games]
        for person, word in zip(people, each.words, strict=True)
        if scores_in(shown.text).get(person["username"]) != word_points(word)
    ]
    if lost:
        print(lost[0], file=sys.stderr)
    latest = max(posted_at(shown) - each.deadline for each, shown in results)
    return replace(rush, kilobytes=kilobytes, lost=len(lost), latest_results=latest)


@contextlib.asynccontextmanager
async def no_collector() -> AsyncIterator[None]:
    """The stand-in keeps all that it sees, so a collection can stop it for a second, and the bot would look late."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _open_rounds(channels: list[Channel], clocks: list[int]) -> list[_Round]:
    async def open_round(channel: Channel, seconds: int) -> _Round:
        await channel.say("game start", format="LL", seconds=seconds, picks="auto")
        board = await channel.next_post("Round 1 of")
        words = list(solve_letters(tiles_of(board)).words * PLAYERS)[:PLAYERS]
        return _Round(channel, posted_at(board) + seconds + STRAGGLER_SECONDS, words)

    return await paced([partial(open_round, *each) for each in zip(channels, clocks, strict=True)], STARTS_PER_SECOND)


async def paced(actions: Sequence[Callable[[], Awaitable[T]]], rate: float) -> list[T]:
    loop, tasks = asyncio.get_running_loop(), []
    began = loop.time()
    for n, action in enumerate(actions):
        await asyncio.sleep(began + n / rate - loop.time())
        tasks.append(asyncio.ensure_future(action()))
    return await asyncio.gather(*tasks)


async def _rush(discord: BusyDiscord, answers: Sequence[Callable[[], Awaitable[Interaction]]], rate: float) -> Rush:
    began, cpu, own_cpu = discord.clock(), cpu_seconds(discord.process), time.process_time()
    sent = await paced(answers, rate)
    with contextlib.suppress(TimeoutError):
        await discord.until(lambda: not any(each.original and each.original.loading for each in sent))
    cpu, own_cpu = cpu_seconds(discord.process) - cpu, time.process_time() - own_cpu
    waits = sorted(_receipt_at(each) - (began + n / rate) for n, each in enumerate(sent))
    return Rush(waits, 1000 * cpu / len(sent), 1000 * own_cpu / len(sent), sum(not each.callback for each in sent))


def _receipt_at(sent: Interaction) -> float:
    return posted_at(sent.original) if sent.original and "Saved:" in sent.original.text else math.inf
