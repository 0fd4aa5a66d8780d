"""The daily: a game of three rounds for one player, shown only in replies to them."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from bot.errors import Fault
from bot.game import clock, events
from bot.game.calendar import day_of, days_on
from bot.game.events import Who
from bot.game.finishing import finished_at
from bot.game.house import HouseRules
from bot.game.modes.daily import DEALT_BY, daily_setup, is_daily, is_their_go_today, keeps_the_streak
from bot.game.rounds import Board, Round
from bot.game.starting import Place, new_game
from bot.game.state import Game, Phase
from bot.render.cards import Card
from bot.render.modes.daily import DAILY, midnight
from bot.render.refusals import refusal_card
from bot.services import jobs
from bot.services.context import GameRemoved
from bot.services.live_game import LiveGame, new_id
from bot.services.live_games import LiveGames
from bot.services.playing import LATE_ANSWER_SECONDS, Playing
from bot.services.records import Records
from bot.services.stage import Viewer
from bot.storage import games, puzzles, records
from solvers import AgainstTheRules

TABLE_ROWS = 10
PATIENCE_SECONDS = 20
MIDNIGHT_GRACE_SECONDS = 10 * 60
CLOCK_EDIT_SECONDS = 10
MOST_CLOCK_EDITS = 30


class Daily(Playing):
    """It has no channel to post in, so each turn's reply brings whatever is next."""

    def __init__(self, live_games: LiveGames, records: Records) -> None:
        super().__init__(live_games)
        self._records, self._database, self._now = records, self._context.database, self._context.now

    async def play(self, viewer: Viewer) -> None:
        """Start today's, carry on with it, or see how it went."""
        game = await self._todays(viewer.who, viewer.place)
        if game.over:  # it may belong to another process, so it is only read
            await viewer.show(await self._summary(_known_as(game, viewer.who), viewer.place.home))
        else:
            await self._show_what_is_next(await self._live_games.get(game.id), viewer)

    async def in_play(self, user: int, channel: int) -> LiveGame | None:
        """Their daily, if its board is up in this channel or has just run out. It may be yesterday's."""
        game = await self._latest(user)
        if game and game.channel == channel and (game.taking_answers or _has_just_run_out(game, self._now())):
            return await self._live_games.get(game.id)
        return None

    async def answer(self, live: LiveGame, round_number: int, text: str, viewer: Viewer) -> None:
        receipt = None
        try:
            receipt = await self.take_answer(live, round_number, viewer.who, text, viewer.stamp)
        except AgainstTheRules as error:
            await viewer.show(refusal_card(error))
        await self._show_what_is_next(live, viewer, receipt)

    async def move_on(self, live: LiveGame, rounds_done: int, intervals: int, viewer: Viewer) -> None:
        """A second tap, or one on an old message, changes nothing, and so only shows where they are."""
        with contextlib.suppress(AgainstTheRules):
            await live.submit(events.Advanced(viewer.who, rounds_done, intervals))
        await self._show_what_is_next(live, viewer)

    async def bring_back_the_board(self, live: LiveGame, viewer: Viewer) -> None:
        viewer.private = True
        await self._show_what_is_next(live, viewer)

    async def pass_round(self, game_id: str, round_number: int, viewer: Viewer) -> None:
        """A second tap does not repeat this either."""
        live = await self._live_games.get(game_id)
        game = live.game
        if game.taking_answers and game.round.number == round_number and game.round.cut is None:
            await live.submit(events.Controlled(viewer.who, events.Control.SKIP))
        await self._show_what_is_next(live, viewer)

    async def share(self, game_id: str, who: Who) -> Card:
        game = _known_as(await self._stored(game_id), who)
        async with self._database.read() as connection:
            return DAILY.shared(game, await records.daily_streak(connection, game.hosts[0], game.setup.day))

    async def _may_answer(self, live: LiveGame, round_number: int, viewer: Viewer) -> bool:
        if round_number <= len(live.game.closed_rounds):  # that board's time has run out
            await self._show_what_is_next(live, viewer)
            return False
        return await super()._may_answer(live, round_number, viewer)

    async def _update(self, live: LiveGame, viewer: Viewer, draw: Callable[[], Card]) -> None:
        game = await self._at_rest(live)
        await viewer.show(Card(draw(), None if game.taking_answers else await self._outcome(game, viewer.place.home)))

    async def _at_rest(self, live: LiveGame) -> Game:
        game = live.game
        if game.phase is Phase.POSTING and _is_done_with(game, game.round):  # a crash lost the clock's start
            await live.submit(events.BoardShown(game.round.number))
        try:
            return await self._context.clock.within(
                PATIENCE_SECONDS, live.until(lambda game: _is_at_rest(game, self._now()))
            )
        except TimeoutError:
            raise Fault("I could not get your puzzle ready; try /daily again") from None

    async def _show_what_is_next(self, live: LiveGame, viewer: Viewer, receipt: Card | None = None) -> None:
        """If that is a board, its clock starts once it is up."""
        game = await self._at_rest(live)
        if not game.taking_answers:
            await viewer.show(await self._outcome(game, viewer.place.home))
        elif receipt:
            await viewer.show(receipt)
        else:
            await viewer.show(await self._board(game))
            await live.submit(events.BoardShown(game.round.number))
            self._live_games.tasks.start(self._keep_up(live, game.round.number, viewer), f"Daily {game.id}")

    async def _keep_up(self, live: LiveGame, number: int, viewer: Viewer) -> None:
        """Move a board's clock on, and show the end of its round. After a restart, its buttons do that instead."""

        def has_ended(game: Game) -> bool:
            return len(game.closed_rounds) >= number

        for _ in range(MOST_CLOCK_EDITS):
            with contextlib.suppress(TimeoutError):
                await self._context.clock.within(CLOCK_EDIT_SECONDS, live.until(has_ended))
            game = live.game
            if has_ended(game):
                await viewer.revise(await self._ended_board(game, game.rounds[number - 1], viewer.place.home))
                return
            if _is_at_rest(game, self._now()) and self._context.stage.has_room():
                await viewer.revise(await self._board(game))

    async def _board(self, game: Game) -> Card:
        return await self._context.drawn(DAILY.board(game, game.round, self._now()))

    async def _ended_board(self, game: Game, round_: Round, home: int) -> Card:
        """If its time ran out, no reply has brought its results."""
        if round_ is game.round and not _is_done_with(game, round_):
            return DAILY.time_is_up(await self._outcome(game, home))
        return DAILY.folded_board(round_)

    async def _outcome(self, game: Game, home: int) -> Card:
        if game.over:
            return await self._summary(game, home)
        return await self._context.drawn(DAILY.reveal(game, game.round))

    async def _summary(self, game: Game, home: int) -> Card:
        await self._records.save_names(home)
        user, day = game.hosts[0], game.setup.day
        async with self._database.read() as connection:
            streak = await records.daily_streak(connection, user, day)
            table = await records.daily_table(connection, home, day, user, range(TABLE_ROWS))
        zone = (await self._context.house_rules(home)).zone
        return await self._context.drawn(DAILY.summary(game, streak, table, zone))

    async def _todays(self, who: Who, place: Place) -> Game:
        """Or yesterday's, if midnight came as they played. One left for longer is ended, and so counted."""
        house, latest = await self._context.house_rules(place.home), await self._latest(who.id)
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
        follows = latest.setup.day if latest and keeps_the_streak(latest, house.zone, self._now()) else ""
        async with self._database.read() as connection:
            if await puzzles.has_spent_daily(connection, day, who.id):
                comes = f"a new one comes at {midnight(house.zone)}"
                raise AgainstTheRules(f"you have already had your go at today's daily; {comes}")
        pictures = place.shows_pictures(house)
        setup = daily_setup(await self._boards(day), day, who.id, self._context.new_seed(), pictures=pictures)
        game = new_game(new_id(), place, replace(setup, zone=house.zone, follows=follows), who, self._now())
        if live := await self._live_games.create(game):
            live.wake()
        return live.game if live else None

    async def _latest(self, user: int) -> Game | None:
        """If it is recent enough to matter in any time zone."""
        days = [days_on(day_of(self._now()), days) for days in range(-2, 2)]
        async with self._database.read() as connection:
            game_id = await games.latest_daily(connection, user, days)
        with contextlib.suppress(GameRemoved):
            return await self._stored(game_id) if game_id else None
        return None

    async def _stored(self, game_id: str) -> Game:
        game, _ = await self._context.stored_game(game_id)
        if not is_daily(game):
            raise GameRemoved
        return game

    async def _boards(self, day: str) -> tuple[Board, ...]:
        async with self._database.read() as connection:
            if boards := await puzzles.daily_boards(connection, day):
                return boards
            used = await puzzles.daily_answers(connection)
        boards = await self._context.pool.run(
            jobs.deal_boards, self._context.new_seed(), DEALT_BY, used, self._context.words
        )
        async with self._database.write() as connection:
            return await puzzles.offer_daily(connection, day, boards)


def _is_at_rest(game: Game, now: float) -> bool:
    """Not about to change by itself."""
    if game.phase is Phase.OPEN:
        return not _is_done_with(game, game.round) and clock.reading(game, now) < (game.round.seconds or 0)
    return game.phase is not Phase.DEALING


def _is_done_with(game: Game, round_: Round) -> bool:
    """The player ended it, and not the buzzer."""
    return round_.cut is not None or finished_at(game, round_, game.hosts[0]) is not None


def _has_just_run_out(game: Game, now: float) -> bool:
    is_recent = now < game.since + LATE_ANSWER_SECONDS
    return is_recent and game.round.closed and not _is_done_with(game, game.round)


def _known_as(game: Game, who: Who) -> Game:
    """By their name here, as a nickname belongs to the server where they played."""
    return replace(game, people={player: replace(person, name=who.name) for player, person in game.people.items()})
