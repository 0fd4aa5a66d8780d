"""Starting a game or a rematch in a channel."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.game import events
from bot.game.events import Who
from bot.game.house import HouseRules
from bot.game.modes.practice import is_practice
from bot.game.modes.tournament import as_a_tournament, is_a_tournament
from bot.game.rounds import Pack
from bot.game.starting import Options, Place, game_setup, new_game, rematch_setup
from bot.game.state import Setup
from bot.render.cards import Card
from bot.render.modes import messages_of
from bot.render.modes.channel import pack_receipt
from bot.render.obstacles import why_it_waits
from bot.render.preview import pack_warnings
from bot.services.later import Later
from bot.services.live_game import LiveGame, new_id
from bot.services.live_games import LiveGames
from bot.services.lock import Lock
from bot.services.stage import Shown
from bot.storage import teams
from solvers import AgainstTheRules

_TAKEN = "there is already a game in this channel; just answer to join it"
_TAKEN_BY_A_TOURNAMENT = "there is already a tournament in this channel; /tournament table shows it"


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
    if house.channels and not {request.place.channel, request.parent_channel} & set(house.channels):
        raise AgainstTheRules("this server keeps its games to certain channels, and this is not one of them")


class Starting:
    def __init__(self, live_games: LiveGames, later: Later) -> None:
        self._live_games, self._lock, self._later = live_games, Lock(live_games.context), later

    async def game(self, request: Request, options: Options, seed: str | None = None) -> LiveGame:
        house = await self._admit(request)
        setup = game_setup(options, request.host, request.place, house, seed or self._live_games.context.new_seed())
        if options.pack:
            await self._lock.check_before_playing(request.host.id, request.place.home, options.pack)
        return await self._open(request, house, setup, options.opponent, options.pack)

    async def later_duel(self, request: Request, options: Options) -> None:
        house = await self._allow(request)
        setup = game_setup(options, request.host, request.place, house, self._live_games.context.new_seed())
        await self._challenge(request, house, setup, options.opponent)

    async def tournament(self, request: Request, options: Options, games: int | None = None) -> LiveGame:
        house = await self._admit(request)
        if not request.place.guild:
            raise AgainstTheRules("a tournament needs a server")
        setup = game_setup(options, request.host, request.place, house, self._live_games.context.new_seed())
        return await self._open(request, house, as_a_tournament(setup, games), None)

    async def rematch(self, request: Request, game_id: str) -> None:
        old = (await self._live_games.get(game_id)).game
        setup = rematch_setup(old.setup, request.host, self._live_games.context.new_seed())
        rival = next((Who(seat, old.name(seat)) for seat in setup.seated_people[1:]), None)
        if setup.duel:
            await self._challenge(request, await self._allow(request), setup, rival)
        else:
            await self._open(request, await self._admit(request), setup, rival)

    async def begin(self, request: Request, setup: Setup) -> LiveGame:
        """For a mode that makes its own set-up."""
        return await self._open(request, await self._admit(request), setup, None)

    async def _challenge(self, request: Request, house: HouseRules, setup: Setup, opponent: Who | None) -> None:
        """It takes no channel, so it does not matter what is being played there."""
        assert opponent
        setup = replace(setup, pictures=request.place.shows_pictures(house))
        await request.announce(await self._later.challenge(request.place, house, setup, request.host, opponent))

    async def _allow(self, request: Request) -> HouseRules:
        house = await self._live_games.context.house_rules(request.place.home)
        check_games_are_allowed(request, house)
        if house.starter_role and house.starter_role not in request.host.roles and not request.host.moderator:
            raise AgainstTheRules("in this server only moderators, and members with the chosen role, may start games")
        return house

    async def _admit(self, request: Request) -> HouseRules:
        house = await self._allow(request)
        if taken := await self._live_games.in_channel(request.place.channel):
            if taken.game.hindrance:
                why = why_it_waits(taken.game)  # now, as it may be mended while we wait
                await taken.submit(events.ChannelChanged())
                raise AgainstTheRules(f"there is already a game in this channel. {why}")
            if is_practice(taken.game):
                if taken.game.panel:  # perhaps they ask because the board has been deleted, or is far up
                    await taken.submit(events.PanelDeleted(taken.game.panel))
                raise AgainstTheRules("this channel is already practising; /practice stop ends that")
            raise AgainstTheRules(_TAKEN_BY_A_TOURNAMENT if is_a_tournament(taken.game) else _TAKEN)
        return house

    async def _open(
        self, request: Request, house: HouseRules, setup: Setup, opponent: Who | None, pack: Pack | None = None
    ) -> LiveGame:
        context, place, standing = self._live_games.context, request.place, []
        if setup.named_teams:
            async with context.database.read() as connection:
                standing = await teams.of_home(connection, place.home)
        setup = replace(setup, pictures=place.shows_pictures(house))
        game = new_game(new_id(), place, setup, house.recognise(request.host), context.now(), opponent, standing)
        live = await self._live_games.create(game)
        if live is None:
            raise AgainstTheRules(_TAKEN)
        try:
            async with self._live_games.posting_turn(game.channel):
                if pack:
                    await request.announce(pack_receipt(game, pack_warnings(pack)))
                elif shown := await request.announce(messages_of(game).opening(game)):
                    await live.submit(events.Posted(game.posts[0], shown.messages[-1], laid_out=shown.laid_out))
                else:
                    await live.submit(events.Posted(game.posts[0]))
        finally:
            live.wake()
        return live
