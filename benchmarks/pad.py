"""How many taps the easiest method takes on the pad, and how the bot keeps up with a crowd that is tapping."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable
from functools import partial
from itertools import cycle
from random import Random
from statistics import median

from benchmarks.report import Figure
from benchmarks.rig import countdown, cpu_seconds, parser_for, report_on_each_database
from benchmarks.rush import at_the_echo_bot, no_collector, paced
from bot.game.play.pad import SIGNS, Pad
from solvers import Method, deal_puzzle, read_puzzle, solve_numbers
from tests.fake_discord import Interaction, walk
from tests.harness import keys_for, tiles_of
from tests.postgres import PrivatePostgres

PUZZLES = 1000
PLAYERS, TAPS_A_SECOND, SECONDS = 200, 2, 10
RATE = PLAYERS * TAPS_A_SECOND


def keys_of(tiles: tuple[int, ...], method: Method) -> str:
    """The pad's own keys for a method. It is played, to show that they make it."""
    pad, keys, signs = Pad(tiles), "", {sign: key for key, sign in SIGNS.items()}
    for label in keys_for(method) or [str(method.value)]:
        places = [place for place, number in enumerate(pad.numbers) if number and str(number.value) == label]
        key = signs.get(label) or str(min(places, key=lambda place: place == pad.selected))
        pad, keys = pad.after(key), keys + key
    if pad.held is None or pad.held.value != method.value:
        raise SystemExit(f"{keys} does not make {method.expression} from {tiles}")
    return keys


def taps() -> list[Figure]:
    rng = Random(1)
    puzzles = [deal_puzzle(rng) for _ in range(PUZZLES)]
    counts = sorted(1 + len(keys_of(each.tiles, solve_numbers(each).methods[0])) for each in puzzles)
    return [
        Figure("Taps for the easiest method, opening included: median", median(counts), 12, f"at most {counts[-1]}")
    ]


async def crowd(postgres: PrivatePostgres | None) -> list[Figure]:
    """Everyone taps a method, clears it and taps it again. A tap goes when it is due, and its wait counts from then."""
    async with no_collector(), countdown(postgres) as bot:
        discord, (channel,) = bot.discord, bot.discord.channels(1)
        people = [discord.add_user(f"player{n}") for n in range(PLAYERS)]
        process = await bot.start()
        await channel.say("game start", format="N", seconds=600, picks="auto")
        board = await channel.next_post("Round 1 of")
        opened = await paced([partial(discord.click, board, label="Tap tiles", by=each) for each in people], RATE / 4)
        pads = [await each.reply() for each in opened]
        solution = solve_numbers(read_puzzle(tiles_of(board)))
        methods = cycle(solution.methods[:20])
        plans = [cycle(keys_of(solution.puzzle.tiles, next(methods)) + "c") for _ in people]
        ids = [part["custom_id"] for part in walk(pads[0].data["components"]) if part["type"] == 2]
        by_key = {each.rpartition(":")[2]: each for each in ids}

        def tap(player: int, key: str) -> Awaitable[Interaction]:
            which = {"label": "Clear"} if key == "c" else {"custom_id": by_key[key]}
            return discord.click(pads[player], **which, by=people[player], stale=True)

        due = [partial(tap, n, next(plans[n])) for _ in range(TAPS_A_SECOND * SECONDS) for n in range(PLAYERS)]
        began, cpu = discord.clock(), cpu_seconds(process)
        sent = await paced(due, RATE)
        with contextlib.suppress(TimeoutError):
            await discord.until(lambda: all(each.shown for each in sent))
        cpu_ms = 1000 * (cpu_seconds(process) - cpu) / len(sent)
        waits = sorted(1000 * ((each.shown_at or math.inf) - (began + n / RATE)) for n, each in enumerate(sent))
        unsaved = sum(f"Saved: **{solution.value}**" not in pad.text for pad in pads)
    echo = await at_the_echo_bot(RATE * SECONDS, RATE)
    return [
        Figure("Median wait, ms", median(waits), None, f"the echo bot's is {echo.wait_ms(0.5):.0f}"),
        Figure("99% of replies within, ms", waits[math.ceil(0.99 * len(waits)) - 1], 500, f"longest {waits[-1]:,.0f}"),
        Figure("CPU for each tap, against the echo bot's", cpu_ms / echo.cpu_ms, None, f"{cpu_ms:.2f} ms"),
        Figure("Players whose method was not saved", unsaved, 0),
    ]


async def measure(postgres: PrivatePostgres | None) -> list[Figure]:
    return [*await asyncio.to_thread(taps), *await crowd(postgres)]


if __name__ == "__main__":
    report_on_each_database("The pad", parser_for(__doc__).parse_args().database, measure)
