import itertools
import time
from dataclasses import replace

import pytest

from bot.game import events
from bot.game.days import day_of
from bot.game.events import Who
from bot.game.modes.daily import Daily, daily_setup
from bot.game.play.starting import Place, new_game
from bot.game.records.results import period_key
from bot.game.state import Level, Ruling, Scoring
from bot.storage import servers
from bot.storage.database import Database
from bot.storage.play import endings, games
from bot.storage.play.writer import Writer
from bot.storage.records import leaderboards, mending, privacy
from tests.rehearsal import ALICE, BOB, CAROL, HOST, LETTERS, NUMBERS, OFFICIAL, Rehearsal
from tests.stored import set_up, tables_holding

pytestmark = pytest.mark.both_databases

HOME, ELSEWHERE, DAY = 10, 555000555000555, 86400
ZELDA = Who(987654321987654321, "zelda")
WORDS = {3: "tea", 4: "pear", 5: "abuse", 6: "abrupt", 7: "pasture", 8: "pastures"}


class History:
    """Games that are played through the engine, and saved as the bot saves them."""

    def __init__(self, database):
        self.database, self._ids = database, itertools.count()

    async def play(self, *answers, at=0, home=HOME, channel=20, **options):
        play = Rehearsal(LETTERS, **options)
        play.now += at
        play.game = replace(play.game, id=f"game {next(self._ids)}", guild=home, channel=channel)
        if play.game.rounds:
            play.game = play.game.with_round(replace(play.game.round, opened_at=play.now))
        async with self.database.write() as connection:
            await games.create(connection, play.game, play.now)
        before = play.game
        play.play_round(*answers)
        while not play.game.over:
            play.wait_for_deadline()
        await Writer(self.database, time.time).save(before, play.game)
        return play

    async def overrule(self, play, event):
        async with self.database.read() as connection:
            before, _ = await games.load(connection, play.game.id)
        play.game = before
        play.do(event)
        await Writer(self.database, time.time).save(before, play.game)

    async def daily(self, who, day, word="abuse", home=HOME):
        play, place = Rehearsal(LETTERS), Place(home, 20)
        play.game = new_game(
            f"{who.id} {day}", place, daily_setup((LETTERS,), Daily(day), who.id, "", pictures=False), who, play.now
        )
        play.catch_up()
        play.do(events.BoardShown(1))
        before = play.game
        play.play_round((who, word))
        async with self.database.write() as connection:
            await games.create(connection, play.game, play.now)
            await endings.game_changed(connection, before, play.game, play.now)

    async def erase(self, who):
        async with self.database.write() as connection:
            await privacy.begin_erasure(connection, who.id)
            while await privacy.erase_some(connection, who.id, 0):
                pass

    async def read(self, query, *args):
        async with self.database.read() as connection:
            return await query(connection, *args)

    async def ladder(self, by="points", period="all", asker=ALICE, span=range(10), home=HOME):
        return await self.read(leaderboards.leaderboard, home, period, by, asker.id, span)

    async def scores(self, by="points", **which):
        return {entry.name: entry.score for entry in (await self.ladder(by, **which)).entries}

    async def stats(self, who, home=HOME, today="2030-01-01"):
        return await self.read(leaderboards.stats, home, who.id, today)


@pytest.fixture
async def history(database_url):
    await set_up(database_url)
    async with Database(database_url) as database:
        yield History(database)


def ruling(word, allow):
    return events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, word=word, allow=allow))


async def test_each_period_and_each_server_has_its_own_table(history):
    await history.play((ALICE, "pasture"), (BOB, "tea"))
    await history.play((BOB, "abuse"), at=35 * DAY)
    await history.play((BOB, "pear"), (CAROL, "abrupt"), at=45 * DAY)
    await history.play((ALICE, "pastures"), at=45 * DAY, home=ELSEWHERE)
    assert await history.scores() == {"bob": 12, "alice": 7, "carol": 6}
    assert await history.scores(period=period_key("month", 45 * DAY)) == {"bob": 9, "carol": 6}
    assert await history.scores(period=period_key("week", 45 * DAY)) == {"carol": 6, "bob": 4}
    assert await history.scores(home=ELSEWHERE) == {"alice": 8}
    assert await history.scores("rating", home=ELSEWHERE) == await history.scores("practice") == {}
    assert await history.stats(BOB, ELSEWHERE) is None


async def test_pages_have_everyone_once_and_a_tie_keeps_its_place_across_them(history):
    lengths = [8, 7, 6, 6, 6, 5, 4, 4]
    crowd = [Who(100 + n, f"p{n}") for n in range(len(lengths))]
    await history.play(*((who, WORDS[length]) for who, length in zip(crowd, lengths, strict=True)))
    pages = [await history.ladder(asker=crowd[-1], span=range(start, start + 3)) for start in (0, 3, 6, 9)]
    assert [[entry.place for entry in page.entries] for page in pages] == [[1, 2, 3], [3, 3, 6], [7, 7], []]
    assert [entry.name for page in pages for entry in page.entries] == [who.name for who in crowd]
    assert {(page.total, page.mine.place, page.mine.score) for page in pages} == {(8, 7, 4)}
    assert (await history.ladder(asker=ALICE)).mine is None


async def test_stats_add_up_and_only_games_between_people_move_a_rating_or_a_streak(history):
    await history.play((HOST, "tea"), (BOB, "pear"))
    await history.play((HOST, "abrupt"), (BOB, "pear"), at=100)
    await history.play((HOST, "pasture"), (BOB, "pear"), at=200)
    ratings = await history.scores("rating")
    await history.play((HOST, "pear"), at=300)
    await history.play((HOST, "pastures"), at=400, computer=Level.BEGINNER)
    stats = await history.stats(HOST)
    assert await history.scores("rating") == ratings
    assert ratings["host"] == stats.rating > ratings["bob"]
    assert [stats.counts[name] for name in ("games", "wins", "points", "letters_best")] == [5, 3, 20, 40]
    assert (stats.best_word, stats.winning_streak) == ("PASTURES", 2)
    assert stats.form == (3 / 8, 6 / 8, 7 / 8, 4 / 8, 1)


async def test_one_solo_game_a_day_counts_on_the_leaderboard_even_through_a_recount(history):
    await history.play((ALICE, "zebra"))  # it scored nothing, so it is not the one
    first = await history.play((ALICE, "abuse"), at=100)
    second = await history.play((ALICE, "subpaster"), at=200)
    await history.play((HOST, "pastures"), at=300, computer=Level.BEGINNER)
    await history.play((HOST, "pastures"), at=400)
    await history.overrule(second, ruling("SUBPASTER", True))
    assert await history.scores() == {"host": 8, "alice": 5}
    await history.overrule(first, events.Ruled(OFFICIAL, Ruling(OFFICIAL.id, player=ALICE.id, points=-1, reason="!")))
    await history.play((ALICE, "tea"), (BOB, "pear"), at=500)
    await history.play((ALICE, "abrupt"), at=DAY)
    assert await history.scores() == {"alice": 4 + 3 + 6, "host": 8, "bob": 4}


@pytest.mark.parametrize("whole_server", [False, True])
async def test_what_a_moderator_removes_stays_gone_through_a_recount(history, whole_server):
    play = await history.play((ALICE, "pasture"), (BOB, "abuse"), (CAROL, "tea"))
    await history.play((ALICE, "pasture"), (BOB, "abuse"), home=ELSEWHERE)
    await history.daily(ALICE, "2030-01-01")
    away, bobs = await history.stats(ALICE, ELSEWHERE), await history.stats(BOB)
    async with history.database.write() as connection:
        await (mending.reset(connection, HOME) if whole_server else mending.remove_player(connection, HOME, ALICE.id))
    await history.overrule(play, ruling("ABUSE", False))
    await history.overrule(play, events.Undone(OFFICIAL, None))
    assert (await history.stats(ALICE), await history.stats(ALICE, ELSEWHERE)) == (None, away)
    assert await history.stats(BOB) == (None if whole_server else bobs)
    assert (await history.read(leaderboards.daily_table, HOME, "2030-01-01", ALICE.id, range(10))).total == 0
    assert await history.read(leaderboards.daily_streak, ALICE.id, "2030-01-01") == 1

    await history.play((ALICE, "pear"), (CAROL, "tea"), at=100)
    fresh = await history.stats(ALICE)
    assert (fresh.counts["games"], fresh.best_word, fresh.form) == (1, "PEAR", (0.5,))


async def test_an_overrule_after_the_end_gives_what_the_right_result_would_have_and_its_undo_goes_back(history):
    await history.play((ALICE, "subpaster"), (BOB, "abuse"), (CAROL, "tea"), home=ELSEWHERE)
    play = await history.play((ALICE, "pasture"), (BOB, "abuse"), (CAROL, "tea"))
    before = [await history.stats(who) for who in (ALICE, BOB, CAROL)]
    await history.overrule(play, ruling("PASTURE", False))
    for who in (ALICE, BOB, CAROL):
        assert await history.stats(who) == await history.stats(who, ELSEWHERE)
    assert (await history.stats(BOB)).rating > before[1].rating
    await history.overrule(play, events.Undone(OFFICIAL, None))
    assert [await history.stats(who) for who in (ALICE, BOB, CAROL)] == before


async def test_an_overrule_keeps_what_later_games_did_to_a_rating(history):
    first = await history.play((ALICE, "pasture"), (BOB, "abuse"))
    await history.play((ALICE, "pasture"), (CAROL, "abuse"), at=100, channel=21)
    before = await history.scores("rating")
    await history.overrule(first, ruling("PASTURE", False))
    after = await history.scores("rating")
    assert (after["alice"] < before["alice"], after["bob"] > before["bob"]) == (True, True)
    assert after["carol"] == before["carol"]
    await history.overrule(first, events.Undone(OFFICIAL, None))
    assert await history.scores("rating") == before


@pytest.mark.parametrize("options", [{"scoring": Scoring.SHOW}, {"teams": 2}])
async def test_an_erasure_and_a_recount_after_it_leave_the_others_as_they_were(history, database_url, options):
    await history.play((ZELDA, "breasts"), (ALICE, "abuse"), **options)
    await history.play((ZELDA, "breasts"), host=ZELDA, at=100)
    await history.play((ZELDA, "breasts"), host=ZELDA, home=0, channel=ELSEWHERE)
    await history.daily(ZELDA, "2030-01-01", "breasts")
    play = await history.play((ZELDA, "subpaster"), (ALICE, "abrupt"), (BOB, "tea"), at=200, **options)
    await history.overrule(play, ruling("SUBPASTER", True))
    before = [await history.stats(who) for who in (ALICE, BOB)]
    traces = (ZELDA.id, "zelda", "breasts", "subpaster", ELSEWHERE)
    assert len(await tables_holding(database_url, *traces)) == len(traces)

    await history.erase(ZELDA)

    assert await tables_holding(database_url, *traces) == {}
    assert [await history.stats(who) for who in (ALICE, BOB)] == before
    await history.overrule(play, ruling("ABRUPT", False))
    assert await history.stats(ALICE) != before[0]
    await history.overrule(play, events.Undone(OFFICIAL, None))
    assert [await history.stats(who) for who in (ALICE, BOB)] == before
    assert set(await history.scores()) == set(await history.scores("rating")) == {"alice", "bob"}


async def test_an_export_has_nothing_of_anybody_elses_nor_a_live_verdict(history):
    await history.play((ALICE, "abrupt"), (ZELDA, "breasts"), host=ZELDA)
    live = Rehearsal(LETTERS, NUMBERS)
    live.answer(ALICE, "rusbates")
    async with history.database.write() as connection:
        await games.create(connection, live.game, live.now)
    gathered = await history.read(privacy.gather, ALICE.id)
    assert {answer["typed"]: str(answer["fault"]) for answer in gathered["answers"]} == {
        "abrupt": "",
        "rusbates": "secret until the round ends",
    }
    assert [each for each in (str(ZELDA.id), "zelda", "breasts") if each in repr(gathered).lower()] == []


async def test_a_streak_is_kept_by_consecutive_days_in_whatever_order_they_end(history):
    for day in ("2030-01-28", "2030-01-30", "2030-02-01", "2030-02-02", "2030-01-31"):
        await history.daily(ALICE, day)
    days = ("2030-01-28", "2030-02-02", "2030-02-03", "2030-02-04")
    assert [await history.read(leaderboards.daily_streak, ALICE.id, day) for day in days] == [1, 4, 4, 0]
    assert await history.scores() == {}


async def test_removing_a_server_takes_all_of_its_data_and_none_of_anothers(history, database_url, monkeypatch):
    monkeypatch.setattr(servers, "GAMES_AT_A_TIME", 1)
    await history.play((ALICE, "abrupt"), (BOB, "tea"))
    await history.play((ALICE, "pear"), (ZELDA, "breasts"), home=ELSEWHERE)
    await history.daily(ZELDA, day_of(0), home=ELSEWHERE)
    before = await history.stats(ALICE)
    async with history.database.write() as connection:
        await servers.set_left(connection, ELSEWHERE, 1)
        for guild in (HOME, ELSEWHERE):
            while await servers.remove_some(connection, guild):
                pass
    assert await tables_holding(database_url, ELSEWHERE, ZELDA.id, "breasts") == {}
    assert await history.stats(ALICE) == before
