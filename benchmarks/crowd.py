"""Looking back at a crowd's game: what My result, Everyone and /game scores cost, and a rush of My result.

Each game is fifteen rounds that every player answered, written by the bot's own storage code.
"""

import asyncio
import contextlib
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import partial
from random import Random

import psutil

from benchmarks.report import Figure
from benchmarks.rig import Channel, countdown, parser_for, posted_at, report_on_each_database
from benchmarks.rush import no_collector, paced
from bot.cli.run import COLLECT_AFTER
from bot.game import events
from bot.game.events import Who
from bot.game.play.judge import judge
from bot.game.rounds import Kind
from bot.game.state import Game, Person, Phase, Ruling
from bot.services.services import Services, open_services
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.play import games
from bot.storage.upkeep.schema import migrate
from solvers import load_lexicon, solve_letters
from tests.fake_discord import Interaction
from tests.postgres import PrivatePostgres
from tests.rehearsal import HOST, Rehearsal
from tests.services.stage import EmptyRoom

ROUNDS, SIZES, RUSH = 15, (200, 2000), 500
TURNS, CALLS = 10, 30
RUSH_SECONDS, OTHER_ANSWERS = 3, 32


def played(players: list[int], guild: int, channel: int) -> Game:
    """In the break after round 15, with round 15's results still to be posted. Round 15 is letters."""
    rng, now = Random(1), time.time()
    play = Rehearsal(format="LLN" * 4 + "LLLC", host_paced=True)
    while len(play.game.closed_rounds) < ROUNDS:
        if play.game.phase is Phase.BREAK:
            play.control("skip")
        round_ = play.game.round
        texts = [round_.corner.expression, *map(str, round_.board.numbers)]
        if round_.kind is Kind.LETTERS:
            texts = [*solve_letters(round_.board.letters).words[:100], round_.board.letters]
        options = [judge(round_.board, round_.corner, text, load_lexicon()) for text in texts]
        answers = {player: replace(rng.choice(options), after=rng.uniform(0, 30)) for player in players}
        people = {player: Person(f"player {n}", joined=1) for n, player in enumerate(players)}
        play.game = replace(play.game.with_round(replace(round_, answers=answers)), people=play.game.people | people)
        play.now += 60
        play.step(events.Ticked())
        if round_.number < ROUNDS:
            play.catch_up()
    return replace(play.game, id=f"{channel:x}", guild=guild, channel=channel, since=now).with_outbox(results_shown=())


async def store(url: str, game: Game) -> None:
    async with Database(url) as database:
        await migrate(database)
        async with database.write() as connection:
            await games.create(connection, game, time.time())


@contextlib.asynccontextmanager
async def watching_the_loop(holds: list[float]) -> AsyncIterator[None]:
    """Notes how long each sleep of a millisecond really takes, in ms."""

    async def watch() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(0.001)
            holds.append(1000 * (time.perf_counter() - began))

    watcher = asyncio.create_task(watch())
    await asyncio.sleep(0.005)
    yield
    await asyncio.sleep(0.005)
    watcher.cancel()


def asks(services: Services, game: Game, rng: Random) -> dict[str, Callable[[], Awaitable[object]]]:
    players = game.players
    return {
        "My result": lambda: services.scores.my_result(game.id, ROUNDS, rng.choice(players)),
        "Everyone": lambda: services.scores.everyone(game.id, rng.choice((0, ROUNDS)), rng.randrange(20)),
        "/game scores": lambda: services.scores.scores(game.channel, Who(rng.choice(players), "")),
    }


async def cpu_ms(ask: Callable[[], Awaitable[object]], workers: list[psutil.Process]) -> float:
    def spent() -> float:
        return time.process_time() + sum(sum(worker.cpu_times()[:2]) for worker in workers)

    began = spent()
    for _ in range(CALLS):
        await ask()
    return 1000 * (spent() - began) / CALLS


async def costs(url: str) -> list[Figure]:
    """On the real services, pool and database, without Discord. The two games take turns."""
    for size in SIZES:
        await store(url, played(list(range(100, 100 + size)), size, size).with_outbox(posts=()))
    gc.collect()
    gc.freeze()  # as the bot does
    gc.set_threshold(*COLLECT_AFTER)
    room, rng, figures = EmptyRoom(), Random(1), []
    async with open_services(Settings(database_url=url, workers=1), room, room) as services:
        small, large = [(await services.live_games.get(f"{size:x}")).game for size in SIZES]
        workers = [psutil.Process(pid) for pid in services.context.pool.pids]
        for name, asking in asks(services, large, rng).items():
            pair = asks(services, small, rng)[name], asking
            for ask in pair:
                await ask()
            turns = [[await cpu_ms(ask, workers) for ask in pair] for _ in range(TURNS)]
            few, many = (sum(times) / TURNS for times in zip(*turns, strict=True))
            most = 1.5 if name == "My result" else None
            figures.append(
                Figure(f"{name}: CPU, 2,000 against 200", many / few, most, f"{few:.2f}, then {many:.2f} ms")
            )
            figures.append(Figure(f"{name}: longest hold, ms", await longest_hold(services, large, asking), 50))
    return figures


async def longest_hold(services: Services, game: Game, ask: Callable[[], Awaitable[object]]) -> float:
    """Of the first press after the game is read in, the first after an overrule, and the rest."""
    holds: list[float] = []
    live = await services.live_games.get(game.id)
    word = next(answer.read_as for answer in game.rounds[0].answers.values() if answer.fits)
    await live.submit(events.Ruled(HOST, Ruling(HOST.id, word, allow=False)))
    async with watching_the_loop(holds):
        for _ in range(CALLS):
            await ask()
            await asyncio.sleep(0.002)  # each press is a task of its own
        services.live_games.drop(live)
        await ask()
    await (await services.live_games.get(game.id)).submit(events.Undone(HOST, None))
    return max(holds)


async def rush(postgres: PrivatePostgres | None) -> list[Figure]:
    """The whole bot. Meanwhile, answers arrive in another server."""
    async with no_collector(), countdown(postgres) as bot:
        discord = bot.discord
        quiz, other = Channel(discord), Channel(discord)
        crowd = [discord.add_user(f"player{n}") for n in range(RUSH)]
        game = played([int(each["id"]) for each in crowd], int(quiz.place.guild_id), int(quiz.place.id))
        await store(bot.settings["COUNTDOWN_DATABASE_URL"], game)
        await bot.start()
        results = await bot.reveal(ROUNDS, quiz.place)
        await other.say("game start", format="L", picks="auto", seconds=600)
        await other.next_post("Round 1 of")
        presses = [partial(discord.click, results, label="My result", by=each) for each in crowd]
        answers = [
            partial(discord.slash, "answer", text="a", by=each, at=other.place) for each in crowd[:OTHER_ANSWERS]
        ]
        pressed, answered = await asyncio.gather(
            *(paced(each, len(each) / RUSH_SECONDS) for each in (presses, answers))
        )
        replies = [await each.reply(30) for each in pressed if each.callback]
    return [
        Figure(f"Of {RUSH} presses in 3 s, not acknowledged", *_unacknowledged(pressed)),
        Figure("Acknowledged, but given no result", sum("You are **" not in each.text for each in replies), 0),
        Figure(f"Of {OTHER_ANSWERS} answers elsewhere, not acknowledged", *_unacknowledged(answered)),
    ]


def _unacknowledged(sent: list[Interaction]) -> tuple[int, int, str]:
    slowest = max((posted_at(each.shown[0]) - each.sent_at for each in sent if each.shown), default=0)
    return sum(not each.callback for each in sent), 0, f"the slowest reply took {1000 * slowest:.0f} ms"


async def measure(postgres: PrivatePostgres | None) -> list[Figure]:
    async with countdown(postgres) as unstarted:
        figures = await costs(unstarted.settings["COUNTDOWN_DATABASE_URL"])
    return figures + await rush(postgres)


if __name__ == "__main__":
    report_on_each_database("A crowd's results", parser_for(__doc__).parse_args().database, measure)
