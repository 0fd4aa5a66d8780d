"""The daily. Its letters round has 60 seconds, and the test's clock starts at noon on 15 January 2030."""

import pytest

from bot.errors import Fault
from bot.game.days import day_of, days_on
from bot.game.rounds import Board, Kind
from bot.game.state import Ending
from bot.storage.modes import daily
from solvers.languages import Language
from solvers.letters import bundled
from tests.rehearsal import ALICE
from tests.services.cards import labels_of

UNTIL_MIDNIGHT, GRACE = 12 * 3600, 10 * 60


@pytest.fixture
def begin(bot, phone):
    async def begin():
        await bot.daily(ALICE, phone)
        return await bot.daily_in_play(ALICE)

    return begin


async def test_its_clock_is_moved_on_every_ten_seconds(begin, clock, phone):
    await begin()
    await clock.advance(61)
    assert [each.seconds_left for each in phone.shown + phone.revisions] == [60, 50, 40, 30, 20, 10]


async def test_its_clock_edits_give_way_when_the_bot_is_busy_but_its_end_does_not(begin, stage, clock, phone):
    await begin()
    stage.is_busy = True
    await clock.advance(62)
    [end] = phone.revisions
    assert "Time is up" in end.text


async def test_its_end_is_shown_when_time_is_up(begin, clock, phone):
    await begin()
    await clock.advance(80)
    end = phone.revisions[-1]
    assert end.at == 62
    assert "Time is up" in end.text
    assert "Dictionary Corner" in end.text
    assert labels_of(end.card) == ["My result", "Next"]


async def test_its_clock_starts_when_the_board_reaches_the_player(bot, clock, phone):
    phone.gate.shut()
    playing = await bot.in_background(bot.daily(ALICE, phone))
    await clock.advance(25)
    phone.gate.open()
    await playing
    await clock.advance(10)
    assert phone.revisions[-1].seconds_left == 50


async def test_the_best_word_leaves_the_round_open_and_a_pass_stops_the_clock_edits(bot, begin, clock, phone):
    game = await begin()
    await clock.advance(5)
    await bot.answer_daily(ALICE, await bot.best_answer(game), phone)
    assert "Saved" in phone.shown[-1].heading
    await bot.pass_daily(game, ALICE, 1, phone)
    await clock.advance(20)
    assert phone.shown[-1].heading == "Daily 1 of 3: Letters results"
    [finished] = phone.revisions
    assert (finished.at, labels_of(finished.card)) == (5, [])


async def test_a_deal_that_hangs_is_given_up_on_after_twenty_seconds(bot, begin, pool, clock, phone):
    game = await begin()
    await bot.pass_daily(game, ALICE, 1, phone)
    pool.gate.shut()
    waiting = await bot.in_background(bot.next_daily(game, ALICE, 1, phone))
    await clock.advance(19.75)
    assert not waiting.done()
    await clock.advance(0.25)
    with pytest.raises(Fault, match="could not get your puzzle ready"):
        waiting.result()


async def test_a_late_answer_goes_to_it_for_thirty_seconds(bot, begin, clock):
    game = await begin()
    await clock.leap(62)
    await clock.advance(29.75)
    assert await bot.daily_in_play(ALICE) == game
    await clock.advance(0.25)
    assert await bot.daily_in_play(ALICE) is None


async def test_a_round_runs_on_through_midnight(bot, begin, clock, phone):
    await clock.leap(UNTIL_MIDNIGHT - 5)
    game = await begin()
    await clock.advance(10)
    assert await begin() == game
    assert phone.shown[-1].seconds_left == 50


async def test_yesterdays_is_carried_on_with_for_ten_minutes_after_its_last_round(bot, begin, clock, phone):
    await clock.leap(UNTIL_MIDNIGHT - 5)
    await bot.pass_daily(await begin(), ALICE, 1, phone)
    await clock.leap(GRACE - 1)
    await bot.daily(ALICE, phone)
    assert phone.shown[-1].heading == "Daily 1 of 3: Letters results"


async def test_after_that_yesterdays_is_ended_and_todays_begins(bot, begin, clock, phone):
    await clock.leap(UNTIL_MIDNIGHT - 5)
    first = await begin()
    await bot.pass_daily(first, ALICE, 1, phone)
    await clock.leap(GRACE)
    second = await begin()
    yesterdays, todays = await bot.stored(first), await bot.stored(second)
    assert yesterdays.ending is Ending.STOPPED
    assert (yesterdays.mode.day, todays.mode.day) == ("2030-01-15", "2030-01-16")
    assert todays.setup.plan != yesterdays.setup.plan


async def test_a_new_one_comes_at_midnight_and_not_before(bot, begin, clock, phone):
    first = await begin()
    for number in (1, 2):
        await bot.pass_daily(first, ALICE, number, phone)
        await bot.next_daily(first, ALICE, number, phone)
    await bot.pass_daily(first, ALICE, 3, phone)
    await clock.leap(UNTIL_MIDNIGHT - 1)
    await bot.daily(ALICE, phone)
    assert "Your daily for 2030-01-15" in phone.shown[-1].text
    await clock.advance(1)
    assert await begin() not in (None, first)


async def test_its_conundrum_does_not_repeat(bot, begin, clock):
    today, (*used, left) = day_of(clock.now()), bundled.listed(Language.EN.rules.data / bundled.CONUNDRUMS)
    async with bot.database.write() as connection:
        for days, start in enumerate(range(0, len(used), 1000), 1):
            boards = tuple(Board(Kind.CONUNDRUM, answer=answer) for answer in used[start : start + 1000])
            await daily.offer_daily(connection, days_on(today, -days), boards)
    game = await bot.stored(await begin())
    assert game.setup.plan[-1].answer == left


@pytest.mark.parametrize("away_for", [20, 300, 3 * 3600])
@pytest.mark.parametrize("how", ["/daily", "/answer", "Pass"])
async def test_no_round_is_lost_to_an_outage(bot, begin, restart, clock, phone, away_for, how):
    game = await begin()
    bot = await restart(bot, away_for=away_for)
    await clock.advance(600 if away_for > 60 else 0)
    if how == "Pass":
        await bot.pass_daily(game, ALICE, 1, phone)
        assert phone.shown[-1].heading == "Daily 1 of 3: Letters results"
        return
    if how == "/daily":
        await bot.daily(ALICE, phone)
        assert phone.shown[-1].seconds_left == 60
    await bot.answer_daily(ALICE, await bot.best_answer(game), phone)
    assert "Saved" in phone.shown[-1].heading
    await clock.advance(63)
    assert (await bot.stored(game)).round.closed
