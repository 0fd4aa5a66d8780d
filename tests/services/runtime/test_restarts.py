"""New services on the database that the last ones left."""

import pytest

from bot.game.scores.awards import awards
from bot.render.modes.registry import messages_of
from tests.rehearsal import ALICE, BOB, HOST
from tests.services.cards import text_of
from tests.services.driver import GUILD

BOARD, RESULTS = "Round 1 of 2: Letters", "Round 1 of 2: Letters results"
LONG_OUTAGE = 15 * 60


async def test_a_blink_of_an_outage_changes_neither_the_deadline_nor_the_answers(bot, restart, stage, clock):
    game = await bot.start()
    await bot.answer(game, ALICE, await bot.best_answer(game))
    await restart(bot, away_for=5)
    await clock.advance(27)
    assert [(post.at, post.heading) for post in stage.posts] == [(0, BOARD), (32, RESULTS)]
    assert "alice" in stage.posts[-1].text


async def test_after_a_short_outage_a_round_has_fifteen_seconds_and_its_board_says_so(bot, restart, stage, clock):
    await bot.start()
    await restart(bot, away_for=LONG_OUTAGE)
    assert stage.edits[-1].seconds_left == 15
    await clock.advance(17)
    assert [(post.at, post.heading) for post in stage.posts] == [(0, BOARD), (LONG_OUTAGE + 17, RESULTS)]


async def test_after_a_long_outage_a_game_is_paused_until_it_is_resumed(bot, restart, stage, clock):
    game = await bot.start()
    bot = await restart(bot, away_for=LONG_OUTAGE + 1)
    await clock.advance(40)
    assert "I was away for a while" in stage.posts[-1].text
    await bot.control(game, "resume")
    await clock.advance(32)  # all that it had left, and the wait for stragglers
    assert (stage.posts[-1].at, stage.posts[-1].heading) == (clock.elapsed, RESULTS)


async def test_an_outage_is_measured_from_the_last_chores_and_not_the_last_move(bot, restart, clock):
    await bot.begin_chores()
    game = await bot.start(seconds=600)
    await clock.leap(500)
    bot = await restart(bot, away_for=LONG_OUTAGE - 10)
    assert not (await bot.stored(game)).paused


async def test_a_post_that_was_cut_off_is_sent_again_with_the_same_nonce(bot, restart, stage):
    stage.post_gate.shut()
    await bot.start()
    await bot.close()
    stage.post_gate.open()
    await restart(bot, away_for=5)
    cut_off, landed = stage.tries
    assert cut_off.nonce == landed.nonce
    assert stage.headings == [BOARD]


async def test_a_deal_that_was_cut_off_is_made(bot, restart, pool, stage):
    pool.gate.shut()
    await bot.start()
    await bot.close()
    pool.gate.open()
    await restart(bot, away_for=5)
    assert [(post.at, post.heading) for post in stage.posts] == [(5, BOARD)]


async def test_a_game_is_not_picked_up_by_a_process_without_its_server(bot, launch, stage, clock, caplog):
    await bot.start()
    await bot.close()
    other = await launch(guild=GUILD + 1)
    await other.begin_chores()
    await clock.advance(32)
    assert other.in_memory() == []
    assert stage.headings == [BOARD]
    assert "could not be read" not in caplog.text


async def test_a_pick_that_was_made_just_before_a_restart_is_still_taken_down(bot, restart, stage, pool):
    game = await bot.start(players_pick=True)
    pool.gate.shut()
    await bot.in_background(bot.pick(game, HOST, 4))
    assert stage.removed == []
    await bot.close()
    pool.gate.open()
    await restart(bot, away_for=1)
    assert stage.removed == [stage.posts[0].message]


@pytest.mark.parametrize(("away_for", "is_untimed"), [(20, False), (3600, True)])
async def test_a_turn_whose_clock_never_started_is_timed_from_the_bots_return(
    bot, restart, clock, phone, away_for, is_untimed
):
    turn, _ = await bot.challenge(ALICE, BOB, "C")
    phone.gate.shut()  # so it is killed as the board goes up
    showing = await bot.in_background(bot.take_turn(turn, ALICE, phone))
    showing.cancel()
    bot = await restart(bot, away_for=away_for)
    await clock.advance(7)
    await bot.answer(turn, ALICE, await bot.best_answer(turn))
    round_ = (await bot.stored(turn)).round
    assert (round_.answers[ALICE.id].after, round_.is_untimed) == (7, is_untimed)
    await clock.advance(3)
    game = await bot.stored(turn)
    shown = text_of(messages_of(game).reveal(game, game.round))
    assert ("solved in 7.0 s" in shown, "solved in" in shown, bool(awards(game))) == (not is_untimed,) * 3
