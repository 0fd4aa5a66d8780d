"""Random games, rulings, erasures and team changes, saved as the bot saves them, against a recount from the answers."""

import contextlib
import re
import time
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import select

from bot.game import events
from bot.game.events import Who
from bot.game.kinds import SHOW_KINDS
from bot.game.modes.duel import Replied
from bot.game.records.results import COUNTS, PERIODS, is_solo, period_key, results
from bot.game.rounds import Board, Kind
from bot.game.state import Phase, Ruling, Scoring
from bot.render.kit.plain import plain
from bot.render.play.game_over import final_card
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.play import games
from bot.storage.play.writer import Writer
from bot.storage.records import leaderboards, privacy
from bot.storage.upkeep import replaying
from solvers import AgainstTheRules
from tests.rehearsal import CONUNDRUM, LETTERS, NUMBERS, OFFICIAL, Rehearsal
from tests.stored import set_up

HOME = 10
PLAYERS = [Who(100 + n, f"player{n}") for n in range(4)]
ANSWERS = {
    LETTERS: ["pastures", "abstruse", "surbates", "subpaster", "abuse", "zebra"],
    Board(Kind.LETTERS, "DDSOSUEEB"): ["debossed", "doused", "subdoseed", "abuse", "sob"],
    NUMBERS: ["(100-10)x8-1", "(100-10)x8", "100x8", "719"],
    CONUNDRUM: ["privately", "partyvile"],
}


class Evening:
    """One game after another, in which anything may happen to any that has not yet been settled for good."""

    def __init__(self, database, rng):
        self.database, self.rng, self.plays = database, rng, []

    async def stored(self, play):
        async with self.database.read() as connection:
            found = await games.load(connection, play.game.id)
        return found and found[0]

    async def start(self):
        rng, (host, rival) = self.rng, self.rng.sample(PLAYERS, 2)
        options = rng.choice([{}, {}, {"teams": 2}, {"teams": 2}, {"opponent": rival}])
        play = Rehearsal(*rng.choices(list(ANSWERS), k=3), host=host, scoring=rng.choice(list(Scoring)), **options)
        play.game = replace(play.game, id=f"game {len(self.plays)}", channel=len(self.plays))
        if "opponent" in options:
            play.do(Replied(rival, True))
        self.plays.append(play)
        async with self.database.write() as connection:
            await games.create(connection, play.game, play.now)

    async def meddle(self, play):
        before = await self.stored(play)
        if before:
            play.game = before
            for _ in range(4):
                with contextlib.suppress(AgainstTheRules):
                    self._something(play)
            await Writer(self.database, time.time).save(before, play.game)

    async def erase(self, who):
        async with self.database.write() as connection:
            await privacy.begin_erasure(connection, who.id)
            while await privacy.erase_some(connection, who.id, 0):
                pass

    def _something(self, play):
        rng, game, who = self.rng, play.game, self.rng.choice(PLAYERS)
        ruler = rng.choice([who, OFFICIAL])
        words = [answer.read_as for round_ in game.closed_rounds for answer in round_.answers.values()] or ["CAT"]
        if game.phase is Phase.OPEN and rng.random() < 0.6:
            play.answer(who, rng.choice(ANSWERS.get(game.round.board, [game.round.board.answer])))
        elif not game.over and rng.random() < 0.5:
            play.wait_for_deadline()
        else:
            play.do(
                rng.choice([
                    events.ChoseTeam(who, rng.randint(1, 2)),
                    events.Ruled(ruler, Ruling(ruler.id, rng.choice(words), rng.random() < 0.5)),
                    events.Ruled(ruler, Ruling(ruler.id, rng.choice(words), rng.random() < 0.5)),
                    events.Ruled(ruler, Ruling(ruler.id, player=who.id, points=rng.choice([-30, 30]), reason="so")),
                    events.Undone(ruler, None),
                ])
            )  # fmt: skip


async def check_a_replay_gives_the_same(database):
    """As when a database from before histories is migrated. So it also holds those running totals to a recount."""

    async def rows(connection):
        found = [
            await connection.execute(select(each)) for each in (tables.rivalries, tables.appearances, tables.results)
        ]
        return [sorted(row for row in each if row.user_id > 0) for each in found]

    async with database.write() as connection:
        before = await rows(connection)
        for table in (tables.rivalries, tables.appearances):
            await connection.execute(table.delete())
        await connection.execute(tables.results.update().values(rounds=0, maximums=0, nines=0))
        await replaying.recount(connection)
        after = await rows(connection)
    assert before[0]
    assert after[:2] == before[:2]
    assert [(row.maximums, row.wins, row.elo_change or 0) for row in after[2]] == [
        (row.maximums, row.wins, pytest.approx(row.elo_change or 0)) for row in before[2]
    ]


@pytest.mark.both_databases
@pytest.mark.parametrize("seed", range(4))
async def test_every_share_is_within_bounds_and_the_running_totals_equal_a_recount(database_url, seed):
    rng = Random(seed)
    await set_up(database_url)
    async with Database(database_url) as database:
        evening = Evening(database, rng)
        for turn in range(120):
            if turn % 15 == 0:
                await evening.start()
            if rng.random() < 0.03:
                await evening.erase(rng.choice(PLAYERS))
            await evening.meddle(evening.plays[-1] if rng.random() < 0.7 else rng.choice(evening.plays))

        finished = [game for play in evening.plays if (game := await evening.stored(play)) and game.over]
        async with database.read() as connection:
            tallies, rated, members = [
                (await connection.execute(select(table))).mappings().all()
                for table in (tables.tallies, tables.results, tables.members)
            ]
            stats = [await leaderboards.stats(connection, HOME, row["user_id"], "2030-01-01") for row in members]
        await check_a_replay_gives_the_same(database)

    assert len(finished) >= 4
    recount, solo_points = defaultdict(Counter), defaultdict(list)
    for game in finished:
        assert all(0 <= int(share) <= 100 for share in re.findall(r"(-?\d+)%", plain(final_card(game))))
        for user, result in results(game).items():
            counts = Counter(result.counts)
            if is_solo(game):
                solo_points[user].append(counts.pop("points", 0))
            for period in PERIODS:
                recount[period_key(period, game.ended_at), user].update(counts)
    assert {(row["period"], row["user_id"]) for row in tallies} == recount.keys()
    for row in tallies:
        counts = recount[row["period"], row["user_id"]]
        assert [row[name] for name in COUNTS[1:]] == [counts[name] for name in COUNTS[1:]]
        assert row["points"] - counts["points"] in (solo_points[row["user_id"]] or [0])  # one of the day's counts
        assert all(0 <= row[f"{kind}_got"] <= row[f"{kind}_best"] for kind in SHOW_KINDS)
    assert all(0 <= share <= 1 for each in stats for share in each.form)
    for member in (row for row in members if row["elo"] is not None):
        gains = [row["elo_change"] or 0 for row in rated if row["user_id"] == member["user_id"]]
        assert member["elo"] == pytest.approx(1000 + sum(gains))
