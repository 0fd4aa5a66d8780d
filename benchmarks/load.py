"""Many games taking answers at once, beside the echo bot under the same rush."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.report import Figure, show
from benchmarks.rig import each_database, parser_for
from benchmarks.rush import PLAYERS, Rush, at_the_bot, at_the_echo_bot
from tests.postgres import PrivatePostgres

GAMES, SECONDS = 100, 5
RATE = GAMES * PLAYERS // SECONDS
STEP, FASTEST = 100, 4000


def _pace(rush: Rush) -> list[Figure]:
    return [
        Figure("Median wait, ms", rush.wait_ms(0.5)),
        Figure("99% of receipts within, ms", rush.wait_ms(0.99), 1000, f"longest {rush.wait_ms(1):,.0f}"),
        Figure("Not acknowledged in 3 s", rush.unacknowledged, 0),
        Figure("CPU for each answer, ms", rush.cpu_ms, None, f"and {rush.stand_in_cpu_ms:.2f} in the stand-in"),
    ]


def _games(rush: Rush) -> list[Figure]:
    return [
        *_pace(rush),
        Figure("Answers lost or wrongly scored", rush.lost, 0),
        Figure("Latest results, ms after the deadline", 1000 * rush.latest_results, 1000),
        Figure("Memory for each answer, kB", rush.kilobytes),
    ]


async def steady(name: str, postgres: PrivatePostgres | None, *, tenfold: bool) -> bool:
    small = await at_the_bot(postgres, GAMES, RATE)
    met = show(f"{name}: {GAMES} games, {len(small.waits):,} answers", _games(small))
    if not tenfold:
        return met
    large = await at_the_bot(postgres, 10 * GAMES, RATE)
    ratios = [
        Figure("CPU for each answer, against the smaller rush", large.cpu_ms / small.cpu_ms, 1.5),
        Figure("Median wait, against the smaller rush", large.wait_ms(0.5) / small.wait_ms(0.5), 1.5),
        Figure("Memory for each answer, against the smaller rush", large.kilobytes / small.kilobytes, 1.5),
    ]
    return show(f"{name}: {10 * GAMES:,} games, {len(large.waits):,} answers", _games(large) + ratios) and met


async def highest_rate(name: str, rush_at: Callable[[int], Awaitable[Rush]], lowest: int) -> None:
    """Climb until a rate does not hold."""
    figures, highest = [], 0
    for rate in range(lowest, FASTEST + 1, STEP):
        rush = await rush_at(rate)
        detail = f"median {rush.wait_ms(0.5):,.0f} ms, CPU {rush.cpu_ms:.2f} ms; {'holds' if rush.holds else 'fails'}"
        figures.append(Figure(f"{rate:,} a second: 99% within, ms", rush.wait_ms(0.99), None, detail))
        if not rush.holds:
            break
        highest = rate
    show(f"{name}: rushes of {SECONDS} s", [*figures, Figure("Highest rate that held", highest)])


def _at_rate(postgres: PrivatePostgres | None, rate: int) -> Awaitable[Rush]:
    return at_the_bot(postgres, rate * SECONDS // PLAYERS, rate)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the rush of ten times the size")
    parser.add_argument("--climb", type=int, metavar="RATE", help="instead, find the highest rate, starting from this")
    options = parser.parse_args()
    if options.climb is not None:
        if not STEP <= options.climb <= FASTEST:
            parser.error(f"--climb must be from {STEP} to {FASTEST}")
        asyncio.run(highest_rate("The echo bot", lambda rate: at_the_echo_bot(rate * SECONDS, rate), options.climb))
        for name, postgres in each_database(options.database):
            asyncio.run(highest_rate(name, partial(_at_rate, postgres), options.climb))
        return
    show(f"The echo bot: {RATE * SECONDS:,} commands", _pace(asyncio.run(at_the_echo_bot(RATE * SECONDS, RATE))))
    databases = each_database(options.database)
    met = [asyncio.run(steady(name, postgres, tenfold=not options.quick)) for name, postgres in databases]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
