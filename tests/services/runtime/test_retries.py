"""Posts and deals that fail for a while."""

from bot.errors import Fault
from bot.game.state import Ending, Phase
from bot.services.stage import ChannelGone


async def test_a_failed_post_is_retried_ever_more_slowly_up_to_fifteen_seconds(bot, stage, clock):
    stage.fail_posts(times=7)
    await bot.start()
    await clock.advance(50)
    assert [attempt.at for attempt in stage.tries] == [0, 0.5, 1.5, 3.5, 7.5, 15.5, 30.5, 45.5]
    assert [post.at for post in stage.posts] == [45.5]


async def test_a_failed_post_is_retried_with_the_same_nonce(bot, stage, clock):
    stage.fail_posts(times=1)
    await bot.start()
    await clock.advance(1)
    failed, landed = stage.tries
    assert failed.nonce == landed.nonce


async def test_no_two_posts_share_a_nonce(bot, stage):
    await bot.control(await bot.start(), "stop")
    await bot.start()
    assert len({post.nonce for post in stage.posts}) == len(stage.posts) == 4


async def test_a_post_is_not_sent_twice_when_only_its_save_failed(bot, stage, clock):
    stage.post_gate.shut()
    game = await bot.start()
    bot.database.fail_commits()
    stage.post_gate.open()
    await clock.advance(1)
    assert (await bot.stored(game)).phase is Phase.POSTING
    bot.database.mend()
    await clock.advance(1)
    assert (await bot.stored(game)).phase is Phase.OPEN
    assert len(stage.tries) == 1


async def test_a_post_to_a_deleted_channel_ends_the_game_and_is_not_retried(bot, stage, clock):
    stage.post_failures.begin(ChannelGone())
    game = await bot.start()
    await clock.advance(20)
    assert (await bot.stored(game)).ending is Ending.CHANNEL_LOST
    assert len(stage.tries) == 1


async def test_a_failed_deal_is_retried(bot, pool, stage, clock):
    pool.failures.begin(Fault("the solver stopped"), times=2)
    await bot.start()
    await clock.advance(2)
    assert [post.at for post in stage.posts] == [1.5]
