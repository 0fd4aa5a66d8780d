"""What a member does in a league: look at it, join, leave, and play their fixture."""

from bot.game.events import Who
from bot.game.league.fixtures import Fixture
from bot.game.league.leagues import (
    Exit,
    League,
    LeaguePhase,
    Roll,
    check_is_not_over,
    check_there_is_room,
    with_them_back,
)
from bot.game.modes.fixture import fixture_setup, fixture_turns
from bot.game.play.starting import Place
from bot.render.kit.cards import Card
from bot.render.league import pages
from bot.services.context import Context
from bot.services.modes.later import LaterPlay
from bot.services.records.leaderboards import Leaderboards
from bot.services.stage import Viewer
from bot.storage.database import Transaction, hold_mutex
from bot.storage.league import leagues
from bot.storage.modes import later
from bot.storage.play import games
from solvers import AgainstTheRules
from solvers.phrases import Phrase, phrase


async def find_league(connection: Transaction, home: int, league_id: str) -> tuple[League, Roll]:
    league = await leagues.load(connection, home, league_id)
    if league is None or league.phase is LeaguePhase.CALLED_OFF:
        raise AgainstTheRules(phrase("that league has been called off; /league has any other"))
    return league, await leagues.roll_of(connection, league)


async def hold_league(connection: Transaction, home: int, league_id: str) -> tuple[League, Roll]:
    await hold_mutex(connection, home)
    return await find_league(connection, home, league_id)


async def trouble_of(connection: Transaction, league: League) -> Phrase | None:
    return (
        pages.CANNOT_POST
        if league.phase is not LeaguePhase.OVER and await leagues.cannot_post(connection, league)
        else None
    )


class Leagues:
    def __init__(self, context: Context, later_play: LaterPlay, leaderboards: Leaderboards) -> None:
        self._context, self._database, self._later = context, context.database, later_play
        self._leaderboards = leaderboards

    async def page(self, home: int, who: Who, league_id: str = "", division: int | None = None) -> Card:
        """With no id, it is the latest."""
        await self._leaderboards.save_names(home)
        is_official = (await self._context.recognise(home, who)).is_official
        async with self._database.read() as connection:
            latest = await leagues.latest(connection, home)
            if latest is None:
                return pages.no_league_page(is_official=is_official)
            league, roll = await find_league(connection, home, league_id or latest.id)
            seat, trouble = roll.seat_of(who.id), await trouble_of(connection, league)
            if league.phase is LeaguePhase.JOINING:
                last = await leagues.latest(connection, home, before=league)
                return Card(trouble, pages.joining_page(league, roll, pages.Reader(seat, is_official), last))
            reader = pages.Reader(seat, is_official, seat in await leagues.turns(connection, league, over=True))
        return Card(trouble, pages.league_page(league, roll, reader, division, is_the_latest=league.id == latest.id))

    async def fixtures(self, home: int, who: Who, league_id: str) -> Card:
        async with self._database.read() as connection:
            league, roll = await find_league(connection, home, league_id)
        return pages.fixtures_page(league, roll, _seat_of(league, roll, who))

    async def join(self, home: int, who: Who, league_id: str) -> Card:
        await self._context.check_may_play(home, who)
        async with self._database.write() as connection:
            league, roll = await hold_league(connection, home, league_id)
            check_is_not_over(league)
            if (seat := roll.seat_of(who.id)) is None:
                check_there_is_room(league, roll)
                await leagues.enrol(connection, league, [who])
            elif league.is_under_way:
                await leagues.save(connection, with_them_back(league, seat))
        return Card(phrase("✅ You are in."), await self.page(home, who, league_id))

    async def leave(self, home: int, who: Who, league_id: str) -> Card:
        async with self._database.write() as connection:
            league, roll = await hold_league(connection, home, league_id)
            check_is_not_over(league)
            seat = _seat_of(league, roll, who)
            if not league.is_under_way:
                await leagues.withdraw(connection, league, who.id)
            elif not league.leaver(seat):
                await leagues.save(connection, league.with_exit(seat, Exit.CHOSE))
        return Card(None if league.is_under_way else phrase("You have left."), await self.page(home, who, league_id))

    async def play(self, league_id: str, week: int, viewer: Viewer) -> None:
        """If they have no fixture open in that week, they are shown what they do have."""
        home = viewer.place.home
        await self._context.check_may_play(home, viewer.who)
        async with self._database.read() as connection:
            league, roll = await find_league(connection, home, league_id)
            fixture = _open_fixture(league, roll, viewer.who, week)
            is_dealt = fixture and await later.has_turns(connection, league.duel_of(fixture))
        if fixture and (is_dealt or await self._deal(league, fixture, viewer)):
            await self._later.play(league.duel_of(fixture), viewer)
        else:
            await viewer.show(await self.page(home, viewer.member, league_id))

    async def _deal(self, league: League, fixture: Fixture, viewer: Viewer) -> bool:
        """Both turns are made when the first player comes. False if the week has closed meanwhile."""
        context, home = self._context, league.home
        house, place = await context.house_rules(home), Place(home, league.channel or viewer.place.channel)
        setup = fixture_setup(league, context.new_seed(), house.language, pictures=viewer.place.shows_pictures(house))
        setup = await self._later.dealt(setup, home, house, viewer.who.id)
        async with self._database.write() as connection:
            league, roll = await hold_league(connection, home, league.id)
            if not _open_fixture(league, roll, viewer.who, fixture.week):
                return False
            if not await later.has_turns(connection, league.duel_of(fixture)):
                for turn in fixture_turns(league, roll, fixture, place, setup, context.now()):
                    await games.create(connection, turn, context.now())
        return True


def _seat_of(league: League, roll: Roll, who: Who) -> int:
    if (seat := roll.seat_of(who.id)) is None:
        raise AgainstTheRules(phrase("you are not in {league}", league=league.name))
    return seat


def _open_fixture(league: League, roll: Roll, who: Who, week: int) -> Fixture | None:
    seat = roll.seat_of(who.id)
    if seat is None or league.leaver(seat) or (league.phase, league.week) != (LeaguePhase.PLAYING, week):
        return None
    fixture = league.fixture_of(seat, week)
    return fixture if fixture and not league.is_decided(fixture) else None
