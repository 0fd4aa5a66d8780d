"""The daily: a game of three rounds for one player, shown only in replies to them."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.errors import Fault
from bot.game import clock, events
from bot.game.events import Who
from bot.game.house import HouseRules
from bot.game.results import day_of
from bot.game.rounds import Board
from bot.game.starting import Place, daily_setup, new_game
from bot.game.state import Game, Mode, Phase
from bot.render.boards import board_card
from bot.render.cards import Card
from bot.render.daily import daily_summary, shared_daily
from bot.render.reveals import reveal_card
from bot.services import jobs
from bot.services.live_game import GameRemoved, LiveGame, new_id
from bot.services.studio import Studio
from bot.storage import games, puzzles, records

Show = Callable[[Card], Awaitable[object]]
TABLE_ROWS = 10
PATIENCE_SECONDS = 20


class Daily:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._context, self._database = studio, studio.context, studio.context.database

    async def play(self, who: Who, place: Place, show: Show) -> None:
        """Start today's, carry on with it, or see how it went."""
        day = day_of(time.time())
        game_id = await self._theirs(who.id, day)
        if game_id is None:
            house = await self._context.house_rules(place.home)
            place = replace(place, pictures=place.pictures and not house.text_only)
            setup = daily_setup(await self._boards(day), day, who, place, secrets.token_hex())
            if live := await self._studio.create(new_game(new_id(), place, setup, who, time.time())):
                live.wake()
            return await self.play(who, place, show)
        game = await self._stored(game_id)
        if game.over:  # it may belong to another process, so it is only read
            await show(await self._summary(game, place.home))
            return None
        return await self.show(await self._studio.get(game_id), place.home, show)

    async def in_play(self, user: int, channel: int) -> LiveGame | None:
        """Their daily, if its board is up in this channel. It may be yesterday's, begun before midnight."""
        for moment in (time.time(), time.time() - clock.ABANDON_SECONDS):
            if game_id := await self._theirs(user, day_of(moment)):
                game = await self._stored(game_id)
                if game.taking_answers and game.channel == channel:
                    return await self._studio.get(game_id)
        return None

    async def move_on(self, live: LiveGame, who: Who, rounds_done: int) -> None:
        """Next, or Pass. A press on an old message changes nothing, and so only shows where they are."""
        game = live.game
        if not game.over and len(game.closed_rounds) == rounds_done:
            await live.submit(events.Controlled(who, events.Control.SKIP))

    async def show(self, live: LiveGame, home: int, show: Show, receipt: Card | None = None) -> None:
        """Show whatever is next for the player. If that is a board, its clock starts once it is up."""
        try:
            game = await asyncio.wait_for(live.until(_is_at_rest), PATIENCE_SECONDS)
        except TimeoutError:
            raise Fault("I could not get your puzzle ready; try /daily again") from None
        if game.over:
            await show(await self._summary(game, home))
        elif game.phase is Phase.BREAK:
            await show(reveal_card(game, game.round))
        elif receipt:
            await show(receipt)
        else:
            await show(await self._context.drawn(board_card(game, game.round, time.time())))
            await live.submit(events.BoardShown(game.round.number))

    async def share(self, game_id: str) -> Card:
        game = await self._stored(game_id)
        async with self._database.read() as connection:
            return shared_daily(game, await records.daily_streak(connection, game.hosts[0], game.setup.day))

    async def _summary(self, game: Game, home: int) -> Card:
        user, day = game.hosts[0], game.setup.day
        async with self._database.read() as connection:
            streak = await records.daily_streak(connection, user, day)
            return daily_summary(
                game, streak, await records.daily_table(connection, home, day, user, range(TABLE_ROWS))
            )

    async def _theirs(self, user: int, day: str) -> str | None:
        async with self._database.read() as connection:
            return await games.in_slot(connection, games.daily_slot(day, user))

    async def _stored(self, game_id: str) -> Game:
        async with self._database.read() as connection:
            found = await games.load(connection, game_id)
        if found is None or found[0].mode is not Mode.DAILY:
            raise GameRemoved
        return found[0]

    async def _boards(self, day: str) -> tuple[Board, ...]:
        async with self._database.read() as connection:
            if boards := await puzzles.daily_boards(connection, day):
                return boards
        boards = await self._context.pool.run(jobs.deal_boards, HouseRules(solvable_only=True), self._context.words)
        async with self._database.write() as connection:
            return await puzzles.offer_daily(connection, day, boards)


def _is_at_rest(game: Game) -> bool:
    """Not about to change by itself."""
    deadline = clock.deadline(game)
    return game.phase is not Phase.DEALING and (deadline is None or deadline > time.time())
