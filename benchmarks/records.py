"""/leaderboard, /stats, /history, /versus and /train with a million stored answers, against a hundred thousand.

python -m benchmarks.records

Each history is one server's: games that the engine played, written by the bot's own storage code. It is the hard
case, as the server's membership grows with its history and the asker has played in every game. The ratio is CPU
time from query to text, on SQLite. It leaves out Discord and the chart, which cost the same at any size.

The rival for /versus has played in every game too. /train is timed up to its choice of lesson, with its worker's jobs
done in this process: the first time, when it looks through 30 games, and later, with as many lessons as are kept.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from sqlalchemy import func, select

from benchmarks.report import Figure, show
from bot.game.coach.lessons import MOST_UNTRIED, with_misses
from bot.game.coach.sittings import Trainee
from bot.game.days import day_of
from bot.game.events import Who
from bot.game.kinds.words import word_lesson
from bot.game.records.results import PERIODS, period_key
from bot.game.rounds import Kind
from bot.game.state import Game, Phase
from bot.render.kit.cards import Card
from bot.render.records.history import GAMES_PER_PAGE, history_card, versus_card
from bot.render.records.leaderboards import ENTRIES_PER_PAGE, leaderboard_card, stats_card
from bot.services.runtime import jobs
from bot.storage import tables
from bot.storage.coach import lessons
from bot.storage.database import Database
from bot.storage.modes import later
from bot.storage.play import games
from bot.storage.records import history, leaderboards, tallying
from bot.storage.upkeep import replaying
from bot.storage.upkeep.schema import migrate
from solvers import load_lexicon, solve_letters
from solvers.languages import Language
from tests.rehearsal import Rehearsal

SIZES = (100_000, 1_000_000)
MOST = 2
TABLE = [Who(seat, f"player {seat}") for seat in range(1, 11)]
ASKER, RIVAL = TABLE[:2]
FOUNDERS, GAMES_PER_NEWCOMER, GAMES_A_DAY = 20, 2, 20
TURNS, CALLS = 10, 10


def played(seed: int) -> Game:
    """Fifteen rounds, which ten people all answer."""
    rng, rehearsal = Random(seed), Rehearsal(format="fifteen", host=ASKER, seed=str(seed))
    while not rehearsal.game.over:
        if rehearsal.game.phase is not Phase.OPEN:
            rehearsal.wait_for_deadline()
            continue
        round_ = rehearsal.game.round
        if round_.kind is Kind.NUMBERS:
            options = [round_.corner.expression, str(round_.board.numbers[0])]
        else:
            options = list(solve_letters(round_.board.letters).words[:30])
        present = [who for who in TABLE if not round_.contenders or who.id in round_.contenders]
        rehearsal.play_round(*((who, rng.choice(options)) for who in present[: 1 if round_.contenders else None]))
    return rehearsal.game


def recast(game: Game, number: int, ended_at: float, rng: Random) -> Game:
    """The same game on another day, between the asker, their rival and some of those who are members by then."""
    others = rng.sample(range(3, 3 + FOUNDERS + number // GAMES_PER_NEWCOMER), len(TABLE) - 2)
    cast = dict(zip((who.id for who in TABLE), (ASKER.id, RIVAL.id, *others), strict=True))
    rounds = tuple(
        replace(
            each,
            answers={cast[player]: answer for player, answer in each.answers.items()},
            contenders=tuple(cast[player] for player in each.contenders),
        )
        for each in game.rounds
    )
    people = {cast[seat]: replace(person, name=f"player {cast[seat]}") for seat, person in game.people.items()}
    times = {"started_at": ended_at - 900, "since": ended_at, "ended_at": ended_at}
    return replace(game, id=f"{rng.getrandbits(64):016x}", rounds=rounds, people=people, **times)


async def fill(database: Database, answers: int, originals: list[Game], now: float) -> None:
    await migrate(database)
    rng, count = Random(1), -(-answers // (15 * len(TABLE)))
    async with database.write() as connection:
        for number in range(count):
            game = recast(rng.choice(originals), number, now - (count - 1 - number) * 86400 / GAMES_A_DAY, rng)
            await games.create(connection, game, now)
            await tallying.tally(connection, game)
            await history.note(connection, game)
        stored, players = [
            await connection.scalar(select(func.count()).select_from(table))
            for table in (tables.answers, tables.members)
        ]
    print(f"{stored:,} answers in {count:,} games by {players:,} players", flush=True)


async def leaderboard(period: str, by: str, home: int, now: float, database: Database) -> None:
    async with database.read() as connection:
        key, span = period_key(period, now), range(ENTRIES_PER_PAGE)
        leaderboard = await leaderboards.leaderboard(connection, home, key, by, ASKER.id, span)
    assert leaderboard.mine
    assert len(leaderboard.entries) == ENTRIES_PER_PAGE
    leaderboard_card(leaderboard, period, by, 0)


async def stats(home: int, now: float, database: Database) -> None:
    async with database.read() as connection:
        found = await leaderboards.stats(connection, home, ASKER.id, day_of(now))
    assert found
    stats_card(found)


async def games_of(home: int, database: Database) -> None:
    async with database.read() as connection:
        found = await history.games_of(connection, home, ASKER.id, range(GAMES_PER_PAGE + 1))
        await later.turns_to_play(connection, ASKER.id)
    assert len(found) > GAMES_PER_PAGE
    history_card(ASKER.id, ASKER, found, 0, Card())


async def versus(home: int, database: Database) -> None:
    async with database.read() as connection:
        rivalry = await history.rivalry(connection, home, ASKER.id, RIVAL.id)
    assert rivalry
    versus_card(ASKER, RIVAL, rivalry)


async def train(player: Who, now: float, database: Database) -> None:
    async with database.read() as connection:
        new_games, before = (
            await lessons.new_games(connection, player.id),
            await lessons.of_player(connection, player.id),
        )
    assert new_games or before
    after = with_misses(before, jobs.missed(new_games, player.id, Trainee().vocabulary, None))
    assert jobs.question(after, Trainee(), now, "seed", Language.EN, None)[0]


async def teach_the_rival(database: Database, now: float) -> None:
    """All that is kept of words, with every game seen."""
    words = islice(load_lexicon().of_lengths([8]), MOST_UNTRIED)
    async with database.write() as connection:
        await lessons.save(connection, RIVAL.id, [], with_misses([], map(word_lesson, words)))
        await lessons.mark_as_seen(connection, RIVAL.id, await lessons.new_games(connection, RIVAL.id), now)


async def best_times(ask: Callable[[Database], Awaitable[None]], *databases: Database) -> list[float]:
    """The databases take turns, and each keeps its best."""

    async def timed(database: Database) -> float:
        started = time.process_time()
        for _ in range(CALLS):
            await ask(database)
        return (time.process_time() - started) / CALLS

    turns = [[await timed(database) for database in databases] for _ in range(TURNS)]
    return [min(times) for times in zip(*turns, strict=True)]


async def main() -> int:
    originals, now, figures = [played(seed) for seed in range(10)], time.time(), []
    home = originals[0].home
    asks = {f"/leaderboard {period}": partial(leaderboard, period, "points", home, now) for period in PERIODS}
    asks["/leaderboard by rating"] = partial(leaderboard, "all", "rating", home, now)
    asks |= {
        "/stats": partial(stats, home, now),
        "/history": partial(games_of, home),
        "/versus": partial(versus, home),
        "/train, the first time": partial(train, ASKER, now),
        "/train, later": partial(train, RIVAL, now),
    }
    with tempfile.TemporaryDirectory() as folder:
        async with Database(f"sqlite:///{folder}/small.db") as small, Database(f"sqlite:///{folder}/large.db") as large:
            for database, size in zip((small, large), SIZES, strict=True):
                await fill(database, size, originals, now)
                await teach_the_rival(database, now)
            for name, ask in asks.items():
                before, after = await best_times(ask, small, large)
                figures.append(Figure(name, after / before, MOST, f"{before * 1000:.1f}, then {after * 1000:.1f} ms"))
            began = time.perf_counter()
            async with large.write() as connection:
                await replaying.recount(connection)
            print(f"Recounting the larger, as an upgrade does, took {time.perf_counter() - began:.0f} s")
    return int(not show("Time with ten times the answers", figures))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
