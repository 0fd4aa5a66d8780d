"""What an official does to a league: open it, begin it, and mend it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import Any

from bot.game.console.changes import Change, Deed
from bot.game.events import Who
from bot.game.house_rules import NO_GAMES_HERE
from bot.game.league import weeks
from bot.game.league.leagues import DRAW, LOSS, OPENING, WIN, Exit, League, LeaguePhase, Roll, check_is_not_over
from bot.game.league.tables import seated
from bot.game.names import check_it_is_decent, read_name
from bot.game.play.formats import format_name, read_format
from bot.game.quiz.notices import News
from bot.render.console import leagues as pages
from bot.render.kit.cards import Card
from bot.services.console.desks import Changing, Desk, Desks
from bot.services.context import Context
from bot.services.league.leagues import find_league, trouble_of
from bot.services.runtime.live_game import new_id
from bot.storage import servers
from bot.storage.league import leagues
from solvers import AgainstTheRules
from solvers.phrases import phrase

_DECISIONS = {
    (WIN, LOSS): Deed.FIXTURE_WON,
    (DRAW, DRAW): Deed.FIXTURE_DRAWN,
    (LOSS, WIN): Deed.FIXTURE_LOST,
    (LOSS, LOSS): Deed.FIXTURE_VOIDED,
    None: Deed.FIXTURE_RESTORED,
}


@dataclass
class Mending:
    """A league that an official is changing."""

    changing: Changing
    league: League
    roll: Roll

    async def save(
        self, league: League, deed: Deed, member: Who | None = None, *, tell: bool = True, **details: Any
    ) -> None:
        """With its entry in the log. Unless they only say so to the official, the channel is told."""
        self.league = league
        await leagues.save(self.changing.connection, league)
        change = Change(deed, league.title, league=league.number, **details)
        await self.changing.record(change, member, tell=league.channel if tell else None)

    async def correct(self, first_week: int) -> None:
        await leagues.correct(self.changing.connection, self.league, first_week, self.changing.now)


class LeagueKeeping:
    def __init__(self, context: Context, desks: Desks) -> None:
        self._database, self._desks = context.database, desks

    async def page(self, desk: Desk, league_id: str = "", number: int = 0) -> Card:
        """With no id, it is the latest."""
        async with self._database.read() as connection:
            if (latest := await leagues.latest(connection, desk.home)) is None:
                return pages.no_league_to_keep()
            league, roll = await find_league(connection, desk.home, league_id or latest.id)
            last = await leagues.latest(connection, desk.home, league)
            return Card(await trouble_of(connection, league), pages.keeping_page(league, roll, last, number))

    async def find(self, desk: Desk, league_id: str) -> tuple[League, Roll]:
        async with self._database.read() as connection:
            return await find_league(connection, desk.home, league_id)

    async def open(self, desk: Desk) -> Card:
        """It takes the server's format and clock, and posts where the official is."""
        async with self._desks.changing(desk) as changing:
            connection = changing.connection
            last, house = await leagues.latest(connection, desk.home), await servers.house_rules(connection, desk.home)
            if last and last.phase is not LeaguePhase.OVER:
                raise AgainstTheRules(phrase("{league} is still on, and a server has one at a time", league=last.name))
            number = last.number + 1 if last else 1
            league = League(new_id(), desk.home, _channel_of(desk), number, house.format, house.seconds)
            await Mending(changing, league, Roll({})).save(league, Deed.LEAGUE_OPENED, tell=False)
            await leagues.tell(connection, league, News.LEAGUE_WEEK, OPENING, changing.now)
        return changing.done

    async def begin(self, desk: Desk, league_id: str) -> Card:
        async with self._mending(desk, league_id) as mending:
            connection, members = mending.changing.connection, mending.roll.members.values()
            league = weeks.begun(mending.league, len(members), mending.changing.now)
            last = await leagues.latest(connection, desk.home, before=league)
            places = (last, await leagues.roll_of(connection, last)) if last else None
            await leagues.enrol(connection, league, seated(members, places, await leagues.ratings(connection, league)))
            await mending.correct(OPENING)
            await mending.save(league, Deed.LEAGUE_BEGUN, tell=False, number=len(members))
            await leagues.tell(connection, league, News.LEAGUE_WEEK, 0, mending.changing.now)
        return mending.changing.done

    async def edit(self, desk: Desk, league_id: str, name: str, rounds: str) -> Card:
        title = read_name(name, phrase("a league's name"), desk.language) if name.strip() else ""
        async with self._mending(desk, league_id) as mending:
            league = replace(mending.league, title=title, format=format_name(read_format(rounds)))
            if league.seats and read_format(league.format) != read_format(mending.league.format):
                raise AgainstTheRules(phrase("the rounds cannot change once a league has begun, as scores part ties"))
            if league != mending.league:
                await mending.save(league, Deed.LEAGUE_EDITED, tell=False)
                await mending.correct(OPENING)
        return mending.changing.done

    async def move(self, desk: Desk, league_id: str) -> Card:
        """Its latest news is posted again there."""
        async with self._mending(desk, league_id) as mending:
            check_is_not_over(mending.league)
            if (channel := _channel_of(desk)) != mending.league.channel:
                await mending.save(league := replace(mending.league, channel=channel), Deed.LEAGUE_MOVED, tell=False)
                await leagues.tell(
                    mending.changing.connection, league, News.LEAGUE_WEEK, league.weeks_closed, mending.changing.now
                )
        return mending.changing.done

    async def lengthen(self, desk: Desk, league_id: str, week: int, days: int) -> Card:
        async with self._mending(desk, league_id) as mending:
            league = weeks.lengthened(mending.league, week, days)
            await mending.save(league, Deed.WEEK_LENGTHENED, number=week, to=league.week_ends_at)
            await mending.correct(league.weeks_closed)
        return mending.changing.done

    async def end_early(self, desk: Desk, league_id: str, *, early: bool) -> Card:
        """With this week, so that no fixture is cut short."""
        async with self._mending(desk, league_id) as mending:
            check_is_not_over(league := mending.league)
            if league.ends_early != early:
                deed = Deed.LEAGUE_SHORTENED if early else Deed.LEAGUE_RESTORED
                await mending.save(replace(league, ends_early=early), deed, number=league.week)
        return mending.changing.done

    async def call_off(self, desk: Desk, league_id: str) -> Card:
        async with self._mending(desk, league_id) as mending:
            check_is_not_over(mending.league)
            await mending.correct(OPENING)
            await mending.save(replace(mending.league, phase=LeaguePhase.CALLED_OFF), Deed.LEAGUE_CALLED_OFF)
        return mending.changing.done

    async def decide(
        self, desk: Desk, league_id: str, member: int, week: int, points: tuple[int, int] | None, reason: str
    ) -> Card:
        """`points` are the member's and their rival's. It moves the table, and no rating."""
        check_it_is_decent(reason, phrase("a reason"), desk.language)
        async with self._mending(desk, league_id) as mending:
            league, seat = mending.league, seat_in(mending.league, mending.roll, member)
            fixture = league.fixture_of(seat, week)
            assert fixture  # the form offers no other
            by_seat = dict(zip((seat, fixture.rival_of(seat)), points or (), strict=False))
            decided = weeks.decided(league, fixture, by_seat, mending.roll.seat_of(desk.who.id))
            if set(decided.decisions) != set(league.decisions):
                who, reason = mending.roll.members[seat], " ".join(reason.split())
                await mending.save(decided, _DECISIONS[points], who, number=week, reason=reason)
                await mending.correct(week)
        return mending.changing.done

    async def drop(self, desk: Desk, league_id: str, member: int, *, out: bool) -> Card:
        async with self._mending(desk, league_id) as mending:
            league, seat = mending.league, seat_in(mending.league, mending.roll, member)
            who, deed = mending.roll.members[seat], Deed.ENTRANT_DROPPED if out else Deed.ENTRANT_PUT_BACK
            if not league.seats:
                await leagues.withdraw(mending.changing.connection, league, member)
                await mending.save(league, deed, who, tell=False)
            elif out or league.leaver(seat):
                await mending.save(league.with_exit(seat, Exit.DROPPED if out else None), deed, who)
                await mending.correct(league.weeks_closed)
        return mending.changing.done

    @contextlib.asynccontextmanager
    async def _mending(self, desk: Desk, league_id: str) -> AsyncIterator[Mending]:
        async with self._desks.changing(desk) as changing:
            yield Mending(changing, *await find_league(changing.connection, desk.home, league_id))


def seat_in(league: League, roll: Roll, member: int) -> int:
    if (seat := roll.seat_of(member)) is None:
        raise AgainstTheRules(phrase("they are no longer in {league}", league=league.name))
    return seat


def _channel_of(desk: Desk) -> int:
    if desk.channel is None:
        raise AgainstTheRules(NO_GAMES_HERE)
    return desk.channel
