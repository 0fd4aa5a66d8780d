import asyncio
import gc
import time
import weakref

import pytest

from bot.game import events
from bot.game.starting import Options, Place
from bot.game.state import Phase
from bot.services.live_games import QUIET_SECONDS
from bot.services.services import open_services
from bot.services.starting import Request
from bot.settings import Settings
from tests.rehearsal import HOST


class EmptyRoom:
    """A stage that takes every message, in reach of every server."""

    async def post(self, *_):
        return [1]

    edit = post

    def has_room(self, *_):
        return True

    owns = hears = has_room


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


async def test_a_game_that_is_let_go_is_freed_without_the_collector(database_url, no_collector):
    """The bot seldom runs a full collection, so games in reference cycles would pile up."""
    room = EmptyRoom()
    async with open_services(Settings(database_url=database_url, workers=1), room, room) as services:
        live = await services.starting.game(Request(HOST, Place(1, 2), room.post), Options(players_pick=False))
        await live.until(lambda game: game.phase is Phase.OPEN)
        await services.playing.answer(live, 1, HOST, "tea", time.time())
        await live.submit(events.Controlled(HOST, events.Control.STOP))
        async with asyncio.timeout(30):
            while live.busy:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

        live.used_at -= QUIET_SECONDS
        remembered = weakref.ref(live)
        del live
        await asyncio.sleep(0)
        assert remembered() is not None
        await services.live_games.tidy()
        assert remembered() is None
