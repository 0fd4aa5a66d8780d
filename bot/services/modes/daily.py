"""The daily: a game of three rounds for one player, shown only in replies to them."""

import contextlib
from dataclasses import replace

from bot.game import events
from bot.game.days import day_of, days_on
from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.modes.daily import DEALT_BY, Daily, daily_plan, daily_setup, is_their_go_today, keeps_the_streak
from bot.game.play.starting import Place, new_game
from bot.game.records.leaderboards import DailyStanding
from bot.game.records.results import daily_period_key
from bot.game.rounds import Board
from bot.game.scores.standings import player_standings
from bot.game.state import Game
from bot.render.kit.cards import Card
from bot.render.modes.daily import DAILY, midnight
from bot.services.context import GameRemoved
from bot.services.modes.private import PrivatePlay
from bot.services.records.leaderboards import Leaderboards
from bot.services.runtime import jobs
from bot.services.runtime.live_game import new_id
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import Viewer
from bot.storage.modes import daily
from bot.storage.records import leaderboards
from solvers import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import phrase

TABLE_ROWS = 10
MIDNIGHT_GRACE_SECONDS = 10 * 60


class DailyPlay(PrivatePlay):
    def __init__(self, live_games: LiveGames, leaderboards: Leaderboards) -> None:
        super().__init__(live_games)
        self._leaderboards = leaderboards

    async def play(self, viewer: Viewer) -> None:
        """Start today's, carry on with it, or see how it went."""
        await self._context.check_may_play(viewer.place.guild, viewer.who)
        game = await self._todays(viewer.who, viewer.place)
        if game.over:  # it may belong to another process, so it is only read
            await viewer.show(await self._summary(_known_as(game, viewer.who), viewer.place.home))
        else:
            await self._show_what_is_next(await self._live_games.get(game.id), viewer)

    async def share(self, game_id: str, who: Who) -> Card:
        game = _known_as(await self._stored(game_id), who)
        async with self._database.read() as connection:
            return DAILY.shared(game, await leaderboards.daily_streak(connection, game.hosts[0], Daily.of(game).day))

    async def _recent(self, user: int, place: Place) -> list[Game]:
        """It may be yesterday's."""
        return [game] if (game := await self._latest(user, place.home)) else []

    async def _summary(self, game: Game, home: int) -> Card:
        await self._leaderboards.save_names(home)
        user, day = game.hosts[0], Daily.of(game).day
        async with self._database.read() as connection:
            standing = DailyStanding(
                await leaderboards.daily_streak(connection, user, day),
                await leaderboards.everyone_on(connection, day, game.setup.language, player_standings(game)[0].points),
                await leaderboards.daily_table(connection, home, day, user, range(TABLE_ROWS)),
                await leaderboards.leaderboard(
                    connection, home, daily_period_key("week", day), "daily", user, range(0)
                ),
            )
        zone = (await self._context.house_rules(home)).zone
        is_an_old_one = not is_their_go_today(game, zone, self._now())
        return DAILY.summary(game, standing, zone, is_an_old_one=is_an_old_one)

    async def _todays(self, who: Who, place: Place) -> Game:
        """Or yesterday's, if midnight came as they played. One left for longer is ended, and so counted."""
        house, latest = await self._context.house_rules(place.home), await self._latest(who.id, place.home)
        if latest and is_their_go_today(latest, house.zone, self._now()):
            return latest
        if latest and not latest.over and self._context.coverage.owns(latest.guild):
            if self._now() < latest.since + MIDNIGHT_GRACE_SECONDS:
                return latest
            with contextlib.suppress(AgainstTheRules):
                await self._live_games.submit(latest.id, events.Controlled(who, events.Control.STOP))
        return await self._start(who, place, house, latest) or await self._todays(who, place)

    async def _start(self, who: Who, place: Place, house: HouseRules, latest: Game | None) -> Game | None:
        """None if they asked twice at once, and this was the slower."""
        day = day_of(self._now(), house.zone)
        follows = Daily.of(latest).day if latest and keeps_the_streak(latest, house.zone, self._now()) else ""
        async with self._database.read() as connection:
            if await daily.has_spent_daily(connection, day, who.id, house.language, place.home):
                raise AgainstTheRules(
                    phrase(
                        "you have already had your go at today's daily; a new one comes at {midnight}",
                        midnight=midnight(house.zone),
                    )
                )
        pictures = place.shows_pictures(house)
        setup = daily_setup(
            await self._boards(day, who.id, house.language),
            Daily(day, house.zone, follows),
            who.id,
            self._context.new_seed(),
            pictures=pictures,
        )
        game = new_game(new_id(), place, setup, who, self._now())
        if live := await self._live_games.create(game):
            live.wake()
        return live.game if live else None

    async def _latest(self, user: int, home: int) -> Game | None:
        """If it is recent enough to matter in any time zone."""
        days = [days_on(day_of(self._now()), days) for days in range(-2, 2)]
        async with self._database.read() as connection:
            game_id = await daily.latest(connection, user, days, self._context.languages.played_in(home), home)
        with contextlib.suppress(GameRemoved):
            return await self._stored(game_id) if game_id else None
        return None

    async def _stored(self, game_id: str) -> Game:
        game, _ = await self._context.stored_game(game_id)
        if not isinstance(game.mode, Daily):
            raise GameRemoved
        return game

    async def _boards(self, day: str, user: int, language: Language) -> tuple[Board, ...]:
        async with self._database.read() as connection:
            if boards := await daily.daily_boards(connection, day, language):
                return boards
            used = await daily.daily_answers(connection, language)
        boards = await self._context.pool.run(
            jobs.deal_boards,
            daily_plan(language),
            self._context.new_seed(),
            DEALT_BY,
            used,
            self._context.words,
            user=user,
        )
        async with self._database.write() as connection:
            return await daily.offer_daily(connection, day, boards)


def _known_as(game: Game, who: Who) -> Game:
    """By their name here, as a nickname belongs to the server where they played."""
    return replace(game, people={player: replace(person, name=who.name) for player, person in game.people.items()})
