"""Starting a game or a rematch in a channel."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.game import events
from bot.game.events import Who
from bot.game.house_rules import NO_GAMES_HERE, HouseRules, are_games_allowed
from bot.game.modes.duel import Duel, is_waiting_between
from bot.game.modes.later import LaterDuel
from bot.game.modes.later_turns import ANYONE
from bot.game.modes.practice import is_practice
from bot.game.modes.quiz import Quiz
from bot.game.play.limits import already_waiting
from bot.game.play.starting import Options, Place, game_setup, new_game, rematch_setup
from bot.game.quiz.seasons import NO_SEASON, season_named
from bot.game.rounds import Pack
from bot.game.state import Setup
from bot.render.kit.cards import Card
from bot.render.modes.channel import ChannelMessages, pack_receipt
from bot.render.modes.registry import messages_of
from bot.render.play.obstacles import why_it_waits, why_the_channel_is_taken
from bot.render.quiz.preview import pack_warnings
from bot.services.modes.channel import MOVE_BOARD_SECONDS
from bot.services.modes.later import LaterPlay
from bot.services.play.recent_starts import RecentStarts
from bot.services.runtime.live_game import LiveGame, new_id
from bot.services.runtime.live_games import LiveGames
from bot.services.solver.solver_lock import SolverLock
from bot.services.stage import Shown
from bot.storage.quiz import seasons, teams
from solvers import AgainstTheRules
from solvers.phrases import phrase


@dataclass(frozen=True)
class Request:
    """Who wants to start something, and where."""

    host: Who
    place: Place
    announce: Callable[[Card], Awaitable[Shown | None]]
    """Shows the opening as the reply to the host. If it fails, the opening is posted like any other message.

    With a pack the reply must be private, or anyone could download the file, and the opening is posted too.
    """
    parent_channel: int | None = None  # of a thread


def check_games_are_allowed(request: Request, house: HouseRules) -> None:
    if not are_games_allowed(house.channels, request.place.channel, request.parent_channel):
        raise AgainstTheRules(NO_GAMES_HERE)


class Starting:
    def __init__(self, live_games: LiveGames, later: LaterPlay) -> None:
        self._live_games, self._context, self._later = live_games, live_games.context, later
        self._lock, self._recent = SolverLock(live_games.context), RecentStarts(live_games.context)

    async def game(self, request: Request, options: Options, seed: str | None = None) -> LiveGame:
        house = await self.allow(request)
        setup = game_setup(options, request.host, request.place, house, seed or self._context.new_seed())
        if isinstance(setup.mode, Quiz):
            setup = replace(setup, mode=setup.mode.with_season(await self._season(request, setup, options.season)))
        if options.pack:
            await self._lock.check_before_playing(request.host.id, request.place.home, options.pack)
        return await self.open(request, house, setup, options.opponent, options.pack)

    async def later_duel(self, request: Request, options: Options) -> None:
        """With no opponent, it is an open challenge."""
        house, options = await self.allow(request), replace(options, opponent=options.opponent or ANYONE)
        setup = game_setup(options, request.host, request.place, house, self._context.new_seed())
        await self._challenge(request, house, setup, options.opponent)

    async def rematch(self, request: Request, game_id: str) -> None:
        old = (await self._live_games.get(game_id)).game
        setup = rematch_setup(old, request.host, self._context.new_seed())
        rival = next((Who(seat, old.people[seat].name) for seat in setup.seated_people[1:]), None)
        begin = self._challenge if isinstance(setup.mode, LaterDuel) else self.open
        await begin(request, await self.allow(request), setup, rival)

    async def allow(self, request: Request) -> HouseRules:
        """Raises, unless they may start a game there. A mode that makes its own set-up calls this, and then `open`."""
        house = await self._context.house_rules(request.place.home)
        check_games_are_allowed(request, house)
        await self._context.check_may_play(request.place.guild, request.host)
        if house.starter_role and house.starter_role not in request.host.roles and not request.host.moderator:
            raise AgainstTheRules(
                phrase("in this server only moderators, and members with the chosen role, may start games")
            )
        return house

    async def _season(self, request: Request, setup: Setup, named: str | None) -> str:
        async with self._context.database.read() as connection:
            all_of_them = await seasons.of_home(connection, request.place.home)
        if isinstance(setup.mode, Quiz) and setup.mode.for_the_season:
            return season_named(all_of_them, named)
        if named and season_named(all_of_them, named) != NO_SEASON:
            raise AgainstTheRules(phrase("only an official's quiz can count for a season, so leave that out"))
        return ""

    async def _check_they_can_be_challenged(self, request: Request, opponent: Who | None) -> None:
        if opponent and await self._context.suspension_of(request.place.guild, opponent.id):
            raise AgainstTheRules(phrase("{player} cannot play in this server just now", player=opponent.name))

    async def _challenge(self, request: Request, house: HouseRules, setup: Setup, opponent: Who | None) -> None:
        """It takes no channel, so it does not matter what is being played there."""
        opponent = opponent or ANYONE
        await self._check_they_can_be_challenged(request, opponent)
        place, host, duel = request.place, house.recognise(request.host), new_id()
        async with self._recent.one_at_a_time(place.guild, host):
            setup = self._for_this_place(setup, request, house, opponent)
            card = await self._later.challenge(duel, place, house, setup, host, opponent)
            self._recent.note(place.guild, host.id, duel, _pinged(setup, opponent))
        if (shown := await request.announce(card)) and opponent is ANYONE:
            await self._later.note_open_challenge(duel, place, shown)

    async def open(
        self, request: Request, house: HouseRules, setup: Setup, opponent: Who | None = None, pack: Pack | None = None
    ) -> LiveGame:
        place, host, standing = request.place, house.recognise(request.host), []
        await self._check_they_can_be_challenged(request, opponent)
        async with self._recent.one_at_a_time(place.guild, host):
            if opponent and self._live_games.in_memory(lambda game: is_waiting_between(game, host.id, opponent.id)):
                raise already_waiting(opponent)
            await self._take_the_channel(place.channel)
            if isinstance(setup.mode, Quiz) and setup.mode.standing_teams:
                setup = replace(setup, mode=setup.mode.with_rosters(house.rosters))
                async with self._context.database.read() as connection:
                    standing = await teams.of_home(connection, place.home)
            setup = self._for_this_place(setup, request, house, opponent)
            game = new_game(new_id(), place, setup, host, self._context.now(), opponent, standing)
            live = await self._live_games.create(game)
            if live is None:
                raise AgainstTheRules(ChannelMessages.holds_the_channel)
            self._recent.note(place.guild, host.id, game.id, _pinged(setup, opponent))
        await self._announce(request, live, pack)
        return live

    def _for_this_place(self, setup: Setup, request: Request, house: HouseRules, opponent: Who | None) -> Setup:
        if opponent and isinstance(setup.mode, Duel):
            has_pinged = self._recent.has_pinged(request.place.guild, request.host.id, opponent.id)
            setup = replace(setup, mode=replace(setup.mode, pings_the_rival=not has_pinged))
        return replace(setup, pictures=request.place.shows_pictures(house))

    async def _take_the_channel(self, channel: int) -> None:
        """Raises, unless it is free or its game gives way."""
        taken = await self._live_games.in_channel(channel)
        if taken is None or (game := await taken.submit(events.ChannelWanted(events.Claim.GAME))).over:
            return
        if game.outbox.hindrance:
            await taken.submit(events.ChannelChanged())
            raise AgainstTheRules(
                phrase("there is already a game in this channel. {reason}", reason=why_it_waits(game))
            )
        now = self._context.now()
        if is_practice(game) and game.outbox.display and now >= taken.board_moved_at + MOVE_BOARD_SECONDS:
            taken.board_moved_at = now  # perhaps they ask because the board has been deleted, or is far up
            await taken.submit(events.DisplayDeleted(game.outbox.display))
        raise AgainstTheRules(why_the_channel_is_taken(game, now))

    async def _announce(self, request: Request, live: LiveGame, pack: Pack | None) -> None:
        game = live.game
        try:
            async with self._live_games.posting_mutex(game.channel):
                if pack:
                    await request.announce(pack_receipt(game, pack_warnings(pack)))
                elif shown := await request.announce(messages_of(game).opening(game)):
                    await live.submit(events.Posted(game.outbox.posts[0], shown.messages[-1], laid_out=shown.laid_out))
                else:
                    await live.submit(events.Posted(game.outbox.posts[0]))
        finally:
            live.wake()


def _pinged(setup: Setup, opponent: Who | None) -> int | None:
    return opponent.id if opponent and isinstance(setup.mode, Duel) and setup.mode.pings_the_rival else None
