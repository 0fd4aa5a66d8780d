"""A drill's rows. What it taught goes into its lesson and its sitting, and the game is then cleared away."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.coach.sittings import Asked
from bot.game.modes.drill import Drill, was_right, word_in_its_place
from bot.game.state import Game
from bot.storage.coach import lessons, trainees
from bot.storage.database import Database
from bot.storage.modes.channel import ChannelRows
from bot.storage.tables import games, people
from solvers.letters.accents import spelt

DRILLS_AT_A_TIME = 200


class DrillRows(ChannelRows):
    async def ended(self, connection: AsyncConnection, game: Game, now: float) -> None:
        if (right := was_right(game)) is None:
            return
        user, board, another = game.hosts[0], game.round.board, word_in_its_place(game)
        if await lessons.tried(connection, user, Drill.of(game).lesson, board, now, right=right and not another):
            trainee = await trainees.load(connection, user)
            await trainees.save(
                connection, user, trainee.after(Asked(spelt(another or board.answer, board.language), right), now)
            )


async def latest(connection: AsyncConnection, user: int, channel: int, since: float) -> str | None:
    here = select(games.c.id).where(games.c.channel == channel, games.c.mode == Drill.name, games.c.started_at > since)
    is_theirs = select(people).where(people.c.game == games.c.id, people.c.user_id == user).exists()
    game_id: str | None = await connection.scalar(here.where(is_theirs).order_by(games.c.started_at.desc()).limit(1))
    return game_id


async def remove_finished(database: Database, before: float) -> None:
    """A few at a time, so that no answer waits long."""
    finished = select(games.c.id).where(games.c.audience.is_(None), games.c.mode == Drill.name)
    finished = finished.where(games.c.alive_at < before, games.c.set_aside_at.is_(None))
    if found := await database.glance(finished.limit(DRILLS_AT_A_TIME), {}):
        async with database.write() as connection:
            await connection.execute(delete(games).where(games.c.id.in_([row.id for row in found])))
