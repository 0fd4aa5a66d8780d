"""How long a complete solver reply takes, picture included, against the echo bot's reply."""

import asyncio
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median, quantiles

from benchmarks.report import Figure
from benchmarks.rig import countdown, echo_bot, parser_for, posted_at, report_on_each_database
from solvers import deal_puzzle, deal_rack
from tests.fake_discord import FakeDiscord
from tests.postgres import PrivatePostgres

WARM_UP = 30
REST_SECONDS = 0.01  # for the last bot to finish with Discord's response


async def milliseconds(discord: FakeDiscord, command: str, **options: str) -> float:
    """From the interaction leaving the gateway until the whole reply has arrived."""
    await asyncio.sleep(REST_SECONDS)
    sent = await discord.slash(command, **options)
    reply = await sent.reply()
    if command != "echo" and not reply.files:
        raise SystemExit(f"/{command} {options} came with no picture: {reply.text}")
    return 1000 * (posted_at(reply) - sent.sent_at)


async def measure(postgres: PrivatePostgres | None, count: int) -> list[Figure]:
    """The two bots take turns, and every puzzle is new."""
    rng, times = Random(1), defaultdict(list)
    async with countdown(postgres) as bot, echo_bot() as echo:
        await bot.start()
        for _ in range(WARM_UP + count):
            rack, puzzle = deal_rack(rng), deal_puzzle(rng)
            tiles = " ".join(map(str, (*puzzle.tiles, puzzle.target)))
            times["The echo bot"].append(await milliseconds(echo, "echo", text=rack))
            times["/letters"].append(await milliseconds(bot.discord, "letters", rack=rack))
            times["/numbers"].append(await milliseconds(bot.discord, "numbers", tiles=tiles))
    times = {name: taken[WARM_UP:] for name, taken in times.items()}
    ratio = median(times["/letters"]) / median(times["The echo bot"])
    return [
        *(
            Figure(f"{name}, median ms", median(taken), None, f"99% within {quantiles(taken, n=100)[-1]:.1f}")
            for name, taken in times.items()
        ),
        Figure(
            "/letters against the echo bot",
            ratio,
            8 if postgres else 3.3,
            f"the aim of 3 is {'met' if ratio <= 3 else 'MISSED'}",
        ),
    ]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--count", type=int, default=500, help="replies of each kind (default 500)")
    options = parser.parse_args()
    report_on_each_database("Reply time", options.database, partial(measure, count=options.count))


if __name__ == "__main__":
    main()
