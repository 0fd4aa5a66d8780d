"""A scheduled quiz when things go wrong. The test begins at noon on a Tuesday, and the quiz is at one."""

import asyncio

import pytest

from bot.errors import StorageFault
from bot.game.rounds import Interval, Pack
from bot.game.state import Obstacle
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, CONUNDRUM, HOST, LETTERS, NUMBERS, OFFICIAL
from tests.services.cards import text_of
from tests.services.moved_time import NOON

START, MINUTE, WEEK = 3600, 60, 7 * 86400
PACK = Pack((LETTERS,))


@pytest.fixture
def times_of(stage):
    return lambda words: [post.at for post in stage.posts if words in post.text]


@pytest.fixture
def go_to(clock):
    async def go_to(bot, elapsed):
        await clock.leap(elapsed - clock.elapsed)
        await bot.keep_up()

    return go_to


@pytest.mark.both_databases
async def test_two_processes_that_both_find_it_due_open_it_once(bot, launch, clock, times_of):
    await bot.schedule("1pm", role=5)
    other = await launch(seed=2)
    await clock.leap(START - 10 * MINUTE)
    await asyncio.gather(bot.keep_up(), other.keep_up())
    assert times_of("Hosted by") == [START - 10 * MINUTE]
    assert times_of("is waiting") == []
    assert [each.starts_at - NOON for each in await bot.schedules()] == [START + WEEK]


async def test_the_lobby_opens_on_the_second_and_not_at_the_next_round_of_chores(bot, clock, times_of):
    await bot.schedule("1pm")
    await clock.leap(START - 10 * MINUTE - 23)
    await bot.begin_chores()
    await clock.advance(40)
    assert times_of("Hosted by") == [START - 10 * MINUTE]


async def test_another_shards_quiz_is_left_to_it(bot, launch, go_to, times_of):
    await bot.schedule("1pm")
    await go_to(await launch(guild=11), START)
    assert times_of("Hosted by") == []


@pytest.mark.parametrize("had_opened", [False, True])
@pytest.mark.parametrize(("late", "starts"), [(0, True), (14 * MINUTE + 50, True), (16 * MINUTE, False)])
async def test_after_an_outage_it_starts_late_or_says_that_it_was_missed(
    bot, restart, clock, go_to, times_of, had_opened, late, starts
):
    await bot.schedule("1pm", pack=PACK)
    await go_to(bot, START - (5 if had_opened else 15) * MINUTE)
    bot = await restart(bot, away_for=START + late - clock.elapsed)
    await clock.advance(25)
    assert [START <= at <= START + 15 * MINUTE for at in times_of("Round 1 of 1")] == [True] * starts
    assert len(times_of("was missed")) == (not starts)
    if not starts:
        await go_to(bot, START + WEEK - MINUTE)
        await clock.advance(MINUTE)
        assert times_of("S T P B U A E R S") == [START + WEEK]


async def test_weeks_away_are_one_notice_and_do_not_rest_it(bot, restart, times_of):
    await bot.schedule("1pm", repeat="fortnightly")
    bot = await restart(bot, away_for=9 * WEEK)
    assert len(times_of("was missed")) == 1
    assert [each.due_at - NOON for each in await bot.schedules()] == [START + 10 * WEEK - 10 * MINUTE]


async def test_one_night_whose_lobby_was_open_keeps_its_pack_through_days_away(bot, restart, clock, go_to, times_of):
    await bot.schedule("1pm", repeat="once", pack=PACK)
    (schedule,) = await bot.schedules()
    await go_to(bot, START - MINUTE)
    bot = await restart(bot, away_for=WEEK - START)
    await bot.move(schedule.id, NOON + START, "today 1pm")
    await go_to(bot, START + WEEK - MINUTE)
    await clock.advance(MINUTE)
    assert times_of("S T P B U A E R S") == [START + WEEK]


async def test_one_night_that_was_missed_goes_after_thirty_days(bot, restart, go_to):
    await bot.schedule("1pm", repeat="once", pack=PACK)
    (schedule,) = await bot.schedules()
    bot = await restart(bot, away_for=2 * START)
    await go_to(bot, 2 * START + 30 * 86400)
    with pytest.raises(AgainstTheRules, match="no longer on the calendar"):
        await bot.move(schedule.id, NOON + START, "tomorrow 2pm")


async def keep_playing(bot, game, clock, go_to, until):
    """A game that is never idle for long."""
    await bot.control(game, "pause", OFFICIAL)
    while clock.elapsed < until:
        await bot.control(game, "resume", OFFICIAL)
        await bot.control(game, "pause", OFFICIAL)
        await go_to(bot, min(until, clock.elapsed + 10 * MINUTE))


@pytest.mark.parametrize(
    ("freed_after", "news"), [(5 * MINUTE, "Round 1 of 2: Letters\n"), (16 * MINUTE, "channel was busy")]
)
async def test_it_waits_a_quarter_of_an_hour_for_an_officials_game(bot, clock, go_to, times_of, freed_after, news):
    await bot.schedule("1pm", repeat="once")
    game = await bot.start("N", host=OFFICIAL)
    await keep_playing(bot, game, clock, go_to, START + freed_after)
    await bot.control(game, "stop", OFFICIAL)
    await bot.keep_up()
    await clock.advance(200)
    assert [len(times_of(words)) for words in ("is waiting for this channel", news)] == [1, 1]
    assert len(times_of(f"<@{OFFICIAL.id}>: **Quiz night** was missed")) == ("busy" in news)
    assert await bot.schedules() == []


async def test_a_members_game_is_warned_and_gives_way_before_the_quiz_would_be_missed(bot, clock, go_to, times_of):
    await bot.schedule("1pm")
    await keep_playing(bot, await bot.start("N"), clock, go_to, START + 12 * MINUTE)
    assert times_of(f"<@{HOST.id}>: **Quiz night** is waiting") == [START - 10 * MINUTE]
    assert times_of("Hosted by") == []
    await go_to(bot, START + 13 * MINUTE)
    assert times_of("this channel is needed") == times_of("Hosted by") == [START + 13 * MINUTE]
    await clock.advance(3 * MINUTE)
    assert times_of("Round 1 of 2: Letters\n") == [START + 15 * MINUTE]


async def test_a_lobby_that_opened_at_the_last_outlasts_a_restart(bot, restart, clock, go_to, times_of):
    await bot.schedule("1pm")
    await keep_playing(bot, await bot.start("N"), clock, go_to, START + 13 * MINUTE)
    await restart(bot, away_for=3 * MINUTE)
    assert (len(times_of("Round 1 of 2: Letters\n")), times_of("was missed")) == (1, [])


async def test_a_lobby_that_was_muted_calls_its_players_in_time(bot, stage, clock, go_to, times_of):
    await bot.schedule("1pm", role=5)
    await bot.begin_chores()
    await go_to(bot, START - 11 * MINUTE)
    stage.refuse(Obstacle.MUTED)
    await clock.advance(21 * MINUTE)
    stage.relent()
    await clock.advance(5 * MINUTE)
    (called,), (began,) = times_of("is open"), times_of("Round 1 of 2: Letters\n")
    assert began - called >= MINUTE


@pytest.mark.parametrize("left", ["practice", "a paused game"])
async def test_it_takes_its_channel_from_what_was_left_there(bot, go_to, times_of, left):
    await bot.schedule("1pm")
    if left == "practice":
        await go_to(bot, START - 11 * MINUTE)
        await bot.practise()
    else:
        await bot.control(await bot.start(host=OFFICIAL), "pause", OFFICIAL)
    await go_to(bot, START - 10 * MINUTE)
    assert times_of("this channel is needed") == times_of("Hosted by") == [START - 10 * MINUTE]


async def test_the_rounds_that_nobody_was_shown_wait_for_the_next_night(bot, clock, go_to, times_of):
    await bot.schedule("1pm", pack=Pack((LETTERS, NUMBERS, CONUNDRUM, LETTERS), (Interval(3, "Tea", 5),)))
    for night in (START, START + WEEK):
        await go_to(bot, night - MINUTE)
        await clock.advance(5 * MINUTE)
    boards = ("1 of 4: Letters", "2 of 4: Numbers", "3 of 4: Conundrum", "1 of 2: Conundrum", "2 of 2: Letters")
    assert [len(times_of(f"{board}\n")) for board in boards] == [1, 1, 0, 1, 1]
    assert [at > WEEK for at in times_of("Tea")] == [True]


async def test_the_rest_of_a_pack_waits_when_a_night_that_was_played_ends_early(bot, clock, go_to, times_of):
    await bot.schedule("1pm", pack=Pack((LETTERS, *[NUMBERS] * 5, CONUNDRUM)))
    await go_to(bot, START - MINUTE)
    await clock.advance(MINUTE + 1)
    await bot.answer(await bot.game_in_channel(), ALICE, "abuse")
    await clock.advance(20 * MINUTE)
    assert times_of(": Conundrum\n") == []
    await go_to(bot, START + WEEK - MINUTE)
    await clock.advance(5 * MINUTE)
    assert [len(times_of(board)) for board in ("1 of 7: Letters\n", "1 of 1: Conundrum\n")] == [1, 1]


@pytest.mark.parametrize(("away", "carries_on"), [(20 * MINUTE, True), (59 * MINUTE, True), (63 * MINUTE, False)])
@pytest.mark.parametrize("trouble", ["an outage", "a mute"])
async def test_it_carries_on_by_itself_for_an_hour_and_then_calls_its_host(
    bot, restart, stage, clock, go_to, times_of, trouble, away, carries_on
):
    await bot.schedule("1pm")
    await go_to(bot, START - MINUTE)
    await clock.advance(MINUTE + 1)
    await bot.answer(await bot.game_in_channel(), ALICE, "a")
    if trouble == "an outage":
        bot = await restart(bot, away_for=away)
    else:
        stage.refuse(Obstacle.MUTED)
        await clock.advance(away)
        stage.relent()
    await clock.advance(4 * MINUTE if carries_on or trouble == "an outage" else 60 * MINUTE)
    assert len(times_of("Game over")) == carries_on
    assert len(times_of(f"<@{OFFICIAL.id}>: I ")) == (not carries_on)


async def test_it_rests_after_three_empty_nights_running_until_it_is_woken(bot, clock, go_to, times_of):
    await bot.schedule("1pm")
    for week in range(7):
        await go_to(bot, START + week * WEEK - MINUTE)
        await clock.advance(MINUTE + 1)
        if week == 2:
            await bot.answer(game := await bot.game_in_channel(), ALICE, await bot.best_answer(game))
        await clock.advance(200)
        await bot.keep_up()
    assert [at // WEEK for at in times_of("Hosted by")] == [0, 1, 2, 3, 4, 5]
    assert [at // WEEK for at in times_of("is resting")] == [5]
    (resting,) = await bot.schedules()
    await bot.wake(resting.id)
    await go_to(bot, START + 7 * WEEK)
    assert times_of("Hosted by")[-1] // WEEK == 7


async def test_a_host_can_put_the_start_off_and_bring_a_pack_in_the_lobby(bot, clock, go_to, times_of):
    await bot.schedule("1pm", repeat="once")
    await go_to(bot, START - MINUTE)
    game = await bot.game_in_channel()
    for _ in range(2):
        await bot.extend(game, 10 * MINUTE, OFFICIAL)
    assert "attached a pack" in text_of(await bot.attach(PACK, NOON + START + 20 * MINUTE))
    await clock.advance(21 * MINUTE)
    assert times_of("S T P B U A E R S") == [START + 20 * MINUTE]
    with pytest.raises(AgainstTheRules, match="cannot score"):
        await bot.answer(game, OFFICIAL, "pastures")
    for night in (START + 20 * MINUTE, START + WEEK):
        with pytest.raises(AgainstTheRules, match="that night has begun, or is no longer"):
            await bot.attach(PACK, NOON + night)


async def test_a_lobby_that_is_paused_past_its_time_starts_when_it_is_resumed(bot, clock, go_to, times_of):
    await bot.schedule("1pm")
    await go_to(bot, START - MINUTE)
    await bot.control(game := await bot.game_in_channel(), "pause", OFFICIAL)
    await go_to(bot, START + 30 * MINUTE)
    await bot.control(game, "resume", OFFICIAL)
    await clock.advance(20)
    assert times_of("Round 1") == [START + 30 * MINUTE + 20]


@pytest.mark.parametrize("ending", ["cancel", "channel_gone"])
async def test_one_that_is_gone_takes_its_open_lobby_with_it(bot, clock, go_to, times_of, ending):
    await bot.schedule("1pm")
    await go_to(bot, START - MINUTE)
    await getattr(bot, ending)()
    await go_to(bot, START + WEEK)
    assert (await bot.schedules(), times_of("Round 1"), len(times_of("Hosted by"))) == ([], [], 1)


@pytest.mark.both_databases
@pytest.mark.parametrize(("change", "starts"), [("cancel", []), ("move", [2 * START])])
async def test_an_open_lobby_closes_in_the_commit_that_changes_its_night(
    bot, restart, clock, go_to, times_of, change, starts
):
    await bot.schedule("1pm", repeat="once", pack=PACK)
    (schedule,) = await bot.schedules()
    await go_to(bot, START - MINUTE)
    bot.database.lose_one_acknowledgement()
    with pytest.raises(StorageFault):
        await (bot.cancel() if change == "cancel" else bot.move(schedule.id, NOON + START, "today 2pm"))
    bot = await restart(bot, away_for=5)
    await clock.advance(2 * MINUTE)
    await go_to(bot, 2 * START - MINUTE)
    await clock.advance(MINUTE)
    assert (times_of("Round 1 of 1"), len(times_of("The lobby has closed"))) == (starts, 1)


async def test_a_server_has_ten(bot):
    for hour in range(13, 23):
        await bot.schedule(f"{hour}:00")
    with pytest.raises(AgainstTheRules, match="can have 10"):
        await bot.schedule("23:00")


async def test_a_notice_that_is_refused_is_tried_less_and_less_with_one_nonce(bot, stage, clock, times_of):
    stage.refuse(Obstacle.MUTED)
    await bot.schedule("1pm")
    await bot.begin_chores()
    await clock.advance(200)
    stage.relent()
    await clock.advance(500)
    assert [each.at for each in stage.tries] == [0, 10, 40, 160, 640]
    assert len({each.nonce for each in stage.tries}) == 1
    assert times_of("Quiz night") == [640]
