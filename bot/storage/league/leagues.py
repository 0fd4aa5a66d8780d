"""A server's leagues, and who has each seat."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Select, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.events import Who
from bot.game.league.leagues import OPENING, League, LeaguePhase, Roll
from bot.game.league.weeks import due_at
from bot.game.modes.later import turn_ids
from bot.game.quiz.notices import News, Notice, league_notice
from bot.storage import servers
from bot.storage.database import hold_mutex, upsert
from bot.storage.documents import document, read_if_sound
from bot.storage.quiz import notices
from bot.storage.tables import games, league_members, leagues, members


async def load(connection: AsyncConnection, home: int, league_id: str) -> League | None:
    return next(iter(await _found(connection, select(leagues).filter_by(id=league_id, home=home))), None)


async def held(connection: AsyncConnection, home: int, league_id: str) -> League | None:
    """Nothing else can change it until the transaction ends."""
    await hold_mutex(connection, home)
    return await load(connection, home, league_id)


async def latest(connection: AsyncConnection, home: int, before: League | None = None) -> League | None:
    """Of those that were not called off."""
    query = select(leagues).filter_by(home=home).where(leagues.c.number.is_not(None))
    query = query.where(leagues.c.number < before.number) if before else query
    return next(iter(await _found(connection, query.order_by(leagues.c.number.desc()).limit(1))), None)


async def in_channel(connection: AsyncConnection, channel: int) -> list[League]:
    """Of those that are not over."""
    found = await _found(connection, select(leagues).filter_by(channel=channel))
    return [each for each in found if each.phase is not LeaguePhase.OVER]


async def due(connection: AsyncConnection, now: float) -> list[tuple[str, int]]:
    """Each one's id and home."""
    query = select(leagues.c.id, leagues.c.home).where(leagues.c.due_at <= now, servers.has_the_bot(leagues))
    return [(row.id, row.home) for row in await connection.execute(query)]


async def save(connection: AsyncConnection, league: League) -> None:
    number = None if league.phase is LeaguePhase.CALLED_OFF else league.number
    row = {"id": league.id, "home": league.home, "channel": league.channel, "number": number}
    await upsert(connection, leagues, [row | {"due_at": due_at(league), "state": document(league)}])


async def remove(connection: AsyncConnection, league: League) -> None:
    await connection.execute(delete(leagues).filter_by(id=league.id))


async def tell(connection: AsyncConnection, league: League, news: News, week: int, now: float) -> None:
    if league.channel:
        await notices.owe(connection, league_notice(league, news, week, now))


async def correct(connection: AsyncConnection, league: League, first_week: int, now: float) -> None:
    """What has been posted of that week, and of those since."""
    for week in range(first_week, league.weeks_closed + 1):
        await notices.owe(connection, league_notice(league, News.CORRECTION, week, now))


async def owed(connection: AsyncConnection, league: League) -> list[Notice]:
    """What it has yet to post."""
    return await notices.beginning_with(connection, league.home, f"{league.id}/")


async def cannot_post(connection: AsyncConnection, league: League) -> bool:
    return not league.channel or any(
        each.refused_at and each.channel == league.channel for each in await owed(connection, league)
    )


async def roll_of(connection: AsyncConnection, league: League) -> Roll:
    rows = (await connection.execute(select(league_members).filter_by(league=league.id))).all()
    by_name = enumerate(sorted(rows, key=lambda row: (row.name.casefold(), row.user_id)))
    return Roll({number if row.seat is None else row.seat: Who(row.user_id, row.name) for number, row in by_name})


async def has(connection: AsyncConnection, league_id: str, user: int) -> bool:
    return bool((await connection.execute(select(league_members).filter_by(league=league_id, user_id=user))).first())


async def enrol(connection: AsyncConnection, league: League, some: Sequence[Who]) -> None:
    """Once it has begun, they are all its members in the order of their seats."""
    rows = [
        {"league": league.id, "user_id": who.id, "home": league.home, "name": who.name}
        | {"seat": seat if league.seats else None}
        for seat, who in enumerate(some)
    ]
    await upsert(connection, league_members, rows)


async def withdraw(connection: AsyncConnection, league: League, user: int) -> None:
    await connection.execute(delete(league_members).filter_by(league=league.id, user_id=user))


async def remove_player(connection: AsyncConnection, home: int, user: int, now: float) -> bool:
    """From all of a server's, leaving their seats empty. False if they were in none."""
    theirs = select(league_members.c.league).filter_by(home=home, user_id=user)
    were_in = await _found(connection, select(leagues).where(leagues.c.id.in_(theirs)))
    for league in were_in:
        await withdraw(connection, league, user)
        await correct(connection, league, OPENING, now)
    return bool(were_in)


async def ratings(connection: AsyncConnection, league: League) -> dict[int, float]:
    """Of those of its members who have one."""
    is_in_it = members.c.user_id.in_(select(league_members.c.user_id).filter_by(league=league.id))
    query = select(members).where(members.c.home == league.home, members.c.elo.is_not(None), is_in_it)
    return {row.user_id: row.elo for row in await connection.execute(query)}


async def turns(connection: AsyncConnection, league: League, *, over: bool) -> dict[int, str]:
    """This week's, by seat. A fixture has none until one of its players begins."""
    seats = {
        game_id: seat
        for fixture in league.fixtures(league.week)
        for game_id, seat in zip(turn_ids(league.duel_of(fixture)), fixture.seats, strict=True)
    }
    is_over = games.c.audience.is_(None)
    query = select(games.c.id).where(games.c.id.in_(list(seats)), is_over if over else ~is_over)
    return {seats[game_id]: game_id for game_id in await connection.scalars(query)}


async def parts_of(connection: AsyncConnection, user: int) -> list[dict[str, Any]]:
    """For their export. It has nothing of anybody else."""
    parts = []
    for row in (await connection.execute(select(league_members).filter_by(user_id=user))).all():
        if row.seat is not None and (league := await load(connection, row.home, row.league)):
            outings = (league.outing(row.seat, week) for week in range(1, league.week + 1))
            leaver = league.leaver(row.seat)
            parts.append(
                {
                    "league": league.id,
                    "division": league.division_of(row.seat) + 1,
                    "fixtures": [asdict(each) for each in outings if each],
                    "left_in_week": leaver.week if leaver else None,
                }
            )
    return parts


async def _found(connection: AsyncConnection, query: Select[Any]) -> list[League]:
    rows = await connection.execute(query)
    return [league for row in rows if (league := read_if_sound(row.state, League, f"league {row.id}"))]
