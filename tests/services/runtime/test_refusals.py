"""Posts that Discord will not allow."""

import pytest

from bot.game.state import Obstacle
from solvers import AgainstTheRules
from tests.rehearsal import HOST


@pytest.fixture
async def muted(bot, stage):
    """A game whose first board has just been refused."""
    stage.refuse(Obstacle.MUTED)
    return await bot.start()


async def test_a_refused_post_pauses_the_game(bot, muted):
    game = await bot.stored(muted)
    assert game.paused
    assert game.outbox.hindrance.obstacle is Obstacle.MUTED


async def test_a_refused_clock_edit_pauses_the_game_with_its_time_kept(bot, stage, clock):
    game = await bot.start()
    stage.refuse(Obstacle.MUTED)
    await clock.advance(15)
    stage.relent()
    await clock.advance(25)
    await bot.control(game, "resume")
    assert stage.edits[-1].seconds_left == 20


async def test_a_refused_post_is_tried_ever_more_seldom(muted, stage, clock):
    await clock.advance(170)
    assert [attempt.at for attempt in stage.tries] == [0, 10, 40, 160]


async def test_a_refused_post_is_not_tried_while_the_bot_is_near_a_ban(muted, stage, clock):
    stage.is_near_a_ban = True
    await clock.advance(20)
    stage.is_near_a_ban = False
    await clock.advance(20)
    assert [attempt.at for attempt in stage.tries] == [0, 40]


async def test_the_host_is_told_once(bot, stage, clock, phone):
    await bot.start()
    await bot.heard_from(HOST, phone)
    stage.refuse(Obstacle.MUTED)
    await clock.advance(55)
    await bot.heard_from(HOST, phone)
    [whisper] = phone.whispers
    assert whisper.at == 10
    assert "not allowed to send messages" in whisper.text


async def test_a_host_who_is_out_of_reach_is_told_when_next_heard_from(bot, muted, clock, phone):
    phone.is_in_reach = False
    await bot.heard_from(HOST, phone)
    phone.is_in_reach = True
    await clock.advance(15)
    await bot.heard_from(HOST, phone)
    assert [whisper.at for whisper in phone.whispers] == [15]


async def test_once_it_can_post_the_game_says_so_and_waits_to_be_resumed(bot, muted, stage, clock):
    stage.relent()
    await clock.advance(15)
    await bot.control(muted, "resume")
    notice, board = stage.posts
    assert (notice.at, board.at) == (10, 15)
    assert "I could not post here for a while" in notice.text
    assert board.seconds_left == 30


async def test_a_change_of_permissions_brings_the_next_try_forward(bot, muted, stage, clock):
    await clock.advance(15)
    stage.relent()
    await bot.permissions_changed()
    assert [post.at for post in stage.posts] == [15]


async def test_a_start_that_crosses_with_the_mending_is_told_that_the_channel_is_taken(bot, muted, stage, clock):
    stage.relent()
    bot.database.write_gate.shut()
    await clock.advance(10)  # the post has gone through, but that is not yet saved
    starting = await bot.in_background(bot.start())
    bot.database.write_gate.open()
    with pytest.raises(AgainstTheRules, match="already a game"):
        await starting
