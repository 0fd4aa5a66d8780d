"""Things that happen at once."""

import asyncio

import pytest

from bot.game.events import Who
from bot.game.rounds import Kind
from solvers import AgainstTheRules
from tests.rehearsal import ALICE, BOB
from tests.services.cards import text_of
from tests.services.stage import Phone

CROWD = [Who(100 + n, f"player {n}") for n in range(20)]


async def together(*calls):
    """What was returned, and the refusals."""
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception) and not isinstance(outcome, AgainstTheRules):
            raise outcome
    returned = [outcome for outcome in outcomes if not isinstance(outcome, AgainstTheRules)]
    return returned, [str(outcome) for outcome in outcomes if isinstance(outcome, AgainstTheRules)]


async def held_at_their_writes(bot, *calls):
    """Each call has read all that it reads before any of them may write."""
    bot.database.write_gate.shut()
    racing = await bot.in_background(together(*calls))
    bot.database.write_gate.open()
    return await racing


@pytest.mark.both_databases
async def test_of_two_starts_in_one_channel_one_is_refused(bot, stage):
    [game], [refusal] = await held_at_their_writes(bot, bot.start(host=ALICE), bot.start(host=BOB))
    assert "already a game in this channel" in refusal
    assert bot.in_memory() == [game]
    assert len(stage.posts) == 1


@pytest.mark.both_databases
async def test_two_dailies_at_once_by_one_player_are_one_game(bot, phone):
    await held_at_their_writes(bot, bot.daily(ALICE, phone), bot.daily(ALICE, phone))
    first, second = phone.shown
    assert first.text == second.text
    assert len(bot.in_memory()) == 1


@pytest.mark.both_databases
async def test_two_processes_that_deal_the_days_daily_at_once_agree_on_it(bot, launch, pool, clock):
    other, hers, his = await launch(seed=2), Phone(clock), Phone(clock)
    pool.gate.shut()
    racing = await bot.in_background(together(bot.daily(ALICE, hers), other.daily(BOB, his)))
    pool.gate.open()
    await racing
    assert hers.shown[0].text == his.shown[0].text


async def test_answers_that_arrive_together_share_one_commit(bot):
    game = await bot.start()
    word, commits_before = await bot.best_answer(game), bot.database.commits
    receipts, _ = await together(*(bot.answer(game, who, word) for who in CROWD))
    assert len(receipts) == len((await bot.stored(game)).round.answers) == len(CROWD)
    assert bot.database.commits == commits_before + 1


async def test_an_answer_that_is_refused_does_not_spoil_those_that_came_with_it(bot, clock):
    game = await bot.start()
    word = await bot.best_answer(game)
    await clock.advance(31)
    _, refusals = await together(bot.answer(game, ALICE, word), bot.answer(game, BOB, word, sent_ago=2))
    assert refusals == ["time was up when you sent that. CURSIVES would have scored 8 points"]
    assert list((await bot.stored(game)).round.answers) == [BOB.id]


async def test_answers_that_are_waiting_to_be_saved_at_the_deadline_count(bot, stage, clock):
    game = await bot.start()
    word = await bot.best_answer(game)
    await clock.advance(29)
    bot.database.write_gate.shut()
    being_saved = await bot.in_background(bot.answer(game, ALICE, word))
    in_line = await bot.in_background(bot.answer(game, BOB, word))
    await clock.advance(5)
    bot.database.write_gate.open()
    await asyncio.gather(being_saved, in_line)
    assert stage.posts[-1].heading == "Round 1 of 2: Letters results"
    assert "alice" in stage.posts[-1].text
    assert "bob" in stage.posts[-1].text


async def test_an_answer_that_comes_while_the_close_is_being_saved_gets_no_receipt(bot, clock):
    game = await bot.start()
    word = await bot.best_answer(game)
    await clock.advance(31)
    bot.database.write_gate.shut()
    await clock.advance(1)
    too_late = await bot.in_background(bot.answer(game, ALICE, word, sent_ago=3))
    bot.database.write_gate.open()
    with pytest.raises(AgainstTheRules, match="round 1 is over"):
        await too_late
    assert (await bot.stored(game)).round.answers == {}


async def test_two_answers_that_read_a_game_in_together_are_both_in_its_results(bot, stage, clock):
    await bot.begin_chores()
    game = await bot.start()
    word = await bot.best_answer(game)
    await bot.control(game, "pause")
    await clock.leap(30)
    assert bot.in_memory() == []
    await together(bot.answer(game, ALICE, word), bot.answer(game, BOB, word))
    await bot.control(game, "stop")
    assert "alice" in stage.posts[1].text
    assert "bob" in stage.posts[1].text


async def test_of_two_right_answers_in_practice_one_wins_and_one_puzzle_follows(bot, stage):
    game = await bot.practise(Kind.LETTERS)
    word = await bot.best_answer(game)
    [verdict], refusals = await together(bot.answer(game, ALICE, word), bot.answer(game, BOB, word))
    assert "as good as Dictionary Corner" in text_of(verdict)
    assert refusals == ["that puzzle is over"]
    assert stage.headings.count("Practice: Letters") == 2


async def test_one_games_last_post_comes_before_the_next_games_first(bot, stage):
    game = await bot.start()
    stage.post_gate.shut()
    await bot.control(game, "stop")
    starting = await bot.in_background(bot.start("N"))
    stage.post_gate.open()
    await starting
    assert stage.headings[1:] == ["Round 1 of 2: Letters results", "🏁 Game stopped", "Round 1 of 1: Numbers"]
