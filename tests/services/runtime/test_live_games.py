"""Which games are kept in memory."""

import gc
import weakref

import pytest

from bot.game.state import Ending
from bot.services.runtime import live_games
from tests.rehearsal import ALICE

HOUR = 3600


@pytest.fixture(autouse=True)
async def chores(bot):
    await bot.begin_chores()


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


async def test_a_game_is_let_go_once_it_has_been_quiet_for_twenty_seconds(bot, clock):
    game = await bot.practise()
    await clock.advance(20)
    assert bot.in_memory() == [game]
    await clock.advance(10)
    assert bot.in_memory() == []


async def test_a_quiet_game_is_kept_while_its_deadline_is_near(bot, clock):
    game = await bot.start(players_pick=True)
    await bot.extend(game, 600)
    kept = await bot.weak_reference(game)
    await clock.advance(40)
    assert kept() is not None


async def test_a_quiet_game_is_kept_while_a_save_is_under_way(bot, clock):
    game = await bot.practise()
    bot.database.write_gate.shut()
    answering = await bot.in_background(bot.answer(game, ALICE, await bot.best_answer(game)))
    await clock.advance(30)
    assert bot.in_memory() == [game]
    bot.database.write_gate.open()
    await answering


async def test_a_game_that_was_let_go_is_read_back_when_it_comes_due(bot, clock):
    game = await bot.start()
    await bot.control(game, "pause")
    await clock.leap(22 * HOUR)
    assert bot.in_memory() == []
    await clock.leap(2 * HOUR - 5)
    assert bot.in_memory() == [game]
    await clock.advance(5)
    ended = await bot.stored(game)
    assert (ended.ending, ended.ended_at) == (Ending.LEFT, clock.now())


async def test_a_game_that_is_let_go_is_freed_without_the_collector(bot, clock, no_collector):
    """The bot seldom runs a full collection, so games in reference cycles would pile up."""
    game = await bot.start()
    await bot.answer(game, ALICE, await bot.best_answer(game))
    await bot.control(game, "stop")
    remembered = await bot.weak_reference(game)
    assert remembered() is not None
    await clock.advance(30)
    assert remembered() is None


class Cycle:
    def __init__(self):
        self.itself = self


async def test_what_games_leave_in_cycles_is_freed_once_enough_have_been_let_go(bot, clock, no_collector, monkeypatch):
    monkeypatch.setattr(live_games, "GAMES_TO_A_COLLECTION", 2)
    for _ in range(2):
        left_behind, is_freed = weakref.ref(Cycle()), []
        for _ in range(2):
            await bot.control(await bot.start(), "stop")
            await clock.advance(300)  # or the host would be told to wait
            is_freed.append(left_behind() is None)
        assert is_freed == [False, True]
