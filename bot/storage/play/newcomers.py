"""The kinds of round that each player has answered. They are written with the answer, in `games.save`."""

from sqlalchemy import bindparam, select

from bot.game.rounds import Kind
from bot.storage.database import Database
from bot.storage.tables import kinds_played

_THEIRS = select(kinds_played).filter_by(user_id=bindparam("user"), kind=bindparam("kind"))


async def has_played(database: Database, user: int, kind: Kind) -> bool:
    return bool(await database.glance(_THEIRS, {"user": user, "kind": kind.value}))
