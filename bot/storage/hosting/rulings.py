"""Finding the games that an official can still rule on."""

from collections import defaultdict

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.days import DAY_SECONDS
from bot.game.hosting.rulings import HOSTS_SECONDS, OFFICIALS_DAYS, OpenGame
from bot.game.modes.registry import CONTEST_MODES
from bot.game.state import Game
from bot.storage.documents import read_if_sound
from bot.storage.play.games import has_rounds
from bot.storage.tables import games, people


async def open_games(connection: AsyncConnection, home: int, now: float, span: range) -> list[OpenGame]:
    return await _found(connection, _open_in(home, now), span)


async def count_open(connection: AsyncConnection, home: int, now: float) -> tuple[int, int]:
    """How many there are, and how many disputes wait in them."""
    query = select(func.count(), func.sum(games.c.disputes)).where(_open_in(home, now))
    found, disputes = (await connection.execute(query)).one()
    return found, disputes or 0


async def disputed(connection: AsyncConnection, home: int, now: float, span: range) -> list[OpenGame]:
    return await _found(connection, _open_in(home, now) & (games.c.disputes > 0), span)


async def disputed_in(connection: AsyncConnection, home: int, channel: int, now: float, is_official: bool) -> list[str]:
    """Those that an official, or else a host, is still in time to settle."""
    shortfall = 0 if is_official else OFFICIALS_DAYS * DAY_SECONDS - HOSTS_SECONDS
    query = select(games.c.id).where(_open_in(home, now + shortfall), games.c.channel == channel, games.c.disputes > 0)
    return list(await connection.scalars(query.order_by(games.c.started_at.desc())))


async def played_by(connection: AsyncConnection, home: int, user: int, now: float, span: range) -> list[OpenGame]:
    """Of those that are being played, also any that only name them, as a host or in a team."""
    is_in = people.c.joined.is_not(None) | games.c.audience.is_not(None)
    theirs = exists().where(people.c.game == games.c.id, people.c.user_id == user, is_in)
    return await _found(connection, _open_in(home, now) & theirs, span)


def _open_in(home: int, now: float) -> ColumnElement[bool]:
    is_live = (games.c.audience == home) & games.c.mode.in_(CONTEST_MODES)
    return is_live | ((games.c.home == home) & (games.c.open_until > now) & has_rounds(games.c.id))


async def _found(connection: AsyncConnection, which: ColumnElement[bool], span: range) -> list[OpenGame]:
    """Those that are being played, and then the latest."""
    order = (games.c.audience.is_(None), games.c.open_until.desc(), games.c.id)
    query = select(games.c.id, games.c.state, games.c.disputes).where(which).order_by(*order)
    rows = (await connection.execute(query.slice(span.start, span.stop))).all()
    playing = (people.c.game.in_([row.id for row in rows]), people.c.joined.is_not(None), people.c.user_id > 0)
    players = defaultdict(list)
    for game, name in await connection.execute(
        select(people.c.game, people.c.name).where(*playing).order_by(people.c.position)
    ):
        players[game].append(name)
    return [
        OpenGame(game, players[row.id], row.disputes or 0)
        for row in rows
        if (game := read_if_sound(row.state, Game, f"game {row.id}"))
    ]
