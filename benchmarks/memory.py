"""The memory of the bot and two workers when idle: new, after some games, and after 1,000 more."""

import asyncio
from functools import partial
from random import Random

from benchmarks.answers import answers_to
from benchmarks.report import Figure
from benchmarks.rig import Channel, countdown, echo_bot, megabytes, parser_for, report_on_each_database
from bot.services.runtime.housekeeping import ROUND_SECONDS
from bot.services.runtime.live_games import QUIET_SECONDS
from tests.postgres import PrivatePostgres

CHANNELS, PLAYERS = 50, 3
FORMAT = "LNC"
RUSH = 250  # games; a longer rush has a higher peak, which would pass for a leak
FLAT = 1.05


async def _play(channel: Channel, rng: Random) -> None:
    """One game, with players who have not been seen before. The first alone gets the conundrum."""
    people = [channel.discord.add_user(f"player{n}") for n in range(PLAYERS)]
    await channel.say("game start", format=FORMAT, picks="auto")
    for number in range(1, len(FORMAT) + 1):
        board = await channel.next_post(f"Round {number} of")
        for person in people if number < len(FORMAT) else people[:1]:
            await channel.say("answer", text=answers_to(board, rng)[-1][0], by=person)
        await channel.say("game skip")
        await channel.next_post(" results\n")
        if number < len(FORMAT):
            await channel.say("game skip")
    if "Tie-break" in (await channel.next_post("## ")).text:
        await channel.say("game stop")
        await channel.next_post("🏁")


async def _play_and_rest(channels: list[Channel], games: int, rng: Random) -> None:
    async def in_a_row(channel: Channel, count: int) -> None:
        await asyncio.sleep(rng.uniform(0, 3))
        for _ in range(count):
            await _play(channel, rng)

    await asyncio.gather(*(in_a_row(each, len(range(n, games, len(channels)))) for n, each in enumerate(channels)))
    await asyncio.sleep(QUIET_SECONDS + ROUND_SECONDS + 1)  # until the bot has let the last of them go


async def measure(postgres: PrivatePostgres | None, games: int) -> list[Figure]:
    async with echo_bot() as echo:
        await echo.slash("echo", text="hello")
        yardstick = Figure("The echo bot, MB", sum(megabytes(echo.process)))
    async with countdown(postgres) as bot:
        channels, rng = bot.discord.channels(CHANNELS), Random(1)
        process = await bot.start()
        await asyncio.sleep(5)

        def idle(when: str) -> Figure:
            parts = megabytes(process)
            return Figure(f"Idle, {when}, MB", sum(parts), 280, " + ".join(f"{part:.1f}" for part in parts))

        new = idle("before any game")
        await _play_and_rest(channels, RUSH, rng)
        warm = idle(f"after {RUSH} games")
        for played in range(0, games, RUSH):
            await _play_and_rest(channels, min(RUSH, games - played), rng)
        used = idle(f"after {games:,} more")
    return [yardstick, new, warm, used, Figure("The last against the one before", used.measured / warm.measured, FLAT)]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=int, default=1000, help="default 1000")
    options = parser.parse_args()
    report_on_each_database("Memory", options.database, partial(measure, games=options.games))


if __name__ == "__main__":
    main()
