"""What other servers' games, and one greedy member, cost everybody else.

The crowded database has 1,000 games with a board on show, and 2,000 later duels that wait, each in a server of its own.
The games are paused, so that what is measured is the lock and not their clocks.
"""

import asyncio
import contextlib
import gc
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import mean
from types import SimpleNamespace

from benchmarks import crowd
from benchmarks.reply_time import milliseconds
from benchmarks.report import Figure
from benchmarks.rig import Channel, countdown, cpu_seconds, parser_for, report_on_each_database
from bot.cli.run import COLLECT_AFTER
from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.kinds.letters import rack_board
from bot.game.kinds.numbers import puzzle_board
from bot.game.modes.later_turns import new_turns
from bot.game.play.dealer import deal_ahead
from bot.game.play.formats import read_format
from bot.game.play.starting import Place
from bot.game.rounds import Board, Pack
from bot.game.solver.solver_lock import Enquiry
from bot.game.state import Game
from bot.services.services import Services, open_services
from bot.services.solver.solver_lock import Locked, SolverLock
from bot.settings import Settings
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.play import games
from bot.storage.upkeep.schema import migrate
from solvers import deal_puzzle, deal_rack, load_lexicon
from solvers.letters.conundrums import FAMILIAR
from solvers.phrases import ENGLISH
from tests.harness import Bot, labels, pack
from tests.postgres import PrivatePostgres
from tests.rehearsal import BOB, HOST, NUMBERS, Rehearsal
from tests.services.stage import EmptyRoom
from tools.televised import read_rounds

LIVE_GAMES, WAITING_DUELS = 1000, 2000
QUESTIONS, PACKS = 9000, 900
TURNS, REPLIES = 20, 50
GREED_SECONDS, GREEDY_EVERY = 8, 0.25
ASKER = SimpleNamespace(user=7, home=7, catalogue=ENGLISH)
PLAYERS = list(range(10**6, 10**6 + 2000))


def dealt(format_: str, rng: Random) -> tuple[Board, ...]:
    return deal_ahead(read_format(format_), rng, HouseRules(), (), load_lexicon())


def as_a_host_writes(boards: Iterable[Board], rng: Random, puzzles: Sequence[Board] = ()) -> tuple[Board, ...]:
    """Conundrums by their answers, and numbers from these if there are any."""
    return tuple(
        rng.choice(puzzles) if board.numbers and puzzles else replace(board, is_from_its_answer=bool(board.answer))
        for board in boards
    )


@cache
def live_games() -> list[Game]:
    """They are at each round of the quick format in turn."""
    plays = (Rehearsal(format="LNLNC"[number % 5], seed=str(number)).game for number in range(LIVE_GAMES))
    return [
        replace(game, id=f"live{n}", guild=n, channel=n, paused_at=time.time()) for n, game in enumerate(plays, 1000)
    ]


def waiting_turns() -> Iterable[Game]:
    rng, setup = Random(1), Rehearsal(opponent=BOB).game.setup
    for number in range(10_000, 10_000 + WAITING_DUELS):
        players, boards = (Who(2 * number, "one"), Who(2 * number + 1, "other")), dealt("LNLNC", rng)
        yield from new_turns(
            f"duel{number}", Place(number, number), replace(setup, plan=tuple(boards)), players, time.time()
        )


def free_racks(seed: object) -> Iterator[str]:
    """Those that will be solved, and so can be timed."""
    rng, live = Random(str(seed)), {"".join(sorted(game.round.board.letters)) for game in live_games()}
    return (rack for rack in iter(partial(deal_rack, rng), None) if "".join(sorted(rack)) not in live)


async def fill(url: str) -> None:
    async with Database(url) as database:
        await migrate(database)
        async with database.write() as connection:
            for game in (*live_games(), *waiting_turns()):
                await games.create(connection, game, time.time())
            await connection.execute(tables.servers.delete())  # or the bot would find that it had left them all


async def refusals(services: Services, televised: Path | None) -> list[Figure]:
    lock, rng = SolverLock(services.context), Random(2)

    async def refused(label: str, questions: list[Enquiry], one_in: int | None) -> Figure:
        times = 0
        for question in questions:
            try:
                await lock.check_in_private(ASKER.user, ASKER.home, question)
            except Locked:
                times += 1
        share = 100 * times / len(questions) if questions else None
        return Figure(f"{label} refused, %", share, one_in and 100 / one_in, f"{times} of {len(questions):,}")

    words = list(load_lexicon().of_lengths(range(3, 13), FAMILIAR))
    on_tv = [puzzle_board(each.puzzle) for each in read_rounds(televised)] if televised else []
    packs = [dealt("fifteen", rng) for _ in range(PACKS)]
    written = [as_a_host_writes(each, rng, on_tv) for each in packs] if televised else []
    return [
        await refused("/letters", [Enquiry(rack_board(deal_rack(rng))) for _ in range(QUESTIONS)], 300),
        await refused("/define", [Enquiry(word=word) for word in rng.sample(words, QUESTIONS)], 300),
        await refused("/numbers, as on TV,", list(map(Enquiry, on_tv)), 300),
        await refused("/numbers, as dealt,", [Enquiry(puzzle_board(deal_puzzle(rng))) for _ in range(QUESTIONS)], 300),
        await refused("Packs of 15, as written,", [Enquiry(pack=each) for each in written], 30),
        await refused("Packs of 15, as dealt,", [Enquiry(pack=each) for each in packs], 30),
    ]


async def longest_hold(ask: Callable[[], Awaitable[object]]) -> float:
    holds: list[float] = []
    async with crowd.watching_the_loop(holds):
        for _ in range(3):
            await ask()
    return max(holds)


async def without_discord(url: str, televised: Path | None) -> list[Figure]:
    await crowd.store(url, crowd.played(PLAYERS, 5, 5).with_outbox(posts=()))
    room, rng = EmptyRoom(), Random(3)
    rounds = Pack(as_a_host_writes([board for _ in range(40) for board in dealt("LLLNC", rng)], rng, [NUMBERS]))
    async with open_services(Settings(database_url=url, workers=2), room, room) as services:
        figures = await refusals(services, televised)
        gc.collect()
        gc.freeze()  # as the bot does
        gc.set_threshold(*COLLECT_AFTER)
        preview = await longest_hold(lambda: services.solving.preview(ASKER, rounds))
        export = await longest_hold(lambda: services.scores.export("5", HOST))
    return [
        *figures,
        Figure("Longest hold, a preview of 200 rounds, ms", preview, 50),
        Figure("Longest hold, an export of 2,000 players, ms", export, 50),
    ]


async def cpu_ratio(crowded: Bot, idle: Bot) -> Figure:
    """The two bots take turns."""
    racks, spent = free_racks(4), {crowded: 0.0, idle: 0.0}
    for turn in range(TURNS + 1):
        for bot in spent:
            began = cpu_seconds(bot.discord.process)
            for _ in range(REPLIES):
                await bot.say("letters", rack=next(racks))
            spent[bot] += cpu_seconds(bot.discord.process) - began if turn else 0  # the first warms it up
    each = [1000 * seconds / (TURNS * REPLIES) for seconds in spent.values()]
    return Figure("CPU for /letters, against an idle bot", each[0] / each[1], 1.2, "{:.2f} and {:.2f} ms".format(*each))


def dear_commands(bot: Bot, quiz: Channel) -> dict[str, Callable[[], Awaitable[object]]]:
    discord, greedy = bot.discord, bot.discord.add_user("greedy")

    async def say(command: str, **options: object):
        return await (await discord.slash(command, by=greedy, at=quiz.place, **options)).reply(120)

    async def challenge() -> None:
        rival = discord.add_user("rival")
        reply = await say("game start", opponent=rival, pace="later", variant="hyper", format="C" * 50)
        if "Decline" in labels(reply):
            await bot.press(reply, "Decline", by=greedy)

    long_pack = pack(*[{"round": "letters", "tiles": f"{deal_rack(Random(n))}S??"} for n in range(200)])
    return {
        "/game export": partial(say, "game export"),
        "/game recap": partial(say, "game recap"),
        "/game preview": partial(say, "game preview", pack=long_pack),
        "/numbers": partial(say, "numbers", tiles="997 991 983 977 971 967 953 947 = 9973"),
        "/letters": partial(say, "letters", rack="AEIORSTLNC??"),
        "A challenge": challenge,
    }


async def mean_wait(bot: Bot, racks: Iterator[str]) -> float:
    waits, until = [], time.monotonic() + GREED_SECONDS
    while time.monotonic() < until:
        waits.append(await milliseconds(bot.discord, "letters", rack=next(racks)))
    return mean(waits)


async def slowed_by(bot: Bot, name: str, command: Callable[[], Awaitable[object]]) -> Figure:
    racks = free_racks(name)
    quiet = await mean_wait(bot, racks)
    async with asyncio.TaskGroup() as sent:
        waiting = sent.create_task(mean_wait(bot, racks))
        while not waiting.done():
            sent.create_task(command())
            await asyncio.sleep(GREEDY_EVERY)
    slowed = waiting.result()
    return Figure(f"Others' /letters beside {name}", slowed / quiet, 5, f"{quiet:.1f}, then {slowed:.1f} ms")


async def measure(postgres: PrivatePostgres | None, televised: Path | None) -> list[Figure]:
    async with contextlib.AsyncExitStack() as stack:
        crowded, idle = [await stack.enter_async_context(countdown(postgres)) for _ in range(2)]
        url, quiz = crowded.settings["COUNTDOWN_DATABASE_URL"], Channel(crowded.discord)
        await fill(url)
        figures = await without_discord(url, televised)
        game = crowd.played(PLAYERS, int(quiz.place.guild_id), int(quiz.place.id))
        await crowd.store(url, game.with_outbox(posts=()))
        for bot in (crowded, idle):
            await bot.start()
        figures.append(await cpu_ratio(crowded, idle))
        return figures + [await slowed_by(crowded, *each) for each in dear_commands(crowded, quiz).items()]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--televised", type=Path, help="the televised rounds, as innocent questions for /numbers")
    options = parser.parse_args()
    report_on_each_database("Fair play", options.database, partial(measure, televised=options.televised))


if __name__ == "__main__":
    main()
