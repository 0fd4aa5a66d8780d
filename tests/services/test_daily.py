"""The daily on the real services, in time that the test moves."""

import asyncio
import re

import pytest

from bot.discord_app.discord_time import DiscordTime
from bot.game.results import day_of, days_on
from bot.game.rounds import Board, Kind
from bot.game.starting import Place
from bot.services import daily
from bot.services.services import open_services
from bot.settings import Settings
from bot.storage import puzzles
from solvers.letters import bundled
from tests.rehearsal import ALICE
from tests.services.test_live_games import EmptyRoom

HERE = Place(1, 2, pictures=False)


class Phone:
    def __init__(self):
        self.cards = asyncio.Queue()

    async def show(self, card):
        self.cards.put_nowait(card)

    revise = show

    async def card_with(self, pattern):
        async with asyncio.timeout(20):
            while not re.search(pattern, (card := await self.cards.get()).text):
                pass
        return card


@pytest.fixture
async def services(database_url):
    async with open_services(
        Settings(database_url=database_url, workers=1), EmptyRoom(), EmptyRoom(), DiscordTime()
    ) as services:
        yield services


async def test_its_clock_moves_and_the_end_is_shown(services, monkeypatch):
    monkeypatch.setattr(daily, "CLOCK_EDIT_SECONDS", 0.2)
    phone, time = Phone(), services.context.clock
    await services.daily.play(ALICE, HERE, phone)
    await phone.card_with(r"\*\*60 seconds")
    time.saw(time.now() + 22)
    await phone.card_with(r"\*\*3\d seconds")
    time.saw(time.now() + 40)
    end = await phone.card_with("Time is up")
    assert "Dictionary Corner" in end.text
    assert [button.label for button in end.buttons[0]] == ["My result", "Next"]


async def test_its_conundrum_does_not_repeat(services):
    today, (*used, left) = day_of(services.context.now()), bundled.listed(bundled.CONUNDRUMS)
    async with services.context.database.write() as connection:
        for days, start in enumerate(range(0, len(used), 100), 1):
            boards = tuple(Board(Kind.CONUNDRUM, answer=answer) for answer in used[start : start + 100])
            await puzzles.offer_daily(connection, days_on(today, -days), boards)
    await services.daily.play(ALICE, HERE, Phone())
    async with services.context.database.read() as connection:
        assert (await puzzles.daily_boards(connection, today))[-1].answer == left
