"""What happens by itself, and when. A round has 30 seconds, and 2 more for answers that are on their way."""

from bot.game.state import Phase
from tests.rehearsal import ALICE, HOST

BOARD, RESULTS = "Round 1 of 2: Letters", "Round 1 of 2: Letters results"


async def test_a_round_closes_at_its_deadline_and_not_before(bot, stage, clock):
    await bot.start()
    await clock.advance(31.75)
    assert stage.headings == [BOARD]
    await clock.advance(0.25)
    assert stage.headings == [BOARD, RESULTS]


async def test_a_game_runs_to_its_end_with_a_break_between_rounds(bot, stage, clock):
    game = await bot.start()
    await bot.answer(game, ALICE, await bot.best_answer(game))
    await clock.advance(75)
    assert [(post.at, post.heading) for post in stage.posts] == [
        (0, BOARD),
        (32, RESULTS),
        (43, "Round 2 of 2: Letters"),
        (75, "Round 2 of 2: Letters results"),
        (75, "🏁 Game over"),
    ]


async def test_a_rounds_clock_starts_when_its_board_lands(bot, stage, clock):
    stage.post_gate.shut()
    await bot.start()
    await clock.advance(40)
    stage.post_gate.open()
    await clock.advance(32)
    assert [(post.at, post.heading) for post in stage.posts] == [(40, BOARD), (72, RESULTS)]


async def test_a_pick_times_out_and_keeps_the_letters_so_far(bot, clock):
    game = await bot.start(players_pick=True)
    await clock.advance(10)
    await bot.pick(game, HOST, "vowel")
    await clock.advance(14.75)
    picking = await bot.stored(game)
    assert picking.phase is Phase.PICKING
    await clock.advance(0.25)
    dealt = await bot.stored(game)
    assert dealt.phase is Phase.OPEN
    assert dealt.round.board.letters[0] == picking.round.board.letters


async def test_a_clock_that_is_put_right_brings_the_deadline_with_it(bot, stage, clock):
    await bot.start()
    await clock.advance(28)
    clock.put_right(2)
    await clock.advance(2)
    assert stage.headings == [BOARD, RESULTS]


async def test_a_clock_that_has_lost_longer_was_asleep_so_the_round_is_given_time_to_answer(bot, stage, clock):
    await bot.start()
    await clock.advance(21)
    clock.put_right(60)
    await clock.advance(16)
    assert stage.headings == [BOARD]
    await clock.advance(1)
    assert stage.headings == [BOARD, RESULTS]


async def test_an_answer_sent_before_the_buzzer_counts_though_it_comes_after(bot, stage, clock):
    game = await bot.start()
    await clock.advance(31)
    await bot.answer(game, ALICE, await bot.best_answer(game), sent_ago=1.5)
    await clock.advance(1)
    assert "alice" in stage.posts[-1].text


async def test_a_round_waits_while_the_gateway_is_down(bot, stage, clock):
    await bot.start()
    bot.gateway.is_up = False
    await clock.advance(60)
    assert stage.headings == [BOARD]


async def test_a_round_gets_fifteen_more_seconds_when_the_gateway_is_back(bot, stage, clock):
    game = await bot.start()
    bot.gateway.is_up = False
    await clock.advance(49.75)
    bot.gateway.is_up = True
    await clock.advance(15.25)
    await bot.answer(game, ALICE, await bot.best_answer(game))
    await clock.advance(2)
    assert [(post.at, post.heading) for post in stage.posts] == [(0, BOARD), (67, RESULTS)]
    assert "alice" in stage.posts[-1].text
